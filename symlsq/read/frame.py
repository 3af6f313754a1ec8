"""A table's columns as symbols: the names they answer to, and their exact values."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

import sympy as sp

from symlsq.errors import SymlsqError, excerpt
from symlsq.exact.vectors import Vector
from symlsq.names import choices, split_name, without_backslash
from symlsq.read.arrays import require_length
from symlsq.read.columns import mark_of, may_group_thousands, read_column
from symlsq.read.grid import SAMPLE_ROWS, Table, is_numberlike
from symlsq.read.values import Reader

_WITH_UNIT = re.compile(
    r"(?!(?:ln|lg|log\d*|exp|sqrt|sin|cos|tan)\(|[\d(])(.+?)\s*(?:\(.*\)|\[.*\]|/.+|,\s.+)"
)


def _as_one_name(header: str) -> str:
    """Brackets keep a header such as t-t0 or 2020 from reading as part of a formula."""
    if re.fullmatch(r"[\d.]+", header):
        return f"[{header}]"
    return (
        f"({header})"
        if re.search(r"[-−+*·/^]", re.sub(r"\(.*\)|\[.*\]", "", header))
        else without_backslash(header) or "unnamed"
    )


class Frame:
    def __init__(self, table: Table, theirs: Sequence[sp.Symbol] = ()) -> None:
        """`theirs` are SymPy symbols of the user's, which stand for the columns of the same name."""
        self._table = table
        headers = table.headers
        bare = [match[1] if (match := _WITH_UNIT.fullmatch(header)) else header for header in headers]
        uses = Counter(split_name(name) for pair in zip(headers, bare, strict=True) for name in set(pair))
        keys = Counter(map(split_name, headers))
        self._repeated = {header for header in headers if keys[split_name(header)] > 1}
        own = {split_name(symbol.name): symbol for symbol in theirs}
        names = [
            short if uses[split_name(short)] == 1 else header
            for header, short in zip(headers, bare, strict=True)
        ]
        self.symbols = [own.get(split_name(name), sp.Symbol(_as_one_name(name))) for name in names]
        self.headers = dict(zip(self.symbols, headers, strict=True))
        self.spellings = dict(zip(names, self.symbols, strict=True)) | dict(
            zip(headers, self.symbols, strict=True)
        )

    def column(self, name: object) -> sp.Symbol:
        text = str(name)
        for spelling, symbol in self.spellings.items():
            if split_name(spelling) == split_name(text):
                return symbol
        if (
            len(similar := {s for spelling, s in self.spellings.items() if spelling.lower() == text.lower()})
            == 1
        ):
            return similar.pop()
        raise SymlsqError(f"there is no column '{excerpt(text)}'; {choices(text, self.spellings)}")

    def refuse_unclear_headers(self, formula: str) -> None:
        """With a column x, the column x-1 cannot be told from a subtraction."""
        for header in self.spellings:
            if not re.search("[-+]", header) or not (names := re.findall(r"[^\W\d]\w*", header)):
                continue
            is_loose = header in re.sub(rf"(?:^|[(=])\s*{re.escape(header)}\s*(?:$|[)=])", "", formula)
            if is_loose and set(names) <= set(self.spellings):
                raise SymlsqError(
                    f"'{header}' could be the column of that name or a formula; put the column in brackets, "
                    "or the formula's signs between spaces"
                )

    @cached_property
    def numeric(self) -> list[sp.Symbol]:
        """The columns that are not mostly words."""
        if not self._table.numbers_only and len(self.symbols) <= 2:
            return list(self.symbols)
        found = []
        for symbol, cells in zip(self.symbols, self._table.columns, strict=True):
            sample = list(islice(cells, SAMPLE_ROWS))
            numbers = (
                len(sample)
                if set(map(type, sample)) <= {int, float}
                else sum(isinstance(c, sp.Expr) or is_numberlike(c) for c in sample)
            )
            if 2 * numbers >= len(sample):
                found.append(symbol)
        return found

    def read(
        self, symbols: Sequence[sp.Symbol], reader: Reader, decimal: str | None, bad_rows: set[int] | None
    ) -> dict[sp.Symbol, Vector]:
        table, vectors = self._table, {}
        if repeated := self._repeated.intersection(self.headers[symbol] for symbol in symbols):
            raise SymlsqError(f"two columns are named '{excerpt(repeated.pop())}'; rename one")
        marks = {
            symbol: mark_of(table.columns[self.symbols.index(symbol)]) for symbol in {*symbols, *self.numeric}
        }
        stated = set(marks.values()) - {None}
        # Where other columns have decimal commas, 1.234 may be a thousand: it is asked about, not guessed.
        shared = "." if stated == {"."} else "" if stated else None

        def read_one(index: int) -> Vector:
            mark, cells = marks[self.symbols[index]], table.columns[index]
            if mark is None:
                has_points = any(isinstance(cell, str) and "." in cell for cell in islice(cells, SAMPLE_ROWS))
                mark = "," if stated == {","} and not has_points else shared
            if mark is None and table.numbers_only and may_group_thousands(cells):
                mark = ""
            return read_column(
                cells,
                reader,
                lambda row: table.place(index, row),
                mark=decimal or mark,
                numbers_only=table.numbers_only,
                bad_rows=bad_rows,
            )

        for symbol in symbols:
            vectors[symbol] = read_one(self.symbols.index(symbol))
            require_length(vectors[symbol], len(vectors[symbols[0]]), f"'{symbol}'", f"'{symbols[0]}'")
        return vectors
