"""Long columns of integers in NumPy. Import this only for one that is long, since NumPy is slow to load."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from symlsq.exact.matrices.integers import Storage

# A product of two limbs, summed over a block, stays within the 53 bits that a float holds exactly.
BLOCK_BITS, LIMB_BITS = 15, 19
BLOCK, LIMIT = 1 << BLOCK_BITS, 1 << 62


class Packed(Storage):
    """Below 2⁶² in size. An operation whose result might not be gives None."""

    def __init__(self, array: Any) -> None:
        self.array = array

    @staticmethod
    def of(numbers: Sequence[int]) -> "Packed | None":
        if isinstance(numbers, Packed):
            return numbers
        return Packed(np.fromiter(numbers, np.int64)) if max(max(numbers), -min(numbers)) < LIMIT else None

    @staticmethod
    def repeated(number: int, length: int) -> "Packed | None":
        return Packed(np.broadcast_to(np.int64(number), length)) if abs(number) < LIMIT else None

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, row: Any) -> Any:
        return self.array[row].tolist()

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self[start : start + BLOCK] for start in range(0, len(self), BLOCK))

    def __reduce__(self) -> tuple[object, ...]:
        return Packed, (np.ascontiguousarray(self.array),)

    @cached_property
    def ends(self) -> tuple[int, int]:
        values = self.array if self.array.strides[0] else self.array[:1]
        return int(values.min()), int(values.max())

    @property
    def size(self) -> int:
        return max(-self.ends[0], self.ends[1], 1)

    def take(self, rows: Sequence[int]) -> Sequence[int]:
        chosen = self.array[np.asarray(rows, np.intp)]
        return Packed(chosen) if len(chosen) > len(self) // 2 else list(chosen.tolist())

    def times(self, other: Sequence[int] | int) -> "Packed | None":
        factor = Packed.repeated(other, len(self)) if isinstance(other, int) else Packed.of(other)
        return Packed(self.array * factor.array) if factor and self.size * factor.size < LIMIT else None

    def plus(self, other: Sequence[int]) -> "Packed | None":
        term = Packed.of(other)
        return Packed(self.array + term.array) if term and self.size + term.size < LIMIT else None

    def power(self, exponent: int) -> "Packed | None":
        return Packed(self.array**exponent) if exponent < 63 and self.size**exponent < LIMIT else None

    def joined(self, parts: Sequence[Sequence[int]]) -> "Packed | None":
        arrays = [packed.array for packed in map(Packed.of, parts) if packed]
        return Packed(np.concatenate(arrays)) if len(arrays) == len(parts) else None

    def products(
        self, left: Sequence[Sequence[int]], right: Sequence[Sequence[int]]
    ) -> list[list[int]] | None:
        """Cut into limbs, so that a product of matrices of floats is exact."""
        first = _Limbs.of(left)
        second = first if right is left else _Limbs.of(right)
        if first is None or second is None:
            return None
        total = np.zeros((len(first.owners), len(second.owners)), object)
        for start in range(0, len(self), BLOCK):
            rows = first.block(start)
            total += (
                (rows @ (rows if second is first else second.block(start)).T).astype(np.int64).astype(object)
            )
        sums = [[0] * len(right) for _ in left]
        for (i, low), row in zip(first.owners, total.tolist(), strict=True):
            for (j, high), part in zip(second.owners, row, strict=True):
                sums[i][j] += part << (low + high)
        return sums


class _Limbs:
    def __init__(self, columns: Sequence[Packed]) -> None:
        self._columns = columns
        # For each limb, its column and its shift.
        self.owners = [
            (j, s) for j, c in enumerate(columns) for s in range(0, c.size.bit_length(), LIMB_BITS)
        ]
        self._rows = np.empty((len(self.owners), BLOCK))

    @staticmethod
    def of(columns: Sequence[Sequence[int]]) -> "_Limbs | None":
        packed = [column for column in map(Packed.of, columns) if column]
        return _Limbs(packed) if len(packed) == len(columns) else None

    def block(self, start: int) -> Any:
        """The highest limb keeps the sign."""
        rows = self._rows[:, : min(BLOCK, len(self._columns[0]) - start)]
        for row, (j, shift) in zip(rows, self.owners, strict=True):
            limb = self._columns[j].array[start : start + BLOCK]
            limb = limb >> shift if shift else limb
            is_highest = shift + LIMB_BITS >= self._columns[j].size.bit_length()
            row[:] = limb if is_highest else limb & ((1 << LIMB_BITS) - 1)
        return rows
