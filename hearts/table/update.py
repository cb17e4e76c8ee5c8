"""The one way in which the table changes: (table, intent) gives (table, effects)."""

from hearts.app.address import has_progress, parameters, word
from hearts.app.profile import Profile
from hearts.engine.cards import Card
from hearts.engine.errors import IllegalMoveError
from hearts.player.game import PLAYER, Game
from hearts.player.statistics import Statistics
from hearts.player.storage.archive import AddMatches, ArchiveFailure, ArchiveReply, ReadPage
from hearts.table import (
    archiving,
    daily,
    dialogs,
    intents,
    late,
    lazy,
    moves,
    new_game,
    notices,
    pacing,
    preferences,
    presses,
    review,
    sharing,
    speech,
    starting,
)
from hearts.table.effects import Await, Request
from hearts.table.intents import Action, Do, Intent, Outcome, Personal
from hearts.table.seats import Sitter, against_computers
from hearts.table.state import (
    Clock,
    Dialog,
    Draft,
    Fingers,
    Late,
    Place,
    Screen,
    Step,
    Table,
    Tone,
    Visit,
)


def open_table(
    profile: Profile,
    visit: Visit,
    sitters: tuple[Sitter, ...] = (),
    clock: Clock = Clock(),
) -> Table:
    sitters = sitters or against_computers(profile.game.match.rules.variant)
    places = (Place(),) * len(sitters)
    table = Table(profile.counted(clock.wall), visit, sitters, places, clock)
    table = table.but(late=Late(visit.missing))
    if has_progress(visit.fragment):
        # The progress leaves the address at once, where it could be copied by mistake.
        table = table.but(visit=visit._replace(fragment=""))
        ignored = visit.is_app_launch and not profile.is_new
        return table if ignored else lazy.backups.open_address(table, visit.fragment)
    if visit.fragment or word(parameters(visit.query), "view") == "friends":
        return lazy.friends.open_address(table)
    return starting.follow_address(daily.follow_address(dialogs.open_from_address(table)))


def update(before: Table, intent: Intent, clock: Clock, seat: int = PLAYER) -> Step:
    """`seat` is whose intent it is, if it is a person's."""
    table = before.but(clock=clock, serial=before.serial + 1)
    table, effects = _decide(late.overtaken(table, intent), seat, intent)
    if (counted := table.profile.counted(clock.wall)) is not table.profile:
        table = table.but(profile=counted)
    table, requests = archiving.keep_up(table)
    table, orders = lazy.friends.keep_up(table) if table.party else Step(table)
    if table.analysis and (table.dialogs or before.dialogs):
        table = lazy.analysis.in_the_address(table)
    table = daily.tidy_address(starting.tidy_address(daily.recorded(table)))
    table, (awaited,) = pacing.carry_on(table)
    assert isinstance(awaited, Await)
    awaited = lazy.friends.awaited(table, awaited) if table.party else awaited
    table, fetches = late.ask_for_variants(table, awaited)
    table, awaited = late.gate(table, awaited)
    return Step(table, (*effects, *requests, *orders, *fetches, awaited))


def _decide(table: Table, seat: int, intent: Intent) -> Step:
    try:
        if isinstance(intent, Personal):
            return _by_person(table, seat, intent)
        return _event(table, intent)
    except late.NOT_THERE:
        if not late.under_way(table):
            raise
        return Step(late.hold(table, intent))


def _by_person(table: Table, seat: int, intent: Personal) -> Step:
    claim: tuple[Request, ...] = ()
    if table.sitters[seat] is Sitter.HERE:
        # The computer players run in the tab that was used last.
        claim = () if table.driving else (Request.DRIVE,)
        table = table.but(driving=True, yields_until=0.0)
    elif not (table.sitters[seat] is Sitter.ELSEWHERE and isinstance(intent, intents.Move)):
        return Step(table)
    try:
        table, effects = _gesture(table, seat, intent)
    except IllegalMoveError as error:
        table, effects = speech.reply(table, seat, table.words(seat).error(error), Tone.REFUSAL), ()
    return Step(table, (*claim, *effects))


