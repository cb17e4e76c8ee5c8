"""Tests the guides' examples against the engine, and their translations against each other."""

import re

import pytest

from hearts.engine.cards import ALL_CARDS
from hearts.engine.rules import Rules
from hearts.engine.scoring import round_scores
from hearts.features.learn.view import GUIDES
from hearts.features.progress.progress_view import GUIDE_PARTS
from hearts.i18n.texts import CATALOGUES
from tests.support import board, card, cards
from tools.site.guides import TEXTS, article, articles, read_json

EXAMPLES = read_json("examples")


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_engine_agrees_with_the_example(name):
    example = EXAMPLES[name]
    if "taken" in example:
        taken = cards(example["taken"])
        rules = Rules(scoring=example.get("scoring", "classic"))
        assert round_scores([taken, ALL_CARDS - taken], rules)[0] == example["score"]
        return
    played = f"{example['earlier']} {example['table']}"
    cards(f"{played} {example.get('held', '')}")  # This raises if a card appears twice.
    if "winner" in example:
        assert board(played).tricks[-1].top.card == card(example["winner"])
    else:
        assert board(played).playable(cards(example["held"])) == cards(example["playable"])
    if "advised" in example:
        winning = board(f"{played} {example['advised']}").tricks[-1].top.card
        advised_card_loses = winning != card(example["advised"])
        assert advised_card_loses == example["loses"]


@pytest.mark.parametrize("guide", GUIDES)
def test_both_languages_have_the_same_sections_examples_and_figures(guide):
    english, spanish = ((TEXTS / code / f"{guide}.html").read_text() for code in ("en", "es"))
    placeholders = re.compile(r'\{\w+:[\w-]+\}|id="[\w-]+"')
    assert placeholders.findall(english) != []
    assert placeholders.findall(english) == placeholders.findall(spanish)


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("guide", GUIDES)
def test_every_placeholder_in_a_guide_is_filled_in(guide, language):
    assert "{" not in article(language, guide)


def test_an_article_in_the_game_brings_no_id_that_the_table_might_have():
    assert 'id="table"' in article("en", "how-to-play")
    assert [name for name, text in articles().items() if b" id=" in text] == []


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_part_that_progress_points_to_is_in_its_guide(language):
    shipped = articles()
    for link in GUIDE_PARTS.values():
        page = shipped[f"hearts/i18n/texts/{language}/{link.guide}.html"]
        assert f'data-part="{link.section}"'.encode() in page
