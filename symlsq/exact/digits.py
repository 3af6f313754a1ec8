"""Rounding in which every digit is proved."""

import math
from decimal import Decimal

import sympy as sp
from flint import arb, ctx

from symlsq.errors import Undecidable
from symlsq.exact.balls import MAX_PRECISION, START_BITS, ball, precisions
from symlsq.exact.convert import brief, integer_text
from symlsq.exact.zero import sign


def scaled_round(number: sp.Expr, places: int) -> int:
    """The integer nearest to number · 10^places. A tie goes away from zero."""
    if number.is_Rational:
        p, q = abs(number.p) * 10 ** max(places, 0), number.q * 10 ** max(-places, 0)
        nearest = int((2 * p + q) // (2 * q))
        return nearest if number.p > 0 else -nearest
    start = START_BITS + 4 * max(places, 0)
    for bits in precisions(start, MAX_PRECISION + 4 * start):
        with ctx.workprec(bits):
            shifted = ball(number).real * arb(10) ** places + 0.5
            if (whole := shifted.floor().unique_fmpz()) is not None:
                return int(whole)
    if shifted.rad() < 2.0**-100 and (above := shifted.unique_fmpz()) is not None:
        tie = (int(above) - sp.S.Half) / sp.Integer(10) ** places
        return int(above) - ((sign(number - tie) or sign(tie)) < 0)
    raise Undecidable(f"cannot compute proven digits of {brief(number)}")


def round_to(number: sp.Expr, places: int) -> sp.Rational:
    return scaled_round(number, places) / sp.Integer(10) ** places


def _magnitude(number: sp.Expr) -> int | None:
    """About ⌊log₁₀|number|⌋, never above it; None if no precision tells it from zero."""
    if number.is_Rational:
        return math.floor(math.log10(abs(number.p)) - math.log10(number.q) - 1e-9) if number else None
    for bits in precisions():
        with ctx.workprec(bits):
            value = ball(number).real
            if value.is_zero():
                break
            if value.is_finite() and value.rel_accuracy_bits() > 8:
                return math.floor(float(abs(value).log() / arb(10).log()) - 0.01)
    if not value.is_finite():
        raise Undecidable(f"cannot compute proven digits of {brief(number)}")
    return None


def significant(number: sp.Expr, digits: int) -> Decimal:
    """A real number rounded to so many significant digits."""
    magnitude = _magnitude(number)
    if magnitude is None:
        return Decimal(0)
    places = digits - 1 - magnitude
    while abs(scaled := scaled_round(number, places)) >= 10**digits:
        places -= 1
    return Decimal(f"{integer_text(scaled)}E{-places}")


def decimal_places(denominator: int) -> int | None:
    """The places that a fraction in lowest terms needs as a decimal; None if it never ends."""
    twos = (denominator & -denominator).bit_length() - 1
    fives = round(math.log(denominator >> twos, 5))
    return max(twos, fives) if 5**fives == denominator >> twos else None
