"""The one model of powering: runs make output, output gives capacity, and capacity lights cities, each by its demand.

Cities that their owner has asked for are lit first, from the latest. The rest follow by least demand, oldest house
first, which lights as many as can be.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import Failure, changed, metered
from gridrules.model.declaring import declare, implements
from gridrules.model.fleet import Unit, after_burning, best_output, fleet_of, make_run, mixes
from gridrules.model.secrecy import keep_power_secrets, read_power_secrets, read_secret
from gridrules.model.state import State

declare(
    "value",
    "power_capacity(player: player, output: number): number",
    "The power that an owner has for their cities, when their runs have made `output`. By default, just that.",
    "output",
    phrase="the power that {player} has for their cities{? from an output of {output}}",
)
declare(
    "value",
    "power_demand(player: player, city: city): number",
    "The power that it takes to light one of an owner's cities. By default, 1.",
    Fixed(1),
    phrase="the power that {city} needs{? from {player}}",
)
declare(
    "value",
    "can_light(player: player, city: city): bool",
    "Whether an owner's city can be lit at all. By default, all can.",
    Fixed(True),
    phrase="{player} {can|cannot} light {city}",
)


class Lighting(NamedTuple):
    """`powered` is more than the cities only if `network_size` is more than the houses."""

    cities: tuple[int, ...]
    powered: int
    spare: int


@implements("function", "power_made(player: player): number", "game runs", phrase="the power that {player} has made")
def power_made(s: State, player: int) -> int:
    """The output of an owner's runs so far in this phase. Each counts as it was when the run was made."""
    if s.power_secrets:
        read_power_secrets(s, player)
    return s.power_made.get(player, 0)


def demands(s: State, player: int) -> dict[int, int]:
    """What each of the owner's cities takes to light, oldest house first. Those that cannot be lit are left out."""
    value = s.world.value
    cities = [city for city in metered(s, s.cities[player]) if value.can_light(s, player, city)]
    return {city: max(value.power_demand(s, player, city), 0) for city in cities}


def lighting(s: State, player: int, output: int, first: tuple[int, ...] = ()) -> Lighting:
    """What this output lights, if the cities in `first` come before the others."""
    left, size = max(s.world.value.power_capacity(s, player, output), 0), s.world.value.network_size(s, player)
    demand, lit = demands(s, player), list[int]()
    for city in dict.fromkeys([*first, *sorted(demand, key=demand.__getitem__)]):
        if city in demand and demand[city] <= left and len(lit) < size:
            lit.append(city)
            left -= demand[city]
    without_a_house = min(max(size - len(s.cities[player]), 0), left)
    return Lighting(tuple(lit), len(lit) + without_a_house, left - without_a_house)


def is_powering(s: State, player: int) -> bool:
    """Whether the owner has yet to finish a powering phase."""
    return s.phase in s.world.powering_phases and player in s.waiting


def lighting_now(s: State, player: int) -> Lighting:
    asked_for = s.lit.get(player, ()) if s.phase in s.world.powering_phases else ()
    return lighting(s, player, power_made(s, player), asked_for)


def _cities_for(s: State, player: int, output: int) -> int:
    """The most cities that this output powers."""
    if s.world.has_power_rules:
        return lighting(s, player, output).powered
    size = s.world.value.network_size(s, player)
    return output if output < size else max(size, 0)


@implements(
    "function", "powered(player: player): number", "game runs", phrase="the number of cities that {player} has powered"
)
def powered(s: State, player: int) -> int:
    """The cities that a player has powered so far in this phase."""
    if not s.world.has_power_rules:
        return _cities_for(s, player, power_made(s, player))
    if player in s.paid_for and not is_powering(s, player):  # their capacity may have changed, as a battery's does
        read_power_secrets(s, player)
        return s.paid_for[player]
    return lighting_now(s, player).powered


