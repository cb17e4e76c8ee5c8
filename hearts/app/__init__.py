"""The game as a player drives it. Nothing here knows about the browser."""
