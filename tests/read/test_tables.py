import contextlib
import io
import random
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest
import sympy as sp
from examples import CURVE, HEIGHTS, MASSES, R, each, near, refused
from hypothesis import given, settings
from hypothesis import strategies as st

import symlsq as sl

PEOPLE = [R(36327, 601), R(-2260351, 60100)]
PAIRS = list(zip(HEIGHTS, MASSES, strict=True))


def table(row, header="height,mass\n", footer="", comma=False):
    rows = "".join(row.format(*pair) + "\n" for pair in PAIRS)
    return header + (rows.replace(".", ",") if comma else rows) + footer


def maths(values):
    return [rf"\({value.replace('.', '{,}')}\)" for value in values]


TABLES = {
    "csv": table("{},{}"),
    "windows": table("{},{}").replace("\n", "\r\n"),
    "tabs": table("{}\t{}", "height\tmass\n"),
    "spaces": table("  {}   {}", "Height (m) Mass (kg)\n"),
    "spaces and commas": table("{} {}", "h m\n", comma=True),
    "semicolons": table("{};{}", "výška/m;hmotnost/kg\n", comma=True),
    "quoted commas": table('"{}";"{}"', comma=True).replace(";", ","),
    "no header": table("{};{}", "", comma=True),
    "title and notes": table(",{},,{}", "Survey of 2020,,,\n,,,\n,height,,mass\n", "\nSource: a survey\n"),
    "units row": table("{},{}", "height,mass\nm,kg\n"),
    "text column": table("a b,{},{},", "name,height,mass,note\n"),
    "markdown": table("| {} | ${}$ |", "| height | **mass** |\n|--:|:-:|\n"),
    "sideways markdown": f"| výška/m | {' | '.join(maths(HEIGHTS))} |\n|{'---|' * 9}\n| hmotnost/kg | "
    f"{' | '.join(maths(MASSES))} |",
    "sideways tabs": "\n".join(
        "\t".join(row) for row in (["výška/m", *maths(HEIGHTS)], ["hmotnost/kg", *maths(MASSES)])
    ),
    "latex": table(
        r"${}$ & {} \\", "\\begin{tabular}{|l|r|}\\hline\n$h$ & \\text{mass} \\\\ \\hline\n", r"\end{tabular}"
    ),
    "labelled lists": f"x: {', '.join(HEIGHTS)}\nf(x) | {' '.join(MASSES)}",
    "y first": "".join(f"{m},{h}\n" for h, m in [("Height (x)", "Mass (y)"), *PAIRS]),
    "numbered": f"i 1 2 3 4 5 6 7 8\ny_i {' '.join(MASSES)}\nx_i {' '.join(HEIGHTS)}",
    "fenced": table("{},{}", "```csv\nheight,mass\n-,-\n", "```\n"),
    "points": ", ".join(f"({height}, {mass})" for height, mass in PAIRS),
}


@each("name", TABLES)
def test_one_table_in_every_form(name):
    assert list(sl.fit(TABLES[name]).coefficients) == PEOPLE


def test_pasted_array_with_its_punctuation():
    rows = "".join(rf"{x},& {y};\\ " for x, y in zip(*CURVE.values(), strict=True))
    pasted = (
        rf"\begin{{array}}{{c|c}} \xi & y\\ \hline {rows.removesuffix(';' + chr(92) * 2 + ' ')}.\\ "
        rf"\end{{array}}"
    )
    best = sl.select(pasted, basis=[r"\xi^0", r"\xi^\frac{1}{2}", r"\xi", r"\xi\log(\xi)"]).best
    assert best.indices == (0, 1, 2) and near(best.coefficients[0], "0.992545408777", 11)


@each("encoding", ["utf-8", "utf-8-sig", "utf-16", "code page"])
@each("header, page", [("výška;hmotnost", "cp1250"), ("рост;вес", "cp1251")])
def test_encodings(tmp_path, header, page, encoding):
    (file := tmp_path / "data.csv").write_bytes(
        table("{};{}", header + "\n", comma=True).encode(page if encoding == "code page" else encoding)
    )
    x, y = header.split(";")
    assert list(sl.fit(file, f"{y} = a*{x} + b").coefficients) == PEOPLE


