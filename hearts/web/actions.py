"""What each button and shortcut does. A button names its action in `data-action`."""

from collections.abc import Callable
from typing import Any

from hearts.app.links import LINK_PARAMETERS
from hearts.app.narration import read_out_scores, read_out_trick
from hearts.app.session import ADDRESS_SETTINGS
from hearts.web.address import drop_from_address
from hearts.web.browser import attribute, find, fixed, spawn, window
from hearts.web.dialog import Dialog
from hearts.web.flow import Flow
from hearts.web.markup import Html, h
from hearts.web.reviewer import Reviewer
from hearts.web.screens import menus, scores, table
from hearts.web.screens.frame import Screen
from hearts.web.screens.guides import GUIDES, guide
from hearts.web.screens.statistics import statistics_screen
from hearts.web.starting import Starter
from hearts.web.transfer import export_file

Action = Callable[[str], object]


class Actions:
    def __init__(self, flow: Flow) -> None:
        self.flow, self.page, self.session = flow, flow.page, flow.session
        self.dialog = dialog = Dialog(self.page, flow.resume)
        self.reviewer, self.starter = Reviewer(flow, dialog), Starter(flow, dialog)
        self.by_name: dict[str, Action] = {
            "pass": lambda _: self.pass_cards(),
            "hint": lambda _: self.hint(),
            "odds": lambda _: self.odds(),
            "undo": lambda _: self.undo(),
            "finish": lambda _: self.finish(),
            "next": lambda _: self.move_on(self.next),
            "replay": lambda _: self.move_on(self.replay),
            "guided": lambda _: self.move_on(self.session.start_guided_hand),
            "leave_practice": lambda _: self.move_on(self.session.leave_practice),
            "read_trick": lambda _: self.say(read_out_trick(self.page.on_table, self.page.words)),
            "read_scores": lambda _: self.say(read_out_scores(self.session.game, self.page.words)),
            "dismiss": lambda _: self.dismiss(),
            "open": self.open,
            "close": lambda _: dialog.close(),
            "confirm": lambda _: dialog.confirm(),
            "guide": self.open_guide,
            "statistics": self.open_statistics,
            "reset_statistics": lambda _: self.reset_statistics(),
            "language": lambda language: self.change_settings(language=language),
            "mute": lambda _: self.mute(),
            "daily": lambda _: self.starter.daily(),
            "copy_link": lambda _: spawn(self.starter.copy_link()),
            "export": lambda _: export_file(flow),
            "review": self.reviewer.open,
            "review_step": self.reviewer.step,
            "review_at": self.reviewer.show_step,
            "play_on": self.reviewer.play_on,
        }

    def say(self, text: str) -> None:
        self.page.status.interject(text, self.page.words, "answer")

    def pass_cards(self) -> None:
        if self.page.phase == "pass":
            self.flow.player_moves(self.session.game.picks)

    def hint(self) -> None:
        if self.page.phase in ("pass", "play"):
            self.flow.want_hint()

    def odds(self) -> None:
        if self.page.phase == "play":
            self.page.odds_wanted = not self.page.odds_wanted
            self.flow.want_hint()

    def undo(self) -> None:
        self.session.update(self.session.game.undone(self.session.settings.play_forced))
        self.flow.jump("say.undone")

    def finish(self) -> None:
        self.session.update(self.session.game.finished())
        self.flow.jump()
        self.flow.announce_round()

    def move_on(self, change: Callable[[], None]) -> None:
        self.dialog.close()
        change()
        self.flow.jump()
        self.page.focus_table()

    def next(self) -> None:
        if self.page.phase == "match-over":
            drop_from_address(*LINK_PARAMETERS)
        self.session.carry_on()

    def replay(self) -> None:
        game = self.session.game
        self.session.update(game.replay_of(len(game.match.rounds) - 1))

    def dismiss(self) -> None:
        self.session.dismiss_notice()
        fixed("#messages").focus()  # Not a card, which a second Enter would play.
        self.page.draw()

    def mute(self) -> None:
        self.change_settings(sound=not self.session.settings.sound)
        self.say(
            self.page.words("say.sound_on" if self.session.settings.sound else "say.sound_off")
        )

    def change_settings(self, **changes: Any) -> None:
        self.session.change_settings(**changes)
        drop_from_address(*(key for key, name in ADDRESS_SETTINGS.items() if name in changes))
        self.page.apply_settings()
        if "language" in changes:
            self.page.status.clear()
        self.flow.resume()
        if self.dialog.name == "menu" or (self.dialog.name == "settings" and "language" in changes):
            self.open(self.dialog.name)

    def open(self, name: str) -> None:
        if name == "guides":
            self.open_guide(GUIDES[0])
        elif name == "statistics":
            self.open_statistics(self.session.game.level)
        else:
            self.dialog.show(name, self._screen(name))

    def open_guide(self, name: str) -> None:
        words = self.page.words
        article = Html(find(f"#guide-{words.language}-{name}").innerHTML)
        self.dialog.show(name, guide(words, name, article, not window.heartsBoot.embedded))

    def open_statistics(self, level: str) -> None:
        screen = statistics_screen(self.page.words, self.session.statistics, level)
        self.dialog.show("statistics", screen)

    def reset_statistics(self) -> None:
        keys = "stats.reset_title", "stats.reset_about", "stats.reset", "dialog.cancel"
        title, about, yes, no = map(self.page.words, keys)
        self.dialog.ask((title, about, yes, no), self.session.reset_statistics)

    def _screen(self, name: str) -> Screen:
        words, game, settings = self.page.words, self.session.game, self.session.settings
        offline = attribute(fixed("body"), "data-offline") == "ready"
        screens: dict[str, Callable[[], Screen]] = {
            "menu": lambda: menus.menu(words, settings, offline, not window.heartsBoot.embedded),
            "new_game": lambda: menus.new_game(words, settings),
            "rules": lambda: menus.rules_in_play(words, game),
            "settings": lambda: menus.settings_form(words, settings),
            "deals": lambda: menus.deals(words),
            "saves": lambda: menus.saves(words),
            "keys": lambda: menus.keys(words),
            "scores": lambda: scores.scores_screen(words, self.session.progress.game.match),
            "last_trick": lambda: scores.last_trick(words, game.match.round),
            "tracker": lambda: Screen(
                words("table.tracker"),
                (
                    h("div", table.tracker(game.view, words)),
                    h("p", words("tracker.legend"), class_="muted"),
                ),
            ),
        }
        return screens[name]()
