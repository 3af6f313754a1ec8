"""The questions about one matrix, against SymPy's own routines."""

import json
import pickle
import re

import pytest
import sympy as sp
from claims import moves, verify, verify_printed
from examples import R, each, h, k, matrices, refused, same, systems, t
from hypothesis import given, settings
from hypothesis import strategies as st

import symlsq as sl
from symlsq.document.moves import RowOperations

OF_A_MATRIX = [sl.row_reduce, sl.null_space, sl.column_space, sl.row_space, sl.pseudoinverse]
OF_VECTORS = [sl.independent, sl.complement, sl.projection_matrix]
OF_A_SQUARE = [sl.determinant, sl.inverse]
OPTIONS = st.sampled_from(
    [
        {},
        {"style": "lay"},
        {"solve_by": "cramer"},
        {"numbers": "decimal"},
        {"detail": "brief"},
        {"style": "arrows"},
    ]
)


def replayed(A, operations):
    """Do what each operation's text says."""
    A = A.as_mutable()
    for operation in operations:
        text = str(operation)
        if swap := re.fullmatch(r"R(\d+) ↔ R(\d+)", text):
            A.row_swap(int(swap[1]) - 1, int(swap[2]) - 1)
        else:
            row, formula = re.fullmatch(r"R(\d+) ← (.*)", text).groups()
            formula = sp.sympify(re.sub(r"(?<=[\d)])R", "*R", formula), rational=True)
            assert len(formula.free_symbols) <= 2 and formula.coeff(sp.Symbol(f"R{row}")) != 0
            terms = (c * A[int(s.name[1:]) - 1, :] for s, c in formula.as_coefficients_dict().items())
            A[int(row) - 1, :] = sum(terms, sp.zeros(1, A.cols))
        assert operation.matrix == A
    return A


def assert_agrees(A, of):
    """`of` gives the result of a question for this matrix."""
    rref, pivots = A.rref(simplify=True)
    assert same(list(of(sl.row_reduce).rref), list(rref)) and of(sl.row_reduce).pivots == pivots
    assert same([list(v) for v in of(sl.null_space).basis], [list(v) for v in A.nullspace(simplify=True)])
    assert of(sl.column_space).basis == tuple(A[:, j] for j in pivots)
    assert same([list(v) for v in of(sl.row_space).basis], [list(rref[i, :]) for i in range(len(pivots))])
    assert same(list(of(sl.pseudoinverse).value), list(A.pinv()))
    assert same(list(of(sl.projection_matrix).value), list(A * A.pinv()))
    assert same([list(v) for v in of(sl.complement).basis], [list(v) for v in A.H.nullspace(simplify=True)])
    relation = of(sl.independent).relation
    assert (relation is None) == (len(pivots) == A.cols)
    assert relation is None or (any(relation) and same(list(A * relation), [0] * A.rows))
    if A.is_square:
        assert same(of(sl.determinant).value, A.det())
        inverse = of(sl.inverse).value
        assert inverse is None if len(pivots) < A.rows else same(list(inverse), list(A.inv()))


@settings(max_examples=120)
@given(systems(5, 5))
def test_every_shape_and_rank(system):
    A, _ = system
    assert_agrees(A, lambda question: question(A))
    assert replayed(A, sl.row_reduce(A).operations) == A.rref()[0]


@settings(max_examples=150)
@given(systems(5, 5), OPTIONS, st.sampled_from(OF_A_MATRIX + OF_VECTORS + OF_A_SQUARE * 2))
def test_every_move_is_true(system, options, question):
    A, _ = system
    result = question(A[: min(A.shape), : min(A.shape)] if question in OF_A_SQUARE else A)
    verify(result.steps(**options))
    verify_printed(result.text(**options))
    assert result.check(result).status == "exact"


@settings(max_examples=40)
@given(systems(4, 5))
def test_the_printed_operations_lead_to_the_reduced_form(system):
    A, _ = system
    rows = A.tolist()
    for move in (move for move in moves(sl.row_reduce(A).steps()) if isinstance(move, RowOperations)):
        assert [[number.expr for number in row] for row in move.before] == rows
        rows = [[number.expr for number in row] for row in move.after]
    assert rows == A.rref()[0].tolist()


PARAMETRIC = st.tuples(st.integers(1, 3), st.integers(1, 3)).flatmap(
    lambda shape: matrices(*shape, st.sampled_from([0, 1, 1, -1, 2, k, k, k + 1, k**2]))
)


@settings(max_examples=25)
@given(PARAMETRIC)
def test_every_special_value_has_its_case(A):
    for value in (-2, -1, 0, 1, 2, 5):

        def there(question, value=value):
            (case,) = (case.solution for case in question(A).cases if sp.And(case.condition).subs(k, value))
            return AtValue(case, value)

        assert_agrees(A.subs(k, value), there)


class AtValue:
    """The formulas of a case, with the value put in."""

    def __init__(self, result, value):
        self.result, self.at = result, value

    def __getattr__(self, name):
        found = getattr(self.result, name)
        if name == "basis":
            return tuple(vector.subs(k, self.at) for vector in found)
        return found.subs(k, self.at) if hasattr(found, "subs") else found


@settings(max_examples=50)
@given(PARAMETRIC, st.sampled_from(OF_A_MATRIX + OF_VECTORS + OF_A_SQUARE))
def test_every_move_of_every_case_is_true(A, question):
    verify(question(A[: min(A.shape), : min(A.shape)] if question in OF_A_SQUARE else A).steps())


