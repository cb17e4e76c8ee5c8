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
    # The guided hand
    "lesson.pass": (
        "Evita los puntos: cada corazón es 1 y la Q♠, 13. Primero pasa tres cartas, mejor altas."
    ),
    "lesson.opening": "Quien tiene el 2♣ sale con él. Los demás deben seguir el palo si pueden.",
    "lesson.first_trick": (
        "Sale el 2♣ y debes seguir el palo. En la primera baza no se permiten puntos."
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
    "lesson.safe_spade": "La Q♠ ya no puede caer en esta baza: una pica alta no se la lleva.",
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
        "Coste: los puntos que cabe perder con cada carta frente a tus rivales. 0 es lo mejor."
    ),
    "legend.match": (
        "Coste: lo que pierdes en puntos y en opciones de ganar la partida. 0 es lo mejor."
    ),
    "chance.own_moon": "Probabilidad de que logres la luna: {percent} %.",
    "chance.rival_moon": "Probabilidad de que {seat:side} logre la luna: {percent} %.",
    "chance.win": "Opciones de ganar la partida, jugando bien: {percent} %.",
    "chance.win_slim": "Opciones de ganar la partida, jugando bien: menos del {percent} %.",
    "chance.win_near": "Opciones de ganar la partida, jugando bien: más del {percent} %.",
    "warning.moon": "{seat:Side} tiene todos los puntos. Si nadie le quita uno, logrará la luna.",
    "why.only_of_suit": "Tienes que seguir el palo, y es tu única carta de {suit}.",
    "why.opening_two": "Quien lo tiene debe salir con él.",
    "why.only_card": "Las reglas no permiten otra carta aquí.",
    "why.last_card": "Es tu última carta.",
    "why.all_equal": "Tus opciones son equivalentes: no queda en juego ninguna carta entre ellas.",
    "why.no_difference": "Cualquier carta da lo mismo: la puntuación no depende de esta elección.",
    "why.about_the_same": "La elección apenas importa: todas las cartas dan más o menos lo mismo.",
    "why.equal": ("{cards:cap} serviría igual.", "{cards:cap} servirían igual."),
    "why.close": "Hay poca diferencia: {other} es una opción casi igual de buena.",
    "why.expected": "Con {cards} perderías unos {cost} puntos más.",
    "why.counted": "Contando todos los repartos posibles, {cards} cuesta {cost} puntos más.",
    "why.toss_up": "Hay muy poca diferencia con {cards}.",
    "why.risk_own_moon": "Si falla, te quedas con los puntos.",
    "why.risk_queen": "El riesgo: llevarte la Q♠ en esta baza.",
    "why.risk_moon": "Ojo: {seat:side} tiene todos los puntos y puede lograr la luna.",
    "why.risk_sole_scorer": "Cuidado con la luna: {seat:side} tiene todos los puntos.",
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
    "why.for_the_match": (
        "{other:cap} suma menos, pero esto conviene más para la partida, con "
        "{seat:side} en {total}."
    ),
    "why.pass_for_moon": "Con {cards} puedes intentar la luna: pasa lo que menos ayuda.",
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
    "why.pass_void": "Te quedas sin {suit}: quizá puedas descartar cuando salgan.",
    "why.keep_queen": "Quédate la Q♠: otras {count} picas la protegen hasta que puedas soltarla.",
    "why.keep_for_jack": "Guarda {cards} para intentar llevarte el −10 de la jota.",
    "why.keep_low_heart": (
        "Los corazones altos se llevan puntos, y te queda {card} para perder una baza."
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
        "Es probable ({percent} %) que alguien tenga que superar esta carta y ganar la baza."
    ),
    "why.early_high": (
        "Suelta ya esta carta: es probable ({percent} %) que quienes faltan tengan {suit}."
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
    "why.duck_any": "Ninguna de tus cartas supera {top}: quítate gratis una alta.",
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
    # What tells a better move from the one made
    "contrast.on_average": (
        "De media, según cómo podían estar las cartas ocultas, salías peor con {cards}."
    ),
    "contrast.own_moon": "Tu elección te alejaba de la luna.",
    "contrast.moon_chance": "Tenías opciones reales de luna.",
    "contrast.rival_moon": "Tu carta le facilitaba la luna a {seat:side}.",
    "contrast.win": "Tu elección te restaba opciones de ganar la partida, y el coste lo incluye.",
    "contrast.late": "A estas alturas, el coste incluye las opciones de ganar la partida.",
    "contrast.rivals_count": (
        "El coste pasa de {moon} porque también cuenta los puntos que se ahorran tus rivales."
    ),
    "contrast.queen_later": "Con tu elección corrías más riesgo de llevarte la Q♠ después.",
    "contrast.gives_point": "{other:cap} dejaba que otro se llevara un punto.",
    "contrast.risks_point": "{other:cap} ponía en la mesa puntos que podía llevarse otro.",
    "contrast.sure_trick": "Ganaba la baza seguro, y {other} no.",
    "contrast.better_try": "Tenía más opciones de ganar la baza que {other}.",
    "contrast.spends_winner": "Reservaba {other}, que ya nadie podía superar.",
    "contrast.spends_higher": "Reservaba {other}, que es mayor, para una baza que quisieras ganar.",
    "contrast.stops_moon": (
        "Se llevaba un punto seguro y dejaba a {seat:side} sin luna; {other}, no."
    ),
    "contrast.splits_points": (
        "Podía darle un punto a alguien que no fuera {seat:side}; {other} no daba ninguno."
    ),
    "contrast.spends_stopper": "Reservaba {other}, que después podía dejar a {seat:side} sin luna.",
    "contrast.own_queen": "La Q♠ ganaba su propia baza y te daba sus {queen} puntos.",
    "contrast.takes_jack": "Se llevaba ya la J♦ y su −10; {other}, no.",
    "contrast.gives_jack": "La J♦ podía llevársela otro, y con ella su −10.",
    "contrast.takes_points": (
        "Evitaba la baza; {other} la ganaba, y ya había {count} punto en ella.",
        "Evitaba la baza; {other} la ganaba, y ya había {count} puntos en ella.",
    ),
    "contrast.bares_queen": "{other:cap} podía ganar la baza y darte sus {queen} puntos.",
    "contrast.catches_queen": "Con {other} corrías más riesgo de ganar esta baza con la Q♠ dentro.",
    "contrast.keeps_queen": "Se la habría llevado otro; con {other} seguía en tu mano.",
    "contrast.keeps_catcher": "Con {other} te quedabas {card}, que puede llevarse la Q♠.",
    "contrast.spends_guard": "{other:cap} protegía {cards} ante una salida de picas.",
    "contrast.makes_void": "Te dejaba sin {suit}, para descartar cuando salieran; {other}, no.",
    "contrast.shortens": "Te acercaba a quedarte sin {suit}; {other} era de un palo más largo.",
    "contrast.spends_lower": (
        "Te quitabas la carta mayor y guardabas {other} para perder una baza después."
    ),
    "contrast.keeps_danger": (
        "Con {other} te quedabas {card}, que supera más cartas de las que faltan."
    ),
    "contrast.takes_lead": "Evitaba la baza; {other} superaba {top} y te obligaba a salir.",
    "contrast.goes_over": "No podía ganar la baza, mientras que {other} superaba {top}.",
    "contrast.free_trick": (
        "La baza no tenía puntos y {card} salía gratis; con {other} seguía en tu mano."
    ),
    "contrast.harder_to_beat": "Era más fácil que alguien superara esa carta que {other}.",
    "contrast.keeps_lead": (
        "Podía perder la baza; {other} la ganaba seguro, con los puntos que cayeran."
    ),
    "contrast.no_flush": "Una pica baja presiona a la Q♠, y {other} no.",
    "contrast.wins_more": (
        "Con {other} corrías más riesgo de ganar la baza y tener que salir otra vez."
    ),
    "contrast.passed_winner": "Para la luna necesitabas {card} más que {other}.",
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
    "contrast.missed_void": (
        "Así te quedabas sin {suit}, para poder descartar; tú guardaste {cards}."
    ),
    "contrast.passed_low": "Pasaste {other} y guardaste {card}, que es mayor y se lleva más bazas.",
    **coach_variants.TEXTS,
}
