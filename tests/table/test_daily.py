"""The daily challenge."""

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.app.links import deal_of_the_day
from hearts.engine.match import Match
from hearts.player.calendar import Calendar, Day, FriendResult, longest_streak, streak
from hearts.player.daily import daily_deal, par_hand
from hearts.table.effects import Share
from hearts.table.intents import Choose, Outcome, Rename
from tests.fake_storage import MemoryStorage
from tests.table.sitting import Sitting, own_turn, saved_game

pytestmark = pytest.mark.usefixtures("short_search")
TODAY = "2026-12-25"


def day(sitting, date=TODAY):
    return sitting.runner.table.profile.saved.calendar.day(date)


def friends(sitting, date=TODAY):
    return sitting.saved.calendar.friends(date)


def shared(sitting):
    return [e.text for e in sitting.do("share", TODAY).effects if isinstance(e, Share)][-1]


@pytest.fixture(scope="module")
def played():
    """Storage in which today's challenge has been played beside a match."""
    storage = saved_game(own_turn(9))
    Sitting(storage, "daily=today&pace=instant").play_until("match-over")
    return storage


def test_it_is_four_hands_against_strong_that_begin_with_the_deal_of_the_day(played):
    game = Sitting(MemoryStorage(played), f"daily={TODAY}").game
    assert [r.direction.word for r in game.match.rounds] == ["left", "right", "across", "none"]
    assert (game.level, game.phase) == ("strong", "match-over")
    assert game.match.rounds[0].deal == deal_of_the_day(TODAY).deal
    assert len({r.deal for r in game.match.rounds} | {daily_deal("2026-12-24", 1)}) == 5


def test_it_never_touches_the_match_and_resumes_by_its_address():
    storage = saved_game(own_turn(9))
    match = storage["hearts.match"]
    sitting = Sitting(storage, "lang=es").do("daily").move().settle().move().settle()
    assert (sitting.scene.query, sitting.dialog) == (f"?lang=es&daily={TODAY}", None)
    assert sitting.reopened().game == sitting.game
    assert sitting.reopened("").game.match == own_turn(9)
    assert sitting.do("leave_practice").scene.query == "?lang=es"
    assert len(sitting.do("daily").held()) == 12
    assert storage["hearts.match"] == match


def test_no_choice_of_level_changes_its_opponents():
    sitting = Sitting(query="daily=today&level=beginner").send(Choose("level", "casual"))
    assert sitting.game.level == "strong"


def test_a_practice_hand_waits_behind_it():
    sitting = Sitting().do("guided").move()
    guided = sitting.game
    assert sitting.do("daily").game.kind == "daily"
    assert sitting.do("leave_practice").game == guided


def test_next_returns_to_the_match_and_the_statistics_are_the_matchs_alone(played):
    sitting = Sitting(MemoryStorage(played), "daily=today").do("next")
    assert (sitting.game.match, sitting.scene.query) == (own_turn(9), "")
    assert sitting.runner.table.profile.saved.statistics.totals == {}


def test_only_the_first_attempt_counts(played):
    sitting = Sitting(MemoryStorage(played), "daily=today&pace=instant")
    first = day(sitting)
    assert first.scores == tuple(r.scores[0] for r in sitting.game.match.rounds)
    sitting.do("daily_again", TODAY).do("hint").play_until("match-over")
    assert (day(sitting), first.helped, sitting.game.helped) == (first, False, True)


def test_looking_at_other_days_never_pushes_out_an_unfinished_game():
    sitting = Sitting(query="daily=today&pace=instant").move().settle().move()
    begun = sitting.game
    for date in range(10, 30):
        sitting.do("daily", f"2026-10-{date}").do("daily", f"2026-11-{date}").move()
    assert sitting.reopened("daily=today").game == begun
    assert len(sitting.saved.attempts) <= 21 + 8


def test_a_damaged_first_attempt_is_kept_for_the_export_and_is_no_fresh_start():
    storage = Sitting(query="daily=today&pace=instant").move().storage
    storage["hearts.daily"] = storage["hearts.daily"].replace('"strong"', '"stronq"')
    sitting = Sitting(storage, "daily=today", seed=2)
    assert (len(sitting.held()), sitting.game.helped) == (13, True)
    assert "stronq" in sitting.reopened().saved.unreadable[0].text


def test_a_first_attempt_is_graded_although_it_is_played_again_at_once(played):
    sitting = Sitting(MemoryStorage(played), "daily=today", seed=2)
    assert day(sitting).accuracy is None
    later = sitting.do("daily_again", TODAY).move().reopened().think()
    assert day(later).accuracy is not None
    assert day(later).attempt != later.game.id


