"""The rules card: one page to print for a real table, with the rules and a score grid."""

from collections.abc import Iterator

from hearts.engine.cards import ALL_CARDS
from hearts.engine.rules import CLASSIC, PRESETS, Direction, Rules
from hearts.engine.variant import SEATINGS
from hearts.features.course.model import PrintCard, SetCardGame, SetCardPlayers
from hearts.features.course.path_view import top_bar
from hearts.features.course.words import course_words
from hearts.i18n.translator import Translator
from hearts.ui.board.view import game_name
from hearts.ui.markup import Html, button, h, join, mark_up_cards, spoken
from hearts.ui.views.forms import select

GRID_HANDS = 12


def card_page(rules: Rules, preset: str, words: Translator) -> Html:
    """Return the card, under the controls that choose its game and print it."""
    words = course_words(words.for_variant(rules.variant))
    games = {"": words("menu.rules")} | {name: words(f"new.{name}") for name in PRESETS}
    seatings = {str(count): words("new.players", count=count) for count in sorted(SEATINGS)}
    players = select(
        seatings,
        str(rules.players),
        SetCardPlayers(rules.players),
        aria_label=words("rule.players"),
    )
    controls = (
        select(games, preset, SetCardGame(preset), aria_label=words("new.rules")),
        None if rules.partners else players,
        button(words("rules_card.print"), PrintCard(), id="print", class_="gold"),
    )
    title = words("rules_card.title")
    parts = (
        top_bar(title, words("rules_card.about"), words),
        h(
            "div",
            _card(rules, words),
            class_="card-desk",
            tabindex=0,
            role="group",
            aria_label=title,
        ),
        h("div", controls, class_="course-dock"),
    )
    return join(h("div", class_="felt"), h("div", parts, class_="course"))


def _card(rules: Rules, words: Translator) -> Html:
    sections = {
        "deal": _deal(rules, words),
        "play": _play(rules, words),
        "points": _points(rules, words),
        "end": _end(rules, words),
    }
    listed = (
        h(
            "section",
            h("h4", words(f"rules_card.heading.{name}")),
            h("ul", (h("li", mark_up_cards(line, words)) for line in lines)),
        )
        for name, lines in sections.items()
    )
    game = words("new.classic") if rules == CLASSIC else game_name(rules, words)
    heading = h("h3", words("title"), " ", h("small", game))
    return h("article", heading, h("div", listed), _score_grid(rules, words), id="rules-card")


def _deal(rules: Rules, words: Translator) -> Iterator[str]:
    left_out = ALL_CARDS - rules.variant.deck
    yield words("rules_card.short_deck" if left_out else "rules_card.deck", cards=left_out)
    yield words("rules_card.dealing")
    if rules.partners:
        yield words("rules_card.partners")
    if rules.cycle == (Direction.NONE,):
        yield words("rules_card.no_passing")
    else:
        yield words("rules_card.passing")
        yield words("rules_card.pass_order", order=words(f"passing.{rules.passing}").lower())


def _play(rules: Rules, words: Translator) -> Iterator[str]:
    yield words("rules_card.any_club" if rules.any_club_opens else "rules_card.opening")
    yield words("rules_card.following")
    yield words("rules_card.taking")
    yield words("rules_card.first_free" if rules.first_trick_points else "rules_card.first_trick")
    if rules.lead_hearts_anytime:
        yield _house_rule("lead_hearts_anytime", words)
        return
    yield words("rules_card.queen_breaks" if rules.queen_breaks_hearts else "rules_card.breaking")
    if rules.heart_instead_of_queen:
        yield _house_rule("heart_instead_of_queen", words)


def _points(rules: Rules, words: Translator) -> Iterator[str]:
    yield words("rules_card.values")
    yield words("rules_card.moon_subtracts" if rules.moon_subtracts else "rules_card.moon")
    for name in ("sun_doubles", "jack_of_diamonds", "no_tricks_bonus"):
        if getattr(rules, name):
            yield _house_rule(name, words)
    yield words("rules_card.revoke")


def _end(rules: Rules, words: Translator) -> Iterator[str]:
    yield words(
        "rules_card.one_hand" if rules.is_one_hand else "rules_card.limit", count=rules.limit
    )
    if rules.exact_limit_halves and not rules.is_one_hand:
        yield _house_rule("exact_limit_halves", words)


def _house_rule(name: str, words: Translator) -> str:
    return words(f"rule.{name}") + "."


def _score_grid(rules: Rules, words: Translator) -> Html:
    """Return a row for each hand, with its pass and a blank for each side's total."""
    sides = rules.variant.sides
    names = (
        h("th", spoken(words("rules_card.name", number=side + 1)), scope="col") for side in sides
    )
    titles = (h("th", words(key), scope="col") for key in ("sheet.round", "rule.passing"))

    def row(hand: int) -> Html:
        direction = rules.cycle[hand % len(rules.cycle)]
        key = "table.no_pass" if direction is Direction.NONE else f"way.{direction.word}"
        number = h("th", str(hand + 1), scope="row")
        return h("tr", number, h("td", words(key).lower()), [h("td")] * len(sides))

    return h(
        "table",
        h("caption", words("rules_card.grid")),
        h("thead", h("tr", titles, names)),
        h("tbody", map(row, range(GRID_HANDS))),
    )
