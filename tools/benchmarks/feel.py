"""Measures how the page responds while `master` thinks, and what an idle table costs."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from hearts.engine.record import read_record
from tools.benchmarks.startup import HAS_NO_IMAGE_TO_MAKE
from tools.hosting import HIDE_STACK_SWITCHING, Host, chromium

PLAYER = Path(__file__).with_name("autoplay.js")
IDLE_SECONDS = 5
# Level, pace, CPU slowdown and hands. `beginner` does no search, and so is the baseline.
CASES = [
    ("beginner", "instant", 1, 3),
    ("master", "instant", 1, 1),
    ("master", "fast", 4, 1),
]


def open_game(browser: Browser, host: Host, query: str) -> tuple[Page, CDPSession]:
    """Open the game with a query, and return its page and DevTools session once it is cached."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.add_init_script(HIDE_STACK_SWITCHING)
    page.add_init_script(path=PLAYER)
    page.goto(f"{host.address}?{query}")
    page.wait_for_selector("body[data-offline=ready]")
    page.wait_for_function(HAS_NO_IMAGE_TO_MAKE)
    return page, page.context.new_cdp_session(page)


def summarise_times(values: list[float]) -> str:
    """Return the median, 99th percentile and maximum of some milliseconds, as text."""
    ordered = sorted(values)
    high = ordered[int(0.99 * (len(ordered) - 1))]
    return (
        f"median {median(values):.0f} ms, 99% {high:.0f}, most {ordered[-1]:.0f} (n={len(values)})"
    )


def thinking_times(moves: list[tuple[float, Any]]) -> Iterator[float]:
    """Yield the milliseconds of each move in which a computer player had a choice."""
    for elapsed, record in moves:
        played = read_record(record).round
        if not played.plays:
            if played.passes[1]:  # The first computer player has passed.
                yield elapsed
            continue
        by_computer = played.plays[-1].seat != 0
        had_choice = len(played.rewound(len(played.plays) - 1).legal) > 1
        if by_computer and had_choice:
            yield elapsed


def _idle_milliseconds(page: Page, session: CDPSession) -> float:
    """Return how long the page is busy during IDLE_SECONDS in which nobody plays."""

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    session.send("Performance.enable")
    page.wait_for_timeout(4000)
    before = busy()
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    return 1000 * (busy() - before)


def _measure(
    browser: Browser, host: Host, level: str, pace: str, slowdown: int, hands: int
) -> None:
    page, session = open_game(browser, host, f"level={level}&pace={pace}")
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    measured = page.evaluate(f"playRounds({hands}, 200, true)")
    tasks = measured["tasks"]
    print(f"  click to paint: {summarise_times(measured['clicks'])}")
    print(f"  tasks over 50 ms: {len(tasks)}, longest {max(tasks, default=0):.0f} ms")
    if pace == "instant" and level == "master":
        print(f"  a move: {summarise_times(list(thinking_times(measured['moves'])))}")
        print(f"  idle: {_idle_milliseconds(page, session):.1f} ms busy in {IDLE_SECONDS} s")
    page.context.close()


def run(sites: dict[str, Path], desktop_only: bool = False) -> None:
    """Print each site's time from a click to its paint, long tasks, time a move and idle cost."""
    hosts = {name: Host(site) for name, site in sites.items()}
    with chromium() as browser:
        for level, pace, slowdown, hands in CASES:
            if desktop_only and slowdown > 1:
                continue
            for name, host in hosts.items():
                print(f"{name}: {level}, {pace} pace, CPU slowed {slowdown}x", flush=True)
                _measure(browser, host, level, pace, slowdown, hands)
