"""The engine's errors, each with a reason code and details that a page can translate."""

MAX_QUOTED_LENGTH = 40

_EXPLANATIONS = {
    "card": "{text!r} is not a card such as 'QS'",
    "cards": "{text!r} is not a list of cards",
    "repeated_card": "{card} appears twice",
    "deal_seat": "a deal starts with a seat (N, E, S or W) and a colon",
    "deal_hands": "a deal has {players} hands, not {count}",
    "deal_suits": "{text!r} is not four suits separated by full stops",
    "deal_rank": "{text!r} is not a rank",
    "deal_size": "seat {seat} has {count} cards, not {size}",
    "left_out": "{card} is not in the deck with {count} players",
    "direction": "{text!r} is not left, right, across or none",
    "no_such_pass": "there is no pass {text!r} with {count} players",
    "partners_need_four": "partners need four players, not {count}",
    "unknown_rule": "there is no rule called {text!r}",
    "rule_value": "the rule {rule} cannot be {text!r}",
    "field": "{field!r} is missing or invalid",
    "unknown_field": "there is no field called {text!r}",
    "not_text": "it is not text",
    "not_json": "it is not JSON, or it is cut short",
    "file_empty": "it is empty",
    "file_too_large": "it is larger than the limit of {count} MB",
    "file_too_deep": "it is nested more than {count} levels deep",
    "impossible": "impossible position: {cause}",
    "not_held": "{card} is not in the hand",
    "three_cards": "a pass is three different cards",
    "not_passing": "this is not the time to pass",
    "not_playing": "this is not the time to play a card",
    "round_unfinished": "the hand is still being played",
    "match_over": "the match is over",
    "open_two_of_clubs": "the first trick starts with the {opening}",
    "open_club": "the first trick starts with a club",
    "follow_suit": "the suit led must be followed",
    "first_trick_points": "no points may be played in the first trick",
    "hearts_not_broken": "hearts are not broken",
}

_CLASSIC_DETAILS = {"players": "four", "size": 13, "opening": "2C"}


class HeartsError(ValueError):
    """An error with a reason code, its details and an English message."""

    def __init__(self, reason: str, **details: object) -> None:
        if "text" in details and len(text := str(details["text"])) > MAX_QUOTED_LENGTH:
            details["text"] = text[:MAX_QUOTED_LENGTH] + "…"
        super().__init__(_EXPLANATIONS.get(reason, reason).format(**_CLASSIC_DETAILS | details))
        self.reason = reason
        self.details = details


class MalformedError(HeartsError):
    """An error for input that is not a valid card, deal, rule, position or file."""


class IllegalMoveError(HeartsError):
    """An error for a well-formed move that the rules forbid."""