@each("ending", ["xlsx", "ods"])
def test_spreadsheets(tmp_path, ending):
    frame = pd.read_csv(io.StringIO(TABLES["csv"]))
    with pd.ExcelWriter(file := tmp_path / f"book.{ending}") as book:
        frame.to_excel(book, sheet_name="first", startrow=2, startcol=1)
        (2 * frame).to_excel(book, sheet_name="second", index=False)
    assert (
        list(sl.fit(file, sheet="first").coefficients) == PEOPLE
        and sl.fit(file, sheet=2)["b"] == 2 * PEOPLE[1]
    )
    with refused("first, second"):
        sl.fit(file)


@each(
    "load",
    [
        pd.read_csv,
        pl.read_csv,
        lambda file: pd.read_csv(file, dtype="float32"),
        lambda file: pl.read_csv(file).cast(pl.Float32),
        lambda file: np.loadtxt(file, delimiter=",", skiprows=1),
        lambda file: np.genfromtxt(file, delimiter=",", names=True),
        lambda file: pd.read_csv(file).to_dict("records"),
        lambda file: file,
    ],
)
def test_frames_and_arrays(load):
    assert list(sl.fit(load(io.StringIO(TABLES["csv"]))).coefficients) == PEOPLE


@each(
    "model",
    ["Mass (kg) = a*výška/m + b", "Mass = a výška + b", "y = ax + b", "a*VÝŠKA + b", "y_i = a x_i + b"],
)
def test_headers_can_be_named_with_or_without_units(model):
    assert list(sl.fit({"výška/m": HEIGHTS, "Mass (kg)": MASSES}, model).coefficients) == PEOPLE


def test_thousands_are_told_by_their_neighbours():
    assert sl.fit('x,y\n1,"1,000"\n2,"2,000.5"\n')["a"] == R(2001, 2)
    assert sl.fit("x;y\n1;1.000\n2;2.000,5\n")["a"] == R(2001, 2)
    assert [sl.fit("x;y\n1;1,000\n2;3,000\n", decimal=mark)["a"] for mark in ",."] == [2, 2000]


@each(
    "text, cause",
    [
        ("x;y\n1;1,000\n2;3,000\n", "1000 or the decimal 1.000"),
        ("x;y\n1,5;1.000\n2;3.000\n", "1000 or the decimal 1.000"),
        ("x,y\n1,2\n2,\n3,4\n", r"row 2 \(line 3\), column 'y'.*missing"),
        ("x,y\n1,2\n2,l2\n3,4\n", "column 'y': 'l2' is not a number"),
        ("x,y\n1,oops\n2,2\n3,4\n", "row 1.*'oops'"),
        ("x,y\n2024-01-05,2\n2024-01-06,3\n", "2024-01-05"),
        ("x,y\n1,(2.5)\n2,3\n", r"\(2\.5\)"),
        ("x,y\n1,5,2,5\n2,5,3,5\n", "decimal commas"),
        ("x,y\n1,2\n2,3,5\n3,4\n", "line 3 has 3 cells"),
        ("who,x,y\na,1,2\nb,2,5\nTotal,3,9\n", "line 4 .* looks like a summary"),
        ("p,q,r\n1,2,3\n4,5,7\n", "which column"),
        ("no-such-file.csv", "cannot read"),
    ],
)
def test_doubtful_table_is_refused(text, cause):
    with refused(cause):
        sl.fit(text)


