"""Finding the table in a grid of cells: titles, the header, the data, and which way it lies."""

import math
import numbers
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

from symlsq.errors import SymlsqError, excerpt
from symlsq.read.columns import Cells
from symlsq.read.markup import clean
from symlsq.read.values import INFINITE, MISSING

SAMPLE_ROWS = 200

_NUMBERLIKE = re.compile(
    r"[-+(€£¥₽ ]*(?:\.?[0-9][-+0-9.,;:'’ \u066b/*·×^{}()eE\\%€£¥₽iπ⁻⁰¹²³⁴-⁹]*(?:Kč)?|[0-9]*(?:\\[dt]?frac|"
    r"\\?sqrt|√|\\?pi\b|π).*)"
)
_UNITS = re.compile(r"[(\[].*[)\]]|[kcm]?m|[km]?g|m?s|min|h|%|°?[CFK]|[NVAWJ]|k?Pa|Hz|in|lb|ft")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")
_TOTAL = re.compile(
    r"(?i)(?:(?:grand |sub-?)?totals?(?: \(.*\))?|median|sum|mean|average|celkem|součet|průměr|итого|"
    r"всего|сумма|σ|\\sum)\W*"
)


class Row(NamedTuple):
    line: int
    cells: Sequence[Any]


@dataclass(frozen=True)
class Table:
    """`lines` gives, in runs, each row's line in its file. Only outside a file may a cell hold symbols."""

    headers: Sequence[str]
    columns: Sequence[Cells]
    lines: Sequence[Sequence[int]] = ()
    numbers_only: bool = False

    def place(self, column: int, row: int) -> str:
        line = f" (line {next(islice(chain(*self.lines), row, None))})" if self.lines else ""
        return f"row {row + 1}{line}, column '{excerpt(self.headers[column])}'"


class Layout(NamedTuple):
    """The header of each column that holds anything, by its position; and the first row of data."""

    headers: dict[int, str]
    start: int


def is_numberlike(cell: object) -> bool:
    if isinstance(cell, str):
        return bool(_NUMBERLIKE.fullmatch(clean(cell)))
    return isinstance(cell, numbers.Number)


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def _is_word(cell: object) -> bool:
    return isinstance(cell, str) and not is_numberlike(cell) and clean(cell).lower() not in MISSING | INFINITE


def has_content(cells: Sequence[Any]) -> bool:
    """Empty rows go, and so do rows of dashes, comments and Markdown's code fences."""
    filled = [str(cell).strip() for cell in cells if not is_blank(cell)]
    return not (set(filled) <= {"-", "–", "—"} or (len(filled) == 1 and filled[0].startswith(("# ", "```"))))


def is_footnote(cells: Sequence[Any]) -> bool:
    first, *others = (cell for cell in cells if not is_blank(cell))
    return _is_word(first) and " " in first.strip() and all(map(_is_word, others))


def refuse_totals(row: Row) -> None:
    for cell in row.cells:
        if isinstance(cell, str) and not cell[:1].isdigit() and _TOTAL.fullmatch(clean(cell)):
            line = f"line {row.line}" if row.line else "the row"
            raise SymlsqError(f"{line} ('{cell.strip()}') looks like a summary, not a point; remove it")


def refuse_totals_among(columns: Iterable[Cells]) -> None:
    """Only columns of labels are searched, so that a million numbers cost nothing."""
    for column in columns:
        if any(map(_is_word, islice(column, 1))):
            refuse_totals(Row(0, list(dict.fromkeys(cell for cell in column if isinstance(cell, str)))))


def refuse_unlabelled_sums(columns: Sequence[Cells]) -> None:
    labels, *others = columns
    if len(labels) < 3 or not _is_word(next(iter(labels))):
        return
    *above, last = labels
    if not is_blank(last) or not all(map(_is_word, above)):
        return
    with suppress(ValueError):
        values = ([float(str(cell).replace(",", ".")) for cell in column] for column in others)
        if all(math.isclose(sum(column[:-1]), column[-1]) for column in values):
            raise SymlsqError("the last row holds the sums of the others, not a point; remove it")


def cell_at(row: Row, column: int) -> Any:
    return row.cells[column] if column < len(row.cells) else ""


def _header_text(cell: object) -> str:
    text = " ".join(clean(cell).split()) if isinstance(cell, str) and re.search(r"\$.*\$|\\", cell) else cell
    return " ".join(str(text).replace("\\%", "%").replace("\\_", "_").split()).removesuffix(".0")


def default_headers(count: int) -> list[str]:
    return ["x", "y"] if count == 2 else [*(f"x{i}" for i in range(1, count)), "y"]


