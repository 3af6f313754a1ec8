"""Inverting a matrix, and solving by its inverse."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import sympy as sp

from symlsq.document.formulas import (
    ONE,
    ZERO,
    Call,
    Denoting,
    Entries,
    Formula,
    Given,
    Marked,
    Negative,
    Number,
    Power,
    Product,
    Quotient,
    Tableau,
    Value,
    linear,
    negated,
)
from symlsq.document.moves import NumberRows, define, equal
from symlsq.document.prose import Step, say
from symlsq.document.values import value_of
from symlsq.explain.solving.determinants import expansion, minor
from symlsq.explain.solving.rows import Reduction
from symlsq.explain.solving.task import Task


class MatrixNames(NamedTuple):
    """matrix · unknowns = right, where a passage has named them already."""

    matrix: Formula
    unknowns: Formula
    right: Formula


def inverse_of(matrix: Formula) -> Power:
    return Power(
        Marked(matrix, "brackets") if isinstance(matrix, Product) else matrix, Value(sp.S.NegativeOne)
    )


def determinant_of(matrix: Formula) -> Denoting:
    return Denoting(Call("det", [matrix]), lambda: value_of(matrix).det())


def beside_the_identity(rows: NumberRows) -> NumberRows:
    return [[*row, *(ONE if i == j else ZERO for j in range(len(rows)))] for i, row in enumerate(rows)]


class Inversion:
    """Of a matrix that has an inverse. After the steps, that is `factor`, if there is one, times `rows`."""

    def __init__(self, task: Task, name: Formula, rows: NumberRows) -> None:
        self._task, self._name, self.rows = task, name, rows
        self.factor: list[Formula] = []

    @property
    def written(self) -> list[Formula]:
        return [*self.factor, Tableau(self.rows)]

    def steps(self) -> Iterator[Step]:
        """A determinant spares the cases that pivots with symbols would need."""
        has_symbols = any(number.expr.free_symbols for row in self.rows for number in row)
        is_short = len(self.rows) <= 2 or (len(self.rows) == 3 and has_symbols)
        return self.by_cofactors() if is_short else self.by_rows()

    def by_cofactors(self) -> Iterator[Step]:
        rows, numbers = self.rows, self._task.numbers
        sides, determinant = expansion(rows, numbers)
        if len(rows) > 1 and self._task.names.is_new(("determinant", determinant.expr)):
            yield say(
                "The determinant is", equal(determinant_of(self._name), *sides[len(rows) == 2 :], determinant)
            )
        self.factor = [Quotient(ONE, determinant)]
        if len(rows) <= 2:
            self.rows = (
                [[rows[1][1], negated(rows[0][1])], [negated(rows[1][0]), rows[0][0]]]
                if rows[1:]
                else [[ONE]]
            )
            line = equal(inverse_of(self._name), Product(self.written))
            if len(rows) == 2:
                yield say(
                    "We swap the diagonal, negate the other two entries, and divide by the determinant:", line
                )
            return

        def cofactor(i: int, j: int) -> tuple[Formula, Number]:
            (written, *_), value = expansion(minor(rows, i, j), numbers)
            return (Negative(written), negated(value)) if (i + j) % 2 else (written, value)

        cofactors = [[cofactor(i, j) for j in range(len(rows))] for i in range(len(rows))]
        values = [[value for _, value in row] for row in cofactors]
        name = self._task.names.fresh("CKM", partial(value_of, Tableau(values)))
        examples = [equal(*cofactors[0][j]) for j in range(2)]
        yield say("A cofactor is a minor, with signs that alternate. The first two are", *examples)
        yield say("All of them make up", define(name, Tableau(values)))
        self.rows = list(zip(*values, strict=True))
        general = Product((Quotient(ONE, determinant_of(self._name)), Marked(name, "transpose")))
        yield say(
            "Its transpose, divided by the determinant, gives",
            equal(inverse_of(self._name), general, Product(self.written)),
        )

    def by_rows(self) -> Iterator[Step]:
        size, beside = len(self.rows), beside_the_identity(self.rows)
        yield say("To invert it, we put the identity matrix beside it:", Given(Tableau(beside, bar=size)))
        reduction = Reduction(self._task, beside, size)
        yield from reduction.downwards(range(size))
        yield from reduction.upwards(range(size))
        self.rows = [row[size:] for row in reduction.rows]
        yield say("The right half is now the inverse:", equal(inverse_of(self._name), *self.written))

    def times(self, row: int, column: Sequence[Number]) -> Formula:
        return Product([*self.factor, linear(zip(self.rows[row], column, strict=True))])


def by_inverse(task: Task, named: MatrixNames | None) -> Iterator[Step]:
    assert task.family is not None
    rows, right = (
        [equation.left for equation in task.equations],
        [equation.right for equation in task.equations],
    )
    if named is None:
        meaning = partial(value_of, Tableau(rows))
        matrix = task.names.of("matrix", "AM", meaning) if task.is_posed else task.names.fresh("MGN", meaning)
        yield say("The matrix of the system is", define(matrix, Tableau(rows)))
    inversion = Inversion(task, named.matrix if named else matrix, rows)
    yield from inversion.steps()
    values = [task.numbers.derived(x, inversion.times(i, right)) for i, x in enumerate(task.family.point)]
    unknowns = Entries(task.equations[0].unknowns)
    general = [named.unknowns, Product((inverse_of(named.matrix), named.right))] if named else [unknowns]
    product = Product([*inversion.written, Entries(right)])
    yield say("Multiplying the right side by it gives", equal(*general, product, Entries(values)))
