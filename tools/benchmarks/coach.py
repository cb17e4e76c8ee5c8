"""Measures how long a player waits for a hint, for a hand's grade, and for a mistake's cause.

The player is hurried: the hint is asked for as soon as the turn comes, so none of it is ready. The
baseline is the time to paint a click, in the same hands.
"""

from pathlib import Path

from tools.benchmarks.feel import open_game, summarise_times
from tools.hosting import Host, chromium

HANDS = 3
WAITS = Path(__file__).with_name("coach-waits.js")


def run(sites: dict[str, Path]) -> None:
    """Print each wait, and the longest task while the coach was thinking."""
    with chromium() as browser:
        page, _ = open_game(browser, Host(sites["hearts"]), "level=casual&pace=instant")
        measured = page.evaluate(f"{WAITS.read_text()}; timeCoach({HANDS})")
    for name in ("hint", "grade", "why", "clicks"):
        print(f"  {name}: {summarise_times(measured[name])}")
    tasks = measured["tasks"]
    print(f"  tasks over 50 ms: {len(tasks)}, longest {max(tasks, default=0):.0f} ms")
