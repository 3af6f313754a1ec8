"""A figure on matplotlib axes."""

from functools import partial
from typing import Any

from symlsq.document.exhibits import Figure, Mark
from symlsq.errors import missing_extra
from symlsq.render.figures.styles import PENS, caption, label_place
from symlsq.render.language import Language

try:
    import matplotlib.ticker
except ImportError:
    raise missing_extra("plot", "plot()") from None


def draw(figure: Figure, language: Language, axes: Any = None) -> Any:
    if axes is None:
        from matplotlib import pyplot

        axes = pyplot.figure(layout="constrained").add_subplot()
    written = partial(caption, language=language)
    legend = figure.legend
    for position, mark in enumerate(figure.marks):
        _draw_mark(mark, axes, written(legend[position]) if position in legend else None)
        if mark.label is not None:
            point, (right, up) = label_place(mark)
            alignment = {"ha": ("center", "left", "right")[right], "va": ("center", "bottom", "top")[up]}
            colour = f"#{PENS[mark.style].colour}"
            axes.annotate(
                written(mark.label),
                point,
                (3 * right, 3 * up),
                textcoords="offset points",
                color=colour,
                fontsize=12,
                parse_math=False,
                **alignment,
            )
    if legend:
        axes.legend(
            loc="lower center", bbox_to_anchor=(0.5, 1), ncols=len(legend), frameon=False, columnspacing=1
        )
    if figure.to_scale:
        axes.set_aspect("equal")
    if figure.axes is None:
        axes.set_axis_off()
        return axes
    axes.set_xlabel(written(figure.axes[0]), parse_math=False)
    axes.set_ylabel(written(figure.axes[1]), parse_math=False)
    if language.decimal_comma:
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(lambda value, _: f"{value:.10g}".replace(".", ",").replace("-", "−"))
    if figure.logarithmic:
        axes.set_yscale("log")
    if figure.whole_x:
        axes.xaxis.set_major_locator(matplotlib.ticker.MaxNLocator(integer=True))
    return axes


def _draw_mark(mark: Mark, axes: Any, legend: str | None) -> None:
    shape, colour, thickness = PENS[mark.style]
    xs, ys, colour = [x for x, _ in mark.points], [y for _, y in mark.points], f"#{colour}"
    if shape == "area":
        axes.fill(xs, ys, color=colour, label=legend)
    elif shape == "arrow":
        axes.update_datalim(mark.points)
        arrow = {"arrowstyle": "-|>", "color": colour, "linewidth": thickness, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", mark.points[1], mark.points[0], arrowprops=arrow)
        axes.autoscale_view()
    else:
        pattern = {"line": "-", "dashed": "--", "dots": "o", "rings": "o"}[shape]
        look = (
            {"markersize": 9, "fillstyle": "none"}
            if shape == "rings"
            else {"markersize": 4 if len(xs) < 100 else 2}
        )
        axes.plot(xs, ys, pattern, color=colour, linewidth=thickness, label=legend, **look)
