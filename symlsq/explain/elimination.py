"""Solving a small system as a person would. It must arrive at the solver's answer."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import sympy as sp

from symlsq.exact.atom import ExactNumber
from symlsq.exact.convert import parts_in
from symlsq.exact.polynomial import determinant
from symlsq.exact.tidy import cleared, tidy
from symlsq.explain.formulas import (
    Equation,
    Formula,
    Grid,
    Label,
    Listing,
    Name,
    Product,
    Quotient,
    Sum,
    Value,
    equal,
    is_negative,
    linear,
    scaled,
)
from symlsq.explain.steps import Kind, Step, step
from symlsq.explain.telling import MAX_COLUMNS, Telling

MAX_UNKNOWNS_AS_EQUATIONS = 3
# Past these lengths the working would be a wall of digits or symbols that nobody follows.
MAX_BITS_IN_EQUATIONS, MAX_BITS_IN_MATRICES, MAX_PARTS = 330, 64, 120


@dataclass(eq=False)
class Row:
    entries: Sequence[sp.Expr]
    label: str = ""


class Operation(NamedTuple):
    """(own · row + other · pivot row) / divisor."""

    own: sp.Expr
    other: sp.Expr
    divisor: sp.Expr
    result: list[sp.Expr]


class TooLong(Exception):
    pass


class UnsafePivot(Exception):
    """Every pivot on offer is zero at some value where the answer holds."""


def _size(expr: sp.Expr) -> int:
    return (abs(expr.p) * expr.q).bit_length() if expr.is_Rational else 40 * parts_in(expr, 2 * MAX_PARTS)


def _looks_negative(expr: sp.Expr) -> bool:
    return is_negative(expr) if expr.is_Rational else bool(expr.could_extract_minus_sign())


def _require_short(entries: Sequence[sp.Expr], bits: int) -> None:
    for entry in entries:
        if (
            _size(entry) > bits
            if entry.is_Rational
            else _size(entry) > 40 * MAX_PARTS or entry.has(ExactNumber)
        ):
            raise TooLong


def _multipliers(pivot: sp.Expr, entry: sp.Expr, decimal: bool) -> tuple[sp.Expr, sp.Expr]:
    own, other = cleared([pivot, -entry])
    if decimal and own.is_Rational and other.is_Rational and max(abs(own.p), abs(other.p)) > 100:
        return pivot, -entry
    return own, other


def _operation(row: Sequence[sp.Expr], pivot_row: Sequence[sp.Expr], column: int, decimal: bool) -> Operation:
    own, other = _multipliers(pivot_row[column], row[column], decimal)
    result = [tidy(own * a + other * b) for a, b in zip(row, pivot_row, strict=True)]
    leading = next((entry for entry in result if entry != 0), own)
    if _looks_negative(leading):
        own, other, result = -own, -other, [-entry for entry in result]
    divisor = sp.S.One
    # A last equation such as 2a = 6 is left for the reader to divide, unless its numbers are unwieldy.
    if all(entry.is_Integer for entry in result) and (
        sum(map(bool, result[:-1])) > 1 or any(abs(entry.p) > 10**6 for entry in result[:-1])
    ):
        divisor = sp.Integer(math.gcd(*(entry.p for entry in result)) or 1)
    return Operation(own, other, divisor, result if divisor == 1 else [entry / divisor for entry in result])


class Elimination:
    def __init__(self, telling: Telling, rows: Sequence[Row]) -> None:
        self._telling, self._given = telling, rows
        self._family = telling.solution.family
        self._basic = [j for j in range(telling.size) if j not in (self._family.free or ())]
        self._pivots: list[tuple[Row, int]] = []

    def steps(self) -> list[Step]:
        """None at all where the working would be too long to follow."""
        if self._telling.size < MAX_COLUMNS and self._family.free is not None:
            with suppress(TooLong):
                return self._worked()
        return []

    def _worked(self) -> list[Step]:
        telling = self._telling
        as_matrix = telling.size > MAX_UNKNOWNS_AS_EQUATIONS or telling.options.method == "matrix"
        for row in self._given:
            _require_short(row.entries, MAX_BITS_IN_MATRICES if as_matrix else MAX_BITS_IN_EQUATIONS)
        # With many symbols, determinants are shorter than elimination.
        symbols = frozenset().union(
            *(entry.free_symbols for row in self._given for entry in row.entries[:-1])
        )
        if not (
            1 < telling.size <= MAX_UNKNOWNS_AS_EQUATIONS and telling.solution.unique and len(symbols) > 1
        ):
            with suppress(UnsafePivot):
                return [
                    *(self._reduce_matrix() if as_matrix else self._reduce_equations()),
                    *self._substitute_back(),
                ]
        return list(self._cramer())

    def _is_safe(self, pivot: sp.Expr) -> bool:
        return pivot != 0 and (
            pivot.is_number or self._telling.solution.conditions.full_rank.is_safe_divisor(pivot)
        )

    def _choose(self, rows: Sequence[Row], columns: Sequence[int]) -> tuple[Row, int]:
        """The pivot that needs the fewest and smallest multipliers."""

        def effort(choice: tuple[Row, int]) -> tuple[int, int, int, int]:
            row, column = choice
            pivot, others = (
                row.entries[column],
                [r.entries[column] for r in rows if r is not row and r.entries[column] != 0],
            )
            cost = sum(sum(map(_size, _multipliers(pivot, entry, self._telling.decimal))) for entry in others)
            return (
                len(others) if pivot.is_number else 100,
                cost,
                _size(pivot),
                sum(entry != 0 for entry in row.entries[:-1]),
            )

        for row, column in sorted(((r, j) for j in columns for r in rows if r.entries[j] != 0), key=effort):
            if self._is_safe(row.entries[column]):
                return row, column
        raise UnsafePivot

    def _written(self, operation: Operation, own: Formula, other: Formula, *, dotted: bool) -> Formula:
        terms = [(self._telling.value(operation.own), own), (self._telling.value(operation.other), other)]
        terms.sort(key=lambda term: _looks_negative(term[0].expr))
        combination = linear(terms, dotted=dotted)
        return combination if operation.divisor == 1 else Product((Value(1 / operation.divisor), combination))

    def _reduce_equations(self) -> Iterator[Step]:
        telling, rows, columns = self._telling, list(self._given), list(self._basic)
        while columns:
            pivot, column = self._choose(rows, columns)
            rows.remove(pivot)
            columns.remove(column)
            self._pivots.append((pivot, column))
            for row in [row for row in rows if row.entries[column] != 0]:
                operation = _operation(row.entries, pivot.entries, column, telling.decimal)
                _require_short(operation.result, MAX_BITS_IN_EQUATIONS)
                combination = self._written(operation, Label(row.label), Label(pivot.label), dotted=True)
                if all(entry == 0 for entry in operation.result):
                    rows.remove(row)
                    yield step(Kind.REDUNDANT, combination=combination, equation=Label(row.label))
                else:
                    rows[rows.index(row)] = new = Row(operation.result, telling.next_label())
                    line = telling.equation(new.entries, new.label)
                    yield step(
                        Kind.ELIMINATE, line, unknown=telling.unknowns[column], combination=combination
                    )

    def _reduce_matrix(self) -> Iterator[Step]:
        telling, rows = self._telling, [Row(row.entries, row.label) for row in self._given]
        names = [Name(f"R{number}") for number in range(1, len(rows) + 1)]
        if self._given[0].label:
            yield step(Kind.AUGMENTED, telling.grid([row.entries for row in rows], augmented=True))
        for top, column in enumerate(self._basic):
            is_handy = self._is_safe(rows[top].entries[column]) and not any(
                abs(r.entries[column]) == 1 for r in rows[top:]
            )
            place = top if is_handy else rows.index(self._choose(rows[top:], [column])[0], top)
            moves: list[Formula] = [Equation(names[top], names[place], relation="↔")] if place != top else []
            rows[top], rows[place] = rows[place], rows[top]
            self._pivots.append((rows[top], column))
            for name, row in zip(names[top + 1 :], rows[top + 1 :], strict=True):
                if row.entries[column] != 0:
                    operation = _operation(row.entries, rows[top].entries, column, telling.decimal)
                    _require_short(operation.result, MAX_BITS_IN_MATRICES)
                    moves.append(
                        Equation(name, self._written(operation, name, names[top], dotted=False), relation="←")
                    )
                    row.entries = operation.result
            if moves:
                matrix = telling.grid([row.entries for row in rows], augmented=True)
                yield step(
                    Kind.ROW_OPERATIONS, matrix, operations=Listing(moves), unknown=telling.unknowns[column]
                )
        for row, _ in self._pivots:
            row.label = ""

    def _substitute_back(self) -> Iterator[Step]:
        telling, family = self._telling, self._family
        known = dict(zip(family.free or (), family.parameters, strict=True))
        if known:
            choices = Listing([Equation(telling.unknowns[j], Value(t)) for j, t in known.items()])
            yield step(Kind.FREE_UNKNOWNS, choices=choices, count=len(known))
        lines = []
        for row, column in reversed(self._pivots):
            line = self._solved_row(row, column, known)
            if row.label:
                is_alone = all(entry == 0 for j, entry in enumerate(row.entries[:-1]) if j != column)
                yield step(Kind.READ_OFF if is_alone else Kind.SUBSTITUTE, line, equation=Label(row.label))
            else:
                lines.append(line)
        if lines:
            yield step(Kind.BACK_SUBSTITUTE, *lines)

    def _solved_row(self, row: Row, column: int, known: dict[int, sp.Expr]) -> Formula:
        """3b = 13 − 9·3 = −14, so b = −14/3."""
        telling, entries = self._telling, row.entries
        others = [(entries[j], value) for j, value in sorted(known.items()) if entries[j] != 0]
        parameters = self._family.parameters
        right = _in_parameters(entries[-1] - sp.Add(*[entry * value for entry, value in others]), parameters)
        known[column] = value = _in_parameters(right / entries[column], parameters)
        unknown = telling.solved(column, value)
        terms = [
            scaled(telling.value(-entry), telling.value(x), dotted=not x.is_Symbol) for entry, x in others
        ]
        working = [Sum([telling.value(entries[-1]), *terms] if entries[-1] != 0 else terms)] if terms else []
        if all(x.is_Symbol for _, x in others):
            working = []
        if entries[column] == 1:
            return equal(unknown, *working, telling.value(value))
        result = equal(unknown, telling.value(value))
        if not others and row.label:
            quotient = Quotient(telling.value(right), telling.value(entries[column]))
            is_plain = all(
                n.is_Integer or (n.is_Rational and telling.decimal) for n in (right, entries[column])
            )
            is_news = is_plain and right != 0 and abs(entries[column]) != value.q
            return equal(unknown, quotient, telling.value(value)) if is_news else result
        return Listing(
            [equal(scaled(telling.value(entries[column]), unknown), *working, telling.value(right)), result],
            "implies",
        )

    def _cramer(self) -> Iterator[Step]:
        telling, rows = self._telling, [list(row.entries) for row in self._given]
        size = telling.size
        if not telling.solution.unique or len(rows) != size or size > MAX_UNKNOWNS_AS_EQUATIONS + 1:
            return

        def grid(replaced: int | None) -> Grid:
            return Grid(
                [[telling.value(row[-1 if j == replaced else j]) for j in range(size)] for row in rows],
                "determinant",
            )

        value = determinant(rows)

        _require_short([value], MAX_BITS_IN_EQUATIONS)
        name = telling.fresh("DΔ", value=value)
        coefficients = telling.solution.coefficients
        lines = [
            equal(
                telling.solved(j, x),
                Product((Quotient(Value(sp.S.One), name), grid(j))),
                *[telling.value(x)] * (_size(x) < 30 * MAX_PARTS),
            )
            for j, x in enumerate(coefficients)
        ]
        yield step(Kind.DETERMINANT, equal(name, grid(None), telling.value(value)))
        yield step(Kind.CRAMER, *lines)


def _in_parameters(expr: sp.Expr, parameters: Sequence[sp.Symbol]) -> sp.Expr:
    """Tidy, as a constant plus a multiple of each parameter."""
    if not parameters or expr.is_Atom:
        return tidy(expr)
    constant = expr.xreplace(dict.fromkeys(parameters, sp.S.Zero))
    return sp.Add(tidy(constant), *[tidy(expr.diff(parameter)) * parameter for parameter in parameters])
