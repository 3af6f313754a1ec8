"""What the names in a formula mean."""

from collections.abc import Collection, Iterable, Mapping

import sympy as sp

from symlsq.errors import SymlsqError
from symlsq.names import split_name
from symlsq.read.functions import Summation


class Scope:
    """Columns and listed unknowns are `known`, and win over functions and constants."""

    def __init__(
        self,
        known: Iterable[sp.Symbol] = (),
        spellings: Mapping[str, sp.Symbol] | None = None,
        *,
        imaginary: bool = False,
        euler: bool = False,
        rounded: bool = False,
    ) -> None:
        self.known = {split_name(symbol.name): symbol for symbol in known}
        self.spellings = dict(spellings or {})
        self.known |= {split_name(text): symbol for text, symbol in self.spellings.items()}
        # A header that is a word is known in any case of letters; A and a stay two names.
        self._words = {text.lower(): symbol for text, symbol in self.spellings.items() if len(text) > 2}
        # Whether i is the imaginary unit, e is always Euler's number, and decimals may have been rounded.
        self.imaginary, self.euler, self.rounded = imaginary, euler, rounded
        # Whether 4e-10 means 4e − 10, as it does among the integrals of eˣ.
        self.e_is_common = False
        self.summation: Summation | None = None
        # In typed equations, the letters that stand as parameters somewhere.
        self.letters: set[str] | None = None
        self.decimal_mark: str | None = None
        self.has_decimals = self.has_euler = False
        # The symbols that a formula has to be linear in; None for all.
        self.linear: Collection[sp.Symbol] | None = ()
        self.seen: list[sp.Symbol] = []
        self._invented: dict[tuple[str, str], sp.Symbol] = {}

    def knows(self, name: str) -> bool:
        return split_name(name) in self.known or name.lower() in self._words

    def is_linear_in(self, value: object) -> bool:
        return isinstance(value, sp.Symbol) and (self.linear is None or value in self.linear)

    def refuse_mixed_meanings(self) -> None:
        """Each of these is clear alone, but beside the other it is a slip."""
        names = {stem for stem, subscript in self._invented if not subscript}
        if self.has_euler and "e" in names:
            raise SymlsqError(
                "e is Euler's number in a power but a symbol alone; write exp(1) for the number"
            )
        for name in names:
            if 1 < len(name) <= 3 and names.issuperset(name):
                raise SymlsqError(
                    f"'{name}' could be one symbol or {'*'.join(name)}; put in * signs, or rename it"
                )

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
