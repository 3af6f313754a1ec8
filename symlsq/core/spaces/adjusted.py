"""A penalty on the coefficients, and constraints on them, as one more inner product."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import sympy as sp

from symlsq.core.spaces.space import Space, Values
from symlsq.errors import SymlsqError
from symlsq.exact.convert import brief
from symlsq.exact.matrices.choose import matrix
from symlsq.exact.matrices.deferred import as_one_number
from symlsq.exact.matrices.matrix import Matrix
from symlsq.exact.matrices.vectors import Vector, vector
from symlsq.exact.numbers.zero import sign
from symlsq.exact.symbols.evaluate import substitute
from symlsq.exact.symbols.reality import conjugate, looks_complex
from symlsq.exact.symbols.tidy import tidy

Rows = Sequence[Sequence[sp.Expr]]


def adjoint(given: sp.Matrix) -> sp.Matrix:
    return given.T.applyfunc(conjugate)


@dataclass(frozen=True)
class Adjusted(Space):
    """Minimise ‖Ax − b‖² + ridge·Σ|xⱼ|², over the `penalised` j, where the `constraints` [C | d] hold.

    With P the projection onto the null space of C, and x₀ the shortest solution of Cx = d, that is plain
    least squares for ‖A(Px + x₀) − b‖² + ‖Cx − d‖²: the two terms depend on perpendicular parts of x.
    """

    inner: Space
    constraints: Rows = ()
    ridge: sp.Expr = sp.S.Zero
    penalised: Sequence[int] = ()

    def __post_init__(self) -> None:
        ridge = self.ridge
        if looks_complex(ridge) or (sign(ridge) < 0 if ridge.is_number else ridge.is_negative):
            raise SymlsqError(f"ridge must be real and not negative, but it is {brief(ridge)}")

    @property
    def plain(self) -> Space:
        return self.inner

    @property
    def is_penalised(self) -> bool:
        return self.ridge != 0 and bool(self.penalised)

    def penalty(self, coefficients: Sequence[sp.Expr]) -> sp.Expr:
        return self.ridge * sp.Add(*[coefficients[j] * conjugate(coefficients[j]) for j in self.penalised])

    @cached_property
    def independent(self) -> Rows:
        """The constraints that do not follow from those before them."""
        if not self.constraints:
            return []
        return [self.constraints[i] for i in matrix([vector(row[:-1]) for row in self.constraints]).pivots()]

    @cached_property
    def restriction(self) -> sp.Matrix:
        """[P, −x₀; 0, 1]."""
        size = self.inner.gram.width - 1
        if not self.independent:
            return sp.eye(size + 1)
        rows = matrix([vector(column) for column in zip(*self.independent, strict=True)])
        left = rows.take(None, range(size))
        along = left.adjoint() @ (left @ left.adjoint()).solve(rows)
        return sp.eye(size + 1) - sp.Matrix([*along.rows(), [0] * (size + 1)])

    @cached_property
    def _products(self) -> list[Vector]:
        gram = sp.Matrix(self.inner.gram.rows())
        gram += sp.diag(*[self.ridge * int(j in self.penalised) for j in range(gram.rows)])
        if self.independent:
            rows = sp.Matrix(self.independent)
            gram = adjoint(self.restriction) * gram * self.restriction + adjoint(rows) * rows
        return [vector(as_one_number(tidy(entry)) for entry in column) for column in gram.T.tolist()]

    @property
    def witness_columns(self) -> Sequence[Vector]:
        return self._products

    @cached_property
    def gram(self) -> Matrix:
        return matrix(self._products, last_is_target=True)

    @property
    def knows_error(self) -> bool:  # type: ignore[override]
        return self.inner.knows_error

    @property
    def symbols(self) -> frozenset[sp.Symbol]:
        own = sp.Tuple(self.ridge, *(entry for row in self.constraints for entry in row))
        return self.inner.symbols.union(own.free_symbols)

    @property
    def positive(self) -> frozenset[sp.Symbol]:
        return self.inner.positive.union([self.ridge] if self.ridge.is_Symbol else [])

    @property
    def is_decimal(self) -> bool:
        return self.inner.is_decimal

    def conditions(self) -> Iterator[sp.Rel]:
        yield from super().conditions()
        yield from self.inner.conditions()
        yield from [self.ridge > 0] if self.ridge.free_symbols and not self.ridge.is_Symbol else []

    def subs(self, values: Values) -> "Adjusted":
        constraints = [[substitute(entry, values) for entry in row] for row in self.constraints]
        return Adjusted(self.inner.subs(values), constraints, substitute(self.ridge, values), self.penalised)
