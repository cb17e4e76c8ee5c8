"""What the coach has to say to one person, in their words."""

from typing import NamedTuple

from hearts.app.narration import hint_text, outlook_text, read_out_odds
from hearts.coach.chances import moon_warning
from hearts.coach.hints import Hint
from hearts.coach.lessons import lesson
from hearts.coach.measure import figures, legend
from hearts.engine.view import View
from hearts.player.game import Kind
from hearts.table.state import Table


class Counsel(NamedTuple):
    advice: str = ""
    odds: bool | None = None  # Whether the cards show their figures; None if they have none.
    spoken_odds: str = ""
    lesson: str = ""
    outlook: str = ""  # The chances of a moon and of the match.
    legend: str = ""  # What the figures mean, while they show.
    warning: str = ""  # Needs no hint, and does not count as help.
    leave: str = ""  # The words for leaving a practice hand; empty in a match.


def counsel(table: Table, view: View, hint: Hint | None) -> Counsel:
    game, words = table.game, table.words(view.seat)
    teaching = game.kind == Kind.GUIDED and table.phase(view.seat).acting
    # On the player's turn, when they can act on it. A hint says it better.
    warns = table.settings.warns_of_moons(game.level) and table.phase(view.seat).acting and not hint
    warning = moon_warning(view) if warns else None
    waiting = table.profile.progress.game
    leave = "sheet.back" if waiting.under_way or waiting.match.over else "sheet.start"
    unasked = Counsel(
        lesson=words.reason("lesson", lesson(view)) if teaching else "",
        warning=words.reason("warning", warning) if warning else "",
        leave="" if game.kind == Kind.MATCH else words(leave),
    )
    if not hint:
        return unasked
    odds = table.places[view.seat].odds_wanted if figures(hint.advice) else None
    return unasked._replace(
        advice=hint_text(hint, words, game.level),
        outlook=outlook_text(view, hint, game.level, words),
        odds=odds,
        spoken_odds=read_out_odds(hint, words) if odds else "",
        legend=words.reason("legend", legend(view)) if odds else "",
    )
