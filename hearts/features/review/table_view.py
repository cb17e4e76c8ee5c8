"""A finished hand at one of its steps, with every card face up."""

from collections.abc import Callable

from hearts.engine.cards import NO_CARDS, Card, Cards, Suit
from hearts.engine.round import Round
from hearts.engine.scoring import card_points
from hearts.i18n.translator import Translator, card_label
from hearts.player.game import PLAYER
from hearts.player.settings import Settings, in_order
from hearts.ui.markup import Html, card_face, classes, face, h, icon_button, spoken, suit_sign
from hearts.ui.messages import Back

SUITS_IN_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
LONG_SUIT = 5


def at_step(played: Round, step: int) -> Round:
    """Return the round as it stood after that trick, or as it was dealt for step 0."""
    return played.rewound(step * played.variant.players) if step else played.restarted()


def top_bar(title: str, subtitle: str, tool: Html | None, words: Translator) -> Html:
    """Return the bar with the button that closes the page, its title, and one more button."""
    heading = h("div", h("h2", title, id="page-title", tabindex=-1), h("p", subtitle))
    close = icon_button("close", words("dialog.close"), Back())
    return h("div", close, heading, tool, class_="review-bar")


def owner(shown: Round, seat: int, faces: tuple[str, ...], words: Translator) -> Html:
    """Return a seat's face and name, with the points that it has taken so far."""
    points = card_points(shown.taken[seat], shown.rules)
    taken = h("b", f"+{points}" if points > 0 else words.number(points)) if points else None
    ally = spoken(words("table.partner")) if seat == shown.variant.partner(PLAYER) else None
    return h(
        "span",
        face(faces[seat]),
        h("bdi", words.name(seat)),
        ally,
        taken,
        class_=classes("owner", ally=ally),
    )


def hand_by_suits(cards: Cards, marked: Cards, shown: Round, words: Translator) -> Html:
    """Return a hand as a line of ranks for each suit. The `marked` cards are those passed."""

    def rank(card: Card) -> Html:
        name = words.spoken(card)
        label = words("card.passed", name=name) if card in marked else name
        style = classes(dear=card in shown.variant.penalty_spades, passed=card in marked)
        return h("b", card_label(card)[:-1], role="img", aria_label=label, class_=style)

    def line(suit: Suit) -> Html:
        held = sorted(cards & suit.cards)
        style = classes(f"suit-{suit.letter}", void=not held, long=len(held) > LONG_SUIT)
        sign = h("span", suit_sign(suit), aria_hidden="true")
        return h("span", sign, map(rank, held), class_=style)

    return h("span", map(line, SUITS_IN_ORDER), class_="by-suits paper")


def hidden_hand(words: Translator) -> Html:
    """Return what stands for a hand that the seat being explained could not see."""
    return h("span", "?", spoken(words("review.unseen")), class_="by-suits unseen")


def own_hand(
    cards: Cards,
    settings: Settings,
    words: Translator,
    passed: Cards = NO_CARDS,
    better: Cards = NO_CARDS,
) -> Html:
    """Return the player's cards, with those that were passed and those that were better marked."""

    def held(card: Card) -> Html:
        label, styles, tag = words.spoken(card), [], None
        for marked, mark, sign in ((passed, "passed", "↑"), (better, "better", "★")):
            if card in marked:
                label, tag = words(f"card.{mark}", name=label), sign
                styles.append(mark)
        return h("span", card_face(card, label, " ".join(styles), data_tag=tag))

    return h("div", map(held, in_order(cards, settings.sort, settings.suits)), class_="own-hand")


def trick_on_table(
    shown: Round,
    words: Translator,
    look_of: Callable[[int, Card], str],
    wrap: Callable[[int, Html], Html],
) -> Html:
    """Return the last trick, with the card led and the winner's points marked.

    `look_of` gives a seat's card an extra class, and `wrap` may make a button of it.
    """
    places = []
    for order, (seat, card) in enumerate(shown.tricks[-1].plays if shown.tricks else ()):
        trick = shown.tricks[-1]
        label = words("table.played_by", seat=seat, name=words.spoken(card))
        wins = seat == trick.top.seat
        points = card_points(trick.cards, shown.rules) if wins else 0
        parts = (
            wrap(
                seat, card_face(card, label, f"{look_of(seat, card)} {'winning' if wins else ''}")
            ),
            h("small", h("bdi", words.name(seat)), aria_hidden="true"),
            h("i", words("review.led"), class_="led") if order == 0 else None,
            h("i", f"+{points}" if points > 0 else words.number(points), class_="worth")
            if points
            else None,
        )
        places.append(h("div", parts, id=f"laid-{card}", data_at=seat, style=f"--order:{order}"))
    return h("div", h("div", places, class_="laid"), class_="middle")
