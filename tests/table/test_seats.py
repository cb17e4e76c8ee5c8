"""More than one person at the table."""

from dataclasses import is_dataclass

import pytest

from hearts.ai.levels import choose
from hearts.engine.cards import Card
from hearts.engine.view_json import read_view, write_view
from hearts.table.intents import Move
from hearts.table.seats import Sitter
from tests.support import cards
from tests.table.sitting import LINK, Sitting

HERE, COMPUTER, ELSEWHERE = Sitter


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if isinstance(value, dict) or is_dataclass(value):
        value = list((value if isinstance(value, dict) else vars(value)).items())
    holds = isinstance(value, tuple | list | frozenset)
    return set().union(*map(cards_in, value)) if holds else set()


def secrets_shown(sitting, seat):
    shown = sitting.seen_by(seat)
    view, current = shown.view, sitting.game.match.round
    known = view.hand | view.played | view.passed
    bare = shown._replace(view=(view.hand, view.sent, view.passed, view.received, view.tricks))
    return cards_in(bare) - known if not current.over else set()


def test_passes_are_chosen_at_the_same_time_each_seat_with_its_own_picks():
    sitting = Sitting(query=LINK, sitters=(HERE, COMPUTER, HERE, COMPUTER))
    sitting.press("AS").press("AH", seat=2).press("KH", seat=2).press("KS").settle()
    assert sitting.reopened().game.picks_of(2) == cards("AH KH")
    assert [seat.has_passed for seat in sitting.scene.seats] == [False, True, False, True]
    sitting.press("QH", seat=2).do("pass", seat=2)
    assert (sitting.seen_by(2).phase, len(sitting.seen_by(2).hand)) == ("wait", 10)
    assert (sitting.held("picked"), sitting.scene.view.has_passed) == (["KS", "AS"], {1, 2, 3})
    sitting.press("2S").do("pass")
    assert sitting.game.match.round.passes[::2] == (cards("AS KS 2S"), cards("AH KH QH"))
    assert sitting.seen_by(2).lines[0].text.startswith("Lola passed you")


@pytest.mark.parametrize("friend", [HERE, ELSEWHERE])
def test_two_people_and_two_computer_players_play_a_match(friend):
    sitting = Sitting(
        query=f"level=beginner&rules=limit:40&{LINK}", sitters=(HERE, friend, COMPUTER, COMPUTER)
    )
    while sitting.settle().scene.phase != "match-over":
        assert secrets_shown(sitting, 0) == secrets_shown(sitting, 1) == set()
        if not sitting.seen_by(1).phase.acting:
            sitting.move()
        elif friend is HERE:
            sitting.move(1)
        else:
            sitting.send(
                Move(choose("beginner", read_view(write_view(sitting.seen_by(1).view)))), 1
            )
    totals = sitting.game.match.standing.totals
    assert len(sitting.game.match.rounds) > 1
    assert [seat.total for seat in sitting.seen_by(1).seats] == [*totals[1:], totals[0]]


def test_nobody_moves_for_another_seat_and_a_friend_elsewhere_only_moves():
    sitting = Sitting(query=f"pass=none&{LINK}", sitters=(HERE, ELSEWHERE, COMPUTER, COMPUTER))
    before = sitting.game
    sitting.send(Move(cards("2C")), 1).send(Move(cards("2C")), 2).do("daily", seat=1)
    assert (sitting.game, sitting.seen_by(1).lines[-1].text) == (before, "Wait for your turn.")
    assert not sitting.press("2C").scene.buttons.undo
