"""The page's entry point."""

import gc
from random import SystemRandom

from hearts.table.intents import Seen
from hearts.table.runner import Runner
from hearts.table.state import Visit
from hearts.web.browser import LocalStorage, document, window
from hearts.web.events import Events
from hearts.web.world import Browser

SEED_BITS = 256


def start() -> None:
    page = str(window.location.href).partition("#")[0].partition("?")[0]
    languages, seed = tuple(window.navigator.languages), SystemRandom().getrandbits(SEED_BITS)
    visit = Visit(page, window.location.search, languages, seed)
    browser = Browser(lambda intent: runner.dispatch(intent))
    runner = Runner(browser, LocalStorage(), visit)
    Events(browser.send, browser.page.hand)
    window.heartsBoot.ready()
    browser.send(Seen(not document.hidden))
    gc.freeze()  # What start-up made lives for good; sweeping it again would stall a frame.
    gc.enable()  # The page's script turned it off, to import faster.
