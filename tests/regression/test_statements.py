"""Verdicts on statistics. The right values are those of R's lm for the same five points."""

from click.testing import CliRunner
from examples import each, refused

import symlsq as sl
from symlsq.cli.commands import main

LINE = sl.fit(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5])
RESULTS = {
    "fit": LINE,
    "test": LINE.test("a = 0"),
    "greater": LINE.test("a = 0", alternative="greater"),
    "interval": LINE.interval("a"),
    "prediction": LINE.prediction(6, level=0.95),
    "anova": LINE.anova(),
    "sigma": sl.fit(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5], sigma=2),
}


@each(
    ("of", "answer", "status", "codes"),
    [
        ("fit", "RSS = 2.4, R^2 = 0.6", "exact", ""),
        ("fit", r"Sxx = 10; S_{xy} = 6; \bar x = 3; ȳ = 4", "exact", ""),
        ("fit", "y(6) = 5.8", "exact", ""),
        ("fit", "ŷ = 0.6x + 2.2, R² = 60%, r = 0.775", "rounded", ""),
        ("fit", "a = 0.6, RSS = 2.4", "incomplete", ""),
        ("fit", "a = 0.6, b = 2.2, RSS = 2.5", "wrong", ""),
        ("fit", "a = Sxy/Sxx = 0.6, b = ȳ - a·x̄", "exact", ""),
        ("fit", "a = Sxx/Sxy, b = 2.2", "wrong", ""),
        ("fit", "s = 0.894, SE(a) = 0.283, s_b = 0.938, t = 2.12, p = 0.124, F = 4.5", "rounded", ""),
        ("fit", "R^2_{adj} = 0.467, MSE = 0.8, SST = 6, SSR = 3.6, df = 3", "rounded", ""),
        ("fit", {"RSS": 2.4, "r": 0.77}, "rounded", ""),
        ("fit", "a = 0.60 ± 0.28, b = 2.20 ± 0.94", "rounded", ""),
        ("fit", "-0.30 < a < 1.50", "rounded", ""),
        ("fit", "a ∈ (-0.30, 1.50)", "rounded", ""),
        ("fit", "s = 0.693", "wrong", "wrong_freedom"),
        ("fit", "r = 0.60", "wrong", "square_for_root"),
        ("fit", "n = 5", "incomplete", ""),
        ("fit", "y(6) = 5.9", "wrong", ""),
        ("test", 2.12, "rounded", ""),
        ("test", "t = 2.121, df = 3, p-value = 0.124, do not reject H0", "rounded", ""),
        ("test", "0.1 < p < 0.2", "exact", ""),
        ("test", "p < 0.05", "wrong", ""),
        ("test", "t = 2.12, so we reject the null hypothesis", "wrong", ""),
        ("test", "df = 3", "incomplete", ""),
        ("test", "t = 2.74", "wrong", "wrong_freedom"),
        ("test", "p = 0.062", "wrong", "one_tail"),
        ("test", "p = 0.0339", "wrong", "z_for_t"),
        ("greater", "p = 0.124", "wrong", "two_tails"),
        ("greater", "t* = 2.353, t = 2.12", "rounded", ""),
        ("interval", "(-0.30, 1.50)", "rounded", ""),
        ("interval", (-0.3001, 1.5001), "rounded", ""),
        ("interval", "0.6 ± 0.90", "rounded", ""),
        ("interval", "95% CI: -0.30 to 1.50", "rounded", ""),
        ("interval", "[-0,30; 1,50]", "rounded", ""),
        ("interval", "0.6 ± 0.28", "wrong", "lost_quantile"),
        ("interval", "t = 3.182, (-0.30, 1.50)", "rounded", ""),
        ("interval", "(-0.185, 1.385)", "wrong", "wrong_freedom"),
        ("test", "t = 0.6/0.28 = 2.14", "wrong", "carried_rounding"),
        ("test", "t(3) = 2.12, p = .124", "rounded", ""),
        ("test", "0.124", "rounded", ""),
        ("fit", "b0 = 2.2, b1 = 0.6", "exact", ""),
        ("sigma", "a = 0.60(63), b = 2.2(21)", "rounded", ""),
        ("sigma", "a = 0.60 ± 0.28", "wrong", "rescaled_errors"),
        ("interval", "(0.046, 1.154)", "wrong", "z_for_t"),
        ("interval", "(-0.066, 1.266)", "wrong", "one_tail"),
        ("interval", "(1.50, -0.30)", "wrong", ""),
        ("prediction", "5.8", "exact", ""),
        ("prediction", "(1.675, 9.925)", "rounded", ""),
        ("prediction", "CI = (2.815, 8.785), PI = (1.675, 9.925)", "rounded", ""),
        ("prediction", "(2.815, 8.785)", "wrong", "mean_for_new"),
        ("prediction", "CI = (1.675, 9.925)", "wrong", "new_for_mean"),
        ("anova", "F = 4.5, p = 0.124, df = (1, 3)", "rounded", ""),
        ("sigma", "χ² = 0.6, SE(a) = 0.632", "rounded", ""),
        ("sigma", "SE(a) = 0.283", "wrong", "rescaled_errors"),
    ],
)
def test_verdicts(of, answer, status, codes):
    verdict = RESULTS[of].check(answer)
    assert (verdict.status, [diagnosis.code for diagnosis in verdict.diagnoses]) == (status, codes.split())
    assert verdict.text()


