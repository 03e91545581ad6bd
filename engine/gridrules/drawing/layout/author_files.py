"""Reads the outline or the background picture that a map's `drawing` names."""

from __future__ import annotations

import base64
import io
import json
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.source import limits
from gridrules.source.diagnostics import error
from gridrules.source.files import read_bytes, referenced_file
from gridrules.source.installation import require_extra
from gridrules.source.located import Location

_LONGEST_SIDE = 4000
_FARTHEST = 10**9
_EMPTY: tuple[object, ...] = ([], [[]])  # as programs write a polygon that was clipped away


class Background(NamedTuple):
    uri: str
    pixels: complex


def read_outline(name: str, where: Location) -> BaseGeometry:
    """All the polygons of a GeoJSON file, as one shape."""
    path = referenced_file(name, where, (".geojson", ".json"))
    return _outline(read_bytes(path), Location(str(path)))


@lru_cache(maxsize=4)
def _outline(content: bytes, where: Location) -> BaseGeometry:
    hint = "export it again as GeoJSON, with polygons"
    try:
        polygons = [[np.array(ring, float)[:, :2] for ring in rings] for rings in _polygons(json.loads(content))]
        corners = sum(len(ring) for rings in polygons for ring in rings)
        if corners > limits.MAX_OUTLINE_POINTS:
            message = f"the outline has {corners:,} points; the limit is {limits.MAX_OUTLINE_POINTS:,}"
            raise error("too-large", message, where, "simplify it, for example at mapshaper.org")
        if not all((abs(ring) <= _FARTHEST).all() for rings in polygons for ring in rings):
            raise ValueError
        shapes = [shapely.Polygon(shell, holes) for shell, *holes in polygons]
    except json.JSONDecodeError as problem:
        at = where._replace(line=problem.lineno, column=problem.colno)
        raise error("bad-outline", f"this is not valid JSON: {problem.msg.lower()}", at, hint) from None
    except (ValueError, TypeError, KeyError, IndexError, OverflowError, RecursionError):
        message = "this is not GeoJSON whose polygons are lists of rings, each of three or more [x, y] points"
        raise error("bad-outline", message, where, hint) from None
    edges = [shapely.LineString(edge) for rings in polygons for ring in rings for edge in _runs(ring)]
    if _is_scribble(edges):
        raise error("bad-outline", "the outline crosses itself too often to be a coast", where, hint)
    land = shapely.union_all([shapely.make_valid(shape, method="structure", keep_collapsed=False) for shape in shapes])
    if not land.area:
        raise error(
            "bad-outline", "the outline holds no polygon with an area; lines and points make no land", where, hint
        )
    return land


def _polygons(item: Any) -> Iterator[Any]:
    match item["type"]:
        case "Polygon" if item["coordinates"] not in _EMPTY:
            yield item["coordinates"]
        case "MultiPolygon":
            yield from (rings for rings in item["coordinates"] if rings not in _EMPTY)
        case "Feature" if item["geometry"]:
            yield from _polygons(item["geometry"])
        case "FeatureCollection" | "GeometryCollection":
            for member in item.get("features") or item.get("geometries") or ():
                yield from _polygons(member)


def _runs(ring: Any) -> Iterator[Any]:
    return (ring[start : start + 9] for start in range(0, len(ring) - 1, 8))


def _is_scribble(edges: list[shapely.LineString]) -> bool:
    """Mending a shape takes time for each crossing, so a sample of its edges is looked at first."""
    sample = edges[:: len(edges) // 50 + 1]
    return bool(edges) and len(shapely.STRtree(edges).query(sample, "intersects").T) > 30 * len(sample)


def read_background(name: str, where: Location) -> Background:
    path = referenced_file(name, where, (".png", ".jpg", ".jpeg"))
    return _background(read_bytes(path), Location(str(path)))


@lru_cache(maxsize=4)
def _background(content: bytes, where: Location) -> Background:
    """Saved afresh, so that a board holds only pixels that every viewer can show."""
    require_extra("print", "PIL", needed_by="a background picture", where=where)
    from PIL import Image, ImageOps

    message = f"the picture has more than the limit of {limits.MAX_PICTURE_PIXELS // 10**6} million pixels"
    too_large = error("too-large", message, where, "save a smaller copy")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as file:
            if file.width * file.height > limits.MAX_PICTURE_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(file)
            if upright.mode.startswith("I"):  # grey in 16 bits, which converting would cut off at 255
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            picture = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        message = "this is not a whole PNG or JPEG picture"
        raise error("bad-picture", message, where, "open it in a picture editor, and save it again") from None
    pixels = complex(*picture.size)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat, saved = Image.new("RGB", picture.size, "white"), io.BytesIO()
    flat.paste(picture, mask=picture)
    flat.save(saved, "JPEG", quality=88)
    return Background(f"data:image/jpeg;base64,{base64.b64encode(saved.getvalue()).decode()}", pixels)
