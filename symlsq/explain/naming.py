"""The names that a derivation makes up. None is the user's, and none is given out twice."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import count

from symlsq.document.formulas import Meaning, Name
from symlsq.names import numbered, split_name

_ROMAN = ((50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


class Names:
    """`wanted` has names by role. One that the problem has a use for already gives way to the usual one."""

    def __init__(self, taken: Iterable[str], wanted: Mapping[str, Name]) -> None:
        self._taken, self._labels = set(map(split_name, taken)), count(1)
        self.told: set[object] = set()
        self._wanted = {role: name for role, name in wanted.items() if name.accent or self.is_free(name.text)}
        self._taken |= {split_name(name.text) for name in self._wanted.values() if not name.accent}

    def is_new(self, topic: object) -> bool:
        """True the first time: what a page says once, it says then."""
        is_new = topic not in self.told
        self.told.add(topic)
        return is_new

    def take(self, texts: Iterable[str]) -> None:
        self._taken.update(map(split_name, texts))

    def is_free(self, text: str) -> bool:
        return split_name(text) not in self._taken

    def wanted(self, role: str) -> Name | None:
        return self._wanted.get(role)

    def several(self, stems: Iterable[str], size: int) -> list[str]:
        texts = numbered(stems, size, ["_".join(filter(None, name)) for name in self._taken])
        self.take(texts)
        return texts

    def fresh(
        self, choices: Iterable[str], meaning: Meaning | None = None, *, is_vector: bool = False
    ) -> Name:
        text = next(filter(self.is_free, choices), None) or self.several("z", 1)[0]
        self._taken.add(split_name(text))
        return Name(text, is_vector, meaning)

    def of(self, role: str, choices: Iterable[str], meaning: Meaning, *, is_vector: bool = False) -> Name:
        if name := self.wanted(role):
            return Name(name.text, is_vector, meaning, name.accent)
        return self.fresh(choices, meaning, is_vector=is_vector)

    @cached_property
    def count(self) -> Name:
        """Of the points."""
        return self.fresh("nmN")

    def rows(self, size: int) -> list[str]:
        """The rows of every matrix go by the same names."""
        stem = next((s for s in "Rrρ" if all(self.is_free(f"{s}{i}") for i in range(1, size + 1))), "row")
        return [f"{stem}{i}" for i in range(1, size + 1)]

    def label(self) -> str:
        """Derived equations have Roman numbers, and given ones Arabic."""
        return _roman(next(self._labels))


@cache
def _roman(number: int) -> str:
    worth, letters = next((pair for pair in _ROMAN if pair[0] <= number), (0, ""))
    return letters and letters + _roman(number - worth)
