"""What an owner's plants can store and power together. The facts are worked out once per set of plants."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import metered
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Transfer, report
from gridrules.model.fuel import return_fuel
from gridrules.model.hooks import UnusableValue
from gridrules.model.secrecy import keep_power_secrets
from gridrules.model.state import State
from gridrules.model.world import SUPPLY, Place

MAX_TOKENS_PER_RUN = 20
MAX_CACHED_FLEETS = 20_000
FLEET_VALUES = ("fuel_needed", "plant_output", "plant_storage", "spare_storage")

declare(
    "value",
    "fuel_needed(player: player, plant: plant): number",
    "The tokens that one run takes. By default, as printed.",
    "w.burns[plant]",
    phrase="the fuel that {plant} needs for one run{? by {player}}",
)
declare(
    "value",
    "plant_output(player: player, plant: plant): number",
    "The power that one run makes, which is fixed when the run is made. By default, the cities printed.",
    "w.powers[plant]",
    phrase="the output of {plant}{? for {player}}",
)
declare(
    "value",
    "plant_storage(player: player, plant: plant): number",
    "The tokens that a plant holds. By default, those printed for one run.",
    "w.burns[plant]",
    phrase="the storage of {plant}{? for {player}}",
)
declare(
    "value",
    "spare_storage(player: player): number",
    "Room for so many more tokens, of any fuels that the owner's plants burn. By default, none.",
    Fixed(0),
    phrase="the extra fuel storage of {player}",
)
declare(
    "value",
    "network_size(player: player): number",
    "How many cities an owner counts as having. By default, one for each house.",
    "len(s.cities[player])",
    "houses",
    phrase="the network size of {player}",
)
declare(
    "guard",
    "run(player: player, plant: plant, still_possible: number)",
    "Running a plant. `still_possible` is what `can_power(player)` would be afterwards.",
    phrase="run a plant",
)
declare(
    "guard",
    "end_powering(player: player)",
    "Passing in a powering phase, which pays the income.",
    phrase="stop running plants",
)
declare("event", "plant_run(player: player, plant: plant)", "A player has run a plant.", phrase="a player runs a plant")


class Unit(NamedTuple):
    """A plant as it works for its owner."""

    number: int
    fuels: tuple[int, ...]
    needed: int
    output: int
    storage: int


@lru_cache(maxsize=512)
def mixes(fuels: tuple[int, ...], needed: int) -> tuple[tuple[int, ...], ...]:
    """Each choice of tokens for one run."""
    return tuple(combinations_with_replacement(fuels, needed))


@lru_cache(maxsize=16_384)
def after_burning(held: tuple[int, ...], tokens: tuple[int, ...]) -> tuple[int, ...] | None:
    """What is left of each fuel; None if the tokens are not all there."""
    left = [*held]
    for fuel in tokens:
        if not left[fuel]:
            return None
        left[fuel] -= 1
    return tuple(left)


class StorageLimit(NamedTuple):
    """All the room that is open to any of these fuels."""

    room: int
    fuels: tuple[int, ...]


@lru_cache(maxsize=8192)
def _limits(stores: tuple[tuple[tuple[int, ...], int], ...], fuels: int) -> tuple[tuple[StorageLimit, ...], ...]:
    """For each fuel, the limits that it falls under: from its own, to that of the whole group that shares room."""
    groups: list[set[int]] = []
    for accepted, _ in stores:
        joined = set(accepted).union(*[group for group in groups if not group.isdisjoint(accepted)])
        groups = [group for group in groups if group.isdisjoint(accepted)] + [joined]
    limits: list[tuple[StorageLimit, ...]] = [()] * fuels
    for group in groups:
        for size in range(1, len(group) + 1):
            for subset in combinations(sorted(group), size):
                room = sum([storage for accepted, storage in stores if not set(subset).isdisjoint(accepted)])
                for fuel in subset:
                    limits[fuel] += (StorageLimit(room, subset),)
    return tuple(limits)


class Fleet:
    """An owner's plants.

    Fuel moves freely between them, so it fits if no set of fuels outnumbers the room that is open to it.
    """

    __slots__ = ("limits", "units", "viewed")

    def __init__(self, units: Sequence[Unit], fuels: int, spare: int) -> None:
        self.units = {unit.number: unit for unit in units}
        stores = [(unit.fuels, unit.storage) for unit in units if unit.fuels]
        if stores and spare > 0:
            stores.append((tuple(sorted({fuel for unit in units for fuel in unit.fuels})), spare))
        self.limits = _limits(tuple(sorted(stores)), fuels)
        self.viewed: tuple[Any, ...] = ()  # kept for `View.fleet`

    def capacity(self, fuel: int) -> int:
        """How many tokens of the fuel would fit if no others were held."""
        return self.limits[fuel][0].room if self.limits[fuel] else 0

    def room(self, held: tuple[int, ...], fuel: int) -> int:
        """How many more tokens of the fuel fit."""
        least: int | None = None
        for limit in self.limits[fuel]:
            room = limit.room
            for sharing in limit.fuels:
                room -= held[sharing]
            if least is None or room < least:
                least = room
        return least if least and least > 0 else 0

    def overflow(self, held: tuple[int, ...]) -> int:
        """How many tokens must go before the rest fit."""
        # Groups of fuels that share no room overflow independently.
        worst_by_group: dict[tuple[int, ...], int] = {}
        for fuel, limits in enumerate(self.limits):
            if not limits:
                worst_by_group[(fuel,)] = held[fuel]
            elif held[fuel]:
                group = limits[-1].fuels
                for limit in limits:
                    excess = sum([held[sharing] for sharing in limit.fuels]) - limit.room
                    if excess > worst_by_group.get(group, 0):
                        worst_by_group[group] = excess
        return sum(worst_by_group.values())


def unit_of(s: State, player: int, plant: int) -> Unit:
    if unit := s.world.units.get(plant):
        return unit
    value, fuels = s.world.value, s.world.plant_fuels[plant]
    needed = max(value.fuel_needed(s, player, plant), 0) if fuels else 0
    if needed > MAX_TOKENS_PER_RUN:
        message = f"`fuel_needed` may be at most {MAX_TOKENS_PER_RUN}, but is {needed} for {s.world.cards[plant]}"
        raise UnusableValue(message, "fuel_needed")
    storage = max(value.plant_storage(s, player, plant), 0) if fuels else 0
    unit = Unit(plant, fuels, needed, max(value.plant_output(s, player, plant), 0), storage)
    if s.world.fixed_fleets:
        s.world.units[plant] = unit
    return unit


def fleet_of(s: State, player: int) -> Fleet:
    world = s.world
    if known := world.fleets.get(s.plants[player]):
        return known
    units = tuple([unit_of(s, player, plant) for plant in s.plants[player]])
    spare = world.value.spare_storage(s, player)
    # Only where the rules for plants are the same all game can a fleet be found by its plants alone.
    key = s.plants[player] if world.fixed_fleets else (units, spare)
    if key not in world.fleets:
        if len(world.fleets) >= MAX_CACHED_FLEETS:
            world.fleets.clear()
        world.fleets[key] = Fleet(units, len(world.tokens), spare)
    return world.fleets[key]


@implements(
    "function", "room(player: player, fuel: fuel): number", "game", phrase="the room that {player} has for more {fuel}"
)
def room(s: State, player: int, fuel: int) -> int:
    """How many more tokens of a fuel an owner's plants can hold."""
    return fleet_of(s, player).room(s.fuel[player], fuel)


