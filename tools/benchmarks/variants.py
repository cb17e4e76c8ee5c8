"""Measures `master`'s time a move in each variant, with Classic as the baseline."""

from pathlib import Path

from tools.benchmarks.feel import open_game, summarise_times, thinking_times
from tools.hosting import Host, chromium

HANDS = 2
RULES = ("", "partners", "scoring:black-maria", "scoring:spot,limit:500", "players:3", "players:5")


def run(sites: dict[str, Path]) -> None:
    """Print the time that `master` takes for a move under each of RULES."""
    host = Host(sites["hearts"])
    with chromium() as browser:
        for rules in RULES:
            page, _ = open_game(browser, host, f"level=master&pace=instant&rules={rules}")
            moves = page.evaluate(f"playRounds({HANDS}, 0, true)")["moves"]
            print(
                f"  {rules or 'Classic'}: {summarise_times(list(thinking_times(moves)))}",
                flush=True,
            )
            page.context.close()
