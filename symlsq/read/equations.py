"""Typed, pasted and SymPy equations as the columns of a system."""

import re
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import sympy as sp

from symlsq.errors import SymlsqError, excerpt, located
from symlsq.exact.convert import brief
from symlsq.exact.digits import decimal_places
from symlsq.exact.limits import require_few_unknowns
from symlsq.exact.vectors import Vector, vector
from symlsq.names import GREEK, natural_order, split_name
from symlsq.read.formula import read_formula
from symlsq.read.layout import matrix_rows, vector_entries
from symlsq.read.linear import NotLinear, linear_parts
from symlsq.read.markup import (
    ENVIRONMENT,
    clean,
    shown,
    split_outside_brackets,
    unbracketed,
    without_punctuation,
)
from symlsq.read.numerals import decimal_mark
from symlsq.read.scope import Scope
from symlsq.read.values import Reader, describe

EQUALS = r"==?|≈|\\approx\b|≐"

_ENVIRONMENT_MARK = re.compile(
    r"\\begin\{(?:array|align(?:ed)?at)\*?\}\s*\{(?:[^{}]|\{[^{}]*\})*\}|\\(?:begin|end)\{\w+\*?\}"
)
_INEQUALITY = re.compile(r"[<>≤≥≠]|!=|\\[lgn]eq?\b")
_NUMBERINGS = (re.compile(r"^(?:\(\d+\)|\d+[.)])\s+"), re.compile(r"[\s&]\(\d+\)$"))
_DISTANT_NUMBER = re.compile(r"(?:&|\s\s|,)\s*\(\d+\)$")
_LIST_THEM = "list the unknowns with unknowns= (--unknowns)"


def statements(text: str) -> list[str]:
    """The equations in a text, without their numbers and punctuation."""
    text = _ENVIRONMENT_MARK.sub(" ", clean(text)).strip()
    text = without_punctuation(
        text[1:] if text.startswith("{") and text.count("{") > text.count("}") else text
    )
    if (inner := unbracketed(text)) is not None and re.search(EQUALS, inner):
        text = inner
    lines = split_outside_brackets(text, r";|\\\\|\s+and\s+" + ("" if "\\\\" in text else r"|\n"))
    found = [without_punctuation(line) for line in lines if line.strip("& ")]
    for numbering in _NUMBERINGS:
        if len(found) > 1 and all(map(numbering.search, found)):
            found = [numbering.sub("", line) for line in found]
    found = [without_punctuation(_DISTANT_NUMBER.sub("", line).rstrip("& ")) for line in found]
    return [statement for line in found for statement in _split_at_commas(line) if statement]


def _split_at_commas(line: str) -> list[str]:
    """Between two equals signs, a comma separates; one that could be a decimal comma only if it is alone."""
    signs = len(split_outside_brackets(line, EQUALS)) - 1
    if signs < 2:
        return [line]
    loose = split_outside_brackets(line, r"(?<![0-9]),|,(?![0-9])")
    if len(loose) > 1:
        return [statement for part in loose for statement in _split_at_commas(part)]
    every = split_outside_brackets(line, ",")
    return every if len(every) == signs and all(re.search(EQUALS, part) for part in every) else [line]


def sides(statement: str) -> list[str]:
    if _INEQUALITY.search(statement):
        raise SymlsqError(f"'{excerpt(shown(statement))}' is an inequality; only equations can be solved")
    return split_outside_brackets(statement, EQUALS)


def _scalar_statements(text: str) -> list[str]:
    """Also A x = b and x u + y v = w, written with LaTeX matrices."""
    cleaned = clean(text)
    matrices = [m for m in ENVIRONMENT.finditer(cleaned) if "=" not in m["body"]]
    if not matrices:
        return statements(text)
    left, equals, right = without_punctuation(cleaned).partition("=")
    if len(matrices) == 3 and not cleaned[matrices[0].end() : matrices[1].start()].strip("()[] \n*·"):
        names = vector_entries(matrices[1][0])
        rows = matrix_rows(matrices[0][0])[0]
        if any(len(row) != len(names) for row in rows):
            raise SymlsqError(f"the matrix does not have one column for each of the {len(names)} unknowns")
        lefts = [" + ".join(f"({a})*({x})" for a, x in zip(row, names, strict=True)) for row in rows]
    else:
        lefts = vector_entries(left)
    rights = vector_entries(right) if equals else []
    if len(lefts) != len(rights):
        raise SymlsqError(f"the left side has {len(lefts)} rows, but the right side has {len(rights)}")
    return [f"{a} = {b}" for a, b in zip(lefts, rights, strict=True)]


