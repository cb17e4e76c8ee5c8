"""The names of players, as settings and links may hold them."""

MAX_NAME_LENGTH = 40
_JOINERS = "\u200c\u200d"  # Persian and emoji need these.


def clean_name(name: str) -> str:
    """Return the name as one short line, without controls or marks that reorder a sentence."""
    kept = (char for char in " ".join(name.split()) if char.isprintable() or char in _JOINERS)
    return "".join(kept)[:MAX_NAME_LENGTH].strip()
