"""Whether, by the rules in play, a network can reach every city of each zone, and cannot be shut out of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from gridrules.language.catalogue import Reads
from gridrules.maps.checks import stranded_message
from gridrules.maps.zones import pieces
from gridrules.model.network import can_build, put_house
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check, StaticEvaluator, with_players
from gridrules.ruleset.checks.zone_capacity import ZONE_KEYS, thresholds, zone_name, zones_of
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Allow, Fix, Put
from gridrules.source.wording import in_words

# Rules are asked about each link and city of a zone, so only this many zones stand for all.
_MOST_ZONES = 40
# A rule that reads more than this may open a way in play, and gets the benefit of the doubt.
_KNOWN_BEFORE_PLAY = Reads.STEP | Reads.ZONE


def _steps(program: Program, hook: str) -> Sequence[int]:
    return range(1, program.world.steps + 1) if Reads.STEP in program.world.hooks[hook].reads else [1]


def _linked(program: Program, evaluator: StaticEvaluator) -> list[list[tuple[int, int]]]:
    """The zone's links that are ever open, in at least one direction."""
    world, links = program.world, [list(ways) for ways in evaluator.state.zone.links]
    cost_of = world.override.link_cost
    if cost_of is None or world.hooks["link_cost"].reads not in _KNOWN_BEFORE_PLAY:
        return links

    def is_open(a: int, b: int, cost: int) -> bool:
        for step, player, ends in product(_steps(program, "link_cost"), world.seats, ((a, b), (b, a))):
            evaluator.state.step = step
            if evaluator.ask(cost_of, player, *ends, cost) is not None:
                return True
        return False

    return [[link for link in ways if is_open(city, *link)] for city, ways in enumerate(links)]


def _cut_off(program: Program, zone: tuple[int, ...]) -> list[list[int]]:
    """The groups of the zone's cities that neither a link nor a route joins to the largest."""
    world, evaluator = program.world, StaticEvaluator(program)
    evaluator.enter(zone)
    groups = pieces(_linked(program, evaluator), evaluator.state.zone.cities)[1:]
    cost_of = world.override.route_cost
    if cost_of is None:
        return groups
    if world.hooks["route_cost"].reads not in _KNOWN_BEFORE_PLAY:
        return []

    def has_a_route(group: list[int]) -> bool:
        for step, *way in product(_steps(program, "route_cost"), world.seats, group, world.names["route"]):
            evaluator.state.step = step
            if evaluator.ask(cost_of, *way, None) is not None:
                return True
        return False

    return [group for group in groups if not has_a_route(group)]


def _stranded(program: Program, author: Author) -> Iterator[Diagnostic]:
    world, cities, zones = program.world, program.merged.game_map.cities, zones_of(program)
    played = {region for zone in zones for region in zone}
    # By each group's first city: the group, and the zone within which it is cut off, if it is in any.
    found: dict[int, tuple[list[int], tuple[int, ...] | None]] = {}
    for island in world.finder.islands[1:]:
        if played.isdisjoint(world.finder.region_of[city] for city in island):
            found[island[0]] = island, None
    if len(world.finder.islands) > 1 or world.override.link_cost or world.override.zone_connected:
        for zone in zones[:_MOST_ZONES]:
            found = {group[0]: (group, zone) for group in _cut_off(program, zone)} | found
    for first, (group, within) in found.items():
        stranded = [cities[city] for city in group]
        if within is None or group in world.finder.islands:
            hint = "add a link to a neighbouring city, or a rule that gives `route_cost` a way across"
            yield Diagnostic("stranded-city", stranded_message(stranded), cities[first].where, hint)
        else:
            message = stranded_message(stranded, zone_name(program, within)) + ", under these rules"
            where = author.first(*map(author.rule_using, ("link_cost", "zone_connected", "play_on")))
            hint = "open a link, or give `route_cost` a way across; if it is right, add `# allow: stranded-city` here"
            fix = Fix("It is meant so", (Allow(where, "stranded-city"),))
            yield Diagnostic("stranded-city", message, where, hint, "warning", fixes=(fix,))
            return


def _is_shut_in(program: Program, zone: tuple[int, ...], home: list[int]) -> bool:
    """Whether a player who has all of `home` could go on, but not once a rival is in each other city."""
    evaluator = StaticEvaluator(program, program.world.steps)
    evaluator.enter(zone)
    s = evaluator.state
    s.round = 2  # the first often has limits of its own
    for city in home:
        if s.houses[city]:
            put_house(s, 0, city, 0)
    if not evaluator.ask(can_build, 0):
        return False
    for city in s.zone.cities:
        if city not in home and len(s.houses[city]) > 1:
            put_house(s, 1, city, 0)
    return not evaluator.ask(can_build, 0)


def _lock_out(program: Program, author: Author) -> Iterator[Diagnostic]:
    world = program.world
    if world.players < 2 or not world.override.route_cost or world.hooks["network_size"].overridden:
        return
    last = (threshold for found in thresholds(program) for threshold in found if threshold.step == world.steps)
    goals = ((threshold.size, zone) for threshold in last for zone in threshold.zones)
    for size, zone in islice(goals, _MOST_ZONES):
        groups = pieces(world.finder.links, world.finder.cities(zone))
        for home in (group for group in groups if len(groups) > 1 and len(group) < size):
            if _is_shut_in(program, zone, home):
                names = tuple(world.names["city"][city] for city in home)
                listed = in_words([f"'{name}'" for name in names], most=2)
                message = (
                    f"{with_players(program)} on {zone_name(program, zone)}, a network among {listed} is shut in for "
                    f"good once every other city has a house; it stops at {len(home)} cities of the {size} needed, "
                    "and if that befalls every player the game cannot end"
                )
                where = author.first(*map(author.rule_using, ("route_cost", "build")))
                hint = "leave a way across open; or keep the flaw, with `known_flaws: {lock-out: YOUR REASON}`"
                fix = Fix("Keep the flaw", (Put(author.file, ("known_flaws", "lock-out"), "It is meant so."),))
                yield Diagnostic(
                    "lock-out", message, where, hint, "warning", names=names, players=world.players, fixes=(fix,)
                )
                return


CHECKS = (
    Check(_stranded, ("map", "route_cost", "link_cost", "routes", "zone_connected")),
    Check(_lock_out, (*ZONE_KEYS, "route_cost", "slots", "slot_open", "disable")),
)
