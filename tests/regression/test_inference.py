"""Errors, tests, ANOVA and intervals, against the textbook formulas in mpmath."""

import json
import pickle

import mpmath
import sympy as sp
from claims import verify, verify_printed
from examples import R, each, k, refused, same
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import symlsq as sl

X, Y = [1, 2, 3, 4, 5], [2, 4, 5, 4, 5]
LINE = sl.fit(x=X, y=Y)


def near(got, want):
    return abs(sp.N(got, 30) - sp.Float(want, 30)) <= 1e-22 * (1 + abs(want))


def t_tails(t, df):
    """By integrating the density."""
    scale = (
        mpmath.gamma(mpmath.mpf(df + 1) / 2) / mpmath.gamma(mpmath.mpf(df) / 2) / mpmath.sqrt(df * mpmath.pi)
    )
    return 1 - 2 * mpmath.quad(
        lambda u: scale * (1 + u * u / df) ** (-mpmath.mpf(df + 1) / 2), mpmath.linspace(0, abs(t), 12)
    )


def f_tail(f, first, second):
    return mpmath.betainc(
        mpmath.mpf(second) / 2, mpmath.mpf(first) / 2, 0, second / (second + first * f), regularized=True
    )


def number(value):
    return mpmath.mpf(sp.N(value, 40)._mpf_) if value else mpmath.mpf(0)


DATA = st.integers(5, 9).flatmap(
    lambda n: st.tuples(
        st.lists(st.integers(-9, 9), min_size=n, max_size=n, unique=True),
        st.lists(st.integers(-30, 30), min_size=n, max_size=n),
        st.none() | st.lists(st.integers(1, 4), min_size=n, max_size=n),
        st.sampled_from([1, 1, 2]),
    )
)


@settings(max_examples=25)
@given(DATA)
def test_against_the_matrix_formulas(data):
    xs, ys, weights, degree = data
    r = sl.fit(x=xs, y=ys, weights=weights, degree=degree)
    assume(r.rss != 0)
    A, y = sp.Matrix([[x**p for p in range(degree, -1, -1)] for x in xs]), sp.Matrix(ys)
    W, df = sp.diag(*(weights or [1] * len(xs))), len(xs) - degree - 1
    inverse = (A.T * W * A).inv()
    beta = inverse * A.T * W * y
    sse = ((y - A * beta).T * W * (y - A * beta))[0]
    centred = y - sp.ones(len(xs), 1) * sum(W * y) / W.trace()
    sst = (centred.T * W * centred)[0]
    table, test, interval = r.anova(), r.test("a = 1/2"), r.interval("a", level=0.9)
    assert r.covariance == sse / df * inverse and (table.sse, table.sst, table.ssr) == (sse, sst, sst - sse)
    assert r.adjusted_r_squared == 1 - sse / df / (sst / (len(xs) - 1)) and same(r.r**2, 1 - sse / sst)
    assert table.f == (sst - sse) / degree / (sse / df) and table.df == (degree, df)
    error = sp.sqrt(sse / df * inverse[0, 0])
    assert same(test.statistic, (beta[0] - R(1, 2)) / error) and test.df == df
    point = sp.Matrix([11**p for p in range(degree, -1, -1)])
    middle, leverage = point.dot(beta), (point.T * inverse * point)[0]
    prediction = r.prediction(11, level=0.9)
    with mpmath.workdps(40):
        assert near(test.p_value, t_tails(number(test.statistic), df))
        assert near(table.p_value, f_tail(number(table.f), degree, df))
        for (low, high), centre, spread in (
            (interval, beta[0], error),
            (prediction.mean_interval, middle, sp.sqrt(sse / df * leverage)),
            (prediction.new_interval, middle, sp.sqrt(sse / df * (1 + leverage))),
        ):
            assert near((low + high) / 2, number(centre))
            assert near(R(1, 10), t_tails(number((high - centre) / spread), df))
    for result in (test, table, interval, prediction, r.summary()):
        assert verify(result.steps())
        verify_printed(result.text())
    assert verify(test.steps(numbers="exact"))


