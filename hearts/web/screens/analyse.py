"""Analyse: a picture of the deck to enter a round on, the trick under way, and the coach's note."""

from hearts.app.entering import Wanted
from hearts.app.narration import figure_text
from hearts.app.position_links import MAX_TOTAL
from hearts.app.positions import SEAT, Position
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, SWITCHES, Direction
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.settings import Settings, in_order
from hearts.table.analysis import Desk
from hearts.table.state import Dialog
from hearts.web.markup import Html, button, card_face, face, h, icon, icon_button, join, name_cards
from hearts.web.screens.frame import Contents, checkbox, field, problem_line
from hearts.web.screens.story import tricks_table

DIRECTIONS = (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.NONE)
PLAYING = (Wanted.OPENER, Wanted.PLAY, Wanted.NOTHING)


def analyse_page(desk: Desk, page: Dialog, settings: Settings, words: Translator) -> Html:
    view, playing = desk.position.view, desk.wanted in PLAYING
    bar = (
        icon_button("close", words("dialog.close"), "back"),
        h(
            "div",
            h("h2", words("analyse.title"), id="page-title", tabindex=-1),
            h("p", _where(desk, words)),
        ),
        h(
            "div",
            _tool("tune", words("analyse.conditions"), True, "open", "conditions"),
            _tool(
                "link", words("analyse.share"), desk.wanted is not Wanted.DEALT, "share_position"
            ),
            class_="ends",
        ),
    )
    tools = (
        _tool("undo", words("table.undo"), desk.can_undo, "entry_step", -1),
        _tool("redo", words("analyse.redo"), desk.can_redo, "entry_step", 1),
        _tool("tracker", words("story.title"), playing, "open", "story"),
        _tool("clear", words("analyse.clear"), bool(desk.position.dealt), "clear_entries"),
    )
    parts = (
        h("div", bar, class_="bar"),
        _sitters(desk, settings, words) if playing else None,
        _note(desk, page, words),
        _deck(desk, settings, words),
        h(
            "div",
            story(desk.position, words).body,
            class_="so-far paper",
            tabindex=0,
            role="group",
            aria_label=words("story.title"),
        )
        if view.plays
        else None,
        h("div", tools, class_="entry-tools"),
    )
    return join(h("div", class_="felt"), h("div", parts, class_="analyse", data_wanted=desk.wanted))


def _tool(name: str, label: str, usable: bool, action: str, value: object = None) -> Html:
    said = {"aria_label": label, "title": label, "aria_disabled": None if usable else "true"}
    return button(
        (icon(name), h("span", label)), action, value, class_=f"ghost tool-{name}", **said
    )


def _where(desk: Desk, words: Translator) -> str:
    view = desk.position.view
    if desk.wanted is Wanted.PLAY:
        number = len(view.finished_tricks) + 1
        return words("table.trick_of", number=number, count=view.variant.hand_size)
    return words("analyse.about")


def _sitters(desk: Desk, settings: Settings, words: Translator) -> Html:
    """Each with their card in the latest trick, which stays until the next is led."""
    view = desk.position.view
    laid = dict(view.tricks[-1].plays) if view.tricks else {}
    faces = avatars.faces(settings.face, view.variant.players)

    def sitter(seat: int) -> Html:
        card = laid.get(seat)
        look = "dimmed" * (not view.trick)
        shown = (
            h("span", class_="slot") if card is None else card_face(card, words.spoken(card), look)
        )
        about = h("small", words("analyse.points", count=view.points[seat]) if view.plays else "")
        who = h("p", h("b", words(f"analyse.seat.{seat}")), about)
        return h(
            "li", face(faces[seat]), who, shown, aria_current="true" if seat == desk.turn else None
        )

    return h("ul", map(sitter, view.variant.seats), class_="sitters")


def _note(desk: Desk, page: Dialog, words: Translator) -> Html:
    title, text = _question(desk, words)
    choices = []
    if desk.wanted is Wanted.DIRECTION:
        choices = [(words(f"analyse.way.{way.word}"), way.word) for way in DIRECTIONS]
    elif desk.wanted is Wanted.OPENER:
        choices = [(words(f"analyse.seat.{s}"), str(s)) for s in desk.position.view.others]
    said = (
        h("h3", name_cards(title, words)),
        h("p", name_cards(page.problem, words), class_="problem") if page.problem else None,
        h("p", page.news, class_="news") if page.news else None,
        h("p", name_cards(text, words), aria_busy="true" if desk.thinking else None),
        h("p", desk.legend, class_="muted") if desk.legend else None,
    )
    link = h("input", type="text", readonly=True, value=page.to_copy)
    parts = (
        h("div", said, id="analysis", role="status"),
        field(words("deals.copy_by_hand"), link) if page.to_copy else None,
        h(
            "div",
            (button(label, "enter", value, class_="solid") for label, value in choices),
            class_="answers",
        )
        if choices
        else None,
    )
    return h("div", face("owl"), h("div", parts, class_="said", tabindex=0), class_="asking paper")


