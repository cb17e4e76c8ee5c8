"""Measures start-up, in turns with a stock PyScript page of one line as the baseline."""

import os
import re
import shutil
from collections import defaultdict
from itertools import takewhile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from hearts.ui.downloads import Pack
from tools.hosting import HIDE_STACK_SWITCHING, Host, launch_arguments
from tools.prepare import installed_browser
from tools.site.assets import NODE_MODULES

STOCK = "stock"
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script><body data-phase="loading">
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.phase = "pass"
</script>"""
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text()
DOWNLOADED_AFTER_START = re.compile("|".join(["sw.js", "image-worker", *Pack]))
# A version that has no `data-start` makes no image of Python's memory.
HAS_NO_IMAGE_TO_MAKE = "() => !document.body.dataset.start || document.body.dataset.image"
ROUNDS = 5
# Each profile's CPU slowdown, bytes a second (-1 for no limit) and milliseconds of latency.
PROFILES = {"desktop": (1, -1, 0), "phone": (4, 9_000_000 // 8, 60)}
Figures = dict[str, float]


def _visit(context: BrowserContext, address: str, profile: str, is_game: bool) -> Figures:
    """Load a page once, and return the milliseconds to the first picked card and to Python."""
    slowdown, speed, latency = PROFILES[profile]
    page = context.pages[0]
    page.wait_for_timeout(1000)  # For the browser to finish its own start.
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    link = {"latency": latency, "downloadThroughput": speed, "uploadThroughput": speed}
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **link})
    page.add_init_script(HIDE_STACK_SWITCHING)
    page.add_init_script(f"{STOPWATCH}; window.pickedAt = {'pick()' if is_game else 'readyAt'};")
    page.goto(address, wait_until="commit")
    figures = {"card picked": page.evaluate("pickedAt"), "Python ready": page.evaluate("readyAt")}
    # Caches are written while a person plays.
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    if is_game:
        page.wait_for_selector("body[data-offline=ready]", state="attached", timeout=600_000)
        page.wait_for_function(HAS_NO_IMAGE_TO_MAKE)
    page.wait_for_timeout(1000)
    return figures


def _two_visits(launcher: BrowserType, host: Host, profile: str, is_game: bool) -> Figures:
    """Measure a first visit, and a return after the browser has been closed."""
    figures: Figures = {}
    host.sent.clear()
    with TemporaryDirectory() as folder:
        for visit in ("first", "return"):
            with launcher.launch_persistent_context(
                folder, executable_path=installed_browser(), args=launch_arguments()
            ) as context:
                timed = _visit(context, host.address, profile, is_game)
            figures |= {f"{visit}, {name}, ms": value for name, value in timed.items()}
            early = takewhile(lambda sent: not DOWNLOADED_AFTER_START.search(sent[0]), host.sent)
            figures.setdefault("first, bytes before Python", sum(size for _, size in early))
    return figures


def _report(profile: str, samples: dict[str, list[Figures]]) -> None:
    """Print each figure's median, and its ratio to the stock page of the same round.

    The pages of one round met the same load on the machine.
    """
    stocks = samples[STOCK]
    for name, runs in samples.items():
        for figure in runs[0]:
            ratios = [run[figure] / stock[figure] for run, stock in zip(runs, stocks, strict=True)]
            print(
                f"{name}, {profile}, {figure}: {median(run[figure] for run in runs):,.0f}, "
                f"ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            )


def run(sites: dict[str, Path], rounds: int = ROUNDS, desktop_only: bool = False) -> None:
    """Print each site's start-up times, and the bytes that it downloads before Python runs."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        stock = Path(folder)
        shutil.copytree(NODE_MODULES / "@pyscript" / "core" / "dist", stock / "pyscript")
        shutil.copytree(NODE_MODULES / "pyodide", stock / "pyodide")
        (stock / "index.html").write_text(STOCK_PAGE)
        hosts = {name: Host(site) for name, site in (sites | {STOCK: stock}).items()}
        for host in hosts.values():
            host.compress_ahead()
        for profile in ["desktop"] if desktop_only else PROFILES:
            samples = defaultdict(list)
            for repeat in range(rounds):
                for name, host in hosts.items():
                    visits = _two_visits(playwright.chromium, host, profile, name != STOCK)
                    samples[name].append(visits)
                print(f"{profile}, round {repeat + 1}: load {os.getloadavg()[0]:.1f}", flush=True)
            _report(profile, samples)
