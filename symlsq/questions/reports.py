"""What a subcommand or a problem file may ask of a solution: a test, an interval, a summary, …."""

from collections.abc import Mapping
from typing import Any

from symlsq.errors import SymlsqError

# Each with the method that gives it, and the options of that.
REPORTS = {
    "summary": ("summary", ()),
    "anova": ("anova", ()),
    "test": ("test", ("alternative", "alpha")),
    "interval": ("interval", ("level",)),
    "predict": ("prediction", ("level",)),
}
REPORT_OPTIONS = (*REPORTS, "alternative", "alpha", "level")


def reported(result: Any, given: Mapping[str, Any]) -> Any:
    """The result itself, if nothing is asked."""
    given = {key: value for key, value in given.items() if value is not False and value != ()}
    name, *others = [key for key in given if key in REPORTS] or [""]
    if others:
        raise SymlsqError(f"ask for only one of {', '.join(REPORTS)}")
    method, options = REPORTS.get(name, ("", ()))
    for stray in given.keys() - {name, *options}:
        raise SymlsqError(
            f"{stray} goes with {' or '.join(key for key, (_, own) in REPORTS.items() if stray in own)}"
        )
    if not name:
        return result
    if not hasattr(result, method):
        raise SymlsqError(f"this kind of problem has no {method}")
    asked = given.pop(name)
    asked = asked[0] if isinstance(asked, tuple) and len(asked) == 1 else asked
    return getattr(result, method)(*[asked] * (asked is not True), **given)
