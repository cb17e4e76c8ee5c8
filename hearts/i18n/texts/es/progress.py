"""Grades, progress and history in Spanish."""

TEXTS: dict[str, str | tuple[str, str]] = {
    # Grades
    "grade.accuracy_is": "Precisión",
    "grade.accuracy": "Precisión {count}",
    "grade.helped": "con ayuda",
    "grade.working": "Repasando tu juego…",
    "grade.achieved": "Logro: {list}",
    # Progress
    "menu.progress": "Progreso",
    "menu.history": "Historial",
    "menu.achievements": "Logros",
    "progress.about": (
        "La precisión mide la calidad de tus decisiones, según lo que sabías en ese momento. "
        "Tener buenas o malas cartas casi no la cambia."
    ),
    "progress.wanted": (
        "Juega {count} mano más sin ayuda y te diré a qué nivel juegas.",
        "Juega {count} manos más sin ayuda y te diré a qué nivel juegas.",
    ),
    "progress.plays_like": "Juegas al nivel {level}",
    "progress.basis": "Precisión de {accuracy} en tus últimas {count} manos sin ayuda.",
    "progress.trend": "Precisión por mano",
    "progress.trend_from": "Tu precisión promedio pasó de {first} a {last}",
    "progress.trend_about": (
        "La línea es el promedio de {count} manos. Un círculo vacío es una mano con ayuda."
    ),
    "progress.losses": "Dónde pierdes puntos",
    "progress.losses_about": (
        "Puntos que te habrías ahorrado con mejores decisiones en tu última mano.",
        "Puntos que te habrías ahorrado con mejores decisiones en tus últimas {count} manos.",
    ),
    "progress.no_losses": (
        "Tus decisiones no te costaron puntos en tu última mano.",
        "Tus decisiones no te costaron puntos en tus últimas {count} manos.",
    ),
    "progress.guide": "Guía",
    "theme.passing": "El pase",
    "theme.leading": "Las salidas",
    "theme.queen": "La reina",
    "theme.moons": "Frenar lunas",
    "theme.endings": "Los finales",
    "theme.following": "Seguir el palo y descartar",
    # History
    "history.empty": "Aquí verás todas las partidas que termines.",
    "history.pages": "Páginas",
    "history.page": "Página {number} de {count}",
    "history.newest": "Últimas partidas",
    "history.newer": "Partidas más recientes",
    "history.older": "Partidas más antiguas",
    "history.oldest": "Primeras partidas",
    "history.out_of_reach": (
        "El navegador no puede leer ahora {count} partida antigua. Inténtalo más tarde.",
        "El navegador no puede leer ahora {count} partidas antiguas. Inténtalo más tarde.",
    ),
    "history.hands": ("{count} mano", "{count} manos"),
    "history.accuracy": "precisión de {count} sobre 100",
    "history.place.1": ("Victoria con {count} punto", "Victoria con {count} puntos"),
    "history.place.2": ("Segundo lugar con {count} punto", "Segundo lugar con {count} puntos"),
    "history.place.3": ("Tercer lugar con {count} punto", "Tercer lugar con {count} puntos"),
    "history.place.4": ("Cuarto lugar con {count} punto", "Cuarto lugar con {count} puntos"),
    "history.damaged": "El registro de esta partida está dañado y no se puede reproducir.",
    "history.gone": "Esta partida ya no está en el historial.",
    "history.costliest": "Los errores más caros",
    "history.at": "Mano {number}, baza {trick}",
    "history.at_pass": "Mano {number}, el pase",
    "history.cost": ("Costó {count} punto", "Costó {count} puntos"),
    # Achievements
    "achievement.earned": "logrado",
    "achievement.tally": "{earned} de {count}",
    "achievement.beat_beginner": "Primera victoria",
    "achievement.beat_beginner.about": "Gana una partida en el nivel Principiante.",
    "achievement.beat_casual": "Como en casa",
    "achievement.beat_casual.about": "Gana una partida en el nivel Aficionado.",
    "achievement.beat_strong": "Experto",
    "achievement.beat_strong.about": "Gana una partida en el nivel Fuerte.",
    "achievement.beat_master": "Matagigantes",
    "achievement.beat_master.about": "Gana una partida en el nivel Maestro.",
    "achievement.three_wins": "Triplete",
    "achievement.three_wins.about": "Gana tres partidas seguidas en un mismo nivel.",
    "achievement.comeback": "Remontada",
    "achievement.comeback.about": "Gana una partida entera después de ir perdiendo por 30 puntos.",
    "achievement.queenless": "Sin corona",
    "achievement.queenless.about": "Gana una partida entera sin llevarte nunca la reina.",
    "achievement.feather": "Peso pluma",
    "achievement.feather.about": (
        "Gana una partida entera con 20 puntos o menos, sin la regla de la J♦."
    ),
    "achievement.moon": "A la luna",
    "achievement.moon.about": "Dispara a la luna.",
    "achievement.masters_moon": "A plena luz",
    "achievement.masters_moon.about": "Dispara a la luna en el nivel Maestro.",
    "achievement.moon_stopped": "Eclipse",
    "achievement.moon_stopped.about": (
        "Frena por tu cuenta la luna de un rival que se quede a cuatro puntos o menos de lograrla."
    ),
    "achievement.escape": "Por un pelo",
    "achievement.escape.about": (
        "Termina sin puntos una mano en la que tengas la reina y, como máximo, otras dos picas."
    ),
    "achievement.flawless": "Impecable",
    "achievement.flawless.about": (
        "Logra una precisión de 100 en una mano con seis decisiones reales o más."
    ),
    "achievement.steady": "Pulso firme",
    "achievement.steady.about": "Logra una precisión de 76 o más en diez manos seguidas.",
    "achievement.like_strong": "Con oficio",
    "achievement.like_strong.about": "Juega como el nivel Fuerte durante 20 manos.",
    "achievement.daily": "Reto aceptado",
    "achievement.daily.about": "Termina un reto diario.",
    "achievement.under_par": "Bajo par",
    "achievement.under_par.about": "Suma menos que el par en un reto diario.",
    "achievement.week": "Una semana entera",
    "achievement.week.about": "Juega el reto diario siete días seguidos, con o sin ayuda.",
    "achievement.month": "Un mes de corazones",
    "achievement.month.about": "Juega el reto diario 30 días seguidos, con o sin ayuda.",
    "home.learn": "Aprender",
    "home.learn.about": "Lecciones y guías",
    "home.back": "Volver a la mesa",
    "settings.look": "Cartas y mesa",
    "settings.aids": "Mientras juegas",
    "settings.players": "Jugadores",
    "progress.tab.progress": "Cómo juegas",
    "progress.tab.statistics": "Tus partidas",
    "history.all": "Todas las partidas",
    "achievement.all": "Todos los logros",
    "achievement.rules": (
        "Un reparto que elegiste no da logros. Si pides una pista o deshaces una jugada, solo "
        "cuentan las rachas del reto diario."
    ),
    "stats.none": "Todavía no tienes partidas terminadas de esta duración en este nivel.",
    "stats.older": (
        "Incluye {count} partida antigua, que pudo jugarse con otro límite.",
        "Incluye {count} partidas antiguas; algunas pudieron jugarse con otro límite.",
    ),
    "queens.title": "¿A quién le toca la reina de picas?",
    "queens.dealt": "Le tocó al repartir",
    "queens.taken": "Se la llevó",
    "queens.none": "Termina una partida y aquí verás a quién le tocó y quién se la llevó.",
    "queens.about": (
        "Se cuenta {count} mano, de cualquier nivel.",
        "Se cuentan {count} manos, de todos los niveles.",
    ),
    "queens.fair": (
        "Con un reparto justo le toca a cada uno unas {count} veces, y lo normal es entre "
        "{least} y {most}."
    ),
    "learn.lesson": "Lección",
    "learn.lesson_on": "Lección: {theme}",
    "learn.costs_most": "Lo que más te cuesta: {theme}.",
}
