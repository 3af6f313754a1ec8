import json
import pickle

import mpmath
import sympy as sp
from examples import CURVE, CURVE_BASIS, R, near, same

import symlsq as sl


def test_a_thousand_digits_agree_with_mpmath():
    fit = sl.fit(CURVE, basis=CURVE_BASIS)
    with mpmath.workdps(1060):
        xs = [mpmath.mpf(i) / 10 for i in range(1, 11)]
        A = mpmath.matrix([[1, mpmath.sqrt(x), x, x * mpmath.sqrt(x), x * mpmath.log(x)] for x in xs])
        want = mpmath.lu_solve(A.T * A, A.T * mpmath.matrix([mpmath.mpf(y) for y in CURVE["y"]]))
        assert abs(mpmath.mpf(str(fit.coefficients[4].n(1000))) - want[4]) < mpmath.mpf(10) ** -1001
    assert len(repr(fit).splitlines()) < 12


def test_an_atom_works_like_any_number():
    fit = sl.fit(CURVE, basis=CURVE_BASIS[:3])
    first, (x,) = fit.coefficients[0], fit.model.free_symbols
    assert isinstance(first, sl.ExactNumber) and first > R(99, 100) and sp.simplify(first - first) == 0
    assert pickle.loads(pickle.dumps(first)) == first
    assert near(first.closed_form(), "0.992545408777", 11) and not first.closed_form().has(sl.ExactNumber)
    assert abs(sp.lambdify(x, fit.model)(1.0) - 0.998908818457) < 1e-10
    assert near(fit.model.diff(x).subs(x, 1), "1.006446273025", 10)
    assert json.loads(fit.json())["coefficients"]["a"]["approx"].startswith("0.99254540877")


def test_simple_values_come_as_themselves():
    xs = [2, 3, 5, 7, 11, 13]
    fit = sl.fit({"x": xs, "y": [3 * sp.sqrt(x) - R(1, 2) for x in xs]}, basis=["1", "sqrt(x)", "log(x)"])
    assert list(fit.coefficients) == [R(-1, 2), 3, 0] and fit.consistent


def test_dependent_functions_are_proved_dependent():
    logs = sl.fit({"x": [2, 3, 6, 10, 7, 13], "y": [1, 2, 4, 3, 0, 1]}, basis=["log(x)", "log(2*x)", "1"])
    waves = sl.fit({"x": [1, 2, 3, 4], "y": [1, 2, 4, 3]}, basis=["sin(x)^2", "cos(x)^2", "1"])
    assert (logs.rank, waves.rank) == (2, 2)
    assert same(waves.null_space[0], [-1, -1, 1]) and near(logs.null_space[0][0] * sp.log(2), 1, 30)
