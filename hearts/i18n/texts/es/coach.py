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
    "hint.odds": "Costo de cada carta: {list}.",
    "legend.points": "Las cifras son los puntos de más que cuesta cada carta, en promedio.",
    "legend.match": (
        "Las cifras cuentan los puntos y también tus posibilidades de ganar la partida."
    ),
    "chance.own_moon": (
        "Contra buenos jugadores, tu probabilidad de disparar a la luna es del {percent} %."
    ),
    "chance.rival_moon": "Jugando bien, {seat:side} dispara a la luna el {percent} % de las veces.",
    "chance.win": "Si todos juegan bien, tu probabilidad de ganar la partida es del {percent} %.",
    "warning.moon": (
        "{seat:Side} lleva todos los puntos. Si nadie más se lleva uno, disparará a la luna."
    ),
    "why.only_of_suit": "Tienes que seguir el palo, y es tu única carta de {suit}.",
    "why.opening_two": "Quien lo tiene debe salir con él.",
    "why.only_card": "Las reglas no permiten otra carta aquí.",
    "why.last_card": "Es tu última carta.",
    "why.all_equal": (
        "Da igual cuál elijas: no queda en juego ninguna carta entre las que puedes jugar."
    ),
    "why.no_difference": "Juega la que quieras: la puntuación será la misma.",
    "why.equal": ("{cards:cap} serviría igual.", "{cards:cap} servirían igual."),
    "why.toss_up": "Hay poca diferencia: {other} sirve casi igual.",
    "why.risk_own_moon": "Si no logras la luna, te quedas con los puntos.",
    "why.risk_queen": "El riesgo: llevarte la Q♠ en esta baza.",
    "why.risk_moon": "Ojo: {seat:side} lleva todos los puntos y puede disparar a la luna.",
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
    "why.spare_loser": "Guarda la Q♠ por ahora: {seat} llegaría a {total} o más, y no vas ganando.",
    "why.moon_winner": "Intenta la luna: nadie puede superar esta carta.",
    "why.moon_loser": "Intenta la luna: prueba ya esta carta débil y guarda las ganadoras.",
    "why.moon_take": "Intenta la luna: con esta carta, la baza es tuya.",
    "why.moon_contest": "Intenta la luna: esta carta puede ganar la baza.",
    "why.moon_duck": (
        "Intenta la luna: la baza aún no tiene puntos, así que juega una carta débil por debajo "
        "de {top}."
    ),
    "why.moon_discard": "Intenta la luna: esta carta no regala puntos.",
    "why.stop_moon_lead": (
        "{seat:Side} lleva todos los puntos. Nadie supera este corazón, así que frena la luna."
    ),
    "why.cannot_stop_moon": (
        "{seat:Side} lleva todos los puntos, y ya es difícil frenar la luna con tus cartas."
    ),
    "why.stop_moon_take": (
        "{seat:Side} lleva todos los puntos. Llevarte los de esta baza frena la luna."
    ),
    "why.contest_moon": "{seat:Side} lleva todos los puntos. Ganar esta baza frenaría la luna.",
    "why.split_points": (
        "{seat:Side} lleva todos los puntos y no gana esta baza: un corazón aquí frena la luna."
    ),
    "why.try_split": (
        "{seat:Side} lleva todos los puntos. Si otro se lleva este corazón, no hay luna."
    ),
    "why.keep_stopper": (
        "Queda por debajo de {top} y guardas {other}, por si {seat:side} intenta la luna."
    ),
    "why.keep_heart": (
        "{seat:Side} lleva todos los puntos: guarda {other}, que puede frenar la luna."
    ),
    "why.cash_jack": (
        "Nadie tiene un diamante más alto, así que te llevas la J♦ y restas 10 puntos."
    ),
    "why.hunt_jack": (
        "Supera a la J♦: si alguien la juega ahora, puedes llevártela y restar 10 puntos."
    ),
    "why.take_jack": "Con esta carta la baza es tuya: te llevas la J♦ y restas 10 puntos.",
    "why.lead_queen": (
        "Los demás solo tienen picas más altas ({cards}): otro tendrá que llevársela."
    ),
    "why.flush_queen": (
        "Salir con picas hace que la Q♠ caiga antes, y con esta no puedes llevártela."
    ),
    "why.first_trick": (
        "En la primera baza no se permiten puntos: es el momento más seguro para jugar esta carta."
    ),
    "why.sure_loser": (
        "Los demás solo tienen cartas más altas de {suit}, así que otro se llevará la baza."
    ),
    "why.make_void": (
        "Es tu última carta de {suit}: podrás descartar cuando alguien salga con ese palo."
    ),
    "why.void_for_queen": (
        "Es tu última carta de {suit}: podrás soltar la Q♠ cuando alguien salga con ese palo."
    ),
    "why.likely_loser": (
        "Lo más probable es que alguien tenga que superar esta carta y ganar la baza."
    ),
    "why.early_high": (
        "Juega una carta alta ahora que es bastante seguro: es probable que los demás tengan "
        "{suit}."
    ),
    "why.queen_is_ours": (
        "La Q♠ es tuya y nadie puede soltártela: es buen momento para jugar una carta alta."
    ),
    "why.low_lead": (
        "Los demás tienen {total} cartas de {suit} y {count} es más alta: la baza puede ser de "
        "otro.",
        "Los demás tienen {total} cartas de {suit} y {count} son más altas: la baza puede ser "
        "de otro.",
    ),
    "why.shorten": "En {suit} solo te quedará {other}. Cuando juegues esa carta, podrás descartar.",
    "why.keep_exit": "Juega ahora la carta más alta y guarda {other} para perder una baza después.",
    "why.can_be_beaten": (
        "Aún pueden superar esta carta con {cards}, y entonces no te tocaría salir."
    ),
    "why.drop_queen": "Queda por debajo de {top}, así que sus {queen} puntos van a otro.",
    "why.duck_queen": (
        "La Q♠ está en esta baza. Si juegas por debajo de {top}, sus {queen} puntos van a otro."
    ),
    "why.duck_void_queen": (
        "Queda por debajo de {top}, y {seat} ya no tiene {suit} y puede soltar la reina."
    ),
    "why.duck_void_hearts": (
        "Queda por debajo de {top}, y {seat} ya no tiene {suit} y puede descartar un corazón."
    ),
    "why.duck_points": (
        "Queda por debajo de {top}, así que el punto de la baza va a otro.",
        "Queda por debajo de {top}, así que los {count} puntos de la baza van a otro.",
    ),
    "why.duck_for_queen": (
        "Queda por debajo de {top}. Con {other}, quien juega después podría soltarte la Q♠."
    ),
    "why.duck_highest": (
        "Es tu carta más alta por debajo de {top}: no puede ganar, y guardas {other} para después."
    ),
    "why.duck_lead": "Queda por debajo de {top}: no te llevas nada ni tendrás que salir después.",
    "why.duck_keeping": "No puede ganarle a {top}, y guardas {other} para cuando quieras una baza.",
    "why.last_and_free": (
        "Juegas en último lugar y la baza no tiene puntos: puedes jugar tu carta más alta sin "
        "riesgo."
    ),
    "why.last_for_lead": (
        "Juegas en último lugar y la baza no tiene puntos: te la llevas gratis y eliges con qué "
        "salir."
    ),
    "why.win_anyway": (
        "No puedes quedar por debajo de {top} y vas a ganar la baza, así que gasta una carta alta."
    ),
    "why.below_queen": (
        "Es más baja que la Q♠: si alguien la juega en esta baza, no te la llevas tú."
    ),
    "why.guard_queen": "Así guardas la Q♠ para soltarla en la baza de otro.",
    "why.spade_is_safe": (
        "Ya nadie puede jugar la Q♠ en esta baza: líbrate de una carta que podría llevársela "
        "después."
    ),
    "why.lowest_over": (
        "No puedes quedar por debajo de {top}. Tu carta más baja es la más fácil de superar."
    ),
    "why.pay_now": "Llévate esta baza y guarda {other} para librarte luego de otra peor.",
    "why.discard_queen": "No tienes {suit}, así que sus {queen} puntos van a quien gane esta baza.",
    "why.discard_catcher": "La Q♠ sigue en juego, y esta carta podría terminar llevándosela.",
    "why.discard_winner": (
        "Nadie tiene una carta más alta de {suit}: descarta esta antes de que gane una baza."
    ),
    "why.discard_heart": "Le das un punto a quien gane la baza, y te libras de un corazón.",
    "why.discard_high": "Es tu carta más alta de {suit}: descártala antes de que gane una baza.",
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
        "Te quedas con la Q♠ y otras {count} picas, suficientes para protegerla hasta que "
        "puedas soltarla."
    ),
    "why.left_low_spades": "Solo te quedan picas bajas, que no pueden ganarle a la Q♠.",
    "why.left_no_spades": "No te queda ninguna pica que pueda llevarse la Q♠.",
    "why.left_no_queen": "Te libras de la Q♠, y sabrás quién la tiene.",
    "why.left_void": (
        "Te quedas sin {suit}: cuando salgan, quizá puedas descartar una carta peligrosa."
    ),
    "why.left_for_jack": "Te quedas con {cards} para intentar llevarte la J♦ y restar 10 puntos.",
    "why.left_only_low": (
        "En {suit}, tu carta más alta será {card}, y ganarás menos bazas de ese palo."
    ),
    "why.left_moon_stopper": (
        "Te quedas con {card}, que supera al corazón que pasas y puede frenar una luna."
    ),
    "why.left_short": "En {suit} solo te quedas con {cards}, y pronto podrás descartar.",
    "why.left_low_card": "En {suit} te quedas con {card} para perder una baza.",
    "why.left_fewer_high": (
        "Te quedan menos cartas altas, que son las que ganan las bazas donde otros descartan "
        "puntos."
    ),
    "why.left_safest": (
        "Probé cientos de repartos, y las cartas que te quedan dieron el mejor resultado."
    ),
    "setting.coaching": "Comentar mi juego (precisión, avisos y consejos)",
    "setting.large": "Cartas y texto grandes",
    **coach_variants.TEXTS,
}
