"""Answers by cases: "k = 3: many; no solution if k = -3; otherwise …"."""

import re
from collections.abc import Iterator

import sympy as sp
from sympy.logic.boolalg import Boolean

from symlsq.errors import SymlsqError, excerpt
from symlsq.read.formula import read_condition
from symlsq.read.markup import shown, split_outside_brackets
from symlsq.read.phrases import IF, OTHERWISE, count_of
from symlsq.read.scope import Scope

_RELATION = r"[<>!]?=|[<>≠≤≥]|\\[lgn]eq?\b"


def has_clauses(text: str) -> bool:
    return bool(re.search(rf":|{IF}|{OTHERWISE}", text))


def is_condition(key: object) -> bool:
    if isinstance(key, str):
        return bool(re.search(f"{_RELATION}|{OTHERWISE}", key))
    return isinstance(key, Boolean | bool) and not isinstance(key, sp.Symbol)


def clauses(text: str, scope: Scope) -> Iterator[tuple[Boolean, str]]:
    """Each condition, with the text of its answer. "Consistent if…" alone also says when it is not."""
    parts = [part for part in split_outside_brackets(text, r";|\n|\\\\|\.\s") if part]
    for clause in parts:
        if re.search(OTHERWISE, clause, re.IGNORECASE):
            condition, answer = "otherwise", re.sub(OTHERWISE, "", clause, flags=re.IGNORECASE)
        elif ":" in clause:
            condition, _, answer = clause.partition(":")
        elif len(halves := re.split(IF, clause, maxsplit=1)) == 2:
            answer, condition = halves if halves[0].strip() else halves[1].partition(", ")[::-2]
        else:
            condition, answer = "otherwise", clause
        answer = answer.strip(" :,")
        if has_clauses(answer):
            raise SymlsqError(
                f"write one case at a time, as 'k = 3: no solution; …', not '{excerpt(shown(clause))}'"
            )
        yield read_clause_condition(condition, scope), answer
        if len(parts) == 1 and (count := count_of(answer)) and count.solutions in ("some", "none"):
            yield sp.true, "none" if count.solutions == "some" else "consistent"


def read_clause_condition(key: object, scope: Scope) -> Boolean:
    if isinstance(key, Boolean | bool):
        condition = sp.And(key)
        condition = condition.xreplace({s: scope.symbol(s.name) for s in condition.free_symbols})
    elif re.fullmatch(OTHERWISE, text := str(key).strip()):
        return sp.true
    else:
        condition = sp.Or(
            *[_conjunction(part, scope) for part in split_outside_brackets(re.sub(IF, "", text), r"\bor\b")]
        )
    if strangers := condition.free_symbols - set(scope.known.values()):
        raise SymlsqError(
            f"a condition names '{excerpt(min(map(str, strangers)))}', which is not in the problem"
        )
    return condition


def _conjunction(text: str, scope: Scope) -> Boolean:
    """Also k ≠ 1, -2 and k = ±3."""
    if unclear := re.search(r"\d+,\d+", text):
        raise SymlsqError(
            f"'{excerpt(unclear[0])}' could be one value or two; write a point, or a space after the comma"
        )
    groups: list[tuple[str, list[str]]] = []
    for part in split_outside_brackets(text, r",|\band\b"):
        if match := re.match(f"(.*?(?:{_RELATION}))(.*)", part):
            groups.append((match[1], [match[2]]))
        elif groups:
            groups[-1][1].append(part)
        else:
            raise SymlsqError(f"expected a condition such as k = 3, but got '{excerpt(shown(text))}'")
    conditions = []
    for start, values in groups:
        signed = {re.sub(r"±|\\pm", sign, value) for value in values for sign in "+-"}
        join = sp.Or if re.search(r"(?<![<>!])=$", start) else sp.And
        conditions.append(join(*[read_condition(f"{start} {value}", scope) for value in signed]))
    return sp.And(*conditions)
