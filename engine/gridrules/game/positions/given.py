"""A scenario's `given` position, laid over a game that has just been set up."""

from __future__ import annotations

from collections.abc import Container, Mapping
from copy import copy
from typing import Any

from gridrules.game.machine import Machine
from gridrules.game.phases.phase import TURN_OPEN, Phase
from gridrules.game.positions.reader import (
    amount,
    by_thing,
    impossible,
    key_place,
    lay_cards,
    place,
    read_order,
    thing,
    things,
)
from gridrules.language.runtime import Failure, changed
from gridrules.model import fuel as tokens
from gridrules.model.bidding import counted_plants
from gridrules.model.cards import attach
from gridrules.model.fleet import fleet_of
from gridrules.model.network import open_slot, put_house, remove_house
from gridrules.model.state import State
from gridrules.model.world import DECK, Track
from gridrules.source.diagnostics import error, suggest
from gridrules.source.located import Location

Given = Mapping[str, Any]
KEYS = (
    *(
        "round",
        "step",
        "phase",
        "turn",
        "waiting",
        "ran",
        "order",
        "regions",
        "market",
        "deck",
        "deck_size",
        "piles",
    ),
    *("money", "plants", "cities", "houses", "fuel", "fuel_market", "fuel_markets", "supply"),
)


# A ruleset's own variable of one of these names goes first.
CARD_KEYS = ("hands", "attached")


def apply_given(machine: Machine, s: State, given: Given) -> None:
    variables = machine.program.variables
    for key in given:
        if key not in (*KEYS, *CARD_KEYS) and key not in variables:
            hint = suggest(key, [*KEYS, *CARD_KEYS, *variables], "keys")
            raise error("unknown-key", f"a position cannot be given a key '{key}'", key_place(given, key), hint)
    # Set-up runs as usual, but the position stands in for the answers to its questions.
    for step in machine.steps[machine.setup_start : machine.round_start]:
        assert not isinstance(step, Phase)
        step(s)
        s.questions = ()
    s.order = read_order(s, given) or s.order
    s.round = amount(s, given, "round", least=1) if "round" in given else s.round
    s.step = amount(s, given, "step", least=1) if "step" in given else s.step
    if s.step > s.world.steps:
        raise impossible(f"this ruleset has no step {s.step}", place(given, "step"))
    for key in (key for key in given if key not in KEYS and key in variables):
        variable = variables[key]
        if variable.owner is None:
            s.variables[variable.slot] = thing(s, variable.type, given[key], place(given, key))
        for owner, inner, name in by_thing(s, variable.owner.name, given, key) if variable.owner else ():
            value = thing(s, variable.type, inner[name], place(inner, name))
            s.variables[variable.slot] = changed(s.variables[variable.slot], owner, value, variable.initial)
    for owner, inner, name in by_thing(s, "player", given, "money"):
        s.money[owner] = amount(s, inner, name)
    _lay_cards(s, without_keys(given, variables.keys() & CARD_KEYS))
    _place_houses(s, given)
    _place_fuel(s, given)
    _enter_phase(machine, s, given)


def without_keys(given: Given, keys: Container[str]) -> Given:
    rest = copy(given)
    for key in [key for key in given if key in keys]:
        del rest[key]  # type: ignore[attr-defined]
    return rest


def _lay_cards(s: State, given: Given) -> None:
    lay_cards(s, given)
    for card, inner, name in by_thing(s, "plant", given, "attached"):
        try:
            attach(s, card, thing(s, "plant", inner[name], place(inner, name)))
        except Failure as problem:
            raise impossible(str(problem), place(inner, name)) from None
    if "deck_size" in given and amount(s, given, "deck_size") != len(s.piles[DECK]):
        message = f"the deck of this position has {len(s.piles[DECK])} cards"
        raise impossible(message, place(given, "deck_size"), "list its cards under `deck` instead")
    for owner, inner, name in by_thing(s, "player", given, "plants"):
        if owner < s.world.players and len(counted_plants(s, owner)) > (most := s.world.value.plant_limit(s, owner)):
            raise impossible(f"{name} may own at most {most} plants", place(inner, name))


