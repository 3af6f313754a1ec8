"""Going through the subsets of a basis on balls, so that nothing is passed over without proof."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from flint import acb, acb_mat, arb, arb_mat

from symlsq.core.board import Board, Subset
from symlsq.core.problem import Problem
from symlsq.core.solution import Solution
from symlsq.errors import LimitExceeded

MAX_FUNCTIONS = 50
MAX_ENUMERATED = 2_000_000
MAX_BRANCHES = 300
ACCURATE_BITS = 40

Table = list[list[arb | acb]]
Report = Callable[[float], None]


class NeedsPrecision(Exception):
    """The balls have grown too wide to prune with."""


class Branch(NamedTuple):
    """The models with all of `fixed` and any of `free`. The columns are independent."""

    fixed: Subset
    free: Subset
    perfect: bool


class Search:
    def __init__(self, problem: Problem, keep: Subset, max_terms: int) -> None:
        self._problem, self._keep, self._max_terms = problem, keep, max_terms
        self._target = problem.size
        self._optional = tuple(j for j in range(problem.size) if j not in keep)
        self._whole = Solution(problem)
        self.sizes = range(max(len(keep), 1), min(max_terms, self._whole.rank) + 1)

    def _count(self, fixed: int, free: int, largest: int) -> int:
        return sum(math.comb(free, size - fixed) for size in range(max(fixed, 1), largest + 1))

    @property
    def model_count(self) -> int:
        return self._count(len(self._keep), len(self._optional), self._max_terms)

    @cached_property
    def independent_count(self) -> int | None:
        """None until an enumeration has counted them."""
        if self._whole.unique:
            return self.model_count
        if self._branches is None:
            return None
        return sum(self._count(len(b.fixed), len(b.free), self._max_terms) for b in self._branches)

    @cached_property
    def _branches(self) -> list[Branch] | None:
        """None where listing every model is the better way: drop-one bounds need a small, independent whole."""
        is_wide = self._whole.rank == len(self._problem.space.witness_columns[0]) < self._problem.size
        if self._problem.size > MAX_FUNCTIONS or is_wide:
            return None
        branches = list(islice(self._split(self._keep, self._optional), MAX_BRANCHES + 1))
        return branches if len(branches) <= MAX_BRANCHES else None

    def _split(self, fixed: Subset, free: Subset) -> Iterator[Branch]:
        """A model without dependence leaves out some member of each relation; so does an imperfect one."""
        columns = fixed + free
        if not columns:
            return
        whole = (
            self._whole
            if columns == tuple(range(self._target))
            else Solution(self._problem.restricted(columns))
        )
        if whole.unique and not whole.consistent:
            yield Branch(fixed, free, False)
            return
        relation = whole.coefficients if whole.unique else whole.family.directions[0]
        members = tuple(j for j, c in zip(columns, relation, strict=True) if c != 0 and j in free)
        if whole.unique:
            yield Branch(fixed + members, tuple(j for j in free if j not in members), True)
        for place in range(len(members)):
            yield from self._split(
                fixed + members[:place], tuple(j for j in free if j not in members[: place + 1])
            )

    def _gram(self) -> Table:
        table = self._problem.space.gram.balls().tolist()
        if any(column.is_complex for column in self._problem.space.witness_columns):
            return list(table)
        return [[entry.real for entry in row] for row in table]

    def run(self, board: Board, count: int, report: Report) -> None:
        """Offer the board every model that may be among its `count` best."""
        if self._branches is None:
            for subset, rss in self.every_model(report):
                if not rss > board.bars[len(subset)]:
                    board.offer(subset, rss)
            return
        gram = self._gram()
        for place, (fixed, free, perfect) in enumerate(self._branches):
            if perfect:
                for size in (size for size in self.sizes if size >= len(fixed) and board.bars[size] >= 0):
                    for extra in islice(combinations(free, size - len(fixed)), count + 1):
                        board.offer(fixed + extra, arb(0))
            else:
                share = 1 / len(self._branches)
                _Descent(board, report, place * share, share).start(gram, fixed, free)

    def every_model(self, report: Report) -> Iterator[tuple[Subset, arb]]:
        """Each independent subset with its RSS, by adding one column at a time."""
        largest = self.sizes[-1]
        total = self._count(len(self._keep), len(self._optional), largest)
        if total > MAX_ENUMERATED:
            raise LimitExceeded(
                f"{total:,} models would have to be tried one by one, and the limit is {MAX_ENUMERATED:,}; "
                "lower max_terms, or remove functions that depend on the others"
            )
        order = [*self._keep, *self._optional, self._target]
        gram = self._gram()
        table = [[gram[i][j] for j in order] for i in order]
        found = 0
        for found, model in enumerate(self._extensions((), order[:-1], table, largest, False), start=1):
            if not found % 512:
                report(found / total)
            yield model
        self.independent_count = found

    def _extensions(
        self, subset: Subset, rest: Sequence[int], table: Table, largest: int, perfect: bool
    ) -> Iterator[tuple[Subset, arb]]:
        for place, column in enumerate(rest[:1] if len(subset) < len(self._keep) else rest):
            larger, row = (*subset, column), table[place]
            if not row[place].real > 0:
                if self._rank(larger) == len(larger):
                    raise NeedsPrecision
                continue
            rss = arb(0) if perfect else (table[-1][-1] - row[-1] * table[-1][place] / row[place]).real
            if not perfect and rss.rel_accuracy_bits() < ACCURATE_BITS:
                if self._rank((*larger, self._target)) > len(larger):
                    raise NeedsPrecision
                rss = arb(0)
            if len(larger) >= len(self._keep):
                yield larger, rss
            if len(larger) < largest and place + 1 < len(rest):
                yield from self._extensions(
                    larger, rest[place + 1 :], _swept(table, place), largest, rss.is_zero()
                )

    def _rank(self, columns: Subset) -> int:
        return len(self._problem.space.witness.take(None, columns).pivots())


def _swept(table: Table, place: int) -> Table:
    """What follows a pivot, once the pivot is eliminated. This both adds a column to a fit and drops one."""
    kind = arb_mat if isinstance(table[place][place], arb) else acb_mat
    after, scale = place + 1, 1 / table[place][place]
    column = kind([[row[place] * scale] for row in table[after:]])
    rest = kind([row[after:] for row in table[after:]])
    return list((rest - column * kind([table[place][after:]])).tolist())


class _Descent:
    """Branch and bound. Dropping columns never lowers the RSS, so a model bounds all the models inside it.

    A node holds [[G⁻¹, x], [xᴴ, −RSS]] for its free columns; dropping column j costs |xⱼ|² / G⁻¹ⱼⱼ.
    """

    def __init__(self, board: Board, report: Report, done: float, share: float) -> None:
        self._board, self._report, self._done, self._share = board, report, done, share

    def start(self, gram: Table, fixed: Subset, free: Subset) -> None:
        columns, kind = fixed + free, arb_mat if isinstance(gram[0][0], arb) else acb_mat
        square = kind([[gram[i][j] for j in columns] for i in columns])
        inverse = square.solve(square**0, nonstop=True)
        x = inverse * kind([[gram[i][-1]] for i in columns])
        rss = gram[-1][-1] - (kind([[gram[-1][j] for j in columns]]) * x)[0, 0]
        solution = x.entries()[len(fixed) :]
        rows = [
            [*row[len(fixed) :], value]
            for row, value in zip(inverse.tolist()[len(fixed) :], solution, strict=True)
        ]
        conjugates = [value if kind is arb_mat else value.conjugate() for value in solution]
        if rss.real.rel_accuracy_bits() < ACCURATE_BITS:
            raise NeedsPrecision
        if not rss.real > self._board.bars[len(columns)]:
            self._board.offer(columns, rss.real)
        self._share /= 2 ** len(free)
        self._visit(fixed, free, [*rows, [*conjugates, -rss]])

    def _visit(self, fixed: Subset, free: Subset, table: Table) -> None:
        board, last = self._board, table[-1]
        size, base = len(fixed) + len(free) - 1, last[-1]
        errors = [(table[j][-1] * last[j] / table[j][j] - base).real for j in range(len(free))]
        # The costliest column is dropped first, so that the largest branch has the highest bound.
        order = sorted(range(len(free)), key=lambda j: float(errors[j]), reverse=True)
        free = tuple(free[j] for j in order)
        ordered: Table | None = None
        for place in range(len(free) - 1, -1, -1):
            rss, smallest = errors[order[place]], len(fixed) + place
            if rss > board.ceilings[smallest]:
                self._done += self._share * 2 ** (len(free) - place - 1)
                continue
            if rss.rel_accuracy_bits() < ACCURATE_BITS:
                raise NeedsPrecision
            if not rss > board.bars[size]:
                board.offer(fixed + free[:place] + free[place + 1 :], rss)
            if place + 1 < len(free):
                ordered = ordered or [[table[i][j] for j in (*order, -1)] for i in (*order, -1)]
                self._visit(fixed + free[:place], free[place + 1 :], _swept(ordered, place))
        self._report(self._done)
