"""The least-squares fit to n points, in sums."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import sympy as sp

from symlsq.core.problem import Model, Problem
from symlsq.core.spaces.functions import SumToN
from symlsq.document.exhibits import Figure
from symlsq.document.formulas import (
    Boxed,
    Entries,
    Formula,
    Given,
    Value,
)
from symlsq.document.prose import Step, say, title
from symlsq.errors import SymlsqError, located
from symlsq.exact.matrices.choose import matrix
from symlsq.exact.matrices.vectors import vector
from symlsq.explain.methods.centred import Centred
from symlsq.explain.models import general_model
from symlsq.explain.products.functions import SumProducts
from symlsq.explain.products.products import legend
from symlsq.explain.story import Story
from symlsq.names import lettered, natural_order, split_name
from symlsq.questions.fit.result import Fit
from symlsq.questions.fit.story import value_names
from symlsq.read.meaning.scope import Scope
from symlsq.read.models import linear_model, model_sides
from symlsq.read.symbols import read_names
from symlsq.read.values import Reader
from symlsq.results.guard import guarded


@guarded
def formula(model: Any = "y = a*x + b", *, variables: Any = None) -> Fit:
    """The least-squares fit to n points, in sums. `variables` names the data if they are not x and y.

    >>> through_origin = formula("y = a*x")
    >>> through_origin["a"]
    Sum(x[i]*y[i], (i, 1, n))/Sum(x[i]**2, (i, 1, n))
    >>> through_origin.subs(x=[2, 3, 4], y=[1, 5, 7])["a"]
    45/29
    """
    return Fit.of(_problem(model, variables), InSums)


def _problem(model: Any, variables: Any) -> Problem:
    reader = Reader()
    if variables is None:
        left, _, symbols = model_sides(model, Scope(sp.symbols("x y t x1:10")), reader)
        in_left = set() if left is None or left.is_Add else left.free_symbols
        named = [s for s in symbols if s in in_left or split_name(s.name)[0] in ("x", "y")]
        columns = (
            named if len(named) > 1 else [*named, *(s for s in symbols if s.name == "t" and s not in named)]
        )
    else:
        columns = read_names(variables, "variables")
    left, right, symbols = model_sides(model, scope := Scope(columns), reader)
    if left is None:
        left = sp.Symbol("y")
        columns.append(left)
    with located("name the data's variables with variables= (--variables) if they are not x and y"):
        form, unknowns = linear_model(
            left, right, symbols, sorted(columns, key=lambda s: (left.has(s), natural_order(s)))
        )
    _refuse_dependence(form := replace(form, guards=scope.guards))
    taken = {symbol.name for symbol in symbols}
    (index,), (count,) = lettered("ijk", "i", 1, taken), lettered("nmN", "n", 1, taken)
    space = SumToN([*form.functions, form.target], form.variables, sp.Symbol(index), sp.Symbol(count))
    return Problem("formula", unknowns, space, form, reading=reader.finish())


def _refuse_dependence(model: Model) -> None:
    """Sums of functions such as sin², cos² and 1 would pass for independent, and hide a zero denominator."""
    if all(function.is_polynomial() for function in model.functions):
        return
    points = [{variable: sp.Dummy() for variable in model.variables} for _ in model.functions]
    columns = [vector(function.xreplace(point) for point in points) for function in model.functions]
    if len(matrix(columns).pivots()) < len(columns):
        raise SymlsqError(
            "the model's functions depend on one another, so no formula determines every unknown"
        )


class InSums(Story):
    products: SumProducts
    element_names = staticmethod(value_names)

    def _products(self) -> SumProducts:
        return SumProducts(self.solution.space, self.numbers, self.names)

    def heading(self) -> Step:
        return title("Least squares for any number of points")

    def _general(self) -> Formula:
        return general_model(self.model, Value(self.model.left), self.unknowns, self.numbers)

    def question(self) -> Iterator[Step]:
        space = self.products.space
        point = Entries([Value(space.at_index(variable)) for variable in space.variables], "point")
        yield say(
            "Fit {model} to {n} points {point}.",
            model=self._general(),
            n=Given(Value(space.count)),
            point=Given(point),
        )

    def _introduction(self) -> Iterator[Step]:
        count = Value(self.products.space.count)
        yield say(
            "We collect the values at the {n} points into vectors:",
            legend(self.products, self.elements),
            n=count,
        )

    def answer(self) -> Iterator[Step]:
        box = Boxed(self.assignments())
        if self.style.is_full and isinstance(self.method, Centred):
            yield say("Written out in the sums, the best model is {model}, with", box, model=self._general())
        else:
            yield say("The best model is {model}, with", box, model=self._general())

    def closing(self) -> Iterator[Step]:
        """In sums, the error is too long to be of use."""
        yield from ()

    def figure(self) -> Figure:
        raise SymlsqError("a formula cannot be drawn; put data in with subs")
