"""Exercises in row reduction and Gram–Schmidt, which stay in whole numbers until the last division."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import gcd
from operator import mul
from random import Random
from typing import Any, NamedTuple

from flint import fmpz_mat

from symlsq.exams.kinds.recipe import Rows, Variant, as_point, in_any_order, transposed

MULTIPLES, ENTRIES = (-2, -1, -1, 1, 1, 2), (-3, -2, -1, 1, 2, 3, 4)


class _Built(NamedTuple):
    rows: Rows
    reduced: list[list[Fraction]]
    pivots: Sequence[int]

    def direction(self, free: int) -> list[Fraction]:
        """The solution of Ax = 0 with a 1 in this place."""
        moved = {pivot: -row[free] for pivot, row in zip(self.pivots, self.reduced, strict=True)}
        return [moved.get(j, Fraction(j == free)) for j in range(len(self.rows[0]))]


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(map(mul, left, right))


def _mixed(chance: Random, reduced: Rows, height: int) -> Rows | None:
    """Row reduction undone, with no step left out; None if the result is not fit for a sheet."""
    rank, rows = len(reduced), reduced
    upper = [[0] * i + [1, *chance.choices(MULTIPLES, k=rank - i - 1)] for i in range(rank)]
    lower = [[*chance.choices((*MULTIPLES, 3), k=min(i, rank)), 1, *[0] * rank][:rank] for i in range(height)]
    for factor in (upper, lower):
        rows = [[_dot(multiples, column) for column in zip(*rows, strict=True)] for multiples in factor]
    entries = [abs(entry) for row in rows for entry in row]
    is_small = max(entries) <= (12 if height <= 3 else 18) and entries.count(0) < height
    pairs = combinations(rows, 2) if rank > 1 else ()
    return rows if is_small and all(_dot(u, v) ** 2 != _dot(u, u) * _dot(v, v) for u, v in pairs) else None


def _built(chance: Random, height: int, width: int, pivots: Sequence[int], fractions: bool) -> list[_Built]:
    """One or none. With fractions, they are in the last row of the reduced form."""
    reduced = [
        [int(j == pivot) if j in pivots or j < pivot else chance.choices(ENTRIES)[0] for j in range(width)]
        for pivot in pivots
    ]
    reduced[-1][pivots[-1]] = chance.choices((2, 3))[0] if fractions else 1
    rows = _mixed(chance, reduced, height)
    if rows is None or gcd(*reduced[-1]) > 1 or (fractions and not any(reduced[-1][pivots[-1] + 1 :])):
        return []
    exact = [[Fraction(e, row[pivot]) for e in row] for row, pivot in zip(reduced, pivots, strict=True)]
    return [_Built(rows, exact, pivots)]


def _pivots(chance: Random, rank: int) -> list[int]:
    """In one variant of three, a column without a pivot comes before the last one that has."""
    return [*range(rank - 1), rank - 1 + (chance.random() < 1 / 3)]


def _as_matrix(rows: Sequence[Sequence[Any]]) -> str:
    return f"[{'; '.join(', '.join(map(str, row)) for row in rows)}]"


def row_reduce(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    for rows, reduced, _ in _built(chance, size, size + 1, _pivots(chance, size), fractions):
        yield Variant(in_any_order(rows), {"kind": "row_reduce", "A": rows}, _as_matrix(reduced))


def null_space(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    for built in _built(chance, size, size + 1, _pivots(chance, max(size - 1, 2)), fractions):
        basis = ", ".join(as_point(built.direction(j)) for j in range(size + 1) if j not in built.pivots)
        yield Variant(in_any_order(built.rows), {"kind": "null_space", "A": built.rows}, basis)


def _system(rows: Sequence[Sequence[Any]]) -> dict[str, Any]:
    return {
        "kind": "solve",
        "A": [row[:-1] for row in rows],
        "b": [row[-1] for row in rows],
        "least_squares": False,
    }


def family(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    for built in _built(chance, size, size + 2, _pivots(chance, max(size - 1, 2)), fractions):
        *directions, opposite = (built.direction(j)[:-1] for j in range(size + 2) if j not in built.pivots)
        terms = (
            f"{letter}{as_point(direction)}" for letter, direction in zip("st", directions, strict=False)
        )
        answer = " + ".join([as_point(-entry for entry in opposite), *terms])
        yield Variant(in_any_order(built.rows), _system(built.rows), answer)


def consistency(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    """The last right side is k, or a multiple of it."""
    for rows, _, _ in _built(chance, size, size + 1, range(size - 1), fractions=False):
        (multiple,), (*left, right) = chance.choices((2, 3) if fractions else (1,)), rows[-1]
        value = Fraction(right, multiple)
        if value and value.denominator == multiple and right not in (row[-1] for row in rows[:-1]):
            entry = _system([*rows[:-1], [*left, f"{multiple}k" if fractions else "k"]])
            yield Variant(in_any_order(rows), entry, f"k = {value}")


def independence(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    """Half are independent, which shows only in the last entry of the echelon form."""
    for rows, _, _ in _built(chance, size, size, range(size - 1), fractions):
        rows[-1][-1] += (gap := chance.choices((-2, -1, 0, 0, 0, 0, 1, 2))[0])
        entry = {"kind": "independent", "vectors": transposed(rows)}
        yield Variant(in_any_order(rows), entry, "independent" if gap else "dependent")


def inverse(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    """A determinant of ±1 would hide a forgotten division by it."""
    (determinant,) = chance.choices((-5, -4, -3, 3, 4, 5) if fractions else (-2, 2))
    diagonal = [[(determinant if i == size - 1 else 1) * (i == j) for j in range(size)] for i in range(size)]
    if size == 2:
        rows: Rows | None = [chance.choices([k for k in range(-9, 10) if k], k=2) for _ in range(2)]
    else:
        rows = _mixed(chance, diagonal, size)
    if rows and fmpz_mat(rows).det() == determinant and rows != transposed(rows) and rows[0][0] != rows[1][1]:
        answer = _as_matrix(fmpz_mat(rows).inv().tolist())
        yield Variant(tuple(map(tuple, rows)), {"kind": "inverse", "A": rows}, answer)


@cache
def _short_vectors(length: int) -> list[tuple[int, ...]]:
    every = product(range(-2, 3), repeat=length)
    return [v for v in every if gcd(*v) == 1 and v.count(0) < length - 1 and _dot(v, v) <= 10]


def gram_schmidt(chance: Random, size: int, fractions: bool) -> Iterator[Variant]:
    """The vectors have one entry more than their number, or any orthogonal basis of the space would do."""
    choice, basis, vectors = _short_vectors(size + 1), list[tuple[int, ...]](), []
    while choice and len(basis) < size:
        basis += chance.choices(choice)
        choice = [v for v in choice if not _dot(v, basis[-1])] if len(basis) < size else []
    for k in range(size if len(basis) == size else 0):
        # A multiple of 1 would hide a forgotten quotient.
        multiples = [*chance.choices((-2, -1, 2, 3) if k == 1 else MULTIPLES, k=k), 1]
        vectors.append([_dot(multiples, column) for column in zip(*basis, strict=True)])
    divisors = [gcd(*vector) for vector in vectors]
    if vectors and (max(divisors) in (2, 3) if fractions else max(divisors) == 1):
        vectors = [[entry // d for entry in vector] for vector, d in zip(vectors, divisors, strict=True)]
        if max(abs(entry) for vector in vectors for entry in vector) <= 9:
            entry = {"kind": "orthogonalize", "vectors": vectors}
            yield Variant(in_any_order(vectors), entry, ", ".join(map(as_point, basis)))
