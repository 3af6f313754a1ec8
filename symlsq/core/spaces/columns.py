"""Inner products of columns: plain, with a weight for each row, or with a matrix."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Self

import sympy as sp

from symlsq.core.spaces.space import Space, Values
from symlsq.errors import LimitExceeded, SymlsqError
from symlsq.exact.convert import brief
from symlsq.exact.matrices.choose import matrix
from symlsq.exact.matrices.matrix import Matrix
from symlsq.exact.matrices.rational import RationalMatrix
from symlsq.exact.matrices.vectors import Scaled, Vector
from symlsq.exact.numbers.zero import is_zero, sign
from symlsq.exact.symbols.domain import domain
from symlsq.exact.symbols.reality import conjugate, looks_complex

MAX_ROWS_OF_A_METRIC = 300


@dataclass(frozen=True)
class Dot(Space):
    """u·v = Σ wᵢ conj(uᵢ) vᵢ."""

    columns: Sequence[Vector]
    weights: Vector | None = None

    def __post_init__(self) -> None:
        if self.weights is not None and not self.active:
            raise SymlsqError("every weight is zero, so no point is left")

    @cached_property
    def active(self) -> Sequence[int]:
        """The rows that a zero weight has not dropped."""
        everything = range(len(self.columns[0]))
        if self.weights is None or (isinstance(self.weights, Scaled) and self.weights.span[0] > 0):
            return everything
        return [row for row in everything if _is_positive_weight(self.weights[row], row)]

    @property
    def points(self) -> int:
        return len(self.active)

    @property
    def weighting(self) -> Sequence[Vector]:
        """The columns that make up the inner product; none for the plain one."""
        return [] if self.weights is None else [self.weights]

    def with_columns(self, columns: Sequence[Vector]) -> Self:
        return replace(self, columns=columns)

    def multiply(self, left: Iterable[sp.Expr], right: Iterable[sp.Expr]) -> sp.Expr:
        """The product of any two vectors."""
        return sp.Add(*[conjugate(a) * b for a, b in zip(left, self.weighted(right), strict=True)])

    def weighted(self, entries: Iterable[sp.Expr]) -> Iterable[sp.Expr]:
        """Wv."""
        return entries if self.weights is None else map(operator.mul, self.weights, entries)

    @cached_property
    def _everything(self) -> Matrix:
        return matrix([*self.weighting, *self.columns], last_is_target=True)

    @cached_property
    def data(self) -> Matrix:
        """[A | b]."""
        whole, first = self._everything, len(self.weighting)
        return whole.take(None, range(first, whole.width)) if first else whole

    def weighted_data(self, rows: Sequence[int] | None, columns: Sequence[int]) -> Matrix:
        """A part of W[A | b]."""
        part = self.data.take(rows, columns)
        return part if self.weights is None else part.scale_rows(self._everything.take(rows, [0]))

    @cached_property
    def gram(self) -> Matrix:
        return self.data.gram(None if self.weights is None else self._everything.take(None, [0]))

    @cached_property
    def equations(self) -> Matrix:
        """The rows of [A | b] that count."""
        return self.data if len(self.active) == self.data.height else self.data.take(self.active, None)

    def spanning_rows(self, independent: Sequence[int]) -> list[int]:
        """Early rows on which independent columns are independent already."""
        count = 4 * len(independent)
        while len((early := self.data.take(self.active[:count], independent)).pivots()) < len(independent):
            count *= 4
        return [self.active[i] for i in early.independent_rows(len(independent))]

    @property
    def witness(self) -> Matrix:
        # Rationals are cheapest to rank once they are summed; polynomials and balls before they are squared.
        is_tall = self.data.height >= self.data.width
        return self.gram if is_tall and isinstance(self.data, RationalMatrix) else self.equations

    @property
    def witness_columns(self) -> Sequence[Vector]:
        return self.columns if self.weights is None else [column.take(self.active) for column in self.columns]

    @cached_property
    def symbols(self) -> frozenset[sp.Symbol]:
        return frozenset().union(*[column.symbols for column in (*self.weighting, *self.columns)])

    @property
    def positive(self) -> frozenset[sp.Symbol]:
        return (
            frozenset(w for w in self.weights if w.is_Symbol)
            if self.weights and self.weights.symbols
            else frozenset()
        )

    @property
    def is_decimal(self) -> bool:
        return any(column.is_decimal for column in self.columns)

    @property
    def rank_rows(self) -> None:
        return None

    def subs(self, values: Values) -> "Dot":
        weights = None if self.weights is None else self.weights.subs(values)
        return Dot([column.subs(values) for column in self.columns], weights)

    def conditions(self) -> Iterator[sp.Rel]:
        yield from super().conditions()
        if self.weights is not None and self.weights.symbols:
            for weight in self.weights:
                yield from domain(weight)
                yield from [weight > 0] if weight.free_symbols and not weight.is_Symbol else []


def _is_positive_weight(weight: sp.Expr, row: int) -> bool:
    if not looks_complex(weight):
        direction = sign(weight) if weight.is_number else -1 if weight.is_nonpositive else 1
        if direction >= 0:
            return direction > 0
    raise SymlsqError(
        f"weights, row {row + 1}: a weight must be real and not negative, but it is {brief(weight)}"
    )


@dataclass(frozen=True)
class Metric(Dot):
    """u·v = uᴴWv, for a positive definite W that is given by its columns."""

    matrix: Sequence[Vector] = ()

    @staticmethod
    def of(columns: Sequence[Vector], weights: Sequence[Vector]) -> "Metric":
        size = len(columns[0])
        if len(weights) != size or len(weights[0]) != size:
            raise SymlsqError(
                f"a matrix of weights must be {size}×{size} here, but it is {len(weights[0])}×{len(weights)}"
            )
        if size > MAX_ROWS_OF_A_METRIC:
            raise LimitExceeded(f"the limit for a matrix of weights is {MAX_ROWS_OF_A_METRIC} rows")
        for i, j in combinations_with_replacement(range(size), 2):
            if not is_zero(weights[j][i] - conjugate(weights[i][j])):
                raise SymlsqError(
                    f"a matrix of weights must be symmetric (Hermitian), but row {i + 1}, column {j + 1} "
                    "does not "
                    f"match row {j + 1}, column {i + 1}"
                )
        space = Metric(columns, None, weights)
        for order, minor in enumerate(space._minors, start=1):
            if sign(minor) <= 0 if minor.is_number else minor.is_nonpositive:
                raise SymlsqError(
                    f"a matrix of weights must be positive definite, but its leading minor of order {order} "
                    f"is {brief(minor)}"
                )
        return space

    @cached_property
    def _minors(self) -> list[sp.Expr]:
        square, orders = matrix(self.matrix), range(1, len(self.matrix) + 1)
        return [square.take(range(k), range(k)).determinant().entries()[0] for k in orders]

    @property
    def weighting(self) -> Sequence[Vector]:
        return self.matrix

    def weighted(self, entries: Iterable[sp.Expr]) -> Iterable[sp.Expr]:
        listed = list(entries)
        return [sp.Add(*map(operator.mul, row, listed)) for row in zip(*self.matrix, strict=True)]

    def weighted_data(self, rows: Sequence[int] | None, columns: Sequence[int]) -> Matrix:
        return self._everything.take(rows, range(len(self.matrix))) @ self.data.take(None, columns)

    @cached_property
    def gram(self) -> Matrix:
        return self.data.adjoint() @ self.weighted_data(None, range(len(self.columns)))

    def subs(self, values: Values) -> "Metric":
        return Metric.of(
            *([column.subs(values) for column in group] for group in (self.columns, self.matrix))
        )

    def conditions(self) -> Iterator[sp.Rel]:
        yield from super().conditions()
        yield from (condition for column in self.matrix for entry in column for condition in domain(entry))
        yield from (minor > 0 for minor in self._minors if minor.free_symbols)
