"""Formulas as boxes: which brackets, which signs, and `=` or `≈`."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

import sympy as sp

from symlsq.exact.atom import ExactNumber
from symlsq.exact.convert import integer_text, parts_in
from symlsq.exact.digits import decimal_places, significant
from symlsq.explain import formulas as f
from symlsq.explain.steps import Kind
from symlsq.names import split_name
from symlsq.render.boxes import (
    ATOM,
    FORCED,
    FRACTION,
    GRID,
    INHERITED,
    IS_WORD,
    NEGATIVE,
    OPEN_ENDED,
    OPERATOR,
    POWER,
    PRODUCT,
    RELATION,
    ROUNDED,
    SCIENTIFIC,
    SHORTENED,
    STARTS_WITH_DIGIT,
    SUM,
    TALL,
    Box,
    Boxes,
)
from symlsq.render.expressions import Spelling
from symlsq.render.language import Language

MAX_NAME_LENGTH = 32


class Tightness(NamedTuple):
    """The longest integer and the largest closed form still written out, and the digits otherwise."""

    integer_digits: int
    closed_form: int
    rounded_digits: int


class Typesetter:
    def __init__(self, boxes: Boxes, language: Language, tightness: Tightness) -> None:
        self._boxes, self._notation, self._signs = boxes, boxes.notation, boxes.signs
        self._language, self._tightness = language, tightness
        self._separator = self._signs[";" if language.decimal_comma else ","]
        # Documents are made mostly of the same few names and small numbers.
        self._fraction, self._expression, self._named = (
            lru_cache(maxsize=2048)(method)
            for method in (self._set_fraction, self._set_expression, self._set_name)
        )

    def set(self, node: f.Formula) -> Box:
        return _METHODS[type(node)](self, node)

    def spelled(self, value: f.Value) -> Spelling:
        return Spelling(value, self._tightness.rounded_digits, self._language.sentence(Kind.WORD_OTHERWISE))

    def _digits(self, digits: str, flags: int = 0) -> Box:
        text = self._notation.digits(digits.replace(".", ",") if self._language.decimal_comma else digits)
        return self._boxes.box(text, len(digits) - 0.4 * ("." in digits), ATOM, flags | STARTS_WITH_DIGIT)

    def _negated(self, box: Box) -> Box:
        """Its parts are the sign and the size, which a sum takes apart again."""
        return self._boxes.row([self._signs["-"], self._boxes.at_least(PRODUCT, box)], NEGATIVE)

    def _value(self, node: f.Value) -> Box:
        expr = node.expr
        return self._fraction(expr.p, expr.q, node.places) if expr.is_Rational else self._expression(node)

    def _set_expression(self, node: f.Value) -> Box:
        expr, most = node.expr, self._tightness.closed_form
        is_number = isinstance(expr, sp.Expr) and expr.is_number and not expr.has(sp.oo, -sp.oo)
        if (
            is_number
            and (
                parts_in(expr, most) == most
                or expr.has(ExactNumber, sp.CRootOf)
                or self._has_long_integer(expr)
            )
            and not isinstance(expr, sp.CRootOf)
        ):
            return self._forced(expr)
        spelling = self.spelled(node)
        box = self.set(spelling.formula)
        return box.flagged(SHORTENED) if spelling.is_shortened else box

    def _has_long_integer(self, expr: sp.Expr) -> bool:
        return any(
            max(abs(n.p), n.q).bit_length() > 3.33 * self._tightness.integer_digits
            for n in expr.atoms(sp.Rational)
        )

    def _forced(self, expr: sp.Expr) -> Box:
        box = self._rounded(f.Rounded(expr, self._tightness.rounded_digits))
        return box.flagged(FORCED) if box.flags & ROUNDED else box

    def _set_fraction(self, numerator: int, q: int, places: int | None) -> Box:
        p, most = abs(numerator), self._tightness.integer_digits
        needed = 0 if q == 1 else None if places is None else decimal_places(q)
        if needed is None:
            if max(p, q).bit_length() > 3.33 * most:
                return self._forced(sp.Rational(numerator, q))
            size = self._boxes.fraction(self._digits(str(p)), self._digits(str(q)))
        else:
            places = max(needed, min(places or 0, most))
            digits = integer_text(p * 10**places // q).zfill(places + 1)
            if len(digits) <= most:
                size = self._digits(f"{digits[:-places]}.{digits[-places:]}" if places else digits)
            elif len(short := digits.strip("0")) <= most // 2:
                size = self._decimal(Decimal(f"{short}E{len(digits) - len(digits.rstrip('0')) - places}"), 0)
            else:
                return self._forced(sp.Rational(numerator, q))
        return self._negated(size) if numerator < 0 else size

    def _decimal(self, size: Decimal, flags: int) -> Box:
        exponent = size.as_tuple().exponent
        assert isinstance(exponent, int)
        if size.adjusted() >= -4 and exponent <= 0:
            return self._digits(f"{size:f}", flags)
        scale = self._boxes.power(self._digits("10"), self._value(f.Value(sp.Integer(size.adjusted()))))
        mantissa = f"{size:e}".partition("e")[0]
        box = self._boxes.row([self._digits(mantissa, flags), self._signs["·"], scale], PRODUCT)
        return box.flagged(SCIENTIFIC).unbreakable()

    def _rounded(self, node: f.Rounded) -> Box:
        expr, digits = node
        if not expr.is_number:
            return self._value(f.Value(expr))
        if not expr.is_Rational and expr.has(sp.I):
            real, imaginary = sp.re(expr, evaluate=False), sp.im(expr, evaluate=False)
            sizes = [significant(part, digits) for part in (real, imaginary)]
            parts = [self._decimal(size.copy_abs(), ROUNDED) for size in sizes]
            parts[1] = self._boxes.row([parts[1], self._name(f.Name("i"))], PRODUCT)
            first = self._negated(parts[0]) if sizes[0] < 0 else parts[0]
            return self._boxes.row([first, self._signs["−" if sizes[1] < 0 else "+"], parts[1]], SUM)
        rounded = significant(expr, digits)
        if digits <= rounded.adjusted() + 1 <= min(self._tightness.integer_digits, 9) - 1:
            # The whole part of an everyday number is not rounded.
            rounded = significant(expr, rounded.adjusted() + 2)
        if (
            expr.is_Rational
            and -5 < rounded.adjusted() < digits
            and rounded.as_integer_ratio() == (expr.p, expr.q)
        ):
            return self._fraction(expr.p, expr.q, 0)
        size = self._decimal(rounded.copy_abs(), ROUNDED)
        return self._negated(size) if rounded < 0 else size

    def _name(self, node: f.Name) -> Box:
        return self._named(node.text, node.bold)

    def _set_name(self, text: str, bold: bool) -> Box:
        stem, subscript = split_name(text)
        if not subscript and "_" in stem and all(part.isalnum() for part in stem.split("_", 1)):
            stem, subscript = stem.split("_", 1)
        if text in self._signs and text in "∞Σ":
            return self._signs[text]
        if len(stem) == 1 and stem.isalnum():
            width = (1.7 if stem.isupper() or stem in "mw" else 1.2) * (1.1 if bold else 1)
            box = self._boxes.box(
                self._notation.letter(stem, bold), width, ATOM, STARTS_WITH_DIGIT * stem.isdigit()
            )
        else:
            box = self._words(f.Words(stem if subscript else text))
        if not subscript:
            return box
        below = (
            self._notation.digits(subscript) if subscript.isdigit() else self._named(subscript, False).text
        )
        return self._boxes.box(
            self._notation.subscript(box.text, below), box.width + 0.9 * len(subscript), ATOM, box.flags
        )

    def _words(self, node: f.Words) -> Box:
        text = " ".join("".join(c if c.isprintable() else " " for c in node.text).split())
        if self._notation.is_typeset and len(text) > MAX_NAME_LENGTH:
            text = text[: MAX_NAME_LENGTH - 3] + "..."
        width = sum(
            1.05
            if c.isascii() and (c.islower() or c.isdigit() or c in " ,.()/")
            else 1.2
            if c.islower()
            else 1.6
            if c < "\u0500"
            else 9
            for c in text
        )
        return self._boxes.box(self._notation.words(text), width, ATOM, IS_WORD)

    def _omitted(self, node: f.Omitted) -> Box:
        return self._signs["⋯"]

    def _label(self, node: f.Label) -> Box:
        return self._boxes.box(self._notation.words(f"({node.text})"), 1.6 + 1.1 * len(node.text))

    def _sum(self, node: f.Sum) -> Box:
        if len(node.terms) == 1:
            return self.set(node.terms[0])
        parts: list[Box] = []
        for term in node.terms:
            box = self.set(term)
            if parts and box.level == NEGATIVE and box.split:
                parts += [self._signs["−"], box.split()[1].flagged(box.flags & INHERITED)]
            else:
                box = self._boxes.at_least(NEGATIVE, box)
                parts += [self._signs["+"], box] if parts else [box]
        return self._boxes.row(parts, SUM)

    def _negative(self, node: f.Negative) -> Box:
        return self._negated(self.set(node.operand))

    def _product(self, node: f.Product) -> Box:
        boxes, factors = self._boxes, [self.set(factor) for factor in node.factors]
        is_negative = factors[0].level == NEGATIVE and not node.dotted
        if is_negative and factors[0].split:
            factors[0] = factors[0].split()[1]
        parts: list[Box] = []
        for factor, following in zip(factors, [*factors[1:], None], strict=True):
            is_slashed = factor.level == FRACTION and not self._notation.is_typeset
            is_exposed = factor.flags & OPEN_ENDED and following and not following.flags & OPEN_ENDED
            factor = boxes.fenced(factor) if is_slashed or is_exposed else boxes.at_least(PRODUCT, factor)
            if parts and (sign := "·" if node.dotted else self._times_sign(node, parts[-1], factor)):
                parts.append(self._signs[sign])
            parts.append(factor)
        product = boxes.row(parts, PRODUCT)
        return self._negated(product) if is_negative else product

    def _times_sign(self, node: f.Product, before: Box, after: Box) -> str | None:
        """Factors stand side by side unless they would run together, as 2·1 would into 21."""
        is_typeset, last = self._notation.is_typeset, node.factors[-1]
        is_coefficient = isinstance(node.factors[0], f.Name) and (
            isinstance(last, f.Value) or getattr(last, "bold", False)
        )
        follows_number = before.flags & STARTS_WITH_DIGIT and before.level >= FRACTION
        if before.flags & SCIENTIFIC or (
            after.flags & STARTS_WITH_DIGIT
            and not (is_typeset and is_coefficient and isinstance(last, f.Name))
        ):
            return "·"
        if (before.flags | after.flags) & IS_WORD:
            return ("thin" if is_typeset else "space") if follows_number else "·"
        if (
            is_typeset
            or before.text[-1] == ")"
            or after.text[0] in "(⟨"
            or before.text.replace(",", "").replace(".", "").isdecimal()
        ):
            return None
        if before.text[-1] in "ᵢ²³⁴" and "ᵢ" in before.text and not after.flags & OPEN_ENDED:
            return None
        # In plain text, ab would be one name.
        return None if is_coefficient and len(before.text) == 1 and not after.text[1:2].isalpha() else "·"

    def _quotient(self, node: f.Quotient) -> Box:
        return self._boxes.fraction(self.set(node.numerator), self.set(node.denominator))

    def _power(self, node: f.Power) -> Box:
        value = node.exponent.expr if isinstance(node.exponent, f.Value) else None
        if value is not None and value.is_Rational and value.q > 1 and not self._has_long_integer(value):
            exponent = self._boxes.row(
                [self.set(f.Value(sp.Integer(value.p))), self._signs["/"], self._digits(str(value.q))],
                PRODUCT,
            )
        else:
            exponent = self.set(node.exponent)
        if (
            not self._notation.is_typeset
            and exponent.level < ATOM
            and not (value is not None and value.is_Integer)
        ):
            exponent = self._boxes.fenced(exponent)
        if isinstance(node.base, f.Call) and value is not None and value.is_Integer and value > 0:
            return self._call(node.base, exponent)
        return self._boxes.power(self.set(node.base), exponent)

    def _root(self, node: f.Root) -> Box:
        inner = self.set(node.radicand)
        shown = inner if self._notation.is_typeset else self._boxes.at_least(ATOM, inner)

        def as_power() -> list[Box]:
            return [self._power(f.Power(node.radicand, f.Value(sp.Rational(1, node.degree))))]

        return self._boxes.box(
            self._notation.root(shown.text, node.degree),
            inner.width + 2.2,
            POWER,
            inner.flags & INHERITED,
            as_power,
        )

    def _call(self, node: f.Call, exponent: Box | None = None) -> Box:
        name = self._language.function_names.get(node.function, node.function)
        is_operator = name.isalpha() and name.isascii()
        head = (
            self._boxes.box(self._notation.function(name), len(name) + 0.8)
            if is_operator
            else self._name(f.Name(name))
        )
        head = head if exponent is None else self._boxes.power(head, exponent)
        argument = self._listed(node.arguments)
        if (
            is_operator
            and self._notation.is_typeset
            and len(node.arguments) == 1
            and argument.level == ATOM
            and not argument.flags & IS_WORD
        ):
            parts = [head, argument.flagged(OPEN_ENDED)]
        else:
            parts = [head, self._boxes.fenced(argument)]
        return self._boxes.row(parts, POWER)

    def _listed(self, items: Sequence[f.Formula]) -> Box:
        boxes = [self.set(item) for item in items]
        if len(boxes) == 1:
            return boxes[0]
        return self._boxes.row([part for box in boxes for part in (self._separator, box)][1:], RELATION)

    def _dot(self, node: f.Dot) -> Box:
        if node.angled:
            return self._boxes.fenced(self._listed(node[:2]), "⟨⟩").unbreakable()
        # Looser than a product, so that a(X·X) keeps its brackets.
        return self._boxes.row(
            [self.set(node.left), self._signs["·"], self.set(node.right)], SUM
        ).unbreakable()

    def _marked(self, node: f.Marked) -> Box:
        inner = self.set(node.operand)
        if node.mark in ("transpose", "adjoint"):
            return self._boxes.power(inner, self._signs["ᵀ" if node.mark == "transpose" else "ᴴ"])
        if node.mark == "conjugate":
            return self._boxes.box(
                self._notation.overline(inner.text), inner.width, ATOM, inner.flags & INHERITED
            )
        return self._boxes.fenced(inner, {"norm": "‖‖", "abs": "||", "brackets": "()"}[node.mark])

    def _entries(self, node: f.Entries) -> Box:
        def in_a_row() -> list[Box]:
            return [
                self._boxes.fenced(self._listed(node.entries), "[]" if node.shape == "interval" else "()")
            ]

        if node.shape == "column" and self._notation.is_typeset:
            column = self._grid(f.Grid([[entry] for entry in node.entries]))
            return Box(column.text, column.width, ATOM, column.flags, in_a_row)
        return in_a_row()[0]

    def _grid(self, node: f.Grid) -> Box:
        cells = [[self.set(cell) for cell in row] for row in node.rows]
        for row, boxes in zip(node.rows, cells, strict=True):
            if all(cell is f.OMITTED for cell in row):
                boxes[:] = [self._signs["⋮"]] * len(row)
        flags = TALL | GRID
        for box in (box for row in cells for box in row):
            flags |= box.flags & INHERITED
        roomy = any(box.flags & TALL for row in cells for box in row)
        text = self._notation.grid([[box.text for box in row] for row in cells], node.shape, roomy=roomy)
        width = sum(max(box.width for box in column) + 2 for column in zip(*cells, strict=True)) + 3

        def narrower() -> list[Box]:
            """Without the last column before the right side."""
            kept = [
                j for j in range(len(node.rows[0]) - 1) if any(row[j] is not f.OMITTED for row in node.rows)
            ]
            rows = [[*(row[j] for j in kept[:-1]), f.OMITTED, row[-1]] for row in node.rows]
            box = self._grid(node._replace(rows=rows))
            return [(box if len(kept) > 1 else box.unbreakable()).flagged(SHORTENED)]

        return self._boxes.box(text, width, ATOM, flags, narrower if len(node.rows[0]) > 1 else None)

    def _integral(self, node: f.Integral) -> Box:
        low, high = self.set(node.low), self.set(node.high)
        sign = self._boxes.box(
            self._notation.integral(low.text, high.text), 2.6 + 0.8 * max(low.width, high.width), ATOM, TALL
        )
        integrand = self._boxes.at_least(PRODUCT, self.set(node.integrand))
        return self._boxes.row([sign, integrand, self._signs["d"], self.set(node.variable)], PRODUCT)

    def _series(self, node: f.Series) -> Box:
        term = self._boxes.at_least(PRODUCT, self.set(node.term))
        return self._boxes.row([self._signs["Σ"], term.flagged(OPEN_ENDED | TALL)], POWER)

    def _partial(self, node: f.Partial) -> Box:
        top, bottom = (self._boxes.row([self._signs["∂"], self.set(part)], ATOM) for part in node)
        return self._boxes.fraction(top, bottom)

    def _related(self, sides: Sequence[Box], relations: Sequence[str]) -> Box:
        """Its first part is the left side, on which displays align."""
        parts = [sides[0]]
        for before, relation, side in zip(sides, relations, sides[1:], strict=False):
            is_rounded = (
                before.flags
                | (side.split()[0].flags if side.level == RELATION and side.split else side.flags)
            ) & ROUNDED
            parts += [self._signs["≈" if is_rounded and relation == "=" else relation], side]
        return self._boxes.row(parts, RELATION)

    def _chain(self, node: f.Chain) -> Box:
        sides = [self.set(side) for side in node.sides]
        is_rounded_twice = isinstance(node.sides[-1], f.Rounded) and sides[-2].flags & ROUNDED
        if len(sides) > 2 and node.last == "=" and (is_rounded_twice or sides[-1].text == sides[-2].text):
            sides.pop()
        return self._related(sides, ["="] * (len(sides) - 2) + [node.last])

    def _equation(self, node: f.Equation) -> Box:
        return self._related([self.set(node.left), self.set(node.right)], [node.relation])

    def _listing(self, node: f.Listing) -> Box:
        signs = self._signs
        parts: list[Box] = []
        if node.link in ("and", "or"):
            word = self._words(
                f.Words(self._language.sentence(Kind.WORD_AND if node.link == "and" else Kind.WORD_OR))
            )
            link = [signs["space"], word.flagged(OPERATOR), signs["space"]]
        else:
            link = [signs["⟹"]] if node.link == "implies" else [self._separator, signs["quad"]]
        for item in node.items:
            box = self.set(item)
            parts += [
                *(link if parts else ()),
                self._boxes.fenced(box) if isinstance(item, f.Listing) else box,
            ]
        return self._boxes.row(parts, RELATION)


_METHODS: dict[type, Callable[[Typesetter, Any], Box]] = {
    kind: getattr(Typesetter, f"_{kind.__name__.lower()}")
    for kind in f.Formula.__args__  # type: ignore[attr-defined]
    if kind is not f.Boxed
}
