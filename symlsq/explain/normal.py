"""Arriving at the normal equations: by dot products, by matrices, or by calculus."""

from collections.abc import Iterator, Sequence

import sympy as sp

from symlsq.core.problem import Asked
from symlsq.core.products import FunctionSpace, Space, SumToN
from symlsq.core.products import Integral as IntegralSpace
from symlsq.errors import SymlsqError
from symlsq.exact.reality import conjugate, looks_complex
from symlsq.explain.formulas import (
    OMITTED,
    TWO,
    ZERO,
    Chain,
    Entries,
    Equation,
    Formula,
    Grid,
    Integral,
    Listing,
    Marked,
    Name,
    Negative,
    Partial,
    Power,
    Product,
    Series,
    Sum,
    Value,
    elided,
    equal,
)
from symlsq.explain.steps import Kind, Step, Table, step
from symlsq.explain.telling import MAX_COLUMNS, MAX_ROWS, Telling

MAX_UNKNOWNS_IN_FULL = 5


def _is_ones(entries: Sequence[Formula]) -> bool:
    return all(entry is OMITTED or (isinstance(entry, Value) and entry.expr is sp.S.One) for entry in entries)


def written_product(
    left: Sequence[Formula], right: Sequence[Formula], weights: Sequence[Formula] | None
) -> Sum:
    """Term by term: squares as squares, and products with a vector of ones as plain sums."""
    sides = [side for side in (left, right) if not _is_ones(side)]
    is_square = len(sides) == 2 and left is right
    terms: list[Formula] = []
    for i, first in enumerate(left):
        if not isinstance(first, Value):
            terms.append(OMITTED)
            continue
        factors = [side[i] for side in sides]
        is_complex = looks_complex(first.expr)
        if is_square:
            factors = [Power(Marked(first, "abs") if is_complex else first, TWO)]
        elif is_complex:
            factors[0] = Value(conjugate(first.expr), first.places)
        factors = ([weights[i]] if weights else []) + factors or [first]
        terms.append(factors[0] if len(factors) == 1 else Product(factors, dotted=True))
    return Sum(terms)


def integral_of(space: IntegralSpace, integrand: sp.Expr | Formula) -> Integral:
    if isinstance(integrand, sp.Expr):
        integrand = Value(space.weight * integrand)
    elif space.weight != 1:
        integrand = Product((integrand, Value(space.weight)), dotted=True)
    return Integral(integrand, Value(space.variable), Value(space.interval[0]), Value(space.interval[1]))


def shown_entries(telling: Telling, column: int | None) -> list[Formula]:
    """The entries of a column, or of the weights, that a dot product writes out."""
    vector = telling.data.weights if column is None else telling.data.columns[column]
    assert vector is not None
    return [OMITTED if row is None else telling.datum(vector, row) for row in elided(len(vector))]


def _product_lines(telling: Telling, pairs: Sequence[tuple[int, int]]) -> Iterator[Chain]:
    space, rows = telling.space, corner(telling)
    entries = (
        {j: shown_entries(telling, j) for j in {j for pair in pairs for j in pair}}
        if telling.dot_space
        else {}
    )
    weights = shown_entries(telling, None) if telling.is_weighted else None
    for i, j in pairs:
        name = telling.product_name(i, j)
        working: list[Formula] = []
        if isinstance(space, IntegralSpace):
            working.append(integral_of(space, conjugate(space.functions[i]) * space.functions[j]))
        elif entries:
            first, second = (i, j) if name.left is telling.elements[i] else (j, i)
            is_count = not weights and _is_ones(entries[i]) and _is_ones(entries[j])
            working += [] if is_count else [written_product(entries[first], entries[second], weights)]
        yield equal(name, *working, telling.value(rows[i][j]))


def corner(telling: Telling) -> dict[int, dict[int, sp.Expr]]:
    """The part of [G | h] that is shown."""
    if telling.size < MAX_COLUMNS:
        return dict(enumerate(dict(enumerate(row)) for row in telling.solution.normal_equations))
    rows = [i for i in telling.shown_unknowns if i is not None]
    columns = [*rows, telling.size]
    values = telling.space.gram.take(rows, columns).rows()
    return {i: dict(zip(columns, row, strict=True)) for i, row in zip(rows, values, strict=True)}


