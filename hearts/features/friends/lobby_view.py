"""The markup of the friends' page."""

from typing import NamedTuple

from hearts.features.friends import actions
from hearts.features.friends.banners import Banner
from hearts.features.friends.names import name_of
from hearts.features.friends.protocol.messages import Player, PlayerKind, StateUpdate
from hearts.features.friends.protocol.network import QrCode
from hearts.features.friends.table_view import banner
from hearts.i18n.translator import Translator
from hearts.player.avatars import FACES
from hearts.player.game import PLAYER
from hearts.player.settings import Settings
from hearts.ui.markup import (
    Content,
    Html,
    button,
    classes,
    face,
    felt_ring,
    h,
    icon,
    icon_button,
    join,
    mark_up_cards,
    on_change,
    on_submit,
    spoken,
)
from hearts.ui.messages import Back, Close, Open, Paste, Rename, SetChoice
from hearts.ui.narration import rule_changes
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import checkbox, field, name_box, picture_radio
from hearts.ui.views.game_form import game_choices

PLAIN_TEXT = {"type": "text", "autocomplete": "off", "spellcheck": "false"}


class LobbyScene(NamedTuple):
    """What the friends' page shows."""

    table: StateUpdate | None  # With no cards in it. None until this device has a seat.
    form: NewGameForm
    is_dealt: bool
    awaits_deal: bool  # A guest is waiting for the host to deal.
    is_hosting: bool
    is_invited: bool
    is_own_invitation: bool  # A host has opened their own link.
    is_connecting: bool
    brokers: tuple[str, ...]  # None are used on one device.
    relay: str
    can_resume_hosting: bool
    can_resume_seat: bool
    link: str
    qr_code: QrCode | None
    problem: str
    news: str  # Confirms that the invitation was copied.
    banner: Banner | None


def friends_page(lobby: LobbyScene, settings: Settings, words: Translator) -> Html:
    """Return the page: the lobby of a table, an invitation to one, or the ways to start."""
    if lobby.table:
        stage, panels = "lobby", _lobby(lobby, lobby.table, settings, words)
    elif lobby.is_invited:
        own = (
            _saved_table_panel(words("friends.own_link"), words)
            if lobby.is_own_invitation
            else None
        )
        stage, panels = "invited", [own, _join_panel(lobby, settings, words)]
    else:
        stage, panels = "hall", _ways_to_start(lobby, settings, words)
    bar = (
        icon_button("close", words("dialog.close"), Back()),
        h("h2", words("friends.title"), id="page-title", tabindex=-1),
        icon_button("tune", words("menu.settings"), Open("settings")),
    )
    # In the lobby, the new-game form shows the problem.
    shows_problem = lobby.problem and not lobby.table
    alerts = (
        h("p", lobby.problem, class_="problem paper banner") if shows_problem else None,
        banner(lobby.banner) if lobby.banner else None,
    )
    style = classes("boards", stage, choosing=lobby.is_hosting and not lobby.is_dealt)
    parts = (
        h("header", bar),
        h("div", alerts, class_="alerts", role="alert", id="friends-alerts"),
        h("div", panels, class_=style, id=f"friends-{stage}"),
    )
    return join(h("div", felt_ring(), class_="felt"), h("div", parts, class_="friends-page"))


def _panel(name: str, title: str, *body: Content) -> Html:
    return h("section", h("h3", title), body, class_="board paper", id=f"board-{name}")


def _own_name_and_face(settings: Settings, words: Translator, given_face: str = "") -> Html:
    """Return the player's name box and faces. The table may have given them another face."""
    own_face = given_face or settings.face
    name = settings.names[PLAYER]

    def choice(each: str) -> Html:
        label = face(each), spoken(words(f"cast.{each}"))
        action = SetChoice(each, "face")
        return picture_radio(label, each == own_face, action, name="own-face", value=each)

    default_name = words(f"cast.{own_face}")
    box = name_box(
        name, Rename(name, PLAYER), spellcheck="false", placeholder=default_name, id="own-name"
    )
    named = {"role": "radiogroup", "aria_label": words("setting.face")}
    faces = h("div", map(choice, FACES), class_="pictures of-face", **named)
    return join(field(words("setting.your_name"), box), faces)


def _broker_note(lobby: LobbyScene, words: Translator) -> Html:
    names = words.listed([broker.split("/")[2] for broker in lobby.brokers if "://" in broker])
    return h("p", words("friends.note", list=names or lobby.relay), class_="muted", id="note")


