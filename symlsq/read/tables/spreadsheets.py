"""An xlsx or ods sheet as a grid."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from symlsq.core.problem import Reading
from symlsq.errors import SymlsqError
from symlsq.names import choices
from symlsq.read.tables.grid import Grid, has_content, numbers_in, padded_columns

# Each row by its number from 1.
Rows = dict[int, list[Any]]

_FORMULA = re.compile(r'<c r="([A-Z]+)(\d+)"[^>]*><f[^>]*?(?:/>|>([^<]*)</f>)(?:<v>([^<]+)</v>)?')


def _have_numbers(rows: Iterable[list[Any]]) -> bool:
    return sum(map(bool, map(numbers_in, rows))) > 1


def spreadsheet_grid(
    content: bytes, sheet: str | int | None, hold_data: Callable[[Iterable[list[Any]]], bool] = _have_numbers
) -> Grid:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = book.sheet_names if sheet is None else [_sheet_name(str(sheet), book.sheet_names)]
        sheets = {name: _rows(book, name) for name in names}
        hidden = [
            s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible and sheet is None
        ]
        full = [name for name, rows in sheets.items() if hold_data(rows.values())]
        shown = [
            name for name in full or [n for n in names if sheets[n]][:1] or names[:1] if name not in hidden
        ]
        if len(shown) != 1:
            found = (
                f"several sheets hold data ({', '.join(shown)})" if shown else "only hidden sheets hold data"
            )
            raise SymlsqError(f"{found}; choose one with sheet= (--sheet)")
        rows = sheets[shown[0]]
        for row, column, formula in _unsaved_formulas(content, book.sheet_names.index(shown[0])):
            cells = rows.setdefault(row, [])
            cells += [""] * (column + 1 - len(cells))
            cells[column] = f"={formula}"
    except (CalamineError, zipfile.BadZipFile, ElementTree.ParseError, KeyError) as error:
        raise SymlsqError(f"cannot open the spreadsheet: {error}") from None
    lines = [line for line in sorted(rows) if has_content(rows[line])]
    reading = Reading(hidden_sheets=tuple(name for name in full if name in hidden))
    return Grid(padded_columns([rows[line] for line in lines]), lines=lines, reading=reading)


def _sheet_name(sheet: str, names: list[str]) -> str:
    if sheet in names:
        return sheet
    if sheet.isdecimal() and 1 <= int(sheet) <= len(names):
        return names[int(sheet) - 1]
    raise SymlsqError(f"there is no sheet '{sheet}'; {choices(sheet, names)}")


def _rows(book: CalamineWorkbook, name: str) -> Rows:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    rows: Any = sheet.to_python(skip_empty_area=False, preserve_errors=True) if sheet.height else []
    return {
        i: [c.value if isinstance(c, CellError) else c for c in row] for i, row in enumerate(rows, start=1)
    }


def _unsaved_formulas(content: bytes, position: int) -> Iterator[tuple[int, int, str]]:
    """A script saves its formulas with no value, or with zeros; calamine shows neither as a formula."""
    if not content.startswith(b"PK"):
        return
    archive = zipfile.ZipFile(io.BytesIO(content))
    if "xl/workbook.xml" not in archive.namelist():
        if "content.xml" in archive.namelist() and re.search(
            rb"<table:table-cell(?![^>]*value-type)[^>]*table:formula", archive.read("content.xml")
        ):
            raise SymlsqError("the file holds no values for its formulas; save it from a spreadsheet program")
        return
    book = archive.read("xl/workbook.xml")
    sheet = ElementTree.fromstring(book).findall(".//{*}sheet")[position]
    link = next(value for key, value in sheet.attrib.items() if key.endswith("}id"))
    targets = {
        r.get("Id"): r.get("Target", "")
        for r in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    cells = list(
        _FORMULA.finditer(archive.read("xl/" + targets[link].removeprefix("/xl/")).decode(errors="replace"))
    )
    are_zeros = b'fullCalcOnLoad="1"' in book and all(cell[4] == "0" for cell in cells)
    for cell in (cell for cell in cells if are_zeros or (cell[4] is None and 't="str"' not in cell[0])):
        column = reduce(lambda total, letter: 26 * total + ord(letter) - ord("A") + 1, cell[1], 0)
        yield int(cell[2]), column - 1, cell[3] or ""
