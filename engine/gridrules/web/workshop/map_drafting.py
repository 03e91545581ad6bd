"""Drafts to choose from, a region drafted again, and mountain ridges. Each edit returns what Undo will call it."""

from __future__ import annotations

import os
from collections.abc import Mapping

import shapely

from gridrules.drawing.board.region_looks import region_looks
from gridrules.editing.yaml_editing import Data
from gridrules.mapmaking.drafting.country_draft import REGION_COUNTS, draft_country
from gridrules.mapmaking.drafting.link_costs import RIDGE_COST
from gridrules.mapmaking.drafting.region_redraft import can_redraft, redrafted
from gridrules.mapmaking.geography import atlas
from gridrules.mapmaking.geography.place_names import place_named
from gridrules.mapmaking.map_file import NewMap, ridge_fields
from gridrules.maps.game_map import GameMap, Link, Ridge
from gridrules.maps.map_builder import identity
from gridrules.maps.projection import degrees_around_middle, is_on_globe
from gridrules.maps.ridges import links_across
from gridrules.maps.spreadsheet_columns import city_fields
from gridrules.source.wording import counted, in_words
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft
from gridrules.web.workshop.map_editing import change_map
from gridrules.web.workshop.mentions import project_of

_DRAFTS_AT_ONCE = 3
_OUTLINE_DETAIL = 300  # points across a draft's picture, at most


def country_draft(country: str, regions: int, variation: int) -> NewMap:
    """`country` may name several places, with a + between them."""
    names = [name.strip() for name in country.split("+") if name.strip()]
    if not names or regions not in REGION_COUNTS or variation < 1:
        raise Refusal(422, f"name a country, and ask for {REGION_COUNTS[0]} to {REGION_COUNTS[-1]} regions")
    return draft_country(names, regions, variation)


def drafts_to_choose(country: str, regions: int, first: int) -> Data:
    """A few drafts from the variation `first` on, less any that repeat another, and the land that they lie on."""
    drafts = {
        variation: country_draft(country, regions, variation) for variation in range(first, first + _DRAFTS_AT_ONCE)
    }
    distinct: dict[frozenset[str], Data] = {}
    for variation, draft in drafts.items():
        names = frozenset(city.name for city in draft.game_map.cities)
        distinct.setdefault(names, {"variation": variation, **_picture_data(draft.game_map)})
    return {
        "title": drafts[first].game_map.name,
        "remarks": drafts[first].remarks,
        "outlines": _own_land(drafts[first].game_map),
        "drafts": list(distinct.values()),
        "next": first + _DRAFTS_AT_ONCE,
    }


def _picture_data(game_map: GameMap) -> Data:
    colours = {
        region.name: colour for region, (colour, _) in zip(game_map.regions, region_looks(game_map), strict=True)
    }
    return {
        "on_globe": True,
        "cities": [
            {"name": city.name, "lat": city.lat, "lon": city.lon, "colour": colours[city.region or ""]}
            for city in game_map.cities
        ],
        "links": [{"a": link.a, "b": link.b, "cost": link.cost} for link in game_map.links],
        "regions": list(colours),
        "ridges": ridges_data(game_map),
    }


def _own_land(game_map: GameMap) -> list[list[list[float]]]:
    cities = shapely.MultiPoint(list(degrees_around_middle(game_map.cities).values()))
    size = 2 * shapely.minimum_bounding_radius(cities)
    bounds = cities.envelope.buffer(size / 3).bounds
    lands = [atlas.clipped(place_named(name).land, bounds) for name in game_map.drawing.countries]
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(lands, size / _OUTLINE_DETAIL)))
    return [shapely.get_coordinates(ring).round(3).tolist() for ring in rings]


def drafting_data(game_map: GameMap) -> Data:
    """What the map's screen needs for its ridges, and to offer a region's draft."""
    return {"ridges": ridges_data(game_map), "ridge_cost": RIDGE_COST, "can_redraft": can_redraft(game_map)}


def ridges_data(game_map: GameMap) -> list[Data]:
    keys = _position_keys(game_map)
    return [
        {**ridge_fields(ridge), "through": [dict(zip(keys, point, strict=True)) for point in ridge.through]}
        for ridge in game_map.drawing.ridges
    ]


