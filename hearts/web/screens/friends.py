"""The friends' page: the ways in, an invitation, and the lobby."""

from hearts.app.narration import rule_changes
from hearts.friends.messages import Player, Role, StateUpdate
from hearts.i18n.translator import Translator
from hearts.player.avatars import FACES
from hearts.player.settings import Settings
from hearts.table.friends.company import Lobby
from hearts.table.friends.errands import Errand
from hearts.table.friends.following import name_of
from hearts.table.scene import Scene
from hearts.table.state import Draft
from hearts.web.markup import (
    Content,
    Html,
    button,
    face,
    h,
    icon,
    icon_button,
    join,
    name_cards,
    ring,
    spoken,
)
from hearts.web.screens.company import banner, errand
from hearts.web.screens.frame import checkbox, field, name_box, option
from hearts.web.screens.home import game_choices

PLAIN_TEXT = {"type": "text", "autocomplete": "off", "spellcheck": "false"}


def friends_page(lobby: Lobby, news: str, draft: Draft, scene: Scene) -> Html:
    words, telling = scene.words, lobby.telling
    if telling:
        stage, cards = "lobby", _lobby(lobby, telling, news, draft, scene)
    elif lobby.invited:
        stage, cards = "invited", [_invited(lobby, scene.settings, words)]
        cards = [_own_table(words)] * lobby.own_invitation + cards
    else:
        stage, cards = "hall", _hall(lobby, scene.settings, words)
    choosing = lobby.hosting and not lobby.dealt
    closing = ("back", None) if lobby.dealt else ("friends", Errand.STEP_AWAY)
    bar = (
        icon_button("close", words("dialog.close"), *closing),
        h("h2", words("friends.title"), id="page-title", tabindex=-1),
        icon_button("tune", words("menu.settings"), "open", "settings"),
    )
    problem = lobby.problem and not telling and h("p", lobby.problem, class_="problem paper banner")
    alerts = problem or None, banner(lobby.trouble) if lobby.trouble else None
    parts = (
        h("header", bar),
        h("div", alerts, class_="alerts", role="alert", id="friends-alerts"),
        h("div", cards, class_=f"boards {stage}" + " choosing" * choosing, id=f"friends-{stage}"),
    )
    return join(h("div", ring(), class_="felt"), h("div", parts, class_="friends-page"))


def _board(name: str, title: str, *body: Content, **attributes: object) -> Html:
    heading = h("h3", title)
    return h("section", heading, body, class_="board paper", id=f"board-{name}", **attributes)


def _name_box(seat: int, name: str, **attributes: object) -> Html:
    return name_box(seat, name, spellcheck="false", **attributes)


def _yourself(settings: Settings, words: Translator, worn: str = "") -> Html:
    """`worn` is the face that the table has given, since the chosen one may be taken."""
    worn = worn or settings.face

    def picture(name: str) -> Html:
        label = face(name), spoken(words(f"cast.{name}"))
        return option(label, name == worn, name="own-face", value=name, data_setting="face")

    usual = words(f"cast.{worn}")
    named = {"role": "radiogroup", "aria_label": words("setting.face")}
    return join(
        field(
            words("setting.your_name"),
            _name_box(0, settings.names[0], placeholder=usual, id="own-name"),
        ),
        h("div", map(picture, FACES), class_="pictures of-face", **named),
    )


def _note(lobby: Lobby, words: Translator) -> Html:
    names = words.listed([broker.split("/")[2] for broker in lobby.brokers if "://" in broker])
    return h("p", words("friends.note", list=names or lobby.relay), class_="muted", id="note")


