"""Why one move is better than another, and the review's words, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "review.move.played": "{seat} jugó {cards}",
    "review.move.played.you": "Jugaste {cards}",
    "review.move.passed": "{seat} pasó {cards}",
    "review.move.passed.you": "Pasaste {cards}",
    "review.count": ("Hubo {count} error en esta mano.", "Hubo {count} errores en esta mano."),
    "review.best": "Fue la mejor jugada.",
    "review.good": "Fue casi tan buena como la mejor jugada, {cards}.",
    "review.costs": "Puntos de más con otras cartas: {list}",
    "review.tap_a_card": "Toca la carta de otro jugador para ver por qué la jugó.",
    "review.knew": "{seat} solo veía estas cartas y las ya jugadas.",
    "review.rival_thought": "El búho le diría a {seat}: «{thought}»",
    "review.rival_erred": (
        "Fue un error. El búho le diría a {seat} que eligiera {cards}: «{thought}»"
    ),
    "review.unseen": "Cartas ocultas",
    "review.your_cards_unseen": "Nadie más ve tus cartas.",
    "review.led": "Salida",
    "review.see_why": "Ver por qué",
    "review.play": "Reproducir",
    "review.pause": "Pausa",
    "seat.player": "quien juega",
    "percent": "{count} %",
    "sheet.watch": "Ver al Maestro",
    "watch.title": "Ver al Maestro",
    "watch.working": "El Maestro está jugando tus cartas, y solo ve lo que tú veías…",
    "watch.played": "El Maestro juega {cards}",
    "watch.passed": "El Maestro pasa {cards}",
    "watch.same": "Tú hiciste lo mismo.",
    "watch.all_same": "Jugaste toda la mano igual que el Maestro.",
    "watch.parted": "Aquí elegiste otra cosa",
    "watch.you_played": "Tú jugaste {cards}.",
    "watch.you_passed": "Tú pasaste {cards}.",
    "watch.outcome": "Puntos en esta mano: el Maestro, {master}; tú, {own}.",
    "daily.watch": "Ver al Maestro",
    "daily.lucky": (
        "Tuviste suerte: errores como los tuyos suelen costar {count} punto.",
        "Tuviste suerte: errores como los tuyos suelen costar unos {count} puntos.",
    ),
    "daily.unlucky": (
        "Tus errores explican {count} punto. El resto fue mala suerte.",
        "Tus errores explican unos {count} puntos. El resto fue mala suerte.",
    ),
    "daily.lucky_flawless": "No cometiste errores, y además tuviste suerte.",
    "daily.unlucky_flawless": "No cometiste errores: la diferencia fue mala suerte.",
    "luck.got_away": "Esta vez te salvaste.",
    "luck.no_difference": "Con las cartas reales, esta vez daba igual.",
    "luck.reversed": "Esta vez tuviste suerte: con las cartas reales, la mejor jugada sale peor.",
    "why.working": "Probando las dos jugadas cientos de veces…",
    "why.back": "Volver a la mano",
    "why.real_cards": "Con las cartas reales",
    "why.line.yours": "Tu jugada",
    "why.line.best": "La mejor",
    "why.title.queen": "Arriesgaste con la reina",
    "why.title.hearts": "Te cuesta más corazones",
    "why.title.hearts.black-maria": "Te cuesta más puntos",
    "why.title.own-moon": "Te alejaste de la luna",
    "why.title.rival-moon": "Le facilitaste la luna a un rival",
    "why.title.jack": "Dejaste escapar la jota",
    "why.title.match": "Te alejaste de ganar la partida",
    "why.title.none": "Decisión muy reñida",
    "why.bars.queen": "Probabilidad de llevarte la reina",
    "why.bars.queen.partners": "Probabilidad de que tu equipo se lleve la reina",
    "why.bars.hearts": "Corazones que te llevas desde aquí, en promedio",
    "why.bars.hearts.partners": "Puntos para tu equipo, sin contar la reina, en promedio",
    "why.bars.hearts.black-maria": "Puntos que te llevas, sin contar la reina, en promedio",
    "why.bars.hearts.spot": "Puntos que te llevas en corazones, en promedio",
    "why.bars.own-moon": "Probabilidad de disparar a la luna",
    "why.bars.rival-moon": "Probabilidad de que un rival dispare a la luna",
    "why.bars.jack": "Probabilidad de llevarte la jota de diamantes",
    "why.bars.match": "Probabilidad de ganar la partida",
    "cause.queen": "la reina",
    "cause.hearts": "corazones",
    "cause.hearts.black-maria": "puntos",
    "why.played_out_close": (
        "Al jugarlas hasta el final, las dos opciones dan casi el mismo resultado."
    ),
    "why.no_single_cause": "Sale un poco mejor por varios motivos, y ninguno destaca.",
    "why.forget_moon": "La luna es tan poco probable que no vale la pena arriesgarse.",
    "why.pays_now": "Puede costarte ahora, pero esperar cuesta más.",
    "why.spares_partner": "Así no juegas {other} en una baza que puede llevarse tu pareja.",
    "why.spares_side": "Así es menos probable que tu equipo se lleve esta baza con {cause}.",
    "why.queen_wins_trick": (
        "Así guardas la Q♠. Si la juegas ahora, gana la baza y sus puntos son tuyos."
    ),
    "why.queen_may_win_trick": (
        "Así guardas la Q♠. Si la juegas ahora, puede ganar la baza y darte sus puntos."
    ),
    "why.adds_less": "Así no sumas los puntos de {other} a una baza que puedes llevarte.",
    "why.void_behind": (
        "Así es más difícil que ganes esta baza. {seat} no tiene {suit} y puede descartar "
        "{cause} sobre {other}."
    ),
    "why.safer_suit": (
        "Así sales con un palo más seguro. Si sales con {other}, puedes ganar una baza con {cause}."
    ),
    "why.wins_less_often": (
        "Así corres menos riesgo que con {other} de ganar esta baza y llevarte {cause}."
    ),
    "why.ducks_sure_loss": (
        "Así pierdes esta baza. Con {other} la ganarías, y te llevarías {cause}."
    ),
    "why.ducks_loss": "Así pierdes esta baza. Con {other} podrías ganarla, y te llevarías {cause}.",
    "why.ducks_risk": (
        "Así pierdes esta baza. {other:cap} puede ganarla, y alguien puede soltarte {cause}."
    ),
    "why.passes_queen": (
        "Así te libras de la Q♠. Con {count} pica más para protegerla, muchas veces te obligan "
        "a jugarla.",
        "Así te libras de la Q♠. Con {count} picas más para protegerla, muchas veces te obligan "
        "a jugarla.",
    ),
    "why.passes_bare_queen": (
        "Así te libras de la Q♠. Sin otra pica, tendrías que jugarla en cuanto salieran picas."
    ),
    "why.queen_now_or_worse": (
        "La reina puede ganar esta baza, pero si la guardas, es aún más probable que gane otra."
    ),
    "why.drops_queen": (
        "Así se la lleva otro. Si la guardas, quizá tengas que jugarla después y llevártela tú."
    ),
    "why.holds_guarded_queen": (
        "Así te quedas con la Q♠. Con otras {count} picas, puedes esperar una baza segura para "
        "soltarla."
    ),
    "why.avoids_lead": (
        "Así es más fácil que salga otro después. Con {other} puede tocarte salir a ti, y "
        "terminar llevándote {cause}."
    ),
    "why.keeps_way_out": (
        "Así guardas {other}, que te sirve para perder una baza y ceder la salida. Sin esa carta,"
        " puedes quedarte con la salida y llevarte {cause}."
    ),
    "why.sheds_entry": (
        "Así te libras de {card}. Si guardas esa carta, puede ganar otra baza y obligarte a "
        "salir con cartas que se lleven {cause}."
    ),
    "why.sheds_for_partner": "Así no tendrás que darle {card} a tu pareja después.",
    "why.keeps_lower": (
        "Así guardas {other} para perder otra baza de {suit}. Si guardaras {card}, podrías "
        "ganarla y llevarte {cause}."
    ),
    "why.sheds_danger": "Así te libras de {card}, que después podría ganar una baza con {cause}.",
    "why.keeps_guard": (
        "Así guardas {other} para cuando salgan {suit}. Sin esa carta, quizá tengas que jugar "
        "{card} y llevarte {cause}."
    ),
    "why.makes_void": "Así te quedas sin {suit}, y cuando salgan podrás descartar {card}.",
    "why.nears_void": "Así te quedas antes sin {suit}, y cuando salgan podrás descartar {card}.",
    "why.keeps_duck": (
        "Así guardas {other} para perder cuando salgan {suit}. Una carta más alta podría "
        "llevarse {cause}."
    ),
    "why.flushes_queen": (
        "Así haces caer la Q♠ mientras aún puedes jugar por debajo. Más tarde podrían "
        "soltártela a ti."
    ),
    "why.takes_lead_for": (
        "Así gastas {high} ahora, cuando ganar una baza cuesta menos que después, y puedes salir "
        "con {card}."
    ),
    "why.takes_lead": (
        "Así gastas {high} ahora, cuando ganar una baza cuesta menos que después, y eliges la "
        "próxima salida."
    ),
    "why.keeps_winner": (
        "Así guardas {other} para ganar una baza después, cuando te convenga salir."
    ),
    "why.later_followed": "La diferencia llega después, sobre todo cuando salen {suit}.",
    "why.later_led": "La diferencia llega después, sobre todo en bazas en las que sales tú.",
    "why.later_partner": "La diferencia llega después, sobre todo en bazas que gana tu pareja.",
    "why.later": (
        "La diferencia se va sumando en el resto de la mano, y ninguna baza la explica por sí sola."
    ),
    "why.moon_leaks": (
        "Así aún puedes disparar a la luna. Con {other}, un rival se lleva un punto en esta baza."
    ),
    "why.moon_may_leak": (
        "Así la luna sigue siendo posible. Con {other}, un rival puede llevarse un punto en "
        "esta baza."
    ),
    "why.moon_sheds_loser": (
        "Así te libras de {card}, que después podría perder una baza con puntos y dejarte sin luna."
    ),
    "why.moon_takes_lead": (
        "Así puedes ganar esta baza y salir con tus cartas altas, para intentar la luna."
    ),
    "why.moon_keeps_winner": (
        "Así guardas {other}, que necesitas para ganar otra baza y disparar a la luna."
    ),
    "why.stops_moon": "Así te llevas un punto tú, y ningún rival puede disparar a la luna.",
    "why.may_stop_moon": (
        "Así puedes llevarte un punto tú, y entonces ningún rival puede disparar a la luna."
    ),
    "why.splits_points": (
        "Así un segundo jugador puede llevarse un punto en esta baza, y ya nadie podrá disparar "
        "a la luna."
    ),
    "why.keeps_a_stopper": (
        "Así guardas {other}, que después puede ganar una baza con puntos y frenar la luna de un "
        "rival."
    ),
    "why.keeps_point": (
        "Así guardas {other} para darle después ese punto a otro jugador, y frenar la luna de "
        "un rival."
    ),
    "why.passes_weak_heart": (
        "Así tu rival recibe {card}, y puede perder un punto con esa carta y quedarse sin luna."
    ),
    "why.leads_against_moon": (
        "Así puedes ganar esta baza y elegir una salida que frene la luna de un rival."
    ),
    "why.takes_jack": "Así es más probable que te lleves la J♦ en esta baza y restes 10 puntos.",
    "why.keeps_jack": (
        "Así guardas la J♦, y quizá después ganes una baza con ella y restes 10 puntos."
    ),
    "why.keeps_jack_catcher": (
        "Así guardas {other}, que después puede ganar la baza en la que caiga la J♦."
    ),
    "why.guards_jack": (
        "Así guardas {other} para jugar por debajo de un diamante más alto, y conservas tu J♦."
    ),
    "why.hits_leader": (
        "Así, en el resto de la mano suelen ir más puntos a {seat:side}, que es a quien más "
        "necesitas superar."
    ),
    "why.ends_match": (
        "Así es más probable que {seat:side} llegue al límite mientras vas ganando, y la "
        "partida sea tuya."
    ),
    "why.prolongs_match": (
        "Así es menos probable que la partida termine en esta mano con un rival por delante."
    ),
    "why.odds_queen": "Así te llevas la reina el {good} % de las veces; con {other}, el {bad} %.",
    "why.odds_hearts": "Así te llevas menos puntos en el resto de la mano que con {other}.",
    "why.odds_own_moon": (
        "Así disparas a la luna el {good} % de las veces; con {other}, el {bad} %."
    ),
    "why.odds_rival_moon": (
        "Así un rival dispara a la luna el {good} % de las veces; con {other}, el {bad} %."
    ),
    "why.odds_jack": "Así te llevas la J♦ el {good} % de las veces; con {other}, el {bad} %.",
    "why.odds_match": "Así ganas la partida el {good} % de las veces; con {other}, el {bad} %.",
    "why.later_with_card": (
        "Así es menos probable que tu {card:bare} gane después una baza con {cause}, cuando "
        "salgan {suit}."
    ),
    "why.keeps_low_spade": (
        "Así te quedas con {other}. Las picas bajas te protegen si te pasan la Q♠ o una pica "
        "que pueda llevársela."
    ),
    "why.spares_last": (
        "Así van menos puntos a {seat:side}, que está cerca del límite. No te conviene que la "
        "partida termine con un rival por delante."
    ),
    "why.sheds_dear": (
        "Así te libras de {card}, que vale {count} puntos y casi siempre gana su baza."
    ),
    "why.sheds_dead_suit": (
        "Así te libras de {card}. Nadie más tiene {suit}: si tuvieras que salir con esa carta, "
        "ganaría y te llevarías {cause}."
    ),
    "why.moon_feeds_partner": (
        "Así {card} cae en una baza que va ganando tu pareja. Tu equipo necesita todos los "
        "puntos para la luna."
    ),
    "why.takes_now_keeps_low": (
        "Así puedes ganar una baza ahora, que cuesta menos, y guardas {other} para librarte "
        "después de otra peor."
    ),
    "why.loses_lead": (
        "Así sale otro después. {other:cap} gana la baza, y las cartas con las que tendrías que "
        "salir pueden llevarse {cause}."
    ),
    "why.keeps_only_way_out": (
        "Así guardas {other}, tu última carta que alguien puede superar. Sin ella, puedes tener "
        "que seguir ganando bazas con {cause}."
    ),
    "why.keeps_loser": "Así guardas {other}, una carta baja, para otra baza que necesites perder.",
    "why.sheds_unguarded": (
        "Así te libras de {card}, de un palo en el que te cuesta perder una baza. {other:cap} "
        "corre menos peligro, porque tiene {count} cartas bajas como protectoras."
    ),
    "why.shortens_danger": (
        "Así te quedas antes sin {suit}. Tus cartas de ese palo pueden ganar después una baza con"
        " {cause}."
    ),
    "why.keeps_queen_guard": (
        "Así guardas {other} para cuando salgan picas. Con una pica menos, te obligan antes a "
        "jugar tu Q♠."
    ),
    "why.awaits_discard": (
        "Así es más probable que salga otro. Si sale con {suit}, puedes descartar tu Q♠."
    ),
    "why.takes_lead_to_flush": (
        "Así puedes ganar esta baza y salir con una pica baja, para hacer caer la Q♠ antes de "
        "que te la suelten."
    ),
    "why.later_queen_forced": (
        "Así es menos probable que alguien salga con picas y te obligue a jugar la Q♠."
    ),
    "why.wins_anyway": (
        "Con cualquiera de las dos ganas esta baza. Conviene gastar la más alta, y guardar "
        "{other} para perder otra después."
    ),
    "why.leads_dead_suit": (
        "Nadie más tiene {suit}: {other} gana la baza seguro, y los demás pueden soltarte {cause}."
    ),
    "why.moon_keeps_winners": (
        "Así te quedas con {cards}, que necesitas para ganar bazas y disparar a la luna."
    ),
    "why.count_dead_suit": "Nadie más tiene {suit}.",
    "why.count_top": "De {suit}, nadie tiene una carta más alta que {card}.",
    "why.count_few_higher": (
        "Los demás tienen {total} {suit}, y solo {cards} supera a {card}.",
        "Los demás tienen {total} {suit}, y solo {cards} superan a {card}.",
    ),
    "why.count_bottom": "Los demás tienen {total} {suit}, y cualquiera supera a {card}.",
    "why.count_most_higher": "Los demás tienen {total} {suit}, y {count} superan a {card}.",
    "why.count_beaten_by": (
        "Alguien tiene todavía {cards}, que supera a {card}.",
        "Los demás tienen todavía {cards}, que superan a {card}.",
    ),
    "why.count_own_suit": "Nadie más tiene {suit}: si sales con ese palo, ganas la baza.",
    "why.count_winners": "Nadie puede superar {cards}, que tienes en la mano.",
    "why.count_many_winners": "Tienes {count} cartas que nadie puede superar.",
    "why.count_last_and_clean": "Eres quien cierra la baza, y no tiene puntos.",
    "why.count_all_follow": (
        "Los demás aún tienen {total} {suit}, así que esta baza seguramente no traerá puntos."
    ),
    "why.count_guards": (
        "Además de la reina tienes {count} pica, y los demás tienen {total}.",
        "Además de la reina tienes {count} picas, y los demás tienen {total}.",
    ),
    "why.count_no_high_spade": (
        "No tienes ninguna pica más alta que ella, así que no puedes llevártela en una baza de "
        "picas."
    ),
    "why.count_sole_scorer": "Hasta ahora, {seat:side} se ha llevado todos los puntos.",
    "why.leads_danger_early": (
        "Así juegas {card} ahora, que la baza cuesta menos. Si guardas esa carta, después puede "
        "ganar una baza con {cause}."
    ),
    "why.opens_void": (
        "Así te quedas sin {suit}, y cuando salgan podrás descartar una carta peligrosa."
    ),
    "why.saves_for_leader": (
        "Así guardas {other} para darle esos puntos a {seat:side}, que es a quien más necesitas "
        "superar."
    ),
    "why.saves_for_last": (
        "Así guardas {other} para {seat:side}. Si la partida llega al límite mientras vas "
        "ganando, es tuya."
    ),
    "why.count_void": "{seat} no tiene {suit}, y puede descartar puntos cuando salgan.",
    "why.count_voids": (
        "Hay al menos {count} jugadores sin {suit}, que pueden descartar puntos cuando salgan."
    ),
    "why.count_queen_can_wait": (
        "La Q♠ puede esperar: casi seguro tendrás otra ocasión de soltarla."
    ),
    "why.count_totals": (
        "Contando esta mano, tienes {own} puntos, y {seat:side}, {total}. El límite es {limit}."
    ),
    "why.draws_last": (
        "Así primero sacas las últimas cartas de {suit}, y nadie podrá devolverte la salida con "
        "una. Después puedes intentar ceder la salida."
    ),
    "why.queen_is_yours": (
        "Casi seguro te llevarás la Q♠ de todos modos, así que juégala ya. Si esperas, te llevas "
        "además más corazones."
    ),
    "why.keeps_hearts_unbroken": (
        "Así no rompes corazones, y nadie puede salir con ellos todavía. Es tu palo más largo, y "
        "con él podrías llevarte {cause}."
    ),
    "why.match_needs_moon": (
        "Así es más probable que dispares a la luna, y con ella ganes la partida."
    ),
    "why.match_fears_moon": (
        "Así es menos probable que un rival dispare a la luna, lo que podría costarte la partida."
    ),
    "why.passes_guarded_queen": (
        "Así te libras de la Q♠. Tiene otras {count} picas que la protegen, pero con el resto de "
        "esta mano sigue siendo más seguro pasarla."
    ),
    "why.opens_hearts": (
        "Así cae un punto ahora. En cuanto dos jugadores tienen puntos, nadie puede disparar a la"
        " luna."
    ),
    "why.stops_moon.partners": (
        "Así tu equipo se lleva un punto, y el otro ya no puede disparar a la luna."
    ),
    "why.may_stop_moon.partners": (
        "Así tu equipo puede llevarse un punto, y entonces el otro no puede disparar a la luna."
    ),
    "why.moon_loses_early": (
        "Así juegas {card} ahora, cuando es difícil que perder una baza regale un punto. Después "
        "podría dejarte sin luna."
    ),
    "why.long_shot": "La luna es poco probable, pero cuesta poco mantener la posibilidad.",
}
