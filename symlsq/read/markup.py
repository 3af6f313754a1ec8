"""Taking the typesetting off pasted maths, and cutting it at its separators."""

import re
import unicodedata
from collections.abc import Iterator

# LaTeX's {,} is a comma that never separates items. This sign stands for it until a number is read.
BOUND_COMMA = "\u066b"
OPENERS, CLOSERS = "([{⟨", ")]}⟩"

_WRAPPERS = "vec|hat|widehat|boxed|bm|boldsymbol|operatorname|math(?:bf|rm|it|sf)|text(?:bf|rm|it)?|mbox|num"
_CLEANING = [
    (r"\r\n?", "\n"),
    (r"```\w*", ""),
    (r"\\\\(?:\[[-\d.]+[a-z]{2}\])?|\\cr\b|\\newline\b", "\\\\\\\\"),
    (r"(?<=\d)\{,\}(?=\d)", BOUND_COMMA),
    (r"(?<=\d)(?:\\,|[\u00a0\u2009\u202f])(?=\d{3}(?!\d))", ""),
    (r"\\(?:tag\*?|label|[hv]?phantom|hspace\*?|cline)\{[^{}]*\}", " "),
    (rf"\\(?:{_WRAPPERS})\s*\{{((?:[^{{}}]|\{{[^{{}}]*\}})*)\}}", r" \1"),
    (rf"\\(?:{_WRAPPERS})(?![a-zA-Z])", " "),
    (r"\\(?:left|right)\s*\.", " "),
    (
        r"\\(?:left|right|[bB]igg?[lr]?|displaystyle|nonumber|notag|hline|(?:top|mid|"
        r"bottom)rule)(?![a-zA-Z])",
        "",
    ),
    (r"\\q?quad\b", "   "),
    (r"(?<!\\)\\[,;:! ()\[\]]|(?<!\\)\$|[~\u00a0\u2009\u202f]", " "),
    (r"(?<!\\)\\([{}])", r"\1"),
    (r"[\u200b\ufeff]", ""),
    (r"[−–‒]", "-"),
    (r"\{\s*\}", ""),
]
_PATTERNS = [(re.compile(pattern), replacement) for pattern, replacement in _CLEANING]
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = re.compile(r"[\w .,;=+*/^()\[\]\n-]*", re.ASCII)
_BRACKET = re.compile(f"[{re.escape(OPENERS + CLOSERS)}]")

ENVIRONMENT = re.compile(
    r"\\begin\{(?P<name>[a-zA-Z]*matrix|array|tabular)\*?\}(?:\[[lcrtb]\])?(?:(?<=[yr]\}|[tbc]\])\s*\{(?P<columns>(?:[^{}]|"
    r"\{[^{}]*\})*)\})?"
    r"(?P<body>.*?)\\end\{(?P=name)\*?\}",
    re.DOTALL,
)


def clean(text: str) -> str:
    """The text without what only tells LaTeX how it should look."""
    if not _PLAIN.fullmatch(text):
        text = unicodedata.normalize("NFC", text).translate(_FULL_WIDTH)
        for pattern, replacement in _PATTERNS:
            text = pattern.sub(replacement, text)
    return text.strip()


def shown(text: str) -> str:
    return text.replace(BOUND_COMMA, ",")


def without_punctuation(text: str) -> str:
    return text.strip().rstrip(".,; \t\n")


def groups(text: str) -> Iterator[tuple[int, int]]:
    """The spans of the outermost bracketed groups."""
    depth = start = 0
    for match in _BRACKET.finditer(text):
        if match[0] in OPENERS:
            start, depth = start if depth else match.start(), depth + 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, match.end()


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Cut at a regular expression, but not inside brackets."""
    masked, last = [], 0
    for start, end in groups(text):
        masked += [text[last : start + 1], "\0" * (end - start - 2), text[end - 1]]
        last = end
    cuts = [match.span() for match in re.finditer(separator, "".join(masked) + text[last:])]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def unbracketed(text: str) -> str | None:
    """What is inside, if one pair of brackets encloses the whole text."""
    return text[1:-1].strip() if next(groups(text), None) == (0, len(text)) else None


def environment_rows(body: str) -> list[list[str]]:
    return [
        [cell.strip() for cell in re.split(r"(?<!\\)&", row)] for row in body.split("\\\\") if row.strip()
    ]
