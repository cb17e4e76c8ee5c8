"""The end of a round: the standings, the race to the limit, and the cards taken."""

from hearts.engine.cards import HEARTS, Cards, Suit
from hearts.engine.scoring import scoring_cards
from hearts.i18n.translator import Translator, card_label
from hearts.player.game import Celebration, Game, Kind, Phase
from hearts.ui.board.scene import SheetScene
from hearts.ui.board.seat_view import signed_points
from hearts.ui.markup import (
    Html,
    button,
    card_face,
    class_if_long,
    classes,
    face,
    h,
    icon,
    join,
    spoken,
    suit_sign,
    true_or_false,
)
from hearts.ui.messages import Next, Open, ReviewHand, SetSwitch, WatchMaster
from hearts.ui.views import grades
from hearts.ui.views.scores import totals_chart

CLOSE_TO_LIMIT = 0.8
CONFETTI = 48
MAX_CAPTURED = 6


def sheet(shown: SheetScene, words: Translator) -> Html:
    """Return the sheet: the story, the standings, the verdict and the buttons that go on."""
    game, (eyebrow, title, sentences) = shown.game, shown.story
    if shown.results and game.kind == Kind.DAILY:  # The day's finale has its own story and medal.
        foot = grades.achievements_line(shown.achieved, words), _buttons(shown, words)
        parts = (
            h("div", shown.results.make(), class_="day"),
            h("div", foot, class_="day-foot paper"),
        )
        return h("div", parts, class_="finale")
    header = (
        h("p", eyebrow, class_="eyebrow"),
        h("h2", title, class_=class_if_long(title, 32)),
        h("p", " ".join(sentences)),
    )
    scrolls = {"class_": "scroll", "tabindex": 0, "aria_label": words("sheet.title")}
    if shown.results:
        body = h("div", shown.results.make(), role="group", **scrolls)
    else:
        columns = (
            ("taken", "this_round", "total") if game.kind == Kind.MATCH else ("taken", "this_round")
        )
        heads = (h("span", words(f"sheet.{key}")) for key in columns)
        head = h("div", heads, class_="heads", aria_hidden="true")
        body = join(head, h("ol", _rows(shown, words), **scrolls))
    size = f"of-{len(game.match.rules.variant.sides)}"
    achieved = grades.achievements_line(shown.achieved if shown.is_coached else (), words)
    standings = h(
        "div",
        h("div", header, achieved, class_="story"),
        body,
        _side_panel(shown, words),
        h("div", _buttons(shown, words), class_="onward"),
        class_=classes("standings paper", size, practice=game.kind != Kind.MATCH),
    )
    confetti = (h("i", style=f"--i:{at}") for at in range(CONFETTI))
    festive = h("div", confetti, class_="confetti") if game.celebration else None
    return join(standings, festive)


def _rows(shown: SheetScene, words: Translator) -> list[Html]:
    """Return a row for each side, the best first."""
    match, is_match = shown.game.match, shown.game.kind == Kind.MATCH
    ranking = match.standing.totals if is_match else match.round.scores
    order = sorted(match.rules.variant.sides, key=ranking.__getitem__)
    earlier = sorted(order, key=match.openings[-1].totals.__getitem__) if is_match else order
    return [
        _row(shown.game, seat, shown.faces, earlier.index(seat) - place, words)
        for place, seat in enumerate(order)
    ]


def _row(game: Game, seat: int, faces: tuple[str, ...], rise: int, words: Translator) -> Html:
    """Return the row of a seat's side. `rise` is how many places it has gained in this hand."""
    match, played, limit = game.match, game.match.round, game.match.rules.limit
    score, total, before = (
        played.scores[seat],
        match.standing.totals[seat],
        match.openings[-1].totals[seat],
    )
    team = played.variant.team(seat)
    names = [words.name(each) for each in team]
    added = (
        spoken(words("sheet.this_round")),
        signed_points(score, words),
        icon("moon") if seat == played.shooter else None,
    )
    parts = [
        h("span", (face(faces[s]) for s in team), class_="pair")
        if len(team) > 1
        else face(faces[seat]),
        h("h3", (h("bdi", name) for name in names), class_=class_if_long(max(names, key=len), 9)),
        _captured(played.taken[seat] & scoring_cards(match.rules), words),
        h("b", added, class_="added some" if score > 0 else "added"),
    ]
    if game.kind == Kind.MATCH:
        place, room = match.standing.place(seat), limit - total
        note = words("sheet.room" if room > 0 else "sheet.reached", count=room, limit=limit)
        if room > 0 and match.over:  # Nobody has any way left to go.
            note = ""
        if seat in match.halved(len(match.rounds) - 1):
            note = words("sheet.halved", total=total)
        old, new = (min(limit, max(0, points)) / limit for points in (min(before, total), total))
        bars = h("i", style=f"width:{old:.1%}"), h("i", style=f"width:{new - old:.1%}")
        parts = [
            h("span", icon("crown") if place == 1 else None, str(place), class_="place"),
            *parts,
            h("b", spoken(words("sheet.total")), words.number(total), class_="sum"),
        ]
        if not match.rules.is_one_hand:
            parts += [
                h("span", bars, class_="race"),
                h("small", note, class_="close" if total > CLOSE_TO_LIMIT * limit else None),
            ]
    return h("li", parts, class_="me" if words.viewer in team else None, style=f"--rise:{rise}")


