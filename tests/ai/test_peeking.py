"""A player is given only a view. In look-aheads and in training, though, the policy sits at a
table that holds every hand, and nothing but its own code keeps it from reading them."""

import gc
from random import Random

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.inputs.keys import critic_keys, guesser_keys
from hearts.ai.inputs.outputs import card_facts
from hearts.ai.position import each_card, table_of
from hearts.ai.table import mask_of
from hearts.engine.round import Round
from tests.support import turns


def with_secrets_invented(view, hand_sizes, rng):
    """Return a table that agrees with the view, with the other hands and passes made up."""
    table, hidden = table_of(view), rng.sample(sorted(view.unseen), len(view.unseen))
    for seat in view.others:
        table[t.HAND + seat] = mask_of(hidden.pop() for _ in range(hand_sizes[seat]))
        if view.direction and not table[t.PASSED + seat]:
            table[t.PASSED + seat] = mask_of(rng.sample(range(52), 3))
    return table


def keys(keys_of, table):
    found = []
    keys_of(table, found)
    return found


def judgement(table):
    played = table[:]
    policy.play_until(played, table[t.PLAYS] + 1)
    return (
        keys(guesser_keys, table),
        [card_facts(table, card) for card in each_card(t.choices(table))],
        policy.log_chances(table),
        table[t.HAND + table[t.TURN]] & ~played[t.HAND + table[t.TURN]],
    )


def test_only_the_critic_notices_where_the_hidden_cards_lie():
    rng, views = Random(0), [view for _, view in turns(10, 8) if len(view.hand) > 4]
    assert sum(view.passing for view in views) > 20
    for view in views:
        one, other = (with_secrets_invented(view, view.hand_sizes, rng) for _ in range(2))
        assert keys(critic_keys, one) != keys(critic_keys, other)
        assert judgement(one) == judgement(other) == judgement(table_of(view))


def reachable(value):
    seen, pending = {}, [value]
    while pending:
        if id(item := pending.pop()) not in seen and not isinstance(item, type):
            seen[id(item)] = item
            pending += gc.get_referents(item)
    return seen.values()


def secrets_within(value, match, view):
    hands = [match.round.hands[seat] for seat in view.others]
    return [item for item in reachable(value) if isinstance(item, Round) or item in hands]


def test_no_other_hand_can_be_reached_from_a_view():
    for match, view in turns(11, 2):
        if len(view.hand) > 4:
            assert secrets_within(match, match, view)
            assert not secrets_within(view, match, view)
