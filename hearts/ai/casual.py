"""The default level: a decent player who forgets, is a little careless, and plans no moon."""

from math import log
from random import Random

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.moon_guard import moon_open, moon_would_lose, without_moon
from hearts.ai.position import after, cards_of, is_exact_ending, rng_for_table, table_of, unit
from hearts.ai.quick_search import best_likely_card
from hearts.ai.safety_rules import sacrifices
from hearts.ai.search import excluded_cards, search_cards, solve_ending
from hearts.ai.search_settings import Search
from hearts.ai.table import Table, mask_of
from hearts.ai.utility import match_may_end, urgency
from hearts.engine.cards import DECK, PASS_SIZE, Cards
from hearts.engine.variant import STANDARD
from hearts.engine.view import View

REMEMBERED_CARDS = mask_of(card for card in DECK if card.rank >= 9)  # Jacks and above.
CASUAL_TEMPERATURE = 5.0
# By the number of players. The variants' policy began with Classic's logits halved, and with five
# it leads `beginner` by too little to give much away.
VARIANT_TEMPERATURES = {3: 2.5, 4: 2.5, 5: 1.0}
MIN_HUNCH_LOG_CHANCE = log(1 / 20_000)  # Relative to the policy's favourite.
MAX_HUNCH_COST = 1.5  # Points that a hunch may seem to cost, and still be played.
MAX_HUNCH_COST_LATE = 0.4  # The same late in a match, when points matter less.
# With no budget, it tries a single batch of layouts.
HUNCH_CHECK_SEARCH = Search(budget=0, extra_tricks=0, to_the_end=3, trust=0.1)
OBVIOUS_MOON_POINTS = 15  # With all the points so far and this many, it sees its own chance.


def casual_move(view: View, seed: int) -> Thinking[Cards]:
    """Return the casual level's move: a hunch, unless a short search shows it to be costly."""
    table = table_of(view)
    rng = rng_for_table(table, seed)
    if view.passing:
        return _choose_pass(view, _hide_own_moon(table), rng)
    if is_exact_ending(view):
        best, _ = yield from solve_ending(Beliefs(view, table), policy.log_chances(table))
        return cards_of(best)
    barred, sacrificed = (yield from excluded_cards(view, table)), sacrifices(table)
    table = _hide_own_moon(table)
    chances = {c: chance for c, chance in policy.log_chances(table).items() if c not in barred}
    sound = next(iter(chances))
    if sound in sacrificed or match_may_end(table):
        sound = yield from best_likely_card(view, table, chances, HUNCH_CHECK_SEARCH)
    hunch = _sample_hunch(view, table, chances, rng)
    if hunch == sound or hunch in sacrificed or sound in sacrificed:
        return cards_of(1 << sound)
    allowance = MAX_HUNCH_COST + urgency(table) * (MAX_HUNCH_COST_LATE - MAX_HUNCH_COST)
    leanings = {sound: 0.0, hunch: allowance / HUNCH_CHECK_SEARCH.trust}
    best, _ = yield from search_cards(Beliefs(view, table), leanings, rng, HUNCH_CHECK_SEARCH)
    return cards_of(best)


def _choose_pass(view: View, table: Table, rng: Random) -> Cards:
    picks = 0
    for _ in range(PASS_SIZE):
        card = _sample_hunch(view, table, policy.log_chances(table), rng)
        table, picks = after(table, card), picks | 1 << card
    return cards_of(picks)


def _sample_hunch(view: View, table: Table, chances: dict[int, float], rng: Random) -> int:
    """Sample a card from the policy, shown a table with some of the play forgotten.

    Cards that the policy all but rules out with a full memory are never chosen.
    """
    floor = max(chances.values()) + MIN_HUNCH_LOG_CHANCE
    cards = mask_of(card for card, chance in chances.items() if chance >= floor)
    hunches = policy.logits(_with_poor_memory(view, table), cards)
    variant_temperature = VARIANT_TEMPERATURES[view.variant.players]
    temperature = CASUAL_TEMPERATURE if view.variant is STANDARD else variant_temperature
    return max(hunches, key=lambda c: hunches[c] - temperature * log(rng.expovariate(1)))


def _with_poor_memory(view: View, table: Table) -> Table:
    """Return the table with its voids and its older low cards forgotten.

    It recalls the jacks and above, and the last two tricks.
    """
    forgotten = (
        mask_of(card for trick in view.tricks[:-2] for card in trick.cards) & ~REMEMBERED_CARDS
    )
    remembered = table[:]
    remembered[t.GONE] &= ~forgotten
    for seat in view.variant.seats:
        remembered[t.PLAYED + seat] &= ~forgotten
        remembered[t.VOIDS + seat] = 0
    return remembered


def _hide_own_moon(table: Table) -> Table:
    """Return the table with the mover's chance of a moon hidden from the policy.

    The chance stays visible if it is obvious, or if that moon would lose the match.
    """
    me = table[t.TURN]
    points = t.points_in(table, table[t.TAKEN + me] & t.penalties(table))
    plain = points >= OBVIOUS_MOON_POINTS * unit(table)
    hidden = moon_open(table, me) and not plain and not moon_would_lose(table, me)
    return without_moon(table) if hidden else table
