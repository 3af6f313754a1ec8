"""Judging an answer in every case of a problem with parameters."""

from collections.abc import Iterator
from dataclasses import replace

import sympy as sp
from sympy.logic.boolalg import Boolean

from symlsq.check.judge import Demands, combined, judge, solution_count
from symlsq.check.verdict import Finding, Status, Verdict, finding, worst
from symlsq.core.answer import AllOf, Answer, ByCases, Claim, Count, Curve, Listed, Named
from symlsq.core.conditions import Case
from symlsq.core.solution import Solution
from symlsq.errors import Undefined
from symlsq.exact.evaluate import substitute
from symlsq.exact.regions import Region


def check(solution: Solution, answer: Answer, demands: Demands) -> Verdict:
    conditions = solution.conditions
    has_cases = solution.region is None and solution.space.symbols
    if not has_cases or not (isinstance(answer, ByCases) or conditions.has_few_parameters):
        return judge(solution, answer, demands)
    if not isinstance(answer, ByCases):
        general = judge(solution, answer, demands)
        if not general.is_right and (general.status == "wrong" or not isinstance(answer, Count)):
            return general
        verdict = _by_cases(solution, [(sp.true, answer)], demands)
        return general if verdict.is_right else verdict
    return _by_cases(solution, sorted(answer.cases, key=lambda clause: clause[0] is sp.true), demands)


def _by_cases(solution: Solution, clauses: list[tuple[Boolean, Answer]], demands: Demands) -> Verdict:
    """A clause is wrong if it fails where it mainly applies, and incomplete if only in a special case."""
    statuses: list[Status] = []
    evidence: list[Finding] = []
    applied: set[int] = set()
    for case in solution.conditions.cases:
        for region, clause in _clauses_in(case, clauses):
            verdict = Verdict("incomplete")
            if clause is not None:
                condition, answer = clauses[clause]
                is_main = clause not in applied or not (condition is sp.true or condition.has(sp.Ne))
                applied.add(clause)
                verdict = _in_region(solution, case, region, answer, replace(demands, explained=False))
                if verdict.status == "wrong" and not is_main:
                    verdict = Verdict("incomplete")
            statuses.append(verdict.status)
            if not verdict.is_right:
                code = "wrong_case" if verdict.status == "wrong" else "missed_case"
                evidence.append(finding(code, condition=region.condition))
                evidence.append(finding(f"there_{solution_count(case.solution)}"))
    return Verdict(worst(statuses), evidence)


def _clauses_in(case: Case, clauses: list[tuple[Boolean, Answer]]) -> Iterator[tuple[Region, int | None]]:
    rest = [case.region]
    for number, (condition, _) in enumerate(clauses):
        halves = [region.divided_by(condition) for region in rest]
        yield from ((region, number) for inside, _ in halves for region in inside)
        rest = [region for _, outside in halves for region in outside]
    yield from ((region, None) for region in rest)


def _in_region(solution: Solution, case: Case, region: Region, answer: Answer, demands: Demands) -> Verdict:
    def there(claim: Claim) -> Claim:
        return Claim(substitute(claim.form, region.values))

    try:
        match answer:
            case Named(values):
                answer = Named([(position, there(claim)) for position, claim in values])
            case Listed(values):
                answer = Listed(list(map(there, values)))
            case Curve(difference):
                answer = Curve(substitute(difference, region.values))
            case AllOf(answers):
                verdicts = [_in_region(solution, case, region, part, demands) for part in answers]
                return combined(verdicts)
    except Undefined:
        return Verdict("wrong")
    assumed = (case.solution.pivots, case.solution.consistent) if region.equations else None
    return judge(solution.for_case(region, assumed), answer, demands)
