import ast
import re
from importlib.resources import files
from pathlib import Path
from string import Formatter

import examples
import polib
from babel.messages.plurals import get_plural
from examples import each
from messages import KEYWORDS, messages

import symlsq as sl
from symlsq.check.mistakes import CATALOGUE
from symlsq.explain.findings import SENTENCES
from symlsq.render.language import LANGUAGES

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@each("code", TRANSLATED)
def test_every_message_is_translated_and_none_is_left_over(code):
    entries = {
        e.msgid: e
        for e in polib.pofile((files("symlsq.render") / "locales" / f"{code}.po").read_text(encoding="utf-8"))
    }
    english = {s if isinstance(s, str) else s[0]: s for s in messages()}
    assert set(entries) == set(english)
    for key, sentence in english.items():
        forms = (
            [entries[key].msgstr] if isinstance(sentence, str) else list(entries[key].msgstr_plural.values())
        )
        assert (
            len(forms) == (1 if isinstance(sentence, str) else get_plural(code).num_plurals)
            and not entries[key].fuzzy
        )
        assert all(form and placeholders(form) == placeholders(key) for form in forms), key


def test_no_message_hides_from_babel_inside_another():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in Path(sl.__file__).parent.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
    said = (call.args[0] for call in calls if getattr(call.func, "id", "") in KEYWORDS)
    extracted = {s if isinstance(s, str) else s[0] for s in messages()}
    assert {first.value for first in said if isinstance(first, ast.Constant)} - extracted == set()


def test_every_finding_and_mistake_has_a_sentence():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(sl.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'[fF]inding\(\s*"(\w+)"', source)) | {mistake.__name__ for mistake in CATALOGUE}
    assert codes <= set(SENTENCES)


@each("code", TRANSLATED)
def test_decimal_commas_and_semicolons(code):
    assert "(1,0; 2,3)" in examples.tenths().text(lang=code) and "0{,}36" in examples.tenths().latex(
        lang=code
    )


@each(
    "code, forms", [("cs", {1: 1, 2: 2, 4: 2, 5: 5, 22: 5}), ("ru", {1: 1, 2: 2, 5: 5, 11: 5, 21: 1, 22: 2})]
)
def test_plurals(code, forms):
    sentence, message = LANGUAGES[code].sentence, ("That makes {count} model.", "That makes {count} models.")
    assert len({sentence(message, count) for count in forms}) == 3
    assert all(sentence(message, count) == sentence(message, like) for count, like in forms.items())
