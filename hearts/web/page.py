"""Draws the session on the page, with the passing state that is not worth saving."""

import json
from contextlib import suppress

from hearts.app.game import PLAYER
from hearts.app.narration import hint_text, prompt, read_out_odds
from hearts.app.session import Session
from hearts.app.settings import in_order
from hearts.app.slots import StorageError
from hearts.app.words import Words, pick_language
from hearts.coach.hints import Hint
from hearts.coach.lessons import lesson
from hearts.engine.cards import NO_CARDS, PASS_SIZE, SEATS, Card
from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.web.browser import (
    LocalStorage,
    attribute,
    document,
    find,
    fixed,
    set_attribute,
    show,
    window,
)
from hearts.web.cards import Hand, HandLook, TrickArea
from hearts.web.markup import Html, button, icon, join, name_cards
from hearts.web.messages import Status, show_notice
from hearts.web.screens import scores, table
from hearts.web.screens.guides import guide_address


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.status, self.hand, self.trick = Status(), Hand(), TrickArea()
        self.words = self.apply_settings()
        self._snapshot = ""
        self.holding = False  # A finished trick is still on the table.
        self.gathering = False
        self.moment = ""
        self.hint: Hint | None = None
        self.hint_wanted = False
        self.odds_wanted = False
        self.raised: Card | None = None

    @property
    def phase(self) -> str:
        return "wait" if self.holding else self.session.game.phase

    @property
    def on_table(self) -> Trick | None:
        current = self.session.game.match.round
        return current.tricks[-1] if self.holding else current.trick

    def forget_turn(self) -> None:
        self.hint = self.raised = None
        self.hint_wanted = self.odds_wanted = False

    def clear_table(self) -> None:
        self.holding = self.gathering = False
        self.moment = ""

    def apply_settings(self) -> Words:
        settings, root = self.session.settings, fixed("html")
        language = pick_language(settings.language, list(window.navigator.languages))
        self.words = words = Words(language, settings.names)
        root.lang, document.title = language, words("title")
        for name in ("theme", "felt", "pace"):
            set_attribute(root, f"data-{name}", getattr(settings, name))
        for element in document.querySelectorAll("[data-text]"):
            element.textContent = words(attribute(element, "data-text"))
        for element in document.querySelectorAll("[data-label]"):
            label = words(attribute(element, "data-label"))
            set_attribute(element, "aria-label", label)
            set_attribute(element, "title", label if element.matches(".round") else None)
        set_attribute(fixed("#help"), "href", guide_address(language, "how-to-play"))
        fixed("#open-tracker").hidden = fixed("#tracker").hidden = not settings.tracker
        window.heartsBoot.useDeck(settings.deck)
        return words

    def draw(self) -> None:
        game, phase, words = self.session.game, self.phase, self.words
        view = game.view
        focused = document.activeElement
        set_attribute(fixed("body"), "data-phase", phase)
        self.trick.draw(self.on_table, self.gathering, words)
        look = self._hand_look(view)
        self.hand.draw(look, words)
        totals = view.totals if self.holding or game.kind != "match" else game.match.standing.totals
        self._draw_table(view, totals)
        self._draw_buttons(view)
        self._draw_sheet()
        self._draw_messages(view)
        self._save_snapshot(look.cards, totals)
        if not (focused.isConnected and focused.getClientRects().length):
            self.focus_table()

    def focus_table(self) -> None:
        """Where a keyboard player needs to be when the focused element has gone."""
        if not fixed("#dialog").open:
            if onward := find("#next"):
                onward.focus()
            elif self.hand.buttons:
                self.hand.focus()
            else:
                fixed("#messages").focus()

    def _hand_look(self, view: View) -> HandLook:
        game, phase = self.session.game, self.phase
        on_the_way = game.match.round.passes[PLAYER] if view.passing else NO_CARDS
        estimates = self.hint.advice.estimates if self.hint and self.odds_wanted else {}
        return HandLook(
            in_order(view.hand - on_the_way, self.session.settings.sort),
            dimmed=view.hand - view.legal if phase == "play" else NO_CARDS,
            picked=game.picks if phase == "pass" else None,
            hinted=self.hint.advice.choice if self.hint else NO_CARDS,
            received=view.received if len(view.hand) == 13 else NO_CARDS,
            giver=view.direction.giver(PLAYER),
            raised=self.raised,
            points={
                min(move): self.words.number(estimate.points, 1)
                for move, estimate in estimates.items()
                if len(move) == 1
            },
        )

    def _draw_table(self, view: View, totals: tuple[int, ...]) -> None:
        game, words = self.session.game, self.words
        turn = (
            None
            if self.holding or view.over or (self.phase == "wait" and not view.tricks)
            else game.match.round.turn
        )
        for seat in SEATS:
            selector = f'[data-seat="{seat}"]'
            if show(selector, table.seat_plate(seat, view, totals[seat], seat == turn, words)):
                set_attribute(fixed(selector), "data-total", totals[seat])
                fixed(selector).classList.toggle("turn", seat == turn)
        show("#facts", table.facts(game, view, len(game.match.rounds), words))
        show("#way", table.way(view.direction, words) if view.passing else Html())
        show("#moment", icon(self.moment, self.moment) if self.moment else Html())
        if self.session.settings.tracker:
            show("#tracker", table.tracker(view, words))

    def _draw_buttons(self, view: View) -> None:
        game, phase = self.session.game, self.phase
        enabled = {
            "#pass": len(game.picks) == PASS_SIZE,
            "#hint": phase in ("pass", "play"),
            "#undo": game.undo_point(self.session.settings.play_forced) is not None,
        }
        for selector, usable in enabled.items():
            set_attribute(fixed(selector), "aria-disabled", None if usable else "true")
        set_attribute(
            fixed("#hint"), "aria-busy", "true" if self.hint_wanted and not self.hint else None
        )
        fixed("#pass").hidden = phase != "pass"
        fixed("#finish").hidden = not (phase == "play" and game.can_finish)
        comparable = self.hint and self.hint.advice.estimates and not view.passing
        fixed("#odds").hidden = not comparable
        set_attribute(fixed("#odds"), "aria-pressed", str(self.odds_wanted).lower())

    def _draw_sheet(self) -> None:
        sheet, game = fixed("#sheet"), self.session.game
        sheet.hidden = not self.phase.endswith("over")
        sheet.className = "" if sheet.hidden else scores.sheet_style(game)
        markup = (
            Html()
            if sheet.hidden
            else scores.sheet(game, self.words, self.session.progress.game.match)
        )
        if show("#sheet", markup) and markup:
            find("#sheet .scroll").scrollTop = 100_000
            self.focus_table()

    def _draw_messages(self, view: View) -> None:
        session, words, game = self.session, self.words, self.session.game
        self.status.prompt("" if self.holding else prompt(game, words), words)
        odds = read_out_odds(self.hint, words) if self.hint and self.odds_wanted else ""
        show("#spoken-odds", name_cards(odds, words))
        show("#advice", name_cards(hint_text(self.hint, words), words) if self.hint else Html())
        if session.link_error:
            notice = join(words("notice.bad_link", cause=words.error(session.link_error)))
        elif game.kind == "guided":
            taught = words.reason("lesson", lesson(view)) if self.phase in ("pass", "play") else ""
            show_notice(name_cards(taught, words), False, words)
            return
        elif session.offers_guide:
            start = button(words("notice.guide_start"), "guided", class_="link")
            news = [words(key) + " " for key in session.notices]
            notice = join(news, words("notice.guide"), " ", start)
        elif session.notices:
            notice = join(words(session.notices[0]))
        else:
            notice = None
        show_notice(notice, True, words)

    def _save_snapshot(self, cards: list[Card], totals: tuple[int, ...]) -> None:
        """What the start-up script paints on the next visit, before Python arrives."""
        settings = self.session.settings
        looks = {
            name: getattr(settings, name) for name in ("language", "deck", "felt", "theme", "names")
        }
        snapshot = json.dumps(looks | {"cards": list(map(str, cards)), "totals": totals})
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            with suppress(StorageError):
                LocalStorage().set("hearts.snapshot", snapshot)
