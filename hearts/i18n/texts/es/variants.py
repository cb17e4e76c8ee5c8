"""The games other than Classic, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Choosing one
    "new.partners": "Por parejas",
    "new.partners.about": "Dos contra dos, con un total por equipo.",
    "new.spot": "Spot",
    "new.spot.about": "Cada corazón vale su número y la reina de picas, 25.",
    "new.black-maria": "Black Maria",
    "new.black-maria.about": "El rey y el as de picas también puntúan.",
    "new.players": "{count} jugadores",
    "rule.players": "Jugadores",
    "rule.partners": "Por parejas: juegas con quien tienes enfrente",
    "rule.scoring": "Puntuación",
    "scoring.classic": "Clásica: 26 por mano",
    "scoring.black-maria": "Black Maria: 43 por mano",
    "scoring.spot": "Spot: 129 por mano",
    "guide.variants": "Variantes",
    # The rules in play
    "rules.players": "{size} cartas cada uno",
    "rules.players.players3": "Tres jugadores, con 17 cartas cada uno: se retira el 2♦",
    "rules.players.players5": (
        "Cinco jugadores, con 10 cartas cada uno: se retiran el 2♣ y el 2♦, y se sale con el 3♣"
    ),
    "rules.partners": (
        "Quienes se sientan frente a frente forman un equipo, y comparten las bazas y el total. "
        "El equipo que se lleva todas las cartas que cuestan puntos dispara a la luna"
    ),
    "rules.scoring": "Cada corazón cuesta 1 punto y la reina de picas, 13",
    "rules.scoring.black-maria": (
        "Además, el K♠ cuesta 10 puntos y el A♠, 7. Son 43 por mano. Para disparar a la luna "
        "también hay que llevárselos, y la luna vale 43"
    ),
    "rules.scoring.spot": (
        "Cada corazón cuesta su número (J 11, Q 12, K 13, A 14) y la Q♠, 25. Son 129 puntos por "
        "mano, y la luna también vale 129"
    ),
    "rule.moon_subtracts.partners": "Disparar a la luna le resta {moon} puntos a tu equipo",
    "passing.left-right-across-none.players3": "Izquierda, derecha, sin pase",
    "passing.left-right-across.players3": "Izquierda, derecha",
    "passing.left-right-across-none.players5": (
        "Izquierda, derecha, dos a la izquierda, dos a la derecha, sin pase"
    ),
    "passing.left-right-across.players5": (
        "Izquierda, derecha, dos a la izquierda, dos a la derecha"
    ),
    # At the table
    "seat.4": "Sureste",
    "side.name": "{seat} y {mate}",
    "table.partner": "Pareja",
    "way.two-left": "dos a la izquierda",
    "way.two-right": "dos a la derecha",
    "tracker.left_out": "Fuera de la baraja: {cards}.",
    "say.spades": "¡{seat} se lleva {cards}: {count} puntos!",
    "say.spades.you": "¡Te llevas {cards}: {count} puntos!",
    "say.round_score.partners": (
        "Tu equipo suma {count} punto en esta mano.",
        "Tu equipo suma {count} puntos en esta mano.",
    ),
    "say.moon.partners": "¡{seat} y {mate} dispararon a la luna!",
    "say.moon.partners.you": "¡Disparaste a la luna con {mate}!",
    "say.halved.partners": "{seat} y {mate} llegan justo al límite y bajan a {total}.",
    "say.halved.partners.you": "{mate} y tú llegan justo al límite y bajan a {total}.",
    "say.winner.partners": (
        "{seat} y {mate} ganan la partida con {count} punto.",
        "{seat} y {mate} ganan la partida con {count} puntos.",
    ),
    "say.winner.partners.you": (
        "¡Ganas la partida junto a {mate}, con {count} punto!",
        "¡Ganas la partida junto a {mate}, con {count} puntos!",
    ),
    "say.score.partners": "{seat} y {mate}: {points} en esta mano, {total} en total.",
    "say.practice_score.partners": "{seat} y {mate}: {points} en esta mano.",
    "sheet.leads.partners": "{seat} y {mate} van ganando por {count}",
    "sheet.leads.partners.you": "Con {mate}, vas ganando por {count}",
    "sheet.place.5": "Quedas en quinto lugar",
    # Records
    "history.place.5": ("Quinto lugar con {count} punto", "Quinto lugar con {count} puntos"),
    "stats.places.partners": "1.º, 2.º",
    "stats.places.players3": "1.º, 2.º, 3.º",
    "stats.places.players5": "1.º, 2.º, 3.º, 4.º, 5.º",
    "achievement.variants": (
        "Los logros de puntos o de la reina requieren cuatro jugadores, sin parejas y con la "
        "puntuación clásica. Las victorias y las lunas cuentan en todas las variantes, salvo "
        "por parejas. Ganar una partida de una sola mano no cuenta."
    ),
    # Refusals
    "number.three": "tres",
    "number.four": "cuatro",
    "number.five": "cinco",
    "notice.bad_rules": "Se ignoraron las reglas del enlace. {cause}",
    "error.first_trick_points.black-maria": (
        "En la primera baza no se pueden jugar corazones, ni la Q♠, el K♠ o el A♠."
    ),
    "error.hand_size": (
        "La mano {number} tiene {count} carta en vez de {size}.",
        "La mano {number} tiene {count} cartas en vez de {size}.",
    ),
    "error.left_out": "{card:cap} no está en la baraja con {count} jugadores.",
    "error.no_such_pass": "No existe el pase «{text}» con {count} jugadores.",
    "error.partners_need_four": (
        "Por parejas se juega dos contra dos: hacen falta cuatro jugadores, no {count}."
    ),
    "error.not_analysed": (
        "Solo se puede analizar con cuatro jugadores, sin parejas y con la puntuación clásica."
    ),
    "length.hand": "Una mano",
    "length.to": "A {limit}",
    "length.other": "Otros límites",
    "new.length": "Duración de la partida",
    "new.game": "Juego",
    "rule.hands": (
        "La partida es de una sola mano. Si hay empate en la puntuación más baja, la victoria "
        "se comparte"
    ),
    "say.shared_win": (
        "Victoria compartida, con {count} punto: {list}.",
        "Victoria compartida, con {count} puntos: {list}.",
    ),
}
