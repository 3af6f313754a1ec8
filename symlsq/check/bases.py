"""Judging an orthogonal basis."""

from collections.abc import Sequence
from itertools import combinations

import sympy as sp

from symlsq.check.verdict import Status, Verdict, finding, grade, worst
from symlsq.core.answer import Claim
from symlsq.core.orthogonal import Orthogonalization
from symlsq.core.problem import bare_problem
from symlsq.core.products import Dot
from symlsq.core.solution import Solution
from symlsq.exact.vectors import vector
from symlsq.exact.zero import is_zero


def check_basis(result: Orthogonalization, given: Sequence[Sequence[Claim]], places: int | None) -> Verdict:
    """Any orthogonal basis of the span is right; a rounded one must be Gram–Schmidt's."""
    space = result.space
    assert isinstance(space, Dot)
    if wrong_length := next((v for v in given if len(v) != space.data.height), None):
        return Verdict("wrong", [finding("miscounted", count=len(wrong_length), needed=space.data.height)])
    claimed = {n: v for n, v in enumerate(given, start=1) if not all(claim.equals(sp.S.Zero) for claim in v)}
    vectors = {n: vector(claim.value for claim in v) for n, v in claimed.items()}
    gram = Dot(list(vectors.values()), space.weights).gram.rows() if vectors else []
    faults = [
        finding("vector_outside_span", row=n)
        for n, v in vectors.items()
        if not Solution(bare_problem([*space.columns, v])).consistent
    ]
    faults += [
        finding("vectors_not_orthogonal", first=m, second=n, given=gram[i][j])
        for (i, m), (j, n) in combinations(enumerate(vectors), 2)
        if not is_zero(gram[i][j])
    ]
    status: Status = "exact"
    is_unit = not result.normalize or all(is_zero(row[i] - 1) for i, row in enumerate(gram))
    if faults or not is_unit:
        pairs = zip(claimed.values(), result.pivots, strict=False)
        status = worst(_grade_scaled(v, result, k, places) for v, k in pairs)
        if status == "wrong" or len(claimed) > len(result.pivots):
            return (
                Verdict("wrong", faults[:1]) if faults else Verdict("incomplete", [finding("not_normalized")])
            )
    if len(claimed) < len(result.pivots):
        return Verdict("incomplete", [finding("too_few_vectors", count=len(result.pivots))])
    return Verdict(status)


def _grade_scaled(claims: Sequence[Claim], result: Orthogonalization, k: int, places: int | None) -> Status:
    forms = [result.units[k]] if result.normalize else [result.units[k], result.vectors[k]]
    grades = {
        worst(grade(c, s * x, places) for c, x in zip(claims, form, strict=True))
        for form in forms
        for s in (1, -1)
    }
    return "wrong" if grades == {"wrong"} else "rounded"
