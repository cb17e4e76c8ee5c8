"""The markup that play with friends adds to the table: the cover, banners and reactions."""

from hearts.features.friends.actions import React, ToggleReactions
from hearts.features.friends.banners import Banner
from hearts.features.friends.protocol.messages import REACTIONS
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, face, h, icon, join, true_or_false


def banner(shown: Banner) -> Html:
    """Return a banner's markup. A banner with a face is drawn as the cover over a hand."""
    if shown.face:
        uncover = button(*shown.offers[0], class_="gold", id="uncover", data_primary=True)
        title = h("h2", shown.text)
        return h("div", face(shown.face), title, uncover, class_="cover paper", id="cover")
    offers = (button(*offer, class_="plain") for offer in shown.offers)
    return h("div", h("p", shown.text), offers, class_="banner paper", id="banner")


def table_messages(
    shown: Banner | None, reactions: tuple[str, ...], is_choosing: bool, words: Translator
) -> Html:
    """Return the others' reactions, the banner, and the reactions to choose from."""
    # The table's own announcements speak these.
    said = (h("p", text, class_="banner paper", aria_hidden="true") for text in reactions)
    choices = (button(words(f"reaction.{each}"), React(each), class_="soft") for each in REACTIONS)
    chooser = h("div", choices, class_="reactions paper", id="reactions", data_takes_focus=True)
    return join(said, banner(shown) if shown else None, chooser if is_choosing else None)


def react_button(is_choosing: bool, words: Translator) -> Html:
    """Return the button that shows the reactions."""
    label = words("friends.react")
    return button(
        (icon("smile"), h("span", label)),
        ToggleReactions(),
        class_="ghost",
        id="react",
        aria_label=label,
        aria_expanded=true_or_false(is_choosing),
        data_fixed=True,
    )
