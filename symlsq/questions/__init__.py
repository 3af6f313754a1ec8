"""The registry of what users can ask. It feeds the package's names, the subcommands and problem files.

It imports no question, so that `symlsq --help` need not wait for SymPy.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple


class Question(NamedTuple):
    # Where the function of the question's name is.
    module: str
    summary: str
    # Its subcommand's arguments, with ? after an optional one, and options: see `cli/options.py`.
    arguments: str
    options: str = ""
    # Without a `kind`, one of these keys marks an entry of a problem file as this question.
    keys: Sequence[str] = ()
    examples: Sequence[str] = ()


_WIDE, _SQUARE = '"[1 2 -1 3; 2 4 1 0; 3 6 0 3]"', '"[2 1 0; 1 1 1; 0 1 3]"'

QUESTIONS = {
    "solve": Question(
        "system",
        "Solve a linear system, by least squares if need be.",
        "system right?",
        "unknowns weights adjustments least_squares inference expect",
        ("A",),
        (
            '"2a+b=1; 3a+b=5; 4a+b=7"',
            '"[2 1; 3 1; 4 1]" "1 5 7" --method matrix',
            '"x+ky=1; kx+9y=3" --unknowns x,y',
        ),
    ),
    "combine": Question(
        "combination",
        "Write a vector as a combination of others.",
        "target vectors",
        "names weights variable least_squares expect",
        ("w",),
        ('"(1,2,1)" "(2,2,1)" "(3,1,2)"', '"t^2+2t+3" "1+t" "t^2+1" --variable t'),
    ),
    "project": Question(
        "projection",
        "Project a vector onto the span of others.",
        "target vectors?",
        "onto names weights on weight at",
        ("onto",),
        ('"(1,2,1)" --onto "(2,2,1)" "(3,1,2)"', '"(3,1,5)" --onto "x+y+z=0"'),
    ),
    "orthogonalize": Question(
        "orthogonalization",
        "Gram-Schmidt, with exact Q and R.",
        "vectors",
        "normalize weights on weight at",
        ("vectors",),
        ('"(4,-2,4)" "(7,4,4)"', '"1, x, x^2, x^3" --on "-1, 1"'),
    ),
    "row_reduce": Question(
        "algebra.row_reduction",
        "Reduce a matrix to its row echelon form.",
        "matrix",
        examples=['"[0 2 -4 6; 1 -1 3 2; 3 -1 5 12]"'],
    ),
    "independent": Question(
        "algebra.independence",
        "Decide whether vectors are linearly independent.",
        "vectors",
        "variable",
        examples=['"(1,0,2)" "(2,1,1)" "(0,-1,3)"', '"(1,1,0), (0,1,2), (1,3,h)"', '"1+t, 1-t, t^2"'],
    ),
    "null_space": Question("algebra.subspaces", "Find a basis of a null space.", "matrix", examples=[_WIDE]),
    "column_space": Question(
        "algebra.subspaces", "Find a basis of a column space.", "matrix", examples=[_WIDE]
    ),
    "row_space": Question("algebra.subspaces", "Find a basis of a row space.", "matrix", examples=[_WIDE]),
    "complement": Question(
        "algebra.subspaces",
        "Find a basis of an orthogonal complement.",
        "vectors",
        examples=['"(1,1,0,1)" "(0,1,1,2)"'],
    ),
    "determinant": Question("algebra.determinant", "Work out a determinant.", "matrix", examples=[_SQUARE]),
    "inverse": Question(
        "algebra.inverse", "Invert a matrix, or show that it is singular.", "matrix", examples=[_SQUARE]
    ),
    "pseudoinverse": Question(
        "algebra.pseudoinverse",
        "Find the pseudoinverse of a matrix.",
        "matrix",
        examples=['"[1 0; 1 1; 1 2]"'],
    ),
    "projection_matrix": Question(
        "algebra.pseudoinverse",
        "Find the matrix of a projection.",
        "vectors",
        examples=['"(1,0,1)" "(1,2,0)"'],
    ),
    "fit": Question(
        "fit.call",
        "Fit a model to data; by default, a line.",
        "data?",
        "model degree basis table adjustments linearize sums inference predict expect",
        ("data", "x", "sums"),
        (
            '--x "2 3 4" --y "1 5 7"',
            'heights.csv --model "mass = a*height + b" --lang cs -o solution.pdf',
            "heights.csv --degree 2 --summary",
            '--x "0 1 2 3 4" --y "2.1 3.3 5.6 8.9 15.2" --model "y = b*e^(a*x)" --linearize',
            '--x "1 2 3 4 5" --y "2 4 5 4 5" --predict 6 --level 0.95 --style statistics',
            '--sums "n=12, x=78, y=214, x^2=650, xy=1702, y^2=4530" --test "a = 0"',
        ),
    ),
    "approximate": Question(
        "approximation",
        "Approximate a function on an interval.",
        "function",
        "basis degree required_on weight",
        ("f",),
        ('"exp(x)" --basis "1, x" --on "-1, 1"', '"tan(x)" --degree 2 --on "0, 1"'),
    ),
    "formula": Question(
        "formula",
        "Derive a model's fit to n points, in sums.",
        "model?",
        "variables spacing",
        (),
        ('"y = a*x + b"', '"y = a*x + b" --x "i*h" --index "i = -m..m"'),
    ),
    "select": Question(
        "selection.call",
        "Find the best model among all subsets of a basis.",
        "data?",
        "required_basis criterion keep max_terms table",
        ("criterion",),
        (
            'data.csv --basis "1, sqrt(x), x, x*ln(x)" --criterion aic',
            '--x "1 2 3 4 5 6" --y "3 9 20 33 50 73" --basis "1, x, x^2, x^3"',
        ),
    ),
}


def function_of(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(import_module(f"{__name__}.{QUESTIONS[name].module}"), name)
    return function
