"""An interval, cut into the pieces on which a function is smooth and real."""

from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

import sympy as sp
from flint import acb, ctx

from symlsq.errors import SymlsqError, Undecidable, Undefined
from symlsq.exact.convert import brief
from symlsq.exact.limits import deadline
from symlsq.exact.numbers.balls import START_BITS, ball, evaluator
from symlsq.exact.numbers.zero import sign
from symlsq.exact.symbols.domain import domain
from symlsq.exact.symbols.evaluate import substitute
from symlsq.exact.symbols.reality import looks_complex, real_twins, twin

MAX_SECONDS = 10
PARTS_TRIED = 32

# The ways in which SymPy's solver and integrator say that they cannot.
GIVING_UP = (NotImplementedError, sp.PolynomialError, ValueError, TypeError, AttributeError)

Interval = tuple[sp.Expr, sp.Expr]


def with_twins(
    function: sp.Expr, x: sp.Symbol, interval: Interval
) -> tuple[sp.Expr, sp.Symbol, Interval, dict[sp.Symbol, sp.Symbol]]:
    """Symbols are real; one that alone gives the interval its length, as in (-L, L), is positive."""
    multiple, rest = (interval[1] - interval[0]).as_coeff_Mul()
    lengths = [rest] if rest.is_Symbol and multiple > 0 and rest.is_positive is None else []
    everything = sp.Tuple(function, x, *interval)
    twins = real_twins(everything) | {symbol: twin(symbol, "positive") for symbol in lengths}
    function, x, low, high = everything.xreplace(twins)
    return function, x, (low, high), twins


def inner_point(interval: Interval) -> sp.Expr:
    low, high = interval
    if low.is_infinite or high.is_infinite:
        return sp.S.Zero if low.is_infinite and high.is_infinite else high - 1 if low.is_infinite else low + 1
    return (low + high) / 2


def _keeps_off_zero(expr: sp.Expr, x: sp.Symbol, interval: Interval) -> bool:
    """Balls over a few parts of the interval settle most functions, also those that nobody can solve."""
    if expr.free_symbols != {x} or any(end.is_infinite for end in interval):
        return False
    with suppress(Undecidable), ctx.workprec(START_BITS):
        evaluate, (low, high) = evaluator(expr), (ball(end).real for end in interval)
        marks = [low + (high - low) * i / PARTS_TRIED for i in range(PARTS_TRIED + 1)]
        return not any(evaluate({x: acb(start.union(end))}).contains(0) for start, end in pairwise(marks))
    return False


@lru_cache(maxsize=1024)
def _cuts(expressions: frozenset[sp.Expr], x: sp.Symbol, interval: Interval) -> list[Interval]:
    """The interval, cut wherever one of the expressions is zero."""
    points = set()
    for expr in (expr for expr in expressions if expr.has(x)):
        numeric = not (interval[0].free_symbols or interval[1].free_symbols)
        if numeric and _keeps_off_zero(expr, x, interval):
            continue
        try:
            with deadline(MAX_SECONDS, f"cannot find within the time limit where {brief(expr)} is zero"):
                zeros = sp.solveset(expr, x, sp.Interval.open(*interval) if numeric else sp.S.Reals)
        except GIVING_UP:
            zeros = None
        if zeros is not sp.S.EmptySet and not isinstance(zeros, sp.FiniteSet):
            raise Undecidable(f"cannot find where {brief(expr)} is zero on the interval")
        for zero in zeros:
            gaps = [(zero - interval[0]).is_extended_positive, (interval[1] - zero).is_extended_positive]
            if all(gaps):
                points.add(zero)
            elif False not in gaps:
                raise Undecidable(f"cannot tell whether {brief(zero)} lies in the interval; give it a value")
    if len(points) > 1 and any(point.free_symbols for point in points):
        raise Undecidable("cannot put the function's break points in order; give the symbols values")
    return list(pairwise([interval[0], *sorted(points), interval[1]]))


def smooth_pieces(function: sp.Expr, x: sp.Symbol, interval: Interval) -> list[tuple[sp.Expr, Interval]]:
    """The function between its break points and poles. Refused where it is not real."""
    if function.has(sp.Abs, sp.sign, sp.Max, sp.Min, sp.Heaviside):
        function = sp.piecewise_fold(function.rewrite(sp.Piecewise))
    relations = function.atoms(sp.Rel)
    pieces = []
    for span in _cuts(frozenset(r.lhs - r.rhs for r in relations), x, interval):
        branch = function.xreplace({r: substitute(r, {x: inner_point(span)}) for r in relations})
        if branch.has(sp.nan):
            raise Undefined(f"{brief(function)} is not defined on the whole interval")
        conditions = [c for c in domain(branch) if c.has(x)]
        for part in _cuts(frozenset(c.lhs - c.rhs for c in conditions), x, span):
            if any(substitute(c, {x: inner_point(part)}) is sp.false for c in conditions):
                raise Undefined(f"{brief(branch)} is not real between {brief(part[0])} and {brief(part[1])}")
            pieces.append((branch, part))
    return pieces


def require_real(function: sp.Expr, x: sp.Symbol, interval: Interval) -> None:
    """√x on (-1, 1) is refused here, although its square would integrate without complaint."""
    smooth_pieces(*with_twins(function, x, interval)[:3])


def where_positive(weight: sp.Expr, x: sp.Symbol, interval: Interval) -> list[sp.Rel]:
    """What the weight's symbols must satisfy. It keeps its sign between its zeros, so one point tells."""
    real, variable, ends, twins = with_twins(weight, x, interval)
    conditions = []
    for piece, span in smooth_pieces(real, variable, ends):
        varying = sp.factor_terms(sp.numer(sp.together(piece))).as_independent(variable, as_Add=False)[1]
        for part in _cuts(frozenset([varying]), variable, span):
            value = substitute(piece, {variable: inner_point(part)})
            if looks_complex(value) or (sign(value) <= 0 if value.is_number else value.is_nonpositive):
                raise SymlsqError(
                    f"the weight {brief(weight)} is not positive between {brief(part[0])} and "
                    f"{brief(part[1])}"
                )
            unsure = [factor for factor in sp.Mul.make_args(value) if factor.is_positive is not True]
            conditions += [sp.Mul(*unsure) > 0] if value.free_symbols else []
    return [c.xreplace({twin: symbol for symbol, twin in twins.items()}) for c in conditions]
