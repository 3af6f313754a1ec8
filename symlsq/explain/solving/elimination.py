"""Elimination on equations: small multipliers, the easiest unknown first, then back-substitution."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import sympy as sp

from symlsq.core.reduction import LARGEST_HANDY_MULTIPLIER, Stuck
from symlsq.document.formulas import Label, Rounded, is_below_zero
from symlsq.document.moves import Combination, LinearEquation
from symlsq.document.prose import Step, say
from symlsq.exact.symbols.tidy import cleared
from symlsq.explain.solving.task import Task, require_short, size_of

MAX_BITS_IN_EQUATIONS = 330


def by_elimination(task: Task) -> Iterator[Step]:
    """It ends in the values of the unknowns, or in an equation that cannot hold."""
    equations, columns, pivots = list(task.equations), task.basic, []
    while columns := [
        j for j in columns if any(equation.left[j].expr is not sp.S.Zero for equation in equations)
    ]:
        pivot, column = _easiest(task, equations, columns)
        equations.remove(pivot)
        pivots.append((pivot, column))
        for equation in [equation for equation in equations if equation.left[column].expr is not sp.S.Zero]:
            move = _combination(task, equation, pivot, column)
            place = equations.index(equation)
            equations[place : place + 1] = (
                [move.result] if any(n.expr is not sp.S.Zero for n in move.result.numbers) else []
            )
            yield _said(task, move, equation, column)
            if any(
                task.can_divide_by(found.equation.right.expr) for found in task.impossibility([move.result])
            ):
                return
    if task.family is not None:
        yield from back_substitution(task, pivots)


def back_substitution(task: Task, pivots: Sequence[tuple[LinearEquation, int]]) -> Iterator[Step]:
    known, steps = task.free_unknowns()
    yield from steps
    for equation, column in reversed(pivots):
        is_alone = all(number.expr is sp.S.Zero for j, number in enumerate(equation.left) if j != column)
        move, label = task.substitution(equation, column, known), Label(equation.label)
        if is_alone and equation.left[column].expr == 1:
            continue
        if is_alone:
            yield say("Equation {equation} gives", move, equation=label)
        else:
            yield say("Substituting into {equation} gives", move, equation=label)


def _said(task: Task, move: Combination, equation: LinearEquation, column: int) -> Step:
    own = next(multiplier for multiplier, term in move.terms if term is equation)
    unknown = equation.unknowns[column]
    if not move.result.label and move.result.right.expr is sp.S.Zero:
        return say(
            "The combination {combination} leaves {nothing}, so equation {equation} says nothing new.",
            combination=move.recipe,
            nothing=move,
            equation=Label(equation.label),
        )
    if move.divisor != 1:
        return say(
            "To eliminate {unknown}, we form {combination} and divide by {divisor}:",
            move,
            combination=move.recipe,
            unknown=unknown,
            divisor=move.divisor,
        )
    if condition := task.not_zero(own.expr):
        return say(
            "Since {condition}, we may form {combination} to eliminate {unknown}:",
            move,
            condition=condition,
            combination=move.recipe,
            unknown=unknown,
        )
    return say(
        "To eliminate {unknown}, we form {combination}:", move, combination=move.recipe, unknown=unknown
    )


def _multipliers(task: Task, pivot: sp.Expr, entry: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
    """For the equation and for the pivot's. Decimals are taken as they stand, unless small numbers do."""
    if (
        task.numbers.working
        and Rounded in map(type, map(task.numbers.value, (pivot, entry)))
        and pivot != entry
    ):
        return pivot, -entry
    own, other = cleared([pivot, -entry])
    is_large = (
        own.is_Rational and other.is_Rational and max(abs(own.p), abs(other.p)) > LARGEST_HANDY_MULTIPLIER
    )
    return (pivot, -entry) if is_large and task.numbers.in_decimals else (own, other)


def _easiest(
    task: Task, equations: Sequence[LinearEquation], columns: Sequence[int]
) -> tuple[LinearEquation, int]:
    """The pivot that needs the fewest and smallest multipliers."""

    def effort(choice: tuple[LinearEquation, int]) -> tuple[int, int, int, int]:
        equation, column = choice
        pivot = equation.left[column].expr
        others = [
            e.left[column].expr
            for e in equations
            if e is not equation and e.left[column].expr is not sp.S.Zero
        ]
        cost = sum([size_of(number) for entry in others for number in _multipliers(task, pivot, entry)])
        return (
            len(others) if pivot.is_number else 100,
            cost,
            size_of(pivot),
            sum(n.expr is not sp.S.Zero for n in equation.left),
        )

    offers = [
        (equation, j) for j in columns for equation in equations if equation.left[j].expr is not sp.S.Zero
    ]
    for equation, column in sorted(offers, key=effort) if len(offers) > 1 else offers:
        if task.can_divide_by(equation.left[column].expr):
            return equation, column
    raise Stuck


def _looks_negative(expr: sp.Expr) -> bool:
    return bool(expr.p < 0 if expr.is_Rational else expr.is_negative or expr.could_extract_minus_sign())


def _combination(task: Task, equation: LinearEquation, pivot: LinearEquation, column: int) -> Combination:
    numbers = task.numbers
    own, other = _multipliers(task, pivot.left[column].expr, equation.left[column].expr)
    result = [
        sp.S.Zero if j == column else numbers.simplified(own * a.expr + other * b.expr)
        for j, (a, b) in enumerate(zip(equation.numbers, pivot.numbers, strict=True))
    ]
    # A formula multiplies only what is added to the equation, and the equation itself comes first.
    is_numeric = own.is_number and other.is_number
    if _looks_negative(
        next((entry for entry in result if entry is not sp.S.Zero), own) if is_numeric else own
    ):
        own, other, result = -own, -other, [-entry for entry in result]
    # A last equation such as 2a = 6 is left for the reader to divide, unless its numbers are unwieldy.
    is_whole = is_numeric and all(entry.is_Integer for entry in result)
    is_crowded = is_whole and (sum(map(bool, result[:-1])) > 1 or any(abs(e.p) > 10**6 for e in result[:-1]))
    divisor = math.gcd(*(entry.p for entry in result)) if is_crowded else 1
    terms = [(numbers.value(own), equation), (numbers.value(other), pivot)]
    terms.sort(key=lambda term: is_below_zero(term[0]))
    draft = Combination(terms, divisor, equation)
    result = result if divisor == 1 else [entry / divisor for entry in result]
    *left, right = (numbers.derived(entry, partial(draft.entry, j)) for j, entry in enumerate(result))
    require_short([*left, right], MAX_BITS_IN_EQUATIONS)
    label = task.names.label() if any(number.expr is not sp.S.Zero for number in left) else ""
    return Combination(terms, divisor, LinearEquation(left, right, equation.unknowns, label))
