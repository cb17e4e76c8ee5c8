"""The page as a player drives it, and saved games to start from."""

import json
from dataclasses import replace
from random import Random

from playwright.sync_api import expect

from hearts.app.game import Game
from hearts.app.progress import read_progress
from hearts.app.session import Session
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC
from tests.support import DEAL, MemoryStorage, positions

LINK = "deal=" + DEAL.replace(" ", "+")
PLAYABLE = "#hand button:not([aria-disabled=true])"
expect.set_options(timeout=20_000)


def saved_game(match, level="beginner", **settings):
    storage = MemoryStorage()
    session = Session(storage)
    session.update(Game(match, level))
    session.change_settings(**{"guide_offered": True} | settings)
    return storage


def position(wanted, rules=CLASSIC, deal=DEAL):
    """The first position of a random round that `wanted` accepts."""
    history = positions(Match.start(parse_deal(deal), rules), Random(1))
    return next(match for match in history if wanted(match.round))


def own_turn(cards_left):
    return position(lambda r: not r.passing and r.turn == 0 and len(r.hands[0]) == cards_left)


def round_over(limit=100):
    return position(lambda r: r.over, replace(CLASSIC, limit=limit))


class Table:
    def __init__(self, context, address, errors=None):
        self.context, self.address = context, address
        self.errors = [] if errors is None else errors
        self.page = None

    def open(self, query="pace=instant", wait=True):
        self.page = page = self.context.new_page()
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(f"{error} {error.stack}"))
        own = ("/".join(self.address.split("/")[:3]) + "/", "blob:", "data:")
        page.on("request", lambda r: r.url.startswith(own) or self.errors.append(r.url))
        page.goto(f"{self.address}?{query}", wait_until="commit")
        if wait:
            self.wait_for(":not([data-phase=loading])")
        return self

    def reopen(self, query="pace=instant"):
        self.page.close()
        return self.open(query)

    def second_tab(self, query="pace=instant"):
        return Table(self.context, self.address, self.errors).open(query)

    def __call__(self, selector):
        return self.page.locator(selector)

    def wait_for(self, state):
        self.page.wait_for_selector(f"body{state}", state="attached")

    @property
    def phase(self):
        return self.page.get_attribute("body", "data-phase")

    def turn(self):
        self.wait_for(":not([data-phase=wait], [data-phase=loading])")
        return self.phase

    def cards(self, selector="#hand button"):
        return self(selector).evaluate_all("nodes => nodes.map(node => node.dataset.card)")

    def card(self, name):
        return self(f'#hand button[data-card="{name}"]')

    def totals(self):
        return tuple(int(self(f'[data-seat="{s}"]').get_attribute("data-total")) for s in range(4))

    def saved(self):
        return read_progress(json.loads(self.page.evaluate("localStorage['hearts.match']")))

    def move(self):
        """Does whatever the phase asks for, by mouse."""
        phase = self.turn()
        if phase == "pass":
            for name in self.cards("#hand [aria-pressed=false]")[
                : 3 - len(self.cards("#hand [aria-pressed=true]"))
            ]:
                self.card(name).click()
            self("#pass").click()
        elif phase == "play":
            self(PLAYABLE).first.click()
        else:
            assert phase == "round-over"
            self("#next").click()

    def play_until(self, phase):
        while self.turn() != phase:
            self.move()

    def menu(self, name):
        self("#menu").click()
        self(f'#dialog [data-value="{name}"]').click()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self("#dialog")).to_be_hidden()