def _question(desk: Desk, words: Translator) -> tuple[str, str]:
    """A heading, and what goes under it."""
    position, key = desk.position, f"analyse.ask.{desk.wanted}"
    advice = words("analyse.thinking") if desk.thinking else desk.advice
    match desk.wanted:
        case Wanted.DEALT:
            missing = position.rules.variant.hand_size - len(position.dealt)
            about = (
                words("analyse.more", count=missing) if position.dealt else words("analyse.intro")
            )
            return words(key), about
        case Wanted.PASSED | Wanted.RECEIVED:
            hinted = desk.advice and desk.wanted is Wanted.PASSED
            return words(key), words("analyse.hint", text=advice) if hinted else advice
        case Wanted.PLAY if desk.turn == SEAT and desk.advice:
            order, stop, reason = desk.advice.partition(". ")
            return order + stop, f"{reason} {words('analyse.go_on')}"
        case Wanted.PLAY:
            verb = "play" if position.view.trick else "lead"
            return words(f"analyse.{verb}.{desk.turn}"), advice or words("analyse.possible")
        case Wanted.NOTHING:
            return words(key), words("analyse.look_back")
    return words(key), ""


def _picked(desk: Desk) -> Cards:
    position = desk.position
    piles = {
        Wanted.DEALT: position.dealt,
        Wanted.PASSED: position.passed,
        Wanted.RECEIVED: position.received,
    }
    return piles.get(desk.wanted, NO_CARDS)


def _deck(desk: Desk, settings: Settings, words: Translator) -> Html:
    view, picked = desk.position.view, _picked(desk)
    picking = desk.wanted in (Wanted.DEALT, Wanted.PASSED, Wanted.RECEIVED)
    own = view.hand - desk.position.passed if desk.wanted is Wanted.RECEIVED else view.hand

    def key(card: Card) -> Html:
        label, cost, offered = words.spoken(card), desk.costs.get(card), card in desk.offered
        state = "gone" if card in view.played else "mine" if card in own - picked else None
        figure = None if cost is None else figure_text(cost, words)
        label = words(f"analyse.{state}", name=label) if state else label
        label = words("card.hinted", name=label) if card in desk.starred else label
        return button(
            card_face(card, data_points=figure),
            "enter",
            card,
            class_=state,
            data_card=card,
            data_cost=cost,
            data_hint="true" if card in desk.starred else None,
            tabindex=None if offered else -1,
            aria_label=words("card.expected", name=label, points=figure) if figure else label,
            aria_pressed=str(card in picked).lower() if picking else None,
            aria_disabled=None if offered else "true",
        )

    cards = in_order(view.variant.deck, settings.sort, settings.suits)
    suits = (
        h("div", (key(c) for c in cards if c.suit is suit))
        for suit in dict.fromkeys(c.suit for c in cards)
    )
    return h("div", suits, id="deck", role="group", aria_label=words("analyse.deck"))


def story(position: Position, words: Translator) -> Contents:
    seats = position.view.variant.seats
    placed = Translator(words.language, [words(f"analyse.seat.{seat}") for seat in seats])
    sent, got = position.passed, position.received
    exchange = words("analyse.exchange", cards=sent, other=got) if got else words("say.no_pass")
    body = h("p", name_cards(exchange, words)), tricks_table(position.view, placed)
    return Contents(words("story.title"), body)


def conditions(position: Position, problem: str, words: Translator) -> Contents:
    def number(label: str, name: str, value: int, least: int, most: int) -> Html:
        return field(label, h("input", type="number", name=name, value=value, min=least, max=most))

    totals = (
        number(words(f"analyse.seat.{seat}"), f"total-{seat}", total, -MAX_TOTAL, MAX_TOTAL)
        for seat, total in enumerate(position.totals)
    )
    rules = position.rules
    switches = (
        checkbox(name_cards(words(f"rule.{name}"), words), getattr(rules, name), name=name)
        for name in SWITCHES
    )
    parts = (
        h("fieldset", h("legend", words("analyse.totals")), h("div", totals, class_="pairs")),
        number(words("rule.limit"), "target", rules.limit, MIN_LIMIT, MAX_LIMIT),
        h("div", switches),
        problem_line(problem),
    )
    return Contents(
        words("analyse.conditions"), h("div", parts, class_="conditions", data_draft=True)
    )
