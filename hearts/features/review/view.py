"""The page of a review: the table at one step, the coach's note, and a timeline."""

from hearts.coach.real_lines import parting_step
from hearts.engine.cards import NO_CARDS, Card
from hearts.engine.round import Round
from hearts.features.review import table_view as table
from hearts.features.review.model import (
    AskAboutSeat,
    ExplainMistake,
    GoToStep,
    PlayOn,
    Review,
    TogglePlayback,
)
from hearts.features.review.notes import note_for
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.game import PLAYER
from hearts.player.settings import Settings
from hearts.ui.markup import (
    Html,
    button,
    classes,
    face,
    h,
    icon,
    icon_button,
    join,
    mark_up_cards,
    on_change,
    true_or_false,
)

SIGNS = {"slip": "?", "blunder": "!", "parted": "≠"}


def review_page(review: Review, settings: Settings, words: Translator) -> Html:
    """Return the page of the review, at its present step."""
    step, variant = review.step, review.played.variant
    words, shown = words.for_variant(variant), table.at_step(review.played, step)
    title = words("watch.title" if review.original else "review.title")
    where = position_text(review, step, words)
    parts = (
        table.top_bar(title, where, play_on_button(review, words), words),
        _others(review, shown, avatars.faces_in(review.game, settings.face), words),
        _trick(review, shown, words),
        _own_hand(review, shown, settings, words),
        _note(review, words),
        _timeline(review, where, words),
    )
    page = h("div", parts, class_=classes("review", dealt=not step), data_players=variant.players)
    return join(h("div", class_="felt"), page)


def position_text(review: Review, step: int, words: Translator) -> str:
    """Return which hand and trick a step is."""
    number, count = len(review.game.match.rounds), len(review.played.tricks)
    return words("review.at" if step else "review.at_deal", number=number, trick=step, count=count)


def play_on_button(review: Review, words: Translator) -> Html | None:
    """Return the button that plays the hand again from the step on show, if that is allowed."""
    if not review.game.replayable:
        return None
    label = icon("play"), h("span", words("review.play_on"))
    return button(label, PlayOn(), not review.is_being_played, id="play-on", class_="ghost")


def _others(review: Review, shown: Round, faces: tuple[str, ...], words: Translator) -> Html:
    """Return the other seats' hands. While one is explained, the rest are hidden as they were."""
    can_ask = review.step in review.steps_with_moves and not review.is_being_played

    def hand(seat: int) -> Html:
        passed = NO_CARDS if review.step else review.played.passes[seat]
        cards = table.hand_by_suits(shown.hands[seat], passed, shown, words)
        is_known = review.seat in (PLAYER, seat)
        parts = (
            table.owner(shown, seat, faces, words),
            cards if is_known else table.hidden_hand(words),
        )
        if not can_ask:
            return h("div", parts)
        return button(parts, AskAboutSeat(seat), aria_pressed=true_or_false(review.seat == seat))

    return h("div", map(hand, shown.variant.seats[1:]), class_="others")


def _trick(review: Review, shown: Round, words: Translator) -> Html:
    def look_of(seat: int, _card: Card) -> str:
        if seat == PLAYER:
            return "wrong" if review.step in review.mistakes else ""
        return "asked" if seat == review.seat else ""

    def as_button(seat: int, card: Html) -> Html:
        if seat == PLAYER:
            return card
        return button(card, AskAboutSeat(seat), aria_pressed=true_or_false(review.seat == seat))

    return table.trick_on_table(shown, words, look_of, as_button)


def _own_hand(review: Review, shown: Round, settings: Settings, words: Translator) -> Html:
    if review.seat != PLAYER:
        return h("div", h("p", words("review.your_cards_unseen")), class_="own-hand")
    mistake = review.mistakes.get(review.step)
    passed = NO_CARDS if review.step or review.is_being_played else review.played.passes[PLAYER]
    better = mistake.better if mistake else NO_CARDS
    return table.own_hand(shown.hands[PLAYER], settings, words, passed, better)


def _note(review: Review, words: Translator) -> Html:
    note, left = note_for(review, words), len(review.unjudged)
    said = (
        h("p", note.eyebrow, class_="eyebrow" if note.is_mistake else "muted"),
        h("h3", mark_up_cards(note.title, words)),
        h("p", mark_up_cards(note.text, words)),
        h("p", mark_up_cards(note.costs, words), class_="muted") if note.costs else None,
    )
    total = len(review.steps_with_moves)
    progress = h("progress", value=total - left, max=total, aria_label=words("review.working"))
    return h(
        "div",
        face("owl"),
        h("div", said, id="review-note", role="status", tabindex=0),
        progress if left else None,
        class_=classes("note paper", mistake=note.is_mistake),
    )


def _timeline(review: Review, where: str, words: Translator) -> Html:
    """Return the row of steps, with an unseen slider over it. No mark is colour alone."""
    step, last = review.step, len(review.played.tricks)
    marks = {at: mark.verdict.value for at, mark in review.mistakes.items()}
    if (
        review.original
        and (parting := parting_step(review.original, review.played, PLAYER)) is not None
    ):
        marks[parting] = "parted"

    def stop(at: int) -> Html:
        mark, label = marks.get(at, ""), str(at or words("review.pass"))
        style = classes(mark, now=at == step, past=at < step)
        return h("li", h("i", SIGNS.get(mark, "")), h("span", label), class_=style)

    is_ready = not review.is_being_played
    slider = {"max": last, "aria_label": words("review.position"), "aria_valuetext": where}
    sends = on_change(GoToStep(step), as_typed=True)
    track = (
        h("ol", map(stop, range(last + 1)), aria_hidden="true"),
        h("input", type="range", id="review-slider", **slider, value=step, **sends),
    )
    earlier, later = GoToStep(step - 1), GoToStep(step + 1)
    return h(
        "div",
        icon_button("prev", words("review.previous"), earlier, usable=step > 0),
        h("div", track, class_="track", style=f"--steps:{last + 1}"),
        _main_button(review, words),
        icon_button("next", words("review.following"), later, usable=is_ready and step < last),
        class_="timeline",
    )


def _main_button(review: Review, words: Translator) -> Html:
    if review.original:
        label = words("review.play" if review.next_step_at is None else "review.pause")
        return button(label, TogglePlayback(), not review.is_being_played, class_="gold")
    step = review.mistake_from(review.step)
    label = words("review.see_why" if step == review.step else "review.next_mistake")
    action = ExplainMistake(step or 0)
    return button(label, action, step is not None, class_="gold", id="next-mistake")
