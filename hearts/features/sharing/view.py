"""The dialog for deals and links."""

from hearts.features.sharing.model import CopyDealLink
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, h, icon, on_submit
from hearts.ui.messages import Paste
from hearts.ui.state import Feedback
from hearts.ui.views.forms import dialog, field, news_line, problem_line


def deals_dialog(can_copy: bool, feedback: Feedback, words: Translator) -> Html:
    """Return the button that copies a link, and the field that takes one."""
    box = h("input", type="text", name="deal", id="pasted", autocomplete="off", spellcheck="false")
    paste = (
        field(words("deals.paste"), box),
        problem_line(feedback.problem),
        h("button", words("deals.start"), class_="gold"),
    )
    body = (
        button((icon("link"), words("deals.copy")), CopyDealLink(), can_copy, class_="solid"),
        news_line(feedback.news),
        h("form", paste, id="paste-deal", class_="stack", **on_submit(Paste())),
    )
    return dialog(words("menu.deals"), body, words)
