"""What a map is drawn on: the real world, the author's outline or picture, or nothing. All in the map's own units."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.author_files import read_background, read_outline
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.globe import Projection
from gridrules.mapmaking.geography.home_land import foreign_land, home_lands
from gridrules.mapmaking.geography.place_names import place_named
from gridrules.maps.game_map import GameMap
from gridrules.maps.projection import flat_positions, is_on_globe
from gridrules.source.diagnostics import RulesetError, error, suggest
from gridrules.source.wording import in_words

Places = tuple[complex | None, ...]
_OUTLINES = ("real", "invented")


@dataclass(frozen=True)
class BaseMap:
    """With neither `lands` nor `picture`, a coast is made up. `world` is set if the real one surrounds the lands."""

    places: Places
    on_globe: bool
    lands: tuple[BaseGeometry, ...] = ()
    world: Projection | None = None
    picture: tuple[str, Box] | None = None
    abroad: BaseGeometry = field(default_factory=shapely.Polygon)  # among the cities, if the author named the countries


def base_map_of(game_map: GameMap) -> BaseMap:
    """Raises RulesetError if the map's `drawing` cannot be followed."""
    drawing, at = game_map.drawing, game_map.drawing.places
    if drawing.background and (drawing.outline or drawing.countries):
        message = "a map is drawn on a background or on an outline, but not on both"
        raise error("bad-value", message, at["background"], "remove `outline` and `countries`, or `background`")
    if drawing.covers and not drawing.background:
        raise error("bad-value", "`covers` places a background, but there is none", at["covers"])
    if drawing.background:
        return _on_picture(game_map)
    if drawing.outline and drawing.outline not in _OUTLINES:
        return _on_outline(game_map)
    plain = plain_base_map(game_map)
    if drawing.outline == "invented":
        return plain
    named = tuple(place_named(name, at["countries"]) for name in drawing.countries)
    insist = bool(named or drawing.outline)
    real = _on_world(_as_written(game_map), named, insist) if plain.on_globe else None
    if insist and not real:
        land = in_words(place.name for place in named) or "land"
        hint = "cities need `lat` and `lon`; check that those are not swapped, and that west and south are negative"
        raise error("far-outline", f"no city lies on {land}", at["countries" if named else "outline"], hint)
    return real or plain


def base_map_or_plain(game_map: GameMap) -> BaseMap:
    """For a picture on screen, which a bad outline should not take away."""
    try:
        return base_map_of(game_map)
    except RulesetError:
        return plain_base_map(game_map)


def plain_base_map(game_map: GameMap) -> BaseMap:
    flat = flat_positions(game_map.cities)
    places = tuple(complex(*flat[city.name]) if city.name in flat else None for city in game_map.cities)
    return BaseMap(places, is_on_globe(game_map.cities))


def _as_written(game_map: GameMap) -> Places:
    on_globe = is_on_globe(game_map.cities)
    pairs = ((city.lon, city.lat) if on_globe else (city.x, city.y) for city in game_map.cities)
    return tuple(None if x is None or y is None else complex(x, y) for x, y in pairs)


def _flattened(places: Places) -> tuple[Places, Projection]:
    """A place far from all the others is most likely mistyped, and is left out."""
    projection = Projection.fitting([place for place in places if place is not None])
    flat = projection.points(np.array([math.nan if place is None else place for place in places], complex))
    out = abs(flat - complex(np.nanmedian(flat.real), np.nanmedian(flat.imag)))
    stray = out > 5 * np.nanquantile(out, 0.85, method="lower") + 1
    if stray.any() and len(places) > 6:
        return _flattened(tuple(None if far else place for place, far in zip(places, stray, strict=True)))
    return tuple(None if np.isnan(point) else complex(point) for point in flat), projection


@lru_cache(maxsize=32)
def _on_world(written: Places, named: tuple[Territory, ...], insist: bool) -> BaseMap | None:
    places, projection = _flattened(written)
    known = np.array([place for place in places if place is not None])
    lands = home_lands(known, projection, named, insist) if len(set(known)) > 1 else []
    if not lands:
        return None
    abroad = foreign_land(known, projection, named) if named else shapely.Polygon()
    return BaseMap(places, True, tuple(lands), projection, abroad=abroad)


def _positions_for(key: str, game_map: GameMap) -> Places:
    places = _as_written(game_map)
    if len(set(places) - {None}) < 2:
        hint = "give the cities `lat` and `lon`, or `x` and `y`"
        raise error("missing-key", f"cities need positions to stand on the {key}", game_map.drawing.places[key], hint)
    return places


def _on_outline(game_map: GameMap) -> BaseMap:
    name, where = game_map.drawing.outline, game_map.drawing.places["outline"]
    if "." not in name:
        hint = suggest(name, _OUTLINES, "give a .geojson file, or one of")
        raise error("bad-value", f"there is no outline called '{name[:60]}'", where, hint)
    land, places = read_outline(name, where), _positions_for("outline", game_map)
    on_globe = is_on_globe(game_map.cities)
    _refuse_far_off("outline", land, game_map, 0.5)
    if on_globe:
        places, projection = _flattened(places)
        land = projection.shape(land.intersection(shapely.box(-360, -90, 360, 90)))
    return BaseMap(places, on_globe, (land.simplify(shapely.minimum_bounding_radius(land) / 3000),))


def _on_picture(game_map: GameMap) -> BaseMap:
    drawing, on_globe = game_map.drawing, is_on_globe(game_map.cities)
    picture = read_background(drawing.background, drawing.places["background"])
    places = _positions_for("background", game_map)
    if on_globe and not drawing.covers:
        hint = "add `covers: [west, north, east, south]`, in degrees"
        raise error("missing-key", "say what part of the world the picture shows", drawing.places["background"], hint)
    left, top, right, bottom = drawing.covers or (0, 0, picture.pixels.real, picture.pixels.imag)
    if not (left < right and (bottom < top if on_globe else top < bottom)):
        order = "west, north, east, south" if on_globe else "left, top, right, bottom"
        raise error("bad-value", f"`covers` must be in the order {order}", drawing.places["covers"])
    _refuse_far_off("background", shapely.box(left, top, right, bottom), game_map, 1)
    across, down = picture.pixels.real / (right - left), picture.pixels.imag / (bottom - top)
    pixels = (None if p is None else complex((p.real - left) * across, (p.imag - top) * down) for p in places)
    return BaseMap(tuple(pixels), False, picture=(picture.uri, Box(picture.pixels / 2, picture.pixels / 2)))


def _refuse_far_off(key: str, area: BaseGeometry, game_map: GameMap, least_share: float) -> None:
    spots = {
        city.name: shapely.Point(place.real, place.imag)
        for city, place in zip(game_map.cities, _as_written(game_map), strict=True)
        if place is not None
    }
    extent = shapely.MultiPoint(list(spots.values()))
    leeway = 0.1 * shapely.minimum_bounding_radius(extent)
    shapely.prepare(area)
    off = [name for name, spot in spots.items() if not shapely.dwithin(area, spot, leeway)]
    if len(off) > (1 - least_share) * len(spots):
        spans = (
            "{:g} to {:g} across and {:g} to {:g} up or down".format(*np.take(shape.bounds, [0, 2, 1, 3]))
            for shape in (area, extent)
        )
        hint = "it runs from {}, but the cities from {}; use the same units for both".format(*spans)
        message = f"the {key} does not reach {in_words(off, 3)}"
        raise error("far-outline", message, game_map.drawing.places[key], hint)
