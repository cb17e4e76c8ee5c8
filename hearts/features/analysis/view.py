"""Analyse: a picture of the deck to enter a round on, the trick under way, and the coach's note."""

from hearts.engine.cards import Card
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, SWITCHES, Direction
from hearts.features.analysis import model
from hearts.features.analysis.editor import NextEntry
from hearts.features.analysis.model import MAX_TOTAL, AnalysisScene
from hearts.i18n.translator import Translator
from hearts.links.position import SEAT, Position
from hearts.player import avatars
from hearts.player.settings import Settings, in_order
from hearts.ui.markup import (
    Content,
    Html,
    button,
    card_face,
    face,
    h,
    icon,
    icon_button,
    join,
    mark_up_cards,
    on_change,
    true_or_false,
)
from hearts.ui.messages import Action, Back
from hearts.ui.narration import figure_text
from hearts.ui.state import Feedback
from hearts.ui.views.forms import checkbox, dialog, field, problem_line
from hearts.ui.views.story import tricks_table

DIRECTIONS = (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.NONE)
PLAYING = (NextEntry.OPENER, NextEntry.PLAY, NextEntry.NOTHING)


def analysis_page(
    scene: AnalysisScene, feedback: Feedback, settings: Settings, words: Translator
) -> Html:
    """Return the page: the question, the deck to answer it on, and the hand so far."""
    position, is_playing = scene.position, scene.next_entry in PLAYING
    has_hand = len(position.dealt) == position.rules.variant.hand_size
    title = h("h2", words("analyse.title"), id="page-title", tabindex=-1)
    ends = (
        _tool("tune", words("analyse.conditions"), model.OpenConditions()),
        _tool("link", words("analyse.share"), model.SharePosition(), has_hand),
    )
    bar = (
        icon_button("close", words("dialog.close"), Back()),
        h("div", title, h("p", _subtitle(scene, words))),
        h("div", ends, class_="ends"),
    )
    tools = (
        _tool("undo", words("table.undo"), model.StepBy(-1), scene.can_undo),
        _tool("redo", words("analyse.redo"), model.StepBy(1), scene.can_redo),
        _tool("swap", words("analyse.correct"), model.ToggleCorrection(), has_hand),
        _tool("tracker", words("story.title"), model.OpenPlaySoFar(), is_playing),
        _tool("clear", words("analyse.clear"), model.ClearEntries(), bool(position.dealt)),
    )
    scrolls = {"tabindex": 0, "role": "group", "aria_label": words("story.title")}
    so_far = h("div", _play_so_far(position, words), class_="entered paper", **scrolls)
    parts = (
        h("div", bar, class_="bar"),
        _seats(scene, settings, words) if is_playing else None,
        _note(scene, feedback, words),
        h("div", _deck(scene, settings, words), _legend(scene), class_="deck-tray"),
        so_far if position.plays and is_playing else None,
        h("div", tools, class_="entry-tools"),
    )
    return join(
        h("div", class_="felt"), h("div", parts, class_="analyse", data_wanted=scene.next_entry)
    )


def _tool(name: str, label: str, action: Action, usable: bool = True) -> Html:
    content, style = (icon(name), h("span", label)), f"ghost tool-{name}"
    return button(content, action, usable, class_=style, aria_label=label, title=label)


def _subtitle(scene: AnalysisScene, words: Translator) -> str:
    """Return which trick it is, and the totals if any have been entered."""
    view, facts = scene.position.view, []
    if scene.next_entry is NextEntry.PLAY:
        number = len(view.finished_tricks) + 1
        facts.append(words("table.trick_of", number=number, count=view.variant.hand_size))
    if any(view.totals):
        facts.append(words("analyse.totals_are", list=", ".join(map(words.number, view.totals))))
    return " · ".join(facts) or words("analyse.about")


def _seats(scene: AnalysisScene, settings: Settings, words: Translator) -> Html:
    """Return the seats, each with its card in the latest trick."""
    view = scene.position.view
    laid = dict(view.tricks[-1].plays) if view.tricks else {}
    faces = avatars.faces(settings.face, view.variant.players)

    def one_seat(seat: int) -> Html:
        card = laid.get(seat)
        look = "" if view.trick else "dimmed"
        shown = (
            h("span", class_="slot") if card is None else card_face(card, words.spoken(card), look)
        )
        about = h("small", words("analyse.points", count=view.points[seat]) if view.plays else "")
        who = h("p", h("b", words(f"analyse.seat.{seat}")), about)
        return h(
            "li", face(faces[seat]), who, shown, aria_current="true" if seat == scene.turn else None
        )

    return h("ul", map(one_seat, view.variant.seats), class_="sitters")


def _note(scene: AnalysisScene, feedback: Feedback, words: Translator) -> Html:
    """Return the coach's question or advice, with buttons for any answer that is not a card."""
    title, text = _question(scene, words)
    choices: list[tuple[str, Action]] = []
    if scene.next_entry is NextEntry.DIRECTION:
        choices = [
            (words(f"analyse.way.{way.word}"), model.EnterDirection(way)) for way in DIRECTIONS
        ]
    elif scene.next_entry is NextEntry.OPENER:
        seats = scene.position.view.others
        choices = [(words(f"analyse.seat.{seat}"), model.EnterOpener(seat)) for seat in seats]
    said = (
        h("h3", mark_up_cards(title, words)),
        h("p", mark_up_cards(feedback.problem, words), class_="problem")
        if feedback.problem
        else None,
        h("p", feedback.news, class_="news") if feedback.news else None,
        h("p", mark_up_cards(text, words), aria_busy="true" if scene.is_thinking else None),
    )
    answers = (button(label, action, class_="solid") for label, action in choices)
    parts = (
        h("div", said, id="analysis", role="status"),
        h("div", answers, class_="answers") if choices else None,
    )
    return h("div", face("owl"), h("div", parts, class_="said", tabindex=0), class_="asking paper")


