"""The two lines of a mistake on the real cards, and how luck treated them."""

from hearts.coach.real_lines import deciding_step, harm_done
from hearts.engine.match import Match
from hearts.features.review.model import Line, Playback, Review
from hearts.player.game import PLAYER


def line_on_show(review: Review, playback: Playback) -> Match:
    """Return the match whose last hand is the line on show."""
    explanation = review.explanations.get(playback.mistake)
    is_best = explanation and playback.line is Line.BEST
    return explanation.better_line if explanation and is_best else review.game.match


def steps_shown(review: Review, mistake: int) -> range:
    """Return the steps from a mistake until what was at stake is settled in both lines."""
    explanation = review.explanations.get(mistake)
    if not explanation:
        return range(mistake, mistake + 1)
    lines = review.played, explanation.better_line.round
    last = max(deciding_step(line, explanation.why.cause) for line in lines)
    return range(mistake, max(mistake, last) + 1)


def luck_key(review: Review, mistake: int) -> str:
    """Return the catalogue key that says how the real cards went against the odds, if they did."""
    why, better_line = review.explanations[mistake]
    yours, best = (harm_done(line, PLAYER, why.cause) for line in (review.game.match, better_line))
    if yours > best:
        return ""
    if yours < best:
        return "luck.reversed"
    return "luck.no_difference" if yours > 0 else "luck.got_away"
