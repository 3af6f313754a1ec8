"""Choosing a format, and writing a file whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from symlsq.errors import SymlsqError, excerpt
from symlsq.explain.steps import Step
from symlsq.names import choices
from symlsq.render.document import Document
from symlsq.render.language import LANGUAGES, Language
from symlsq.render.markup import Markup

# Each format is a module in `formats/` with a class of the same name.
ENDINGS = {
    ".tex": "latex",
    ".md": "markdown",
    ".txt": "text",
    ".html": "html",
    ".typ": "typst",
    ".pdf": "typst",
}


def language(code: str) -> Language:
    if not isinstance(code, str) or code not in LANGUAGES:
        raise SymlsqError(f"there is no language '{excerpt(str(code))}'; {choices(str(code), LANGUAGES)}")
    return LANGUAGES[code]


def document(name: str, lang: str, digits: int | None = None, *, standalone: bool = False) -> Document:
    kind: type[Markup] = getattr(import_module(f"symlsq.render.formats.{name}"), name.capitalize())
    return Document(kind(language(lang), standalone=standalone), digits)


def file_content(
    ending: str, steps: Iterable[Step], lang: str, digits: int | None, *, standalone: bool
) -> bytes:
    text = document(ENDINGS[ending], lang, digits, standalone=standalone).write(steps)
    if ending == ".pdf":
        from symlsq.render.formats.typst import pdf

        return pdf(text)
    return text.encode()


def write_whole(path: Path, content: bytes) -> None:
    try:
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".symlsq-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(content)
            if target.is_file():
                shutil.copymode(target, draft)
            os.replace(draft, target)
    except (OSError, ValueError) as error:
        raise SymlsqError(f"cannot write '{path}': {getattr(error, 'strerror', error)}") from None
