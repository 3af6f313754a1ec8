"""Vectors and matrices from lists, arrays, SymPy matrices and text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeGuard

import sympy as sp

from symlsq.errors import SymlsqError, located
from symlsq.exact.limits import require_few_unknowns
from symlsq.exact.vectors import Vector
from symlsq.read.columns import cells_of, mark_of, read_column
from symlsq.read.layout import columns_of, matrix_rows, vector_entries, vector_list
from symlsq.read.values import Reader, describe


def is_sequence(value: object) -> TypeGuard[Iterable[Any]]:
    if isinstance(value, str | bytes | Mapping | set | frozenset):
        return False
    return isinstance(value, Iterable | sp.MatrixBase) and getattr(value, "shape", None) != ()


def _listed(value: Any, what: str) -> Sequence[Any]:
    cells = (
        value if type(value) is list else cells_of(value.to_numpy() if hasattr(value, "columns") else value)
    )
    if not (type(cells) is list or is_sequence(cells)):
        raise SymlsqError(f"expected {what}, but got {describe(value)}")
    listed = cells if isinstance(cells, list | tuple) else list(cells)
    if not listed:
        raise SymlsqError(f"expected {what}, but it is empty")
    return listed


def vector_cells(value: object) -> Sequence[Any]:
    cells = _listed(vector_entries(value) if isinstance(value, str) else value, "a vector")
    if isinstance(cells[0], list | tuple):
        if len(cells) == 1:
            return _listed(cells[0], "a vector")
        if all(isinstance(cell, list | tuple) and len(cell) == 1 for cell in cells):
            return [cell[0] for cell in cells]
        raise SymlsqError("expected a vector, but got a matrix")
    return cells


def read_vector(value: object, reader: Reader, name: str) -> Vector:
    with located(name):
        return read_column(vector_cells(value), reader, lambda row: f"row {row + 1}")


def matrix_cells(value: object) -> list[list[Any]]:
    """The columns of a matrix that is given by its rows. A flat list is one column."""
    rows = _listed(matrix_rows(value)[0] if isinstance(value, str) else value, "a matrix")
    if not is_sequence(rows[0]):
        return [list(rows)]
    return columns_of([_listed(row, "a row") for row in rows])


def read_columns(columns: Sequence[Sequence[Any]], reader: Reader, place: str) -> list[Vector]:
    """`place` is a template for a message, with {row} and {column}."""
    require_few_unknowns(len(columns))
    is_text = any(isinstance(column[0], str) or isinstance(column[-1], str) for column in columns)
    mark = mark_of([cell for column in columns for cell in column]) if is_text else None

    def read(number: int, cells: Sequence[Any]) -> Vector:
        return read_column(cells, reader, lambda row: place.format(row=row + 1, column=number), mark=mark)

    return [read(number, cells) for number, cells in enumerate(columns, start=1)]


def several_vector_cells(value: object) -> Sequence[Sequence[Any]]:
    """A list holds vectors; a matrix holds columns."""
    if isinstance(value, str):
        return [_listed(cells, "a vector") for cells in _listed(vector_list(value), "vectors")]
    if isinstance(value, sp.MatrixBase) or len(getattr(value, "shape", ())) == 2:
        return matrix_cells(value)
    items = _listed(list(value.values()) if isinstance(value, Mapping) else value, "a list of vectors")
    if not any(is_sequence(item) or (isinstance(item, str) and _is_typed_vector(item)) for item in items):
        return [items]
    return [vector_cells(item) for item in items]


def _is_typed_vector(text: str) -> bool:
    """Spaces alone make a vector only of plain numbers: 2 √3 is one entry."""
    return len(vector_entries(text)) > 1 and bool(
        re.search(r"[,;&]|\\\\", text) or re.fullmatch(r"[-+\d./\s()\[\]]+", text)
    )


def read_vectors(value: object, reader: Reader) -> list[Vector]:
    vectors = read_columns(several_vector_cells(value), reader, "vector {column}, entry {row}")
    for number, vector in enumerate(vectors, start=1):
        require_length(vector, len(vectors[0]), f"vector {number}", "vector 1")
    return vectors


def require_length(vector: Vector, length: int, name: str, other: str) -> None:
    if len(vector) != length:
        raise SymlsqError(f"{name} has {len(vector)} entries, but {other} has {length}")