def _place_houses(s: State, given: Given) -> None:
    """`houses` fills exact slots; `cities` takes the cheapest open one, in named cities or in any so many."""
    networks = list(by_thing(s, "player", given, "cities"))
    for owner, _, _ in networks:
        for city in s.cities[owner]:
            remove_house(s, owner, city)

    def put(owner: int, city: int, slot: int | None, where: Location) -> None:
        name = s.world.names["city"][city]
        if city not in s.zone.inside:
            raise impossible(f"{name} is outside the playing zone", where)
        if slot is None or slot >= len(s.houses[city]) or owner in s.houses[city]:
            raise impossible(f"{name} has no slot for this house of {s.names[owner]} in step {s.step}", where)
        if len(s.cities[owner]) >= s.world.value.house_limit(s, owner):
            raise impossible(f"{s.names[owner]} does not have this many houses", where)
        put_house(s, owner, city, slot)

    def free_slot(owner: int, city: int) -> int | None:
        if owner < s.world.players:
            return open_slot(s, owner, city)
        return s.houses[city].index(None) if None in s.houses[city] else None

    for city, inner, name in by_thing(s, "city", given, "houses"):
        if not isinstance(inner[name], list):
            raise error("wrong-type", "expected the owner of each slot, as in [NAME, null]", place(inner, name))
        for owner in [owner for owner in s.houses[city] if owner is not None]:
            remove_house(s, owner, city)
        for slot, written in enumerate(inner[name]):
            if written is not None:
                put(
                    thing(s, "player", written, place(inner[name], slot)),
                    city,
                    slot,
                    place(inner[name], slot),
                )
    for owner, inner, name in sorted(networks, key=lambda network: isinstance(network[1][network[2]], int)):
        if isinstance(inner[name], int):
            for _ in range(amount(s, inner, name) - len(s.cities[owner])):
                free = [c for c in s.zone.cities if owner not in s.houses[c] and free_slot(owner, c) is not None]
                if not free:
                    raise impossible(f"the zone has too few open slots in step {s.step}", place(inner, name))
                city = min(free, key=lambda city: sum(other is not None for other in s.houses[city]))
                put(owner, city, free_slot(owner, city), place(inner, name))
        else:
            listed = things(s, "city", inner, name)
            for index, city in enumerate(listed):
                if owner not in s.houses[city]:
                    put(owner, city, free_slot(owner, city), place(inner[name], index))
            s.cities[owner] = tuple(dict.fromkeys([*listed, *s.cities[owner]]))


