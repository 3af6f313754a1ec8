"""The criteria by which models are compared: m points, l terms."""

from collections.abc import Callable
from typing import NamedTuple

import sympy as sp


class Criterion(NamedTuple):
    """Models are ordered by RSS times a factor that grows with their size."""

    factor: Callable[[sp.Integer, sp.Integer], sp.Expr]
    # The degrees of freedom that a model must leave; this keeps an interpolating model from winning.
    spare_points: int


LEAVE_ONE_OUT = "loocv"

CRITERIA = {
    "rss": Criterion(lambda m, size: sp.S.One, 0),
    "adjusted_r2": Criterion(lambda m, size: 1 / (m - size), 1),
    "aic": Criterion(lambda m, size: sp.exp(2 * size / m), 1),
    "aicc": Criterion(lambda m, size: sp.exp(2 * size / (m - size - 1)), 2),
    "bic": Criterion(lambda m, size: sp.Pow(m, size / m, evaluate=False), 1),
    LEAVE_ONE_OUT: Criterion(lambda m, size: sp.S.One, 1),
}


def score(name: str, error: sp.Expr, points: int, size: int, spread: sp.Expr) -> sp.Expr:
    """The value as books define it. `error` is the RSS, or the leave-one-out error for that criterion."""
    m, terms = sp.Integer(points), sp.Integer(size)
    if name in ("rss", LEAVE_ONE_OUT):
        return error
    if name == "adjusted_r2":
        return 1 - error * (m - 1) / ((m - terms) * spread) if spread != 0 else sp.S.One
    if error == 0:
        return -sp.oo
    penalty = (
        terms * sp.log(m) if name == "bic" else 2 * terms * (m / (m - terms - 1) if name == "aicc" else 1)
    )
    return m * sp.log(error / m, evaluate=False) + penalty
