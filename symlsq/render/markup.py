"""What an output format has to provide. The sentences and the layout are decided before it is asked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from symlsq.document.exhibits import Figure
from symlsq.document.style import Style
from symlsq.render.language import Language
from symlsq.render.layout import Display
from symlsq.render.notation import Notation

# For one question's working. Two questions fill a page.
ROOM_IN_MM = 68


class SpelledTable(NamedTuple):
    """A table, spelled: the header first. `total` sets off the last row."""

    rows: Sequence[Sequence[str]]
    total: bool

    def ruled(self, lines: list[str], rule: str) -> list[str]:
        header, *body = lines
        return [header, rule, *body[:-1], *[rule] * self.total, body[-1]]


class Markup(ABC):
    notation: Notation
    # The room for a formula, in digits. This much fits the text of LaTeX's article class.
    width: float = 66
    # Where the reader can scroll: how much wider a thing may be before any of it is left out.
    overflow: float = 0
    # A display cannot break across pages, so a longer one is set as several.
    lines_per_display = 1_000
    new_page: str
    blank: str

    def __init__(self, language: Language, style: Style, *, standalone: bool) -> None:
        self.language, self.style, self.standalone = language, style, standalone

    @staticmethod
    @abstractmethod
    def escape(text: str) -> str: ...

    @abstractmethod
    def inline(self, maths: str) -> str: ...

    @abstractmethod
    def strong(self, text: str) -> str: ...

    @abstractmethod
    def heading(self, text: str, *, is_major: bool) -> str: ...

    @abstractmethod
    def paragraph(self, text: str) -> str: ...

    @abstractmethod
    def display(self, display: Display) -> str: ...

    @abstractmethod
    def table(self, cells: SpelledTable) -> str: ...

    @abstractmethod
    def figure(self, figure: Figure) -> str: ...

    @abstractmethod
    def with_room(self, question: Sequence[str], last: str) -> str:
        """Blocks, then room to work, then a last line; all on one page."""

    @abstractmethod
    def document(self, blocks: Sequence[str]) -> str: ...
