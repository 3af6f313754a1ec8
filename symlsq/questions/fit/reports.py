"""Shorter tellings about a fit: its summary, and a prediction."""

from collections.abc import Iterator, Sequence

import sympy as sp

from symlsq.core.spaces.space import Values
from symlsq.core.statistics import Statistics
from symlsq.document.exhibits import Table
from symlsq.document.formulas import (
    TWO,
    Denoting,
    Equation,
    Formula,
    Given,
    Listing,
    Name,
    Phrase,
    Power,
    Rounded,
    Sum,
    Value,
    scaled,
    some,
)
from symlsq.document.moves import define
from symlsq.document.prose import Step, counted, say, show
from symlsq.exact.symbols.evaluate import substitute
from symlsq.explain.notes import notes
from symlsq.explain.products.products import entry_at
from symlsq.explain.story import MAX_COEFFICIENTS, Story
from symlsq.questions.fit.story import Fitting

MAX_SUMMARY_ROWS = 30


def summary(story: Fitting) -> Iterator[Step]:
    """The story has to be one without working."""
    solution, numbers, data = story.solution, story.numbers, story.problem.data
    statistics, height = Statistics(solution), story.products.height

    def cell(value: sp.Expr) -> Formula:
        return (
            Rounded(value, story.style.table_digits)
            if numbers.wants_rounding(value)
            else numbers.value(value)
        )

    yield from [story.heading()] if story.style.shows("heading") else []
    yield from notes(story.problem.reading)
    yield from story.answer()
    yield from story.closing()
    yield from story.validity()
    measures = ((Power(Name("R"), TWO), statistics.r_squared), (Name("s"), statistics.residual_sd))
    if lines := [Given(Equation(name, cell(value))) for name, value in measures if value is not None]:
        yield counted(
            "With {count} degree of freedom, the statistics of the fit are",
            "With {count} degrees of freedom, the statistics of the fit are",
            *lines,
            count=statistics.freedom,
        )
    if statistics.r_squared is not None and not statistics.is_centred:
        yield say("The model has no constant term, so the coefficient of determination is uncentred.")
    if len(lines) < 2 or statistics.standard_errors is None:
        yield say("Statistics that are undefined for these data are left out.")
    if (errors := statistics.standard_errors) is not None:
        rows = some(
            story.size,
            lambda j: [story.unknowns[j], cell(solution.coefficients[j]), cell(errors[j])],
            MAX_COEFFICIENTS,
        )
        headers: list[Formula] = [Phrase("unknown"), Phrase("value"), Phrase("standard error")]
        yield say("The coefficients and their standard errors:", exhibit=Table(headers, rows))
    projection, *others = (
        entry_at(f, height) for f in (solution.projection, solution.residual, statistics.leverage)
    )

    def row(i: int) -> list[Formula]:
        fitted = projection(i) + substitute(
            story.model.offset, {symbol: column[i] for symbol, column in data.items()}
        )
        return [
            *(numbers.datum(column, i) for column in data.values()),
            cell(fitted),
            *(cell(f(i)) for f in others),
        ]

    headers = [*map(story.header, data), Phrase("fitted"), Phrase("residual"), Phrase("leverage")]
    yield say(
        "The fitted values and the residuals:", exhibit=Table(headers, some(height, row, MAX_SUMMARY_ROWS))
    )
    yield from [show(exhibit=story.figure())] if story.style.figure else []


def prediction(story: Story, points: Sequence[Values], values: Sequence[sp.Expr]) -> Iterator[Step]:
    model, numbers = story.model, story.numbers
    for point, value in zip(points, values, strict=True):
        terms: list[Formula] = []
        for coefficient, function in zip(story.solution.coefficients, model.functions, strict=True):
            multiple, rest = function.as_coeff_Mul()
            number = numbers.value(coefficient * multiple)
            terms.append(
                number if rest == 1 else scaled(number, numbers.value(substitute(rest, point)), dotted=True)
            )
        terms += [numbers.value(substitute(model.offset, point))] if model.offset != 0 else []
        numbers.derived(value, Sum(terms))
        place = Given(
            Listing([Equation(Value(symbol), numbers.value(given)) for symbol, given in point.items()])
        )
        left = story.projection if story.problem.wants_projection else Value(model.left)
        line = define(Denoting(left, lambda value=value: value), Sum(terms), *numbers.result(value))  # type: ignore[misc]
        yield say("At {point} the model predicts", line, point=place)
