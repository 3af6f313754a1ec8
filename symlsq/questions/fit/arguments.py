"""From data and a model to a problem."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import sympy as sp

from symlsq.core.problem import Model, Problem
from symlsq.core.spaces.columns import Dot
from symlsq.errors import SymlsqError, excerpt, located
from symlsq.exact.convert import brief
from symlsq.exact.matrices.vectors import Vector, sample, vector
from symlsq.exact.symbols.evaluate import substitute
from symlsq.names import choices, lettered, split_name
from symlsq.questions.weights import Weights, is_matrix, read_weights, weighted
from symlsq.read.arrays import by_index, is_sequence, read_vector, require_length, vector_cells
from symlsq.read.meaning.matrices import is_array
from symlsq.read.meaning.scope import Scope
from symlsq.read.models import linear_model, model_sides, polynomial_basis, read_basis
from symlsq.read.symbols import checked
from symlsq.read.tables.frame import Frame
from symlsq.read.tables.sources import read_table
from symlsq.read.values import Reader, describe


@dataclass(frozen=True)
class TableOptions:
    sheet: str | int | None = None
    encoding: str | None = None
    decimal: str | None = None
    drop_missing: bool = False


def coefficient_names(size: int, taken: set[str]) -> list[sp.Symbol]:
    return [sp.Symbol(name) for name in lettered(["abcd", "pqrs"], "cab", size, taken)]


def _is_name(value: object) -> bool:
    return isinstance(value, str | sp.Symbol)


def _frame(
    data: Any, x: Any, y: Any, theirs: Sequence[sp.Symbol], options: TableOptions, reader: Reader
) -> Frame:
    if data is None:
        if x is None or y is None:
            raise SymlsqError("give the data: a table or a file, or both x= and y=")
        data = {"x": x, "y": y}
    elif not all(name is None or _is_name(name) for name in (x, y)):
        raise SymlsqError("with a table, x= and y= name its columns; for two lists, call fit(x=xs, y=ys)")
    return Frame(read_table(data, reader.scope, options.sheet, options.encoding), theirs)


def _is_headed(header: str, role: str) -> bool:
    """x, X, x_i or "Sales (x)"."""
    return bool(re.fullmatch(rf"{role}(?:_?\{{?i\}}?|ᵢ|\s*[(\[/].*)?|.*\({role}\)", header, re.IGNORECASE))


class _Roles:
    """Which columns are x and y: those named, those so headed, or else the first and second of two."""

    def __init__(self, frame: Frame, named: Mapping[str, Any], weights: sp.Symbol | None) -> None:
        self._frame = frame
        chosen = {role: frame.column(name) for role, name in named.items() if name is not None}
        others = [symbol for symbol in frame.numeric if symbol not in (weights, *chosen.values())]
        for role in "xy":
            headed = [
                s
                for s in frame.symbols
                if _is_headed(frame.headers[s], role) and s not in (weights, *chosen.values())
            ]
            if role not in chosen and len(headed) == 1:
                chosen[role] = headed[0]
                others = [symbol for symbol in others if symbol != headed[0]]
        open_roles = [role for role in "xy" if role not in chosen]
        self.columns = chosen | (
            dict(zip(open_roles, others, strict=True)) if len(others) == len(open_roles) else {}
        )

    def __getitem__(self, role: str) -> sp.Symbol:
        if role not in self.columns:
            headers = excerpt(", ".join(self._frame.headers.values()), 200)
            raise SymlsqError(
                f"say which column is {role} with {role}= (--{role}), or give a model; the columns "
                f"are {headers}"
            )
        return self.columns[role]


def fit_problem(
    data: Any, model: Any, x: Any, y: Any, degree: Any, basis: Any, weights: Any, options: TableOptions
) -> Problem:
    if data is not None and is_sequence(model) and not hasattr(data, "columns") and is_sequence(data):
        data, model, x, y = None, None, data, model
    if sum(choice is not None for choice in (model, degree, basis)) > 1:
        raise SymlsqError("give only one of a model, a degree and a basis")
    if options.decimal not in (None, ".", ","):
        raise SymlsqError(f"the decimal mark must be '.' or ',', but it is {describe(options.decimal)}")
    basis = list(basis) if is_sequence(basis) else basis
    formulas = [
        item for item in (model, *(basis if isinstance(basis, list) else ())) if isinstance(item, sp.Basic)
    ]
    theirs = [
        *sp.Tuple(*formulas).atoms(sp.Symbol),
        *(name for name in (x, y) if isinstance(name, sp.Symbol)),
    ]
    reader = Reader()
    frame = _frame(data, x, y, theirs, options, reader)
    weights = _weights(
        by_index(
            next(
                (
                    d
                    for d in (data, x, y, *(data.values() if isinstance(data, Mapping) else ()))
                    if hasattr(d, "iloc")
                ),
                None,
            ),
            weights,
        ),
        frame,
        reader,
    )
    roles = _Roles(
        frame, {} if data is None else {"x": x, "y": y}, weights if isinstance(weights, sp.Symbol) else None
    )
    scope, unknowns = _scope(frame, roles), None
    if model is not None:
        form, unknowns = _equation_model(model, frame, roles, scope, reader)
    else:
        form = _basis_model(basis, degree, frame, roles, scope, reader)
    form = replace(
        form, guards=[guard for guard in scope.guards if guard.free_symbols <= set(form.variables)]
    )
    if lost := [guard for guard in scope.guards if guard not in form.guards]:
        raise SymlsqError(
            f"{brief(lost[0])} cancels out of the model, which hides where it is undefined; take it out"
        )
    if isinstance(weights, list):
        values, _ = _data(form, None, frame, scope, reader, options)
    else:
        values, weights = _data(form, weights, frame, scope, reader, options)
    space = weighted(form.columns(values), weights)
    if space.symbols:
        sampled = (sample(guard, values, len(space.columns[0])) for guard in form.guards)
        reader.scope.guards += [entry for column in sampled if column.symbols for entry in column]
        if any(column.is_complex for column in values.values()) and {"i", "I"} & {
            s.name for s in space.symbols
        }:
            raise SymlsqError(
                "i could be a parameter or the imaginary unit; give the functions as SymPy expressions"
            )
    taken = {symbol.name for symbol in (*space.symbols, *frame.symbols)}
    unknowns = unknowns or coefficient_names(len(form.functions), taken)
    headers = {symbol: frame.headers[symbol] for symbol in values}
    return checked(Problem("fit", unknowns, space, form, values, headers, reading=reader.finish()))


def _weights(weights: Any, frame: Frame, reader: Reader) -> sp.Expr | Weights:
    """A column's name or a formula in the columns; or a value for each row."""
    if weights is None:
        return None
    if not (isinstance(weights, str) and weights in frame.spellings) and is_matrix(weights, reader.scope):
        return read_weights(weights, reader)
    if isinstance(weights, str) and weights not in frame.spellings:
        scope = Scope(spellings=frame.spellings)
        tree = scope.parse(weights)
        names = [node.text for node in tree.walk() if node.kind == "name"]
        if tree.kind != "name" and not is_array(tree, scope) and any(map(scope.knows, names)):
            return reader.formula(tree, scope)
        if tree.kind != "name":
            return read_vector(tree, reader, "weights")
    return frame.column(weights) if _is_name(weights) else read_vector(weights, reader, "weights")


