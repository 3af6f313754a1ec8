"""Formulas in MathML Core, which browsers set without a script."""

import html
import unicodedata
from collections.abc import Sequence
from itertools import cycle

from symlsq.render.layout import Display
from symlsq.render.notation import Notation

# Browsers have dropped MathML's own attributes for tables.
STYLE = """
mtd { padding: 0.2em 0.45em; }
mtd:first-child { padding-left: 0.1em; }
mtd:last-child { padding-right: 0.1em; }
mtd.r { text-align: right; text-align: -moz-right; text-align: -webkit-right; }
mtd.l { text-align: left; text-align: -moz-left; text-align: -webkit-left; }
mtd.divided { border-left: 1px solid; }
.lines > mtr > mtd { padding: 0.2em 0; }
.lines > mtr > mtd.label { padding-left: 2em; }
.whole { white-space: nowrap; }
.overline { border-top: 1px solid; padding-top: 0.1em; }
"""
_ACCENTS = {"hat": "ˆ", "tilde": "˜", "bar": "¯", "vec": "\u20d7"}


def _tight(sign: str, after: str = "0") -> str:
    return f'<mo stretchy="false" lspace="0" rspace="{after}">{sign}</mo>'


def _space(width: float) -> str:
    return f'<mspace width="{width}em"></mspace>'


def _of(tag: str, *parts: str) -> str:
    return f"<{tag}>{''.join(f'<mrow>{part}</mrow>' for part in parts)}</{tag}>"


def _bold(letter: str) -> str:
    name = unicodedata.name(letter, "").removeprefix("LATIN ").removeprefix("GREEK ").replace("LETTER ", "")
    try:
        return unicodedata.lookup(f"MATHEMATICAL BOLD {name}")
    except KeyError:
        return letter


class MathmlNotation(Notation):
    signs = {  # noqa: RUF012
        **{sign: f'<mo form="infix">{html.escape(sign)}</mo>' for sign in "+−=≈≠<>≤≥±∈"},
        **{sign: f'<mo form="infix" stretchy="false">{sign}</mo>' for sign in "←↔⟹"},
        **{sign: _tight(sign) for sign in "()[]⟨⟩|‖/."},
        **{sign: _tight(sign, "0.17em") for sign in ",;"},
        **{sign: f'<mi mathvariant="normal">{sign}</mi>' for sign in "⋯⋮∞"},
        **{"·": '<mo form="infix">⋅</mo>', "-": _tight("−"), ":": _tight(":") + _space(1), "⁺": _tight("+")},
        **{"Σ": "<mo>∑</mo>", "∫": "<mo>∫</mo>", "∂": "<mi>∂</mi>", "d": f"{_space(0.17)}<mi>d</mi>"},
        **{"ᵀ": "<mi>𝖳</mi>", "ᴴ": "<mi>𝖧</mi>"},
        **{"quad": _space(1), "space": _space(0.3), "thin": _space(0.17), "nothing": "<mi></mi>"},
    }

    def digits(self, digits: str) -> str:
        return f"<mn>{digits}</mn>"

    def letter(self, letter: str, bold: bool) -> str:
        return f"<mi>{_bold(letter) if bold else letter}</mi>"

    def words(self, text: str) -> str:
        return f"<mtext>{html.escape(text)}</mtext>"

    def function(self, name: str) -> str:
        return f'<mo form="prefix" lspace="0.1em" rspace="0.17em" movablelimits="false">{name}</mo>'

    def subscript(self, base: str, below: str) -> str:
        return _of("msub", base, below)

    def power(self, base: str, exponent: str) -> str:
        if base.startswith("<msub>") and base.endswith("</msub>"):
            parts = base.removeprefix("<msub>").removesuffix("</msub>")
            return f"<msubsup>{parts}<mrow>{exponent}</mrow></msubsup>"
        return _of("msup", base, exponent)

    def fraction(self, numerator: str, denominator: str) -> str:
        return _of("mfrac", numerator, denominator)

    def root(self, radicand: str, degree: int) -> str:
        return _of("msqrt", radicand) if degree == 2 else _of("mroot", radicand, self.digits(str(degree)))

    def overline(self, inner: str) -> str:
        return f'<mrow class="overline">{inner}</mrow>'

    def accent(self, letter: str, accent: str) -> str:
        return f'<mover accent="true"><mrow>{letter}</mrow>{_tight(_ACCENTS[accent])}</mover>'

    def limits(self, base: str, low: str, high: str) -> str:
        return _of("msubsup", base, low, high)

    def fence(self, brackets: str, inner: str) -> str:
        left, *right = (f'<mo stretchy="true" lspace="0" rspace="0">{bracket}</mo>' for bracket in brackets)
        return f"<mrow>{left}{inner}{''.join(right)}</mrow>"

    def grid(self, rows: Sequence[Sequence[str]], brackets: str, bar: int, *, roomy: bool) -> str:
        size = len(rows[0])
        side = "l" if len(brackets) < 2 else "r" if size > 1 else "c"
        looks = [f"{side} divided" if j == size - bar else side for j in range(size)]
        table = f"<mtable>{''.join(_row(row, looks) for row in rows)}</mtable>"
        return self.fence(brackets, table) if brackets else table


def lines_of(display: Display) -> str:
    if len(display.lines) == 1 and not display.lines[0].label:
        return "".join(display.lines[0].cells)
    looks = [side for side, _ in zip(cycle("rl"), display.lines[0].cells)]
    rows = (_row([*line.cells, line.label], [*looks, "label" * bool(line.label)]) for line in display.lines)
    return f'<mtable class="lines" displaystyle="true">{"".join(rows)}</mtable>'


def _row(cells: Sequence[str], looks: Sequence[str]) -> str:
    pairs = zip(cells, looks, strict=True)
    return (
        "<mtr>" + "".join(f'<mtd class="{look}"><mrow>{cell}</mrow></mtd>' for cell, look in pairs) + "</mtr>"
    )
