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
        # Under an ASCII locale, Python leaves the other bytes of an argument undecoded.
        main(
            [word.encode(errors="surrogateescape").decode(errors="replace") for word in sys.argv[1:]],
            "symlsq",
        )
    finally:
        gc.freeze()