def dot_products(telling: Telling) -> Iterator[Step]:
    size = telling.size
    pairs = (
        [(i, j) for j in range(size) for i in range(j + 1)]
        if size <= MAX_UNKNOWNS_IN_FULL
        else [(0, 0), (0, 1), (1, 1)]
    )
    pairs += [(i, size) for i in range(size if size <= MAX_UNKNOWNS_IN_FULL else 1)]
    kind = Kind.INNER_PRODUCTS if telling.is_angled else Kind.PRODUCTS
    yield step(kind if size <= MAX_UNKNOWNS_IN_FULL else Kind.SOME_PRODUCTS, *_product_lines(telling, pairs))


def inner_product(telling: Telling) -> Iterator[Step]:
    """Define the inner product, where it is not the plain one."""
    space, (u, v) = telling.space, (Name(name, telling.elements[0].bold) for name in "uv")
    if isinstance(space, IntegralSpace):
        definition = Equation(telling.dot(u, v), integral_of(space, Product((u, v))))
        legend = Listing(
            [Equation(e, Value(f)) for e, f in zip(telling.elements[:-1], space.functions, strict=False)]
        )
        yield step(Kind.INTEGRAL_PRODUCT, definition, basis=legend)
    elif isinstance(space, SumToN):
        legend = Listing(
            [
                Equation(e, Entries([Value(space.at_index(f))], "point"))
                for e, f in zip(telling.elements, space.functions, strict=True)
            ]
        )
        yield step(Kind.VECTORS_OF_N, legend, n=Value(space.count))
    elif telling.is_weighted:
        squares = Series(Product((Name("w_i"), Power(Name("r_i"), TWO))))
        product = Equation(telling.dot(u, v), Series(Product((Name("w_i"), Name("u_i"), Name("v_i")))))
        yield step(Kind.WEIGHTED_PRODUCT, squares=squares, product=product)
    if telling.is_complex:
        yield step(Kind.CONJUGATED)


def in_products(telling: Telling) -> list[Formula]:
    """a(X·X) + b(1·X) = X·Y, and so on."""

    def line(i: int) -> Equation:
        terms = [
            OMITTED if j is None else Product((telling.unknowns[j], telling.product_name(i, j)))
            for j in elided(telling.size, 3, 1)
        ]
        return Equation(Sum(terms), telling.product_name(i, telling.size))

    return [OMITTED if i is None else line(i) for i in elided(telling.size, 3, 1)]


def by_dot_products(telling: Telling) -> Iterator[Step]:
    generators = Listing(
        [OMITTED if j is None else telling.elements[j] for j in elided(telling.size, 4, 1)], "and"
    )
    error = Equation(telling.error, telling.error_formula())
    yield step(
        Kind.ORTHOGONAL if telling.is_angled else Kind.PERPENDICULAR,
        *in_products(telling),
        error=error,
        vectors=generators,
        count=telling.size,
    )
    yield from dot_products(telling)


def by_matrices(telling: Telling) -> Iterator[Step]:
    if isinstance(telling.space, FunctionSpace):
        yield from by_dot_products(telling)
        return
    space, shown, products = telling.data, telling.shown_unknowns, corner(telling)
    rows = elided(space.data.height, MAX_ROWS)
    a, b, x = telling.fresh("AM"), telling.elements[-1], Name("x", bold=True)
    a_grid = Grid(
        [
            [OMITTED if i is None or j is None else telling.datum(space.columns[j], i) for j in shown]
            for i in rows
        ]
    )
    a = a._replace(value=space.columns[:-1])
    adjoint: list[Formula] = [Marked(a, "adjoint" if telling.is_complex else "transpose")]
    if space.weights is not None:
        adjoint.append(telling.fresh("WD", value=space.weights))
        yield step(Kind.WEIGHT_MATRIX, matrix=adjoint[-1])
    unknowns = Entries([OMITTED if j is None else telling.unknowns[j] for j in shown])
    definitions = Listing(
        [equal(a, a_grid), Equation(x, unknowns), equal(b, telling.column(space.columns[-1]))]
    )
    yield step(Kind.MATRIX_FORM, definitions, wanted=Equation(Product((a, x)), b))
    gram = Grid(
        [[OMITTED if i is None or j is None else telling.value(products[i][j]) for j in shown] for i in shown]
    )
    right = Entries([OMITTED if i is None else telling.value(products[i][telling.size]) for i in shown])
    left_side, right_side = Product([*adjoint, a]), Product([*adjoint, b])
    normal = Equation(Product([*adjoint, a, x]), right_side)
    yield step(
        Kind.MATRIX_NORMAL, Listing([equal(left_side, gram), equal(right_side, right)]), equations=normal
    )


