"""What friends add to the table: the cover, news of who is away, and reactions."""

from hearts.friends.messages import REACTIONS
from hearts.i18n.translator import Translator
from hearts.table.friends.company import Banner, Company
from hearts.table.friends.errands import Errand
from hearts.web.markup import Content, Html, button, face, h, icon, join


def errand(label: Content, value: object, style: str = "plain", **attributes: object) -> Html:
    return button(label, "friends", value, class_=style, **attributes)


def banner(shown: Banner) -> Html:
    if shown.face:
        (label, value), text = shown.offers[0], h("h2", shown.text)
        uncover = errand(label, value, "gold", id="uncover")
        return h("div", face(shown.face), text, uncover, class_="cover paper", id="cover")
    offers = (errand(label, value) for label, value in shown.offers)
    return h("div", h("p", shown.text), offers, class_="banner paper", id="banner")


def at_the_table(company: Company, words: Translator) -> Html:
    each = (errand(words(f"reaction.{r}"), f"{Errand.REACT} {r}", "soft") for r in REACTIONS)
    # The table's own lines speak these.
    remarks = (h("p", text, class_="banner paper", aria_hidden="true") for text in company.remarks)
    return join(
        *remarks,
        banner(company.banner) if company.banner else None,
        h("div", each, class_="reactions paper", id="reactions") if company.reacting else None,
    )


def react_button(company: Company, words: Translator) -> Html:
    if company.reacting is None:
        return Html()
    label, expanded = words("friends.react"), str(company.reacting).lower()
    named = {"id": "react", "aria_label": label, "aria_expanded": expanded}
    return errand((icon("smile"), h("span", label)), Errand.REACT, "ghost", **named)
