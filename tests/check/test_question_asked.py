"""A verdict judges against the question that was asked, and calls nothing wrong that it cannot judge."""

from itertools import permutations

import pytest
import sympy as sp
from examples import R, each, k, refused

import symlsq as sl


def status(problem, answer, **demands):
    verdict = problem.check(answer, **demands)
    assert verdict.latex()
    return verdict.status


def clashing_system(**options):
    return sl.solve("x + y = 2; x - y = 0; x + y = 5", **options)


def clashing_combination(**options):
    return sl.combine([2, 0, 5], [[1, 1, 1], [1, -1, 1]], **options)


@each("problem", [clashing_system, clashing_combination])
@each(
    "answer, left_out, asked, declined",
    [
        ("no solution", "exact", "wrong", "exact"),
        ("(7/4, 7/4)", "exact", "exact", "wrong"),
        ("(1.8, 1.8)", "rounded", "rounded", "wrong"),
        ("no solution; (7/4, 7/4)", "exact", "exact", "wrong"),
        ("(1, 1)", "wrong", "wrong", "wrong"),
        ("infinitely many", "wrong", "wrong", "wrong"),
    ],
)
def test_least_squares_says_what_is_asked(problem, answer, left_out, asked, declined):
    assert status(problem(), answer) == left_out
    assert status(problem(least_squares=True), answer) == asked
    assert status(problem(least_squares=False), answer) == declined


@each("problem", [clashing_system, clashing_combination])
def test_without_least_squares_there_are_no_nearest_values(problem):
    assert list(problem().coefficients) == list(problem(least_squares=True).coefficients) == [R(7, 4)] * 2
    declined = problem(least_squares=False)
    assert (declined.coefficients, declined.as_dict(), declined.consistent) == (None, {}, False)
    assert "7/4" not in declined.text()
    with refused():
        declined[0]


@each("least_squares", [None, True, False])
def test_a_consistent_system_has_one_answer_however_it_is_asked(least_squares):
    system = sl.solve("x + y = 5; x - y = 1; 2x + y = 8", least_squares=least_squares)
    assert (status(system, "(3, 2)"), status(system, "no solution")) == ("exact", "wrong")


@each(
    "least_squares, none, nearest",
    [(None, "exact", "exact"), (True, "wrong", "exact"), (False, "exact", "wrong")],
)
def test_least_squares_holds_in_every_case(least_squares, none, nearest):
    system = sl.solve("x + ky = 1; x + 2y = 5", unknowns="x, y", least_squares=least_squares)
    otherwise = "otherwise x = 5 - 8/(2 - k), y = 4/(2 - k)"
    assert status(system, f"k = 2: no solution; {otherwise}") == none
    assert status(system, f"k = 2: (3 - 2t, t); {otherwise}") == nearest
    assert (system.subs(k=2).coefficients is None) == (least_squares is False)


@each(
    "problem",
    [
        lambda: sl.fit(x=[0, 1, 3, 4], y=[2, 2, 7, 6]),
        lambda: sl.fit({"t": [1, 2, 4, 8], "h": [3, 4, 4, 7]}, "h = a + b ln t"),
        lambda: sl.project([4, 0, 1], onto=[[1, 2, 0], [0, 1, 1]]),
        lambda: sl.approximate("x^3", "1, x", on=(0, 2)),
    ],
    ids=["line", "model", "projection", "approximation"],
)
def test_no_solution_is_no_answer_to_a_least_squares_question(problem):
    assert status(problem(), "no solution") == "wrong"


@each("kind", ["line", "parabola", "system", "combination", "projection"])
def test_exercises_ask_for_least_squares(kind):
    sheet = sl.exercises(kind, count=2, seed=7)
    # A combination can be met exactly, and a projection needs no word about it.
    assert ("least squares" in " ".join(sheet.text().split())) == (kind not in ("combination", "projection"))
    for exercise in sheet:
        assert status(exercise, "no solution") == "wrong"
        assert status(exercise, exercise.as_dict()) == "exact"


