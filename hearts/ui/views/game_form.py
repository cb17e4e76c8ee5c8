"""The choices of a new game, as Home and the friends' lobby show them."""

from hearts.ai.levels import LEVELS
from hearts.i18n.translator import Translator
from hearts.player.lengths import USUAL_LENGTHS, Length, length_name, with_length
from hearts.player.variants import preset_of
from hearts.ui.board.seat_view import stars
from hearts.ui.markup import Html, button, h, icon, join, spoken
from hearts.ui.messages import Open
from hearts.ui.new_game import SetFormChoice, chosen_length, count_house_rules
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import picture_radio, select

# Opened with this topic, the rules have no Deal button of their own.
FOR_LOBBY = "lobby"


def game_choices(
    title: str, form: NewGameForm, problem: str, words: Translator, for_lobby: bool = False
) -> Html:
    """Return the level, the length, and the button that opens the rest of the rules."""
    return join(
        h("div", h("h3", title), _level(form.level, words), class_="new-head"),
        _lengths(form, words),
        h("p", problem, class_="problem", role="alert"),
        _rules_button(form, Open("house_rules", FOR_LOBBY if for_lobby else ""), words),
    )


def _level(chosen: str, words: Translator) -> Html:
    names = {name: words(f"level.{name}") for name in LEVELS}
    named = {"aria_label": words("new.level"), "title": words(f"level.{chosen}.about")}
    control = select(names, chosen, SetFormChoice(chosen, "level"), name="level", **named)
    shown = h("span", stars(chosen), names[chosen], icon("next", "down"), aria_hidden="true")
    return h("div", control, shown, class_="level-choice")


def _lengths(form: NewGameForm, words: Translator) -> Html:
    chosen = chosen_length(form)

    def radio(length: Length) -> Html:
        label = length_name(with_length(form.rules, length), words)
        action = SetFormChoice(length, "length")
        return picture_radio(label, length is chosen, action, name="length", value=length)

    group = {"role": "radiogroup", "aria_label": words("new.length")}
    return h("div", map(radio, USUAL_LENGTHS), class_="pills", **group)


def _rules_button(form: NewGameForm, action: Open, words: Translator) -> Html:
    facts = [words(f"new.{preset_of(form.rules)}"), words("new.players", count=form.players)]
    if chosen_length(form) is Length.OTHER:
        facts.append(words("length.to", limit=form.limit))
    changed = count_house_rules(form)
    badge = h("b", f"+{changed}", class_="count", aria_hidden="true")
    label = (
        spoken(f"{words('new.rules')}: "),
        h("span", " · ".join(facts), class_="summary"),
        (badge, spoken(words("new.changed", count=changed))) if changed else None,
        icon("next", "down"),
    )
    return button(label, action, class_="soft rules-row")
