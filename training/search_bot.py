"""A level with other search settings, or the bare policy network, on the bot protocol.

It lets the arena measure players that the game does not ship.
"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import replace

from hearts.ai import policy
from hearts.ai.advice import Thinking, finish
from hearts.ai.position import cards_of, table_of
from hearts.ai.quick_search import QUICK_SEARCH
from hearts.ai.search_settings import MASTER_SEARCH, Search
from hearts.ai.searchers import master, strong
from hearts.cli.bot import answer_requests
from hearts.cli.compiled_search import use_compiled_search
from hearts.cli.contestants import HANDICAPS, handicapped
from hearts.engine.cards import Cards
from hearts.engine.view import View


def network(view: View, search: Search) -> Thinking[Cards]:
    """Return the policy network's favourite move with no search, as a baseline."""
    if view.passing:
        return (yield from strong(view, search))
    return cards_of(1 << next(iter(policy.log_chances(table_of(view)))))


SEARCHERS: dict[str, tuple[Callable[[View, Search], Thinking[Cards]], Search]] = {
    "master": (master, MASTER_SEARCH),
    "strong": (strong, QUICK_SEARCH),
    "network": (network, QUICK_SEARCH),
}


def main() -> None:
    """Answer bot requests on standard input."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=json.loads, default={}, help="JSON of settings to change")
    parser.add_argument("--level", choices=SEARCHERS, default="master")
    parser.add_argument("--handicap", choices=HANDICAPS)
    options = parser.parse_args()
    think, usual = SEARCHERS[options.level]
    search = replace(usual, **options.search)
    use_compiled_search()

    def move(view: View) -> Cards:
        return finish(think(view, search))

    player = handicapped(move, options.handicap) if options.handicap else move
    answer_requests(player, sys.stdin.buffer, sys.stdout)


if __name__ == "__main__":
    main()
