"""Putting web/dist together."""

import hashlib
import json
import shutil
import tomllib
from typing import Any

import click

from builder.bundle import compiled
from builder.packages import ON_DEMAND, WEB, node_modules, wheels
from engine.forms import OUTPUT, form
from engine.requests import respond
from symlsq.exams.kinds import KINDS
from symlsq.questions import QUESTIONS
from symlsq.render.formats import mathml
from symlsq.render.language import LANGUAGES

DIST = WEB / "dist"
FIRST_QUESTION = "fit"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# A package on demand that is smaller than this is kept for use offline even before it is asked for.
SMALL_PACKAGE = 1_000_000


def words() -> dict[str, dict[str, str]]:
    """By language. A question that has no words yet goes by its name and its summary."""
    table = tomllib.loads((WEB / "words.toml").read_text(encoding="utf-8"))
    rows = {f"{group}.{key}": row for group, entries in table.items() for key, row in entries.items()}
    usual = {f"question.{name}": question.summary for name, question in QUESTIONS.items()}
    return {code: usual | {key: row[i] for key, row in rows.items()} for i, code in enumerate(LANGUAGES)}


def catalogue() -> dict[str, Any]:
    """All that the page needs before the engine has started, the first worked example included."""
    forms = list(map(form, QUESTIONS))
    problem = {"question": FIRST_QUESTION, "values": form(FIRST_QUESTION)["examples"][0]}

    def opening(lang: str, *, is_narrow: bool) -> Any:
        asked = {"action": "solve", "problem": problem, "options": {}, "lang": lang, "isNarrow": is_narrow}
        return json.loads(respond(json.dumps(asked)))

    openings = {lang: [opening(lang, is_narrow=narrow) for narrow in (False, True)] for lang in LANGUAGES}
    first = {"problem": problem, "responses": openings}
    return {"forms": forms, "output": OUTPUT, "kinds": list(KINDS), "words": words(), "first": first}


def _write_json(name: str, value: object) -> None:
    (DIST / name).write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")


def build() -> None:
    click.echo("Building the site; the first time, this takes a minute or two …", err=True)
    modules, found = node_modules(), wheels()
    flint = found.pop("python_flint")
    later = {name: found.pop(name) for name in (package.replace("-", "_") for package in ON_DEMAND)}
    archives = compiled(found, flint)

    shutil.rmtree(DIST, ignore_errors=True)
    shutil.copytree(WEB / "site", DIST, ignore=shutil.ignore_patterns("*.d.ts"))
    (engine := DIST / "engine").mkdir()
    for file in (*(modules / "pyodide" / name for name in PYODIDE), *archives, flint, *later.values()):
        shutil.copy(file, engine)
    font = modules / "@fontsource" / "stix-two-math"
    shutil.copy(font / "files" / "stix-two-math-latin-400-normal.woff2", DIST / "maths.woff2")
    shutil.copy(font / "LICENSE", DIST / "maths-font-licence.txt")
    (DIST / "maths.css").write_text(mathml.STYLE)
    _write_json("catalogue.json", catalogue())
    size = sum(
        file.stat().st_size for file in engine.iterdir() if file.name not in {w.name for w in later.values()}
    )
    _write_json(
        "engine/parts.json",
        {"flint": flint.name, "later": {n: w.name for n, w in later.items()}, "size": size},
    )
    _fill_in_offline({wheel.name for wheel in later.values() if wheel.stat().st_size > SMALL_PACKAGE})


def _fill_in_offline(left_out: set[str]) -> None:
    """A browser takes up a new build when its service worker's text changes."""
    files = sorted(file for file in DIST.rglob("*") if file.is_file())
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    kept = [file.relative_to(DIST).as_posix() for file in files if file.name not in left_out]
    worker = DIST / "offline.js"
    worker.write_text(
        f"const BUILD = {json.dumps({'version': version, 'files': kept})};\n{worker.read_text()}"
    )
