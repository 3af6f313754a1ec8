"""Rounding in which every digit is proved."""

import math
from decimal import Decimal
from functools import lru_cache

import sympy as sp
from flint import arb, ctx

from symlsq.errors import Undecidable
from symlsq.exact.convert import brief, integer_text
from symlsq.exact.lock import TURN
from symlsq.exact.numbers.balls import MAX_PRECISION, START_BITS, ball, enough_bits, first_bits, precisions
from symlsq.exact.numbers.zero import known_zero, sign
from symlsq.exact.symbols.reality import looks_complex


def _unproved(number: sp.Expr) -> Undecidable:
    return Undecidable(f"cannot compute proven digits of {brief(number)}")


@lru_cache(256)
def _real_ball(number: sp.Expr, bits: int) -> arb:
    """A derivation rounds the same number again and again."""
    with ctx.workprec(bits):
        return ball(number).real


def scaled_round(number: sp.Expr, places: int) -> int:
    """The integer nearest to number · 10^places. A tie goes away from zero."""
    if number.is_Rational:
        p, q = abs(number.p) * 10 ** max(places, 0), number.q * 10 ** max(-places, 0)
        nearest = int((2 * p + q) // (2 * q))
        return nearest if number.p > 0 else -nearest
    # A tiny number has many places, but needs few bits.
    for bits in precisions(START_BITS, enough_bits(number) + 4 * (START_BITS + 4 * max(places, 0))):
        with ctx.workprec(bits):
            shifted = _real_ball(number, bits) * arb(10) ** places + 0.5
            if (whole := shifted.floor().unique_fmpz()) is not None:
                return int(whole)
    if shifted.rad() < 2.0**-100 and (above := shifted.unique_fmpz()) is not None:
        tie = (int(above) - sp.S.Half) / sp.Integer(10) ** places
        return int(above) - ((sign(number - tie) or sign(tie)) < 0)
    raise _unproved(number)


def round_to(number: sp.Expr, places: int) -> sp.Rational:
    return scaled_round(number, places) / sp.Integer(10) ** places


def _narrowest(number: sp.Expr, accuracy: int) -> arb:
    """A ball with so many correct leading bits or, if no precision gives one, the last that was tried."""
    for bits in precisions(first_bits(number), enough_bits(number) + 4 * accuracy * (accuracy > START_BITS)):
        if bits > accuracy:
            value = _real_ball(number, bits)
            if value.is_finite() and value.rel_accuracy_bits() > accuracy:
                break
    return value


def _magnitude(number: sp.Expr) -> int | None:
    """About ⌊log₁₀|number|⌋, never above it; None if it is zero as far as it can be computed."""
    if number.is_Rational:
        return math.floor(math.log10(abs(number.p)) - math.log10(number.q) - 1e-9) if number else None
    value = _narrowest(number, 8)
    with ctx.workprec(START_BITS):
        if value.is_finite() and not value.contains(0):
            return math.floor(float(abs(value).lower().log() / arb(10).log()) - 0.01)
        if abs(value) < arb(2) ** -(min(enough_bits(number), MAX_PRECISION) // 2):
            return None
    raise _unproved(number)


def significant(number: sp.Expr, digits: int) -> Decimal:
    """A real number rounded to so many significant digits."""
    magnitude = _magnitude(number)
    if magnitude is None:
        return Decimal(0)
    places = digits - 1 - magnitude
    while abs(scaled := scaled_round(number, places)) >= 10**digits:
        places -= 1
    return Decimal(f"{integer_text(scaled)}E{-places}")


def as_float(number: sp.Expr, bits: int) -> sp.Expr:
    """The number as SymPy's `evalf` would give it, but with every bit proved."""
    with TURN:
        if looks_complex(number):
            real, imaginary = number.as_real_imag()
            return _real_float(real, bits) + sp.I * _real_float(imaginary, bits)
        return _real_float(number, bits)


def _real_float(number: sp.Expr, bits: int) -> sp.Expr:
    value = _narrowest(number, bits + 8)
    if value.is_finite() and not value.contains(0) and value.rel_accuracy_bits() > bits:
        mantissa, exponent = map(int, value.mid().man_exp())
        return sp.Float((int(mantissa < 0), abs(mantissa), exponent), precision=bits)
    if value.is_zero() or known_zero(number):
        return sp.S.Zero
    raise _unproved(number)


def decimal_places(denominator: int) -> int | None:
    """The places that a fraction in lowest terms needs as a decimal; None if it never ends."""
    twos = (denominator & -denominator).bit_length() - 1
    fives = round(math.log(denominator >> twos, 5))
    return max(twos, fives) if 5**fives == denominator >> twos else None
