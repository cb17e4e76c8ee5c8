"""What Python makes of the presses that the start-up script hands over."""

import json
from random import Random

import pytest

from hearts.app import boot_handover
from hearts.engine.cards import DECK
from tests.fake_page import FakePage
from tests.saved_games import LINK, own_turn, saved_game

SHUFFLED = [str(card) for card in Random(4).sample(sorted(DECK), len(DECK))]
FIRST = {"position": boot_handover.FIRST_VISIT, "deck": SHUFFLED, "picks": []}


def handed(pressed, storage=None, query=""):
    """Return a page that has taken over, and whether it accepted what it was handed."""
    text, handovers = pressed if isinstance(pressed, str) else json.dumps(pressed), []

    def take_over(runner):
        if handover := boot_handover.take_over(runner.state, text):
            runner.state = handover.state
            handovers.append(handover)

    page = FakePage(storage, query, seed=9, before_showing=take_over)
    for handover in handovers:
        for click in handover.clicks:
            page.send(click)
    return page, bool(handovers)


def returning():
    """Return a page with a saved match, and an empty handover for its position."""
    page = FakePage(saved_game(own_turn(9)))
    return page, {"position": boot_handover.position_of(page.state), "picks": []}


def test_the_first_deal_is_kept_with_its_pass():
    pressed = {"picks": SHUFFLED[:3], "move": "pass ", "dismissed": True}
    page, _ = handed(FIRST | pressed)
    current = page.reopened().game.match.round
    assert [sorted(map(str, hand)) for hand in current.deal] == [
        sorted(SHUFFLED[at : at + 13]) for at in range(0, 52, 13)
    ]
    assert set(map(str, current.passes[0])) == set(SHUFFLED[:3])
    assert page.notices == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"deck": SHUFFLED[:51]},
        {"deck": [*SHUFFLED[:51], SHUFFLED[0]]},
        {"deck": [*SHUFFLED[:51], "1X"]},
        {"picks": SHUFFLED[:4]},
        {"picks": SHUFFLED[13:14]},
        {"picks": "QS"},
        {"later": "reset_statistics "},
        {"position": "1 abc"},
    ],
)
def test_nonsense_is_dropped_whole(wrong):
    page, accepted = handed(FIRST | wrong)
    assert not accepted
    assert page.game == handed("")[0].game


def test_a_first_deal_never_replaces_a_link_or_a_saved_match():
    assert handed(FIRST, query=LINK)[0].held() == FakePage(query=LINK).held()
    untouched = FakePage()
    assert handed(FIRST, untouched.storage)[0].held() == untouched.held()
    assert handed("[" * 100_000)[1] is False


def test_a_card_is_played_once_and_only_in_the_position_that_was_shown():
    before, shown = returning()
    pressed = shown | {"move": before.playable()}
    page, _ = handed(pressed, before.storage)
    assert set(before.held()) - set(page.held()) == {before.playable()}
    again, accepted = handed(pressed, page.settle().storage)
    assert not accepted
    assert again.held() == page.held()


def test_a_press_is_dropped_behind_the_question_that_a_link_raises():
    before, shown = returning()
    page, accepted = handed(shown | {"move": before.playable()}, before.storage, LINK)
    assert not accepted
    assert page.held() == before.held()
    assert page.screen.name == "question"


def test_the_rules_are_pythons_and_other_presses_are_carried_out():
    before, shown = returning()
    barred = before.held("dimmed")[0]
    page, _ = handed(shown | {"move": barred}, before.storage)
    assert page.held() == before.held()
    assert page.board.announcements[-1].tone == "refusal"
    page, _ = handed(shown | {"raised": before.playable(), "later": "open scores"}, before.storage)
    assert page.held("raised") == [before.playable()]
    assert page.screen.name == "scores"


def test_a_daily_challenges_snapshot_is_for_its_own_address_and_its_latest_move():
    page = FakePage(query="daily=today").settle()
    before = boot_handover.snapshot_identity(page.state)
    after = boot_handover.snapshot_identity(page.press(page.held()[0]).state)
    assert before["onlyByQuery"]
    assert "daily=" in before["query"]
    assert before["position"] != after["position"]
    pressed = after | {"picks": page.held()[1:3]}
    assert handed(pressed, page.storage)[1] is False
    resumed, _ = handed(pressed, page.storage, after["query"].lstrip("?"))
    assert resumed.held("picked") == page.held()[1:3]
