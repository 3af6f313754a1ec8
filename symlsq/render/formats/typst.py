"""Typst, and through it PDF without TeX."""

import json
import re
from collections.abc import Sequence

from symlsq.document.exhibits import Figure
from symlsq.errors import missing_extra
from symlsq.render.layout import Display
from symlsq.render.markup import ROOM_IN_MM, Markup, SpelledTable
from symlsq.render.notation import Notation

_BRACKETS = {"(": "\\(", ")": "\\)", "[": "\\[", "]": "\\]", "|": "\\|", "⟨": "⟨", "⟩": "⟩", "‖": "‖"}
_SPECIAL = re.compile(r"""[\\#$*_`<>@\[\]~/=+"'-]|(?<=\d)\.""")
_PREAMBLE = """#set page(paper: "a4", margin: 25mm, numbering: "1")
#set text(font: ("New Computer Modern", "Libertinus Serif"), size: 11pt, lang: "{language}")
#set math.mat(column-gap: 0.9em, row-gap: 0.35em)
#show math.equation.where(block: false): box
#show math.equation.where(block: true): set par(leading: 0.8em)
#show heading: set block(above: 1.4em, below: 0.9em)
"""


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class TypstNotation(Notation):
    # Letters side by side would be one name.
    join = " ".join
    signs = {  # noqa: RUF012
        **{sign: sign for sign in "+−=≈≠<>≤≥±∈←↔⋯⋮∂∞"},
        **_BRACKETS,
        **{
            "·": "dot.op",
            "-": "−",
            "/": "\\/",
            ".": ".",
            ",": "\\,",
            ";": "\\;",
            "⟹": "thick ⟹ thick",
            "Σ": "sum",
            "∫": "integral",
            ":": 'class("normal", :) quad',
        },
        **{"d": "thin d", "⁺": "+", "ᵀ": "sans(upright(T))", "ᴴ": "sans(upright(H))"},
        **{"quad": "quad", "space": "space", "thin": "thin", "nothing": "zws"},
    }

    def digits(self, digits: str) -> str:
        return digits.replace(",", ' class("normal", \\,) ')

    def letter(self, letter: str, bold: bool) -> str:
        if bold:
            return f"bold(upright({letter}))" if letter.isascii() else f"bold({letter})"
        return letter

    def words(self, text: str) -> str:
        return f'class("normal", upright({_string(text)}))'

    def function(self, name: str) -> str:
        return f"op({_string(name)})"

    def subscript(self, base: str, below: str) -> str:
        return f"attach({base}, br: {below})"

    def power(self, base: str, exponent: str) -> str:
        return f"attach({base}, tr: {exponent})"

    def fraction(self, numerator: str, denominator: str) -> str:
        return f"frac({numerator}, {denominator})"

    def root(self, radicand: str, degree: int) -> str:
        return f"sqrt({radicand})" if degree == 2 else f"root({degree}, {radicand})"

    def overline(self, inner: str) -> str:
        return f"overline({inner})"

    def accent(self, letter: str, accent: str) -> str:
        name = {"bar": "macron", "vec": "arrow"}.get(accent, accent)
        return f"{name}({letter})"

    def limits(self, base: str, low: str, high: str) -> str:
        return f"attach({base}, br: {low}, tr: {high})"

    def fence(self, brackets: str, inner: str) -> str:
        return f"lr({_BRACKETS[brackets[0]]} {inner} {_BRACKETS[brackets[1]]})"

    def grid(self, rows: Sequence[Sequence[str]], brackets: str, bar: int, *, roomy: bool) -> str:
        delimiter = {"{": '#("{", none)', "": "#none"}.get(brackets) or f'"{brackets[0]}"'
        align = "left" if len(brackets) < 2 else "right" if len(rows[0]) > 1 else "center"
        options = f"delim: {delimiter}, align: #{align}, " + (f"augment: #(-{bar}), " if bar else "")
        return f"mat({options}{'row-gap: #0.6em, ' * roomy}{' ; '.join(' , '.join(row) for row in rows)})"


class Typst(Markup):
    notation = TypstNotation()
    width = 76
    lines_per_display = 16
    new_page = "#pagebreak()\n#counter(page).update(1)"
    blank = "#box(width: 60%, stroke: (bottom: 0.4pt))"

    @staticmethod
    def escape(text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text.replace("\n", " "))

    def inline(self, maths: str) -> str:
        return f"${maths}$"

    def strong(self, text: str) -> str:
        return f"#strong[{text}] "

    def heading(self, text: str, *, is_major: bool) -> str:
        return f"{'=' if is_major else '==='} {text}"

    def paragraph(self, text: str) -> str:
        """A sentence that leads into a display stays on its page."""
        return text if text.endswith(".") else f"#block(sticky: true)[{text}]"

    def display(self, display: Display) -> str:
        lines = [
            " & ".join([*line.cells, *(["", f"wide {line.label}"] if line.label else [])])
            for line in display.lines
        ]
        maths = "$ " + " \\\n  ".join(lines) + " $"
        return f"#align(center, rect(inset: 7pt, stroke: 0.5pt, {maths}))" if display.boxed else maths

    def table(self, cells: SpelledTable) -> str:
        lines = cells.ruled([", ".join(row) + "," for row in cells.rows], "table.hline(stroke: 0.5pt),")
        settings = f"columns: {len(cells.rows[0])}, align: right, stroke: none, inset: (x: 6pt, y: 3.5pt),"
        return "\n  ".join([f"#align(center, table({settings}", *lines]) + "\n))"

    def figure(self, figure: Figure) -> str:
        from symlsq.render.figures.svg import svg

        return f'#align(center, image(bytes({_string(svg(figure, self.language))}), format: "svg"))'

    def with_room(self, question: Sequence[str], last: str) -> str:
        inside = "\n\n".join([*question, f"#v({ROOM_IN_MM}mm)", last])
        return f"#block(width: 100%, above: 2em, breakable: false)[\n{inside}\n]"

    def document(self, blocks: Sequence[str]) -> str:
        return "\n\n".join([_PREAMBLE.format(language=self.language.code), *blocks]) + "\n"


def pdf(source: str) -> bytes:
    try:
        import typst
    except ImportError:
        raise missing_extra("pdf", "PDF output") from None
    # Searching the system's fonts is slow, and only scripts beyond the built-in ones need them.
    needs_fonts = any(letter.isalpha() and letter >= "\u0530" for letter in set(source) - set("ᵀᴴᵢ"))
    return typst.compile(source.encode(errors="replace"), ignore_system_fonts=not needs_fonts)