def _gesture(table: Table, seat: int, intent: Personal) -> Step:
    if table.attempt and (step := lazy.puzzles.gesture(table, table.attempt, intent)):
        return step
    if table.party and (step := lazy.friends.gesture(table, intent)):
        return step
    match intent:
        case intents.Press():
            return presses.press(table, seat, intent)
        case intents.Click(device=device):
            table, target = presses.click(table, seat, intent)
            if isinstance(target, Card):
                return presses.tap(table, seat, target, device)
            return _do(table, seat, target) if target else Step(table)
        case intents.Key():
            table = table.but(fingers=Fingers())  # Whoever reaches for another key is not hurrying.
            wanted = presses.shortcut(table, intent)
            return _do(table, seat, wanted) if wanted else Step(table)
        case intents.Move(cards):
            return moves.move(table, seat, cards)
        case intents.Choose("level", level):
            return Step(preferences.choose_level(table, level))
        case intents.Choose(name, value):
            table = dialogs.amend(table, Screen.SETTINGS, problem="")
            return Step(preferences.change(table, **{name: value}))
        case intents.Rename(whose, name):
            return Step(preferences.rename(table, whose, name))
        case intents.Fill(name, value) if table.is_open(Screen.CONDITIONS):
            return Step(lazy.analysis.fill(table, name, value))
        case intents.Fill(name, value):
            return Step(new_game.fill(table, name, value))
        case intents.Import(file):
            return lazy.backups.offer_file(table, file)
        case Do():
            return _do(table, seat, intent)


def _do(table: Table, seat: int, wanted: Do) -> Step:
    if table.attempt and (step := lazy.puzzles.do(table, table.attempt, wanted)):
        return step
    if table.party and (step := lazy.friends.do(table, wanted)):
        return step
    value = wanted.value
    match wanted.action:
        case Action.PASS:
            return moves.send_pass(table, seat)
        case Action.HINT:
            return moves.want_hint(table, seat)
        case Action.ODDS:
            return moves.toggle_odds(table, seat)
        case Action.UNDO:
            return moves.undo(table, seat)
        case Action.FINISH:
            return moves.finish(table)
        case Action.READ_TRICK:
            return speech.read_trick(table, seat)
        case Action.READ_SCORES:
            return speech.read_scores(table, seat)
        case Action.DISMISS:
            return notices.dismiss(table)
        case Action.RETRY:
            return late.retry(table)
        case Action.NEXT:
            return starting.go_on(table, seat)
        case Action.REPLAY:
            return starting.replay(table, seat)
        case Action.GUIDED:
            return starting.guided(table)
        case Action.LEAVE_PRACTICE:
            return starting.begin(table, table.profile.waiting)
        case Action.DAILY:
            return daily.open_day(table, value or table.today)
        case Action.DAILY_AGAIN:
            return daily.again(table, value)
        case Action.CALENDAR:
            return dialogs.show(table, Dialog(Screen.DAILY, value or table.today))
        case Action.SHARE:
            return daily.share(table, seat, value)
        case Action.MORE_HISTORY:
            return dialogs.show(table, Dialog(Screen.HISTORY, value))
        case Action.PAST_MATCH:
            return dialogs.show(table, Dialog(Screen.PAST_MATCH, value))
        case Action.PASTE:
            return starting.paste(table, seat, value)
        case Action.RESET_RULES:
            return Step(new_game.reset_rules(table))
        case Action.DEAL:
            return new_game.submit(table, seat)
        case Action.OPEN:
            return dialogs.open_screen(table, Screen(value))
        case Action.GUIDE:
            return dialogs.show(table, Dialog(Screen.GUIDES, value))
        case Action.STATISTICS:
            return dialogs.show(table, Dialog(Screen.STATISTICS, value))
        case Action.RESET_STATISTICS:
            return dialogs.ask(table, "reset", Statistics())
        case Action.BACK:
            return Step(dialogs.back(table))
        case Action.CLOSE:
            return Step(dialogs.close(table))
        case Action.CONFIRM:
            return _confirm(table)
        case Action.LANGUAGE:
            return Step(preferences.change(table, language=value))
        case Action.MUTE:
            return preferences.mute(table, seat)
        case Action.COPY_LINK:
            return sharing.copy_link(table, seat)
        case Action.EXPORT:
            return lazy.backups.export(table)
        case Action.UNDO_IMPORT:
            return lazy.backups.undo_import(table)
        case Action.COPY_PROGRESS | Action.SHARE_PROGRESS:
            return lazy.backups.send_link(table, wanted.action is Action.SHARE_PROGRESS)
        case Action.RELOAD:
            return Step(table, (Request.RELOAD,))
        case Action.DOWNLOAD:
            return Step(dialogs.amend(table, Screen.SAVES, problem=""), (Request.DOWNLOAD_GAME,))
        case Action.REVIEW:
            return review.open_round(table, seat, value)
        case Action.REVIEW_STEP:
            return Step(review.go_to(table, int(value), relative=True))
        case Action.REVIEW_AT:
            return Step(review.go_to(table, int(value)))
        case Action.NEXT_MISTAKE:
            return Step(review.next_mistake(table))
        case Action.PLAY_ON:
            return review.play_on(table, seat)
        case Action.PUZZLES:
            return lazy.puzzles.open_course(table, value)
        case Action.ANALYSE:
            return lazy.analysis.open_page(table)
        case Action.ENTER:
            return Step(lazy.analysis.enter(table, value))
        case Action.ENTRY_STEP:
            return Step(lazy.analysis.step(table, int(value)))
        case Action.CLEAR_ENTRIES:
            return Step(lazy.analysis.clear(table))
        case Action.SHARE_POSITION:
            return lazy.analysis.share(table)
        case Action.FRIENDS:
            return Step(lazy.friends.open_hall(table))
        case Action.DIFFICULTY:  # Only a puzzle has one.
            return Step(table)


