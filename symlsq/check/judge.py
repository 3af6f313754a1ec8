"""Judging an answer to a problem."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import sympy as sp

from symlsq.check.attempt import Attempt
from symlsq.check.curves import claimed_coefficients, is_same_curve
from symlsq.check.mistakes import diagnose
from symlsq.check.verdict import Element, Finding, Status, Verdict, finding, grade, worst
from symlsq.core.answer import AllOf, Answer, ByCases, Claim, Count, Curve, Listed, Named, Typed
from symlsq.core.problem import Asked, bare_problem
from symlsq.core.products import Dot
from symlsq.core.solution import Solution
from symlsq.errors import SymlsqError
from symlsq.exact.choose import matrix
from symlsq.exact.convert import parts_in
from symlsq.exact.digits import round_to
from symlsq.exact.evaluate import substitute
from symlsq.exact.factors import implies_zero
from symlsq.exact.polynomial import PolynomialMatrix
from symlsq.exact.reality import conjugate
from symlsq.exact.tidy import tidy
from symlsq.exact.vectors import Vector, vector
from symlsq.exact.zero import is_zero

MAX_EQUATIONS_SEARCHED = 1_000
LONG_NUMBER = 50


@dataclass(frozen=True)
class Demands:
    places: int | None = None
    expect: str = "all"
    explained: bool = True


def _combined(verdicts: Sequence[Verdict]) -> Verdict:
    """Parts that are right and whole make up for one that is only incomplete."""
    for status in ("wrong", "rounded", "exact"):
        if found := next((verdict for verdict in verdicts if verdict.status == status), None):
            return found
    return verdicts[0]


def _count(solution: Solution, claimed: Count) -> Verdict:
    truth = solution.count
    if claimed.of_least_squares:
        is_right = solution.unique == (claimed.solutions == "one")
    else:
        is_right = claimed.solutions == truth or (claimed.solutions == "some" and solution.consistent)
    if not is_right:
        code = (
            f"has_{truth}" if not claimed.of_least_squares else "fits_one" if solution.unique else "fits_many"
        )
        return Verdict("wrong", [finding(code)])
    is_whole = claimed.solutions == "none" or solution.region is not None
    return Verdict("exact") if is_whole else Verdict("incomplete", [finding("count_only")])


def judge(solution: Solution, answer: Answer, demands: Demands) -> Verdict:
    """For general values of any symbols."""
    problem = solution.problem
    match answer:
        case AllOf(answers):
            verdicts = [judge(solution, part, demands) for part in answers]
            # "No solution" does not make up for half a least-squares answer after it.
            return _combined(
                [
                    v
                    for v, part in zip(verdicts, answers, strict=True)
                    if v.status == "wrong" or not isinstance(part, Count)
                ]
                or verdicts
            )
        case Count():
            return _count(solution, answer)
        case Curve():
            assert problem.model is not None
            claims = claimed_coefficients(answer, problem.model, problem.kind)
            if claims is None:
                return (
                    Verdict("exact")
                    if is_same_curve(answer, solution)
                    else Verdict("wrong", [finding("outside_model")])
                )
            return _values(solution, list(enumerate(claims)), demands)
        case Listed(values):
            height = len(solution.space.columns[0]) if isinstance(solution.space, Dot) else None
            if problem.kind is Asked.PROJECTION and len(values) == height:
                return _single(Attempt(solution, dict(enumerate(values)), of_projection=True), demands)
            if len(values) != solution.size:
                diagnoses = (
                    diagnose(Attempt(solution, dict(enumerate(values)))) if len(values) == height else []
                )
                miscount = finding(
                    "miscounted",
                    count=len(values),
                    needed=height if problem.kind is Asked.PROJECTION else solution.size,
                )
                return Verdict(
                    "wrong", [miscount], [d for d in diagnoses if d.code == "projection_for_coefficients"]
                )
            return _values(solution, list(enumerate(values)), demands)
        case Named(values):
            return _values(solution, values, demands)
        case ByCases():
            raise SymlsqError(
                "the answer has cases, but the problem has no parameters that it could depend on"
            )


def _values(solution: Solution, given: Sequence[tuple[int, Claim]], demands: Demands) -> Verdict:
    """An unknown that is given twice, as in b = -14/3 ≈ -4.67, has to be right both times."""
    if solution.unique:
        # b = ȳ − a·x̄ speaks of the a that is given beside it.
        forms = {solution.problem.unknowns[j]: claim.form for j, claim in reversed(given)}
        given = [(j, Claim(substitute(claim.form, forms))) for j, claim in given]
    given = [(j, _within_case(claim, solution, j)) for j, claim in given]
    first = dict(reversed(given))
    readings = [first, *(first | {j: claim} for j, claim in given if claim != first[j])]
    is_single = solution.unique or (demands.expect == "shortest" and not _free_symbols(solution, first))
    verdicts = [
        _single(Attempt(solution, claims), demands) if is_single else _of_family(solution, claims, demands)
        for claims in (dict(sorted(reading.items())) for reading in readings)
    ]
    status = worst(verdict.status for verdict in verdicts)
    return next(verdict for verdict in verdicts if verdict.status == status)


def _within_case(claim: Claim, solution: Solution, position: int) -> Claim:
    """Formulas that differ only by a case's own equations or bounds are the same there."""
    if (region := solution.region) and (region.equations or region.bounds):
        truth = solution.coefficients[position]
        gap = region.simplified(claim.value - truth)
        if is_zero(gap) or (region.equations and implies_zero(region.equations, gap)):
            return Claim(truth)
    return claim


