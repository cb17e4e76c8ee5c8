"""The four levels of computer player."""

from enum import StrEnum
from math import log

from hearts.ai import beginner, endgame, policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking, finish
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import after, cards_of, mask_of, seeded_by, table_of
from hearts.ai.prudence import reckless
from hearts.ai.search import DEFAULT_SEARCH, Search, advise, solve
from hearts.ai.table import Table
from hearts.engine.cards import DECK, PASS_SIZE, Cards
from hearts.engine.rules import MAX_LIMIT
from hearts.engine.view import View


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    MASTER = "master"


LEVELS = tuple(level.value for level in Level)
DEFAULT_LEVEL = Level.CASUAL

MEMORABLE = mask_of(card for card in DECK if card.rank >= 9)  # Jacks and above.
CASUAL_TEMPERATURE = 5.0
ABSURD = log(1 / 20_000)  # A card this much less likely than the policy's favourite.


def think(level: str, view: View, seed: int = 0) -> Thinking[Cards]:
    """Three cards to pass, or one to play. Only `casual` uses the seed."""
    if len(view.legal) == 1:
        return view.legal
    match Level(level):
        case Level.BEGINNER:
            return beginner.choose(view)
        case Level.CASUAL:
            return casual(view, seed)
        case Level.STRONG:
            return (yield from strong(view))
        case Level.MASTER:
            return (yield from master(view))


def choose(level: str, view: View, seed: int = 0) -> Cards:
    return finish(think(level, view, seed))


def casual(view: View, seed: int) -> Cards:
    """The network with a poor memory and a loose hand, kept from anything absurd."""
    table = table_of(view)
    table[t.LIMIT], table[t.TIE_BREAK] = MAX_LIMIT, 0  # It pays no attention to the totals.
    table[t.TOTAL : t.TOTAL + t.PLAYERS] = [0] * t.PLAYERS
    rng, picks = seeded_by(table, seed), 0
    for _ in range(PASS_SIZE if view.passing else 1):
        barred = reckless(table)
        chances = {c: chance for c, chance in policy.log_chances(table).items() if c not in barred}
        floor = max(chances.values()) + ABSURD
        sound = mask_of(card for card, chance in chances.items() if chance >= floor)
        hunches = policy.logits(_forgetful(table, view), sound)
        noisy = {c: hunches[c] - CASUAL_TEMPERATURE * log(rng.expovariate(1)) for c in hunches}
        card = max(noisy, key=noisy.__getitem__)
        table, picks = after(table, card), picks | 1 << card
    return cards_of(picks)


def _forgetful(table: Table, view: View) -> Table:
    """Recalls only the court cards, the aces and the last two tricks."""
    forgotten = mask_of(card for trick in view.tricks[:-2] for card in trick.cards) & ~MEMORABLE
    hazy = table[:]
    hazy[t.GONE] &= ~forgotten
    for seat in view.variant.seats:
        hazy[t.PLAYED + seat] &= ~forgotten
        hazy[t.VOIDS + seat] = 0
    return hazy


def strong(view: View) -> Thinking[Cards]:
    """The network's favourite, with the last tricks calculated."""
    table = table_of(view)
    if view.passing:
        return cards_of(next(iter(policy.likely_passes(table, 4))))
    chances = policy.log_chances(table)
    barred = reckless(table)
    if len(chances) > 1 and len(view.hand) <= endgame.EXACT_CARDS:
        best, _ = yield from solve(Beliefs(view, table), chances)
        return cards_of(best)
    if len(chances) > 1 and len(view.hand) <= endgame.PROOF_CARDS:
        barred = yield from endgame.outclassed(Beliefs(view, table), seeded_by(table), barred)
    return cards_of(1 << max(chances, key=lambda card: card not in barred))


def master(view: View, search: Search = DEFAULT_SEARCH) -> Thinking[Cards]:
    choices = t.choices(table_of(view))
    if choices.bit_count() == 1:
        return cards_of(choices)
    return (yield from advise(view, search)).choice
