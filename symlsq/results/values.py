"""Exact values as they are handed to users."""

from collections.abc import Iterable, Sequence

import sympy as sp
from sympy.polys.matrices import DomainMatrix

from symlsq.exact.numbers.proven import proven


def optional(value: sp.Expr | None) -> sp.Expr | None:
    return None if value is None else proven(value)


def column(entries: Iterable[sp.Expr]) -> sp.ImmutableMatrix:
    return grid([[entry] for entry in entries], 1)


def grid(rows: Sequence[Sequence[sp.Expr]], width: int) -> sp.ImmutableMatrix:
    """Handed over as they are: SymPy's own constructor would look at each entry several times."""
    kept = (
        {j: e if e.is_Atom else proven(e) for j, e in enumerate(row) if e is not sp.S.Zero} for row in rows
    )
    entries = {i: row for i, row in enumerate(kept) if row}
    return DomainMatrix(entries, (len(rows), width), sp.EXRAW).to_Matrix().as_immutable()
