"""A figure as SVG, for the formats that embed one. Its colours follow a page's own, where it has any."""

import html
import math
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from symlsq.document.exhibits import Figure, Mark
from symlsq.render.figures.styles import PENS, caption, label_place
from symlsq.render.language import Language

WIDTH, HEIGHT, FONT_SIZE = 440, 300, 13
LETTER_WIDTH = 0.52 * FONT_SIZE
MOST_TICKS = 7

Point = tuple[float, float]


class _Axis(NamedTuple):
    """From values between `low` and `high` to places between `start` and `end`."""

    low: float
    high: float
    start: float
    end: float
    is_logarithmic: bool = False

    def place(self, value: float) -> float:
        value = math.log10(value) if self.is_logarithmic else value
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low)

    def ticks(self, *, whole: bool = False) -> list[float]:
        if self.is_logarithmic and self.high - self.low < 2:
            return _Axis(10**self.low, 10**self.high, self.start, self.end).ticks()
        least = max((self.high - self.low) / MOST_TICKS, whole or self.is_logarithmic)
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(k * unit for k in (1, 2, 5, 10) if k * unit >= least)
        values = takewhile(lambda v: v <= self.high, (k * step for k in count(math.ceil(self.low / step))))
        return [10**value if self.is_logarithmic else value for value in values]


def _span(values: Sequence[float]) -> Point:
    """With a margin, and never empty."""
    low, high = min(values), max(values)
    margin = max(0.06 * (high - low), 1e-9 * abs(high)) if high > low else abs(high) / 2 or 1
    return low - margin, high + margin


