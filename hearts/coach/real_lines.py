"""Plays a finished round's real cards again, with one seat choosing differently."""

from collections.abc import Callable

from hearts.ai.advice import Thinking
from hearts.coach.results import Cause
from hearts.engine.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Cards
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.view import View

Chooser = Callable[[View], Thinking[Cards]]


def played_again(match: Match, start: Round, seat: int, choose: Chooser) -> Thinking[Match]:
    """Play the match's last round on from `start`, with each mover given only its own view.

    The seats other than `seat` repeat their real moves for as long as nothing has changed for them.
    """
    real, match = match.round, match.with_round(start)
    while not match.round.over:
        current, mover = match.round, match.round.turn
        count = len(current.plays)
        if mover != seat and current.passing:
            cards = real.passes[mover]
        elif mover != seat and (current.passes, current.plays) == (real.passes, real.plays[:count]):
            cards = frozenset({real.plays[count].card})
        else:
            cards = yield from choose(match.view(mover))
        match = match.moved(mover, cards)
        yield
    return match


def parting_step(one: Round, other: Round, seat: int) -> int | None:
    """Return the first trick in which the seat's cards differ, 0 for the pass, or None."""
    if one.passes[seat] != other.passes[seat]:
        return 0
    pairs = enumerate(zip(one.tricks, other.tricks, strict=True), 1)
    return next((number for number, (ours, theirs) in pairs if ours != theirs), None)


def harm_done(match: Match, seat: int, cause: Cause) -> float:
    """Return how badly the match's last round ended for a seat, in what a cause is about."""
    played, variant = match.round, match.rules.variant
    pile, shooter = played.taken[seat], played.shooter
    is_own_moon = shooter is not None and seat in variant.team(shooter)
    match cause:
        case Cause.QUEEN:
            return QUEEN_OF_SPADES in pile and not is_own_moon
        case Cause.HEARTS:
            return 0 if is_own_moon else variant.points(pile - {QUEEN_OF_SPADES})
        case Cause.OWN_MOON:
            return not is_own_moon
        case Cause.RIVAL_MOON:
            return shooter is not None and not is_own_moon
        case Cause.JACK:
            return JACK_OF_DIAMONDS not in pile
        case Cause.MATCH:
            totals = match.standing.totals
            rivals = (totals[each] for each in variant.seats if each not in variant.team(seat))
            return totals[seat] - min(rivals)
        case Cause.NONE:
            return played.scores[seat]


def deciding_step(played: Round, cause: Cause) -> int:
    """Return the number of the trick by which what a cause is about has been settled."""
    cards = {Cause.QUEEN: {QUEEN_OF_SPADES}, Cause.JACK: {JACK_OF_DIAMONDS}}
    at_stake = cards.get(cause, played.variant.penalty_cards)
    takers, last = set(), 1
    for number, trick in enumerate(played.tricks, 1):
        if trick.cards & at_stake:
            last = number
            takers.add(played.variant.side_of(trick.top.seat))
            if cause in (Cause.OWN_MOON, Cause.RIVAL_MOON) and len(takers) > 1:
                break
    return last