def _confirm(table: Table) -> Step:
    match table.dialog.pending if table.dialog else None:
        case Game() as game:
            return starting.begin(table, game)
        case Draft() as draft:
            return new_game.deal(table, draft)
        case Do() as wanted:
            return _do(dialogs.back(table), PLAYER, wanted)
        case Statistics() as empty:
            profile = table.profile.with_documents(statistics=empty, variants={})
            return Step(dialogs.back(table).but(profile=profile))
        case None:
            return Step(table)
        case backup:
            undoing = table.dialog is not None and table.dialog.topic == "undo_import"
            return lazy.backups.start_import(table, backup, undoing)


def _event(table: Table, intent: Intent) -> Step:
    match intent:
        case intents.Answer(question, result):
            return pacing.answered(table, question, result)
        case intents.Seen(visible):
            table = table.but(visible=visible, driving=table.driving or visible)
            return Step(table, (Request.DRIVE,) * visible)
        case intents.Driving(driving):
            return Step(table.but(driving=driving, yields_until=0.0))
        case intents.CaughtUp(profile):
            return sharing.catch_up(table, profile)
        case intents.Arrival():
            table, held = late.arrived(table, intent)
            return _decide(table, PLAYER, held) if held else Step(table)
        case intents.Heard(news):
            return lazy.friends.heard(table, news)
        case ArchiveReply(AddMatches() | ReadPage()) | ArchiveFailure(AddMatches() | ReadPage()):
            return Step(archiving.answered(table, intent))
        case ArchiveReply() | ArchiveFailure():
            return lazy.backups.answered(table, intent)
        case intents.Stored():
            return Step(notices.stored(table, intent))
        case Outcome.COPIED | Outcome.COPY_REFUSED if table.is_open(Screen.ANALYSE):
            return Step(lazy.analysis.shared(table, intent is Outcome.COPIED))
        case Outcome.COPIED | Outcome.COPY_REFUSED:
            return Step(sharing.copied(table, PLAYER, intent is Outcome.COPIED))
        case Outcome.OFFLINE_READY:
            return Step(table.but(offline_ready=True))
        case Outcome.OFFLINE_READY_FIRST:
            return Step(notices.post(table, notices.OFFLINE).but(offline_ready=True))
        case Outcome.OFFLINE_LOST:
            return Step(notices.withdraw(table, notices.OFFLINE).but(offline_ready=False))
        case Outcome.NEW_VERSION if not table.outdated:
            return Step(notices.post(table, notices.NEW_VERSION).but(outdated=True))
        case Outcome.DECK_FAILED if table.outdated:
            return Step(notices.failed(table, late.OUTDATED) if table.dialog else table)
        case Outcome.SAVES_AT_RISK:
            return Step(notices.post(table, notices.SAFARI))
        case Outcome.DECK_FAILED:
            return Step(notices.failed(table, notices.DECK_FAILED))
        case Outcome.DOWNLOAD_FAILED:
            return Step(notices.failed(table, notices.DOWNLOAD_FAILED))
    return pacing.tick(table)
