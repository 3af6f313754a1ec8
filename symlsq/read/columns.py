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
CELLS_FOR_THE_MARK = 500

_DECIMALS = re.compile(r"(?:[+-]?[0-9]{1,200}+(?:\.[0-9]{1,200}+)?+\n)*+")
_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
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
    if (
        isinstance(values, sp.MatrixBase)
        and (stored := getattr(values, "_rep", None))
        and stored.domain.is_ZZ
    ):
        # SymPy keeps plain integers, which `tolist` would wrap only for us to unwrap them.
        rows, columns = stored.to_dod(), range(values.cols)
        return [list(map(int, map(rows.get(i, {}).get, columns, repeat(0)))) for i in range(values.rows)]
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
    if kinds != {int}:
        if not all(issubclass(kind, sp.Integer) for kind in kinds):
            return None
        cells = [cell.p for cell in cells]
    return Scaled(list(cells)) if max(map(int.bit_length, cells)) < 10_000 else None


def _blocks(cells: Cells) -> Iterator[str | Sequence[Any]]:
    if isinstance(cells, TextColumn):
        yield from cells.blocks
    else:
        yield from (cells[start : start + BLOCK_ROWS] for start in range(0, len(cells), BLOCK_ROWS))


def _plain_decimals(block: str | Sequence[Any], mark: str | None) -> Scaled | None:
    text = _as_text(block, mark)
    if text is None or not text.isascii():
        return None
    content = text.encode()
    # With every digit made a 0, counting a pattern checks the form of all the cells at once.
    shape, count = content.translate(_DIGITS_AS_ZERO), content.count(b"\n")
    places = len(content[: content.index(b"\n")].partition(b".")[2])
    is_uniform = (
        shape.count(b".") == count * bool(places)
        and shape.count(b"0" + b"." * bool(places) + b"0" * places + b"\n") == count
    )
    if (
        shape.translate(None, b"0.+-\n")
        or b"0" * 200 in shape
        or not (is_uniform or _DECIMALS.fullmatch(text))
    ):
        return None
    try:
        digits = list(map(int, content.translate(None, b".").split()))
    except ValueError:
        return None
    if is_uniform:
        return Scaled(digits, 10**places, places)
    each = bytes([len(cell.partition(".")[2]) for cell in text.split()])
    most = max(each)
    scales = [10 ** (most - count) for count in range(most + 1)]
    return Scaled(list(map(mul, digits, map(scales.__getitem__, each))), 10**most, each)


def _as_text(block: str | Sequence[Any], mark: str | None) -> str | None:
    """One cell to a line, with decimal points; None where the cells have to be looked at singly."""
    kinds = {str} if isinstance(block, str) else set(map(type, block))
    if kinds <= {int, float}:
        text = "\n".join(map(repr, block)) + "\n" if max(map(abs, block)) < 1e15 else None  # type: ignore[arg-type]
        return (
            None
            if text is None or b"0" * 17 in text.encode().translate(_DIGITS_AS_ZERO).replace(b".", b"0")
            else text.replace(".0\n", "\n")
        )
    if kinds != {str} or (not isinstance(block, str) and "\n" in "".join(block)):
        return None
    text = (block if isinstance(block, str) else "\n".join(block)) + "\n"
    if mark in (",", "") and "." in text:
        return None
    return text.replace(",", ".") if mark == "," else text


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