def test_saved_exercises_still_ask_for_least_squares(tmp_path):
    sl.exercises("system", count=1, seed=7).save(path := tmp_path / "sheet.toml")
    assert [entry.status for entry in sl.audit(path).entries] == ["exact"]
    lines = path.read_text(encoding="utf-8").splitlines()
    answered = ['answer = "no solution"' if line.startswith("answer") else line for line in lines]
    path.write_text("\n".join(answered), encoding="utf-8")
    assert [entry.status for entry in sl.audit(path).entries] == ["wrong"]


@each(
    "answer, expected",
    [
        ("y = 13/7 (x - 1500) + 5/7", "exact"),
        ("y = 1.9(x - 1500) + 0.7", "rounded"),
        ("y = 1.86(x - 1501) + 2.57", "rounded"),
        ("y = 1.857x - 2785", "rounded"),
        # The slope's latitude, times 1500, would cover each of these constants.
        ("y = 1.9(x - 1500) + 0.9", "wrong"),
        ("y = 1.9(x - 1500) + 40.7", "wrong"),
        ("y = 1.86(x - 1501) + 0.71", "wrong"),
        # A whole number inside a formula is exact.
        ("y = 13/7 (x - 1500) + 1", "wrong"),
        ("y = 13/7 (x - 1500) + 1/2", "wrong"),
    ],
)
def test_the_decimals_of_a_model_are_right_together(answer, expected):
    x = sp.Symbol("x")
    design = sp.Matrix([[1500, 1], [1501, 1], [1503, 1], [1502, 1]])
    heights = design * sp.Matrix([R(13, 7), R(5, 7) - 1500 * R(13, 7)]) + sp.Matrix([1, -1, 1, -1])
    fit = sl.fit(x=list(design[:, 0]), y=list(heights))
    assert sp.expand(fit.model - R(13, 7) * (x - 1500)) == R(5, 7)
    assert status(fit, answer) == expected


@each(
    "answer, expected",
    [
        ("(0.33, 0.67, 0) + t(-0.33, 0.33, 1)", "rounded"),
        ("(0.33, 0.67, 0) + t(-0.302, 0.302, 0.905)", "rounded"),
        ("(0.33, 0.67, 0) + t(-0.302, 0.302, 0.915)", "wrong"),
        # 0.9 has room to be three times either of the others, but not both.
        ("(0.33, 0.67, 0) + t(-0.290, 0.310, 0.9)", "wrong"),
    ],
)
def test_the_decimals_of_a_family_are_right_together(answer, expected):
    assert status(sl.solve("3x + z = 1; 3y - z = 2"), answer) == expected


def test_digits_that_go_on_may_be_cut_off():
    ninths = sl.solve("9x = 7")
    assert [status(ninths, a) for a in ("0.777...", "0.777", "0.775...")] == ["rounded", "wrong", "wrong"]


@each(
    "equations, answer, expected",
    [
        ("x + 2y - z = 4; y + z = 1", "x = 4 - 2y + z, y = 1 - z", "exact"),
        ("x + 2y - z = 4; y + z = 1", "z = 1 - y, x = 4 - 2y + z", "exact"),
        ("x + 2y - z = 4; y + z = 1", "x = 2 + 3z, y = 1 - t, z = t", "exact"),
        ("x + 2y - z = 4; y + z = 1", "x = 4 - 2y + z, y = 1 + z", "wrong"),
        ("x + 2y - z = 4; y + z = 1", "x = 4 - 2y + z, y = 1 - z, z = 0", "incomplete"),
        ("x + y = 9; x - 2y = 0", "x = 2y, y = 3", "exact"),
        ("x + y = 9; x - 2y = 0", "x = 9 - y, y = x/2", "exact"),
        ("x + y = 9; x - 2y = 0", "x = 2y", "incomplete"),
        ("x + y = 9; x - 2y = 0", "x = 2y, y = x/2", "incomplete"),
        ("x + y = 9; x - 2y = 0", "x = 3y, y = 3", "wrong"),
        ("x + y = 9; x - 2y = 0", "x = y + 3, y = x + 3", "wrong"),
    ],
)
def test_unknowns_in_terms_of_each_other(equations, answer, expected):
    assert status(sl.solve(equations), answer) == expected