def test_the_sign_of_r_and_the_sides_of_a_test():
    falling = sl.fit(x=X, y=Y[::-1])
    assert (LINE.r, falling.r) == (sp.sqrt(15) / 5, -sp.sqrt(15) / 5)
    both, less, greater = (
        falling.test("a = 0", alternative=a).p_value for a in ("two-sided", "less", "greater")
    )
    assert near(2 * less, both.n(40)) and near(less + greater, 1)
    assert falling.test("slope = 0", alpha=0.2).rejected and not falling.test("a = 0").rejected


def test_several_restrictions():
    test = LINE.test("a = 1; b = 0")
    worse = sum((y - x) ** 2 for x, y in zip(X, Y, strict=True))
    assert (test.statistic, test.df) == ((worse - R(12, 5)) / 2 / R(4, 5), (2, 3))
    assert LINE.test("a = 1; 2a = 2").statistic == LINE.test("a = 1").statistic ** 2
    assert verify(test.steps())


def test_p_values_and_quantiles_have_all_their_digits():
    two = sl.fit(x=[0, 1, 2, 3], y=[0, 2, 1, 4])
    test, interval = two.test("a = 0"), two.interval("a")
    # With two degrees of freedom, both have closed forms.
    assert abs(test.p_value.n(200) - (1 - test.statistic / sp.sqrt(2 + test.statistic**2)).n(220)) < R(
        1, 10**198
    )
    quantile = R(95, 100) * sp.sqrt(2 / (1 - R(95, 100) ** 2))
    assert abs(interval.high.n(200) - (two["a"] + quantile * two.standard_errors[0]).n(220)) < R(1, 10**198)


def test_a_tiny_p_value_on_many_points():
    r = sl.fit(x=range(3000), y=[x + x * x % 7 for x in range(3000)])
    with mpmath.workdps(40):
        assert abs(r.test("a = 0").p_value.n(20) / f_tail(number(r.anova().f), 1, 2998) - 1) < 1e-15


def test_symbolic_data():
    r = sl.fit(x=X, y=[2, 4, 5, 4, k])
    assert same(r.test("a = 0").statistic.subs(k, 5), LINE.test("a = 0").statistic)
    assert near(r.test("a = 0").p_value.subs(k, 5), LINE.test("a = 0").p_value.n(40))
    assert near(r.interval("a").low.subs(k, 5), LINE.interval("a").low.n(40))
    assert r.anova().f.subs(k, 5) == R(9, 2) and r.test("a = 0").rejected is None


def test_known_standard_deviations():
    cells = {"I": [0.1, 0.2, 0.3, 0.4], "U": ["1.1 ± 0.1", "1.9(1)", "3.2 +- 0.2", "3.90(20)"]}
    r = sl.fit(cells, "U = R*I", sigma=True)
    assert (r["R"], r.covariance[0]) == (112 / R(45, 4), R(4, 45))
    assert r.chi_squared == 121 + 361 + 256 + R(1521, 4) - 112**2 / R(45, 4)
    assert "not used" not in r.text() and "given standard deviations" in " ".join(repr(r).split())
    with mpmath.workdps(40):
        z = number((r.interval("R").high - r["R"]) / r.standard_errors[0])
        assert near(R(975, 1000), mpmath.ncdf(z))
        assert near(r.test("R = 9").p_value, 2 * mpmath.ncdf(-number((r["R"] - 9) / sp.sqrt(R(4, 45)))))
    assert r.test("R = 9").df is None and r.prediction(1).new_interval is None
    system = sl.solve([[i] for i in cells["I"]], cells["U"], sigma=True)
    assert (
        system.covariance == r.covariance and verify(system.steps()) and verify(r.steps(style="statistics"))
    )


@each("sigma", ["s", "x/10", [0.1, 0.2, 0.3, 0.4, 0.5], "0.1 0.2 0.3 0.4 0.5"])
def test_ways_to_give_sigma(sigma):
    r = sl.fit({"x": X, "y": Y, "s": [R(x, 10) for x in X]}, sigma=sigma)
    A = sp.Matrix([[10, R(10, x)] for x in X])
    assert r.covariance == (A.T * A).inv()


def test_one_sigma_for_all_and_a_joint_test_with_it():
    r = sl.fit(x=X, y=Y, sigma=2)
    test = r.test("a = 1; b = 0")
    assert (test.statistic, test.df) == ((9 - R(12, 5)) / 4, 2) and near(
        test.p_value, sp.exp(-test.statistic / 2).n(40)
    )
    assert r.prediction(3).new_interval[1] > r.prediction(3).mean_interval[1] and verify(test.steps())


