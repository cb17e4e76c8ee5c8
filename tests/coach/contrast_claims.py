"""What each review sentence asserts of the `better` move and the one `made`, on the true deal.

Each check names something that is so of one move and not of the other.
"""

from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.engine.cards import DIAMONDS, HIGH_SPADES, LOW_SPADES, SPADES
from tests.coach.claims import JACK, QUEEN


def takes_a_point(move):
    return move.wins() and (move.table | move.choice) & move.penalties


def gives_a_point(move):
    return move.beaten() and (move.table | move.choice) & move.penalties


def could_lose(move):
    """Return whether the move may lose the trick, judging only by the unseen cards."""
    return move.beaten() or (move.behind and move.higher)


def left_in_suit(move):
    return len(move.kept & move.card.suit.cards)


def guarded_queen(made, count):
    return QUEEN in made.kept and len(made.kept & SPADES) == count + 1


FACT_CHECKS = {
    "gives_point": lambda better, made, other: gives_a_point(made) and not gives_a_point(better),
    "risks_point": lambda better, made, other: made.value and not better.value and could_lose(made),
    "sure_trick": lambda better, made, other: better.wins() and could_lose(made),
    "better_try": lambda better, made, other: (
        better.card.beats(made.card) and not better.beaten() and could_lose(made)
    ),
    "spends_winner": lambda better, made, other: not made.higher and better.higher,
    "spends_higher": lambda better, made, other: made.card.beats(better.card),
    "stops_moon": lambda better, made, other, seat: (
        better.is_sole_scorer(seat)
        and takes_a_point(better)
        and (could_lose(made) or not takes_a_point(made))
    ),
    "splits_points": lambda better, made, other, seat: (
        better.is_sole_scorer(seat)
        and gives_a_point(better)
        and not made.value
        and better.round.trick.top.seat not in better.variant.team(seat)
    ),
    "spends_stopper": lambda better, made, other, seat: (
        better.is_sole_scorer(seat)
        and (made.card.beats(better.card) or (better.higher and not made.higher))
    ),
    "own_queen": lambda better, made: made.card == QUEEN and made.wins(),
    "takes_jack": lambda better, made, other: (
        better.wins()
        and JACK in better.table | better.choice
        and (could_lose(made) or JACK not in made.table)
    ),
    "gives_jack": lambda better, made: made.card == JACK and could_lose(made),
    "takes_points": lambda better, made, other, count: (
        better.leaves_to_rival() and made.wins() and made.points() == count
    ),
    "bares_queen": lambda better, made, other: made.card == QUEEN and not made.beaten(),
    "catches_queen": lambda better, made, other: (
        QUEEN in made.others | made.table | made.choice and made.side_may_win()
    ),
    "keeps_queen": lambda better, made, other: better.card == QUEEN and better.leaves_to_rival(),
    "keeps_catcher": lambda better, made, card, other: (
        card in HIGH_SPADES and made.card not in HIGH_SPADES and QUEEN in made.others
    ),
    "spends_guard": lambda better, made, other, cards: (
        made.card in LOW_SPADES
        and better.card not in LOW_SPADES
        and cards <= made.kept & SPADES - LOW_SPADES
    ),
    "makes_void": lambda better, made, suit, other: left_in_suit(better) == 0 < left_in_suit(made),
    "shortens": lambda better, made, suit, other: left_in_suit(better) < left_in_suit(made),
    "spends_lower": lambda better, made, card, other: better.card.beats(made.card),
    "keeps_danger": lambda better, made, card, other: (
        len(better.out - better.higher) > len(made.out - made.higher)
    ),
    "takes_lead": lambda better, made, other, top: better.ducks_under(top) and made.wins(),
    "goes_over": lambda better, made, other, top: better.ducks_under(top) and made.card.beats(top),
    "free_trick": lambda better, made, card, other: (
        better.wins() and made.loses() and not better.behind and better.points() <= 0
    ),
    "harder_to_beat": lambda better, made, other: (
        made.card.beats(better.card) and could_lose(better)
    ),
    "keeps_lead": lambda better, made, other: made.wins() and could_lose(better),
    "no_flush": lambda better, made, other: (
        better.card in LOW_SPADES and made.card not in SPADES and QUEEN in better.others
    ),
    "wins_more": lambda better, made, other: not better.table and could_lose(better),
    "passed_winner": lambda better, made, card, other: (
        card in made.choice & better.kept
        and other in made.kept & better.choice
        and card.rank > other.rank
    ),
    "kept_bare_queen": lambda better, made, count: (
        QUEEN in better.choice and guarded_queen(made, 0)
    ),
    "kept_queen": lambda better, made, count: QUEEN in better.choice and guarded_queen(made, count),
    "passed_queen": lambda better, made, count: (
        QUEEN in made.choice and guarded_queen(better, count)
    ),
    "kept_catchers": lambda better, made, cards: cards <= HIGH_SPADES & made.kept & better.choice,
    "passed_guards": lambda better, made, cards: (
        cards <= LOW_SPADES & made.choice
        and len(made.kept & LOW_SPADES) < len(better.kept & LOW_SPADES)
    ),
    "passed_jack": lambda better, made, cards: (
        cards <= DIAMONDS & made.choice & better.kept and min(cards) >= JACK
    ),
    "missed_void": lambda better, made, suit, cards: (
        not better.kept & suit.cards and made.kept & suit.cards == cards
    ),
    "passed_low": lambda better, made, card, other: (
        card in made.kept & better.choice
        and other in made.choice & better.kept
        and card.rank > other.rank
    ),
    "hurts_partner": lambda better, made, other, count: (
        made.partner_winning() and made.beaten() and made.value == count > better.value
    ),
    "feeds_partner": lambda better, made, other: (
        better.partner_winning() and better.moon_open() and better.value > made.value
    ),
    "own_dear": lambda better, made, other, count: (
        made.wins() and made.value == count > max(1, better.value)
    ),
    "keeps_dear": lambda better, made, card, other, count: (
        better.leaves_to_rival() and better.value == count > max(1, made.value)
    ),
    "kept_dear": lambda better, made, cards, count: (
        cards <= HIGH_SPADES & made.kept & better.choice
        and better.variant.points(cards) == count > 1
    ),
}
# These compare playouts, so the deal can show only that they are possible.
TENDENCY_CHECKS = {
    "on_average": lambda better, made, cards: cards == made.choice - better.choice,
    "own_moon": lambda better, made: better.moon_open(),
    "moon_chance": lambda better, made: better.moon_open(),
    "rival_moon": lambda better, made, seat: better.is_sole_scorer(seat),
    "queen_later": lambda better, made: QUEEN in made.others | made.hand,
    "win": lambda better, made: is_late_in_match(better),
    "late": lambda better, made: is_late_in_match(better),
    "rivals_count": lambda better, made: made.cost > made.variant.moon_points,
}


def is_late_in_match(move):
    return urgency(table_of(move.match.view(move.me))) > 0
