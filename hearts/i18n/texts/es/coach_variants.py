"""The coach's sentences about partners, and about cards that cost more, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "side.other": "la otra pareja",
    "chance.own_moon.partners": (
        "Contra buenos jugadores, la probabilidad de que tu equipo dispare a la luna es del "
        "{percent} %."
    ),
    "why.overtake_partner": (
        "Supera {top}, de tu pareja: la baza os cuesta lo mismo la gane quien la gane."
    ),
    "why.under_partner": "Queda por debajo de {top}, de tu pareja, y guardas tus cartas más altas.",
    "why.spare_partner": "Tu pareja, {seat}, va ganando la baza: guarda {other} para un rival.",
    "why.moon_feed": "A por la luna: tu pareja, {seat}, va ganando la baza, así que dale puntos.",
    "why.partner_stops_moon": (
        "La otra pareja tiene todos los puntos. Si {seat} se lleva esta carta, no hay luna."
    ),
    "why.risk_partner": (
        "El precio: tu pareja va ganando una baza con {count} punto.",
        "El precio: tu pareja va ganando una baza con {count} puntos.",
    ),
    "why.risk_queen.partners": "El riesgo: que la Q♠ caiga de vuestro lado en esta baza.",
    "why.risk_trick.partners": "El riesgo: que los puntos de esta baza sean vuestros.",
    "why.try_split.partners": (
        "La otra pareja tiene todos los puntos. Si la tuya se lleva este corazón, no hay luna."
    ),
    "why.hit_rival.partners": "Los puntos van a {seat}, cuya pareja lleva {total}.",
    "why.drop_dear": "Queda por debajo de {top}, así que sus {count} puntos van a otro.",
    "why.duck_dear": "Por debajo de {top}, le dejas a otro {cards}: {count} puntos.",
    "why.discard_dear": "Vale {count} puntos, que van a quien gane esta baza.",
    "why.guard_dear": "Así reservas {other}, que vale {count}, para la baza de otro.",
    "why.cheap_heart": "Solo añade {count} puntos a la baza, menos que {other}.",
    "why.flush_dear": (
        "Salir de picas hace caer antes {cards}, y esta es demasiado baja para ganarles."
    ),
}
