"""How each inner product is written and worked out. Passages ask these, and never which one they have."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import sympy as sp

from symlsq.core.orthogonal import Orthogonalization
from symlsq.core.products import Dot, FunctionSpace, Integral, SumToN
from symlsq.document.formulas import (
    OMITTED,
    TWO,
    Between,
    Denoting,
    Entries,
    Equation,
    Formula,
    Given,
    Inner,
    Integration,
    Listing,
    Marked,
    Name,
    Number,
    Power,
    Product,
    Series,
    Sum,
    Value,
    linear,
    negated,
    scaled,
    some,
)
from symlsq.document.prose import Step, say
from symlsq.document.values import value_of
from symlsq.exact.integrals.definite import antiderivatives
from symlsq.exact.symbols.reality import conjugate, looks_complex
from symlsq.exact.symbols.tidy import cleared
from symlsq.explain.naming import Names
from symlsq.explain.numbers import MAX_ROWS, Numbers


class Element(NamedTuple):
    """A named vector or function. `content` is what its products are worked out from."""

    name: Name
    content: Any

    def value(self) -> Any:
        return value_of(self.name)


def entry_at(
    entries: Callable[[Sequence[int] | None], Sequence[sp.Expr]], height: int
) -> Callable[[int], sp.Expr]:
    """Of a long column, only the entries that are shown are computed."""
    return entries(None).__getitem__ if height <= MAX_ROWS else cache(lambda row: entries([row])[0])


class Products(ABC):
    """`has_entries`: the elements are columns. `is_over_points`: a product is a sum over points."""

    is_vector, is_angled, has_entries, is_over_points = True, False, False, True

    def __init__(self, space: Any, numbers: Numbers, names: Names) -> None:
        self.space, self._numbers, self._names = space, numbers, names

    @abstractmethod
    def given(self, position: int, name: Name) -> Element: ...

    @abstractmethod
    def written(self, element: Element) -> Formula: ...

    @abstractmethod
    def multiply(self, left: Any, right: Any) -> sp.Expr:
        """The product of two meanings, apart from the solver's."""

    @abstractmethod
    def working(self, left: Any, right: Any) -> list[Formula]:
        """The sides between a product's name and its value."""

    @abstractmethod
    def squared_error(self, unknowns: Sequence[Name]) -> Formula: ...

    @abstractmethod
    def orthogonal(
        self, result: Orthogonalization, k: int, name: Name, *, rescale: bool
    ) -> tuple[Element, sp.Expr]:
        """Gram–Schmidt's k-th element, and the factor by which it has been freed of fractions."""

    def definition(self) -> Iterator[Step]:
        """Nothing, for the plain dot product."""
        yield from ()

    def weighting(self) -> Iterator[Step]:
        """What is minimised, for a telling that takes no products."""
        yield from ()

    def total(self, *factors: Formula) -> Formula:
        """A sum over the points."""
        return Series(Product(factors)) if factors else self._count

    @cached_property
    def _count(self) -> Formula:
        return self._names.fresh("nmN")

    def vanishes_by_symmetry(self, left: Any, right: Any) -> bool:
        return False

    def compact(self, element: Element) -> Formula:
        """With any common denominator taken out."""
        return self.written(element)

    def follow(self, terms: Sequence[tuple[Number, Element]], entry: Callable[[int], sp.Expr]) -> None:  # noqa: B027
        """Give the entries of a combination only the digits that a reader would get."""

    def inner(self, left: Formula, right: Formula) -> Denoting:
        return Denoting(
            Inner(left, right, self.is_angled), lambda: self.multiply(value_of(left), value_of(right))
        )

    def norm(self, name: Formula) -> Denoting:
        return Denoting(Marked(name, "norm"), lambda: sp.sqrt(value_of(self.inner(name, name))))


