"""The puzzles' sentences, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "home.puzzles.about": ("{count} resuelto", "{count} resueltos"),
    "home.puzzles.new": "Encuentra la mejor carta",
    "puzzle.list": "Problemas",
    "table.puzzle": "Problema",
    "puzzle.title.easy": "Problema fácil",
    "puzzle.title.medium": "Problema medio",
    "puzzle.title.hard": "Problema difícil",
    "puzzle.title.own": "De tu partida",
    "puzzle.question": "¿Cuál es la mejor carta?",
    "puzzle.again": "Aquí fallaste una vez. ¿Cuál es la mejor carta?",
    "puzzle.third": "Ya hay dos elegidas. ¿Cuál debe ser la tercera?",
    "puzzle.pass": "Aquí fallaste una vez. ¿Qué tres conviene pasar?",
    "puzzle.judging": "Valorando tu elección…",
    "puzzle.right": "Correcto: {cards}.",
    "puzzle.close": "La pista prefiere {cards}, pero por muy poco.",
    "puzzle.cost": (
        "Tu elección cuesta cerca de {count} punto.",
        "Tu elección cuesta unos {count} puntos.",
    ),
    "puzzle.queen_out": "La Q♠ aún no ha salido.",
    "puzzle.next": "Siguiente",
    "puzzle.run": ("{count} acierto seguido", "{count} aciertos seguidos"),
    "puzzle.runs": (
        "Aciertos seguidos: {run}. Tu récord: {best}. El problema que falles volverá otro día."
    ),
    "puzzle.mixed": "Un poco de todo",
    "puzzle.solved_of": "Resueltos: {count} de {total}",
    "puzzle.own": "Tus propios errores",
    "puzzle.own_due": ("{count} para repasar hoy", "{count} para repasar hoy"),
    "puzzle.own_none": "Hoy no hay ninguno. Aquí vuelven los más caros de tus partidas terminadas.",
    "puzzle.difficulty": "Dificultad",
    "puzzle.difficulty.auto": "Auto",
    "puzzle.difficulty.easy": "Fácil",
    "puzzle.difficulty.medium": "Media",
    "puzzle.difficulty.hard": "Difícil",
    "setting.check_play": "Revisar mi jugada: avisar antes de un error grave",
    "check.wait": "Comprobando…",
    "check.card": "¿Seguro? {cards:cap} cuesta unos {count} puntos. Repite la jugada o elige otra.",
    "check.pass": "¿Seguro? Ese pase cuesta unos {count} puntos. Vuelve a pasar o cámbialo.",
    "card.right": "{name}, tu elección, correcta",
    "card.wrong": "{name}, tu elección, incorrecta",
    "error.given_pick": "Esa carta se pasa en cualquier caso. Elige la tercera.",
    "story.title": "Lo jugado",
    "story.passed": "Pasaste {cards} a {seat}.",
    "story.trick": "Baza",
    "story.led": "carta de salida",
    "story.took": "se llevó la baza",
    "story.legend": "La flecha marca la salida, y el recuadro, la carta que se llevó la baza.",
    "notice.damaged_puzzles": (
        "Tu registro de problemas estaba dañado. Se ha apartado y empieza de cero."
    ),
    "notice.recovered_puzzles": (
        "Tu registro de problemas estaba dañado y se ha apartado. Se usa el anterior."
    ),
}
