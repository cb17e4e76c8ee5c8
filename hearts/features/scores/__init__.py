"""Dialogs about the game on the table: scores, last trick, card tracker and rules."""
