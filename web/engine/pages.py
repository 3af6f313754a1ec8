"""Steps as pieces of HTML that the page can show one at a time."""

from collections.abc import Iterable, Sequence

from symlsq.document.prose import Step
from symlsq.document.style import Style
from symlsq.render.formats.html import Html
from symlsq.render.output import language
from symlsq.render.page import Page

_CUT = "\0"
NARROW, WIDEST = 46, 120


class _Pieces(Html):
    def document(self, blocks: Sequence[str]) -> str:
        """A piece ends with a display, a table or a figure."""
        return "".join(block + _CUT * (not block.startswith(("<p>", "<h3>"))) for block in blocks)


def pieces(steps: Iterable[Step], style: Style, *, is_narrow: bool) -> list[str]:
    markup = _Pieces(language(style.lang), style, standalone=False)
    markup.width = NARROW if is_narrow else markup.width
    markup.overflow = WIDEST - markup.width
    return list(filter(None, Page(markup).write(steps).split(_CUT)))
