"""Row reduction by elementary operations, in the order that a person would choose them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

import sympy as sp

from symlsq.exact.numbers.digits import decimal_places
from symlsq.exact.symbols.tidy import cleared, tidy

Rows = Sequence[Sequence[sp.Expr]]

LARGEST_HANDY_MULTIPLIER = 100


@dataclass(frozen=True)
class Swap:
    row: int
    other: int


@dataclass(frozen=True)
class Scale:
    row: int
    factor: sp.Expr


@dataclass(frozen=True)
class AddMultiple:
    row: int
    other: int
    factor: sp.Expr


Operation = Swap | Scale | AddMultiple


class Stage(NamedTuple):
    """Operations of one kind, and the matrix after them."""

    operations: Sequence[Operation]
    rows: Rows


class Stuck(Exception):
    """Every pivot on offer may be zero."""


class Arithmetic(NamedTuple):
    """How the person reckons: what they may divide by, and whether decimals, or any fractions, are handy."""

    can_divide_by: Callable[[sp.Expr], bool]
    simplified: Callable[[sp.Expr], sp.Expr] = tidy
    in_decimals: bool = False
    divides_first: bool = False

    def is_handy(self, value: sp.Expr) -> bool:
        if not value.is_Rational:
            return not sp.denom(value).free_symbols
        return value.q == 1 or (self.in_decimals and decimal_places(value.q) in range(5))

    def divides(self, divisor: sp.Expr, values: Iterable[sp.Expr]) -> bool:
        return all(self.is_handy(self.simplified(value / divisor)) for value in values)

    def applied(self, rows: Rows, *operations: Operation) -> Stage:
        after = list(rows)
        for operation in operations:
            match operation:
                case Swap(row, other):
                    after[row], after[other] = after[other], after[row]
                case Scale(row, factor):
                    after[row] = [self.simplified(factor * entry) for entry in after[row]]
                case AddMultiple(row, other, factor):
                    pairs = zip(after[row], after[other], strict=True)
                    # Some sums cancel only once the sign is taken out of the factor.
                    after[row] = [
                        sp.S.Zero if b == 1 and a == -factor else self.simplified(a + factor * b)
                        for a, b in pairs
                    ]
        return Stage(operations, after)


def echelon(rows: Rows, columns: Sequence[int], arithmetic: Arithmetic) -> Iterator[Stage]:
    """Clear the columns below their pivots, as far as that takes no division by what may be zero."""
    if scales := [
        Scale(i, factor) for i, row in enumerate(rows) if (factor := _denominator(row, arithmetic)) > 1
    ]:
        yield (stage := arithmetic.applied(rows, *scales))
        rows = stage.rows
    top = 0
    for column in columns:
        if any(row[column] != 0 for row in rows[top:]):
            for stage in _cleared_below(rows, top, column, arithmetic):
                yield stage
                rows = stage.rows
            if any(row[column] != 0 for row in rows[top + 1 :]):
                return
            top += 1


def reduced(rows: Rows, columns: Sequence[int], arithmetic: Arithmetic) -> Iterator[Stage]:
    """From the echelon form with pivots in these columns; upwards, so that fractions come late."""
    for top, column in reversed(list(enumerate(columns))):
        pivot = require_pivot(rows, top, column, arithmetic)
        if pivot != 1:
            yield (stage := arithmetic.applied(rows, Scale(top, 1 / pivot)))
            rows = stage.rows
        if above := [
            AddMultiple(i, top, -row[column]) for i, row in enumerate(rows[:top]) if row[column] != 0
        ]:
            yield (stage := arithmetic.applied(rows, *above))
            rows = stage.rows


def require_pivot(rows: Rows, top: int, column: int, arithmetic: Arithmetic) -> sp.Expr:
    pivot = rows[top][column]
    if pivot == 0 or not arithmetic.can_divide_by(pivot) or any(row[column] != 0 for row in rows[top + 1 :]):
        raise Stuck
    return pivot


def _denominator(row: Sequence[sp.Expr], arithmetic: Arithmetic) -> sp.Expr:
    if arithmetic.divides_first or not all(entry.is_Rational for entry in row):
        return sp.S.One
    return sp.Integer(sp.ilcm(1, 1, *(entry.q for entry in row if not arithmetic.is_handy(entry))))


def _cleared_below(rows: Rows, top: int, column: int, arithmetic: Arithmetic) -> Iterator[Stage]:
    live = [i for i in range(top, len(rows)) if rows[i][column] != 0]

    def awkwardness(i: int) -> tuple[int, sp.Expr, int]:
        """1 is best, then a number that divides its row or its column, and last a formula."""
        pivot = rows[i][column]
        if arithmetic.divides_first or pivot in (1, -1):
            return 0, sp.S.Zero, i
        if pivot.is_Rational and all(e.is_Rational for e in rows[i]) and arithmetic.divides(pivot, rows[i]):
            return 1, sp.S.Zero, i
        if arithmetic.divides(pivot, (rows[j][column] for j in live)):
            return 2 if pivot.is_number else 4, sp.S.Zero, i
        if pivot.is_Rational:
            return 3, abs(pivot), i
        return 5 if arithmetic.can_divide_by(pivot) else 6, sp.S.Zero, i

    rank, _, best = min(map(awkwardness, live))
    if rank == 3 and (shortcut := _making_a_pivot(rows, live, column)):
        yield (stage := arithmetic.applied(rows, shortcut))
        rows = stage.rows
        rank, _, best = min(map(awkwardness, live))
    if rank == 6:
        return
    if best != top:
        yield (stage := arithmetic.applied(rows, Swap(top, best)))
        rows = stage.rows
    below = [i for i in range(top + 1, len(rows)) if rows[i][column] != 0]
    pivot, scales = rows[top][column], list[Operation]()
    if below and pivot != 1 and (rank == 1 or arithmetic.divides_first):
        scales = [Scale(top, 1 / pivot)]
    elif rank == 3:
        awkward = (i for i in below if not arithmetic.divides(pivot, [rows[i][column]]))
        scales = [Scale(i, _multiplier(pivot, rows[i][column], arithmetic)) for i in awkward]
    if scales:
        yield (stage := arithmetic.applied(rows, *scales))
        rows = stage.rows
    if below:
        pivot = rows[top][column]
        factors = (
            -rows[i][column] if pivot == 1 else arithmetic.simplified(-rows[i][column] / pivot) for i in below
        )
        yield arithmetic.applied(rows, *(AddMultiple(i, top, c) for i, c in zip(below, factors, strict=True)))


def _multiplier(pivot: sp.Expr, entry: sp.Expr, arithmetic: Arithmetic) -> sp.Expr:
    """What makes the entry a whole multiple of the pivot."""
    least = abs(cleared([pivot, entry])[0])
    return abs(pivot) if arithmetic.in_decimals and least > LARGEST_HANDY_MULTIPLIER else least


def _making_a_pivot(rows: Rows, live: Sequence[int], column: int) -> AddMultiple | None:
    """One subtraction that leaves a row of whole numbers divisible by its first, as 3 − 2 leaves 1."""
    for i, j in permutations([i for i in live if all(entry.is_Integer for entry in rows[i])], 2):
        quotient = rows[i][column].p // rows[j][column].p
        for multiple in (quotient, quotient + 1):
            row = [a.p - multiple * b.p for a, b in zip(rows[i], rows[j], strict=True)]
            if multiple and row[column] and not any(entry % row[column] for entry in row):
                return AddMultiple(i, j, sp.Integer(-multiple))
    return None