def _are_years(rows: Sequence[Row], columns: Sequence[int]) -> bool:
    """Whether the first row has years close together, and the second has none."""
    first, *second = (
        [int(text) for j in columns if _YEAR.fullmatch(text := _header_text(cell_at(row, j)))] for row in rows
    )
    return (
        len(first) == len(columns) > 1 and second == [[]] and all(0 < b - a <= 10 for a, b in pairwise(first))
    )


def find_layout(rows: Sequence[Row]) -> Layout:
    width = max((len(row.cells) for row in rows), default=0)
    with_numbers = [row for row in rows if any(map(is_numberlike, row.cells))]
    numeric = [
        j
        for j in range(width)
        if 2 * sum(is_numberlike(cell_at(r, j)) for r in with_numbers) >= len(with_numbers)
    ]
    if not with_numbers or not numeric:
        raise SymlsqError("the table has no numbers")
    fullest = max(sum(is_numberlike(cell_at(row, j)) for j in numeric) for row in with_numbers)
    first = next(
        i for i, row in enumerate(rows) if sum(is_numberlike(cell_at(row, j)) for j in numeric) == fullest
    )

    later = range(numeric[1] if len(numeric) > 1 else width, width)
    gap = next((j for j in later if all(is_blank(cell_at(row, j)) for row in rows)), width)

    def is_header(row: Row) -> bool:
        # A saved index leaves the first header blank, and notes beyond an empty column have none.
        named = numeric[1:] if len(numeric) > 2 and is_blank(cell_at(row, numeric[0])) else numeric
        return all(_is_word(cell_at(row, j)) for j in named if j < gap)

    top = next((i for i in range(first - 1, -1, -1) if is_header(rows[i])), None)
    if top is None and numeric[0] and _are_years(rows[first : first + 2], numeric):
        top = first
    if top is None:
        start = next(i for i, row in enumerate(rows) if any(is_numberlike(cell_at(row, j)) for j in numeric))
        above = [cell for cell in rows[start - 1].cells if not is_blank(cell)] if start else []
        if len(above) > 1:
            raise SymlsqError(
                f"line {rows[start - 1].line} names {len(above)} columns, but the rows below it have "
                f"{len(numeric)} "
                "numbers; if they have decimal commas, separate the columns with semicolons"
            )
        return Layout(dict(zip(numeric, default_headers(len(numeric)), strict=True)), start)
    headers = {j: _header_text(cell) for j, cell in enumerate(rows[top].cells) if not is_blank(cell)}
    if top and is_header(rows[top - 1]) and all(_UNITS.fullmatch(headers.get(j, "")) for j in numeric):
        names_above = {
            j: _header_text(cell) for j, cell in enumerate(rows[top - 1].cells) if not is_blank(cell)
        }
        headers = {
            j: f"{name} ({headers[j].strip('()[]')})" if j in headers else name
            for j, name in names_above.items()
        }
    return Layout(headers, top + 1)


def refuse_stray_cells(row: Row, width: int) -> None:
    """A number beyond the header is most often a decimal comma that has split a cell."""
    if is_numberlike(cell_at(row, width)):
        raise SymlsqError(f"line {row.line} has {len(row.cells)} cells, but the table has {width} columns")


def upright(rows: Sequence[Row]) -> list[Row] | None:
    """The table turned, if it lies sideways: one row for each variable, its name first."""
    filled = [
        j
        for j in range(max(len(row.cells) for row in rows))
        if any(not is_blank(cell_at(r, j)) for r in rows)
    ]
    body = [row for row in rows if sum(not is_blank(cell) for cell in row.cells) > 1]
    if not 1 < len(body) < len(filled) or not all(_is_word(cell_at(row, filled[0])) for row in body):
        return None
    numeric = [row for row in body if 2 * sum(map(is_numberlike, row.cells)) >= len(filled) - 1]
    if len(numeric) < 2 or numeric[0] is not body[0]:
        return None
    return [Row(0, [cell_at(row, j) for row in body]) for j in filled]


def table_from_rows(given: Sequence[Row]) -> Table:
    rows = [row for row in given if has_content(row.cells)]
    if not rows:
        raise SymlsqError("the table is empty")
    while len(rows) > 2 and is_footnote(rows[-1].cells):
        rows.pop()
    rows = upright(rows) or rows
    layout = find_layout(rows[:SAMPLE_ROWS])
    body = rows[layout.start :]
    for row in body:
        refuse_totals(row)
        refuse_stray_cells(row, max(layout.headers) + 1)
    columns = [[cell_at(row, j) for row in body] for j in layout.headers]
    refuse_unlabelled_sums(columns)
    return Table(
        list(layout.headers.values()), columns, [[row.line for row in body]] if body[0].line else (), True
    )
