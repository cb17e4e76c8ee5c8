"""The daily challenge."""

import re
import unicodedata
from dataclasses import replace

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.app.scene import scene_of
from hearts.coach.results import Goal
from hearts.engine.match import Match
from hearts.features.play.daily import result_text
from hearts.player.calendar import Calendar, Day, SharedResult, longest_streak, streak
from hearts.player.daily import OWN_POINTS_PAR_FROM, daily_deal, par_hand
from hearts.player.game import for_own_points
from hearts.player.move_grades import hand_marks
from hearts.ui.effects import CopyText
from hearts.ui.messages import CopyEnded, Rename, SetChoice
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import (
    DAY,
    HOUR,
    just_dealt,
    own_turn,
    saved_game,
    saved_practice,
    storage_with,
)

pytestmark = pytest.mark.usefixtures("short_search")
TODAY = "2026-12-25"


def day(page, date=TODAY):
    """Return the calendar's record of a date."""
    return page.saved.calendar.day(date)


def friends(page, date=TODAY):
    """Return the friends' results for a date."""
    return page.saved.calendar.friends(date)


def shared(page):
    """Share today's result, and return the text that is copied."""
    return page.do("share", TODAY).sent(CopyText)[-1].text


@pytest.fixture(scope="module")
def played():
    """Storage in which today's challenge has been played beside a match."""
    storage = saved_game(own_turn(9))
    FakePage(storage, "daily=today&pace=instant").play_until("match-over")
    return storage


def test_it_is_four_hands_against_strong_that_begin_with_the_deal_of_the_day(played):
    game = FakePage(MemoryStorage(played), f"daily={TODAY}").game
    assert [r.direction.word for r in game.match.rounds] == ["left", "right", "across", "none"]
    assert game.level == "strong"
    assert game.phase == "match-over"
    assert game.match.rounds[0].deal == daily_deal(TODAY, 0)
    assert len({r.deal for r in game.match.rounds} | {daily_deal("2026-12-24", 1)}) == 5


def test_it_never_touches_the_match_and_resumes_by_its_address():
    storage = saved_game(own_turn(9))
    match = storage["hearts.match"]
    page = FakePage(storage, "lang=es").do("daily").move().settle().move().settle()
    assert page.scene.address == f"?lang=es&daily={TODAY}"
    assert page.screen is None
    assert page.reopened().game == page.game
    assert page.reopened("").game.match == own_turn(9)
    page.do("leave_practice")
    assert page.scene.address == "?lang=es"
    page.do("daily")
    assert len(page.held()) == 12
    assert storage["hearts.match"] == match


def test_no_choice_of_level_changes_its_opponents():
    page = FakePage(query="daily=today&level=beginner").send(SetChoice("casual", "level"))
    assert page.game.level == "strong"


def test_a_practice_hand_waits_behind_it():
    page = FakePage(saved_practice(just_dealt())).move()
    practice = page.game
    page.do("daily")
    assert page.game.kind == "daily"
    page.do("leave_practice")
    assert page.game == practice


def test_next_returns_to_the_match_and_the_statistics_are_the_matchs_alone(played):
    page = FakePage(MemoryStorage(played), "daily=today").do("next")
    assert page.game.match == own_turn(9)
    assert page.scene.address == ""
    assert page.saved.statistics.totals == {}


def test_only_the_first_attempt_counts(played):
    page = FakePage(MemoryStorage(played), "daily=today&pace=instant")
    first = day(page)
    assert first.scores == tuple(r.scores[0] for r in page.game.match.rounds)
    page.do("daily", TODAY, again="true").do("hint").play_until("match-over")
    assert day(page) == first
    assert not first.helped
    assert page.game.helped


def test_looking_at_other_days_never_pushes_out_an_unfinished_game():
    page = FakePage(query="daily=today&pace=instant").move().settle().move()
    begun = page.game
    for date in range(10, 30):
        page.do("daily", f"2026-10-{date}").do("daily", f"2026-11-{date}").move()
    assert page.reopened("daily=today").game == begun
    assert len(page.saved.attempts) <= 21 + 8


def test_a_damaged_first_attempt_is_kept_for_the_export_and_is_no_fresh_start():
    storage = FakePage(query="daily=today&pace=instant").move().storage
    storage["hearts.daily"] = storage["hearts.daily"].replace('"strong"', '"stronq"')
    page = FakePage(storage, "daily=today", seed=2)
    assert len(page.held()) == 13
    assert page.game.helped
    assert "stronq" in page.reopened().saved.unreadable[0].text


