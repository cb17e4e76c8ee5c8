"""The course: its lessons, the coached first game and the rules card."""
