"""The statistics, tests and intervals that every least-squares solution has. An undefined one is None."""

from functools import cached_property
from typing import Any

import sympy as sp

from symlsq.core.inference import correlation
from symlsq.core.originals import given_covariance, given_errors
from symlsq.core.statistics import Statistics
from symlsq.errors import SymlsqError
from symlsq.read.relations import Relations, refuse_contradiction
from symlsq.read.settings import one_of, probability
from symlsq.read.values import Reader
from symlsq.results.inference import Anova, Interval, Summary, Test
from symlsq.results.solved import Solved
from symlsq.results.values import column, grid, optional

ALTERNATIVES = {"two-sided": "two-sided", "two.sided": "two-sided", "less": "less", "greater": "greater"}
ALTERNATIVES |= {"two_sided": "two-sided", "<": "less", ">": "greater", "!=": "two-sided"}


class Estimated(Solved):
    @cached_property
    def _statistics(self) -> Statistics | None:
        has_data = self._core.space.plain.points is not None and self._core.has_answer
        return Statistics.of(self._core) if has_data else None

    def _state(self, wanted: str) -> dict[str, Any]:
        if self._statistics is None:
            raise SymlsqError(f"{wanted} needs vectors or data, and a least-squares solution of them")
        return {"core": self._core, "story": self._story}

    @property
    def r_squared(self) -> sp.Expr | None:
        """About the weighted mean; uncentred if the constants are not in the model's span."""
        return optional(self._statistics and self._statistics.r_squared)

    @property
    def adjusted_r_squared(self) -> sp.Expr | None:
        return optional(self._statistics and self._statistics.adjusted_r_squared)

    @property
    def r(self) -> sp.Expr | None:
        """Pearson's correlation for a line; with more terms, the multiple correlation."""
        return optional(self._statistics and correlation(self._statistics))

    @property
    def residual_sd(self) -> sp.Expr | None:
        return optional(self._statistics and self._statistics.residual_sd)

    @property
    def chi_squared(self) -> sp.Expr | None:
        """The sum of the squared residuals over their σ², where `sigma` was given."""
        return None if self._core.problem.sigma is None else optional(self._core.rss)

    @cached_property
    def covariance(self) -> sp.ImmutableMatrix | None:
        """Of the coefficients: from the given σ, or else from the scatter."""
        rows = self._statistics and given_covariance(self._statistics)
        return grid(rows, len(rows)) if rows else None

    @cached_property
    def standard_errors(self) -> sp.ImmutableMatrix | None:
        """From the given σ, or else from the scatter."""
        errors = self._statistics and given_errors(self._statistics)
        return column(errors) if errors else None

    def summary(self) -> Summary:
        """The statistics with their working, and the table of fitted values and residuals."""
        return Summary(**self._state("a summary"), solved=self)

    def anova(self) -> Anova:
        """The analysis of variance, with the F test of the whole model."""
        return Anova(**self._state("an analysis of variance"))

    def test(self, hypothesis: Any, *, alternative: str = "two-sided", alpha: Any = "0.05") -> Test:
        """Test equations in the unknowns: one by t, several by F. `alternative` may be less or greater.

        >>> import symlsq as sl
        >>> t = sl.fit(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5]).test("a = 0")
        >>> t.statistic, t.df, t.p_value.n(4)
        (3*sqrt(2)/2, 3, 0.1240)
        """
        state, side = (
            self._state("a test"),
            ALTERNATIVES[one_of(alternative, list(ALTERNATIVES), "alternative")],
        )
        rows = Relations(self._core.problem, Reader()).equations(hypothesis, "the hypothesis")
        if len(rows) > 1:
            if side != "two-sided":
                raise SymlsqError("only a test of one equation can be one-sided")
            given = getattr(self._core.space, "constraints", ())
            refuse_contradiction([*rows, *given], "the hypotheses" + " and the constraints" * bool(given))
        return Test(**state, rows=rows, alternative=side, alpha=probability(alpha, "alpha"))

    def interval(self, unknown: Any, *, level: Any = "0.95") -> Interval:
        """The confidence interval for an unknown, or for a combination such as "a - b"."""
        state, original, back = self._state("an interval"), self._core.problem.original, None
        for symbol, formula in original.unknowns.items() if original else ():
            if str(unknown) == symbol.name and formula != symbol and len(formula.free_symbols) == 1:
                (unknown,), back = formula.free_symbols, (symbol, formula)
        row = Relations(self._core.problem, Reader()).combination(unknown)
        return Interval(**state, row=row, level=probability(level, "level"), back=back)
