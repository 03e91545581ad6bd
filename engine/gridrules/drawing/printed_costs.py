"""What a printed board shows on its links, when some of the rules for `link_cost` change in play."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridrules.drawing.scene import Scene
from gridrules.game.inspection import evaluate, program_of
from gridrules.game.view import View
from gridrules.language.catalogue import Reads
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import parse
from gridrules.model.state import State
from gridrules.ruleset.program import Program

_LINK_COST = "link_cost"
_CHANGING = Reads.VARIABLES | Reads.STEP | Reads.ROUND


class _CostOverride(NamedTuple):
    """One `link_cost = ...` of a rule, and the names that it reads."""

    function: Callable[..., Any]
    reads: frozenset[str]
    has_condition: bool
    changes_in_play: bool


def with_lasting_costs(board: Scene, view: View) -> Scene:
    """The board with the costs that hold all through a game, or with empty discs if play always sets others."""
    program = program_of(view)
    overrides = list(_cost_overrides(program))
    if not any(override.changes_in_play for override in overrides):
        return board
    links = board.game_map.links
    if _play_sets_every_cost(program, overrides):
        return replace(board, link_costs={}, blank_links={(link.a, link.b) for link in links})
    lasting = [override for override in overrides if not override.changes_in_play]
    cities = program.world.things["city"]

    def lasting_cost(state: State, origin: str, destination: str, on_map: int) -> int | None:
        cost: int | None = on_map
        for override in lasting:
            cost = override.function(state, program.world.seats[0], cities[origin], cities[destination], on_map, cost)
        return None if cost is None else max(cost, 0)

    changed = {}
    for link in links:
        for ends in ((link.a, link.b), (link.b, link.a)):
            if (cost := evaluate(view, lasting_cost, *ends, link.cost)) != link.cost:
                changed[ends] = cost
    return replace(board, link_costs=changed)


def _cost_overrides(program: Program) -> Iterator[_CostOverride]:
    changing = {entry.name for entry in program.compiled.mentioned if entry.reads & _CHANGING}
    changing |= {name for name, hook in program.values.items() if hook.reads & _CHANGING}
    compiled = program.values[_LINK_COST].overrides
    functions = (function for _, function in compiled)
    for rule in dict.fromkeys(rule for rule, _ in compiled):
        for node in parse(rule):
            written = facts(rule.text_of(node))
            if _LINK_COST in written.overrides:
                *_, condition = node.children
                changes = not changing.isdisjoint(written.reads)
                yield _CostOverride(next(functions), written.reads, condition is not None, changes)


def _play_sets_every_cost(program: Program, overrides: Sequence[_CostOverride]) -> bool:
    """In doubt it does not: players can pass over a printed cost, but cannot guess one that is missing."""
    if any((str(entry.owner), entry.name) == ("link", "cost") for entry in program.compiled.mentioned):
        return False
    for override in overrides[::-1]:
        if "cost" in override.reads:
            return False
        if not override.has_condition and "inherited" not in override.reads:
            return override.changes_in_play
    return False
