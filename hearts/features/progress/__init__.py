"""The player's record: progress, history, statistics and achievements."""
