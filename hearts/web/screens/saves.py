"""The dialogs for export, import and the progress link."""

from hearts.i18n.translator import Translator
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.table.backups import Comparison
from hearts.table.scene import Panel
from hearts.table.state import Dialog
from hearts.web.markup import Html, button, h, icon, join
from hearts.web.screens.frame import Contents, field, problem_line


def saves_screen(words: Translator, panel: Panel, problem: str, hosted: bool) -> Contents:
    download = h(
        "a",
        words("menu.download"),
        href="hearts.html",
        data_action="download",
        class_="button plain",
    )
    undo = button(words("saves.undo"), "undo_import", id="undo-import", class_="plain")
    return Contents(
        words("menu.saves"),
        (
            h("p", words("saves.about")),
            button(words("saves.export"), "export", class_="solid"),
            field(words("saves.import", count=MAX_MEGABYTES), h("input", type="file", id="import")),
            problem_line(problem),
            undo if panel.can_undo_import else None,
            button((icon("link"), words("menu.move")), "open", "move", class_="plain"),
            h("p", words("saves.browsers")),
            (h("p", words("saves.download")), download) if hosted else None,
            h("p", words("notice.offline"), class_="muted") if panel.offline_ready else None,
        ),
    )


def move_screen(words: Translator, link: str, dialog: Dialog, hosted: bool) -> Contents:
    file = button(words("menu.saves"), "open", "saves", class_="plain")
    if not link:
        return Contents(words("menu.move"), (h("p", words("move.too_large")), file))
    buttons = (
        button((icon("link"), words("move.send")), "share_progress", class_="solid"),
        button(words("move.copy"), "copy_progress", class_="plain"),
    )
    box = h("input", type="text", readonly=True, value=link, id="move-link")
    return Contents(
        words("menu.move"),
        (
            h("p", words("move.about" if hosted else "move.about_file")),
            field(words("move.link"), box),
            h("div", buttons, class_="row"),
            h("p", dialog.news, id="copied", role="status"),
            h("p", words("move.install")) if hosted else None,
            h("p", words("move.history"), class_="muted"),
            file,
        ),
    )


def comparison_table(comparison: Comparison, words: Translator) -> Html:
    heads = (h("th", words(key), scope="col") for key in ("compare.before", "compare.after"))
    rows = (
        h("tr", h("th", name, scope="row"), h("td", before), h("td", after))
        for name, before, after in comparison.rows
    )
    table = h("table", h("thead", h("tr", h("td"), heads)), h("tbody", rows), class_="facts")
    if not comparison.damaged:
        return table
    return join(table, h("p", words("compare.damaged", count=comparison.damaged), class_="problem"))
