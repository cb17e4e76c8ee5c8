"""Links, the new-game form, practice and the review."""

import pytest

from hearts.app.links import deal_of_the_day, read_pasted
from hearts.coach.lessons import GUIDED_DEAL
from hearts.engine.deal import parse_deal
from hearts.engine.rules import OMNIBUS, Rules
from hearts.table.effects import Copy
from hearts.table.intents import Choose, Fill, Outcome
from hearts.table.new_game import preset_of
from hearts.table.review import mistakes
from tests.support import DEAL
from tests.table.sitting import LINK, Sitting, own_turn, round_over, saved_game


def test_a_link_resumes_its_own_hand_and_later_asks():
    sitting = Sitting(query=f"level=beginner&{LINK}").settle().move().settle()
    assert (sitting.reopened().game, sitting.reopened().dialog) == (sitting.game, None)
    sitting.play_until("round-over").do("next")
    assert (sitting.scene.query, sitting.reopened().dialog) == ("?level=beginner", None)
    asked = sitting.reopened(LINK)
    assert (asked.dialog.topic, asked.scene.query) == ("match", f"?{LINK}")
    assert asked.do("confirm").game.match.round.deal == parse_deal(DEAL)


def test_the_link_of_a_finished_match_deals_it_again():
    link = f"level=beginner&{LINK}&rules=limit:25"
    again = Sitting(query=link).play_until("match-over").reopened(link)
    assert (again.scene.phase, again.game.match.round.deal) == ("pass", parse_deal(DEAL))


def test_a_declined_or_bad_link_changes_nothing_and_leaves_the_address():
    storage = saved_game(round_over())
    before = dict(storage)
    assert Sitting(storage, f"{LINK}&pa%20ss=none&lang=es").do("close").scene.query == "?lang=es"
    bad = Sitting(storage, LINK[:-1])
    assert bad.scene.notices[0].cause.reason == "deal_size"
    assert (bad.do("dismiss").scene.query, storage) == ("", before)


def test_a_choice_overrules_the_address():
    sitting = Sitting(query="LANG=es&amp;pace=fast").send(Choose("language", "en"))
    assert sitting.scene.query == "?pace=fast"
    assert sitting.reopened().said.startswith("Choose three")


@pytest.mark.parametrize(("action", "value"), [("paste", DEAL), ("deal", "")])
def test_no_practice_hand_is_dropped_without_asking(action, value):
    sitting = Sitting().do("guided").do(action, value)
    assert sitting.dialog.topic == "practice"
    assert sitting.do("close").game.match.round.deal == GUIDED_DEAL
    assert sitting.do(action, value).do("confirm").game.kind == "match"


def test_the_deal_of_the_day_goes_by_the_tables_clock():
    assert Sitting().do("daily").game.match.round.deal == deal_of_the_day("2026-12-25").deal


@pytest.mark.parametrize("limit", ["10", "501", "", "50.5"])
def test_a_bad_limit_is_named_and_brought_into_sight(limit):
    sitting = Sitting().do("open", "home").send(Fill("limit", limit)).do("deal")
    assert "from 25 to 500" in sitting.dialog.problem
    assert (sitting.scene.panel.page.screen, sitting.dialog.screen) == ("home", "house_rules")
    assert sitting.send(Fill("limit", "50")).do("deal").game.match.rules.limit == 50


def test_choices_outlast_a_preset_and_a_change_of_mind():
    sitting = Sitting(saved_game(own_turn(9))).do("open", "home")
    for field in [
        ("limit", "50"),
        ("sun_doubles", True),
        ("preset", "omnibus"),
        ("level", "master"),
    ]:
        sitting.send(Fill(*field))
    assert sitting.do("deal").do("close").game.level == "beginner"
    game = sitting.do("open", "home").do("deal").do("confirm").game
    assert game.match.rules == Rules(limit=50, sun_doubles=True, jack_of_diamonds=True)
    assert (game.level, preset_of(game.match.rules)) == ("master", "omnibus")
    assert sitting.reopened().do("reset_rules").do("deal").game.match.rules == OMNIBUS


@pytest.mark.parametrize(
    ("page", "shared"),
    [
        ("https://example.org/hearts/", True),
        ("http://192.168.1.4:8000/", True),
        ("file:///home/ana/hearts.html", False),
        ("http://127.0.0.1:8613/", False),
        ("http://localhost/", False),
    ],
)
def test_what_is_copied_is_of_use_to_a_friend(page, shared):
    sitting = Sitting(page=page).do("open", "deals").do("copy_link")
    (text,) = (effect.text for effect in sitting.effects if isinstance(effect, Copy))
    assert read_pasted(text).deal == sitting.game.match.round.deal
    assert (page in text, "paste" in text) == (shared, not shared)
    assert sitting.send(Outcome.COPY_REFUSED).dialog.to_copy == text


def test_the_guided_hand_teaches_and_returns():
    sitting = Sitting()
    waiting = sitting.held()
    assert "give away three cards" in sitting.do("guided").scene.counsel.lesson
    assert sitting.play_until("round-over").do("next").held() == waiting
    assert sitting.notices == []


def test_review_and_replay_leave_the_match_alone():
    sitting = Sitting(saved_game(round_over())).do("review", "shown").settle()
    review = sitting.dialog.review
    found = mistakes(review)
    assert len(review.verdicts) == len(review.decisions)
    assert found[review.step].estimate.cost == max(m.estimate.cost for m in found.values())
    assert sitting.do("review_step", "-15").dialog.review.step == 0
    visited = [sitting.do("next_mistake").dialog.review.step for _ in found]
    assert sorted(visited) == sorted(found)
    assert len(sitting.do("review_at", "10").do("play_on").held()) == 4
    sitting.play_until("round-over")
    assert sitting.scene.sheet.first_time == round_over().round.scores[0]
    assert sitting.do("next").game.match == round_over()
