"""The page as a player drives it."""

import json

from playwright.sync_api import expect

from hearts.features.settings.view import HELP_SCREENS, OWN_GAME_SCREENS
from hearts.player.current_games import read_current_games
from hearts.player.damage import Damage
from tests.saved_games import saved_game

PLAYABLE = "#hand button:not([aria-disabled=true])"
DESKTOP = {"width": 1366, "height": 650}
# As another tab would save it, later than what is there.
LOAD = """(saved) => {
  const match = JSON.parse(saved["hearts.match"]);
  match.stamp = JSON.parse(localStorage["hearts.match"]).stamp + 1;
  Object.assign(localStorage, saved, {"hearts.match": JSON.stringify(match)});
  dispatchEvent(new StorageEvent("storage"));
  while (document.querySelector("[data-action=dismiss]"))
    document.querySelector("[data-action=dismiss]").click();
}"""
ON_HOME = ("settings", "house_rules", "learn", "puzzles", "friends", "progress")
OPEN_BY_NAME = """(home, name) => {
  const button = home.appendChild(document.createElement("button"));
  Object.assign(button.dataset, {action: "open", value: name});
  button.click();
  button.remove();
}"""
expect.set_options(timeout=20_000)


class Table:
    def __init__(self, context, address, errors=None):
        self.context, self.address = context, address
        self.errors = [] if errors is None else errors
        self.page = None
        self.sockets = lambda socket: self.errors.append(socket.url)

    def open(self, query="pace=instant", wait=True):
        self.page = page = self.context.new_page()
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(f"{error} {error.stack}"))
        own = ("/".join(self.address.split("/")[:3]) + "/", "blob:", "data:")
        page.on("request", lambda r: r.url.startswith(own) or self.errors.append(r.url))
        page.on("websocket", self.sockets)
        page.goto(f"{self.address}?{query}", wait_until="commit")
        if wait:
            self.wait_for(":not([data-phase=loading])")
        return self

    def load(self, match, level="beginner", **settings):
        """Puts a position on the running table, which is far quicker than starting Python."""
        self.close_dialog()
        self.page.set_viewport_size(DESKTOP)
        self.page.evaluate(LOAD, saved_game(match, level, **{"pace": "instant"} | settings))
        return self

    def reopen(self, query="pace=instant"):
        self.page.close()
        return self.open(query)

    def second_tab(self, query="pace=instant", wait=True):
        return Table(self.context, self.address, self.errors).open(query, wait)

    def __call__(self, selector, **options):
        return self.page.locator(selector, **options)

    def wait_for(self, state):
        self.page.wait_for_selector(f"body{state}")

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
        return read_current_games(
            json.loads(self.page.evaluate("localStorage['hearts.match']")), Damage()
        )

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
        """Opens a screen from Home: by its button there or in the settings, or else by name."""
        self("#menu").click()
        if name in OWN_GAME_SCREENS + HELP_SCREENS:
            self('#page [data-value="settings"]').click()
            self(f'#dialog [data-value="{name}"]').click()
        elif name in ON_HOME:
            self(f'#page [data-value="{name}"]').click()
        else:
            self("#page .home").evaluate(OPEN_BY_NAME, name)

    def close_dialog(self):
        """Back to the table."""
        while self("dialog[open], #dock:not([hidden])").count():
            self.page.keyboard.press("Escape")
