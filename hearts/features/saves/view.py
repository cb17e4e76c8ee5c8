"""The dialogs for export, import and the progress link."""

from hearts.features.saves.model import Comparison, DownloadGame, Export, SendProgress, UndoImport
from hearts.i18n.translator import Translator
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.ui.markup import Html, button, h, icon, join
from hearts.ui.messages import Open
from hearts.ui.state import Feedback
from hearts.ui.views.forms import dialog, field, news_line, problem_line


def saves_dialog(
    feedback: Feedback, can_undo: bool, is_hosted: bool, is_offline_ready: bool, words: Translator
) -> Html:
    """Return the dialog for export and import."""
    attributes = {"data_action": DownloadGame.action_name, "class_": "button plain"}
    download = h("a", words("menu.download"), href="hearts.html", **attributes)
    undo = button(words("saves.undo"), UndoImport(), id="undo-import", class_="plain")
    body = (
        h("p", words("saves.about")),
        button(words("saves.export"), Export(), class_="solid"),
        field(words("saves.import", count=MAX_MEGABYTES), h("input", type="file", id="import")),
        problem_line(feedback.problem),
        news_line(feedback.news),
        undo if can_undo else None,
        button((icon("link"), words("menu.move")), Open("move"), class_="plain"),
        h("p", words("saves.browsers")),
        (h("p", words("saves.download")), download) if is_hosted else None,
        h("p", words("notice.offline"), class_="muted") if is_offline_ready else None,
    )
    return dialog(words("menu.saves"), body, words)


def progress_link_dialog(link: str, is_hosted: bool, news: str, words: Translator) -> Html:
    """Return the dialog with the progress link, or with why there is none."""
    file = button(words("menu.saves"), Open("saves"), class_="plain")
    if not link:
        return dialog(words("menu.move"), (h("p", words("move.too_large")), file), words)
    buttons = (
        button((icon("link"), words("move.send")), SendProgress(by_sharing=True), class_="solid"),
        button(words("move.copy"), SendProgress(by_sharing=False), class_="plain"),
    )
    body = (
        h("p", words("move.about" if is_hosted else "move.about_file")),
        field(
            words("move.link"), h("input", type="text", readonly=True, value=link, id="move-link")
        ),
        h("div", buttons, class_="row"),
        news_line(news),
        h("p", words("move.install")) if is_hosted else None,
        h("p", words("move.history"), class_="muted"),
        file,
    )
    return dialog(words("menu.move"), body, words)


def comparison_table(comparison: Comparison, words: Translator) -> Html:
    """Return the figures before and after an import, and how much of it is damaged."""
    headings = (h("th", words(key), scope="col") for key in ("compare.before", "compare.after"))
    rows = (
        h("tr", h("th", name, scope="row"), h("td", before), h("td", after))
        for name, before, after in comparison.rows
    )
    table = h("table", h("thead", h("tr", h("td"), headings)), h("tbody", rows), class_="facts")
    if not comparison.damaged:
        return table
    return join(table, h("p", words("compare.damaged", count=comparison.damaged), class_="problem"))
