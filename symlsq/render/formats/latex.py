"""LaTeX. A fragment needs amsmath alone, and has no labels, so that two can share a document."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from symlsq.explain.steps import Figure
from symlsq.names import GREEK
from symlsq.render.language import Language
from symlsq.render.layout import Display
from symlsq.render.markup import Cells, Markup
from symlsq.render.notation import Notation

_GREEK = {letter: f"\\{name} " for name, letter in GREEK.items()} | {"ε": "\\varepsilon ", "φ": "\\varphi "}
# Signs that would be markup in LaTeX, Markdown or HTML are set as maths, which all three leave alone.
_AS_MATHS = {
    **{sign: f"\\{sign}" for sign in "%&#$_{}"},
    **{"\\": "\\backslash ", "<": "{<}", ">": "{>}", "~": "{\\sim}", "^": "{\\wedge}", "*": "{\\ast}"},
    **{"|": "\\vert ", "`": "{\\prime}", '"': "{\\prime\\prime}", "[": "\\lbrack ", "]": "\\rbrack "},
    **_GREEK,
}
_BRACKETS = {"⟨": "\\langle ", "⟩": "\\rangle ", "‖": "\\Vert ", "|": "\\vert "}
_BUILT_IN = {
    "sin",
    "cos",
    "tan",
    "cot",
    "sec",
    "csc",
    "sinh",
    "cosh",
    "tanh",
    "ln",
    "arcsin",
    "arccos",
    "arctan",
}
_PLAIN_TEXT = re.compile(r"[\w .,:;()'/?!=+-]*", re.ASCII)
_KNOWN_TO_PDFLATEX = re.compile("[\u0400-\u045f\u00a0°µ²³«»ßæÆøØœŒłŁ–—‘’“”„…×±€£]")


class LatexNotation(Notation):
    row_gap = "[3pt]"
    signs = {  # noqa: RUF012
        **{sign: f" {sign} " for sign in "+=<>"},
        **{sign: sign for sign in "()[]/-."},
        **_BRACKETS,
        **{"−": " - ", "·": " \\cdot ", "≈": " \\approx ", "≠": " \\ne ", "≤": " \\le ", "≥": " \\ge "},
        **{
            "←": " \\leftarrow ",
            "↔": " \\leftrightarrow ",
            "⟹": " \\;\\Longrightarrow\\; ",
            ",": ", ",
            ";": "; ",
        },
        **{"⋯": "\\cdots ", "⋮": "\\vdots ", "Σ": "\\sum ", "∂": "\\partial ", "∞": "\\infty ", "d": "\\,d"},
        **{
            "ᵀ": "\\mathsf{T}",
            "ᴴ": "\\mathsf{H}",
            "quad": "\\quad ",
            "space": "\\ ",
            "thin": "\\,",
            "nothing": "{}",
        },
    }

    def digits(self, digits: str) -> str:
        return digits.replace(",", "{,}")

    def letter(self, letter: str, bold: bool) -> str:
        if letter in _GREEK:
            return f"\\boldsymbol{{{_GREEK[letter].strip()}}}" if bold else _GREEK[letter]
        if not letter.isascii():
            return f"\\text{'bf' if bold else 'it'}{{{letter}}}"
        return f"\\mathbf{{{letter}}}" if bold else letter

    def words(self, text: str) -> str:
        runs = (("".join(run), is_sign) for is_sign, run in groupby(text, _AS_MATHS.__contains__))
        parts = [
            "".join(map(_AS_MATHS.__getitem__, run)) if is_sign else f"\\text{{{run}}}"
            for run, is_sign in runs
        ]
        return parts[0] if len(parts) == 1 and text[0] not in _AS_MATHS else "{" + "".join(parts) + "}"

    def function(self, name: str) -> str:
        return f"\\{name} " if name in _BUILT_IN else f"\\operatorname{{{name}}}"

    def subscript(self, base: str, below: str) -> str:
        return f"{base.rstrip()}_{{{below}}}"

    def power(self, base: str, exponent: str) -> str:
        return f"{base.rstrip()}^{{{exponent}}}"

    def fraction(self, numerator: str, denominator: str) -> str:
        return f"\\frac{{{numerator}}}{{{denominator}}}"

    def root(self, radicand: str, degree: int) -> str:
        return f"\\sqrt{{{radicand}}}" if degree == 2 else f"\\sqrt[{degree}]{{{radicand}}}"

    def overline(self, inner: str) -> str:
        return f"\\overline{{{inner}}}"

    def integral(self, low: str, high: str) -> str:
        return f"\\int_{{{low}}}^{{{high}}} "

    def fence(self, brackets: str, inner: str) -> str:
        left, right = (_BRACKETS.get(bracket, bracket) for bracket in brackets)
        return f"\\left{left}{inner}\\right{right}"

    def grid(self, rows: Sequence[Sequence[str]], shape: str, *, roomy: bool) -> str:
        body = f" \\\\{self.row_gap if roomy else ''} ".join(" & ".join(row) for row in rows)
        if shape == "cases":
            return f"\\begin{{cases}} {body} \\end{{cases}}"
        if shape == "augmented":
            return f"\\left(\\begin{{array}}{{{'r' * (len(rows[0]) - 1)}|r}} {body} \\end{{array}}\\right)"
        name = "vmatrix" if shape == "determinant" else "pmatrix"
        return f"\\begin{{{name}}} {body} \\end{{{name}}}"


def aligned(display: Display) -> str:
    """The maths of a display, which Markdown and HTML share."""
    rows = display.rows
    if len(rows) == 1:
        return rows[0].left + rows[0].right + (f" \\qquad {rows[0].label}" if rows[0].label else "")
    lines = [f"{left} &{right}" + (f" && {label}" if label else "") for left, right, label in rows]
    # A row that began with [ would be taken for an option of the line break before it.
    return (
        "\\begin{aligned}\n"
        + " \\\\\n".join("{}" * line.startswith("[") + line for line in lines)
        + "\n\\end{aligned}"
    )


def boxed(display: Display) -> str:
    return f"\\boxed{{{aligned(display)}}}" if display.boxed else aligned(display)


class Latex(Markup):
    notation = LatexNotation()
    rows_per_display = 14

    def __init__(self, language: Language, *, standalone: bool) -> None:
        super().__init__(language, standalone=standalone)
        self.width = 80 if standalone else self.width

    def escape(self, text: str) -> str:
        if "_" not in text and _PLAIN_TEXT.fullmatch(text):
            return text
        return "".join(
            f"${_AS_MATHS[c].strip()}$" if c in _AS_MATHS else c if c.isprintable() or c == "\u00a0" else " "
            for c in text
        )

    def inline(self, maths: str) -> str:
        return f"${maths.rstrip()}$"

    def strong(self, text: str) -> str:
        return f"\\textbf{{{text}}}"

    def heading(self, text: str) -> str:
        return f"\n\\subsubsection*{{{text}}}"

    def paragraph(self, text: str) -> str:
        return (
            f"\n\\smallskip\\noindent {text}"
            if not text.startswith("\\textbf")
            else f"\n\\medskip\\noindent {text}"
        )

    def display(self, display: Display) -> str:
        return f"\\[\n{boxed(display)}\n\\]"

    def table(self, cells: Cells) -> str:
        lines = cells.ruled([" & ".join(row) + " \\\\" for row in cells.rows], "\\hline")
        return _centred([f"\\begin{{tabular}}{{{'r' * len(cells.rows[0])}}}", *lines, "\\end{tabular}"])

    def figure(self, figure: Figure) -> str:
        from symlsq.render.figures.pgfplots import picture

        return _centred([picture(figure, self)])

    def document(self, blocks: Sequence[str]) -> str:
        # After a display the text runs on, or TeX would leave an empty line there.
        text = "\n".join(blocks).replace("\\]\n\n\\smallskip\\noindent ", "\\]\n").strip()
        # Ragged lines need no hyphenation patterns, and leave room for formulas in any host document.
        body = f"\\begingroup\\raggedright\n{text}\n\\par\\endgroup\n"
        return f"{_preamble(body)}\\begin{{document}}\n{body}\\end{{document}}\n" if self.standalone else body


def _centred(lines: Sequence[str]) -> str:
    return "\n".join(["\\nopagebreak\\begin{center}", *lines, "\\end{center}"])


def _preamble(body: str) -> str:
    lines = [
        "\\documentclass[11pt]{article}",
        "\\usepackage[a4paper,margin=25mm]{geometry}",
        "\\usepackage{amsmath}",
    ]
    letters = sorted({c for c in body if not c.isascii()} - set("–…"))
    if letters:
        encoding = "T2A" if any("\u0400" <= c <= "\u045f" for c in letters) else "T1"
        # pdflatex stops at a character that it has no font for, so such a one is shown by its number.
        foreign = [c for c in letters if not (_KNOWN_TO_PDFLATEX.match(c) or _is_accented_latin(c))]
        lines += [
            "\\usepackage{iftex}",
            "\\ifPDFTeX",
            f"  \\usepackage[{encoding}]{{fontenc}}",
            *(f"  \\DeclareUnicodeCharacter{{{ord(c):04X}}}{{[U+{ord(c):04X}]}}" for c in foreign),
            "\\else",
            "  \\usepackage[no-math]{fontspec}",
            *(["  \\setmainfont{CMU Serif}"] if encoding == "T2A" else []),
            "\\fi",
        ]
    if "\\begin{tikzpicture}" in body:
        lines += ["\\usepackage{pgfplots}", "\\pgfplotsset{compat=1.16}"]
    return "\n".join(lines) + "\n"


def _is_accented_latin(letter: str) -> bool:
    return letter < "\u0180" and unicodedata.normalize("NFD", letter)[0].isascii()
