"""The page's entry point."""

import gc
import sys
from random import SystemRandom

from hearts.app.address import known_fragment
from hearts.table.intents import Arrival, Seen
from hearts.table.late import NOT_THERE
from hearts.table.runner import Runner
from hearts.table.scene import scene
from hearts.table.state import Visit
from hearts.web.browser import LocalStorage, document, listen, window
from hearts.web.events import Events
from hearts.web.snapshots import Snapshots
from hearts.web.world import Browser

SEED_BITS = 256


def _arrival() -> Arrival:
    sys.path_importer_cache.clear()  # Or a module that has just been written would not be found.
    late = window.heartsBoot.late
    return Arrival(frozenset(late.missing), late.failed)


def _open(browser: Browser) -> Runner:
    page = str(window.location.href).partition("#")[0].partition("?")[0]
    languages, seed = tuple(window.navigator.languages), SystemRandom().getrandbits(SEED_BITS)
    query, fragment = window.location.search, known_fragment(window.location.hash)
    visit = Visit(
        page=page,
        query=query,
        languages=languages,
        seed=seed,
        missing=_arrival().missing,
        fragment=fragment,
        is_app_launch=window.heartsBoot.isAppLaunch,
    )
    runner = Runner(browser, LocalStorage(), visit)
    scene(runner.table)  # It too may need something that comes late.
    return runner


def _take_over(runner: Runner, browser: Browser) -> bool:
    """The first drawing is the table as the player has it, and then what had to wait is done."""
    handed = runner.take_over(window.heartsBoot.handOver())
    if handed:
        browser.page.hand.carry_on(handed.picks)
    browser.send(Seen(not document.hidden))
    for click in handed.clicks if handed else ():
        browser.send(click)
    return handed is not None


async def start() -> None:
    boot = window.heartsBoot
    runner: Runner
    browser = Browser(lambda intent: runner.dispatch(intent), Snapshots(lambda: runner.table))
    try:
        runner = _open(browser)
    except NOT_THERE:
        await boot.waitForLate()
        runner = _open(browser)
    Events(browser.send, browser.page.hand, boot.pointer())
    listen(window, "hearts-late", lambda _: browser.send(_arrival()))
    boot.ready(_take_over(runner, browser))
    gc.freeze()  # What start-up made lives for good; sweeping it again would stall a frame.
    gc.enable()  # The page's script turned it off, to import faster.