def _data(
    form: Model,
    weights: sp.Expr | Vector | None,
    frame: Frame,
    scope: Scope,
    reader: Reader,
    options: TableOptions,
) -> tuple[dict[sp.Symbol, Vector], Vector | None]:
    """The model's columns and the weights, without the rows that are dropped."""
    symbols = (
        frozenset()
        if weights is None
        else weights.symbols
        if isinstance(weights, Vector)
        else weights.free_symbols
    )
    in_weights = {s: scope.symbol(s.name) for s in symbols if scope.knows(s.name)}
    bad_rows: set[int] | None = set() if options.drop_missing else None
    columns = frame.read(
        list(dict.fromkeys([*form.variables, *in_weights.values()])), reader, options.decimal, bad_rows
    )
    length = len(columns[form.variables[0]])
    if isinstance(weights, Vector):
        require_length(weights, length, "weights", "the data")
    if bad_rows:
        if not (kept := [row for row in range(length) if row not in bad_rows]):
            raise SymlsqError("every row has a bad or missing cell")
        columns, length = {symbol: column.take(kept) for symbol, column in columns.items()}, len(kept)
        weights = weights.take(kept) if isinstance(weights, Vector) else weights
    _refuse_columns_in_cells(columns)
    with located("weights"):
        if isinstance(weights, sp.Expr):
            weights = sample(weights, columns, length)
        elif weights is not None and in_weights:
            points = ({s: columns[column][row] for s, column in in_weights.items()} for row in range(length))
            weights = vector(map(substitute, weights, points))
    return {symbol: columns[symbol] for symbol in form.variables}, weights


