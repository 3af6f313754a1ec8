"""The engine's Python as one archive, with what it always imports compiled by Pyodide's own Python."""

import hashlib
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.packages import CACHE, WEB, program, run


def _sources(wheels: Mapping[str, Path]) -> Iterator[tuple[str, bytes]]:
    for wheel in wheels.values():
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                if not (name.endswith("/") or {"tests", "benchmarks"} & set(name.split("/"))):
                    yield name, archive.read(name)
    for package in (WEB.parent / "symlsq", WEB / "engine"):
        for file in sorted(package.rglob("*.p[yo]")):
            yield file.relative_to(package.parent).as_posix(), file.read_bytes()


def compiled(pure: Mapping[str, Path], flint: Path) -> tuple[Path, Path]:
    """The standard library, and the rest."""
    sources, library, engine = (CACHE / name for name in ("sources.zip", "python_stdlib.zip", "engine.zip"))
    with zipfile.ZipFile(sources, "w") as archive:
        for name, content in _sources(pure):
            archive.writestr(zipfile.ZipInfo(name), content)
    inputs = [sources, WEB / "package.json", *sorted((WEB / "builder").glob("compile.*"))]
    stamp, digest = CACHE / "compiled", hashlib.sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        stamp.unlink(missing_ok=True)
        run(program("node"), WEB / "builder" / "compile.mjs", CACHE, flint)
        stamp.write_text(digest)
    return library, engine
