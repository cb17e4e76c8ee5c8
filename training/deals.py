"""Fresh deals to learn from, under a mix of rules, pass directions and match totals."""

import numpy as np

from hearts.ai import table as t
from hearts.ai.position import each_card
from hearts.ai.utility import URGENCY_START_POINTS
from hearts.engine.cards import PASS_SIZE
from hearts.engine.variant import STANDARD, VARIANTS
from training.simulator import Ints, skip_empty_passes

CLASSIC_SHARE, OMNIBUS_SHARE = 0.66, 0.16  # The rest have random house rules.
LATE_MATCH_SHARE = 0.36
LIMIT = 100
# How often the variants' networks meet each game, by its players, partners and scoring.
VARIANT_WEIGHTS = {
    (4, True, "classic"): 22,
    (4, False, "black-maria"): 15,
    (4, False, "spot"): 15,
    (3, False, "classic"): 14,
    (5, False, "classic"): 16,
}
OTHER_VARIANT_WEIGHT = 3
_WEIGHT_BY_VARIANT = np.array(
    [
        0 if variant is STANDARD else VARIANT_WEIGHTS.get(key, OTHER_VARIANT_WEIGHT)
        for key, variant in VARIANTS.items()
    ]
)
IS_BLACK_MARIA = [variant.scoring == "black-maria" for variant in t.VARIANTS_BY_NUMBER]


def deal_groups(count: int, rng: np.random.Generator, for_variants: bool) -> list[Ints]:
    """Deal `count` random tables, in one array for each number of seats."""
    if not for_variants:
        return [deal_tables(count, rng)]
    variants = rng.choice(
        len(_WEIGHT_BY_VARIANT), count, p=_WEIGHT_BY_VARIANT / _WEIGHT_BY_VARIANT.sum()
    )
    seats = np.take(t.PLAYERS_BY_VARIANT, variants)
    return [deal_variants(variants[seats == each], rng) for each in np.unique(seats)]


def deal_tables(count: int, rng: np.random.Generator, variant: int = 0) -> Ints:
    """Deal `count` tables of one variant, with random house rules and totals."""
    return deal_variants(np.full(count, variant), rng)


def deal_variants(variants: Ints, rng: np.random.Generator) -> Ints:
    """Deal a table for each variant number given; all must have the same number of seats."""
    count, players, deck = (
        len(variants),
        t.PLAYERS_BY_VARIANT[variants[0]],
        t.DECK_BY_VARIANT[variants[0]],
    )
    tables = np.zeros((count, t.TABLE_SIZE), np.int64)
    decks = rng.permuted(np.tile(list(each_card(deck)), (count, 1)), axis=1)
    tables[:, t.HAND : t.HAND + players] = (1 << decks).reshape(count, players, -1).sum(2)
    tables[:, t.VARIANT], tables[:, t.GONE] = variants, t.DECK & ~deck
    tables[:, t.SHIFT] = rng.integers(players, size=count)
    tables[:, t.PLAYS] = -PASS_SIZE * players
    kind = rng.random(count)
    house = (rng.random((count, len(t.RULE_BITS))) < 0.3) @ np.array(list(t.RULE_BITS.values()))
    tables[:, t.RULES] = np.select(
        [kind < CLASSIC_SHARE, kind < CLASSIC_SHARE + OMNIBUS_SHARE], [0, t.JACK_OF_DIAMONDS], house
    )
    as_the_preset = np.take(IS_BLACK_MARIA, variants) & (kind < 0.75 * CLASSIC_SHARE)
    tables[as_the_preset, t.RULES] = t.LEAD_HEARTS_ANYTIME
    tables[as_the_preset, t.SHIFT] = players - 1
    late, totals = rng.random(count) < LATE_MATCH_SHARE, np.zeros((count, players), np.int64)
    sides = np.take(t.SIDES_BY_VARIANT, variants)
    for each in np.unique(sides):
        rows = late & (sides == each)
        totals[rows] = np.tile(_late_totals(int(rows.sum()), each, rng), players // each)
    units = np.take(t.UNIT_BY_VARIANT, variants)
    tables[:, t.LIMIT] = np.ceil(LIMIT * units)
    tables[:, t.TOTAL : t.TOTAL + players] = np.ceil(totals * units[:, None])
    tables[:, t.TIE_BREAK] = totals.max(1) >= LIMIT
    skip_empty_passes(tables)
    return tables


def opening_tables(count: int, rng: np.random.Generator, variant: int = 0) -> Ints:
    """Deal tables as at the start of a match, with no house rules."""
    tables = deal_tables(count, rng, variant)
    tables[:, [t.RULES, t.TIE_BREAK, *range(t.TOTAL, t.TURN)]] = 0
    return tables


def _late_totals(count: int, sides: int, rng: np.random.Generator) -> Ints:
    """Return random totals near the end of a match, with a realistic spread and a few ties."""
    room = 1 + ((URGENCY_START_POINTS - 1) * rng.random((count, 1)) ** 1.8).astype(np.int64)
    totals = (rng.normal(size=(count, sides)) * rng.uniform(6, 24, (count, 1))).astype(np.int64)
    totals += LIMIT - room - totals.max(1, keepdims=True)
    for row in np.flatnonzero(rng.random(count) < 0.01):
        lowest, second = np.argsort(totals[row])[:2]
        totals[row, second] = totals[row, lowest]
        totals[row] += LIMIT - totals[row].max()
    return totals
