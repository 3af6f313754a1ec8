"""Shorter tellings: a summary, a prediction, early rounding, a verdict."""

from collections.abc import Iterator, Sequence
from typing import Any

import sympy as sp

from symlsq.check.verdict import Element, Verdict
from symlsq.check.working import with_rounded_sums
from symlsq.core.products import Values
from symlsq.core.solution import Solution
from symlsq.core.statistics import Statistics
from symlsq.exact.digits import decimal_places
from symlsq.exact.evaluate import substitute
from symlsq.explain.answer import MAX_COEFFICIENTS, answer, at_rows, heading, least_error
from symlsq.explain.figures import solution_figure
from symlsq.explain.formulas import (
    OMITTED,
    TWO,
    Entries,
    Equation,
    Formula,
    Label,
    Listing,
    Name,
    Power,
    Product,
    Rounded,
    Sum,
    Value,
    elided,
    equal,
)
from symlsq.explain.question import header, notes
from symlsq.explain.selection import CRITERIA
from symlsq.explain.steps import Kind, Options, Step, Table, step
from symlsq.explain.telling import Numbers, Telling

MAX_SUMMARY_ROWS = 30

_STATUSES = {
    "exact": Kind.TITLE_EXACT,
    "rounded": Kind.TITLE_ROUNDED,
    "incomplete": Kind.TITLE_INCOMPLETE,
    "wrong": Kind.TITLE_WRONG,
}


def _cell(numbers: Numbers, value: sp.Expr | None) -> Formula:
    if value is None:
        return OMITTED
    return (
        Rounded(value, numbers.options.table_digits)
        if numbers.wants_rounding(value)
        else numbers.value(value)
    )


def summary(solution: Solution, options: Options) -> Iterator[Step]:
    telling, statistics, model = Telling(solution, options), Statistics(solution), solution.problem.model
    assert model is not None
    yield heading(telling)
    yield from notes(solution.problem.reading)
    yield from answer(telling)
    yield from least_error(telling)
    if solution.conditions.valid_when is not sp.true:
        yield step(Kind.VALID_WHEN, Value(solution.conditions.valid_when))
    measures = ((Power(Name("R"), TWO), statistics.r_squared), (Name("s"), statistics.residual_sd))
    lines = [Equation(name, _cell(telling, value)) for name, value in measures if value is not None]
    if lines:
        yield step(Kind.STATISTICS, *lines, count=statistics.freedom)
    if statistics.r_squared is not None and not statistics.is_centred:
        yield step(Kind.UNCENTRED)
    if len(lines) < 2 or statistics.standard_errors is None:
        yield step(Kind.UNDEFINED_STATISTICS)
    if (errors := statistics.standard_errors) is not None:
        rows = [
            [OMITTED] * 3
            if j is None
            else [telling.unknowns[j], _cell(telling, solution.coefficients[j]), _cell(telling, errors[j])]
            for j in elided(telling.size, MAX_COEFFICIENTS)
        ]
        yield step(
            Kind.STANDARD_ERRORS,
            exhibit=Table([Kind.WORD_UNKNOWN, Kind.WORD_VALUE, Kind.WORD_STANDARD_ERROR], rows),
        )
    data = solution.problem.data

    def fitted(chosen: Sequence[int]) -> list[sp.Expr]:
        offsets = [substitute(model.offset, {s: column[row] for s, column in data.items()}) for row in chosen]
        return [offset + value for offset, value in zip(offsets, solution.projection(chosen), strict=True)]

    shown = elided(telling.data.data.height, MAX_SUMMARY_ROWS)
    given = [
        [OMITTED if row is None else telling.datum(column, row) for row in shown] for column in data.values()
    ]
    computed = [
        [_cell(telling, v) for v in at_rows(telling, f, MAX_SUMMARY_ROWS)]
        for f in (fitted, solution.residual, statistics.leverage)
    ]
    headers = [
        *(header(telling, symbol) for symbol in data),
        Kind.WORD_FITTED,
        Kind.WORD_RESIDUAL,
        Kind.WORD_LEVERAGE,
    ]
    yield step(Kind.FITTED_VALUES, exhibit=Table(headers, list(zip(*given, *computed, strict=True))))
    if options.figure:
        yield step(Kind.FIGURE, exhibit=solution_figure(telling))


