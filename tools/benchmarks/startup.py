"""Time to the first possible move, interleaved with a stock one-line PyScript page."""

import shutil
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from tools.hosting import Host, launch_arguments
from tools.prepare import installed_browser
from tools.site.files import MODULES

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script><body data-phase="loading">
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.phase = "pass"
</script>"""
STOPWATCH = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (document.body?.dataset.phase === "pass") resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-phase"]}));"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"
# Name: repeats, CPU slowdown, and the link in bytes a second and milliseconds of latency.
PROFILES = {"desktop": (5, 1, -1, 0), "phone": (2, 4, 9_000_000 // 8, 60)}


def _visit(context: BrowserContext, address: str, profile: str) -> tuple[float, float]:
    _, slowdown, speed, latency = PROFILES[profile]
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    link = {"latency": latency, "downloadThroughput": speed, "uploadThroughput": speed}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **link})
    page.add_init_script(STOPWATCH)
    page.goto(address, wait_until="commit")
    ready = page.evaluate("readyAt")
    page.wait_for_timeout(1500)  # Lets caches be written, as they are while a person plays.
    return ready, page.evaluate(FIRST_PAINT)


def _two_visits(launcher: BrowserType, host: Host, profile: str) -> dict[str, float]:
    """A first visit, and a return after the browser has been closed."""
    figures: dict[str, float] = {}
    with TemporaryDirectory() as folder:
        for visit in ("first", "return"):
            host.sent.clear()
            with launcher.launch_persistent_context(
                folder, executable_path=installed_browser(), args=launch_arguments()
            ) as context:
                figures[visit], figures[f"{visit} paint"] = _visit(context, host.address, profile)
            names = [name for name, _ in host.sent] + ["sw.js"]
            figures[f"{visit} bytes"] = sum(size for _, size in host.sent[: names.index("sw.js")])
    return figures


def run(sites: dict[str, Path]) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        stock = Path(folder)
        shutil.copytree(MODULES / "@pyscript" / "core" / "dist", stock / "pyscript")
        shutil.copytree(MODULES / "pyodide", stock / "pyodide")
        (stock / "index.html").write_text(STOCK_PAGE)
        hosts = {name: Host(site) for name, site in (sites | {"stock": stock}).items()}
        for host in hosts.values():  # So that the host's own compression is not timed.
            _two_visits(playwright.chromium, host, "desktop")
        for profile, (repeats, *_) in PROFILES.items():
            samples = defaultdict(list)
            for _ in range(repeats):
                for name, host in hosts.items():
                    for figure, value in _two_visits(playwright.chromium, host, profile).items():
                        samples[name, figure].append(value)
            for name, figure in product(sites, ("first", "return", "first bytes")):
                ours, stocks = (median(samples[site, figure]) for site in (name, "stock"))
                figures = f"{ours:,.0f}, stock {stocks:,.0f}, ratio {ours / stocks:.2f}"
                print(f"{name}, {profile} {figure}: {figures}")
            for name, visit in product(sites, ("first", "return")):
                paint = median(samples[name, f"{visit} paint"])
                print(f"{name}, {profile} {visit} paint: {paint:.0f} ms")
