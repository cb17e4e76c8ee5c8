"""Grades, progress and history in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "theme.passing": "El pase",
    "theme.leading": "Las salidas",
    "theme.queen": "La reina",
    "theme.moons": "Frenar lunas",
    "theme.endings": "Los finales",
    "theme.following": "Asistir y descartar",
}
