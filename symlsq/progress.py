"""A progress bar that appears only in a terminal, and only once a job has proved slow."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

PATIENCE_SECONDS = 0.5


@contextmanager
def progress(description: str) -> Iterator[Callable[[float], None]]:
    """Yield a function to be called with the fraction of the job that is done."""
    due = time.monotonic() + PATIENCE_SECONDS
    in_terminal = sys.stderr is not None and sys.stderr.isatty()
    show: Callable[[float], None] | None = None

    def report(fraction: float) -> None:
        nonlocal show, due
        if in_terminal and time.monotonic() >= due:
            show = show or _start_bar(description, cleanup)
            show(fraction)
            due = time.monotonic() + 0.05

    with ExitStack() as cleanup:
        yield report


def _start_bar(description: str, cleanup: ExitStack) -> Callable[[float], None]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bar = cleanup.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
    task = bar.add_task(description, total=1)
    return lambda fraction: bar.update(task, completed=fraction)
