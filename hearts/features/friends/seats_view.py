"""The markup of the seats on the friends' page, and of the running tally."""

from hearts.features.friends import actions
from hearts.features.friends.banners import Banner
from hearts.features.friends.names import absence_key, names_of
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.seats import Player, Status, Tally
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER
from hearts.ui.markup import Html, button, classes, face, h, icon_button, join
from hearts.ui.views.forms import name_box


def seat_list(table: StateUpdate, is_hosting: bool, is_dealt: bool, words: Translator) -> Html:
    """Return a row for each seat, with the host's controls for it."""
    rows = []
    for seat, name in enumerate(names_of(table.players, words)):
        player, can_edit = table.players[seat], is_hosting and seat != PLAYER
        picture, who = face(player.face), h("bdi", name, class_="name")
        if can_edit and player.status is Status.LOCAL and not is_dealt:
            picture, who = _editable_face_and_name(player, seat, name, words)
        labels = h("small", " · ".join(_labels(table, seat, is_hosting, words)))
        row = h(
            "li",
            picture,
            h("div", who, labels),
            _buttons(player, seat, name, is_dealt, words) if can_edit else None,
            class_=classes(empty=player.status is Status.COMPUTER, out=absence_key(player)),
            data_guest=seat if is_hosting and player.status.is_held_by_guest else None,
            id=f"chair-{seat}",
        )
        rows.append(row)
    return h("ol", rows)


def _editable_face_and_name(
    player: Player, seat: int, name: str, words: Translator
) -> tuple[Html, Html]:
    label = words("friends.next_face", name=name)
    picture = button(
        face(player.face), actions.NextFace(seat), class_="bare", aria_label=label, title=label
    )
    box = name_box(
        player.name,
        actions.RenameSeat(player.name, seat),
        spellcheck="false",
        placeholder=name,
        aria_label=words("friends.name_of", number=seat + 1),
        id=f"sitter-{seat}",
    )
    return picture, box


def _labels(table: StateUpdate, seat: int, is_hosting: bool, words: Translator) -> list[str]:
    player = table.players[seat]
    if seat == table.seat:
        keys = ["seat.0"]
    elif player.status is not Status.LOCAL:
        keys = [f"role.{player.status}"]
    elif seat == PLAYER:
        keys = ["role.host"]
    else:
        keys = ["role.here" if is_hosting else "role.beside_host"]
    if table.rules.variant.partner(table.seat) == seat:
        keys.append("table.partner")
    if player.status.is_played_by_person and absence_key(player):
        keys.append(absence_key(player))
    return [words(key) for key in keys]


def _buttons(player: Player, seat: int, name: str, is_dealt: bool, words: Translator) -> Html:
    remove = icon_button(
        "close", words("friends.remove", name=name), actions.RemovePlayer(seat), "bare"
    )
    if not is_dealt:
        if player.status is Status.COMPUTER:
            return button(words("friends.seat_here"), actions.AddLocalPlayer(seat), class_="soft")
        label = words("friends.shift", name=name)
        return join(icon_button("swap", label, actions.SwapSeat(seat), "bare"), remove)
    if not player.status.is_held_by_guest:
        return Html()
    stands_in = player.status is Status.STAND_IN
    label = words("friends.hand_back" if stands_in else "friends.hand_over")
    return join(button(label, actions.SetStandIn(seat, not stands_in), class_="soft"), remove)


def request_row(request: Banner) -> Html:
    """Return the line for someone who is waiting for a seat, with the seats on offer."""
    offers = (button(*offer, class_="soft") for offer in request.offers)
    return h("div", h("p", request.text), offers, class_="request")


def tally(players: tuple[Player, ...], words: Translator) -> Html:
    """Return the table of the games won, the moons and the queens, the best player first."""
    heads = (h("th", words(f"friends.tally.{column}"), scope="col") for column in Tally._fields)
    named = zip(players, names_of(players, words), strict=True)
    rows = (
        h(
            "tr",
            h("th", h("span", face(player.face), h("bdi", name)), scope="row"),
            (h("td", str(count), class_=classes(none=not count)) for count in player.tally),
        )
        for player, name in sorted(named, key=lambda each: -each[0].tally.games)
    )
    return h("table", h("thead", h("tr", h("td"), heads)), h("tbody", rows), id="tally")


def missing_guests(names: list[str], words: Translator) -> Html:
    """Return the line that names the guests who are not connected."""
    return h("p", h("b", words("friends.missing", list=words.listed(names), count=len(names))))
