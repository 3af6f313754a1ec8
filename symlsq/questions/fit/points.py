"""The points at which a model is asked to predict."""

from collections.abc import Mapping, Sequence
from typing import Any

from symlsq.core.problem import Problem
from symlsq.core.spaces.space import Values
from symlsq.errors import SymlsqError
from symlsq.read.arrays import is_sequence, matrix_cells, vector_cells
from symlsq.read.meaning.matrices import Arrays
from symlsq.read.meaning.scope import Scope
from symlsq.read.symbols import read_values
from symlsq.read.tables.cells import cells_of


def read_points(
    problem: Problem, positional: Sequence[Any], named: Mapping[str, Any]
) -> tuple[list[Values], bool]:
    """The points, and whether one was given rather than a list."""
    model = problem.model
    assert model is not None
    if model.implicit:
        raise SymlsqError(
            "an implicit model has no side to predict; solve its `model` for the variable you want"
        )
    predictors = model.predictors or [v for v in model.variables if v != model.left]
    names = [predictor.name for predictor in predictors]
    given, scope = dict(named), Scope(imaginary=True)

    def entries(text: str) -> list[Any]:
        # With one predictor, 1,5 is one and a half.
        counts = [len(names)] if len(names) > 1 or " " not in text.strip() else []
        return Arrays(scope, counts).of(scope.parse(text), "vector").entries

    if len(positional) == 1 and isinstance(positional[0], str) and len(typed := entries(positional[0])) > 1:
        positional = [typed]
    if len(positional) == 1 and (isinstance(positional[0], Mapping) or hasattr(positional[0], "columns")):
        keys = positional[0] if isinstance(positional[0], Mapping) else positional[0].columns
        given |= {str(key): positional[0][key] for key in keys}
    elif len(positional) == 1 and len(names) > 1 and is_sequence(positional[0]):
        rows = list(cells_of(positional[0]))
        if all(isinstance(row, str) and len(entries(row)) == len(names) for row in rows):
            rows = list(map(entries, rows))
        positional = matrix_cells(rows, scope) if rows and is_sequence(rows[0]) else rows
        given |= dict(zip(names, positional, strict=False)) if len(positional) == len(names) else {}
    elif len(positional) == len(names):
        given |= dict(zip(names, positional, strict=True))
    aliases = {spelling: symbol.name for spelling, symbol in problem.spellings.items()}
    given = {
        aliases.get(key, key): value
        for key, value in given.items()
        if aliases.get(key, key) != str(model.left) or model.left in predictors
    }
    lists = {key: vector_cells(value, scope) for key, value in given.items() if is_sequence(value)}
    if len({len(values) for values in lists.values()}) > 1:
        raise SymlsqError("the lists of coordinates differ in length")
    points = [
        read_values(given | {key: values[row] for key, values in lists.items()}, predictors, "variable")
        for row in range(max(map(len, lists.values()), default=1))
    ]
    if len(points[0]) != len(predictors):
        raise SymlsqError(f"a point needs a value for each of: {', '.join(names)}")
    return list(points), not lists
