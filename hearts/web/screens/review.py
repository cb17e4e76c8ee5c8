"""A finished round with all cards face up, and the decisions that cost most."""

from hearts.app.game import PLAYER
from hearts.app.narration import hint_text
from hearts.app.settings import in_order
from hearts.app.words import Words
from hearts.coach.review import Mistake, costliest
from hearts.engine.round import Round
from hearts.table.review import DEAL_STEP, last_step
from hearts.table.state import Review
from hearts.web.markup import Html, button, card_face, card_row, h, icon_button, join, name_cards
from hearts.web.screens.frame import Contents


def review_screen(words: Words, review: Review, order: str) -> Contents:
    played, step, last = review.game.match.round, review.step, last_step(review)
    told = caption(played, step, words)
    slider = {"min": DEAL_STEP, "max": last, "aria_label": words("review.position")}
    stepper = (
        icon_button("arrow", words("review.previous"), "review_step", -1),
        h("input", type="range", id="review-slider", **slider, value=step, aria_valuetext=told),
        icon_button("arrow", words("review.following"), "review_step", 1, "following"),
    )
    board = (
        h("div", open_table(played, step, order, words), id="review-table"),
        h("div", stepper, class_="row stepper"),
        h("p", told, id="review-caption", role="status"),
        button(
            words("review.play_on"),
            "play_on",
            id="play-on",
            aria_disabled="true" if step == last else None,
        ),
    )
    if len(review.verdicts) < len(review.decisions):
        done = h(
            "progress", id="review-progress", value=len(review.verdicts) / len(review.decisions)
        )
        found = h("label", words("review.working"), done)
    else:
        found = findings(costliest([verdict for verdict in review.verdicts if verdict]), words)
    side = h("div", found, id="review-findings", class_="stack", aria_live="polite")
    body = h("div", side, h("div", board, class_="stack"), class_="review")
    return Contents(words("sheet.review_round", number=len(review.game.match.rounds)), body)


def open_table(played: Round, step: int, order: str, words: Words) -> Html:
    """Each seat's cards, with the one that it plays next raised, and its card on the table."""
    shown = played.restarted() if step == DEAL_STEP else played.rewound(step)
    coming = played.plays[step] if DEAL_STEP < step < len(played.plays) else None
    on_table = dict(shown.tricks[-1].plays) if shown.tricks else {}
    rows = []
    for seat in played.variant.seats:
        raised = played.passes[seat] if step == DEAL_STEP else {coming.card} if coming else set()
        key = "card.passed" if step == DEAL_STEP else "card.next"
        held = card_row(
            in_order(shown.hands[seat], order), words, dict.fromkeys(raised, ("lifted", key))
        )
        card = on_table.get(seat)
        face = (
            None
            if card is None
            else card_face(card, words("card.on_table", name=words.spoken(card)))
        )
        style = "holding turn" if coming and coming.seat == seat else "holding"
        rows.append(
            h(
                "div",
                h("bdi", words.name(seat)),
                held,
                h("div", face, class_="on-table"),
                class_=style,
            )
        )
    return join(rows)


def caption(played: Round, step: int, words: Words) -> str:
    if step == DEAL_STEP:
        return words("review.dealt_passing" if played.passes[PLAYER] else "review.dealt")
    if step == 0:
        return words("review.trick", number=1)
    (seat, card), number = played.plays[step - 1], (step + 3) // 4
    winner = played.tricks[number - 1].top.seat
    taken = "" if step % 4 else " " + words("say.trick", seat=winner)
    return (
        f"{words('review.trick', number=number)}. {words('say.play', seat=seat, card=card)}{taken}"
    )


def findings(mistakes: list[Mistake], words: Words) -> Html:
    if not mistakes:
        return h("p", words("review.clean"))
    return join(
        h("p", words("review.costliest")), (_finding(mistake, words) for mistake in mistakes)
    )


def _finding(mistake: Mistake, words: Words) -> Html:
    plays, made, estimate = mistake.decision.plays, mistake.decision.made, mistake.estimate
    step = DEAL_STEP if plays is None else plays
    what = words(
        "review.at_pass" if plays is None else "review.at_trick", number=step // 4 + 1, cards=made
    )
    key = "review.cost" if estimate.error >= 0.03 else "review.exact_cost"
    cost = words(key, cost=estimate.cost, error=2 * estimate.error)
    buttons = (
        button(words("review.show"), "review_at", step),
        button(words("review.play_on"), "play_on", step),
    )
    return h(
        "div",
        h("p", h("b", name_cards(what, words)), " ", cost),
        h("p", words("review.better"), " ", name_cards(hint_text(mistake.hint, words), words)),
        h("div", buttons, class_="row"),
        class_="mistake stack",
    )