def prediction(
    solution: Solution, points: Sequence[Values], values: Sequence[sp.Expr], options: Options
) -> Iterator[Step]:
    telling, model = Telling(solution, options), solution.problem.model
    assert model is not None
    for point, value in zip(points, values, strict=True):
        terms: list[Formula] = [
            telling.value(c)
            if f == 1
            else Product((telling.value(c), telling.value(substitute(f, point))), dotted=True)
            for c, f in zip(solution.coefficients, model.functions, strict=True)
        ]
        terms += [telling.value(substitute(model.offset, point))] if model.offset != 0 else []
        place = Listing([Equation(Value(symbol), telling.value(given)) for symbol, given in point.items()])
        left = telling.fresh("pqr") if telling.dot_space is None else Value(model.left)
        yield step(Kind.PREDICTION, Equation(left, equal(Sum(terms), *telling.result(value))), point=place)


def early_rounding(solution: Solution, places: int, options: Options) -> Iterator[Step]:
    telling = Telling(solution, options)
    rows, spoilt = with_rounded_sums(solution, places)
    telling.decimal, decimals = True, Numbers(True, options)
    yield step(Kind.TITLE_EARLY_ROUNDING)
    lines = [OMITTED if i is None else telling.equation(rows[i]) for i in telling.shown_unknowns]
    yield step(Kind.ROUNDED_SUMS, *lines, count=places)
    if not (spoilt.consistent and spoilt.rank == solution.rank):
        yield step(Kind.ROUNDING_BREAKS)
        return
    table = [
        [OMITTED] * 3
        if j is None
        else [telling.unknowns[j], *(decimals.rounded(s.coefficients[j]) for s in (spoilt, solution))]
        for j in elided(telling.size, MAX_COEFFICIENTS)
    ]
    yield step(
        Kind.ROUNDING_EFFECT,
        exhibit=Table([Kind.WORD_UNKNOWN, Kind.WORD_FROM_ROUNDED, Kind.WORD_TRUE], table),
    )


def _written(key: str, value: object, telling: Telling | None, numbers: Numbers) -> object:
    """A finding's plain value as a formula, in the problem's own names."""
    match value:
        case Element(position) if telling:
            return telling.elements[position]
        case (Element(first), Element(second)) if telling:
            return telling.product_name(first, second)
        case list():
            items: list[Any] = [_written(key, item, telling, numbers) for item in value]
            return Listing([OMITTED if i is None else items[i] for i in elided(len(items), 8)], "and")
        case (sp.Expr() as number, int() | None as places):
            return Value(number, places)
        case sp.Tuple():
            return Entries([numbers.value(entry) for entry in value], "point")
        case sp.Expr() if value.is_number and value.is_finite is not False:
            ends_soon = value.is_Rational and (decimal_places(value.q) or 99) <= 14
            is_long = not ends_soon if numbers.decimal else not value.is_Rational or value.q > 10_000
            return (
                Rounded(value, numbers.options.table_digits)
                if is_long and numbers.wants_rounding(value)
                else numbers.value(value)
            )
        case sp.Basic():
            return numbers.value(value)
        case int() if key == "equations":
            return Label(str(value))
        case str() if key == "criterion":
            return CRITERIA[value][0]
    return value


def verdict_story(verdict: Verdict, telling: Telling | None) -> Iterator[Step]:
    numbers = Numbers(verdict.in_decimals or bool(telling and telling.decimal), Options())
    yield step(_STATUSES[verdict.status])
    for found in (*verdict.evidence, *verdict.diagnoses):
        yield Step(found.code, {key: _written(key, v, telling, numbers) for key, v in found.values.items()})
