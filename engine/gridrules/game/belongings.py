"""What an owner's row shows besides money, plants, fuel and cities: counters, variables and `shown` values."""

from __future__ import annotations

from typing import Any

from gridrules.game.inspection import evaluate, program_of, state_of
from gridrules.game.view import View
from gridrules.model.naming import encode
from gridrules.model.played_owners import mover_for


def owner_facts(view: View, owner: str) -> dict[str, Any]:
    """By name, the owner's variables and shown values. One that the viewer cannot see is None."""
    program, s, by_name = program_of(view), state_of(view), view.variables
    facts, use_counts = {}, [action.uses for action in program.compiled.actions]
    for name, variable in program.variables.items():
        if str(variable.owner) == "player" and variable not in use_counts:
            is_seen = not variable.hidden or owner == view.player
            facts[name] = by_name[name].get(owner, encode(s, variable.type, variable.initial) if is_seen else None)
    return facts | {entry.name: by_name[entry.name].get(owner) for entry in program.compiled.shown if entry.parameters}


def counters_held(view: View, owner: str) -> list[str]:
    """As in `2 workers`, for each kind that the owner has."""
    kinds = zip(program_of(view).world.counters, view.counters.values(), strict=True)
    return [kind.counted(counters.owners[owner]) for kind, counters in kinds if owner in counters.owners]


def player_of(view: View, owner: str) -> str | None:
    """The player who makes this automatic owner's moves as things stand, if one does."""
    if owner in view.players:
        return None
    seat = evaluate(view, mover_for, state_of(view).names.index(owner))
    return None if seat is None else view.players[seat]


def counter_stocks(view: View) -> dict[str, str]:
    """By kind: what is left and at what price, and which cities have some."""
    stocks = {}
    for key, counters in view.counters.items():
        parts = [] if counters.supply is None else [f"{counters.supply or 'none'} left"]
        if counters.prices:
            parts.append(f"the next costs {counters.prices[0]}")
        parts += [f"{count} in {city}" for city, count in counters.cities.items()]
        stocks[key] = ", ".join(parts)
    return stocks
