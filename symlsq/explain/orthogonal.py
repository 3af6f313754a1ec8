"""Gram–Schmidt, for its own sake and as the way to a least-squares solution."""

from collections.abc import Iterator, Sequence

import sympy as sp

from symlsq.core.orthogonal import Orthogonalization
from symlsq.core.products import Dot as DotSpace
from symlsq.core.products import Integral as IntegralSpace
from symlsq.errors import SymlsqError
from symlsq.exact.reality import conjugate
from symlsq.exact.tidy import tidy
from symlsq.explain.formulas import (
    OMITTED,
    Boxed,
    Chain,
    Dot,
    Equation,
    Formula,
    Grid,
    Listing,
    Marked,
    Name,
    Negative,
    Product,
    Quotient,
    Sum,
    Value,
    elided,
    equal,
    scaled,
)
from symlsq.explain.normal import integral_of, written_product
from symlsq.explain.question import notes
from symlsq.explain.steps import Kind, Options, Step, step
from symlsq.explain.telling import MAX_COLUMNS, MAX_ROWS, Numbers, Telling
from symlsq.names import numbered

MAX_VECTORS_IN_FULL = 5


class GramSchmidt:
    def __init__(
        self, result: Orthogonalization, numbers: Numbers, given: Sequence[Name], taken: set[str]
    ) -> None:
        self._result, self._numbers, self._given = result, numbers, given
        self._space = result.space
        self.pivots = [k for k in result.pivots if k < len(given)]
        self._names = numbered("uvwz", max(len(given), 2), taken | {name.text for name in given})
        self._angled = not isinstance(self._space, DotSpace) or self._space.weights is not None

    def _entries(self, k: int, most: int) -> list[sp.Expr | None]:
        assert isinstance(self._space, DotSpace)
        shown = elided(self._space.data.height, most)
        values = iter(self._result.vector(k, [row for row in shown if row is not None]))
        return [None if row is None else next(values) for row in shown]

    def name(self, k: int) -> Name:
        if not isinstance(self._space, DotSpace):
            return Name(self._names[k], value=self._result.function(k))
        return Name(
            self._names[k], True, self._result.vector(k) if self._space.data.height <= MAX_ROWS else None
        )

    def written(self, k: int) -> Formula:
        if isinstance(self._space, DotSpace):
            return self._numbers.vector(self._entries(k, MAX_ROWS))
        return Value(self._result.function(k))

    def _product(self, j: int, k: int) -> Chain:
        """uⱼ·vₖ; for k = j, uⱼ·uⱼ."""
        space, numbers = self._space, self._numbers
        name = Dot(self.name(j), self.name(j) if k == j else self._given[k], self._angled)
        working: Formula
        if isinstance(space, DotSpace):
            rows = elided(space.data.height)
            left = [OMITTED if entry is None else numbers.value(entry) for entry in self._entries(j, 6)]
            right, weights = (
                [OMITTED if row is None else numbers.datum(column, row) for row in rows] if column else None
                for column in (space.columns[k], space.weights)
            )
            working = written_product(left, left if k == j or right is None else right, weights)
        else:
            assert isinstance(space, IntegralSpace)
            function = self._result.function(j)
            working = integral_of(space, conjugate(function) * (function if k == j else space.functions[k]))
        return equal(name, working, numbers.value(self._result.products[j][k]))

    def steps(self) -> Iterator[Step]:
        products, measured = self._result.products, set()
        for k, given in enumerate(self._given[:MAX_VECTORS_IN_FULL]):
            earlier = [j for j in self.pivots if j < k]
            if earlier:
                lengths = [self._product(j, j) for j in earlier if j not in measured]
                measured.update(earlier)
                yield step(
                    Kind.PRODUCTS_FOR_VECTOR, *lengths, *(self._product(j, k) for j in earlier), vector=given
                )
                general = [
                    Negative(Product((Quotient(Dot(u, given, self._angled), Dot(u, u, self._angled)), u)))
                    for u in map(self.name, earlier)
                ]
                multiples = [(tidy(products[j][k] / products[j][j]), self.name(j)) for j in earlier]
                numeric = [
                    scaled(self._numbers.value(-multiple), u) for multiple, u in multiples if multiple != 0
                ]
                sides: list[Formula] = [
                    self.name(k),
                    Sum([given, *general]),
                    Sum([given, *numeric]),
                    self.written(k),
                ]
                yield step(Kind.SUBTRACT_PROJECTIONS, equal(*sides), count=len(earlier))
            else:
                yield step(Kind.FIRST_VECTOR, equal(self.name(k), given, self.written(k)))
            if k not in self.pivots:
                yield step(Kind.DEPENDENT_VECTOR, vector=given)
        if len(self._given) > MAX_VECTORS_IN_FULL:
            yield step(Kind.OTHERS_LIKEWISE)

    def factors(self) -> Iterator[Step]:
        """The lengths, Q and R."""
        result, numbers, pivots = self._result, self._numbers, self.pivots
        if not pivots:
            return
        shown = [None if i is None else pivots[i] for i in elided(len(pivots), MAX_COLUMNS - 1)]
        lengths = [
            OMITTED if k is None else equal(Marked(self.name(k), "norm"), numbers.value(result.lengths[k]))
            for k in shown
        ]
        yield step(Kind.LENGTHS, Listing(lengths))
        r = numbers.grid([row[: len(self._given)] for row in result.r_rows[: len(pivots)]])
        if isinstance(self._space, DotSpace):
            rows = elided(self._space.data.height, MAX_ROWS)
            columns = [self._unit(k) if k is not None else [OMITTED] * len(rows) for k in shown]
            yield step(
                Kind.Q_AND_R,
                Listing(
                    [Equation(Name("Q"), Grid(list(zip(*columns, strict=True)))), Equation(Name("R"), r)]
                ),
            )
        else:
            yield step(Kind.R_ALONE, Equation(Name("R"), r))

    def _unit(self, k: int) -> list[Formula]:
        entries = self._entries(k, MAX_ROWS)
        units = iter(self._result.normalized([entry for entry in entries if entry is not None], k))
        return [OMITTED if entry is None else self._numbers.value(next(units)) for entry in entries]

    def unit_vector(self, k: int) -> Formula:
        return Product(
            (
                Quotient(Value(sp.S.One), self._numbers.value(self._result.lengths[k])),
                Marked(self.written(k), "brackets")
                if not isinstance(self._space, DotSpace)
                else self.written(k),
            )
        )


