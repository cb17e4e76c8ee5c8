"""The course in Spanish. It is downloaded with the course, and is not part of the catalogue."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Chapter: First steps
    "course.chapter.first_steps": "Primeros pasos",
    # Lesson: What is a trick?
    "lesson.trick": "¿Qué es una baza?",
    "lesson.trick.summary": (
        "Cada uno juega una carta, y se lleva la baza la más alta del palo con el que se salió."
    ),
    "lesson.trick.goal.first": "Juega tus primeras cartas",
    "lesson.trick.suits": (
        "Cada carta es de un palo: tréboles\u00a0♣, diamantes\u00a0♦, picas\u00a0♠ o "
        "corazones\u00a0♥. Toca tu "
        "diamante, el 4♦, para jugarlo."
    ),
    "lesson.trick.suits.hint": "Es la carta que tiene un 4 y un ♦ en la esquina.",
    "lesson.trick.suits.done": (
        "Cada uno jugó una carta, y esas cuatro cartas forman una baza. Se la lleva quien jugó "
        "la más alta: aquí {west}, con el 9♦."
    ),
    "lesson.trick.follow": (
        "Quien se lleva una baza sale en la siguiente, es decir, juega primero. {west} sale con "
        "un trébol y tienes que seguir el palo: juega otro trébol."
    ),
    "lesson.trick.follow.done": (
        "El 10♣ es el más alto, así que {north} se lleva la baza y sale en la siguiente. Cuando "
        "debes seguir el palo, tus otras cartas se oscurecen."
    ),
    "lesson.trick.goal.take": "Llévate una baza",
    "lesson.trick.ranks": (
        "Por encima del 10 van la jota (J), la reina (Q), el rey (K) y, la más alta de todas, "
        "el as (A). Aquí tienes cartas nuevas: intenta llevarte la baza."
    ),
    "lesson.trick.ranks.harm": (
        "Tu 5♠ es más bajo que la J♠, así que la baza es para {east}. Retira tu carta y prueba "
        "otra vez."
    ),
    "lesson.trick.ranks.hint": "El rey es más alto que la jota.",
    "lesson.trick.ranks.done": "¡Tu rey es más alto que la jota, así que la baza es tuya!",
    "lesson.trick.goal.other_suit": "Juega otro palo",
    "lesson.trick.discard": (
        "Esta vez no tienes diamantes, así que no puedes seguir el palo. Entonces puedes jugar "
        "cualquier carta: eso es descartar."
    ),
    "lesson.trick.discard.hint": "Aquí sirve cualquiera de las dos.",
    "lesson.trick.discard.done": (
        "Solo puede llevarse la baza el palo de la primera carta. Hasta {card} pierde contra el 8♦."
    ),
    "lesson.trick.goal.alone": "Ahora, sin ayuda",
    "lesson.trick.lose": (
        "En este juego, muchas veces querrás perder la baza. Juega una carta que la pierda."
    ),
    "lesson.trick.lose.harm": (
        "La salida fue de tréboles, así que el A♠ no cuenta. Tu Q♣ es el trébol más alto y se "
        "lleva la baza."
    ),
    "lesson.trick.lose.hint": "Es más bajo que el 9♣, y en esta baza solo cuentan los tréboles.",
    "lesson.trick.lose.done": "Eso es: el A♠ no cuenta, y {west} se lleva la baza con el 9♣.",
    # Lesson: Points and the moon
    "lesson.points": "Los puntos y la luna",
    "lesson.points.summary": (
        "Cada corazón cuesta 1 punto y la Q♠ cuesta 13. Llévate pocos puntos, a menos que "
        "puedas llevártelos todos."
    ),
    "lesson.points.goal.hearts": "No te lleves puntos",
    "lesson.points.heart": (
        "Aquí los puntos son malos, y cada corazón de una baza que te llevas te cuesta 1 punto. "
        "Juega un corazón que pierda esta baza."
    ),
    "lesson.points.heart.harm": (
        "Tu J♥ es la carta más alta, así que te llevas los cuatro corazones. Son {count} puntos "
        "en tu contra."
    ),
    "lesson.points.heart.hint": "Es más bajo que el 9♥.",
    "lesson.points.heart.done": (
        "{east} se lleva los cuatro corazones, es decir, 4 puntos. El número con un + indica "
        "los puntos que lleva cada uno."
    ),
    "lesson.points.goal.queen": "Evita la Q♠",
    "lesson.points.queen": (
        "Solo hay otra carta con puntos: la reina de picas, o «la reina», que cuesta 13. "
        "Alguien acaba de jugarla, así que pierde esta baza."
    ),
    "lesson.points.queen.harm": (
        "Tu as se lleva la baza, y con ella la Q♠: {count} puntos de golpe."
    ),
    "lesson.points.queen.hint": "El as se llevaría la reina.",
    "lesson.points.queen.done": (
        "{north} se lleva los 13 puntos. La Q♠ cuesta tanto como todos los corazones juntos."
    ),
    "lesson.points.goal.moon": "Llévate todos los puntos",
    "lesson.points.exception": (
        "Hay una excepción: llevarse los 13 corazones y la Q♠ se llama disparar a la luna. "
        "Entonces tú sumas 0, y cada uno de los demás suma 26."
    ),
    "lesson.points.take": (
        "Esta vez ya te llevaste la Q♠ y nueve corazones, y los demás no tienen puntos. Llévate "
        "también esta baza."
    ),
    "lesson.points.take.harm": (
        "{west} se lleva estos corazones, así que ya no hay luna. Te quedas con tus 22 puntos."
    ),
    "lesson.points.take.hint": "Para la luna necesitas todos los corazones.",
    "lesson.points.last": "Tu 3♥ es el último corazón, así que nadie puede superarlo. Sal con él.",
    "lesson.points.last.done": (
        "¡Disparaste a la luna: 0 para ti y 26 para cada uno de los demás! Ocurre pocas veces, "
        "así que lo normal es evitar los puntos."
    ),
    "lesson.points.goal.alone": "Ahora, sin ayuda",
    "lesson.points.give": (
        "Esta vez no hay luna, y no tienes diamantes. ¿Qué carta te conviene más quitarte de "
        "encima?"
    ),
    "lesson.points.give.harm": (
        "Te quedaste con la Q♠ y luego tuviste que seguir el palo con ella. Se llevó la baza: "
        "{count} puntos para ti."
    ),
    "lesson.points.give.hint": (
        "Un descarte nunca se lleva la baza, así que sus puntos serán para otro."
    ),
    "lesson.points.give.done": (
        "Sus 13 puntos son para {north}. Descartar es la forma de regalar tus peores cartas."
    ),
    # Lesson: Passing and leading
    "lesson.passing": "Pasar y salir",
    "lesson.passing.summary": (
        "Pasa tus cartas más peligrosas y sal con las bajas. Ya sabes lo suficiente para jugar "
        "una mano entera."
    ),
    "lesson.passing.goal.pass": "Pasa tres cartas",
    "lesson.passing.three": (
        "Cada uno empieza con 13 cartas y pasa tres a otro jugador. Elige las más peligrosas "
        "(la Q♠, el A♠ y el A♥) y toca Pasar."
    ),
    "lesson.passing.three.hint": "Las cartas altas se llevan bazas, y la reina cuesta 13 puntos.",
    "lesson.passing.three.done": (
        "{west} recibe tus tres cartas, y {east} te pasó otras tres. Ahora vienen 13 bazas, que "
        "juntas forman una mano."
    ),
    "lesson.passing.opening": (
        "Quien tiene el 2♣ debe salir con él en la primera baza. Esta vez te toca a ti."
    ),
    "lesson.passing.opening.done": (
        "En la primera baza nadie puede descartar un corazón ni la Q♠. Por eso es buen momento "
        "para jugar cartas altas, como hicieron los demás."
    ),
    "lesson.passing.goal.lead": "Sal con una carta segura",
    "lesson.passing.low": (
        "No puedes salir con un corazón hasta que alguien descarte uno, lo que se llama romper "
        "corazones. Sal con una carta baja de otro palo."
    ),
    "lesson.passing.low.harm": (
        "Nadie podía superar {card}, así que {west} te dio la Q♠. Son {count} puntos por salir "
        "con una carta alta."
    ),
    "lesson.passing.low.hint": "Cualquier otro diamante lo supera.",
    "lesson.passing.low.done": (
        "{north} no tenía diamantes y descartó un corazón en la baza que se lleva {west}. Los "
        "corazones están rotos: ya se puede salir con ellos."
    ),
    "lesson.passing.goal.alone": "Ahora, sin ayuda",
    "lesson.passing.choose": "Te toca salir, y alguien tiene todavía la Q♠. ¿Qué carta es segura?",
    "lesson.passing.choose.harm": (
        "Tu rey se llevó la baza, y en ella iban la Q♠ y un corazón: {count} puntos."
    ),
    "lesson.passing.choose.hint": (
        "Si sales con una carta baja, la baza casi siempre se la lleva otro."
    ),
    "lesson.passing.choose.done": (
        "¡Muy bien! {west} tuvo que seguir el palo con la Q♠, y se la lleva."
    ),
    # Lesson: Your first hand
    "lesson.hand": "Tu primera mano",
    "lesson.hand.summary": (
        "Ya sabes todo lo necesario para jugar una partida. Las próximas lecciones enseñan a "
        "llevarse menos puntos."
    ),
    "lesson.hand.goal.whole": "Juega una mano entera",
    "lesson.hand.pass": (
        "Vamos con una mano entera. Pasa el A♠ y el K♠, que podrían llevarse la reina, y tu "
        "corazón más alto."
    ),
    "lesson.hand.pass.hint": "Son las que más fácilmente se llevarían puntos.",
    "lesson.hand.t1": (
        "La primera baza no tiene puntos. Aprovéchala para librarte de tu trébol más alto."
    ),
    "lesson.hand.t2": (
        "Te la llevaste, así que sales tú. Todas tus picas son más bajas que la Q♠ y no pueden "
        "llevársela: sal con una."
    ),
    "lesson.hand.t3": (
        "Todos tus diamantes pierden contra el K♦. Juega el más alto y guarda los bajos para "
        "después."
    ),
    "lesson.hand.t4": "Otra vez diamantes. Juega el más alto que todavía pierda.",
    "lesson.hand.t5": (
        "Nadie ha jugado aún la Q♠. Juega cualquier pica, porque ninguna de las tuyas puede "
        "llevársela."
    ),
    "lesson.hand.t5.done": (
        "¡Cayó la Q♠, y {west} se la lleva con el A♠ que le pasaste! A partir de ahora, solo "
        "los corazones pueden costarte puntos."
    ),
    "lesson.hand.t6": "Tus dos tréboles pierden. Juega el más alto.",
    "lesson.hand.t7": "Sigue el palo con tu último diamante.",
    "lesson.hand.t8": (
        "{north} descartó un corazón, así que ya están rotos. Sigue el palo con tu último trébol."
    ),
    "lesson.hand.t9": "Llegan los corazones. Juega el más alto que todavía pierda.",
    "lesson.hand.t9.harm": "Tu Q♥ es más alta que el 10♥, así que te llevas {count} puntos.",
    "lesson.hand.t9.hint": "Queda justo por debajo del 10♥.",
    "lesson.hand.t10": "Sigue el palo con tu última pica.",
    "lesson.hand.t11": (
        "Ya no te quedan diamantes. Descarta la carta que aún podría llevarse una baza."
    ),
    "lesson.hand.t11.hint": "Tus otros dos corazones son bajos.",
    "lesson.hand.t12": "Nada supera al as, así que sirve cualquiera de tus corazones.",
    "lesson.hand.t13": "Juega tu última carta.",
    "lesson.hand.t13.done": (
        "¡Jugaste una mano entera sin llevarte ni un punto! Ahora los puntos de cada uno se "
        "suman a su total."
    ),
    "lesson.hand.game": (
        "Una partida tiene varias manos, y suele terminar cuando el total de alguien llega a "
        "100. Entonces gana quien tenga el total más bajo."
    ),
    "lesson.hand.goal.alone": "Ahora, sin ayuda",
    "lesson.hand.behind": "Nadie ha jugado aún la Q♠, y {west} juega después de ti. ¿Qué juegas?",
    "lesson.hand.behind.harm": "{west} tenía la Q♠ y tu rey se la llevó: {count} puntos.",
    "lesson.hand.behind.hint": "El rey podría llevarse la reina.",
    "lesson.hand.behind.done": "Bien pensado: el rey podría haberse llevado la reina.",
    # Chapter: Dodging points
    "course.chapter.dodging": "Esquivar puntos",
    # Lesson: Ducking
    "lesson.ducking": "Jugar por debajo",
    "lesson.ducking.summary": (
        "Juega por debajo con la carta más alta que pierda, y guarda las bajas. Una baza sin "
        "puntos sirve para gastar una carta alta."
    ),
    "lesson.ducking.goal.high": "Pierde con la más alta",
    "lesson.ducking.higher": (
        "Jugar por debajo es jugar una carta más baja que la que va ganando la baza. Aquí te "
        "sirven los dos corazones, así que gasta el más alto."
    ),
    "lesson.ducking.higher.harm": (
        "Gastaste el 3♥ cuando no hacía falta. Luego el 9♥ resultó demasiado alto para la "
        "siguiente baza: {count} puntos."
    ),
    "lesson.ducking.higher.hint": "Pierde contra la J♥, y te guardas el 3♥ para después.",
    "lesson.ducking.saved": (
        "Otra vez corazones, y ahora más bajos. Es el momento de la carta que guardaste."
    ),
    "lesson.ducking.saved.done": "Evitaste las dos bazas. El 9♥ se habría llevado esta.",
    "lesson.ducking.goal.early": "Cuidado con quien juega después",
    "lesson.ducking.second": (
        "Aquí aún no hay puntos, pero faltan dos por jugar y pueden descartar alguno. Asegúrate "
        "de perder esta baza."
    ),
    "lesson.ducking.second.harm": (
        "{west} no tenía diamantes y descartó la Q♠ en tu baza: {count} puntos."
    ),
    "lesson.ducking.second.hint": "Es más bajo que el 9♦, venga lo que venga después.",
    "lesson.ducking.second.done": (
        "Cayó la Q♠, y es para {east}. Si juegas por debajo, ningún descarte puede hacerte daño."
    ),
    "lesson.ducking.goal.last": "Aprovecha una baza gratis",
    "lesson.ducking.free": (
        "Ahora juegas en último lugar, y ves que la baza no tiene puntos. Llevártela no cuesta "
        "nada, así que gasta tu carta peligrosa."
    ),
    "lesson.ducking.free.harm": (
        "Te quedaste con el A♣ y tuviste que jugarlo cuando a los demás ya no les quedaban "
        "tréboles: {count} puntos."
    ),
    "lesson.ducking.free.hint": "Tarde o temprano se llevará una baza, y esta es gratis.",
    "lesson.ducking.free.done": (
        "Te libraste del as sin sumar puntos, y solo te quedan cartas bajas."
    ),
    "lesson.ducking.goal.alone": "Ahora, sin ayuda",
    "lesson.ducking.choose": (
        "No quieres puntos ni en esta baza ni en la siguiente. ¿Qué corazón juegas?"
    ),
    "lesson.ducking.choose.harm": (
        "Podías jugar la Q♥ por debajo del rey. La guardaste, y se llevó {count} puntos."
    ),
    "lesson.ducking.choose.hint": "Hasta esa carta pierde contra el K♥.",
    "lesson.ducking.choose.done": "Exacto: la Q♥ se va por debajo del rey, y aún tienes el 4♥.",
    # Lesson: Emptying a suit
    "lesson.emptying": "Vaciar un palo",
    "lesson.emptying.summary": (
        "Cuando vacías un palo, cada baza de ese palo te deja descartar. Cuantas menos cartas "
        "tengas de él, más fácil es."
    ),
    "lesson.emptying.goal.pass": "Vacía un palo con el pase",
    "lesson.emptying.diamonds": (
        "Vaciar un palo es quedarte sin cartas de ese palo, para poder descartar cuando alguien "
        "salga con él. Pasa tres cartas que vacíen un palo."
    ),
    "lesson.emptying.diamonds.hint": "Son tus únicos diamantes, y además son altos.",
    "lesson.emptying.diamonds.done": (
        "Ya no tienes diamantes. Pero {east} te pasó el A♠, que podría llevarse la reina."
    ),
    "lesson.emptying.first": "Primero, sigue el palo con tu trébol más alto.",
    "lesson.emptying.reward": (
        "{north} sale con un diamante, y tú no tienes. Descarta tu carta más peligrosa."
    ),
    "lesson.emptying.reward.hint": (
        "Es tu única carta que podría llevarse la Q♠ en una baza de picas."
    ),
    "lesson.emptying.reward.done": (
        "El A♠ ya no está, y podrás descartar de nuevo cada vez que alguien salga con diamantes."
    ),
    "lesson.emptying.goal.discard": "Vacía un palo al descartar",
    "lesson.emptying.kings": "Puedes descartar uno de tus dos reyes. Elige el que vacía un palo.",
    "lesson.emptying.kings.harm": (
        "El K♦ era tu único diamante, así que tuviste que jugarlo cuando salieron diamantes: "
        "{count} puntos."
    ),
    "lesson.emptying.kings.hint": (
        "Es tu único diamante. En tréboles tienes cartas bajas para jugar por debajo."
    ),
    "lesson.emptying.again": "Llegan los diamantes, y tú ya no tienes. Descarta ahora el otro rey.",
    "lesson.emptying.again.done": (
        "Al vaciar un palo pudiste descartar los dos reyes, y la reina es para {north}."
    ),
    "lesson.emptying.goal.alone": "Ahora, sin ayuda",
    "lesson.emptying.choose": "No tienes corazones, y nadie ha jugado aún la Q♠. ¿Qué descartas?",
    "lesson.emptying.choose.harm": (
        "La Q♣ era tu único trébol, así que no pudiste jugar por debajo: {count} puntos."
    ),
    "lesson.emptying.choose.hint": (
        "Así vacías los tréboles. El A♦ puede esperar, porque antes puedes jugar dos diamantes "
        "bajos."
    ),
    "lesson.emptying.choose.done": (
        "Muy bien: el A♦ es más alto, pero el peligro era la Q♣, tu único trébol."
    ),
    # Lesson: Guarding the queen
    "lesson.guarding": "Proteger la reina",
    "lesson.guarding.summary": (
        "Guarda tus picas bajas para proteger la reina, y regálala en cuanto puedas. Si tienes "
        "menos de tres protectoras, pásala."
    ),
    "lesson.guarding.goal.guard": "No te lleves la Q♠",
    "lesson.guarding.guards": (
        "{north} sale con picas para hacer caer tu reina, es decir, obligarte a jugarla. Tus "
        "picas bajas son sus protectoras: juega una en su lugar."
    ),
    "lesson.guarding.guards.harm": (
        "La reina era la pica más alta, así que ella misma se llevó la baza: {count} puntos."
    ),
    "lesson.guarding.guards.hint": "Cada protectora salva a la reina durante una baza.",
    "lesson.guarding.second": "{north} insiste. Te queda una protectora.",
    "lesson.guarding.second.harm": (
        "La reina era la pica más alta, así que ella misma se llevó la baza: {count} puntos."
    ),
    "lesson.guarding.second.hint": "Así salvas a la reina una baza más.",
    "lesson.guarding.away": (
        "Tus protectoras aguantaron hasta que salió un palo que no tienes. Es tu oportunidad."
    ),
    "lesson.guarding.away.harm": (
        "Sin protectoras, la siguiente pica hizo caer tu reina: {count} puntos."
    ),
    "lesson.guarding.away.hint": (
        "Ya no tiene protectoras, y un descarte no puede llevarse la baza."
    ),
    "lesson.guarding.away.done": "Es para {east}. Dos protectoras te dieron el tiempo justo.",
    "lesson.guarding.goal.under": "Busca una pica más alta",
    "lesson.guarding.king": (
        "Antes de gastar una protectora, mira la baza. Si están el K♠ o el A♠, también la reina "
        "puede ir por debajo."
    ),
    "lesson.guarding.king.harm": (
        "Gastaste tu única protectora, y la siguiente pica hizo caer la reina, con un corazón "
        "encima: {count} puntos."
    ),
    "lesson.guarding.king.hint": "Pierde contra el K♠.",
    "lesson.guarding.king.done": "El rey se la lleva, y {east} suma 13 puntos.",
    "lesson.guarding.goal.alone": "Ahora, sin ayuda",
    "lesson.guarding.lead": "Tienes la reina, y el A♠ y el K♠ ya se jugaron. ¿Con qué sales?",
    "lesson.guarding.lead.harm": (
        "Al salir con una pica gastaste una protectora, y luego te faltó: {count} puntos."
    ),
    "lesson.guarding.lead.queen": (
        "Ninguna pica podía superar a la reina, así que se llevó su propia baza: {count} puntos."
    ),
    "lesson.guarding.lead.hint": "Vacías los diamantes y conservas las dos protectoras.",
    "lesson.guarding.finish": "{north} sale con un trébol. ¿Y ahora?",
    "lesson.guarding.finish.harm": (
        "Era tu oportunidad de descartar la reina, y no hubo otra: {count} puntos."
    ),
    "lesson.guarding.finish.hint": "No tienes tréboles, así que puedes descartarla.",
    "lesson.guarding.finish.done": (
        "Conservaste sus protectoras y la regalaste a la primera oportunidad."
    ),
    # Lesson: Keeping an exit
    "lesson.exits": "Guardar un escape",
    "lesson.exits.summary": (
        "Hacia el final de la mano, guarda una carta baja de un palo que los demás aún tengan. "
        "Si sales con ella, después tendrá que salir otro."
    ),
    "lesson.exits.goal.use": "Deja que salga otro",
    "lesson.exits.exit": (
        "Nadie más tiene tréboles, así que hasta uno bajo se llevaría la baza. Diamantes sí "
        "tienen, así que sal con tu escape: una carta que no puede ganar."
    ),
    "lesson.exits.exit.harm": (
        "Nadie pudo seguir el palo, y todos descartaron corazones en tu baza: {count} puntos."
    ),
    "lesson.exits.exit.hint": "Los demás aún tienen diamantes, y cualquiera lo supera.",
    "lesson.exits.exit.done": (
        "Ahora tiene que salir {north}. Nadie puede salir con tréboles, así que los tuyos ya no "
        "te harán daño."
    ),
    "lesson.exits.goal.keep": "Guarda tu escape",
    "lesson.exits.save": (
        "Otra vez tienes los últimos tréboles, y el 2♦ es tu único escape. Esta baza no tiene "
        "puntos: llévatela y guarda el escape."
    ),
    "lesson.exits.save.harm": (
        "El K♦ se llevó la siguiente baza y, sin escape, te llevaste también todas las demás: "
        "{count} puntos."
    ),
    "lesson.exits.save.hint": "Así se lleva una baza ahora, cuando es gratis.",
    "lesson.exits.leave": "Ahora usa tu escape.",
    "lesson.exits.leave.harm": (
        "Nadie más tiene tréboles, así que todos descartaron en tu baza: {count} puntos."
    ),
    "lesson.exits.leave.hint": "Es tu escape.",
    "lesson.exits.leave.done": (
        "La reina cae en una baza que no es tuya, y ya no te llevarás ninguna más."
    ),
    "lesson.exits.goal.alone": "Ahora, sin ayuda",
    "lesson.exits.choose": (
        "A los demás solo les quedan la Q♠, corazones y dos diamantes bajos. ¿Qué descartas?"
    ),
    "lesson.exits.choose.harm": (
        "El 2♠ era tu escape. Sin él, te llevaste una baza de diamantes y tuviste que salir "
        "hasta el final: {count} puntos."
    ),
    "lesson.exits.choose.hint": "Guarda el 2♠, que es tu único escape.",
    "lesson.exits.forced": "Esta baza no la puedes evitar.",
    "lesson.exits.forced.hint": "Aquí da igual qué diamante juegues.",
    "lesson.exits.out": "Te toca salir, y quedan dos bazas.",
    "lesson.exits.out.harm": (
        "Nadie más tenía diamantes, así que todos descartaron en tu baza: {count} puntos más."
    ),
    "lesson.exits.out.hint": "Quien tenga la Q♠ tendrá que jugarla y llevarse la baza.",
    "lesson.exits.out.done": "Te llevaste 1 punto, y tu escape te libró de todos los demás.",
    # Chapter: Playing to win
    "course.chapter.winning": "Jugar para ganar",
    # Lesson: Shooting the moon
    "lesson.shooting": "Disparar a la luna",
    "lesson.shooting.summary": (
        "Intenta la luna solo con cartas muy altas, sobre todo de corazones. Juégalas de mayor "
        "a menor, y descarta las bajas."
    ),
    "lesson.shooting.goal.top": "Empieza por las más altas",
    "lesson.shooting.high": (
        "Hasta ahora solo tú tienes puntos, y a los demás les quedan cuatro corazones. Sal "
        "primero con los altos, para obligarlos a jugar los suyos."
    ),
    "lesson.shooting.high.harm": (
        "{north} se lleva tres corazones, y adiós a la luna. Te quedas con todos los puntos que "
        "habías juntado."
    ),
    "lesson.shooting.high.hint": "Nadie puede superarlo, y tienen que seguir el palo.",
    "lesson.shooting.count": (
        "Lleva la cuenta: ya cayeron dos de sus cuatro corazones, así que quedan dos."
    ),
    "lesson.shooting.count.harm": "Te adelantaste una baza: aún tenían corazones más altos.",
    "lesson.shooting.count.hint": "Sus dos últimos corazones son más altos que tu 3♥.",
    "lesson.shooting.low": (
        "Ya no les quedan corazones, así que ahora hasta el 3♥ se lleva la baza."
    ),
    "lesson.shooting.low.done": (
        "¡Disparaste a la luna! Gracias a tus cartas altas, ganó hasta la más baja."
    ),
    "lesson.shooting.goal.weak": "Descarta la más débil",
    "lesson.shooting.discard": (
        "Otra vez solo tú tienes puntos, y esta baza no trae ninguno, así que puedes perderla. "
        "Para la luna, guarda las altas y descarta la baja."
    ),
    "lesson.shooting.discard.harm": (
        "Tu 3♦ no pudo llevarse la siguiente baza, y en ella cayó un corazón. Adiós a la luna."
    ),
    "lesson.shooting.discard.heart": (
        "Le diste un corazón a {north}, y para la luna hacen falta los 13."
    ),
    "lesson.shooting.discard.hint": "Es tu única carta que podría perder una baza con puntos.",
    "lesson.shooting.rest": (
        "Ahora solo tienes cartas ganadoras. Llévate esta baza y mira el resto."
    ),
    "lesson.shooting.rest.done": "Otra luna, y 26 puntos para cada uno de los demás.",
    "lesson.shooting.goal.alone": "Ahora, sin ayuda",
    "lesson.shooting.take": "Hasta ahora solo tú tienes puntos. ¿Puedes completar la luna?",
    "lesson.shooting.take.harm": (
        "En esta baza había un corazón, y se lo lleva {east}. Basta uno para perder la luna."
    ),
    "lesson.shooting.take.hint": "En esta baza hay un corazón, así que tienes que llevártela.",
    "lesson.shooting.order": (
        "A los demás no les quedan tréboles, y solo un corazón, más alto que tu 6♥. ¿Con qué sales?"
    ),
    "lesson.shooting.order.harm": (
        "{west} se la lleva con el 9♥. Si salías primero con el as, hacías caer esa carta."
    ),
    "lesson.shooting.order.hint": "Así cae su último corazón.",
    "lesson.shooting.order.done": "¡Disparaste a la luna sin ayuda!",
    # Lesson: Stopping a moon
    "lesson.stopping": "Frenar una luna",
    "lesson.stopping.summary": (
        "Cuando un solo rival tiene puntos, haz que otro se lleve un corazón, aunque seas tú. "
        "Unos pocos puntos son mucho mejor que 26."
    ),
    "lesson.stopping.goal.take": "Llévate unos pocos puntos",
    "lesson.stopping.pay": (
        "Hasta ahora solo {north} tiene puntos, y quizá vaya a disparar a la luna. No es "
        "momento de jugar por debajo: llévate la baza."
    ),
    "lesson.stopping.pay.harm": (
        "Jugaste por debajo, y {north} disparó a la luna. Eso te cuesta 26 puntos en vez de 4."
    ),
    "lesson.stopping.pay.hint": (
        "Si dos jugadores tienen puntos, ya nadie puede disparar a la luna."
    ),
    "lesson.stopping.pay.done": (
        "Te llevas 4 puntos, y ya no puede haber luna. {north} se queda con 20."
    ),
    "lesson.stopping.goal.keep": "Guarda un corazón alto",
    "lesson.stopping.hold": (
        "Otra vez solo {north} tiene puntos. Lo normal sería descartar un corazón alto, pero "
        "ahora guarda la única carta que frena la luna."
    ),
    "lesson.stopping.hold.harm": (
        "Sin tu as, nada podía superar el K♥. {north} disparó a la luna: 26 puntos para ti."
    ),
    "lesson.stopping.hold.hint": "Guarda el A♥ para llevarte una baza de corazones.",
    "lesson.stopping.use": "{north} necesita los últimos corazones, y tú los estabas esperando.",
    "lesson.stopping.use.done": "Frenaste la luna por solo 2 puntos.",
    "lesson.stopping.goal.alone": "Ahora, sin ayuda",
    "lesson.stopping.give": (
        "Hasta ahora solo {north} tiene puntos, y tú no tienes diamantes. ¿Qué descartas?"
    ),
    "lesson.stopping.give.harm": (
        "Un corazón en aquella baza habría sido para {east}. En cambio, {north} disparó a la "
        "luna: 26 puntos para ti."
    ),
    "lesson.stopping.give.hint": "Esta baza es para {east}, y no para {north}.",
    "lesson.stopping.give.done": "{east} se lleva tu corazón: frenaste la luna y no te costó nada.",
    # Lesson: Playing to the score
    "lesson.score": "Mirar el marcador",
    "lesson.score.summary": (
        "Cerca de 100, mira los totales antes de jugar. Termina la partida si vas ganando, y "
        "alárgala si no."
    ),
    "lesson.score.goal.aim": "Elige a quién dar la Q♠",
    "lesson.score.wait": (
        "Esta baza es para {west}, que tiene 90. Con tu reina terminaría la partida y ganaría "
        "{north}, así que descarta otra carta."
    ),
    "lesson.score.wait.harm": (
        "{west} llega a 103 y la partida termina. Gana {north} con 40, frente a tus 45."
    ),
    "lesson.score.wait.hint": "Si {west} llega ahora a 100, pierdes la partida.",
    "lesson.score.now": "Esta baza es para {north}, que es a quien tienes que ganarle.",
    "lesson.score.now.harm": (
        "Esperaste demasiado, y la reina terminó siendo para {west}. Ahí se acaba la partida, y "
        "la gana {north}."
    ),
    "lesson.score.now.hint": "Con los 13 puntos de la reina, {north} tendrá más que tú.",
    "lesson.score.now.done": (
        "{north} tiene 40 + 13 = 53, y tú, 41 + 4 = 45. Ahora tu total es el más bajo."
    ),
    "lesson.score.goal.end": "Termina mientras ganas",
    "lesson.score.push": (
        "Contando esta mano vas ganando, aunque por poco, y {west} tiene 99. Con un punto más "
        "para {west}, se acaba la partida."
    ),
    "lesson.score.push.harm": (
        "{west} se queda en 99, así que habrá otra mano. Ya podías haber ganado."
    ),
    "lesson.score.push.hint": "Con un punto, {west} llega a 100.",
    "lesson.score.push.done": "¡Ese corazón llevó a {west} a 100, y ganas la partida con 70!",
    "lesson.score.goal.alone": "Ahora, sin ayuda",
    "lesson.score.choose": "{east} tiene 97. Mira el total de cada uno: ¿juegas por debajo?",
    "lesson.score.choose.harm": (
        "No te llevaste puntos, pero {east} superó los 100. La partida termina y la gana "
        "{north}, con 48 frente a tus 52."
    ),
    "lesson.score.choose.hint": (
        "Si {east} se lleva estos corazones, la partida termina cuando va ganando {north}."
    ),
    "lesson.score.choose.done": (
        "Pagas 4 puntos para que la partida siga, y todavía puedes ganarla."
    ),
    # Lesson: At a real table
    "lesson.table": "En una mesa de verdad",
    "lesson.table.summary": (
        "Ya puedes sentarte a una mesa de verdad. Imprime el resumen de las reglas, o prueba "
        "una partida corta con consejos."
    ),
    "lesson.table.goal.deal": "Reparte y pasa",
    "lesson.table.dealing": (
        "En una mesa de verdad, alguien reparte: mezcla las 52 cartas y las da una por una, "
        "boca abajo, hasta que todos tienen 13."
    ),
    "lesson.table.clockwise": (
        "Se reparte y se juega hacia la izquierda, como las agujas del reloj. En cada mano "
        "reparte el siguiente jugador."
    ),
    "lesson.table.order": (
        "Se pasa a la izquierda en la primera mano, a la derecha en la segunda y enfrente en la "
        "tercera. En la cuarta no se pasa, y luego todo se repite."
    ),
    "lesson.table.right": (
        "Esta es la segunda mano, así que se pasa a la derecha. Pasa tus dos picas altas y tu "
        "as de corazones."
    ),
    "lesson.table.right.hint": "Son las que más fácilmente se llevarían puntos.",
    "lesson.table.right.done": (
        "Con cartas de verdad, pasa las tuyas boca abajo antes de mirar las que recibes."
    ),
    "lesson.table.goal.follow": "Sigue el palo por tu cuenta",
    "lesson.table.check": (
        "Con cartas de verdad, nada te indica cuáles puedes jugar, así que aquí no se oscurece "
        "ninguna. Revísalas todas antes de descartar la reina."
    ),
    "lesson.table.check.hint": "Aún tienes un diamante, así que debes seguir el palo.",
    "lesson.table.check.done": (
        "Tenías un diamante, así que había que jugarlo. No seguir el palo cuando puedes se "
        "llama renuncio."
    ),
    "lesson.table.penalty": (
        "Si el renuncio se nota antes de recoger la baza, basta con cambiar la carta. Si se "
        "nota más tarde, quien lo hizo suele sumar los 26 puntos."
    ),
    "lesson.table.goal.score": "Anota los puntos",
    "lesson.table.piles": (
        "Cada uno guarda boca abajo las bazas que se lleva, para contarlas al final. Evita que "
        "esta termine en tu montón."
    ),
    "lesson.table.piles.harm": (
        "Estos {count} corazones van a tu montón. En una mesa de verdad no podrías retirar la "
        "carta."
    ),
    "lesson.table.piles.hint": "Queda por debajo del 9♥.",
    "lesson.table.piles.done": (
        "Ahora cada uno cuenta los puntos de su montón: 3, 14, 4 y 5. Tienen que sumar 26; si "
        "no, alguien contó mal."
    ),
    "lesson.table.write": (
        "Alguien anota los totales, con una columna para cada nombre. Tenías 12 y te llevaste "
        "3, así que ahora tienes 15."
    ),
    "lesson.table.goal.alone": "Ahora, sin ayuda",
    "lesson.table.choose": (
        "No hay cartas oscurecidas. Busca las que puedes jugar y elige la mejor."
    ),
    "lesson.table.choose.harm": (
        "Seguiste el palo, pero te llevaste la baza y no tenías escape: {count} puntos."
    ),
    "lesson.table.choose.hint": "Tienes que jugar un trébol, y este queda por debajo.",
    "lesson.table.choose.done": (
        "Seguiste el palo y jugaste por debajo, igual que harás con cartas de verdad."
    ),
    # The Learn page
    "course.title": "Aprender",
    "course.done_of": "{done} de {count} lecciones",
    "course.chapter_number": "Capítulo {number}",
    "course.lesson_number": "Lección {number}",
    "course.minutes": "{count} min",
    "course.start": "Empezar",
    "course.is_done": ", terminada",
    "course.no_such_lesson": "Esa lección no existe. Elige una de estas.",
    "course.coached_game": "Tu primera partida",
    "course.coached_about": "Corta, y con consejos mientras juegas",
    # In any lesson
    "course.all_lessons": "Lección {position}: verlas todas",
    "course.exercise_of": "Parte {number} de {count}",
    "course.go_on": "Continuar",
    "course.take_back": "Probar otra vez",
    "course.watch": "Veamos qué ocurre…",
    "course.other_card": "Esa carta está permitida, pero aquí practicamos otra jugada.",
    "course.other_pass": "Prueba con otras: toca una para devolverla.",
    "course.only_card": "Es la única carta que puedes jugar.",
    "course.finished": "Lección {number} terminada",
    "course.puzzles": "Practicar con problemas",
    "course.guide": "Leer la guía",
    "course.see_all": "Todas las lecciones",
    "course.next_lesson": "Siguiente lección",
    # The coached game. Each follows the title of its lesson.
    "tip.few_guards": "tu Q♠ tiene menos de tres protectoras, y pronto podrían hacerla caer.",
    "tip.high_spade": (
        "un A♠ o un K♠ puede llevarse la reina, y con este pase podrías librarte de él."
    ),
    "tip.may_catch_queen": (
        "alguien que juega después de ti puede tener la Q♠, y con una pica más alta podrías "
        "llevártela."
    ),
    "tip.short_suit": (
        "tienes tan pocos tréboles o diamantes que con este pase podrías vaciar un palo."
    ),
    "tip.rival_moon": (
        "hasta ahora solo un rival tiene puntos. Basta que otro se lleve un corazón para frenar "
        "la luna."
    ),
    "tip.own_moon": (
        "hasta ahora solo tú tienes puntos. Si tus cartas pueden llevarse los que faltan, sumas 0."
    ),
    "tip.near_limit": (
        "aquí tu Q♠ podría terminar la partida. Eso solo le conviene a quien tenga el total más "
        "bajo."
    ),
    "tip.drop_queen": "en esta baza hay una pica más alta, así que tu Q♠ sería para otro.",
    "tip.guard": "cada pica baja que juegas en su lugar la salva durante una baza.",
    "tip.discard": "no tienes este palo, así que puedes descartar una carta peligrosa.",
    "tip.duck": "esta baza tiene puntos, y tienes una carta que la pierde.",
    "tip.free_trick": (
        "juegas en último lugar y no hay puntos, así que una carta alta se llevaría la baza gratis."
    ),
    "tip.exit": "tienes una carta que no puede ganar; si sales con ella, luego saldrá otro.",
    # The rules card
    "rules_card.title": "Resumen de las reglas",
    "rules_card.short": "Resumen",
    "rules_card.about": "Una hoja, A4 o carta",
    "rules_card.print": "Imprimir",
    "rules_card.heading.deal": "Repartir y pasar",
    "rules_card.heading.play": "Jugar",
    "rules_card.heading.points": "Los puntos",
    "rules_card.heading.end": "Quién gana",
    "rules_card.deck": "Se usa una baraja de 52 cartas, sin comodines.",
    "rules_card.short_deck": (
        "Se usa una baraja de 52 cartas, sin comodines, y se juega sin {cards}."
    ),
    "rules_card.dealing": (
        "Se reparten {size} cartas a cada uno, una por una. El turno de repartir y el de jugar "
        "van hacia la izquierda."
    ),
    "rules_card.partners": (
        "Los de enfrente forman un equipo, con un solo montón de bazas y un solo total."
    ),
    "rules_card.no_passing": "No se pasan cartas.",
    "rules_card.passing": "Cada uno pasa tres cartas boca abajo, antes de mirar las que recibe.",
    "rules_card.pass_order": "El pase de cada mano: {order}.",
    "rules_card.opening": "Quien tiene {opening} sale con él en la primera baza.",
    "rules_card.any_club": "Quien tiene {opening} sale con cualquier trébol en la primera baza.",
    "rules_card.following": (
        "Hay que seguir el palo de salida. Quien no lo tiene juega cualquier carta."
    ),
    "rules_card.taking": (
        "La carta más alta de ese palo se lleva la baza, y quien la jugó sale en la siguiente. "
        "De menor a mayor: del 2 al 10, J, Q, K y A."
    ),
    "rules_card.first_trick": (
        "En la primera baza no se descartan puntos, salvo que no haya otra opción."
    ),
    "rules_card.first_free": "Se pueden descartar puntos incluso en la primera baza.",
    "rules_card.breaking": (
        "No se sale con un corazón hasta que se haya jugado uno, salvo que solo se tengan "
        "corazones."
    ),
    "rules_card.queen_breaks": (
        "No se sale con un corazón hasta que se haya jugado uno o la Q♠, salvo que solo se "
        "tengan corazones."
    ),
    "rules_card.values": (
        "Cada corazón que te llevas cuesta 1 punto, y la Q♠, 13. Son {moon} por mano."
    ),
    "rules_card.values.black-maria": (
        "Cada corazón que te llevas cuesta 1 punto; la Q♠, 13; el K♠, 10, y el A♠, 7. Son "
        "{moon} por mano."
    ),
    "rules_card.values.spot": (
        "Cada corazón que te llevas cuesta su número (J 11, Q 12, K 13, A 14), y la Q♠, 25. Son "
        "{moon} por mano."
    ),
    "rules_card.moon": (
        "Llevarse todas esas cartas es disparar a la luna: sumas 0, y cada uno de los demás, "
        "{moon}."
    ),
    "rules_card.moon.partners": (
        "El equipo que se lleva todas esas cartas dispara a la luna: suma 0, y el otro, {moon}."
    ),
    "rules_card.moon_subtracts": (
        "Llevarse todas esas cartas es disparar a la luna: restas {moon} de tu total, y los "
        "demás suman 0."
    ),
    "rules_card.revoke": (
        "Quien no sigue el palo pudiendo hacerlo cambia la carta antes de que se recoja la "
        "baza. Si ya es tarde, suma los {moon} puntos."
    ),
    "rules_card.one_hand": (
        "La partida es de una sola mano. Gana quien suma menos puntos, y si hay empate, se "
        "comparte la victoria."
    ),
    "rules_card.limit": (
        "La partida termina con la mano en que un total llega a {count}. Gana el total más "
        "bajo; si hay empate, se juega otra mano."
    ),
    "rules_card.grid": "Escribe los nombres arriba, y los totales después de cada mano.",
    "rules_card.name": "Nombre {number}",
}
