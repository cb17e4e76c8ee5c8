"""Measures the tab's peak memory over ten matches. It reads /proc, and so needs Linux."""

import re
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.benchmarks.feel import open_game
from tools.hosting import Host, chromium

MATCHES = 10
THINKING_MS = 2000  # How long a person thinks before each move.
REST_MS = 30_000
SETTLE_MS = 4000


def _tab_megabytes(browser: Browser) -> float:
    """Return the largest renderer's private memory, which Chromium's task manager shows."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = (Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer")
    sizes = (re.findall(r"RssAnon:\s+(\d+)", status.read_text())[0] for status in renderers)
    return max(map(int, sizes)) * 1024 / 1e6


def _peak_megabytes(browser: Browser, page: Page, play: str) -> float:
    """Return the tab's peak megabytes while the script `play` runs, with no forced collection."""
    page.evaluate(f"window.done = false; void {play}.finally(() => (done = true))")
    peak = 0.0
    while not page.evaluate("done"):
        peak = max(peak, _tab_megabytes(browser))
        page.wait_for_timeout(500)
    assert page.get_attribute("body", "data-phase") != "error"
    return peak


def run_at_rest(sites: dict[str, Path]) -> None:
    """Print all that each site's first visit downloads, and its memory at rest after one hand."""
    for name, site in sites.items():
        host = Host(site)
        with chromium() as browser:
            page, session = open_game(browser, host, "pace=instant")
            page.evaluate("playRounds(1, 300, false)")
            page.wait_for_timeout(SETTLE_MS)
            session.send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(SETTLE_MS)
            downloaded = sum(size for _, size in host.sent)
            print(f"  {name}: {downloaded:,} bytes, {_tab_megabytes(browser):.0f} MB", flush=True)


def run(sites: dict[str, Path]) -> None:
    """Print each site's peak memory and number of DOM nodes over ten matches."""
    for name, site in sites.items():
        print(name)
        _measure(Host(site))


def _measure(host: Host) -> None:
    """Print the memory of ten matches at full speed, and of a hand before and after them.

    Those two hands are at a person's pace, at which ten matches would take hours.
    """
    with chromium() as browser:
        page, session = open_game(browser, host, "pace=instant")

        def report(label: str, play: str) -> None:
            peak, nodes = (
                _peak_megabytes(browser, page, play),
                session.send("Memory.getDOMCounters")["nodes"],
            )
            print(f"{label}: peak {peak:.0f} MB, {nodes} nodes", flush=True)

        unhurried = f"playRounds(1, {THINKING_MS}, false, 'over')"
        report("the first hand, at a person's pace", unhurried)
        for played in range(MATCHES):
            report(f"match {played + 1}, at full speed", "playRounds(1, 0, false, 'match-over')")
        page.wait_for_timeout(REST_MS)
        report("one more hand, at a person's pace", unhurried)
