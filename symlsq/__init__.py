"""Exact least squares with worked solutions.

>>> import symlsq as sl
>>> sl.fit(x=[2, 3, 4], y=[1, 5, 7]).model
3*x - 14/3
"""

from importlib import import_module
from typing import TYPE_CHECKING

from symlsq.errors import LimitExceeded, SymlsqError, Undecidable

if TYPE_CHECKING:
    from symlsq.api.audit import Audit, audit
    from symlsq.api.entry import (
        approximate,
        combine,
        fit,
        formula,
        is_zero,
        orthogonalize,
        project,
        select,
        solve,
    )
    from symlsq.api.fit import Fit
    from symlsq.api.orthogonal import Orthogonalization
    from symlsq.api.selection import Selection
    from symlsq.api.solution import Solution
    from symlsq.api.verdict import Verdict
    from symlsq.api.worksheet import Worksheet, exercises
    from symlsq.exact.atom import ExactNumber

__all__ = [
    "Audit",
    "ExactNumber",
    "Fit",
    "LimitExceeded",
    "Orthogonalization",
    "Selection",
    "Solution",
    "SymlsqError",
    "Undecidable",
    "Verdict",
    "Worksheet",
    "approximate",
    "audit",
    "combine",
    "exercises",
    "fit",
    "formula",
    "is_zero",
    "orthogonalize",
    "project",
    "select",
    "solve",
]

_HOMES = ("api.entry", "api.verdict", "exact.atom", "api.selection", "api.audit", "api.worksheet")


def __getattr__(name: str) -> object:
    """Names load on first use, so that `symlsq --help` does not wait for SymPy."""
    for home in _HOMES if name in __all__ else ():
        if found := getattr(import_module(f"symlsq.{home}"), name, None):
            globals()[name] = found
            return found
    raise AttributeError(f"module 'symlsq' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