@implements("function", "lit_cities(player: player): list of city", "game runs", phrase="the lit cities of {player}")
def lit_cities(s: State, player: int) -> tuple[int, ...]:
    """The cities that an owner lit when they were last paid; while they are still powering, those lit so far."""
    read_power_secrets(s, player)
    return lighting_now(s, player).cities if is_powering(s, player) else s.lit.get(player, ())


@implements("function", "spare_power(player: player): number", "game runs", phrase="the spare power of {player}")
def spare_power(s: State, player: int) -> int:
    """What was left of an owner's `power_capacity` when they were last paid; while they are still powering, so far."""
    read_power_secrets(s, player)
    return lighting_now(s, player).spare if is_powering(s, player) else s.spare_power.get(player, 0)


def settle_lighting(s: State, player: int) -> int:
    """Fix which cities the owner lights this time, as they are about to be paid. Gives how many."""
    if not s.world.has_power_rules:
        return _cities_for(s, player, power_made(s, player))
    settled = lighting_now(s, player)
    if s.world.secret_rules:
        keep_power_secrets(s, player, lambda s: lighting_now(s, player))
    store_lighting(s, player, settled)
    s.paid_for = s.paid_for | {player: settled.powered}
    return settled.powered


def store_lighting(s: State, player: int, settled: Lighting) -> None:
    s.lit = changed(s.lit, player, settled.cities, ())
    s.spare_power = changed(s.spare_power, player, settled.spare, 0)


def total_demand(s: State, player: int) -> int:
    """The capacity that it takes to light every city that the owner can."""
    size = s.world.value.network_size(s, player)
    if not s.world.has_power_rules:
        return size
    return sum(sorted(demands(s, player).values())[: max(size, 0)]) + max(size - len(s.cities[player]), 0)


def light_refusal(s: State, player: int, city: int) -> str | None:
    """Why the owner cannot ask for this city to be lit before others, if they cannot."""
    name, world = s.world.names["city"][city], s.world
    if not world.lit_cities_matter:
        return "under these rules it makes no difference which cities are lit"
    if player not in s.houses[city]:
        return f"{s.names[player]} has no house in {name}"
    if not world.value.can_light(s, player, city):
        rule = world.hooks["can_light"].decided_by(s, True, player, city)
        return rule.says if rule else f"{name} cannot be lit"
    if city in lighting_now(s, player).cities:
        return f"{name} is lit already"
    if city not in lighting(s, player, power_made(s, player), (city,)).cities:
        return f"{s.names[player]} has too little power to light {name}"
    # Once is enough to reach any set of cities, and keeps a turn from going on for ever. But nobody may be left stuck.
    if city in s.lit.get(player, ()) and not (world.guard.end_powering and world.guard.end_powering(s, player)):
        return f"{name} has been put first once already"
    return None


def light_first(s: State, player: int, city: int) -> None:
    earlier = [other for other in s.lit.get(player, ()) if other != city]
    s.lit = changed(s.lit, player, (city, *earlier), ())


# The most that can be powered


@implements(
    "function", "can_power(player: player): number", "game", phrase="the number of cities that {player} can power"
)
def can_power(s: State, player: int) -> int:
    """The most cities that an owner's plants and fuel can power, counting plants already run in this phase. A plant
    that a rule forbids them to run counts for nothing."""
    if (known := s.unguarded_power) is not None:
        if player not in known:
            known[player] = _cities_for(s, player, _output_if_all_may_run(s, player))
        return known[player]
    if s.world.runs_affect_runs:
        return _cities_for(s, player, _on_a_copy(s, lambda trial: _best_series(trial, player, set())))
    return _most_cities(s, player, power_made(s, player), _idle_plants(s, player), s.fuel[player])


def still_possible(s: State, player: int, unit: Unit, tokens: tuple[int, ...], left: tuple[int, ...]) -> int:
    """What `can_power` would be after this run."""
    if not s.world.runs_affect_runs:
        others = [other for other in _idle_plants(s, player) if other.number != unit.number]
        return _most_cities(s, player, power_made(s, player) + unit.output, others, left)

    def after_the_run(trial: State) -> int:
        _try_run(trial, player, unit, tokens, left)
        return can_power(trial, player)

    return _on_a_copy(s, after_the_run)


