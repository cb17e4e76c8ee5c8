"""Whether a round's scores are already certain, going only by what one seat can see."""

from hearts.engine.scoring import scoring_cards
from hearts.engine.view import View


def scores_are_certain(view: View) -> bool:
    """Return whether no remaining choice, by anyone, can change any score of the round."""
    if view.passing or view.over:
        return False
    return _nothing_at_stake(view) or _takes_the_rest(view)


def _nothing_at_stake(view: View) -> bool:
    if not scoring_cards(view.rules) <= frozenset().union(*view.taken):
        return False
    with_tricks = sum(1 for pile in view.taken if pile)
    if view.shooter is not None:
        return not view.rules.sun_doubles or with_tricks > view.variant.side_size
    return not view.rules.no_tricks_bonus or with_tricks == len(view.taken)


def _takes_the_rest(view: View) -> bool:
    on_lead = view.trick is None and view.next_seat == view.seat
    return on_lead and not any(other.beats(card) for card in view.hand for other in view.unseen)
