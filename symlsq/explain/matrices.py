"""The outline of a derivation about one matrix: reduce its rows, case by case, and read off the answer."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import ClassVar

import sympy as sp

from symlsq.core.echelon import Echelon, MatrixProblem
from symlsq.core.problem import Problem
from symlsq.core.reduction import Stuck
from symlsq.core.solution import Case
from symlsq.document.exhibits import Figure
from symlsq.document.formulas import Equation, Formula, Given, Listing, Name, Phrase, Tableau, Value, some_of
from symlsq.document.moves import LinearEquation, NumberRows, Specialisation, define
from symlsq.document.prose import Step, counted, lead, say
from symlsq.document.values import value_of
from symlsq.errors import SymlsqError, Undecidable
from symlsq.exact.matrices.matrix import Matrix
from symlsq.explain.cases import can_be_followed, one_by_one, specialised
from symlsq.explain.equations import VectorStory
from symlsq.explain.numbers import MAX_ROWS, tableau
from symlsq.explain.products.products import legend
from symlsq.explain.solving.rows import Reduction
from symlsq.explain.solving.task import Task, TooLong
from symlsq.explain.solving.ways import too_long
from symlsq.explain.story import MAX_CASES_WORKED
from symlsq.names import numbered

MAX_ROWS_REDUCED = 8


class MatrixStory(VectorStory):
    # Whether the cases begin from one reduction, as far as that holds for all of them.
    shares_reduction: ClassVar[bool] = True

    @staticmethod
    def element_names(problem: Problem) -> list[str]:
        return [*(problem.vector_names or numbered("auv", problem.size, problem.taken_names)), "0"]

    @staticmethod
    def _reads_well(solution: object) -> bool:
        return True

    def outcome(self) -> Formula:
        """The answer in a few words, for the summary of the cases."""
        return Equation(Phrase("rank"), Value(sp.Integer(self.echelon.rank)))

    @abstractmethod
    def worked(self, reduction: Reduction) -> Iterator[Step]:
        """From the matrix on the page to what the answer is read from."""

    def setting_up(self) -> Iterator[Step]:
        """From the question to the matrix."""
        yield from ()

    @cached_property
    def echelon(self) -> Echelon:
        return Echelon(self.solution)

    @cached_property
    def rows(self) -> NumberRows:
        return [[element.content(i) for element in self.elements[:-1]] for i in range(self.echelon.height)]

    @property
    def bar(self) -> int:
        return self.problem.bar if isinstance(self.problem, MatrixProblem) else 0

    @cached_property
    def matrix(self) -> Name:
        return self.names.of("matrix", "AMB", partial(value_of, Tableau(self.rows)))

    def given_matrix(self) -> Formula:
        return define(self.matrix, Given(tableau(self.rows, self.bar)))

    def given_vectors(self) -> Listing:
        return legend(self.products, self.elements[:-1])

    def shown(self, matrix: Matrix) -> Formula:
        return self.numbers.matrix(matrix.rows())

    def pivots_found(self) -> Step:
        if not self.echelon.rank:
            return say("There is no pivot.")
        return counted(
            "The pivot stands in column {columns}.",
            "The pivots stand in columns {columns}.",
            columns=Listing(
                some_of([Value(sp.Integer(j + 1)) for j in self.echelon.pivots], MAX_ROWS), "and"
            ),
            count=self.echelon.rank,
        )

    def homogeneous(self, *, supposes: bool = False) -> Task:
        """Ax = 0."""
        zero = self.numbers.value(sp.S.Zero)
        task = self.task([LinearEquation(row, zero, self.unknowns) for row in self.rows])
        return replace(task, supposes=supposes)

    @property
    def is_workable(self) -> bool:
        return self.style.is_full and self.echelon.height <= MAX_ROWS_REDUCED and self.size <= MAX_ROWS

    def from_rows(self, rows: NumberRows) -> list[Step]:
        """Where no pivot is safe for every value, the working supposes one to be."""
        if not self.is_workable or self.solution.assumed:
            return [too_long()] if self.style.is_full and not self.solution.assumed else []
        told = set(self.names.told)
        with suppress(TooLong, Undecidable):
            with suppress(Stuck):
                return list(self.worked(Reduction(self.homogeneous(), rows, self.bar)))
            self.names.told = told
            steps = list(self.worked(Reduction(self.homogeneous(supposes=True), rows, self.bar)))
            return [*steps, say("Where the supposition fails, other pivots lead to the same result.")]
        return [too_long()]

    def to_echelon_form(self, reduction: Reduction) -> Iterator[Step]:
        yield from reduction.downwards(self.echelon.pivots)
        reduction.require_pivots(self.echelon.pivots)

    def to_reduced_form(self, reduction: Reduction) -> Iterator[Step]:
        yield from reduction.downwards(self.echelon.pivots)
        yield from reduction.upwards(self.echelon.pivots)

    def body(self) -> Iterator[Step]:
        conditions = self.solution.conditions
        if self.style.has_working:
            yield from self.setting_up()
        if conditions.has_cases and conditions.has_few_parameters and len(conditions.cases) > 1:
            yield from self._by_cases(conditions.cases)
            return
        yield from self.from_rows(self.rows)
        yield from self.answer()
        yield from self.validity()
        yield from self.closing() if self.is_workable and self.style.shows("check") else ()

    def _by_cases(self, cases: Sequence[Case]) -> Iterator[Step]:
        style = self.style if len(cases) <= MAX_CASES_WORKED else replace(self.style, detail="answer")
        shared = self.rows
        if self.is_workable and style.is_full and self.shares_reduction:
            reduction = Reduction(replace(self.homogeneous(), region=None), shared, self.bar)
            with suppress(TooLong):
                yield from list(reduction.downwards(range(self.size)))
                shared = reduction.rows
                yield from reduction.undecided()

        def story_of(case: Case) -> MatrixStory:
            story = type(self)(case.solution, style, self.numbers)
            story.names.told = set(self.names.told)
            return story

        def told(number: int, case: Case) -> Iterator[Step]:
            yield lead("Case {number}: {condition}.", number=number, condition=Value(case.region.condition))
            if can_be_followed(case):
                story, rows = story_of(case), specialised(shared, case, self.numbers)
                if case.region.values and story.is_workable:
                    yield say(
                        "The matrix becomes", Specialisation(shared, case.region.values, rows, self.bar)
                    )
                yield from story.from_rows(rows)
                yield from story.answer()
                self.names.told |= story.names.told & {"rows"}

        yield from one_by_one(cases, told, lambda case: story_of(case).outcome())

    def _introduction(self) -> Iterator[Step]:
        yield from ()

    def closing(self) -> Iterator[Step]:
        yield from ()

    def figure(self) -> Figure:
        raise SymlsqError("this question has no figure")
