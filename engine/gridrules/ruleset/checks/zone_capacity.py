"""Whether every player count has a zone, and every zone has room for the networks that the game asks for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, product
from typing import NamedTuple

from gridrules.language.catalogue import Reads
from gridrules.model.playing_zone import allowed_zones, connected_zones
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import (
    Check,
    StaticEvaluator,
    figure_fix,
    figure_place,
    first_hook,
    uses,
    with_players,
)
from gridrules.ruleset.merging import NO_MAP
from gridrules.ruleset.program import Program
from gridrules.ruleset.tables import FigureTable
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import About, Diagnostic
from gridrules.source.fixes import Fix
from gridrules.source.wording import in_words

ZONE_KEYS = (
    "map",
    "players",
    "modules",
    "regions_in_play",
    "zone_allowed",
    "zone_connected",
    "draw_zone",
    "fits_a_zone",
)
_ROOM = ("slots", "steps", "house_limit", "slot_open", "network_size", "disable")


class Threshold(NamedTuple):
    """In these zones, a network must be able to reach the size by the step."""

    table: FigureTable
    step: int
    size: int
    zones: tuple[tuple[int, ...], ...]


def zones_of(program: Program) -> tuple[tuple[int, ...], ...]:
    evaluator = StaticEvaluator(program)
    if program.merged.game_map is NO_MAP:
        return ()
    chosen = uses(program, "draw_zone") or uses(program, "fits_a_zone")
    return evaluator.ask(allowed_zones) if chosen else (evaluator.state.zone.regions,)


def _missing_zone(program: Program, author: Author) -> Iterator[Diagnostic]:
    if program.merged.game_map is NO_MAP:
        if not any(part.layer.is_built_in for part in author.parts):
            advice = "add `map: FILE`, or extend a board, as in `extends: EDITION/BOARD` (see `gridrules list`)"
            yield warning("no-map", "this ruleset has no map, so it cannot be played", author.first(), advice)
        return
    if zones_of(program):
        return
    finder, size = program.world.finder, StaticEvaluator(program).value("regions_in_play")
    where = author.first(figure_place(program, "regions_in_play"), author.key("players"), author.key("map"))
    hint = (
        f"set `regions_in_play: {{{program.world.players} players: N}}` to a number from 1 to "
        f"{len(finder.regions)}, or leave this count out of `players`"
    )
    fixes: tuple[Fix, ...] = ()
    if StaticEvaluator(program).ask(connected_zones):
        cause, hint = f"`zone_allowed` refuses every zone of {size} regions", "loosen the rule"
        where = author.first(author.rule_using("zone_allowed"), where)
    elif program.world.override.zone_connected and 0 < size <= len(finder.regions):
        cause, hint = f"`zone_connected` refuses every zone of {size} regions", "loosen the rule"
        where = author.first(author.rule_using("zone_connected"), where)
    elif len(finder.islands) > 1:
        return  # its stranded cities are reported
    elif 0 < size <= len(finder.regions):
        cause, hint = f"no {size} regions are connected among themselves", f"add links, or {hint}"
    else:
        cause = f"a game uses {size} regions, and the map has {len(finder.regions)}"
        fixes = (figure_fix(program, author, "regions_in_play", len(finder.regions)),)
    message = f"{with_players(program)} there is no valid zone: {cause}"
    yield Diagnostic("no-zone", message, where, hint, players=program.world.players, fixes=fixes)


def thresholds(program: Program) -> Iterator[list[Threshold]]:
    """The network sizes that rules wait for: for all zones at once, or for each if a size depends on the zone."""
    tables = [table for table in program.merged.tables.values() if table.reachable_in_step]
    hooks = [(table, first_hook(program, table.name)) for table in tables if uses(program, table.name)]
    # A size that moves with the round, the houses built and the like is left to the trial games.
    hooks = [
        (table, hook) for table, hook in hooks if not hook.entry.parameters and hook.reads in Reads.STEP | Reads.ZONE
    ]
    if uses(program, "play_on") and not uses(program, "fits_a_zone"):
        return  # the zone is known only in play
    zones, evaluator = zones_of(program), StaticEvaluator(program)
    varies_by_zone = any(Reads.ZONE in hook.reads for _, hook in hooks)
    groups = [(zone,) for zone in zones] if varies_by_zone else [zones]
    for group in groups:
        found = []
        for table, hook in hooks:
            step = evaluator.state.step = min(table.reachable_in_step or 1, program.world.steps)
            if Reads.ZONE in hook.reads:
                evaluator.enter(group[0])
            if type(size := evaluator.ask(hook.function)) is int:
                found.append(Threshold(table, step, size, group))
        yield found


def _open_slots(program: Program, step: int) -> list[int]:
    """By city: how many players can have a house there."""
    world, evaluator = program.world, StaticEvaluator(program, step)
    return [
        min(sum(evaluator.ask(world.value.slot_open, 0, city, slot.opening_step) for slot in slots), world.players)
        for city, slots in enumerate(world.slots)
    ]


def _out_of_reach(program: Program, author: Author) -> Iterator[Diagnostic]:
    world, open_slots = program.world, cache(partial(_open_slots, program))
    if not zones_of(program) or world.hooks["network_size"].overridden:
        return
    # Slots that open with the houses built, the plants owned and the like cannot be counted before play.
    countable = world.hooks["slot_open"].reads in Reads.STEP and "player" not in world.hooks["slot_open"].uses
    for table, step, size, zones in chain.from_iterable(thresholds(program)):
        written = figure_place(program, table.name, step=step)
        asked = f"{with_players(program)} '{table.name}' is {size}"
        about = About(names=(table.name,), players=world.players)
        lower = f"set `{table.name}: {{{world.players} players: N}}` lower"
        lower_to = partial(figure_fix, program, author, table.name, step=step)
        houses = max(StaticEvaluator(program, step).value("house_limit", seat) for seat in world.seats)
        if size > houses and world.hooks["house_limit"].reads in Reads.STEP:
            where = author.first(written, figure_place(program, "house_limit"), author.rule_using("house_limit"))
            message = f"{asked}, but a player has only {houses} houses"
            about["fixes"] = (lower_to(houses),)
            yield Diagnostic("out-of-reach", message, where, f"{lower}, or `house_limit` higher", **about)
            continue
        slots = open_slots(step) if countable else [world.players for _ in world.slots]
        by_region = [[slots[city] for city in cities if slots[city]] for cities in world.finder.cities_of]
        suspects = [written, figure_place(program, "regions_in_play"), *map(author.key, ("slots", "map"))]
        where = author.first(*suspects, *map(author.rule_using, (table.name, "slot_open")))
        cities, zone = min((sum(len(by_region[region]) for region in zone), zone) for zone in zones)
        if size > cities:
            message = f"{asked}, but {zone_name(program, zone)} has only {cities} cities open in step {step}"
            about["fixes"] = (lower_to(cities),)
            yield Diagnostic("out-of-reach", message, where, f"{lower}, or play on more cities", **about)
            continue
        room, zone = min((sum(sum(by_region[region]) for region in zone), zone) for zone in zones)
        if step == world.steps == min(table.reachable_in_step or 0, step) and room <= (size - 1) * world.players:
            message = f"{asked}, but all {room} slots of {zone_name(program, zone)} can fill before anyone has as many"
            about["fixes"] = (lower_to((room - 1) // world.players + 1),)
            yield warning("crowded-zone", message, where, f"{lower}, or add cities or slots", **about)


def zone_name(program: Program, zone: tuple[int, ...]) -> str:
    if len(zone) == len(program.world.finder.regions):
        return "the map"
    return f"the zone of {in_words([program.world.finder.regions[region] for region in zone], most=6)}"


def _out_of_order(program: Program, author: Author) -> Iterator[Diagnostic]:
    for found in thresholds(program):
        for early, late in product(found, repeat=2):
            if early.step < late.step and early.size >= late.size:
                first, second = early.table.name, late.table.name
                where = author.first(figure_place(program, second), figure_place(program, first))
                message = f"{with_players(program)} '{second}' is {late.size}, but '{first}' is {early.size}"
                advice = f"'{first}' is meant to be reached first"
                yield warning(
                    "odd-threshold", message, where, advice, names=(second, first), players=program.world.players
                )


CHECKS = (
    Check(_missing_zone, ZONE_KEYS),
    Check(_out_of_reach, (*ZONE_KEYS, *_ROOM)),
    Check(_out_of_order, ("players", "disable")),
)
