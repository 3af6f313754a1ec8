"""Judging bases, relations, echelon forms, inverses and row reductions."""

import sympy as sp
from examples import each, matrices, refused, systems
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import symlsq as sl

WIDE, SQUARE = "[1 2 0 3; 2 5 -1 4; 3 7 -1 7]", "[1 2; 3 4]"
VECTORS, WITH_H = "(1, 0, 1), (2, 1, 0), (0, 1, -2)", "(1, 0, 1), (0, 1, 1), (2, 3, h)"


@each(
    ("question", "given", "answer", "status", "codes"),
    [
        (sl.row_reduce, WIDE, "[1 0 2 7; 0 1 -1 -2; 0 0 0 0]", "exact", []),
        (sl.row_reduce, WIDE, "U = [2 4 0 6; 0 1 -1 -2; 0 0 0 0], rank A = 2", "exact", []),
        (sl.row_reduce, WIDE, "[1 2 0 3; 1 3 -1 1; 0 0 0 0]", "incomplete", []),
        (sl.row_reduce, WIDE, "[1 2 0 3; 0 0 0 0; 0 0 0 0]", "wrong", []),
        (sl.row_reduce, WIDE, "rank = 3", "wrong", []),
        (sl.row_reduce, "[3 1]", "[1 0.33]", "rounded", []),
        (sl.null_space, WIDE, "Nul A = span{(2, -1, -1, 0), (-9, 3, 1, 1)}", "exact", []),
        (sl.null_space, WIDE, "x = s(-2, 1, 1, 0) + t(-7, 2, 0, 1)", "exact", []),
        (sl.null_space, WIDE, "x1 = -2x3 - 7x4, x2 = x3 + 2x4", "exact", []),
        (sl.null_space, WIDE, "(2, -1, 1, 0), (7, -2, 0, 1)", "wrong", ["null_signs"]),
        (sl.null_space, WIDE, "(-2, 1, 1, 0)", "incomplete", []),
        (sl.null_space, WIDE, "(-2, 1, 1, 0), (-4, 2, 2, 0)", "wrong", []),
        (sl.null_space, WIDE, "dim = 2", "incomplete", []),
        (sl.null_space, WIDE, "(1, 0, 2, 7), (0, 1, -1, -2)", "wrong", ["rows_for_null_space"]),
        (sl.null_space, "[3 1 0]", "(0.33, -1, 1), (0.67, -2, 2)", "wrong", []),
        (sl.null_space, SQUARE, "{0}", "exact", []),
        (sl.null_space, "[k 1]", "(1, -k)", "exact", []),
        (sl.null_space, "[k 1]", "(-1/k, 1)", "incomplete", []),
        (sl.null_space, "[k 1]", "(k, -k^2)", "incomplete", []),
        (sl.column_space, WIDE, "(1, 0, 0), (0, 1, 0)", "wrong", ["reduced_columns"]),
        (sl.column_space, WIDE, "(1, 2, 3), (0, 1, 1)", "exact", []),
        (sl.row_space, WIDE, "[1 2 0 3; 2 5 -1 4]", "exact", []),
        (sl.complement, "(1, 2)", "(2, 4)", "wrong", ["span_for_complement"]),
        (sl.independent, VECTORS, "The vectors are linearly dependent: v3 = v2 - 2v1", "exact", []),
        (sl.independent, VECTORS, "2(1, 0, 1) - (2, 1, 0) + (0, 1, -2) = 0", "exact", []),
        (sl.independent, VECTORS, "lineárně závislé", "exact", []),
        (sl.independent, VECTORS, True, "wrong", []),
        (sl.independent, VECTORS, [0, 0, 0], "wrong", []),
        (sl.independent, VECTORS, [-2, 1, 1], "wrong", ["null_signs"]),
        (sl.independent, WITH_H, "h = 5", "exact", []),
        (sl.independent, WITH_H, "independent if h ≠ 5", "exact", []),
        (sl.independent, WITH_H, "dependent if h = 4", "wrong", []),
        (sl.independent, WITH_H, "independent", "incomplete", []),
        (
            sl.inverse,
            SQUARE,
            r"A^{-1} = -\frac12 \begin{pmatrix} 4 & -2 \\ -3 & 1 \end{pmatrix}",
            "exact",
            [],
        ),
        (sl.inverse, SQUARE, [[4, -2], [-3, 1]], "wrong", ["lost_determinant"]),
        (sl.inverse, SQUARE, [[-2, 1.5], [1, -0.5]], "wrong", ["transposed"]),
        (sl.inverse, SQUARE, "[1 1/2; 1/3 1/4]", "wrong", ["reciprocals"]),
        (sl.inverse, SQUARE, "singular", "wrong", []),
        (sl.inverse, SQUARE, "invertible", "incomplete", []),
        (sl.inverse, "[3 0; 0 7]", "[0.33 0; 0 0.14]", "rounded", []),
        (sl.inverse, "[1 2; 2 4]", "not invertible", "exact", []),
        (sl.inverse, "[k 1; 4 k]", "1/(k^2-4) [k -1; -4 k] if k ≠ ±2; otherwise singular", "exact", []),
        (sl.inverse, "[k 1; 4 k]", "1/(k^2-4) [k -1; -4 k]", "incomplete", []),
        (sl.determinant, SQUARE, r"\det(A) = -2", "exact", []),
        (sl.determinant, SQUARE, 10, "wrong", ["cofactor_signs"]),
        (sl.determinant, "[k 1; 4 k]", "(k - 2)(k + 2)", "exact", []),
        (sl.pseudoinverse, "[1; 2]", "A^+ = [1/5 2/5]", "exact", []),
        (sl.projection_matrix, "(1, 2)", "[4/5 -2/5; -2/5 1/5]", "wrong", ["onto_complement"]),
    ],
)
def test_verdicts(question, given, answer, status, codes):
    verdict = question(given).check(answer)
    assert (verdict.status, [found.code for found in verdict.diagnoses]) == (status, codes)
    assert verdict.text(lang="cs") != verdict.text(lang="ru")