def _position_keys(game_map: GameMap) -> tuple[str, str]:
    return ("lat", "lon") if is_on_globe(game_map.cities) else ("x", "y")


def add_ridge(draft: Draft, name: str, cost: str, through: list[dict[str, float]]) -> str:
    game_map = draft.variant.merged.game_map
    first, second = _position_keys(game_map)
    if not cost.strip().isdecimal():
        raise Refusal(422, "what a ridge adds to a link is a whole number, such as 5")
    if len(through) < 2 or any(point.keys() != {first, second} for point in through):
        raise Refusal(422, "click at least two points for the ridge")
    ridge = Ridge(tuple((point[first], point[second]) for point in through), int(cost), " ".join(name.split()))
    crossed = links_across(game_map, ridge)

    def add(data: Data) -> None:
        data.setdefault("drawing", {}).setdefault("ridges", []).append(ridge_fields(ridge))
        _set_costs(data, {link: link.cost + ridge.cost for link in crossed})

    change_map(draft, add)
    draft.remarks.append(_changed_links(crossed, f"{ridge.cost} more"))
    return "draw a ridge"


def remove_ridge(draft: Draft, index: int) -> str:
    game_map = draft.variant.merged.game_map
    if not 0 <= index < len(game_map.drawing.ridges):
        raise Refusal(404, "the map has no such ridge")
    ridge = game_map.drawing.ridges[index]
    crossed = [link for link in links_across(game_map, ridge) if link.cost >= ridge.cost]

    def remove(data: Data) -> None:
        del data["drawing"]["ridges"][index]
        _set_costs(data, {link: link.cost - ridge.cost for link in crossed})

    change_map(draft, remove)
    draft.remarks.append(_changed_links(crossed, f"{ridge.cost} less"))
    return "remove a ridge"


def _set_costs(data: Data, costs: Mapping[Link, int]) -> None:
    by_ends = {(identity(link.a), identity(link.b)): cost for link, cost in costs.items()}
    for link in data.get("links") or ():
        a, b, cost, *attributes = link
        link[:] = a, b, by_ends.get((identity(a), identity(b)), cost), *attributes


def _changed_links(links: list[Link], change: str) -> str:
    if not links:
        return "The ridge crosses no link, so no cost has changed."
    names = in_words((f"{link.a} to {link.b}" for link in links), most=6)
    return f"{counted(len(links), 'link')} now {'costs' if len(links) == 1 else 'cost'} {change}: {names}."


def redraft_region(draft: Draft, region: str) -> str:
    game_map = draft.variant.merged.game_map
    if not can_redraft(game_map):
        raise Refusal(422, "only a map that was drafted from a country can be drafted again")
    other = redrafted(game_map, region, _cities_in_use(draft))
    if other is None:
        raise Refusal(422, f"no other towns fit into {region}; its capital, twins and cities in use must stay")
    before, after = ({city.name: city for city in side.cities} for side in (game_map, other))
    new_links = [[link.a, link.b, link.cost] for link in other.links if link not in game_map.links]
    lost = {(identity(link.a), identity(link.b)) for link in game_map.links if link not in other.links}

    def redraft(data: Data) -> None:
        gone = {identity(name) for name in before.keys() - after.keys()}
        data["cities"] = {name: fields for name, fields in data["cities"].items() if identity(name) not in gone}
        data["cities"] |= {name: city_fields(city) for name, city in after.items() if name not in before}
        data["links"] = [
            [a, b, *rest] for a, b, *rest in data["links"] if (identity(a), identity(b)) not in lost
        ] + new_links

    change_map(draft, redraft)
    came, went = sorted(after.keys() - before.keys()), sorted(before.keys() - after.keys())
    draft.remarks.append(f"{region} now has {in_words(came)}, in place of {in_words(went)}.")
    return f"draft {region} again"


def _cities_in_use(draft: Draft) -> set[str]:
    """Those that a rule, a table or a scenario names."""
    project = project_of(draft)
    on_map = {os.path.realpath(file) for file in draft.variant.merged.game_map.files}
    mentions = (mention for mention in project.mentions if mention.where.file not in on_map)
    return {mention.symbol.name for mention in mentions if mention.symbol.kind == "city"}


EDITS = (add_ridge, remove_ridge, redraft_region)
