"""Answers and working, in whatever form they are printed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sympy as sp
from sympy.logic.boolalg import Boolean

from symlsq.core.answer import Answer, ByCases, Claim, Count, Curve, Listed, Named, Typed, Working
from symlsq.core.problem import Kind, Problem
from symlsq.core.products import Dot
from symlsq.errors import SymlsqError, excerpt
from symlsq.names import choices, split_name
from symlsq.read.arrays import is_sequence, vector_cells
from symlsq.read.equations import EQUALS, sides, statements
from symlsq.read.formula import read_condition, read_formula
from symlsq.read.layout import vector_entries
from symlsq.read.linear import NotLinear, linear_parts
from symlsq.read.markup import ENVIRONMENT, clean, groups, shown, split_outside_brackets, without_punctuation
from symlsq.read.models import FUNCTION_NAME
from symlsq.read.numerals import decimal_mark, snapped
from symlsq.read.scope import Scope
from symlsq.read.values import Reader, describe

_COUNTS = {
    Count("none"): r"no(?:ne| (?:exact )?solutions?(?: exists?)?)|inconsistent|∅|\\emptyset|\\varnothing|"
    r"nemá řešení|žádné řešení|нет решений|решений нет|несовместна",
    Count("one"): r"(?:exactly )?one(?: solution)?|(?:a )?unique(?: solution)?|(?:právě )?jedno řešení|"
    r"единственное решение",
    Count("many"): r"(?:infinitely )?many(?: solutions)?|nekonečně mnoho řešení|бесконечно много решений",
}
_FREE = re.compile(
    r"[,;]?\s*(?:where |for (?:any |all )?)?(?<![-+*/=\w])(?<![-+*/=] )(?:[^\W\d]\w*,\s*)*[^\W\d]\w*\s*"
    r"(?:(?:∈|\\in|in)\s*(?:ℝ|R|\\mathbb\s*\{?R\}?)|(?:is |are )?(?:free|arbitrary))\b"
)
_OTHERWISE = r"\b(?:otherwise|else)\b"
_IF = r"\b(?:if|for|when)\b"


class AnswerReader:
    def __init__(self, problem: Problem | None, symbols: Sequence[sp.Symbol] = ()) -> None:
        """Without a problem, it reads plain values in the given symbols."""
        self._approximates = problem is not None and problem.kind is Kind.APPROXIMATION
        self._unknowns = list(problem.unknowns) if problem else []
        self._model = problem.model if problem else None
        self._parameters = list(problem.space.symbols) if problem else list(symbols)
        variables = list(self._model.variables) if self._model else []
        known = [*self._unknowns, *self._parameters, *variables]
        self._scope = Scope(known, problem.spellings if problem else {}, imaginary=True, rounded=True)
        self._scope.linear = variables + self._unknowns
        self._counts: tuple[int, ...] = (problem.size,) if problem else ()
        if problem and isinstance(problem.space, Dot):
            counts = (problem.size, len(problem.space.columns[0]))
            self._counts = counts[::-1] if problem.kind is Kind.PROJECTION else counts

    def claim(self, value: object) -> Claim:
        if isinstance(value, str):
            return Claim(read_formula(value, self._scope))
        reader = Reader(self._scope)
        if isinstance(value, sp.Expr):
            typed = {f: self.claim(float(f)).form for f in value.atoms(sp.Float)}
            return Claim(reader.formula(value.xreplace(typed), self._scope))
        number = reader.number(value)
        is_rounded = number.places or (isinstance(value, int) and abs(value) >= 100)
        is_exact = (isinstance(value, float) and snapped(value) is not None) or not number.value.is_Rational
        return Claim(Typed.of(*number) if is_rounded and not is_exact else number.value)

    def read(self, answer: Any) -> Answer:
        if isinstance(answer, str):
            return self._text(answer)
        if isinstance(answer, Mapping):
            if answer and all(_is_condition(key) for key in answer):
                return ByCases([(self._condition(key), self.read(value)) for key, value in answer.items()])
            return Named([(self._position(str(key)), self.claim(value)) for key, value in answer.items()])
        if answer is sp.S.EmptySet:
            return Count("none")
        if isinstance(answer, sp.FiniteSet) and len(answer) == 1:
            return self.read(answer.args[0])
        items = list(vector_cells(answer)) if is_sequence(answer) else [answer]
        if all(isinstance(item, str) and re.search(EQUALS, item) for item in items):
            return self._text("; ".join(items))
        if all(isinstance(item, sp.Eq) for item in items):
            return self._equations([[self.claim(side) for side in item.args] for item in items])
        return self._listed([self.claim(item) for item in items])

    def _position(self, name: str) -> int:
        keys = [split_name(unknown.name) for unknown in self._unknowns]
        if split_name(name) not in keys:
            names = [unknown.name for unknown in self._unknowns]
            raise SymlsqError(
                f"the answer names '{excerpt(name)}', which is not an unknown; {choices(name, names)}"
            )
        return keys.index(split_name(name))

    def _listed(self, claims: list[Claim]) -> Answer:
        """One formula in the model's variables is the model's right side."""
        model = self._model
        if not model or len(claims) != 1 or model.implicit:
            return Listed(claims)
        is_curve = claims[0].form.has(*model.variables) or (len(self._unknowns) > 1 and self._approximates)
        return self._curve(Claim(model.left), claims[0]) if is_curve else Listed(claims)

    def _curve(self, left: Claim, right: Claim) -> Curve:
        return Curve(Claim(-right.form if self._approximates else left.form - right.form))

    def _text(self, given: str) -> Answer:
        text = without_punctuation(_FREE.sub("", clean(given)))
        if not text:
            raise SymlsqError("the answer is empty")
        for count, words in _COUNTS.items():
            if re.fullmatch(
                rf"(?:there (?:is|are) |(?:the system |it )?(?:is|has) )?(?:{words})", text, re.IGNORECASE
            ):
                return count
        if self._parameters and re.search(rf":|{_IF}|{_OTHERWISE}", text):
            return ByCases(list(self._cases(text)))
        self._scope.decimal_mark = decimal_mark(re.findall(r"\d[\d.\u066b]*\d|\d+,\d{1,2}\b", text)) or None
        has_vector = any("=" not in match["body"] for match in ENVIRONMENT.finditer(text))
        parts = [split_outside_brackets(text, EQUALS)] if has_vector else list(map(sides, statements(text)))
        if all(len(part) == 1 for part in parts):
            return self._vector(text)
        if len(parts) == 1 and (has_vector or _has_tuple(parts[0][-1])):
            listed = [self.claim(entry) for entry in vector_entries(parts[0][1], self._counts)]
            names = vector_entries(parts[0][0], self._counts)
            if len(names) != len(listed):
                return Listed(listed)
            return Named(list(zip(map(self._position, names), listed, strict=True)))
        if stray := next((part[0] for part in parts if len(part) == 1), None):
            raise SymlsqError(f"'{excerpt(shown(stray))}' in the answer has no equals sign")
        return self._equations(
            [[self._side(side, first=not i) for i, side in enumerate(part)] for part in parts]
        )

    def _side(self, text: str, *, first: bool) -> Claim:
        if first and self._model and text not in self._scope.spellings:
            names_function = FUNCTION_NAME.fullmatch(text) and not self._model.implicit
            if names_function or (text in ("y", "ŷ") and not self._scope.knows(text)):
                return Claim(self._model.left)
        return self.claim(text)

    def _vector(self, text: str) -> Answer:
        """Or a bare formula for the model, in which a space is no separator."""
        words = {split_name(word) for word in re.findall(r"[^\W\d]\w*", text)}
        names_variable = (
            self._model
            and not words.isdisjoint(self._scope.known)
            and not re.search(r";|,(?![0-9])|\\\\", text)
        )
        return self._listed(
            [
                self.claim(entry)
                for entry in ([text] if names_variable else vector_entries(text, self._counts))
            ]
        )

    def _equations(self, chains: list[list[Claim]]) -> Answer:
        if (
            self._model
            and len(chains) == 1
            and any(side.form.has(*self._model.variables) for side in chains[0])
        ):
            if len(chains[0]) > 2:
                raise SymlsqError("give the model's equation with one equals sign")
            return self._curve(*chains[0])
        values = []
        for chain in chains:
            # In x = y = 1 both are 1; in b = -14/3 ≈ -4.67 both values are claimed.
            names = [side.form for side in chain[:-1] if side.form in self._unknowns] or [chain[-1].form]
            for name in names:
                position = self._position(str(name if name in self._unknowns else chain[0].value))
                values += [(position, side) for side in chain if side.form not in names]
        return Named(values)

    def _condition(self, key: object) -> Boolean:
        if isinstance(key, Boolean | bool):
            condition = sp.And(key)
            return condition.xreplace({s: self._scope.symbol(s.name) for s in condition.free_symbols})
        if re.fullmatch(_OTHERWISE, text := str(key).strip()):
            return sp.true
        alternatives = split_outside_brackets(re.sub(_IF, "", text), r"\bor\b")
        return sp.Or(*[self._conjunction(alternative) for alternative in alternatives])

    def _conjunction(self, text: str) -> Boolean:
        """Also k ≠ 1, -2 and k = ±3."""
        groups: list[tuple[str, list[str]]] = []
        for part in split_outside_brackets(text, r",(?![0-9])|\band\b"):
            if match := re.match(r"(.*?(?:[<>!]?=|[<>≠≤≥]|\\[lgn]eq?\b))(.*)", part):
                groups.append((match[1], [match[2]]))
            elif groups:
                groups[-1][1].append(part)
            else:
                raise SymlsqError(f"expected a condition such as k = 3, but got '{excerpt(shown(text))}'")
        conditions = []
        for start, values in groups:
            signed = {re.sub(r"±|\\pm", sign, value) for value in values for sign in "+-"}
            join = sp.Or if re.search(r"(?<![<>!])=$", start) else sp.And
            conditions.append(join(*[read_condition(f"{start} {value}", self._scope) for value in signed]))
        return sp.And(*conditions)

    def _cases(self, text: str) -> Iterator[tuple[Boolean, Answer]]:
        for clause in filter(None, split_outside_brackets(text, r";|\n|\\\\|\.\s")):
            if re.search(_OTHERWISE, clause, re.IGNORECASE):
                condition, answer = (
                    "otherwise",
                    re.sub(_OTHERWISE, "", clause, flags=re.IGNORECASE).strip(" :,"),
                )
            elif ":" in clause:
                condition, _, answer = clause.partition(":")
            elif len(halves := re.split(_IF, clause, maxsplit=1)) == 2:
                answer, condition = halves if halves[0].strip() else halves[1].partition(", ")[::-2]
            else:
                condition, answer = "otherwise", clause
            if re.search(rf":|{_IF}", answer):
                raise SymlsqError(
                    f"write one case at a time, as 'k = 3: no solution; ...', not '{excerpt(shown(clause))}'"
                )
            yield self._condition(condition), self._text(answer)

    def working(self, given: Any, vector_names: Sequence[str]) -> Working:
        """Lines such as X·Y = 45, 29a + 9b = 45 and a = 3."""
        if isinstance(given, Mapping):
            lines: list[list[Any]] = [[str(key), value] for key, value in given.items()]
        elif isinstance(given, str) or (is_sequence(given) and all(isinstance(line, str) for line in given)):
            lines = [
                sides(line) for line in statements(given if isinstance(given, str) else "\n".join(given))
            ]
        else:
            raise SymlsqError(f"expected working as text or a mapping, but got {describe(given)}")
        products, equations, results = {}, [], []
        for left, *rest in lines:
            if not rest:
                raise SymlsqError(f"'{excerpt(shown(left))}' in the working has no equals sign")
            if place := self._product_place(left, vector_names):
                products[place] = self.claim(rest[-1])
            elif (first := self.claim(left)).form in self._unknowns:
                results.append((self._unknowns.index(first.form), self.claim(rest[-1])))
            else:
                equations.append(
                    self._normal_equation(first.form - self.claim(rest[-1]).form, left, vector_names)
                )
        if not (products or equations):
            raise SymlsqError(
                "the working has no dot product and no normal equation; to judge an answer, use check"
            )
        return Working(products, equations, Named(results) if results else None)

    def _product_place(self, text: str, names: Sequence[str]) -> tuple[int, int] | None:
        keys = [split_name(name) for name in names]
        factors = [split_name(part.strip()) for part in re.split(r"[·⋅*.,]|\\cdot", text.strip("⟨⟩<>() "))]
        for fold in (str, str.lower):
            folded = [(fold(stem), subscript) for stem, subscript in keys]
            wanted = [(fold(stem), subscript) for stem, subscript in factors]
            if len(wanted) == 2 and all(factor in folded for factor in wanted):
                first, second = sorted(map(folded.index, wanted))
                return first, second
        return None

    def _normal_equation(self, difference: sp.Expr, text: str, names: Sequence[str]) -> list[Claim]:
        try:
            parts = linear_parts(difference, self._unknowns)
        except NotLinear:
            parts = {}
        if set(parts) <= {sp.S.One}:
            raise SymlsqError(
                f"'{excerpt(shown(text))}' is neither a normal equation nor a product of two of "
                f"{', '.join(names)}"
            )
        zero = sp.S.Zero
        return [
            *(Claim(parts.get(unknown, zero)) for unknown in self._unknowns),
            Claim(-parts.get(sp.S.One, zero)),
        ]


def _has_tuple(text: str) -> bool:
    """(3, -14/3), but neither (6/13) x nor the decimal in 2(x - 1,5)."""
    inners = (text[start + 1 : end - 1] for start, end in groups(text))
    return any(re.search(r";|,(?![0-9])|^[-0-9./]+(?:,[-0-9./]+)+$", inner) for inner in inners)


def _is_condition(key: object) -> bool:
    if isinstance(key, str):
        return bool(re.search(rf"[=<>≠≤≥]|\\ne|{_OTHERWISE}", key))
    return isinstance(key, Boolean | bool) and not isinstance(key, sp.Symbol)
