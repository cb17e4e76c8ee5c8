"""The parts of the board for a game that is played out: the coach's panel and the sheet."""

from hearts.coach.chances import moon_warning
from hearts.coach.results import Goal, Hint
from hearts.coach.verdicts import figures
from hearts.engine.cards import NO_CARDS, PASS_SIZE
from hearts.player import avatars
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.game import Phase
from hearts.player.move_grades import marks_at
from hearts.player.recent_accuracy import hand_key
from hearts.ui.board.scene import Buttons, CoachPanel, HeldCard, SheetScene, held_cards
from hearts.ui.markup import Deferred, Offer
from hearts.ui.narration import Story, hint_text, outlook_text, read_out_costs
from hearts.ui.state import Stage, State


def _hint_on_show(state: State) -> Hint | None:
    return state.hint if state.seat.hint_wanted else None


def hand_with_hint(state: State) -> tuple[HeldCard, ...]:
    """Return the hand, with the hint's cards starred and their costs if those are wanted."""
    hint = _hint_on_show(state)
    costs = figures(hint.advice) if hint and state.seat.costs_wanted else {}
    return held_cards(state, hint.advice.choice if hint else NO_CARDS, costs)


def buttons(
    state: State, allows_hints: bool = True, undo: bool | None = None, finish: bool | None = None
) -> Buttons:
    """Return the table's buttons."""
    phase = state.phase
    return Buttons(
        send_pass=len(state.game.picks) == PASS_SIZE if phase is Phase.PASS else None,
        hint=phase.acting if allows_hints else None,
        undo=undo,
        finish=finish,
        is_thinking=state.seat.hint_wanted and not state.hint,
    )


def coach_panel(state: State, remark: str = "") -> CoachPanel:
    """Return the hint if it is wanted and ready, with a remark or a warning of a moon."""
    view, words, level, hint = state.view, state.words, state.game.level, _hint_on_show(state)
    if not hint:
        # The warning comes on the player's turn, when they can act on it. A hint says it better.
        warns = state.settings.coaching and state.settings.warns_of_moons(level)
        if warns and state.phase.acting and not remark and (warning := moon_warning(view)):
            return CoachPanel(remark=words.reason("warning", warning), is_warning=True)
        return CoachPanel(remark=remark)
    legend = "table.legend_match" if hint.goal is Goal.MATCH else "table.legend"
    shows_costs = state.seat.costs_wanted if figures(hint.advice) else None
    return CoachPanel(
        advice=hint_text(hint, words),
        shows_costs=shows_costs,
        spoken_costs=read_out_costs(hint, words) if shows_costs else "",
        outlook=outlook_text(view, hint, words),
        legend=words(legend) if shows_costs else "",
        remark=remark,
        can_hide=view.passing,
    )


def sheet_scene(
    state: State,
    story: Story,
    next_label: str,
    results: Deferred | None = None,
    beside_next: Deferred | None = None,
    beside_review: Offer | None = None,
) -> SheetScene:
    """Return the sheet of the hand that has just ended."""
    game, index = state.game, len(state.game.match.rounds) - 1
    marks, key = marks_at(state.mode.marks(state.saved, game.id), index), hand_key(game.id, index)
    earned = (name for name, hand in state.saved.accuracy.achieved.items() if hand == key)
    return SheetScene(
        game=game,
        story=story,
        faces=avatars.faces_in(game, state.settings.face),
        next_label=next_label,
        is_settling=state.pacing.stage is Stage.SETTLING,
        marks=marks if marks.complete(game.match.round) else None,
        achieved=tuple(name for name in earned if name in ACHIEVEMENTS),
        results=results,
        beside_next=beside_next,
        beside_review=beside_review,
        is_coached=state.settings.coaching,
    )
