"""Steps: a sentence, with the formulas and the table or figure that it leads to.

The functions here mark their English for Babel, and `render/locales/` translates it.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from symlsq.document.exhibits import Figure, Room, Table
from symlsq.document.formulas import Formula

# One sentence, or its singular and plural, between which the value `count` chooses.
Message = str | tuple[str, str]


class Step(NamedTuple):
    """`values` go into the sentence, and `lines` are displayed under it."""

    message: Message
    values: Mapping[str, object]
    lines: Sequence[Formula] = ()
    exhibit: Table | Figure | Room | None = None
    setting: Literal["text", "title", "lead", "last", "page", "cover"] = "text"


NEW_PAGE = Step("", {}, setting="page")


def say(message: str, /, *lines: Formula, exhibit: Table | Room | None = None, **values: object) -> Step:
    return Step(message, values, lines, exhibit)


def counted(
    one: str, many: str, /, *lines: Formula, count: int, exhibit: Table | None = None, **values: object
) -> Step:
    return Step((one, many), {"count": count, **values}, lines, exhibit)


def title(message: str) -> Step:
    return Step(message, {}, setting="title")


def titled(text: str) -> Step:
    """In the user's own words."""
    return Step("{text}", {"text": text}, setting="title")


def labelled(name: Formula) -> Step:
    """What stands before a field for its value."""
    return Step("{name} =", {"name": name})


def lead(message: str, /, **values: object) -> Step:
    """It opens a paragraph, in bold."""
    return Step(message, values, setting="lead")


def conclude(message: str, /, **values: object) -> Step:
    """It ends its paragraph."""
    return Step(message, values, setting="last")


def show(*lines: Formula, exhibit: Figure | None = None) -> Step:
    """Without a sentence."""
    return Step("", {}, lines, exhibit)
