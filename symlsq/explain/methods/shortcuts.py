"""What statistics books do in place of the normal equations: one quotient, or the means of groups."""

from collections.abc import Iterator
from functools import cached_property, partial

import sympy as sp

from symlsq.document.formulas import (
    TWO,
    Denoting,
    Formula,
    Given,
    Name,
    Negative,
    Number,
    Power,
    Quotient,
    Sum,
    Value,
    some,
)
from symlsq.document.prose import Step, say
from symlsq.explain.methods.method import Method
from symlsq.explain.numbers import MAX_ROWS

MAX_GROUPS, MAX_ROWS_GROUPED = 8, 1_000


class ThroughTheOrigin(Method):
    @property
    def applies(self) -> bool:
        scene = self._scene
        has_data = (
            scene.problem.model is not None and self._products.has_entries and self._products.is_over_points
        )
        return (
            has_data
            and self._size == 1
            and self._solution.unique
            and not scene.is_complex
            and scene.model.functions[0] != 1
        )

    def _sum(self, i: int, j: int) -> Formula:
        letters = (
            [Power(self._scene.letter(i), TWO)] if i == j else [self._scene.letter(i), self._scene.letter(j)]
        )
        return Denoting(self._products.total(*letters), lambda: self._scene.exact_product(i, j))

    def working(self) -> Iterator[Step]:
        scene = self._scene
        yield from scene.lettering([0, 1])
        yield from self._products.weighting()
        yield say(
            "The sums over the points are",
            *(scene.worked_product(0, j, Given(self._sum(0, j))) for j in (0, 1)),
        )
        general, numeric = (Quotient(part(0, 1), part(0, 0)) for part in (self._sum, scene.sum))
        line = self._numbers.worked(scene.unknowns[0], general, numeric, to=self._solution.coefficients[0])
        yield say("With one unknown, the normal equation gives", line)

    def closing(self) -> Iterator[Step]:
        return self.error_by_terms()


class ByGroups(Method):
    """The model is one column of categories."""

    @property
    def applies(self) -> bool:
        model = self._scene.problem.model
        if not (model and model.groups and self._products.has_entries and not self._products.is_angled):
            return False
        is_small = self._size <= MAX_GROUPS and self._vectors.height <= MAX_ROWS_GROUPED
        is_plain = self._size == len(model.groups)
        return is_small and is_plain and self._solution.unique and not self._scene.is_complex

    @cached_property
    def _has_base(self) -> bool:
        return 1 in self._scene.model.functions

    @cached_property
    def _groups(self) -> list[list[int]]:
        """Their rows, in the order of the unknowns."""
        columns, rows = self._scene.problem.vectors.columns, range(self._vectors.height)
        groups = [[i for i in rows if column[i] != 0] for column in columns[self._has_base : -1]]
        taken = {i for group in groups for i in group}
        return [[i for i in rows if i not in taken]] * self._has_base + groups

    def working(self) -> Iterator[Step]:
        scene, numbers, values = self._scene, self._numbers, self._solution.coefficients
        observed, letter = scene.elements[-1].content, scene.letter(self._size).text
        means = [x + values[0] if j and self._has_base else x for j, x in enumerate(values)]
        names = [
            Name(f"{letter[0]}_{j + 1}", False, partial(means.__getitem__, j), "bar")
            for j in range(self._size)
        ]

        def mean(j: int) -> Formula:
            rows = self._groups[j]
            total = Sum(some(len(rows), lambda k: observed(rows[k]), MAX_ROWS))
            return numbers.worked(Given(names[j]), Quotient(total, Value(sp.Integer(len(rows)))), to=means[j])

        yield say(
            "The squared error within a group is least at its mean. For {groups}, the means are",
            *map(mean, range(self._size)),
            groups=", ".join(scene.model.groups),
        )
        if self._has_base:
            shown: list[Number] = list(map(numbers.value, means))
            gaps = (
                numbers.worked(
                    scene.unknowns[j],
                    Sum([names[j], Negative(names[0])]),
                    Sum([shown[j], Negative(shown[0])]),
                    to=values[j],
                )
                for j in range(1, self._size)
            )
            yield say(
                "The constant is the mean of the base group, and the other coefficients are differences "
                "from it:",
                numbers.worked(scene.unknowns[0], names[0], to=values[0]),
                *gaps,
            )

    def closing(self) -> Iterator[Step]:
        return self.error_by_terms()
