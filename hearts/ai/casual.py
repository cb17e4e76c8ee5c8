"""The default level: a decent player who forgets, is a little careless, and plans no moon."""

from math import log
from random import Random

from hearts.ai import endgame, policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.moon_guard import moon_open, moon_would_lose, moonless
from hearts.ai.position import after, cards_of, seeded_by, table_of, unit
from hearts.ai.quick_search import checked
from hearts.ai.safety_rules import sacrifices
from hearts.ai.search import Search, ruled_out, solve, weigh
from hearts.ai.table import Table, mask_of
from hearts.ai.utility import may_end, urgency
from hearts.engine.cards import DECK, PASS_SIZE, Cards
from hearts.engine.variant import STANDARD
from hearts.engine.view import View

MEMORABLE = mask_of(card for card in DECK if card.rank >= 9)  # Jacks and above.
CASUAL_TEMPERATURE = 5.0
# By the number of players. The variants' policy began with Classic's logits halved, and with five
# it leads `beginner` by too little to give much away.
VARIANT_TEMPERATURES = {3: 2.5, 4: 2.5, 5: 1.0}
ABSURD = log(1 / 20_000)  # Relative to the policy's favourite.
SMALL_LOSS = 1.5  # Points that a hunch may seem to cost, and still be played.
SMALL_LOSS_LATE = 0.4  # The same late in a match, when points matter less.
# With no budget, it tries a single batch of layouts.
GLANCE = Search(budget=0, extra_tricks=0, to_the_end=3, trust=0.1)
MOON_NOTICED = 15  # With all the points so far and this many, it sees its own chance.


def think_casually(view: View, seed: int) -> Thinking[Cards]:
    """Return the casual level's move: a hunch, unless a short search shows it to be costly."""
    table = table_of(view)
    rng = seeded_by(table, seed)
    if view.passing:
        return _pass(view, _unambitious(table), rng)
    if endgame.is_exact(view):
        best, _ = yield from solve(Beliefs(view, table), policy.log_chances(table))
        return cards_of(best)
    barred, doubted = (yield from ruled_out(view, table)), sacrifices(table)
    table = _unambitious(table)
    chances = {c: chance for c, chance in policy.log_chances(table).items() if c not in barred}
    sound = next(iter(chances))
    if sound in doubted or may_end(table):
        sound = yield from checked(view, table, chances, GLANCE)
    hunch = _hunch(view, table, chances, rng)
    if hunch == sound or hunch in doubted or sound in doubted:
        return cards_of(1 << sound)
    allowance = SMALL_LOSS + urgency(table) * (SMALL_LOSS_LATE - SMALL_LOSS)
    leanings = {sound: 0.0, hunch: allowance / GLANCE.trust}
    best, _ = yield from weigh(Beliefs(view, table), leanings, rng, GLANCE)
    return cards_of(best)


def _pass(view: View, table: Table, rng: Random) -> Cards:
    picks = 0
    for _ in range(PASS_SIZE):
        card = _hunch(view, table, policy.log_chances(table), rng)
        table, picks = after(table, card), picks | 1 << card
    return cards_of(picks)


def _hunch(view: View, table: Table, chances: dict[int, float], rng: Random) -> int:
    """Sample a card from the policy, shown a table with some of the play forgotten.

    Cards that the policy all but rules out with a full memory are never chosen.
    """
    floor = max(chances.values()) + ABSURD
    cards = mask_of(card for card, chance in chances.items() if chance >= floor)
    hunches = policy.logits(_forgetful(view, table), cards)
    varied = VARIANT_TEMPERATURES[view.variant.players]
    temperature = CASUAL_TEMPERATURE if view.variant is STANDARD else varied
    return max(hunches, key=lambda c: hunches[c] - temperature * log(rng.expovariate(1)))


def _forgetful(view: View, table: Table) -> Table:
    """Return the table with its voids and its older low cards forgotten.

    It recalls the jacks and above, and the last two tricks.
    """
    forgotten = mask_of(card for trick in view.tricks[:-2] for card in trick.cards) & ~MEMORABLE
    hazy = table[:]
    hazy[t.GONE] &= ~forgotten
    for seat in view.variant.seats:
        hazy[t.PLAYED + seat] &= ~forgotten
        hazy[t.VOIDS + seat] = 0
    return hazy


def _unambitious(table: Table) -> Table:
    """Return the table with the mover's chance of a moon hidden from the policy.

    The chance stays visible if it is obvious, or if that moon would lose the match.
    """
    me = table[t.TURN]
    points = t.points_in(table, table[t.TAKEN + me] & t.penalties(table))
    plain = points >= MOON_NOTICED * unit(table)
    hidden = moon_open(table, me) and not plain and not moon_would_lose(table, me)
    return moonless(table) if hidden else table