def orthogonalization(result: Orthogonalization, options: Options) -> Iterator[Step]:
    space = result.space
    assert isinstance(space, DotSpace)
    numbers = Numbers(any(column.is_decimal for column in space.columns), options)
    taken = {symbol.name for symbol in space.symbols}
    names = numbered("vab", max(len(space.columns), 2), taken)
    given = [Name(name, True, column) for name, column in zip(names, space.columns, strict=False)]
    process = GramSchmidt(result, numbers, given, taken)
    yield step(
        Kind.TITLE_GRAM_SCHMIDT if len(process.pivots) == len(given) else Kind.TITLE_GRAM_SCHMIDT_DEPENDENT
    )
    yield from notes(result.reading)
    if options.detail != "answer":
        vectors = [
            OMITTED if k is None else equal(given[k], numbers.column(space.columns[k]))
            for k in elided(len(given))
        ]
        yield step(Kind.ORTHOGONALIZE, Listing(vectors))
        if any(column.is_complex for column in space.columns):
            yield step(Kind.CONJUGATED)
    if options.detail == "full":
        yield from process.steps()
    shown = [None if i is None else process.pivots[i] for i in elided(len(process.pivots))]
    if not shown:
        yield step(Kind.EMPTY_BASIS)
    elif result.normalize:
        units = [
            OMITTED if k is None else Equation(Name(f"q{k + 1}", True), process.unit_vector(k)) for k in shown
        ]
        yield step(Kind.ORTHONORMAL_BASIS, Boxed([Listing(units)]))
    else:
        basis = [OMITTED if k is None else equal(process.name(k), process.written(k)) for k in shown]
        yield step(Kind.ORTHOGONAL_BASIS, Boxed([Listing(basis)]))
    if result.valid_when is not sp.true:
        yield step(Kind.VALID_WHEN, Value(result.valid_when))
    if options.detail != "answer":
        yield from process.factors()


def by_qr(telling: Telling) -> tuple[list[Step], list[list[sp.Expr]]]:
    """The steps, and the triangular equations that they leave: R x = Qᵀb, with each row's root cleared."""
    if not isinstance(telling.space, DotSpace | IntegralSpace):
        raise SymlsqError("method='qr' needs data; for n points use 'dot', 'matrix' or 'calculus'")
    result = Orthogonalization(telling.space)
    process = GramSchmidt(
        result, telling, telling.elements[:-1], telling.problem.taken_names | {telling.elements[-1].text}
    )
    steps = [step(Kind.START_GRAM_SCHMIDT), *process.steps(), *process.factors()]
    if rank := len(process.pivots):
        adjoint = Marked(Name("Q"), "adjoint" if telling.is_complex else "transpose")
        right = Product((adjoint, *([Name("W")] if telling.is_weighted else []), telling.elements[-1]))
        equations = Equation(Product((Name("R"), Name("x", True))), right)
        steps += [step(Kind.WEIGHT_MATRIX, matrix=Name("W"))] if telling.is_weighted else []
        column = telling.vector([None if i is None else result.r_rows[i][-1] for i in elided(rank, MAX_ROWS)])
        steps.append(step(Kind.QR_EQUATIONS, Equation(right, column), equations=equations))
    return steps, [result.products[k] for k in process.pivots]
