"""What a seeded match saves, links to and says, through the released functions alone."""

import json
from dataclasses import replace
from random import Random

from hearts.app.backup import Backup, write_backup
from hearts.app.game import Game
from hearts.app.links import DealLink
from hearts.app.narration import move_events, prompt, read_out_scores
from hearts.app.progress import Progress
from hearts.app.settings import Settings
from hearts.app.statistics import Statistics, result_of
from hearts.app.words import Words
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from tests.support import random_move


def story():
    rng, rules = Random(5), Rules(limit=25, passing="right", queen_breaks_hearts=True)
    game = Game(Match.start(shuffled_deal(rng), rules), "strong", id="golden")
    said = {"en": [], "es": []}
    while not game.match.over:
        before = game.match.round
        if before.over:
            game = replace(game, match=game.match.next_round(shuffled_deal(rng)))
            continue
        game = game.moved(before.turn, random_move(game.match.view(before.turn), rng))
        for language, lines in said.items() if len(game.match.rounds) == 1 else ():
            words = Words(language, ("", "Begoña", "", ""))
            lines += [text for _, text in move_events(before, game.match.round, words)]
            lines += filter(None, [prompt(game, words)])
            lines += [read_out_scores(game, words)] * game.match.round.over
    backup = Backup(Progress(game), Settings(rules=rules), Statistics().plus(result_of(game)))
    links = [DealLink(r.deal, r.direction, rules).query for r in game.match.rounds]
    return {"backup": json.loads(write_backup(backup)), "links": links, "said": said}