class DotProducts(Products):
    """A content is a function from a row to its number."""

    space: Dot
    has_entries = True

    @cached_property
    def height(self) -> int:
        return len(self.space.columns[0])

    def given(self, position: int, name: Name) -> Element:
        column = self.space.columns[position]
        named = Name(name.text, True, lambda: sp.Matrix(list(column)), name.accent)
        return Element(named, cache(lambda row: self._numbers.entry(column, row)))

    def written(self, element: Element) -> Formula:
        return self.column(element.content)

    def multiply(self, left: Any, right: Any) -> sp.Expr:
        return sp.Add(
            *[self._weight(i) * conjugate(a) * b for i, (a, b) in enumerate(zip(left, right, strict=True))]
        )

    def _weight(self, row: int) -> sp.Expr:
        return sp.S.One

    def _weighted(self, row: int, factors: list[Formula]) -> list[Formula]:
        return factors

    def _is_ones(self, content: Any) -> bool:
        """Only what is shown matters, since a factor 1 is left out only where it is 1."""
        shown = some(self.height, content) if content(0).expr is sp.S.One else [content(0)]
        return all(number is OMITTED or number.expr is sp.S.One for number in shown)

    def working(self, left: Any, right: Any) -> list[Formula]:
        """Term by term: squares as squares, and products with a vector of ones as plain sums."""
        are_ones = self._is_ones(left), self._is_ones(right)

        def term(row: int) -> Formula:
            first = left(row)
            is_complex = not first.expr.is_Rational and looks_complex(first.expr)
            factors: list[Formula]
            if left is right and not are_ones[0]:
                factors = [Power(Marked(first, "abs") if is_complex else first, TWO)]
            else:
                first, second = (
                    first._replace(expr=conjugate(first.expr)) if is_complex else first,
                    right(row),
                )
                factors = [] if are_ones[0] and first.expr is sp.S.One else [first]
                factors += [] if are_ones[1] and second.expr is sp.S.One else [second]
            factors = self._weighted(row, factors) or [first]
            return factors[0] if len(factors) == 1 else Product(factors, dotted=True)

        is_count = all(are_ones) and not self._weighted(0, [])
        return [] if is_count else [Sum(some(self.height, term))]

    def squared_error(self, unknowns: Sequence[Name]) -> Formula:
        def square(row: int) -> Formula:
            *left, right = (self._numbers.entry(column, row) for column in self.space.columns)
            terms = [scaled(n, x) for n, x in zip(left, unknowns, strict=True) if n.expr != 0]
            terms += [negated(right)] if right.expr != 0 or not terms else []
            return Product(self._weighted(row, [Power(Sum(some(len(terms), terms.__getitem__)), TWO)]))

        return Sum(some(self.height, square, 4, 2))

    def column(self, entry: Callable[[int], Formula]) -> Entries:
        return Entries(some(self.height, entry, MAX_ROWS))

    def compact(self, element: Element) -> Formula:
        return self._numbers.vector(self.height, lambda row: element.content(row).expr)

    def follow(self, terms: Sequence[tuple[Number, Element]], entry: Callable[[int], sp.Expr]) -> None:
        def redone(row: int) -> Number:
            return self._numbers.derived(entry(row), linear((c, e.content(row)) for c, e in terms), needed=2)

        if self._numbers.working is not None:
            self.column(redone)

    def orthogonal(
        self, result: Orthogonalization, k: int, name: Name, *, rescale: bool
    ) -> tuple[Element, sp.Expr]:
        entry, scale = entry_at(lambda rows: result.vector(k, rows), self.height), sp.S.One
        entries = list(map(entry, range(self.height))) if rescale and self.height <= MAX_ROWS else []
        if all(e.is_Rational for e in entries) and not all(e.is_Integer for e in entries):
            scale = next(whole / e for whole, e in zip(cleared(entries), entries, strict=True) if e != 0)

        def content(row: int) -> Number:
            return self._numbers.value(scale * entry(row))

        return Element(name._replace(meaning=lambda: scale * sp.Matrix(result.vector(k))), content), scale

    def adjoint(self, matrix: Name) -> list[Formula]:
        """The factors that, before a vector, give its products with the matrix's columns."""
        is_complex = any(column.is_complex for column in self.space.columns)
        return [Marked(matrix, "adjoint" if is_complex else "transpose")]

    def matrix_definition(self) -> Iterator[Step]:
        yield from ()


class WeightedProducts(DotProducts):
    is_angled = True

    def _weight(self, row: int) -> sp.Expr:
        assert self.space.weights is not None
        return self.space.weights[row]

    def _weighted(self, row: int, factors: list[Formula]) -> list[Formula]:
        assert self.space.weights is not None
        return [self._numbers.entry(self.space.weights, row), *factors]

    @cached_property
    def _letter(self) -> str:
        return next(letter for letter in "wωgpmz" if self._names.is_free(letter) or letter == "z")

    def definition(self) -> Iterator[Step]:
        u, v, weight = Name("u", True), Name("v", True), Name(f"{self._letter}_i")
        yield say(
            "Each squared error counts with its weight {weight}, so the inner product is {product}.",
            weight=Given(weight),
            product=Given(Equation(Inner(u, v, True), Series(Product((weight, Name("u_i"), Name("v_i")))))),
        )

    def weighting(self) -> Iterator[Step]:
        yield say("Each squared error counts with its weight {weight}.", weight=Given(Name(self._letter)))

    def total(self, *factors: Formula) -> Formula:
        return Series(Product((Name(self._letter), *factors)))

    @cached_property
    def _matrix(self) -> Name:
        return self._names.fresh("WD", lambda: sp.diag(*map(self._weight, range(self.height))))

    def adjoint(self, matrix: Name) -> list[Formula]:
        return [*super().adjoint(matrix), self._matrix]

    def matrix_definition(self) -> Iterator[Step]:
        yield say("Let {matrix} be the diagonal matrix of the weights.", matrix=Given(self._matrix))


