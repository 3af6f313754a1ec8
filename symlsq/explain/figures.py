"""Figures, described once as points and lines. Floats are good enough here: nothing is decided by them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import sympy as sp
from flint import acb, arb, ctx

from symlsq.core.problem import Model
from symlsq.document.exhibits import Figure, Mark
from symlsq.document.formulas import Entries, Formula, Name, Phrase, Rounded, Value
from symlsq.errors import SymlsqError
from symlsq.exact.numbers.balls import START_BITS, ball, evaluator
from symlsq.exact.symbols.domain import domain
from symlsq.explain.scene import Scene

if TYPE_CHECKING:
    from symlsq.core.selection import Selection

MAX_POINTS = 400
MAX_RESIDUALS = 60
SAMPLES = 120

Point = tuple[float, float]
Header = Callable[[sp.Symbol], Formula]

DATA, MODEL = Phrase("data"), Phrase("fitted model")


def _float(value: sp.Expr) -> float:
    with ctx.workprec(4 * START_BITS):
        number = float(ball(value).real)
    if not math.isfinite(number):
        raise SymlsqError("a number is too large to be drawn")
    return number


def _graph(function: sp.Expr, x: sp.Symbol, low: float, high: float) -> list[Point]:
    with ctx.workprec(4 * START_BITS):
        evaluate = evaluator(function)
        values = (
            (t, evaluate({x: acb(t)})) for t in (low + (high - low) * i / SAMPLES for i in range(SAMPLES + 1))
        )
        return [
            (t, float(value.real)) for t, value in values if value.imag.contains(0) and abs(value) < 1e100
        ]


def _branches(
    function: sp.Expr, x: sp.Symbol, graph: list[Point], data: Sequence[Point]
) -> list[list[Point]]:
    """The graph cut at its poles, and there kept near the data."""
    poles = [c.lhs - c.rhs for c in domain(function) if isinstance(c, sp.Ne)]
    branches = [graph[:1]]
    for (start, _), (end, value) in pairwise(graph):
        if any(ball(pole, {x: acb(arb(start).union(end))}).contains(0) for pole in poles):
            branches.append([])
        branches[-1].append((end, value))
    if len(branches) == 1:
        return branches
    low, high = min(y for _, y in data), max(y for _, y in data)
    reach = high - low or 1
    near = ([p for p in branch if low - reach <= p[1] <= high + reach] for branch in branches)
    return [branch for branch in near if len(branch) > 1]


def _require_real(scene: Scene) -> None:
    if scene.solution.space.symbols or scene.is_complex:
        raise SymlsqError("only a problem in real numbers can be drawn; give its symbols values with subs")


def _fitted(scene: Scene) -> tuple[Model, sp.Expr]:
    _require_real(scene)
    return scene.model, scene.model.right(scene.solution.coefficients)


def approximation_figure(scene: Scene, x: sp.Symbol, ends: Callable[[], Sequence[sp.Expr]]) -> Figure:
    (model, fitted), (low, high) = _fitted(scene), ends()
    start = _float(low) if low.is_finite else (_float(high) - 6 if high.is_finite else -3)
    end = _float(high) if high.is_finite else start + 6
    marks = [
        Mark("curve", _graph(model.left, x, start, end), legend=Phrase("function")),
        Mark("model", _graph(fitted, x, start, end), legend=Phrase("approximation")),
    ]
    return Figure(marks, (Value(x), Name("y")))


def fit_figure(scene: Scene, header: Header, predicted: Sequence[tuple[sp.Expr, sp.Expr]]) -> Figure:
    model, fitted = _fitted(scene)
    height = scene.problem.vectors.data.height
    rows = range(0, height, -(-height // MAX_POINTS))
    targets = [_float(scene.problem.vectors.columns[-1][row]) for row in rows]
    estimates = list(map(_float, scene.solution.projection(rows)))
    if model.implicit and len(model.variables) == 2:
        return _implicit(scene, header, model, fitted, rows)
    if len(model.predictors) != 1 or model.implicit:
        ends = [min(estimates), max(estimates)]
        marks = [
            Mark("model", list(zip(ends, ends, strict=True)), legend=Phrase("exact fit")),
            Mark("points", list(zip(estimates, targets, strict=True)), legend=DATA),
        ]
        return Figure(marks, (Phrase("fitted"), Phrase("observed")))
    (x,) = model.predictors
    xs = [_float(scene.problem.data[x][row]) for row in rows]
    offsets = [_float(model.offset.xreplace({x: scene.problem.data[x][row]})) for row in rows]
    points = [(t, y + offset) for t, y, offset in zip(xs, targets, offsets, strict=True)]
    marked = [(_float(at), _float(value)) for at, value in predicted]
    low, high = min(t for t, _ in points + marked), max(t for t, _ in points + marked)
    margin = (high - low) / 25 or 1
    start = low if low - margin <= 0 <= low and not fitted.is_polynomial(x) else low - margin
    graph = _graph(fitted, x, start, high + margin)
    marks = [Mark("model", branch, legend=MODEL) for branch in _branches(fitted, x, graph, points + marked)]
    if len(points) <= MAX_RESIDUALS:
        marks += [
            Mark("residual", [p, (p[0], e + offset)], legend=Phrase("residuals"))
            for p, e, offset in zip(points, estimates, offsets, strict=True)
        ]
    marks += [Mark("points", points, legend=DATA), *map(_prediction, predicted)]
    left: Formula = header(model.left) if model.left.is_Symbol else Value(model.left)
    return Figure(marks, (header(x), left))


def _prediction(point: tuple[sp.Expr, sp.Expr]) -> Mark:
    return Mark(
        "prediction",
        [(_float(point[0]), _float(point[1]))],
        Entries([Rounded(c, 4) for c in point], "point"),
        Phrase("prediction"),
    )


def _implicit(scene: Scene, header: Header, model: Model, fitted: sp.Expr, rows: range) -> Figure:
    """The curve where left = right, as the short segments along which it crosses the cells of a grid."""
    x, y = model.variables
    points = [(_float(scene.problem.data[x][row]), _float(scene.problem.data[y][row])) for row in rows]
    reach = max(max(axis) - min(axis) for axis in zip(*points, strict=True)) or 1
    xs, ys = (
        [(max(a) + min(a)) / 2 + reach * (i / 30 - 1) for i in range(61)] for a in zip(*points, strict=True)
    )
    with ctx.workprec(START_BITS):
        evaluate = evaluator(model.left - fitted)
        level = {(s, t): float(evaluate({x: acb(s), y: acb(t)}).real) for s in xs for t in ys}
    marks = []
    for left, right in pairwise(xs):
        for low, high in pairwise(ys):
            corners = [(left, low), (right, low), (right, high), (left, high)]
            edges = [
                (p, q)
                for p, q in zip(corners, corners[1:] + corners[:1], strict=True)
                if (level[p] > 0) != (level[q] > 0)
            ]
            crossings = [_between(p, q, level[p] / (level[p] - level[q])) for p, q in edges]
            marks += [Mark("model", crossings, legend=MODEL)] if len(crossings) == 2 else []
    return Figure([*marks, Mark("points", points, legend=DATA)], (header(x), header(y)), to_scale=True)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def projection_figure(scene: Scene) -> Figure:
    """The span is drawn flat, with the projection pointing to the right and the error straight up."""
    _require_real(scene)
    solution = scene.solution
    if solution.rank not in (1, 2):
        raise SymlsqError(
            "only a projection onto a line or a plane can be drawn, and this span has dimension "
            f"{solution.rank}"
        )
    chosen = [*solution.pivots, scene.size]
    gram = [list(map(_float, row)) for row in scene.solution.space.gram.take(chosen, chosen).rows()]
    first = [product / math.sqrt(gram[0][0]) for product in gram[0]]
    second = [0.0] * len(chosen)
    if solution.rank == 2:
        rest = [product - first[1] * along for product, along in zip(gram[1], first, strict=True)]
        second = [product / math.sqrt(rest[1]) if rest[1] > 0 else 0.0 for product in rest]
    flat = [complex(a, b) for a, b in zip(first, second, strict=True)]
    turn = abs(flat[-1]) / flat[-1] if flat[-1] else 1
    flat = [point * turn for point in flat]
    if sum(point.imag for point in flat) > 0:
        # In front of the projection, the generators keep clear of the error.
        flat = [point.conjugate() for point in flat]

    def seen(point: complex, up: float = 0) -> Point:
        return point.real + 0.45 * point.imag, 0.55 * point.imag + up

    origin, foot, tip = seen(0), seen(flat[-1]), seen(flat[-1], math.sqrt(max(_float(solution.rss), 0)))
    margin = max(map(abs, flat)) / 6
    left, right, near, far = (
        bound(0, *(getattr(point, part) for point in flat)) + direction * margin
        for part in ("real", "imag")
        for bound, direction in ((min, -1), (max, 1))
    )
    corners = [complex(left, near), complex(right, near), complex(right, far), complex(left, far)]
    marks = [
        Mark("plane", list(map(seen, corners)))
        if solution.rank == 2
        else Mark("residual", [seen(left), seen(right)])
    ]
    marks += [
        Mark("vector", [origin, seen(point)], scene.elements[j].name)
        for j, point in zip(solution.pivots, flat, strict=False)
    ]
    marks.append(Mark("target", [origin, tip], scene.target))
    if not solution.consistent:
        marks += [
            Mark("projection", [origin, foot], scene.projection),
            Mark("error", [foot, tip], scene.error),
        ]
    return Figure(marks, None, to_scale=True)


def selection_figure(selection: "Selection") -> Figure:
    best = selection.best_per_size
    points = [(float(size), _float(selection.rss(subset))) for size, subset in best.items()]
    winner = selection.ranking(selection.criterion, 1).models[0]
    marked = [(float(len(winner)), _float(selection.rss(winner)))]
    marks = [
        Mark("model", points),
        Mark("points", points, legend=Phrase("best of each size")),
        Mark("prediction", marked, legend=Phrase("chosen model")),
    ]
    return Figure(
        marks, (Phrase("terms"), Name("RSS")), logarithmic=all(error > 0 for _, error in points), whole_x=True
    )
