"""`master`'s time a move in each variant, with Classic as the baseline."""

from pathlib import Path

from tools.benchmarks.feel import open_game, spread, thinking_times
from tools.hosting import Host, chromium

ROUNDS = 2
RULES = ("", "partners", "scoring:black-maria", "scoring:spot,limit:500", "players:3", "players:5")


def run(sites: dict[str, Path]) -> None:
    host = Host(sites["hearts"])
    with chromium() as browser:
        for rules in RULES:
            page, _ = open_game(browser, host, f"level=master&pace=instant&rules={rules}")
            moves = page.evaluate(f"playRounds({ROUNDS}, 0, true)")["moves"]
            print(f"  {rules or 'Classic'}: {spread(list(thinking_times(moves)))}", flush=True)
            page.context.close()
