import json
import pickle
import shutil
import subprocess

import openpyxl
import pytest
from click.testing import CliRunner
from examples import each, refused

import symlsq as sl
from symlsq.cli.commands import main
from symlsq.exams.kinds import KINDS

NAMES = ["Carl Gauss", "Eduard Čech", "Emmy Noether"]
PROBLEMS = ["inverse", {"kind": "line", "points": 2.5}, {"kind": "line", "size": 5}]


def questions(exam):
    return [[problem.text() for problem in paper] for paper in exam.papers]


def test_every_question_of_every_paper_differs():
    assert len({text for paper in questions(sl.exam(["line", "line"], students=20)) for text in paper}) == 40


def test_a_further_student_changes_no_other_paper():
    few, more = (questions(sl.exam(PROBLEMS, students=s, seed=3)) for s in (NAMES, [*NAMES, "Gram"]))
    assert few == more[:3] != questions(sl.exam(PROBLEMS, students=NAMES, seed=4))


def test_a_seed_keeps_its_papers():
    entries = json.loads(sl.exam(["consistency", "line"], students=2, seed=1).json())["exercises"]
    assert [entry["answer"] for entry in entries] == ["k = 7", "(-3, 7)", "k = 4", "(-3, 2)"]


def test_a_paper_has_its_head_its_points_and_room():
    exam = sl.exam(PROBLEMS, students=NAMES, title="Resit")
    pages = exam.text().split("\f")
    assert len(pages) == 3 and [paper.student for paper in exam.papers] == NAMES
    for said in ("Resit", "Name: Eduard Čech", "Variant 2. Points in all: 4.5.", "Question 2 (2.5 points)."):
        assert said in pages[1]
    assert pages[1].count("Answer (variant 2): ___") == 3 and "┃" not in pages[1]
    assert "Úloha 2 (2,5 b.)" in exam.text(lang="cs") and "Name: ___" in sl.exam("line").text()
    key = exam.key.text().split("\f")[1]
    assert "The key for Eduard Čech" in key and key.count("┃") >= 3 and "Answer " not in key
    assert pickle.loads(pickle.dumps(exam)).text() == exam.text()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
@each("ending", ["pdf", "tex"])
def test_each_paper_starts_a_page_and_names_stay_text(tmp_path, ending):
    names = [r"\input{x} & $y", "#emph[z] <b>"]
    sl.exam(list(KINDS)[-3:], students=names, title="50% _of_ #1").save(file := tmp_path / f"a.{ending}")
    if ending == "tex":
        if not shutil.which("pdflatex"):
            pytest.skip("needs pdflatex")
        subprocess.run(["pdflatex", "-halt-on-error", file], cwd=tmp_path, check=True, capture_output=True)
    pages = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True).split("\f")
    assert [i for i, page in enumerate(pages) if "50%" in page] == [0, 2]
    assert "input" in pages[0] and "#emph[z]" in pages[2].replace(" ", "")


@each("ending", ["html", "md"])
def test_names_are_escaped(tmp_path, ending):
    sl.exam("line", students=["<script>"], title="<b>").save(file := tmp_path / f"a.{ending}")
    assert "<script>" not in file.read_text() and "<b>" not in file.read_text()


def test_the_file_of_an_exam_is_a_problem_file(tmp_path):
    sl.exam(PROBLEMS, students=['"Ann" \\ 😀', "Gauss"], title="A 'b'").save(tmp_path / "exam.toml")
    assert [entry.status for entry in sl.audit(tmp_path / "exam.toml").entries] == ["exact"] * 6


@each(
    "roster",
    [
        "Carl Gauss\nEduard Čech\n\nEmmy Noether\n",
        "\ufeffName\r\nCarl Gauss\r\nEduard Čech\r\nEmmy  Noether",
        "ID,First name,Last name,Email\n1,Carl,Gauss,a@b.cz\n2,Eduard,Čech,c@d.cz\n3,Emmy,Noether,e@f.cz",
        "Linear algebra\nPříjmení;Jméno;Skupina\nGauss;Carl;A\nČech;Eduard;A\nNoether;Emmy;B",
        "1\tCarl Gauss\n2\tEduard Čech\n3\tEmmy Noether",
        "Carl Gauss,a@b.cz\nEduard Čech,c@d.cz\nEmmy Noether,e@f.cz",
    ],
)
def test_rosters(tmp_path, roster):
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
    assert [paper.student for paper in sl.exam("inverse", students=tmp_path / "roster.csv").papers] == NAMES


def test_a_roster_with_commas_in_its_names_and_one_in_a_spreadsheet(tmp_path):
    (tmp_path / "roster.txt").write_text("Gauss, Carl\nNoether, Emmy\n")
    book = openpyxl.Workbook()
    for row in (["Student", "Group"], ["Gauss, Carl", "A"], ["Noether, Emmy", "B"]):
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    for file in ("roster.txt", "roster.xlsx"):
        papers = sl.exam("inverse", students=tmp_path / file).papers
        assert [paper.student for paper in papers] == ["Gauss, Carl", "Noether, Emmy"]


@each(
    ("problems", "students", "message"),
    [
        (["line", "lime"], 1, "question 2: .*did you mean 'line'"),
        ([{"kind": "line", "point": 2}], 1, "did you mean 'points'"),
        ([{"points": 2}], 1, "needs the key 'kind'"),
        ([{"kind": "line", "points": -1}], 1, "above 0"),
        ([], 1, "as a list"),
        ("line", ["Gauss", "GAUSS"], "two students are named"),
        ("line", ["Gauss", " "], "student 2 has no name"),
        ("line", 0, "at least 1"),
        ("line", 10**6, "at most 1,000"),
        ("line", "absent.csv", "cannot read the file"),
    ],
)
def test_refusals(problems, students, message):
    with refused(message):
        sl.exam(problems, students=students)


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)  # noqa: E731
    assert all(kind in run("exam --help").output for kind in KINDS)
    assert (
        run("exam consistency:2 line:1.5,size=5,fractions --students 2 --save e.toml --key k.md").exit_code
        == 0
    )
    same = sl.exam(
        [{"kind": "consistency", "points": 2}, {"kind": "line", "points": 1.5, "size": 5, "fractions": True}],
        students=2,
    )
    assert (tmp_path / "k.md").read_text() == same.key.markdown()
    (tmp_path / "a.csv").write_text(f"Variant;Q1;Q2\n2;;y = {same.papers[1][1].model}\n")
    assert "There is no row for: 1." in run("grade e.toml a.csv -o m.csv --feedback f.txt").output
    assert (
        '"2","2","1.5"' in (tmp_path / "m.csv").read_text()
        and "1.5 out of 3.5" in (tmp_path / "f.txt").read_text()
    )
    assert "named twice" in run("grade e.toml a.csv -o a.csv").output
    assert "cannot read 'line:x=1'" in run("exam line:x=1").output
