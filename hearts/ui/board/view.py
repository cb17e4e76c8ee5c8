"""The parts of the table: its heading, the cards, the pass, and what is said."""

from hearts.engine.cards import PASS_SIZE, QUEEN_OF_SPADES, Card
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction, Rules
from hearts.engine.variant import STANDARD
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.player.game import Phase
from hearts.player.lengths import at_full_length, length_name
from hearts.player.variants import house_rule_names, preset_of, variant_name
from hearts.ui import notices
from hearts.ui.board import fan
from hearts.ui.board.scene import BoardScene, CoachPanel, Heading, HeldCard, PlayedCard
from hearts.ui.board.seat_view import signed_points
from hearts.ui.board.talk import Talk
from hearts.ui.markup import (
    Deferred,
    Html,
    button,
    card_face,
    face,
    h,
    icon,
    icon_button,
    join,
    mark_up_cards,
    suit_sign,
    true_or_false,
)
from hearts.ui.messages import Dismiss, Leave, Open, StartFirstLesson
from hearts.ui.narration import rule_changes
from hearts.ui.state import Announcement, Highlight, Notice

STARS = 28


def table_marks(board: BoardScene, said: Talk) -> dict[str, object]:
    """Return the `data-` attributes by which the styles lay the table out."""
    has_rules_link = not board.heading.leave and board.view.rules != CLASSIC
    return {
        "players": len(board.seats),
        "message": said.turn,
        "link": "leave" if board.heading.leave else "rules" if has_rules_link else "none",
        "costs": _rows_with_costs(board.hand),
    }


def _rows_with_costs(hand: tuple[HeldCard, ...]) -> str:
    """Return whether no card has a cost on it, or only the front row's, or also others behind."""
    costed = {held.card for held in hand if held.figure}
    if not costed:
        return "none"
    front = fan.rows_on_turn(*_fanned(hand))[-1]
    return "front" if costed.issubset(front) else "behind"


def _fanned(hand: tuple[HeldCard, ...]) -> tuple[list[Card], set[Card]]:
    """Return the cards that are not in the pass tray, and those of them that are dimmed."""
    kept = [held for held in hand if not held.picked]
    return [held.card for held in kept], {held.card for held in kept if held.dimmed}


def places_in_fan(hand: tuple[HeldCard, ...]) -> dict[Card, str]:
    """Return the inline style of each card that is not in the pass tray."""
    return fan.card_styles(*_fanned(hand))


def heading(board: BoardScene, words: Translator) -> Deferred:
    """Return the top bar's title, with how far the hand has come."""
    is_broken = board.view.hearts_broken and not board.sheet
    detail = _progress_of_hand(board, words)
    return Deferred(_heading, board.heading, detail, board.view.rules, is_broken, words)


def _progress_of_hand(board: BoardScene, words: Translator) -> str:
    view = board.view
    if view.passing:
        return words("table.pass_to", way=words(f"way.{view.direction.word}"))
    if view.direction is Direction.NONE and not view.finished_tricks:
        return words("table.no_pass")
    is_between_tricks = view.over or len(board.trick.cards) == len(board.seats)
    number = len(view.finished_tricks) if is_between_tricks else len(view.finished_tricks) + 1
    return words("table.trick_of", number=number, count=view.variant.hand_size)


def game_name(rules: Rules, words: Translator) -> str:
    """Return the short name of a game, with a plus for any house rule."""
    if at_full_length(rules) == CLASSIC:
        return length_name(rules, words)
    rules = at_full_length(rules)
    if rules.variant is STANDARD:
        more = "table.omnibus_plus" if rules.jack_of_diamonds else "table.house_rules"
        return words("new.omnibus" if rules == OMNIBUS else more)
    name = variant_name(rules.variant, words)
    if preset_of(rules) == "omnibus":
        name = f"{words('new.omnibus')} · {name}"
    return f"{name} +" if house_rule_names(rules) - {"partners"} else name


def _heading(shown: Heading, detail: str, rules: Rules, is_broken: bool, words: Translator) -> Html:
    link = None
    if shown.leave:
        link = button(words("table.back"), Leave(), class_="link", title=shown.leave)
    elif rules != CLASSIC:
        label, listed = game_name(rules, words), "\n".join(rule_changes(rules, words))
        link = button(label, Open("rules"), class_="link", title=listed, id="house-rules")
    badge = h("p", icon("broken"), h("span", words("table.broken")), class_="broken")
    title = h("div", h("h1", shown.title), h("p", detail), link)
    return join(title, badge if is_broken else None)


def highlight_emblem(highlight: Highlight | None, words: Translator) -> Html:
    """Return the picture that shows over the table for broken hearts or a moon."""
    if highlight is Highlight.MOON:
        stars = (h("i", style=f"--i:{at}") for at in range(STARS))
        return h("div", stars, h("span"), h("b", words("table.moon")), class_="night")
    return icon("broken", "broken") if highlight is Highlight.BROKEN else Html()


