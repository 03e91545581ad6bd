"""A ruleset stretched to a number of players that it lacks, so that a scenario can be played as it was written."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.parts import Part, parts_for
from gridrules.ruleset.spans import covers
from gridrules.source.diagnostics import RulesetError


@lru_cache(maxsize=64)
def stretched_to(ruleset: Ruleset, players: int) -> Ruleset | str:
    """The ruleset for this many players, or why it cannot be played by them.

    From the first layer that rules the count out, sections and tables are read as for the nearest count that can play.
    """
    stack = stack_of(ruleset)
    nearest = min(ruleset.player_counts, key=lambda count: abs(count - players))
    parts, in_play = parts_for(stack, players), parts_for(stack, nearest)
    against = _parts_against(parts, players)
    if built_in := [part.layer.id for part in against if part.is_module and part.layer.is_built_in]:
        return f"it is for {players} players, which the module {built_in[0]} is not"
    stretched = {part.layer for part in parts if part.level >= against[0].level}
    stretched |= {part.layer for part in in_play} - {part.layer for part in parts}
    copies = {layer: replace(layer, read_for=nearest) for layer in stretched}

    def copy_of(layer: Layer) -> Layer:
        return copies.get(layer, layer)

    modules = {where: copy_of(layer) for where, layer in stack.modules.items()}
    chain, added = list(map(copy_of, stack.chain)), list(map(copy_of, stack.added_modules))
    try:
        result = Ruleset(replace(stack, chain=chain, added_modules=added, modules=modules))
        program = program_for(result, players)
    except RulesetError as problem:
        return f"it is for {players} players, and then {problem.diagnostics[0].message}"
    usual = {part.layer.absolute_path for count in ruleset.player_counts for part in parts_for(stack, count)}
    if foreign := [part.layer.id for part in program.merged.parts if part.layer.absolute_path not in usual]:
        return f"it is for {players} players, who play with the module {foreign[0]}"
    return result


def _parts_against(parts: list[Part], players: int) -> list[Part]:
    """Those that rule the count out, and that no later layer of the chain overrules."""
    against: list[Part] = []
    for part in parts:
        if not covers(part.data.get("players", players), players):
            against.append(part)
        elif "players" in part.data and not part.is_module:
            against = [earlier for earlier in against if earlier.is_module]
    return against
