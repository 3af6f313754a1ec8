"""Typed and pasted vectors and matrices, cut into the texts of their entries."""

import re
from collections.abc import Sequence
from typing import TypeVar

from symlsq.errors import SymlsqError, excerpt
from symlsq.read.functions import FUNCTIONS
from symlsq.read.markup import (
    ENVIRONMENT,
    clean,
    environment_rows,
    groups,
    shown,
    split_outside_brackets,
    unbracketed,
    without_punctuation,
)

Rows = list[list[str]]
T = TypeVar("T")

_LABEL = re.compile(r"^[^\W\d][\w{}₀-₉]*\s*=\s*|^(?:sp\.|np\.)?(?:Matrix|array)(?=\()")
_TRANSPOSED = re.compile(r"(?:\^\s*\{?\s*(?:T|\\top)\s*\}?|ᵀ)$")
_TALL_BRACKETS = re.compile("[⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦]")
_LOOSE_COMMA = r"(?<![0-9]),|,(?![0-9])"
# A space separates entries unless an operator stands between spaces: "1 -2" is two entries, "1 - 2" one.
_GAP = r"(?<=[^\s+\-*/^·])\s+(?![\s*/^·]|[+-]\s)"
_FACTOR = r"\s*(?:[*·]|\\cdot)?\s*$"


def entries(text: str, counts: tuple[int, ...] = ()) -> list[str]:
    """One row or list. Where commas could be decimal, the likely `counts` of entries decide."""
    text = without_punctuation(text)
    for separator in ("&", ";"):
        if len(found := split_outside_brackets(text, separator)) > 1:
            return found
    loose, every = (split_outside_brackets(text, separator) for separator in (_LOOSE_COMMA, ","))
    if len(loose) == 1:
        spaced = _with_arguments(split_outside_brackets(text, _GAP))
        # In an answer a space may also stand for a product, as in "2 x".
        if len(spaced) > 1 and (not counts or len(spaced) in counts):
            return spaced
    if fitting := [found for count in counts for found in (every, loose) if len(found) == count]:
        return fitting[0]
    if loose == every or len(split_outside_brackets(text, r",\s")) == 1:
        return every
    raise SymlsqError(
        f"'{excerpt(shown(text))}' could hold {len(loose)} entries, with decimal commas, or {len(every)}; "
        "separate the entries with semicolons, or write decimal points"
    )


def _with_arguments(words: list[str]) -> list[str]:
    """ln 2 is one entry."""
    joined: list[str] = []
    for word in words:
        if joined and re.split(r"[^a-z]", joined[-1])[-1] in FUNCTIONS:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _bare(text: str) -> str:
    return _LABEL.sub("", without_punctuation(clean(text)))


def _as_tuples(text: str) -> str:
    """LaTeX columns written as (a; b; c)."""

    def as_tuple(match: re.Match[str]) -> str:
        rows = environment_rows(match["body"])
        if len(rows) > 1 and any(len(row) > 1 for row in rows):
            raise SymlsqError("expected a vector, but got a matrix")
        return f"({'; '.join(without_punctuation(cell) for row in rows for cell in row)};)"

    return re.sub(r"[(\[]\s*(\([^()]*;\))\s*[)\]]", r"\1", ENVIRONMENT.sub(as_tuple, text))


def vector_entries(text: str, counts: tuple[int, ...] = ()) -> list[str]:
    """Also a combination of vectors, such as (35, 49, 14)/26 or (5, 0) + t(1, 1), entry by entry."""
    if _TALL_BRACKETS.search(text):
        return [cell for row in matrix_rows(text)[0] for cell in row]
    text = _TRANSPOSED.sub("", _as_tuples(_bare(text)).replace("\\\\", ";")).replace("\n", ";")
    while (inner := unbracketed(text)) is not None:
        text = inner
    spans = [(a, b) for a, b in groups(text) if len(split_outside_brackets(text[a + 1 : b - 1], "[,;]")) > 1]
    is_call = any(re.search(r"[^\W\d]{3}$", text[:start]) for start, _ in spans)
    if not spans or is_call or len(split_outside_brackets(text, "[,;]")) > 1:
        return entries(re.sub(r";\s*;", ";", text), counts)
    vectors = [entries(text[start + 1 : end - 1], counts) for start, end in spans]
    if len({len(vector) for vector in vectors}) > 1:
        raise SymlsqError(f"the vectors in '{excerpt(shown(text))}' differ in length")
    between = [
        text[a:b]
        for a, b in zip([0, *(end for _, end in spans)], [*(s for s, _ in spans), None], strict=True)
    ]
    return [
        "".join(f"{before} ({entry})" for before, entry in zip(between, row, strict=False)) + between[-1]
        for row in zip(*vectors, strict=True)
    ]


def matrix_rows(text: str) -> tuple[Rows, bool]:
    """The rows, and whether a bar marks the matrix as augmented."""
    text = _bare(text)
    if match := ENVIRONMENT.search(text):
        factor = re.sub(_FACTOR, "", text[: match.start()].strip().rstrip("(["))
        after = text[match.end() :].strip().lstrip(")]").strip()
        rows = [[without_punctuation(cell) for cell in row] for row in environment_rows(match["body"])]
        if after and not (_TRANSPOSED.fullmatch(after) and len(set(map(len, rows))) == 1):
            raise SymlsqError(f"unexpected '{excerpt(shown(after))}' after the matrix")
        rows = [list(row) for row in zip(*rows, strict=True)] if after else rows
        scaled = [[f"{factor} ({cell})" for cell in row] for row in rows] if factor else rows
        return scaled, "|" in (match["columns"] or "")
    text = _TALL_BRACKETS.sub(" ", text).replace("│", "|").strip()
    while (inner := unbracketed(text)) is not None:
        text = inner
    lines = [line for line in split_outside_brackets(text, r";|\n|\\\\") if line]
    nested = [
        without_punctuation(item) for line in lines for item in split_outside_brackets(line, r",|\s+") if item
    ]
    if all(unbracketed(item) is not None for item in nested) and (len(nested) > 1 or len(lines) > 1):
        lines = [item[1:-1] for item in nested]
    has_bar = all(line.count("|") == 1 for line in lines)
    return [[cell for part in line.split("|", has_bar) for cell in entries(part)] for line in lines], has_bar


def vector_list(text: str) -> Rows:
    """Several vectors. A bracketed list holds vectors; a matrix holds columns."""
    text = without_punctuation(clean(text))
    if len(ENVIRONMENT.findall(text)) == 1 or _TALL_BRACKETS.search(text):
        return columns_of(matrix_rows(text)[0])
    text = _as_tuples(text)
    inner = unbracketed(text)
    if inner is not None and not any(groups(inner)):
        is_matrix = text[0] == "[" and re.search("[;\n]", inner)
        return columns_of(matrix_rows(text)[0]) if is_matrix else [vector_entries(text)]
    if inner is not None and inner.startswith(("(", "[", "\\")):
        text = inner
    items = split_outside_brackets(text, r"[,;\n]|(?<=[)\]])\s+(?=[(\[])" if any(groups(text)) else r"[;\n]")
    return [vector_entries(item) for item in items if item]


def columns_of(rows: Sequence[Sequence[T]]) -> list[list[T]]:
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise SymlsqError(f"row {number} has {len(row)} entries, but row 1 has {len(rows[0])}")
    return [list(column) for column in zip(*rows, strict=True)]
