"""Markdown with $…$ maths, as Jupyter and repository pages show it."""

import base64
import re
from collections.abc import Sequence

from symlsq.explain.steps import Figure
from symlsq.render.formats.latex import LatexNotation, boxed
from symlsq.render.layout import Display
from symlsq.render.markup import Cells, Markup

_SPECIAL = re.compile(r"[\\`*_\[\]<>&$|#~!]")


class MarkdownNotation(LatexNotation):
    def words(self, text: str) -> str:
        """Even an escaped dollar sign ends the maths in some renderers, so its full-width twin stands in."""
        return super().words(text.replace("$", "＄"))


class Markdown(Markup):
    notation = MarkdownNotation()
    width = 80

    def escape(self, text: str) -> str:
        return _SPECIAL.sub(lambda match: f"&#{ord(match[0])};", text.replace("\n", " "))

    def inline(self, maths: str) -> str:
        return f"${maths.strip()}$"

    def strong(self, text: str) -> str:
        return f"**{text}**"

    def heading(self, text: str) -> str:
        return f"### {text}"

    def paragraph(self, text: str) -> str:
        return text

    def display(self, display: Display) -> str:
        return f"$$\n{boxed(display)}\n$$"

    def table(self, cells: Cells) -> str:
        header, *rows = cells.rows
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["--:"] * len(header), *rows))

    def figure(self, figure: Figure) -> str:
        from symlsq.render.figures.pyplot import svg

        return (
            f"![](data:image/svg+xml;base64,{base64.b64encode(svg(figure, self.language).encode()).decode()})"
        )

    def document(self, blocks: Sequence[str]) -> str:
        return "\n\n".join(blocks) + "\n"
