"""The puzzles' sentences, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "home.puzzles.about": ("{count} resuelto", "{count} resueltos"),
    "home.puzzles.new": "Encuentra la mejor carta",
    "puzzle.list": "Problemas",
    "table.puzzle": "Problema",
    "puzzle.title.easy": "Problema fácil",
    "puzzle.title.medium": "Dificultad media",
    "puzzle.title.hard": "Problema difícil",
    "puzzle.title.own": "De tu partida",
    "puzzle.question": "¿Cuál es la mejor carta?",
    "puzzle.again": "Aquí te equivocaste antes. ¿Cuál es la mejor carta?",
    "puzzle.third": "Ya hay dos cartas elegidas. ¿Qué otra pasarías?",
    "puzzle.pass": "Aquí te equivocaste antes. ¿Qué tres conviene pasar?",
    "puzzle.judging": "Revisando tu elección…",
    "puzzle.right": "Correcto: {cards}.",
    "puzzle.hinted": "Con la pista: {cards}.",
    "puzzle.comes_back": "Este volverá otro día.",
    "puzzle.close": "La pista prefiere {cards}, pero por muy poco.",
    "puzzle.cost": (
        "Tu elección cuesta cerca de {count} punto.",
        "Tu elección cuesta unos {count} puntos.",
    ),
    "puzzle.cost_in_match": (
        "Con estos totales, tu elección cuesta cerca de {count} punto.",
        "Con estos totales, tu elección cuesta unos {count} puntos.",
    ),
    "puzzle.totals": "Mira los totales: la partida termina a los {count} puntos.",
    "puzzle.house_rules": "Se juega con reglas caseras.",
    "puzzle.queen_out": "La Q♠ sigue en juego.",
    "puzzle.next": "Siguiente",
    "puzzle.run": ("{count} acierto seguido", "{count} aciertos seguidos"),
    "puzzle.runs": (
        "Aciertos seguidos: {run}. Tu récord: {best}. Si te equivocas en un problema, volverá "
        "otro día."
    ),
    "puzzle.rating": "Tu nivel en problemas: {rating}",
    "puzzle.rating_about": (
        "Sube cuando resuelves un problema nuevo, y decide la dificultad del siguiente."
    ),
    "puzzle.rated": "Este problema es de nivel {rating}.",
    "puzzle.none_this_hard": "Ninguno de esta dificultad",
    "theme.shooting": "Disparar a la luna",
    "theme.score": "Mirar el marcador",
    "puzzle.mixed": "Un poco de todo",
    "puzzle.solved_of": "Resueltos: {count} de {total}",
    "puzzle.own": "Tus propios errores",
    "puzzle.own_due": ("{count} para repasar hoy", "{count} para repasar hoy"),
    "puzzle.own_none": (
        "Hoy no hay ninguno. Aquí vuelven los mayores errores de tus partidas terminadas."
    ),
    "puzzle.difficulty": "Dificultad",
    "puzzle.difficulty.auto": "Auto",
    "puzzle.difficulty.easy": "Fácil",
    "puzzle.difficulty.medium": "Media",
    "puzzle.difficulty.hard": "Difícil",
    "setting.check_play": "Revisar mi jugada: avisar antes de un error grave",
    "check.wait": "Revisando…",
    "check.card": (
        "¿Seguro? {cards:cap} cuesta unos {count} puntos. Repite la jugada para confirmar, o "
        "elige otra."
    ),
    "check.pass": (
        "¿Seguro? Ese pase cuesta unos {count} puntos. Toca Pasar otra vez para confirmar, o "
        "cámbialo."
    ),
    "card.right": "{name}, tu elección, correcta",
    "card.wrong": "{name}, tu elección, incorrecta",
    "error.given_pick": "Esa carta ya está elegida. Elige la tercera.",
    "story.title": "La mano hasta ahora",
    "story.trick": "Baza",
    "story.led": "carta de salida",
    "story.took": "se llevó la baza",
    "story.legend": "La flecha marca la salida, y el recuadro, la carta que se llevó la baza.",
}
