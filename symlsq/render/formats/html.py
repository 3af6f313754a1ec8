"""One HTML file with MathML, which needs no script and no network."""

import html
import re
from collections.abc import Sequence

from symlsq.document.exhibits import Figure
from symlsq.render.formats import mathml
from symlsq.render.layout import Display
from symlsq.render.markup import ROOM_IN_MM, Markup, SpelledTable
from symlsq.render.notation import Notation

_STYLE = """
body { max-width: 46em; margin: 2em auto; padding: 0 1em; }
body { font: 17px/1.5 "CMU Serif", "Latin Modern Roman", Georgia, serif; }
h1 { font-size: 1.5em; }
h3 { margin: 1.4em 0 0.4em; }
p { margin: 0.5em 0; }
math { font-family: "Latin Modern Math", "STIX Two Math", "Cambria Math", math; }
mtext { font-family: "CMU Serif", "Latin Modern Roman", Georgia, serif; }
.display { width: fit-content; max-width: 100%; margin: 0.6em auto; padding: 0.15em; overflow: auto hidden; }
.boxed { border: 1px solid; padding: 0.5em 0.7em; }
table { margin: 0.6em auto; border-collapse: collapse; }
th, td { padding: 0.1em 0.7em; text-align: right; }
th, .total tr:nth-last-child(2) td { border-bottom: 1px solid; }
figure { margin: 1em 0; text-align: center; }
svg { max-width: 100%; height: auto; }
section { break-inside: avoid; margin-top: 1.5em; }
.blank { display: inline-block; width: 60%; border-bottom: 1px solid; }
.page { margin: 3em 0; break-after: page; }
@media print { .page { margin: 0; border: 0; } }
"""
_PUNCTUATED = re.compile(r"<math>(?:(?!</math>).)*</math>[.,;:?)]")


class Html(Markup):
    notation: Notation = mathml.MathmlNotation()
    width = 80
    new_page, blank = '<hr class="page">', '<span class="blank"></span>'

    @staticmethod
    def escape(text: str) -> str:
        return html.escape(text)

    def inline(self, maths: str) -> str:
        """Plain words are left as text, as in the head of a table."""
        words = re.fullmatch("<mtext>([^<]*)</mtext>", maths)
        return words[1] if words else f"<math>{maths}</math>"

    def strong(self, text: str) -> str:
        return f"<strong>{text}</strong>"

    def heading(self, text: str, *, is_major: bool) -> str:
        return f"<h1>{text}</h1>" if is_major else f"<h3>{text}</h3>"

    def paragraph(self, text: str) -> str:
        """A browser would break the line between a formula and its full stop."""
        return "<p>{}</p>".format(_PUNCTUATED.sub(r'<span class="whole">\g<0></span>', text))

    def display(self, display: Display) -> str:
        maths = f'<math display="block">{mathml.lines_of(display)}</math>'
        return f'<div class="display{" boxed" * display.boxed}">{maths}</div>'

    def table(self, cells: SpelledTable) -> str:
        rows = (
            "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in row) + "</tr>"
            for tag, row in zip(["th"] + ["td"] * len(cells.rows), cells.rows, strict=False)
        )
        return "\n".join(['<table class="total">' if cells.total else "<table>", *rows, "</table>"])

    def figure(self, figure: Figure) -> str:
        from symlsq.render.figures.svg import svg

        return f"<figure>{svg(figure, self.language)}</figure>"

    def with_room(self, question: Sequence[str], last: str) -> str:
        ending = f'<p style="margin-top: {ROOM_IN_MM}mm">{last}</p>'
        return "\n".join(["<section>", *question, ending, "</section>"])

    def document(self, blocks: Sequence[str]) -> str:
        head = [
            f'<!DOCTYPE html>\n<html lang="{self.language.code}">',
            '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">',
            f"<title>{re.sub('<.*?>', '', blocks[0])}</title>\n<style>{_STYLE}{mathml.STYLE}</style>",
        ]
        return "\n".join([*head, "<body>", *blocks, "</body>\n</html>\n"])
