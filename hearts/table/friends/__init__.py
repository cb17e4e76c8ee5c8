"""Play with friends, on one device or several. These are the table's ways into it."""

from hearts.table.friends.company import with_company
from hearts.table.friends.errands import copied, do, gesture
from hearts.table.friends.exchange import awaited, give_way, heard, keep_up
from hearts.table.friends.following import own_move
from hearts.table.friends.hall import open_address, open_hall, paste, step_away, stepped_away
from hearts.table.friends.hosting import decided

__all__ = [
    "awaited",
    "copied",
    "decided",
    "do",
    "gesture",
    "give_way",
    "heard",
    "keep_up",
    "open_address",
    "open_hall",
    "own_move",
    "paste",
    "step_away",
    "stepped_away",
    "with_company",
]
