"""The parts of the table: seats, facts about the round, the pass, and the card tracker."""

from hearts.app.game import Kind
from hearts.app.narration import rule_changes, skips_the_pass
from hearts.app.words import SUIT_SIGNS, Words, card_label
from hearts.engine.cards import HEARTS, Card, Suit
from hearts.engine.rules import CLASSIC, OMNIBUS
from hearts.engine.view import View
from hearts.table.scene import HeldCard, PlayedCard, SeatScene
from hearts.table.state import Notice
from hearts.web.markup import (
    Html,
    button,
    card_face,
    card_name,
    h,
    icon,
    icon_button,
    join,
    name_cards,
    spoken,
)


def seat_plate(seat: SeatScene, words: Words) -> Html:
    chips = [card_name(card, words, "chip") for card in sorted(seat.pile - HEARTS, reverse=True)]
    if hearts := len(seat.pile & HEARTS):
        label = words("table.hearts_taken", count=hearts)
        chips.append(h("span", f"♥{hearts}", class_="chip red", role="img", aria_label=label))
    points = "+" * (seat.points >= 0) + words.number(seat.points)
    this_round = h("b", points, title=words("table.this_round"))
    state = "table.turn" if seat.turn else "table.has_passed" if seat.has_passed else ""
    return join(
        h("bdi", words.name(seat.seat), class_="name", title=words.name(seat.seat)),
        spoken((state and f"{words(state)}, ") + words("table.total")),
        h("span", words.number(seat.total), class_="total", title=words("table.total")),
        h("span", spoken(words("table.this_round")), this_round, chips, class_="taken"),
        h("span", Html("<i></i>" * seat.held), class_="backs") if seat.position else None,
    )


def held_card(held: HeldCard, words: Words, entrance: str | None, giver: int) -> Html:
    label = words.spoken(held.card)
    for key, applies in (("card.received", held.received), ("card.hinted", held.hinted)):
        label = words(key, name=label) if applies else label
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
        class_=entrance,
        tabindex=-1,
        data_card=held.card,
        data_from=giver,
        aria_label=label,
        aria_pressed=None if held.picked is None else str(held.picked).lower(),
        **{name: "true" for name, applies in marks.items() if applies},
    )


def played_card(played: PlayedCard, words: Words) -> Html:
    label = words("table.played_by", seat=played.seat, name=words.spoken(played.card))
    style = "winning" * played.winning
    return card_face(played.card, label, style, data_card=played.card, data_from=played.position)


def notice(notices: tuple[Notice, ...], lesson: str, words: Words) -> Html:
    if not notices:
        return h("span", name_cards(lesson, words)) if lesson else Html()
    texts = (
        words(key, cause=words.error(cause)) if cause else words(key) for key, cause in notices
    )
    offered = notices[-1].key == "notice.guide"
    offer = button(words("notice.guide_start"), "guided", class_="link") if offered else None
    close = icon_button("close", words("notice.dismiss"), "dismiss")
    return join(h("span", " ".join(texts), " " * offered, offer), close)


def facts(kind: str, view: View, number: int, words: Words) -> Html:
    stage = words("table.round", number=number)
    if kind != Kind.MATCH or view.tie_break:
        stage = words("table.tie_break" if kind == Kind.MATCH else f"table.{kind}")
    state = "broken" if view.hearts_broken else "unbroken"
    hearts = icon("broken" if view.hearts_broken else "heart"), words(f"table.{state}")
    extra = None
    if kind != Kind.MATCH:
        extra = button(words("sheet.back"), "leave_practice", class_="link")
    elif view.rules != CLASSIC:
        more = "table.omnibus_plus" if view.rules.jack_of_diamonds else "table.house_rules"
        label = words("new.omnibus" if view.rules == OMNIBUS else more)
        listed = "\n".join(rule_changes(view.rules, words))
        extra = button(label, "open", "rules", class_="link", title=listed, id="house-rules")
    return join(h("span", stage), h("span", hearts, class_=state), extra)


def way(view: View, words: Words) -> Html:
    if not view.passing:
        return (
            h("span", words("table.no_pass"))
            if skips_the_pass(view) and not view.tricks
            else Html()
        )
    label = words("table.pass_to", way=words(f"way.{view.direction.word}"))
    return join(icon("arrow", view.direction.word), h("span", label))


def _rank(card: Card) -> str:
    return card_label(card)[:-1]


def tracker_grid(view: View, words: Words) -> Html:
    rows = []
    for suit in Suit:
        cells = (
            h(
                "span",
                _rank(card),
                class_="gone" if card in view.played else "mine" * (card in view.hand),
            )
            for card in sorted(suit.cards)
        )
        out = [words(f"rank.{str(card)[0]}") for card in sorted(view.unseen & suit.cards)]
        label = words("tracker.out", suit=suit, ranks=words.listed(out) or words("tracker.none"))
        sign = h("span", SUIT_SIGNS[suit], class_="named" + " red" * suit.red)
        rows.append(h("div", sign, cells, class_="tracker-grid", role="img", aria_label=label))
    return h("div", rows)


def tracker(view: View, words: Words) -> Html:
    lines = []
    for seat in view.others:
        if voids := [words(f"suit.{suit.letter}") for suit in Suit if view.shown_void(seat, suit)]:
            suits = words("tracker.nor", most=", ".join(voids[:-1]), last=voids[-1])
            lines.append(words("tracker.lacks", seat=seat, suits=suits if voids[1:] else voids[0]))
    if still_held := view.passed & view.unseen:
        lines.append(words("tracker.passed", seat=view.receiver(view.seat), cards=still_held))
    return join(tracker_grid(view, words), h("p", name_cards(" ".join(lines), words)))
