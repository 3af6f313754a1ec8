"""HTML for a learning platform, whose editor would strip MathML but which typesets LaTeX."""

import html
from collections.abc import Sequence

from symlsq.document.exhibits import Figure
from symlsq.errors import SymlsqError
from symlsq.render.formats.html import Html
from symlsq.render.formats.latex import LatexNotation
from symlsq.render.layout import Display


class Platform(Html):
    notation: LatexNotation = LatexNotation()

    def inline(self, maths: str) -> str:
        return f"\\({html.escape(maths.strip(), quote=False)}\\)"

    def display(self, display: Display) -> str:
        return f"<p>$${html.escape(self.notation.boxed(display), quote=False)}$$</p>"

    def figure(self, figure: Figure) -> str:
        raise SymlsqError("a question bank cannot hold a figure")

    def document(self, blocks: Sequence[str]) -> str:
        return "\n".join(blocks) + "\n"