def in_excess(s: State, player: int) -> list[int]:
    """The fuels of which one token fewer would shrink what does not fit."""
    fleet, held = fleet_of(s, player), s.fuel[player]
    overflow = fleet.overflow(held)
    if not overflow:
        return []
    return [
        fuel
        for fuel, tokens in enumerate(held)
        if tokens and fleet.overflow((*held[:fuel], tokens - 1, *held[fuel + 1 :])) < overflow
    ]


def shed_fuel(s: State, player: int) -> list[int]:
    """Return to the supply what cannot fit, as far as there is no choice. Gives the fuels to choose among."""
    fuels: list[int] = []
    if any(s.fuel[player]) and (fleet := fleet_of(s, player)).overflow(s.fuel[player]):
        for fuel, held in enumerate(s.fuel[player]):
            return_fuel(s, player, fuel, held - fleet.capacity(fuel))
        while len(fuels := in_excess(s, player)) == 1:
            return_fuel(s, player, fuels[0], 1)
    return fuels


def lose_plant(s: State, player: int, plant: int) -> None:
    """A rule takes a plant from its owner. A run that it has made still counts, and its fuel must fit elsewhere."""
    s.ran = tuple([other for other in s.ran if other != plant])
    s.plants[player] = tuple([kept for kept in s.plants[player] if kept != plant])
    while player in s.world.traders and (fuels := shed_fuel(s, player)):
        return_fuel(s, player, fuels[0], 1)


def output_of(s: State, player: int, plants: Sequence[int]) -> int:
    """What those of these plants that are the owner's would make now."""
    return sum([unit.output for plant, unit in fleet_of(s, player).units.items() if plant in plants])


def _keep_secrets_of_output(s: State, player: int, plant: int) -> None:
    keep_power_secrets(s, player, lambda s: s.world.value.plant_output(s, player, plant))


def make_run(s: State, player: int, unit: Unit, tokens: tuple[int, ...], left: tuple[int, ...]) -> None:
    """Burn the tokens, which leaves the owner with `left`, note the run's output, and tell the rules."""
    if s.world.secret_rules:
        _keep_secrets_of_output(s, player, unit.number)
    if player in s.paid_for:
        s.paid_for = {owner: cities for owner, cities in s.paid_for.items() if owner != player}
    s.fuel[player] = left
    for fuel in tokens:
        s.supply[fuel] += 1
    if s.world.instrumented:
        for fuel in dict.fromkeys(tokens):
            report(s, Transfer("fuel", fuel, tokens.count(fuel), Place("player", player), SUPPLY))
    s.ran += (unit.number,)
    if unit.output:
        s.power_made = s.power_made | {player: s.power_made.get(player, 0) + unit.output}
    if has_run := s.world.event.plant_run:
        has_run(s, player, unit.number)


def _all_run(units: list[Unit], held: tuple[int, ...]) -> int:
    """The plants' output if each can plainly run, as is usual; else 0."""
    output, left = 0, [*held]
    for unit in units:
        needed = unit.needed
        for fuel in unit.fuels:
            used = needed if needed < left[fuel] else left[fuel]
            left[fuel], needed = left[fuel] - used, needed - used
        if needed:
            return 0
        output += unit.output
    return output


def _best_choice(s: State, units: list[Unit], held: tuple[int, ...]) -> int:
    best = {held: 0}  # by the fuel that is left
    for unit in units:
        for left, output in list(best.items()):
            for tokens in metered(s, mixes(unit.fuels, unit.needed)):
                rest = after_burning(left, tokens)
                if rest is not None and (rest not in best or best[rest] < output + unit.output):
                    best[rest] = output + unit.output
    return max(best.values())


def best_output(s: State, units: list[Unit], held: tuple[int, ...]) -> int:
    """The highest output that these plants can have from this fuel."""
    return (_all_run(units, held) or _best_choice(s, units, held)) if units else 0
