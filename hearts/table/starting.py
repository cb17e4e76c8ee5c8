"""The ways to put another game on the table. None drops an unfinished one without asking."""

from hearts.app.address import has_progress, parameters, without
from hearts.app.links import LINK_PARAMETERS, DealLink, link_in, read_pasted, rules_in
from hearts.app.profile import guided_game
from hearts.engine.errors import HeartsError
from hearts.player.game import Game
from hearts.table import daily, dialogs, lazy, moves, notices
from hearts.table.effects import Request
from hearts.table.state import Draft, Screen, Stage, Step, Table


def begin(table: Table, game: Game) -> Step:
    return Step(moves.jump(dialogs.close(table).but(attempt=None), game), (Request.FOCUS_TABLE,))


def offer(table: Table, game: Game) -> Step:
    return ask_if_losing(table, game, game) or begin(table, game)


def ask_if_losing(table: Table, game: Game, pending: Game | Draft) -> Step | None:
    lost = table.profile.would_lose(game)
    topic = "match" if lost is table.profile.progress.game else "practice"
    return dialogs.ask(table, topic, pending) if lost else None


def go_on(table: Table, seat: int) -> Step:
    if not table.phase(seat).over or table.stage is Stage.SETTLING:
        return Step(table)
    return begin(table, table.profile.next_game(table.shuffler()))


def replay(table: Table, seat: int) -> Step:
    if not table.phase(seat).over or not table.game.replayable:
        return Step(table)
    game = table.game
    return begin(table, game.replay_of(len(game.match.rounds) - 1, rng=table.shuffler()))


def guided(table: Table) -> Step:
    return offer(notices.end_offer(table), guided_game(table.shuffler()))


def paste(table: Table, seat: int, text: str) -> Step:
    if has_progress(text) and (step := lazy.backups.offer_link(table, text)):
        return step
    if step := lazy.friends.paste(table, text) or lazy.analysis.paste(table, text):
        return step
    try:
        if challenge := daily.link_in(text):
            return daily.follow_link(table, challenge)
        link = read_pasted(text)
    except HeartsError as error:
        words = table.words(seat)
        problem = words(notices.BAD_LINK, cause=words.error(error))
        return Step(dialogs.amend(table, Screen.DEALS, problem=problem))
    return _offer_link(dialogs.amend(table, Screen.DEALS, problem=""), link)


def follow_address(table: Table) -> Table:
    try:
        rules_in(table.visit.query)
    except HeartsError as error:
        query = without(table.visit.query, ["rules"])
        table = notices.post(table, notices.BAD_RULES, error)
        return table.but(visit=table.visit._replace(query=query))
    try:
        link = link_in(table.visit.query)
    except HeartsError as error:
        return notices.post(table, notices.BAD_LINK, error)
    table = table.but(visit=table.visit._replace(link=link))
    return _offer_link(table, link).table if link and not table.profile.shows(link) else table


def tidy_address(table: Table) -> Table:
    """A link leaves the address when its deal leaves the table, so that a reload just resumes."""
    visit = table.visit
    if visit.link:
        offered = table.dialog and table.dialog.screen is Screen.QUESTION
        spent = not (offered or table.profile.shows(visit.link))
    else:
        spent = "deal" in parameters(visit.query) and not notices.has(table, notices.BAD_LINK)
    if not spent:
        return table
    return table.but(visit=visit._replace(query=without(visit.query, LINK_PARAMETERS), link=None))


def _offer_link(table: Table, link: DealLink) -> Step:
    return offer(table, table.profile.linked_game(link, table.shuffler()))
