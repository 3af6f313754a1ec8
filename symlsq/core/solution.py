"""A solved problem, with the conditions under which its formulas hold."""

from collections.abc import Iterable
from functools import cached_property

import sympy as sp

from symlsq.core.conditions import Case as CaseOf
from symlsq.core.conditions import Conditions
from symlsq.core.solver import Solver


class Solution(Solver):
    @cached_property
    def conditions(self) -> "Conditions[Solution]":
        return Conditions(self)

    def _has_poles(self, formulas: Iterable[sp.Expr]) -> bool:
        return bool(self.conditions.unsafe_denominators(formulas))


Case = CaseOf[Solution]
