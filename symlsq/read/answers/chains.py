"""A row reduction as it was written: matrices joined by arrows, perhaps with the operations between them."""

import re
from typing import Any, NamedTuple

from symlsq.core.answer import Claim
from symlsq.core.problem import Problem
from symlsq.errors import SymlsqError
from symlsq.read.answers.claims import answer_scope, read_claim
from symlsq.read.arrays import is_sequence, matrix_cells
from symlsq.read.meaning.matrices import Arrays, is_array
from symlsq.read.meaning.scope import Scope
from symlsq.read.syntax.tree import Node
from symlsq.read.syntax.words import BRACED

Matrix = list[list[Claim]]

_ARROW = (
    r"[→⟶←↔⇒∼]|<?-+>|<-|=>|(?<=[\])}\s])~(?=\s*[\[(\\$])"
    r"|\\(?:sim|to|gets|(?:long)?(?:left|right|leftright)arrow|Rightarrow|leadsto)(?![a-zA-Z])"
)
_ROW = r"\b[RrL]_?\{?\d\}?|(?<=[\d)}])[RrL]_?\{?\d\}?|[RrL][₁-₉]"
_IN_OPERATION = rf"(?:{_ROW}|{_ARROW}|\\[td]?frac\{{\d+\}}\{{\d+\}}|\\cdot|\([-−\d/. ]+\)|[-−+*·/=:\d. a-z])"
# What stands between two matrices. The operations are not read: the matrices tell what was done.
_BETWEEN = re.compile(
    rf"\\(?:xrightarrow|overset|underset|stackrel)(?:\[[^\]]*\]|{BRACED})+|{_IN_OPERATION}*?(?:{_ROW}){_IN_OPERATION}*|{_ARROW}"
)


class Chain(NamedTuple):
    matrices: list[Matrix]
    # What is written after them.
    answer: str = ""


def _matrices(statement: Node, scope: Scope) -> list[Matrix]:
    """None of them, if it is anything else."""
    sides = statement.sides
    is_named = len(sides) == 2 and sides[0].kind in ("name", "bracket") and not sides[0].has("numeral")
    if (sides[1:] and not is_named) or not all(is_array(node, scope) for node in sides[-1].items):
        return []
    arrays = (Arrays(scope).of(node, "matrix") for node in sides[-1].items)
    return [[[read_claim(cell, scope) for cell in row] for row in array.rows] for array in arrays]


def _in_text(text: str, scope: Scope) -> Chain | None:
    """It ends where a line follows that no arrow leads to, and that is no matrix like the first."""
    pieces = re.split(r"(?:[\s,;$]*→)+[\s,;]*", _BETWEEN.sub("→", text))
    found: list[Matrix] = []
    for piece in filter(str.strip, pieces):
        tree = scope.parse(piece)
        is_several = tree.kind == "listing" and tree.text in ",;" and is_array(tree.parts[0], scope)
        for number, statement in enumerate(tree.parts if is_several else tree.statements):
            more = _matrices(statement, scope) if not statement.has("count") else []
            is_alike = bool(more) and (
                not (found and number) or (len(more[0]) > 1 and len(more[0][0]) == len(found[0][0]))
            )
            if not is_alike or (number and statement.is_equation):
                is_last = piece is pieces[-1] and len(found) > 1
                return Chain(found, piece[statement.start :]) if is_last else None
            found += more
    return Chain(found)


def read_chain(given: Any, problem: Problem) -> Chain | None:
    """None if the working is something else."""
    scope, chain = answer_scope(problem.space.symbols), Chain([])
    for item in given if isinstance(given, list | tuple) else [given]:
        if isinstance(item, str):
            if (
                chain.answer
                or not re.search(r"[\[(⎡]|\\begin", item)
                or (found := _in_text(item, scope)) is None
            ):
                return None
            chain = Chain(chain.matrices + found.matrices, found.answer)
        elif is_sequence(item):
            columns = matrix_cells(item, scope)
            chain.matrices.append(
                [[read_claim(cell, scope) for cell in row] for row in zip(*columns, strict=True)]
            )
        else:
            return None
    return chain if chain.matrices else None


def require_chain(given: Any, problem: Problem) -> Chain:
    if (chain := read_chain(given, problem)) is None:
        raise SymlsqError("expected the working as a list of matrices, or as matrices joined by arrows")
    return chain