def forbidden_plants(s: State, player: int) -> dict[int, str]:
    """The owner's plants that a rule would keep from running as things stand, each with that rule's words."""
    if not (guard := s.world.guard.run):
        return {}
    most = _cities_for(s, player, _output_if_all_may_run(s, player))
    units = _idle_plants(s, player)
    allowed = _allowed(s, player, units, most)
    rules = {unit.number: guard(s, player, unit.number, most) for unit in units if unit not in allowed}
    return {plant: rule.says.strip() for plant, rule in rules.items() if rule}


def _idle_plants(s: State, player: int) -> list[Unit]:
    return [unit for plant, unit in fleet_of(s, player).units.items() if plant not in s.ran]


def _output_if_all_may_run(s: State, player: int) -> int:
    return power_made(s, player) + best_output(s, _idle_plants(s, player), s.fuel[player])


def _most_cities(s: State, player: int, made: int, idle: list[Unit], held: tuple[int, ...]) -> int:
    """The most cities from the power that is `made`, and from those `idle` plants that may run on the fuel `held`."""
    most = _cities_for(s, player, made + best_output(s, idle, held))
    if s.world.guard.run and idle and (allowed := _allowed(s, player, idle, most)) != idle:
        return _cities_for(s, player, made + best_output(s, allowed, held))
    return most


def _allowed(s: State, player: int, units: list[Unit], most: int) -> list[Unit]:
    """Those of the plants that no rule forbids the owner to run.

    A guard may itself ask what can be powered. Here it is told `most`, as if every plant may run and this run loses
    nothing. So a rule against running the wrong plants takes no plant out of the count.
    """
    guard = s.world.guard.run
    assert guard
    outer, s.unguarded_power = s.unguarded_power, {player: most}
    try:
        if units and "plant" not in s.world.guard_hooks["run"].uses:
            return [] if guard(s, player, units[0].number, most) else units
        return [unit for unit in units if not guard(s, player, unit.number, most)]
    finally:
        s.unguarded_power = outer


def _best_series(s: State, player: int, tried: set[tuple[frozenset[int], tuple[int, ...]]]) -> int:
    """The highest output of any legal series of runs. Each is played, as it may change which plants can follow."""
    best, ceiling = power_made(s, player), _output_if_all_may_run(s, player)
    for unit in _allowed(s, player, _idle_plants(s, player), _cities_for(s, player, ceiling)):
        for tokens in metered(s, mixes(unit.fuels, unit.needed)):
            left, ran = after_burning(s.fuel[player], tokens), frozenset([*s.ran, unit.number])
            if best < ceiling and left is not None and (ran, left) not in tried:
                tried.add((ran, left))
                trial = s.copy()
                _try_run(trial, player, unit, tokens, left)
                best = max(best, _best_series(trial, player, tried))
                s.work = trial.work
    return best


def _try_run(trial: State, player: int, unit: Unit, tokens: tuple[int, ...], left: tuple[int, ...]) -> None:
    """Make a run on a copy, with all that rules do about it."""
    trial.seed, trial.script = 0, {}  # or the result would foretell the game's own chance
    trial.unguarded_power = {}  # a handler that asks what can be powered starts no search of its own
    with suppress(Failure, ZeroDivisionError):  # a rule that fails here has not failed in the game
        make_run(trial, player, unit, tokens, left)
    trial.unguarded_power = None


def _on_a_copy(s: State, query: Callable[[State], int]) -> int:
    """Work something out on a copy. The work that it takes, and the secrets that it reads, count as the state's."""
    trial = s.copy()
    secrets = trial.query_read = set()
    try:
        return query(trial)
    finally:
        s.work = trial.work
        for secret in secrets:
            read_secret(s, secret)
