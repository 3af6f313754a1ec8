"""Matrices of rationals, on FLINT."""

import operator
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import chain

import sympy as sp
from flint import acb_mat, fmpq, fmpq_mat, fmpz_mat, nmod_mat

from symlsq.exact.convert import from_flint
from symlsq.exact.matrices import integers
from symlsq.exact.matrices.matrix import Indices, Matrix, pick
from symlsq.exact.matrices.vectors import Scaled

PRIME = (1 << 59) - 55


class RationalMatrix(Matrix):
    def __init__(self, values: fmpq_mat) -> None:
        self.values = values
        self.height, self.width = values.nrows(), values.ncols()

    @cached_property
    def table(self) -> list[list[fmpq]]:
        return list(self.values.tolist())

    def take(self, rows: Indices | None, columns: Indices | None) -> "RationalMatrix":
        table = pick(self.table, rows, columns)
        width = self.width if columns is None else len(columns)
        return RationalMatrix(fmpq_mat(len(table), width, list(chain.from_iterable(table))))

    def __matmul__(self, other: "RationalMatrix") -> "RationalMatrix":
        return RationalMatrix(self.values * other.values)

    def __sub__(self, other: "RationalMatrix") -> "RationalMatrix":
        return RationalMatrix(self.values - other.values)

    def __neg__(self) -> "RationalMatrix":
        return RationalMatrix(-self.values)

    def adjoint(self) -> "RationalMatrix":
        return RationalMatrix(self.values.transpose())

    def scale_rows(self, weights: "RationalMatrix") -> "RationalMatrix":
        scaled = [
            entry * weight for row, (weight,) in zip(self.table, weights.table, strict=True) for entry in row
        ]
        return RationalMatrix(fmpq_mat(self.height, self.width, scaled))

    def row_dots(self, other: "RationalMatrix") -> "RationalMatrix":
        pairs = zip(self.table, other.adjoint().table, strict=True)
        return RationalMatrix(fmpq_mat(self.height, 1, [sum(map(operator.mul, *pair)) for pair in pairs]))

    def solve(self, right: "RationalMatrix") -> "RationalMatrix":
        return RationalMatrix(self.values.solve(right.values))

    def determinant(self) -> "RationalMatrix":
        return RationalMatrix(fmpq_mat([[self.values.det()]]))

    def identity(self, size: int) -> "RationalMatrix":
        return RationalMatrix(fmpq_mat(size, size, [int(i == j) for i in range(size) for j in range(size)]))

    def pivots(self) -> list[int]:
        return _pivots(self.values.numer_denom()[0])

    def rows(self, observations: Collection[sp.Symbol] = ()) -> list[list[sp.Expr]]:
        return [list(map(from_flint, row)) for row in self.table]

    def entries(self, observations: Collection[sp.Symbol] = ()) -> list[sp.Expr]:
        return list(map(from_flint, self.values.entries()))

    def balls(self) -> acb_mat:
        return acb_mat(self.values)


class DataMatrix(RationalMatrix):
    """Columns as they were read. They enter FLINT only if more than their dot products is wanted."""

    def __init__(self, columns: Sequence[Scaled], height: int) -> None:
        self.columns = columns
        self.height, self.width = height, len(columns)

    def __getattr__(self, name: str) -> fmpq_mat:
        if name != "values":
            raise AttributeError(name)
        if all(column.denominator == 1 for column in self.columns) and self.columns and self.height:
            self.values = fmpq_mat(self._numerators.transpose())
            return self.values
        entries = ([fmpq(n, column.denominator) for n in column.numerators] for column in self.columns)
        self.values = fmpq_mat(self.width, self.height, list(chain.from_iterable(entries))).transpose()
        return self.values

    @cached_property
    def _numerators(self) -> fmpz_mat:
        """Each column as a row."""
        return integers.as_rows([column.numerators for column in self.columns])

    def take(self, rows: Indices | None, columns: Indices | None) -> "DataMatrix":
        chosen = self.columns if columns is None else [self.columns[column] for column in columns]
        if rows is None or (len(rows) == self.height and list(rows) == list(range(self.height))):
            return DataMatrix(chosen, self.height)
        return DataMatrix([column.take(rows) for column in chosen], len(rows))

    def independent_rows(self, rank: int) -> list[int]:
        return _pivots(self._numerators) if 0 < rank < self.height else list(range(rank))

    def pivots(self) -> list[int]:
        """Scaling a column changes no dependence, so the numerators serve."""
        return _pivots(self._numerators.transpose()) if self.width and self.height else []

    def gram(self, weights: RationalMatrix | None = None) -> RationalMatrix:  # type: ignore[override]
        left, size = self.columns, self.width
        if weights is None:
            right = left
        else:
            assert isinstance(weights, DataMatrix)
            right = [column * weights.columns[0] for column in left]
        first = [column.numerators for column in left]
        products = integers.products(
            first, first if right is left else [column.numerators for column in right]
        )
        if all(column.denominator == 1 for column in right):
            return RationalMatrix(fmpq_mat(products))
        scales = [u.denominator * v.denominator for u in left for v in right]
        return RationalMatrix(fmpq_mat(size, size, list(map(fmpq, products.entries(), scales))))


def _pivots(whole: fmpz_mat) -> list[int]:
    size = min(whole.nrows(), whole.ncols())
    if size > integers.FEW_COLUMNS and nmod_mat(whole, PRIME).rref()[0][size - 1, size - 1] == 1:
        # What is independent modulo a prime is independent.
        return list(range(size))
    echelon, _, rank = whole.rref()
    found, column = [], 0
    for row in range(rank):
        while not echelon[row, column]:
            column += 1
        found.append(column)
    return found
