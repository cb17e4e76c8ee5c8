"""The dialogs about the game on the table."""

from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.ui.markup import Html, button, card_face, h, mark_up_cards
from hearts.ui.messages import Open, OpenGuide, ReviewHand
from hearts.ui.narration import rule_changes
from hearts.ui.views.forms import dialog
from hearts.ui.views.scores import score_table, totals_chart
from hearts.ui.views.tracker import tracker


def score_sheet(
    match: Match | None, game_id: str, marks: tuple[str, ...], last_game: str, words: Translator
) -> Html:
    """Return the scores of the finished hands. Before there are any, offer the last game's."""
    if match:
        table = score_table(match, marks, lambda hand: ReviewHand(hand, game_id), words)
        return dialog(words("sheet.title"), (totals_chart(match, words), table), words)
    reopen = button(words("sheet.last_game"), Open("past_match", last_game), class_="plain")
    body = h("p", words("sheet.empty")), reopen if last_game else None
    return dialog(words("sheet.title"), body, words)


def last_trick(view: View, words: Translator) -> Html:
    """Return the last finished trick, and who took it."""
    if not view.finished_tricks:
        return dialog(words("menu.last_trick"), h("p", words("last_trick.none")), words)
    trick = view.finished_tricks[-1]
    plays = (
        h(
            "div",
            h("bdi", words.name(seat)),
            card_face(card, words.spoken(card), "lifted" if card == trick.top.card else ""),
        )
        for seat, card in trick.plays
    )
    winner = h("p", words("say.trick", seat=trick.top.seat))
    return dialog(words("menu.last_trick"), (h("div", plays, class_="plays"), winner), words)


def card_tracker(view: View, words: Translator) -> Html:
    """Return the card tracker with its legend."""
    legend = h("p", words("tracker.legend"), class_="muted")
    return dialog(words("table.tracker"), (tracker(view, words), legend), words)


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
