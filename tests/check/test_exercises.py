import re

import sympy as sp
from examples import each, refused

import symlsq as sl

KINDS = ["line", "parabola", "system", "combination", "projection"]


@each("fractions", [False, True])
@each("kind", KINDS)
def test_variants_are_distinct_seeded_and_simple(kind, fractions):
    sheet = sl.exercises(kind, count=30, seed=4, fractions=fractions)
    assert len({problem.text() for problem in sheet}) == 30
    assert (
        sheet.json()
        == sl.exercises(kind, count=30, seed=4, fractions=fractions).json()
        != sl.exercises(kind, count=30).json()
    )
    for problem in sheet:
        values = list(problem.coefficients)
        assert max(value.q for value in values) in ((2, 3, 4, 5) if fractions else (1,))
        assert (
            0 not in values
            and len(set(values)) == len(values)
            and problem.consistent == (kind == "combination")
        )
        assert 0 not in problem.gram


def test_typical_mistakes_give_other_lines():
    for problem in sl.exercises("line", count=30, seed=1):
        ys = problem.projection + problem.residual
        A = sp.Matrix([[(value - problem["b"]) / problem["a"], 1] for value in problem.projection])
        assert A[:2, :].solve(ys[:2, :]) != problem.coefficients == A.solve_least_squares(ys)


@each("kind", KINDS)
def test_the_saved_problem_file_passes_its_own_audit(tmp_path, kind):
    sl.exercises(kind, count=5).save(tmp_path / "key.toml")
    assert [entry.status for entry in sl.audit(tmp_path / "key.toml").entries] == ["exact"] * 5


def test_a_statistic_is_no_answer_to_an_exercise(tmp_path):
    sheet, file = sl.exercises("line", count=1), tmp_path / "key.toml"
    statistic = f"RSS = {sheet[0].rss}"
    assert sheet[0].check(statistic).status == "incomplete"
    assert sheet[0].check(f"a = {sheet[0]['a']}, b = {sheet[0]['b']}, {statistic}").status == "exact"
    sheet.save(file)
    file.write_text(re.sub("answer = .*", f'answer = "{statistic}"', file.read_text()))
    assert sl.audit(file).entries[0].status == "incomplete"


def test_questions_and_key_are_separate():
    sheet = sl.exercises("line", count=2)
    assert "normal equations" in sheet.key.text() and "normal equations" not in sheet.text()


def test_too_many_is_refused():
    with refused("at most 1,000"):
        sl.exercises("line", count=10**6)
