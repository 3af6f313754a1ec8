"""Leaderboards that drop a model only once balls prove that enough others beat it."""

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Mapping

from flint import arb

Subset = tuple[int, ...]


class Leaders:
    """Every model that may be among the `count` with the least keys."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._ceilings: list[arb] = []
        self._entries: list[tuple[arb, Subset]] = []
        self._perfect: list[tuple[int, Subset]] = []
        self.bar = arb.pos_inf()

    def offer(self, subset: Subset, key: arb) -> None:
        subset = tuple(sorted(subset))
        if key.is_zero():
            # Perfect fits tie exactly, so their order is already known.
            insort(self._perfect, (len(subset), subset))
            del self._perfect[self._count + 1 :]
        else:
            self._entries.append((key, subset))
        insort(self._ceilings, key.upper())
        del self._ceilings[self._count :]
        if len(self._ceilings) == self._count:
            self.bar = self._ceilings[-1]

    def shortlist(self) -> list[tuple[arb, Subset]]:
        perfect = [(arb(0), subset) for _, subset in self._perfect]
        return perfect + [(key, subset) for key, subset in self._entries if not key > self.bar]


class Board(ABC):
    """What a search reports to. A model of size s matters only if its RSS is not above `bars[s]`."""

    def __init__(self, total: int) -> None:
        self.bars = [arb(-1)] * (total + 2)
        # The highest bar at each size or above: what a whole branch has to exceed to be pruned.
        self.ceilings = list(self.bars)

    @abstractmethod
    def offer(self, subset: Subset, rss: arb) -> None: ...

    def _refresh_ceilings(self) -> None:
        for size in range(len(self.bars) - 2, -1, -1):
            self.ceilings[size] = self.bars[size].max(self.ceilings[size + 1])


class BestOfEachSize(Board):
    def __init__(self, total: int, sizes: range) -> None:
        super().__init__(total)
        self.leaders = {size: Leaders(1) for size in sizes}
        for size in sizes:
            self.bars[size] = arb.pos_inf()
        self._refresh_ceilings()

    def offer(self, subset: Subset, rss: arb) -> None:
        leaders = self.leaders[len(subset)]
        leaders.offer(subset, rss)
        self.bars[len(subset)] = leaders.bar
        self._refresh_ceilings()


class BestOverall(Board):
    def __init__(self, total: int, factors: Mapping[int, arb], count: int) -> None:
        super().__init__(total)
        self._factors, self.leaders = factors, Leaders(count)
        self._set_bars()

    def _set_bars(self) -> None:
        bar = self.leaders.bar
        for size, factor in self._factors.items():
            self.bars[size] = (bar / factor).upper() if bar.is_finite() else bar
        self._refresh_ceilings()

    def offer(self, subset: Subset, rss: arb) -> None:
        self.leaders.offer(subset, rss * self._factors[len(subset)])
        self._set_bars()
