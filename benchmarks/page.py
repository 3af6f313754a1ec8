"""Time the built site in Chromium, from this computer: python benchmarks/page.py"""

import shutil
import statistics
import sys
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "web"))
from builder.__main__ import server
from builder.site import DIST

# From the event until the reply is on the page, by the browser's own clock.
TIMED = """(element, value) => new Promise((done) => {
  const start = performance.now(), result = document.getElementById("result");
  const whenLaidOut = () => done(result.offsetHeight && performance.now() - start);
  new MutationObserver(() => result.matches(".stale") || whenLaidOut()).observe(result, { attributes: true });
  if (value) element.value = value;
  element.dispatchEvent(new Event(value ? "change" : "click"));
})"""

host = server(DIST)
threading.Thread(target=host.serve_forever, daemon=True).start()
address, fetched = f"http://127.0.0.1:{host.server_port}/", set()
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.context.on("request", lambda request: fetched.add(request.url.removeprefix(address) or "index.html"))
    start = time.perf_counter()
    page.goto(address)
    for stage, selector in (("the opening example", "#steps > div"), ("the engine", "#engine.idle")):
        page.wait_for_selector(selector, state="attached")
        print(f"{stage}: {time.perf_counter() - start:.1f} s")
    print(f"fetched: {sum((DIST / name).stat().st_size for name in fetched) / 1e6:.1f} MB")
    page.evaluate("navigator.serviceWorker.ready")
    times = {}
    for question in page.eval_on_selector_all("#question option", "all => all.map((one) => one.value)"):
        times[question, 1] = page.eval_on_selector("#question", TIMED, question)
        for number, example in enumerate(page.locator("#examples button").all()[1:], start=2):
            times[question, number] = example.evaluate(TIMED)
    print(
        f"{len(times)} examples, each for the first time: median {statistics.median(times.values()):.0f} ms"
    )
    for question, number in sorted(times, key=times.get)[-5:]:
        print(f"  {question} {number}: {times[question, number]:.0f} ms")
