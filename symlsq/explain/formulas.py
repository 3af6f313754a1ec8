"""Arithmetic as it is written. SymPy would turn 2·1 + 3·5 into 17; these nodes keep the working."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Union

import sympy as sp


class Value(NamedTuple):
    """With `places`, a number is written as a decimal of at least so many places, if it ends."""

    expr: sp.Basic
    places: int | None = None


class Rounded(NamedTuple):
    """Every long number in the expression, to so many significant digits."""

    expr: sp.Expr
    digits: int


class Name(NamedTuple):
    """`value` is what the name stands for, which lets a claim about it be checked."""

    text: str
    bold: bool = False
    value: object = None


class Words(NamedTuple):
    text: str


class Omitted(NamedTuple):
    """Terms, entries or lines that are left out."""


class Sum(NamedTuple):
    terms: Sequence["Formula"]


class Negative(NamedTuple):
    operand: "Formula"


class Product(NamedTuple):
    """Side by side, as in 2a; or `dotted`, as in 2·(−1)."""

    factors: Sequence["Formula"]
    dotted: bool = False


class Quotient(NamedTuple):
    numerator: "Formula"
    denominator: "Formula"


class Power(NamedTuple):
    base: "Formula"
    exponent: "Formula"


class Root(NamedTuple):
    radicand: "Formula"
    degree: int = 2


class Call(NamedTuple):
    function: str
    arguments: Sequence["Formula"]


class Dot(NamedTuple):
    """u·v or, `angled`, ⟨u, v⟩."""

    left: "Formula"
    right: "Formula"
    angled: bool = False


class Marked(NamedTuple):
    operand: "Formula"
    mark: Literal["norm", "abs", "conjugate", "transpose", "adjoint", "brackets"]


class Entries(NamedTuple):
    """A vector or an interval."""

    entries: Sequence["Formula"]
    shape: Literal["column", "point", "interval"] = "column"


class Grid(NamedTuple):
    rows: Sequence[Sequence["Formula"]]
    shape: Literal["matrix", "augmented", "determinant", "cases"] = "matrix"


class Integral(NamedTuple):
    integrand: "Formula"
    variable: "Formula"
    low: "Formula"
    high: "Formula"


class Series(NamedTuple):
    """Σ over all the points."""

    term: "Formula"


class Partial(NamedTuple):
    function: "Formula"
    variable: "Formula"


class Chain(NamedTuple):
    """A claim: the sides are equal, but for `last`, the relation before the last side. Rounding prints ≈."""

    sides: Sequence["Formula"]
    last: str = "="


class Equation(NamedTuple):
    """A demand on the unknowns, or a definition; no claim that it can be met."""

    left: "Formula"
    right: "Formula"
    label: str = ""
    relation: str = "="


class Label(NamedTuple):
    text: str


class Listing(NamedTuple):
    items: Sequence["Formula"]
    link: Literal[",", "and", "or", "implies"] = ","


class Boxed(NamedTuple):
    lines: Sequence["Formula"]


Formula = Union[  # noqa: UP007 - the nodes refer to it by name
    Value, Rounded, Name, Words, Omitted, Sum, Negative, Product, Quotient, Power, Root, Call, Dot, Marked,
    Entries, Grid, Integral, Series, Partial, Chain, Equation, Label, Listing, Boxed,
]  # fmt: skip

OMITTED = Omitted()
ZERO, TWO = Value(sp.S.Zero), Value(sp.Integer(2))


def equal(*sides: Formula) -> Chain:
    """A chain, without a side that would only repeat the one before it."""
    bare = [side.terms[0] if isinstance(side, Sum) and len(side.terms) == 1 else side for side in sides]
    keys = [side.expr if isinstance(side, Value) else None for side in bare]
    return Chain(
        [
            side
            for i, side in enumerate(bare)
            if not (i and keys[i] is not None and keys[i - 1] is not None and keys[i] == keys[i - 1])
        ]
    )


def is_negative(expr: sp.Expr) -> bool:
    """Whether it is written with a minus sign in front."""
    return bool(expr.p < 0 if expr.is_Rational else not expr.is_Add and expr.as_coeff_Mul()[0].is_negative)


def scaled(coefficient: Value, thing: Formula, *, dotted: bool = False) -> Formula:
    """Never 1a, and never + −."""
    expr = coefficient.expr
    if all(map(is_negative, expr.args)) if expr.is_Add else is_negative(expr):
        return Negative(scaled(Value(-expr, coefficient.places), thing, dotted=dotted))
    return thing if expr is sp.S.One else Product((coefficient, thing), dotted)


def linear(terms: Iterable[tuple[Value, Formula] | None], *, dotted: bool = False) -> Sum:
    """Σ coefficient · thing, without the zero terms. None marks terms left out."""
    written = [
        OMITTED if term is None else scaled(*term, dotted=dotted)
        for term in terms
        if term is None or term[0].expr is not sp.S.Zero
    ]
    return Sum(written or [ZERO])


def elided(count: int, most: int = 6, head: int = 3) -> list[int | None]:
    """Positions to show; None stands for those left out."""
    return list(range(count)) if count <= most else [*range(head), None, count - 1]
