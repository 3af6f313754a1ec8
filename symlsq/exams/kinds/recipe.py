"""What a kind of exercise has to provide.

A seed has to give the same exercises in every release, so a recipe is never changed, not even in the order
of its random choices.
"""

from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Any, NamedTuple

import sympy as sp

from symlsq.exact.convert import plain

Rows = list[list[int]]


class Variant(NamedTuple):
    """Its `entry` is that of a problem file. Two with the same `essence` are the same exercise."""

    essence: Hashable
    entry: dict[str, Any]
    answer: str


class Recipe(NamedTuple):
    # One attempt, for a size and with or without fractions. It may give no variant, or a choice of them.
    draw: Callable[[Random, int, bool], Iterable[Variant]]
    sizes: range
    usual_size: int


def in_any_order(rows: Iterable[Iterable[int]]) -> Hashable:
    return tuple(sorted(map(tuple, rows)))


def transposed(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def as_point(values: Iterable[Any]) -> str:
    return f"({', '.join(plain(sp.Rational(value)) for value in values)})"
