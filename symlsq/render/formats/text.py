"""Plain text for a terminal."""

import re
import textwrap
from collections.abc import Sequence
from itertools import cycle

from symlsq.document.exhibits import Figure
from symlsq.errors import SymlsqError
from symlsq.render.layout import Display
from symlsq.render.markup import Markup, SpelledTable
from symlsq.render.notation import Notation, width_of

_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304", "vec": "\u20d7"}
# For a single row, and for the first, a middle and the last of several.
_EDGES = {"()": ("()", "⎛⎞", "⎜⎟", "⎝⎠"), "[]": ("[]", "⎡⎤", "⎢⎥", "⎣⎦"), "||": ("││",) * 4, "": ("",) * 4}
# A space inside a formula, at which a sentence must not wrap.
_TIE = "\0"


class TextNotation(Notation):
    is_typeset = False
    signs = {  # noqa: RUF012
        **{sign: f" {sign} " for sign in "+=≈≠<>≤≥←↔±∈"},
        **{sign: sign for sign in "()[]⟨⟩|‖/·-.⋯⋮Σ∂∞ᵀᴴ⁺"},
        **{"−": " - ", ",": ", ", ";": "; ", "⟹": "  ⟹  ", ":": ":  ", "∫": "∫", "d": " d"},
        **{"quad": "  ", "space": " ", "thin": "", "nothing": ""},
    }

    def join(self, parts: Sequence[str]) -> str:
        if not any("\n" in part for part in parts):
            return "".join(parts)
        blocks = [part.split("\n") for part in parts]
        height = max(map(len, blocks))
        padded = []
        for block in blocks:
            blank, above = [" " * width_of(block[0])], (height - 1) // 2 - (len(block) - 1) // 2
            padded.append(blank * above + block + blank * (height - len(block) - above))
        return "\n".join(map("".join, zip(*padded, strict=True)))

    def digits(self, digits: str) -> str:
        return digits

    def letter(self, letter: str, bold: bool) -> str:
        return letter

    def words(self, text: str) -> str:
        return text

    def function(self, name: str) -> str:
        return name

    def subscript(self, base: str, below: str) -> str:
        return base + below if below.isdigit() else f"{base}ᵢ" if below == "i" else f"{base}_{below}"

    def power(self, base: str, exponent: str) -> str:
        is_raised = re.fullmatch("-?[0-9]+|[ᵀᴴ⁺]", exponent)
        return self.join([base, exponent.translate(_RAISED) if is_raised else f"^{exponent}"])

    def fraction(self, numerator: str, denominator: str) -> str:
        return f"{numerator}/{denominator}"

    def root(self, radicand: str, degree: int) -> str:
        return self.join(["√", radicand] if degree == 2 else [radicand, f"^(1/{degree})"])

    def overline(self, inner: str) -> str:
        return f"conj({inner})"

    def accent(self, letter: str, accent: str) -> str:
        return letter + _ACCENTS[accent]

    def limits(self, base: str, low: str, high: str) -> str:
        return f"{base}[{low}..{high}]"

    def fence(self, brackets: str, inner: str) -> str:
        return self.join([brackets[0], inner, brackets[1]])

    def grid(self, rows: Sequence[Sequence[str]], brackets: str, bar: int, *, roomy: bool) -> str:
        if brackets == "{":
            return "{" + "; ".join(", ".join(row) for row in rows) + "}"
        lines = []
        for number, cells in enumerate(_in_columns(rows, "r" if brackets else "l")):
            body = " │ ".join(
                filter(None, ("  ".join(cells[: len(cells) - bar]), "  ".join(cells[len(cells) - bar :])))
            )
            edges = _EDGES[brackets][
                0 if len(rows) == 1 else 1 if not number else 3 if number == len(rows) - 1 else 2
            ]
            lines.append(edges[:1] + body + edges[1:])
        return "\n".join(lines)


def _in_columns(rows: Sequence[Sequence[str]], sides: str) -> list[list[str]]:
    """Each cell padded to the width of its column, which is flush right or left as `sides` says in turn."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        blank = " " * (width - width_of(cell))
        return "\n".join(blank + line if side == "r" else line + blank for line in cell.split("\n"))

    return [list(map(padded, row, widths, cycle(sides))) for row in rows]


class Text(Markup):
    notation = TextNotation()
    width = 84
    new_page, blank = "\f", "_" * 40

    @staticmethod
    def escape(text: str) -> str:
        return "".join(c if c.isprintable() or c == "\u00a0" else " " for c in text)

    def inline(self, maths: str) -> str:
        return maths.replace(" ", _TIE)

    def strong(self, text: str) -> str:
        return f"\n{text}"

    def heading(self, text: str, *, is_major: bool) -> str:
        return f"\n{text}\n" + f"{'═' * width_of(text)}\n" * is_major

    def paragraph(self, text: str) -> str:
        lead = "\n" if text.startswith("\n") else ""
        return lead + textwrap.fill(
            text.strip(), int(self.width) + 4, break_long_words=False, break_on_hyphens=False
        )

    def display(self, display: Display) -> str:
        rows = _in_columns([line.cells for line in display.lines], "rl")
        blocks = [
            self.notation.join([*cells, f"   {line.label}"])
            for cells, line in zip(rows, display.lines, strict=True)
        ]
        # Matrices that stood right under each other would run together.
        labelled = [block + "\n" * ("\n" in block) for block in blocks[:-1]] + blocks[-1:]
        margin = "  ┃ " if display.boxed else "    "
        return "\n".join((margin + line).rstrip() for block in labelled for line in block.split("\n"))

    def table(self, cells: SpelledTable) -> str:
        lines = ["   ".join(row) for row in _in_columns(cells.rows, "r")]
        return textwrap.indent("\n".join(cells.ruled(lines, "─" * width_of(lines[0]))), "    ")

    def figure(self, figure: Figure) -> str:
        raise SymlsqError("plain text cannot hold a figure; save as .pdf, .html, .tex, .typ or .md")

    def with_room(self, question: Sequence[str], last: str) -> str:
        return "\n".join([*question, *[_TIE] * 12, last])

    def document(self, blocks: Sequence[str]) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(blocks).replace(_TIE, " ")).strip("\n") + "\n"
