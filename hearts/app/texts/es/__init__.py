"""The Spanish catalogue."""

import re

_CONTRACTION = re.compile(r"\b(de|a) el (?=(?:\d+|[AK])[♣♦♥♠])")


def polish(sentence: str) -> str:
    """Before a card, "de el" is "del" and "a el" is "al"."""
    return _CONTRACTION.sub(r"\1l ", sentence)


TEXTS: dict[str, str | tuple[str, str]] = {
    # Cards and seats
    "title": "Corazones",
    "language": "Español",
    "decimal_mark": ",",
    "list": "{most} y {last}",
    "card.name": "{rank} de {suit}",
    "card.the": "el {name}",
    "card.the.J": "la {name}",
    "card.the.Q": "la {name}",
    "card.received": "{name}, carta recibida",
    "card.hinted": "{name}, carta sugerida",
    "card.passed": "{name}, carta pasada",
    "card.next": "{name}, siguiente jugada",
    "card.on_table": "{name}, en la mesa",
    "card.expected": "{name}, {points} puntos esperados",
    "rank.2": "dos",
    "rank.3": "tres",
    "rank.4": "cuatro",
    "rank.5": "cinco",
    "rank.6": "seis",
    "rank.7": "siete",
    "rank.8": "ocho",
    "rank.9": "nueve",
    "rank.T": "diez",
    "rank.J": "jota",
    "rank.Q": "reina",
    "rank.K": "rey",
    "rank.A": "as",
    "suit.C": "tréboles",
    "suit.D": "diamantes",
    "suit.H": "corazones",
    "suit.S": "picas",
    "seat.0": "Tú",
    "seat.1": "Oeste",
    "seat.2": "Norte",
    "seat.3": "Este",
    "way.left": "a la izquierda",
    "way.right": "a la derecha",
    "way.across": "enfrente",
    # Start-up, shown before Python arrives
    "boot.loading": "Cargando el juego: {percent} %",
    "boot.starting": "Barajando las cartas…",
    "boot.download": (
        "No se ha podido descargar un archivo del juego ({detail}). Comprueba la conexión."
    ),
    "boot.stalled": "La descarga se ha detenido ({detail}). Comprueba la conexión.",
    "boot.damaged": "Un archivo del juego ha llegado incompleto o dañado ({detail}).",
    "boot.damaged_file": "Esta copia del juego está incompleta o dañada. Vuelve a descargarla.",
    "boot.no_wasm": (
        "Corazones necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado."
    ),
    "boot.old_browser": (
        "Este navegador es demasiado antiguo para Corazones. Actualízalo, por favor."
    ),
    "boot.runtime": (
        "Python no ha podido arrancar en este navegador. Puede que le falte memoria o que esté "
        "anticuado."
    ),
    "boot.crash": "Algo ha fallado. Tu partida guardada está a salvo: recarga para seguir.",
    "boot.retry": "Reintentar",
    "boot.reload": "Recargar",
    # The table
    "table.label": "Mesa",
    "table.trick": "Cartas en la mesa",
    "table.hand": "Tus cartas",
    "table.pass": "Pasar",
    "table.hint": "Pista",
    "table.undo": "Deshacer",
    "table.finish": "Terminar mano",
    "table.menu": "Menú",
    "table.help": "Cómo se juega",
    "table.tracker": "Contador de cartas",
    "table.messages": "Mensajes",
    "table.odds": "Puntos esperados",
    "table.round": "Mano {number}",
    "table.tie_break": "Desempate",
    "table.replay": "Práctica",
    "table.guided": "Mano guiada",
    "table.broken": "Corazones rotos",
    "table.unbroken": "Corazones sin romper",
    "table.house_rules": "Reglas propias",
    "table.pass_to": "Pasa {way}",
    "table.total": "total",
    "table.this_round": "esta mano",
    "table.turn": "le toca",
    "table.hearts_taken": ("{count} corazón", "{count} corazones"),
    "table.played_by": "{seat}: {name}",
    "table.no_pass": "Sin pase",
    "table.has_passed": "ya ha pasado",
    "table.omnibus_plus": "Ómnibus +",
    # What happened, and what to do
    "say.pass": "Elige tres cartas para pasar {way}, a {seat}.",
    "say.pass_ready": "Pulsa Pasar para enviarlas {way}, a {seat}.",
    "say.received": "{seat} te ha pasado {cards}.",
    "say.open": "Te toca: sal con el 2♣.",
    "say.lead": "Te toca salir.",
    "say.follow": "Te toca: juega {suit}.",
    "say.discard": "Te toca: no tienes {suit}, así que descarta.",
    "say.raised": "Toca otra vez {card} para jugar esa carta.",
    "say.play": "{seat} juega {card:spoken}.",
    "say.play.you": "Juegas {card:spoken}.",
    "say.broken": "¡Corazones rotos!",
    "say.trick": "{seat} se lleva la baza.",
    "say.trick.you": "Te llevas la baza.",
    "say.points": (
        "{seat} se lleva la baza: {count} punto.",
        "{seat} se lleva la baza: {count} puntos.",
    ),
    "say.points.you": ("Te llevas la baza: {count} punto.", "Te llevas la baza: {count} puntos."),
    "say.queen": "¡{seat} se lleva la reina: {count} puntos!",
    "say.queen.you": "¡Te llevas la reina: {count} puntos!",
    "say.round_score": ("Sumas {count} punto en esta mano.", "Sumas {count} puntos en esta mano."),
    "say.moon": "¡{seat} ha disparado a la luna!",
    "say.moon.you": "¡Has disparado a la luna!",
    "say.tie_break": "Hay empate en el total más bajo: se juega una mano de desempate.",
    "say.halved": "{seat} cae justo en el límite y baja a {total}.",
    "say.halved.you": "Caes justo en el límite y bajas a {total}.",
    "say.winner": (
        "{seat} gana la partida con {count} punto.",
        "{seat} gana la partida con {count} puntos.",
    ),
    "say.winner.you": (
        "¡Ganas la partida con {count} punto!",
        "¡Ganas la partida con {count} puntos!",
    ),
    "say.score": "{seat}: {points} en esta mano, {total} en total.",
    "say.practice_score": "{seat}: {points} en esta mano.",
    "say.no_trick": "No hay cartas en la mesa.",
    "say.undone": "Jugada deshecha.",
    "say.can_finish": "La puntuación ya no cambia: puedes terminar la mano.",
    "say.sound_on": "Sonido activado.",
    "say.sound_off": "Sonido desactivado.",
    "say.no_pass": "En esta mano no se pasa.",
    "say.jack": ("{seat} se lleva la J♦: {count} punto.", "{seat} se lleva la J♦: {count} puntos."),
    "say.jack.you": ("Te llevas la J♦: {count} punto.", "Te llevas la J♦: {count} puntos."),
    "say.queen_and_jack": "¡{seat} se lleva la Q♠ y la J♦: {count} puntos!",
    "say.queen_and_jack.you": "¡Te llevas la Q♠ y la J♦: {count} puntos!",
    "say.hurried": "Espera un instante y juega.",
    # Refusals
    "error.not_held": "No tienes {card}.",
    "error.three_cards": "Elige antes tres cartas.",
    "error.three_picked": "Ya tienes tres. Devuelve antes una.",
    "error.not_passing": "Ahora no se pasan cartas.",
    "error.not_playing": "Espera tu turno.",
    "error.round_unfinished": "La mano aún no ha terminado.",
    "error.match_over": "La partida ha terminado.",
    "error.nothing_to_undo": "No hay ninguna jugada que deshacer en esta mano.",
    "error.open_two_of_clubs": "La primera baza tiene que empezar con el 2♣.",
    "error.open_club": "La primera baza tiene que empezar con un trébol.",
    "error.follow_suit": "Tienes que seguir el palo: aún te quedan {suit}.",
    "error.first_trick_points": "En la primera baza no se pueden jugar corazones ni la Q♠.",
    "error.hearts_not_broken": "No puedes salir con corazones hasta que se hayan roto.",
    "error.card": "«{text}» no es una carta.",
    "error.cards": "«{text}» no es una lista de cartas.",
    "error.repeated_card": "{card:cap} aparece dos veces.",
    "error.no_deal": "No contiene ningún reparto.",
    "error.deal_seat": "Un reparto empieza con un asiento (N, E, S o W) y dos puntos.",
    "error.deal_hands": (
        "Tiene {count} mano en vez de cuatro.",
        "Tiene {count} manos en vez de cuatro.",
    ),
    "error.deal_suits": "«{text}» no son cuatro palos separados por puntos.",
    "error.deal_rank": "«{text}» no es el valor de una carta.",
    "error.deal_size": (
        "{seat} tiene {count} carta en vez de 13.",
        "{seat} tiene {count} cartas en vez de 13.",
    ),
    "error.deal_size.you": (
        "Sur tiene {count} carta en vez de 13.",
        "Sur tiene {count} cartas en vez de 13.",
    ),
    "error.direction": "El pase «{text}» no es left, right, across ni none.",
    "error.unknown_rule": "No existe la regla «{text}».",
    "error.rule_value": "La regla «{rule}» no puede valer «{text}».",
    "error.field": "El campo «{field}» falta o no es válido.",
    "error.illegal_record": "Su partida contiene una jugada que las reglas prohíben.",
    "error.not_json": "No es JSON, o está incompleto.",
    "error.not_text": "No es un archivo de texto.",
    "error.not_backup": "No se exportó desde Corazones.",
    "error.file_empty": "Está vacío.",
    "error.file_unreadable": "El navegador no ha podido leerlo.",
    "error.file_too_large": "Supera el límite de {count} MB.",
    "error.file_too_deep": "Tiene más de {count} niveles de anidamiento.",
    "error.newer_version": "Procede de una versión más reciente del juego.",
    "error.link_cut": "El enlace está cortado en «{text}».",
    "error.link_unclear": "Un espacio deja «{text}» en duda. Quítalo, o quita lo que le sigue.",
    "error.link_too_long": "Supera el límite de {count} caracteres.",
    # Notices
    "notice.dismiss": "Cerrar aviso",
    "notice.bad_link": "No se puede jugar ese reparto. {cause}",
    "notice.bad_file": "No se puede importar ese archivo, y no ha cambiado nada. {cause}",
    "notice.cannot_save": (
        "No se puede guardar: el almacenamiento está bloqueado o lleno. Puedes seguir jugando."
    ),
    "notice.newer_save": (
        "Hay datos guardados por una versión más reciente. No se han tocado, y lo que hagas "
        "aquí no los sustituirá."
    ),
    "notice.damaged_match": (
        "Tu partida guardada estaba dañada. Se ha apartado y empieza una nueva."
    ),
    "notice.damaged_settings": "Tus ajustes estaban dañados. Se han apartado y restablecido.",
    "notice.damaged_statistics": (
        "Tus estadísticas estaban dañadas. Se han apartado y empiezan de cero."
    ),
    "notice.recovered_match": (
        "Tu partida guardada estaba dañada y se ha apartado. Esta es la copia buena anterior."
    ),
    "notice.recovered_settings": (
        "Tus ajustes estaban dañados y se han apartado. Se usan los anteriores."
    ),
    "notice.recovered_statistics": (
        "Tus estadísticas estaban dañadas y se han apartado. Se usan las anteriores."
    ),
    "notice.other_tab": (
        "La partida también está abierta en otra pestaña. Ambas siguen la última jugada."
    ),
    "notice.offline": "Listo para jugar sin conexión.",
    "notice.imported": "Se han importado tu partida, tus ajustes y tus estadísticas.",
    "notice.guide": "¿Es tu primera vez?",
    "notice.guide_start": "Juega una mano guiada",
    "notice.imported_unsaved": (
        "Se ha importado el archivo, pero aquí no se puede guardar: no se conservará cuando salgas."
    ),
    "notice.deck_failed": (
        "No se ha podido descargar esa baraja. Comprueba la conexión y vuelve a elegirla."
    ),
    "notice.download_failed": (
        "No se ha podido descargar el juego en un solo archivo. Hace falta conexión."
    ),
    # The score sheet and the review
    "sheet.title": "Puntuación",
    "sheet.round": "Mano",
    "sheet.total": "Total",
    "sheet.empty": "Aún no ha terminado ninguna mano.",
    "sheet.moon": "disparó a la luna",
    "sheet.next": "Siguiente mano",
    "sheet.new": "Nueva partida",
    "sheet.back": "Volver a mi partida",
    "sheet.review": "Repasar",
    "sheet.review_round": "Repasar la mano {number}",
    "sheet.replay": "Repetir",
    "sheet.chart": "Totales, mano a mano",
    "sheet.original": (
        "La primera vez sumaste {count} punto.",
        "La primera vez sumaste {count} puntos.",
    ),
    "sheet.halved": "baja a {total}",
    "review.working": "Repasando tus decisiones…",
    "review.clean": "Ningún error claro en esta mano. ¡Bien jugado!",
    "review.costliest": "Las decisiones que más costaron, según lo que sabías entonces:",
    "review.at_pass": "El pase: diste {cards}.",
    "review.at_trick": "Baza {number}: jugaste {cards}.",
    "review.cost": "Costó unos {cost} puntos (±{error}).",
    "review.exact_cost": "Costó unos {cost} puntos.",
    "review.better": "El consejo:",
    "review.show": "Ver",
    "review.play_on": "Jugar desde aquí",
    "review.position": "Momento de la mano",
    "review.previous": "Carta anterior",
    "review.following": "Carta siguiente",
    "review.dealt": "El reparto",
    "review.dealt_passing": "El reparto, con las cartas pasadas en alto",
    "review.trick": "Baza {number}",
    # Menu and dialogs
    "dialog.close": "Cerrar",
    "dialog.back": "Volver",
    "ask.match.title": "¿Abandonar esta partida?",
    "ask.match": "Se perderá la partida en curso.",
    "ask.match.yes": "Empezar la nueva",
    "ask.match.no": "Seguir jugando",
    "ask.practice.title": "¿Dejar esta mano de práctica?",
    "ask.practice": "Se perderá la mano de práctica en curso.",
    "ask.practice.yes": "Empezar la nueva",
    "ask.practice.no": "Seguir jugando",
    "ask.import.title": "¿Importar este archivo?",
    "ask.import": (
        (
            "Contiene una partida en curso (mano {number}) y {count} partida terminada. "
            "Sustituirá tu partida, tus ajustes y tus estadísticas de aquí."
        ),
        (
            "Contiene una partida en curso (mano {number}) y {count} partidas terminadas. "
            "Sustituirá tu partida, tus ajustes y tus estadísticas de aquí."
        ),
    ),
    "ask.import.yes": "Importar",
    "ask.import.no": "Cancelar",
    "ask.reset.title": "¿Borrar las estadísticas?",
    "ask.reset": "Se borrarán las estadísticas de todos los niveles.",
    "ask.reset.yes": "Borrar estadísticas",
    "ask.reset.no": "Cancelar",
    "menu.new_game": "Nueva partida",
    "menu.scores": "Puntuación",
    "menu.last_trick": "Última baza",
    "menu.deals": "Repartos y enlaces",
    "menu.statistics": "Estadísticas",
    "menu.settings": "Ajustes",
    "menu.guides": "Guías",
    "menu.saves": "Exportar e importar",
    "menu.keys": "Teclado",
    "menu.rules": "Reglas en juego",
    "menu.mute": "Silenciar",
    "menu.unmute": "Activar sonido",
    "menu.download": "Descargar el juego en un solo archivo",
    "last_trick.none": "Aún no ha terminado ninguna baza en esta mano.",
    "new.level": "Rivales",
    "new.rules": "Reglas",
    "new.classic": "Clásicas",
    "new.classic.about": "Cada corazón cuesta 1 y la Q♠, 13. A 100 puntos.",
    "new.omnibus": "Ómnibus",
    "new.omnibus.about": "Las clásicas, y la J♦ vale −10.",
    "new.more": "Más reglas de la casa",
    "new.start": "Repartir",
    "new.bad_limit": "El límite de puntos debe ser un número entero de {least} a {most}.",
    "new.changed": ("{count} cambio", "{count} cambios"),
    "new.reset": "Quitar las reglas de la casa",
    "level.beginner": "Principiante",
    "level.beginner.about": "Sigue unas pocas reglas sencillas.",
    "level.casual": "Aficionado",
    "level.casual.about": "Sensato, pero olvidadizo.",
    "level.strong": "Fuerte",
    "level.strong.about": "Cuenta las cartas y juega según el marcador.",
    "level.master": "Maestro",
    "level.master.about": "Interpreta tus jugadas y calcula por adelantado.",
    "rules.classic": "Reglas clásicas.",
    "rules.differences": "Las clásicas, con estos cambios:",
    "rules.level": "Rivales: {level}.",
    "rules.limit_is": "La partida termina a los {count} puntos",
    "rules.passing_is": "Pase: {cycle}",
    "rule.limit": "Límite de puntos (de 25 a 500)",
    "rule.passing": "Pase",
    "rule.any_club_opens": "Quien tiene el 2♣ puede salir con cualquier trébol",
    "rule.first_trick_points": "Se permiten puntos en la primera baza",
    "rule.lead_hearts_anytime": "Se puede salir con corazones desde la segunda baza",
    "rule.queen_breaks_hearts": "La Q♠ rompe corazones",
    "rule.heart_instead_of_queen": "Con solo la Q♠ y corazones, se puede salir con un corazón",
    "rule.jack_of_diamonds": "La J♦ vale −10",
    "rule.no_tricks_bonus": "No llevarse ninguna baza vale −5",
    "rule.moon_subtracts": "La luna resta 26 a quien la logra",
    "rule.sun_doubles": "Llevarse las 13 bazas vale el doble que la luna",
    "rule.exact_limit_halves": "Caer justo en el límite reduce el total a la mitad",
    "passing.left-right-across-none": "Izquierda, derecha, enfrente, sin pase",
    "passing.left-right-across": "Izquierda, derecha, enfrente",
    "passing.left": "Siempre a la izquierda",
    "passing.right": "Siempre a la derecha",
    "passing.never": "Nunca",
    "deals.daily": "Jugar el reparto del día",
    "deals.daily_about": "Las mismas cartas para todo el mundo; cambian a medianoche (UTC).",
    "deals.copy": "Copiar un enlace a este reparto",
    "deals.copied": "Enlace copiado.",
    "deals.copy_by_hand": "Copia esto y envíalo:",
    "deals.paste": "Pega un enlace o un reparto",
    "deals.start": "Jugarlo",
    "deals.copied_code": (
        "Esta copia del juego solo está en tu dispositivo, así que el reparto se ha copiado "
        "como código, con una línea que indica dónde pegarlo."
    ),
    "deals.code": "Abre Corazones y pega esto en «Repartos y enlaces»: {code}",
    "saves.about": (
        "Un solo archivo guarda tu partida, tus ajustes y tus estadísticas. Impórtalo en otro "
        "navegador o en el juego de un solo archivo."
    ),
    "saves.export": "Exportar a un archivo",
    "saves.import": "Importar un archivo (hasta 1 MB)",
    "stats.unaided": "Sin ayuda",
    "stats.helped": "Con pistas o deshacer",
    "stats.matches": "Partidas",
    "stats.wins": "Victorias",
    "stats.places": "1.º, 2.º, 3.º, 4.º",
    "stats.points": "Puntos por mano",
    "stats.moons": "Lunas",
    "stats.queens": "Reinas que te llevaste",
    "stats.streak": "Racha de victorias",
    "stats.best_streak": "Mejor racha",
    "stats.trend": (
        "Puntos por mano en tus últimas partidas; cuantos menos, mejor. Un punto hueco es una "
        "partida con ayuda."
    ),
    "stats.reset": "Borrar estadísticas",
    "setting.language": "Idioma",
    "setting.language.auto": "El del navegador",
    "setting.pace": "Ritmo",
    "setting.pace.slow": "Lento",
    "setting.pace.normal": "Normal",
    "setting.pace.fast": "Rápido",
    "setting.pace.instant": "Instantáneo",
    "setting.deck": "Baraja",
    "setting.deck.large": "Índices grandes",
    "setting.deck.large-four": "Grandes, cuatro colores",
    "setting.deck.standard": "Tradicional",
    "setting.deck.standard-four": "Tradicional, cuatro colores",
    "setting.felt": "Color del tapete",
    "setting.felt.green": "Verde",
    "setting.felt.blue": "Azul",
    "setting.felt.wine": "Granate",
    "setting.felt.slate": "Pizarra",
    "setting.theme": "Tema",
    "setting.theme.auto": "El del sistema",
    "setting.theme.light": "Claro",
    "setting.theme.dark": "Oscuro",
    "setting.sort": "Orden de las cartas",
    "setting.sort.rising": "Ascendente",
    "setting.sort.falling": "Descendente",
    "setting.sort.hearts-first": "Corazones primero",
    "setting.sound": "Sonido",
    "setting.play_forced": "Jugar automáticamente una carta obligada",
    "setting.single_tap": "Jugar una carta con un solo toque",
    "setting.shortcuts": "Atajos de teclado con letras",
    "setting.tracker": "Contador de cartas",
    "setting.names": "Nombres",
    "setting.your_name": "Tu nombre",
    "keys.arrows": "Moverse entre tus cartas",
    "keys.enter_key": "Intro",
    "keys.enter": "Jugar la carta, o elegirla para pasar",
    "keys.p": "Pasar las tres cartas",
    "keys.h": "Pista",
    "keys.e": "Puntos esperados de cada carta",
    "keys.u": "Deshacer",
    "keys.t": "Leer la baza",
    "keys.s": "Leer la puntuación",
    "keys.l": "Última baza",
    "keys.m": "Activar o quitar el sonido",
    "keys.?": "Esta lista",
    "tracker.legend": "Las cartas jugadas están tachadas; las tuyas, recuadradas.",
    "tracker.out": "{suit:cap} que quedan por salir: {ranks}.",
    "tracker.none": "nada",
    "tracker.lacks": "{seat} no tiene {suits}.",
    "tracker.nor": "{most} ni {last}",
    "tracker.passed": "{seat} tiene {cards}, de tu pase.",
    "guide.how-to-play": "Cómo se juega",
    "guide.strategy": "Estrategia",
    "guide.moon": "La luna",
    "guide.questions": "Preguntas",
    "guide.play": "Jugar a Corazones",
    "guide.page": "Abrir como página",
    "guide.table": "En la mesa",
    "guide.held": "Tus cartas",
    "guide.taken": "Cartas ganadas",
    "guide.barred": "{name}, carta no permitida",
    "guide.winning": "{name}, gana la baza",
    # The guided hand
    "lesson.pass": (
        "Los puntos son malos: cada corazón cuesta 1 y la Q♠, 13. Primero, pasa tres cartas. "
        "Las altas, como el A♠ y el K♠, ganan bazas que no quieres."
    ),
    "lesson.first_trick": (
        "Sale el 2♣ y todos deben seguir el palo si pueden. En esta baza no caen puntos, así "
        "que una carta alta es segura."
    ),
    "lesson.follow": (
        "Tienes {suit}, así que debes seguir el palo. La carta más alta gana la baza; de "
        "momento es {top}."
    ),
    "lesson.hearts": (
        "Cada corazón de esta baza cuesta 1 punto a quien la gane. Quédate por debajo de {top} "
        "si puedes."
    ),
    "lesson.queen": (
        "La Q♠ aún no ha salido y cuesta 13. Una pica menor que ella nunca gana la baza de "
        "picas en la que caiga."
    ),
    "lesson.high_spade": (
        "Cuidado: la Q♠ aún no ha salido y cuesta 13. Si juegas el A♠ o el K♠, alguien detrás "
        "de ti puede soltártela."
    ),
    "lesson.hold_queen": (
        "Tienes la Q♠, que cuesta 13. Juégala solo bajo el K♠ o el A♠; si no, usa otra pica."
    ),
    "lesson.queen_on_table": (
        "La Q♠ está en la mesa: 13 puntos para quien gane esta baza. Juega por debajo de la "
        "carta más alta si puedes."
    ),
    "lesson.break_hearts": (
        "Sin {suit}, puedes jugar cualquier carta y no ganarás la baza. El primer corazón "
        "jugado «rompe» corazones: desde entonces se puede salir con ellos."
    ),
    "lesson.discard": (
        "Sin {suit}, puedes jugar cualquier carta y no ganarás la baza. Suelta la más peligrosa."
    ),
    "lesson.discard_queen": (
        "Sin {suit}, puedes jugar cualquier carta: buen momento para regalar la Q♠ y sus 13 puntos."
    ),
    "lesson.lead": (
        "Has ganado la baza, así que sales tú. Una carta baja suele ceder la salida a otro."
    ),
    "lesson.lead_unbroken": (
        "Has ganado la baza, así que sales tú. Tus corazones aparecen atenuados: deben esperar "
        "a que alguien descarte uno."
    ),
    "lesson.lead_broken": (
        "Sales tú y los corazones están rotos, así que vale cualquier palo. Una carta baja "
        "suele ceder la salida a otro."
    ),
    "lesson.done": (
        "Eso es una mano. La partida sigue hasta que alguien llega a 100, y gana el total más bajo."
    ),
    # Hints
    "hint.play": "Juega {cards}.",
    "hint.pass": "Pasa {cards}.",
    "hint.odds": "Puntos que puedes esperar en esta mano: {list}.",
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
    "why.expected": (
        "Puedes esperar unos {points} puntos en esta mano, frente a {other_points} con {cards}."
    ),
    "why.counted": (
        "Contando todos los repartos posibles de las últimas cartas, sumas de media {points} "
        "puntos en esta mano, frente a {other_points} con {cards}."
    ),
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
}
