"""Someone at the page."""

from itertools import count
from urllib.parse import urlencode

PATIENCE_MS = 60_000


class Visitor:
    def __init__(self, context, address):
        self.address, self.page, self.errors, self.addresses = address, context.new_page(), [], []
        self._visits = count()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        context.on("request", lambda request: self.addresses.append(request.url.removeprefix("blob:")))

    def open(self, address=None):
        self.page.goto(address or self.address)
        return self.wait()

    def follow(self, **link):
        """Each link differs from the last, so that the page takes it up."""
        self.page.evaluate(
            "hash => new Promise(done => { addEventListener('hashchange', done); location.hash = hash })",
            urlencode({"lang": "en", **link, "visit": next(self._visits)}),
        )
        return self.wait()

    def wait(self):
        self.page.wait_for_selector("body:has(#engine.idle) #result:not(.stale)", state="attached")
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self.wait()

    def fill(self, **fields):
        for name, text in fields.items():
            self.page.fill(f"[name={name}]", text)
        return self

    def text(self, selector):
        """Without spaces, which formulas do not have."""
        return "".join("".join(self.page.locator(selector).all_text_contents()).split())

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name, exact=True).click()
        return started.value.path().read_bytes()

    def copied(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.page.wait_for_selector("#engine.copied", state="attached")
        return self.page.evaluate("navigator.clipboard.readText()")
