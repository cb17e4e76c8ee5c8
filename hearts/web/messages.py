"""The message box: the live region, the hint's reason, and notices."""

from hearts.app.words import Words
from hearts.web.browser import append, find, fixed, show
from hearts.web.markup import Html, h, icon_button, join, name_cards

MOST_LINES = 16


class Status:
    """Each sentence is added once, so that a screen reader says each once and in order.

    Sighted players see the latest news, and then the prompt, or a refusal or answer in its place.
    """

    def __init__(self) -> None:
        self._prompt = ""

    def clear(self) -> None:
        fixed("#status").replaceChildren()
        self._prompt = ""

    def speak(self, text: str, words: Words) -> None:
        self._add("spoken", text, words)

    def news(self, text: str, words: Words) -> None:
        self.retire_news()
        self._add("news", text, words)

    def retire_news(self) -> None:
        if old := find("#status .news"):
            old.className = "spoken"

    def prompt(self, text: str, words: Words) -> None:
        if text != self._prompt:
            self._prompt = text
            self._replace_prompt("prompt", text, words)

    def interject(self, text: str, words: Words, style: str = "refusal") -> None:
        """Takes the prompt's place until the position next changes."""
        self.retire_news()
        self._replace_prompt(style, text, words)
        self._prompt = "\0"

    def _replace_prompt(self, style: str, text: str, words: Words) -> None:
        if old := find("#status :is(.prompt, .refusal, .answer)"):
            old.remove()
        if text:
            self._add(style, text, words)

    def _add(self, style: str, text: str, words: Words) -> None:
        status = fixed("#status")
        append(status, h("p", name_cards(text, words), " ", class_=style))
        if status.childElementCount > MOST_LINES:
            status.firstElementChild.remove()


def show_notice(content: Html | None, dismissible: bool, words: Words) -> None:
    close = icon_button("close", words("notice.dismiss"), "dismiss") if dismissible else None
    show("#notice", join(h("span", content), close) if content else Html())