def _ways_to_start(lobby: LobbyScene, settings: Settings, words: Translator) -> list[Html | None]:
    paste = (
        field(words("friends.paste"), h("input", name="deal", id="pasted", **PLAIN_TEXT)),
        h("button", words("friends.open"), class_="plain"),
    )
    resume = button(words("friends.resume"), actions.ResumeTable(as_host=False), class_="solid")
    form = h(
        "form", paste, id="paste-deal", class_="stack", **on_submit(Paste(expected="invitation"))
    )
    guest = _panel(
        "guest", words("friends.invited"), resume if lobby.can_resume_seat else None, form
    )
    if lobby.can_resume_hosting:
        forget = button(words("friends.close"), actions.ForgetTable(), class_="plain")
        return [_saved_table_panel(words("friends.kept"), words, forget), guest]
    sends = on_change(actions.SetRelay(lobby.relay))
    box = h("input", name="relay", value=lobby.relay, placeholder="wss://", **PLAIN_TEXT, **sends)
    relay = h("summary", words("friends.own_broker")), field(words("friends.relay"), box)
    busy = "true" if lobby.is_connecting else None
    own_devices = (
        h("p", words("friends.apart.about")),
        _own_name_and_face(settings, words),
        _broker_note(lobby, words),
        button(
            words("friends.host"), actions.HostTable(), class_="gold", id="host", aria_busy=busy
        ),
        h("details", relay, open=bool(lobby.relay)),
    )
    one_device = button(
        words("friends.one_device"), actions.UseOneDevice(), class_="solid", id="one-device"
    )
    return [
        _panel("apart", words("friends.apart"), own_devices),
        _panel("here", words("friends.here"), h("p", words("friends.here.about")), one_device),
        guest,
    ]


def _saved_table_panel(about: str, words: Translator, *more: Html) -> Html:
    resume = button(
        words("friends.resume"), actions.ResumeTable(as_host=True), class_="gold", id="resume"
    )
    return _panel("kept", words("friends.yours"), h("p", about), resume, more)


def _join_panel(lobby: LobbyScene, settings: Settings, words: Translator) -> Html:
    ending: Html | None = button(
        words("friends.join"), actions.JoinTable(), class_="gold", id="join"
    )
    if lobby.is_connecting:
        ending = None if lobby.banner else h("p", words("friends.connecting"), role="status")
    parts = _own_name_and_face(settings, words), _broker_note(lobby, words), ending
    return _panel("invited", words("friends.you_are_invited"), parts)


def _lobby(
    lobby: LobbyScene, table: StateUpdate, settings: Settings, words: Translator
) -> list[Html | None]:
    words = words.for_variant(table.rules.variant)
    rows = (_seat_row(lobby, table, seat, words) for seat in table.rules.variant.seats)
    own = None
    if not lobby.is_dealt:
        own = _own_name_and_face(settings, words, table.players[table.seat].face)
    people = [player for player in table.players if player.kind != PlayerKind.COMPUTER]
    count = h("p", words("friends.seated", count=len(people)), class_="spoken", role="status")
    seats = _panel("seats", words("friends.seats"), h("ol", rows), own, count)
    leave = words("friends.close" if lobby.is_hosting else "friends.leave")
    exits = (
        button(words("sheet.back"), actions.StepAway(), class_="link", id="step-away"),
        button(leave, actions.LeaveTable(), class_="link", id="leave"),
    )
    panels = (
        seats,
        _game_panel(lobby, table, words),
        h("nav", exits, class_="more", aria_label=words("home.more")),
    )
    invitation = _invitation_panel(lobby, words) if lobby.link else None
    # Once the cards are dealt, the invitation serves only a guest who has closed their page.
    return [*panels, invitation] if lobby.is_dealt else [invitation, *panels]


def _invitation_panel(lobby: LobbyScene, words: Translator) -> Html:
    picture = None
    if lobby.qr_code:
        size, path = lobby.qr_code
        named = {"role": "img", "aria_label": words("friends.qr")}
        picture = h("svg", h("path", d=path), viewBox=f"0 0 {size} {size}", class_="qr", **named)
    link = h("input", type="text", readonly=True, value=lobby.link, id="invitation")
    buttons = (
        button((icon("link"), words("friends.share")), actions.ShareInvitation(), class_="solid"),
        button(words("friends.copy_code"), actions.ShareInvitation(as_code=True), class_="plain"),
    )
    parts = field(words("friends.link"), link), h("div", buttons, class_="row")
    said = h("p", lobby.news or words("friends.link_about"), role="status", class_="muted")
    return _panel("invitation", words("friends.invite"), picture, parts, said)


