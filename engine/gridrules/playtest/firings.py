"""Counts how often each rule fires, by replaying a game under instrumented rules."""

from __future__ import annotations

from collections import Counter
from typing import Any

from gridrules.conformance.trace import forget_results
from gridrules.game.game import Game
from gridrules.game.inspection import start_of, state_of
from gridrules.game.standings import standings_of
from gridrules.language.compiled import Site
from gridrules.playtest.measures import Readings
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.program import compile_program

# A condition that is merely tested does not make its rule fire.
_IDLE = ("test", "loop")


class FiringCounter:
    """A rule fires when it acts, gives a value or forbids an option. It counts once a move at most, and what
    the bots asked while thinking does not count."""

    def __init__(self, merged: Merged) -> None:
        self._fired: set[str] = set()
        self._program = compile_program(merged, self._probe)
        self._rules = {site.rule.name for site in self._program.compiled.sites if site.rule}

    def _probe(self, site: Site, result: Any, state: Any) -> None:
        if site.rule and site.kind not in _IDLE:
            self._fired.add(site.rule.name)

    def readings(self, played: Game) -> Readings:
        counts: Counter[str] = Counter()
        self._fired.clear()
        forget_results(self._program)
        game = Game(played.ruleset, self._program, start_of(played))
        for _, move in played.moves:
            counts.update(self._fired)
            self._fired.clear()
            game.legal_moves()
            game.play(move)
        if game.over:
            standings_of(self._program, state_of(game))
        counts.update(self._fired)
        readings: Readings = {("rule_moves", rule): (counts[rule], 1) for rule in self._rules}
        return readings | {("rule_fired", rule): (int(rule in counts), 1) for rule in self._rules}
