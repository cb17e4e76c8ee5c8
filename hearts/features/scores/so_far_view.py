"""The markup of *the hand so far*."""

from typing import NamedTuple

from hearts.engine.cards import ALL_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts.engine.scoring import card_points
from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.i18n.translator import Translator, card_label
from hearts.ui.board.scene import voids_of
from hearts.ui.board.seat_view import signed_points, void_badge
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    card_name,
    classes,
    face,
    h,
    icon,
    mark_up_cards,
    spoken,
    suit_sign,
)
from hearts.ui.messages import Action, SetSwitch
from hearts.ui.narration import rule_changes
from hearts.ui.views.forms import checkbox, dialog, dock


class ShowQueenOdds(Action, name="queen_odds"):
    """Show how likely each other seat is to hold the queen."""


class SoFar(NamedTuple):
    """What the dialog shows."""

    view: View
    faces: tuple[str, ...]
    is_docked: bool
    shows_points: bool
    shows_counts: bool  # The cards still out, and who is out of a suit.
    offers_counts: bool
    offers_odds: bool
    lists_rules: bool  # For a position whose rules the player did not choose just now.
    odds: tuple[float, ...] | None  # None while they are folded, and empty until they are known.


def hand_so_far(shown: SoFar, words: Translator) -> Html:
    """Return the dialog, with the newest trick first."""
    view = shown.view
    newest_first = list(enumerate(view.finished_tricks, 1))[::-1]
    rows = [_trick_row(shown, number, trick, words) for number, trick in newest_first]
    scrolls = {"tabindex": 0, "role": "group", "aria_label": words("so_far.earlier")}
    switch = SetSwitch(shown.shows_counts, "tracker")
    rules = " · ".join(rule_changes(view.rules, words))
    body = (
        h("div", h("span"), (_player(shown, s, words) for s in _seats(view)), class_="by-seat"),
        rows[0] if rows else h("p", words("so_far.none"), class_="muted"),
        h("div", rows[1:], class_="earlier", **scrolls) if rows[1:] else None,
        _the_pass(view, words),
        h("p", mark_up_cards(rules, words), class_="muted")
        if shown.lists_rules and rules
        else None,
        _still_out(shown, words) if shown.shows_counts else None,
        _queen_odds(shown, words) if shown.offers_odds else None,
        checkbox(words("so_far.count"), shown.shows_counts, switch, id="count-cards")
        if shown.offers_counts
        else None,
    )
    frame = dock if shown.is_docked else dialog
    return frame(words("table.so_far"), body, words)


def _seats(view: View) -> tuple[int, ...]:
    return (view.seat, *view.others)


def _player(shown: SoFar, seat: int, words: Translator) -> Html:
    points = shown.view.points[seat] if shown.shows_points else 0
    return h(
        "div",
        face(shown.faces[seat]),
        h(
            "p",
            h("bdi", words.name(seat)),
            h("b", signed_points(points, words)) if points else None,
        ),
        void_badge(voids_of(shown.view, seat), words) if shown.shows_counts else None,
        class_="player",
    )


def _trick_row(shown: SoFar, number: int, trick: Trick, words: Translator) -> Html:
    """Return a finished trick under the players' faces: the newest as cards, the others by name."""
    view, cards = shown.view, dict(trick.plays)
    is_newest = number == len(view.finished_tricks)
    points = card_points(trick.cards, view.rules) if shown.shows_points else 0
    cells = []
    for seat in _seats(view):
        card, led, took = cards[seat], seat == trick.plays[0].seat, seat == trick.top.seat
        picture = card_name(card, words)
        if is_newest:
            picture = card_face(
                card,
                words.spoken(card),
                "winning" if took else "",
                data_tag=signed_points(points, words) if took and points else None,
                data_led=words("table.led") if led else None,
            )
        marks = [key for key, applies in (("story.led", led), ("story.took", took)) if applies]
        said = (spoken(f"{words.name(seat)}:"), picture, (spoken(words(key)) for key in marks))
        cells.append(h("span", said, class_=classes(led=led, took=took)))
    count = h("small", spoken(words("story.trick")), str(number))
    return h("div", count, cells, class_=classes("by-seat trick-row", newest=is_newest))


def _the_pass(view: View, words: Translator) -> Html | None:
    if not view.passed:
        return None

    def half(key: str, seat: int, cards: Cards) -> Html:
        names = (card_name(card, words) for card in sorted(cards))
        return h("p", h("small", words(key, seat=seat)), h("span", names))

    gave = half("so_far.passed", view.receiver(view.seat), view.passed)
    got = half("so_far.received", view.giver(view.seat), view.received)
    return h("div", gave, got, class_="exchange")


def _still_out(shown: SoFar, words: Translator) -> Html:
    """Return the cards that the others hold, with a face on each one that the player passed."""
    view = shown.view
    receiver = view.receiver(view.seat)

    def cell(card: Card) -> Html:
        if card not in view.unseen:
            return h("i")
        holder = face(shown.faces[receiver]) if card in view.passed else None
        return h("b", card_label(card)[:-1], holder, class_=classes(queen=card == QUEEN_OF_SPADES))

    def row(suit: Suit) -> Html:
        out = [words(f"rank.{str(card)[0]}") for card in sorted(view.unseen & suit.cards)]
        label = words("tracker.out", suit=suit, ranks=words.listed(out) or words("tracker.none"))
        cells = suit_sign(suit), map(cell, sorted(suit.cards))
        return h("div", cells, class_=f"suit-{suit.letter}", role="img", aria_label=label)

    notes = []
    if still_held := view.passed & view.unseen:
        said = words("tracker.passed", seat=receiver, cards=still_held)
        notes.append(h("p", mark_up_cards(said, words), class_="spoken"))
    if left_out := ALL_CARDS - view.variant.deck:
        said = words("tracker.left_out", cards=left_out)
        notes.append(h("p", mark_up_cards(said, words), class_="muted"))
    title = h("h3", words("so_far.out"), class_="eyebrow")
    return h("div", title, map(row, Suit), notes, class_="still-out")


def _queen_odds(shown: SoFar, words: Translator) -> Html:
    title, view = words("so_far.queen"), shown.view
    cost = h("small", icon("hint"), words("so_far.is_hint"))
    if shown.odds is None:
        return button((h("b", title), cost), ShowQueenOdds(), id="queen-odds", class_="queen-odds")
    chances = (
        h(
            "li",
            face(shown.faces[seat]),
            spoken(words.name(seat)),
            words("so_far.percent", percent=round(100 * chance)),
            class_=classes(likeliest=chance == max(shown.odds)),
        )
        for seat, chance in zip(view.others, shown.odds, strict=False)
    )
    answer = h("ul", chances) if shown.odds else h("p", words("so_far.working"))
    return h("div", h("b", title), cost, answer, class_="queen-odds", role="status")
