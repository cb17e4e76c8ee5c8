"""The whole table with no browser: one frozen state, intents in, effects out, a scene to draw."""
