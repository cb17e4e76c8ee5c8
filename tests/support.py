"""Ways to make positions, shared by the tests."""

from dataclasses import replace
from pathlib import Path
from random import Random

from hearts.ai.levels import choose
from hearts.engine.cards import Card, parse_cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES, SWITCHES, VARIANT_RULES, Direction, Rules
from hearts.engine.tricks import Board, Play
from hearts.engine.variant import STANDARD

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
DEAL = "S:AK2.T98.7654.Q32 QJ3.765.AKQ.J987 T98.AKQJ.JT9.AKT 7654.432.832.654"
# South takes every trick, whatever anyone plays.
SUN_DEAL = "S:...AKQJT98765432 ..AKQJT98765432. .AKQJT98765432.. AKQJT98765432..."

card = Card.parse
cards = parse_cards


def board(played="", rules=CLASSIC):
    """Return the public position after those cards, with seat 0 opening."""
    position = Board(rules, Direction.NONE, ())
    for name in played.split():
        play = Play(position.next_seat or 0, card(name))
        position = replace(position, tricks=position.tricks_after(play))
    return position


def random_rules(rng):
    """Return the standard game with a random limit, passing and house rules."""
    switches = {name: rng.random() < 0.4 for name in SWITCHES}
    return Rules(limit=rng.choice((25, 50, 100)), passing=rng.choice(list(PASS_CYCLES)), **switches)


def varied_rules(rng, variant):
    """Return random house rules for a variant, which is given as a key of `VARIANTS`."""
    return replace(random_rules(rng), **dict(zip(VARIANT_RULES, variant, strict=True)))


def skewed_deal(rng, variant=STANDARD):
    """Return a deal between nearly sorted and fully shuffled, so that moons come up often."""
    order = rng.choice(
        [lambda c: c, lambda c: 4 * c.rank, lambda c: abs(c - 32) - (60 if c == 49 else 0)]
    )
    noise = rng.choice((1, 6, 20, 1000))
    deck = sorted(sorted(variant.deck), key=lambda c: order(c) + rng.gauss(0, noise))
    hands = [
        frozenset(deck[seat * variant.hand_size :][: variant.hand_size]) for seat in variant.seats
    ]
    return tuple(rng.sample(hands, variant.players))


def random_move(view, rng):
    """Return a random legal pass or play."""
    return frozenset(rng.sample(sorted(view.legal), 3 if view.passing else 1))


def positions(match, rng, level=None):
    """Yield every position to the end of the current round, played at random or by a level."""
    yield match
    while not match.round.over:
        view = match.view(match.round.turn)
        match = match.moved(view.seat, choose(level, view) if level else random_move(view, rng))
        yield match


def played_out(match, rng, level=None):
    """Return the match with its current round played to the end, at random or by a level."""
    *_, last = positions(match, rng, level)
    return last


def whole_match(rng, rules=CLASSIC):
    """Return a finished match of random moves."""
    match = played_out(Match.start(skewed_deal(rng, rules.variant), rules), rng)
    while not match.over:
        # Moons that subtract could keep a match of skewed deals going for ever.
        deal = skewed_deal if len(match.rounds) < 20 else shuffled_deal
        match = played_out(match.next_round(deal(rng, rules.variant)), rng)
    return match


def turns(seed, rounds, level=None, rules=None, deal=shuffled_deal):
    """Yield (match, view) at each decision of some rounds. The rules are random unless given."""
    rng = Random(seed)
    for number in range(rounds):
        start = Match.start(deal(rng), rules or random_rules(rng), Direction(number % 4))
        for match in positions(start, rng, level):
            if not match.round.over:
                yield match, match.view(match.round.turn)


def varied_start(rng, variant, deal=skewed_deal, late=0.0):
    """Return a new match of a variant, with a random pass and house rules.

    `late` is the chance that the totals start near the limit.
    """
    rules = varied_rules(rng, variant)
    rules = replace(rules, limit=min(500, round(100 * rules.variant.unit)))
    match = Match.start(
        deal(rng, rules.variant), rules, rng.choice(Rules(players=variant[0]).cycle)
    )
    if rng.random() >= late:
        return match
    totals = [rules.limit - rng.randint(1, rules.limit // 2) for _ in rules.variant.sides]
    opening = replace(match.openings[0], totals=tuple(totals) * rules.variant.side_size)
    return replace(match, openings=(opening,))


def varied_turns(seed, variant, rounds, level=None, **options):
    """Yield (match, view) at each decision of some rounds of a variant."""
    rng = Random(seed)
    for _ in range(rounds):
        for match in positions(varied_start(rng, variant, **options), rng, level):
            if not match.round.over:
                yield match, match.view(match.round.turn)


def round_of(deal, plays="", rules=CLASSIC):
    """Return the round of a deal with no pass, after the named cards have been played."""
    current = Round.start(deal, Direction.NONE, rules)
    for name in plays.split():
        current = current.play(card(name))
    return current