def _place_fuel(s: State, given: Given) -> None:
    """The supply is what is left. If that is too little, tracks that are not written give up their cheapest."""
    world, written, last_named = s.world, set[int](), dict[int, Location]()

    def fill(track: Track, inner: Any, key: str) -> None:
        s.tracks[track.number] = _track_state(s, track, inner, key)
        written.add(track.number)
        last_named[track.fuel] = place(inner, key)

    for track in world.tracks if world.override.space_open else ():
        if s.tracks[track.number] & ~tokens.open_spaces(s, track):  # closed since set-up
            tokens.pack_stock(s, track.source, track.fuel)
    for fuel, inner, name in by_thing(s, "fuel", given, "fuel_market"):
        tracks = [track for track in world.tracks if track.fuel == fuel and not track.is_pool]
        if len(tracks) != 1:
            message = f"{name} has {len(tracks)} tracks here"
            raise impossible(message, place(inner, name), "write `fuel_markets: {MARKET: {FUEL: N}}`")
        fill(tracks[0], inner, name)
    for source, markets, market in by_thing(s, "source", given, "fuel_markets"):
        for fuel, inner, name in by_thing(s, "fuel", markets, market):
            track = world.track_at[source][fuel]
            if track is None or track.is_pool:
                raise impossible(f"{market} has no track for {name}", place(inner, name))
            fill(track, inner, name)
    for owner, holdings, who in by_thing(s, "player", given, "fuel"):
        held = [0] * len(world.tokens)
        for fuel, inner, name in by_thing(s, "fuel", holdings, who):
            held[fuel], last_named[fuel] = amount(s, inner, name), place(inner, name)
        s.fuel[owner] = tuple(held)
        if owner < world.players and fleet_of(s, owner).overflow(tuple(held)):
            raise impossible(f"{who}'s plants cannot hold this fuel", place(holdings, who))
    for fuel, total in enumerate(world.tokens):
        tracks = [track for track in world.tracks if track.fuel == fuel]
        in_use = sum(held[fuel] for held in s.fuel) + sum(s.tracks[track.number].bit_count() for track in tracks)
        s.supply[fuel] = total - in_use
        for track in (track for track in tracks if track.number not in written):
            tokens.unstock(s, track.source, fuel, -s.supply[fuel])
        if s.supply[fuel] < 0:
            raise impossible(f"there are only {total} {world.names['fuel'][fuel]} tokens", last_named[fuel])
    for fuel, inner, name in by_thing(s, "fuel", given, "supply"):
        if amount(s, inner, name) != s.supply[fuel]:
            message = f"the rest of this position leaves {s.supply[fuel]} {name} in the supply"
            raise impossible(message, place(inner, name), "the supply is whatever markets and owners do not hold")


def _track_state(s: State, track: Track, inner: Any, key: str) -> int:
    """From a number of tokens, which fill the dearest open spaces, or from the price of each."""
    if not isinstance(inner[key], list):
        filled = tokens.open_spaces(s, track)
        for _ in range(filled.bit_count() - amount(s, inner, key, most=filled.bit_count())):
            filled &= filled - 1
        return filled
    filled = 0
    for index in range(len(inner[key])):
        price = amount(s, inner[key], index)
        free = [bit for bit, each in enumerate(track.prices) if each == price and not filled >> bit & 1]
        if not free:
            raise impossible(f"the track has no room for this token at {price}", place(inner[key], index))
        filled |= 1 << free[-1]
    return filled


def _enter_phase(machine: Machine, s: State, given: Given) -> None:
    """Without `turn`, the phase starts from its beginning. With it, the phase is under way."""
    name = given.get("phase")
    if name is None:
        s.pc = machine.round_start
    elif isinstance(name, str) and name in machine.phase_starts:
        s.pc = machine.phase_starts[name]
    else:
        hint = "for set-up, give a `deal` instead" if name == "setup" else suggest(name, machine.phase_starts, "phases")
        raise impossible(f"a position cannot start in the phase '{name}'", place(given, "phase"), hint)
    under_way = [key for key in ("turn", "waiting", "ran") if key in given]
    if not under_way:
        return
    if "turn" not in given or name not in machine.phase_plays:
        message = f"`{under_way[0]}` needs a `turn`, and a `phase` in which players decide"
        raise impossible(message, key_place(given, under_way[0]))
    s.phase, s.pc = s.world.things["phase"][name], machine.phase_plays[name]
    phase = machine.steps[s.pc]
    assert isinstance(phase, Phase)
    phase.begin(s)
    s.turn = thing(s, "player", given["turn"], place(given, "turn"))
    if "waiting" in given:
        s.waiting = things(s, "player", given, "waiting")
    elif s.turn in s.waiting:
        s.waiting = s.waiting[s.waiting.index(s.turn) :]
    if s.turn not in s.waiting or s.turn >= s.world.players:
        raise impossible(f"it cannot be {s.names[s.turn]}'s turn here", place(given, "turn"))
    s.ran, s.stage = things(s, "plant", given, "ran") if "ran" in given else (), TURN_OPEN
