"""The player's own games: the match, practice hands and the daily challenge."""
