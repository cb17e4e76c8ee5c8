"""The choices of a new game, as Home and the friends' lobby show them."""

from hearts.ai.levels import LEVELS
from hearts.engine.rules import PRESETS
from hearts.engine.variant import SEATINGS
from hearts.i18n.translator import Translator
from hearts.player.variants import preset_of
from hearts.ui.board.seat_view import LEVEL_FACES, stars
from hearts.ui.markup import Content, Html, button, face, h, join, mark_up_cards
from hearts.ui.messages import Open
from hearts.ui.new_game import SetFormChoice, count_house_rules
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import picture_radio

# Opened with this topic, the house rules have no Deal button of their own.
FOR_LOBBY = "lobby"


def game_choices(
    title: str, form: NewGameForm, problem: str, words: Translator, for_lobby: bool = False
) -> Html:
    """Return the radio buttons for the level, the game and the number of players."""

    def radio(field: str, value: str, chosen: object, label: Content, **named: object) -> Html:
        action, checked = SetFormChoice(value, field), value == str(chosen)
        return picture_radio(label, checked, action, name=field, value=value, **named)

    def level(name: str) -> Html:
        label = face(LEVEL_FACES[name]), h("span", words(f"level.{name}")), stars(name)
        return radio("level", name, form.level, label)

    def preset(name: str) -> Html:
        about = mark_up_cards(words(f"new.{name}.about"), words)
        label = h("b", words(f"new.{name}")), " ", h("small", about)
        return radio("preset", name, preset_of(form.rules), label)

    def players(count: int) -> Html:
        said = words("new.players", count=count)
        return radio("players", str(count), form.players, str(count), aria_label=said)

    changed = count_house_rules(form)
    rules = words("new.more"), h("b", str(changed), class_="count") if changed else None
    seats = h("b", words("rule.players"), aria_hidden="true"), map(players, sorted(SEATINGS))
    group = {"role": "radiogroup"}
    return join(
        h("div", h("h3", title), h("p", words(f"level.{form.level}.about"))),
        h("div", map(level, LEVELS), class_="levels", aria_label=words("new.level"), **group),
        h("div", map(preset, PRESETS), class_="presets", aria_label=words("new.rules"), **group),
        h("div", seats, class_="pills", aria_label=words("rule.players"), **group),
        h("p", problem, class_="problem", role="alert"),
        button(rules, Open("house_rules", FOR_LOBBY if for_lobby else ""), class_="soft"),
    )
