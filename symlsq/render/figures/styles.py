"""How each kind of mark looks, for every way of drawing."""

import re
from typing import NamedTuple

from symlsq.document.exhibits import Mark
from symlsq.document.formulas import Formula
from symlsq.document.style import Style
from symlsq.render.formats.text import Text
from symlsq.render.language import Language
from symlsq.render.page import label

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Pen(NamedTuple):
    """`shape` is line, dashed, dots, rings, area or arrow."""

    shape: str
    colour: str
    thickness: float = 1.2


PENS = {
    "points": Pen("dots", "222222"),
    "curve": Pen("line", "222222"),
    "model": Pen("line", "1F5FBF"),
    "residual": Pen("dashed", "C0392B", 0.8),
    "prediction": Pen("rings", "D97706"),
    "bar": Pen("line", "222222", 0.8),
    "band": Pen("area", "DCE7F7"),
    "outer": Pen("dashed", "1F5FBF", 0.8),
    "plane": Pen("area", "DCE7F7"),
    "vector": Pen("arrow", "666666"),
    "target": Pen("arrow", "222222"),
    "projection": Pen("arrow", "1F5FBF"),
    "error": Pen("arrow", "C0392B"),
}


def label_place(mark: Mark) -> tuple[tuple[float, float], tuple[int, int]]:
    """Where a mark's label goes, and to which side of that point."""
    (x0, y0), (x1, y1) = mark.points[0], mark.points[-1]
    if mark.style == "error":
        return ((x0 + x1) / 2, (y0 + y1) / 2), (1, 0)
    if mark.style == "vector":
        return (x1, y1), (0, 1 if y1 > y0 else -1)
    return (x1, y1), {"projection": (1, 0), "prediction": (1, -1), "model": (1, -1), "target": (0, 1)}.get(
        mark.style, (1, 1)
    )


def caption(name: Formula, language: Language) -> str:
    """A label in plain text."""
    markup = Text(language, Style(), standalone=False)
    text = markup.document([label(markup, name)]).strip()
    return text.translate(_LOWERED) if re.fullmatch(r"[^\W\d]\d+", text) else text
