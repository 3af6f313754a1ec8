"""Numbers and names as boxes."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import sympy as sp

from symlsq.document.formulas import Rounded
from symlsq.document.values import printed
from symlsq.exact.convert import integer_text, parts_in
from symlsq.exact.numbers.atom import ExactNumber
from symlsq.exact.numbers.digits import decimal_places, significant
from symlsq.names import split_name
from symlsq.render.boxes import (
    ATOM,
    FORCED,
    IS_WORD,
    PRODUCT,
    REMEMBERED,
    ROUNDED,
    SCIENTIFIC,
    STARTS_WITH_DIGIT,
    SUM,
    Box,
    Boxes,
)

MAX_NAME_LENGTH = 32
BITS_PER_DIGIT = 3.33


class Tightness(NamedTuple):
    """The longest integer and the largest closed form still written out, and the digits otherwise."""

    integer_digits: int
    closed_form: int
    rounded_digits: int


class Leaves:
    def __init__(self, boxes: Boxes, tightness: Tightness, *, decimal_comma: bool) -> None:
        self._boxes, self._notation, self._signs = boxes, boxes.notation, boxes.signs
        self.tightness, self._mark = tightness, "," if decimal_comma else "."
        self._digits = lru_cache(REMEMBERED)(self._set_digits)
        self.fraction, self.name = lru_cache(REMEMBERED)(self._fraction), lru_cache(REMEMBERED)(self._name)
        self.label = lru_cache(REMEMBERED)(self._label)

    def _label(self, text: str) -> Box:
        return self._boxes.box(self._notation.words(f"({text})"), 1.6 + 1.1 * len(text))

    def _set_digits(self, digits: str, flags: int = 0) -> Box:
        text = self._notation.digits(digits.replace(".", self._mark))
        return self._boxes.box(text, len(digits) - 0.4 * ("." in digits), ATOM, flags | STARTS_WITH_DIGIT)

    def is_too_long(self, number: sp.Expr) -> bool:
        most = self.tightness.closed_form
        if parts_in(number, most) == most or number.has(ExactNumber):
            return True
        longest = max((max(abs(n.p), n.q).bit_length() for n in number.atoms(sp.Rational)), default=0)
        return longest > BITS_PER_DIGIT * self.tightness.integer_digits

    def instead_of(self, number: sp.Expr) -> Box:
        """Digits for a number that there is no room to write out."""
        box = self.rounded(number, self.tightness.rounded_digits)
        return box.flagged(FORCED) if box.flags & ROUNDED else box

    def _fraction(self, numerator: int, q: int, places: int | None) -> Box:
        p, most = abs(numerator), self.tightness.integer_digits
        needed = 0 if q == 1 else None if places is None else decimal_places(q)
        size = None
        if needed is not None:
            size = self._terminating(p, q, max(needed, min(places or 0, most)))
        elif max(p, q).bit_length() <= BITS_PER_DIGIT * most:
            size = self._boxes.fraction(self._digits(str(p)), self._digits(str(q)))
        if size is None:
            return self.instead_of(sp.Rational(numerator, q))
        return self._boxes.negated(size) if numerator < 0 else size

    def _terminating(self, p: int, q: int, places: int) -> Box | None:
        digits, most = integer_text(p * 10**places // q).zfill(places + 1), self.tightness.integer_digits
        if len(digits) <= most:
            return self._digits(f"{digits[:-places]}.{digits[-places:]}" if places else digits)
        short, zeros = digits.strip("0"), len(digits) - len(digits.rstrip("0"))
        return (
            self._decimal(Decimal(f"{short or 0}E{zeros - places}"), 0) if len(short) <= most // 2 else None
        )

    def _decimal(self, size: Decimal, flags: int) -> Box:
        exponent = size.as_tuple().exponent
        assert isinstance(exponent, int)
        if size.adjusted() >= -4 and exponent <= 0:
            return self._digits(f"{size:f}", flags)
        scale = self._boxes.power(self._digits("10"), self.fraction(size.adjusted(), 1, None))
        mantissa = self._digits(f"{size:e}".partition("e")[0], flags)
        return self._boxes.row([mantissa, self._signs["·"], scale], PRODUCT).flagged(SCIENTIFIC).unbreakable()

    def rounded(self, number: sp.Expr, digits: int) -> Box:
        if not number.is_Rational and number.has(sp.I):
            return self._complex(
                *(significant(part(number, evaluate=False), digits) for part in (sp.re, sp.im))
            )
        value = printed(Rounded(number, digits))
        if (
            number.is_Rational
            and -5 < value.adjusted() < digits
            and value.as_integer_ratio() == (number.p, number.q)
        ):
            return self.fraction(number.p, number.q, 0)
        return self._signed(value)

    def _complex(self, real: Decimal, imaginary: Decimal) -> Box:
        size = self._boxes.row([self._decimal(imaginary.copy_abs(), ROUNDED), self.name("i", False)], PRODUCT)
        return self._boxes.row([self._signed(real), self._signs["−" if imaginary < 0 else "+"], size], SUM)

    def _signed(self, value: Decimal) -> Box:
        size = self._decimal(value.copy_abs(), ROUNDED)
        return self._boxes.negated(size) if value < 0 else size

    def _name(self, text: str, bold: bool, accents: tuple[str, ...] = ()) -> Box:
        if text in ("∞", "Σ"):
            return self._signs[text]
        stem, subscript = split_name(text)
        if not subscript and "_" in stem and all(part.isalnum() for part in stem.split("_", 1)):
            stem, subscript = stem.split("_", 1)
        if len(stem) == 1 and stem.isalnum():
            width = (1.7 if stem.isupper() or stem in "mw" else 1.2) * (1.1 if bold else 1)
            box = self._boxes.box(
                self._notation.letter(stem, bold), width, ATOM, STARTS_WITH_DIGIT * stem.isdigit()
            )
        else:
            box = self.words(stem if subscript else text)
        for accent in accents:
            box = self._boxes.box(self._notation.accent(box.text, accent), box.width, ATOM, box.flags)
        if not subscript:
            return box
        letters = (self.name(letter, False).text for letter in subscript)
        is_product = len(subscript) == 2 and subscript.isalpha() and stem == "S"
        below = (
            self._notation.digits(subscript)
            if subscript.isdigit()
            else self._notation.join(list(letters))
            if is_product
            else self.name(subscript, False).text
        )
        return self._boxes.box(
            self._notation.subscript(box.text, below), box.width + 0.9 * len(subscript), ATOM, box.flags
        )

    def words(self, given: str) -> Box:
        text = " ".join("".join(c if c.isprintable() else " " for c in given).split())
        if self._notation.is_typeset and len(text) > MAX_NAME_LENGTH:
            # Long names often differ only at the end.
            text = f"{text[: MAX_NAME_LENGTH // 2 - 1]}...{text[2 - MAX_NAME_LENGTH // 2 :]}"
        return self.phrase(text)

    def phrase(self, text: str) -> Box:
        return self._boxes.box(self._notation.words(text), sum(map(_letter_width, text)), ATOM, IS_WORD)


def _letter_width(letter: str) -> float:
    if letter >= "\u0500":
        return 9  # pdflatex shows it as [U+XXXX].
    if letter.isascii() and (letter.islower() or letter.isdigit() or letter in " ,.()/"):
        return 1.05
    return 1.2 if letter.islower() else 1.6
