"""Finds an action that players could go on taking for ever, by trying to."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Collection

from gridrules.game.game import Game
from gridrules.game.inspection import program_of
from gridrules.game.moves import PASS, Bids, Move
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.wording import in_words

# More than any purse, pile or supply of a real game would allow.
REPEATS = 1000
_MOVES_BETWEEN_REPEATS = 50


class ActionProbe:
    """Tries each action once in each step and phase that offers it, however many games it is shown."""

    def __init__(self) -> None:
        self._tried: set[object] = set()

    def endless_action(self, game: Game) -> Diagnostic | None:
        # A turn can come round again and again, so a limit for each turn proves nothing.
        actions = program_of(game).compiled.actions
        rules = {each.rule.name: each.rule for each in actions if not each.uses or each.uses.reset == "turn"}
        untried = [name for name in rules if (name, game.step, game.phase) not in self._tried]
        offered = _actions_among(game.legal_moves().options, untried) if untried and not game.over else []
        self._tried.update((move.what, game.step, game.phase) for move in offered)
        # Two actions may each undo the other.
        groups = [[str(move.what)] for move in offered] + [list(rules)] * bool(offered and len(rules) > 1)
        for names, declining in ((names, declining) for names in groups for declining in (True, False)):
            taken = _repeated(game.copy(), names, declining)
            if taken.total() >= REPEATS:
                often = [name for name in rules if taken[name] > REPEATS // (10 * len(names))]
                listed = in_words([f"'{name}'" for name in often])
                subject = f"the action {listed} can" if len(often) == 1 else f"the actions {listed} can together"
                message = f"{subject} be repeated for ever: {REPEATS:,} times in round {game.round}, and still allowed"
                hint = "give it a limit, such as `limit: 1 each round`, or have it use something up"
                return Diagnostic("endless-action", message, rules[often[0]].where, hint)
        return None


def _actions_among(options: list[Move | Bids], names: Collection[str]) -> list[Move]:
    return [each for each in options if isinstance(each, Move) and each.verb == "do" and each.what in names]


def _repeated(game: Game, names: list[str], declining: bool) -> Counter[str]:
    """How often each was taken before the phase had to end. A `declining` player says no whenever they may."""
    chance, taken, moment, idle = random.Random(0), Counter[str](), (game.round, game.phase), 0
    while not game.over and (game.round, game.phase) == moment and taken.total() < REPEATS:
        options = game.legal_moves().options
        if not options or idle > _MOVES_BETWEEN_REPEATS:
            break
        wanted = _actions_among(options, names)
        asked = any(each.verb == "choose" for each in options)
        among = wanted or ([PASS] if PASS in options and (declining or not asked) else options)
        option = among[int(chance.random() * len(among))]
        game.play(option.at(option.amounts[0]) if isinstance(option, Bids) else option)
        taken.update([str(option.what)] if wanted else [])
        idle = 0 if wanted else idle + 1
    return taken
