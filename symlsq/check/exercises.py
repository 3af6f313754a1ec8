"""Exercises built backwards from their answers, on which no catalogued mistake goes unnoticed."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from flint import fmpz_mat

from symlsq.check.attempt import Attempt
from symlsq.check.mistakes import OF_METHOD
from symlsq.core.problem import bare_problem
from symlsq.core.solution import Solution
from symlsq.errors import LimitExceeded
from symlsq.exact.matrices.vectors import Scaled

MAX_EXERCISES = 1_000
MAX_BARREN_DRAWS = 20_000
LARGEST_ENTRY, LARGEST_DENOMINATOR, LARGEST_RSS = 20, 5, 50

Columns = list[list[int]]


class Recipe(NamedTuple):
    """How to draw the generators, whether the target is in their span, and how the problem is asked."""

    draw: Callable[[random.Random], Columns]
    consistent: bool
    call: Callable[[Columns, list[int]], dict[str, Any]]


def _powers(degree: int, points: int, span: range) -> Callable[[random.Random], Columns]:
    def draw(chance: random.Random) -> Columns:
        xs = sorted(chance.sample(span, points))
        return [[x**power for x in xs] for power in range(degree, -1, -1)]

    return draw


def _vectors(count: int, length: int) -> Callable[[random.Random], Columns]:
    return lambda chance: [chance.choices((-2, -1, -1, 0, 1, 1, 2, 2, 3), k=length) for _ in range(count)]


RECIPES = {
    "line": Recipe(_powers(1, 4, range(-2, 6)), False, lambda a, b: {"kind": "fit", "x": a[0], "y": b}),
    "parabola": Recipe(
        _powers(2, 5, range(-2, 4)), False, lambda a, b: {"kind": "fit", "x": a[1], "y": b, "degree": 2}
    ),
    "system": Recipe(
        _vectors(2, 3),
        False,
        lambda a, b: {
            "kind": "solve",
            "A": [list(r) for r in zip(*a, strict=True)],
            "b": b,
            "least_squares": True,
        },
    ),
    "combination": Recipe(_vectors(3, 3), True, lambda a, b: {"kind": "combine", "w": b, "vectors": a}),
    "projection": Recipe(_vectors(2, 3), False, lambda a, b: {"kind": "project", "v": b, "onto": a}),
}


def draw_exercises(kind: str, count: int, seed: int, *, fractions: bool) -> list[dict[str, Any]]:
    """Each exercise as the entry that a problem file would have for it."""
    if count > MAX_EXERCISES:
        raise LimitExceeded(
            f"there are at most {MAX_EXERCISES:,} distinct '{kind}' exercises in one set; {count:,} "
            "were asked for"
        )
    recipe, chance = RECIPES[kind], random.Random(seed)
    found: dict[tuple[tuple[int, ...], ...], dict[str, Any]] = {}
    barren = 0
    while len(found) < count:
        if (barren := barren + 1) > MAX_BARREN_DRAWS:
            raise LimitExceeded(
                f"only {len(found):,} distinct '{kind}' exercises exist; {count:,} were asked for"
            )
        columns = recipe.draw(chance)
        for target in _targets(columns, recipe.consistent, chance, fractions=fractions):
            # The same equations in another order are the same exercise.
            key = tuple(sorted(zip(*columns, target, strict=True)))
            if key not in found and _shows_every_mistake(columns, target):
                found[key], barren = recipe.call(columns, target) | {"expect": "solution"}, 0
                break
    return list(found.values())


def _targets(
    columns: Columns, consistent: bool, chance: random.Random, *, fractions: bool
) -> Iterator[list[int]]:
    """A x + e in small whole numbers. For a whole answer, e is perpendicular to the columns."""
    matrix = fmpz_mat(columns).transpose()
    echelon, transform = matrix.hnf(transform=True)
    if echelon.rank() < len(columns) or not all(map(any, matrix.tolist())):
        return
    null = transform.tolist()[len(columns) :]
    directions = fmpz_mat(null).lll().transpose() if null else fmpz_mat(matrix.nrows(), 0)
    pseudo_inverse = (matrix.transpose() * matrix).solve(matrix.transpose())

    def small(size: int) -> fmpz_mat:
        return fmpz_mat(size, 1, chance.choices(range(-2, 3), k=size))

    for _ in range(30):
        offset = small(matrix.nrows()) if fractions else directions * small(directions.ncols())
        shift = pseudo_inverse * offset
        if fractions and not 1 < shift.numer_denom()[1] <= LARGEST_DENOMINATOR:
            continue
        rss = sum(entry**2 for entry in (matrix * shift - offset).entries())
        target = matrix * fmpz_mat(len(columns), 1, chance.sample(range(-5, 8), len(columns))) + offset
        if (consistent or 0 < rss <= LARGEST_RSS) and max(map(abs, target.entries())) <= LARGEST_ENTRY:
            yield list(map(int, target.entries()))


def _shows_every_mistake(columns: Columns, target: Sequence[int]) -> bool:
    solution = Solution(bare_problem([Scaled(column) for column in (*columns, target)]))
    attempt, truth = Attempt(solution, {}), solution.coefficients
    rows = solution.normal_equations
    if any(entry == 0 for row in rows for entry in row):
        return False
    return all(list(outcome.values or ()) != truth for mistake in OF_METHOD for outcome in mistake(attempt))