@each(
    "options, cause",
    [
        ({"model": "mass = a*hieght + b"}, "did you mean 'height'"),
        ({"basis": ["1", "heigth"]}, "did you mean 'height'"),
        ({"y": "Mas"}, "did you mean 'mass'"),
        ({"model": "mass = a*exp(b*height)"}, r"linear: ln\(mass\) = A \+ b\*height"),
        ({"model": "mass = a*log(height - 1.52)"}, "row 1, where height"),
        ({"model": "a*mass + b*height = 0"}, "value 1"),
        ({"model": "mass = a + bt"}, "a and bt for constants"),
        ({"model": "mass = a*sin(height) + bcos height"}, r"b\*cos"),
        ({"model": "mass < height"}, "as an equation"),
        ({"model": "ln mass = ln a + b height"}, "name of its own"),
        ({"deg": 2}, "degree=…"),
        ({"degree": 1.5}, "whole number"),
    ],
)
def test_bad_model_is_refused(options, cause):
    with refused(cause):
        sl.fit(TABLES["csv"], **options)


def test_dropping_rows_is_asked_for_and_reported():
    fit = sl.fit(TABLES["csv"] + "1.9,NA\nx,80\n", drop_missing=True)
    assert list(fit.coefficients) == PEOPLE and fit.dropped_rows == 2 and "2 rows" in repr(fit)


@each("row", ["{},{}\n", "{};{}\r\n", '"{}", {},note\n', "{}  {}\n\n"])
def test_a_long_file_agrees_with_fractions(row):
    chance = random.Random(1)
    points = [(f"{chance.uniform(-9, 9):.3f}", str(round(chance.uniform(0, 99), 2))) for _ in range(45_000)]
    text = row.format("x", "y") + "".join(row.format(*point) for point in points)
    xs, ys = ([Fraction(value) for value in column] for column in zip(*points, strict=True))
    slope = sum(map(Fraction.__mul__, xs, ys)) / sum(x * x for x in xs)
    assert sl.fit(text, "y = a*x")["a"] == sp.Rational(slope.numerator, slope.denominator)
    with refused(r"row 45001 \(line \d+\), column 'y'"):
        sl.fit(text + row.format(1, "?") + row.format(1, 2), "y = a*x")


SEEDS = [
    *TABLES.values(),
    "2a + b = 1; 3a + b = 5",
    r"\begin{cases} x+y=\frac12 \\ x-ky=\sqrt{2} \end{cases}",
    "[1 2; 3 4]",
    "y = a*ln(x) + b",
    "k = 3: many; else (1, 2)",
]
PIECES = st.sampled_from(
    [
        *"0123456789,.;:=+-*/^()[]{}|&$\\\"'\n\t eixy_²√%<",
        r"\frac",
        r"\\",
        "sin",
        "1e9",
        "Piecewise",
        r"\begin{pmatrix}",
        r"\end{pmatrix}",
    ]
)


@st.composite
def mangled(draw):
    text = draw(st.sampled_from(SEEDS) | st.text(max_size=30) | st.lists(PIECES, max_size=12).map("".join))
    for _ in range(draw(st.integers(0, 3))):
        place = draw(st.integers(0, len(text)))
        text = text[:place] + draw(PIECES | st.just("")) + text[place + draw(st.integers(0, 3)) :]
    return text


READERS = [
    sl.solve,
    sl.orthogonalize,
    sl.formula,
    sl.is_zero,
    lambda text: sl.fit(text + "\n"),
    lambda text: sl.fit(text.encode()),
    lambda text: sl.solve(text, "1 2"),
    lambda text: sl.solve(text, unknowns="x y"),
    lambda text: sl.project(text, [[1, 2]]),
    lambda text: sl.fit(x=[1, 2, 4], y=[1, 3, 4], model=text),
    lambda text: sl.fit(x=[1, 2, 4], y=[1, 3, 4], basis=text),
    lambda text: sl.fit(x=[1, 2, 4], y=[1, 3, 4]).check(text),
    lambda text: sl.fit(x=[1, 2, 4], y=[1, 3, 4]).check_working(text),
    lambda text: sl.solve("x + ky = 1", unknowns="x y").check(text),
    lambda text: sl.audit(text.encode()),
]


