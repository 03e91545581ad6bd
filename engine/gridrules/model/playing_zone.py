"""The playing zone: which sets of regions can be one, and changing it."""

from __future__ import annotations

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import Failure, metered
from gridrules.model.declaring import declare, implements
from gridrules.model.state import State

declare(
    "value",
    "regions_in_play: number",
    "How many regions a zone has.",
    Fixed(1),
    phrase="the number of regions to play on",
)
declare(
    "value",
    "zone_allowed(regions: list of region): bool",
    "Whether `draw_zone` may draw this zone. It only ever draws those that are `zone_connected`.",
    Fixed(True),
    phrase="a zone of {regions} {may|may not} be drawn",
)


def set_zone(s: State, regions: tuple[int, ...]) -> None:
    s.zone = s.world.zone(tuple(sorted(regions)))
    s.reach = [None] * len(s.reach)


@implements("procedure", "play_on(regions: list of region)", phrase="the playing zone becomes {regions}")
def play_on(s: State, regions: tuple[int, ...]) -> None:
    """Make these regions the playing zone, at any time. No house may be left outside it."""
    if not regions:
        raise Failure("the playing zone needs at least one region")
    region_of = s.world.finder.region_of
    if outside := [city for cities in s.cities for city in cities if region_of[city] not in regions]:
        raise Failure(f"{s.world.names['city'][outside[0]]} has a house, so its region must stay in play")
    set_zone(s, tuple(set(regions)))


@implements(
    "value", "zone_connected(regions: list of region): bool", phrase="{regions} {count|do not count} as connected"
)
def zone_connected(s: State, regions: tuple[int, ...]) -> bool:
    """Whether these regions hang together as a zone. By default, links must join all their cities; but where a rule
    changes `route_cost`, only those that lie in the same part of the map."""
    return s.world.finder.is_connected(regions, s.world.override.route_cost is not None)


def connected_zones(s: State) -> tuple[tuple[int, ...], ...]:
    finder, override, size = s.world.finder, s.world.override, s.world.value.regions_in_play(s)
    if connected := override.zone_connected:
        return tuple(zone for zone in metered(s, finder.candidates(size, apart=True)) if connected(s, zone))
    return finder.zones(size, in_each_part=override.route_cost is not None)


def allowed_zones(s: State) -> tuple[tuple[int, ...], ...]:
    zones, allowed = connected_zones(s), s.world.override.zone_allowed
    return tuple(zone for zone in metered(s, zones) if allowed(s, zone)) if allowed else zones


@implements(
    "function", "fits_a_zone(regions: list of region): bool", "game", phrase="{regions} {fit|do not fit} into one zone"
)
def fits_a_zone(s: State, regions: tuple[int, ...]) -> bool:
    """Whether some zone that `draw_zone` could draw has all these regions."""
    return any(map(set(regions).issubset, metered(s, allowed_zones(s))))
