"""What each sentence about two moves asserts, checked against the true deal.

A check is given the `good` move, the `bad` one, and the sentence's details. It tests what is stated
as a fact. What only "may" happen must at least be possible, as far as the player can tell.
"""

from types import SimpleNamespace

from hearts.coach.results import Cause
from hearts.engine.cards import DIAMONDS, HEARTS, HIGH_SPADES, LOW_SPADES, SPADES
from tests.coach.claims import JACK, QUEEN


def keeps(good, bad, card):
    """Return whether only the good move keeps the card."""
    return card in good.kept and card not in bad.kept


def sheds(good, bad, card):
    return keeps(bad, good, card)


def at_stake(move, cause):
    return {QUEEN} if cause is Cause.QUEEN else move.penalties - {QUEEN}


def may_win(move):
    return not move.round.passing and not move.beaten()


def may_lose(move):
    return move.beaten() or (move.behind and move.higher)


def may_hold_points(move):
    return (move.table | move.choice | (move.others if move.behind else set())) & move.penalties


def rival_moon_open(move):
    return not move.round.taken[move.me] & move.penalties


def spades_beside_queen(move):
    return len(move.kept & SPADES) - 1 if QUEEN in move.kept else None


def rival_totals(move):
    return [move.totals[seat] for seat in move.rivals]


def is_ahead(move):
    return move.totals[move.me] < min(rival_totals(move))


def is_rival(move, seat):
    return seat in move.rivals


def jack_in_play(move):
    return move.round.rules.jack_of_diamonds and JACK in move.hand | move.others | move.table


def sheds_card(good, bad, said):
    return sheds(good, bad, said.card)


def has_later_tricks(good, bad, said):
    return bool(good.kept)


def higher_than(move, card):
    return {other for other in move.others if other.beats(card)}


def counts_suit(move, said):
    return len(move.others & said.suit.cards) == said.total and said.card.suit is said.suit


def sure_winners(move):
    return {card for card in move.kept if not higher_than(move, card)}


def gives_odds(is_wanted):
    return lambda good, bad, said: (
        said.other in bad.choice and (said.good > said.bad if is_wanted else said.good < said.bad)
    )