def parabola():
    return sl.fit(x=[0, 1, 2, 4], y=[1, 2, 3, 7], degree=2)


@each(
    "links",
    [("1·2 + 2·3 + 4·7", "2 + 6 + 28", "36"), ("0·1 + 1·2 + 2·3 + 4·7", "8 + 28", "36")],
)
@each("name", ["X·Y", "Σxy"])
def test_every_link_of_a_chain_counts(name, links):
    assert parabola().check_working(" = ".join([name, *links])).status == "exact"
    for slip in range(len(links)):
        spoilt = [f"{link} + 1" if place == slip else link for place, link in enumerate(links)]
        assert parabola().check_working(" = ".join([name, *spoilt])).status == "wrong"


@each("order", list(permutations(range(3))), ids=str)
def test_the_working_may_have_its_columns_in_any_order(order):
    design = sp.Matrix([[x**2, x, 1] for x in (0, 1, 2, 4)])[:, list(order)]
    gram, right = design.T * design, design.T * sp.Matrix([1, 2, 3, 7])
    values = gram.solve(right)

    def judged(right, values):
        rows = "; ".join(" ".join(map(str, row)) for row in gram.tolist())
        named = "; ".join(f"{'abc'[j]} = {value}" for j, value in zip(order, values, strict=True))
        return parabola().check_working(f"A^T A = [{rows}]; A^T b = {tuple(right)}; {named}").status

    assert judged(right, values) == "exact"
    assert judged(right[::-1], values) == judged(right, values[::-1]) == "wrong"


@each(
    "equations, answer, expected",
    [
        # No real values make these singular.
        ("(k^2 + k + 1)x = 2", "x = 2/(k^2 + k + 1)", "exact"),
        ("(3 + cos k)x = 2", "x = 2/(3 + cos k)", "exact"),
        ("(2 + (p + q)^2)x = p", "x = p/(2 + (p + q)^2)", "exact"),
        ("sqrt(p^2 + q^2 + 4)x = 1", "x = 1/sqrt(p^2 + q^2 + 4)", "exact"),
        ("(|k| - k)x = 6", "k >= 0: none; k < 0: x = -3/k", "exact"),
        # Some do, with or without a formula.
        ("(k^2 + k - 1)x = 2", "x = 2/(k^2 + k - 1)", "incomplete"),
        ("(1/2 + cos k)x = 2", "x = 2/(1/2 + cos k)", "incomplete"),
        ("(e^k + k - 3)x = 2", "x = 2/(e^k + k - 3)", "incomplete"),
        ("(pq - rs + uv)x = 1", "x = 1/(pq - rs + uv)", "incomplete"),
        # The answer is undefined where the problem is not.
        ("2x = k", "x = k^2/(2k)", "incomplete"),
        ("x = ln(k^2)", "x = 2 ln k", "incomplete"),
        ("x = k + 1", "x = e^(ln(k + 1))", "incomplete"),
        ("x = |k|", "k >= -1/1000: x = k; otherwise x = -k", "wrong"),
        # A rounded pole is the true one, not a second.
        ("(7k - 1)x = 1", "k = 1/7: none; otherwise x = 0.143/(k - 0.143)", "rounded"),
        ("(7k - 1)x = 1", "x = 0.143/(k - 0.143)", "incomplete"),
        ("(7k - 1)x = 1", "k = 1/7: none; otherwise x = 0.143/(k - 0.153)", "wrong"),
    ],
)
def test_a_case_counts_if_it_occurs(equations, answer, expected):
    assert status(sl.solve(equations, unknowns="x"), answer) == expected


def test_many_parameters_hide_no_case_and_invent_none():
    p, q, r, s, u, v = sp.symbols("p q r s u v")
    regular = sp.Matrix([[1, p, q, r], [0, 1, s, u], [0, 0, 1, v], [0, 0, 0, 1]])
    singular_somewhere = regular * sp.diag(1, 1, 1, k - 4)
    for matrix, expected in ((regular, "exact"), (singular_somewhere, "incomplete")):
        answer = list(matrix.LUsolve(sp.Matrix([0, 0, 0, 1])))
        assert status(sl.solve(matrix, [0, 0, 0, 1]), answer) == expected