def test_a_first_attempt_is_graded_although_it_is_played_again_at_once(played):
    page = FakePage(MemoryStorage(played), "daily=today", seed=2)
    assert day(page).accuracy is None
    later = page.do("daily", TODAY, again="true").move().reopened().think()
    assert day(later).accuracy is not None
    assert day(later).attempt != later.game.id


def test_a_group_of_results_is_shown_side_by_side(played):
    page = FakePage(MemoryStorage(played))
    for link in (
        "by=Ana&result=3-0-13-1-u",
        "by=Bo&result=9-9-9-9-50h",
        "by=Ana&result=3-0-13-1-87u",
        "result=0-0-0-0-100h&from=aaaaaa",
        "result=0-0-0-0-100h&from=bbbbbb",
        "result=0-0-0-0-100h&from=aaaaaa",
    ):
        page = page.reopened(f"daily={TODAY}&{link}")
    shown = sorted((friend.name, friend.accuracy) for friend in friends(page))
    assert ">Ana<" in page.markup
    assert ">Bo<" in page.markup
    assert shown == [("", 100), ("", 100), ("Ana", 87), ("Bo", 50)]


def test_ones_own_link_is_known_as_such(played):
    page = FakePage(MemoryStorage(played)).send(Rename("Eva", 0))
    query = shared(page).rpartition("?")[2]
    older_form = query.partition("&from=")[0]
    assert page.reopened(older_form).notices == ["own_result"]
    renamed = page.send(Rename("Eve", 0)).reopened(query)
    assert renamed.notices == ["own_result"]
    assert friends(renamed) == ()


def test_par_is_what_master_scores_in_the_players_seat_playing_for_its_own_points():
    match = Match.start(daily_deal(OWN_POINTS_PAR_FROM, 0))
    while not match.round.over:
        view = match.view(match.round.turn)
        move = choose("strong", view) if view.seat else choose("master", for_own_points(view))
        match = match.moved(view.seat, move)
    assert finish(par_hand(OWN_POINTS_PAR_FROM, 0, (0, 0, 0, 0))).round == match.round


def test_its_cards_are_priced_by_the_players_own_points():
    page = FakePage(query="daily=today").do("hint").settle()
    assert page.state.hint.goal is Goal.OWN_POINTS


def test_master_is_watched_playing_each_hand_to_par(played):
    page = FakePage(MemoryStorage(played), "daily=today").think()
    for hand, par in enumerate(day(page).par):
        if not page.buttons("watch_master", str(hand)):
            page.click("daily_hand", str(hand))
        review = page.click("watch_master", str(hand)).wait(0).screen.review
        assert review.original == page.game.match.rounds[hand]
        assert review.played.deal == review.original.deal
        assert review.played.scores[0] == par
        page.click("back")
    assert hand == 3


def with_par(page, par):
    """Return the page, reloaded with that par for today."""
    calendar = page.saved.calendar.plus(day(page)._replace(par=par))
    return FakePage(storage_with(page.saved._replace(calendar=calendar)), "daily=today")


def test_the_finale_opens_on_the_hand_furthest_over_par_and_one_row_at_a_time(played):
    page = FakePage(MemoryStorage(played), "daily=today")
    scores = day(page).scores
    worst = sorted(range(4), key=scores.__getitem__)[1]  # Not the one with the most points.
    page = with_par(page, tuple(score + (at != worst) for at, score in enumerate(scores)))

    def watchable():
        return [each.action().hand for each in page.buttons("watch_master")]

    assert watchable() == [worst]
    page.click("daily_hand", str(3 - worst))
    assert watchable() == [3 - worst]
    page.click("daily_hand", "-1")
    assert watchable() == []


@pytest.mark.parametrize(("gap", "medal", "metal"), [(-3, "−3", 1), (0, "0", 1), (1, "+1", 2)])
def test_the_medal_is_for_the_whole_day_and_silver_over_par(played, gap, medal, metal):
    page = FakePage(MemoryStorage(played), "daily=today")
    scores = sorted(day(page).scores)
    markup = with_par(page, (*scores[:3], scores[3] - gap)).markup
    assert re.findall(r"metal-(\d).*?<b>(.*?)</b>", markup) == [(str(metal), medal)]
    assert f'data-par="{sum(scores) - gap}"' in markup