@each(
    ("result", "reason"),
    [
        (lambda: sl.fit(x=[1, 2], y=[1, 3]).test("a = 0"), "No degree of freedom"),
        (lambda: sl.fit(x=[1, 2, 3], y=[1, 3, 5]).test("a = 0"), "fit is exact"),
        (lambda: sl.fit(x=[1, 1, 1], y=[1, 3, 5]).test("a = 0"), "do not determine"),
        (lambda: sl.fit(x=X, y=Y, ridge=1).test("a = 0"), "penalty biases"),
        (lambda: sl.fit(x=X, y=Y, constraints="b = 1").test("b = 0"), "constraints alone"),
        (lambda: sl.fit(x=X, y=Y, degree=0).anova(), "only a constant"),
        (lambda: sl.fit(x=X, y=Y, constraints="b = 1").anova(), "does not split"),
        (lambda: sl.fit(x=[1, 2, 3], y=[sp.I, 3, 5]).test("a = 0"), "only for real"),
        (lambda: sl.fit(sums="n=5, x=15, y=20, x^2=55, xy=66").anova(), "is not given"),
    ],
)
def test_what_is_undefined_is_none_and_the_page_says_why(result, reason):
    assert result().p_value is None and reason in " ".join(result().text().split())


@each(
    "make",
    [
        LINE.anova,
        LINE.summary,
        lambda: LINE.test("a = 0"),
        lambda: LINE.interval("b"),
        lambda: LINE.prediction(6, level=0.9),
    ],
)
def test_json_and_pickles(make):
    assert json.loads(make().json())["version"] == 1
    assert pickle.loads(pickle.dumps(make())).json() == make().json()


def test_a_full_summary_lists_every_residual():
    r = sl.fit(x=range(101, 191), y=[x * x % 17 for x in range(90)])
    tables = [step.exhibit for step in r.summary().steps() if step.exhibit][1:]
    assert [len(table.rows) for table in tables] == [90] and "⋮" in repr(r.summary())


def test_figures():
    import matplotlib

    matplotlib.use("agg")
    r = sl.fit(x=X, y=Y, sigma=0.5)
    axes, (low, high) = r.plot(level=0.9), r.prediction(3, level=0.9).mean_interval
    band = [y for x, y in axes.patches[0].get_xy() if abs(x - 3) < 1e-9]
    assert abs(min(band) - low) < 1e-9 and abs(max(band) - high) < 1e-9
    assert any((min(line.get_ydata()), max(line.get_ydata())) == (1.5, 2.5) for line in axes.lines)
    assert list(r.plot(residuals=True).lines[-1].get_ydata()) == [-0.8, 0.6, 1, -0.6, -0.2]
    matplotlib.pyplot.close("all")


@each(
    ("call", "cause"),
    [
        (lambda: LINE.test("c = 0"), "no unknown 'c'"),
        (lambda: LINE.test("a*b = 1"), "not linear"),
        (lambda: LINE.test("a > 0"), "alternative="),
        (lambda: LINE.test("a = 0; a = 1"), "contradict"),
        (lambda: LINE.test("a = 0; b = 1", alternative="less"), "one-sided"),
        (lambda: LINE.interval("a", level=95), "between 0 and 1"),
        (lambda: sl.fit(x=X, y=Y, sigma=[1, 1, 0, 1, 1]), "row 3"),
        (lambda: sl.fit(x=X, y=Y, sigma=True), "no uncertainty"),
        (lambda: sl.fit(x=X, y=Y, sigma=1, weights=X), "either"),
        (lambda: sl.formula().anova(), "needs vectors or data"),
    ],
)
def test_refusals(call, cause):
    with refused(cause):
        call()


def test_groups_are_compared_in_their_own_words():
    data = {"group": list("AABBCC"), "x": [1, 2, 3, 5, 8, 9], "y": [20, 22, 25, 27, 18, 17]}
    assert "between groups" in sl.fit(data, "y ~ group").anova().text()
    assert "between groups" not in sl.fit(data, "y ~ group + x").anova().text()
