"""The result of `fit`, `approximate` and `formula`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import sympy as sp

from symlsq.core import solution as core
from symlsq.core.problem import Model
from symlsq.core.spaces.columns import Dot
from symlsq.core.spaces.space import Values
from symlsq.core.statistics import Statistics, predict
from symlsq.document.exhibits import Figure
from symlsq.document.prose import Step, show
from symlsq.document.style import Style
from symlsq.exact.numbers.proven import proven
from symlsq.explain.story import Story
from symlsq.questions.fit.arguments import with_data
from symlsq.questions.fit.points import read_points
from symlsq.questions.fit.story import Fitting
from symlsq.results.records import exact, exact_list
from symlsq.results.result import Result, record_of
from symlsq.results.solution import Solution, plot
from symlsq.results.solved import as_mapping
from symlsq.results.values import column, optional

MAX_CANCELLED_DIGITS = 5


class Fit(Solution):
    """A model fitted by least squares.

    >>> import symlsq as sl
    >>> line = sl.fit(x=[2, 3, 4], y=[1, 5, 7])
    >>> line.model, line.predict(5), line.r_squared
    (3*x - 14/3, 31/3, 27/28)
    """

    @property
    def _model(self) -> Model:
        assert self._core.problem.model is not None
        return self._core.problem.model

    @cached_property
    def model(self) -> sp.Expr:
        """The fitted expression. For an implicit model, it is the expression that the model sets to zero."""
        right = self._model.right([proven(c) for c in self._core.coefficients])
        fitted = right - self._model.left if self._model.implicit else right
        # Only a polynomial can be taken about its centre; anything else is refused where floats would not do.
        centres = self._core.problem.centres.items()
        kept = {
            x: c
            for x, c in centres
            if fitted.is_polynomial(x) or self._core.cancelled_digits > MAX_CANCELLED_DIGITS
        }
        return proven(fitted, kept)

    @property
    def terms(self) -> tuple[sp.Expr, ...]:
        """The model's functions, in the order of the coefficients."""
        return tuple(self._model.functions)

    @property
    def indices(self) -> tuple[int, ...]:
        """The positions of the functions in the basis that they were chosen from, counted from 0."""
        return tuple(vars(self).get("_indices", range(len(self.terms))))

    @property
    def dropped_rows(self) -> int:
        return self._core.problem.reading.dropped_rows

    @cached_property
    def _statistics(self) -> Statistics | None:
        return Statistics(self._core) if isinstance(self._core.space, Dot) else None

    @property
    def r_squared(self) -> sp.Expr | None:
        """About the weighted mean; uncentred if the constants are not in the model's span."""
        return optional(self._statistics and self._statistics.r_squared)

    @property
    def residual_sd(self) -> sp.Expr | None:
        return optional(self._statistics and self._statistics.residual_sd)

    @property
    def standard_errors(self) -> sp.ImmutableMatrix | None:
        errors = self._statistics and self._statistics.standard_errors
        return column(errors) if errors else None

    @cached_property
    def leverage(self) -> sp.ImmutableMatrix | None:
        return self._statistics and column(self._statistics.leverage())

    def summary(self) -> "Summary":
        """The statistics, and the table of fitted values and residuals."""
        self._dot_space("a summary")
        return Summary(fit=self, core=self._core)

    def predict(self, *point: Any, **named: Any) -> sp.Expr | sp.ImmutableMatrix:
        """The model's value at a point, or a column of values at many: `predict(5)`, `predict(x=[5, 6])`.

        A point at which equally good fits disagree is refused. `prediction` shows the substitution.
        """
        points, is_single = read_points(self._core.problem, point, named)
        values = [predict(self._core, at) for at in points]
        return proven(values[0]) if is_single else column(values)

    def prediction(self, *point: Any, **named: Any) -> "Prediction":
        """Like `predict`, as a result that shows the substitution."""
        points, _ = read_points(self._core.problem, point, named)
        return Prediction(
            core=self._core,
            story=self._story,
            points=points,
            values=[predict(self._core, at) for at in points],
        )

    def subs(self, values: Any = None, value: Any = None, /, **named: Any) -> Self:
        """Solve afresh with values for some symbols; or put data into a formula, as in `subs(x=xs, y=ys)`."""
        if not self._core.space.is_concrete:
            return self.of(with_data(self._core.problem, as_mapping(values, value) | named), Fitting)
        return super().subs(values, value, **named)

    def plot(self, ax: Any = None, *, predict: Any = None, lang: str = "en") -> Any:
        """Draw the data, the model and the residuals on matplotlib axes; `predict` marks a prediction."""
        points = [] if predict is None else read_points(self._core.problem, [predict], {})[0]
        return plot(_figure(self._story.unspoken(self._core, Style()), points), ax, lang)

    def _values(self) -> dict[str, Any]:
        record = super()._values() | {"terms": exact_list(self.terms), "model": exact(self.model)}
        if self._statistics and not self._core.space.symbols:
            record |= {
                "r_squared": exact(self.r_squared),
                "residual_sd": exact(self.residual_sd),
                "standard_errors": exact_list(self.standard_errors),
            }
        return record


def _figure(story: Story, points: Sequence[Values]) -> Figure:
    """With the predictions marked, where there are data to draw them among."""
    marked = [
        (at, predict(story.solution, point)) for point in points if len(point) == 1 for at in point.values()
    ]
    return story.figure(marked) if isinstance(story, Fitting) else story.figure()


class Summary(Result):
    _fit: Fit
    _core: core.Solution

    def _steps(self, style: Style) -> Iterable[Step]:
        from symlsq.questions.fit.reports import summary

        return Fitting.told(self._core, replace(style, detail="answer"), summary)

    def _record(self) -> dict[str, Any]:
        return record_of(self._fit)


class Prediction(Result):
    _core: core.Solution
    _story: type[Story]
    _points: Sequence[Values]
    _values: Sequence[sp.Expr]

    def _steps(self, style: Style) -> Iterable[Step]:
        from symlsq.questions.fit.reports import prediction

        yield from self._story.told(
            self._core, style, lambda story: prediction(story, self._points, self._values)
        )
        if style.figure:
            yield show(exhibit=_figure(self._story.unspoken(self._core, style), self._points))

    def _record(self) -> dict[str, Any]:
        pairs = zip(self._points, self._values, strict=True)
        return {
            "predictions": [
                {"at": {s.name: exact(v) for s, v in p.items()}, "value": exact(value)} for p, value in pairs
            ]
        }
