"""A row reduction as it was written: matrices joined by arrows, perhaps with the operations between them."""

import re
from typing import Any

from symlsq.core.answer import Claim
from symlsq.core.problem import Problem
from symlsq.errors import SymlsqError
from symlsq.read.answers.claims import answer_scope, read_claim
from symlsq.read.arrays import is_sequence, matrix_cells
from symlsq.read.meaning.matrices import Arrays, is_array
from symlsq.read.meaning.scope import Scope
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


def _in_text(text: str, scope: Scope) -> list[Matrix] | None:
    found = []
    for statement in scope.parse(re.sub(r"(?:[\s,;$]*→)+[\s,;]*", "; ", _BETWEEN.sub("→", text))).statements:
        sides = statement.sides
        if sides[1:] and not (
            len(sides) == 2 and sides[0].kind in ("name", "bracket") and not sides[0].has("numeral")
        ):
            return None
        for node in sides[-1].items:
            if not is_array(node, scope):
                return None
            rows = Arrays(scope).of(node, "matrix").rows
            found.append([[read_claim(cell, scope) for cell in row] for row in rows])
    return found


def read_chain(given: Any, problem: Problem) -> list[Matrix] | None:
    """None if the working is something else."""
    scope, chain = answer_scope(problem.space.symbols), []
    for item in given if isinstance(given, list | tuple) else [given]:
        if isinstance(item, str):
            if not re.search(r"[\[(⎡]|\\begin", item) or (found := _in_text(item, scope)) is None:
                return None
            chain += found
        elif is_sequence(item):
            columns = matrix_cells(item, scope)
            chain.append([[read_claim(cell, scope) for cell in row] for row in zip(*columns, strict=True)])
        else:
            return None
    return chain or None


def require_chain(given: Any, problem: Problem) -> list[Matrix]:
    if (chain := read_chain(given, problem)) is None:
        raise SymlsqError("expected the working as a list of matrices, or as matrices joined by arrows")
    return chain
