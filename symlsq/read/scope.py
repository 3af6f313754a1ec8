"""What the names in a formula mean."""

from collections.abc import Collection, Iterable, Mapping

import sympy as sp

from symlsq.names import split_name


class Scope:
    """Columns and listed unknowns are `known`, and win over functions and constants."""

    def __init__(
        self,
        known: Iterable[sp.Symbol] = (),
        spellings: Mapping[str, sp.Symbol] | None = None,
        *,
        imaginary: bool = False,
        rounded: bool = False,
    ) -> None:
        self.known = {split_name(symbol.name): symbol for symbol in known}
        self.spellings = dict(spellings or {})
        self.known |= {split_name(text): symbol for text, symbol in self.spellings.items()}
        # A header that is a word is known in any case of letters; A and a stay two names.
        self._words = {text.lower(): symbol for text, symbol in self.spellings.items() if len(text) > 2}
        # Whether i and I are the imaginary unit, and whether decimals may have been rounded, as in an answer.
        self.imaginary, self.rounded = imaginary, rounded
        self.decimal_mark: str | None = None
        self.has_decimals = False
        # The symbols that a formula has to be linear in; None for all.
        self.linear: Collection[sp.Symbol] | None = ()
        self.seen: list[sp.Symbol] = []
        self._invented: dict[tuple[str, str], sp.Symbol] = {}

    def knows(self, name: str) -> bool:
        return split_name(name) in self.known or name.lower() in self._words

    def is_linear_in(self, value: object) -> bool:
        return isinstance(value, sp.Symbol) and (self.linear is None or value in self.linear)

    def has_stem(self, stem: str) -> bool:
        return any(key[0] == stem for key in (*self.known, *self._invented))

    def symbol(self, name: str) -> sp.Symbol:
        key = split_name(name)
        if key not in self.known and name.lower() in self._words:
            self.known[key] = self._words[name.lower()]
        if key not in self.known and key not in self._invented:
            stem = name.lstrip("\\")
            if key[1]:
                stem = stem[: next(i for i, letter in enumerate(stem) if not letter.isalpha())]
            self._invented[key] = sp.Symbol(stem + (key[1] if key[1].isdigit() else f"_{key[1]}".rstrip("_")))
        symbol = self.known[key] if key in self.known else self._invented[key]
        self.seen.append(symbol)
        return symbol