def _text(at: Point, text: str, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" text-anchor="{anchor}"{more}>{html.escape(text)}</text>'


def _path(points: Sequence[Point], look: str) -> str:
    return f'<path d="M{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {look}/>'


def _drawn(style: str, points: Sequence[Point]) -> str:
    shape, _, thickness = PENS[style]
    line = f'fill="none" stroke="currentColor" stroke-width="{1.2 * thickness:.1f}"'
    if shape in ("dots", "rings"):
        look = f'r="6" {line}' if shape == "rings" else f'r="{2.8 if len(points) < 100 else 1.5}"'
        return "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" {look}/>' for x, y in points)
    if shape != "arrow":
        looks = {"area": 'stroke="none"', "dashed": f'{line} stroke-dasharray="4 3"'}
        return _path(points, looks.get(shape, line)) if points else ""
    tail, tip = (complex(*point) for point in points)
    back = 9 * (tail - tip) / abs(tail - tip) if tail != tip else 0j
    shaft, head = [tail, tip + back], [tip, tip + back * (1 + 0.36j), tip + back * (1 - 0.36j)]
    return _path([(z.real, z.imag) for z in shaft], line) + _path([(z.real, z.imag) for z in head], "")


def _in_colour(style: str, drawing: str) -> str:
    return f'<g class="{style}" color="#{PENS[style].colour}" fill="currentColor">{drawing}</g>'


class _Drawing:
    def __init__(self, figure: Figure, language: Language) -> None:
        self._figure, self._language = figure, language
        xs, ys = zip(*(point for mark in figure.marks for point in mark.points), strict=True)
        (left, right), (low, high) = _span(xs), _span(list(map(math.log10, ys)) if figure.logarithmic else ys)
        self._legend = self._legend_rows()
        top, below = 10 + 18 * len(self._legend), 44 if figure.axes else 16
        # A flat sketch needs less than the full height.
        needed = top + below + 2 * FONT_SIZE + WIDTH * (high - low) / (right - left)
        self.height = round(min(needed, HEIGHT)) if figure.to_scale and not figure.axes else HEIGHT
        bottom = self.height - below
        self._y = _Axis(low, high, bottom, top, figure.logarithmic)
        digits = max(map(len, map(self._number, self._y.ticks())), default=1)
        self._x = _Axis(left, right, 32 + digits * LETTER_WIDTH if figure.axes else 24, WIDTH - 24)
        if figure.to_scale:
            unit = max((axis.high - axis.low) / abs(axis.end - axis.start) for axis in (self._x, self._y))
            self._x, self._y = (self._widened(axis, unit) for axis in (self._x, self._y))

    @staticmethod
    def _widened(axis: _Axis, unit: float) -> _Axis:
        middle, half = (axis.low + axis.high) / 2, unit * abs(axis.end - axis.start) / 2
        return axis._replace(low=middle - half, high=middle + half)

    def _number(self, value: float) -> str:
        text = f"{value + 0.0:.10g}".replace("-", "−")
        return text.replace(".", ",") if self._language.decimal_comma else text

    def _at(self, point: Point) -> Point:
        return self._x.place(point[0]), self._y.place(point[1])

    def _legend_rows(self) -> list[list[tuple[str, str, float]]]:
        """Each entry with its style, its text and its width."""
        rows: list[list[tuple[str, str, float]]] = []
        for position, phrase in sorted(self._figure.legend.items()):
            text = caption(phrase, self._language)
            width = 38 + LETTER_WIDTH * len(text)
            if not rows or sum(entry[2] for entry in rows[-1]) + width > WIDTH:
                rows.append([])
            rows[-1].append((self._figure.marks[position].style, text, width))
        return rows

    def legend(self) -> Iterator[str]:
        for number, row in enumerate(self._legend):
            x, y = (WIDTH - sum(entry[2] for entry in row)) / 2 + 8, 11 + 18 * number
            for style, text, width in row:
                box = [(x, y - 5), (x + 18, y - 5), (x + 18, y + 5), (x, y + 5)]
                sample = {"dots": [(x + 9, y)], "rings": [(x + 9, y)], "area": box}
                yield _in_colour(style, _drawn(style, sample.get(PENS[style].shape, [(x, y), (x + 18, y)])))
                yield _text((x + 23, y + 4), text, "start")
                x += width

    def frame(self) -> Iterator[str]:
        if self._figure.axes is None:
            return
        (_, _, left, right, _), (_, _, bottom, top, _) = self._x, self._y
        line = 'fill="none" stroke="currentColor" stroke-width="0.8"'
        yield _path([(left, top), (left, bottom), (right, bottom)], line)
        across = self._x.ticks(whole=self._figure.whole_x)
        is_crowded = sum(len(self._number(value)) + 2 for value in across) * LETTER_WIDTH > right - left
        for x, value in ((self._x.place(value), value) for value in across[:: 1 + is_crowded]):
            yield _path([(x, bottom), (x, bottom + 4)], line) + _text((x, bottom + 18), self._number(value))
        for y, value in ((self._y.place(value), value) for value in self._y.ticks()):
            yield _path([(left - 4, y), (left, y)], line) + _text(
                (left - 7, y + 4), self._number(value), "end"
            )
        first, second = (caption(name, self._language) for name in self._figure.axes)
        yield _text(((left + right) / 2, HEIGHT - 7), first)
        yield _text((-(top + bottom) / 2, 14), second, more=' transform="rotate(-90)"')

    def mark(self, mark: Mark) -> str:
        drawing = _drawn(mark.style, list(map(self._at, mark.points)))
        if mark.label is not None:
            point, (right, up) = label_place(mark)
            (x, y), text = self._at(point), caption(mark.label, self._language)
            # A label that would leave the picture goes to the other side.
            right = -1 if right == 1 and x + 6 + LETTER_WIDTH * len(text) > WIDTH else right
            drawing += _text((x + 6 * right, y + 4 - 11 * up), text, ("middle", "start", "end")[right])
        return _in_colour(mark.style, drawing)


def svg(figure: Figure, language: Language) -> str:
    drawing = _Drawing(figure, language)
    names = [*figure.legend.values()][::-1] + [mark.label for mark in figure.marks if mark.label is not None]
    described = html.escape(", ".join(caption(name, language) for name in [*names, *(figure.axes or ())]))
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{drawing.height}" '
        f'viewBox="0 0 {WIDTH} {drawing.height}" role="img" aria-label="{described}" fill="currentColor" '
        f'font-family="New Computer Modern, Libertinus Serif, Georgia, serif" font-size="{FONT_SIZE}">'
    )
    return "\n".join(
        [opening, *map(drawing.mark, figure.marks), *drawing.frame(), *drawing.legend(), "</svg>"]
    )
