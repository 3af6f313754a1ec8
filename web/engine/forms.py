"""A form for each question in the registry, with the fields of its subcommand."""

import inspect
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

import click

from symlsq.cli.commands import main
from symlsq.document.style import CHOICES, STYLES
from symlsq.errors import SymlsqError, excerpt, located
from symlsq.questions import QUESTIONS, function_of
from symlsq.questions.reports import REPORT_OPTIONS, reported
from symlsq.read.settings import one_of
from symlsq.results.result import expecting

# The output options that the page offers. A link cannot set any other, such as a style's file.
OUTPUT = {"style": tuple(STYLES), **CHOICES}


def _command(name: str) -> click.Command:
    return main.commands[one_of(name, list(QUESTIONS), "question").replace("_", "-")]


def _parameters(name: str) -> dict[str, click.Parameter]:
    """The arguments first. `onto` is another way to give the vectors."""
    command, taken = _command(name), {*inspect.signature(function_of(name)).parameters, *REPORT_OPTIONS}
    return {
        p.name: p
        for p in command.params
        if p.name and p.name != "onto" and (isinstance(p, click.Argument) or p.name in taken)
    }


def _choices(parameter: click.Parameter) -> list[str]:
    if isinstance(parameter, click.Option) and parameter.secondary_opts:
        return ["true", "false"]
    listed = (parameter.metavar or "").split("|")
    return list(map(str, getattr(parameter.type, "choices", listed if listed[1:] else ())))


def _examples(name: str) -> Iterator[dict[str, str]]:
    """The values of the fields, for those that need no file."""
    command, fields = _command(name), {*_parameters(name), *OUTPUT}
    for example in QUESTIONS[name].examples:
        given = command.make_context(name, shlex.split(example)).params
        given["vectors"] = given.get("onto", ()) + given.get("vectors", ())
        if not given.get("data"):
            values = {key: value for key, value in given.items() if key in fields and value}
            yield {
                key: ", ".join(v) if isinstance(v, tuple) else "true" if v is True else str(v)
                for key, v in values.items()
            }


def form(name: str) -> dict[str, Any]:
    examples = list(_examples(name))

    def field(key: str, parameter: click.Parameter) -> dict[str, Any]:
        is_argument, choices = isinstance(parameter, click.Argument), _choices(parameter)
        is_flag = getattr(parameter, "is_flag", False)
        return {
            "name": key,
            "control": "area" if is_argument else "choice" if choices else "flag" if is_flag else "line",
            "choices": choices,
            "isUsual": is_argument or parameter.required or key in examples[0] or key == "model",
        }

    return {
        "name": name,
        "fields": [field(*item) for item in _parameters(name).items()],
        "examples": examples,
    }


def result_of(name: str, typed: Mapping[str, Any], file: bytes | None) -> Any:
    """`file` has the data."""
    given, context, arguments = {}, click.Context(_command(name)), []
    for key, parameter in _parameters(name).items():
        text = str(typed.get(key) or "").strip()
        if key == "data":
            # One line alone would be the name of a file.
            arguments.append(file or (f"{typed[key]}\n" if text else None))
        elif isinstance(parameter, click.Argument):
            arguments.append(text or None)
        elif text:
            given[key] = _converted(key, parameter, context, text)
        if (parameter.required or key == "vectors") and not text:
            raise SymlsqError(f"{key}: this has to be filled in")
    while arguments and arguments[-1] is None:
        arguments.pop()
    report = {key: given.pop(key) for key in REPORT_OPTIONS if key in given}
    result = reported(function_of(name)(*arguments, **given), report)
    # The page asks for the reduced form, and for a test's decision.
    return expecting(result, "solution") if name == "row_reduce" or "test" in report else result


def _converted(key: str, parameter: click.Parameter, context: click.Context, text: str) -> Any:
    with located(key):
        try:
            return parameter.process_value(context, [text] if parameter.multiple else text)
        except click.BadParameter:
            raise SymlsqError(f"'{excerpt(text)}' will not do here") from None
