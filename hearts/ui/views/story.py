"""How a round has gone so far, as one seat saw it."""

from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, card_name, h, spoken


def tricks_table(view: View, words: Translator) -> Html:
    """Return the table of the tricks so far, marking who led and who took each."""
    seats = (view.seat, *view.others)

    def cell(trick: Trick, seat: int) -> Html:
        card = dict(trick.plays).get(seat)
        if card is None:
            return h("td")
        marks = ["led"] if seat == trick.plays[0].seat else []
        if trick.complete and seat == trick.top.seat:
            marks.append("took")
        said = (spoken(f" {words(f'story.{mark}')}") for mark in marks)
        return h("td", h("span", card_name(card, words), class_=" ".join(marks) or None), said)

    names = (h("th", h("bdi", words.name(seat)), scope="col") for seat in seats)
    rows = (
        h("tr", h("th", str(number), scope="row"), (cell(trick, seat) for seat in seats))
        for number, trick in enumerate(view.tricks, 1)
    )
    head = h("thead", h("tr", h("th", words("story.trick"), scope="col"), names))
    caption = h("caption", words("story.legend"), class_="muted")
    return h("table", caption, head, h("tbody", rows), class_="tricks") if view.tricks else Html()
