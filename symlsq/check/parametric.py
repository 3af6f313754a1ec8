"""Judging an answer in every case of a problem with parameters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import sympy as sp
from sympy.logic.boolalg import Boolean

from symlsq.check.judge import Demands, judge
from symlsq.check.verdict import Finding, Status, Verdict, finding, worst
from symlsq.core.answer import AllOf, Answer, ByCases, Claim, Count, Curve, Listed, Named
from symlsq.core.conditions import Case
from symlsq.core.solution import Solution
from symlsq.errors import Undefined
from symlsq.exact.domain import domain
from symlsq.exact.evaluate import substitute
from symlsq.exact.regions import Region

Clause = tuple[Boolean, Answer]


def check(solution: Solution, answer: Answer, demands: Demands) -> Verdict:
    conditions = solution.conditions
    if not conditions.has_cases or not (isinstance(answer, ByCases) or conditions.has_few_parameters):
        return judge(solution, answer, demands)
    if not isinstance(answer, ByCases):
        general = judge(solution, answer, demands)
        if not general.is_right and (general.status == "wrong" or not isinstance(answer, Count)):
            return general
        verdict = _by_cases(solution, [(sp.true, answer)], demands)
        return general if verdict.is_right else verdict
    return _by_cases(solution, sorted(answer.cases, key=lambda clause: clause[0] is sp.true), demands)


def _by_cases(solution: Solution, clauses: Sequence[Clause], demands: Demands) -> Verdict:
    """A clause is wrong if it fails where it mainly applies, and incomplete if only in a special case."""
    statuses: list[Status] = []
    evidence: list[Finding] = []
    applied: set[int] = set()
    for case, region, clause in _placed(solution.conditions.cases, clauses):
        status: Status = "incomplete"
        if clause is not None:
            condition, answer = clauses[clause]
            is_main = clause not in applied or not (condition is sp.true or condition.has(sp.Ne))
            applied.add(clause)
            status, region = _in_region(solution, case, region, answer, replace(demands, explained=False))
            if status == "wrong" and not is_main:
                status = "incomplete"
        statuses.append(status)
        if status in ("wrong", "incomplete"):
            code = "wrong_case" if status == "wrong" else "missed_case"
            evidence += [finding(code, condition=region.condition), finding(f"there_{case.solution.count}")]
    return Verdict(worst(statuses), evidence)


def _placed(cases: Sequence[Case], clauses: Sequence[Clause]) -> list[tuple[Case, Region, int | None]]:
    """Each region with the first clause that covers it. A clause that others hide is still a claim."""
    placed = [(case, *found) for case in cases for found in _clauses_in(case, clauses)]
    for number, (condition, _) in enumerate(clauses):
        if condition is not sp.true and all(clause != number for *_, clause in placed):
            placed += [
                (case, part, number) for case in cases for part in case.region.divided_by(condition)[0]
            ]
    return placed


def _clauses_in(case: Case, clauses: Sequence[Clause]) -> Iterator[tuple[Region, int | None]]:
    rest = [case.region]
    for number, (condition, _) in enumerate(clauses):
        halves = [region.divided_by(condition) for region in rest]
        yield from ((region, number) for inside, _ in halves for region in inside)
        rest = [region for _, outside in halves for region in outside]
    yield from ((region, None) for region in rest)


def _in_region(
    solution: Solution, case: Case, region: Region, answer: Answer, demands: Demands
) -> tuple[Status, Region]:
    """The answer's status, and the part of the region that decides it."""
    try:
        answer = _at(answer, region.values)
    except Undefined:
        return "wrong", region
    assumed = (case.solution.pivots, case.solution.consistent) if region.equations else None
    verdict = judge(solution.for_case(region, assumed), answer, demands)
    for formula in _formulas(answer) if verdict.is_right else ():
        # 2 ln k is no answer for k < 0, although ln k² is.
        for condition in (
            c for c in domain(formula) if c.free_symbols and c.free_symbols <= solution.space.symbols
        ):
            for part in region.divided_by(condition)[1]:
                if part.has_known_point():
                    return "incomplete", part
    return verdict.status, region


def _at(answer: Answer, values: Mapping[sp.Symbol, sp.Expr]) -> Answer:
    match answer:
        case Named(named):
            return Named([(j, Claim(substitute(claim.form, values))) for j, claim in named])
        case Listed(claims):
            return Listed([Claim(substitute(claim.form, values)) for claim in claims])
        case Curve(difference):
            return Curve(substitute(difference, values))
        case AllOf(parts):
            return AllOf([_at(part, values) for part in parts])
    return answer


def _formulas(answer: Answer) -> list[sp.Expr]:
    match answer:
        case Named(named):
            return [claim.value for _, claim in named]
        case Listed(claims):
            return [claim.value for claim in claims]
        case Curve(difference):
            return [Claim(difference).value]
        case AllOf(parts):
            return [formula for part in parts for formula in _formulas(part)]
    return []
