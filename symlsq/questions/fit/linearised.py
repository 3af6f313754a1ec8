"""From a model to its linear form on the page, and back."""

from collections.abc import Iterator

from symlsq.core.originals import given_coefficients
from symlsq.core.problem import Original
from symlsq.document.formulas import Boxed, Denoting, Equation, Formula, Given, Listing, Value
from symlsq.document.moves import define
from symlsq.document.prose import Step, say
from symlsq.explain.models import filled
from symlsq.explain.scene import Scene


def given_model(original: Original) -> Formula:
    return Given(
        Equation(Value(original.response), filled(original.right, {u: Value(u) for u in original.unknowns}))
    )


def linearising(scene: Scene, linear: Formula) -> Iterator[Step]:
    original = scene.problem.original
    assert original is not None
    renamed = [Given(Equation(Value(u), Value(f))) for u, f in original.substitutes.items() if u != f]
    if renamed:
        yield say("With {names}, the model takes the linear form", linear, names=Listing(renamed, "and"))
    else:
        yield say("The model has the linear form", linear)
    if scene.model.left != original.response:
        side = Value(scene.model.left)
        yield say(
            "So we minimise the squared errors of {side}, and not those of {response}.",
            side=side,
            response=Value(original.response),
        )
        if scene.problem.sigma is not None:
            yield say("The standard deviations are carried over to {side} by its derivative.", side=side)


def way_back(scene: Scene) -> Iterator[Step]:
    original, numbers = scene.problem.original, scene.numbers
    assert original is not None
    values = dict(zip(original.unknowns, given_coefficients(scene.solution), strict=True))
    linear = dict(zip(scene.problem.unknowns, map(numbers.value, scene.solution.coefficients), strict=True))
    lines = []
    for unknown, formula in original.unknowns.items():
        if formula != unknown:
            numbers.derived(values[unknown], numeric := filled(formula, linear))
            name, general = (Denoting(Value(e), lambda u=unknown: values[u]) for e in (unknown, formula))  # type: ignore[misc]
            lines.append(define(name, general, numeric, *numbers.result(values[unknown])))
    yield from [say("Going back,", *lines)] if lines and scene.style.has_working else []
    fitted = filled(original.right, {u: numbers.final(x) for u, x in values.items()})
    yield say("In its own terms, the model is", Boxed([Given(Equation(Value(original.response), fitted))]))
