import math
from itertools import combinations

import numpy as np
import sympy as sp
from examples import R, curve_search, each, matrices, near, refused
from hypothesis import given, settings
from hypothesis import strategies as st

import symlsq as sl


def test_best_of_each_size():
    best = curve_search().best_per_size
    assert [fit.indices for fit in best.values()] == [(1,), (0, 3), (0, 1, 2), (0, 1, 2, 3), (0, 1, 2, 3, 4)]
    errors = ["0.101271001483", "0.0186478713848", "2.92381787741e-5", "2.63231455229e-5", "2.63177234721e-5"]
    assert all(near(fit.rss, error, 11) for fit, error in zip(best.values(), errors, strict=True))


@each(
    "criterion, winner, score",
    [
        ("bic", (0, 1, 2), "-120.518"),
        ("aic", (0, 1, 2), "-121.426"),
        ("aicc", (0, 1, 2), "-117.426"),
        ("adjusted_r2", (0, 1, 2), "0.999867"),
        ("rss", (0, 1, 2, 3, 4), "2.63177·10⁻⁵"),
        ("loocv", (0, 1, 2, 4), "5.00186·10⁻⁵"),
    ],
)
def test_each_criterion(criterion, winner, score):
    chosen = curve_search(criterion=criterion)
    assert chosen.best.indices == winner and score in chosen.text() and len(chosen.ranking(99)) == 31
    assert ("not the model with the least error" in " ".join(chosen.text().split())) == (criterion != "rss")


def by_trying_every_subset(A, b, keep, most):
    for size in range(1, most + 1):
        for subset in combinations(range(A.cols), size):
            if set(keep) <= set(subset) and (part := A[:, list(subset)]).rank() == size:
                yield subset, (b - part * part.solve_least_squares(b)).norm() ** 2


@settings(max_examples=60)
@given(
    st.tuples(st.integers(3, 7), st.integers(3, 6)).flatmap(
        lambda s: matrices(*s, st.sampled_from([0, 0, 1, 1, -1, 2]))
    ),
    st.booleans(),
    st.integers(1, 5),
)
def test_search_agrees_with_trying_every_subset(augmented, keeps_first, most):
    A, b, m = augmented[:, :-1], augmented[:, -1], augmented.rows
    keep = [0] if keeps_first else []
    errors = dict(by_trying_every_subset(A, b, keep, most))
    if not errors:
        return
    names = [f"g{j}" for j in range(A.cols)]
    data = {"y": list(b)} | {name: list(A[:, j]) for j, name in enumerate(names)}
    chosen = sl.select(data, basis=names, y="y", keep=names[:1] * keeps_first, max_terms=most)
    # exp(BIC) up to a constant, which is rational.
    by_bic = sorted(
        (s for s in errors if len(s) < m), key=lambda s: (errors[s] ** m * m ** len(s), len(s), s)
    )
    assert [fit.indices for fit in chosen.ranking(4)] == by_bic[:4]
    for size, fit in chosen.best_per_size.items():
        assert fit.indices == min((s for s in errors if len(s) == size), key=lambda s: (errors[s], s))
    assert chosen.model_count - chosen.dependent_count == len(errors)


def test_twelve_correlated_columns_agree_with_numpy():
    chance = np.random.default_rng(5)
    A = chance.integers(-9, 9, (40, 12)) + 3 * chance.integers(-9, 9, (40, 1))
    y = A[:, :4].sum(axis=1) + chance.integers(-30, 30, 40)
    data = {"y": y} | {f"g{j}": A[:, j] for j in range(12)}
    for size, fit in sl.select(data, basis=list(data)[1:], y="y").best_per_size.items():
        assert fit.indices == min(
            combinations(range(12), size), key=lambda s: np.linalg.lstsq(A[:, s], y)[1][0]
        )


def test_perfect_fit_among_many_functions_is_found_at_once():
    xs = list(range(1, 41))
    chosen = sl.select({"x": xs, "y": [x**7 - 2 * x for x in xs]}, basis=[f"x^{p}" for p in range(25)])
    assert chosen.best.indices == (1, 7) and chosen.best.rss == 0


def test_a_tie_is_reported_and_goes_to_the_first():
    chosen = sl.select(
        {"u": [1, 0, 0], "v": [0, 1, 0], "y": ["sqrt(2)", "sqrt(2)", R(1, 9)]}, ["u", "v"], max_terms=1
    )
    assert (
        chosen.best.indices == (0,)
        and [fit.indices for fit in chosen.ties] == [(1,)]
        and "ties" in repr(chosen)
    )


def test_interpolation_cannot_win_a_penalised_criterion():
    chosen = sl.select(x=[1, 2, 3], y=[2, 3, 7], basis="1, x, x^2")
    assert len(chosen.best.indices) < 3 and chosen.best_by("rss").rss == 0


def test_limits():
    data, basis = (
        {"x": list(range(70)), "y": [n % 7 for n in range(70)]},
        [sp.Symbol("x") ** p for p in range(51)],
    )
    with refused("max_terms"):
        sl.select(data, basis)
    assert sl.select(data, basis, max_terms=2).model_count == 51 + math.comb(51, 2)
    with refused("leave-one-out"):
        sl.select(data, basis[:20], criterion="loocv")


def test_leave_one_out_with_a_residual_of_zero():
    data = {"x": [3, 3, 2, 1], "y": [1, 0, 1, 1]}
    assert sl.select(data, basis=["1", "x+1", "x^2-x"], criterion="loocv").best.model == sp.Rational(3, 4)


def test_every_perfect_fit_is_a_best_model_by_rss():
    s = sl.select(x=range(1, 7), y=range(1, 7), basis=["1", "x", "x^2", "x^3"], criterion="rss")
    assert s.check(["x", "x^3"]) and not s.check(["1", "x^3"])