MECHANISM_CHECKS = {
    "played_out_close": lambda good, bad, said: good.choice != bad.choice,
    "no_single_cause": lambda good, bad, said: good.choice != bad.choice,
    "forget_moon": lambda good, bad, said: bad.moon_open(),
    "long_shot": lambda good, bad, said: good.moon_open(),
    "pays_now": lambda good, bad, said: good.side_may_win() and may_hold_points(good),
    "spares_partner": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and bad.value
        and bad.partner is not None
        and bad.side_may_win()
    ),
    "spares_side": lambda good, bad, said: bad.partner is not None and bad.side_may_win(),
    "queen_wins_trick": lambda good, bad, said: keeps(good, bad, QUEEN) and bad.wins(),
    "queen_may_win_trick": lambda good, bad, said: keeps(good, bad, QUEEN) and may_win(bad),
    "adds_less": lambda good, bad, said: (
        said.other == bad.card and bad.value > good.value and good.side_may_win()
    ),
    "void_behind": lambda good, bad, said: (
        bad.lacks(said.seat, said.suit) and may_win(bad) and bad.others & at_stake(bad, said.cause)
    ),
    "safer_suit": lambda good, bad, said: (
        not good.table
        and good.card.suit is not bad.card.suit
        and not any(
            good.match.view(good.me).shown_void(seat, good.card.suit) for seat in good.rivals
        )
    ),
    "wins_less_often": lambda good, bad, said: said.other == bad.card and may_win(bad),
    "ducks_sure_loss": lambda good, bad, said: (
        good.loses() and bad.wins() and bad.table & at_stake(bad, said.cause)
    ),
    "ducks_loss": lambda good, bad, said: (
        good.loses() and may_win(bad) and bad.table & at_stake(bad, said.cause)
    ),
    "ducks_risk": lambda good, bad, said: (
        good.loses() and may_win(bad) and bad.behind and bad.others & at_stake(bad, said.cause)
    ),
    "passes_queen": lambda good, bad, said: (
        sheds(good, bad, QUEEN) and spades_beside_queen(bad) == said.count > 0
    ),
    "passes_bare_queen": lambda good, bad, said: (
        sheds(good, bad, QUEEN) and spades_beside_queen(bad) == 0
    ),
    "queen_now_or_worse": lambda good, bad, said: good.card == QUEEN and may_win(good),
    "drops_queen": lambda good, bad, said: good.card == QUEEN and good.loses(),
    "holds_guarded_queen": lambda good, bad, said: (
        keeps(good, bad, QUEEN) and spades_beside_queen(good) == said.count > 1
    ),
    "avoids_lead": lambda good, bad, said: (
        said.other == bad.card and may_lose(good) and may_win(bad)
    ),
    "keeps_way_out": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and (good.partner is not None or any(card.beats(said.other) for card in good.others))
    ),
    "sheds_entry": sheds_card,
    "sheds_for_partner": lambda good, bad, said: (
        sheds(good, bad, said.card) and good.partner is not None
    ),
    "keeps_lower": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and sheds(good, bad, said.card)
        and said.card.beats(said.other)
        and said.card.suit is said.suit
    ),
    "sheds_danger": sheds_card,
    "keeps_queen_guard": lambda good, bad, said: (
        keeps(good, bad, said.other) and said.other in SPADES and QUEEN in good.kept
    ),
    "awaits_discard": lambda good, bad, said: (
        QUEEN in good.kept and not good.kept & said.suit.cards and may_win(bad)
    ),
    "takes_lead_to_flush": lambda good, bad, said: (
        may_win(good) and QUEEN in good.others and good.kept & LOW_SPADES
    ),
    "later_queen_forced": lambda good, bad, said: QUEEN in bad.kept,
    "takes_now_keeps_low": lambda good, bad, said: may_win(good) and good.card.beats(said.other),
    "loses_lead": lambda good, bad, said: good.loses() and bad.wins(),
    "keeps_only_way_out": lambda good, bad, said: (
        keeps(good, bad, said.other) and any(card.beats(said.other) for card in good.others)
    ),
    "keeps_loser": lambda good, bad, said: (
        keeps(good, bad, said.other) and any(card.beats(said.other) for card in good.others)
    ),
    "sheds_unguarded": lambda good, bad, said: (
        sheds(good, bad, said.card)
        and sum(said.other.beats(card) for card in good.hand) >= said.count
    ),
    "shortens_danger": lambda good, bad, said: (
        0 < len(good.kept & said.suit.cards) <= len(bad.kept & said.suit.cards)
    ),
    "sheds_dear": lambda good, bad, said: (
        sheds(good, bad, said.card) and good.variant.values[said.card] == said.count > 1
    ),
    "sheds_dead_suit": lambda good, bad, said: (
        sheds(good, bad, said.card) and not good.others & said.suit.cards
    ),
    "moon_feeds_partner": lambda good, bad, said: (
        good.moon_open() and good.partner_winning() and good.beaten() and good.value
    ),
    "keeps_guard": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and said.card in bad.kept
        and said.card.beats(said.other)
        and said.card.suit is said.suit
        and not any(map(said.other.beats, good.choice))
    ),
    "makes_void": lambda good, bad, said: (
        not good.kept & said.suit.cards and bad.kept & said.suit.cards and said.card in good.kept
    ),
    "nears_void": lambda good, bad, said: (
        0 < len(good.kept & said.suit.cards) < len(bad.kept & said.suit.cards)
        and said.card in good.kept - said.suit.cards
        and (bad.round.passing or bad.kept & bad.card.suit.cards)
    ),
    "keeps_duck": lambda good, bad, said: (
        keeps(good, bad, said.other) and any(card.beats(said.other) for card in bad.kept)
    ),
    "keeps_low_spade": lambda good, bad, said: (
        good.round.passing and keeps(good, bad, said.other) and said.other in LOW_SPADES
    ),
    "flushes_queen": lambda good, bad, said: (
        not good.table and good.card in LOW_SPADES and QUEEN in good.others
    ),
    "takes_lead_for": lambda good, bad, said: may_win(good) and said.card in good.kept,
    "takes_lead": lambda good, bad, said: may_win(good) and may_lose(bad),
    "keeps_winner": lambda good, bad, said: said.other == bad.card and bad.card.beats(good.card),
    "later_with_card": lambda good, bad, said: said.card in bad.kept & said.suit.cards,
    "later_followed": lambda good, bad, said: good.others & said.suit.cards,
    "later_led": has_later_tricks,
    "later_partner": lambda good, bad, said: good.partner is not None,
    "later": has_later_tricks,
    "moon_leaks": lambda good, bad, said: (
        good.moon_open() and said.other == bad.card and may_lose(bad) and may_hold_points(bad)
    ),
    "moon_may_leak": lambda good, bad, said: good.moon_open() and may_hold_points(bad),
    "moon_sheds_loser": lambda good, bad, said: good.moon_open() and sheds(good, bad, said.card),
    "moon_takes_lead": lambda good, bad, said: good.moon_open() and may_win(good),
    "moon_keeps_winner": lambda good, bad, said: good.moon_open() and keeps(good, bad, said.other),
    "stops_moon": lambda good, bad, said: (
        rival_moon_open(good) and good.side_may_win() and may_hold_points(good)
    ),
    "may_stop_moon": lambda good, bad, said: (
        rival_moon_open(good) and good.side_may_win() and may_hold_points(good)
    ),
    "splits_points": lambda good, bad, said: rival_moon_open(good) and may_hold_points(good),
    "keeps_a_stopper": lambda good, bad, said: (
        rival_moon_open(good) and keeps(good, bad, said.other)
    ),
    "keeps_point": lambda good, bad, said: keeps(good, bad, said.other) and said.other in HEARTS,
    "passes_weak_heart": lambda good, bad, said: (
        sheds(good, bad, said.card)
        and said.card in HEARTS
        and is_rival(good, good.round.receiver(good.me))
    ),
    "leads_against_moon": lambda good, bad, said: rival_moon_open(good) and may_win(good),
    "takes_jack": lambda good, bad, said: jack_in_play(good) and good.side_may_win(),
    "keeps_jack": lambda good, bad, said: jack_in_play(good) and keeps(good, bad, JACK),
    "keeps_jack_catcher": lambda good, bad, said: (
        jack_in_play(good) and keeps(good, bad, said.other)
    ),
    "guards_jack": lambda good, bad, said: (
        keeps(good, bad, said.other) and JACK in good.kept and said.other in DIAMONDS
    ),
    "hits_leader": lambda good, bad, said: (
        is_rival(good, said.seat) and good.totals[said.seat] == min(rival_totals(good))
    ),
    "ends_match": lambda good, bad, said: (
        is_ahead(good) and good.totals[said.seat] == max(rival_totals(good))
    ),
    "spares_last": lambda good, bad, said: (
        is_rival(good, said.seat) and good.totals[said.seat] == max(rival_totals(good))
    ),
    "prolongs_match": lambda good, bad, said: (
        max(good.totals) + good.variant.moon_points >= good.round.rules.limit
    ),
    "wins_anyway": lambda good, bad, said: (
        good.wins() and bad.wins() and good.card.beats(said.other) and higher_than(bad, said.other)
    ),
    "leads_dead_suit": lambda good, bad, said: (
        not bad.table and not bad.out and bad.others & at_stake(bad, said.cause)
    ),
    "moon_keeps_winners": lambda good, bad, said: (
        good.moon_open() and all(keeps(good, bad, card) for card in said.cards)
    ),
    "leads_danger_early": lambda good, bad, said: not good.table and said.card == good.card,
    "opens_void": lambda good, bad, said: (
        bad.kept & said.suit.cards and not good.kept & said.suit.cards
    ),
    "saves_for_leader": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and said.other in good.penalties
        and good.totals[said.seat] == min(rival_totals(good))
    ),
    "saves_for_last": lambda good, bad, said: (
        keeps(good, bad, said.other)
        and is_ahead(good)
        and said.other in good.penalties
        and good.totals[said.seat] == max(rival_totals(good))
    ),
    "count_void": lambda good, bad, said: not good.round.hands[said.seat] & said.suit.cards,
    "count_voids": lambda good, bad, said: (
        sum(not hand & said.suit.cards for hand in good.round.hands) >= said.count > 1
    ),
    "count_queen_can_wait": lambda good, bad, said: keeps(good, bad, QUEEN),
    "count_totals": lambda good, bad, said: (
        (good.totals[good.me], good.totals[said.seat]) == (said.own, said.total)
    ),
    "draws_last": lambda good, bad, said: not good.table and good.wins() and 0 < len(good.out) < 3,
    "queen_is_yours": lambda good, bad, said: good.card == QUEEN and good.side_may_win(),
    "keeps_hearts_unbroken": lambda good, bad, said: (
        bad.card in HEARTS and good.card not in HEARTS and not good.round.hearts_broken
    ),
    "match_needs_moon": lambda good, bad, said: good.moon_open(),
    "match_fears_moon": lambda good, bad, said: rival_moon_open(good),
    "passes_guarded_queen": lambda good, bad, said: (
        sheds(good, bad, QUEEN) and spades_beside_queen(bad) == said.count > 2
    ),
    "opens_hearts": lambda good, bad, said: (
        good.card in HEARTS and not any(pile & good.penalties for pile in good.round.taken)
    ),
    "moon_loses_early": lambda good, bad, said: (
        good.moon_open() and said.card == good.card and may_lose(good)
    ),
    "count_dead_suit": lambda good, bad, said: not good.others & said.suit.cards,
    "count_top": lambda good, bad, said: (
        counts_suit(good, said) and not higher_than(good, said.card)
    ),
    "count_few_higher": lambda good, bad, said: (
        counts_suit(good, said) and higher_than(good, said.card) == said.cards
    ),
    "count_bottom": lambda good, bad, said: (
        counts_suit(good, said) and len(higher_than(good, said.card)) == said.total
    ),
    "count_most_higher": lambda good, bad, said: (
        counts_suit(good, said) and len(higher_than(good, said.card)) == said.count > 1
    ),
    "count_beaten_by": lambda good, bad, said: higher_than(good, said.card) == said.cards,
    "count_own_suit": lambda good, bad, said: (
        bad.kept & said.suit.cards and not bad.others & said.suit.cards
    ),
    "count_winners": lambda good, bad, said: sure_winners(bad) == said.cards,
    "count_many_winners": lambda good, bad, said: len(sure_winners(bad)) == said.count,
    "count_last_and_clean": lambda good, bad, said: not (good.behind or may_hold_points(good)),
    "count_all_follow": lambda good, bad, said: (
        len(good.out) == said.total and not (good.table | good.choice) & good.penalties
    ),
    "count_guards": lambda good, bad, said: (
        QUEEN in good.hand
        and len(good.hand & SPADES - {QUEEN}) == said.count
        and len(good.others & SPADES) == said.total
    ),
    "count_no_high_spade": lambda good, bad, said: (
        QUEEN in good.others and not good.hand & HIGH_SPADES
    ),
    "count_sole_scorer": lambda good, bad, said: good.is_sole_scorer(said.seat),
    "odds_queen": gives_odds(is_wanted=False),
    "odds_hearts": lambda good, bad, said: said.other in bad.choice,
    "odds_own_moon": gives_odds(is_wanted=True),
    "odds_rival_moon": gives_odds(is_wanted=False),
    "odds_jack": gives_odds(is_wanted=True),
    "odds_match": gives_odds(is_wanted=True),
}


def mechanism_holds(reason, good, bad):
    """Return whether a sentence is true of the two moves."""
    return MECHANISM_CHECKS[reason.kind](good, bad, SimpleNamespace(**reason.details))
