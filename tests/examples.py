"""The problems that the tests share, and small helpers."""

import pytest
import sympy as sp
from hypothesis import strategies as st

import symlsq as sl

each = pytest.mark.parametrize
R = sp.Rational
k, t, h = sp.symbols("k t h")
y1, y2, y3 = sp.symbols("y1:4")

HEIGHTS = ["1.47", "1.52", "1.57", "1.63", "1.68", "1.73", "1.78", "1.83"]
MASSES = ["52.21", "54.48", "57.20", "59.93", "63.11", "66.28", "69.92", "74.46"]
CURVE = {
    "ξ": [f"{i / 10:.2f}" for i in range(1, 11)],
    "y": ["0.56", "0.50", "0.50", "0.53", "0.58", "0.65", "0.72", "0.81", "0.90", "1.00"],
}
CURVE_BASIS = ["1", "ξ^(1/2)", "ξ", "ξ^(3/2)", "ξ*log(ξ)"]


def two_vectors():
    return sl.combine([1, 2], [[2, 2], [3, 1]], names=["a", "b", "c"])


def three_vectors():
    return sl.combine([1, 2, 1], [[2, 2, 1], [3, 1, 2], [3, -1, -4]])


def plane():
    return sl.combine([1, 2, 1], [[2, 2, 1], [3, 1, 2]])


def line():
    return sl.fit(x=[2, 3, 4], y=[1, 5, 7])


def people():
    return sl.fit({"výška/m": HEIGHTS, "hmotnost/kg": MASSES})


def tenths():
    return sl.fit(x="1.0 2.0 3.0 4.0", y="2.3 2.5 3.1 3.3")


def curve_search(**options):
    return sl.select(CURVE, basis=CURVE_BASIS, y="y", **options)


def same(got, want):
    if isinstance(want, list | tuple):
        return len(got) == len(want) and all(map(same, got, want))
    return not got.has(sp.Float) and sp.simplify(got - want) == 0


def near(got, want, digits):
    return abs(got.n(digits + 10) / R(want) - 1) < R(1, 10**digits)


def refused(match=None):
    return pytest.raises(sl.SymlsqError, match=match)


def matrices(rows, columns, entries):
    return st.lists(entries, min_size=rows * columns, max_size=rows * columns).map(
        lambda values: sp.Matrix(rows, columns, values)
    )


@st.composite
def systems(draw, most_rows=6, most_columns=5):
    """Every shape and rank, consistent or not, in integers, fractions and tenths."""
    m, n = draw(st.integers(1, most_rows)), draw(st.integers(1, most_columns))
    rank, small = draw(st.integers(1, min(m, n))), st.integers(-4, 4)
    scale = draw(st.sampled_from([1, 1, R(1, 3), R(1, 10)]))
    A = (
        draw(matrices(m, rank, small)) * draw(matrices(rank, n, small))
        if draw(st.booleans())
        else draw(matrices(m, n, small))
    )
    b = A * draw(matrices(n, 1, small)) if draw(st.booleans()) else draw(matrices(m, 1, st.integers(-9, 9)))
    return A * scale, b
