"""What the rules card says for each game."""

import re
from dataclasses import replace

import pytest

from hearts.engine.rules import CLASSIC, PASS_CYCLES, SWITCHES, Rules
from hearts.engine.variant import VARIANTS
from hearts.features.course.model import SetCardGame, SetCardPlayers
from hearts.features.course.rules_card import card_page
from hearts.i18n.translator import Translator
from hearts.ui.effects import Command
from tests.fake_page import FakePage


def card_for(rules, language="en"):
    return re.search("<article.*</article>", card_page(rules, "", Translator(language)))[0]


def passes_in(markup):
    return re.findall(r'scope="row">\d+</th><td>([^<]+)', markup)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_rule_changes_the_card(language):
    games = [Rules(limit=60), *(replace(CLASSIC, **{name: True}) for name in SWITCHES)]
    games += [Rules(passing=name) for name in PASS_CYCLES]
    games += [Rules(players=count, partners=pairs, scoring=way) for count, pairs, way in VARIANTS]
    cards = {rules: card_for(rules, language) for rules in games}
    assert len(set(cards.values())) == len(cards)
    assert "{" not in "".join(cards.values())


@pytest.mark.parametrize(
    ("rules", "columns", "passes"),
    [
        (CLASSIC, 4, ["left", "right", "across", "no passing", "left"]),
        (Rules(partners=True, passing="right"), 2, ["right"] * 5),
        (Rules(players=3), 3, ["left", "right", "no passing", "left", "right"]),
    ],
)
def test_the_grid_has_a_column_for_each_side_and_the_pass_of_each_hand(rules, columns, passes):
    markup = card_for(rules)
    assert len(re.findall(r"Name \d", markup)) == columns
    assert passes_in(markup)[:5] == passes


def test_it_opens_on_the_rules_in_play_and_can_show_another_game():
    page = FakePage(query="view=learn&rules=players:5,limit:60").click("open", "rules_card")
    assert card_for(Rules(players=5, limit=60)) in page.reopened().markup
    page.send(SetCardPlayers(3)).send(SetCardGame("omnibus"))
    assert card_for(Rules(players=3, jack_of_diamonds=True)) in page.markup
    assert card_for(Rules(partners=True)) in page.send(SetCardGame("partners")).markup
    assert Command.PRINT in page.click("print").effects
    assert page.click("back").screen.name == "learn"
