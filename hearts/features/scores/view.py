"""The dialogs about the game on the table."""

from functools import partial

from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, h, mark_up_cards
from hearts.ui.messages import Open, OpenGuide, ReviewHand
from hearts.ui.narration import rule_changes
from hearts.ui.views.forms import dialog
from hearts.ui.views.scores import score_table, totals_chart


def score_sheet(
    match: Match | None,
    game_id: str,
    level: str,
    marks: tuple[str, ...] | None,
    last_game: str,
    words: Translator,
) -> Html:
    """Return the scores of the finished hands. Before there are any, offer the last game's.

    With `marks` of None, no grade is shown.
    """
    rivals = h("p", words("rules.level", level=words(f"level.{level}")), class_="muted")
    if match:
        review = partial(ReviewHand, game_id=game_id)
        table = score_table(match, marks or (), review, words, shows_grades=marks is not None)
        return dialog(words("sheet.title"), (totals_chart(match, words), table, rivals), words)
    reopen = button(words("sheet.last_game"), Open("past_match", last_game), class_="plain")
    body = h("p", words("sheet.empty")), rivals, reopen if last_game else None
    return dialog(words("sheet.title"), body, words)


def rules_in_play(rules: Rules, level: str, words: Translator) -> Html:
    """Return the opponents' level, and how the rules differ from Classic."""
    changes = [h("li", mark_up_cards(change, words)) for change in rule_changes(rules, words)]
    guides = (
        button(words(f"guide.{name}"), OpenGuide(name), class_="plain")
        for name in ("how-to-play", "variants")
    )
    body = (
        h("p", words("rules.level", level=words(f"level.{level}"))),
        h("p", words("rules.differences" if changes else "rules.classic")),
        h("ul", changes) if changes else None,
        h("div", guides, class_="row"),
    )
    return dialog(words("menu.rules"), body, words)
