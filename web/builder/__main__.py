"""Build the site into web/dist, and serve it on this computer."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click

from builder.site import DIST, build


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        """Only the address is of interest."""


def server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=folder))


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: any free one]")
@click.option("--build-only", is_flag=True, help="Do not serve it.")
def main(port: int, build_only: bool) -> None:
    """Build the site into web/dist, and serve it on this computer."""
    build()
    click.echo(f"The site is in {DIST}.", err=True)
    if not build_only:
        try:
            listening = server(DIST, port)
        except OSError as error:
            raise click.ClickException(f"cannot serve on port {port}: {error.strerror}") from None
        print(f"http://127.0.0.1:{listening.server_port}/", flush=True)
        listening.serve_forever()


if __name__ == "__main__":
    main(prog_name="python3 run.py web")
