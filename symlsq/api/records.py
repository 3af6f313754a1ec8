"""Exact values for JSON."""

from collections.abc import Iterable

import sympy as sp

from symlsq.exact.atom import ExactNumber
from symlsq.exact.convert import plain
from symlsq.exact.digits import significant

DIGITS_OF_A_LONG_FORM = 50

Exact = str | dict[str, str] | None


def exact(value: sp.Basic | None) -> Exact:
    """A string in SymPy's syntax; for a number too long to write out, its proven digits under "approx"."""
    if value is None:
        return None
    if not value.has(ExactNumber):
        return plain(value)
    if value.is_number and not value.has(sp.I):
        return {"approx": str(significant(value, DIGITS_OF_A_LONG_FORM))}
    return {"approx": plain(value.n(DIGITS_OF_A_LONG_FORM))}


def exact_list(values: Iterable[sp.Basic] | None) -> list[Exact] | None:
    return None if values is None else [exact(value) for value in values]
