"""Home, and the rules of the next game."""
