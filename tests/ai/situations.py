"""Fresh positions with a provably best card, found in random play with the engine alone."""

from dataclasses import replace
from itertools import combinations

from hearts.engine.cards import HIGH_SPADES, QUEEN_OF_SPADES
from hearts.engine.rules import CLASSIC
from tests.support import turns


def layouts(view):
    first, second, third = view.others
    for one in map(frozenset, combinations(view.possible[first], view.hand_sizes[first])):
        for two in map(
            frozenset, combinations(view.possible[second] - one, view.hand_sizes[second])
        ):
            if (rest := view.unseen - one - two) <= view.possible[third]:
                hands = {view.seat: view.hand, first: one, second: two, third: rest}
                yield tuple(hands[seat] for seat in range(4))


def own_scores(current, seat):
    if current.over:
        return {current.scores[seat]}
    return set().union(*(own_scores(current.play(card), seat) for card in current.legal))


def sure_card(match, view):
    """A card that never scores worse than any other, wherever the cards lie, and may score less."""
    rivals = {(good, bad): False for good in view.legal for bad in view.legal - {good}}
    for hands in layouts(view):
        table = replace(match.round, hands=hands)
        scores = {card: own_scores(table.play(card), view.seat) for card in view.legal}
        rivals = {
            (good, bad): strict or min(scores[good]) < max(scores[bad])
            for (good, bad), strict in rivals.items()
            if max(scores[good]) <= min(scores[bad])
        }
        if not rivals:
            return None
    best = (c for c in view.legal if all(rivals.get((c, other)) for other in view.legal - {c}))
    return next(best, None)


def endings(seed, rounds, held, most_layouts=90):
    for match, view in turns(seed, rounds, rules=CLASSIC):
        open_choice = len(view.hand) == held and len(view.legal) > 1 and sum(view.points) < 26
        if open_choice and len(list(layouts(view))) <= most_layouts:
            right = sure_card(match, view)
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
