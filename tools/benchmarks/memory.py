"""The tab's memory over ten matches. Reads /proc, and so needs Linux."""

import re
from pathlib import Path

from playwright.sync_api import Browser

from tools.benchmarks.feel import open_game
from tools.hosting import Host, chromium

MATCHES = 10


def _tab_megabytes(browser: Browser) -> float:
    """The largest renderer's private memory, which is what Chromium's task manager shows."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer")
    sizes = (re.findall(r"RssAnon:\s+(\d+)", status.read_text())[0] for status in renderers)
    return max(map(int, sizes)) * 1024 / 1e6


def run(sites: dict[str, Path]) -> None:
    for name, site in sites.items():
        print(name)
        _measure(Host(site))


def _measure(host: Host) -> None:
    with chromium() as browser:
        page, session = open_game(browser, host, "level=strong&pace=instant")
        page.click("#hint")
        page.wait_for_selector("[data-hint]")
        for played in range(MATCHES + 1):
            page.evaluate(
                f"playRounds({min(1, played)}, 0, false).then(() => measured.clicks = [])"
            )
            before = _tab_megabytes(browser)
            session.send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(500)
            heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = session.send("Memory.getDOMCounters")["nodes"]
            print(
                f"after {played} matches: tab {before:.0f} MB, {_tab_megabytes(browser):.0f} MB "
                f"once collected, JS heap {heap:.1f} MB, {nodes} nodes",
                flush=True,
            )
