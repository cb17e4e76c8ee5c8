"""The ways into the course from elsewhere: from a mistake, and from the theme that costs most."""

from collections.abc import Mapping

from hearts.coach.themes import Theme
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, h, icon
from hearts.ui.messages import LearnTheme


def lesson_button(theme: Theme, style: str, words: Translator) -> Html:
    """Return the button that starts the lesson on a theme. `style` is its class."""
    label = words("learn.lesson_on", theme=words(f"theme.{theme}"))
    content = icon("book"), words("learn.lesson")
    return button(content, LearnTheme(theme), class_=style, aria_label=label, title=label)


def suggested_lesson(losses: Mapping[Theme, float], words: Translator) -> Html | None:
    """Return the offer of the lesson on the theme that costs most, if any theme costs anything."""
    theme = max(losses, key=losses.__getitem__)
    if not losses[theme]:
        return None
    reason = words("learn.costs_most", theme=words(f"theme.{theme}").lower())
    return h("div", h("p", reason), lesson_button(theme, "soft", words), class_="row")
