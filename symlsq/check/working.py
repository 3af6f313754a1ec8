"""Checking the working, and showing what early rounding does."""

from collections.abc import Sequence

import sympy as sp

from symlsq.check.judge import Demands, judge
from symlsq.check.verdict import Element, Finding, Verdict, finding, grade
from symlsq.core.answer import Claim, Working
from symlsq.core.problem import bare_problem
from symlsq.core.solution import Solution
from symlsq.errors import SymlsqError
from symlsq.exact.digits import round_to
from symlsq.exact.vectors import vector

Rows = Sequence[Sequence[sp.Expr]]


def _solve(rows: Rows) -> Solution:
    return Solution(bare_problem([vector(column) for column in zip(*rows, strict=True)]))


def _holds(equation: Sequence[Claim], solution: Solution) -> str:
    """Whether every solution meets the equation, to the precision of its numbers."""
    left = sp.Add(*[claim.form * x for claim, x in zip(equation, solution.family.entries, strict=False)])
    return grade(Claim(left - equation[-1].form), sp.S.Zero)


def check_working(solution: Solution, working: Working) -> Verdict:
    """Name the first wrong value, and say whether the rest follows from it."""
    gram = solution.space.gram.rows()
    products = [grade(claim, gram[i][j]) for (i, j), claim in working.products]
    equations = [_holds(equation, solution) for equation in working.equations]
    final = judge(solution, working.answer, Demands()) if working.answer else Verdict("exact")
    first: Finding
    theirs = [[claim.value for claim in equation] for equation in working.equations]
    if "wrong" in products:
        wrong, claim = working.products[products.index("wrong")]
        given, right = claim.value, gram[wrong[0]][wrong[1]]
        first = finding("first_wrong_product", product=tuple(map(Element, wrong)), given=given, right=right)
        taken = {order: claim.value for (i, j), claim in working.products for order in ((i, j), (j, i))}
        premise = _solve(
            [[taken.get((i, j), entry) for j, entry in enumerate(row)] for i, row in enumerate(gram[:-1])]
        )
        follows = products.count("wrong") == 1 and all(
            _holds(e, premise) != "wrong" for e in working.equations
        )
        has_rest = bool(working.equations or working.answer or not follows)
    elif "wrong" in equations:
        position = equations.index("wrong")
        first = finding("first_wrong_equation", row=position + 1)
        premise, follows = _solve(theirs), True
        has_rest = bool(working.answer) or len(theirs) > solution.size
    elif final.status == "wrong":
        return final._replace(evidence=[finding("working_right"), *final.evidence])
    else:
        statuses = [*products, *equations, final.status]
        return Verdict("rounded" if "rounded" in statuses else "exact", [finding("working_only")])
    if working.answer:
        follows = (
            follows
            and judge(premise, working.answer, Demands(expect="any", explained=False)).status != "wrong"
        )
    follows = follows and premise.consistent
    return Verdict(
        "wrong",
        [first, *([finding("rest_follows" if follows else "rest_does_not_follow")] if has_rest else [])],
    )


def with_rounded_sums(solution: Solution, places: int) -> tuple[Rows, Solution]:
    """The normal equations with every sum rounded, and their solution."""
    rows = solution.normal_equations
    if any(not entry.is_number or entry.has(sp.I) for row in rows for entry in row):
        raise SymlsqError("only sums that are real numbers can be rounded")
    rounded = [[round_to(entry, places) for entry in row] for row in rows]
    return rounded, _solve(rounded)