def dot_products(space: Dot, numbers: Numbers, names: Names) -> DotProducts:
    return (DotProducts if space.weights is None else WeightedProducts)(space, numbers, names)


class FunctionProducts(Products):
    """A content is the function itself."""

    space: FunctionSpace

    def given(self, position: int, name: Name) -> Element:
        function = self.space.functions[position]
        return Element(Name(name.text, self.is_vector, lambda: function, name.accent), function)

    def written(self, element: Element) -> Formula:
        return Value(element.content)

    def multiply(self, left: Any, right: Any) -> sp.Expr:
        return self.space.multiply(left, right)

    def _gap(self, unknowns: Sequence[Name], written: Callable[[sp.Expr], sp.Expr]) -> Sum:
        """The target less the combination."""
        *functions, target = map(written, self.space.functions)
        terms = [x if f == 1 else Product((x, Value(f))) for x, f in zip(unknowns, functions, strict=True)]
        return Sum([Value(target), *some(len(terms), lambda j: scaled(Value(sp.S.NegativeOne), terms[j]))])

    def orthogonal(
        self, result: Orthogonalization, k: int, name: Name, *, rescale: bool
    ) -> tuple[Element, sp.Expr]:
        function = result.function(k)
        return Element(name._replace(meaning=lambda: function), function), sp.S.One


class IntegralProducts(FunctionProducts):
    space: Integral
    is_vector, is_angled, is_over_points = False, True, False

    def _integral(self, integrand: Formula) -> Integration:
        return Integration(integrand, *map(Value, (self.space.variable, *self.space.interval)))

    def _weighted(self, integrand: Formula) -> Formula:
        weight = self.space.weight
        return integrand if weight == 1 else Product((integrand, Value(weight)), dotted=True)

    def vanishes_by_symmetry(self, left: Any, right: Any) -> bool:
        integrand, x = self.space.weight * left * right, self.space.variable
        return bool(sum(self.space.interval) == 0 and integrand.xreplace({x: -x}) == -integrand)

    def definition(self) -> Iterator[Step]:
        u, v = self._names.fresh("uφα"), self._names.fresh("vψβ")
        product = Equation(Inner(u, v, True), self._integral(self._weighted(Product((u, v)))))
        yield say("The inner product of two functions is", Given(product))

    def working(self, left: Any, right: Any) -> list[Formula]:
        """The integral, piece by piece, and then the antiderivatives, where a formula gives them."""
        integrand, x = self.space.weight * conjugate(left) * right, Value(self.space.variable)
        if not (pieces := antiderivatives(integrand, self.space.variable, self.space.interval)):
            return [self._integral(Value(integrand))]
        ends = [list(map(Value, piece.interval)) for piece in pieces]
        return [
            Sum([Integration(Value(p.integrand), x, *span) for p, span in zip(pieces, ends, strict=True)]),
            Sum([Between(Value(p.antiderivative), x, *span) for p, span in zip(pieces, ends, strict=True)]),
        ]

    def squared_error(self, unknowns: Sequence[Name]) -> Formula:
        return self._integral(self._weighted(Power(self._gap(unknowns, lambda f: f), TWO)))


class SumProducts(FunctionProducts):
    space: SumToN

    def written(self, element: Element) -> Formula:
        entries = Entries([Value(self.space.at_index(element.content))], "point")
        return Denoting(entries, lambda: element.content)

    def working(self, left: Any, right: Any) -> list[Formula]:
        return []

    def squared_error(self, unknowns: Sequence[Name]) -> Formula:
        square = Series(Power(self._gap(unknowns, self.space.at_index), TWO))
        return Denoting(square, lambda: self.space.total(value_of(self._gap(unknowns, lambda f: f)) ** 2))

    @cached_property
    def _count(self) -> Formula:
        return Value(self.space.count)


def legend(products: Products, elements: Sequence[Element]) -> Listing:
    """Each name with its vector or function: the first few, and the last two."""
    *generators, last = elements

    def defined(element: Element) -> Formula:
        return Given(Equation(element.name, products.written(element)))

    return Listing([*some(len(generators), lambda j: defined(generators[j]), 8), defined(last)])
