"""Start-up, a click and the size of storage, as the history fills and as one match grows long."""

from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser

from hearts.ai.levels import choose
from hearts.app import history
from hearts.app.game import Game
from hearts.app.marks import HandMarks
from hearts.app.profile import Profile
from hearts.app.store import Store
from hearts.coach.grades import Mark
from hearts.coach.themes import Theme
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Rules
from tools.benchmarks.feel import PLAYER
from tools.hosting import Host, chromium

REPEATS = 3
CASES = [(0, 1), (20, 1), (200, 1), (200, 100)]  # Matches in the history, and hands in the match.
LONG = Rules(limit=500, jack_of_diamonds=True, no_tricks_bonus=True, moon_subtracts=True)
# Marks of the usual length: five moves with no choice, six sound ones and three mistakes.
_MISTAKE = Mark(3.4, Theme.QUEEN, frozenset({QUEEN_OF_SPADES}))
MARKS = HandMarks((Mark(),) * 5 + (Mark(0.0),) * 6 + (_MISTAKE,) * 3).text()
READY = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (["pass", "play"].includes(document.body?.dataset.phase)) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-phase"]}));"""


class Memory:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, text: str) -> None:
        self.items[key] = text


def _played(rules: Rules, hands: int | None, rng: Random) -> Match:
    """To its end, or to the deal of that hand."""
    match = Match.start(shuffled_deal(rng), rules)
    while len(match.rounds) != hands and not match.over:
        if match.round.over:
            match = match.next_round(shuffled_deal(rng))
        else:
            match = match.moved(match.round.turn, choose("beginner", match.view(match.round.turn)))
    return match


def _storage(matches: int, hands: int) -> dict[str, str]:
    rng, storage = Random(1), Memory()
    finished = [_played(CLASSIC, None, rng) for _ in range(min(matches, 10))]
    lines: history.History = ()
    for number in range(matches):
        past = Game(finished[number % len(finished)], "casual", id=f"{number:012x}")
        lines = history.with_match(lines, past, 1_798_200_000)
        lines = history.with_grades(lines, past.id, (MARKS,) * len(past.match.rounds))
    game, store = Game(_played(LONG, hands, rng), "beginner"), Store(storage, print)
    assert len(game.match.rounds) == hands
    profile = Profile.open(store.load(), "", rng).with_game(game).with_settings(guide_offered=True)
    store.save(profile.with_documents(history=lines, marks={game.id: (MARKS,) * (hands - 1)}), 0)
    return storage.items


def _visit(browser: Browser, host: Host, saved: dict[str, str]) -> tuple[float, float]:
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page = context.new_page()
        page.goto(f"{host.address}LICENSE.txt")
        page.evaluate("(saved) => void Object.assign(localStorage, saved)", saved)
        page.add_init_script(path=PLAYER)
        page.add_init_script(READY)
        page.goto(f"{host.address}?pace=instant", wait_until="commit")
        ready = page.evaluate("readyAt")
        page.wait_for_selector("body[data-offline=ready]")
        return ready, median(page.evaluate("playRounds(1, 100, true)")["clicks"])


def run(sites: dict[str, Path]) -> None:
    host, storages = Host(sites["hearts"]), {case: _storage(*case) for case in CASES}
    with chromium() as browser:
        _visit(browser, host, {})  # So that the host's own compression is not timed.
        runs = [{c: _visit(browser, host, storages[c]) for c in CASES} for _ in range(REPEATS)]
    for case, saved in storages.items():
        ready, click = (median(each[case][at] for each in runs) for at in range(2))
        size = sum(len(key) + len(text) for key, text in saved.items())
        figures = f"ready in {ready:.0f} ms, a click {click:.0f} ms, {size:,} characters"
        print("{} matches, hand {}: {}".format(*case, figures))
