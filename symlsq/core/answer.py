"""An answer as someone gave it, with the precision that its digits claim."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import sympy as sp
from flint import fmpq
from sympy.logic.boolalg import Boolean
from sympy.utilities.iterables import sift

from symlsq.exact.convert import to_flint
from symlsq.exact.evaluate import expand_within_limits, substitute
from symlsq.exact.zero import is_zero, sign

MAX_LITERALS = 8


class Typed(sp.Dummy):  # type: ignore[misc]
    """Stands in for a typed number that claims to be right only to its last place."""

    @classmethod
    def of(cls, value: sp.Rational, places: int) -> "Typed":
        # The name carries the data, so that SymPy's copying and pickling keep it.
        return cls(f"{value.p:x} {value.q:x} {places:x}")

    @property
    def value(self) -> sp.Rational:
        return sp.Rational(*(int(part, 16) for part in self.name.split()[:2]))

    @property
    def places(self) -> int:
        return int(self.name.split()[2], 16)

    @property
    def ends(self) -> tuple[sp.Rational, sp.Rational]:
        slack = sp.Rational(10 ** max(-self.places, 0), 2 * 10 ** max(self.places, 0))
        return self.value - slack, self.value + slack


@dataclass(frozen=True)
class Claim:
    """An expression in which `Typed` stand-ins mark the numbers that may have been rounded."""

    form: sp.Expr

    @cached_property
    def literals(self) -> list[Typed]:
        return list(self.form.atoms(Typed))

    @cached_property
    def value(self) -> sp.Expr:
        return self._at({literal: literal.value for literal in self.literals})

    @property
    def places(self) -> int | None:
        return min((literal.places for literal in self.literals), default=None)

    @cached_property
    def corners(self) -> list[sp.Expr]:
        """The values at the extremes of what the typed numbers could have been rounded from."""
        if not 0 < len(self.literals) <= MAX_LITERALS:
            return [self.value]
        extremes = product(*(literal.ends for literal in self.literals))
        return [self._at(dict(zip(self.literals, values, strict=True))) for values in extremes]

    def _at(self, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
        multiple, rest = self.form.as_coeff_Mul()
        return multiple * values[rest] if rest in values else substitute(self.form, values)

    @cached_property
    def bounds(self) -> tuple[fmpq, fmpq] | None:
        """The least and the greatest corner, where all are rational."""
        if not all(corner.is_Rational for corner in self.corners):
            return None
        corners = list(map(to_flint, self.corners))
        return min(corners), max(corners)

    def equals(self, truth: sp.Expr) -> bool:
        return is_zero(self.value - truth)

    def admits(self, truth: sp.Expr) -> bool:
        """Whether the typed numbers could be roundings of ones that give the true value."""
        if truth.is_Rational and self.bounds:
            return bool(self.bounds[0] <= to_flint(truth) <= self.bounds[1])
        if len(self.corners) == 1:
            return self.equals(truth)
        if symbols := sorted((self.form.free_symbols | truth.free_symbols) - set(self.literals), key=str):
            claimed, true = (terms_in(side, symbols) for side in (self.form, truth))
            zero = sp.S.Zero
            return self.equals(truth) or all(
                Claim(claimed.get(term, zero)).admits(true.get(term, zero)) for term in {*claimed, *true}
            )
        gaps = [corner - truth for corner in self.corners]
        parts = (
            zip(*(g.as_real_imag() for g in gaps), strict=True) if any(g.has(sp.I) for g in gaps) else [gaps]
        )
        return all({sign(gap) for gap in part} not in ({1}, {-1}) for part in parts)


def hardened(form: sp.Expr) -> sp.Expr:
    """A decimal in an exponent or inside a function says which function is meant, so it is exact."""
    inner = [part for part in form.atoms(sp.Function, sp.Pow) if not (part.is_Pow and part.exp.is_Integer)]
    return (
        substitute(form, {typed: typed.value for part in inner for typed in part.atoms(Typed)})
        if inner
        else form
    )


def terms_in(expr: sp.Expr, symbols: Sequence[sp.Symbol]) -> dict[sp.Expr, sp.Expr]:
    """The expanded expression as {function of the symbols: its coefficient}."""
    terms: dict[sp.Expr, sp.Expr] = {}
    for term in sp.Add.make_args(expand_within_limits(expr)):
        factors = sift(
            sp.Mul.make_args(term), lambda factor: factor.free_symbols.isdisjoint(symbols), binary=True
        )
        coefficient, function = (sp.Mul(*group) for group in factors)
        terms[function] = terms.get(function, sp.S.Zero) + coefficient
    return terms


@dataclass(frozen=True)
class Count:
    """Only how many solutions there are: "none", "one", "many", or "some"."""

    solutions: str
    of_least_squares: bool = False


@dataclass(frozen=True)
class Named:
    """Values by the position of their unknown."""

    values: Sequence[tuple[int, Claim]]


@dataclass(frozen=True)
class Listed:
    values: Sequence[Claim]


@dataclass(frozen=True)
class Curve:
    """left − right of a model's equation; for an approximation, the left side counts as 0."""

    difference: sp.Expr


@dataclass(frozen=True)
class ByCases:
    """Answers under conditions; `sp.true` stands for "otherwise"."""

    cases: Sequence[tuple[Boolean, "Answer"]]


@dataclass(frozen=True)
class AllOf:
    """Several statements, each of which has to be right."""

    answers: Sequence["Answer"]


Answer = AllOf | Count | Named | Listed | Curve | ByCases


@dataclass(frozen=True)
class Working:
    """Claimed dot products by their place in [G | h], normal equations as rows of it, and a final answer."""

    products: Sequence[tuple[tuple[int, int], Claim]]
    equations: Sequence[Sequence[Claim]]
    answer: Answer | None
