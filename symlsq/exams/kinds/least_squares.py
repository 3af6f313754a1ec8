"""Exercises in least squares, on which no catalogued mistake of method goes unnoticed."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from flint import fmpz_mat

from symlsq.check.attempt import Attempt
from symlsq.check.mistakes import OF_METHOD
from symlsq.core.problem import bare_problem
from symlsq.core.solution import Solution
from symlsq.core.spaces.columns import Dot
from symlsq.exact.matrices.vectors import Scaled
from symlsq.exams.kinds.recipe import Rows, Variant, as_point, in_any_order, transposed

LARGEST_ENTRY, LARGEST_DENOMINATOR, LARGEST_RSS = 20, 5, 50


def line(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    columns = _powers(chance, 1, size, range(-2, 6))
    return _variants(chance, columns, fractions, lambda y: {"kind": "fit", "x": columns[0], "y": y})


def parabola(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    columns = _powers(chance, 2, size, range(-2 - (size > 5), 4))
    return _variants(
        chance, columns, fractions, lambda y: {"kind": "fit", "x": columns[1], "y": y, "degree": 2}
    )


def weighted(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    columns, weights = _powers(chance, 1, size, range(-2, 6)), chance.choices((1, 1, 2, 2, 3), k=size)
    if len(set(weights)) > 1:
        entry = {"kind": "fit", "x": columns[0]}
        yield from _variants(
            chance, columns, fractions, lambda y: entry | {"y": y, "weights": weights}, weights
        )


def system(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    entry = {"kind": "solve", "A": transposed(columns := _vectors(chance, 2, size))}
    return _variants(chance, columns, fractions, lambda b: entry | {"b": b, "least_squares": True})


def combination(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    columns = _vectors(chance, size, size)
    return _variants(chance, columns, fractions, lambda w: {"kind": "combine", "w": w, "vectors": columns})


def projection(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    columns = _vectors(chance, 2, size)
    return _variants(chance, columns, fractions, lambda v: {"kind": "project", "v": v, "onto": columns})


def _powers(chance: Random, degree: int, points: int, span: range) -> Rows:
    xs = sorted(chance.sample(span, points))
    return [[x**power for x in xs] for power in range(degree, -1, -1)]


def _vectors(chance: Random, count: int, length: int) -> Rows:
    return [chance.choices((-2, -1, -1, 0, 1, 1, 2, 2, 3), k=length) for _ in range(count)]


def _variants(
    chance: Random,
    columns: Rows,
    fractions: bool,
    entry_for: Callable[[list[int]], dict[str, Any]],
    weights: Sequence[int] = (),
) -> Iterator[Variant]:
    for target in _targets(chance, columns, fractions, weights):
        vectors = [Scaled(column) for column in (*columns, target)]
        solution = Solution(bare_problem(vectors, Dot(vectors, Scaled(list(weights))) if weights else None))
        if _shows_every_mistake(solution):
            entry = entry_for(target)
            values = solution.projection() if entry["kind"] == "project" else solution.coefficients
            yield Variant(in_any_order(zip(*columns, target, strict=True)), entry, as_point(values))


def perpendicular_to(matrix: fmpz_mat) -> fmpz_mat | None:
    """A short basis of the whole vectors perpendicular to the columns; None if those are dependent."""
    echelon, transform = matrix.hnf(transform=True)
    if echelon.rank() < matrix.ncols():
        return None
    null = transform.tolist()[matrix.ncols() :]
    return fmpz_mat(null).lll().transpose() if null else fmpz_mat(matrix.nrows(), 0)


def _targets(chance: Random, columns: Rows, fractions: bool, weights: Sequence[int]) -> Iterator[list[int]]:
    """A x + e in small whole numbers. For a whole answer, e is perpendicular to the columns."""
    matrix = fmpz_mat(columns).transpose()
    adjoint = fmpz_mat(
        [[w * x for w, x in zip(weights, c, strict=True)] for c in columns] if weights else columns
    )
    directions = perpendicular_to(adjoint.transpose())
    if directions is None or not all(map(any, matrix.tolist())):
        return
    pseudo_inverse, is_square = (adjoint * matrix).solve(adjoint), not directions.ncols()

    def small(size: int) -> fmpz_mat:
        return fmpz_mat(size, 1, chance.choices(range(-2, 3), k=size))

    for _ in range(30):
        offset = small(matrix.nrows()) if fractions else directions * small(directions.ncols())
        shift = pseudo_inverse * offset
        if fractions and not 1 < shift.numer_denom()[1] <= LARGEST_DENOMINATOR:
            continue
        rss = sum(entry**2 for entry in (matrix * shift - offset).entries())
        target = matrix * fmpz_mat(len(columns), 1, chance.sample(range(-5, 8), len(columns))) + offset
        if (is_square or 0 < rss <= LARGEST_RSS) and max(map(abs, target.entries())) <= LARGEST_ENTRY:
            yield list(map(int, target.entries()))


def _shows_every_mistake(solution: Solution) -> bool:
    attempt, truth = Attempt(solution, {}), solution.coefficients
    if any(entry == 0 for row in solution.normal_equations for entry in row):
        return False
    return all(list(outcome.values or ()) != truth for mistake in OF_METHOD for outcome in mistake(attempt))
