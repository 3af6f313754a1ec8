"""The subcommands: one for each question in the registry, `check`, and those for exams."""

import inspect
import sys
from typing import Any

import click

import symlsq
from symlsq.cli.delivery import BAD_INPUT, INTERRUPTED, NOT_RIGHT, Subcommand, deliver, taken, write
from symlsq.cli.exams import exam, exercises, grade
from symlsq.cli.options import ARGUMENTS, OPTIONS, answer_options, output_options, together
from symlsq.errors import SymlsqError
from symlsq.questions import QUESTIONS, Question, function_of
from symlsq.questions.reports import REPORT_OPTIONS, reported


class _Symlsq(click.Group):
    command_class = Subcommand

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


for _command in (exercises, exam, grade):
    main.add_command(_command)
