"""The coach's sentences in Spanish."""

from . import coach_variants

TEXTS: dict[str, str | tuple[str, str]] = {
    # The review, the settings and leaving a practice hand
    "review.better_card": "Era mejor {cards}.",
    "review.better_pass": "Era mejor pasar {cards}.",
    "setting.moon_warning": "Avisar de una luna",
    "setting.moon_warning.auto": "En los dos niveles más fáciles",
    "setting.moon_warning.on": "Siempre",
    "setting.moon_warning.off": "Nunca",
    "sheet.start": "Empezar una partida",
    # Hints
    "hint.play": "Juega {cards}.",
    "hint.pass": "Pasa {cards}.",
    "hint.odds": "Coste de cada carta: {list}.",
    "legend.points": "Las cifras son los puntos de más que cuesta cada carta, en promedio.",
    "legend.match": (
        "Las cifras cuentan los puntos y también tus posibilidades de ganar la partida."
    ),
    "chance.own_moon": (
        "Contra buenos jugadores, tu probabilidad de disparar a la luna es del {percent} %."
    ),
    "chance.rival_moon": "Jugando bien, {seat:side} dispara a la luna el {percent} % de las veces.",
    "chance.win": "Si todos juegan bien, tu probabilidad de ganar la partida es del {percent} %.",
    "warning.moon": "{seat:Side} tiene todos los puntos. Si nadie le quita uno, logrará la luna.",
    "why.only_of_suit": "Tienes que seguir el palo, y es tu única carta de {suit}.",
    "why.opening_two": "Quien lo tiene debe salir con él.",
    "why.only_card": "Las reglas no permiten otra carta aquí.",
    "why.last_card": "Es tu última carta.",
    "why.all_equal": "Tus opciones son equivalentes: no queda en juego ninguna carta entre ellas.",
    "why.no_difference": "Cualquier carta da lo mismo: la puntuación no depende de esta elección.",
    "why.equal": ("{cards:cap} serviría igual.", "{cards:cap} servirían igual."),
    "why.toss_up": "Hay poca diferencia: {other} sirve casi igual.",
    "why.risk_own_moon": "Si falla, te quedas con los puntos.",
    "why.risk_queen": "El riesgo: llevarte la Q♠ en esta baza.",
    "why.risk_moon": "Ojo: {seat:side} tiene todos los puntos y puede lograr la luna.",
    "why.risk_points": (
        "El precio: te llevas {count} punto.",
        "El precio: te llevas {count} puntos.",
    ),
    "why.risk_more_points": (
        "El precio: te llevas al menos {count} punto.",
        "El precio: te llevas al menos {count} puntos.",
    ),
    "why.risk_trick": "El riesgo: llevarte los puntos de esta baza.",
    "why.hit_rival": (
        "Los puntos van a {seat}, que tiene el total más bajo de tus rivales ({total})."
    ),
    "why.spare_loser": (
        "Guarda la Q♠ por ahora: llevaría a {seat} a {total} o más, y no vas ganando."
    ),
    "why.moon_winner": "Ve a por la luna: nadie puede superar esta carta.",
    "why.moon_loser": "Ve a por la luna: prueba ya esta carta débil y guarda las ganadoras.",
    "why.moon_take": "Ve a por la luna: así ganas la baza seguro.",
    "why.moon_contest": "Ve a por la luna: esta carta puede ganar la baza.",
    "why.moon_duck": (
        "Ve a por la luna: la baza aún no tiene puntos; suelta una carta débil bajo {top}."
    ),
    "why.moon_discard": "Ve a por la luna: esta carta no regala puntos.",
    "why.stop_moon_lead": (
        "{seat:Side} tiene todos los puntos. Nadie supera este corazón, así que evita la luna."
    ),
    "why.cannot_stop_moon": (
        "{seat:Side} tiene todos los puntos, y ya es difícil evitar la luna con tus cartas."
    ),
    "why.stop_moon_take": (
        "{seat:Side} tiene todos los puntos. Llevarte los de esta baza evita la luna."
    ),
    "why.contest_moon": "{seat:Side} tiene todos los puntos. Ganar esta baza evitaría la luna.",
    "why.split_points": (
        "{seat:Side} tiene todos los puntos y no gana esta baza: un corazón aquí evita la luna."
    ),
    "why.try_split": (
        "{seat:Side} tiene todos los puntos. Si otro se lleva este corazón, no hay luna."
    ),
    "why.keep_stopper": (
        "Queda por debajo de {top} y reserva {other}, por si {seat:side} intenta la luna."
    ),
    "why.keep_heart": (
        "{seat:Side} tiene todos los puntos: guarda {other}, que puede evitar la luna."
    ),
    "why.cash_jack": "Nadie tiene un diamante mayor, así que el −10 de la jota es tuyo.",
    "why.hunt_jack": "Supera a la J♦, que aún no ha salido y vale −10 si cae.",
    "why.take_jack": "Gana esta baza seguro, y con ella la J♦ y su −10.",
    "why.lead_queen": "Solo quedan por salir picas mayores ({cards}): otro tendrá que llevársela.",
    "why.flush_queen": (
        "Salir de picas hace que la Q♠ caiga antes, y con esta no puedes llevártela."
    ),
    "why.first_trick": (
        "En la primera baza no se permiten puntos: es el momento más seguro para gastar esta carta."
    ),
    "why.sure_loser": (
        "Todas las cartas de {suit} que quedan por salir son mayores, así que otro ganará la baza."
    ),
    "why.make_void": (
        "Es tu última carta de {suit}: podrás descartar cuando vuelva a salir ese palo."
    ),
    "why.void_for_queen": (
        "Es tu última carta de {suit}: podrás soltar la Q♠ cuando vuelva a salir ese palo."
    ),
    "why.likely_loser": (
        "Lo más probable es que alguien tenga que superar esta carta y ganar la baza."
    ),
    "why.early_high": (
        "Juega una carta alta ahora que es bastante seguro: es probable que los demás tengan "
        "{suit}."
    ),
    "why.queen_is_ours": (
        "Tienes tú la Q♠ y nadie puede soltártela: buen momento para quitarte una carta alta."
    ),
    "why.low_lead": (
        "De {total} cartas de {suit} por salir, {count} es mayor: la baza puede ser de otro.",
        "De {total} cartas de {suit} por salir, {count} son mayores: la baza puede ser de otro.",
    ),
    "why.shorten": "En {suit} solo te quedará {other}: a un paso de poder descartar.",
    "why.keep_exit": "Suelta ahora la carta mayor y guarda {other} para perder una baza después.",
    "why.can_be_beaten": "Aún pueden superar esa carta ({cards}) y quitarte la salida.",
    "why.drop_queen": "Queda por debajo de {top}, así que sus {queen} puntos van a otro.",
    "why.duck_queen": (
        "La Q♠ está en esta baza. Por debajo de {top}, sus {queen} puntos van a otro."
    ),
    "why.duck_void_queen": (
        "Queda por debajo de {top}, y {seat} ya no tiene {suit} y puede soltar la reina."
    ),
    "why.duck_void_hearts": (
        "Queda por debajo de {top}, y {seat} ya no tiene {suit} y puede tirar un corazón."
    ),
    "why.duck_points": (
        "Queda por debajo de {top}, así que el punto de la baza va a otro.",
        "Queda por debajo de {top}, así que los {count} puntos de la baza van a otro.",
    ),
    "why.duck_for_queen": (
        "Queda por debajo de {top}. Con {other}, alguien detrás de ti podría soltarte la Q♠."
    ),
    "why.duck_highest": (
        "Es tu carta más alta por debajo de {top}: no puede ganar, y reservas {other} para después."
    ),
    "why.duck_lead": "Queda por debajo de {top}: no te llevas nada ni tendrás que salir después.",
    "why.duck_keeping": "No puede ganar a {top}, y guardas {other} para cuando quieras una baza.",
    "why.last_and_free": (
        "Cierras la baza y no tiene puntos, así que te quitas gratis tu carta más alta."
    ),
    "why.last_for_lead": (
        "Cierras la baza y no tiene puntos: te la llevas gratis y eliges la próxima salida."
    ),
    "why.win_anyway": (
        "No puedes quedar por debajo de {top} y vas a ganar la baza, así que gasta una carta alta."
    ),
    "why.below_queen": "Es menor que la Q♠: si cae en esta baza, no será para ti.",
    "why.guard_queen": "Así reservas la Q♠ para soltarla en la baza de otro.",
    "why.spade_is_safe": (
        "La Q♠ ya no puede caer en esta baza: quítate una carta que podría llevársela."
    ),
    "why.lowest_over": (
        "No puedes quedar por debajo de {top}. Tu carta más baja es la más fácil de superar."
    ),
    "why.pay_now": "Llévate esta baza y guarda {other} para librarte luego de otra peor.",
    "why.discard_queen": "No tienes {suit}, así que sus {queen} puntos van a quien gane esta baza.",
    "why.discard_catcher": (
        "La Q♠ aún no ha salido, y esta carta podría ganar la baza en la que caiga."
    ),
    "why.discard_winner": (
        "Nadie tiene una carta mayor de {suit}: suelta esta antes de que gane una baza."
    ),
    "why.discard_heart": "Le das un punto a quien gane la baza, y te quitas un corazón.",
    "why.discard_high": "Es tu carta más alta de {suit}: suéltala antes de que gane una baza.",
    "why.discard_dead_suit": (
        "Nadie más tiene {suit}: si tuvieras que salir con esa carta, ganarías la baza."
    ),
    "legend.decided": (
        "La partida está casi decidida: las cifras son los puntos de más que cuesta cada carta "
        "en esta mano."
    ),
    "legend.own_points": "Las cifras son los puntos de más que te cuesta cada carta, en promedio.",
    "why.costs_more": (
        "La siguiente mejor carta, {other}, cuesta {count} punto más.",
        "La siguiente mejor carta, {other}, cuesta unos {count} puntos más.",
    ),
    "why.little_at_stake": "Aquí ninguna carta sería un error.",
    "why.left_for_moon": (
        "Así te quedas con {cards}, y una mano con la que puedes intentar la luna."
    ),
    "why.left_guarded_queen": (
        "Te quedas la Q♠ con otras {count} picas, suficientes para protegerla hasta que puedas "
        "soltarla."
    ),
    "why.left_low_spades": "Solo te quedan picas bajas, que no pueden ganarle a la Q♠.",
    "why.left_no_spades": "No te queda ninguna pica que pueda llevarse la Q♠.",
    "why.left_no_queen": "Te libras de la Q♠, y sabrás quién la tiene.",
    "why.left_void": (
        "Te quedas sin {suit}: cuando salgan, quizá puedas descartar una carta peligrosa."
    ),
    "why.left_for_jack": "Te quedas con {cards} para intentar ganar el −10 de la jota.",
    "why.left_only_low": (
        "En {suit}, tu carta más alta será {card}, y ganarás menos bazas de ese palo."
    ),
    "why.left_moon_stopper": (
        "Te quedas con {card}, que supera al corazón que pasas y puede evitar una luna."
    ),
    "why.left_short": "En {suit} solo te quedas con {cards}, y pronto podrás descartar.",
    "why.left_low_card": "En {suit} te quedas con {card} para perder una baza.",
    "why.left_fewer_high": (
        "Te quedan menos cartas altas, que son las que ganan las bazas donde otros echan puntos."
    ),
    "why.left_safest": (
        "Las cartas que te quedan fueron las mejores en cientos de repartos de prueba."
    ),
    "setting.coaching": "Mostrar notas, avisos y consejos",
    "setting.large": "Cartas y texto grandes",
    **coach_variants.TEXTS,
}
