"""A match as JSON: its rules and, for each round, the deal, the passes and the plays."""

from hearts.engine.cards import Card, card_names, parse_cards
from hearts.engine.deal import format_deal, parse_deal
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import Direction, Rules


def write_record(match: Match) -> Json:
    """Return the match as JSON, from which `read_record` can replay it."""
    return {"rules": match.rules.changes(), "rounds": list(map(_write_round, match.rounds))}


def read_record(record: object) -> Match:
    """Rebuild a match from JSON by replaying every move, so that an illegal one is refused."""
    rules = Rules.from_changes(read_field(record, "rules", dict))
    match: Match | None = None
    for entry in read_list(record, "rounds", dict):
        deal = parse_deal(read_field(entry, "deal", str), rules.variant)
        direction = Direction.parse(read_field(entry, "direction", str))
        match = match.next_round(deal) if match else Match.start(deal, rules, direction)
        require(match.round.direction is direction, "direction")
        match = match.with_round(_replay(match.round, entry))
    require(match is not None, "rounds")
    assert match
    return match


def _write_round(current: Round) -> Json:
    """Return a round's JSON, cached on the round since a match is saved at every move."""
    if "entry" not in vars(current):
        vars(current)["entry"] = _round_json(current)
    entry: Json = vars(current)["entry"]
    return entry | {"passes": list(entry["passes"])}


def _round_json(current: Round) -> Json:
    return {
        "deal": format_deal(current.deal),
        "direction": current.direction.word,
        "passes": [" ".join(card_names(cards)) for cards in current.passes],
        "plays": " ".join(str(play.card) for play in current.plays),
    }


def _replay(current: Round, entry: Json) -> Round:
    for seat, names in enumerate(read_list(entry, "passes", str, current.variant.players)):
        if names:
            current = current.pass_cards(seat, parse_cards(names))
    for name in read_field(entry, "plays", str).split():
        current = current.play(Card.parse(name))
    return current
