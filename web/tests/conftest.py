"""The built site, served from a sub-path, and Chromium to open it in."""

import shutil
import threading

import pytest
from visitor import Visitor

from builder.__main__ import server
from builder.site import DIST

CHROMIUM = shutil.which("chromium")


@pytest.fixture(scope="module")
def browser():
    if not (CHROMIUM and DIST.exists()):
        pytest.skip("needs Chromium, and the site from: python3 run.py web --build-only")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def arrive(browser):
    """Gives a visitor who has never been there, and the server, which is theirs alone."""

    def new_visitor(**settings):
        host = server(DIST.parent)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **settings)
        return Visitor(context, f"http://127.0.0.1:{host.server_port}/{DIST.name}/"), host

    return new_visitor


@pytest.fixture(scope="module")
def regular(arrive):
    return arrive()[0].open()


@pytest.fixture
def visitor(regular):
    """The engine takes seconds to start, so most tests share one page."""
    regular.page.set_viewport_size({"width": 1280, "height": 900})
    regular.page.emulate_media(color_scheme="light")
    yield regular.follow()
    assert regular.errors == []
    assert [address for address in regular.addresses if not address.startswith(regular.address)] == []
