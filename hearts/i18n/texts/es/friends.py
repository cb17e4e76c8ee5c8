"""Play with friends."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "friends.title": "Amigos",
    "friends.apart": "Cada uno en su dispositivo",
    "friends.apart.about": (
        "Abre una mesa y envía el enlace a tus amigos. La computadora ocupa los asientos libres."
    ),
    "friends.note": "La partida viaja cifrada.",
    "friends.host": "Abrir una mesa",
    "friends.relay": "Usar tu propio servidor (MQTT sobre WebSocket)",
    "friends.here": "En un solo dispositivo",
    "friends.here.about": (
        "Se pasa de mano en mano. Nadie ve las cartas de los demás y no hace falta internet."
    ),
    "friends.one_device": "Jugar en un dispositivo",
    "friends.invited": "¿Tienes una invitación?",
    "friends.paste": "Pega el enlace o el código",
    "friends.open": "Abrir la invitación",
    "friends.yours": "Tu mesa",
    "friends.kept": "Tu mesa sigue como la dejaste. Para abrir otra, primero cierra esta.",
    "friends.own_link": "Esta es la invitación a tu propia mesa.",
    "friends.resume": "Volver a la mesa",
    "friends.close": "Cerrar la mesa",
    "friends.leave": "Dejar la mesa",
    "friends.you_are_invited": "Te invitan a jugar",
    "friends.join": "Unirme",
    "friends.connecting": "Buscando la mesa…",
    "friends.invite": "Invita a tus amigos",
    "friends.link": "Enlace de esta mesa",
    "friends.link_about": (
        "Envía el enlace y vuelve aquí. Tus amigos solo pueden entrar mientras tengas esta "
        "página a la vista."
    ),
    "friends.qr": "El enlace como código QR",
    "friends.share": "Enviar",
    "friends.copy_code": "Copiar el código",
    "friends.code": (
        "¡Ven a jugar a Corazones conmigo! Abre el juego, elige Amigos y pega esto: {code}"
    ),
    "friends.copied": (
        "Copiado. Pégalo en un mensaje y vuelve aquí para que tus amigos puedan entrar."
    ),
    "friends.seats": "Asientos",
    "friends.seated": ("Hay {count} persona en la mesa.", "Hay {count} personas en la mesa."),
    "friends.seat_here": "Añadir a alguien aquí",
    "friends.name_of": "Nombre del asiento {number}",
    "friends.next_face": "Cambiar el personaje de {name}",
    "friends.shift": "Mover a {name} al asiento siguiente",
    "friends.remove": "Quitar a {name}",
    "friends.game": "La partida",
    "friends.done": "Listo",
    "friends.hints": "Permitir pistas",
    "friends.hints_on": "Se permiten las pistas.",
    "friends.no_hints": "En esta mesa no hay pistas.",
    "friends.too_many": (
        "Hay más de {count} personas en la mesa. Quita a alguien o elige más jugadores."
    ),
    "friends.host_deals": "Esperando a que el anfitrión reparta.",
    "friends.dealt_again": "Ya empezó la siguiente partida.",
    "friends.cover": "Pásale el dispositivo a {name}",
    "friends.uncover": "Ver mis cartas",
    "friends.see": "Juego de {seat}",
    "friends.waiting": "Esperando a {list}.",
    "friends.is_away": "{name} perdió la conexión.",
    "friends.is_back": "{name} está de vuelta.",
    "friends.hand_over": "Que juegue la computadora",
    "friends.hand_back": "Devolver el asiento",
    "friends.stood_in_for": "La computadora está jugando por ti.",
    "friends.host_away": "El anfitrión no está. El juego sigue en cuanto vuelva.",
    "friends.no_answer": (
        "Esperando al anfitrión, que quizá esté en otra aplicación. Quédate aquí y entrarás "
        "cuando vuelva."
    ),
    "friends.react": "Reaccionar",
    "friends.says": "{seat}: {text}",
    "role.host": "Anfitrión",
    "role.guest": "En su dispositivo",
    "role.computer": "Computadora",
    "role.here": "En este dispositivo",
    "role.beside_host": "Con el anfitrión",
    "reaction.hello": "¡Hola!",
    "reaction.well_played": "¡Bien jugado!",
    "reaction.ouch": "¡Ay!",
    "reaction.oops": "¡Uy!",
    "reaction.thanks": "¡Gracias!",
    "reaction.good_game": "¡Buena partida!",
    "refusal.full": "La mesa está llena. Quédate aquí y entrarás si se libera un asiento.",
    "refusal.begun": (
        "Hay una partida en curso. Quédate aquí: el anfitrión puede darte un asiento o "
        "devolverte el tuyo."
    ),
    "refusal.removed": "El anfitrión te quitó de la mesa.",
    "refusal.closed": "El anfitrión cerró la mesa.",
    "refusal.version": (
        "El anfitrión tiene otra versión del juego. Hay que recargar las dos páginas; nadie "
        "pierde su asiento."
    ),
    "fault.insecure": (
        "Para jugar en línea hace falta una página segura. Ábrela con https en vez de http, o "
        "descarga el juego."
    ),
    "fault.download": "No se pudo descargar una parte del juego. Revisa tu conexión.",
    "fault.key": (
        "No se puede abrir esta mesa porque sus datos están dañados. Déjala y empieza de nuevo."
    ),
    "error.relay": (
        "«{text}» no es la dirección de un servidor. Debe empezar con wss:// (o ws://localhost)."
    ),
    "error.no_invitation": (
        "Eso no parece una invitación. Pega el enlace completo, con la parte «#join=»."
    ),
    "error.invitation_cut": (
        "A esta invitación le falta una parte. Cópiala completa o pídela de nuevo."
    ),
    "error.invitation_damaged": "Esta invitación tiene un error. Pídela de nuevo.",
    "error.invitation_version": (
        "Esta invitación es de otra versión del juego. Recarga la página y pídele al anfitrión "
        "que haga lo mismo."
    ),
    "notice.bad_invitation": "{cause}",
    "error.kept_damaged": "La mesa guardada está dañada y no se puede abrir.",
    "error.other_tab": "Esa mesa ahora está abierta en otra pestaña.",
    "ask.close_table.title": "¿Cerrar la mesa?",
    "ask.close_table": "La partida terminará para todos y el enlace dejará de funcionar.",
    "ask.close_table.yes": "Cerrar la mesa",
    "ask.close_table.no": "Dejarla abierta",
    "ask.leave_table.title": "¿Dejar la mesa?",
    "ask.leave_table": "La computadora ocupará tu lugar. Puedes volver con el mismo enlace.",
    "ask.leave_table.yes": "Dejar la mesa",
    "ask.leave_table.no": "Quedarme",
    "ask.remove.title": "¿Quitar a esta persona?",
    "ask.remove": "La computadora jugará sus cartas. Solo podrá volver si tú lo permites.",
    "ask.remove.yes": "Quitar",
    "ask.remove.no": "Cancelar",
    "ask.one_device.title": "¿Seguir en un solo dispositivo?",
    "ask.one_device": (
        "Todos conservan su asiento y juegan en este dispositivo. El enlace dejará de funcionar."
    ),
    "ask.one_device.yes": "Usar este dispositivo",
    "ask.one_device.no": "Seguir intentando",
    "friends.details": "Detalles",
    "friends.note_details": (
        "Las jugadas pasan por {list}. Estos servidores no pueden leerlas, pero ven tu "
        "dirección IP y a veces pueden fallar. El dispositivo del anfitrión guarda las cartas "
        "de todos."
    ),
    "friends.seat_is_kept": "De vuelta a la mesa",
    "friends.reconnecting": "Reconectando…",
    "friends.invitation": "¡Ven a jugar a Corazones conmigo! No hay que instalar nada: {link}",
    "friends.namesake": "{name} ({face})",
    "friends.to_next_game": "Ir a mis cartas",
    "friends.play_again": "Jugar otra vez",
    "friends.change_game": "Cambiar reglas",
    "friends.to_lobby": "Cambiar las reglas o los asientos",
    "friends.see_result": "Ver el resultado",
    "friends.game_stopped": "Se detuvo la partida para preparar otra.",
    "friends.tally": "Así va la mesa",
    "friends.tally.games": "Victorias",
    "friends.tally.moons": "Lunas",
    "friends.tally.queens": "Reinas",
    "friends.games_won": "Partidas ganadas: {list}.",
    "friends.wins": "¡Gana {name}!",
    "friends.win": "¡Ganan {name}!",
    "friends.grade_is_for": "El comentario es sobre cómo jugó {seat}.",
    "friends.not_graded": "Las jugadas de la computadora no cuentan para tu precisión.",
    "friends.took_last_trick": "{seat} se llevó la última baza.",
    "friends.has_left": "{name} dejó la mesa.",
    "friends.has_left_game": "{name} dejó la mesa. La computadora jugará sus cartas.",
    "friends.computer_plays_for": "La computadora está jugando por {name}.",
    "friends.takes_over": "{newcomer} entra a jugar en lugar de {name}.",
    "friends.has_other_version": (
        "{name} tiene otra versión del juego. Hay que recargar su página y la del anfitrión."
    ),
    "friends.missing": ("{list} no tiene conexión.", "{list} no tienen conexión."),
    "friends.take_back": "Jugar mis cartas",
    "friends.asks": "{name} pide un asiento.",
    "friends.someone_asks": "Alguien pide un asiento.",
    "friends.give_seat": "Darle el asiento de {name}",
    "friends.give_computer_seat": "Darle uno de la computadora",
    "friends.let_in": "Dejar que entre",
    "friends.not_now": "Ahora no",
    "friends.ask_again": "Pedir un asiento",
    "friends.host_long_away": "El anfitrión sigue sin volver. Puedes esperar o dejar la mesa.",
    "friends.still_no_answer": (
        "Todavía no hay respuesta. Pídele al anfitrión que vuelva al juego, o que envíe otro "
        "enlace si ya cerró la mesa."
    ),
    "friends.no_connection": "No hay conexión. Reconectando… Si sigue así, prueba con otra red.",
    "absence.away": "Ausente",
    "absence.unknown": "Conectando",
    "absence.other_version": "Otra versión",
    "absence.stand_in": "Automático",
    "absence.left": "Se fue",
    "role.stand_in": "La computadora juega en su lugar",
    "role.left": "Se fue. La computadora juega sus cartas",
    "refusal.next_hand": "¡Ya tienes asiento! Entras en la próxima mano.",
    "refusal.consent": "Esperando a que el anfitrión te deje volver.",
    "refusal.replaced": "Tu asiento pasó a otro dispositivo.",
    "refusal.left": "Dejaste la mesa.",
    "ask.missing.title": "¿Repartir aunque falte alguien?",
    "ask.missing": "La computadora jugará por quien falte, hasta que vuelva.",
    "ask.missing.yes": "Repartir igual",
    "ask.missing.no": "Esperar",
    "ask.lobby.title": "¿Detener esta partida?",
    "ask.lobby": "Nadie la ganará. Todos siguen en la mesa mientras preparas la siguiente.",
    "ask.lobby.yes": "Detener la partida",
    "ask.lobby.no": "Seguir jugando",
    "friends.computer_played": "La computadora eligió {cards} por ti",
}