def own_place(board: BoardScene, words: Translator) -> Deferred | None:
    """Return the viewer's empty place in the trick, which shows on their turn."""
    if board.phase is not Phase.PLAY:
        return None
    return Deferred(_own_place, board.view, words)


def _own_place(view: View, words: Translator) -> Html:
    if not view.trick:
        task = join(words("table.lead"))
    elif view.hand & view.trick.suit.cards:
        task = join(words("table.follow"), " ", suit_sign(view.trick.suit))
    else:
        task = join(words("table.discard"))
    return h("p", h("b", words("table.your_turn")), h("span", task))


def held_card(held: HeldCard, place: str, entrance: str, giver: int, words: Translator) -> Html:
    """Return the button for a card in the hand.

    `place` is its inline style, `entrance` its animation's class, and `giver` the seat that passes
    to the viewer.
    """
    label = words.spoken(held.card)
    for key, applies in (("card.received", held.received), ("card.hinted", held.hinted)):
        label = words(key, name=label) if applies else label
    answer = None
    if held.answer is not None:
        answer = "right" if held.answer else "wrong"
        label = words(f"card.{answer}", name=label)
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
        data_answer=answer,
        data_at=giver if held.received else None,
        aria_label=label,
        aria_pressed=None if held.picked is None else true_or_false(held.picked),
        **{name: "true" for name, applies in marks.items() if applies},
    )


def played_card(played: PlayedCard, start: str | None, words: Translator) -> Html:
    """Return a card in the trick. For the viewer's own, `start` is the style it had in the hand."""
    shows_points = abs(played.points) > 1
    return card_face(
        played.card,
        words("table.played_by", seat=played.seat, name=words.spoken(played.card)),
        "winning" if played.winning else "",
        style=start,
        data_card=played.card,
        data_at=played.seat,
        data_led=words("table.led") if played.led else None,
        data_tag=signed_points(played.points, words) if shows_points else None,
    )


def tray(receiver: int, direction: Direction, words: Translator) -> Html:
    """Return the pass tray: its caption, three empty slots, and arrows in the pass's direction."""
    slots = (h("span", str(at + 1), class_="slot", style=slot_style(at)) for at in range(PASS_SIZE))
    arrows = h("span", [icon("prev")] * 3, class_=f"chevrons {direction.word}")
    return join(h("p", words("table.pass_three", seat=receiver)), slots, arrows)


def slot_style(index: int) -> str:
    """Return the inline style that puts an element in one of the pass tray's slots."""
    return f"--slot:{index - (PASS_SIZE - 1) / 2}"


def pass_label(missing: int, receiver: int, words: Translator) -> Html:
    """Return the Pass button's label: how many cards are still to pick, or who will get them."""
    if missing:
        return h("span", words("table.pass_more", count=missing))
    return h("span", words("table.pass_send", seat=receiver))


def advice(coach: CoachPanel, words: Translator) -> Html:
    """Return the coach's advice, with its first sentence as a heading."""
    if not coach.advice:
        return Html()
    order, stop, reason = coach.advice.partition(". ")
    said = " ".join(filter(None, (reason, coach.outlook)))
    return join(h("b", mark_up_cards(order + stop, words)), mark_up_cards(said, words))


def announcement(said: Announcement, words: Translator) -> Html:
    """Return one sentence of the live region."""
    return h("p", mark_up_cards(said.text, words), " ", class_=said.tone)


def notice(shown: tuple[Notice, ...], remark: str, words: Translator) -> Html:
    """Return the coach's remark, and the notices on show with their buttons."""
    if notices.WELCOME in shown:
        return _welcome(shown[:-1], words)
    said = h("p", mark_up_cards(remark, words)) if remark else None
    if not shown:
        return join(face("owl"), said) if said else Html()
    last = shown[-1]
    text = h("p", " ".join(notices.text_of(each, words) for each in shown))
    offer = last.offer and button(words(last.offer.label), last.offer.action, class_="link")
    close = icon_button("close", words("notice.dismiss"), Dismiss(), style="bare")
    news = h("div", said, text, offer, class_="news")
    return join(news, None if last in notices.UNDISMISSABLE else close)


def _welcome(asides: tuple[Notice, ...], words: Translator) -> Html:
    """Return what a first visit says about the game."""
    values = words.variant.values
    samples = (
        card_face(card, data_tag=words("welcome.points", count=values[card]))
        for card in (Card.parse("AH"), QUEEN_OF_SPADES)
    )
    about = (
        h("h2", words("welcome.title")),
        h("p", words("welcome.aim"), " ", words("notice.guide")),
        (h("p", notices.text_of(each, words), class_="aside") for each in asides),
    )
    choices = (
        button(words("welcome.learn"), StartFirstLesson(), class_="gold"),
        button(words("welcome.skip"), Dismiss(), class_="plain"),
    )
    return h(
        "div",
        h("div", samples, class_="samples", aria_hidden="true"),
        h("div", about),
        h("div", choices, class_="ways-in"),
        class_="welcome paper",
    )
