"""Markdown with $…$ maths, as Jupyter and repository pages show it."""

import base64
import re
from collections.abc import Sequence

from symlsq.document.exhibits import Figure
from symlsq.render.formats.latex import LatexNotation
from symlsq.render.layout import Display
from symlsq.render.markup import Markup, SpelledTable

_SPECIAL = re.compile(r"[\\`*_\[\]<>&$|#~!]")


# Signs that LaTeX would need escaped have full-width twins.
_TWINS = str.maketrans("$%&#_{}", "＄％＆＃＿｛｝")


class MarkdownNotation(LatexNotation):
    """A repository page reads maths as Markdown first, which eats a backslash before punctuation."""

    row_end = roomy_row_end = " \\cr "
    tight = ""
    signs = LatexNotation.signs | {
        "⟹": " \\implies ",
        "thin": "\\thinspace ",
        "d": "\\thinspace d",
        "space": "\\space ",
    }

    def words(self, text: str) -> str:
        return super().words(text.translate(_TWINS))

    def subscript(self, base: str, below: str) -> str:
        """Between spaces, an underscore opens no emphasis."""
        return f"{base.rstrip()} _ {{{below}}}"


class Markdown(Markup):
    notation: MarkdownNotation = MarkdownNotation()
    width = 80
    new_page, blank = '<div style="break-after: page"></div>\n\n---', "\\_" * 40

    @staticmethod
    def escape(text: str) -> str:
        return _SPECIAL.sub(lambda match: f"&#{ord(match[0])};", text.replace("\n", " "))

    def inline(self, maths: str) -> str:
        return f"${maths.strip()}$"

    def strong(self, text: str) -> str:
        return f"**{text}**"

    def heading(self, text: str, *, is_major: bool) -> str:
        return f"{'#' if is_major else '###'} {text}"

    def paragraph(self, text: str) -> str:
        return text

    def display(self, display: Display) -> str:
        """On one line, since a line that began with + or - would be a list."""
        return f"$$\n{' '.join(self.notation.boxed(display).split())}\n$$"

    def table(self, cells: SpelledTable) -> str:
        header, *rows = cells.rows
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["--:"] * len(header), *rows))

    def figure(self, figure: Figure) -> str:
        from symlsq.render.figures.svg import svg

        return (
            f"![](data:image/svg+xml;base64,{base64.b64encode(svg(figure, self.language).encode()).decode()})"
        )

    def with_room(self, question: Sequence[str], last: str) -> str:
        return "\n\n".join([*question, *["&nbsp;"] * 6, last])

    def document(self, blocks: Sequence[str]) -> str:
        return "\n\n".join(blocks) + "\n"
