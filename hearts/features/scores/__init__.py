"""Dialogs about the game on the table: its scores, the hand so far, and its rules."""
