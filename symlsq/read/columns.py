"""A column of cells as an exact vector. Plain decimals are read a block at a time, as integers."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from operator import mul
from typing import Any

import sympy as sp

from symlsq.errors import LimitExceeded, SymlsqError, excerpt, located
from symlsq.exact.vectors import Scaled, Vector, vector
from symlsq.progress import progress
from symlsq.read.markup import clean
from symlsq.read.numerals import Number, decimal_mark, read_numeral
from symlsq.read.values import BadValue, Reader

BLOCK_ROWS = 1 << 15
CELLS_FOR_THE_MARK = 2_000

_DECIMALS = re.compile(r"(?:[+-]?[0-9]{1,200}+(?:\.[0-9]{1,200}+)?+\n)*+")
_LONG_FLOAT = re.compile(r"[0-9.]{17}")
_CURRENCY = re.compile(r"[€£¥₽]|Kč")
# As formulas these would be sums and quotients; in a table they are dates, ranges and accountants' negatives.
_NOT_ARITHMETIC = re.compile(r"[0-9]+([-/])[0-9]+\1[0-9]+.*|[0-9.,]+ ?- ?[0-9.,]+|\([0-9.,]+\)")


@dataclass(frozen=True)
class TextColumn:
    """Cells joined by line breaks, in blocks: a tenth of the memory of a list of strings."""

    blocks: Sequence[str]
    length: int

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(block.split("\n") for block in self.blocks)


Cells = Sequence[Any] | TextColumn


def cells_of(values: Any) -> Any:
    """An array, a series or a SymPy matrix as nested lists of the values that it means."""
    if hasattr(values, "to_numpy") and "float32" in str(getattr(values, "dtype", "")).lower():
        values = values.to_numpy()
    dtype = getattr(values, "dtype", None)
    if getattr(dtype, "kind", None) in ("f", "c", "M", "m") and dtype not in ("float64", "complex128"):
        # `tolist` would widen a float32, and turn a date into a count of nanoseconds.
        return [cells_of(row) for row in values] if getattr(values, "ndim", 1) > 1 else list(values)
    if hasattr(values, "to_list"):
        return values.to_list()
    return values.tolist() if hasattr(values, "tolist") else values


def mark_of(cells: Cells) -> str | None:
    texts = (cell for cell in islice(cells, CELLS_FOR_THE_MARK) if isinstance(cell, str))
    return decimal_mark(_bare(text).removesuffix("%").strip() for text in texts if "," in text or "." in text)


def _bare(text: str) -> str:
    return _CURRENCY.sub("", clean(text)).strip().rstrip(",;")


def read_column(
    cells: Cells,
    reader: Reader,
    place: Callable[[int], str],
    *,
    mark: str | None = None,
    numbers_only: bool = False,
    bad_rows: set[int] | None = None,
) -> Vector:
    """`place` names a row for a message. Given `bad_rows`, bad cells are listed there and read as 0."""
    if not isinstance(cells, TextColumn) and (whole := _whole_numbers(cells)) is not None:
        return whole
    mark = mark_of(cells) if mark is None else mark

    def read_cell(row: int, cell: object) -> Number:
        try:
            return (
                _table_cell(cell, reader, mark)
                if numbers_only and isinstance(cell, str)
                else reader.number(cell, mark)
            )
        except SymlsqError as error:
            if bad_rows is None or not isinstance(error, BadValue):
                with located(place(row)):
                    raise
            bad_rows.add(row)
            return Number(sp.S.Zero)

    parts: list[Vector] = []
    done = 0
    with progress("Reading numbers") as report:
        for block in _blocks(cells):
            part: Vector | None = _plain_decimals(block, mark)
            if part is None:
                listed = block.split("\n") if isinstance(block, str) else block
                numbers = [read_cell(row, cell) for row, cell in enumerate(listed, start=done)]
                part = vector((n.value for n in numbers), [max(n.places, 0) for n in numbers])
            parts.append(part)
            done += len(part)
            report(done / len(cells))
    return _joined(parts)


def _whole_numbers(cells: Sequence[Any]) -> Scaled | None:
    kinds = set(map(type, cells))
    if all(issubclass(kind, sp.Integer) for kind in kinds):
        cells = [cell.p for cell in cells]
    elif kinds != {int}:
        return None
    return Scaled(list(cells)) if max(max(cells), -min(cells)).bit_length() < 10_000 else None


def _blocks(cells: Cells) -> Iterator[str | Sequence[Any]]:
    if isinstance(cells, TextColumn):
        yield from cells.blocks
    else:
        yield from (cells[start : start + BLOCK_ROWS] for start in range(0, len(cells), BLOCK_ROWS))


def _plain_decimals(block: str | Sequence[Any], mark: str | None) -> Scaled | None:
    if not isinstance(block, str) and set(map(type, block)) <= {int, float}:
        text = "\n".join(map(repr, block)) if max(map(abs, block)) < 1e15 else "?"
        if _LONG_FLOAT.search(text):
            return None
        text = f"{text}\n".replace(".0\n", "\n")
    elif isinstance(block, str) or (set(map(type, block)) == {str} and "\n" not in "".join(block)):
        text = (block if isinstance(block, str) else "\n".join(block)) + "\n"
        if mark in (",", "") and "." in text:
            return None
        text = text.replace(",", ".") if mark == "," else text
    else:
        return None
    places = len(text[: text.index("\n")].partition(".")[2])
    fraction = rf"\.[0-9]{{{places}}}" if places else ""
    is_uniform = places <= 200 and re.fullmatch(rf"(?:[+-]?[0-9]{{1,200}}+{fraction}\n)*+", text)
    if not (is_uniform or _DECIMALS.fullmatch(text)):
        return None
    digits = map(int, text.replace(".", "").split())
    if is_uniform:
        return Scaled(list(digits), 10**places, places)
    each = bytes([len(cell.partition(".")[2]) for cell in text.split()])
    most = max(each)
    scales = [10 ** (most - count) for count in range(most + 1)]
    return Scaled(list(map(mul, digits, map(scales.__getitem__, each))), 10**most, each)


def _table_cell(text: str, reader: Reader, mark: str | None) -> Number:
    """In a file, a stray word is a mistake, not a parameter, unless it is marked as maths."""
    bare = _bare(text)
    if bare.endswith("%") and (percent := read_numeral(bare.rstrip("\\% "), mark)):
        return Number(percent.value / 100, percent.places + 2)
    if number := read_numeral(bare, mark):
        return number
    refusal = BadValue(f"'{excerpt(text)}' is not a number")
    if _NOT_ARITHMETIC.fullmatch(bare):
        raise refusal
    try:
        number = reader.number(bare, mark)
    except (BadValue, LimitExceeded):
        raise
    except SymlsqError:
        raise refusal from None
    is_maths = text.strip().startswith(("$", "\\(")) and text.strip().endswith(("$", "\\)"))
    if number.value.free_symbols and not is_maths:
        raise refusal
    return number


def _joined(parts: list[Vector]) -> Vector:
    if len(parts) == 1:
        return parts[0]
    places = parts[0].places
    if not isinstance(places, int) or any(part.places != places for part in parts):
        each = (repeat(p.places, len(p)) if isinstance(p.places, int) else p.places for p in parts)
        places = list(chain.from_iterable(each))
    scaled = [part for part in parts if isinstance(part, Scaled)]
    common = math.lcm(*(part.denominator for part in scaled))
    if len(scaled) < len(parts) or common.bit_length() > 2_000:
        return vector(chain.from_iterable(parts), places)
    return Scaled(list(chain.from_iterable(part.over(common) for part in scaled)), common, places)