def with_data(formula: Problem, given: Mapping[Any, Any]) -> Problem:
    """A formula for n points as the fit to these points."""
    assert formula.model is not None
    model, reader = formula.model, Reader()
    by_name = {split_name(str(key)): value for key, value in given.items()}
    if missing := [variable.name for variable in model.variables if split_name(variable.name) not in by_name]:
        raise SymlsqError(
            f"give the data of every variable, as in subs(x=[2, 3, 4], y=[1, 5, 7]); {missing[0]} is missing"
        )
    if any(
        isinstance(value, str | sp.Expr)
        and len(vector_cells(value if isinstance(value, str) else [value], reader.scope)) < 2
        for value in given.values()
    ):
        raise SymlsqError("give each variable its list of values, as in subs(x=[2, 3, 4], y=[1, 5, 7])")
    data = {v: read_vector(by_name.pop(split_name(v.name)), reader, v.name) for v in model.variables}
    if by_name:
        raise SymlsqError(f"the formula has no variable '{excerpt(''.join(next(iter(by_name))))}'")
    for variable, column in data.items():
        require_length(column, len(data[model.variables[0]]), variable.name, model.variables[0].name)
    _refuse_columns_in_cells(data)
    return checked(
        Problem("fit", formula.unknowns, Dot(model.columns(data)), model, data, reading=reader.finish())
    )


def _refuse_columns_in_cells(values: dict[sp.Symbol, Vector]) -> None:
    for column, cells in values.items():
        if clash := {symbol.name for symbol in cells.symbols} & {symbol.name for symbol in values}:
            raise SymlsqError(
                f"column '{column}' holds the symbol {clash.pop()}, which also names a column; rename one"
            )


def _scope(frame: Frame, roles: _Roles) -> Scope:
    """x and y may stand for their columns, whatever those are headed."""
    return Scope(
        spellings={f"{role}_i": column for role, column in roles.columns.items()}
        | roles.columns
        | frame.spellings
    )


def _equation_model(
    model: object, frame: Frame, roles: _Roles, scope: Scope, reader: Reader
) -> tuple[Model, list[sp.Symbol]]:
    if isinstance(model, str):
        frame.refuse_unclear_headers(model)
    left, right, symbols = model_sides(model, scope, reader, roles.columns.get("x"))
    return linear_model(roles["y"] if left is None else left, right, symbols, frame.symbols)


def _basis_model(
    basis: object, degree: object, frame: Frame, roles: _Roles, scope: Scope, reader: Reader
) -> Model:
    if basis is None:
        functions = polynomial_basis(roles["x"], 1 if degree is None else degree)
    else:
        functions = read_basis(basis, scope, reader)
    for function in functions:
        for symbol in function.free_symbols.difference(frame.symbols):
            # A short name beside a column is a parameter, as in sin(w*x); anything else is a slip.
            if len(symbol.name) > 2 or function.free_symbols.isdisjoint(frame.symbols):
                raise SymlsqError(f"there is no column '{symbol}'; {choices(symbol.name, frame.spellings)}")
    used = sp.Tuple(*functions).free_symbols
    unused = [symbol for symbol in frame.numeric if symbol not in used]
    response = unused[0] if len(unused) == 1 and "y" not in roles.columns else roles["y"]
    if response in used:
        raise SymlsqError(
            f"'{response}' is both the response and in the basis; name the response with y= (--y)"
        )
    predictors = [
        symbol
        for symbol in frame.symbols
        if symbol in used or (not used and symbol == roles.columns.get("x"))
    ]
    return Model(response, functions, [*predictors, response])
