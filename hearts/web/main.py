"""The page's entry point."""

import gc
from random import SystemRandom

from hearts.app import boot_handover
from hearts.app.runner import Runner
from hearts.app.update import packs_for_address
from hearts.links.model import Address
from hearts.links.reader import read_address
from hearts.ui.input import lands_on_what_is_new
from hearts.ui.messages import VisibilityChanged
from hearts.ui.state import PageContext
from hearts.web.address_bar import current_address
from hearts.web.browser import LocalStorage, document, window
from hearts.web.events import WIDE_WINDOW, Events
from hearts.web.late_packs import LatePacks
from hearts.web.snapshot_saver import SnapshotSaver
from hearts.web.world import Browser

SEED_BITS = 256


def _open(browser: Browser, address: Address, missing: frozenset[str]) -> Runner:
    context = PageContext(
        page=str(window.location.href).partition("#")[0].partition("?")[0],
        languages=tuple(window.navigator.languages),
        seed=SystemRandom().getrandbits(SEED_BITS),
        is_one_file=window.heartsBoot.embedded,
        reduces_motion=window.matchMedia("(prefers-reduced-motion: reduce)").matches,
        is_app_launch=window.heartsBoot.isAppLaunch,
        is_wide=window.matchMedia(WIDE_WINDOW).matches,
    )
    return Runner(browser, LocalStorage(), context, address, missing)


def _take_over(runner: Runner, browser: Browser) -> bool:
    """Draw the table as the player has it, do what had to wait, and say if it was accepted."""
    handover = boot_handover.take_over(runner.state, window.heartsBoot.handOver())
    if handover:
        runner.state = handover.state
        browser.page.hand.take_over(handover.picks)
    browser.send(VisibilityChanged(not document.hidden))
    for click in handover.clicks if handover else ():
        browser.send(click)
    return handover is not None


async def start() -> None:
    """Start the game, first waiting for any download that the address needs."""
    boot, address = window.heartsBoot, read_address(current_address())
    packs = LatePacks()
    if needed := packs_for_address(address) & packs.news().missing:
        for pack in needed:
            boot.late.ask(str(pack))
        await boot.waitForLate()
    runner: Runner
    browser = Browser(lambda message: runner.dispatch(message), SnapshotSaver(lambda: runner.state))
    runner = _open(browser, address, packs.news().missing)
    Events(
        browser.send,
        lambda click: lands_on_what_is_new(runner.state, click),
        browser.page.hand,
        boot.pointer(),
    )
    packs.watch(browser.send)
    boot.ready(_take_over(runner, browser))
    gc.freeze()  # What start-up made lives for good; sweeping it again would stall a frame.
    gc.enable()  # The page's script turned it off, to import faster.