@each(
    ("working", "status", "words"),
    [
        (
            "x̄ = Σx/n = 15/5 = 3; Sxx = Σx² - (Σx)²/n = 10; Sxy = 6; a = Sxy/Sxx = 0.6; b = 2.2",
            "exact",
            "is right",
        ),
        ("n = 5; Σx = 15; Sxx = 55 - 15^2/4 = 10", "wrong", "Sxx should be 10"),
        ("Sxx = 12; Sxy = 6; a = 0.5; b = 2.5", "wrong", "Sxx should be 10"),
        ("Σxy = 60; Sxy = 0", "wrong", "first wrong value"),
        ("SSE = 2.4; s = sqrt(SSE/(n - 2)) = 0.894; SE(a) = s/sqrt(Sxx) = 0.283", "rounded", "is right"),
        ("SSE = 2.4; s = sqrt(SSE/n) = 0.693", "wrong", "5 instead of 3"),
    ],
)
def test_working(working, status, words):
    verdict = LINE.check_working(working)
    assert verdict.status == status and words in " ".join(verdict.text().split())


@each(
    ("call", "cause"),
    [
        (lambda: LINE.test("a = 0").check("w = 3"), "which quantity"),
        (lambda: LINE.interval("a").check("0.6"), "two ends"),
        (lambda: sl.fit(x=[1, 2], y=[1, 3]).check("s = 0"), "not defined"),
        (lambda: sl.fit(x=[1, 2, 3, 5], y=[1, 3, 2, 2], degree=2).check("t = 1"), "name it"),
    ],
)
def test_what_cannot_be_judged_is_refused(call, cause):
    with refused(cause):
        call()


@each(
    ("options", "status", "words"),
    [
        (["--test", "a = 0", "--alternative", "greater"], 0, "0.06201"),
        (["--test", "a = 0", "--answer", "t = 2.2"], 1, "2.12"),
        (["--interval", "a", "--level", "90%"], 0, "[-0.06563, 1.266]"),
        (["--predict", "6", "--level", "0.95"], 0, "[1.675, 9.925]"),
        (["--anova"], 0, "mean square"),
        (["--sigma", "2", "--summary"], 0, "given standard deviations"),
        (["--ridge", "2", "--constraints", "b = 0"], 0, "22/19"),
        (["--level", "0.9"], 2, "goes with interval or predict"),
        (["--anova", "--summary"], 2, "only one"),
    ],
)
def test_command_line(options, status, words):
    result = CliRunner().invoke(main, ["fit", "--x", "1 2 3 4 5", "--y", "2 4 5 4 5", *options])
    assert result.exit_code == status and words in " ".join(result.output.split())


def test_problem_files():
    key = b"""version = 1
    [sums]
    sums = { n = 5, x = 15, y = 20, "x^2" = 55, xy = 66, "y^2" = 86 }
    test = "a = 0"
    answer = "p = 0.062"
    [inverse]
    kind = "inverse"
    A = "[2 1; 5 3]"
    answer = "[3 -1; -5 2]"
    """
    report = sl.audit(key)
    assert [entry.status for entry in report.entries] == ["wrong", "exact"] and "one tail" in report.text()
