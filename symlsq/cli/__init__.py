"""The command line."""

import gc
import io
import sys


def run() -> None:
    # Loading SymPy makes many objects and no garbage, so collecting then, or at exit, only costs time.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    from symlsq.cli.commands import main

    try:
        main(prog_name="symlsq")
    finally:
        gc.freeze()
