"""What is kept for a player: their games, settings, history, statistics and calendar."""
