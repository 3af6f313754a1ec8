import examples
import numpy as np
import sympy as sp
from claims import verify, verify_printed
from examples import each, k, matrices, systems, y1, y2, y3
from hypothesis import given, settings
from hypothesis import strategies as st

import symlsq as sl
from symlsq.explain.steps import METHODS, Kind


def solution_of(result):
    return {
        unknown.name: value for unknown, value in zip(result.unknowns, result.general_solution, strict=True)
    }


@settings(max_examples=200)
@given(systems(), st.sampled_from(METHODS), st.sampled_from(["solve", "combine", "project"]), st.booleans())
def test_every_claim_of_a_random_problem_is_true(system, method, entry, weighted):
    A, b = system
    weights = [1 + i % 3 for i in range(A.rows)] if weighted else None
    r = sl.solve(A, b, weights=weights) if entry == "solve" else getattr(sl, entry)(b, A, weights=weights)
    assert verify(r.steps(method=method), solution_of(r), weights=weights) > 0
    verify_printed(r.text(method=method))


@settings(max_examples=40)
@given(
    st.lists(st.tuples(*[st.decimals(-9, 9, places=2)] * 2), min_size=3, max_size=6), st.sampled_from(METHODS)
)
def test_every_claim_about_decimal_data_is_true(points, method):
    r = sl.fit(points)
    assert verify(r.steps(method=method), solution_of(r)) > 0
    verify_printed(r.text(method=method))


@each("method", METHODS)
@each(
    "problem",
    [
        lambda: sl.fit(x=[-k, 0, k], y=[y1, y2, y3]),
        lambda: sl.solve([[1, sp.sqrt(2)], [1, 1], [0, 3]], [1, 2, sp.pi]),
        lambda: sl.fit({"x": [1, 2, 4], "y": [1, 3, 2]}, "ln(y) = a*x + b"),
    ],
)
def test_claims_with_symbols_and_irrationals(problem, method):
    r = problem()
    general = r.steps(method=method)
    general = general[: next((i for i, s in enumerate(general) if s.kind == Kind.SPECIAL_CASE), None)]
    assert verify(general, solution_of(r)) > 10


MIXED = st.sampled_from(
    [0, 0, 1, 1, -1, 2, sp.I, 1 + sp.I, sp.sqrt(2), sp.sqrt(3), sp.pi, k, k - 1, y1, sp.log(2)]
)


@settings(max_examples=60)
@given(
    st.tuples(st.integers(1, 3), st.integers(2, 4)).flatmap(lambda shape: matrices(*shape, MIXED)),
    st.sampled_from(["dot", "matrix", "qr"]),
)
def test_any_mixture_of_entries_is_solved_and_told(augmented, method):
    A, b = augmented[:, :-1], augmented[:, -1]
    r, point = sl.solve(A, b), {k: sp.Rational(17, 7), y1: sp.Rational(-5, 11)}
    numeric = np.linalg.pinv(np.array(A.subs(point), complex), rcond=1e-10) @ np.array(b.subs(point), complex)
    assert np.allclose(np.array(r.coefficients.subs(point).n(20), complex), numeric)
    assert r.text(method=method) and r.json() and r.check(r.general_solution).status != "wrong"


def test_claims_of_a_complex_problem_and_of_each_case():
    r = sl.solve([[1, sp.I], [2, 1], [sp.I, 3]], [1, sp.I, 2])
    assert verify(r.steps(), solution_of(r)) > 20
    assert verify(sl.solve([[k, 1, 1], [1, k, 1], [1, 1, k]], [1, 1, 1]).steps()) > 30


@each("method", METHODS)
def test_claims_about_integrals(method):
    r, x = sl.approximate("x^3", "1, x, x^2", on=(0, 2), weight="x"), sp.Symbol("x")
    assert (
        verify(r.steps(method=method), solution_of(r), integrate=lambda g: sp.integrate(g * x, (x, 0, 2)))
        > 10
    )


@settings(max_examples=30)
@given(systems(4, 4))
def test_claims_of_gram_schmidt(system):
    assert verify(sl.orthogonalize(system[0]).steps()) > 0


def test_the_printed_arithmetic_is_really_read():
    assert verify_printed(examples.line().text()) >= 6