def read_equations(
    given: Sequence[object], unknowns: Sequence[sp.Symbol] | None, reader: Reader
) -> tuple[list[sp.Symbol], list[Vector]]:
    """The unknowns, and the columns of [A | b]."""
    items = [
        part for item in given for part in (_scalar_statements(item) if isinstance(item, str) else [item])
    ]
    if not items:
        raise SymlsqError("there are no equations")
    theirs = sp.Tuple(*[item for item in items if isinstance(item, sp.Basic)]).atoms(sp.Symbol)
    scope = Scope([*(unknowns or ()), *theirs], imaginary=unknowns is not None)
    listed = None if unknowns is None else [scope.symbol(unknown.name) for unknown in unknowns]
    scope.linear = listed
    typed = " ".join(item for item in items if isinstance(item, str))
    scope.decimal_mark = decimal_mark(re.findall(r"\d[\d.,\u066b]*\d", typed))
    for name in re.findall(r"(?<![\w.])[eE]\d*(?![\w^])", typed):
        scope.symbol(name)  # With a name e about, 3e+4 is no power of ten.
    if listed:
        stems = "".join(split_name(unknown.name)[0] for unknown in listed if len(unknown.name) < 4)
        scope.letters = set(re.findall(rf"(?<![^\W\d])([^\W\d_])[{re.escape(stems)}0]?(?![^\W\d])", typed))
    differences, orders = [], []
    for number, item in enumerate(items, start=1):
        with located(f"equation {number}"):
            difference, order = _difference(item, scope, reader)
        differences.append(difference)
        orders += order
    found = listed or _found_unknowns(orders)
    if unknowns is None and typed:
        _refuse_unclear_names([symbol for symbol in found if symbol not in theirs])
    scope.refuse_mixed_meanings()
    require_few_unknowns(len(found))
    rows = [_row(difference, found, number) for number, difference in enumerate(differences, start=1)]
    return found, [_column(column, scope.has_decimals) for column in zip(*rows, strict=True)]


def _difference(item: object, scope: Scope, reader: Reader) -> tuple[sp.Expr, list[list[sp.Symbol]]]:
    """left − right, and for each side its symbols in order."""
    if isinstance(item, str):
        texts = sides(item)
        if len(texts) != 2:
            raise SymlsqError(
                f"'{excerpt(shown(item))}' needs exactly one equals sign; put ';' between equations"
            )
        values, orders = [], []
        for text in texts:
            scope.seen = []
            values.append(read_formula(text, scope))
            orders.append(scope.seen)
        return values[0] - values[1], orders
    if item is sp.true or item is sp.false:
        return sp.Integer(item is sp.false), []
    if not isinstance(item, sp.Eq | sp.Expr):
        hint = "; write Eq(left, right), since == compares at once" if isinstance(item, bool) else ""
        raise SymlsqError(f"expected an equation, but got {describe(item)}{hint}")
    number = reader.number(item.lhs - item.rhs if isinstance(item, sp.Eq) else item)
    scope.has_decimals |= number.places > 0
    return number.value, [[symbol] for symbol in item.free_symbols]


def _found_unknowns(orders: list[list[sp.Symbol]]) -> list[sp.Symbol]:
    """An order that agrees with every equation's, alphabetical where they leave it open or disagree."""
    alphabetical = sorted({symbol for order in orders for symbol in order}, key=natural_order)
    if not alphabetical:
        raise SymlsqError("the equations have no unknowns")
    sorter: TopologicalSorter[sp.Symbol] = TopologicalSorter(dict.fromkeys(alphabetical, ()))
    for order in orders:
        for earlier, later in pairwise(dict.fromkeys(order)):
            sorter.add(later, earlier)
    try:
        sorter.prepare()
    except CycleError:
        return alphabetical
    found: list[sp.Symbol] = []
    ready: list[sp.Symbol] = []
    while sorter.is_active():
        ready = sorted([*ready, *sorter.get_ready()], key=natural_order)
        found.append(ready.pop(0))
        sorter.done(found[-1])
    return found


def _refuse_unclear_names(found: Sequence[sp.Symbol]) -> None:
    for symbol in found:
        stem, subscript = split_name(symbol.name)
        if symbol.name in ("i", "I"):
            raise SymlsqError(f"'{symbol}' could be an unknown or the imaginary unit; {_LIST_THEM}")
        if len(stem) == 2 and stem not in GREEK:
            raise SymlsqError(
                f"'{symbol}' could be one unknown or the product {stem[0]}*{stem[1]}{subscript}; {_LIST_THEM}"
            )


def _row(difference: sp.Expr, unknowns: Sequence[sp.Symbol], number: int) -> list[sp.Expr]:
    try:
        parts = linear_parts(difference, unknowns)
    except NotLinear as error:
        raise SymlsqError(
            f"equation {number} is not linear in {excerpt(', '.join(map(str, unknowns)))}: it has the term "
            f"{brief(error.term)}. If some of these names are parameters, {_LIST_THEM}"
        ) from None
    return [*(parts.get(unknown, sp.S.Zero) for unknown in unknowns), -parts.get(sp.S.One, sp.S.Zero)]


def _column(entries: Sequence[sp.Expr], has_decimals: bool) -> Vector:
    if not has_decimals:
        return vector(entries)
    return vector(entries, [(decimal_places(entry.q) or 0) if entry.is_Rational else 1 for entry in entries])
