"""SymPy's integrator, for what neither a formula nor Arb can do: symbols, and some improper integrals."""

from contextlib import suppress
from functools import lru_cache

import mpmath
import sympy as sp

from symlsq.errors import SymlsqError, Undecidable, Undefined
from symlsq.exact.integrals.pieces import GIVING_UP, Interval
from symlsq.exact.symbols.evaluate import NOT_FINITE
from symlsq.exact.symbols.reality import looks_complex

POINTS_COMPARED = 3


def by_sympy(function: sp.Expr, x: sp.Symbol, span: Interval, name: str) -> sp.Expr:
    """Term by term, which is quicker; as a whole where single terms diverge or have no closed form."""
    terms = [term.as_independent(x, as_Add=False) for term in sp.Add.make_args(sp.expand_mul(function))]
    value = sp.Add(*[multiple * _term_integral(term, x, span) for multiple, term in terms])
    if len(terms) > 1 and value.has(*NOT_FINITE, sp.Integral, sp.AccumBounds):
        value = _term_integral(function, x, span)
    if value.has(sp.Piecewise) or any(part.base == 0 for part in value.atoms(sp.Pow)):
        raise Undecidable(
            f"whether {name} converges depends on its symbols; give them values, or assumptions"
        )
    if value.has(sp.Integral, sp.meijerg, sp.hyper):
        raise SymlsqError(
            f"found no closed form for {name}, and quadrature needs numbers and a function that it can bound"
        )
    if value.has(*NOT_FINITE, sp.AccumBounds) or (value.has(sp.I) and not looks_complex(function)):
        raise Undefined(f"{name} diverges")
    symbols = sorted(sp.Tuple(value, function, *span).free_symbols - {x}, key=str)
    for trial in range(POINTS_COMPARED if symbols else 1):
        sizes = ((s, i + trial + 2, sp.Rational(i + 8 + 5 * trial, 7)) for i, s in enumerate(symbols))
        point = {
            s: (-1 if s.is_negative else 1) * (whole if s.is_integer else size) for s, whole, size in sizes
        }
        if not _agrees_with_quadrature(x, *sp.Tuple(value, function, *span).xreplace(point)):
            raise Undecidable(f"cannot confirm that {name} converges to a closed form")
    return value


@lru_cache(maxsize=1024)
def _term_integral(term: sp.Expr, x: sp.Symbol, span: Interval) -> sp.Expr:
    try:
        value = sp.integrate(term, (x, *span), conds="piecewise")
    except GIVING_UP:
        return sp.Integral(term, (x, *span))
    # The general branch. Where it has a pole, the result says that it does not hold.
    value = value.replace(
        lambda part: isinstance(part, sp.Piecewise) and _excludes_only_points(part.args[0].cond),
        lambda part: part.args[0].expr,
    )
    return sp.simplify(sp.expand_complex(value)) if value.has(sp.I) and value.is_number else value


def _excludes_only_points(condition: sp.Basic) -> bool:
    return all(isinstance(part, sp.Ne) or part.has(sp.oo, -sp.oo) for part in condition.atoms(sp.Rel))


def _agrees_with_quadrature(
    x: sp.Symbol, value: sp.Expr, function: sp.Expr, low: sp.Expr, high: sp.Expr
) -> bool:
    """SymPy's integrator has faults, so its result counts only beside an independent one to nine digits."""
    numeric = sp.lambdify([x], function, "mpmath", dummify=True)
    with suppress(ZeroDivisionError, TypeError, NameError), mpmath.workdps(30):
        start, end = (mpmath.mpf(float(end) if end.is_infinite else end.n(40)) for end in (low, high))
        nodes = mpmath.linspace(start, end, 3) if mpmath.isfinite(end - start) else [start, end]
        estimate = mpmath.quad(numeric, nodes)
        return bool(abs(estimate - mpmath.mpmathify(value.n(25))) <= (1 + abs(estimate)) / 10**9)
    return False
