"""Counts how often each rule fires, by replaying a game under instrumented rules."""

from __future__ import annotations

from collections import Counter

from gridrules.game.game import Game
from gridrules.game.inspection import heard_from_start, program_of, start_of
from gridrules.model.effects import Effect, Fired
from gridrules.playtest.measures import Readings


def rule_readings(played: Game) -> Readings:
    """A rule fires when it acts, gives a value or forbids an option. It counts once a move at most, and what
    the bots asked while thinking does not count."""
    counts, log = Counter[str](), list[Effect]()

    def count() -> None:
        counts.update({each.site.rule.name for each in log if isinstance(each, Fired) and each.site.rule})
        log.clear()

    game = heard_from_start(played.ruleset, start_of(played), log)
    for _, move in played.moves:
        count()
        game.legal_moves()
        game.play(move)
    _ = game.winners  # runs the rules that rank the players, if the game is over
    count()
    rules = {site.rule.name for site in program_of(game).compiled.sites if site.rule}
    readings: Readings = {("rule_moves", rule): (counts[rule], 1) for rule in rules}
    return readings | {("rule_fired", rule): (int(rule in counts), 1) for rule in rules}
