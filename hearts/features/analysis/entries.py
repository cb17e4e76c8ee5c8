"""Changes the list of entries. A change keeps whichever later entries are still possible."""

from dataclasses import replace

from hearts.engine.cards import Card, Cards
from hearts.features.analysis.editor import Choice, steps_to, steps_towards, with_entry
from hearts.features.analysis.model import Analysis
from hearts.links.position import Position


def from_link(position: Position) -> Analysis:
    """Return the entries that lead to a position. Raises if no hand could have gone so."""
    steps = steps_to(position)
    return Analysis(steps, len(steps) - 1)


def _furthest(analysis: Analysis) -> Position:
    """Return the last position that Redo reaches before any fresh start."""
    furthest = analysis.position
    for step in analysis.steps[analysis.at + 1 :]:
        if not step.dealt:
            break
        furthest = step
    return furthest


def _extended(past: tuple[Position, ...], furthest: Position) -> Analysis:
    """Return an analysis at the end of `past`, whose Redo leads as near `furthest` as it can."""
    return Analysis((*past, *steps_towards(past[-1], furthest)), len(past) - 1)


def enter(analysis: Analysis, choice: Choice) -> Analysis:
    """Add an entry. Raises the reason if it is not possible."""
    following = with_entry(analysis.position, choice)
    done, undone = analysis.steps[: analysis.at + 1], analysis.steps[analysis.at + 1 :]
    if undone[:1] == (following,):
        return Analysis(analysis.steps, analysis.at + 1)
    return _extended((*done, following), _furthest(analysis) if undone else following)


def step_by(analysis: Analysis, count: int) -> Analysis:
    """Redo `count` entries, or undo them if it is negative."""
    return Analysis(analysis.steps, min(len(analysis.steps) - 1, max(0, analysis.at + count)))


def clear(analysis: Analysis) -> Analysis:
    """Add an empty table as one more step, so that it can be undone. The rules and totals stay."""
    position = analysis.position
    if not position.dealt:
        return analysis
    empty = Position(rules=position.rules, totals=position.totals)
    return Analysis((*analysis.steps[: analysis.at + 1], empty), analysis.at + 1)


def with_conditions(analysis: Analysis, changed: Position) -> Analysis:
    """Return the analysis under new totals and rules. Raises if its plays break those rules."""
    return _extended(steps_to(changed), _furthest(analysis))


def with_card_corrected(analysis: Analysis, wrong: Card, right: Card) -> Analysis:
    """Put another card in the place of one that was dealt, as one step that can be undone."""
    position = analysis.position
    empty = Position(rules=position.rules, totals=position.totals)
    # The wrong card may have been entered wherever it was used, or only in the deal.
    ways = (_swapped_everywhere, _swapped_in_deal)
    swap = max(ways, key=lambda way: len(steps_towards(empty, way(position, wrong, right))))
    corrected = steps_towards(empty, swap(position, wrong, right))[-1]
    done = analysis.steps[: analysis.at + 1]
    return _extended((*done, corrected), swap(_furthest(analysis), wrong, right))


def _swapped_in_deal(position: Position, wrong: Card, right: Card) -> Position:
    return replace(position, dealt=position.dealt - {wrong} | {right})


def _swapped_everywhere(position: Position, wrong: Card, right: Card) -> Position:
    swaps = {wrong: right, right: wrong}

    def swapped(cards: Cards) -> Cards:
        return frozenset(swaps.get(card, card) for card in cards)

    return replace(
        position,
        dealt=swapped(position.dealt),
        passed=swapped(position.passed),
        received=swapped(position.received),
        plays=tuple(swaps.get(card, card) for card in position.plays),
    )
