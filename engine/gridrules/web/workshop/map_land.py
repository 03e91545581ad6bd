"""The real coasts and borders round a map, so that a designer can see where a city goes."""

from __future__ import annotations

import shapely

from gridrules.mapmaking.geography import atlas
from gridrules.maps.game_map import GameMap

_DETAIL = 500  # points across the map, at most
_WIDEST = 120  # degrees; a wider map is too distorted to be helped by it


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
