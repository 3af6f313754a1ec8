"""MathML and SVG, read back with an XML parser."""

import re
import sys
from xml.etree import ElementTree

import examples
import pytest
from examples import each

import symlsq as sl

SVG = "{http://www.w3.org/2000/svg}"
CHILDREN = {"mfrac": 2, "msub": 2, "msup": 2, "mroot": 2, "mover": 2, "msubsup": 3}


def parsed(result, tag, folder, **options):
    result.save(file := folder / "page.html", **options)
    found = re.findall(rf"(?s)<{tag}\b.*?</{tag}>", file.read_text(encoding="utf-8"))
    return list(map(ElementTree.fromstring, found))


@each(
    "problem",
    [
        examples.people,
        lambda: sl.solve("x + ky = 1; kx + 9y = 3", unknowns="x, y"),
        lambda: sl.orthogonalize("1, x, x^(1/3)", on=(0, 1), normalize=True),
        lambda: sl.formula("y = a*x + b"),
        lambda: examples.line().test("a = 1", alternative="less"),
    ],
)
def test_mathml_is_well_formed(problem, tmp_path):
    elements = [element for formula in parsed(problem(), "math", tmp_path) for element in formula.iter()]
    assert len(elements) > 100
    for element in elements:
        assert len(element) == CHILDREN.get(element.tag, len(element))
        assert not element.tail
        assert not element.text or element.tag in ("mi", "mn", "mo", "mtext")


def test_a_matrix_keeps_its_entries(tmp_path):
    (formula,) = parsed(sl.inverse("[2 1; 5 3]"), "math", tmp_path, detail="answer")
    (table,) = formula.iter("mtable")
    assert [["".join(cell.itertext()) for cell in row] for row in table] == [["3", "−1"], ["−5", "2"]]


def test_points_stand_where_the_axes_say(tmp_path):
    xs, ys = [10, 20, 50], [-100, 500, 700]
    (drawing,) = parsed(sl.fit(x=xs, y=ys), "svg", tmp_path, figure=True)
    labels = {text.text: text for text in drawing.iter(f"{SVG}text")}
    dots = next(group for group in drawing.iter(f"{SVG}g") if group.get("class") == "points")
    for values, axis, (first, second), baseline in ((xs, "x", (20, 40), 0), (ys, "y", (200, 600), 4)):
        start, end = (float(labels[str(tick)].get(axis)) - baseline for tick in (first, second))
        places = [start + (end - start) * (value - first) / (second - first) for value in values]
        assert [float(dot.get(f"c{axis}")) for dot in dots] == pytest.approx(places, abs=0.3)


def test_a_figure_needs_no_extra_and_keeps_names_as_text(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    (drawing,) = parsed(sl.fit({"<a & b>": [1, 2, 3], "y": [1, 3, 4]}), "svg", tmp_path, figure=True)
    assert "<a & b>" in drawing.itertext()
