"""What an owner's row shows besides money, plants, fuel and cities: counters, variables and `shown` values."""

from __future__ import annotations

from typing import Any

from gridrules.game.inspection import program_of, state_of
from gridrules.game.view import View
from gridrules.model.naming import encode


def owner_facts(view: View, owner: str) -> dict[str, Any]:
    """By name, the owner's variables and shown values. One that the viewer cannot see is None."""
    program, s, by_name = program_of(view), state_of(view), view.variables
    facts, use_counts = {}, [action.uses for action in program.compiled.actions]
    for name, variable in program.variables.items():
        if str(variable.owner) == "player" and variable not in use_counts:
            is_seen = not variable.hidden or owner == view.player
            facts[name] = by_name[name].get(owner, encode(s, variable.type, variable.initial) if is_seen else None)
    return facts | {entry.name: by_name[entry.name].get(owner) for entry in program.compiled.shown if entry.parameters}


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