def test_a_challenged_friend_sees_the_score_to_beat_from_the_start():
    page = FakePage(query="daily=today&pace=instant&by=Bo&result=9-9-9-9-50h")
    page = page.reopened("daily=today&pace=instant&by=Ana&result=3-0-13-1-87u").reopened()
    assert "Ana scored 17 points in these four hands" in page.markup
    page.play_until("round-over")
    assert "Ana had 3 at this point, and finished with 17." in page.board.sheet.story.sentences


def test_a_result_that_is_shared_before_par_is_known_has_its_points():
    unknown_par = Day(TODAY, "abcdef", scores=(0, 5, 9, 5), par=(3,))
    assert result_text(FakePage().state, unknown_par).splitlines()[1] == "19 points"


@pytest.mark.parametrize(("luck", "key"), [(-9, "daily.lucky"), (9, "daily.unlucky"), (0, None)])
def test_luck_is_told_apart_from_skill(played, luck, key):
    page = FakePage(MemoryStorage(played), "daily=today").think()
    texts = page.state.mode.marks(page.saved, page.game.id)
    cost = round(sum(mark.cost or 0 for text in texts for mark in hand_marks(text).marks))
    first, *rest = day(page).scores
    calendar = page.saved.calendar.plus(day(page)._replace(par=(first - cost - luck, *rest)))
    state = replace(page.state, saved=page.saved._replace(calendar=calendar))
    assert cost > 0
    expected = (state.words(key, count=cost),) if key else ()
    assert scene_of(state).board.sheet.story.sentences == expected


@pytest.mark.slow
def test_a_result_is_shared_without_spoilers_and_set_beside_a_friends(played):
    page = FakePage(MemoryStorage(played), "daily=today").send(Rename("Ana & Bo", 0)).think()
    ours, text = day(page), shared(page)
    title, result, link = text.splitlines()
    assert len(ours.par) == 4
    assert TODAY in title
    assert f"{abs(ours.against_par) or 'Equal'} " in result
    assert f"Accuracy {ours.accuracy}" in result
    assert not set("♣♦♥♠") & set(text)
    page.send(CopyEnded(text, "", copied=False))
    assert page.screen.text == text
    result = SharedResult(ours.scores, ours.accuracy, False, "Ana & Bo", ours.attempt[-6:])
    for friend in (FakePage(query=link.partition("?")[2]), FakePage().do("paste", text)):
        assert friend.board.phase == "pass"
        assert friend.scene.address == f"?daily={TODAY}"
        assert friends(friend.reopened()) == (result,)


@pytest.mark.parametrize(
    "link",
    [
        "See https://example.org/?daily=2026-12-20&by=Ana&result=3-0-13-1-87u.",
        "<https://example.org/?daily=2026-12-20&amp;by=Ana&amp;result=3-0-13-1-87u>",
        "https://example.org/?DAILY=2026-12-\r\n> 20&by=Ana&res\nult=3-0-13-\n1-87U&fbclid=1",
        "“?daily=2026–12–20&by=Ana&result=3–0–13–1–87u” 1 more thing",
    ],
)
def test_a_link_as_people_paste_it(link):
    page = FakePage().do("open", "deals").do("paste", link)
    assert page.game.origin == "2026-12-20"
    assert page.screen is None
    assert friends(page, "2026-12-20") == (SharedResult((3, 0, 13, 1), 87, False, "Ana"),)


@pytest.mark.parametrize(
    "result", ["", "3-0-13-1-8", "3-0-13-99-87u", "3-0-13-1-101u", "٣-0-0-0-u", "[" * 50_000]
)
def test_a_doctored_result_is_dropped_and_the_challenge_is_played(result):
    page = FakePage(query=f"daily=today&result={result}&by=x")
    assert page.game.kind == "daily"
    assert friends(page) == ()
    assert page.notices == []


def test_a_doctored_name_stays_one_short_line():
    page = FakePage(query="daily=today&result=0-0-0-0-100u&by=a;b%0A%E2%80%AE<i>" + "x" * 999)
    assert friends(page.reopened())[0].name == ("a;b <i>" + "x" * 40)[:40]


@pytest.mark.parametrize(
    ("date", "cause"),
    [("2026-02-30", "daily_date"), ("", "daily_date"), ("2026-12-27", "daily_future")],
)
def test_a_day_that_cannot_be_played_is_named_and_changes_nothing(date, cause):
    page = FakePage(saved_game(own_turn(9)), f"daily={date}")
    assert page.scene.notices[0].cause.reason == cause
    assert page.game.match == own_turn(9)


