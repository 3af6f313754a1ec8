"""Which names a run of letters stands for."""

from symlsq.names import GREEK
from symlsq.read.functions import FUNCTIONS
from symlsq.read.scope import Scope


class UnclearWord(Exception):
    pass


def names_in(word: str, subscript: str, following: str, scope: Scope) -> list[str]:
    """ax is a·x when x is known and the rest is one letter; slope stays one name."""
    whole = word + subscript
    if word in GREEK:
        return [whole]
    _refuse_glued_function(word, subscript, following, scope)
    if len(word) == 2 and word[1] == "e" and not subscript and following.startswith(("^", "**")):
        return list(word)
    rest = word
    names: list[str] = []
    while cut := next(
        (i + 1 for i in range(len(rest)) if scope.knows(rest[i:] + subscript * (not names))), 0
    ):
        names.insert(0, rest[cut - 1 :] + subscript * (not names))
        rest = rest[: cut - 1]
    if names and (len(rest) < 2 or rest in GREEK):
        return [rest, *names] if rest else names
    if names and scope.letters is not None and len(rest) == 2:
        # In an equation, aby is a·b·y if a and b stand elsewhere; tax may be a word.
        if not scope.letters.issuperset(rest):
            raise UnclearWord(
                f"'{whole}' could be one name or {'*'.join([*rest, *names])}; put in * signs, or rename it"
            )
        return [*rest, *names]
    if len(word) == 2 and (scope.knows(word[0]) or (scope.letters or set()).issuperset(word)):
        return [word[0], word[1] + subscript]
    if following.startswith("(") and len(word) > 1:
        raise UnclearWord(f"unknown function '{whole}'; for a product, put in a * sign")
    return [whole]


def _refuse_glued_function(word: str, subscript: str, following: str, scope: Scope) -> None:
    for function in FUNCTIONS if len(word) > 2 else ():
        if word.startswith(function) and scope.knows(argument := word.removeprefix(function) + subscript):
            raise UnclearWord(
                f"'{word}{subscript}' could be a name or {function}({argument}); write the brackets, "
                "or rename it"
            )
    if word[1:] in ("sin", "cos", "tan", "exp", "log", "ln") and following.lstrip()[:1].isalnum():
        raise UnclearWord(f"'{word}' could be a name or {word[0]}*{word[1:]}; put in a * sign")
