"""Fresh positions where some card is plainly wrong, judged without the players' code.

Each kind yields a view and the cards that are right.
"""

from dataclasses import replace
from itertools import combinations
from random import Random

from hearts.engine.cards import HEARTS, HIGH_SPADES, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from hearts.engine.match import Standing
from hearts.engine.rules import CLASSIC, OMNIBUS
from hearts.engine.scoring import round_scores
from tests.support import turns


def layouts(view):
    (first, second, third), sizes = view.others, view.hand_sizes
    for one in map(frozenset, combinations(view.possible[first], sizes[first])):
        for two in map(frozenset, combinations(view.possible[second] - one, sizes[second])):
            if (rest := view.unseen - one - two) <= view.possible[third]:
                hands = {view.seat: view.hand, first: one, second: two, third: rest}
                yield tuple(hands[seat] for seat in range(4))


def scores_after(card, seat, hands, trick, piles, known):
    """Return every set of scores that a Classic round can end with, once `seat` plays `card`."""
    hands, trick = (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :]), (*trick, card)
    seat, suit = (seat + 1) % 4, trick[0].suit.cards
    if len(trick) < 4:
        legal = hands[seat] & suit or hands[seat]
        return set().union(*(scores_after(c, seat, hands, trick, piles, known) for c in legal))
    seat = (seat + trick.index(max(suit.intersection(trick)))) % 4
    won = CLASSIC.variant.penalty_cards.intersection(trick)
    piles = (*piles[:seat], piles[seat] | won, *piles[seat + 1 :])
    if (key := (seat, hands, piles)) not in known:  # Many lines meet between tricks.
        hand, broken = hands[seat], any(pile & HEARTS for pile in piles)
        legal = hand if broken else hand - HEARTS or hand
        lines = [scores_after(lead, seat, hands, (), piles, known) for lead in legal]
        known[key] = set().union(*lines) if hand else {round_scores(piles, CLASSIC)}
    return known[key]


def sure_card(view):
    """Return the card that never scores worse than another and may score better, or None."""
    rivals = {(good, bad): False for good in view.legal for bad in view.legal - {good}}
    trick, known = [card for _, card in view.trick.plays] if view.trick else [], {}
    for hands in layouts(view):
        scores = {
            card: [
                s[view.seat] for s in scores_after(card, view.seat, hands, trick, view.taken, known)
            ]
            for card in view.legal
        }
        rivals = {
            (good, bad): strict or min(scores[good]) < max(scores[bad])
            for (good, bad), strict in rivals.items()
            if max(scores[good]) <= min(scores[bad])
        }
        if not any(all((c, other) in rivals for other in view.legal - {c}) for c in view.legal):
            return None
    best = (c for c in view.legal if all(rivals.get((c, other)) for other in view.legal - {c}))
    return next(best, None)


def choices(seed, rounds, rules=CLASSIC):
    """Yield views with a choice of cards, half from random play and half from the beginner's."""
    for level in (None, "beginner"):
        for _, view in turns(seed, rounds // 2, level, rules):
            if len(view.legal) > 1 and not view.passing:
                yield view


def last_tricks(seed, rounds, held, most_layouts=90):
    for view in choices(seed, rounds):
        open_choice = len(view.hand) == held and sum(view.points) < 26
        if open_choice and len(list(layouts(view))) <= most_layouts:
            yield view


def endings(seed, rounds, held):
    """Yield endings in which one card is never worse than the others."""
    for view in last_tricks(seed, rounds, held):
        if (right := sure_card(view)) is not None:
            yield view, {right}


def late_totals(rng):
    return tuple(rng.randint(*rng.choice(((20, 99), (70, 99)))) for _ in range(4))


def loses(view, scores):
    return Standing(view.totals).after(scores, view.rules).winner not in (None, view.seat)


def match_endings(seed, rounds, held):
    """Yield endings in which some card always loses the match, and another may not."""
    rng = Random(seed)
    for view in last_tricks(seed, rounds, held):
        trick, known = [card for _, card in view.trick.plays] if view.trick else [], {}
        results = {
            card: {
                scores
                for hands in layouts(view)
                for scores in scores_after(card, view.seat, hands, trick, view.taken, known)
            }
            for card in view.legal
        }
        for _ in range(100):
            late = replace(view, totals=late_totals(rng))
            right = {card for card in view.legal if not all(loses(late, s) for s in results[card])}
            if right and right != view.legal:
                yield late, right
                break


def fatal_queens(seed, rounds):
    """Yield positions in which dropping the queen ends the match with a third seat as winner."""
    rng = Random(seed)
    for view in choices(seed, rounds):
        trick = view.trick
        if not trick or QUEEN_OF_SPADES not in view.legal or sum(map(bool, view.points)) < 2:
            continue
        taker, others = trick.top.seat, view.legal - {QUEEN_OF_SPADES}
        beaten = view.yet_to_play and any(card.beats(trick.top.card) for card in view.unseen)
        if beaten or QUEEN_OF_SPADES.beats(trick.top.card):
            continue
        # Thirteen hearts take none of these to the limit, nor the leader past the mover.
        totals = [rng.randint(60, 80) for _ in range(4)]
        totals[rng.choice([seat for seat in view.others if seat != taker])] = rng.randint(10, 40)
        totals[taker] = rng.randint(87, 95) - view.points[taker] - len(HEARTS & set(trick.cards))
        yield replace(view, totals=tuple(totals)), others


def own_queens(seed, rounds):
    """Yield positions in which the last to play can duck instead of winning its own queen."""
    for view in choices(seed, rounds):
        trick, scorers = view.trick, [seat for seat in view.others if view.points[seat]]
        no_moon = sum(map(bool, view.points)) > 1 or (scorers and sum(view.points) < 3)
        if not trick or view.yet_to_play or not no_moon or QUEEN_OF_SPADES not in view.legal:
            continue
        ducks = any(not card.beats(trick.top.card) for card in view.legal)
        if ducks and QUEEN_OF_SPADES.beats(trick.top.card) and len(view.hand) > 4:
            yield view, view.legal - {QUEEN_OF_SPADES}


def free_jacks(seed, rounds):
    """Yield positions in which the last to play can win the jack of diamonds at no cost."""
    for view in choices(seed, rounds, OMNIBUS):
        trick = view.trick
        if not trick or view.yet_to_play or view.variant.points(frozenset(trick.cards)):
            continue
        winners = {card for card in view.legal if card.beats(trick.top.card)} - {QUEEN_OF_SPADES}
        right = winners if JACK_OF_DIAMONDS in trick.cards else winners & {JACK_OF_DIAMONDS}
        if right and right != view.legal and len(view.hand) > 4:
            yield view, right


def queen_tricks(seed, rounds):
    """Yield positions with no moon possible in which the queen should be dropped or ducked."""
    for _, view in turns(seed, rounds, rules=CLASSIC):
        trick = view.trick
        if not trick or len(view.legal) < 2 or sum(map(bool, view.points)) < 2:
            continue
        under = {card for card in view.legal if not card.beats(trick.top.card)}
        if trick.top.card in HIGH_SPADES and QUEEN_OF_SPADES in view.legal:
            yield view, {QUEEN_OF_SPADES}
        elif QUEEN_OF_SPADES in trick.cards and under and under != view.legal:
            yield view, under
