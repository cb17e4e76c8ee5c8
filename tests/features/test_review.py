"""The review of a hand, the explanation of a mistake, and watching Master."""

import re
from dataclasses import replace
from functools import cache
from html import unescape
from random import Random

import pytest

from hearts.coach.real_lines import parting_step
from hearts.coach.results import Cause, Stake, Why
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, OMNIBUS, Rules
from hearts.features.review.lines import luck_key, steps_shown
from hearts.features.review.model import Explanation, Line
from hearts.features.review.notes import note_for
from hearts.features.review.scene import review_of
from hearts.features.review.update import STEP_SECONDS
from hearts.features.review.why_view import why_page
from hearts.i18n.texts import CATALOGUES
from hearts.ui.messages import Click, MakeMove
from hearts.ui.narration import reasons_text
from hearts.ui.thinker import Thinker
from tests.controls import top_markup
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import round_over, saved_game
from tests.support import cards, played_out

pytestmark = pytest.mark.usefixtures("short_search")
RULES = {
    "omnibus": OMNIBUS,
    "partners": Rules(partners=True),
    "black maria": Rules(scoring="black-maria"),
    "spot": Rules(scoring="spot", limit=500),
    "three": Rules(players=3),
    "five": Rules(players=5),
}


@cache
def _graded(rules):
    rng = Random(3)
    match = played_out(Match.start(shuffled_deal(rng, rules.variant), rules), rng)
    return FakePage(saved_game(match)).think().storage


def at_the_sheet(rules=CLASSIC, query="", **options):
    """Return a page at the end of a hand of random moves, which has been graded."""
    return FakePage(MemoryStorage(_graded(rules)), query, **options)


def control(page, name):
    (found,) = (each for each in page.controls if each.attributes.get("id") == name)
    assert not found.is_disabled
    return found


def tap(page, name):
    """Click the button with that id, and let the coach think with no time passing."""
    return page.send(Click(control(page, name).action())).wait(0)


def explained(**options):
    return tap(tap(at_the_sheet(**options), "review"), "next-mistake")


def text_of(page):
    return unescape(re.sub(r"<[^>]*>", "", top_markup(page.scene)))


def note(page):
    return note_for(review_of(page.state), page.scene.words)


def test_next_mistake_opens_the_first_with_its_cause_and_its_bars():
    page = explained()
    review = review_of(page.state)
    first = min(review.mistakes)
    why = review.explanations[first].why
    assert page.screen.playback.mistake == first
    assert re.search(rf'<div id="why"[^>]* data-cause="{why.cause}"', page.markup)
    assert page.scene.words(f"why.title.{why.cause}") in text_of(page)
    assert page.markup.count('class="bars"') == min(2, len(why.stakes))


def test_the_sheets_verdict_opens_the_trick_that_it_names():
    page = at_the_sheet()
    said = text_of(page)
    mistakes = review_of(tap(page, "see-mistake").state).mistakes
    costliest = max(mistakes, key=lambda step: mistakes[step].cost)
    assert page.screen.playback.mistake == costliest != min(mistakes)
    assert page.scene.words("sheet.see_trick", number=costliest) in said


def test_there_is_no_cause_and_no_line_until_they_have_been_worked_out():
    page = at_the_sheet().click("review").click("why")
    assert 'id="why"' in page.markup
    assert "data-cause" not in page.markup
    assert page.buttons("line") == []


def test_next_mistake_visits_each_in_turn_and_closing_returns_to_that_trick():
    page = explained()
    first, *rest = review_of(page.state).mistakes
    assert [tap(page, "next-mistake").screen.playback.mistake for _ in rest] == rest
    assert 'id="next-mistake"' not in page.markup
    page.click("back")
    assert page.screen.name == "review"
    assert page.screen.review.step == rest[-1] > first


def test_the_two_lines_part_at_the_mistake_on_the_same_cards():
    page = explained()
    review, step = review_of(page.state), page.screen.playback.mistake
    better = review.explanations[step].better_line.round
    assert better.deal == review.played.deal
    assert parting_step(review.played, better, 0) == step
    assert [each.attributes["data-line"] for each in page.buttons("line")] == ["yours", "best"]
    yours = page.markup
    page.click("line", "best")
    assert [each.is_chosen for each in page.buttons("line")] == [False, True]
    assert page.markup != yours
    assert page.screen.playback.next_step_at is None


def test_both_lines_play_by_themselves_and_then_stop():
    page = explained()
    steps = steps_shown(review_of(page.state), page.screen.playback.mistake)
    expected, seen = [(line, step) for line in Line for step in steps], []
    for _ in expected:
        seen.append((page.screen.playback.line, page.screen.playback.step))
        page.wait(STEP_SECONDS)
    assert seen == expected
    assert page.screen.playback.next_step_at is None


def test_nothing_moves_unasked_for_someone_who_wants_less_motion():
    page = explained(reduces_motion=True)
    before = page.screen.playback
    assert page.wait(60).screen.playback == before
    assert page.click("playback").screen.playback != before
    watching = tap(at_the_sheet(reduces_motion=True), "watch-master")
    assert watching.wait(60).screen.review.step == 0


