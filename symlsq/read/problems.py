"""From the arguments of `solve`, `combine`, `project`, `orthogonalize` and `subs` to problems."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sympy as sp

from symlsq.core.problem import Asked, Problem
from symlsq.core.products import Dot
from symlsq.errors import SymlsqError, excerpt, located
from symlsq.exact.vectors import Vector
from symlsq.names import choices, lettered, numbered, split_name, without_backslash
from symlsq.read.arrays import (
    is_sequence,
    matrix_cells,
    read_columns,
    read_vector,
    read_vectors,
    require_length,
)
from symlsq.read.equations import read_equations
from symlsq.read.layout import columns_of, matrix_rows
from symlsq.read.markup import ENVIRONMENT, clean
from symlsq.read.scope import Scope
from symlsq.read.values import Reader, describe

_MATRIX_AND_RIGHT_SIDE = re.compile(r"([A-Z]\s*=[^=]*[\]})])[\s,;]*(?:and\s+)?([a-z]\s*=\s*[\[(\\][^=]*)")


def checked(problem: Problem) -> Problem:
    """Refuse one name with two meanings."""
    symbols = problem.space.symbols
    if symbols:
        refuse_namesakes(symbols)
        if clash := {split_name(s.name) for s in symbols} & {split_name(u.name) for u in problem.unknowns}:
            raise SymlsqError(
                f"'{''.join(clash.pop())}' is both an unknown and a symbol in the data; rename one"
            )
    return problem


def refuse_namesakes(symbols: Collection[sp.Symbol]) -> None:
    for name, count in Counter(split_name(symbol.name) for symbol in symbols).items():
        if count > 1:
            raise SymlsqError(
                f"two different symbols are named '{''.join(name)}'; use one, with one set of assumptions"
            )


def read_names(given: object, what: str) -> list[sp.Symbol]:
    if isinstance(given, str):
        given = [name for name in re.split(r"[,;\s]+", given) if name]
    items: list[Any] = list(given) if is_sequence(given) else [given]
    if not items or not all(isinstance(item, str | sp.Symbol) and str(item).strip() for item in items):
        raise SymlsqError(f"{what} must be a list of names or symbols")
    symbols = [
        item if isinstance(item, sp.Symbol) else sp.Symbol(without_backslash(item.strip())) for item in items
    ]
    for name, count in Counter(split_name(symbol.name) for symbol in symbols).items():
        if count > 1:
            raise SymlsqError(f"{what} has '{excerpt(''.join(name))}' twice")
    return symbols


def _space(columns: Sequence[Vector], weights: object, reader: Reader) -> Dot:
    if weights is None:
        return Dot(columns)
    weight_vector = read_vector(weights, reader, "weights")
    require_length(weight_vector, len(columns[0]), "weights", "the problem")
    return Dot(columns, weight_vector)


def _equations_in(given: Any) -> Sequence[object] | None:
    if isinstance(given, str):
        is_labelled_matrix = re.match(r"\s*[A-Z]\s*=\s*(?:\[|\\left|\\begin)", given)
        return [given] if ("=" in given and not is_labelled_matrix) or not given.strip(" ;\n") else None
    if isinstance(given, sp.Rel | sp.logic.boolalg.BooleanAtom):
        return [given]
    items = given if isinstance(given, list | tuple) else ()
    has_equation = any(
        isinstance(item, sp.Rel | bool) or (isinstance(item, str) and "=" in item) for item in items
    )
    return items if has_equation else None


def system_problem(given: Any, right: Any, unknowns: Any, weights: Any) -> Problem:
    if isinstance(given, str) and right is None and (both := _MATRIX_AND_RIGHT_SIDE.fullmatch(clean(given))):
        given, right = both.groups()
    reader, equations = Reader(), _equations_in(given)
    expressions = [given] if isinstance(given, sp.Expr) and not given.is_Matrix else given
    if equations is None and isinstance(expressions, list | tuple) and expressions:
        # SymPy's habit: solve([x + y - 2, x - y], [x, y]).
        named = right if isinstance(right, list | tuple) else [] if right is None else [right]
        if all(isinstance(e, sp.Expr) and e.free_symbols and not e.is_Matrix for e in expressions) and all(
            isinstance(name, sp.Symbol) and sp.Tuple(*expressions).has(name) for name in named
        ):
            equations = expressions
    if equations is not None:
        if right is not None and unknowns is not None:
            raise SymlsqError("equations carry their own right sides; call solve(equations, unknowns=[...])")
        listed = unknowns if right is None else right
        names, columns = read_equations(
            equations, None if listed is None else read_names(listed, "unknowns"), reader
        )
        space = _space(columns, weights, reader)
    else:
        space = _space(_matrix_columns(given, right, reader), weights, reader)
        names = _matrix_unknowns(unknowns, space)
    return checked(Problem(Asked.SYSTEM, names, space, reading=reader.finish()))


def _matrix_columns(given: Any, right: Any, reader: Reader) -> list[Vector]:
    if right is None:
        looks_like_matrix = isinstance(given, str) and (ENVIRONMENT.search(given) or re.search("[|│]", given))
        rows, is_augmented = matrix_rows(given) if looks_like_matrix else ([], False)
        if not is_augmented or not rows or len(rows[0]) < 2:
            raise SymlsqError(
                "expected equations such as '2a + b = 1; a - b = 0', a matrix and its right side, "
                f"or an augmented matrix [1 2 | 3; 4 5 | 6], but got only {describe(given)}"
            )
        return read_columns(columns_of(rows), reader, "the matrix, row {row}, column {column}")
    with located("the matrix"):
        cells = matrix_cells(given)
    columns = read_columns(cells, reader, "the matrix, row {row}, column {column}")
    target = read_vector(right, reader, "the right side")
    if len(target) != len(columns[0]):
        raise SymlsqError(
            f"the right side has {len(target)} entries, but the matrix has {len(columns[0])} rows"
        )
    return [*columns, target]


def _matrix_unknowns(unknowns: object, space: Dot) -> list[sp.Symbol]:
    size = len(space.columns) - 1
    if unknowns is None:
        return [sp.Symbol(name) for name in numbered("xutc", size, {symbol.name for symbol in space.symbols})]
    names = read_names(unknowns, "unknowns")
    if len(names) != size:
        raise SymlsqError(f"{len(names)} unknowns are named, but the matrix has {size} columns")
    return names


def vector_problem(kind: Asked, target: object, vectors: object, names: object, weights: object) -> Problem:
    reader = Reader()
    generators, goal = read_vectors(vectors, reader), read_vector(target, reader, "the target")
    require_length(goal, len(generators[0]), "the target", "each of the vectors")
    space, size = _space([*generators, goal], weights, reader), len(generators)
    taken = {symbol.name for symbol in space.symbols}
    if names is None and isinstance(vectors, Mapping):
        names = list(vectors)
    labels = numbered("uagq", size, taken) if names is None else [s.name for s in read_names(names, "names")]
    if len(labels) not in (size, size + 1):
        raise SymlsqError(
            f"give {size} names for the vectors, or {size + 1} with the target's last; got {len(labels)}"
        )
    if len(labels) == size:
        labels += lettered("vwby" if kind is Asked.PROJECTION else "wvby", "w", 1, {*taken, *labels})
    unknowns = [sp.Symbol(name) for name in numbered("tcsx", size, {*taken, *labels})]
    return checked(Problem(kind, unknowns, space, vector_names=labels, reading=reader.finish()))


def read_values(
    given: Mapping[Any, Any], symbols: Collection[sp.Symbol], what: str
) -> dict[sp.Symbol, sp.Expr]:
    """Values for some of the symbols, which are found by name."""
    by_name = {split_name(symbol.name): symbol for symbol in symbols}
    reader, values = Reader(Scope(symbols, imaginary=True)), {}
    for key, value in given.items():
        if split_name(str(key)) not in by_name:
            known = sorted(symbol.name for symbol in symbols)
            hint = choices(str(key), known) if known else "the problem has none"
            raise SymlsqError(f"there is no {what} '{excerpt(str(key))}'; {hint}")
        with located(f"the value of {key}"):
            values[by_name[split_name(str(key))]] = reader.formula(value, reader.scope)
    return values
