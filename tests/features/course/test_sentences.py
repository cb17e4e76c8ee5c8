"""The lessons' sentences: short, complete, and with no word before it is taught."""

import re

import pytest

from hearts.engine.cards import DECK, HIGH_SPADES, QUEEN_OF_SPADES
from hearts.features.course.lessons import lessons
from hearts.features.course.script import after_move
from hearts.features.course.words import texts_in
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import card_label
from tests.features.course.student import every_turn, open_moves
from tests.support import ROOT

each_language = pytest.mark.parametrize("language", CATALOGUES)
MAX_LETTERS = 150  # What a small phone has room for.
# By the sentence that teaches it: a term's pattern in English and in Spanish.
GLOSSARY = [
    ("trick.suits", r"suits?", r"palos?"),
    ("trick.suits", r"clubs?|diamonds?|spades?|hearts?", r"trébol\w*|diamantes?|picas?|coraz\w+"),
    ("trick.suits.done", r"tricks?", r"bazas?"),
    ("trick.follow", r"lead\w*|led", r"sal|sal(e|es|en|ir|ida|ido|ga|gan|ieron)"),
    ("trick.follow", r"follow\w*", r"s(egui|igue)\w* el palo"),
    ("trick.ranks", r"jacks?|queens?|kings?|aces?", r"jotas?|reinas?|rey|reyes|as"),
    ("trick.discard", r"discard\w*", r"desc[aá]rt\w+"),
    ("points.heart", r"points?", r"puntos?"),
    ("points.exception", r"moon", r"luna"),
    ("passing.three", r"pass\w*", r"p[aá]sa(r|s|d[ao]|ste|la)?(?! pocas)|pase"),
    ("passing.three.done", r"hands?", r"manos?"),
    ("passing.low", r"break\w*|broken", r"romp\w+|rotos"),
    ("hand.t13.done", r"totals?", r"total(es)?"),
    ("hand.game", r"(?<!this )games?", r"partidas?"),
    ("ducking.higher", r"duck\w*", r"ju(g|eg)\w+ por debajo"),
    ("emptying.diamonds", r"empt(y|ies|ied|ying)", r"vac[ií]\w+"),
    ("guarding.guards", r"guards?", r"protectoras?"),
    ("exits.exit", r"exits?", r"escapes?"),
    ("table.dealing", r"deal\w*", r"repart\w+"),
    ("table.check.done", r"revok\w+", r"renuncios?"),
]
NEVER_TAUGHT = {
    "en": r"voids?|trumps?|singletons?|ranks?|rounds?|slough\w*|penalty cards?|stoppers?",
    "es": r"triunfos?|fall[ao]\w*|asist\w+|arrastr\w+|rondas?|coge\w*|ordenador|vosotros",
}


def keys_in_order(language):
    """Return the keys of the lessons' sentences, in the order in which a player can meet them."""
    keys = []
    for lesson in lessons():
        for exercise in lesson.exercises:
            for turn in exercise.turns:
                keys.append(turn.key)
                if turn is exercise.turns[0]:
                    keys.append(exercise.key)  # The goal shows together with the first sentence.
                if f"{turn.key}.hint" in texts_in(language):
                    keys.append(f"{turn.key}.hint")
                keys += [f"{turn.key}.{branch.says}" for branch in turn.branches if branch.harm]
                keys += [f"{turn.key}.done"] if turn.has_comment else []
        keys.append(f"{lesson.key}.summary")
    return list(dict.fromkeys(keys))


def keys_with(pattern, language):
    texts = texts_in(language)
    has_it = re.compile(rf"\b({pattern})\b", re.IGNORECASE).search
    return [key for key in keys_in_order(language) if has_it(texts[key])]


@each_language
def test_each_language_has_the_same_sentences_with_the_same_details(language):
    def shape(code):
        return {key: set(re.findall(r"\{\w+", text)) for key, text in texts_in(code).items()}

    assert shape(language) == shape("en")
    assert not texts_in(language).keys() & CATALOGUES[language].keys()


@each_language
def test_the_lessons_use_all_their_sentences_and_lack_none(language):
    written = {key for key in texts_in(language) if key.startswith("lesson.")}
    assert written == {*keys_in_order(language), *(lesson.key for lesson in lessons())}


def test_every_key_named_in_the_source_exists():
    source = "".join(path.read_text() for path in (ROOT / "hearts/features/course").glob("*.py"))
    named = set(re.findall(r'"((?:course|rules_card)\.\w+)"', source))
    assert named
    assert named <= texts_in("en").keys()


@each_language
def test_the_coach_says_a_sentence_or_two_at_a_time(language):
    for key in keys_in_order(language):
        text = texts_in(language)[key]
        assert len(re.findall(r"[.!?](?: |$)", text)) <= 2, key
        assert len(text) <= MAX_LETTERS, key


@pytest.mark.parametrize(("teacher", "english", "spanish"), GLOSSARY)
def test_no_word_is_used_before_it_is_taught(teacher, english, spanish):
    assert keys_with(english, "en")[0] == keys_with(spanish, "es")[0] == f"lesson.{teacher}"


@pytest.mark.parametrize("language", NEVER_TAUGHT)
def test_no_word_is_used_that_is_never_taught(language):
    assert keys_with(NEVER_TAUGHT[language], language) == []


@each_language
def test_a_sentence_names_only_cards_that_the_player_has_seen(language):
    texts = texts_in(language)

    def check(key, match):
        view = match.view(0)
        named = {card for card in DECK if card_label(card) in texts.get(key, "")}
        assert named <= view.hand | view.played | view.passed | {QUEEN_OF_SPADES} | HIGH_SPADES, key

    exercises = (exercise for lesson in lessons() for exercise in lesson.exercises)
    for turn, match in (each for exercise in exercises for each in every_turn(exercise)):
        check(turn.key, match)
        check(f"{turn.key}.hint", match)
        for move, branch in open_moves(turn, match):
            check(f"{turn.key}.{branch.says or 'done'}", after_move(match, turn, move))