def _single(attempt: Attempt, demands: Demands) -> Verdict:
    claims, truth, solution = attempt.claims, attempt.truth, attempt.solution
    grades = {j: grade(claim, truth[j], demands.places) for j, claim in claims.items()}
    status = worst(grades.values())
    if status != "wrong":
        if missing := [
            unknown
            for j, unknown in enumerate(solution.problem.unknowns)
            if j not in claims and not attempt.of_projection
        ]:
            return Verdict("incomplete", [finding("missing", unknowns=missing)])
        places = [claims[j].places or 0 for j in claims if grades[j] == "rounded"]
        return Verdict(
            status, [finding("right_to_places", count=min(places))] if places and min(places) > 0 else []
        )
    if not demands.explained:
        return Verdict("wrong")
    if all(claim.admits(truth[j]) for j, claim in claims.items()):
        j = next(j for j in grades if grades[j] == "wrong")
        values = {
            "given": (claims[j].value, claims[j].places),
            "right": (round_to(truth[j], demands.places or 0), demands.places),
        }
        return Verdict(
            "wrong", [finding("more_places", count=demands.places)], [Finding("too_coarse", values)]
        )
    evidence = list(_parts(attempt, grades))
    if (
        attempt.is_complete
        and solution.problem.kind is not Asked.FORMULA
        and not _free_symbols(solution, claims)
    ):
        values_given = [claims[j].value for j in sorted(claims)]
        evidence += (
            _broken_projection(solution, values_given)
            if attempt.of_projection
            else _broken(solution, values_given)
        )
    if not evidence and not attempt.of_projection:
        j = next(j for j in grades if grades[j] == "wrong")
        evidence.append(finding("true_value", unknown=solution.problem.unknowns[j], right=truth[j]))
    return Verdict("wrong", evidence, diagnose(attempt), any(claim.places for claim in claims.values()))


def _parts(attempt: Attempt, grades: Mapping[int, Status]) -> Iterator[Finding]:
    right = [j for j, status in grades.items() if status != "wrong"]
    if right and attempt.of_projection:
        yield finding("right_entries", entries=[j + 1 for j in right], count=len(right))
    elif right:
        yield finding(
            "right_parts", unknowns=[attempt.solution.problem.unknowns[j] for j in right], count=len(right)
        )


def _combination(left: Sequence[sp.Expr], right: Sequence[sp.Expr]) -> sp.Expr:
    return sp.Add(*[a * b for a, b in zip(left, right, strict=False)])


def _tidied(value: sp.Expr) -> sp.Expr:
    """A long number will be shown in digits, so its form does not matter."""
    return value if value.is_number and parts_in(value, LONG_NUMBER) == LONG_NUMBER else tidy(value)


