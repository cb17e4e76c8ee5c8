"""What happened and what to do next, in sentences."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from hearts.coach.chances import chances
from hearts.coach.results import Hint, Reason, Why
from hearts.coach.verdicts import DECIMALS, figures
from hearts.engine.cards import HEARTS, PASS_SIZE, QUEEN_OF_SPADES, Cards, Suit
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, PASS_CYCLES, VARIANT_RULES, Direction, Rules
from hearts.engine.scoring import card_points, jack_points, scoring_cards
from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.i18n.translator import Translator, card_label
from hearts.player.game import DAILY_HANDS, Game, Kind, Phase
from hearts.player.variants import side_details, who_won

MAX_ADVICE_LENGTH = 200  # Characters that a small phone has room for.


class EventKind(StrEnum):
    """The kinds of event that a move can cause. A kind's value also names its sound."""

    RECEIVED = "received"
    PLAY = "play"
    BROKEN = "broken"
    TRICK = "trick"
    POINTS = "points"
    QUEEN = "queen"


class Event(NamedTuple):
    """Something that a move caused, with the sentence that announces it."""

    kind: EventKind
    text: str


def move_events(before: Round, after: Round, words: Translator) -> Iterator[Event]:
    """Yield the events of the move that led from `before` to `after`."""
    if before.passing:
        if not after.passing:
            giver = after.giver(words.viewer)
            received = words("say.received", seat=giver, cards=after.passes[giver])
            yield Event(EventKind.RECEIVED, received)
        return
    trick = after.tricks[-1]
    seat, card = trick.plays[-1]
    yield Event(EventKind.PLAY, words("say.play", seat=seat, card=card))
    if after.hearts_broken and not before.hearts_broken:
        yield Event(EventKind.BROKEN, words("say.broken"))
    if trick.complete:
        yield trick_taken(trick, after.rules, words)


def trick_taken(trick: Trick, rules: Rules, words: Translator) -> Event:
    """Return the event of a finished trick: who takes it, and what it costs."""
    points, queen = card_points(trick.cards, rules), trick.cards & rules.variant.penalty_spades
    kind = EventKind.QUEEN if queen else EventKind.POINTS if points else EventKind.TRICK
    if queen - {QUEEN_OF_SPADES}:
        named = trick.cards & scoring_cards(rules) - HEARTS
        return Event(kind, words("say.spades", seat=trick.top.seat, cards=named, count=points))
    key = ("queen_and_jack" if queen else "jack") if jack_points(trick.cards, rules) else kind
    return Event(kind, words(f"say.{key}", seat=trick.top.seat, count=points))


def prompt(game: Game, words: Translator) -> str:
    """Return what the viewer should do now, or how the round ended. Empty while others play."""
    seat = words.viewer
    view, phase = game.view, game.phase
    if phase is Phase.PASS:
        key = "say.pass_ready" if len(game.picks) == PASS_SIZE else "say.pass"
        return words(key, way=words(f"way.{view.direction.word}"), seat=view.receiver(seat))
    if phase is Phase.PLAY:
        sentences = (
            words("say.no_pass") if skips_the_pass(view) else "",
            turn_text(view, words),
            words("say.can_finish") if game.can_finish else "",
        )
        return " ".join(filter(None, sentences))
    return " ".join(headlines(game, words)) if phase.over else ""


def skips_the_pass(view: View) -> bool:
    """Return whether to remind the player that this hand has no pass.

    Until their first card, a player who is used to passing may play a card that they meant to pick.
    """
    usual = PASS_CYCLES[view.rules.passing] != (Direction.NONE,)
    return usual and view.direction is Direction.NONE and len(view.hand) == view.variant.hand_size


def turn_text(view: View, words: Translator) -> str:
    """Return the sentence that tells the player to lead, follow suit or discard."""
    if not view.trick:
        return words("say.lead" if view.tricks or len(view.legal) > 1 else "say.open")
    following = view.hand & view.trick.suit.cards
    return words("say.follow" if following else "say.discard", suit=view.trick.suit)


def headlines(game: Game, words: Translator) -> list[str]:
    """Return the sentences that say how a round ended, the biggest news first."""
    match, standing = game.match, game.match.standing
    lines = []
    if game.phase is Phase.MATCH_OVER and game.kind == Kind.MATCH and standing.winner is not None:
        lines.append(who_won(standing, words))
    if (shooter := match.round.shooter) is not None:
        lines.append(words("say.moon", **side_details(shooter, words)))
    if game.kind == Kind.MATCH:
        if standing.tie_break:
            lines.append(words("say.tie_break"))
        for seat in match.halved(len(match.rounds) - 1):
            if seat in match.rules.variant.sides:
                lines.append(
                    words("say.halved", **side_details(seat, words), total=standing.totals[seat])
                )
    return [*lines, words("say.round_score", count=match.round.scores[words.viewer])]


class Story(NamedTuple):
    """The words at the top of a sheet."""

    eyebrow: str  # The small line above the title.
    title: str
    sentences: tuple[str, ...]


def match_story(game: Game, words: Translator) -> Story:
    """Return how a hand of a match ended, or the match itself."""
    match, lines = game.match, headlines(game, words)
    if game.phase is Phase.MATCH_OVER:
        place = words(f"sheet.place.{match.standing.place(words.viewer)}")
        return Story(words("sheet.final", count=len(match.rounds)), place, tuple(lines[:-1]))
    eyebrow = words("sheet.eyebrow", number=len(match.rounds))
    if match.round.shooter is not None:
        return Story(eyebrow, lines[0], (*lines[1:-1], f"{who_leads(match, words)}."))
    taker = next(trick.top.seat for trick in match.round.tricks if QUEEN_OF_SPADES in trick.cards)
    return Story(eyebrow, who_leads(match, words), (words("sheet.queen", seat=taker), *lines[:-1]))


