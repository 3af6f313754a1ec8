"""Runs the examples in the README, the manual and the tutorials, each page in a folder of its own.

A `pycon` block is a doctest. In a `console` block, `$ symlsq …` must print the lines below it, if there are
any. A block after `<!-- file: NAME -->` is written to that file. What stands between
`<!-- markdown: EXPRESSION -->` and `<!-- end -->` must be the expression's value.
"""

import doctest
import re
import shlex
from pathlib import Path

import matplotlib
import pytest
from click.testing import CliRunner

from symlsq.cli.commands import main

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("tutorials/*.md")])
BLOCK = re.compile(
    r"(?:<!-- file: (?P<file>\S+) -->\n)?```(?P<kind>\w*)\n(?P<code>.*?)^```"
    r"|<!-- markdown: (?P<expression>[^\n]*) -->\n(?P<shown>.*?)<!-- end -->",
    re.DOTALL | re.MULTILINE,
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_console(code):
    for command, shown in re.findall(r"(?m)^\$ symlsq (.*)\n((?:(?!\$ ).*\n)*)", code):
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        if shown:
            assert doctest.OutputChecker().check_output(shown, result.output, doctest.ELLIPSIS), result.output
        else:
            assert result.exit_code == 0, result.output


@each_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for block in BLOCK.finditer(page.read_text(encoding="utf-8")):
        if block["file"]:
            Path(block["file"]).write_text(block["code"], encoding="utf-8")
        elif block["expression"]:
            assert eval(block["expression"], names).strip() == block["shown"].strip()
        elif block["kind"] == "console":
            run_console(block["code"])
        elif block["kind"] == "pycon":
            test = doctest.DocTestParser().get_doctest(block["code"], names, page.name, str(page), 0)
            assert not runner.run(test, clear_globs=False).failed
            names = test.globs


@each_page
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s:```.*?```)|`.*?`|\$.*?\$", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text) + re.findall(r'src="([^"]+)"', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
