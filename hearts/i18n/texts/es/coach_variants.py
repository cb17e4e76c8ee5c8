"""The coach's sentences about partners, and about cards that cost more, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "side.other": "el otro equipo",
    "chance.own_moon.partners": (
        "Contra buenos jugadores, la probabilidad de que tu equipo dispare a la luna es del "
        "{percent} %."
    ),
    "why.overtake_partner": (
        "Supera la carta de tu pareja, {top}. A tu equipo le da igual cuál de los dos se lleve "
        "la baza."
    ),
    "why.under_partner": (
        "Queda por debajo de la carta de tu pareja, {top}, y guardas las más altas."
    ),
    "why.spare_partner": "Tu pareja, {seat}, va ganando la baza: guarda {other} para un rival.",
    "why.moon_feed": "Intenta la luna: tu pareja, {seat}, va ganando la baza, así que dale puntos.",
    "why.partner_stops_moon": (
        "El otro equipo lleva todos los puntos. Si tu pareja, {seat}, se lleva esta carta, no "
        "hay luna."
    ),
    "why.risk_partner": (
        "El precio: tu pareja va ganando una baza con {count} punto.",
        "El precio: tu pareja va ganando una baza con {count} puntos.",
    ),
    "why.risk_queen.partners": "El riesgo: que tu equipo se lleve la Q♠ en esta baza.",
    "why.risk_trick.partners": "El riesgo: que tu equipo se lleve los puntos de esta baza.",
    "why.try_split.partners": (
        "El otro equipo lleva todos los puntos. Si tu pareja se lleva este corazón, no hay luna."
    ),
    "why.hit_rival.partners": "Los puntos van a {seat}, cuyo equipo lleva {total}.",
    "why.drop_dear": "Queda por debajo de {top}, así que sus {count} puntos van a otro.",
    "why.duck_dear": "Queda por debajo de {top}, así que otro se lleva {cards}: {count} puntos.",
    "why.discard_dear": "Vale {count} puntos, que van a quien gane esta baza.",
    "why.guard_dear": "Así guardas {other}, que vale {count} puntos, para la baza de otro.",
    "why.cheap_heart": "Solo suma {count} puntos a la baza, menos que {other}.",
    "why.flush_dear": (
        "Salir con picas hace caer antes {cards}, y con esta carta no puedes ganarles."
    ),
}
