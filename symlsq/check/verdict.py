"""A verdict: a status, the evidence for it, and the mistakes that explain it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

import sympy as sp

from symlsq.core.answer import Claim

Status = Literal["exact", "rounded", "incomplete", "wrong"]
FROM_BEST_TO_WORST: tuple[Status, ...] = ("exact", "rounded", "incomplete", "wrong")


class Element(NamedTuple):
    """A generator by its position; the target has the position after the last."""

    position: int


class Finding(NamedTuple):
    """A stable code, and the values that its sentence needs."""

    code: str
    values: Mapping[str, object]


def finding(code: str, **values: object) -> Finding:
    return Finding(code, values)


class Verdict(NamedTuple):
    status: Status
    evidence: Sequence[Finding] = ()
    diagnoses: Sequence[Finding] = ()
    # An answer in decimals is discussed in decimals.
    in_decimals: bool = False

    @property
    def is_right(self) -> bool:
        return self.status in ("exact", "rounded")


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=FROM_BEST_TO_WORST.index, default="exact")


def grade(claim: Claim, truth: sp.Expr, places: int | None = None) -> Status:
    """`places` demands at least that many decimals of a rounded value."""
    if claim.equals(truth):
        return "exact"
    is_fine_enough = places is None or (claim.places or 0) >= places
    return "rounded" if is_fine_enough and claim.admits(truth) else "wrong"