def _broken(solution: Solution, x: Sequence[sp.Expr]) -> Iterator[Finding]:
    """The equation or the orthogonality condition that the values break, and what they cost."""
    space = solution.space
    if solution.consistent and isinstance(space, Dot):
        for row in islice(space.active, MAX_EQUATIONS_SEARCHED):
            *left, right = (column[row] for column in space.columns)
            if not is_zero((value := tidy(_combination(left, x))) - right):
                yield finding("breaks_equation", row=row + 1, given=value, right=right)
                return
    gaps = [_tidied(row[-1] - _combination(row, x)) for row in solution.normal_equations]
    for j in islice((j for j, gap in enumerate(gaps) if not is_zero(gap)), 1):
        yield finding("not_perpendicular", element=Element(j), given=gaps[j])
        if not space.symbols:
            shortfall = [
                conjugate(best - given) for best, given in zip(solution.coefficients, x, strict=True)
            ]
            yield finding(
                "larger_rss", given=_tidied(solution.rss + _combination(shortfall, gaps)), right=solution.rss
            )


def _broken_projection(solution: Solution, entries: Sequence[sp.Expr]) -> Iterator[Finding]:
    assert isinstance(solution.space, Dot)
    in_span = Solution(bare_problem([*solution.space.columns[:-1], vector(entries)]))
    if in_span.consistent:
        yield from _broken(solution, in_span.coefficients)
    else:
        yield finding("outside_span")


def _free_symbols(solution: Solution, claims: Mapping[int, Claim]) -> list[sp.Symbol]:
    symbols = {s for claim in claims.values() for s in claim.form.free_symbols if not isinstance(s, Typed)}
    if solution.problem.kind is Asked.FORMULA:
        return []
    return sorted(symbols - solution.space.symbols, key=str)


def _of_family(solution: Solution, given: Mapping[int, Claim], demands: Demands) -> Verdict:
    """Is every claimed point a solution, and are all solutions claimed? An unknown left out is free."""
    unknowns, family = solution.problem.unknowns, solution.reduced_family
    assert family.free is not None
    claims = {j: given.get(j, Claim(unknown)) for j, unknown in enumerate(unknowns)}
    free_values = [claims[j].form for j in family.free]
    status = worst(
        grade(
            Claim(claims[j].form - _combination([d[j] for d in family.directions], free_values)),
            start,
            demands.places,
        )
        for j, start in enumerate(family.point)
    )
    parameters = _free_symbols(solution, claims)
    if status == "wrong":
        if len(given) < len(claims) and _extends_to_a_solution(solution, given):
            return Verdict(
                "incomplete",
                [finding("missing", unknowns=[u for j, u in enumerate(unknowns) if j not in given])],
            )
        if not demands.explained or len(given) < len(claims):
            return Verdict("wrong")
        diagnoses = [] if parameters else diagnose(Attempt(solution, claims))
        return Verdict(
            "wrong", list(_broken(solution, [claim.value for claim in claims.values()])), diagnoses
        )
    straight = _directions([claims[j] for j in family.free], parameters)
    dimension, needed = len(matrix(straight).pivots()) if straight else 0, len(family.free)
    if demands.expect == "shortest":
        return Verdict("incomplete", [finding("shortest_wanted")])
    if demands.expect == "any" or (dimension == needed and not _collapses(claims, parameters, solution)):
        return Verdict(status)
    if parameters:
        return Verdict("incomplete", [finding("part_of_family", count=needed)])
    is_shortest = all(claims[j].admits(value) for j, value in enumerate(solution.coefficients))
    return Verdict("incomplete", [finding("the_shortest" if is_shortest else "one_of_many")])


def _directions(claims: Sequence[Claim], parameters: Sequence[sp.Symbol]) -> list[Vector]:
    """How the claims move with each parameter that they are linear in."""
    slopes = [vector(claim.value.diff(parameter) for claim in claims) for parameter in parameters]
    return [slope for slope in slopes if slope.symbols.isdisjoint(parameters)]


def _collapses(claims: Mapping[int, Claim], parameters: Sequence[sp.Symbol], solution: Solution) -> bool:
    """x = kt reaches every x only if k is not zero."""
    if solution.region is None:
        return False
    straight = _directions(list(claims.values()), parameters)
    if not any(slope.symbols for slope in straight):
        return False
    fewer = PolynomialMatrix.lift(straight)[0].rank_drop(solution.size - solution.rank)
    return any(piece.has_known_point() for piece in solution.region.meeting(fewer).pieces())


def _extends_to_a_solution(solution: Solution, given: Mapping[int, Claim]) -> bool:
    family = solution.reduced_family
    columns = [vector(direction[j] for j in given) for direction in family.directions]
    return Solution(
        bare_problem([*columns, vector(claim.value - family.point[j] for j, claim in given.items())])
    ).consistent
