"""The markup of the friends' page."""

from typing import NamedTuple

from hearts.features.friends import actions, seats_view
from hearts.features.friends.banners import Banner
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.network import QrCode
from hearts.features.friends.protocol.seats import Identity, Status
from hearts.features.friends.table_view import banner, news_line
from hearts.i18n.translator import Translator
from hearts.player.avatars import FACES
from hearts.player.game import PLAYER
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
from hearts.ui.messages import Back, Close, Open, Paste, Rename
from hearts.ui.narration import rule_changes
from hearts.ui.state import NewGameForm
from hearts.ui.views.forms import checkbox, field, name_box, picture_radio
from hearts.ui.views.game_form import game_choices

PLAIN_TEXT = {"type": "text", "autocomplete": "off", "spellcheck": "false"}


class LobbyScene(NamedTuple):
    """What the friends' page shows."""

    table: StateUpdate | None  # With no cards in it. None until this device has a seat.
    own: Identity
    form: NewGameForm
    is_dealt: bool
    has_game_on_show: bool  # It may be a result that the host has gone on from.
    awaits_deal: bool  # A guest is waiting for the host to deal.
    is_hosting: bool
    is_invited: bool
    is_own_invitation: bool  # A host has opened their own link.
    is_connecting: bool
    is_returning: bool  # To a seat that this device has had since before a reload.
    brokers: tuple[str, ...]  # None are used on one device.
    relay: str
    can_resume_hosting: bool
    can_resume_seat: bool
    link: str
    qr_code: QrCode | None
    problem: str
    news: str  # Confirms that the invitation was copied.
    table_news: str
    banner: Banner | None
    requests: tuple[Banner, ...]  # For seats, other than the one in the banner.


def friends_page(lobby: LobbyScene, words: Translator) -> Html:
    """Return the page: the lobby of a table, an invitation to one, or the ways to start."""
    if lobby.table:
        stage, panels = "lobby", _lobby(lobby, lobby.table, words)
    elif lobby.is_invited:
        own = (
            _saved_table_panel(words("friends.own_link"), words)
            if lobby.is_own_invitation
            else None
        )
        stage, panels = "invited", [own, _join_panel(lobby, words)]
    else:
        stage, panels = "hall", _ways_to_start(lobby, words)
    bar = (
        icon_button("close", words("dialog.close"), Back()),
        h("h2", words("friends.title"), id="page-title", tabindex=-1),
        icon_button("tune", words("menu.settings"), Open("settings")),
    )
    # In the lobby, the new-game form shows the problem.
    shows_problem = lobby.problem and not lobby.table
    alerts = (
        h("p", lobby.problem, class_="problem paper banner") if shows_problem else None,
        news_line(lobby.table_news),
        banner(lobby.banner) if lobby.banner else None,
    )
    is_choosing, has_played = (
        lobby.is_hosting and not lobby.is_dealt,
        lobby.table and lobby.table.game,
    )
    style = classes("boards", stage, choosing=is_choosing, again=has_played)
    parts = (
        h("header", bar),
        h("div", alerts, class_="alerts", role="alert", id="friends-alerts"),
        h("div", panels, class_=style, id=f"friends-{stage}"),
    )
    return join(h("div", felt_ring(), class_="felt"), h("div", parts, class_="friends-page"))


def _panel(name: str, title: str, *body: Content) -> Html:
    return h("section", h("h3", title), body, class_="board paper", id=f"board-{name}")


def _own_name_and_face(lobby: LobbyScene, words: Translator) -> Html:
    """Return the player's name box and faces. A face that another person has is disabled."""
    name, own_face = lobby.own
    taken = []
    if table := lobby.table:
        own_face = table.players[table.seat].face
        taken = [player.face for player in table.players if player.status is not Status.COMPUTER]

    def choice(each: str) -> Html:
        label, is_own = (face(each), spoken(words(f"face.{each}"))), each == own_face
        is_taken, action = each in taken and not is_own, actions.ChooseFace(each)
        return picture_radio(label, is_own, action, name="own-face", value=each, disabled=is_taken)

    default_name = words(f"cast.{own_face}")
    box = name_box(
        name, Rename(name, PLAYER), spellcheck="false", placeholder=default_name, id="own-name"
    )
    named = {"role": "radiogroup", "aria_label": words("setting.face")}
    faces = h("div", map(choice, FACES), class_="pictures of-face", **named)
    return join(field(words("setting.your_name"), box), faces)


