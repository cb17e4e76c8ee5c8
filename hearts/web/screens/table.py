"""The parts of the table: seats, facts about the round, the pass, and the card tracker."""

from hearts.app.game import PLAYER, Game
from hearts.app.narration import rule_changes
from hearts.app.words import SUIT_SIGNS, Words, card_label
from hearts.engine.cards import HEARTS, Card, Suit
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from hearts.engine.scoring import scoring_cards
from hearts.engine.view import View
from hearts.web.markup import Html, button, card_name, h, icon, join, name_cards, spoken


def seat_plate(seat: int, view: View, total: int, turn: bool, words: Words) -> Html:
    pile = view.taken[seat] & scoring_cards(view.rules)
    chips = [card_name(card, words, "chip") for card in sorted(pile - HEARTS, reverse=True)]
    if hearts := len(pile & HEARTS):
        label = words("table.hearts_taken", count=hearts)
        chips.append(h("span", f"♥{hearts}", class_="chip red", role="img", aria_label=label))
    points = view.points[seat]
    this_round = h("b", "+" * (points >= 0) + words.number(points), title=words("table.this_round"))
    backs = Html("<i></i>" * view.hand_sizes[seat])
    return join(
        h("bdi", words.name(seat), class_="name", title=words.name(seat)),
        spoken(f"{words('table.turn')}, " * turn + words("table.total")),
        h("span", words.number(total), class_="total", title=words("table.total")),
        h("span", spoken(words("table.this_round")), this_round, chips, class_="taken"),
        h("span", backs, class_="backs") if seat != PLAYER else None,
    )


def facts(game: Game, view: View, number: int, words: Words) -> Html:
    stage = words("table.round", number=number)
    if game.kind != "match" or view.tie_break:
        stage = words("table.tie_break" if game.kind == "match" else f"table.{game.kind}")
    state = "broken" if view.hearts_broken else "unbroken"
    hearts = icon("broken" if view.hearts_broken else "heart"), words(f"table.{state}")
    extra = None
    if game.kind != "match":
        extra = button(words("sheet.back"), "leave_practice", class_="link")
    elif view.rules != CLASSIC:
        label = words("new.omnibus" if view.rules == OMNIBUS else "table.house_rules")
        listed = "\n".join(rule_changes(view.rules, words))
        extra = button(label, "open", "rules", class_="link", title=listed, id="house-rules")
    return join(h("span", stage), h("span", hearts, class_=state), extra)


def way(direction: Direction, words: Words) -> Html:
    label = words("table.pass_to", way=words(f"way.{direction.word}"))
    return join(icon("arrow", direction.word), h("span", label))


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
        lines.append(
            words("tracker.passed", seat=view.direction.receiver(PLAYER), cards=still_held)
        )
    return join(tracker_grid(view, words), h("p", name_cards(" ".join(lines), words)))
