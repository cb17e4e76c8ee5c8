"""Measures play with friends, among three pages and a local broker."""

import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from tools.benchmarks.feel import summarise_times
from tools.broker import Broker
from tools.hosting import Host, chromium

QUERY = "?pace=fast&level=beginner"
HANDS = 1
BROKER_RESTARTS = 4
TARGET_MS = 150  # For the 95th percentile.
PLAYABLE = "#hand button:not([aria-disabled=true])"
# Records the time of the frame in which each card of the trick first shows.
RECORD_CARD_TIMES = """() => {
  window.shown = {};
  new MutationObserver((changes) => {
    for (const card of changes.flatMap((change) => [...change.addedNodes]))
      requestAnimationFrame(() => setTimeout(() => (shown[card.dataset.card] = Date.now())));
  }).observe(document.getElementById("trick"), { childList: true });
}"""
WAIT_FOR_CARD = """async (card) => {
  while (!shown[card]) await new Promise((resolve) => setTimeout(resolve, 100));
  return shown[card];
}"""
TIMED_CLICK = "(card) => { const now = Date.now(); card.click(); return [card.dataset.card, now]; }"


def _open_page(browser: Browser, address: str) -> Page:
    """Open the game in a profile of its own, and record when each card of a trick shows."""
    page = browser.new_page(viewport={"width": 1366, "height": 650})
    page.goto(address)
    page.wait_for_selector("body[data-offline=ready]")
    page.evaluate(RECORD_CARD_TIMES)
    return page


def _start_match(browser: Browser, host: Host, broker: Broker) -> list[Page]:
    """Start a match between a host and two guests, and return their pages, the host's first."""
    first = _open_page(browser, f"{host.address}{QUERY}&view=friends&relay={broker.address}")
    first.click("#host")
    fragment = first.input_value("#invitation").partition("#")[2]
    guests = [_open_page(browser, f"{host.address}{QUERY}#{fragment}") for _ in range(2)]
    for guest in guests:
        guest.click("#join")
        guest.wait_for_selector("#board-seats")
    first.click("#start")
    return [first, *guests]


def _next_to_play(pages: list[Page]) -> Page:
    """Return the page whose turn it is, after a second's thought. Passes are made on the way."""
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
    """Wait for a card to show in the page's trick, and return the time at which it did."""
    page.wait_for_timeout(300)
    return float(page.evaluate(WAIT_FOR_CARD, card))


def _play_card(pages: list[Page], mover: Page) -> tuple[str, float]:
    """Play a legal card on the mover's page, and return the card and the time of the click."""
    for page in pages:
        page.evaluate("shown = {}")
    card, clicked = mover.locator(PLAYABLE).first.evaluate(TIMED_CLICK)
    return card, clicked


def run(sites: dict[str, Path]) -> None:
    """Print how soon a guest's card shows on each page, and how soon after a broker's restart."""
    broker = Broker()
    own, at_host, at_guest, resumed = [], [], [], []
    try:
        with chromium() as browser:
            pages = _start_match(browser, Host(sites["hearts"]), broker)
            for _ in range(HANDS * 13 * len(pages)):
                mover = _next_to_play(pages)
                card, clicked = _play_card(pages, mover)
                if mover is not pages[0]:
                    other = next(guest for guest in pages[1:] if guest is not mover)
                    own.append(_seen_at(mover, card) - clicked)
                    at_host.append(_seen_at(pages[0], card) - clicked)
                    at_guest.append(_seen_at(other, card) - clicked)
            for _ in range(BROKER_RESTARTS):
                mover = _next_to_play(pages)
                broker.stop()
                card, _ = _play_card(pages, mover)
                mover.wait_for_timeout(5000)
                broker.start()
                back = 1000 * time.time()
                resumed.append(max(_seen_at(page, card) for page in pages) - back)
    finally:
        broker.stop()
    print(f"  a guest's card on its own page (the baseline): {summarise_times(own)}")
    print(f"  on the host's: {summarise_times(at_host)}")
    print(f"  on another guest's: {summarise_times(at_guest)}")
    slow = quantiles(at_host + at_guest, n=20, method="inclusive")[-1]
    print(f"  on the other pages, 95th percentile: {slow:.0f} ms (the target is {TARGET_MS})")
    print(f"  after a broker's return: median {median(resumed):.0f} ms, most {max(resumed):.0f}")
