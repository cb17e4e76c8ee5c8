"""The parts of the table: its heading, the cards, the pass, and what is said."""

from hearts.ai.levels import LEVELS
from hearts.app.narration import rule_changes
from hearts.engine.cards import PASS_SIZE
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction, Rules
from hearts.engine.variant import STANDARD
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.player.game import DAILY_HANDS, Kind
from hearts.player.variants import beyond_preset, preset_of, variant_name
from hearts.table import late
from hearts.table.attempt import OWN
from hearts.table.scene import Counsel, HeldCard, PlayedCard, Scene
from hearts.table.state import Line, Notice
from hearts.web.markup import Html, button, card_face, face, h, icon, icon_button, join, name_cards
from hearts.web.screens.frame import select
from hearts.web.screens.seats import signed

ANSWERS = {True: "right", False: "wrong", None: None}
# The button on a notice: its label, its action and any value.
OFFERS = {
    late.FAILED: ("boot.retry", "retry"),
    late.OUTDATED: ("boot.reload", "reload"),
    "notice.new_version": ("boot.reload", "reload"),
    "notice.imported": ("notice.undo_import", "undo_import"),
    "notice.imported_unsaved": ("notice.undo_import", "undo_import"),
    "notice.safari": ("notice.keep_progress", "open", "move"),
}


def title(kind: str, number: int, tie_break: bool, words: Translator) -> str:
    if kind != Kind.MATCH:
        return words(f"table.{kind}", number=number, count=DAILY_HANDS)
    return words("table.tie_break") if tie_break else words("table.round", number=number)


def stage(view: View, holding: bool, words: Translator) -> str:
    """How far the round has come."""
    if view.passing:
        return words("table.pass_to", way=words(f"way.{view.direction.word}"))
    if view.direction is Direction.NONE and not view.finished_tricks:
        return words("table.no_pass")
    number = len(view.finished_tricks) + (not (holding or view.over))
    return words("table.trick_of", number=number, count=view.variant.hand_size)


def heading_of(scene: Scene) -> tuple[str, str, str, Rules, bool, Translator]:
    view, words = scene.view, scene.words
    name = title(scene.kind, scene.number, view.tie_break, words)
    if scene.quiz:  # Its theme is not named, which would give the answer away.
        name = words(f"puzzle.title.{scene.quiz.difficulty or OWN}")
    detail = stage(view, len(scene.trick) == len(scene.seats), words)
    broken = view.hearts_broken and not scene.sheet
    return name, detail, scene.counsel.leave, view.rules, broken, words


def game_name(rules: Rules, words: Translator) -> str:
    """With a plus for any house rule."""
    if rules.variant is STANDARD:
        more = "table.omnibus_plus" if rules.jack_of_diamonds else "table.house_rules"
        return words("new.omnibus" if rules == OMNIBUS else more)
    names = [words("new.omnibus")] * (preset_of(rules) == "omnibus")
    name = " · ".join([*names, variant_name(rules.variant, words)])
    return name + " +" * bool(beyond_preset(rules) - {"partners"})


def heading(
    name: str, detail: str, leave: str, rules: Rules, broken: bool, words: Translator
) -> Html:
    extra = None
    if leave:
        extra = button(words("table.back"), "leave_practice", class_="link", title=leave)
    elif rules != CLASSIC:
        label = game_name(rules, words)
        listed = "\n".join(rule_changes(rules, words))
        extra = button(label, "open", "rules", class_="link", title=listed, id="house-rules")
    badge = h("p", icon("broken"), h("span", words("table.broken")), class_="broken")
    return join(
        h("div", h("h1", name), h("p", h("span", detail), extra)), badge if broken else None
    )


def held_card(held: HeldCard, place: str, entrance: str, giver: int, words: Translator) -> Html:
    label = words.spoken(held.card)
    for key, applies in (("card.received", held.received), ("card.hinted", held.hinted)):
        label = words(key, name=label) if applies else label
    if held.answer is not None:
        label = words(f"card.{ANSWERS[held.answer]}", name=label)
    if held.figure:
        label = words("card.expected", name=label, points=held.figure)
    marks = {
        "aria_disabled": held.dimmed,
        "data_hint": held.hinted,
        "data_received": held.received,
        "data_raised": held.raised,
    }
    return h(
        "button",
        card_face(held.card, data_points=held.figure),
        class_=entrance or None,
        style=place,
        tabindex=-1,
        data_card=held.card,
        data_cost=held.cost,
        data_answer=ANSWERS[held.answer],
        data_at=giver if held.received else None,
        aria_label=label,
        aria_pressed=None if held.picked is None else str(held.picked).lower(),
        **{name: "true" for name, applies in marks.items() if applies},
    )


def played_card(played: PlayedCard, start: str | None, words: Translator) -> Html:
    """`start` is where it was held, if it was the viewer's."""
    weighty = abs(played.points) > 1
    return card_face(
        played.card,
        words("table.played_by", seat=played.seat, name=words.spoken(played.card)),
        "winning" * played.winning,
        style=start,
        data_card=played.card,
        data_at=played.position,
        data_tag=signed(played.points, words) if weighty else None,
    )


def tray(receiver: int, direction: Direction, words: Translator) -> Html:
    slots = (h("span", str(at + 1), class_="slot", style=slot(at)) for at in range(PASS_SIZE))
    arrows = h("span", [icon("prev")] * 3, class_=f"chevrons {direction.word}")
    return join(h("p", words("table.pass_three", seat=receiver)), slots, arrows)


def slot(index: int) -> str:
    return f"--slot:{index - (PASS_SIZE - 1) / 2}"


def pass_label(missing: int, receiver: int, words: Translator) -> Html:
    if missing:
        return h("span", words("table.pass_more", count=missing))
    return h("span", words("table.pass_send", seat=receiver))


def advice(counsel: Counsel, words: Translator) -> Html:
    """The first sentence is the order, and is set as a heading. The legend takes the reason's
    place, since both would not fit a phone."""
    if not counsel.advice:
        return Html()
    order, stop, reason = counsel.advice.partition(". ")
    said = " ".join(filter(None, (counsel.legend or reason, counsel.outlook)))
    return join(h("b", name_cards(order + stop, words)), name_cards(said, words))


def line(said: Line, words: Translator) -> Html:
    return h("p", name_cards(said.text, words), " ", class_=said.tone)


def notice_of(scene: Scene) -> tuple[tuple[Notice, ...], str, str, Translator]:
    return scene.notices, scene.counsel.lesson or scene.counsel.warning, scene.level, scene.words


def notice(notices: tuple[Notice, ...], lesson: str, level: str, words: Translator) -> Html:
    if not notices:
        return join(face("owl"), h("p", name_cards(lesson, words))) if lesson else Html()
    texts = (each.text(words) for each in notices)
    offers = None
    if notices[-1].key == "notice.guide":
        levels = {name: words("notice.level", level=words(f"level.{name}")) for name in LEVELS}
        chooser = select(levels, level, data_setting="level", aria_label=words("new.level"))
        guided = button(words("notice.guide_start"), "guided", class_="link")
        offers = h("div", chooser, guided, class_="offers")
    close = icon_button("close", words("notice.dismiss"), "dismiss", style="bare")
    if notices[-1].key in OFFERS:
        label, *action = OFFERS[notices[-1].key]
        offers = h("div", button(words(label), *action, class_="link"), class_="offers")
    lasting = notices[-1].key in (late.WAITING, late.FAILED, late.OUTDATED)
    news = h("div", h("p", " ".join(texts)), offers, class_="news")
    return join(news, None if lasting else close)
