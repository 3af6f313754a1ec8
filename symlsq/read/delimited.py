"""Tables as text: CSV and its relatives, Markdown and LaTeX."""

import csv
import io
import re
from array import array
from collections.abc import Iterator, Sequence

from symlsq.errors import SymlsqError
from symlsq.progress import progress
from symlsq.read.columns import TextColumn
from symlsq.read.grid import (
    SAMPLE_ROWS,
    Layout,
    Row,
    Table,
    cell_at,
    find_layout,
    has_content,
    is_footnote,
    is_numberlike,
    refuse_stray_cells,
    refuse_totals,
    refuse_totals_among,
    refuse_unlabelled_sums,
    table_from_rows,
)
from symlsq.read.layout import vector_entries
from symlsq.read.markup import ENVIRONMENT, clean, environment_rows, without_punctuation

CHUNK_CHARACTERS = 1 << 19

_WIDE_GAP, _GAP = r"\s{2,}", r"\s+(?![\s(\[])"
_SEPARATORS = ("\t", ";", "|", ",", _WIDE_GAP, _GAP)
_LABELLED_LIST = re.compile(
    r"\s*([^\W\d][^:=|,;\t]*?)\s*[:=|]\s*([-+(\[.\d][^:=|]*[ ,;][^:=|]*\d[)\]]?)[.,;]?\s*"
)
_RULE = re.compile(r"[\s|:+=─-]*[-─=]{2}[\s|:+=─-]*|[\s|:]*-[\s:]*\|[\s|:-]*")


def text_table(text: str) -> Table:
    text = (text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text).lstrip("\ufeff")
    head = text[:CHUNK_CHARACTERS].split("\n", 2 * SAMPLE_ROWS)[: 2 * SAMPLE_ROWS]
    if any("\\begin{" in line or ("&" in line and "\\\\" in line) for line in head):
        return _latex_table(text)
    labelled = [_LABELLED_LIST.fullmatch(line) for line in head if line.strip()]
    if len(labelled) > 1 and all(labelled):
        return table_from_rows([Row(0, [m[1], *vector_entries(m[2])]) for m in labelled if m])
    separator = max(_SEPARATORS, key=lambda candidate: _merit("\n".join(head), candidate))
    if len(text) < CHUNK_CHARACTERS and len(head) < 2 * SAMPLE_ROWS:
        return table_from_rows(list(_rows(text, separator, 1)))
    sample = [row for row in _rows("\n".join(head[:-1]), separator, 1) if has_content(row.cells)]
    if len(sample) < SAMPLE_ROWS // 10:
        return table_from_rows(list(_rows(text, separator, 1)))
    layout = find_layout(sample)
    line = sample[layout.start].line
    return _long_table(text, sum(len(skipped) + 1 for skipped in head[: line - 1]), line, separator, layout)


def _rows(text: str, separator: str, first_line: int) -> Iterator[Row]:
    if len(separator) > 1:
        for line, content in enumerate(text.split("\n"), start=first_line):
            if not _RULE.fullmatch(content):
                yield Row(line, [cell.strip('"') for cell in re.split(separator, content.strip())])
        return
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    line = first_line
    try:
        for cells in reader:
            if separator != "|":
                yield Row(line, [cell.strip() for cell in cells])
            elif not _RULE.fullmatch("|".join(cells)):
                yield Row(line, [re.sub(r"^(\*\*|`)(.*)\1$", r"\2", cell.strip()) for cell in cells])
            line = first_line + reader.line_num
    except csv.Error as error:
        raise SymlsqError(f"line {line} cannot be read as a row of a table: {error}") from None


def _merit(text: str, separator: str) -> float:
    """The share of rows that the separator cuts into cells, with numbers among them.

    Decimal commas would outscore semicolons by count, so the earlier separator wins all near ties.
    """
    try:
        rows = list(_rows(text, separator, 1))
    except SymlsqError:
        return 0
    cut = [row for row in rows if len(row.cells) > 1 and any(map(is_numberlike, row.cells))]
    # "1,5 2,5" cut at its commas has the cell "5 2", which is no number.
    spoilt = sum(
        any(re.fullmatch(r"[-\d.]+\s+(?!\d{3}\b)[-\d.\s]+", cell) for cell in row.cells) for row in cut
    )
    with_digits = sum(any(re.search(r"\d", cell) for cell in row.cells) for row in rows)
    return 2 if len(cut) - spoilt > with_digits / 2 else (len(cut) - spoilt) / max(len(rows), 1)


def _latex_table(text: str) -> Table:
    # A % straight after a digit is a percentage that was left unescaped, not a comment.
    cleaned = clean(re.sub(r"(?<![\\\d])%.*", "", text).replace("--", "-"))
    match = ENVIRONMENT.search(cleaned)
    rows = environment_rows(match["body"] if match else cleaned)
    table = table_from_rows([Row(0, [without_punctuation(cell) for cell in row]) for row in rows])
    return Table(table.headers, table.columns)


def _chunks(text: str, start: int) -> Iterator[tuple[str, int]]:
    """Runs of whole rows, each with the position that it ends at."""
    while start < len(text):
        end = start + CHUNK_CHARACTERS
        while (end := text.find("\n", end) + 1 or len(text)) < len(text) and text.count('"', start, end) % 2:
            end += CHUNK_CHARACTERS // 64
        yield text[start:end].removesuffix("\n"), end
        start = end


def _long_table(text: str, start: int, line: int, separator: str, layout: Layout) -> Table:
    width = max(layout.headers) + 1
    blocks: dict[int, list[str]] = {j: [] for j in layout.headers}
    lines: list[Sequence[int]] = []
    with progress("Reading rows") as report:
        for chunk, end in _chunks(text, start):
            count = chunk.count("\n") + 1
            columns = _regular_columns(chunk, separator, count, width)
            if columns is not None and (
                end < len(text) or all(is_numberlike(column[-1]) for column in columns)
            ):
                lines.append(range(line, line + count))
            else:
                rows = [row for row in _rows(chunk, separator, line) if has_content(row.cells)]
                while end == len(text) and rows and is_footnote(rows[-1].cells):
                    rows.pop()
                if end == len(text) and rows:
                    refuse_totals(rows[-1])
                for row in rows:
                    refuse_stray_cells(row, width)
                columns = [[cell_at(row, j).replace("\n", " ") for row in rows] for j in range(width)]
                lines.append(array("q", (row.line for row in rows)))
            refuse_totals_among(columns)
            for j in blocks if columns[0] else ():
                blocks[j].append("\n".join(columns[j]))
            line += count
            report(end / len(text))
    whole = [TextColumn(b, sum(map(len, lines))) for b in blocks.values()]
    refuse_unlabelled_sums(whole)
    return Table(list(layout.headers.values()), whole, lines, True)


def _regular_columns(chunk: str, separator: str, count: int, width: int) -> list[list[str]] | None:
    """The columns in one split, if nothing is quoted and every row is full. Line ends mark off the rows."""
    if len(separator) > 1:
        cells = chunk.replace("\n", " \0 ").split()
    else:
        tight = chunk.replace(f"{separator} ", separator) if " " in chunk else chunk
        cells = tight.replace("\n", f"{separator}\0{separator}").split(separator)
    is_regular = len(cells) == count * (width + 1) - 1 and cells[width :: width + 1].count("\0") == count - 1
    if not is_regular or '"' in chunk or not all(cells[:: width + 1]):
        return None
    return [cells[j :: width + 1] for j in range(width)]
