"""The story of a model search."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

import sympy as sp

from symlsq.core.board import Subset
from symlsq.core.criteria import LEAVE_ONE_OUT
from symlsq.core.selection import Selection
from symlsq.core.solution import Solution
from symlsq.exact.convert import brief
from symlsq.explain.answer import answer, least_error
from symlsq.explain.figures import selection_figure
from symlsq.explain.formulas import (
    OMITTED,
    TWO,
    Call,
    Equation,
    Formula,
    Grid,
    Listing,
    Name,
    Negative,
    Power,
    Product,
    Quotient,
    Rounded,
    Series,
    Sum,
    Value,
    Words,
    elided,
)
from symlsq.explain.question import data_table, notes
from symlsq.explain.steps import Kind, Options, Step, Table, step
from symlsq.explain.telling import MAX_COLUMNS, MAX_ROWS, Telling

MAX_MODELS_IN_FULL = 31
LEADERS = 10
MAX_BASIS_LENGTH = 36

_M, _L, _RSS, _ONE = Name("m"), Name("l"), Name("RSS"), Value(sp.S.One)
_FIT_TERM = Product((_M, Call("ln", [Quotient(_RSS, _M)])))
CRITERIA: dict[str, tuple[Formula, Formula | None]] = {
    "rss": (_RSS, None),
    "adjusted_r2": (
        Power(Name("R_adj"), TWO),
        Sum(
            [
                _ONE,
                Negative(
                    Quotient(
                        Product((Sum([_M, Negative(_ONE)]), _RSS)),
                        Product((Sum([_M, Negative(_L)]), Name("TSS"))),
                    )
                ),
            ]
        ),
    ),
    "aic": (Name("AIC"), Sum([_FIT_TERM, Product((TWO, _L))])),
    "aicc": (
        Name("AICc"),
        Sum([_FIT_TERM, Quotient(Product((TWO, _L, _M)), Sum([_M, Negative(_L), Negative(_ONE)]))]),
    ),
    "bic": (Name("BIC"), Sum([_FIT_TERM, Product((_L, Call("ln", [_M])))])),
    LEAVE_ONE_OUT: (
        Name("PRESS"),
        Series(Power(Quotient(Name("r_i"), Sum([_ONE, Negative(Name("h_i"))])), TWO)),
    ),
}


class _Story:
    def __init__(self, selection: Selection, options: Options) -> None:
        assert selection.problem.model is not None
        self._selection, self._options, self._criterion = selection, options, selection.criterion
        self._functions = selection.problem.model.functions
        self._telling = Telling(Solution(selection.problem), options)
        self._name, self._definition = CRITERIA[self._criterion]

    def _terms(self, subset: Subset) -> Listing:
        return Listing([Value(self._functions[j]) for j in subset])

    def _number(self, value: sp.Expr | None) -> Formula:
        if value is None:
            return OMITTED
        return Value(value) if value is sp.S.NegativeInfinity else Rounded(value, self._options.table_digits)

    def _table(self, first: Kind, numbers: Sequence[int], subsets: Sequence[Subset]) -> Table:
        """A long basis is cited by position, over as many lines as that takes."""
        selection, scored = self._selection, self._criterion != "rss"
        by_position = sum(len(brief(function)) + 1 for function in self._functions) > MAX_BASIS_LENGTH
        blank, rows = Words(""), []
        for number, subset in zip(numbers, subsets, strict=True):
            terms, *more = map(Words, wrap(_ranges(subset), 20)) if by_position else [self._terms(subset)]
            scores = [self._number(selection.score(self._criterion, subset))] if scored else []
            rows.append([Value(sp.Integer(number)), terms, self._number(selection.rss(subset)), *scores])
            rows += [[blank, line, blank, *[blank] * scored] for line in more]
        return Table([first, Kind.WORD_FUNCTIONS, _RSS, *([self._name] if scored else [])], rows)

    def setting(self) -> Iterator[Step]:
        selection, telling, size = self._selection, self._telling, len(self._functions)
        legend = [Equation(Name(f"g{j}"), Value(f)) for j, f in enumerate(self._functions[:60], start=1)]
        yield step(Kind.SELECT_DATA, count=selection.points, exhibit=data_table(telling))
        yield step(Kind.SELECT_FUNCTIONS, Listing([*legend, *([OMITTED] if size > 60 else [])]))
        if selection.keep:
            yield step(Kind.SELECT_KEEP, terms=self._terms(selection.keep))
        if selection.max_terms < size:
            yield step(Kind.SELECT_MAX_TERMS, count=selection.max_terms)
        yield step(Kind.SELECT_COUNT, count=selection.search.model_count)
        if selection.dependent_count:
            yield step(Kind.SELECT_DEPENDENT, count=selection.dependent_count)
        if telling.is_full:
            columns = telling.data.columns
            grid = [
                [
                    OMITTED if i is None or j is None else Rounded(columns[j][i], 4)
                    for j in elided(size, MAX_COLUMNS - 1)
                ]
                for i in elided(len(columns[0]), MAX_ROWS)
            ]
            yield step(Kind.SELECT_MATRIX, Equation(Name("A"), Grid(grid)))
        if self._definition is None:
            yield step(Kind.SELECT_BY_RSS)
        else:
            kinds = {"adjusted_r2": Kind.SELECT_BY_GREATEST, LEAVE_ONE_OUT: Kind.SELECT_BY_LEAVE_ONE_OUT}
            points = Equation(_M, Value(sp.Integer(selection.points)))
            yield step(
                kinds.get(self._criterion, Kind.SELECT_BY_LEAST),
                Equation(self._name, self._definition),
                points=points,
                terms=_L,
            )

    def tables(self) -> Iterator[Step]:
        selection = self._selection
        is_few = selection.search.model_count <= MAX_MODELS_IN_FULL and self._telling.is_full
        models = selection.ranking(self._criterion, MAX_MODELS_IN_FULL if is_few else LEADERS).models
        kind = Kind.RANKING_ALL if len(models) == selection.search.model_count else Kind.RANKING_LEADERS
        yield step(kind, exhibit=self._table(Kind.WORD_RANK, range(1, len(models) + 1), models))
        best = selection.best_per_size
        yield step(
            Kind.BEST_OF_EACH_SIZE, exhibit=self._table(Kind.WORD_TERMS, list(best), list(best.values()))
        )

    def winner(self) -> Iterator[Step]:
        selection = self._selection
        ranking, least = selection.ranking(self._criterion, 1), selection.ranking("rss", 1).models[0]
        winner = ranking.models[0]
        yield step(
            Kind.WINNER, criterion=self._name, terms=self._terms(winner), total=selection.search.model_count
        )
        local = Telling(selection.solution(winner), self._options)
        yield from answer(local)
        yield from least_error(local)
        for kind, rivals in ((Kind.TIE, ranking.tied), (Kind.TIE_UNSETTLED, ranking.unsettled)):
            for rival in rivals[:3]:
                yield step(kind, terms=self._terms(rival))
        if least != winner:
            error = Equation(_RSS, self._number(selection.rss(least)))
            yield step(Kind.LEAST_RSS_LOSES, terms=self._terms(least), error=error)
        if least != winner or self._criterion == "rss":
            yield step(Kind.LARGEST_ALWAYS_LEAST)


def _ranges(subset: Subset) -> str:
    """Positions from 1, with runs as 3–7."""
    runs: list[list[int]] = []
    for position in subset:
        if runs and runs[-1][-1] == position:
            runs[-1].append(position + 1)
        else:
            runs.append([position + 1])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def selection_story(selection: Selection, options: Options) -> Iterator[Step]:
    story = _Story(selection, options)
    yield step(Kind.TITLE_SELECTION)
    yield from notes(selection.problem.reading)
    if options.detail != "answer":
        yield from story.setting()
        yield from story.tables()
    yield from story.winner()
    if options.figure:
        yield step(Kind.FIGURE, exhibit=selection_figure(selection))
