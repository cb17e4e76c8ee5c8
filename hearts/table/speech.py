"""What each person is told. Every sentence is added once, so a screen reader says it once."""

from hearts.app.narration import Happening, move_events, read_out_scores, read_out_trick
from hearts.engine.round import Round
from hearts.engine.tricks import Trick
from hearts.player.settings import Pace
from hearts.table.effects import Sound
from hearts.table.state import Line, Moment, Step, Table, Tone

MAX_LINES = 15


def tell(table: Table, seat: int, tone: Tone, text: str) -> Table:
    """Only the latest news stays in sight."""
    lines = (retire_news(table, seat) if tone is Tone.NEWS else table).places[seat].lines
    return table.at(seat, lines=(*lines, Line(table.serial, tone, text))[-MAX_LINES:])


def retire_news(table: Table, seat: int) -> Table:
    lines = table.places[seat].lines
    return table.at(seat, lines=tuple(line._replace(tone=Tone.SPOKEN) for line in lines))


def reply(table: Table, seat: int, text: str, tone: Tone = Tone.ANSWER) -> Table:
    """Takes the prompt's place until the position next changes."""
    return retire_news(table, seat).at(seat, reply=Line(table.serial, tone, text))


def narrate_move(table: Table, before: Round) -> Step:
    happenings: list[Happening] = []
    for seat in table.here:
        events = list(move_events(before, table.game.match.round, table.words(seat)))
        for kind, text in events:
            table = tell(table, seat, Tone.SPOKEN if kind is Happening.PLAY else Tone.NEWS, text)
        happenings = [event.kind for event in events]
    moments = [Moment(kind) for kind in happenings if kind in (Happening.BROKEN, Happening.QUEEN)]
    if table.holding and before.shooter != table.game.match.round.shooter:
        moments.append(Moment.MOON)
    return Step(table.but(moment=moments[-1]) if moments else table, sounds(table, *happenings))


def narrate_result(table: Table) -> Step:
    for seat in table.here:
        table = tell(table, seat, Tone.SPOKEN, read_out_scores(table.game, table.words(seat)))
    occasion = table.game.occasion(table.people[0])
    return Step(table, sounds(table, occasion) if occasion else ())


def sounds(table: Table, *names: str) -> tuple[Sound, ...]:
    return tuple(map(Sound, names)) if audible(table) else ()


def audible(table: Table) -> bool:
    return table.settings.sound and table.settings.pace != Pace.INSTANT


def trick_on_table(table: Table) -> Trick | None:
    current = table.game.match.round
    return current.tricks[-1] if table.holding else current.trick


def read_trick(table: Table, seat: int) -> Step:
    return Step(reply(table, seat, read_out_trick(trick_on_table(table), table.words(seat))))


def read_scores(table: Table, seat: int) -> Step:
    return Step(reply(table, seat, read_out_scores(table.game, table.words(seat))))
