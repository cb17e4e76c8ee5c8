"""The markup of the review: every hand face up, the coach's note, and a timeline."""

from hearts.coach.review import Mistake
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.round import Round
from hearts.engine.scoring import card_points
from hearts.features.review.model import GoToStep, PlayOn, Review, is_slip, step_of
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.settings import Settings, in_order
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    classes,
    face,
    felt_ring,
    h,
    icon,
    icon_button,
    join,
    mark_up_cards,
    on_change,
    spoken,
)
from hearts.ui.messages import Back
from hearts.ui.narration import review_text


def review_page(review: Review, settings: Settings, words: Translator) -> Html:
    """Return the page of the review, at its present step."""
    played, step, found = review.game.match.round, review.step, review.mistakes
    variant, mistake = played.variant, found.get(step)
    words = words.for_variant(variant)
    shown = played.rewound(step * variant.players) if step else played.restarted()
    better = mistake.hint.advice.choice if mistake else NO_CARDS
    where = words(
        "review.at" if step else "review.at_deal",
        number=len(review.game.match.rounds),
        trick=step,
        count=review.last_step,
    )
    bar = (
        icon_button("close", words("dialog.close"), Back()),
        h("div", h("h2", words("review.title"), id="page-title", tabindex=-1), h("p", where)),
    )
    faces = avatars.faces_in(review.game, settings.face)
    hands = (
        _hand(
            shown,
            seat,
            faces[seat],
            NO_CARDS if step else played.passes[seat],
            better,
            settings,
            words,
        )
        for seat in variant.seats
    )
    parts = (
        h("div", bar, class_="bar"),
        hands,
        _trick(shown, bool(mistake), words),
        _note(review, mistake, words),
        _timeline(review, found, where, words),
    )
    return join(
        h("div", felt_ring(), class_="felt"),
        h("div", parts, class_="review", data_players=variant.players),
    )


def _hand(
    shown: Round,
    seat: int,
    own_face: str,
    passed: Cards,
    better: Cards,
    settings: Settings,
    words: Translator,
) -> Html:
    def held(card: Card) -> Html:
        label, styles, tag = words.spoken(card), [], None
        star = "★" if len(better) > 1 else words("review.better")  # No room for 3 labels.
        for cards, mark, sign in ((passed, "passed", "↑"), (better, "better", star)):
            if card in cards:
                label, tag = words(f"card.{mark}", name=label), sign
                styles.append(mark)
        return h("span", card_face(card, label, " ".join(styles), data_tag=tag))

    cards = in_order(shown.hands[seat], settings.sort, settings.suits)
    points = words.number(card_points(shown.taken[seat], shown.rules))
    taken = h("small", h("b", points), " ", h("span", words("table.this_round")))
    ally = spoken(words("table.partner")) if seat == shown.variant.partner(words.viewer) else None
    who = face(own_face), h("p", h("bdi", words.name(seat)), ally, taken)
    return h(
        "div",
        h("div", who, class_="owner"),
        h("div", map(held, cards), class_="shown", style=f"--count:{max(1, len(cards))}"),
        class_=classes("open", ally=ally),
        data_at=shown.variant.clockwise(seat, -words.viewer),
    )


def _trick(shown: Round, mistaken: bool, words: Translator) -> Html:
    faces = []
    for seat, card in shown.tricks[-1].plays if shown.tricks else ():
        label = words("table.played_by", seat=seat, name=words.spoken(card))
        own, at = seat == words.viewer, shown.variant.clockwise(seat, -words.viewer)
        tag = words("review.played") if own else None
        faces.append(
            card_face(card, label, "wrong" if own and mistaken else "", data_at=at, data_tag=tag)
        )
    return h("div", faces, class_="laid")


def _note(review: Review, mistake: Mistake | None, words: Translator) -> Html:
    played, step, judged = review.game.match.round, review.step, len(review.verdicts)
    eyebrow: str = ""
    if step:
        trick = played.tricks[step - 1]
        own = frozenset(card for seat, card in trick.plays if seat == words.viewer)
        title, eyebrow = (
            words("review.you_played", cards=own),
            words("say.trick", seat=trick.top.seat),
        )
    else:
        own = played.passes[words.viewer]
        title = words("review.you_passed", cards=own) if own else words("review.dealt")
    steps = list(map(step_of, review.decisions))
    if mistake:
        mark = words("review.slip" if is_slip(mistake) else "review.mistake")
        eyebrow = words("review.verdict", mark=mark, cost=mistake.estimate.cost)
        made = "" if step else f"{title}. "
        title, _, text = review_text(mistake, words).partition(". ")
        text = made + text
    elif judged < len(steps) and step not in steps[:judged]:
        text = words("review.working")
    elif not step and not any(review.verdicts) and judged == len(steps):
        text = words("review.clean")
    else:
        text = words("review.sound" if step in steps else "review.forced") if own else ""
    said = (
        h("p", eyebrow, class_="eyebrow"),
        h("h3", mark_up_cards(title, words)),
        h("p", mark_up_cards(text, words)),
    )
    done = (
        h("progress", value=judged, max=len(steps), aria_label=words("review.working"))
        if judged < len(steps)
        else None
    )
    onward = button((icon("play"), words("review.play_on")), PlayOn(), id="play-on", class_="solid")
    return h(
        "div",
        face("owl"),
        h("div", said, id="review-note", role="status", tabindex=0),
        done,
        onward if review.game.replayable else None,
        class_=classes("note paper", mistake=mistake),
    )


def _timeline(review: Review, found: dict[int, Mistake], where: str, words: Translator) -> Html:
    """Return the row of steps under an invisible slider. Mistakes get a sign, not just colour."""
    own = [card for seat, card in review.game.match.round.plays if seat == words.viewer]

    def stop(step: int) -> Html:
        mark = "" if step not in found else "slip" if is_slip(found[step]) else "blunder"
        time = "now" if step == review.step else "past" if step < review.step else ""
        picture = card_face(own[step - 1]) if step else h("span", icon("left"), class_="swap")
        sign = h("i", {"slip": "?", "blunder": "!"}.get(mark, ""))
        return h(
            "li",
            picture,
            sign,
            h("span", str(step or words("review.pass"))),
            class_=f"{mark} {time}",
        )

    last = review.last_step
    slider = {"max": last, "aria_label": words("review.position"), "aria_valuetext": where}
    sends = on_change(GoToStep(review.step), as_typed=True)
    step, mistake = review.step, review.next_mistake
    track = (
        h("ol", map(stop, range(last + 1)), aria_hidden="true"),
        h("input", type="range", id="review-slider", **slider, value=review.step, **sends),
    )
    jump = h("span", words("review.next_mistake")), icon("flag")
    return h(
        "div",
        icon_button("prev", words("review.previous"), GoToStep(step - 1), usable=step > 0),
        h("div", track, class_="track", style=f"--steps:{last + 1}"),
        button(
            jump,
            GoToStep(mistake or 0),
            mistake is not None,
            class_="ghost jump",
            id="next-mistake",
        ),
        icon_button("next", words("review.following"), GoToStep(step + 1), usable=step < last),
        class_="timeline",
    )