@settings(max_examples=60)
@given(systems(4, 5), matrices(5, 5, st.integers(-3, 3)), st.integers(0, 24))
def test_any_basis_is_right_and_a_changed_one_is_not(system, mixing, place):
    A, _ = system
    for question, basis in ((sl.null_space, A.nullspace()), (sl.column_space, A.columnspace())):
        assume(basis and (square := mixing[: len(basis), : len(basis)]).det() != 0)
        other = sp.Matrix.hstack(*basis) * square
        assert question(A).check([list(other[:, j]) for j in range(other.cols)]).status == "exact"
        changed = other.copy()
        changed[place % len(changed)] += 1
        is_basis = changed.rank() == changed.row_join(other).rank() == len(basis)
        assert bool(question(A).check([list(changed[:, j]) for j in range(changed.cols)])) == is_basis


@settings(max_examples=40)
@given(systems(4, 5))
def test_our_own_reduction_is_followed(system):
    r = sl.row_reduce(A := system[0])
    assert r.check_working([A, *(operation.matrix for operation in r.operations)]).status == "exact"


@each(
    "working",
    [
        "[1 2 0 3; 0 1 -1 -2; 0 1 -1 X] -> [1 2 0 3; 0 1 -1 -2; 0 0 0 0]",
        f"A = {WIDE}\nR2 = R2 - 2R1\nR3 ← R3 − 3R1\n[1 2 0 3; 0 1 -1 -2; 0 1 -1 X]",
        rf"{WIDE} \xrightarrow{{R_2 - 2R_1}} \begin{{bmatrix}}1&2&0&3\\0&1&-1&-2\\0&1&-1&X\end{{bmatrix}}",
        f"{WIDE} ~ [1 2 0 3; 0 1 -1 -2; 0 1 -1 X]",
    ],
)
def test_the_first_unexplained_row_is_named(working):
    assert sl.row_reduce(WIDE).check_working(working.replace("X", "-2"))
    assert "row 3 of matrix" in sl.null_space(WIDE).check_working(working.replace("X", "2")).text()


@each(
    "label",
    [
        "R2 ← R2 - {}R1",
        "R2 − {}R1 → R2",
        "R2 → R2 - {} R1",
        "r2 := r2 - {}*r1",
        "-{}R1 + R2",
        "R₂ - {}R₁ →",
        r"\xrightarrow{{R_2 - {}R_1}}",
        r"\xrightarrow[R_{{2}} \to R_{{2}} - {}R_{{1}}]{{}}",
        "L2 <- L2 - {}L1",
        r"\overset{{R_2 - \frac{{{}}}{{1}}R_1}}{{\sim}}",
        "\nR2 = R2 - ({})R1\n",
        "R1 ↔ R2, R1 - {}R2, swap R1 and R2",
    ],
)
def test_a_stated_operation_is_carried_out(label):
    r = sl.row_reduce("[1 2 3; 2 5 7]")
    assert r.check_working(f"[1 2 3; 2 5 7] {label.format(2)} [1 2 3; 0 1 1]").status == "exact"
    verdict = r.check_working(f"[1 2 3; 2 5 7] {label.format(3)} [1 2 3; 0 1 1]")
    assert "gives (-1, -1, -2) as row 2 of matrix 2" in verdict.text()


@each(
    ("working", "status"),
    [
        ("[2 4; 3 7] 1/2 R1 [1 2; 3 7] R2 - 3R1 [1 2; 0 1]", "exact"),
        ("[2 4; 3 7] R1/2 [1 2; 3 7] R2 - 3R1 [1 2; 0 2]", "wrong"),
        ("[2 4; 3 7] R1 ← ½R1 R2 ← R2 - 3R1 [1 2; 0 1]", "exact"),
        ("[2 4; 3 7] 2R2 - 3R1 [2 4; 0 2]", "exact"),
        ("[2 4; 3 7] R2 - 1.5R1 [2 4; 0 1]", "exact"),
        (r"[2 4; 3 7] \xrightarrow{\substack{R_1/2 \\ R_2 - R_1}} [1 2; 1 3]", "exact"),
        ("[2 4; 3 7] ~ [1 2; 3 7] R1/2 ~ [1 2; 0 1] R2 - 3R1", "exact"),
        ("[2 4; 3 7] R1 ↔ R2 [2 4; 3 7]", "wrong"),
        (r"[2 4; 3 7] \xrightarrow{\text{rref}} [1 2; 0 1]", "exact"),
        (["[2 4; 3 7]", "R1/2", [[1, 3], [3, 7]]], "wrong"),
    ],
)
def test_operations_as_people_write_them(working, status):
    assert sl.row_reduce("[2 4; 3 7]").check_working(working).status == status