def _sum_of_squares(telling: Telling, space: Space) -> Formula:
    if isinstance(space, FunctionSpace):
        gap = space.functions[-1] - sp.Add(
            *[u * f for u, f in zip(telling.problem.unknowns, space.functions, strict=False)]
        )
        if isinstance(space, IntegralSpace):
            return integral_of(space, Power(Value(gap), TWO))
        assert isinstance(space, SumToN)
        return Series(Power(Value(space.at_index(gap)), TWO))
    terms: list[Formula] = []
    for row in elided(telling.data.data.height, 4, 2):
        if row is None:
            terms.append(OMITTED)
            continue
        posed, weights = telling.posed(row), telling.data.weights
        assert isinstance(posed.left, Sum) and isinstance(posed.right, Value)
        square = Power(
            Sum(
                [*posed.left.terms, posed.right._replace(expr=-posed.right.expr)][
                    : None if posed.right.expr != 0 else -1
                ]
            ),
            TWO,
        )
        terms.append(square if weights is None else Product((telling.datum(weights, row), square)))
    return Sum(terms)


def _table_of_sums(telling: Telling) -> Table | None:
    """The columns x, y, x² and xy that books set up for a line."""
    model = telling.problem.model
    if (
        telling.asked is not Asked.FIT
        or telling.is_weighted
        or not model
        or telling.size != 2
        or 1 not in model.functions
    ):
        return None
    one = list(model.functions).index(1)
    x, sums = 1 - one, telling.solution.normal_equations
    xs, ys, names = telling.data.columns[x], telling.data.columns[-1], (model.functions[x], model.target)
    rows: list[list[Formula | Kind]] = [
        [OMITTED] * 5
        if i is None
        else [
            Value(sp.Integer(i + 1)),
            telling.datum(xs, i),
            telling.datum(ys, i),
            telling.value(xs[i] ** 2),
            telling.value(xs[i] * ys[i]),
        ]
        for i in elided(len(xs), MAX_ROWS)
    ]
    totals = [telling.value(total) for total in (sums[one][x], sums[one][2], sums[x][x], sums[x][2])]
    headers: list[Formula] = [Name("i"), *map(Value, (*names, names[0] ** 2, names[0] * names[1]))]
    return Table(headers, [*rows, [Name("Σ"), *totals]], total=True)


def by_calculus(telling: Telling) -> Iterator[Step]:
    if telling.is_complex:
        raise SymlsqError("method='calculus' is for real problems; use 'dot' or 'matrix' for a complex one")
    total = telling.fresh("SQF")
    yield step(Kind.SUM_OF_SQUARES, Equation(total, _sum_of_squares(telling, telling.space)))
    table, model = _table_of_sums(telling), telling.problem.model

    def moment(i: int, j: int) -> Formula:
        if table is None or model is None:
            return telling.product_name(i, j)
        functions = [*model.functions, model.target]
        return Name("n") if (term := functions[i] * functions[j]) == 1 else Series(Value(term))

    def derivative(i: int) -> Equation:
        terms = [
            OMITTED if j is None else Product((telling.unknowns[j], moment(i, j)))
            for j in elided(telling.size, 3, 1)
        ]
        return Equation(
            Partial(total, telling.unknowns[i]),
            Product((TWO, Sum([*terms, Negative(moment(i, telling.size))]))),
        )

    yield step(
        Kind.DERIVATIVES,
        *(OMITTED if i is None else derivative(i) for i in elided(telling.size, 3, 1)),
        count=telling.size,
    )
    if table is None:
        yield from dot_products(telling)
    else:
        yield step(
            Kind.TABLE_OF_SUMS,
            exhibit=table,
            n=Equation(Name("n"), Value(sp.Integer(telling.data.data.height))),
        )


def perpendicular_generator(telling: Telling) -> int | None:
    """A generator perpendicular to the others, which makes dot products the short way to the answer."""
    if not 1 < telling.size <= MAX_UNKNOWNS_IN_FULL or not telling.solution.unique or telling.space.symbols:
        return None
    rows = telling.solution.normal_equations
    return next((i for i, row in enumerate(rows) if sum(entry != 0 for entry in row[:-1]) == 1), None)


def by_perpendicularity(telling: Telling, position: int) -> Iterator[Step]:
    others = [
        OMITTED if j is None else telling.product_name(position, j)
        for j in range(telling.size)
        if j != position
    ]
    yield step(
        Kind.USE_PERPENDICULAR,
        *in_products(telling),
        vector=telling.elements[position],
        zeros=Chain([*others, ZERO]),
    )
    yield from dot_products(telling)
