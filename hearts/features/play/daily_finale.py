"""The last sheet of a daily challenge: a medal for the day, and each hand against par."""

from typing import NamedTuple

from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.round import Round
from hearts.features.play.model import OpenDailyHand
from hearts.i18n.translator import Translator
from hearts.links.model import SharedResult
from hearts.player.calendar import Day
from hearts.player.game import DAILY_HANDS, PLAYER, Game
from hearts.ui.markup import (
    Content,
    Html,
    button,
    classes,
    h,
    icon,
    join,
    mark_up_cards,
    spoken,
    true_or_false,
)
from hearts.ui.messages import ReviewHand, WatchMaster
from hearts.ui.narration import Story
from hearts.ui.views import daily
from hearts.ui.views.grades import medal

GOLD, SILVER = 1, 2
NO_HAND = -1
MIN_SCALE_POINTS = 13  # A bar is as long as its row only for this many points or more.


class Finale(NamedTuple):
    """What the last sheet of a daily challenge shows."""

    day: Day  # Its scores are the first attempt's, and `game` may be a repeat.
    game: Game
    story: Story
    friends: tuple[SharedResult, ...]
    streak: int
    accuracy: int | None  # None until it is known, or if grades are turned off.
    open_hand: int


def worst_hand(day: Day) -> int:
    """Return the index of the hand that is furthest over par, or until par is known the highest."""
    par = day.par if len(day.par) == DAILY_HANDS else (0,) * DAILY_HANDS
    gaps = [own - usual for own, usual in zip(day.scores, par, strict=False)]
    return gaps.index(max(gaps)) if gaps else NO_HAND


def finale(shown: Finale, words: Translator) -> Html:
    """Return the day's result, beside its hands and any friends' results."""
    rows = (_hand_row(shown, hand, words) for hand in range(len(shown.day.scores)))
    friends = daily.result_table(shown.day, shown.friends, words) if shown.friends else None
    hands = h("div", h("ol", rows), friends, class_="day-hands paper")
    return join(_summary(shown, words), hands)


def _signed(gap: int, words: Translator) -> str:
    return f"+{gap}" if gap > 0 else words.number(gap)


def _summary(shown: Finale, words: Translator) -> Html:
    day, gap = shown.day, shown.day.against_par
    if gap is None:
        emblem = medal(daily.UNKNOWN, words("daily.par_working"), SILVER)
        totals = h("p", words("daily.par_working"))
    else:
        emblem = medal(_signed(gap, words), shown.story.title, SILVER if gap > 0 else GOLD)
        own, par = sum(day.scores), sum(day.par)
        totals = h("p", words("daily.totals", own=own, par=par), data_par=par)
    accuracy = None
    if shown.accuracy is not None:
        said = words("grade.accuracy", count=shown.accuracy)
        accuracy = h("span", said, data_accuracy=shown.accuracy)
    facts = daily.streak_badge(shown.streak, words) if shown.streak else None, accuracy
    text = (
        h("p", shown.story.eyebrow, class_="eyebrow"),
        h("h2", shown.story.title),
        totals,
        h("p", " ".join(shown.story.sentences)) if shown.story.sentences else None,
        h("p", facts, class_="day-facts"),
    )
    return h("div", emblem, h("div", text), class_="day-summary")


def _hand_row(shown: Finale, hand: int, words: Translator) -> Html:
    day, is_open = shown.day, hand == shown.open_hand
    own, par = day.scores[hand], day.par[hand] if hand < len(day.par) else None
    scale = max(MIN_SCALE_POINTS, *day.scores, *day.par)

    def bar(name: str, points: int | None, style: str) -> Html:
        length = h("i", class_=style, style=f"--share:{(points or 0) / scale:.2f}")
        figure = h("b", daily.UNKNOWN if points is None else str(points))
        return join(h("small", name), " ", h("span", length, figure), " ")

    gap = "" if par is None else _signed(own - par, words)
    label = (
        h("span", h("small", words("sheet.round")), " ", h("b", str(hand + 1)), class_="which"),
        spoken(": "),
        h(
            "span",
            bar(words("seat.0"), own, "own"),
            bar(words("daily.par"), par, "par"),
            class_="versus",
        ),
        h("strong", gap),
        icon("next", "down" if is_open else ""),
    )
    toggle = OpenDailyHand(NO_HAND if is_open else hand)
    return h(
        "li",
        button(label, toggle, aria_expanded=true_or_false(is_open)),
        _hand_details(shown, hand, words) if is_open else None,
        class_=classes(over=par is not None and own > par, opened=is_open),
        style=f"--i:{hand}",
    )


def _hand_details(shown: Finale, hand: int, words: Translator) -> Content:
    game = shown.game
    is_first_attempt = shown.day.attempt == game.id
    said = h("p", mark_up_cards(_what_happened(game.match.rounds[hand], words), words))
    watch = icon("play"), words("daily.watch")
    buttons = (
        button(watch, WatchMaster(hand), id="watch-master", class_="solid"),
        button(words("sheet.review"), ReviewHand(hand, game.id), id="review", class_="plain"),
    )
    return said if is_first_attempt else None, h("div", buttons)


def _what_happened(played: Round, words: Translator) -> str:
    if played.shooter is not None:
        return words("say.moon", seat=played.shooter)
    if QUEEN_OF_SPADES in played.taken[PLAYER]:
        number = next(
            at for at, each in enumerate(played.tricks, 1) if QUEEN_OF_SPADES in each.cards
        )
        return words("daily.took_queen", number=number)
    hearts = played.scores[PLAYER]
    return words("daily.took_hearts", count=hearts) if hearts else words("daily.took_nothing")
