"""Partners, Spot, Black Maria, and three or five players, at the table."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from hearts.app.features import FEATURES
from hearts.engine.deal import format_deal, parse_deal, shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, PRESETS, Direction, Rules
from hearts.features.progress.model import ReviewPastHand
from hearts.features.puzzles.own_mistakes import own_mistakes
from hearts.i18n.translator import Translator
from hearts.links.model import DealLink
from hearts.links.rules_text import read_rules
from hearts.player import history
from hearts.player.achievements import earned_in_match
from hearts.player.game import Game
from hearts.player.lengths import Length
from hearts.player.storage.backup import read_backup, write_backup
from hearts.player.variants import KEYS, house_rule_names
from hearts.ui.downloads import Pack
from hearts.ui.effects import Command
from hearts.ui.messages import (
    DownloadsChanged,
    FileChosen,
    Open,
    PlayDaily,
    Rename,
    StartFirstLesson,
    Tick,
)
from hearts.ui.narration import headlines, move_events, rule_changes
from hearts.ui.new_game import SetFormChoice, SetFormSwitch, current_form
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import LINK, saved_game
from tests.support import SUN_DEAL, played_out, positions

GAMES = ["partners", "scoring:spot", "scoring:black-maria", "players:3", "players:5"]
FIVE = Rules(players=5)


def dealt(rules, seed=1):
    """Return a new match with a shuffled deal."""
    return Match.start(shuffled_deal(Random(seed), rules.variant), rules)


@cache
def _finished(rules):
    limit = 150 if "spot" in rules else 40
    page = FakePage(query=f"rules={rules},limit:{limit}&level=beginner&pace=instant")
    while page.settle().board.phase != "match-over":
        assert "{" not in page.markup
        page.move()
    return page.storage


def finished(rules, query=""):
    """Return a page on which a match under those rules has just ended."""
    return FakePage(MemoryStorage(_finished(rules)), query)


@pytest.mark.parametrize("rules", [*GAMES, "partners,scoring:spot", "players:5,scoring:spot"])
def test_a_whole_match_is_played_saved_and_counted_apart_from_classic(rules):
    page = finished(rules)
    match, saved = page.game.match, page.saved
    assert KEYS[match.rules.variant] == rules
    assert match.over
    assert page.notices == []
    assert len(page.board.seats) == match.rules.players

    assert json.loads(page.storage["hearts.statistics"])["totals"] == {}
    totals = saved.variants[rules].of("beginner", False, Length.OTHER)
    place = match.standing.place(0)
    assert sum(totals.queen_by_seat.dealt) == sum(totals.queen_by_seat.taken) == len(match.rounds)
    assert totals.matches == 1
    assert totals.places[place - 1] == 1
    assert history.game_of(saved.history[0]).match.rounds == match.rounds
    assert history.read_entry(saved.history[0]).place == place
    assert read_backup(write_backup(saved).encode()).applied_to(saved) == saved
    page.do("next")
    assert page.game.match.rules == match.rules


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("rules", GAMES)
def test_every_screen_is_drawn_over_a_variant_and_over_classic_with_one_beneath(rules, language):
    page = finished(rules, f"lang={language}")
    game_id = page.game.id
    screens = [name for names in FEATURES.values() for name in names if isinstance(name, str)]
    for _ in range(2):
        for name in sorted(set(screens) - {"puzzles"}):
            page.send(Open(name, game_id))
            assert "{" not in page.markup
            assert page.screen
            page.do("close")
        page.send(Open("past_match", game_id)).send(ReviewPastHand(0, 3))
        assert page.screen.name == "review"
        assert "{" not in page.markup
        page.do("close").do("first_lesson")


def test_the_history_holds_every_pass_of_five():
    match = played_out(dealt(FIVE), Random(3))
    while len(match.rounds) < len(FIVE.cycle):
        match = played_out(match.next_round(dealt(FIVE, len(match.rounds)).round.deal), Random(3))
    assert {Direction.TWO_LEFT, Direction.TWO_RIGHT} <= {
        played.direction for played in match.rounds
    }
    (line,) = history.with_match((), Game(match, "casual"), 0)
    assert history.game_of(line).match.rounds == match.rounds
    assert history.game_of(line.replace("players:5", "players:3")) is None


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.parametrize("way_in", [PlayDaily(), StartFirstLesson(), Open("puzzles")])
def test_what_is_classic_has_four_seats_and_gives_the_match_back(players, way_in):
    page = FakePage(saved_game(dealt(Rules(players=players, scoring="spot")), pace="instant"))
    match = page.move().settle().game.match
    page.send(way_in).settle()
    assert len(page.board.seats) == 4
    assert page.scene.words.variant == CLASSIC.variant
    page.move().settle()
    assert len(page.board.seats) == 4
    page.do("leave_practice")
    assert len(page.board.seats) == players
    assert page.game.match == match


def test_par_is_worked_out_for_four_while_five_wait(short_search):
    page = FakePage(saved_game(dealt(FIVE)), "daily=today").think()
    assert len(page.saved.calendar.day("2026-12-25").par_totals) == 4


def test_another_tab_and_an_import_bring_their_own_seats():
    page = FakePage(query="level=beginner")
    other = page.reopened().send(SetFormChoice("5", "players")).do("deal")
    page.send(Tick()).move().settle()
    assert len(page.board.seats) == 5
    backup = write_backup(finished("players:3").saved).encode()
    other.send(Tick()).do("open", "saves").send(FileChosen(backup)).do("confirm")
    other.do("next").move().settle()
    assert len(other.board.seats) == 3


def test_a_fifth_name_is_saved_only_while_there_is_one():
    page = FakePage(saved_game(dealt(FIVE), face="raccoon"))
    assert [seat.face for seat in page.board.seats] == ["raccoon", "fox", "bear", "hare", "frog"]
    page.send(Rename("Ana", 4))
    assert page.reopened().scene.words.name(4) == "Ana"
    page.send(Rename("", 4))
    assert page.scene.words.name(4) == "Rita"
    assert json.loads(page.storage["hearts.settings"])["names"] == [""] * 4


def test_rules_in_the_address_start_a_match_but_never_replace_one():
    page = FakePage(query="rules=Scoring%3ASpot%2Climit%3A500.")
    assert page.game.match.rules == PRESETS["spot"]
    assert page.saved.settings.rules == CLASSIC
    page = page.reopened("rules=players:3")
    assert page.game.match.rules == PRESETS["spot"]
    page.do("deal")
    assert page.game.match.rules == Rules(players=3)
    assert page.scene.address == ""
    assert finished("partners", "rules=players:5").do("next").game.match.rules == FIVE


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("players:6", "“players” cannot be “6”"),
        ("partners,players:5", "needs four players, not 5"),
        ("spot", "no rule called “spot”"),
    ],
)
def test_bad_rules_in_the_address_are_named_and_ignored(rules, cause):
    page = FakePage(query=f"rules={rules}")
    assert page.notices == ["bad_rules"]
    assert page.game.match.rules == CLASSIC
    assert cause in page.markup


@pytest.mark.parametrize("rules", [*GAMES, "players:5,scoring:black-maria"])
def test_a_link_carries_its_variant_however_it_is_wrapped(rules):
    rules = read_rules(rules)
    link = DealLink(dealt(rules).round.deal, rules.cycle[-2], rules)
    text = f"Try this: <https://example.org/?{link.query}>."
    for width in (len(text), 72, 41, 23):
        wrapped = "\n> ".join(text[at : at + width] for at in range(0, len(text), width))
        assert FakePage().do("paste", wrapped).game.match == link.match()
    assert len(FakePage(query=link.query).board.seats) == rules.players


@pytest.mark.parametrize("players", [3, 5])
def test_a_bare_deal_is_for_as_many_as_it_has_hands(players):
    match = dealt(Rules(players=players))
    assert FakePage().do("paste", format_deal(match.round.deal)).game.match == match


def test_a_fault_in_a_link_is_named_for_its_own_game_and_not_the_tables():
    def problem(text):
        return FakePage(saved_game(dealt(Rules(players=3)))).do("open", "deals").do("paste", text)

    three, five = (format_deal(dealt(Rules(players=n)).round.deal) for n in (3, 5))
    causes = {
        f"{LINK}&rules=players:5": "4 hands instead of five",
        f"deal={three}": "3 hands instead of four",
        f"deal={three}&pass=across&rules=players:3": "no pass “across” with 3 players",
        f"deal={five[:-1]}&rules=players:5": "Hand 5 has 9 cards instead of 10",
        LINK[:-1]: "East has 12 cards instead of 13",
        "view=analyse&house=players:3&position=x": "Analyse only works with four players",
    }
    for text, cause in causes.items():
        assert cause in problem(text).problem


def test_each_preset_takes_the_place_of_the_last_and_leaves_house_rules():
    page = FakePage().do("open", "home")
    for name in (*PRESETS, *reversed(PRESETS)):
        page.send(SetFormChoice(name, "preset"))
        assert not house_rule_names(current_form(page.state).rules)
        page.do("deal")
        assert page.game.match.rules == PRESETS[name]
        page.do("open", "home")
    page.send(SetFormSwitch(True, "sun_doubles")).send(SetFormChoice("partners", "preset"))
    page.send(SetFormChoice("spot", "scoring"))
    mixed = replace(PRESETS["spot"], partners=True, sun_doubles=True)
    page.do("deal")
    assert page.game.match.rules == mixed
    assert "Spot · Partners +" in page.markup


def test_partners_with_five_says_why_not():
    page = (
        FakePage()
        .do("open", "home")
        .send(SetFormChoice("5", "players"))
        .send(SetFormChoice("partners", "preset"))
    )
    page.do("deal")
    assert "needs four players, not 5" in page.markup
    assert page.game.match.rules == CLASSIC
    page.send(SetFormChoice("spot", "preset"))
    assert "needs four players" not in page.markup
    page.do("deal")
    assert page.game.match.rules == replace(PRESETS["spot"], players=5)


def test_the_rules_in_play_are_this_games():
    rules = Rules(players=5, scoring="spot", any_club_opens=True, moon_subtracts=True)
    assert rule_changes(rules, Translator("en"))[2:] == [
        "Passing: left, right, two to the left, two to the right, none",
        "Whoever has the 3♣ may lead any club",
        "Shooting the moon takes 129 off your total",
    ]


@pytest.mark.parametrize(
    ("shooter", "told"),
    [
        ("N", ["You and North win the game with 0 points!", "You and North shot the moon!"]),
        ("E", ["West and East win the game with 0 points.", "West and East shot the moon!"]),
    ],
)
def test_partners_win_and_shoot_together(shooter, told):
    rules = Rules(partners=True, limit=25, passing="never")
    match = played_out(
        Match.start(parse_deal(SUN_DEAL.replace("S:", f"{shooter}:")), rules), Random(1)
    )
    game = Game(match, "casual")
    assert headlines(game, Translator("en", variant=rules.variant))[:2] == told
    assert (game.celebration == "won") == (shooter == "N")
    assert FakePage(saved_game(match)).markup.count('class="pair"') == 2


def test_the_penalty_spades_are_named_when_they_are_taken():
    rules = PRESETS["black-maria"]
    rounds = [match.round for match in positions(dealt(rules), Random(1))]
    words, pairs = Translator("en", variant=rules.variant), pairwise(rounds)
    said = " ".join(
        e.text for pair in pairs for e in move_events(*pair, words) if e.kind == "queen"
    )
    assert "the K♠" in said
    assert "the A♠" in said


def test_a_variant_earns_nothing_that_counts_points_and_sets_no_puzzle():
    def earned(rules):
        match = played_out(Match.start(parse_deal(SUN_DEAL), rules), Random(1))
        return list(
            earned_in_match(Game(replace(match, openings=(Standing((0, 99, 99, 99)),)), "casual"))
        )

    assert earned(Rules(passing="never")) == ["feather"]
    assert earned(Rules(passing="never", scoring="spot")) == []
    line = finished("scoring:spot").saved.history[0] + "90:1a //"
    assert own_mistakes((line.replace("scoring:spot", ""),))
    assert own_mistakes((line,)) == []


def test_classic_never_asks_for_the_variants_weights_and_a_variant_waits_for_them():
    page = FakePage(query="level=beginner").send(DownloadsChanged(frozenset({Pack.VARIANTS})))
    page.move().settle()
    assert page.board.phase == "play"
    assert page.notices == []
    assert Command.FETCH_VARIANT_WEIGHTS not in page.effects
    page.send(SetFormChoice("3", "players")).do("deal").do("confirm").move().settle()
    assert page.effects.count(Command.FETCH_VARIANT_WEIGHTS) == 1
    assert page.notices == ["late"]
    page.send(DownloadsChanged(frozenset({Pack.VARIANTS}), failed=True))
    assert page.notices == ["late_failed"]
    page.do("daily")
    assert page.notices == []
    page.do("leave_practice").send(DownloadsChanged(frozenset()))
    page.settle()
    assert page.board.phase == "play"
    assert page.notices == []


def test_a_past_variant_asks_for_the_weights_to_be_reviewed():
    page = finished("partners")
    game_id = page.game.id
    page.do("first_lesson").send(DownloadsChanged(frozenset({Pack.VARIANTS})))
    page.do("open", "past_match", topic=game_id).click("review_past")
    assert Command.FETCH_VARIANT_WEIGHTS in page.effects
    page.settle()
    assert page.screen.review.comments == {}