@pytest.mark.parametrize(
    ("yours_takes_her", "best_takes_her", "key"),
    [
        (True, False, ""),
        (True, True, "luck.no_difference"),
        (False, False, "luck.got_away"),
        (False, True, "luck.reversed"),
    ],
)
def test_luck_is_named_when_the_real_cards_go_against_the_odds(
    yours_takes_her, best_takes_her, key
):
    page = explained()
    review, step = review_of(page.state), page.screen.playback.mistake
    start = review.game.match.with_round(review.played.restarted())
    lines = (played_out(start, Random(seed)) for seed in range(20))
    by_outcome = {QUEEN_OF_SPADES in line.round.taken[0]: line for line in lines}
    why = Why((Stake(Cause.QUEEN, 0.1, 0.6),), ())
    review = review._replace(
        game=replace(review.game, match=by_outcome[yours_takes_her]),
        explanations={step: Explanation(why, by_outcome[best_takes_her])},
    )
    words = page.scene.words
    markup = why_page(review, page.screen.playback, page.state.settings, words)
    assert luck_key(review, step) == key
    assert not key or words(key) in markup
    assert re.findall(r"<b>(\d+%)</b>", markup) == ["60%", "10%"]


def test_a_good_move_gets_its_reason_and_the_other_cards_costs():
    page = tap(at_the_sheet(), "review")
    review, costs = page.screen.review, []
    for step in set(review.steps_with_moves) - review.mistakes.keys():
        comment = page.do("review_at", str(step)).wait(0).screen.review.comments[step, 0]
        assert comment.hint.advice.choice == review.decision(step).made
        assert reasons_text(comment.hint.reasons[:1], page.scene.words) in note(page).text
        costs.append(note(page).costs)
    assert any(costs)


def test_the_review_of_a_bad_pass_names_the_better_one_before_its_reason():
    match = Match.start(
        parse_deal("S:AKQ.432.7654.432 J32.765.AKQ.J987 T98.AKQJ.JT9.AKT 7654.T98.832.Q65")
    )
    match = played_out(match.moved(0, cards("2H 3H 4H")), Random(1))
    page = tap(FakePage(saved_game(match)), "review")
    better = page.screen.review.mistakes[0].better
    assert note(page).title == "You passed the 2♥, the 3♥ and the 4♥"
    assert note(page).text.startswith(page.scene.words("review.better_pass", cards=better))


def test_an_opponents_card_is_explained_from_what_that_seat_knew(monkeypatch):
    page = tap(at_the_sheet(), "review").do("review_at", "4").wait(0)
    searched, hint = [], Thinker.hint
    monkeypatch.setattr(
        Thinker, "hint", lambda self, view: searched.append(view) or hint(self, view)
    )
    assert "by-suits unseen" not in page.markup
    review = page.click("review_seat", "2").wait(0).screen.review
    (view,) = searched
    assert view.seat == 2
    assert view.hand == review.played.rewound(len(view.plays)).hands[2]
    assert len(view.finished_tricks) == 3
    assert note(page).title.startswith(page.scene.words.name(2))
    assert "The coach would tell" in note(page).text
    assert page.markup.count("by-suits unseen") == 2
    assert page.scene.words("review.your_cards_unseen") in text_of(page)
    assert "by-suits unseen" not in page.click("review_seat", "2").markup


def test_a_player_who_followed_every_hint_never_parts_from_master():
    page = FakePage(query="level=casual&pace=instant")
    while not page.settle().board.sheet:
        page.send(MakeMove(page.do("hint").settle().state.hint.advice.choice))
    assert page.think().board.sheet.marks.accuracy == 100
    review = tap(page, "watch-master").settle().screen.review
    assert review.played == page.game.match.round
    assert review.step == 13
    assert note(page).eyebrow == page.scene.words("watch.all_same")


def test_watching_master_stops_where_the_player_parted_and_changes_nothing():
    page = FakePage(saved_game(round_over())).think()
    saved = page.saved
    review = tap(page, "watch-master").settle().screen.review
    assert review.played.deal == review.original.deal
    assert review.step == parting_step(review.original, review.played, 0)
    assert note(page).eyebrow == page.scene.words("watch.parted")
    assert page.click("playback").settle().screen.review.step == 13
    assert page.click("back").saved == saved


def test_where_the_player_parted_from_master_a_card_that_was_passed_to_them_is_named():
    page = FakePage(query="level=casual&pace=instant")
    while not page.settle().board.sheet:
        view, move = page.board.view, page.do("hint").settle().state.hint.advice.choice
        others = frozenset() if view.passing else view.legal & view.received - move
        page.send(MakeMove(frozenset({min(others)}) if others else move))
    review = tap(page, "watch-master").settle().screen.review
    own = [card for seat, card in review.original.plays if seat == 0][review.step - 1]
    assert own in page.game.view.received
    assert note(page).text.endswith(page.scene.words("watch.you_played", cards=frozenset({own})))


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("variant", RULES)
def test_every_page_is_worded_in_each_variant_and_language(variant, language):
    def check():
        assert not re.search(r"[{}]|None(?! of)|\b(de|a) el \w+[♣♦♥♠]", text_of(page.wait(0)))

    page = tap(at_the_sheet(RULES[variant], f"lang={language}"), "review")
    review = page.screen.review
    assert review.mistakes
    for step in review.steps_with_moves[::4]:
        page.do("review_at", str(step))
        check()
        page.do("review_seat", str(1 + step % (review.played.variant.players - 1)))
        check()
    for step in list(review.mistakes)[:3]:
        page.do("why", str(step))
        check()
        page.click("line", "best").settle()
        check()
    tap(page.do("close"), "watch-master")
    for step in review.steps_with_moves[::4]:
        page.do("review_at", str(step))
        check()