def _connection_note(lobby: LobbyScene, words: Translator, more: Html | None = None) -> Html:
    """Return one line about the connection, which opens on the details."""
    names = words.listed([broker.split("/")[2] for broker in lobby.brokers if "://" in broker])
    line = h("summary", words("friends.note"), " ", h("u", words("friends.details")))
    details = h("p", words("friends.note_details", list=names or lobby.relay), class_="muted")
    return h("details", line, details, more, open=bool(more and lobby.relay), id="note")


def _ways_to_start(lobby: LobbyScene, words: Translator) -> list[Html | None]:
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
    relay = field(words("friends.relay"), box)
    busy = "true" if lobby.is_connecting else None
    own_devices = (
        h("p", words("friends.apart.about")),
        _own_name_and_face(lobby, words),
        button(
            words("friends.host"), actions.HostTable(), class_="gold", id="host", aria_busy=busy
        ),
        _connection_note(lobby, words, relay),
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


def _join_panel(lobby: LobbyScene, words: Translator) -> Html:
    if lobby.is_returning:
        status = None if lobby.banner else h("p", words("friends.reconnecting"), role="status")
        return _panel("invited", words("friends.seat_is_kept"), status)
    ending: Html | None = button(
        words("friends.join"), actions.JoinTable(), class_="gold", id="join"
    )
    if lobby.is_connecting:
        ending = None if lobby.banner else h("p", words("friends.connecting"), role="status")
    parts = _own_name_and_face(lobby, words), ending, _connection_note(lobby, words)
    return _panel("invited", words("friends.you_are_invited"), parts)


def _lobby(lobby: LobbyScene, table: StateUpdate, words: Translator) -> list[Html | None]:
    words = words.for_variant(table.rules.variant)
    people = [each for each in table.players if each.status not in (Status.COMPUTER, Status.LEFT)]
    seats = _panel(
        "seats",
        words("friends.seats"),
        seats_view.seat_list(table, lobby.is_hosting, lobby.is_dealt, words),
        map(seats_view.request_row, lobby.requests),
        None if lobby.is_dealt else _own_name_and_face(lobby, words),
        h("p", words("friends.seated", count=len(people)), class_="spoken", role="status"),
    )
    tally = None
    if any(any(player.tally) for player in table.players):
        tally = _panel("tally", words("friends.tally"), seats_view.tally(table.players, words))
    leave = words("friends.close" if lobby.is_hosting else "friends.leave")
    exits = (
        button(words("sheet.back"), actions.StepAway(), class_="link", id="step-away"),
        button(leave, actions.LeaveTable(), class_="link", id="leave"),
    )
    game = _game_panel(lobby, table, words)
    invitation = _invitation_panel(lobby, words) if lobby.link else None
    more = h("nav", exits, class_="more", aria_label=words("home.more"))
    if lobby.is_dealt or not lobby.is_hosting:
        return [game, tally, seats, invitation, more]
    # After the first game, everyone has the invitation.
    return [tally, seats, game, invitation, more] if table.game else [invitation, seats, game, more]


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
    label_key = "friends.see_result" if lobby.awaits_deal else "friends.resume"
    onward = button(words(label_key), Close(), id="resume", class_="gold")
    to_lobby = button(
        words("friends.to_lobby"), actions.ReturnToLobby(), class_="plain", id="lobby"
    )
    return _panel(
        "game",
        words("friends.game"),
        h("ul", (h("li", mark_up_cards(fact, words)) for fact in facts)),
        hints if lobby.is_hosting else None,
        h("p", h("b", words("friends.host_deals")), role="status") if lobby.awaits_deal else None,
        onward if lobby.has_game_on_show else None,
        to_lobby if lobby.is_hosting else None,
    )
