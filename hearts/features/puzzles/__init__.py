"""Puzzles: one decision at a time, from the collection or from the player's own mistakes."""