@settings(max_examples=300, deadline=5000)
@given(mangled())
def test_any_text_gives_a_result_or_a_clear_error(text):
    for read in READERS:
        with contextlib.suppress(sl.SymlsqError):
            assert repr(read(text))


@each("rows", [20, 600, 60_000])
def test_the_decimal_mark_is_told_from_any_row(rows):
    text = "x;y\n" + "".join(f"{i};1.200\n" for i in range(rows)) + "0;1.200,0\n"
    assert list(sl.fit(text).coefficients) == [0, 1200]


@each(
    "text",
    [
        "Country,2020,2021\nA,1,2\nB,2,3\nC,3,5",
        "x,y,,,\n1,2,,slope,1.5\n2,3,,intercept,0.3\n3,5,,,",
        "n & x & y \\\\ % names\nA & 1 & 2 \\\\\n% B & 7 & 80 \\\\\nC & 2 & 3 \\\\\nD & 3 & 5",
    ],
)
def test_what_is_not_a_point_is_not_fitted(text):
    assert list(sl.fit(text).coefficients) == [R(3, 2), R(1, 3)]


def test_latex_writes_a_minus_as_two_hyphens():
    assert list(sl.fit("x & y \\\\ 1 & --2 \\\\ 2 & --4").coefficients) == [-2, 0]


@each(
    "data, message",
    [
        ("x,y\n1,--2\n2,3", "not a number"),
        ("x,y\n2019/20,1\n2020/21,2", "not a number"),
        ("x;y\n1;950\n2;1.200\n3;2.400", "could be 1200"),
        ("n,x,y\nA,1,2\nB,2,3\n,3,5", "sums of the others"),
        pytest.param("n,x,y\n" + "A,1,2\n" * 500 + ",500,1000", "sums of the others", id="long sums"),
        pytest.param("n,x,y\n" + "A,1,2\n" * 500 + "Subtotal,5,9\nB,2,3", "summary", id="long subtotal"),
        (pd.DataFrame({"n": ["a", "Subtotal", "b"], "x": [1, 2, 3], "y": [2, 3, 5]}), "summary"),
        (pl.DataFrame({"n": ["a", "b", None], "x": [1, 2, 3], "y": [2, 3, 5]}), "sums of the others"),
        ("n,x,y\nA,1,2\nSubtotal,1,2\nB,2,3", "summary"),
        (pd.DataFrame({"n": ["a", "b", "Total"], "x": [1, 2, 3], "y": [2, 3, 6]}), "summary"),
        ({"x": np.array(["2020-01-01", "2020-01-02"], dtype="datetime64[ns]"), "y": [1, 2]}, "a date"),
        (pl.DataFrame({"x": [1, 2], "y": [1, 2]}).lazy(), "collect"),
    ],
)
def test_lookalikes_of_data_are_refused(data, message):
    with refused(message):
        sl.fit(data)


def test_a_header_never_reads_as_part_of_a_formula():
    assert str(sl.fit({"1/T": [1, 2, 3], "y": [1, 4, 9]}, degree=2).model) == "(1/T)**2"
    data = {"x": [1, 2, 3], "x-1": [5, 6, 7], "y": [10, 12, 14]}
    assert list(sl.fit(data, "y = a*(x-1)").coefficients) == [2]
    with refused("column of that name or a formula"):
        sl.fit(data, "y = a*x-1")


def test_a_complex_part_is_refused_although_the_whole_is_real():
    with refused("row 39"):
        sl.fit(x=[*range(2, 40), -3], y=range(39), basis=["1", "abs(ln(x))"])


def test_a_spreadsheet_row_of_errors_is_not_taken_for_an_empty_one(tmp_path):
    pd.DataFrame({"x": [1, "#N/A", 3], "y": [2, "#DIV/0!", 6]}).to_excel(tmp_path / "t.xlsx", index=False)
    with refused("line 3"):
        sl.fit(tmp_path / "t.xlsx")
    assert sl.fit(tmp_path / "t.xlsx", drop_missing=True).dropped_rows == 1
