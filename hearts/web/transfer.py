"""Exports everything to a file, and imports it again."""

import asyncio

from hearts.app.backup import Backup, check_size, read_backup, write_backup
from hearts.app.links import LINK_PARAMETERS
from hearts.app.session import ADDRESS_SETTINGS
from hearts.engine.errors import HeartsError, IllegalMoveError, MalformedError
from hearts.web.address import drop_from_address
from hearts.web.browser import Js, JsException, document, to_js, window
from hearts.web.dialog import Dialog
from hearts.web.flow import Flow
from hearts.web.starting import today

DOWNLOAD_SECONDS = 60


def export_file(flow: Flow) -> None:
    text = write_backup(flow.session.backup())
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text]), type="application/json"))
    link.download = f"hearts-{today()}.json"
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)


async def _read(file: Js) -> Backup:
    check_size(file.size)
    try:
        return read_backup((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise MalformedError("file_unreadable") from None
    except IllegalMoveError:
        raise MalformedError("illegal_record") from None


async def import_file(chooser: Js, flow: Flow, dialog: Dialog) -> None:
    words = flow.page.words
    if not chooser.files.length:
        return
    try:
        backup = await _read(chooser.files.item(0))
    except HeartsError as error:
        dialog.report(words("notice.bad_file", cause=words.error(error)))
        return
    finally:
        chooser.value = ""  # So that the same file, once mended, can be chosen again.

    def restore() -> None:
        flow.session.restore(backup)
        drop_from_address(*LINK_PARAMETERS, *ADDRESS_SETTINGS)
        flow.page.apply_settings()
        flow.jump()

    finished = sum(totals.matches for totals in backup.statistics.totals.values())
    about = words("saves.confirm", number=len(backup.progress.game.match.rounds), count=finished)
    texts = words("saves.confirm_title"), about, words("saves.confirm_yes"), words("dialog.cancel")
    dialog.ask(texts, restore)
