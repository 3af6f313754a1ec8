"""Run symlsq or its tests from a checkout, setting up a virtual environment in .venv first if need be.

python3 run.py symlsq ARGUMENTS…    the command
python3 run.py web [--port N]       build the site into web/dist, and serve it
python3 run.py test [ARGUMENTS…]    the tests
python3 run.py lint                 ruff, mypy and import-linter, and the linters of the page's script
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

SCRIPT_LINTERS = ["python", ROOT / "web" / "lint.py"]

# For each job: the extra that it needs, the folder that it runs in, and its commands.
JOBS = {
    "symlsq": ("", None, [["symlsq"]]),
    "web": ("", ROOT / "web", [["python", "-m", "builder"]]),
    "test": ("[test]", ROOT, [["pytest", "-n", "auto"]]),
    "lint": (
        "[test,lint]",
        ROOT,
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"], SCRIPT_LINTERS],
    ),
}


def install(extra):
    stamp = ENVIRONMENT / hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extra.encode()).hexdigest()
    if stamp.exists():
        return
    print(f"Setting up {ENVIRONMENT} …", file=sys.stderr)
    if not PROGRAMS.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [PROGRAMS / "python", "-m", "pip", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--quiet", "--editable", f"{ROOT}{extra}"], stdout=sys.stderr):
        sys.exit("The installation failed.")
    stamp.touch()


def main(job="", *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this script runs before the package can say so
        sys.exit("symlsq needs Python 3.11 or later.")
    if job not in JOBS:
        sys.exit(__doc__)
    extra, folder, commands = JOBS[job]
    install(extra)
    for program, *options in commands:
        if status := subprocess.call([PROGRAMS / program, *options, *arguments], cwd=folder):
            sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
