"""Saving, export, import and the progress link in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # What storage reports
    "notice.cannot_save": (
        "No se puede guardar, porque el almacenamiento del navegador está bloqueado o lleno. "
        "Puedes seguir jugando y exportar tu progreso."
    ),
    "notice.newer_save": (
        "Aquí hay datos de una versión más reciente del juego. Están a salvo: lo que hagas "
        "ahora no los reemplazará."
    ),
    "notice.damaged_match": (
        "Tu partida guardada estaba dañada, así que empieza una nueva. La copia dañada se incluirá "
        "al exportar."
    ),
    "notice.damaged": (
        "La copia guardada de {subject} estaba dañada. Se conserva todo lo que se pudo leer, y el "
        "resto se incluirá al exportar."
    ),
    "part.match": "tu partida",
    "part.settings": "tus ajustes",
    "part.statistics": "tus estadísticas",
    "part.variants": "tus estadísticas",
    "part.puzzles": "tus problemas resueltos",
    "part.course": "tus lecciones",
    "part.marks": "tus notas",
    "part.form": "tu progreso",
    "part.daily": "tus retos diarios",
    "part.calendar": "tus resultados diarios",
    "part.history": "tu historial",
    "part.older": "tu historial",
    "part.host": "tu mesa de amigos",
    "part.guest": "tu mesa de amigos",
    "part.undo": "lo que reemplazó la última importación",
    "part.unreadable": "unos datos que se habían apartado",
    # A new version
    "notice.new_version": "Hay una versión nueva del juego. Tu partida está guardada.",
    "notice.late_outdated": "Hay una versión nueva del juego. Recarga la página para seguir.",
    # Export and import
    "menu.saves": "Exportar e importar",
    "saves.about": (
        "Un solo archivo guarda tu partida, tus ajustes, tu progreso y tu historial. Consérvalo "
        "como copia de seguridad o impórtalo en otro navegador."
    ),
    "saves.browsers": (
        "Un navegador puede borrar lo que guarda un sitio. Safari lo hace tras una semana sin "
        "visitas, salvo que el juego esté en la pantalla de inicio o en el Dock."
    ),
    "saves.export": "Exportar a un archivo",
    "saves.import": "Importar un archivo (hasta {count} MB)",
    "saves.importing": "Importando…",
    "saves.undo": "Deshacer la última importación",
    "saves.download": (
        "El juego entero también viene en un solo archivo, para guardarlo y jugar sin conexión."
    ),
    "saves.incomplete": (
        "Al archivo le falta {count} partida antigua que el navegador no pudo leer. Inténtalo más "
        "tarde.",
        "Al archivo le faltan {count} partidas antiguas que el navegador no pudo leer. Inténtalo "
        "más tarde.",
    ),
    "notice.bad_file": "No se puede importar ese archivo, y no cambió nada. {cause}",
    "error.no_room": "El navegador no tiene espacio para guardarlo.",
    "notice.imported": "Se importó tu progreso.",
    "notice.imported_unsaved": (
        "Se importó tu progreso, pero aquí no se puede guardar: no se conservará cuando salgas."
    ),
    "notice.undo_import": "Deshacer la importación",
    "notice.import_undone": "Se deshizo la importación.",
    "ask.import.title": "¿Importar este archivo?",
    "ask.import": (
        "Reemplazará tu partida, ajustes, estadísticas, historial, notas, logros, problemas, "
        "lecciones, resultados diarios y racha. Podrás deshacerlo."
    ),
    "ask.import.yes": "Importar",
    "ask.import.no": "Cancelar",
    "ask.undo_import.title": "¿Deshacer la última importación?",
    "ask.undo_import": (
        "Lo que tenías antes reemplazará lo que tienes ahora. También podrás deshacer esto."
    ),
    "ask.undo_import.yes": "Deshacer la importación",
    "ask.undo_import.no": "Cancelar",
    "compare.before": "Ahora",
    "compare.after": "Después",
    "compare.game": "Partida actual",
    "compare.finished": "Terminada",
    "compare.not_begun": "Sin empezar",
    "compare.statistics": "Partidas en las estadísticas",
    "compare.history": "Partidas en el historial",
    "compare.days": "Retos diarios",
    "compare.streak": "Días de racha",
    "compare.puzzles": "Problemas resueltos",
    "compare.lessons": "Lecciones terminadas",
    "compare.achievements": "Logros",
    "compare.damaged": (
        "Hay {count} dato dañado que no se puede usar. Se incluirá igualmente al exportar.",
        "Hay {count} datos dañados que no se pueden usar. Se incluirán igualmente al exportar.",
    ),
    # The progress link
    "menu.move": "Llevar tu progreso",
    "move.about": (
        "Abre este enlace en otro dispositivo o navegador. Lleva tu partida, ajustes, "
        "resultados, racha y problemas resueltos, y ningún servidor los ve."
    ),
    "move.about_file": (
        "En el otro dispositivo, abre Corazones y pega esto en Ajustes, en «Repartos y "
        "enlaces». Lleva tu partida, ajustes, resultados, racha y problemas resueltos."
    ),
    "move.link": "Enlace con tu progreso",
    "move.send": "Enviar",
    "move.copy": "Copiar",
    "move.install": (
        "En un iPhone o iPad, toca Compartir y agrega el juego a la pantalla de inicio. Tu "
        "progreso va con él, y ahí Safari no lo borra."
    ),
    "move.history": "Para llevar también el historial de tus partidas, exporta un archivo.",
    "move.too_large": "Tu progreso no cabe en un enlace. Expórtalo a un archivo.",
    "notice.bad_progress": "No se puede importar ese enlace, y no cambió nada. {cause}",
    "error.progress_damaged": "Está incompleto o dañado. Vuelve a copiar el enlace entero.",
    "ask.move.title": "¿Traer aquí este progreso?",
    "ask.move": (
        "Reemplazará tu partida, ajustes, estadísticas, notas, logros, problemas, lecciones, "
        "resultados diarios y racha. Tu historial se conserva. Podrás deshacerlo."
    ),
    "ask.move.yes": "Importar",
    "ask.move.no": "Cancelar",
    "notice.safari": (
        "Safari borra las partidas tras una semana sin visitas, salvo que instales el juego."
    ),
    "notice.keep_progress": "Conservar mi progreso",
}