@each(
    ("label", "message"), [("add twice R1 to R2", "cannot read the row operation"), ("R3/2", "names row 3")]
)
def test_an_operation_that_cannot_be_carried_out_is_refused(label, message):
    with refused(message):
        sl.row_reduce("[2 4; 3 7]").check_working(f"[2 4; 3 7] {label} [2 4; 7 15]")


@each(
    ("steps", "status"),
    [
        ("R2 - kR1 [1 k; 0 1-k^2]", "exact"),
        ("R2 - k R1 [1 k; 0 1-k^2] R2/(1 - k^2) [1 k; 0 1]", "incomplete"),
        ("~ [k k^2; k 1]", "incomplete"),
        ("~ [1 k; 1 1/k]", "incomplete"),
        ("~ [1 k; k/(1+k^2) 1/(1+k^2)]", "exact"),
    ],
)
def test_a_step_may_not_divide_or_multiply_by_zero(steps, status):
    assert sl.row_reduce("[1 k; k 1]").check_working(f"[1 k; k 1] {steps}").status == status


@each(
    ("result", "right", "wrong"),
    [
        (sl.column_space("[1 2 1; 3 6 4]"), "columns 1 and 3", "columns 1, 2"),
        (sl.column_space("[1 2 1; 3 6 4]"), "R^2", "ℝ³"),
        (sl.independent("(1, 1, 0), (0, 1, 2), (1, 3, h)"), "all h except 4", "for all h except 6"),
    ],
)
def test_answers_that_point_to_the_problem(result, right, wrong):
    assert (result.check(right).status, result.check(wrong).status) == ("exact", "wrong")


def test_a_slip_in_a_square_matrix_is_seen_although_all_rows_are_in_its_row_space():
    r = sl.determinant("[1 1 2; 2 5 1; 3 1 1]")
    assert r.check_working("[1 1 2; 0 3 -3; 0 -2 -5]")
    assert "row 2 of matrix 1" in r.check_working("[1 1 2; 0 3 -2; 0 -2 -5]").text()


def test_chains_for_an_inverse_and_for_a_system():
    assert sl.inverse(SQUARE).check_working("[1 2 | 1 0; 3 4 | 0 1] → [1 2 | 1 0; 0 -2 | -3 1]")
    assert not sl.solve("x + y = 3; x - y = 1").check_working("[1 1 | 3; 1 -1 | 1] → [1 1 | 3; 0 -2 | 2]")
    assert "lost a row" in sl.row_reduce(SQUARE).check_working("[1 2; 0 0]").text()
    with refused("list of matrices"):
        sl.row_reduce(SQUARE).check_working("x = 3")


@each(
    ("result", "answer", "status"),
    [
        (sl.inverse("[1 2; 2 4]"), "no inverse, because det = 0", "exact"),
        (sl.inverse("[1 2; 2 4]"), "doesn't exist, det A = 1", "wrong"),
        (sl.row_reduce("[1 2 3; 2 5 7]"), "[1 0 1; 0 1 1], pivot columns 1 and 2", "exact"),
        (sl.row_reduce("[1 2 3; 2 5 7]"), "[1 0 1; 0 1 1], pivots in columns 1, 3", "wrong"),
        (sl.null_space("[1 2; 3 4]"), "only the trivial solution", "exact"),
        (sl.project("(1, 2, 4)", "2x - y + 2z = 0"), "(-7/9, 26/9, 20/9), distance 8/3", "exact"),
    ],
)
def test_remarks_beside_an_answer_are_judged_too(result, answer, status):
    assert result.check(answer).status == status


@each(
    ("result", "working", "status"),
    [
        (sl.null_space("[1 2 3; 2 4 6]"), "[1 2 3; 2 4 6] ~ [1 2 3; 0 0 0]; (-2, 1, 0), (-3, 0, 1)", "exact"),
        (
            sl.solve("x + y = 3; x - y = 1"),
            "[1 1 | 3; 1 -1 | 1] ~ [1 1 | 3; 0 -2 | -2]; x = 2, y = 1",
            "exact",
        ),
        (sl.determinant("[0 2; 3 4]"), "[0 2; 3 4] ~ [3 4; 0 2]; det = 6", "wrong"),
    ],
)
def test_a_chain_may_end_in_its_answer(result, working, status):
    assert result.check_working(working).status == status


def test_an_equation_is_not_taken_for_a_basis():
    with refused("an equation cannot be judged"):
        sl.complement("(1, 2, 3)").check("x + 2y + 3z = 0")