def who_leads(match: Match, words: Translator) -> str:
    """Return who is ahead in a match, and by how much."""
    totals, variant = match.standing.totals, match.rules.variant
    lowest, second = sorted(totals[seat] for seat in variant.sides)[:2]
    if lowest == second:
        return words("sheet.level")
    words = words.for_variant(variant)
    return words("sheet.leads", **side_details(totals.index(lowest), words), count=second - lowest)


def game_title(game: Game, words: Translator) -> str:
    """Return the name of the hand on the table, such as "Hand 3"."""
    number = len(game.match.rounds)
    if game.kind != Kind.MATCH:
        return words(f"table.{game.kind}", number=number, count=DAILY_HANDS)
    is_tie_break = game.match.openings[-1].tie_break
    return words("table.tie_break") if is_tie_break else words("table.round", number=number)


def read_out_trick(trick: Trick | None, words: Translator) -> str:
    """Return the sentences that say who has played which card to a trick."""
    if not trick:
        return words("say.no_trick")
    return " ".join(words("say.play", seat=seat, card=card) for seat, card in trick.plays)


def read_out_scores(game: Game, words: Translator) -> str:
    """Return the sentences that give each side's points and total."""
    current, totals = game.match.round, game.match.standing.totals
    points = current.scores if current.over else current.points
    key = "say.score" if game.scored or any(totals) else "say.practice_score"
    return " ".join(
        words(key, **side_details(s, words), points=points[s], total=totals[s])
        for s in current.variant.sides
    )


def read_out_totals(game: Game, words: Translator) -> str:
    """Return the sentences that give each side's total before this hand."""
    if not game.scored:
        return words("say.points_hidden")
    totals, sides = game.match.standing.totals, game.match.rules.variant.sides
    return " ".join(words("say.total", **side_details(s, words), total=totals[s]) for s in sides)


def read_out_costs(hint: Hint, words: Translator) -> str:
    """Return each card's cost as one sentence, for screen readers."""
    costs = sorted(figures(hint.advice).items())
    each = (f"{card_label(card)}: {figure_text(cost, words)}" for card, cost in costs)
    return words("hint.odds", list="; ".join(each)) if costs else ""


def figure_text(cost: float, words: Translator) -> str:
    """Return a card's cost as it is shown. A whole number is given without decimals."""
    decimals = DECIMALS if isinstance(cost, float) else 0
    return f"+{words.number(cost, decimals)}" if cost else words.number(0)


def reasons_text(reasons: Iterable[Reason], words: Translator) -> str:
    """Return the coach's reasons for a move, to follow a sentence that names the move."""
    return " ".join(words.reason("why", reason) for reason in reasons)


def why_text(better: Cards, why: Why, words: Translator) -> str:
    """Return the whole explanation of a mistake: the better move, how it helps, and the count."""
    reasons = (why.reasons[0], why.fact, *why.reasons[1:]) if why.fact else why.reasons
    return f"{better_move_text(better, words)} {reasons_text(reasons, words)}"


def hint_text(hint: Hint, words: Translator) -> str:
    """Return the hint's move and its reasons, leaving out a remark that there is no room for."""
    choice = hint.advice.choice
    order = words("hint.pass" if len(choice) == PASS_SIZE else "hint.play", cards=choice)
    text = f"{order} {reasons_text(hint.reasons, words)}"
    if len(text) > MAX_ADVICE_LENGTH and not hint.reasons[-1].kind.startswith("risk"):
        return f"{order} {reasons_text(hint.reasons[:1], words)}"
    return text


def outlook_text(view: View, hint: Hint, words: Translator) -> str:
    """Return the chances of a moon and of winning that come with a hint."""
    return " ".join(words.reason("chance", chance) for chance in chances(view, hint.outlook))


def better_move_text(better: Cards, words: Translator) -> str:
    """Return the sentence that names the move that was better."""
    key = "review.better_pass" if len(better) == PASS_SIZE else "review.better_card"
    return words(key, cards=better)


def voids_text(view: View, words: Translator) -> list[str]:
    """Return a sentence for each other seat that is known to be out of a suit."""
    lines = []
    for seat in view.others:
        if voids := [words(f"suit.{suit.letter}") for suit in Suit if view.shown_void(seat, suit)]:
            suits = words("tracker.nor", most=", ".join(voids[:-1]), last=voids[-1])
            lines.append(
                words("tracker.lacks", seat=seat, suits=suits if len(voids) > 1 else voids[0])
            )
    return lines


def rule_changes(rules: Rules, words: Translator) -> list[str]:
    """Return a line for each rule that differs from Classic, the variant's rules first."""
    words, changes = words.for_variant(rules.variant), rules.changes()
    names = [name for name in VARIANT_RULES if name in changes]
    if rules.cycle != CLASSIC.cycle and "passing" not in changes:
        names.append("passing")
    names += [name for name in changes if name not in VARIANT_RULES]
    described = {
        "limit": words("rules.limit_is", count=rules.limit),
        "passing": words("rules.passing_is", cycle=words(f"passing.{rules.passing}").lower()),
    } | {name: words(f"rules.{name}") for name in VARIANT_RULES}
    return [described.get(name) or words(f"rule.{name}") for name in names]
