"""Exact values as they are handed to users."""

from collections.abc import Iterable, Sequence

import sympy as sp
from flint import fmpq
from sympy.polys.matrices import DomainMatrix

from symlsq.exact.matrices.matrix import Matrix
from symlsq.exact.matrices.rational import RationalMatrix
from symlsq.exact.numbers.proven import proven


def optional(value: sp.Expr | None) -> sp.Expr | None:
    return None if value is None else proven(value)


def column(entries: Iterable[sp.Expr]) -> sp.ImmutableMatrix:
    return grid([[entry] for entry in entries], 1)


def grid(rows: Sequence[Sequence[sp.Expr]], width: int) -> sp.ImmutableMatrix:
    entries = [entry if entry.is_Atom else proven(entry) for row in rows for entry in row]
    return sp.ImmutableMatrix(len(rows), width, entries)


def whole(matrix: Matrix) -> sp.ImmutableMatrix:
    """SymPy keeps a matrix of fractions as FLINT's, so those need not become its own numbers first."""
    if not (isinstance(matrix, RationalMatrix) and sp.QQ.dtype is fmpq):
        return grid(matrix.rows(), matrix.width)
    rows = ({j: entry for j, entry in enumerate(row) if entry} for row in matrix.table)
    entries = {i: row for i, row in enumerate(rows) if row}
    return DomainMatrix(entries, (matrix.height, matrix.width), sp.QQ).to_Matrix().as_immutable()