def _hall(lobby: Lobby, settings: Settings, words: Translator) -> list[Html]:
    paste = (
        field(words("friends.paste"), h("input", name="deal", id="pasted", **PLAIN_TEXT)),
        h("button", words("friends.open"), class_="plain"),
    )
    back = errand(words("friends.resume"), f"{Errand.RESUME} guest", "solid")
    guest = _board(
        "guest",
        words("friends.invited"),
        back if "guest" in lobby.kept else None,
        h("form", paste, id="paste-deal", class_="stack"),
    )
    if "host" in lobby.kept:
        buttons = (
            errand(words("friends.resume"), f"{Errand.RESUME} host", "gold", id="resume"),
            errand(words("friends.close"), Errand.FORGET),
        )
        return [
            _board("kept", words("friends.yours"), h("p", words("friends.kept")), buttons),
            guest,
        ]
    box = h("input", name="relay", value=lobby.relay, placeholder="wss://", **PLAIN_TEXT)
    relay = h("summary", words("friends.own_broker")), field(words("friends.relay"), box)
    busy = "true" if lobby.connecting else None
    host = (
        h("p", words("friends.apart.about")),
        _yourself(settings, words),
        _note(lobby, words),
        errand(words("friends.host"), Errand.HOST, "gold", id="host", aria_busy=busy),
        h("details", relay, open=bool(lobby.relay), data_draft=True),
    )
    here = errand(words("friends.one_device"), Errand.ONE_DEVICE, "solid", id="one-device")
    return [
        _board("apart", words("friends.apart"), host),
        _board("here", words("friends.here"), h("p", words("friends.here.about")), here),
        guest,
    ]


def _own_table(words: Translator) -> Html:
    back = errand(words("friends.resume"), f"{Errand.RESUME} host", "gold", id="resume")
    return _board("kept", words("friends.yours"), h("p", words("friends.own_link")), back)


def _invited(lobby: Lobby, settings: Settings, words: Translator) -> Html:
    join_in = errand(words("friends.join"), Errand.JOIN, "gold", id="join")
    waiting = None if lobby.trouble else h("p", words("friends.connecting"), role="status")
    parts = (
        _yourself(settings, words),
        _note(lobby, words),
        waiting if lobby.connecting else join_in,
    )
    return _board("invited", words("friends.you_are_invited"), parts)


def _lobby(lobby: Lobby, telling: StateUpdate, news: str, draft: Draft, scene: Scene) -> list[Html]:
    words = scene.words.under(telling.rules.variant)
    rows = (_seat(lobby, telling, seat, words) for seat in telling.rules.variant.seats)
    own = (
        None
        if lobby.dealt
        else _yourself(scene.settings, words, telling.players[telling.seat].face)
    )
    people = sum(player.role != Role.COMPUTER for player in telling.players)
    count = h("p", words("friends.seated", count=people), class_="spoken", role="status")
    seats = _board("seats", words("friends.seats"), h("ol", rows), own, count)
    cards = [_invitation(lobby, news, words)] * bool(lobby.link and not lobby.dealt)
    cards.append(seats)
    hints = checkbox(words("friends.hints"), telling.hints, name="hints", id="hints")
    if lobby.hosting and not lobby.dealt:
        start = errand((words("new.start"), icon("right")), Errand.START, "deal", id="start")
        choices = game_choices(words("friends.game"), draft, lobby.problem, words)
        cards.append(h("section", choices, start, hints, class_="new paper", data_draft=True))
    else:
        cards.append(_game(lobby, telling, hints, words))
    leave = words("friends.close" if lobby.hosting else "friends.leave")
    exits = (
        errand(words("sheet.back"), Errand.STEP_AWAY, "link", id="step-away"),
        errand(leave, Errand.LEAVE, "link", id="leave"),
    )
    cards.append(h("nav", exits, class_="more", aria_label=words("home.more")))
    # Once the cards are dealt it serves only a guest who has closed the page.
    return cards + [_invitation(lobby, news, words)] * bool(lobby.link and lobby.dealt)


