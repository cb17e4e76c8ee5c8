"""Analyse's sentences, in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "analyse.title": "Analizar",
    "analyse.about": "Una mano de otra mesa",
    "analyse.intro": (
        "Marca las 13 cartas que tenías antes del pase. Luego anota el pase y cada jugada, y "
        "recibirás un consejo cada vez que te toque."
    ),
    "analyse.more": ("Falta {count}.", "Faltan {count}."),
    "analyse.ask.dealt": "¿Qué cartas te repartieron?",
    "analyse.ask.direction": "¿Hacia dónde pasaste?",
    "analyse.ask.passed": "¿Qué tres cartas pasaste?",
    "analyse.ask.received": "¿Qué tres cartas recibiste?",
    "analyse.ask.opener": "¿Quién tenía el 2♣ y salió?",
    "analyse.ask.nothing": "La mano terminó",
    "analyse.lead.0": "Te toca salir",
    "analyse.lead.1": "¿Con qué salió el de tu izquierda?",
    "analyse.lead.2": "¿Con qué salió el de enfrente?",
    "analyse.lead.3": "¿Con qué salió el de tu derecha?",
    "analyse.play.0": "Te toca",
    "analyse.play.1": "¿Qué jugó el de tu izquierda?",
    "analyse.play.2": "¿Qué jugó el de enfrente?",
    "analyse.play.3": "¿Qué jugó el de tu derecha?",
    "analyse.possible": (
        "Las cartas iluminadas son las que pudo jugar. Las tuyas tienen borde azul."
    ),
    "analyse.look_back": "Con Deshacer puedes volver a cualquiera de tus turnos.",
    "analyse.go_on": "Para seguir, marca la carta que jugaste.",
    "analyse.thinking": "Pensando…",
    "analyse.hint": "Pista: {text}",
    "analyse.pass_good": "No había un pase mejor que el tuyo.",
    "analyse.pass_cost": (
        "Tu pase costó más o menos {count} punto más que el sugerido.",
        "Tu pase costó unos {count} puntos más que el sugerido.",
    ),
    "analyse.way.left": "Izquierda",
    "analyse.way.right": "Derecha",
    "analyse.way.across": "Enfrente",
    "analyse.way.none": "Sin pase",
    "analyse.seat.0": "Tú",
    "analyse.seat.1": "Izquierda",
    "analyse.seat.2": "Enfrente",
    "analyse.seat.3": "Derecha",
    "analyse.points": ("{count} pto.", "{count} ptos."),
    "analyse.exchange": "Pasaste {cards}, y recibiste {other}.",
    "analyse.deck": "La baraja",
    "analyse.mine": "{name}, carta tuya",
    "analyse.gone": "{name}, carta ya jugada",
    "analyse.correct": "Corregir una carta",
    "analyse.ask.wrong": "¿Qué carta no tenías?",
    "analyse.ask.right": "¿Qué carta tenías en su lugar?",
    "analyse.correct_about": "El pase y las jugadas se conservan mientras sigan siendo posibles.",
    "analyse.cut_short": (
        "Las jugadas siguientes no son posibles con esa carta. Con Deshacer las recuperas."
    ),
    "analyse.totals_are": "Totales: {list}",
    "analyse.past_limit": (
        "Un total de {total} ya alcanzó el límite de {limit}, así que esta mano cuenta como "
        "desempate. Si no es así, cambia el total o el límite."
    ),
    "analyse.redo": "Rehacer",
    "analyse.clear": "Empezar de nuevo",
    "analyse.share": "Copiar un enlace",
    "analyse.conditions": "Puntos y reglas",
    "analyse.totals": "Totales antes de esta mano",
    "analyse.bad_total": "Un total debe ser un número entero entre −{most} y {most}.",
    "analyse.bad_rule": "Las jugadas anotadas no cumplirían esa regla. Deshazlas primero.",
    "analyse.bad_link": "No se puede abrir esa posición. {cause}",
    "error.position": "El enlace está incompleto o fue modificado.",
    "error.not_wanted": "Responde primero a esta pregunta.",
    "error.dealt_to_you": "Ya tenías {card} desde el reparto.",
    "error.already_played": "{card:cap} ya se jugó.",
    "error.yours": "{card:cap} está entre tus cartas, y no te toca a ti.",
    "error.cannot_have_played": "Según el pase y las cartas ya jugadas, no pudo jugar {card}.",
}
