"""What the computer players answer in recorded rounds, so that no move changes by accident.

After a deliberate change, record the answers again: python -m tests.ai.golden
"""

import json
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from hearts.ai import kernels
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.inputs.expansion import expand
from hearts.ai.inputs.keys import critic_keys, guesser_keys, policy_keys
from hearts.ai.inputs.outputs import card_facts, card_slots
from hearts.ai.levels import choose
from hearts.ai.position import table_of
from hearts.ai.search import advise
from hearts.ai.table import mask_of
from hearts.engine.cards import card_names, parse_cards
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import Direction, Rules

FIXTURE = Path(__file__).parent.parent / "fixtures" / "golden-moves.json"
ROUNDS = json.loads(FIXTURE.read_text())
KEYS_OF = {"policy": policy_keys, "guesser": guesser_keys, "critic": critic_keys}
SEARCH_STRIDE = 19  # Search is slow, so it meets only some of a round's decisions.
STRIDES = {"casual": 3, "strong": 7, "master": SEARCH_STRIDE}
INTERPRETED_MASTER_ROUNDS = (1, 3, 10)  # Without the compiled search, its move can take seconds.


def decisions(recorded, **more_rules):
    """Yield the match and the view wherever the recorded round offered a choice."""
    rules = Rules(**recorded["rules"], **more_rules)
    match = Match.start(parse_deal(recorded["deal"]), rules, Direction.parse(recorded["pass"]))
    match = replace(match, openings=(Standing(tuple(recorded["totals"]), recorded["tie_break"]),))
    for move in recorded["moves"].split():
        view = match.view(match.round.turn)
        if len(view.legal) > 1:
            yield match, view
        match = match.moved(view.seat, parse_cards(move.split("+")))


def as_text(value):
    if isinstance(value, frozenset):
        return "+".join(card_names(value))
    return f"{round(value, 3) + 0:g}" if isinstance(value, float) else str(value)


def inputs_of(keys_of, table):
    keys, inputs = [], []
    keys_of(table, keys)
    for key in keys:
        expand(key, inputs)
    return inputs


def inputs_checksum(positions):
    shown = []
    for match, view in positions:
        table = table_of(view)
        table[t.HAND : t.HAND + 4] = map(mask_of, match.round.hands)
        for keys_of in KEYS_OF.values():
            shown.append(sorted(inputs_of(keys_of, table)))
        shown += [card_slots(card_facts(table, c)) for c in sorted(view.legal)]
    return crc32(json.dumps(shown).encode())


def hint_summary(view):
    """Return the advised move and every estimate as one line of text."""
    advice = finish(advise(view))
    estimates = [
        " ".join(map(as_text, (move, estimate.points, estimate.cost, estimate.error)))
        for move, estimate in advice.estimates.items()
    ]
    return "; ".join([as_text(advice.choice), *sorted(estimates)])


def answer(question, number, **more_rules):
    """Return today's answer for a recorded round; the question is a level, "inputs" or "hints"."""
    positions = list(decisions(ROUNDS[number], **more_rules))
    if question == "inputs":
        return inputs_checksum(positions)
    views = [view for _, view in positions]
    if question == "hints":
        return [hint_summary(view) for view in views[number :: 2 * SEARCH_STRIDE]]
    if question in STRIDES:
        views = views[number :: STRIDES[question]]
    return " ".join(as_text(choose(question, view, number)) for view in views)


def rounds_to_ask(question, is_compiled):
    """Return the numbers of the rounds that a check of the question covers."""
    if question == "master" and not is_compiled:
        return INTERPRETED_MASTER_ROUNDS
    return range(len(ROUNDS))


def differing_rounds(question):
    """Return the numbers of the rounds in which today's answer is not the recorded one."""
    numbers = rounds_to_ask(question, is_compiled=kernels.accelerator is not None)
    return [n for n in numbers if answer(question, n) != ROUNDS[n][question]]


if __name__ == "__main__":
    from hearts.cli.compiled_search import use_compiled_search  # The browser's pack lacks it.

    use_compiled_search()
    for number, recorded in enumerate(ROUNDS):
        for question in ("inputs", "beginner", "casual", "strong", "master", "hints"):
            recorded[question] = answer(question, number)
    FIXTURE.write_text(json.dumps(ROUNDS, indent=1) + "\n")
