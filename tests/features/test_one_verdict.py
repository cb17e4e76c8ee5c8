"""Positions in which the coach once contradicted itself, judged with its full effort."""

import re
from dataclasses import replace

import pytest

from hearts.ai.advice import Advice, Estimate, finish
from hearts.ai.levels import choose
from hearts.coach.grades import accuracy_of
from hearts.coach.hints import hint_for
from hearts.coach.measure import price
from hearts.coach.results import Goal
from hearts.coach.review import Decision
from hearts.coach.verdicts import Verdict, verdict_on
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import Direction, Rules
from hearts.features.review.notes import note_for
from hearts.i18n.translator import Translator
from hearts.player.game import Game, Kind
from hearts.ui.marking import work_out_mark
from hearts.ui.messages import MakeMove
from hearts.ui.narration import hint_text, outlook_text
from hearts.ui.thinker import Thinker
from tests.fake_page import FakePage
from tests.features.test_blunder_check import DEAL, QUEEN_OR_TWO
from tests.saved_games import saved_game
from tests.support import cards, round_of

EN = Translator("en")
KING_OF_CLUBS = "S:98.KJ7.A84.AT873+AQ76.AQT85.6.542+K542.632.Q972.J9+JT3.94.KJT53.KQ6"
ALL_FREE = {cards(name): Estimate(0, 0, 0) for name in ("4S", "6S", "8S")}
SHORT_GAME = "S:KJ974.643.752.J2 AQ632.T5.Q96.A65 T85.QJ982.AK4.74 .AK7.JT83.KQT983"


def with_totals(match, totals):
    return replace(match, openings=(Standing(totals),))


def mark_of(view, move):
    return finish(work_out_mark(Decision(0, view, move), Thinker()))


def test_the_figure_the_check_the_mark_the_grade_and_the_review_agree():
    page = FakePage(query=f"level=casual&pace=instant&deal={KING_OF_CLUBS}")
    while len(page.settle().board.view.finished_tricks) < 7:
        page.send(MakeMove(choose("master", page.board.view)))
    match = page.game.match
    shown = {held.card: held.cost for held in page.do("odds").settle().board.hand if held.figure}
    worst = max(shown, key=shown.get)
    assert verdict_on(shown[worst], 1) is Verdict.BLUNDER

    page = FakePage(saved_game(match, "casual", check_play=True), "pace=instant")
    page.press(str(worst)).settle()
    assert f"costs about {round(shown[worst])} points" in page.said
    page.press(str(worst))
    while not page.settle().board.sheet:
        page.send(MakeMove(choose("master", page.board.view)))
    marks = page.think().board.sheet.marks
    (mark,) = (each for each in marks.marks if each.better)
    assert mark.cost == shown[worst]
    assert marks.accuracy == accuracy_of([mark])
    review = page.click("review").do("review_at", "8").settle().screen.review
    assert review.mistakes == {8: mark}
    assert f"{round(shown[worst])} points" in note_for(review, EN).eyebrow


def test_a_short_games_accuracy_is_lost_only_on_moves_marked_as_mistakes():
    start = Match.start(parse_deal(SHORT_GAME), Rules(limit=25), Direction.RIGHT)
    match = with_totals(start, (4, 2, 20, 0))
    for seat, passed in enumerate(["2C JC 5D", "5C AC 6D", "4C 7C 4D", "7H KH AH"]):
        match = match.moved(seat, cards(passed))
    plays, marks = "TS 8S 5S KD AD 7H 9H AH 2H 8H QH JH KH", []
    while not match.round.over:
        view = match.view(match.round.turn)
        move = choose("strong", view)
        if view.seat == 2:
            legal = [name for name in plays.split() if cards(name) <= view.legal]
            move = cards(legal[0]) if legal else move
            marks.append(mark_of(view, move))
        match = match.moved(view.seat, move)
    mistakes = [mark for mark in marks if mark.verdict is not Verdict.SOUND]
    assert accuracy_of(marks) == accuracy_of(mistakes) < 100


def test_the_daily_is_priced_by_the_players_own_points_whatever_the_totals():
    def cost(totals):
        game = Game(with_totals(QUEEN_OR_TWO, totals), "strong", Kind.DAILY, origin="2026-12-25")
        return finish(price(game.coached_view, cards("2S"))).estimate.cost

    assert cost((0, 0, 0, 0)) == cost((70, 5, 60, 60)) > 2.5


def test_a_decided_match_is_graded_by_the_hands_points():
    level = mark_of(QUEEN_OR_TWO.view(0), cards("2S"))
    lost = mark_of(with_totals(QUEEN_OR_TWO, (99, 5, 60, 60)).view(0), cards("2S"))
    assert lost.verdict is Verdict.BLUNDER
    assert lost.cost == pytest.approx(level.cost, rel=0.25)


def test_a_match_that_is_certainly_lost_shows_no_chance():
    # South has the queen and North some hearts, so there is no moon, and South passes the limit.
    plays = "2C JC TC 6C 3S 8S 4S QS TH 5H AH 2H 9D 2D"
    played = round_of(DEAL, plays, Rules(lead_hearts_anytime=True))
    start = Match.start(DEAL, played.rules, Direction.NONE)
    view = with_totals(start.with_round(played), (99, 5, 60, 60)).view(0)
    hint = finish(hint_for(view))
    assert hint.goal is Goal.DECIDED
    assert outlook_text(view, hint, EN) == EN("chance.win", percent=0)


def test_a_middle_card_under_the_trick_is_not_called_a_high_one():
    deal = parse_deal("S:864.T98.7654.432 AK3.765.AKQ.J987 T75.AKQJ.JT9.KQT QJ92.432.832.A65")
    match = Match.start(deal, direction=Direction.NONE).with_round(round_of(deal, "2C JC TC AC 9S"))
    hint = finish(Thinker().explanation(match.view(0), Advice(cards("6S"), ALL_FREE)))
    assert not re.search(r"high(est)? (card|one)", hint_text(hint, EN))
