"""The page's entry point."""

import gc
from importlib import invalidate_caches
from random import SystemRandom

from hearts.table.intents import Arrival, Seen
from hearts.table.late import NOT_THERE
from hearts.table.runner import Runner
from hearts.table.scene import scene
from hearts.table.state import Visit
from hearts.web.browser import LocalStorage, document, listen, window
from hearts.web.events import Events
from hearts.web.world import Browser

SEED_BITS = 256


def _arrival() -> Arrival:
    invalidate_caches()  # Or a module that has just been written would not be found.
    late = window.heartsBoot.late
    return Arrival(frozenset(late.missing), late.failed)


def _open(browser: Browser) -> Runner:
    page = str(window.location.href).partition("#")[0].partition("?")[0]
    languages, seed = tuple(window.navigator.languages), SystemRandom().getrandbits(SEED_BITS)
    visit = Visit(page, window.location.search, languages, seed, missing=_arrival().missing)
    runner = Runner(browser, LocalStorage(), visit)
    scene(runner.table)  # It too may need something that comes late.
    return runner


async def start() -> None:
    boot = window.heartsBoot
    browser = Browser(lambda intent: runner.dispatch(intent))
    try:
        runner = _open(browser)
    except NOT_THERE:
        await boot.waitForLate()
        runner = _open(browser)
    Events(browser.send, browser.page.hand)
    listen(window, "hearts-late", lambda _: browser.send(_arrival()))
    boot.ready()
    browser.send(Seen(not document.hidden))
    gc.freeze()  # What start-up made lives for good; sweeping it again would stall a frame.
    gc.enable()  # The page's script turned it off, to import faster.