def _captured(taken: Cards, words: Translator) -> Html:
    """Return the scoring cards taken, with the hearts also merged, for use if room is short."""
    many, spades = len(taken) > MAX_CAPTURED, words.variant.penalty_spades
    cards = (
        card_face(
            card, words.spoken(card), classes(queen=card in spades, heart=card in HEARTS) or ""
        )
        for card in sorted(taken, key=lambda card: (card in HEARTS, -card.suit, card))
    )
    together = _merged_hearts(taken & HEARTS, words) if many else None
    return h("span", cards, together, class_=classes("captured", many=many))


def _merged_hearts(hearts: Cards, words: Translator) -> Html:
    """Return one card that counts several hearts. If their values differ, list their ranks."""
    if len({words.variant.values[card] for card in HEARTS}) == 1:
        label = words("table.hearts_taken", count=len(hearts))
        return card_face(max(hearts), label, "several", data_count=len(hearts))
    label = words.listed([words.spoken(card) for card in sorted(hearts)])
    ranks = " ".join(card_label(card)[:-1] for card in sorted(hearts))
    return h("span", suit_sign(Suit.HEARTS), ranks, class_="ranks", role="img", aria_label=label)


def _buttons(shown: SheetScene, words: Translator) -> tuple[Html | None, Html]:
    label = shown.next_label, icon("right")
    onward = button(label, Next(), not shown.is_settling, id="next", class_="gold")
    if shown.beside_next:
        return shown.beside_next.make(), onward
    all_hands = button(words("sheet.all"), Open("scores"), id="all-hands", class_="plain")
    return all_hands if shown.game.scored else None, onward


def _side_panel(shown: SheetScene, words: Translator) -> Html:
    """Return the panel with the verdict, its switch, and the ways to go over the hand."""
    game = shown.game
    is_final, is_match = game.phase is Phase.MATCH_OVER, game.kind == Kind.MATCH
    verdict = None
    if shown.is_coached and shown.is_graded:
        is_last_of_many = is_final and len(game.match.rounds) > 1
        verdict = grades.verdict(game.match.round, shown.marks, is_last_of_many, words)
    switch = button(
        (h("i"), words("sheet.coaching")),
        SetSwitch(not shown.is_coached, "coaching"),
        id="coaching",
        role="switch",
        aria_checked=true_or_false(shown.is_coached),
    )
    return h(
        "div",
        _emblem(shown, words),
        verdict,
        totals_chart(game.match, words) if is_final and is_match else None,
        switch,
        h("div", _choices(shown, words), class_="choices"),
        class_="stub",
    )


def _choices(shown: SheetScene, words: Translator) -> list[Html]:
    game = shown.game
    review = ReviewHand(len(game.match.rounds) - 1, game.id)
    choices = [
        button(words("sheet.review"), review, id="review", class_="ghost"),
        button(words("sheet.watch"), WatchMaster(review.hand), id="watch-master", class_="ghost"),
    ]
    if shown.beside_review:
        label, action = shown.beside_review
        name = action.action_name.replace("_", "-")
        choices.append(button(h("span", label), action, id=name, class_="ghost"))
    return choices


def _emblem(shown: SheetScene, words: Translator) -> Html:
    """Return the medal for the place in a finished match, a moon, or else the coach."""
    game = shown.game
    if game.phase is Phase.MATCH_OVER and game.kind == Kind.MATCH:
        place = game.match.standing.place(words.viewer)
        sign = icon("crown") if place == 1 else str(place)
        return grades.medal(sign, words("sheet.place", number=place), place)
    if game.celebration is Celebration.MOON:
        return h("span", class_="emblem full-moon")
    return h("span", face("owl" if shown.is_coached else shown.faces[0]), class_="emblem")
