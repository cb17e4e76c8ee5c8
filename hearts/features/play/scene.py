"""What the table shows of one of the player's own games."""

from hearts.features.play import daily_finale
from hearts.features.play.model import LocalState
from hearts.i18n.translator import Translator
from hearts.links.model import SharedResult
from hearts.player.calendar import Day, streak
from hearts.player.game import PLAYER, Game, Kind, Phase
from hearts.player.move_grades import marks_at
from hearts.ui.board import game_scene
from hearts.ui.board.scene import (
    BoardScene,
    Heading,
    Occupant,
    SheetScene,
    announcements_with_prompt,
    seat_scenes,
    seats_to_move,
    trick_scene,
)
from hearts.ui.markup import Deferred, Offer
from hearts.ui.messages import Replay
from hearts.ui.narration import Story, game_title, headlines, match_story
from hearts.ui.views import daily
from hearts.ui.views.dates import day_and_month

MIN_LUCK_POINTS = 5  # Between the result against par, and what the mistakes cost on average.


def can_undo(state: LocalState) -> bool:
    """Return whether there is a card of the player's to take back."""
    return state.game.undo_point(skip_forced=state.settings.play_forced) is not None


def can_finish(state: LocalState) -> bool:
    """Return whether the rest of the hand can be played out for the player."""
    return not state.is_holding_trick and state.game.can_finish


def board(state: LocalState) -> BoardScene:
    """Return the board with the game on it."""
    game, phase, words, settings = state.game, state.phase, state.words, state.settings
    occupants = [Occupant(), *[Occupant(game.level)] * (game.match.rules.players - 1)]
    return BoardScene(
        mode=game.kind if game.scored else "practice",
        phase=phase,
        view=game.view,
        heading=Heading(game_title(game, words), "" if game.kind == Kind.MATCH else _exit(state)),
        seats=seat_scenes(state, occupants, seats_to_move(state), settings.running_points),
        hand=game_scene.hand_with_hint(state),
        trick=trick_scene(state),
        buttons=game_scene.buttons(state, undo=can_undo(state), finish=can_finish(state) or None),
        announcements=announcements_with_prompt(state),
        coach=game_scene.coach_panel(state, _challenge(state)),
        shows_tracker=settings.tracker,
        sheet=_sheet(state) if phase.over else None,
    )


def _exit(state: LocalState) -> str:
    """Return the words for leaving a practice hand or a daily challenge."""
    match = state.saved.current.game
    return state.words("sheet.back" if match.under_way or match.match.over else "sheet.start")


def _sheet(state: LocalState) -> SheetScene:
    game, words = state.game, state.words
    if game.kind == Kind.DAILY:
        return _daily_sheet(state)
    replay = Offer(words("sheet.replay"), Replay())
    if game.kind == Kind.MATCH:
        label = words("sheet.new" if game.phase is Phase.MATCH_OVER else "sheet.next")
        return game_scene.sheet_scene(state, match_story(game, words), label, beside_review=replay)
    return game_scene.sheet_scene(state, _practice_story(state), _exit(state), beside_review=replay)


def _practice_story(state: LocalState) -> Story:
    game, words = state.game, state.words
    title, *sentences = headlines(game, words)
    originals = state.saved.current.game.match.finished_rounds
    original = next((each for each in originals if each.deal == game.match.round.deal), None)
    if original:
        sentences.append(words("sheet.original", count=original.scores[PLAYER]))
    return Story(words(f"table.{game.kind}"), title, tuple(sentences))


def _challenge(state: LocalState) -> str:
    """Return the score to beat, as a daily challenge from a friend begins."""
    game = state.game
    is_beginning = game.kind == Kind.DAILY and game.phase is Phase.PASS
    if not is_beginning or len(game.match.rounds) > 1:
        return ""
    best = _best_of(state.saved.calendar.friends(game.origin), state.words)
    return state.words("daily.to_beat", name=best.name, count=sum(best.scores)) if best else ""


def _best_of(friends: tuple[SharedResult, ...], words: Translator) -> SharedResult | None:
    """Return the friend with the fewest points, named even if their link had no name."""
    best = min(friends, key=lambda friend: sum(friend.scores), default=None)
    return best._replace(name=best.name or words("daily.friend")) if best else None


def _daily_sheet(state: LocalState) -> SheetScene:
    game, words, calendar = state.game, state.words, state.saved.calendar
    day, friends = calendar.day(game.origin), calendar.friends(game.origin)
    eyebrow = f"{words('daily.title')} · {day_and_month(day.date, words)}"
    best = _best_of(friends, words)
    if game.phase is not Phase.MATCH_OVER:
        *news, score = headlines(game, words)
        sentences = [*news, _par_so_far(game, day, words)]
        if best:
            so_far, total = sum(best.scores[: len(game.match.rounds)]), sum(best.scores)
            sentences.append(words("daily.friend_so_far", name=best.name, own=so_far, total=total))
        story = Story(eyebrow, score, (*sentences, *_luck(state, day, -1)))
        return game_scene.sheet_scene(state, story, words("sheet.next"))
    sentences = [*_verdict(game, day, best, words), *_luck(state, day, 0)]
    story, chosen = (
        Story(eyebrow, daily.headline(day, words), tuple(sentences)),
        state.mode.open_hand,
    )
    finale = daily_finale.Finale(
        day=day,
        game=game,
        story=story,
        friends=friends,
        streak=streak(calendar, state.clock.today),
        accuracy=day.accuracy if state.settings.coaching else None,
        open_hand=daily_finale.worst_hand(day) if chosen is None else chosen,
    )
    return game_scene.sheet_scene(
        state,
        story,
        words("daily.done"),
        results=Deferred(daily_finale.finale, finale, words),
        beside_next=Deferred(daily.share_button, day.date, "plain", words),
    )


def _par_so_far(game: Game, day: Day, words: Translator) -> str:
    hands, own = len(game.match.rounds), game.match.standing.totals[PLAYER]
    if len(day.par) < hands:
        return words("daily.par_working")
    return words("daily.so_far", par=day.par[hands - 1], own=own, total=sum(day.par[:hands]))


def _luck(state: LocalState, day: Day, first_hand: int) -> tuple[str, ...]:
    """Return a sentence about luck, if the score against par is far from the mistakes' cost."""
    rounds, texts = state.game.match.rounds, state.mode.marks(state.saved, state.game.id)
    hands = range(len(rounds))[first_hand:]
    marks = [marks_at(texts, hand) for hand in hands]
    is_graded = all(each.complete(rounds[hand]) for hand, each in zip(hands, marks, strict=True))
    if not (is_graded and state.settings.coaching) or len(day.par) < len(rounds):
        return ()
    cost = round(sum(mark.cost or 0 for each in marks for mark in each.marks))
    over_par = sum(rounds[hand].scores[PLAYER] - day.par[hand] for hand in hands)
    if abs(over_par - cost) < MIN_LUCK_POINTS:
        return ()
    key = "daily.lucky" if over_par < cost else "daily.unlucky"
    return (state.words(key if cost else f"{key}_flawless", count=cost),)


def _verdict(game: Game, day: Day, best: SharedResult | None, words: Translator) -> list[str]:
    """Return that this was a repeat, or how the player did against the best of their friends."""
    if day.attempt != game.id:
        return [words("daily.repeat", count=game.match.standing.totals[PLAYER])]
    if not best:
        return []
    gap = sum(day.scores) - sum(best.scores)
    if gap == 0:
        return [words("daily.tied", name=best.name)]
    return [words("daily.behind" if gap > 0 else "daily.ahead", name=best.name, count=abs(gap))]
