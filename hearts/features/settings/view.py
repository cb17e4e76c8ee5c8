"""The settings, with pictures for those that change the look."""

from collections.abc import Callable

from hearts.engine.cards import SUIT_LETTERS, Card, Suit
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.game import PLAYER
from hearts.player.settings import CHOICES, LANGUAGES, Settings, suit_order
from hearts.ui.markup import Content, Html, card_face, face, h, spoken, suit_sign
from hearts.ui.messages import Rename, SetChoice, SetSwitch
from hearts.ui.views.forms import (
    checkbox,
    dialog,
    field,
    name_box,
    picture_radio,
    problem_line,
    select,
)

SAMPLE_CARDS = (Card.parse("7C"), Card.parse("7D"))
LISTS = ("language", "pace", "sort", "moon_warning")
SWITCHES = (
    "sound",
    "coaching",
    "large",
    "running_points",
    "tracker",
    "check_play",
    "play_forced",
    "single_tap",
    "shortcuts",
)


def settings_form(words: Translator, settings: Settings, problem: str, is_alone: bool) -> Html:
    """Return the settings dialog. Among friends it leaves out the player's own game and saves."""

    def pictures(name: str, draw: Callable[[str], Content], chosen: str = "") -> Html:
        chosen = chosen or getattr(settings, name)
        options = (
            picture_radio(
                draw(value), value == chosen, SetChoice(value, name), name=name, value=value
            )
            for value in CHOICES[name]
            if name != "suits" or value != "auto"
        )
        legend = h("legend", words(f"setting.{name}"))
        return h("fieldset", legend, h("div", options, class_=f"pictures of-{name}"))

    def swatch(name: str) -> Callable[[str], Content]:
        return lambda value: (
            h("i", class_="swatch", **{f"data_{name}": value}),
            words(f"setting.{name}.{value}"),
        )

    def deck(name: str) -> Content:
        sample = h("span", map(card_face, SAMPLE_CARDS), class_=f"sample sample-{name}")
        return sample, words(f"setting.deck.{name}")

    def suits(order: str) -> Content:
        each = [Suit(SUIT_LETTERS.index(letter)) for letter in order]
        said = ", ".join(words(f"suit.{suit.letter}") for suit in each)
        return h("span", map(suit_sign, each), aria_hidden="true"), spoken(said)

    def switch(name: str) -> Html:
        label, checked = words(f"setting.{name}"), getattr(settings, name)
        return checkbox(label, checked, SetSwitch(checked, name), id=f"set-{name}")

    seats = range(max(len(settings.names), words.variant.players))
    names = (_name_box(words, settings, seat) for seat in seats)
    players = (
        pictures("face", lambda name: (face(name), spoken(words(f"face.{name}")))),
        h("fieldset", h("legend", words("setting.names")), h("div", names, class_="pairs")),
    )
    body = (
        pictures("deck", deck),
        problem_line(problem),
        pictures("felt", swatch("felt")),
        pictures("theme", swatch("theme")),
        pictures("suits", suits, suit_order(settings.sort, settings.suits)),
        h("div", (_list(words, settings, name) for name in LISTS), class_="pairs"),
        h("div", map(switch, SWITCHES)),
        players if is_alone else None,
    )
    return dialog(words("menu.settings"), body, words)


def _list(words: Translator, settings: Settings, name: str) -> Html:
    """Return a setting as a drop-down list. "Hearts first" is left to the suits' own setting."""
    options = {
        value: Translator(value)("language")
        if value in LANGUAGES
        else words(f"setting.{name}.{value}")
        for value in CHOICES[name]
        if value != "hearts-first"
    }
    chosen = getattr(settings, name)
    control = select(options, chosen, SetChoice(chosen, name), id=f"set-{name}")
    return field(words(f"setting.{name}"), control)


def _name_box(words: Translator, settings: Settings, seat: int) -> Html:
    usual = avatars.faces(settings.face, seat + 1)[seat]
    label = words("setting.your_name" if seat == PLAYER else f"cast.{usual}")
    name = settings.names[seat] if seat < len(settings.names) else ""
    return field(label, name_box(name, Rename(name, seat), id=f"name-{seat}"))
