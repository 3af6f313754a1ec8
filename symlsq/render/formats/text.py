"""Plain text for a terminal."""

import re
import textwrap
from collections.abc import Sequence

from symlsq.errors import SymlsqError
from symlsq.explain.steps import Figure
from symlsq.render.layout import Display
from symlsq.render.markup import Cells, Markup
from symlsq.render.notation import Notation

_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
# A space inside a formula, at which a sentence must not wrap.
_TIE = "\0"


class TextNotation(Notation):
    is_typeset = False
    signs = {  # noqa: RUF012
        **{sign: f" {sign} " for sign in "+=≈≠<>≤≥←↔"},
        **{sign: sign for sign in "()[]⟨⟩|‖/·-.⋯⋮Σ∂∞ᵀᴴ"},
        **{"−": " - ", ",": ", ", ";": "; ", "⟹": "  ⟹  ", "d": " d"},
        **{"quad": "  ", "space": " ", "thin": "", "nothing": ""},
    }

    def join(self, parts: Sequence[str]) -> str:
        if not any("\n" in part for part in parts):
            return "".join(parts)
        blocks = [part.split("\n") for part in parts]
        height = max(map(len, blocks))
        padded = []
        for block in blocks:
            blank, above = [" " * len(block[0])], (height - len(block)) // 2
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
        is_raised = re.fullmatch("-?[0-9]+|[ᵀᴴ]", exponent)
        return self.join([base, exponent.translate(_RAISED) if is_raised else f"^{exponent}"])

    def fraction(self, numerator: str, denominator: str) -> str:
        return f"{numerator}/{denominator}"

    def root(self, radicand: str, degree: int) -> str:
        return self.join(["√", radicand] if degree == 2 else [radicand, f"^(1/{degree})"])

    def overline(self, inner: str) -> str:
        return f"conj({inner})"

    def integral(self, low: str, high: str) -> str:
        return f"∫[{low}..{high}] "

    def fence(self, brackets: str, inner: str) -> str:
        return self.join([brackets[0], inner, brackets[1]])

    def grid(self, rows: Sequence[Sequence[str]], shape: str, *, roomy: bool) -> str:
        if shape == "cases":
            return "{" + "; ".join(", ".join(row) for row in rows) + "}"
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = []
        for number, row in enumerate(rows):
            *cells, last = (cell.rjust(width) for cell, width in zip(row, widths, strict=True))
            body = "  ".join(cells) + " │ " + last if shape == "augmented" else "  ".join([*cells, last])
            edges = (
                "[]" if len(rows) == 1 else "⎡⎤" if not number else "⎣⎦" if number == len(rows) - 1 else "⎢⎥"
            )
            lines.append(f"│{body}│" if shape == "determinant" else f"{edges[0]}{body}{edges[1]}")
        return "\n".join(lines)


class Text(Markup):
    notation = TextNotation()
    width = 84

    def escape(self, text: str) -> str:
        return "".join(c if c.isprintable() or c == "\u00a0" else " " for c in text)

    def inline(self, maths: str) -> str:
        return maths.replace(" ", _TIE)

    def strong(self, text: str) -> str:
        return f"\n{text}"

    def heading(self, text: str) -> str:
        return f"\n{text}\n"

    def paragraph(self, text: str) -> str:
        lead = "\n" if text.startswith("\n") else ""
        return lead + textwrap.fill(
            text.strip(), int(self.width) + 4, break_long_words=False, break_on_hyphens=False
        )

    def display(self, display: Display) -> str:
        lefts = max(len(row.left.partition("\n")[0]) for row in display.rows)
        lines = [
            self.notation.join([" " * (lefts - len(left.partition("\n")[0])), left, right])
            for left, right, _ in display.rows
        ]
        longest = max(map(len, lines))
        labelled = [
            f"{line.ljust(longest)}   {row.label}" if row.label else line
            for line, row in zip(lines, display.rows, strict=True)
        ]
        margin = "  ┃ " if display.boxed else "    "
        return "\n".join(margin + line.rstrip() for block in labelled for line in block.split("\n"))

    def table(self, cells: Cells) -> str:
        widths = [max(map(len, column)) for column in zip(*cells.rows, strict=True)]
        lines = [
            "   ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
            for row in cells.rows
        ]
        return textwrap.indent("\n".join(cells.ruled(lines, "─" * len(lines[0]))), "    ")

    def figure(self, figure: Figure) -> str:
        raise SymlsqError("plain text cannot hold a figure; save as .pdf, .html, .tex, .typ or .md")

    def document(self, blocks: Sequence[str]) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(blocks).replace(_TIE, " ")).strip("\n") + "\n"
