"""From steps to a document: sentences filled in, paragraphs formed, and notes added at the end."""

from collections.abc import Iterable
from string import Formatter
from typing import Any

from symlsq.explain import formulas as f
from symlsq.explain.steps import Figure, Kind, Step, Table, step
from symlsq.render.boxes import FORCED, SHORTENED
from symlsq.render.layout import Layout
from symlsq.render.markup import Cells, Markup
from symlsq.render.sentences import LEAD_INS, PARAGRAPH_ENDS, TITLES

# A table cannot break across pages, so a longer one is set as several.
MAX_TABLE_ROWS = 36


class Document:
    def __init__(self, markup: Markup, digits: int | None = None) -> None:
        self._markup, self._language = markup, markup.language
        self._layout = Layout(markup.notation, markup.language, markup.width, digits)
        self._blocks: list[str] = []
        self._sentences: list[str] = []
        self._has_rounded_table = False

    def write(self, steps: Iterable[Step]) -> str:
        for told in steps:
            self._add(told)
        self._end_paragraph()
        if self._has_rounded_table:
            self._add(step(Kind.TABLE_ROUNDED))
        for flag, kind in ((FORCED, Kind.NUMBERS_ROUNDED), (SHORTENED, Kind.FORMULAS_SHORTENED)):
            if self._layout.flags & flag:
                self._add(step(kind))
        self._end_paragraph()
        return self._markup.document(self._blocks)

    def sentence(self, told: Step) -> str:
        template = self._language.sentence(told.kind, told.values.get("count"))
        return "".join(
            self._markup.escape(text) + (self._value(told.values[name]) if name else "")
            for text, name, _, _ in Formatter().parse(template)
        )

    def _end_paragraph(self) -> None:
        if self._sentences:
            self._blocks.append(self._markup.paragraph(" ".join(self._sentences)))
            self._sentences = []

    def _add(self, told: Step) -> None:
        markup, sentence = self._markup, self.sentence(told)
        if told.kind in TITLES or told.kind in LEAD_INS:
            self._end_paragraph()
        if told.kind in TITLES:
            self._blocks.append(markup.heading(sentence))
        elif len(told.lines) == 1 and self._layout.in_sentence(told.lines[0]):
            self._sentences.append(f"{sentence} {self._value(told.lines[0])}.")
        else:
            self._sentences += (
                [markup.strong(sentence) if told.kind in LEAD_INS else sentence] if sentence else []
            )
            if told.lines or told.exhibit or told.kind in PARAGRAPH_ENDS:
                self._end_paragraph()
                self._exhibit(told)

    def _exhibit(self, told: Step) -> None:
        markup, blocks = self._markup, self._blocks
        if told.lines:
            display = self._layout.display(told.lines)
            count = -(-len(display.rows) // (markup.rows_per_display * (2 if display.boxed else 1)))
            size = -(-len(display.rows) // count)
            for start in range(0, len(display.rows), size):
                blocks.append(markup.display(display._replace(rows=display.rows[start : start + size])))
        if isinstance(told.exhibit, Figure):
            blocks.append(markup.figure(told.exhibit))
        if isinstance(told.exhibit, Table):
            rows = [
                [self._worded(cell) for cell in row] for row in (told.exhibit.headers, *told.exhibit.rows)
            ]
            (header, *body), is_rounded = self._layout.table(rows)
            for start in range(0, len(body), MAX_TABLE_ROWS):
                cells = [
                    list(map(markup.inline, row)) for row in (header, *body[start : start + MAX_TABLE_ROWS])
                ]
                blocks.append(markup.table(Cells(cells, told.exhibit.total)))
            self._has_rounded_table |= is_rounded

    def _worded(self, cell: f.Formula | Kind) -> f.Formula:
        return f.Words(self._language.sentence(cell)) if isinstance(cell, Kind) else cell

    def _value(self, value: Any) -> str:
        if isinstance(value, str | int):
            return self._markup.escape(str(value))
        if isinstance(value, f.Value) and value.expr.is_Boolean and not value.expr.is_Symbol:
            value = self._layout.typesetter.spelled(value).formula
        if value is f.OMITTED:
            return self._markup.escape("…")
        if isinstance(value, f.Label):
            return self._markup.escape(f"({value.text})")
        if not isinstance(value, f.Listing) or value.link == "implies":
            return " ".join(map(self._markup.inline, self._layout.inline(value)))
        *items, last = (
            f"({self._value(i)})" if isinstance(i, f.Listing) else self._value(i) for i in value.items
        )
        has_numbers = self._language.decimal_comma and any(
            isinstance(i, f.Chain | f.Equation) for i in value.items
        )
        comma = "; " if has_numbers else ", "
        word = {"and": Kind.WORD_AND, "or": Kind.WORD_OR}.get(value.link)
        if word and items and value.items[-2] is not f.OMITTED:
            return f"{comma.join(items)} {self._markup.escape(self._language.sentence(word))} {last}"
        return comma.join([*items, last])


def label(markup: Markup, name: f.Formula | Kind) -> str:
    """The name of an axis or an arrow, in a format's own maths."""
    formula = f.Words(markup.language.sentence(name)) if isinstance(name, Kind) else name
    return markup.inline(
        Layout(markup.notation, markup.language, markup.width, None).typesetter.set(formula).text
    )
