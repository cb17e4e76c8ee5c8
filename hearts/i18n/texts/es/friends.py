"""Play with friends."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "friends.title": "Amigos",
    "friends.apart": "Cada uno en su dispositivo",
    "friends.apart.about": (
        "Abre una mesa y envía su enlace. El ordenador ocupa los asientos libres."
    ),
    "friends.note": (
        "Las jugadas viajan cifradas por intermediarios: {list}. Estos ven tu dirección de "
        "internet y no garantizan nada. El dispositivo del anfitrión guarda las cartas de todos."
    ),
    "friends.host": "Abrir una mesa",
    "friends.own_broker": "Usar tu propio intermediario",
    "friends.relay": "Su dirección (MQTT sobre WebSocket)",
    "friends.here": "En un solo dispositivo",
    "friends.here.about": (
        "Se pasa de mano en mano. Las cartas de cada uno quedan tapadas y no hace falta conexión."
    ),
    "friends.one_device": "Jugar en un dispositivo",
    "friends.invited": "¿Tienes invitación?",
    "friends.paste": "Pega el enlace o el código",
    "friends.open": "Abrir la invitación",
    "friends.yours": "Tu mesa",
    "friends.kept": "Sigue como la dejaste. Ciérrala para abrir otra.",
    "friends.own_link": "Esta invitación es la tuya.",
    "friends.resume": "Volver a la mesa",
    "friends.close": "Cerrar la mesa",
    "friends.leave": "Dejar la mesa",
    "friends.you_are_invited": "Te invitan a una partida",
    "friends.join": "Unirme",
    "friends.connecting": "Buscando la mesa…",
    "friends.invite": "Invitar",
    "friends.link": "El enlace",
    "friends.link_about": "Quien lo tenga puede ocupar un asiento libre.",
    "friends.qr": "El enlace como código QR",
    "friends.share": "Enviar",
    "friends.copy_code": "Copiar el código",
    "friends.code": "Abre Corazones, elige Amigos y pega esto: {code}",
    "friends.copied": "Copiado. Pégalo en un mensaje.",
    "friends.seats": "Asientos",
    "friends.seated": ("Hay {count} persona en la mesa.", "Hay {count} personas en la mesa."),
    "friends.seat_here": "Añadir a alguien aquí",
    "friends.name_of": "Nombre del asiento {number}",
    "friends.next_face": "Otra cara para {name}",
    "friends.shift": "Mover a {name} al asiento siguiente",
    "friends.remove": "Quitar a {name}",
    "friends.game": "La partida",
    "friends.done": "Listo",
    "friends.hints": "Permitir pistas",
    "friends.hints_on": "Se permiten las pistas.",
    "friends.no_hints": "En esta mesa no hay pistas.",
    "friends.too_many": "Hay más de {count} personas sentadas. Quita a alguien o añade asientos.",
    "friends.host_deals": "Esperando a que el anfitrión reparta.",
    "friends.dealt_again": "El anfitrión ha empezado otra partida.",
    "friends.cover": "Pasa el dispositivo a {name}",
    "friends.uncover": "Ver mis cartas",
    "friends.see": "Como {seat}",
    "friends.waiting": "Esperando a {list}.",
    "friends.away": "Ausente",
    "friends.stand_in": "Suplente",
    "friends.is_away": "{name} está ausente.",
    "friends.is_back": "{name} está aquí, y el ordenador tiene sus cartas.",
    "friends.hand_over": "Que juegue el ordenador",
    "friends.hand_back": "Devolver el asiento",
    "friends.stood_in_for": (
        "El ordenador juega por ti hasta que el anfitrión te devuelva el asiento."
    ),
    "friends.host_away": "El anfitrión está ausente. La partida seguirá cuando vuelva.",
    "friends.no_answer": (
        "Nadie responde. O la invitación ha caducado, o el anfitrión no tiene la página abierta."
    ),
    "friends.no_broker": "Ningún intermediario responde. Revisa tu conexión.",
    "friends.react": "Reaccionar",
    "friends.says": "{seat}: {text}",
    "role.host": "Anfitrión",
    "role.guest": "En su dispositivo",
    "role.computer": "Ordenador",
    "role.here": "En este dispositivo",
    "role.beside_host": "Con el anfitrión",
    "reaction.hello": "¡Hola!",
    "reaction.well_played": "¡Bien jugado!",
    "reaction.ouch": "¡Ay!",
    "reaction.oops": "¡Uy!",
    "reaction.thanks": "¡Gracias!",
    "reaction.good_game": "¡Buena partida!",
    "refusal.full": "Esa mesa está llena.",
    "refusal.begun": "Esa partida ya ha empezado: la invitación no sirve hasta la siguiente.",
    "refusal.removed": "El anfitrión te ha quitado de la mesa.",
    "refusal.closed": "El anfitrión ha cerrado la mesa, y su invitación ha caducado.",
    "refusal.version": (
        "El anfitrión tiene otra versión del juego. Los dos necesitan la más reciente."
    ),
    "fault.insecure": (
        "La dirección de esta página empieza por http, y así el navegador no permite cifrar. "
        "Ábrela con https o usa el juego en un solo archivo."
    ),
    "fault.download": (
        "No se pudo descargar la parte que conecta con los amigos. Revisa tu conexión."
    ),
    "fault.key": "La clave de esta mesa está dañada. Hace falta una invitación nueva.",
    "error.relay": (
        "«{text}» no es la dirección de un intermediario: debe empezar por wss:// (o "
        "ws://localhost)."
    ),
    "error.no_invitation": "Eso no es una invitación: le falta «#join=».",
    "error.invitation_cut": "La invitación está cortada. Cópiala entera o pídela de nuevo.",
    "error.invitation_damaged": "La invitación está alterada. Pídela de nuevo.",
    "error.invitation_version": (
        "La invitación es de otra versión del juego. Los dos necesitan la más reciente."
    ),
    "notice.bad_invitation": "{cause}",
    "error.kept_damaged": "La mesa guardada está dañada y no se puede reanudar.",
    "error.other_tab": "Esa mesa ha pasado a otra pestaña.",
    "ask.close_table.title": "¿Cerrar la mesa?",
    "ask.close_table": "La partida termina para todos, y su invitación caduca.",
    "ask.close_table.yes": "Cerrar la mesa",
    "ask.close_table.no": "Conservarla",
    "ask.leave_table.title": "¿Dejar la mesa?",
    "ask.leave_table": "El ordenador se queda con tu asiento.",
    "ask.leave_table.yes": "Dejarla",
    "ask.leave_table.no": "Quedarme",
    "ask.remove.title": "¿Quitar a esta persona?",
    "ask.remove": "El ordenador se queda con su asiento.",
    "ask.remove.yes": "Quitar",
    "ask.remove.no": "Cancelar",
    "ask.one_device.title": "¿Seguir en un solo dispositivo?",
    "ask.one_device": (
        "Todos conservan su asiento y juegan en este dispositivo. La invitación caduca."
    ),
    "ask.one_device.yes": "Usar este dispositivo",
    "ask.one_device.no": "Seguir intentándolo",
}
