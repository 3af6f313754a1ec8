"""What the results of all problems with symbols share: their conditions, their cases and `subs`."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from sympy.logic.boolalg import Boolean

from symlsq.core import solution as core
from symlsq.core.problem import Problem
from symlsq.document.formulas import Value
from symlsq.document.prose import Step, lead
from symlsq.document.style import Style
from symlsq.errors import SymlsqError
from symlsq.exact.convert import brief
from symlsq.explain.story import Story
from symlsq.read.symbols import checked, read_values
from symlsq.render.output import written
from symlsq.results.guard import guarded
from symlsq.results.records import exact
from symlsq.results.result import Result, record_of, steps_of
from symlsq.results.verdict import Verdict

if TYPE_CHECKING:
    from symlsq.check import verdict as judged

S = TypeVar("S", bound="Solved")


class Case(NamedTuple, Generic[S]):
    """The result for the parameter values that meet a condition."""

    condition: Boolean
    solution: S

    def __repr__(self) -> str:
        return f"<Case {brief(self.condition)}: {self.solution._gist()}>"


class Cases(tuple[Case[S], ...]):
    """Jupyter shows each condition with its answer."""

    @guarded
    def _repr_markdown_(self) -> str:
        style = Style(detail="answer", hidden=frozenset({"heading", "shortest", "validity"}))

        def steps() -> Iterator[Step]:
            for number, (condition, solution) in enumerate(self, start=1):
                yield lead("Case {number}: {condition}.", number=number, condition=Value(condition))
                yield from steps_of(solution, style)

        return written("markdown", steps(), style)


class Solved(Result):
    _core: core.Solution
    _story: type[Story]

    @classmethod
    def of(cls, problem: Problem, story: type[Story]) -> Self:
        """Worked out at once, so that a refusal comes from the call that caused it."""
        result = cls(core=core.Solution(problem), story=story)
        result._work_out()
        return result

    @abstractmethod
    def _work_out(self) -> object: ...

    @abstractmethod
    def _gist(self) -> str:
        """The answer in a few words."""

    @abstractmethod
    def _values(self) -> dict[str, Any]:
        """Its own part of the JSON."""

    @property
    def valid_when(self) -> Boolean:
        """Where the general formulas hold."""
        return self._core.conditions.valid_when

    @cached_property
    def cases(self) -> Cases[Self]:
        """Disjoint cases that cover every value at which the problem is defined.

        >>> import symlsq as sl
        >>> for case in sl.solve("x + ky = 1; kx + 9y = 3", unknowns="x, y").cases:
        ...     print(case.condition, case.solution.consistent, case.solution.unique)
        Ne(k, -3) & Ne(k, 3) True True
        Eq(k, 3) True False
        Eq(k, -3) False False
        """
        return Cases(
            Case(case.region.condition, type(self)(core=case.solution, story=self._story))
            for case in self._core.conditions.cases
        )

    def subs(self, values: Any = None, value: Any = None, /, **named: Any) -> Self:
        """Solve afresh with values for some symbols: `subs(k=1)`, `subs({k: 1})` or `subs(k, 1)`."""
        given = read_values(as_mapping(values, value) | named, self._core.space.symbols, "symbol")
        return self.of(checked(self._core.problem.subs(given)), self._story)

    def _verdict(self, verdict: "judged.Verdict") -> Verdict:
        return Verdict(verdict=verdict, scene=(self._story, self._core))

    def _steps(self, style: Style) -> Iterable[Step]:
        return self._story.told(self._core, style)

    def _record(self) -> dict[str, Any]:
        conditions, reading = self._core.conditions, self._core.problem.reading
        record = {"kind": self._core.problem.kind, **self._values(), "valid_when": exact(self.valid_when)}
        if conditions.has_cases and conditions.has_few_parameters:
            record["cases"] = [{"condition": exact(c.condition), **record_of(c.solution)} for c in self.cases]
        return record | {
            "dropped_rows": reading.dropped_rows,
            "commented_rows": reading.commented_rows,
            "summary_rows": list(reading.summary_rows),
            "uncertain_columns": list(reading.uncertain_columns),
            "hidden_sheets": list(reading.hidden_sheets),
            "floats_read_as": {t: exact(v) for t, v in reading.snapped_floats},
        }


def as_mapping(values: Any, value: Any) -> dict[Any, Any]:
    if value is not None:
        return {values: value}
    if values is None or isinstance(values, Mapping):
        return dict(values or {})
    if isinstance(values, list | tuple) and all(
        isinstance(pair, tuple) and len(pair) == 2 for pair in values
    ):
        return dict(values)
    raise SymlsqError("give the values as subs(k=1) or subs({k: 1})")
