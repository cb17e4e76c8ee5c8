"""The top of the game: names the features, and runs the loop of message, update and scene."""