@each(
    "rows",
    [
        [[sp.sqrt(2), 2, 1], [1, sp.sqrt(2), 3]],
        [[1, sp.I], [sp.I, -1]],
        [[1 + sp.I, 2], [sp.sqrt(3), sp.I]],
        [[0, 0], [0, 0]],
    ],
)
def test_radicals_and_complex_entries(rows):
    A = sp.Matrix(rows)
    assert_agrees(A, lambda question: question(A))
    for question in OF_A_MATRIX + OF_VECTORS + OF_A_SQUARE * A.is_square:
        verify(question(A).steps())


def test_a_case_begins_where_the_pivots_move_although_the_rank_stays():
    cases = {case.condition: case.solution.pivots for case in sl.row_reduce([[k, 1]]).cases}
    assert cases == {sp.Ne(k, 0): (0,), sp.Eq(k, 0): (1,)}


def test_a_condition_that_cannot_be_solved():
    a, b, c, d = sp.symbols("a b c d")
    point = {a: 2, b: 3, c: 4, d: 6}
    (case,) = (case for case in sl.row_reduce([[a, b], [c, d]]).cases if case.condition.subs(point))
    assert case.solution.rref.subs(point).tolist() == [[1, R(3, 2)], [0, 0]]


def test_a_pole_that_cancels_by_an_identity():
    rows = [[sp.sin(t), 1 - sp.cos(t)], [1 + sp.cos(t), sp.sin(t)]]
    assert list(sl.null_space(rows).basis[0].subs(t, 0)) == [0, 1]


def test_independence_with_a_parameter():
    r = sl.independent([[1, 1, 0], [0, 1, 2], [1, 3, h]])
    assert (r.independent, r.independent_when, r.relation) == (None, sp.Ne(h, 4), None)
    assert list(r.subs(h=4).relation) == [1, 2, -1] and not r.subs(h=4) and r.subs(h=5)
    with refused("depends on the parameters"):
        bool(r)
    assert "Case 2: $h = 4$" in r.cases._repr_markdown_()


def test_large_matrices():
    A = sp.randMatrix(12, 9, -9, 9, seed=1) * sp.randMatrix(9, 12, -9, 9, seed=2)
    assert replayed(A, sl.row_reduce(A).operations) == sl.row_reduce(A).rref == A.rref()[0]
    symbolic = A + sp.diag(k, 1, 1, *[0] * 9)
    assert sl.determinant(symbolic[::-1, :]).value.subs(k, 3) == symbolic[::-1, :].subs(k, 3).det()
    for question in OF_A_MATRIX + OF_VECTORS + OF_A_SQUARE:
        assert "too long to show" in question(A).text()


@each("question", OF_A_MATRIX + OF_VECTORS + OF_A_SQUARE)
def test_json_and_pickles(question):
    result = question(sp.Matrix([[1, k], [2, 4]]))
    record = json.loads(result.json())
    assert record["version"] == 1 and len(record["cases"]) == 2
    assert pickle.loads(pickle.dumps(result)).json() == result.json()


@each(
    ("call", "cause"),
    [
        (lambda: sl.inverse([[1, 2, 3]]), "square, but it is 1×3"),
        (lambda: sl.determinant("[1 2 | 3; 4 5 | 6]"), "has a bar"),
        (lambda: sl.row_reduce([[1, 2], [3]]), "row 2 has 1"),
        (lambda: sl.null_space([]), "empty"),
        (lambda: sl.independent("sin t, t", variable="t"), "not a polynomial"),
        (lambda: sl.independent("1 + s, s", variable="t"), "no polynomial has"),
        (lambda: sl.project([1, 2, 3], "x + y + z = 1"), "no subspace"),
        (lambda: sl.project([1, 2], "x + y + z = 0"), "2 entries"),
        (lambda: sl.project([1, 2], "kx + y = 0"), "give its symbols values"),
        (lambda: sl.row_reduce([[1]]).text(figure=True), "no figure"),
    ],
)
def test_refusals(call, cause):
    with refused(cause):
        call()


@each(
    "given", ["1+x, 1-x, 2", "1+x\n1-x\n2", "p1 = 1+t, p2 = 1-t, p3 = 2", "{1+t, 1-t, 2}", ["1+x", "1-x", 2]]
)
def test_bare_formulas_are_polynomials(given):
    assert list(sl.independent(given).relation) == [1, 1, -1]


def test_formulas_in_brackets_are_one_vector():
    assert sl.independent("(1+x, 1-x, 2)").rank == sl.independent([["1+x", "1-x", 2]]).rank == 1


@each(
    ("call", "cause"),
    [
        (lambda: sl.independent("sin(x)^2, cos(x)^2, 1"), "not a polynomial"),
        (lambda: sl.independent("1 + x, 1 + h*x"), "variable="),
        (lambda: sl.combine("2 + 2t", "1 + t"), "variable="),
        (lambda: sl.project("x^2", onto="x"), "on="),
        (lambda: sl.orthogonalize("1, x, x^2"), "on="),
    ],
)
def test_functions_are_not_taken_for_entries(call, cause):
    with pytest.raises(sl.SymlsqError, match=cause):
        call()


@each(
    "given",
    [
        "| 1 -2 |\n| 3 -8 |",
        "det [1 -2; 3 -8]",
        r"\begin{vmatrix} 1 & -2 \\ 3 & -8 \end{vmatrix}",
        r"\left|\begin{array}{cc} 1 & -2 \\ 3 & -8 \end{array}\right|",
    ],
)
def test_a_determinant_in_its_own_notation(given):
    assert sl.determinant(given).value == 1 * -8 - -2 * 3