def _question(scene: AnalysisScene, words: Translator) -> tuple[str, str]:
    """Return the question's heading, and what goes under it."""
    if scene.correction:
        return words(scene.correction), words("analyse.correct_about")
    position, key = scene.position, f"analyse.ask.{scene.next_entry}"
    advice = words("analyse.thinking") if scene.is_thinking else scene.advice
    match scene.next_entry:
        case NextEntry.DEALT:
            missing = position.rules.variant.hand_size - len(position.dealt)
            about = (
                words("analyse.more", count=missing) if position.dealt else words("analyse.intro")
            )
            return words(key), about
        case NextEntry.PASSED | NextEntry.RECEIVED:
            hinted = scene.advice and scene.next_entry is NextEntry.PASSED
            return words(key), words("analyse.hint", text=advice) if hinted else advice
        case NextEntry.PLAY if scene.turn == SEAT and scene.advice:
            order, stop, reason = scene.advice.partition(". ")
            return order + stop, f"{reason} {words('analyse.go_on')}"
        case NextEntry.PLAY:
            verb = "play" if position.view.trick else "lead"
            return words(f"analyse.{verb}.{scene.turn}"), advice or words("analyse.possible")
        case NextEntry.NOTHING:
            return words(key), words("analyse.look_back")
    return words(key), ""


def _deck(scene: AnalysisScene, settings: Settings, words: Translator) -> Html:
    view, picked = scene.position.view, scene.picked
    picking = scene.next_entry in (NextEntry.DEALT, NextEntry.PASSED, NextEntry.RECEIVED)
    own = view.hand - scene.position.passed if scene.next_entry is NextEntry.RECEIVED else view.hand

    def key(card: Card) -> Html:
        label, cost, offered = words.spoken(card), scene.costs.get(card), card in scene.offered
        state = "gone" if card in view.played else "mine" if card in own - picked else None
        state = None if scene.correction else state
        figure = None if cost is None else figure_text(cost, words)
        label = words(f"analyse.{state}", name=label) if state else label
        label = words("card.hinted", name=label) if card in scene.starred else label
        return button(
            card_face(card, data_points=figure),
            model.EnterCard(card),
            offered,
            class_=state,
            data_card=card,
            data_cost=cost,
            data_hint="true" if card in scene.starred else None,
            tabindex=None if offered else -1,
            aria_label=words("card.expected", name=label, points=figure) if figure else label,
            aria_pressed=true_or_false(card in picked) if picking else None,
        )

    cards = in_order(view.variant.deck, settings.sort, settings.suits)
    suits = (
        h("div", (key(c) for c in cards if c.suit is suit))
        for suit in dict.fromkeys(c.suit for c in cards)
    )
    style = "own-turn" if scene.turn == SEAT and not scene.correction else None
    return h("div", suits, id="deck", class_=style, role="group", aria_label=words("analyse.deck"))


def _legend(scene: AnalysisScene) -> Html | None:
    """Return what the figures on the cards mean, beside a sample of one."""
    sample = h("b", "+2", aria_hidden="true")
    return h("p", sample, scene.legend, class_="cost-legend") if scene.legend else None


def _play_so_far(position: Position, words: Translator) -> Content:
    seats = position.view.variant.seats
    by_place = Translator(words.language, [words(f"analyse.seat.{seat}") for seat in seats])
    sent, got = position.passed, position.received
    exchange = words("analyse.exchange", cards=sent, other=got) if got else words("say.no_pass")
    return h("p", mark_up_cards(exchange, words)), tricks_table(position.view, by_place)


def play_so_far_dialog(position: Position, words: Translator) -> Html:
    """Return the dialog with the pass and the tricks that have been entered."""
    return dialog(words("story.title"), _play_so_far(position, words), words)


def conditions_dialog(position: Position, problem: str, words: Translator) -> Html:
    """Return the form for the totals and the rules, with a warning if a total is past the limit."""
    rules = position.rules

    def total(seat: int, value: int) -> Html:
        sends = on_change(model.SetTotal(str(value), seat))
        bounds = {"min": -MAX_TOTAL, "max": MAX_TOTAL}
        box = h("input", type="number", name=f"total-{seat}", value=value, **bounds, **sends)
        return field(words(f"analyse.seat.{seat}"), box)

    def switch(name: str) -> Html:
        label, checked = mark_up_cards(words(f"rule.{name}"), words), getattr(rules, name)
        return checkbox(label, checked, model.SetRule(checked, name), name=name)

    if not problem and (highest := max(position.totals)) >= rules.limit:
        problem = words("analyse.past_limit", total=highest, limit=rules.limit)
    totals = h("div", (total(*each) for each in enumerate(position.totals)), class_="pairs")
    sends, bounds = on_change(model.SetLimit("")), {"min": MIN_LIMIT, "max": MAX_LIMIT}
    limit = h("input", type="number", name="target", value=rules.limit, **bounds, **sends)
    parts = (
        h("fieldset", h("legend", words("analyse.totals")), totals),
        field(words("rule.limit"), limit),
        problem_line(problem),
        h("div", map(switch, SWITCHES)),
    )
    return dialog(words("analyse.conditions"), h("div", parts, class_="conditions"), words)
