"""A figure in pgfplots, so that a LaTeX document stays one file."""

from symlsq.document.exhibits import Figure
from symlsq.render.figures.styles import PENS, label_place
from symlsq.render.markup import Markup
from symlsq.render.page import label

_SHAPES = {
    "line": "no marks",
    "dashed": "no marks, densely dashed",
    "dots": "only marks, mark=*, mark size=1.6pt",
    "rings": "only marks, mark=o, mark size=3.5pt",
    "area": "no marks, fill, area legend",
    "arrow": "no marks, -stealth",
}


def picture(figure: Figure, markup: Markup) -> str:
    options = ["width=11cm", "height=7.5cm", "clip=false", *(["axis equal image"] if figure.to_scale else [])]
    if figure.axes is None:
        options.append("hide axis")
    else:
        options += [
            f"{axis}label={{{label(markup, name)}}}" for axis, name in zip("xy", figure.axes, strict=True)
        ]
        options += ["/pgf/number format/use comma"] if markup.language.decimal_comma else []
        options.append("/pgf/number format/1000 sep={}")
    options += ["ymode=log"] if figure.logarithmic else []
    options += ["xtick=data"] if figure.whole_x and len(figure.marks[0].points) <= 12 else []
    legend = figure.legend
    options.append(
        "legend style={at={(0.5,1.02)}, anchor=south, draw=none, legend columns=-1, column sep=4pt}"
    )
    used = dict.fromkeys(mark.style for mark in figure.marks)
    lines = [
        "\\begin{tikzpicture}",
        *(f"\\definecolor{{{name}}}{{HTML}}{{{PENS[name].colour}}}" for name in used),
    ]
    lines.append(f"\\begin{{axis}}[{', '.join(options)}]")
    for position, mark in enumerate(figure.marks):
        style = PENS[mark.style]
        points = " ".join(f"({x:.9g},{y:.9g})" for x, y in mark.points)
        look = f"{_SHAPES[style.shape]}, color={mark.style}, line width={0.7 * style.thickness:.2f}pt"
        lines.append(
            f"\\addplot[{look}{'' if position in legend else ', forget plot'}] coordinates {{{points}}};"
        )
        lines += [f"\\addlegendentry{{{label(markup, legend[position])}}}"] if position in legend else []
        if mark.label is not None:
            (x, y), (right, up) = label_place(mark)
            anchor = f"{('', 'south', 'north')[up]} {('', 'west', 'east')[right]}".strip()
            node = f"\\node[anchor={anchor}, text={mark.style}] at (axis cs:{x:.9g},{y:.9g})"
            lines.append(f"{node} {{{label(markup, mark.label)}}};")
    return "\n".join([*lines, "\\end{axis}", "\\end{tikzpicture}"])
