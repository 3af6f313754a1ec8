import re

import numpy as np
import sympy as sp
from examples import R, each, refused, systems
from hypothesis import given, settings

import symlsq as sl

a, b, x, y, z = sp.symbols("a b x y z")
LINE = [3, R(-14, 3)]


@each(
    "arguments",
    [
        ["2a + b = 1; 3a + b = 5; 4a + b = 7"],
        ["2a+b=1,3a+b=5,4a+b=7"],
        ["2a + b = 1 (1)\n3a = 5 - b (2)\r\n7 = 4a + b. (3)"],
        [["2a + b = 1", sp.Eq(3 * a + b, 5), "4*a + b == 7"]],
        [[2 * a + b - 1, 3 * a + b - 5, 4 * a + b - 7], [a, b]],
        [
            r"\begin{aligned} 2a + b &= 1, \tag{1}\cr 3a + b &= \frac{10}{2},\\[2pt] 4a + b &= 7. "
            r"\end{aligned}"
        ],
        ["$$\\begin{cases}\n2a + b = 1 \\\\\n3a + b\n = 5 \\\\ 4a + b = 7\n\\end{cases}$$"],
        [r"\left\{\begin{array}{rcrcl} 2a &+& b &=& 1\\ 3a &+& b &=& 5\\ 4a &+& b &=& 7\end{array}\right."],
        [r"\left(\begin{array}{cc|c} 2 & 1 & 1\\ 3 & 1 & 5\\ 4 & 1 & 7 \end{array}\right)."],
        [
            r"\begin{bmatrix}2&1\\3&1\\4&1\end{bmatrix}\begin{bmatrix}a\\b\end{bmatrix}=\begin{bmatrix}1\\5\\7\end{bmatrix}"
        ],
        [
            r"a\begin{pmatrix}2\\3\\4\end{pmatrix}+b\begin{pmatrix}1\\1\\1\end{pmatrix}=\begin{pmatrix}1\\5\\7\end{pmatrix}"
        ],
        [
            r"A = \begin{pmatrix}2&1\cr 3&1\cr 4&1\end{pmatrix},",
            r"\vec{b} = \begin{pmatrix}1\\5\\7\end{pmatrix}.",
        ],
        [
            r"A = \begin{bmatrix*}[r]2&1\\3&1\\4&1\end{bmatrix*}, \quad \mathbf b = "
            r"\begin{bmatrix}1\\5\\7\end{bmatrix}"
        ],
        ["[2 1 | 1; 3 1 | 5; 4 1 | 7]"],
        ["[2 1; 3 1; 4 1]", "[1; 5; 7]"],
        ["[[2,1],[3,1],[4,1]]", "(1,5,7)"],
        ["2 1\n3 1\n4 1", "1 5 7"],
        [np.array([[2.0, 1], [3, 1], [4, 1]]), np.array([[1], [5], [7]])],
        [sp.Matrix([[2, 1], [3, 1], [4, 1]]), sp.Matrix([1, 5, 7])],
    ],
    ids=lambda arguments: str(arguments[0])[:30],
)
def test_one_system_in_every_spelling(arguments):
    assert list(sl.solve(*arguments).coefficients) == LINE


@each(
    "equations, order",
    [
        ("x + z = 5; y - z = -3", "x y z"),
        ("q + p = 1; q - p = 0", "q p"),
        ("y = 2x + 1; y = -x", "x y"),
        ("2d+3e+4f = 5; e = 1", "d e f"),
    ],
)
def test_unknowns_keep_the_users_order(equations, order):
    assert sl.solve(equations).unknowns == sp.symbols(order)


def test_parameters_side_by_side_are_a_product():
    assert sl.solve("ax + by = 1; aby = 1", unknowns="x y")["y"] == 1 / (a * b)


def test_spaces_inside_an_entry_do_not_split_a_vector():
    assert sl.project([1, 0], ["2 sqrt(3)", "cos t"]).rank == 1 and sl.solve("[ln 2; 0]", "1 1")[
        "x"
    ] == 1 / sp.log(2)


def test_decimal_commas_and_listed_unknowns():
    assert list(sl.solve("1,5x + y = 4; x - y = 1,0").coefficients) == [2, 1]
    assert sl.solve("kx = 1", unknowns="x")["x"] == 1 / sp.Symbol("k")
    assert (
        sl.solve("2i + j = 3; i = j", unknowns="i j")["i"] == 1
        and sl.solve("ix = 1", unknowns="x")["x"] == -sp.I
    )
    assert sl.solve("1/2x = 3")["x"] == 6


@each(
    "arguments, cause",
    [
        (["kx + y = 1"], r"k\*x.*unknowns="),
        (["2i + j = 3"], "imaginary"),
        (["x*y = 1"], "not linear"),
        (["x + y"], "expected equations"),
        (["x = 1; y > 2"], "inequality"),
        (["x + y = 1 = z"], "one equals sign"),
        ([[[1, 2], [3]], [1, 2]], "row 2 has 1"),
        ([[[1], [2]], [1, None]], "right side: row 2"),
        ([[[1, "?"]], [1]], "row 1, column 2"),
        ([[[1]], [1, 2]], "2 entries"),
        ([[x + y == 1]], "Eq"),
        (["х + y = 1; x - y = 2"], "Cyrillic"),
        (["x - y = 1\n2. x + y = 3"], "one equals sign"),
        (["x + y = 1 000"], "write a number without"),
        ([[["4cm"]], [1]], "the word 'cm'"),
        (["x + y = tax", "x y"], r"t\*a\*x"),
        ([[["a", "ab"], ["b", 1]], [1, 1]], r"a\*b"),
        ([[["e", "e^2"]], [1]], r"exp\(1\)"),
        ([[[1]], [1], "x"], "the call is solve"),
    ],
)
def test_bad_system_is_refused_with_its_cause(arguments, cause):
    with refused(cause):
        sl.solve(*arguments)


@each(
    "vectors",
    [
        "(2,2,1), (3,1,2)",
        "[[2,2,1],[3,1,2]]",
        "2,2,1; 3,1,2",
        "[2 3; 2 1; 1 2]",
        np.array([[2, 3], [2, 1], [1, 2]]),
        ["2 2 1", (3, 1, 2)],
    ],
)
def test_a_list_holds_vectors_and_a_matrix_columns(vectors):
    assert list(sl.combine("(1, 2, 1)", vectors).coefficients) == [R(14, 13), R(-7, 26)]


@settings(max_examples=40)
@given(systems(5, 4))
def test_what_is_printed_can_be_read_back(system):
    r = sl.solve(*system)
    names = [unknown.name for unknown in r.unknowns]
    latex, text = (form(method="matrix") for form in (r.latex, r.text))
    printed = [re.search(r"(?s)\\\[.*?\\\]", latex)[0], "\n".join(re.findall(r"(?m)^    .*\(\d\)$", text))]
    assert all(sl.solve(source, unknowns=names).coefficients == r.coefficients for source in printed)
    matrices = re.findall(r"(?s)\\left\(\\begin\{array\}.*?\\right\)", latex) + re.findall(
        r"(?m)^ +⎡.*│.*\n(?: +⎢.*\n)* +⎣.*", text
    )
    assert all(sl.solve(matrix).coefficients == r.coefficients for matrix in matrices)
