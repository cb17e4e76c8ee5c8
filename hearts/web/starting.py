"""The ways to start a match: the new-game form, a link, and the deal of the day."""

import time
from collections.abc import Callable

from hearts.app.links import LINK_PARAMETERS, DealLink, deal_of_the_day, read_pasted
from hearts.engine.errors import HeartsError
from hearts.engine.rules import PRESETS, RULE_NAMES, SWITCHES, Rules
from hearts.web.address import drop_from_address, page_address
from hearts.web.browser import Js, JsException, find, window
from hearts.web.dialog import Dialog
from hearts.web.flow import Flow
from hearts.web.markup import h, join
from hearts.web.screens.frame import field

DROP_TEXTS = ("new.drop_title", "new.drop", "new.drop_yes", "new.drop_no")


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


class Starter:
    def __init__(self, flow: Flow, dialog: Dialog) -> None:
        self.flow, self.dialog, self.session = flow, dialog, flow.session

    def form_changed(self, control: Js) -> None:
        """Keeps the presets and the single rules in step."""
        form = control.form
        if control.name == "preset":
            for name in RULE_NAMES:
                value = getattr(PRESETS[control.value], name)
                setattr(
                    form.elements.namedItem(name), "checked" if name in SWITCHES else "value", value
                )
        elif form.checkValidity():
            for name, rules in PRESETS.items():
                form.querySelector(f'[value="{name}"]').checked = rules == _rules_in(form)

    def submit_form(self, form: Js) -> None:
        level, rules = form.elements.namedItem("level").value, _rules_in(form)

        def start() -> None:
            self.session.change_settings(level=level, rules=rules)
            drop_from_address("level")
            self.session.start_match(rules)

        self._after_asking(start)

    def submit_pasted(self, form: Js) -> None:
        words = self.flow.page.words
        try:
            link = read_pasted(form.elements.namedItem("deal").value)
        except HeartsError as error:
            self.dialog.report(words("notice.bad_link", cause=words.error(error)))
        else:
            self.offer(link)

    def daily(self) -> None:
        self.offer(deal_of_the_day(today()))

    def offer(self, link: DealLink) -> None:
        self._after_asking(lambda: self.session.start_link(link))

    async def copy_link(self) -> None:
        current, words = self.session.game.match.round, self.flow.page.words
        link = f"{page_address()}?{DealLink(current.deal, current.direction, current.rules).query}"
        try:
            await window.navigator.clipboard.writeText(link)
            answer = join(words("deals.copied"))
        except (JsException, AttributeError):
            answer = field(
                words("deals.copy_by_hand"), h("input", type="text", readonly=True, value=link)
            )
        if line := find("#copied"):
            line.innerHTML = str(answer)

    def _after_asking(self, start: Callable[[], None]) -> None:
        def begin() -> None:
            self.dialog.close()
            start()
            drop_from_address(*LINK_PARAMETERS)
            self.flow.jump()
            self.flow.page.focus_table()

        if self.session.progress.game.under_way:
            title, about, yes, no = map(self.flow.page.words, DROP_TEXTS)
            self.dialog.ask((title, about, yes, no), begin)
        else:
            begin()


def _rules_in(form: Js) -> Rules:
    control = form.elements.namedItem
    switches = {name: control(name).checked for name in SWITCHES}
    return Rules(
        limit=int(control("limit").valueAsNumber), passing=control("passing").value, **switches
    )
