"""What Python makes of the presses that the start-up script hands over."""

import json
from random import Random

import pytest

from hearts.engine.cards import DECK
from hearts.table import early
from hearts.table.intents import Seen
from hearts.table.runner import Runner
from hearts.table.state import Visit
from tests.fake_storage import MemoryStorage
from tests.table.sitting import LINK, Sitting, own_turn, saved_game

SHUFFLED = [str(card) for card in Random(4).sample(sorted(DECK), len(DECK))]
FIRST = {"position": early.FIRST_VISIT, "deck": SHUFFLED, "picks": []}


def handed(pressed, storage=None, query=""):
    """A table that has taken over, and whether it accepted what it was handed."""
    table = Sitting()
    table.storage = MemoryStorage() if storage is None else storage
    table.runner = Runner(table, table.storage, Visit(query=f"?{query}"))
    handover = table.runner.take_over(pressed if isinstance(pressed, str) else json.dumps(pressed))
    for intent in (Seen(True), *(handover.clicks if handover else ())):
        table.send(intent)
    return table, handover is not None


def returning():
    table = Sitting(saved_game(own_turn(9)))
    return table, {"position": early.position(table.runner.table), "picks": []}


def test_the_first_deal_is_kept_with_its_level_and_pass():
    pressed = {"picks": SHUFFLED[:3], "move": "pass ", "level": "beginner", "dismissed": True}
    table, _ = handed(FIRST | pressed)
    current = table.reopened().game.match.round
    assert [sorted(map(str, hand)) for hand in current.deal] == [
        sorted(SHUFFLED[at : at + 13]) for at in range(0, 52, 13)
    ]
    assert set(map(str, current.passes[0])) == set(SHUFFLED[:3])
    assert (table.game.level, table.notices) == ("beginner", [])


@pytest.mark.parametrize(
    "wrong",
    [
        {"deck": SHUFFLED[:51]},
        {"deck": [*SHUFFLED[:51], SHUFFLED[0]]},
        {"deck": [*SHUFFLED[:51], "1X"]},
        {"picks": SHUFFLED[:4]},
        {"picks": SHUFFLED[13:14]},
        {"picks": "QS"},
        {"level": "wizard"},
        {"later": "reset_statistics "},
        {"position": "1 abc"},
    ],
)
def test_nonsense_is_dropped_whole(wrong):
    table, accepted = handed(FIRST | wrong)
    assert (accepted, table.game) == (False, handed("")[0].game)


def test_a_first_deal_never_replaces_a_link_or_a_saved_match():
    assert handed(FIRST, query=LINK)[0].held() == Sitting(query=LINK).held()
    untouched = Sitting()
    assert handed(FIRST, untouched.storage)[0].held() == untouched.held()
    assert handed("[" * 100_000)[1] is False


def test_a_card_is_played_once_and_only_in_the_position_that_was_shown():
    before, shown = returning()
    pressed = shown | {"move": before.playable()}
    table, _ = handed(pressed, before.storage)
    assert set(before.held()) - set(table.held()) == {before.playable()}
    again, accepted = handed(pressed, table.settle().storage)
    assert (accepted, again.held()) == (False, table.held())


def test_a_press_is_dropped_behind_the_question_that_a_link_raises():
    before, shown = returning()
    table, accepted = handed(shown | {"move": before.playable()}, before.storage, LINK)
    assert (accepted, table.held(), table.dialog.screen) == (False, before.held(), "question")


def test_the_rules_are_pythons_and_other_presses_are_carried_out():
    before, shown = returning()
    barred = before.held("dimmed")[0]
    table, _ = handed(shown | {"move": barred}, before.storage)
    assert (table.held(), table.scene.lines[-1].tone) == (before.held(), "refusal")
    table, _ = handed(shown | {"raised": before.playable(), "later": "open scores"}, before.storage)
    assert (table.held("raised"), table.dialog.screen) == ([before.playable()], "scores")


def test_a_daily_challenges_snapshot_is_for_its_own_address_and_its_latest_move():
    table = Sitting(query="daily=today").settle()
    before = early.marks(table.runner.table)
    after = early.marks(table.press(table.held()[0]).runner.table)
    assert (before["onlyByQuery"], "daily=" in before["query"]) == (True, True)
    assert before["position"] != after["position"]
    pressed = after | {"picks": table.held()[1:3]}
    assert handed(pressed, table.storage)[1] is False
    resumed, _ = handed(pressed, table.storage, after["query"].lstrip("?"))
    assert resumed.held("picked") == table.held()[1:3]
