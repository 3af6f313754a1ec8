"""Putting data into a formula for n points."""

from collections.abc import Mapping
from typing import Any

import sympy as sp

from symlsq.core.problem import Problem
from symlsq.core.spaces.columns import Dot
from symlsq.core.spaces.functions import SumToN
from symlsq.errors import SymlsqError, excerpt, located
from symlsq.exact.convert import brief
from symlsq.exact.matrices.vectors import Scaled, sample
from symlsq.names import split_name
from symlsq.questions.fit.columns import refuse_columns_in_cells
from symlsq.read.arrays import read_vector, require_length, vector_cells
from symlsq.read.symbols import checked, read_values
from symlsq.read.values import Reader

_LIKE_THIS = "as in subs(x=[2, 3, 4], y=[1, 5, 7])"


def has_data(formula: Problem, given: Mapping[Any, Any]) -> bool:
    """False if it only gives values to symbols."""
    symbols = {split_name(symbol.name) for symbol in formula.space.symbols}
    return not given or not symbols.issuperset(split_name(str(key)) for key in given)


def with_data(formula: Problem, given: Mapping[Any, Any]) -> Problem:
    """A formula for n points as the fit to these points."""
    symbols = formula.space.symbols
    values = {key: value for key, value in given.items() if not has_data(formula, {key: value})}
    formula = formula.subs(read_values(values, symbols, "symbol"))
    model, space, reader = formula.model, formula.space, Reader()
    assert model is not None and isinstance(space, SumToN)
    lists = {split_name(str(key)): value for key, value in given.items() if key not in values}
    if missing := [variable.name for variable in space.variables if split_name(variable.name) not in lists]:
        raise SymlsqError(f"give the data of every variable, {_LIKE_THIS}; {missing[0]} is missing")
    if any(
        isinstance(value, str | sp.Expr)
        and len(vector_cells(value if isinstance(value, str) else [value], reader.scope)) < 2
        for value in lists.values()
    ):
        raise SymlsqError(f"give each variable its list of values, {_LIKE_THIS}")
    data = {v: read_vector(lists.pop(split_name(v.name)), reader, v.name) for v in space.variables}
    if lists:
        raise SymlsqError(f"the formula has no variable '{excerpt(''.join(next(iter(lists))))}'")
    length = len(data[space.variables[0]])
    for variable, column in data.items():
        require_length(column, length, variable.name, space.variables[0].name)
    space = space.subs(_ends_for(space, length))
    data[space.index] = Scaled(range(int(space.first), int(space.first) + length))
    data |= {variable: sample(value, data, length) for variable, value in space.known.items()}
    with located("weights"):
        weights = None if space.weight == 1 else sample(space.weight, data, length)
    data = {variable: data[variable] for variable in model.variables}
    refuse_columns_in_cells(data)
    dot = Dot(model.columns(data), weights)
    return checked(Problem("fit", formula.unknowns, dot, model, data, reading=reader.finish()))


def _ends_for(space: SumToN, length: int) -> dict[sp.Symbol, sp.Expr]:
    """The m for which −m, …, m are so many."""
    gap, symbols = space.count - length, list(space.count.free_symbols)
    found = sp.solve(gap, symbols, dict=True) if len(symbols) == 1 else [{}] * (gap == 0)
    if len(found) != 1 or not all(v.is_Integer for v in (*found[0].values(), space.first.xreplace(found[0]))):
        raise SymlsqError(f"the formula is for {brief(space.count)} points, which cannot be {length}")
    return dict(found[0])
