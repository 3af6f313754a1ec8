"""The result of `null_space`, `column_space`, `row_space` and `complement`."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import sympy as sp

from symlsq.core import solution as core
from symlsq.core.answer import Answer
from symlsq.results.matrices import MatrixResult
from symlsq.results.records import exact_list
from symlsq.results.values import column

if TYPE_CHECKING:
    from symlsq.check import verdict as judged


class Subspace(MatrixResult):
    """It can stand wherever vectors do.

    >>> import symlsq as sl
    >>> plane = sl.null_space([[1, 1, 1]])
    >>> plane.dimension, sl.project([3, 1, 5], onto=plane).projection.T
    (2, Matrix([[0, -2, 2]]))
    """

    @cached_property
    def basis(self) -> tuple[sp.ImmutableMatrix, ...]:
        """Columns, for general values of any symbols."""
        return tuple(map(column, self._echelon.basis(self._core.problem.kind)))

    @property
    def dimension(self) -> int:
        return len(self._echelon.basis(self._core.problem.kind))

    @property
    def ambient_dimension(self) -> int:
        """How many entries its vectors have."""
        return self._echelon.length(self._core.problem.kind)

    def _gist(self) -> str:
        return f"dimension {self.dimension}"

    def _answer(self) -> Any:
        return self.basis

    @staticmethod
    def _judge(solution: core.Solution, answer: Answer, places: int | None) -> "judged.Verdict":
        from symlsq.check.subspaces import judge_subspace

        return judge_subspace(solution, answer, places)

    def _values(self) -> dict[str, Any]:
        return {"dimension": self.dimension, "basis": [exact_list(vector) for vector in self.basis]}
