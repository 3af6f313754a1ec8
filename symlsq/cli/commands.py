"""The subcommands: one for each question in the registry, `check` and `exercises`."""

import inspect
import re
import sys
from typing import Any

import click

import symlsq
from symlsq.cli.delivery import BAD_INPUT, INTERRUPTED, NOT_RIGHT, deliver, refuse_overwriting, taken, write
from symlsq.cli.options import ARGUMENTS, OPTIONS, answer_options, output_options, together
from symlsq.errors import SymlsqError
from symlsq.questions import QUESTIONS, Question, function_of
from symlsq.questions.reports import REPORT_OPTIONS, reported


class _Subcommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Maths may begin with a minus sign; a leading space keeps it from being taken for an option."""
        is_maths = re.compile(r"-(?![-]|[oh]$|$)").match
        return super().parse_args(ctx, [f" {arg}" if is_maths(arg) else arg for arg in args])

    def invoke(self, ctx: click.Context) -> Any:
        refuse_overwriting(ctx.params)
        return super().invoke(ctx)


class _Symlsq(click.Group):
    command_class = _Subcommand

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SymlsqError as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            sys.exit(INTERRUPTED)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_Symlsq, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="symlsq")
def main() -> None:
    """Exact least squares, with the worked solution.

    \b
    Examples:
      symlsq solve "2a+b=1; 3a+b=5; 4a+b=7"
      symlsq fit heights.csv --model "mass = a*height + b" -o solution.pdf
      symlsq fit --x "2 3 4" --y "1 5 7" --answer "y = 3x - 4.66"

    Exit status: 0 done, 1 a checked answer is not right, 2 bad input.
    """


def _add_question(name: str, question: Question) -> None:
    arguments = {argument.rstrip("?"): not argument.endswith("?") for argument in question.arguments.split()}

    def run(**options: Any) -> None:
        if "onto" in options:
            options["vectors"] = options.pop("onto") + options["vectors"]
        given = [ARGUMENTS[a].read(value) for a in arguments if (value := options.pop(a)) is not None]
        report, function = taken(options, *REPORT_OPTIONS), function_of(name)
        result = function(*given, **taken(options, *inspect.signature(function).parameters))
        deliver(reported(result, report), options)

    declared = together(
        *(
            click.argument(a, required=needed, nargs=-1 if a == "vectors" else 1)
            for a, needed in arguments.items()
        ),
        *(OPTIONS[option] for option in question.options.split()),
        answer_options,
        output_options,
    )
    command = name.replace("_", "-")
    examples = "\n".join(
        ["\b", "Examples:", *(f"  symlsq {command} {example}" for example in question.examples)]
    )
    paragraphs = [question.summary, *(ARGUMENTS[argument].help for argument in arguments), examples]
    main.command(command, help="\n\n".join(filter(None, paragraphs)))(declared(run))


for _name, _question in QUESTIONS.items():
    _add_question(_name, _question)


@main.command()
@click.argument("file")
@click.option("--encoding", help="The file's encoding, if it is not told rightly.")
@output_options
def check(file: str, encoding: str | None, **options: Any) -> None:
    """Audit an answer key; exit 1 if any answer is not right.

    FILE is TOML: the line `version = 1`, then a table for each problem with the function's arguments and the
    printed `answer`. Text output is a table of verdicts; LaTeX, Markdown and -o give an errata sheet.

    \b
    Examples:
      symlsq check problems.toml
      symlsq check problems.toml -o errata.pdf
    """
    report = symlsq.audit(sys.stdin.buffer.read() if file == "-" else file, encoding=encoding)
    if options["form"] in (None, "text"):
        click.echo(report.table(lang=options["lang"] or "en"), nl=False)
    if options["form"] not in (None, "text") or options["output"]:
        write(report, options)
    if not report:
        is_unreadable = all(entry.error for entry in report.entries)
        sys.exit(BAD_INPUT if is_unreadable else NOT_RIGHT)


@main.command()
@click.argument("kind", metavar="line|parabola|system|combination|projection")
@click.option("--count", type=int, help="How many variants. [default: 10]")
@click.option("--seed", type=int, help="The same seed gives the same variants. [default: 0]")
@click.option("--fractions", is_flag=True, help="Answers are simple fractions instead of whole numbers.")
@click.option("--key", metavar="FILE", help="Also write the worked solutions; or, as .toml, a problem file.")
@output_options
def exercises(kind: str, key: str | None, **options: Any) -> None:
    """Make a question sheet and its worked key.

    \b
    Example:
      symlsq exercises line --count 30 --seed 1 -o sheet.pdf --key key.pdf
    """
    sheet = symlsq.exercises(kind, **taken(options, "count", "seed", "fractions"))
    if key is not None:
        write(sheet.key, options | {"output": key, "form": None})
    write(sheet, options | {"figure": False})
