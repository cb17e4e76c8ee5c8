"""The game's sentences in each language, and the translator that fills them in."""
