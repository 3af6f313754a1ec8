"""An evaluator for the steps of a derivation, which shares no arithmetic with the code that wrote them."""

import operator
import re
from functools import reduce
from itertools import pairwise

import sympy as sp
from sympy.parsing.sympy_parser import (
    implicit_multiplication,
    parse_expr,
    rationalize,
    standard_transformations,
)

from symlsq.exact.vectors import Vector
from symlsq.explain import formulas as f
from symlsq.explain.steps import Kind

# Steps whose equations are the problem's own, which an inconsistent system cannot meet.
POSED = {Kind.SOLVE, Kind.FIT_EQUATIONS, Kind.COMBINATION_EQUATIONS, Kind.EQUATIONS_BECOME}
FALSE = {Kind.COMBINATION_FAILS, Kind.EQUATION_FAILS}


class NoValue(Exception):
    """The formula leaves terms out, or names something that has no value."""


class Evaluator:
    def __init__(self, weights=None, integrate=None, unknowns=None):
        self.weights, self.integrate, self.unknowns = weights, integrate, unknowns or {}

    def __call__(self, node):
        match node:
            case f.Value(expr, _) | f.Rounded(expr, _):
                return expr.doit()
            case f.Name(text, _, None) if text in self.unknowns:
                return self.unknowns[text]
            case f.Name(text, _, value) if value is not None:
                return self.named(text, value)
            case f.Sum(terms):
                return reduce(operator.add, map(self, terms))
            case f.Negative(operand):
                return -self(operand)
            case f.Product(factors, _):
                return reduce(operator.mul, map(self, factors))
            case f.Quotient(top, bottom):
                return self(top) / self(bottom)
            case f.Power(base, exponent):
                return self(base) ** self(exponent)
            case f.Dot(left, right, _):
                return self.dot(self(left), self(right))
            case f.Marked(operand, "norm"):
                return sp.sqrt(self.dot(self(operand), self(operand)))
            case f.Marked(operand, "abs"):
                return abs(self(operand))
            case f.Marked(operand, "transpose" | "adjoint"):
                return self(operand).H
            case f.Entries(entries, _):
                return sp.Matrix(list(map(self, entries)))
            case f.Grid(rows, shape):
                matrix = sp.Matrix([list(map(self, row)) for row in rows])
                return matrix.det() if shape == "determinant" else matrix
            case f.Integral(integrand, variable, low, high):
                return sp.integrate(self(integrand), (self(variable), self(low), self(high)))
        raise NoValue

    @staticmethod
    def named(text, value):
        if isinstance(value, sp.Expr):
            return value
        if isinstance(value, Vector):
            return sp.diag(*value) if text == "W" else sp.Matrix(list(value))
        return (
            sp.Matrix([list(column) for column in value]).T
            if isinstance(value[0], Vector)
            else sp.Matrix(value)
        )

    def dot(self, left, right):
        if self.integrate:
            return self.integrate(left * right)
        weights = self.weights or [1] * len(left)
        return sum(w * a.subs(sp.I, -sp.I) * b for w, a, b in zip(weights, left, right, strict=True))


def is_equal(left, right):
    if isinstance(left, sp.MatrixBase) != isinstance(right, sp.MatrixBase):
        return all(side == 0 or side.is_zero_matrix for side in (left, right))
    gaps = left - right if isinstance(left, sp.MatrixBase) else [left - right]
    return all(
        gap == 0 or sp.simplify(gap.subs({s: sp.Symbol(s.name, real=True) for s in gap.free_symbols})) == 0
        for gap in gaps
    )


def formulas_in(node):
    if isinstance(node, f.Listing | f.Boxed):
        for item in node[0]:
            yield from formulas_in(item)
    else:
        yield node


def verify(steps, solution=None, **product):
    """Assert every claim that has a value, and count them. `solution` maps names to values."""
    evaluate, count = Evaluator(unknowns=solution, **product), 0
    for step in steps:
        for node in (node for top in (*step.lines, *step.values.values()) for node in formulas_in(top)):
            try:
                count += verify_one(step.kind, node, evaluate)
            except NoValue:
                continue
    return count


def verify_one(kind, node, evaluate):
    if isinstance(node, f.Chain):
        values = []
        for side in node.sides:
            try:
                values.append(evaluate(side))
            except NoValue:
                continue
        relations = [True] * (len(values) - 2) + [node.last == "="]
        for pair, should_be_equal in zip(pairwise(values), relations, strict=False):
            assert is_equal(*pair) == should_be_equal, (kind, pair)
        return max(len(values) - 1, 0)
    if isinstance(node, f.Equation) and kind in FALSE:
        assert not is_equal(evaluate(node.left), evaluate(node.right)), kind
        return 1
    is_derived = isinstance(node, f.Equation) and (
        node.label.isalpha() or kind in (Kind.PERPENDICULAR, Kind.FAMILY)
    )
    if is_derived and kind not in POSED and evaluate.unknowns and node.relation == "=":
        assert is_equal(evaluate(node.left), evaluate(node.right)), (kind, node.label)
        return 1
    if isinstance(node, f.Grid) and node.shape == "augmented" and evaluate.unknowns:
        matrix = evaluate(node)
        assert is_equal(matrix[:, :-1] * sp.Matrix(list(evaluate.unknowns.values())), matrix[:, -1]), kind
        return 1
    return 0


_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


def verify_printed(text):
    """Read the arithmetic back from plain text, which also tests its brackets, signs and digits."""
    count = 0
    for line in re.sub(r"\n\s+(?=[-+=≈] )", " ", text).splitlines():
        for statement in re.split(r"⟹|[,.]\s|[,.]$", line) if is_claim(line) else ():
            parts = re.split(r" ([=≈≠]) ", statement.strip(" ┃"))
            for left, relation, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
                if all(
                    re.fullmatch(r"[-+·/(). \d⁰¹²³⁴-⁹⁻]+", side) and side.count("(") == side.count(")")
                    for side in (left, right)
                ):
                    assert printed_relation_holds(number(left), relation, right), line
                    count += 1
    return count


def is_claim(line):
    """A displayed line, but not a posed equation, and not the product of the vector 1 with itself."""
    return line.startswith("  ") and not re.search(r"\(\d+\)$|^ +1·1 =", line)


def number(text):
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda match: f"**({match[0].translate(_RAISED)})", text).replace("·", "*")
    return parse_expr(text, transformations=(*standard_transformations, rationalize, implicit_multiplication))


def printed_relation_holds(left, relation, right):
    gap = abs(left - number(right))
    if relation != "≈":
        return (gap == 0) == (relation == "=")
    plain = re.fullmatch(r"-?\d+\.(\d+)", right.strip())
    return gap <= (sp.Rational(1, 2 * 10 ** len(plain[1])) if plain else abs(left) / 1000)