def test_a_homogeneous_system_has_no_inconsistent_case():
    system = sl.solve(sp.Matrix(3, 3, sp.symbols("p:9")), [0, 0, 0])
    assert system.consistent is True
    assert status(system, "consistent") == "exact"


@each(
    "answer, expected",
    [
        ("(1, k), (k, -1)", "exact"),
        # At k = 0 the given vectors are dependent, and Gram–Schmidt's formulas do not hold either.
        ("(1, k), (1, -1/k)", "exact"),
        ("(1, k), (k^2 - 2k, 2 - k)", "incomplete"),
        ("(1/(k + 3), k/(k + 3)), (k, -1)", "incomplete"),
    ],
)
def test_a_basis_is_one_for_every_allowed_value(answer, expected):
    assert status(sl.orthogonalize([[1, k], [1, 0]]), answer) == expected


@each("normalize", [False, True])
def test_a_basis_with_many_parameters_is_judged(normalize):
    result = sl.orthogonalize([[1, 1, 1], ["p", "q", "r"]], normalize=normalize)
    assert status(result, result.vectors) == "exact"


def test_unit_vectors_with_too_few_places_are_not_taken_for_longer_ones():
    result = sl.orthogonalize([[1, 1], [0, 1]], normalize=True)
    assert status(result, "(0.7, 0.7), (-0.7, 0.7)") == "rounded"
    assert status(result, "(0.7, 0.7), (-0.7, 0.7)", places=3) == "wrong"
    assert status(result, "(1, 1), (-1, 1)") == "incomplete"


def steady():
    return sl.fit(x=[0, 1, 2, 3], y=[1, 2, 5, 6])  # y = 1.8x + 0.8


@each(
    "problem, answer",
    [
        (steady, "a + b = 2.6"),
        (steady, "1 = 1"),
        (steady, "it goes up"),
        (lambda: sl.solve("x + y = 4"), "(4 - t^3, t^3)"),
        (lambda: sl.solve("(e^k - k + 1)x = 3", unknowns="x"), "x = 3/(e^k - k + 1)"),
    ],
)
def test_what_cannot_be_judged_is_refused(problem, answer):
    with pytest.raises(sl.SymlsqError):
        problem().check(answer)


@each("error", ["e", "ε"])
def test_an_error_term_is_no_part_of_the_model(error):
    assert status(steady(), f"y = 0.8 + 1.8x + {error}") == "exact"


def test_a_diagnosis_is_about_numbers_that_were_typed():
    fit = sl.fit(x=[0, 3], y=[0, 2])
    assert "truncated" in [diagnosis.code for diagnosis in fit.check("y = 0.66x").diagnoses]
    verdict = fit.check("y = 0.660x/1.000 + 0")
    assert verdict.status == "wrong" and "truncated" not in [d.code for d in verdict.diagnoses]


def test_a_rounded_condition_and_a_restricted_parameter_are_refused():
    with refused("exactly"):
        sl.solve("(3k - 1)x = 1", unknowns="x").check("k = 0.333: none; otherwise x = 1/(3k - 1)")
    with refused("restricted"):
        sl.solve("x + 2y - z = 4; y + z = 1").check("(2 + 3sqrt(t)^2, 1 - sqrt(t)^2, sqrt(t)^2)")


def test_always_is_said_of_the_special_values_too():
    assert sl.solve("kx + y = 1; x + ky = 1", unknowns="x, y").check("always consistent").status == "wrong"


@each(
    ("answer", "expected"),
    [
        ("x = 4 - 2y + z", "incomplete"),
        ("x = 4 - 2y + z, y, z free", "wrong"),
        ("x = 4 - 2y + 2z", "wrong"),
        ("x = 2 + 3t, y = 1 - t, z = t ∈ ℝ", "exact"),
        ("x = 2 + 3z, y = 1 - z, z is free", "exact"),
    ],
)
def test_a_true_relation_is_part_of_an_answer_unless_it_is_called_all(answer, expected):
    assert status(sl.solve("x + 2y - z = 4; y + z = 1"), answer) == expected
