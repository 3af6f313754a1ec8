"""Carrying out the row operations that a working states."""

from collections.abc import Iterator, Sequence
from itertools import islice

import sympy as sp

from symlsq.check.subspaces import Basis, Vectors
from symlsq.check.verdict import Status, grade_together, severity
from symlsq.core.answer import Claim, StatedOperation
from symlsq.core.reduction import Swap
from symlsq.errors import SymlsqError
from symlsq.exact.symbols.tidy import tidy

Operations = Sequence[StatedOperation | Swap]
Changed = dict[int, Sequence[sp.Expr]]
MAX_READINGS = 64


def follow(operations: Operations, before: Basis, after: Vectors) -> dict[int, tuple[Status, list[sp.Expr]]]:
    """Each row that they change, judged, with what it should be; in the reading that fits best."""
    for operation in operations:
        named = (
            (operation.row, operation.other)
            if isinstance(operation, Swap)
            else (*operation.rows, *operation.multiples)
        )
        if absent := [row for row in named if not 0 <= row < len(before)]:
            raise SymlsqError(f"an operation names row {absent[0] + 1}, but the matrix has {len(before)}")
    readings = (
        {row: _judged(row, forms, before, after) for row, forms in sorted(changed.items())}
        for in_turn in (True, False)
        for changed in islice(_outcomes(operations, before, {}, in_turn=in_turn), MAX_READINGS)
    )
    return min(readings, key=lambda judged: sum(severity(status) for status, _ in judged.values()))


def _outcomes(operations: Operations, before: Basis, changed: Changed, *, in_turn: bool) -> Iterator[Changed]:
    """Several operations at one arrow may be meant in turn, or all on the matrix before it."""
    if not operations:
        yield changed
        return
    operation, rows = operations[0], dict(enumerate(before)) | (changed if in_turn else {})
    if isinstance(operation, Swap):
        choices = [{operation.row: rows[operation.other], operation.other: rows[operation.row]}]
    else:
        terms = ([c.form * entry for entry in rows[row]] for row, c in operation.multiples.items())
        total = [sp.Add(*column) for column in zip(*terms, strict=True)]
        choices = [{row: total} for row in operation.rows]
    for choice in choices:
        yield from _outcomes(operations[1:], before, changed | choice, in_turn=in_turn)


def _judged(
    row: int, forms: Sequence[sp.Expr], before: Basis, after: Vectors
) -> tuple[Status, list[sp.Expr]]:
    """Where rows of zeros have been left off, the others have moved up."""
    zeros = [Claim(sp.S.Zero)] * len(forms)
    candidates = [*after, zeros] if len(after) < len(before) else [after[row]]
    statuses = (
        grade_together(
            [(Claim(claim.form - form), sp.S.Zero) for claim, form in zip(claims, forms, strict=True)]
        )
        for claims in candidates
    )
    return min(statuses, key=severity), [tidy(Claim(form).value) for form in forms]
