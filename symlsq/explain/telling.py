"""What all the parts of one derivation share: names, the spelling of numbers, and equation labels."""

import math
from collections.abc import Sequence
from functools import cached_property

import sympy as sp

from symlsq.core.problem import Asked, Problem
from symlsq.core.products import Dot as DotSpace
from symlsq.core.products import Integral as IntegralSpace
from symlsq.core.solution import Solution
from symlsq.exact.atom import ExactNumber
from symlsq.exact.digits import decimal_places
from symlsq.exact.vectors import Sampled, Vector
from symlsq.explain.formulas import (
    OMITTED,
    Chain,
    Dot,
    Entries,
    Equation,
    Formula,
    Grid,
    Name,
    Negative,
    Product,
    Rounded,
    Sum,
    Value,
    elided,
    equal,
    linear,
)
from symlsq.explain.steps import Options
from symlsq.names import lettered, numbered, split_name

USUAL_DIGITS = 4
MAX_ROWS = 10
MAX_COLUMNS = 9

_ROMAN = ((50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def vector_names(problem: Problem) -> list[str]:
    """A name for each generator and, last, for the target."""
    if problem.vector_names:
        return list(problem.vector_names)
    taken, model = problem.taken_names, problem.model
    if model is None:
        stems = [stem for stem in "auv" if stem not in taken]
        return [*numbered(stems, problem.size, taken), *lettered("bwv", "w", 1, taken | set(stems[:1]))]
    if problem.kind is Asked.APPROXIMATION:
        return [*numbered("gφ", problem.size, taken), *lettered("fh", "f", 1, taken)]
    predictors = model.predictors

    def capital(function: sp.Expr, otherwise: str) -> str:
        stem, subscript = split_name(function.name) if function.is_Symbol else ("", "")
        return stem.upper() + subscript if len(stem) == 1 and stem.isascii() else otherwise

    def name(position: int, function: sp.Expr) -> str:
        base, exponent = function.as_base_exp()
        if function == 1:
            return "1"
        if function.is_Symbol:
            return capital(function, "X" if len(predictors) == 1 else f"X{position}")
        if predictors == [base] and exponent.is_Integer and exponent > 1 and len(capital(base, "X")) == 1:
            return f"{capital(base, 'X')}{exponent}"
        return f"G{position}"

    names = [
        *(name(j, f) for j, f in enumerate(model.functions, start=1)),
        capital(model.target, "B" if model.implicit else "Y"),
    ]
    if len(set(names)) == len(names) and {u.name for u in problem.unknowns}.isdisjoint(names):
        return names
    return [*numbered("GU", problem.size, taken), *lettered("YW", "Y", 1, taken)]


def helps_to_round(expr: sp.Expr, decimal: bool) -> bool:
    if not expr.is_Rational:
        return bool(expr.is_number) and not expr.has(sp.I)
    if decimal:
        places = decimal_places(expr.q)
        return places is None or places > 6
    return bool(expr.q >= 100)


class Numbers:
    """How the numbers of one problem are written."""

    def __init__(self, decimal: bool, options: Options) -> None:
        self.decimal, self.options = decimal, options
        self._places = 0 if decimal else None
        self.digits = USUAL_DIGITS

    def value(self, expr: sp.Basic) -> Value:
        return Value(expr, self._places)

    def datum(self, column: Vector, row: int) -> Value:
        if not self.decimal:
            return Value(column[row])
        # √0.3 says where the number came from; SymPy's √30/10 does not.
        return Value(
            column.as_written(row) if isinstance(column, Sampled) else column[row], column.places_of(row)
        )

    def column(self, column: Vector) -> Entries:
        return Entries(
            [OMITTED if i is None else self.datum(column, i) for i in elided(len(column), MAX_ROWS)]
        )

    def wants_rounding(self, expr: sp.Expr) -> bool:
        if self.options.digits is not None:
            return bool(expr.is_number and not expr.is_Integer)
        return helps_to_round(expr, self.decimal)

    def rounded(self, expr: sp.Expr, extra: int = 0) -> Rounded:
        usual = 2 * USUAL_DIGITS if expr.has(ExactNumber) else self.digits
        return Rounded(expr, self.options.digits or usual + extra)

    def result(self, expr: sp.Expr) -> list[Formula]:
        """Exact first, then ≈ where that helps."""
        if not expr.is_Rational and expr.has(ExactNumber):
            return [self.rounded(expr)]
        return [self.value(expr), *([self.rounded(expr)] if self.wants_rounding(expr) else [])]

    def factored(self, entries: Sequence[sp.Expr | None]) -> tuple[Value | None, list[Formula]]:
        """A vector's common denominator, and its entries without it."""
        given = [entry for entry in entries if entry is not None]
        common = math.lcm(*(entry.q for entry in given)) if all(entry.is_Rational for entry in given) else 1
        if (
            sum(entry != 0 for entry in given) < 2
            or common > 10**9
            or (self.decimal and decimal_places(common) is not None)
        ):
            common = 1
        shown: list[Formula] = [
            OMITTED if e is None else self.value(e if common == 1 else e * common) for e in entries
        ]
        return Value(sp.Rational(1, common)) if common > 1 else None, shown

    def vector(self, entries: Sequence[sp.Expr | None]) -> Formula:
        factor, shown = self.factored(entries)
        return Entries(shown) if factor is None else Product((factor, Entries(shown)))

    def grid(self, rows: Sequence[Sequence[sp.Expr]], *, augmented: bool = False) -> Grid:
        columns = elided(len(rows[0]), MAX_COLUMNS)
        shown = [
            [OMITTED if i is None or j is None else self.value(rows[i][j]) for j in columns]
            for i in elided(len(rows), MAX_ROWS)
        ]
        return Grid(shown, "augmented" if augmented else "matrix")


class Telling(Numbers):
    def __init__(self, solution: Solution, options: Options) -> None:
        super().__init__(solution.problem.is_decimal, options)
        self.solution, self.problem, self.space = solution, solution.problem, solution.space
        self.size, self.asked = solution.size, solution.problem.kind
        self.is_full = options.detail == "full"
        self.unknowns: list[Formula] = [Name(unknown.name) for unknown in self.problem.unknowns]
        self.dot_space = self.space if isinstance(self.space, DotSpace) else None
        self.is_weighted = self.dot_space is not None and self.dot_space.weights is not None
        self.is_angled = self.is_weighted or isinstance(self.space, IntegralSpace)
        # The more terms a model has, the more they cancel, and the more digits it takes to be of use.
        self.digits = min(max(USUAL_DIGITS, 2 * self.size - 2), 10)
        self._labels_used = 0

    def next_label(self) -> str:
        self._labels_used += 1
        rest, label = self._labels_used, ""
        for worth, letters in _ROMAN:
            count, rest = divmod(rest, worth)
            label += letters * count
        return label

    @property
    def data(self) -> DotSpace:
        assert self.dot_space is not None
        return self.dot_space

    @cached_property
    def is_complex(self) -> bool:
        return any(column.is_complex for column in self.space.witness_columns)

    @cached_property
    def elements(self) -> list[Name]:
        values = self.dot_space.columns if self.dot_space else self.space.functions  # type: ignore[attr-defined]
        bold = not isinstance(self.space, IntegralSpace)
        return [
            Name(name, bold, value) for name, value in zip(vector_names(self.problem), values, strict=True)
        ]

    def fresh(self, letters: str, *, bold: bool = False, value: object = None) -> Name:
        taken = self.problem.taken_names | {element.text for element in self.elements}
        return Name(lettered(letters, letters[0], 1, taken)[0], bold, value)

    @cached_property
    def error(self) -> Name:
        return self.fresh("εr", bold=self.elements[0].bold)

    def dot(self, left: Formula, right: Formula) -> Dot:
        return Dot(left, right, self.is_angled)

    def product_name(self, row: int, column: int) -> Dot:
        """Each real product goes by one name, whichever way round it is met; a vector of ones comes first."""
        if column < self.size and not self.is_complex:
            row, column = sorted((row, column), key=lambda j: (self.elements[j].text != "1", j))
        return self.dot(self.elements[row], self.elements[column])

    @cached_property
    def shown_unknowns(self) -> list[int | None]:
        return elided(self.size, MAX_COLUMNS - 1)

    def combination(self, coefficients: Sequence[Formula] | None = None) -> Sum:
        """a X + b 1."""
        chosen = coefficients or self.unknowns
        return Sum(
            [OMITTED if j is None else Product((chosen[j], self.elements[j])) for j in self.shown_unknowns]
        )

    def error_formula(self) -> Sum:
        return Sum(
            [self.elements[-1], *(t if t is OMITTED else Negative(t) for t in self.combination().terms)]
        )

    def solved(self, position: int, value: sp.Expr) -> Name:
        return Name(self.problem.unknowns[position].name, value=value)

    def assignment(self, position: int, value: sp.Expr) -> Chain:
        return equal(self.solved(position, value), *self.result(value))

    def equation(self, row: Sequence[sp.Expr], label: str = "") -> Equation:
        terms = (None if j is None else (self.value(row[j]), self.unknowns[j]) for j in self.shown_unknowns)
        return Equation(linear(terms), self.value(row[-1]), label)

    def posed(self, row: int) -> Equation:
        """One of the given equations, with its numbers as they were typed."""
        columns = self.data.columns
        terms = (
            None if j is None else (self.datum(columns[j], row), self.unknowns[j])
            for j in self.shown_unknowns
        )
        return Equation(linear(terms), self.datum(columns[-1], row), str(row + 1))

    def substituted(self, row: int, values: Sequence[sp.Expr]) -> Sum:
        """The left side of a given equation, with values for the unknowns."""
        columns = self.data.columns
        terms = (
            None if j is None else (self.datum(columns[j], row), self.value(values[j]))
            for j in self.shown_unknowns
        )
        return linear(terms, dotted=True)

    def model_side(self, coefficients: Sequence[Formula]) -> Sum:
        """The model's right side, in the order of its basis."""
        model = self.problem.model
        assert model is not None
        terms: list[Formula] = []
        for j in elided(self.size, 3 * MAX_ROWS):
            if j is None:
                terms.append(OMITTED)
                continue
            coefficient, function = coefficients[j], model.functions[j]
            if isinstance(coefficient, Value) and coefficient.expr == 0:
                continue
            if function == 1:
                terms.append(coefficient)
            elif isinstance(coefficient, Value):
                terms += linear([(coefficient, Value(function))]).terms
            else:
                terms.append(Product((coefficient, Value(function))))
        known = [self.value(term) for term in model.offset.as_ordered_terms()] if model.offset != 0 else []
        return Sum(([*known, *terms] if model.implicit else [*terms, *known]) or [Value(sp.S.Zero)])

    def model_equation(self, coefficients: Sequence[Formula]) -> Equation:
        model = self.problem.model
        assert model is not None
        if self.asked is Asked.APPROXIMATION:
            return Equation(self.fresh("pqr"), self.model_side(coefficients))
        left, right = self.value(model.left), self.model_side(coefficients)
        return Equation(right, left) if model.left.is_number else Equation(left, right)
