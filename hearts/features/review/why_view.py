"""The page that explains a mistake: what was at stake, and both lines on the real cards."""

from hearts.coach.chances import percent
from hearts.coach.results import Cause, Stake
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.round import Round
from hearts.features.review import table_view as table
from hearts.features.review.lines import line_on_show, luck_key, steps_shown
from hearts.features.review.model import (
    ExplainMistake,
    GoToStep,
    Line,
    Playback,
    Review,
    ShowLine,
    TogglePlayback,
)
from hearts.features.review.notes import verdict_line
from hearts.features.review.view import play_on_button, position_text
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.game import PLAYER, SharedGame
from hearts.player.settings import Settings
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    h,
    icon_button,
    join,
    mark_up_cards,
    true_or_false,
)
from hearts.ui.messages import Back
from hearts.ui.narration import better_move_text, trick_taken, why_text
from hearts.ui.views.lesson_offers import lesson_button

MAX_STAKES_SHOWN = 2


def why_page(review: Review, playback: Playback, settings: Settings, words: Translator) -> Html:
    """Return the page of one mistake, at the line and the trick on show."""
    line, step = line_on_show(review, playback).round, playback.step
    words, shown = words.for_variant(line.variant), table.at_step(line, step)
    where = position_text(review, playback.mistake, words)
    faces = avatars.faces_in(review.game, settings.face)
    others = (
        h(
            "div",
            table.owner(shown, seat, faces, words),
            table.hand_by_suits(shown.hands[seat], NO_CARDS, shown, words),
        )
        for seat in line.variant.seats[1:]
    )

    def look_of(seat: int, card: Card) -> str:
        matters = seat in (PLAYER, shown.tricks[-1].top.seat) or card in line.variant.penalty_cards
        return "" if matters else "dimmed"

    passed = NO_CARDS if step else line.passes[PLAYER]
    story = (
        _switch(review, playback, words),
        h("div", others, class_="others"),
        table.trick_on_table(shown, words, look_of, lambda _, card: card),
        table.own_hand(shown.hands[PLAYER], settings, words, passed),
        _steps(review, playback, line, words),
    )
    explanation = review.explanations.get(playback.mistake)
    onward = _onward(review, playback.mistake, words)
    parts = (
        table.top_bar(words("review.title"), where, play_on_button(review, words), words),
        _verdict(review, playback.mistake, words),
        story,
        h("div", _lesson(review, playback.mistake, words), onward, class_="onward"),
    )
    page = h(
        "div",
        parts,
        id="why",
        class_="review why",
        data_cause=explanation and explanation.why.cause,
        data_players=line.variant.players,
    )
    return join(h("div", class_="felt"), page)


def _verdict(review: Review, step: int, words: Translator) -> Html:
    """Return the paper with the cause, its bars and its sentence."""
    mark, made = review.marks[step], review.decision(step).made
    explanation = review.explanations.get(step)
    parts = [h("p", verdict_line(mark, words), class_="eyebrow")]
    if explanation:
        why = explanation.why
        text = why_text(mark.better, why, words)
        luck = luck_key(review, step)
        parts += [
            h("h3", words(f"why.title.{why.cause}")),
            join(_bars(each, made, mark.better, words) for each in why.stakes[:MAX_STAKES_SHOWN]),
            h("p", mark_up_cards(text, words)),
            h("p", words(luck) if luck else None, class_="muted luck"),
        ]
    else:
        parts += [h("h3", mark_up_cards(better_move_text(mark.better, words), words))]
        parts += [h("p", words("why.working"))]
    return h("div", h("div", parts, role="status", tabindex=0), class_="note paper")


def _bars(stake: Stake, made: Cards, better: Cards, words: Translator) -> Html:
    """Return a bar for each move, with its chance or its mean points."""
    is_points = stake.cause is Cause.HEARTS
    step = 1 if percent(stake.good) == percent(stake.bad) else 5

    def bar(line: Line, cards: Cards, value: float) -> Html:
        figure = (
            words.number(value, 1) if is_points else words("percent", count=percent(value, step))
        )
        share = value / max(stake.good, stake.bad) if is_points else value
        faces = (card_face(card, words.spoken(card)) for card in sorted(cards))
        return h(
            "p",
            h("span", faces, class_="move"),
            h("span", words(f"why.line.{line}")),
            h("span", h("i", style=f"--share:{share:.3f}"), h("b", figure), class_="length"),
            class_=line,
        )

    rows = bar(Line.YOURS, made - better, stake.bad), bar(Line.BEST, better - made, stake.good)
    return h("div", h("h4", words(f"why.bars.{stake.cause}")), rows, class_="bars")


def _switch(review: Review, playback: Playback, words: Translator) -> Html:
    is_ready = playback.mistake in review.explanations
    buttons = (
        button(
            words(f"why.line.{line}"),
            ShowLine(line),
            is_ready,
            data_line=line,
            aria_pressed=true_or_false(line is playback.line),
        )
        for line in Line
    )
    return h("div", buttons, class_="lines", role="group", aria_label=words("why.real_cards"))


def _steps(review: Review, playback: Playback, line: Round, words: Translator) -> Html:
    """Return what happened in the trick on show, and a button for each trick of the line."""
    own = [card for seat, card in line.plays if seat == PLAYER]

    def step_button(step: int) -> Html:
        label = words("review.trick", number=step) if step else words("review.pass")
        return button(
            card_face(own[step - 1]) if step else "↑",
            GoToStep(step),
            aria_label=label,
            aria_pressed=true_or_false(step == playback.step),
        )

    step, is_playing = playback.step, playback.next_step_at is not None
    if step:
        taken = trick_taken(line.tricks[step - 1], line.rules, words).text
        caption = f"{words('review.trick', number=step)} · {taken}"
    else:
        caption = words("review.move.passed", seat=PLAYER, cards=line.passes[PLAYER])
    toggle = icon_button(
        "pause" if is_playing else "play",
        words("review.pause" if is_playing else "review.play"),
        TogglePlayback(),
        usable=playback.mistake in review.explanations,
    )
    steps = h("div", map(step_button, steps_shown(review, playback.mistake)), class_="scroll")
    said = h("small", words("why.real_cards")), " ", mark_up_cards(caption, words)
    return h("div", h("p", said), toggle, steps, class_="steps")


def _lesson(review: Review, step: int, words: Translator) -> Html | None:
    """Return the way to the mistake's lesson, unless that would mean leaving a table of friends."""
    theme = review.marks[step].theme
    if theme is None or isinstance(review.game, SharedGame):
        return None
    return lesson_button(theme, "ghost", words)


def _onward(review: Review, step: int, words: Translator) -> Html:
    following = next((each for each in review.mistakes if each > step), None)
    if following is None:
        return button(words("why.back"), Back(), class_="gold")
    label = words("review.next_mistake")
    return button(label, ExplainMistake(following), class_="gold", id="next-mistake")
