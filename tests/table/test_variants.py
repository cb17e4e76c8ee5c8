"""Partners, Spot, Black Maria, and three or five players, at the table."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from hearts.app.links import DealLink, read_rules
from hearts.app.narration import headlines, move_events, rule_changes
from hearts.engine.deal import format_deal, parse_deal, shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, PRESETS, Direction, Rules
from hearts.i18n.translator import Translator
from hearts.player import history
from hearts.player.achievements import in_match
from hearts.player.game import Game
from hearts.player.own_mistakes import own_mistakes
from hearts.player.storage.backup import read_backup, write_backup
from hearts.player.variants import KEYS
from hearts.table.effects import Request
from hearts.table.intents import Arrival, Fill, Import, Rename, Tick
from hearts.table.late import Pack
from hearts.table.new_game import conflict, house_rules
from hearts.table.state import Screen
from hearts.web.screens import dialogs, sheet, snapshot
from tests.fake_storage import MemoryStorage
from tests.support import SUN_DEAL, played_out, positions
from tests.table.sitting import LINK, Sitting, saved_game

GAMES = ["partners", "scoring:spot", "scoring:black-maria", "players:3", "players:5"]
FIVE = Rules(players=5)


def dealt(rules, seed=1):
    return Match.start(shuffled_deal(Random(seed), rules.variant), rules)


def drawn(table):
    """The markup of all that is on show."""
    shown, panel = table.scene, table.scene.panel
    parts = list(snapshot.snapshot(shown)["parts"].values())
    if shown.sheet:
        parts.append(sheet.sheet(shown.sheet, shown.settings.face, "", shown.words))
    if panel and panel.page:
        parts.append(dialogs.page_markup(shown, panel, panel.page))
    if panel and panel.dialog:
        parts.append(dialogs.dialog_markup(shown, panel, panel.dialog, lambda *_: "", True))
    return "".join(parts)


@cache
def _finished(rules):
    limit = 150 if "spot" in rules else 40
    table = Sitting(query=f"rules={rules},limit:{limit}&level=beginner&pace=instant")
    while table.settle().scene.phase != "match-over":
        assert "{" not in drawn(table)
        table.move()
    return table.storage


def finished(rules, query=""):
    return Sitting(MemoryStorage(_finished(rules)), query)


@pytest.mark.parametrize("rules", [*GAMES, "partners,scoring:spot", "players:5,scoring:spot"])
def test_a_whole_match_is_played_saved_and_counted_apart_from_classic(rules):
    table = finished(rules)
    match, saved = table.game.match, table.runner.table.profile.saved
    assert (KEYS[match.rules.variant], match.over, table.notices) == (rules, True, [])
    assert len(table.scene.seats) == match.rules.players

    assert json.loads(table.storage["hearts.statistics"])["totals"] == {}
    totals, place = saved.variants[rules].of("beginner", False), match.standing.place(0)
    assert (totals.matches, totals.places[place - 1]) == (1, 1)
    assert history.game_of(saved.history[0]).match.rounds == match.rounds
    assert history.entry(saved.history[0]).place == place
    assert read_backup(write_backup(saved).encode()).laid_over(saved) == saved
    assert table.do("next").game.match.rules == match.rules


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("rules", GAMES)
def test_every_screen_is_drawn_over_a_variant_and_over_classic_with_one_beneath(rules, language):
    table = finished(rules, f"lang={language}")
    game_id, skipped = table.game.id, ("question", "review", "story", "conditions", "credits")
    openings = [
        ("open", screen) for screen in Screen if screen not in (*skipped, "daily", "puzzles")
    ]
    openings += [("past_match", game_id), ("review", f"{game_id}.0:3"), ("analyse", "")]
    for _ in range(2):
        for opening in openings:
            assert "{" not in drawn(table.do(*opening))
            assert table.dialog
            table.do("close")
        table.do("guided")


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
@pytest.mark.parametrize("way_in", ["daily", "guided", "puzzles"])
def test_what_is_classic_has_four_seats_and_gives_the_match_back(players, way_in):
    table = Sitting(saved_game(dealt(Rules(players=players, scoring="spot")), pace="instant"))
    match = table.move().settle().game.match
    table.do(way_in).settle()
    assert (len(table.scene.seats), table.scene.words.variant) == (4, CLASSIC.variant)
    assert len(table.move().settle().scene.seats) == 4
    assert len(table.do("leave_practice").scene.seats) == players
    assert table.game.match == match


def test_par_is_worked_out_for_four_while_five_wait(short_search):
    table = Sitting(saved_game(dealt(FIVE)), "daily=today").think()
    assert len(table.runner.table.profile.saved.calendar.day("2026-12-25").par_totals) == 4


def test_another_tab_and_an_import_bring_their_own_seats():
    table = Sitting(query="level=beginner")
    other = table.reopened().send(Fill("players", "5")).do("deal")
    assert len(table.send(Tick()).move().settle().scene.seats) == 5
    backup = write_backup(finished("players:3").runner.table.profile.saved).encode()
    other.send(Tick()).do("open", "saves").send(Import(backup)).do("confirm")
    assert len(other.do("next").move().settle().scene.seats) == 3


def test_a_fifth_name_is_saved_only_while_there_is_one():
    table = Sitting(saved_game(dealt(FIVE), face="raccoon"))
    assert [seat.face for seat in table.scene.seats] == ["raccoon", "fox", "bear", "hare", "frog"]
    assert table.send(Rename(4, "Ana")).reopened().scene.words.name(4) == "Ana"
    assert table.send(Rename(4, "")).scene.words.name(4) == "Rita"
    assert json.loads(table.storage["hearts.settings"])["names"] == [""] * 4


def test_rules_in_the_address_start_a_match_but_never_replace_one():
    table = Sitting(query="rules=Scoring%3ASpot%2Climit%3A500.")
    assert (table.game.match.rules, table.runner.table.profile.saved.settings.rules) == (
        PRESETS["spot"],
        CLASSIC,
    )
    table = table.reopened("rules=players:3")
    assert table.game.match.rules == PRESETS["spot"]
    assert (table.do("deal").game.match.rules, table.scene.query) == (Rules(players=3), "")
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
    table = Sitting(query=f"rules={rules}")
    assert (table.notices, table.game.match.rules) == (["bad_rules"], CLASSIC)
    assert cause in drawn(table)


@pytest.mark.parametrize("rules", [*GAMES, "players:5,scoring:black-maria"])
def test_a_link_carries_its_variant_however_it_is_wrapped(rules):
    rules = read_rules(rules)
    link = DealLink(dealt(rules).round.deal, rules.cycle[-2], rules)
    text = f"Try this: <https://example.org/?{link.query}>."
    for width in (len(text), 72, 41, 23):
        wrapped = "\n> ".join(text[at : at + width] for at in range(0, len(text), width))
        assert Sitting().do("paste", wrapped).game.match == link.match()
    assert len(Sitting(query=link.query).scene.seats) == rules.players


@pytest.mark.parametrize("players", [3, 5])
def test_a_bare_deal_is_for_as_many_as_it_has_hands(players):
    match = dealt(Rules(players=players))
    assert Sitting().do("paste", format_deal(match.round.deal)).game.match == match


def test_a_fault_in_a_link_is_named_for_its_own_game_and_not_the_tables():
    def problem(text):
        return Sitting(saved_game(dealt(Rules(players=3)))).do("open", "deals").do("paste", text)

    three, five = (format_deal(dealt(Rules(players=n)).round.deal) for n in (3, 5))
    causes = {
        f"{LINK}&rules=players:5": "4 hands instead of five",
        f"deal={three}": "3 hands instead of four",
        f"deal={three}&pass=across&rules=players:3": "no pass “across” with 3 players",
        f"deal={five[:-1]}&rules=players:5": "Hand 5 has 9 cards instead of 10",
        LINK[:-1]: "East has 12 cards instead of 13",
        "view=analyse&house=players:3&position=x": "Analyse is for four players",
    }
    for text, cause in causes.items():
        assert cause in problem(text).dialog.problem


def test_each_preset_takes_the_place_of_the_last_and_leaves_house_rules():
    table = Sitting().do("open", "home")
    for name in (*PRESETS, *reversed(PRESETS)):
        assert house_rules(table.send(Fill("preset", name)).scene.panel.draft) == 0
        assert table.do("deal").game.match.rules == PRESETS[name]
        table.do("open", "home")
    for field in [("sun_doubles", True), ("preset", "partners"), ("scoring", "spot")]:
        table.send(Fill(*field))
    mixed = replace(PRESETS["spot"], partners=True, sun_doubles=True)
    assert table.do("deal").game.match.rules == mixed
    assert "Spot · Partners +" in drawn(table)


def test_partners_with_five_says_why_not():
    table = Sitting().do("open", "home").send(Fill("players", "5")).send(Fill("preset", "partners"))
    assert "needs four players, not 5" in drawn(table.do("deal"))
    assert table.game.match.rules == CLASSIC
    assert not conflict(table.send(Fill("preset", "spot")).scene.panel.draft, table.scene.words)
    assert table.do("deal").game.match.rules == replace(PRESETS["spot"], players=5)


def test_the_rules_in_play_are_this_games():
    rules = Rules(players=5, scoring="spot", any_club_opens=True, moon_subtracts=True)
    assert rule_changes(rules, Translator("en"))[2:] == [
        "Passing: left, right, two to the left, two to the right, none",
        "The holder of the 3♣ may open with any club",
        "A moon takes 129 off the shooter",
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
    assert [game.occasion(seat) == "won" for seat in (0, 2)] == [shooter == "N"] * 2
    assert drawn(Sitting(saved_game(match))).count('class="pair"') == 2


def test_the_dear_spades_are_named_when_they_are_taken():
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
        return list(in_match(Game(replace(match, openings=(Standing((0, 99, 99, 99)),)), "casual")))

    assert earned(Rules(passing="never")) == ["feather"]
    assert earned(Rules(passing="never", scoring="spot")) == []
    line = finished("scoring:spot").runner.table.profile.saved.history[0] + "90:1a //"
    assert own_mistakes((line.replace("scoring:spot", ""),))
    assert own_mistakes((line,)) == []


def test_classic_never_asks_for_the_variants_weights_and_a_variant_waits_for_them():
    table = Sitting(query="level=beginner").send(Arrival(frozenset({Pack.VARIANTS})))
    assert (table.move().settle().scene.phase, table.notices) == ("play", [])
    assert Request.FETCH_VARIANTS not in table.effects
    table.send(Fill("players", "3")).do("deal").do("confirm").move().settle()
    assert (table.effects.count(Request.FETCH_VARIANTS), table.notices) == (1, ["late"])
    assert table.send(Arrival(frozenset({Pack.VARIANTS}), failed=True)).notices == ["late_failed"]
    assert table.do("daily").notices == []
    table.do("leave_practice").send(Arrival(frozenset()))
    assert (table.settle().scene.phase, table.notices) == ("play", [])


def test_a_past_variant_asks_for_the_weights_to_be_reviewed():
    table = finished("partners")
    game_id = table.game.id
    table.do("guided").send(Arrival(frozenset({Pack.VARIANTS}))).do("review", f"{game_id}.0")
    assert Request.FETCH_VARIANTS in table.effects
    assert table.settle().dialog.review.verdicts == ()
