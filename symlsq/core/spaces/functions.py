"""Inner products of functions: an integral, a sum over given points, or one over n points."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import sympy as sp

from symlsq.core.spaces.columns import Dot
from symlsq.core.spaces.space import Space, Values
from symlsq.errors import SymlsqError
from symlsq.exact.convert import brief
from symlsq.exact.integrals.definite import integral
from symlsq.exact.integrals.pieces import Interval, require_real, where_positive
from symlsq.exact.matrices.choose import matrix
from symlsq.exact.matrices.matrix import Matrix
from symlsq.exact.matrices.vectors import Vector, sample, vector
from symlsq.exact.numbers.atom import ExactNumber
from symlsq.exact.symbols.domain import domain
from symlsq.exact.symbols.evaluate import expand_within_limits, substitute
from symlsq.exact.symbols.reality import conjugate, looks_complex, without_wholeness
from symlsq.exact.symbols.tidy import tidy


@dataclass(frozen=True)
class FunctionSpace(Space):
    functions: Sequence[sp.Expr]

    @abstractmethod
    def multiply(self, left: sp.Expr, right: sp.Expr) -> sp.Expr: ...

    @property
    def witness_columns(self) -> Sequence[Vector]:
        return self._products

    @property
    def gram(self) -> Matrix:
        return self._gram

    @cached_property
    def _products(self) -> Sequence[Vector]:
        size = range(len(self.functions))
        upper = {
            (i, j): self.multiply(self.functions[i], self.functions[j]) for j in size for i in size[: j + 1]
        }
        return [vector(upper[i, j] if i <= j else conjugate(upper[j, i]) for i in size) for j in size]

    @cached_property
    def _gram(self) -> Matrix:
        # Closed forms are linear in the target's products, but would swell with the generators'.
        size = len(self.functions) - 1
        has_digits = any(
            self.witness_columns[j][i].has(ExactNumber) for j in range(size) for i in range(j + 1)
        )
        return matrix(self.witness_columns, closed_forms=not has_digits)


@dataclass(frozen=True)
class Integral(FunctionSpace):
    """⟨f, g⟩ = ∫ w conj(f) g dx."""

    variable: sp.Symbol
    interval: Interval
    weight: sp.Expr
    has_false_poles = True

    def __post_init__(self) -> None:
        low, high = self.interval
        length = high - low
        if looks_complex(length) or length is sp.nan or (length.is_number and not length > 0):
            raise SymlsqError(
                f"the interval must run upwards, but it runs from {brief(low)} to {brief(high)}"
            )
        where_positive(self.weight, self.variable, self.interval)
        for function in self.functions:
            require_real(function, self.variable, self.interval)

    def multiply(self, left: sp.Expr, right: sp.Expr) -> sp.Expr:
        return integral(self.weight * conjugate(left) * right, self.variable, self.interval)

    @property
    def symbols(self) -> frozenset[sp.Symbol]:
        return frozenset(
            sp.Tuple(*self.functions, *self.interval, self.weight).free_symbols - {self.variable}
        )

    def subs(self, values: Values) -> "Integral":
        low, high, weight, *functions = (
            substitute(f, values) for f in (*self.interval, self.weight, *self.functions)
        )
        return replace(self, functions=functions, interval=(low, high), weight=weight)

    def conditions(self) -> Iterator[sp.Rel]:
        yield from self.premises()
        # For a whole n, sin(nπ)/n comes to 0, which hides that the formula fails at n = 0.
        reals = {n: without_wholeness(n) for n in self.symbols if n.is_integer}
        general = self.subs(reals) if reals else self
        for condition in Space.conditions(general):
            yield condition.xreplace({real: n for n, real in reals.items()})

    @property
    def ranges(self) -> Mapping[sp.Symbol, Sequence[sp.Expr]]:
        return {self.variable: self.interval}

    def premises(self) -> Iterator[sp.Rel]:
        for expr in (*self.functions, *self.interval, self.weight):
            yield from (condition for condition in domain(expr) if not condition.has(self.variable))
        if (length := self.interval[1] - self.interval[0]).free_symbols and not length.has(sp.oo, -sp.oo):
            yield length.primitive()[1] > 0
        yield from where_positive(self.weight, self.variable, self.interval)


@dataclass(frozen=True)
class AtPoints(FunctionSpace):
    """⟨f, g⟩ = Σ wᵢ conj(f(xᵢ)) g(xᵢ)."""

    variable: sp.Symbol
    places: Vector
    weights: Vector | None

    def values(self, function: sp.Expr) -> Vector:
        return sample(function, {self.variable: self.places}, len(self.places))

    @cached_property
    def sampled(self) -> Dot:
        return Dot(list(map(self.values, self.functions)), self.weights)

    def multiply(self, left: sp.Expr, right: sp.Expr) -> sp.Expr:
        return tidy(self.sampled.multiply(self.values(left), self.values(right)))

    @property
    def witness_columns(self) -> Sequence[Vector]:
        return self.sampled.witness_columns

    @property
    def gram(self) -> Matrix:
        return self.sampled.gram

    @property
    def rank_rows(self) -> None:
        return None

    @property
    def symbols(self) -> frozenset[sp.Symbol]:
        return self.sampled.symbols.union(sp.Tuple(*self.functions).free_symbols - {self.variable})

    @property
    def positive(self) -> frozenset[sp.Symbol]:
        return self.sampled.positive

    def conditions(self) -> Iterator[sp.Rel]:
        return self.sampled.conditions()

    def subs(self, values: Values) -> "AtPoints":
        functions = [substitute(function, values) for function in self.functions]
        weights = None if self.weights is None else self.weights.subs(values)
        return AtPoints(functions, self.variable, self.places.subs(values), weights)


@dataclass(frozen=True)
class SumToN(FunctionSpace):
    """f·g = Σ wᵢ f(xᵢ) g(xᵢ), over `count` values of the index from the `first`.

    The `variables` are left open, and the `known` ones are formulas in the index.
    """

    variables: Sequence[sp.Symbol]
    index: sp.Symbol
    count: sp.Expr
    first: sp.Expr = sp.S.One
    known: Values = field(default_factory=dict)
    weight: sp.Expr = sp.S.One
    is_concrete = False

    @property
    def last(self) -> sp.Expr:
        return self.first + self.count - 1

    def at_index(self, function: sp.Expr) -> sp.Expr:
        return function.xreplace({**self.known, **{v: sp.IndexedBase(v)[self.index] for v in self.variables}})

    def multiply(self, left: sp.Expr, right: sp.Expr) -> sp.Expr:
        return self.total(self.weight * left * right)

    def total(self, function: sp.Expr) -> sp.Expr:
        """Its sum over the points. A sum inside it, as in a mean, is a constant."""
        constants = {inner: sp.Dummy() for inner in function.atoms(sp.Sum)}
        product = expand_within_limits(function.xreplace(constants).xreplace(dict(self.known)))
        terms = (
            t.as_independent(self.index, *self.variables, as_Add=False) for t in sp.Add.make_args(product)
        )
        whole = sp.Add(*[c * self._summed(f) for c, f in terms])
        return whole.xreplace({dummy: inner for inner, dummy in constants.items()})

    def _summed(self, term: sp.Expr) -> sp.Expr:
        if term == 1:
            return self.count
        written = sp.Sum(self.at_index(term), (self.index, self.first, self.last))
        is_power = not term.has(*self.variables) and term.is_polynomial(self.index)
        return sp.factor(written.doit()) if is_power else written

    @property
    def symbols(self) -> frozenset[sp.Symbol]:
        ends = [self.first, self.count] if self.known else []
        every = sp.Tuple(*self.functions, *self.known.values(), self.weight, *ends).free_symbols
        return frozenset(every - {*self.variables, *self.known, self.index})

    def conditions(self) -> Iterator[sp.Rel]:
        """There have to be several points, so the m of −m, …, m is positive."""
        yield from super().conditions()
        if self.count.free_symbols & self.symbols:
            constant, rest = (self.count - 1).as_content_primitive()[1].as_coeff_Add()
            yield rest > -constant

    def subs(self, values: Values) -> "SumToN":
        count, first, weight, *functions = (
            substitute(f, values) for f in (self.count, self.first, self.weight, *self.functions)
        )
        if any(end.is_number and not end.is_Integer for end in (count, first)) or count.is_nonpositive:
            raise SymlsqError("the index must run upwards, through whole numbers")
        known = {variable: substitute(value, values) for variable, value in self.known.items()}
        return SumToN(functions, self.variables, self.index, count, first, known, weight)
