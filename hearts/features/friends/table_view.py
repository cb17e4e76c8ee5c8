"""The markup that play with friends adds to the table: the cover, banners and reactions."""

from hearts.features.friends import actions
from hearts.features.friends.banners import Banner
from hearts.features.friends.cover import Cover
from hearts.features.friends.protocol.messages import REACTIONS
from hearts.i18n.translator import Translator
from hearts.ui.markup import (
    Html,
    Offer,
    button,
    card_face,
    classes,
    face,
    h,
    icon,
    join,
    true_or_false,
)

# A banner's first button is the page hook, if its action is one of these.
HOOKS: dict[type, str] = {actions.Admit: "admit", actions.JoinTable: "join"}


def banner(shown: Banner) -> Html:
    """Return a banner's markup."""
    buttons = []
    for position, (label, action) in enumerate(shown.offers):
        hook = None if position else HOOKS.get(type(action))
        buttons.append(button(label, action, class_="solid" if hook else "plain", id=hook))
    return h("div", h("p", shown.text), buttons, class_="banner paper", id="banner")


def news_line(text: str) -> Html | None:
    """Return the line that says what has just changed at the table, if anything has."""
    return h("p", text, class_="banner paper", id="table-news") if text else None


def _cover(shown: Cover, words: Translator) -> Html:
    """Return the cover over a hand, with the trick that has been taken since its owner's turn."""
    uncover = button(
        words("friends.uncover"), actions.Uncover(), class_="gold", id="uncover", data_primary=True
    )
    title = h("h2", words("friends.cover", name=shown.name))
    return join(
        _missed_trick(shown, words),
        h("div", face(shown.faces[0]), title, uncover, class_="cover paper", id="cover"),
    )


def _missed_trick(shown: Cover, words: Translator) -> Html | None:
    if not (trick := shown.missed_trick):
        return None
    plays = (
        h(
            "span",
            card_face(card, words("table.played_by", seat=seat, name=words.spoken(card))),
            face(shown.faces[seat]),
            class_=classes(took=seat == trick.top.seat),
        )
        for seat, card in trick.plays
    )
    taker = h("p", words("friends.took_last_trick", seat=trick.top.seat))
    return h("div", h("div", plays), taker, class_="banner paper", id="missed")


def table_messages(
    shown: Banner | None,
    cover: Cover | None,
    news: str,
    reactions: tuple[str, ...],
    is_choosing: bool,
    words: Translator,
) -> Html:
    """Return the others' reactions, the news, the banner, the cover and the reactions to choose."""
    # The table's own announcements speak these.
    said = (h("p", text, class_="banner paper", aria_hidden="true") for text in reactions)
    return join(
        said,
        news_line(news),
        banner(shown) if shown else None,
        _cover(cover, words) if cover else None,
        _reaction_chooser(words) if is_choosing else None,
    )


def _reaction_chooser(words: Translator) -> Html:
    choices = (
        button(words(f"reaction.{each}"), actions.React(each), class_="soft") for each in REACTIONS
    )
    return h("div", choices, class_="reactions paper", id="reactions", data_takes_focus=True)


def react_button(is_choosing: bool, words: Translator) -> Html:
    """Return the button that shows the reactions."""
    label = words("friends.react")
    return button(
        (icon("smile"), h("span", label)),
        actions.ToggleReactions(),
        class_="ghost",
        id="react",
        aria_label=label,
        aria_expanded=true_or_false(is_choosing),
        data_fixed=True,
    )


def sheet_button(offer: Offer) -> Html:
    """Return a button to stand beside the sheet's own."""
    return button(*offer, class_="plain", id=offer.action.action_name.replace("_", "-"))