def test_a_missed_day_is_played_but_mends_no_streak():
    page = FakePage(query="daily=2026-12-23").move()
    assert day(page, "2026-12-23").attempt
    assert not day(page, "2026-12-23").played_on_its_date
    calendar = Calendar()
    for date, played_on_its_date in (
        ("11-30", True),
        ("12-01", True),
        ("12-02", True),
        ("12-03", False),
    ):
        calendar = calendar.plus(Day(f"2026-{date}", "id", played_on_its_date, scores=(0, 1, 2, 3)))
    assert [streak(calendar, f"2026-12-0{date}") for date in (2, 3, 4)] == [3, 3, 0]
    calendar = calendar.plus(Day("2026-12-04", "id", True, scores=(0, 1, 2, 3)))
    assert [streak(calendar, f"2026-12-0{date}") for date in (4, 5, 6)] == [1, 1, 0]
    assert longest_streak(calendar) == 3


def test_a_shared_result_is_in_the_fragment_and_keeps_the_whole_name(played):
    page = FakePage(MemoryStorage(played)).send(Rename("Ana M.", 0))
    link = shared(page).splitlines()[-1]
    assert link.partition("#")[0] == f"https://example.org/?daily={TODAY}"
    assert page.sent(CopyText)[-1].offer_sharing
    assert friends(FakePage().do("paste", f"Look: {link}."))[0].name == "Ana M."


def test_the_shared_marks_differ_by_shape():
    page = FakePage()
    finished = Day(TODAY, "abcdef", scores=(0, 5, 9, 5), par=(3, 5, 2, 5))
    marks = result_text(page.state, finished).splitlines()[1][:4]
    shapes = [unicodedata.name(mark).split()[-1] for mark in marks]
    assert shapes == ["CIRCLE", "SQUARE", "TRIANGLE", "SQUARE"]


def test_the_link_copied_during_the_daily_holds_no_card():
    page = FakePage(query="daily=today").do("open", "deals").click("copy_link")
    assert page.sent(CopyText)[0].text == f"https://example.org/?daily={TODAY}"


def test_play_again_asks_before_it_drops_a_repeat(played):
    page = FakePage(MemoryStorage(played), "daily=today").do("daily", TODAY, again="true").move()
    repeat = page.game
    page.do("daily", TODAY, again="true")
    assert page.screen.topic == "daily"
    page.click("close")
    assert page.game == repeat
    page.do("daily", TODAY, again="true").click("confirm")
    assert len(page.game.view.passed) == 0


def test_a_finished_day_opens_its_review_from_the_calendar(played):
    page = FakePage(MemoryStorage(played), now=3 * DAY).do("open", "calendar", topic=TODAY)
    page.click("daily", TODAY).click("review")
    assert page.screen.review.game.origin == TODAY


CALIFORNIA = -8 * HOUR
NOON_IN_CALIFORNIA = 8 * HOUR  # After CHRISTMAS, which is noon in UTC.


def test_noon_noon_and_evening_in_california_are_a_streak_of_three():
    storage = MemoryStorage()
    for hours_later in (0, 24, 48 + 8):
        now = NOON_IN_CALIFORNIA + hours_later * HOUR
        page = FakePage(storage, "daily=today&pace=instant", now=now, utc_offset=CALIFORNIA)
        page.play_until("match-over")
    assert page.game.origin == "2026-12-27"
    assert streak(page.saved.calendar, page.state.clock.today) == 3


@pytest.mark.parametrize("hours_ahead", [-12, -6, 0, 5.75, 14])
def test_home_left_open_turns_to_the_new_day_at_local_midnight(hours_ahead):
    offset = int(hours_ahead * HOUR)
    minute_to_midnight = 12 * HOUR - offset - 60
    page = FakePage(now=minute_to_midnight, utc_offset=offset).do("home")
    before = page.wait(59).markup
    assert page.state.clock.today == TODAY
    page.wait(2)
    assert page.markup != before
    page.click("daily")
    assert page.game.origin == "2026-12-26"


def test_tomorrows_challenge_can_be_played_but_is_not_counted_for_the_streak():
    page = FakePage(query="daily=2026-12-26&pace=instant").play_until("match-over")
    assert day(page, "2026-12-26").scores
    assert streak(page.saved.calendar, "2026-12-26") == 0


def test_a_daily_resumes_after_the_clock_is_put_back():
    page = FakePage(query="daily=today").move()
    earlier = FakePage(page.storage, page.scene.address, now=-30 * DAY)
    assert earlier.game == page.game
    assert earlier.notices == []
