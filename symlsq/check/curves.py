"""The coefficients that a model's equation claims, in whatever arrangement it is written."""

import sympy as sp

from symlsq.core.answer import Claim, Curve, hardened, terms_in
from symlsq.core.problem import Asked, Model, bare_problem
from symlsq.core.solution import Solution
from symlsq.exact.reality import twin
from symlsq.exact.tidy import tidy
from symlsq.exact.vectors import vector
from symlsq.exact.zero import is_zero


def claimed_coefficients(curve: Curve, model: Model, kind: Asked) -> list[Claim] | None:
    claims = _coefficients(hardened(curve.difference), model, kind)
    if (
        claims is None
        and kind is Asked.FIT
        and (transformed := _transformed(curve.difference, model)) is not None
    ):
        return _coefficients(transformed, model, kind)
    return claims


def _transformed(difference: sp.Expr, model: Model) -> sp.Expr | None:
    """y = 3·2ˣ as ln y − ln 3 − x ln 2, for a model of ln y."""
    y, *others = model.left.free_symbols or [None]
    if model.implicit or others or model.left.is_Symbol or (slope := difference.diff(y)) == 0 or slope.has(y):
        return None
    explicit = model.left.xreplace({y: -difference.xreplace({y: sp.S.Zero}) / slope})
    positive = {symbol: twin(symbol, "positive") for symbol in explicit.free_symbols}
    plain = sp.expand_log(explicit.xreplace(positive)).xreplace({new: old for old, new in positive.items()})
    return model.left - plain


def _coefficients(difference: sp.Expr, model: Model, kind: Asked) -> list[Claim] | None:
    """None if the equation is not one of the model's: it must be a multiple of target − Σ c · function."""
    has_target = kind is not Asked.APPROXIMATION
    elements = [
        terms_in(f, model.variables) for f in (*model.functions, *([model.target] if has_target else []))
    ]
    claimed = terms_in(difference, model.variables)
    terms = list({term: None for group in (*elements, claimed) for term in group})
    zero = sp.S.Zero
    if all(len(element) == 1 for element in elements) and len({t for e in elements for t in e}) == len(
        elements
    ):
        multiples = [
            claimed.get(term, zero) / factor for element in elements for term, factor in element.items()
        ]
    else:
        columns = [vector(group.get(term, zero) for term in terms) for group in (*elements, claimed)]
        multiples = Solution(bare_problem(columns)).coefficients
    for term in terms:
        rebuilt = sp.Add(
            *[m * element.get(term, zero) for m, element in zip(multiples, elements, strict=True)]
        )
        if not Claim(claimed.get(term, zero) - rebuilt).equals(zero):
            return None
    scale = multiples.pop() if has_target else sp.S.One
    if is_zero(Claim(scale).value):
        return None
    return [
        Claim(-multiple / scale if scale.is_Rational else tidy(-multiple / scale)) for multiple in multiples
    ]


def is_same_curve(curve: Curve, solution: Solution) -> bool:
    """Equal by an identity, such as 2sin²x for 1 − cos 2x, that comparing terms would miss."""
    model = solution.problem.model
    assert model is not None
    left = sp.S.Zero if solution.problem.kind is Asked.APPROXIMATION else model.left
    return solution.unique and is_zero(
        Claim(curve.difference).value - left + model.right(solution.coefficients)
    )
