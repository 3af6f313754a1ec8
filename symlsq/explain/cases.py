"""A system with parameters, told case by case and then summed up."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import sympy as sp

from symlsq.core.reduction import Stuck
from symlsq.core.solution import Case
from symlsq.document.formulas import Boxed, Equation, Formula, Given, Listing, Phrase, Tableau, Value, some
from symlsq.document.moves import MAX_TERMS, LinearEquation, NumberRows, Specialisation, equal
from symlsq.document.prose import Step, counted, lead, say, title
from symlsq.exact.symbols.evaluate import substitute
from symlsq.exact.symbols.tidy import tidy
from symlsq.explain.equations import MAX_EQUATIONS_WORKED, EquationStory
from symlsq.explain.numbers import Numbers
from symlsq.explain.solving.determinants import MAX_SIZE, expansion
from symlsq.explain.solving.rows import Reduction, by_rows
from symlsq.explain.solving.task import TooLong
from symlsq.explain.story import MAX_CASES_WORKED

MAX_CASES_LISTED = 30


class SystemStory(EquationStory):
    """What `solve` and `combine` share."""

    @abstractmethod
    def outcome(self, count: str) -> Phrase:
        """What none, one or many solutions mean for the question."""

    def heading(self) -> Step:
        solution = self.solution
        if adjusted := self.adjusted_heading():
            return adjusted
        if solution.conditions.consistent is None or solution.conditions.unique is None:
            return title("The number of solutions depends on the parameters")
        if solution.consistent:
            return title("One solution") if solution.unique else title("Infinitely many solutions")
        if self.stops:
            return title("No solution (inconsistent)")
        if solution.unique:
            return title("No solution (inconsistent): least squares")
        return title("No solution (inconsistent), with dependent columns: many least-squares solutions")

    def body(self) -> Iterator[Step]:
        conditions = self.solution.conditions
        has_cases = conditions.has_cases and conditions.has_few_parameters and not self.problem.is_adjusted
        if has_cases and len(conditions.cases) > 1:
            return self._by_cases(conditions.cases)
        return super().body()

    def _by_cases(self, cases: Sequence[Case]) -> Iterator[Step]:
        style = self.style if len(cases) <= MAX_CASES_WORKED else replace(self.style, detail="answer")
        # Unless it is asked for, least squares is told only where it is the general answer.
        stops = not self.problem.least_squares and (self.solution.consistent or self.stops)
        shared, steps = self._shared_reduction() if style.is_full and stops else (None, [])
        if self.style.has_working:
            self.names.is_new("equations")
            yield from self.as_equations(self.space.active[:MAX_EQUATIONS_WORKED])
            yield from steps or self._why_these_cases()

        def told(number: int, case: Case) -> Iterator[Step]:
            yield _opening(number, case)
            if can_be_followed(case):
                story = type(self)(case.solution, style, self.numbers)
                story.stops, story.names.told = stops and not case.consistent, self.names.told - {"equations"}
                yield from story.as_a_case(case, shared)

        has_summary = self.style.has_working or self.problem.least_squares is False
        yield from one_by_one(
            cases, told, (lambda case: self.outcome(case.solutions)) if has_summary else None
        )

    def _shared_reduction(self) -> tuple[NumberRows | None, list[Step]]:
        """The row operations that hold in every case."""
        rows = self.space.active
        if (
            self.style.solve_by not in (None, "rows")
            or len(rows) > MAX_EQUATIONS_WORKED
            or self.size > MAX_TERMS
        ):
            return None, []
        task = replace(self.posed_task(rows), family=None, region=None)
        reduction = Reduction(task, [equation.numbers for equation in task.equations])
        with suppress(TooLong):
            steps = [
                say("The augmented matrix is", Given(Tableau(reduction.rows, bar=1))),
                *reduction.downwards(task.basic),
            ]
            return reduction.rows, [*steps, *reduction.undecided()]
        return None, []

    def _why_these_cases(self) -> Iterator[Step]:
        conditions, rows = self.solution.conditions, self.space.active
        if conditions.special == [1]:
            return
        if self.solution.unique and 1 < len(rows) == self.size <= MAX_SIZE:
            with suppress(TooLong):
                sides, value = expansion([self.posed(row).left for row in rows], self.numbers)
                self.names.is_new(("determinant", value.expr))
                yield say(
                    "There is exactly one solution wherever the determinant is not zero:",
                    equal(*sides, value),
                )
                return
        if special := self.special_regions():
            where = Listing(some(len(special), lambda i: Value(special[i].condition)), "or")
            yield say(
                "The columns lose rank for {condition}, which has to be treated apart.", condition=where
            )

    def as_a_case(self, case: Case, shared: NumberRows | None) -> Iterator[Step]:
        if self.style.has_working:
            yield from self._continued(case, shared) or self._afresh(case)
        yield from self.answer()
        if not self.solution.consistent:
            yield from self.closing()

    def _afresh(self, case: Case) -> Iterator[Step]:
        if case.region.values:
            yield say("The system becomes", *self.equations(self.rows_used))
        self.names.is_new("equations")
        yield from self.working()

    def _continued(self, case: Case, shared: NumberRows | None) -> list[Step]:
        """From the matrix that all cases share; nothing, if this one cannot go on from there."""
        if shared is None or self.solution.assumed or (case.consistent and self.solution.family.free is None):
            return []
        values = case.region.values
        rows = specialised(shared, case, self.numbers)
        task = replace(
            self.posed_task([]), equations=[LinearEquation(row[:-1], row[-1], self.unknowns) for row in rows]
        )
        steps = [say("The matrix becomes", Specialisation(shared, values, rows, 1))] if values else []
        with suppress(Stuck, TooLong):
            return [*steps, *by_rows(task)]
        return []


def can_be_followed(case: Case) -> bool:
    """At a root that has no formula, nobody could follow the arithmetic."""
    return not case.region.condition.has(sp.CRootOf)


def specialised(rows: NumberRows, case: Case, numbers: Numbers) -> NumberRows:
    return [
        [numbers.value(tidy(substitute(number.expr, case.region.values))) for number in row] for row in rows
    ]


def one_by_one(
    cases: Sequence[Case],
    told: Callable[[int, Case], Iterable[Step]],
    outcome: Callable[[Case], Formula] | None,
) -> Iterator[Step]:
    """And last their outcomes, side by side."""
    for number, case in enumerate(cases[:MAX_CASES_LISTED], start=1):
        yield from told(number, case)
    if len(cases) > MAX_CASES_LISTED:
        yield counted(
            "{count} further case is not shown.",
            "{count} further cases are not shown.",
            count=len(cases) - MAX_CASES_LISTED,
        )
    elif outcome:
        lines = [Given(Equation(Value(case.region.condition), outcome(case), relation=":")) for case in cases]
        yield lead("Summary.")._replace(lines=[Boxed(lines)])


def _opening(number: int, case: Case) -> Step:
    condition = Value(case.region.condition)
    if not case.consistent:
        return lead("Case {number}: for {condition}, no solution.", number=number, condition=condition)
    if case.unique:
        return lead("Case {number}: for {condition}, one solution.", number=number, condition=condition)
    return lead(
        "Case {number}: for {condition}, infinitely many solutions.", number=number, condition=condition
    )
