"""The coached first game, and its tips against the true deal."""

from dataclasses import replace
from random import Random

from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Suit
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.features.course import tips
from hearts.features.course.lessons import lessons
from hearts.features.course.update import COACHED_RULES
from hearts.features.course.words import texts_in
from tests.fake_page import FakePage
from tests.saved_games import own_turn, saved_game
from tests.support import positions

PENALTIES = HEARTS | {QUEEN_OF_SPADES}


def tops_trick(current, card):
    return current.play(card).tricks[-1].top.card == card


def is_sure_to_lose(current, card):
    others = frozenset().union(*current.hands[1:]) & card.suit.cards
    return others and all(other > card for other in others)


def takers(current):
    return [seat for seat, points in enumerate(current.points) if points]


CHECKS = {
    "few_guards": lambda r: (
        QUEEN_OF_SPADES in r.hands[0]
        and sum(card < QUEEN_OF_SPADES for card in r.hands[0] & SPADES) < 3
    ),
    "short_suit": lambda r: any(
        len(r.hands[0] & suit.cards) in (1, 2, 3) for suit in (Suit.CLUBS, Suit.DIAMONDS)
    ),
    "high_spade": lambda r: max(r.hands[0] & SPADES) > QUEEN_OF_SPADES,
    "may_catch_queen": lambda r: (
        any(QUEEN_OF_SPADES in hand for hand in r.hands[1:])
        and len(r.trick.plays) < 3
        and min(r.legal) < QUEEN_OF_SPADES < max(r.legal)
        and tops_trick(r, max(r.legal))
    ),
    "rival_moon": lambda r: takers(r) in ([1], [2], [3]) and r.shooter is None,
    "own_moon": lambda r: takers(r) == [0] and r.shooter is None,
    "near_limit": lambda r: (
        QUEEN_OF_SPADES in r.legal and 36 + r.points[r.trick.top.seat] + 13 >= r.rules.limit
    ),
    "drop_queen": lambda r: not tops_trick(r, QUEEN_OF_SPADES),
    "guard": lambda r: QUEEN_OF_SPADES in r.legal and min(r.legal) < QUEEN_OF_SPADES,
    "discard": lambda r: not any(tops_trick(r, card) for card in r.legal),
    "duck": lambda r: r.trick.cards & PENALTIES and not tops_trick(r, min(r.legal)),
    "free_trick": lambda r: (
        len(r.trick.plays) == 3
        and not r.play(max(r.legal)).tricks[-1].cards & PENALTIES
        and tops_trick(r, max(r.legal))
    ),
    "exit": lambda r: not r.trick and any(is_sure_to_lose(r, card) for card in r.legal),
}


def test_every_tip_is_true_when_it_is_given():
    rng, given = Random(1), set()
    for _ in range(100):
        dealt = Match.start(shuffled_deal(rng), COACHED_RULES)
        for match in positions(replace(dealt, openings=(Standing((36,) * 4),)), rng):
            if not match.round.over and match.round.turn == 0:
                for tip in tips.ideas_in(match.view(0)):
                    assert CHECKS[tip](match.round), tip
                    given.add(tip)
    assert given == CHECKS.keys() == tips.LESSON_OF_TIP.keys()
    assert {f"tip.{tip}" for tip in given} == {k for k in texts_in("en") if k.startswith("tip.")}
    assert set(tips.LESSON_OF_TIP.values()) <= {lesson.name for lesson in lessons()}


def test_it_is_short_and_the_coach_speaks_now_and_then_but_never_twice_alike_in_a_hand():
    page = FakePage(saved_game(own_turn(13), moon_warning="off")).do("coached_game").do("confirm")
    assert (page.game.level, page.game.match.rules.limit) == ("beginner", 50)
    said = []
    while not page.settle().board.phase.over:
        said.append(page.board.coach.remark)
        assert page.reopened().board.coach.remark == said[-1]
        page.move()
    spoken = list(filter(None, said))
    assert 1 < len(spoken) == len(set(spoken)) < len(said) / 2


def test_it_asks_before_it_replaces_a_match_and_does_not_replace_itself():
    page = FakePage(saved_game(own_turn(9)), "view=learn").click("coached_game")
    assert page.screen.topic == "match"
    assert (page.do("close").game.match, page.game.coached) == (own_turn(9), False)
    begun = page.do("coached_game").click("confirm").move().settle().game
    page.do("open", "learn").click("coached_game")
    assert (page.screen, page.game) == (None, begun)
