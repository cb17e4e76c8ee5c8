"""Fresh positions with a provably best card, found in random play without the players' code."""

from itertools import combinations

from hearts.engine.cards import HEARTS, HIGH_SPADES, QUEEN_OF_SPADES
from hearts.engine.rules import CLASSIC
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
    """Every way that the last tricks of a Classic round can score, once `seat` plays `card`."""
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
    """A card that never scores worse than any other, wherever the cards lie, and may score less."""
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


def endings(seed, rounds, held, most_layouts=90):
    for _, view in turns(seed, rounds, rules=CLASSIC):
        open_choice = len(view.hand) == held and len(view.legal) > 1 and sum(view.points) < 26
        if open_choice and len(list(layouts(view))) <= most_layouts:
            right = sure_card(view)
            if right is not None:
                yield view, {right}


def queen_tricks(seed, rounds):
    """With no moon possible: drop the queen under a higher spade, and duck her when she is out."""
    for _, view in turns(seed, rounds, rules=CLASSIC):
        trick = view.trick
        if not trick or len(view.legal) < 2 or sum(map(bool, view.points)) < 2:
            continue
        under = {card for card in view.legal if not card.beats(trick.top.card)}
        if trick.top.card in HIGH_SPADES and QUEEN_OF_SPADES in view.legal:
            yield view, {QUEEN_OF_SPADES}
        elif QUEEN_OF_SPADES in trick.cards and under and under != view.legal:
            yield view, under
