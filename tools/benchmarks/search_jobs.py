"""The work that the search benchmark times. It runs in the page, also in that of e9f7cb7."""

import json
from collections.abc import Generator
from random import Random
from time import perf_counter
from typing import Any

from hearts.ai.advice import finish
from hearts.ai.levels import choose, think
from hearts.ai.search import advise
from hearts.coach.grades import is_real_choice
from hearts.coach.review import Decision
from hearts.engine.cards import card_names
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules

try:
    from hearts.ai.search_settings import Search
    from hearts.ai.searchers import master
except ImportError:  # e9f7cb7 keeps them elsewhere.
    from hearts.ai.levels import master  # type: ignore[attr-defined,no-redef]
    from hearts.ai.search import Search  # type: ignore[attr-defined]

SEED = 1
# The settings of `master` in e9f7cb7, so that both sites do the same work.
OLD_SEARCH = Search(budget=3000, extra_tricks=2, to_the_end=5)
decisions: list[Decision] = []
longest_step = 0.0


def play_hand(rules_json: str, stride: int) -> int:
    """Let `beginner` play a hand, keep every `stride`-th real choice, and return their count."""
    rules = Rules.from_changes(json.loads(rules_json))
    match = Match.start(shuffled_deal(Random(SEED), rules.variant), rules)
    found = []
    while not match.round.over:
        view = match.view(match.round.turn)
        made = choose("beginner", view)
        if is_real_choice(view):
            found.append(Decision(None if view.passing else len(view.plays), view, made))
        match = match.moved(view.seat, made)
    decisions[:] = found[::stride]
    return len(decisions)


def take_longest_step() -> float:
    """Return the seconds of the longest step since this was last called."""
    global longest_step
    seconds, longest_step = longest_step, 0.0
    return seconds


def _finish_timing_steps(thinking: Generator[None, None, Any]) -> Any:
    global longest_step
    while True:
        start = perf_counter()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value
        finally:
            longest_step = max(longest_step, perf_counter() - start)


def warm_up() -> None:
    """Load the networks, which a game does only once."""
    finish(advise(decisions[len(decisions) // 2].view))


def move(number: int) -> str:
    """Return `master`'s move in one of the decisions, with the old settings."""
    return " ".join(card_names(_finish_timing_steps(master(decisions[number].view, OLD_SEARCH))))


def shipped_move(number: int) -> str:
    """Return `master`'s move in one of the decisions, with the settings that the site ships."""
    return " ".join(card_names(_finish_timing_steps(think("master", decisions[number].view))))


def judge(seat: int) -> str:
    """Search each of a seat's decisions at the old budget, and return what its moves cost."""
    costs = []
    for decision in decisions:
        if decision.view.seat == seat:
            extra = decision.made if decision.view.passing else None
            advice = _finish_timing_steps(advise(decision.view, also=extra))
            costs.append(round(advice.estimates[decision.made].cost, 1))
    return str(costs)