def _game_panel(lobby: LobbyScene, table: StateUpdate, words: Translator) -> Html:
    """Return the game's rules: as a form for a host who has yet to deal, or else as a list."""
    allow = actions.AllowHints(table.hints)
    hints = checkbox(words("friends.hints"), table.hints, allow, name="hints", id="hints")
    if lobby.is_hosting and not lobby.is_dealt:
        label = words("new.start"), icon("right")
        can_deal = not lobby.problem
        deal = button(label, actions.DealForFriends(), can_deal, class_="deal", id="start")
        choices = game_choices(
            words("friends.game"), lobby.form, lobby.problem, words, for_lobby=True
        )
        return h("section", choices, deal, hints, class_="new paper")
    facts = rule_changes(table.rules, words) or [words("rules.classic")]
    facts.append(words("rules.level", level=words(f"level.{table.level}")))
    if not lobby.is_hosting:
        facts.append(words("friends.hints_on" if table.hints else "friends.no_hints"))
    onward = button(words("home.continue"), Close(), id="resume", class_="gold")
    return _panel(
        "game",
        words("friends.game"),
        h("ul", (h("li", mark_up_cards(fact, words)) for fact in facts)),
        hints if lobby.is_hosting else None,
        onward if lobby.is_dealt else None,
        h("p", words("friends.host_deals"), role="status") if lobby.awaits_deal else None,
    )


def _seat_row(lobby: LobbyScene, table: StateUpdate, seat: int, words: Translator) -> Html:
    player = table.players[seat]
    can_edit = lobby.is_hosting and seat != PLAYER
    name = name_of(player, words)
    picture, who = face(player.face), h("bdi", name, class_="name")
    if (
        can_edit and player.kind == PlayerKind.HOST and not lobby.is_dealt
    ):  # They share this device.
        label = words("friends.next_face", name=name)
        picture = button(
            picture, actions.NextFace(seat), class_="bare", aria_label=label, title=label
        )
        who = name_box(
            player.name,
            actions.RenameSeat(player.name, seat),
            spellcheck="false",
            placeholder=name,
            aria_label=words("friends.name_of", number=seat + 1),
            id=f"sitter-{seat}",
        )
    return h(
        "li",
        picture,
        h("div", who, h("small", " · ".join(_seat_labels(lobby, table, seat, words)))),
        _seat_buttons(lobby, player, seat, name, words) if can_edit else None,
        class_=classes(empty=player.kind == PlayerKind.COMPUTER),
        data_guest=seat if lobby.is_hosting and player.kind == PlayerKind.GUEST else None,
        id=f"chair-{seat}",
    )


def _seat_labels(lobby: LobbyScene, table: StateUpdate, seat: int, words: Translator) -> list[str]:
    player = table.players[seat]
    role = f"role.{player.kind}"
    if player.kind == PlayerKind.HOST and seat != PLAYER:
        role = "role.here" if lobby.is_hosting else "role.beside_host"
    keys = ["seat.0" if seat == table.seat else role]
    if table.rules.variant.partner(table.seat) == seat:
        keys.append("table.partner")
    if player.away:
        keys.append("friends.away")
    if player.stand_in:
        keys.append("friends.stand_in")
    return [words(key) for key in keys]


def _seat_buttons(
    lobby: LobbyScene, player: Player, seat: int, name: str, words: Translator
) -> Html:
    remove = icon_button(
        "close", words("friends.remove", name=name), actions.RemovePlayer(seat), "bare"
    )
    if not lobby.is_dealt:
        if player.kind == PlayerKind.COMPUTER:
            return button(words("friends.seat_here"), actions.AddLocalPlayer(seat), class_="soft")
        label = words("friends.shift", name=name)
        return join(icon_button("swap", label, actions.SwapSeat(seat), "bare"), remove)
    if player.kind != PlayerKind.GUEST:
        return Html()
    label = words("friends.hand_back" if player.stand_in else "friends.hand_over")
    return join(button(label, actions.SetStandIn(seat, not player.stand_in), class_="soft"), remove)
