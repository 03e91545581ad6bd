"""The map as the page draws it, with the real coasts and borders that show a designer where a city goes."""

from __future__ import annotations

import shapely

from gridrules.drawing.board.region_looks import region_looks
from gridrules.editing.yaml_editing import Data
from gridrules.mapmaking.geography import atlas
from gridrules.maps.checks import check_map
from gridrules.maps.game_map import City, GameMap, Link, Region, link_name
from gridrules.maps.projection import is_on_globe
from gridrules.web.workshop.draft import Variant, shown
from gridrules.web.workshop.map_drafting import drafting_data
from gridrules.web.workshop.own_attributes import attribute_words, attributes_of, special_attributes
from gridrules.web.workshop.problems import ProblemWriter

_DETAIL = 500  # points across the map, at most
_WIDEST = 120  # degrees; a wider map is too distorted to be helped by it


def map_screen(variant: Variant, writer: ProblemWriter) -> Data:
    game_map, world = variant.merged.game_map, variant.program.world
    found = check_map(game_map) if game_map.cities else []

    def warnings(thing: City | Link) -> list[Data]:
        line = thing.where.file, thing.where.line
        return writer.listed(warning for warning in found if (warning.where.file, warning.where.line) == line)

    def attributes(kind: str, thing: City | Region) -> Data:
        return {
            "attributes": {name: shown(value) for name, value in attributes_of(variant, kind, thing).items()},
            "special": attribute_words(special_attributes(variant, kind, thing)),
        }

    return {
        "on_globe": is_on_globe(game_map.cities),
        **drafting_data(game_map),
        "usual_slots": variant.merged.data["slots"],
        "regions": [
            {"name": region.name, "colour": colour, **attributes("region", region)}
            for region, (colour, _) in zip(game_map.regions, region_looks(game_map), strict=False)
        ],
        "cities": [
            {key: getattr(city, key) for key in ("name", "region", "lat", "lon", "x", "y")}
            | {
                **attributes("city", city),
                "slots": [{"price": slot.price, "step": slot.opening_step} for slot in slots],
                "own_slots": "slots" in variant.own.get("cities", {}).get(city.name, ()),
                "warnings": warnings(city),
            }
            for city, slots in zip(game_map.cities, world.slots, strict=False)
        ],
        "links": [
            {"a": link.a, "b": link.b, "cost": link.cost, "name": link_name(link.a, link.b), "warnings": warnings(link)}
            | {"attributes": {name: shown(value) for name, value in link.attributes.items()}}
            for link in game_map.links
        ],
    }


def land_around(game_map: GameMap) -> list[list[list[float]]]:
    """Each country's outlines, as longitudes and latitudes; none unless most cities are on real land."""
    points = [(city.lon, city.lat) for city in game_map.cities if city.lon is not None and city.lat is not None]
    if len(points) < 2 or game_map.drawing.background or game_map.drawing.outline not in ("", "real"):
        return []
    west, south, east, north = shapely.multipoints(points).bounds
    size = max(east - west, north - south)
    if not 0 < size < _WIDEST:
        return []
    reach = min(1.5 * size, (_WIDEST * 1.4 - size) / 2)
    lands = atlas.countries_within(
        (west - reach, max(-90, south - reach / 3), east + reach, min(90, north + reach / 3))
    )
    if 2 * sum(shapely.contains_xy(land, points).sum() for land in lands.values()) < len(points):
        return []
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(list(lands.values()), size / _DETAIL)))
    return [shapely.get_coordinates(ring).round(3).tolist() for ring in rings]
