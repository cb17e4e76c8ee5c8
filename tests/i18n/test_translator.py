"""The catalogues agree with each other, and the translator fills in their sentences."""

import re
import shutil
import subprocess
import sys

import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match, Standing
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import Translator, pick_language
from hearts.links.names import clean_name
from hearts.player.game import Game
from hearts.ui.markup import h, mark_up_cards
from hearts.ui.narration import headlines
from tests.support import ROOT, SUN_DEAL, card, cards, played_out, round_of

EN, ES = Translator("en"), Translator("es")


def placeholders(entry):
    return set(re.findall(r"\{(\w+)", "".join(entry)))


@pytest.mark.parametrize("language", CATALOGUES.keys() - {"en"})
def test_every_catalogue_has_the_same_sentences_with_the_same_details(language):
    def shape(code):
        entries = CATALOGUES[code].items()
        return {k: placeholders(v) for k, v in entries if not k.startswith("card.the.")}

    assert shape(language) == shape("en")


def test_a_new_language_is_one_folder(tmp_path):
    shutil.copytree(ROOT / "hearts", tmp_path / "hearts")
    folder = shutil.copytree(ROOT / "hearts/i18n/texts/en", tmp_path / "hearts/i18n/texts/pl")
    with (folder / "__init__.py").open("a") as catalogue:
        catalogue.write(
            'TEXTS["table.hearts_taken"] = ("kier", "kiery", "kierow")\n'
            "plural = lambda count: (count > 1) + (count > 4)\n"
            "polish = str.upper\n"
        )
    script = (
        "from tests.fake_page import FakePage\n"
        "words = FakePage(query='lang=pl').scene.words\n"
        "print(*(words('table.hearts_taken', count=count) for count in (1, 3, 7)))"
    )
    run = {"cwd": tmp_path, "env": {"PYTHONPATH": str(ROOT)}, "text": True}
    assert subprocess.check_output([sys.executable, "-c", script], **run) == "KIER KIERY KIEROW\n"


def test_every_key_named_in_the_source_exists():
    groups = "|".join({key.split(".")[0] for key in CATALOGUES["en"] if "." in key})
    sources = [
        ROOT / "index.html",
        *(ROOT / "hearts").rglob("*.py"),
        *(ROOT / "tools/site").glob("*.py"),
    ]
    named = {
        key for path in sources for key in re.findall(rf'"((?:{groups})\.\w+)"', path.read_text())
    }
    assert len(named) > 100
    stems = {key.rpartition(".")[0] for key in CATALOGUES["en"] if key.startswith("review.move.")}
    assert named - stems <= CATALOGUES["en"].keys()


def test_spanish_avoids_the_false_friends():
    texts = [path.read_text() for path in (ROOT / "hearts/i18n/texts/es").glob("*.*")]
    assert not re.search("truco|lider|espadas", "".join(texts), re.IGNORECASE)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (EN("say.points", seat=1, count=1), "West takes the trick: 1 point."),
        (ES("say.points", seat=0, count=1), "Te llevas la baza: 1 punto."),
        (ES("say.points", seat=2, count=-10), "Norte se lleva la baza: −10 puntos."),
        (ES.spoken(card("QS")), "reina de picas"),
        (ES("hint.pass", cards=cards("TC QS AH")), "Pasa el 10♣, el A♥ y la Q♠."),
        (ES("why.duck_lead", top=card("KD"))[:23], "Queda por debajo del K♦"),
        (ES.number(-0.04, 1), "0,0"),
        (
            Translator("en", ("", "{count}", "", ""))("say.trick", seat=1, count=3),
            "{count} takes the trick.",
        ),
    ],
)
def test_details_are_worded_for_the_language(text, expected):
    assert text == expected


def test_language_is_the_setting_or_else_the_browsers_first_known_one():
    assert pick_language("auto", ["ca", "es-AR", "en"]) == "es"
    assert pick_language("en", ["es"]) == pick_language("auto", ["fr"]) == "en"


def test_a_moon_a_tie_break_and_the_winner_are_announced():
    moon = played_out(
        Match((round_of(parse_deal(SUN_DEAL)),), (Standing(),)), None, "beginner"
    ).round

    def announced(totals):
        return headlines(Game(Match((moon,), (Standing(totals),)), "casual"), EN)[:2]

    assert announced((26, 0, 80, 9)) == [EN("say.moon.you"), EN("say.tie_break")]
    assert announced((27, 0, 80, 9)) == ["West wins the game with 26 points.", EN("say.moon.you")]


def test_names_are_cleaned_and_never_become_markup():
    assert clean_name(" a\u202eb\n李\ud800 ") == "ab 李"
    assert (
        mark_up_cards("<i>", EN) + h("b", "&", title='"') == '&lt;i&gt;<b title="&quot;">&amp;</b>'
    )
