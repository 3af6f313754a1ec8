"""The functions that a formula may call, under every name they go by."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import sympy as sp
from sympy.logic.boolalg import Boolean

from symlsq.errors import SymlsqError
from symlsq.exact.evaluate import apply, power

Function = Callable[[list[sp.Expr]], sp.Expr]


class Summation(NamedTuple):
    """Σ over the points. Unlike a function, it takes a whole product: Σ(x − 1)(y − 2)."""

    total: Callable[[sp.Expr], sp.Expr]

    def __call__(self, arguments: list[sp.Expr]) -> sp.Expr:
        return self.total(_only(arguments))


_OTHER_NAMES = {
    sp.sin: "",
    sp.cos: "",
    sp.tan: "tg",
    sp.cot: "ctg cotg",
    sp.sec: "",
    sp.csc: "cosec",
    sp.asin: "arcsin",
    sp.acos: "arccos",
    sp.atan: "arctan arctg",
    sp.sinh: "sh",
    sp.cosh: "ch",
    sp.tanh: "th tgh",
    sp.coth: "cth",
    sp.asinh: "arsinh",
    sp.acosh: "arcosh",
    sp.atanh: "artanh",
    sp.exp: "",
    sp.Abs: "abs",
    sp.sign: "sgn",
    sp.floor: "",
    sp.ceiling: "ceil",
    sp.erf: "",
}


def _only(arguments: list[sp.Expr]) -> sp.Expr:
    if len(arguments) != 1 or not isinstance(arguments[0], sp.Expr):
        raise SymlsqError("the function takes one argument")
    return arguments[0]


def root(radicand: sp.Expr, index: sp.Expr) -> sp.Expr:
    """An odd root of a negative number is real."""
    exponent = power(index, sp.S.NegativeOne)
    return -power(-radicand, exponent) if index.is_odd and radicand.is_negative else power(radicand, exponent)


def logarithm(arguments: list[sp.Expr], base: sp.Expr | None = None) -> sp.Expr:
    if base is None and len(arguments) == 2:
        arguments, base = arguments[:1], _only(arguments[1:])
    natural = apply(sp.log, [_only(arguments)])
    if base is None:
        return natural
    reciprocal = power(apply(sp.log, [base]), sp.S.NegativeOne)
    return sp.log(arguments[0], base) if arguments[0].is_Rational else natural * reciprocal


def _several(function: type, count: int | None, arguments: list[sp.Expr]) -> sp.Expr:
    if count not in (None, len(arguments)) or not all(isinstance(a, sp.Expr) for a in arguments):
        raise SymlsqError(f"{function.__name__} takes {count or 'only'} numbers")
    return apply(function, arguments)


def _piecewise(pieces: list[sp.Expr]) -> sp.Expr:
    for piece in pieces:
        is_pair = isinstance(piece, sp.Tuple) and len(piece) == 2
        if not (
            is_pair
            and isinstance(piece[0], sp.Expr)
            and isinstance(piece[1], Boolean)
            and not piece[1].is_Symbol
        ):
            raise SymlsqError("write a piecewise function as Piecewise((1, x < 0), (1 - x, True))")
    return sp.Piecewise(*pieces)


def _unary(function: type, arguments: list[sp.Expr]) -> sp.Expr:
    return apply(function, [_only(arguments)])


FUNCTIONS: dict[str, Function] = {
    **{
        name: partial(_unary, f) for f, names in _OTHER_NAMES.items() for name in (f.__name__, *names.split())
    },
    "log": logarithm,
    "ln": logarithm,
    "lg": partial(logarithm, base=sp.Integer(10)),
    "sqrt": lambda arguments: root(_only(arguments), sp.Integer(2)),
    "cbrt": lambda arguments: root(_only(arguments), sp.Integer(3)),
    **dict.fromkeys(("max", "Max"), partial(_several, sp.Max, None)),
    **dict.fromkeys(("min", "Min"), partial(_several, sp.Min, None)),
    "besseli": partial(_several, sp.besseli, 2),
    "besselj": partial(_several, sp.besselj, 2),
    **dict.fromkeys(("Piecewise", "piecewise"), _piecewise),
}
TAKE_SEVERAL = {"max", "Max", "min", "Min", "besseli", "besselj", "Piecewise", "piecewise"}
