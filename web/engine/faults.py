"""From an error's message to the field, and the part of it, that it is about."""

import re
from collections.abc import Mapping
from typing import Any

# The words with which messages begin, for the fields that go by other names.
_PLACES = {"the right side": "right", "the target": "target", "the hypothesis": "test", "line": "data"}


def _in_utf16(text: str, position: int) -> int:
    """As a browser counts."""
    return len(text[:position].encode("utf-16-le", "replace")) // 2


def _caret(message: str, typed: Mapping[str, str]) -> tuple[str, int, int] | None:
    """The message quotes the text around the place, with a ^ under it."""
    if not (match := re.search(r"\n  (.*)\n  ( *)\^$", message)):
        return None
    for name, text in typed.items():
        if (start := "".join(c if c.isprintable() else " " for c in text).find(match[1].rstrip())) >= 0:
            place = min(start + len(match[2]), len(text) - 1)
            word = re.compile(r"\w+|.", re.DOTALL).match(text, place)
            return name, place, word.end() if word else place
    return None


def _named(message: str, typed: Mapping[str, str]) -> tuple[str, int, int] | None:
    opening = message.partition(":")[0]
    names = {**{name: name for name in typed}, **_PLACES}
    found = (field for words, field in names.items() if re.match(rf"(?:the )?{re.escape(words)}\b", opening))
    # What a message asks to be given is not in the one field that is filled in.
    filled = [name for name, text in typed.items() if text and not message.startswith("give ")]
    name = next((field for field in found if field in typed), filled[0] if len(filled) == 1 else None)
    if name is None:
        return None
    lines, line = typed[name].splitlines(keepends=True), re.search(r"\bline (\d+)", message)
    if line and 0 < (number := int(line[1])) <= len(lines):
        return name, (start := len("".join(lines[: number - 1]))), start + len(lines[number - 1].rstrip())
    return name, 0, len(typed[name])


def fault(message: str, typed: Mapping[str, str]) -> dict[str, Any]:
    if (place := _caret(message, typed) or _named(message, typed)) is None:
        return {"message": message}
    name, *ends = place
    start, end = (_in_utf16(typed[name], position) for position in ends)
    return {"message": message, "field": name, "start": start, "end": end}
