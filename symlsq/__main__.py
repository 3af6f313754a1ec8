from symlsq.cli import run

run()
