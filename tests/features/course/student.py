"""Ways to go through a lesson: on a page as a person would, and through the engine alone."""

from hearts.features.course.script import after_cards, after_move
from hearts.ui.messages import Click


def follow_hints(page, steps=99):
    """Do what Hint says and press Continue, for that many steps or until the lesson ends."""
    for _ in range(steps):
        if page.settle().board.phase.over:
            break
        if page.buttons("next"):
            page.click("next")
            continue
        page.do("hint")
        is_passing = page.board.view.passing
        for held in page.board.hand:
            if held.hinted:
                page.send(Click(held.card))
        if is_passing:
            page.do("pass")
    return page.settle()


def open_moves(turn, match):
    """Return each of a turn's moves that can be made in that position, with its branch."""
    legal = match.view(0).legal
    return [(move, branch) for branch in turn.branches for move in branch.moves if move <= legal]


def every_turn(exercise):
    """Yield each turn with every position in which right moves can reach it."""
    matches = [exercise.start]
    for turn in exercise.turns:
        matches = [after_cards(match, turn.before) for match in matches]
        yield from ((turn, match) for match in matches)
        if turn.branches:
            matches = [
                after_move(match, turn, move)
                for match in matches
                for move, branch in open_moves(turn, match)
                if not branch.harm
            ]


def main_line(exercise):
    """Yield each turn with its position, for a player who always makes the first right move."""
    seen = set()
    for turn, match in every_turn(exercise):
        if turn not in seen:
            seen.add(turn)
            yield turn, match
