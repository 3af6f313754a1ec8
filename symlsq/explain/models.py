"""A model's equation, in the order of its basis and with its signs merged."""

from collections.abc import Callable, Mapping, Sequence

import sympy as sp

from symlsq.core.problem import Model
from symlsq.document.formulas import (
    ZERO,
    Denoting,
    Equation,
    Formula,
    Given,
    Name,
    Negative,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Rounded,
    Sum,
    Value,
    is_below_zero,
    negated,
    scaled,
    some_of,
)
from symlsq.document.moves import equal
from symlsq.explain.numbers import Numbers, ends_soon, is_readable

MAX_TERMS_OF_A_MODEL = 30


def _side(model: Model, terms: Sequence[Formula], numbers: Numbers) -> Formula:
    known = [numbers.value(term) for term in model.offset.as_ordered_terms()] if model.offset != 0 else []
    return Sum(
        some_of([*known, *terms] if model.implicit else [*terms, *known], MAX_TERMS_OF_A_MODEL) or [ZERO]
    )


def general_model(model: Model, left: Formula, unknowns: Sequence[Name], numbers: Numbers) -> Formula:
    def term(unknown: Name, function: sp.Expr) -> Formula:
        if function.as_coeff_Mul()[0] != 1 or _is_reciprocal(function):
            return numbers.value(sp.Symbol(unknown.text) * function)
        return unknown if function == 1 else Product((unknown, Value(function)))

    right = _side(model, list(map(term, unknowns, model.functions)), numbers)
    return Given(Equation(right, left) if model.implicit and model.left.is_number else Equation(left, right))


def _is_reciprocal(function: sp.Expr) -> bool:
    return bool(function.is_Pow and function.exp.is_negative)


def _term(number: Number, function: sp.Expr) -> Formula:
    if function == 1:
        return number
    is_one_line = isinstance(number, Rounded) or number.expr.is_Integer or number.places is not None
    if not (_is_reciprocal(function) and is_one_line):
        return scaled(number, Value(function))
    if is_below_zero(number):
        return Negative(Quotient(negated(number), Value(1 / function)))
    return Quotient(number, Value(1 / function))


def fitted_model(
    model: Model, left: Formula, coefficients: Sequence[sp.Expr], numbers: Numbers, extra_digits: int = 0
) -> list[Formula]:
    """Exactly, where that is short, and rounded, where that helps."""
    split = [function.as_coeff_Mul() for function in model.functions]
    merged = [(x if c == 1 else x * c, f) for x, (c, f) in zip(coefficients, split, strict=True) if x != 0]

    def line(written: Callable[[sp.Expr], Number]) -> Formula:
        right = _side(model, [_term(written(x), function) for x, function in merged], numbers)
        named = Denoting(left, lambda: model.right(coefficients))
        return equal(right, named) if model.implicit and model.left.is_number else equal(named, right)

    if not any(numbers.wants_rounding(x) for x, _ in merged):
        return [line(numbers.value)]

    def decimal(value: sp.Expr) -> Number:
        return Value(value, 0)

    rounded = line(
        lambda x: (
            numbers.rounded(x, extra_digits)
            if (x.is_number and not ends_soon(x)) or numbers.wants_rounding(x)
            else decimal(x)
        )
    )
    is_short = (
        all(is_readable(x, 130) for x, _ in merged) and sum(len(sp.Add.make_args(x)) for x, _ in merged) <= 12
    )
    return [line(numbers.value), rounded] if is_short and numbers.working is None else [rounded]


def filled(expr: sp.Expr, numbers: Mapping[sp.Symbol, Number]) -> Formula:
    """A formula with numbers in place of some symbols, and nothing worked out."""
    if not expr.has(*numbers) or expr.is_Symbol:
        return numbers.get(expr, Value(expr))
    if expr.is_Add:
        return Sum([filled(term, numbers) for term in expr.as_ordered_terms()])
    if isinstance(expr, sp.exp):
        return Power(Value(sp.E), filled(expr.exp, numbers))
    above, below = sp.fraction(expr, exact=True)
    if below != 1:
        return Quotient(filled(above, numbers), filled(below, numbers))
    if expr.is_Pow:
        base = filled(expr.base, numbers)
        return Root(base) if expr.exp == sp.S.Half else Power(base, filled(expr.exp, numbers))
    if not expr.is_Mul:
        return Value(expr.xreplace({symbol: number.expr for symbol, number in numbers.items()}))
    if expr.could_extract_minus_sign():
        return Negative(filled(-expr, numbers))
    first, *others = sorted(expr.as_ordered_factors(), key=lambda f: not (f.is_Rational or f in numbers))
    rest, has_numbers = filled(sp.Mul(*others), numbers), any(f.as_base_exp()[0] in numbers for f in others)
    has_numbers &= not any(number.expr.is_Symbol for number in numbers.values())
    if first in numbers:
        return scaled(numbers[first], rest, dotted=has_numbers)
    return Product((filled(first, numbers), rest), dotted=has_numbers)
