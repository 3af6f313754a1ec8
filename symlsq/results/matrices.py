"""What the results of questions about one matrix share."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any

from symlsq.core import solution as core
from symlsq.core.answer import Answer
from symlsq.core.echelon import Echelon
from symlsq.document.prose import say
from symlsq.read.settings import read_places
from symlsq.results.result import Blanks
from symlsq.results.solved import Solved
from symlsq.results.verdict import Verdict

if TYPE_CHECKING:
    from symlsq.check import verdict as judged


class MatrixResult(Solved):
    @cached_property
    def _echelon(self) -> Echelon:
        return Echelon(self._core)

    def _work_out(self) -> object:
        return self._core.rank

    @staticmethod
    @abstractmethod
    def _judge(solution: core.Solution, answer: Answer, places: int | None) -> "judged.Verdict":
        """One statement, for general values of any symbols."""

    @abstractmethod
    def _answer(self) -> Any:
        """As it could be given to `check`."""

    def _entry_by_entry(self, matrix: Any, mistakes: Iterable[tuple[str, Any]] = ()) -> Blanks:
        from symlsq.check.verdict import Verdict, finding

        places = product(range(1, matrix.rows + 1), range(1, matrix.cols + 1))
        return Blanks(
            [say("Row {row}, column {column}:", row=i, column=j) for i, j in places],
            list(matrix),
            ((list(wrong), self._verdict(Verdict("wrong", (), [finding(code)]))) for code, wrong in mistakes),
        )

    def check(self, answer: Any, *, places: int | None = None) -> Verdict:
        """Judge an answer, given in any usual form. `places` demands so many decimals."""
        from symlsq.check.matrices import each_part
        from symlsq.check.parametric import check
        from symlsq.check.verdict import Demands
        from symlsq.read.answers.matrices import MatrixAnswerReader

        given = answer._answer() if isinstance(answer, MatrixResult) else answer
        reader = MatrixAnswerReader(self._core.problem)
        claimed = reader.read(given)
        expect = "solution" if reader.says_reduced else self._expected
        demands = Demands(each_part(self._judge), read_places(places), expect)
        return self._verdict(check(self._core, claimed, demands))

    def check_working(self, working: Any) -> Verdict:
        """Follow a chain of matrices, and name the first row that no row operation explains."""
        from symlsq.check.chains import check_chain, starting_matrices
        from symlsq.read.answers.chains import require_chain

        chain = require_chain(working, self._core.problem)
        verdict = check_chain(self._core, chain.matrices, chain.operations, starting_matrices(self._echelon))
        if not chain.answer or verdict.status == "wrong":
            return self._verdict(verdict)
        stated = self.check(chain.answer)
        # The last matrix may be the answer itself, and what follows only a remark.
        is_remark = stated.status == "incomplete" and self._core.problem.kind == "row_reduction"
        return (
            self.check([[claim.value for claim in row] for row in chain.matrices[-1]])
            if is_remark
            else stated
        )