def _invitation(lobby: Lobby, news: str, words: Translator) -> Html:
    picture = None
    if lobby.picture:
        size, path = lobby.picture
        named = {"role": "img", "aria_label": words("friends.qr")}
        picture = h("svg", h("path", d=path), viewBox=f"0 0 {size} {size}", class_="qr", **named)
    link = h("input", type="text", readonly=True, value=lobby.link, id="invitation")
    buttons = (
        errand((icon("link"), words("friends.share")), Errand.SHARE, "solid"),
        errand(words("friends.copy_code"), Errand.COPY_CODE),
    )
    parts = field(words("friends.link"), link), h("div", buttons, class_="row")
    said = h("p", news or words("friends.link_about"), role="status", class_="muted")
    return _board("invitation", words("friends.invite"), picture, parts, said)


def _game(lobby: Lobby, telling: StateUpdate, hints: Html, words: Translator) -> Html:
    facts = rule_changes(telling.rules, words) or [words("rules.classic")]
    facts.append(words("rules.level", level=words(f"level.{telling.level}")))
    if not lobby.hosting:
        facts.append(words("friends.hints_on" if telling.hints else "friends.no_hints"))
    onward = button(words("home.continue"), "close", id="resume", class_="gold")
    return _board(
        "game",
        words("friends.game"),
        h("ul", (h("li", name_cards(fact, words)) for fact in facts)),
        hints if lobby.hosting else None,
        onward if lobby.dealt else None,
        h("p", words("friends.host_deals"), role="status") if lobby.awaits_deal else None,
        data_draft=True,
    )


def _seat(lobby: Lobby, telling: StateUpdate, seat: int, words: Translator) -> Html:
    player = telling.players[seat]
    name = name_of(player, words)
    picture, who = face(player.face), h("bdi", name, class_="name")
    shares = lobby.hosting and seat and player.role == Role.HOST
    if shares and not lobby.dealt:
        label = words("friends.next_face", name=name)
        picture = errand(
            picture, f"{Errand.NEXT_FACE} {seat}", "bare", aria_label=label, title=label
        )
        label = words("friends.name_of", number=seat + 1)
        who = _name_box(seat, player.name, placeholder=name, aria_label=label, id=f"sitter-{seat}")
    about = h("small", " · ".join(_about(lobby, telling, seat, words)))
    return h(
        "li",
        picture,
        h("div", who, about),
        _seat_buttons(lobby, player, seat, name, words) if lobby.hosting and seat else None,
        class_="empty" if player.role == Role.COMPUTER else None,
        data_guest=seat if lobby.hosting and player.role == Role.GUEST else None,
        id=f"chair-{seat}",
    )


def _about(lobby: Lobby, telling: StateUpdate, seat: int, words: Translator) -> list[str]:
    player = telling.players[seat]
    role = f"role.{player.role}"
    if player.role == Role.HOST and seat:
        role = "role.here" if lobby.hosting else "role.beside_host"
    keys = ["seat.0" if seat == telling.seat else role]
    keys += ["table.partner"] * (telling.rules.variant.partner(telling.seat) == seat)
    keys += ["friends.away"] * player.away + ["friends.stand_in"] * player.stand_in
    return [words(key) for key in keys]


def _seat_buttons(lobby: Lobby, player: Player, seat: int, name: str, words: Translator) -> Html:
    def sign(picture: str, key: str, what: Errand) -> Html:
        return icon_button(picture, words(key, name=name), "friends", f"{what} {seat}", "bare")

    remove = sign("close", "friends.remove", Errand.REMOVE)
    if not lobby.dealt:
        if player.role == Role.COMPUTER:
            return errand(words("friends.seat_here"), f"{Errand.SEAT_HERE} {seat}", "soft")
        return join(sign("swap", "friends.shift", Errand.SHIFT), remove)
    if player.role != Role.GUEST:
        return Html()
    key, what = (
        ("hand_back", Errand.HAND_BACK) if player.stand_in else ("hand_over", Errand.STAND_IN)
    )
    return join(errand(words(f"friends.{key}"), f"{what} {seat}", "soft"), remove)
