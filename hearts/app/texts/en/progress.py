"""Grades, progress and history in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "theme.passing": "Passing",
    "theme.leading": "Leading",
    "theme.queen": "The queen",
    "theme.moons": "Stopping moons",
    "theme.endings": "Endings",
    "theme.following": "Following and discarding",
}
