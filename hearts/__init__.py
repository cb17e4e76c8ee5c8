"""Hearts / Corazones: the card game, its computer players and its page."""
