"""The stated limits, and the means to stop work that would not end."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from symlsq.errors import LimitExceeded

MAX_DIGITS = 100_000
MAX_BITS = MAX_DIGITS * 3322 // 1000
MAX_RADICAND_DIGITS = 1_000
MAX_NESTING = 200
MAX_UNKNOWNS = 2_000
MAX_TERM_PRODUCTS = 12_000_000
MAX_TERMS = 40_000


def too_many_digits() -> LimitExceeded:
    return LimitExceeded(f"a number would pass the limit of {MAX_DIGITS:,} digits")


def too_symbolic() -> LimitExceeded:
    return LimitExceeded(
        f"the problem is too big for exact symbolic work (the limit is {MAX_TERMS:,} terms in a formula). "
        "Give some of the symbols values, use fewer unknowns, or use formula() for the answer in sums"
    )


def require_few_unknowns(count: int) -> None:
    if count > MAX_UNKNOWNS:
        raise LimitExceeded(f"the limit is {MAX_UNKNOWNS:,} unknowns")


class _OutOfTime(BaseException):
    """Not an Exception, so that no handler inside SymPy swallows it."""


@contextmanager
def deadline(seconds: float, message: str) -> Iterator[None]:
    """Stop SymPy's open-ended searches. Unlike a signal, tracing works in any thread and on Windows."""
    end = time.monotonic() + seconds

    def watch(*_: object) -> None:
        if time.monotonic() > end:
            raise _OutOfTime

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    except _OutOfTime:
        raise LimitExceeded(message) from None
    finally:
        sys.settrace(previous)
