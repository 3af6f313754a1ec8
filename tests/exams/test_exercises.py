import json
import re
import zlib
from itertools import product

import sympy as sp
from examples import each, refused

import symlsq as sl
from symlsq.exams.kinds import KINDS

OF_LEAST_SQUARES = ["line", "parabola", "system", "combination", "projection", "weighted"]
OF_MATRICES = ["row_reduce", "consistency", "family", "independence", "null_space", "inverse"]


def entries(sheet):
    return json.loads(sheet.json())["exercises"]


@each("fractions", [False, True])
@each("kind", OF_LEAST_SQUARES)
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
def test_every_size_passes_its_own_audit(tmp_path, kind):
    """The saved answers are those that the exercises were built from, and not the solver's."""
    for size, fractions in product(KINDS[kind].sizes, (False, True)):
        sl.exercises(kind, count=3, size=size, fractions=fractions).save(tmp_path / "key.toml")
        assert [entry.status for entry in sl.audit(tmp_path / "key.toml").entries] == ["exact"] * 3


# Of what was first released. They must never change.
DIGESTS = {
    "line": 2837585206,
    "parabola": 3638935920,
    "system": 3080489688,
    "combination": 1239700401,
    "projection": 2207220254,
    "weighted": 3956271131,
    "inference": 3288888737,
    "row_reduce": 57994691,
    "consistency": 3963799643,
    "family": 1652926212,
    "independence": 3732122981,
    "null_space": 2614166105,
    "inverse": 1810200301,
    "gram_schmidt": 417226155,
}


@each("kind", KINDS)
def test_a_seed_keeps_its_exercises(kind):
    sheets = (
        sl.exercises(kind, count=3, seed=5, size=s, fractions=f)
        for s in KINDS[kind].sizes
        for f in (False, True)
    )
    answers = [entry["answer"] + str(entry.get("vectors")) for sheet in sheets for entry in entries(sheet)]
    assert zlib.crc32(str(answers).encode()) == DIGESTS[kind]


@each("kind", OF_MATRICES)
def test_row_reduction_stays_in_small_whole_numbers(kind):
    for entry in entries(sl.exercises(kind, count=40, seed=2)):
        rows = sp.Matrix(entry.get("A") or sp.Matrix(entry["vectors"]).T)
        rows = rows.row_join(sp.Matrix(entry["b"])) if kind == "family" else rows
        for operation in sl.row_reduce(rows).operations:
            assert all(value.is_Integer and abs(value) < 50 for value in operation.matrix)


def test_gram_schmidt_stays_in_whole_numbers():
    for entry in entries(sl.exercises("gram_schmidt", count=30)):
        given = list(map(sp.Matrix, entry["vectors"]))
        basis = sp.GramSchmidt(given)
        assert all(value.is_Integer for vector in basis for value in vector)
        assert basis[1] != given[1] - basis[0] and all(
            u != v for u, v in zip(basis[1:], given[1:], strict=True)
        )


@each("size", [2, 3])
def test_the_usual_mistakes_give_no_inverse(size):
    for problem in sl.exercises("inverse", count=30, size=size):
        right = problem.value
        signs = sp.Matrix(size, size, lambda i, j, right=right: (-1) ** (i + j) * right[i, j])
        assert right not in (right.T, right / right.det(), right / right.det() ** 2, signs)


def test_weights_matter():
    for entry, problem in zip(entries(sheet := sl.exercises("weighted", count=20)), sheet, strict=True):
        A, y = sp.Matrix([[x, 1] for x in entry["x"]]), sp.Matrix(entry["y"])
        found = [
            (A.T * W * A).solve(A.T * W * y) for W in (sp.diag(*entry["weights"]) ** n for n in range(3))
        ]
        assert found[1] == problem.coefficients not in (found[0], found[2])


def test_both_outcomes_occur():
    assert 10 < sum(map(bool, sl.exercises("independence", count=40))) < 30
    tests = sl.exercises("inference", count=40)
    assert 8 < sum(test.rejected for test in tests) < 32 and all(
        (100 * t.statistic).is_Integer for t in tests
    )


def test_an_exercise_expects_all_that_it_asks():
    test, reduction = sl.exercises("inference", count=1)[0], sl.exercises("row_reduce", count=1)[0]
    decision = "reject" if test.rejected else "do not reject"
    answers = (f"t = {test.statistic}", decision, f"t = {test.statistic}, {decision}")
    assert [test.check(answer).status for answer in answers] == ["incomplete", "wrong", "exact"]
    assert sl.exercises("family", count=1)[0].check("x1 = 17").status == "wrong"
    assert reduction.check(2 * reduction.rref).status == "incomplete"


@each(
    ("kind", "answer"),
    [
        *(("line", answer) for answer in ("y = ax + b", "a = a", "one solution")),
        *(("family", answer) for answer in ("(x1, x2, x3, x4)", "x4 = t", "infinitely many")),
        ("consistency", "no solution"),
        ("inverse", "invertible"),
        ("row_reduce", str(entries(sl.exercises("row_reduce", count=1))[0]["A"])),
    ],
)
def test_what_takes_no_work_earns_nothing(kind, answer):
    assert sl.exercises(kind, count=1)[0].check(answer).status == "wrong"


@each("lang", ["en", "cs", "ru"])
@each("kind", KINDS)
def test_a_sheet_gives_nothing_away(kind, lang):
    sheet = sl.exercises(kind, count=1)
    assert "┃" not in sheet.text(lang=lang) and len(sheet.key.text(lang=lang)) > 2 * len(
        sheet.text(lang=lang)
    )


def test_a_size_is_checked():
    with refused("is 2 to 4, but it is 9"):
        sl.exercises("inverse", size=9)


def test_a_statistic_is_no_answer_to_an_exercise(tmp_path):
    sheet, file = sl.exercises("line", count=1), tmp_path / "key.toml"
    statistic = f"RSS = {sheet[0].rss}"
    assert sheet[0].check(statistic).status == "wrong"
    assert sheet[0].check(f"a = {sheet[0]['a']}, b = {sheet[0]['b']}, {statistic}").status == "exact"
    sheet.save(file)
    file.write_text(re.sub("answer = .*", f'answer = "{statistic}"', file.read_text()))
    assert sl.audit(file).entries[0].status == "wrong"


def test_questions_and_key_are_separate():
    sheet = sl.exercises("line", count=2)
    assert "normal equations" in sheet.key.text() and "normal equations" not in sheet.text()


def test_too_many_is_refused():
    with refused("at most 1,000"):
        sl.exercises("line", count=10**6)
