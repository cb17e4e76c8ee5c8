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
    """Return cards as text, one letter for each."""
    return "".join(ascii_letters[card] for card in cards)


def cards_in(text: str) -> list[Card]:
    """Return the cards that a text of letters stands for."""
    return [_BY_LETTER[letter] for letter in text]


def pack_round(played: Round) -> str:
    """Return a finished round as text: its direction, opening seat, passes and plays.

    The deal is left out, since these imply it.
    """
    passes = (card for cards in played.passes for card in sorted(cards))
    plays = (play.card for play in played.plays)
    return f"{played.direction:d}{played.plays[0].seat}{letters(passes)}{letters(plays)}"


def unpack_match(rounds: Iterable[str], rules: Rules) -> Match:
    """Replay packed rounds into a match. Raises `HeartsError` if it is not legal."""
    match: Match | None = None
    for packed in rounds:
        played = _unpack_round(packed, rules)
        match = match.next_round(played.deal) if match else Match.start(played.deal, rules)
        match = match.with_round(played)
    assert match
    return match


def _unpack_round(packed: str, rules: Rules) -> Round:
    variant = rules.variant
    direction, leader, cards = Direction(int(packed[0])), int(packed[1]), cards_in(packed[2:])
    passed_count = 0 if direction is Direction.NONE else PASS_SIZE * variant.players
    require(len(cards) == passed_count + len(variant.deck), "rounds")
    given, plays = cards[:passed_count], cards[passed_count:]
    passes = [frozenset(given[PASS_SIZE * seat :][:PASS_SIZE]) for seat in variant.seats]
    held = [NO_CARDS] * variant.players  # After the pass: the cards that each seat went on to play.
    for start in range(0, len(plays), variant.players):
        seats = (variant.clockwise(leader, offset) for offset in variant.seats)
        trick = Trick(tuple(map(Play, seats, plays[start:])), variant.players)
        for seat, card in trick.plays:
            held[seat] |= {card}
        leader = trick.top.seat
    givers = Round.start(tuple(held), direction, rules)
    deal = tuple((held[seat] - passes[givers.giver(seat)]) | passes[seat] for seat in variant.seats)
    is_whole_deck = NO_CARDS.union(*deal) == variant.deck
    require(is_whole_deck and {len(hand) for hand in deal} == {variant.hand_size}, "rounds")
    played = Round.start(deal, direction, rules)
    if given:
        for seat in variant.seats:
            played = played.pass_cards(seat, passes[seat])
    for card in plays:
        played = played.play(card)
    return played
