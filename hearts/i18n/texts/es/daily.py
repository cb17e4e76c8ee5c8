"""The daily challenge and dates in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "daily.title": "Reto diario",
    "table.daily": "Reto {number}/{count}",
    "daily.about": "Cuatro manos, iguales para todos",
    "daily.continue": "Sigue donde lo dejaste",
    "ask.daily.title": "¿Empezar de nuevo este reto?",
    "ask.daily": "Se perderá el intento en curso.",
    "ask.daily.yes": "Empezar de nuevo",
    "ask.daily.no": "Cancelar",
    "daily.rules": (
        "Cada medianoche hay cuatro manos nuevas, contra rivales de nivel Fuerte. El par es lo "
        "que suma el Maestro con tus cartas: intenta sumar menos. Solo cuenta tu primer "
        "intento. Para mantener tu racha, juega cada reto en su día."
    ),
    "daily.par": "Par",
    "daily.par_working": "El Maestro aún está jugando tus cartas para fijar el par.",
    "daily.so_far": (
        "Con tus cartas, el Maestro sumó {par}. Por ahora llevas {own}, y el Maestro, {total}."
    ),
    "daily.repeat": "Esta vez sumaste {count}. Aquí ves tu primer intento, que es el que cuenta.",
    "daily.points": ("{count} punto", "{count} puntos"),
    "daily.under": ("{count} punto bajo par", "{count} puntos bajo par"),
    "daily.over": ("{count} punto sobre par", "{count} puntos sobre par"),
    "daily.level": "Igualaste el par",
    "daily.ahead": "Le ganas a {name} por {count}.",
    "daily.behind": "{name} te gana por {count}.",
    "daily.tied": "{name} empata contigo.",
    "notice.own_result": "Ese enlace lleva tu propio resultado.",
    "daily.friend": "Tu amigo",
    "daily.streak": ("Racha de {count} día", "Racha de {count} días"),
    "daily.calendar": "Calendario",
    "daily.earlier": "Mes anterior",
    "daily.later": "Mes siguiente",
    "daily.play": "Jugar el {date}",
    "daily.resume": "Continuar el {date}",
    "daily.again": "Jugar otra vez",
    "daily.share": "Compartir",
    "daily.share_title": "Reto diario de Corazones, {date}",
    "daily.code": "Pega esto en Ajustes, en «Repartos y enlaces»: {code}",
    "daily.copied": "Se copió tu resultado. Pégalo en un mensaje.",
    "error.daily_date": "«{text}» no es una fecha como 2026-12-25.",
    "error.daily_future": "El reto del {text} todavía no está disponible.",
    "date.months": (
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    ),
    "date.initials": "L M M J V S D",
    "date.day": "{day} de {month}",
    "date.full": "{day} de {year}",
    "date.month": "{month:cap} de {year}",
    "daily.done": "Listo",
    "daily.totals": "Sumaste {own}. Con tus cartas, el Maestro sumó {par}.",
    "daily.to_beat": (
        "{name} sumó {count} punto en estas cuatro manos. ¿Puedes sumar menos?",
        "{name} sumó {count} puntos en estas cuatro manos. ¿Puedes sumar menos?",
    ),
    "daily.friend_so_far": "A esta altura {name} llevaba {own}, y terminó con {total}.",
    "daily.took_queen": "Te llevaste la Q♠ en la baza {number}.",
    "daily.took_hearts": ("Te llevaste {count} corazón.", "Te llevaste {count} corazones."),
    "daily.took_nothing": "No te llevaste ningún punto.",
}
