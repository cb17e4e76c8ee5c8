"""Three pages and a broker on loopback: how soon a card is seen, and how soon play resumes."""

import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.benchmarks.feel import spread
from tools.broker import Broker
from tools.hosting import Host, chromium

QUERY = "?pace=fast&level=beginner"
HANDS, RESTARTS = 1, 4
PLAYABLE = "#hand button:not([aria-disabled=true])"
# The time of the frame in which each card of the trick first shows.
WATCH = """() => {
  window.shown = {};
  new MutationObserver((changes) => {
    for (const card of changes.flatMap((change) => [...change.addedNodes]))
      requestAnimationFrame(() => setTimeout(() => (shown[card.dataset.card] = Date.now())));
  }).observe(document.getElementById("trick"), { childList: true });
}"""
SEEN = """async (card) => {
  while (!shown[card]) await new Promise((resolve) => setTimeout(resolve, 100));
  return shown[card];
}"""
CLICK = "(card) => { const now = Date.now(); card.click(); return [card.dataset.card, now]; }"


def _page(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.goto(address)
    page.wait_for_selector("body[data-offline=ready]")
    page.evaluate(WATCH)
    return page


def _seated(browser: Browser, host: Host, broker: Broker) -> list[Page]:
    first = _page(browser, f"{host.address}{QUERY}&view=friends&relay={broker.address}")
    first.click("#host")
    fragment = first.input_value("#invitation").partition("#")[2]
    guests = [_page(browser, f"{host.address}{QUERY}#{fragment}") for _ in range(2)]
    for guest in guests:
        guest.click("#join")
        guest.wait_for_selector("#board-seats")
    first.click("#start")
    return [first, *guests]


def _next_to_play(pages: list[Page]) -> Page:
    """It passes, and goes on to the next hand, on the way. A player takes a second to choose."""
    while True:
        for page in pages:
            phase = page.get_attribute("body", "data-phase")
            if phase == "play":
                page.wait_for_timeout(1000)
                return page
            if phase == "pass":
                for _ in range(3):
                    page.locator("#hand [aria-pressed=false]").first.dispatch_event("click")
            if phase in ("pass", "round-over"):
                page.dispatch_event("#pass" if phase == "pass" else "#next", "click")
        pages[0].wait_for_timeout(100)


def _seen_at(page: Page, card: str) -> float:
    page.wait_for_timeout(300)
    return float(page.evaluate(SEEN, card))


def _click(pages: list[Page], mover: Page) -> tuple[str, float]:
    for page in pages:
        page.evaluate("shown = {}")
    card, clicked = mover.locator(PLAYABLE).first.evaluate(CLICK)
    return card, clicked


def run(sites: dict[str, Path]) -> None:
    broker = Broker()
    own, at_host, at_guest, resumed = [], [], [], []
    try:
        with chromium() as browser:
            pages = _seated(browser, Host(sites["hearts"]), broker)
            for _ in range(HANDS * 13 * len(pages)):
                mover = _next_to_play(pages)
                card, clicked = _click(pages, mover)
                if mover is not pages[0]:
                    other = pages[3 - pages.index(mover)]
                    own.append(_seen_at(mover, card) - clicked)
                    at_host.append(_seen_at(pages[0], card) - clicked)
                    at_guest.append(_seen_at(other, card) - clicked)
            for _ in range(RESTARTS):
                mover = _next_to_play(pages)
                broker.stop()
                card, _ = _click(pages, mover)
                mover.wait_for_timeout(5000)
                broker.start()
                back = 1000 * time.time()
                resumed.append(max(_seen_at(page, card) for page in pages) - back)
    finally:
        broker.stop()
    print(f"  a guest's card on its own page (the baseline): {spread(own)}")
    print(f"  on the host's: {spread(at_host)}\n  on another guest's: {spread(at_guest)}")
    print(f"  after a broker's return: median {median(resumed):.0f} ms, most {max(resumed):.0f}")
