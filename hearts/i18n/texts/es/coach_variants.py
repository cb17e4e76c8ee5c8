"""The coach's sentences about partners, and about cards that cost more, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "side.other": "la otra pareja",
    "chance.own_moon.partners": "Probabilidad de que tu pareja y tú logréis la luna: {percent} %.",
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
    "why.pass_queen_partner": (
        "La Q♠ va a tu pareja, {seat}, y sabrás que no conviene presionar con picas."
    ),
    "why.drop_dear": "Queda por debajo de {top}, así que sus {count} puntos van a otro.",
    "why.duck_dear": "Por debajo de {top}, le dejas a otro {cards}: {count} puntos.",
    "why.discard_dear": "Vale {count} puntos, que van a quien gane esta baza.",
    "why.guard_dear": "Así reservas {other}, que vale {count}, para la baza de otro.",
    "why.cheap_heart": "Solo añade {count} puntos a la baza, menos que {other}.",
    "why.flush_dear": (
        "Salir de picas hace caer antes {cards}, y esta es demasiado baja para ganarles."
    ),
    "why.pass_dear": "Al pasar {cards} te quitas {count} puntos que suelen ganar su propia baza.",
    "contrast.hurts_partner": (
        "{other:cap} añadía {count} punto a una baza que iba ganando tu pareja.",
        "{other:cap} añadía {count} puntos a una baza que iba ganando tu pareja.",
    ),
    "contrast.feeds_partner": "Le daba a tu pareja más puntos para la luna que {other}.",
    "contrast.catches_queen.partners": (
        "Con {other} era más fácil que la Q♠ cayera de vuestro lado en esta baza."
    ),
    "contrast.queen_later.partners": (
        "Con tu elección era más fácil que la Q♠ cayera después de vuestro lado."
    ),
    "contrast.splits_points.partners": (
        "Podía darle un punto a tu pareja y evitar la luna; {other} no daba ninguno."
    ),
    "contrast.own_dear": "{other:cap} ganaba la baza y te daba sus propios {count} puntos.",
    "contrast.keeps_dear": "Sus {count} puntos habrían ido a otro; con {other} te quedabas {card}.",
    "contrast.kept_dear": "Te quedaste {cards}: {count} puntos.",
}
