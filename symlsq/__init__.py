"""Exact least squares with worked solutions.

>>> import symlsq as sl
>>> sl.fit(x=[2, 3, 4], y=[1, 5, 7]).model
3*x - 14/3
"""

from importlib import import_module
from typing import TYPE_CHECKING

from symlsq.errors import LimitExceeded, SymlsqError, Undecidable
from symlsq.questions import QUESTIONS

if TYPE_CHECKING:
    from symlsq.api.audit import Audit as Audit
    from symlsq.api.audit import audit as audit
    from symlsq.api.zero import is_zero as is_zero
    from symlsq.exact.numbers.atom import ExactNumber as ExactNumber
    from symlsq.exams.exam import Exam as Exam
    from symlsq.exams.exam import exam as exam
    from symlsq.exams.grades import Grades as Grades
    from symlsq.exams.grades import grade as grade
    from symlsq.exams.worksheet import Worksheet as Worksheet
    from symlsq.exams.worksheet import exercises as exercises
    from symlsq.questions.algebra.determinant import determinant as determinant
    from symlsq.questions.algebra.independence import independent as independent
    from symlsq.questions.algebra.inverse import inverse as inverse
    from symlsq.questions.algebra.pseudoinverse import projection_matrix as projection_matrix
    from symlsq.questions.algebra.pseudoinverse import pseudoinverse as pseudoinverse
    from symlsq.questions.algebra.row_reduction import row_reduce as row_reduce
    from symlsq.questions.algebra.subspaces import column_space as column_space
    from symlsq.questions.algebra.subspaces import complement as complement
    from symlsq.questions.algebra.subspaces import null_space as null_space
    from symlsq.questions.algebra.subspaces import row_space as row_space
    from symlsq.questions.approximation import approximate as approximate
    from symlsq.questions.combination import combine as combine
    from symlsq.questions.fit.call import fit as fit
    from symlsq.questions.fit.result import Fit as Fit
    from symlsq.questions.formula import formula as formula
    from symlsq.questions.orthogonalization import Orthogonalization as Orthogonalization
    from symlsq.questions.orthogonalization import orthogonalize as orthogonalize
    from symlsq.questions.projection import project as project
    from symlsq.questions.selection.call import select as select
    from symlsq.questions.selection.result import Selection as Selection
    from symlsq.questions.system import solve as solve
    from symlsq.results.solution import Solution as Solution
    from symlsq.results.subspace import Subspace as Subspace
    from symlsq.results.verdict import Verdict as Verdict

_HOMES = {name: f"questions.{question.module}" for name, question in QUESTIONS.items()} | {
    "Audit": "api.audit",
    "audit": "api.audit",
    "ExactNumber": "exact.numbers.atom",
    "Exam": "exams.exam",
    "exam": "exams.exam",
    "exercises": "exams.worksheet",
    "Grades": "exams.grades",
    "grade": "exams.grades",
    "Fit": "questions.fit.result",
    "is_zero": "api.zero",
    "Orthogonalization": "questions.orthogonalization",
    "Selection": "questions.selection.result",
    "Solution": "results.solution",
    "Subspace": "results.subspace",
    "Verdict": "results.verdict",
    "Worksheet": "exams.worksheet",
}

__all__ = ["LimitExceeded", "SymlsqError", "Undecidable"]
__all__ += _HOMES


def __getattr__(name: str) -> object:
    """Names load on first use, so that `symlsq --help` does not wait for SymPy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'symlsq' has no attribute '{name}'")
    globals()[name] = found = getattr(import_module(f"symlsq.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
