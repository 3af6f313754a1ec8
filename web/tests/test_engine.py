"""The page's Python, without a browser."""

import json
import re
import tomllib

import pytest

from builder.packages import WEB
from builder.site import catalogue
from engine.requests import respond

each = pytest.mark.parametrize


def ask(action, question, answer="", options=None, is_narrow=False, **values):
    problem = {"question": question, "values": values}
    asked = {"action": action, "problem": problem, "answer": answer, "options": options or {}}
    return json.loads(respond(json.dumps(asked | {"lang": "en", "isNarrow": is_narrow})))


def test_everything_on_the_page_has_its_words_in_every_language():
    table, offered = tomllib.loads((WEB / "words.toml").read_text(encoding="utf-8")), catalogue()
    assert all(len(row) == 3 and all(row) for group in table.values() for row in group.values())
    fields = [field for form in offered["forms"] for field in form["fields"]]
    choices = [*(field["choices"] for field in fields), *offered["output"].values()]
    assert set(table["question"]) == {form["name"] for form in offered["forms"]}
    assert set(table["kind"]) == set(offered["kinds"])
    assert set(table["output"]) == set(offered["output"])
    assert {key.rpartition(".")[2] for key in table["field"]} == {field["name"] for field in fields}
    assert set(table["choice"]) == {choice for group in choices for choice in group}
    markup = (WEB / "site" / "index.html").read_text(encoding="utf-8")
    assert set(re.findall(r'"page\.(\w+)"', markup)) <= set(table["page"])


@each(
    ("question", "values", "field", "marked"),
    [
        ("solve", {"system": "𝑥 + y = 1\nx + @ y = 2"}, "system", "@"),
        ("fit", {"data": "x,y\n1,2\n2,3\n3,4\n4,oops\n5,6"}, "data", "4,oops"),
        ("fit", {"x": "1 2 3", "y": "1 2 4", "degree": "two"}, "degree", "two"),
        ("approximate", {"function": "x", "degree": "1", "on": ""}, "on", ""),
    ],
)
def test_a_fault_names_its_field_and_its_place(question, values, field, marked):
    fault = ask("solve", question, **values)["fault"]
    assert fault["field"] == field
    typed = values.get(field, "").encode("utf-16-le")
    assert typed[2 * fault["start"] : 2 * fault["end"]].decode("utf-16-le") == marked


@each("answer", ["a = 1, b = 2", "a = 3, b = -4.66", "a = 3", "y = 3x + 14/3", "RSS = 1", "y(5) = 2"])
def test_a_verdict_does_not_give_the_solution_away(answer):
    reply = ask("check", "fit", answer, x="2 3 4", y="1 5 7")
    assert reply["status"] in ("wrong", "incomplete")
    assert "steps" not in reply
    assert not re.search(r"4\.67|0\.66|10\.3|<mn>(14|31)</mn>", reply["verdict"])


def test_no_field_or_option_opens_a_file(tmp_path):
    (file := tmp_path / "kept.csv").write_text("x,y\n1,2\n2,3\n3,5\n")
    assert "fault" in ask("solve", "fit", data=str(file))
    (file := tmp_path / "kept.toml").write_text('method = "matrix"\n')
    assert "fault" in ask("solve", "fit", options={"style": str(file)}, x="1 2 3", y="1 2 4")


@each(
    ("question", "values"),
    [
        ("fit", {"x": "1 2 3 4 5", "y": "2.1 3.9 6.2 8.1 9.7", "summary": "true"}),
        ("inverse", {"matrix": "[2 1 0 7; 11 3 5 1; 4 -9 2 6; 1 1 8 -3]"}),
    ],
)
def test_a_phone_loses_no_column(question, values):
    steps = "".join(ask("solve", question, is_narrow=True, **values)["steps"])
    assert "<table" in steps or "divided" in steps
    assert "⋯" not in steps


def test_an_answer_has_to_give_all_that_the_page_asks_for():
    assert ask("check", "row_reduce", "[1 2 3; 0 4 5]", matrix="[1 2 3; 0 4 5]")["status"] != "exact"
    data = {"x": "1 2 3 4 5", "y": "2 4 5 4 5", "test": "a = 0"}
    assert ask("check", "fit", "t = 2.12", **data)["status"] == "incomplete"
    assert ask("check", "fit", "t = 2.12, do not reject", **data)["status"] == "rounded"


def test_a_test_without_freedom_says_so():
    assert "No degree of freedom" in "".join(ask("solve", "fit", x="1 2", y="2 5", test="a = 0")["steps"])