def test_a_group_of_results_is_shown_side_by_side(played):
    sitting = Sitting(MemoryStorage(played))
    for link in (
        "by=Ana&result=3-0-13-1-u",
        "by=Bo&result=9-9-9-9-50h",
        "by=Ana&result=3-0-13-1-87u",
        "result=0-0-0-0-100h&from=aaaaaa",
        "result=0-0-0-0-100h&from=bbbbbb",
        "result=0-0-0-0-100h&from=aaaaaa",
    ):
        sitting = sitting.reopened(f"daily={TODAY}&{link}")
    shown = sorted((friend.name, friend.accuracy) for friend in sitting.scene.sheet.friends)
    assert shown == [("", 100), ("", 100), ("Ana", 87), ("Bo", 50)]


def test_ones_own_link_is_known_as_such(played):
    sitting = Sitting(MemoryStorage(played)).send(Rename(0, "Eva"))
    query = shared(sitting).rpartition("?")[2]
    older_form = query.partition("&from=")[0]
    assert sitting.reopened(older_form).notices == ["own_result"]
    renamed = sitting.send(Rename(0, "Eve")).reopened(query)
    assert (renamed.notices, friends(renamed)) == (["own_result"], ())


def test_par_is_what_master_scores_in_the_players_seat():
    match = Match.start(daily_deal(TODAY, 0))
    while not match.round.over:
        seat = match.round.turn
        match = match.moved(seat, choose("strong" if seat else "master", match.view(seat)))
    assert finish(par_hand(TODAY, 0, (0, 0, 0, 0))) == match.round.scores


@pytest.mark.slow
def test_a_result_is_shared_without_spoilers_and_set_beside_a_friends(played):
    sitting = Sitting(MemoryStorage(played), "daily=today").send(Rename(0, "Ana & Bo")).think()
    ours, text = day(sitting), shared(sitting)
    title, result, link = text.splitlines()
    assert (len(ours.par), TODAY in title) == (4, True)
    assert f"{abs(ours.against_par) or 'Level'} " in result
    assert f"Accuracy {ours.accuracy}" in result
    assert not set("♣♦♥♠") & set(text)
    assert sitting.send(Outcome.COPY_REFUSED).dialog.to_copy == text
    result = FriendResult(ours.scores, ours.accuracy, False, "Ana & Bo", ours.attempt[-6:])
    for friend in (Sitting(query=link.partition("?")[2]), Sitting().do("paste", text)):
        assert (friend.scene.phase, friend.scene.query) == ("pass", f"?daily={TODAY}")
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
    sitting = Sitting().do("open", "deals").do("paste", link)
    assert (sitting.game.origin, sitting.dialog) == ("2026-12-20", None)
    assert friends(sitting, "2026-12-20") == (FriendResult((3, 0, 13, 1), 87, False, "Ana"),)


@pytest.mark.parametrize(
    "result", ["", "3-0-13-1-8", "3-0-13-99-87u", "3-0-13-1-101u", "٣-0-0-0-u", "[" * 50_000]
)
def test_a_doctored_result_is_dropped_and_the_challenge_is_played(result):
    sitting = Sitting(query=f"daily=today&result={result}&by=x")
    assert (sitting.game.kind, friends(sitting), sitting.notices) == ("daily", (), [])


def test_a_doctored_name_stays_one_short_line():
    sitting = Sitting(query="daily=today&result=0-0-0-0-100u&by=a;b%0A%E2%80%AE<i>" + "x" * 999)
    assert friends(sitting.reopened())[0].name == ("a;b <i>" + "x" * 40)[:40]


@pytest.mark.parametrize(
    ("date", "cause"),
    [("2026-02-30", "daily_date"), ("", "daily_date"), ("2026-12-27", "daily_future")],
)
def test_a_day_that_cannot_be_played_is_named_and_changes_nothing(date, cause):
    sitting = Sitting(saved_game(own_turn(9)), f"daily={date}")
    assert (sitting.scene.notices[0].cause.reason, sitting.game.match) == (cause, own_turn(9))


def test_a_missed_day_is_played_but_mends_no_streak():
    sitting = Sitting(query="daily=2026-12-23").move()
    assert day(sitting, "2026-12-23").attempt
    assert not day(sitting, "2026-12-23").timely
    calendar = Calendar()
    for date, timely in (("11-30", True), ("12-01", True), ("12-02", True), ("12-03", False)):
        calendar = calendar.plus(Day(f"2026-{date}", "id", timely, scores=(0, 1, 2, 3)))
    calendar = calendar.plus(Day("2026-12-04", "id", True, scores=(0, 1, 2, 3)))
    assert [streak(calendar, f"2026-12-0{date}") for date in range(2, 7)] == [3, 3, 1, 1, 0]
    assert longest_streak(calendar) == 3
