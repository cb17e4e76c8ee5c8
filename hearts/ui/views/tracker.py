"""The card tracker."""

from hearts.engine.cards import ALL_CARDS, Card, Suit
from hearts.engine.view import View
from hearts.i18n.translator import Translator, card_label
from hearts.ui.markup import Html, classes, h, join, mark_up_cards, suit_sign
from hearts.ui.narration import voids_text


def _rank(card: Card) -> str:
    return card_label(card)[:-1]


def tracker_grid(view: View, words: Translator) -> Html:
    """Return the deck as a row for each suit, marking the cards played and the cards held."""
    rows = []
    for suit in Suit:
        cells = (
            h(
                "span",
                _rank(card) if card in view.variant.deck else "",
                class_=classes(gone=card in view.played, mine=card in view.hand),
            )
            for card in sorted(suit.cards)
        )
        out = [words(f"rank.{str(card)[0]}") for card in sorted(view.unseen & suit.cards)]
        label = words("tracker.out", suit=suit, ranks=words.listed(out) or words("tracker.none"))
        sign = suit_sign(suit)
        rows.append(h("div", sign, cells, class_="tracker-grid", role="img", aria_label=label))
    return h("div", rows)


def tracker(view: View, words: Translator) -> Html:
    """Return the card tracker: the grid, and what is known about the other hands."""
    lines = voids_text(view, words)
    if still_held := view.passed & view.unseen:
        lines.append(words("tracker.passed", seat=view.receiver(view.seat), cards=still_held))
    if left_out := ALL_CARDS - view.variant.deck:
        lines.append(words("tracker.left_out", cards=left_out))
    return join(tracker_grid(view, words), h("p", mark_up_cards(" ".join(lines), words)))
