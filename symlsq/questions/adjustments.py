"""The arguments that `fit` and `solve` share: known standard deviations, constraints and a penalty."""

from dataclasses import replace
from typing import Any

import sympy as sp

from symlsq.core.problem import Problem
from symlsq.core.spaces.adjusted import Adjusted
from symlsq.errors import SymlsqError, located
from symlsq.exact.convert import brief
from symlsq.exact.matrices.vectors import Scaled, Vector, sample
from symlsq.exact.numbers.zero import sign
from symlsq.exact.symbols.reality import looks_complex
from symlsq.read.relations import Relations, refuse_contradiction
from symlsq.read.symbols import checked
from symlsq.read.values import Reader


def known_sigma(weights: Any, sigma: Any) -> Any:
    """None if there is none."""
    if sigma is None or sigma is False:
        return None
    if weights is not None:
        raise SymlsqError("give either weights or sigma; sigma makes the weights 1/σ²")
    return sigma


def weights_of(sigma: Vector) -> Vector:
    """1/σ²."""
    distinct = (
        {n: row for row, n in enumerate(sigma.numerators)}.values() if isinstance(sigma, Scaled) else None
    )
    for row in distinct or range(len(sigma)):
        value = sigma[row]
        if looks_complex(value) or (sign(value) <= 0 if value.is_number else value.is_nonpositive):
            raise SymlsqError(
                f"sigma, row {row + 1}: a standard deviation must be positive, but it is {brief(value)}"
            )
    symbol = sp.Dummy()
    return sample(symbol**-2, {symbol: sigma}, len(sigma))


def adjusted(problem: Problem, constraints: Any, ridge: Any) -> Problem:
    if constraints is None and ridge is None:
        return problem
    if problem.least_squares is False:
        raise SymlsqError("constraints and ridge belong to least squares; leave out least_squares=False")
    reader, rows = Reader(), list[list[sp.Expr]]()
    if constraints is not None:
        rows = Relations(problem, reader).equations(constraints, "constraints", takes_symbols=True)
        refuse_contradiction(rows, "the constraints")
    with located("ridge"):
        strength = sp.S.Zero if ridge is None else reader.number(ridge).value
    functions = problem.model.functions if problem.model else ()
    penalised = [j for j in range(problem.size) if not (functions and functions[j].is_number)]
    if not rows and strength == 0:
        return problem
    space = Adjusted(problem.space, rows, strength, penalised)
    return checked(replace(problem, space=space, least_squares=True))
