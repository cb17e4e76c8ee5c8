"""Times start-up, a click, export and import, as the history fills and one match grows long."""

import json
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from hearts.ai.levels import choose
from hearts.coach.grades import Mark
from hearts.coach.themes import Theme
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Rules
from hearts.player import history
from hearts.player.current_games import CurrentGames
from hearts.player.game import Game
from hearts.player.move_grades import HandMarks
from hearts.player.settings import Settings
from hearts.player.statistics import Statistics
from hearts.player.storage.backup import write_backup
from hearts.player.storage.documents import Saved
from tools.benchmarks.feel import PLAYER
from tools.hosting import Host, chromium

REPEATS = 9
CASES = [(0, 1), (200, 1), (10_000, 1), (200, 100)]  # Past matches, and hands in the current one.
LONG = Rules(limit=500, jack_of_diamonds=True, no_tricks_bonus=True, moon_subtracts=True)
# Marks of the usual length: five moves with no choice, six sound ones and three mistakes.
_MISTAKE = Mark(3.4, Theme.QUEEN, frozenset({QUEEN_OF_SPADES}))
MARKS = HandMarks((Mark(),) * 5 + (Mark(0.0),) * 6 + (_MISTAKE,) * 3).text()
READY = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (["pass", "play"].includes(document.body?.dataset.phase)) resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-phase"]}));"""


Stored = dict[str, str]  # All of localStorage.


def _played(rules: Rules, hands: int | None, rng: Random) -> Match:
    """To its end, or to the deal of that hand."""
    match = Match.start(shuffled_deal(rng), rules)
    while len(match.rounds) != hands and not match.over:
        if match.round.over:
            match = match.next_round(shuffled_deal(rng))
        else:
            match = match.moved(match.round.turn, choose("beginner", match.view(match.round.turn)))
    return match


def _saved(matches: int, hands: int) -> Saved:
    rng = Random(1)
    game = Game(_played(LONG, hands, rng), "beginner", id="current")
    assert len(game.match.rounds) == hands
    finished = [_played(CLASSIC, None, rng) for _ in range(10)]
    lines = [
        history.with_match((), Game(match, "casual", id="ID"), 1_798_200_000)[0]
        + "|".join([MARKS] * len(match.rounds))
        for match in finished
    ]
    past = tuple(lines[n % len(lines)].replace("ID", f"{n:012x}", 1) for n in range(matches))
    saved = Saved(CurrentGames(game), Settings(guide_offered=True), Statistics())
    return saved._replace(history=past, marks={game.id: (MARKS,) * (hands - 1)})


def _open(context: BrowserContext, host: Host) -> tuple[Page, float]:
    """Open the game, and return the page and the milliseconds until Python was ready."""
    page = context.new_page()
    page.goto(f"{host.address}?pace=instant", wait_until="commit")
    ready = page.evaluate("readyAt")
    page.wait_for_selector("body[data-offline=ready]")
    return page, ready


def _prepare(browser: Browser, host: Host, saved: Saved) -> tuple[BrowserContext, Stored, str]:
    """Import the saves into a new profile and export them again. Return how long both took."""
    context = browser.new_context(viewport={"width": 1366, "height": 650})
    context.add_init_script(path=PLAYER)
    context.add_init_script(READY)
    page, _ = _open(context, host)
    backup = write_backup(saved).encode()

    def open_saves() -> float:
        page.click("#menu")
        page.click("#page [data-value=settings]")
        page.click("#dialog [data-value=saves]")
        return time.monotonic()

    start = open_saves()
    page.set_input_files("#import", {"name": "a.json", "mimeType": "text/plain", "buffer": backup})
    page.click("#confirm")
    page.wait_for_selector("#notice [data-action=undo_import]")
    importing, start = time.monotonic() - start, open_saves()
    with page.expect_download() as download:
        page.click("[data-action=export]")
    exported = json.loads(download.value.path().read_bytes())
    exporting = time.monotonic() - start
    assert tuple(exported.get("history", {}).get("matches", ())) == saved.history
    stored = page.evaluate("({...localStorage})")
    page.close()
    size = f"{len(backup) / 1e6:.1f} MB"
    return context, stored, f"{size} imports in {importing:.1f} s and exports in {exporting:.1f} s"


def _visit(context: BrowserContext, host: Host, stored: Stored) -> tuple[float, float]:
    """Return to the same position, and time start-up and the median click of one hand."""
    with context.new_page() as page:
        page.goto(f"{host.address}LICENSE.txt")
        page.evaluate(
            "(saved) => { localStorage.clear(); Object.assign(localStorage, saved) }", stored
        )
    page, ready = _open(context, host)
    with page:
        return ready, median(page.evaluate("playRounds(1, 100, true)")["clicks"])


def run(sites: dict[str, Path]) -> None:
    host = Host(sites["hearts"])
    with chromium() as browser:
        profiles = {case: _prepare(browser, host, _saved(*case)) for case in CASES}
        rounds = [
            {case: _visit(context, host, stored) for case, (context, stored, _) in profiles.items()}
            for _ in range(REPEATS)
        ]
    medians = {c: [median(each[c][at] for each in rounds) for at in range(2)] for c in CASES}
    for (matches, hand), (ready, click) in medians.items():
        none_ready, none_click = medians[CASES[0]]
        print(
            f"{matches} matches, hand {hand}: ready in {ready:.0f} ms ({ready / none_ready:.2f}), "
            f"a click {click:.1f} ms ({click / none_click:.2f}); {profiles[matches, hand][2]}"
        )
