"""The test of a slope, in numbers that need no rounding."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import isqrt
from random import Random

from flint import fmpz_mat

from symlsq.core.inference import USUAL_LEVEL, critical_value
from symlsq.exact.numbers.digits import round_to
from symlsq.exams.kinds.least_squares import perpendicular_to
from symlsq.exams.kinds.recipe import Variant, in_any_order

LARGEST_RESIDUAL, LARGEST_RESPONSE, LARGEST_T = 6, 40, 8
# How far the statistic stays from the critical value.
MARGIN = Fraction(1, 5)


@cache
def _critical(freedom: int) -> Fraction:
    value = round_to(critical_value(USUAL_LEVEL, freedom), 3)
    return Fraction(value.p, value.q)


def slope_test(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    """The means are whole, the standard error is a short decimal, and half of the tests reject."""
    xs = sorted(chance.choices(range(1, 10), k=size))
    mean, rest = divmod(sum(xs), size)
    directions = None if rest or len(set(xs)) < size - 2 else perpendicular_to(fmpz_mat([[x, 1] for x in xs]))
    if directions is None:
        return
    spread, rejects = sum((x - mean) ** 2 for x in xs), chance.random() < 0.5
    for _ in range(30):
        errors = list(
            map(int, (directions * fmpz_mat(size - 2, 1, chance.choices(range(-3, 4), k=size - 2))).entries())
        )
        # In hundredths, squared.
        variance, rest = divmod(10_000 * sum(e * e for e in errors), (size - 2) * spread)
        if (
            rest
            or not variance
            or isqrt(variance) ** 2 != variance
            or max(map(abs, errors)) > LARGEST_RESIDUAL
        ):
            continue
        error, critical = Fraction(isqrt(variance), 100), _critical(size - 2)
        low, high = (critical + MARGIN, Fraction(LARGEST_T)) if rejects else (Fraction(1), critical - MARGIN)
        slopes = [Fraction(k, 2) for k in range(-8, 9) if k % 2 == fractions]
        slopes = [a for a in slopes if low <= abs(a / error) <= high and (100 * a / error).denominator == 1]
        for slope in chance.choices(slopes, k=1) if slopes else ():
            (level,) = chance.choices(range(10, 26))
            ys = [level + slope * (x - mean) + e for x, e in zip(xs, errors, strict=True)]
            if 0 < min(ys) <= max(ys) <= LARGEST_RESPONSE:
                typed = [int(y) if y.denominator == 1 else float(y) for y in ys]
                answer = f"t = {float(slope / error):g}, {'reject' if rejects else 'do not reject'}"
                entry = {"kind": "fit", "x": xs, "y": typed, "test": "a = 0"}
                yield Variant(in_any_order(zip(xs, (int(2 * y) for y in ys), strict=True)), entry, answer)
