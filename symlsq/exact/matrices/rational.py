"""Matrices of rationals, on FLINT."""

import operator
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import chain

import sympy as sp
from flint import acb_mat, fmpq, fmpq_mat, fmpz, fmpz_mat, nmod_mat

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
        products = list(map(operator.mul, self.values.entries(), other.values.transpose().entries()))
        return RationalMatrix(
            fmpq_mat(self.height, self.width, products) * fmpq_mat(self.width, 1, [1] * self.width)
        )

    def solve(self, right: "RationalMatrix") -> "RationalMatrix":
        return RationalMatrix(self.values.solve(right.values))

    def determinant(self) -> "RationalMatrix":
        return RationalMatrix(fmpq_mat([[self.values.det()]]))

    def identity(self, size: int) -> "RationalMatrix":
        return RationalMatrix(fmpq_mat(size, size) ** 0)

    def _in_whole_numbers(self) -> tuple[fmpz_mat, Sequence[int]]:
        """And what each column was multiplied by, but for a common factor."""
        return self.values.numer_denom()[0], [1] * self.width

    @cached_property
    def _reduction(self) -> "_Reduction":
        return _Reduction(*self._in_whole_numbers())

    def pivots(self) -> list[int]:
        return self._reduction.pivots if self.width and self.height else []

    def dependences(self, basic: Indices, free: Indices) -> "RationalMatrix":
        if list(basic) != self.pivots()[: len(basic)]:
            return super().dependences(basic, free)
        (echelon, divisor, _), scales = self._reduction.echelon, self._reduction.scales
        entries = [
            fmpq(echelon[i, j] * scales[pivot], divisor * scales[j])
            for i, pivot in enumerate(basic)
            for j in free
        ]
        return RationalMatrix(fmpq_mat(len(basic), len(free), entries))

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
        return _Reduction(self._numerators).pivots if 0 < rank < self.height else list(range(rank))

    def _in_whole_numbers(self) -> tuple[fmpz_mat, Sequence[int]]:
        return self._numerators.transpose(), [column.denominator for column in self.columns]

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


class _Reduction:
    """Scaling a column changes no dependence, so whole numbers serve."""

    def __init__(self, whole: fmpz_mat, scales: Sequence[int] = ()) -> None:
        self._whole, self.scales = whole, scales

    @cached_property
    def echelon(self) -> tuple[fmpz_mat, fmpz, int]:
        """The reduced form times a divisor, that divisor, and the rank."""
        echelon, divisor, rank = self._whole.rref()
        return echelon, divisor, rank

    @cached_property
    def pivots(self) -> list[int]:
        size = min(self._whole.nrows(), self._whole.ncols())
        if size > integers.FEW_COLUMNS and nmod_mat(self._whole, PRIME).rref()[0][size - 1, size - 1] == 1:
            # What is independent modulo a prime is independent.
            return list(range(size))
        (echelon, _, rank), found, column = self.echelon, [], 0
        for row in range(rank):
            while not echelon[row, column]:
                column += 1
            found.append(column)
        return found
