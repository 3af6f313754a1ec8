"""Exact statistics and predictions of a fit. An undefined statistic is None."""

from collections.abc import Sequence
from functools import cached_property

import sympy as sp

from symlsq.core.problem import bare_problem
from symlsq.core.solution import Solution
from symlsq.core.spaces.space import Values
from symlsq.errors import LimitExceeded, SymlsqError, located
from symlsq.exact.convert import brief
from symlsq.exact.matrices.deferred import as_one_number
from symlsq.exact.matrices.matrix import Matrix
from symlsq.exact.matrices.vectors import Scaled
from symlsq.exact.numbers.zero import is_zero
from symlsq.exact.symbols.evaluate import substitute
from symlsq.exact.symbols.reality import conjugate
from symlsq.exact.symbols.tidy import square_root, tidy

MAX_PROJECTION_MATRIX_ROWS = 1_000


def _root(square: sp.Expr) -> sp.Expr:
    return as_one_number(square_root(tidy(square)))


class Statistics:
    def __init__(self, solution: Solution) -> None:
        self._solution, self._space = solution, solution.problem.vectors

    @property
    def freedom(self) -> int:
        return len(self._space.active) - self._solution.rank

    @cached_property
    def _ones(self) -> Scaled:
        return Scaled([1] * len(self._space.columns[0]))

    @cached_property
    def is_centred(self) -> bool:
        """Whether the constants lie in the model's span."""
        model = self._solution.problem.model
        if model and any(function.is_number and function != 0 for function in model.functions):
            return True
        return Solution(bare_problem([*self._space.columns[:-1], self._ones], self._space)).consistent

    @cached_property
    def spread(self) -> sp.Expr:
        """The sum of squares about the weighted mean."""
        return Solution(bare_problem([self._ones, self._space.columns[-1]], self._space)).rss

    @cached_property
    def r_squared(self) -> sp.Expr | None:
        last = [self._solution.size]
        total = self.spread if self.is_centred else self._space.gram.take(last, last).entries()[0]
        return None if is_zero(total) else as_one_number(tidy(1 - self._solution.rss / total))

    @cached_property
    def residual_sd(self) -> sp.Expr | None:
        return _root(self._solution.rss / self.freedom) if self.freedom else None

    @cached_property
    def _gram(self) -> Matrix:
        return self._space.gram.take(self._solution.pivots, self._solution.pivots)

    @cached_property
    def standard_errors(self) -> list[sp.Expr] | None:
        if not (self.freedom and self._solution.unique):
            return None
        identity = self._gram.identity(self._solution.size)
        diagonal = identity.row_dots(self._gram.solve(identity)).entries()
        return [_root(self._solution.rss * entry / self.freedom) for entry in diagonal]

    def _hat_factors(self, rows: Sequence[int] | None) -> tuple[Matrix, Matrix]:
        """A and G⁻¹AᴴW, on independent columns."""
        span = self._space.data.take(rows, self._solution.pivots)
        adjoint = self._space.weighted_data(rows, self._solution.pivots).adjoint()
        return span, self._gram.solve(adjoint) if self._solution.rank else adjoint

    def leverage(self, rows: Sequence[int] | None = None) -> list[sp.Expr]:
        span, pseudo_inverse = self._hat_factors(rows)
        return span.row_dots(pseudo_inverse).entries()

    def projection_matrix(self) -> Matrix:
        height = self._space.data.height
        if height > MAX_PROJECTION_MATRIX_ROWS:
            raise LimitExceeded(
                f"the limit for a projection matrix is {MAX_PROJECTION_MATRIX_ROWS:,} rows, and this would "
                f"have {height:,}; a fit's leverage is its diagonal"
            )
        span, pseudo_inverse = self._hat_factors(None)
        return span @ pseudo_inverse

    def leave_one_out_error(self) -> sp.Expr | None:
        """The sum of squared errors (PRESS) in predicting each point from all the others."""
        rows, weights = self._space.active, self._space.weights
        slack = [1 - h for h in self.leverage(rows)]
        if any(map(is_zero, slack)):
            return None
        errors = zip(rows, self._solution.residual(rows), slack, strict=True)
        return sp.Add(
            *[(1 if weights is None else weights[i]) * r * conjugate(r) / s**2 for i, r, s in errors]
        )


def predict(solution: Solution, point: Values) -> sp.Expr:
    model = solution.problem.model
    assert model is not None
    place = ", ".join(f"{symbol} = {brief(value)}" for symbol, value in point.items())
    with located(f"at {place}"):
        substitute(sp.Tuple(*model.guards), point)
        offset, *values = (substitute(function, point) for function in (model.offset, *model.functions))

    def combined(coefficients: Sequence[sp.Expr]) -> sp.Expr:
        return sp.Add(*[c * value for c, value in zip(coefficients, values, strict=True)])

    if not all(is_zero(combined(direction)) for direction in solution.family.directions):
        raise SymlsqError(f"the data do not determine the model at {place}: equally good fits disagree there")
    return as_one_number(tidy(offset + combined(solution.coefficients), solution.observations))
