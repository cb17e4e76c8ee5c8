"""The coach's sentences in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # The review, the settings and leaving a practice hand
    "review.better_card": "Era mejor {cards}.",
    "review.better_pass": "Era mejor pasar {cards}.",
    "setting.moon_warning": "Avisar de una luna",
    "setting.moon_warning.auto": "En los dos niveles más fáciles",
    "setting.moon_warning.on": "Siempre",
    "setting.moon_warning.off": "Nunca",
    "sheet.start": "Empezar una partida",
    # The guided hand
    "lesson.pass": (
        "Cada corazón cuesta 1 punto y la Q♠, 13. Primero, pasa tres cartas: las altas ganan bazas."
    ),
    "lesson.opening": "Quien tiene el 2♣ sale con él. Los demás deben seguir el palo si pueden.",
    "lesson.first_trick": (
        "Sale el 2♣ y debes seguir el palo. Aquí no se permiten puntos: un trébol alto es seguro."
    ),
    "lesson.first_discard": (
        "Sin tréboles, juegas otro palo. En la primera baza no se permiten corazones ni la Q♠."
    ),
    "lesson.follow": (
        "Tienes {suit}: debes seguir el palo. La más alta gana la baza; de momento, {top}."
    ),
    "lesson.hearts": (
        "Cada corazón de esta baza cuesta 1 punto a quien la gane. Por debajo de {top} no la ganas."
    ),
    "lesson.queen": (
        "La Q♠, que cuesta 13, puede caer en esta baza. Con una pica menor no te la llevas."
    ),
    "lesson.high_spade": (
        "Cuidado: alguien detrás de ti puede soltar la Q♠, que cuesta 13, bajo tu as o tu rey."
    ),
    "lesson.safe_spade": (
        "Nadie detrás de ti puede jugar la Q♠: en esta baza, una pica alta no se la lleva."
    ),
    "lesson.hold_queen": (
        "Tienes la Q♠, que cuesta 13. Supera {top}, así que podría ganar ella misma esta baza."
    ),
    "lesson.drop_queen": "Tu Q♠ queda por debajo de {top}: sus 13 puntos irían a otro.",
    "lesson.queen_on_table": (
        "La Q♠ está en la mesa: 13 puntos para quien gane la baza. Por debajo de {top} no la ganas."
    ),
    "lesson.break_hearts": (
        "Sin {suit}, vale cualquier carta. El primer corazón los «rompe»: ya se puede salir con "
        "ellos."
    ),
    "lesson.discard": "Sin {suit}, puedes jugar cualquier carta, y no ganarás la baza.",
    "lesson.discard_queen": (
        "Sin {suit}, vale cualquier carta, hasta la Q♠: sus 13 puntos irían a quien gane la baza."
    ),
    "lesson.lead": (
        "Has ganado la baza, así que sales tú. Una carta baja suele ceder la salida a otro."
    ),
    "lesson.lead_unbroken": (
        "Has ganado la baza y sales tú. Tus corazones deben esperar a que alguien juegue uno."
    ),
    "lesson.lead_broken": (
        "Sales tú y, con los corazones rotos, vale cualquier palo. Una carta baja suele perder la "
        "baza."
    ),
    "lesson.done": (
        "Eso es una mano. La partida sigue hasta que alguien llega a 100, y gana el total más bajo."
    ),
    # Hints
    "hint.play": "Juega {cards}.",
    "hint.pass": "Pasa {cards}.",
    "hint.odds": "Coste de cada carta: {list}.",
    "legend.points": (
        "Los puntos que cada carta te haría perder frente a tus rivales. La mejor es 0."
    ),
    "legend.match": (
        "Lo que pierdes con cada carta, en puntos y en opciones de ganar la partida. La mejor es 0."
    ),
    "chance.own_moon": "Tu probabilidad de luna: {percent} %.",
    "chance.rival_moon": "Probabilidad de luna de {seat}: {percent} %.",
    "chance.win": "Opciones de ganar la partida: {percent} %.",
    "chance.win_slim": "Opciones de ganar la partida: menos del {percent} %.",
    "chance.win_near": "Opciones de ganar la partida: más del {percent} %.",
    "warning.moon": "{seat} tiene todos los puntos hasta ahora y podría disparar a la luna.",
    "why.only_of_suit": "Tienes que seguir el palo, y es tu única carta de {suit}.",
    "why.opening_two": "Quien lo tiene debe salir con él.",
    "why.only_card": "Las reglas no permiten otra carta aquí.",
    "why.last_card": "Es tu última carta.",
    "why.all_equal": (
        "Todas tus opciones son equivalentes: no queda en juego ninguna carta entre ellas."
    ),
    "why.no_difference": "Cualquier carta da lo mismo: la puntuación no depende de esta elección.",
    "why.about_the_same": "La elección apenas importa: todas las cartas dan más o menos lo mismo.",
    "why.equal": ("{cards:cap} serviría igual.", "{cards:cap} servirían igual."),
    "why.close": "Hay poca diferencia: {other} es una opción casi igual de buena.",
    "why.expected": "La siguiente mejor opción, {cards}, cuesta unos {cost} puntos más.",
    "why.counted": "Contando todos los repartos posibles, {cards} cuesta {cost} puntos más.",
    "why.toss_up": "No hay diferencia apreciable entre esta opción y {cards}.",
    "why.risk_own_moon": "Si falla, te quedas con los puntos.",
    "why.risk_queen": "El riesgo: llevarte la Q♠ en esta baza.",
    "why.risk_moon": "El riesgo: que {seat} logre la luna.",
    "why.risk_points": (
        "El precio: te llevas {count} punto.",
        "El precio: te llevas {count} puntos.",
    ),
    "why.risk_trick": "El riesgo: llevarte los puntos de esta baza.",
    "why.hit_rival": (
        "Los puntos van a {seat}, que tiene el total más bajo de tus rivales ({total})."
    ),
    "why.spare_loser": (
        "Guarda la Q♠ por ahora: llevaría a {seat} a {total} o más, y no vas ganando."
    ),
    "why.for_the_match": (
        "{other:cap} te costaría menos puntos, pero así tienes más opciones de ganar la "
        "partida, con {seat} en {total}."
    ),
    "why.pass_for_moon": (
        "Con {cards} tienes opciones reales de disparar a la luna, así que pasa lo que menos "
        "ayuda a lograrlo."
    ),
    "why.pass_bare_queen": (
        "La Q♠ no tiene otra pica que la proteja: una salida de picas te obligaría a jugarla."
    ),
    "why.pass_queen": (
        "Con solo {count} pica más, pronto podrían obligarte a jugar la Q♠.",
        "Con solo {count} picas más, podrían obligarte a jugar la Q♠.",
    ),
    "why.pass_queen_on": "Sabrás que {seat} tiene la Q♠, y podrás presionar con picas.",
    "why.pass_high_spades": (
        "{cards:cap} podría ganar la baza en la que caiga la Q♠.",
        "{cards:cap} podrían ganar la baza en la que caiga la Q♠.",
    ),
    "why.pass_void": "Te quedas sin {suit}: si no recibes más, podrás descartar cuando salgan.",
    "why.keep_queen": "Quédate la Q♠: otras {count} picas la protegen hasta que puedas soltarla.",
    "why.keep_for_jack": "Guarda {cards} para intentar llevarte el −10 de la jota.",
    "why.keep_low_heart": (
        "Los corazones altos se llevan puntos; te queda {card} para no ganar la baza."
    ),
    "why.pass_high_hearts": (
        "{cards:cap} tendería a ganar una baza llena de corazones.",
        "{cards:cap} tenderían a ganar bazas llenas de corazones.",
    ),
    "why.pass_high_cards": (
        "{cards:cap} puede ganar una baza en la que otros descarten puntos.",
        "{cards:cap} pueden ganar bazas en las que otros descarten puntos.",
    ),
    "why.pass_all_high": "Las tres pueden ganar bazas en las que otros descarten puntos.",
    "why.pass_shorten": "En {suit} solo te quedas con {cards}, así que podrás descartar antes.",
    "why.pass_moon_guard": (
        "Pasar {card} y quedarte con {other} le dificulta la luna a quien lo recibe."
    ),
    "why.moon_winner": (
        "Tienes opciones reales de disparar a la luna, y nadie puede superar esta carta."
    ),
    "why.moon_loser": (
        "Tienes opciones reales de disparar a la luna. Esta carta puede perder: pruébala ahora "
        "y guarda las ganadoras."
    ),
    "why.moon_take": "Tienes opciones reales de disparar a la luna, y así ganas la baza seguro.",
    "why.moon_contest": (
        "Tienes opciones reales de disparar a la luna, así que supera la carta más alta."
    ),
    "why.moon_duck": (
        "Tienes opciones reales de disparar a la luna. Esta baza aún no tiene puntos: suelta "
        "una perdedora bajo {top}."
    ),
    "why.moon_discard": (
        "Tienes opciones reales de disparar a la luna, así que descarta sin regalar puntos."
    ),
    "why.stop_moon_lead": (
        "{seat} tiene todos los puntos hasta ahora. Nadie puede superar este corazón, así que "
        "evita la luna."
    ),
    "why.stop_moon_take": (
        "{seat} tiene todos los puntos hasta ahora. Llevarte {count} punto aquí evita la luna.",
        "{seat} tiene todos los puntos hasta ahora. Llevarte {count} puntos aquí evita la luna.",
    ),
    "why.split_points": (
        "{seat} tiene todos los puntos hasta ahora y no puede ganar esta baza: un corazón aquí "
        "evita la luna."
    ),
    "why.keep_stopper": (
        "Queda por debajo de {top} y reserva {other}, por si {seat} intenta la luna."
    ),
    "why.keep_heart": (
        "{seat} tiene todos los puntos hasta ahora, así que guarda {other}: puede ser lo que "
        "evite la luna."
    ),
    "why.cash_jack": "Nadie tiene un diamante mayor, así que el −10 de la jota es tuyo.",
    "why.hunt_jack": "Supera a la J♦, que aún no ha salido y vale −10 si cae.",
    "why.take_jack": "Gana esta baza seguro, y con ella la J♦ y su −10.",
    "why.lead_queen": "Solo quedan por salir picas mayores ({cards}): otro tendrá que llevársela.",
    "why.flush_queen": (
        "La Q♠ aún no ha salido. Las picas bajas presionan a quien la tiene, y con esta no "
        "puedes llevártela."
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
        "Hay cerca de un {percent} % de probabilidad de que alguien tenga que superar esa carta "
        "y quitarte la salida."
    ),
    "why.early_high": (
        "Gasta esa carta mientras es bastante seguro: la probabilidad de que todos los que "
        "faltan tengan {suit} ronda el {percent} %."
    ),
    "why.queen_is_ours": (
        "Tienes tú la Q♠, así que nadie puede soltártela: buen momento para gastar una carta "
        "que puede ganar."
    ),
    "why.low_lead": (
        (
            "De las {total} cartas de {suit} que quedan por salir, {count} es mayor: es fácil "
            "que no ganes la baza."
        ),
        (
            "De las {total} cartas de {suit} que quedan por salir, {count} son mayores: es "
            "fácil que no ganes la baza."
        ),
    ),
    "why.shorten": "En {suit} solo te quedará {other}: a un paso de poder descartar.",
    "why.keep_exit": (
        "Gasta ahora la carta más alta y guarda {other} para perder una baza después, cuando "
        "pueda costar más."
    ),
    "why.can_be_beaten": "Aún pueden superar esa carta ({cards}) y quitarte la salida.",
    "why.drop_queen": "Queda por debajo de {top}, así que sus 13 puntos van a otro.",
    "why.duck_queen": "La Q♠ está en esta baza. Por debajo de {top}, sus 13 puntos van a otro.",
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
        "Nadie detrás de ti puede jugar la Q♠: es un momento seguro para quitarte una carta que "
        "podría llevársela."
    ),
    "why.lowest_over": (
        "No puedes quedar por debajo de {top}. Con tu carta más baja es más fácil que otro te "
        "supere."
    ),
    "why.pay_now": (
        "Llévate {count} punto ahora y guarda {other} para librarte luego de una baza peor.",
        "Llévate {count} puntos ahora y guarda {other} para librarte luego de una baza peor.",
    ),
    "why.discard_queen": "No tienes {suit}, así que sus 13 puntos van a quien gane esta baza.",
    "why.discard_catcher": (
        "La Q♠ aún no ha salido, y esta carta podría ganar la baza en la que caiga."
    ),
    "why.discard_winner": (
        "Ninguna carta de {suit} que quede por salir es mayor, así que ganaría cualquier baza "
        "de ese palo: mejor soltarla."
    ),
    "why.discard_heart": (
        "Le das un punto a quien gane la baza, y ese corazón ya no podrá costarte ninguno."
    ),
    "why.discard_high": (
        (
            "Es tu carta más alta de {suit} y supera a una de las que faltan: podría hacerte "
            "ganar una baza."
        ),
        (
            "Es tu carta más alta de {suit} y supera a {count} que quedan por salir: podría "
            "hacerte ganar una baza."
        ),
    ),
    "why.discard_dead_suit": (
        "Nadie más tiene {suit}: si tuvieras que salir con esa carta, ganarías la baza."
    ),
    # What tells a better move from the one made
    "contrast.on_average": "Según cómo podían estar las cartas ocultas, sales peor con {cards}.",
    "contrast.own_moon": "Así tu luna era más probable, y una luna además suma 26 a cada rival.",
    "contrast.rival_moon": "Tu carta le facilitaba la luna a {seat}.",
    "contrast.win": (
        "Tu elección te dejaba menos opciones de ganar la partida, y el coste lo incluye."
    ),
    "contrast.late": "A estas alturas, el coste incluye las opciones de ganar la partida.",
    "contrast.queen_later": "Con tu elección era más fácil llevarte la Q♠ después.",
    "contrast.gives_point": "{other:cap} dejaba que otro se llevara un punto.",
    "contrast.sure_trick": "Ganaba la baza seguro, y {other} no.",
    "contrast.spends_winner": "Reserva {other}, que ya nadie podía superar.",
    "contrast.spends_higher": "Reserva {other}, que es mayor, para una baza que necesites ganar.",
    "contrast.stops_moon": "Se llevaba seguro un punto y evitaba la luna, y {other} no.",
    "contrast.splits_points": "Le da un punto a un segundo jugador, y {other} no.",
    "contrast.own_queen": "La Q♠ ganaba su propia baza y te daba sus 13 puntos.",
    "contrast.takes_jack": "Se lleva ya la J♦ y su −10, y {other} no.",
    "contrast.gives_jack": "La J♦ podía llevársela otro, y con ella su −10.",
    "contrast.takes_points": (
        "Pierde la baza, mientras que {other} la ganaba, con {count} punto.",
        "Pierde la baza, mientras que {other} la ganaba, con {count} puntos.",
    ),
    "contrast.bares_queen": "{other:cap} podía ganar su propia baza.",
    "contrast.catches_queen": "Con {other} era más fácil ganar esta baza con la Q♠ dentro.",
    "contrast.keeps_queen": "Se la habría llevado otro; con {other} seguía en tu mano.",
    "contrast.keeps_catcher": "Con {other} te quedabas {card}, que puede llevarse la Q♠.",
    "contrast.spends_guard": "{other:cap} protegía {cards} ante una salida de picas.",
    "contrast.makes_void": (
        "Te deja sin {suit}, y así puedes descartar; {other} no vacía ningún palo."
    ),
    "contrast.spends_lower": "Suelta la carta mayor y guarda {other} para perder una baza después.",
    "contrast.keeps_danger": (
        "De su palo, {card} supera a {count} por salir, y {other} solo a {total}."
    ),
    "contrast.takes_lead": (
        "Pierde la baza, mientras que {other} superaba {top} y te obligaba a salir."
    ),
    "contrast.goes_over": "No puede ganar la baza, mientras que {other} superaba {top}.",
    "contrast.free_trick": (
        "La baza no tenía puntos y {card} salía gratis; con {other} seguía en tu mano."
    ),
    "contrast.harder_to_beat": "Era más fácil que alguien superara esa carta que {other}.",
    "contrast.keeps_lead": (
        "Puede perder la baza; {other} la ganaba seguro, con los puntos que cayeran."
    ),
    "contrast.no_flush": "Una pica baja presiona a la Q♠, y {other} no.",
    "contrast.wins_more": "Con {other} era más fácil ganar la baza y tener que salir otra vez.",
    "contrast.passed_winners": "Para la luna, guarda {cards} y pasa cartas más bajas.",
    "contrast.kept_bare_queen": "Te quedaste la Q♠ sin otra pica que la protegiera.",
    "contrast.kept_queen": (
        "Te quedaste la Q♠ con solo {count} pica para protegerla.",
        "Te quedaste la Q♠ con solo {count} picas para protegerla.",
    ),
    "contrast.passed_queen": (
        "Con {count} picas para protegerla, la Q♠ estaba más segura en tu mano."
    ),
    "contrast.kept_catchers": "Te quedaste {cards}, con riesgo de llevarte la Q♠.",
    "contrast.passed_guards": "Pasaste {cards}, y las picas bajas te protegen de la Q♠.",
    "contrast.passed_jack": "Pasaste {cards}, y con ello una forma de ganar el −10 de la jota.",
    "contrast.missed_void": "Así te quedas sin {suit}; tú guardaste {cards}.",
    "contrast.passed_low": (
        "Guardaste {card} y pasaste {other}, que es menor y pierde bazas más fácilmente."
    ),
}
