"""Tails and quantiles of the distributions of regression, as SymPy functions that Arb evaluates.

An infinite number of degrees of freedom turns t into the normal distribution, and F into χ²/df.
"""

from functools import lru_cache

import sympy as sp
from flint import acb, arb, ctx

from symlsq.exact.numbers.balls import START_BITS, precisions
from symlsq.exact.numbers.digits import as_float

MAX_FREEDOM_WRITTEN_OUT, SECANT_STEPS = 40, 200


class _OnBalls(sp.Function):  # type: ignore[misc]
    is_real = True

    def _eval_evalf(self, bits: int) -> sp.Expr | None:
        return as_float(self, bits) if self.is_number else None


class beta_tail(_OnBalls):
    """The regularised incomplete beta function Iₓ(a, b), of (a, b, x)."""

    @staticmethod
    def on_balls(a: acb, b: acb, x: acb) -> acb:
        return acb(_beta(a.real, b.real, x.real))


class gamma_tail(_OnBalls):
    """The regularised upper incomplete gamma function Q(a, x)."""

    @staticmethod
    def on_balls(a: acb, x: acb) -> acb:
        return acb(x.real.gamma_upper(a.real, regularized=1))


class t_quantile(_OnBalls):
    """Of (degrees of freedom, level): the q for which |T| ≤ q has that probability."""

    def on_balls(self, *_: acb) -> acb:
        freedom, level = self.args
        return acb(_quantile(int(freedom), level.p, level.q, ctx.prec))


class normal_quantile(_OnBalls):
    """Of a level: the q for which |Z| ≤ q has that probability."""

    @staticmethod
    def on_balls(level: acb) -> acb:
        return acb(arb(2).sqrt() * level.real.erfinv())


def _beta(a: arb, b: arb, x: arb) -> arb:
    """Arb's series is short and keeps its digits only below the mean."""
    if x * (a + b + 2) > a + 1:
        return 1 - (1 - x).beta_lower(b, a, regularized=1)
    series = x.hypgeom_2f1(a + b, 1, a + 1)
    if not series.is_finite() or series.rel_accuracy_bits() < ctx.prec // 2:
        return 1 - (1 - x).beta_lower(b, a, regularized=1)
    scale = (a + b).lgamma() - a.lgamma() - b.lgamma() + a * x.log() + b * (-x).log1p()
    return scale.exp() * series / a


def f_tail(statistic: sp.Expr, first: int, second: int | None) -> sp.Expr:
    """P(F ≥ statistic). It is a fraction wherever it is one by a short formula."""
    if statistic == 0:
        return sp.S.One
    if second is None:
        return gamma_tail(sp.Rational(first, 2), first * statistic / 2)
    a, b, x = sp.Rational(second, 2), sp.Rational(first, 2), second / (second + first * statistic)
    if x.is_Rational and first + second <= MAX_FREEDOM_WRITTEN_OUT and (exact := _elementary(a, b, x)):
        return exact
    return beta_tail(a, b, x)


def _elementary(a: sp.Rational, b: sp.Rational, x: sp.Rational) -> sp.Expr | None:
    if b.is_Integer:
        value = x**a * sum(sp.rf(a, k) / sp.factorial(k) * (1 - x) ** k for k in range(b))
    elif a.is_Integer:
        value = 1 - (1 - x) ** b * sum(sp.rf(b, k) / sp.factorial(k) * x**k for k in range(a))
    else:
        value = 2 * sp.asin(sp.sqrt(x)) / sp.pi if a == b == sp.S.Half else sp.nan
    return value if value.is_Rational else None


def quantile(level: sp.Rational, freedom: int | None) -> sp.Expr:
    """Of t, for an interval with that level."""
    return normal_quantile(level) if freedom is None else t_quantile(freedom, level)


@lru_cache(maxsize=256)
def _quantile(freedom: int, top: int, bottom: int, bits: int) -> arb:
    """The secant method guesses it, and the tails at the two ends of a ball prove it."""

    def excess(logarithm: arb) -> arb:
        tail = _beta(arb(freedom) / 2, arb(0.5), freedom / (freedom + (2 * logarithm).exp()))
        return (tail * bottom / (bottom - top)).log()

    spare = START_BITS + 2 * bottom.bit_length()
    for working in precisions(bits + spare, 4 * (bits + spare)):
        with ctx.workprec(working):
            radius = arb(2) ** -bits
            before = (arb(2).sqrt() * (arb(top) / bottom).erfinv()).log().mid()
            last, was = before + 0.25, excess(before)
            for _ in range(SECANT_STEPS):
                now = excess(last)
                step = (now * (last - before) / (now - was)).mid()
                if not (step.is_finite() and abs(step) > radius / 4):
                    break
                before, was, last = last, now, (last - step).mid()
            if excess(last - radius) > 0 > excess(last + radius):
                return (last - radius).union(last + radius).exp()
    return arb.nan()
