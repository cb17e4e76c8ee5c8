"""Cards and finished rounds as short strings, for what is saved in bulk. A card is one letter."""

from collections.abc import Iterable
from string import ascii_letters

from hearts.engine.cards import DECK, NO_CARDS, PASS_SIZE, Card
from hearts.engine.fields import require
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import Direction, Rules
from hearts.engine.tricks import Play, Trick

PACKED_ROUND = r"(?:0\d|[1-5]\d(?:[a-zA-Z]{3}){3,5})[a-zA-Z]{50,52}"
_BY_LETTER = dict(zip(ascii_letters, DECK, strict=True))


def letters(cards: Iterable[Card]) -> str:
    return "".join(ascii_letters[card] for card in cards)


def cards_in(text: str) -> list[Card]:
    return [_BY_LETTER[letter] for letter in text]


def pack_round(played: Round) -> str:
    """The direction, the seat that opened, each seat's pass, and the plays. They imply the deal."""
    passes = (card for cards in played.passes for card in sorted(cards))
    plays = (play.card for play in played.plays)
    return f"{played.direction:d}{played.plays[0].seat}{letters(passes)}{letters(plays)}"


def unpack_match(rounds: Iterable[str], rules: Rules) -> Match:
    """Replays every move through the engine, so that only a legal match comes back."""
    match: Match | None = None
    for packed in rounds:
        played = _unpack_round(packed, rules)
        match = match.next_round(played.deal) if match else Match.start(played.deal, rules)
        match = match.with_round(played)
    assert match
    return match


def _unpack_round(packed: str, rules: Rules) -> Round:
    variant, direction, cards = rules.variant, Direction(int(packed[0])), cards_in(packed[2:])
    size = len(variant.deck)
    require(len(cards) == size + PASS_SIZE * variant.players * bool(direction), "rounds")
    given, plays = cards[:-size], cards[-size:]
    passes = [frozenset(given[PASS_SIZE * seat :][:PASS_SIZE]) for seat in variant.seats]
    held, leader = [NO_CARDS] * variant.players, int(packed[1])
    for start in range(0, len(plays), variant.players):
        each = (Play(variant.clockwise(leader, at), plays[start + at]) for at in variant.seats)
        trick = Trick(tuple(each), variant.players)
        for seat, card in trick.plays:
            held[seat] |= {card}
        leader = trick.top.seat
    givers = Round.start(tuple(held), direction, rules)
    deal = tuple(held[s] - passes[givers.giver(s)] | passes[s] for s in variant.seats)
    whole = NO_CARDS.union(*deal) == variant.deck
    require(whole and {len(hand) for hand in deal} == {variant.hand_size}, "rounds")
    played = Round.start(deal, direction, rules)
    for seat in variant.seats if given else ():
        played = played.pass_cards(seat, passes[seat])
    for card in plays:
        played = played.play(card)
    return played
