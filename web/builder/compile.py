"""Under Pyodide: ask every example, and write the archives anew with what that imported compiled."""

import json
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

FOLDER, PACKAGES = Path("/build"), "/packages"
# The header of bytecode that is not checked against its source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def ask_everything() -> None:
    forms, requests = import_module("engine.forms"), import_module("engine.requests")
    problems = [
        {"question": name, "values": example}
        for name in import_module("symlsq.questions").QUESTIONS
        for example in forms.form(name)["examples"]
    ]
    problems += [{"exercise": "line", "seed": 0}, {"question": "fit", "values": {"data": "1 2\n2 3\n4 4"}}]
    for problem in problems:
        for action in ("solve", "check", "latex"):
            asked = {"action": action, "problem": problem, "answer": "1, 2", "options": {}, "lang": "cs"}
            requests.respond(json.dumps(asked | {"isNarrow": False}))


def rewrite(source: Path, place: str, target: Path) -> None:
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            content, is_compiled = old.read(name), f"{place}/{name}" in imported and name.endswith(".py")
            if is_compiled:
                content = HEADER + marshal.dumps(
                    compile(content, name, "exec", dont_inherit=True, optimize=2)
                )
            new.writestr(zipfile.ZipInfo(name + "c" * is_compiled), content, zipfile.ZIP_DEFLATED)


with zipfile.ZipFile(FOLDER / "sources.zip") as sources:
    sources.extractall(PACKAGES)
sys.path.insert(0, PACKAGES)
ask_everything()
library = next(entry for entry in sys.path if entry.endswith(".zip"))
rewrite(Path(library), library, FOLDER / "python_stdlib.zip")
rewrite(FOLDER / "sources.zip", PACKAGES, FOLDER / "engine.zip")
