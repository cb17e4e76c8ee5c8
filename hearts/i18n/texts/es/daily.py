"""The daily challenge and dates in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "daily.title": "Reto diario",
    "table.daily": "Reto {number}/{count}",
    "daily.about": "Cuatro manos, iguales para todos",
    "daily.continue": "A medias: continúa",
    "ask.daily.title": "¿Empezar de nuevo este reto?",
    "ask.daily": "Se perderá el intento en curso.",
    "ask.daily.yes": "Empezar de nuevo",
    "ask.daily.no": "Cancelar",
    "daily.rules": (
        "Cuatro manos contra Fuerte, nuevas cada día a medianoche. El par es lo que consigue "
        "Maestro en tu asiento. Solo cuenta tu primer intento, y solo suma a la racha el reto que"
        " se juega en su día."
    ),
    "daily.par": "Par",
    "daily.par_about": "El par es lo que sumó el Maestro con tus cartas. Cuanto menos, mejor.",
    "daily.par_working": "El Maestro aún está jugando tus cartas para fijar el par.",
    "daily.so_far": "El par era {par}. De momento: tú {own}, el par {total}.",
    "daily.repeat": "Esta vez has sumado {count}. El que cuenta es tu primer intento, aquí debajo.",
    "daily.points": ("{count} punto", "{count} puntos"),
    "daily.under": "{count} bajo par",
    "daily.over": "{count} sobre par",
    "daily.level": "En el par",
    "daily.ahead": "{name} queda a {count} de ti.",
    "daily.behind": "{name} te gana por {count}.",
    "daily.tied": "{name} empata contigo.",
    "notice.own_result": "Ese enlace lleva tu propio resultado.",
    "daily.friend": "Tu rival",
    "daily.streak": ("Racha de {count} día", "Racha de {count} días"),
    "daily.streak_unit": ("día de racha", "días de racha"),
    "daily.calendar": "Calendario",
    "daily.earlier": "Mes anterior",
    "daily.later": "Mes siguiente",
    "daily.play": "Jugar el {date}",
    "daily.resume": "Continuar el {date}",
    "daily.again": "Jugar otra vez",
    "daily.share": "Compartir",
    "daily.share_title": "Reto diario de Corazones, {date}",
    "daily.code": "Pega esto en «Repartos y enlaces»: {code}",
    "daily.copied": "Se ha copiado tu resultado. Pégalo donde quieras.",
    "error.daily_date": "«{text}» no es una fecha como 2026-12-25.",
    "error.daily_future": "El reto del {text} aún no ha salido.",
    "date.months": (
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    ),
    "date.initials": "L M X J V S D",
    "date.day": "{day} de {month}",
    "date.full": "{day} de {year}",
    "date.month": "{month:cap} de {year}",
}
