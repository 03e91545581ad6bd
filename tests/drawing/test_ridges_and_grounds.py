"""Mountains on a board, and outlines and pictures as other programs save them."""

import base64
import io
import json
import re

import numpy as np
import pytest

from gridrules import RulesetError
from gridrules.drawing import board_svg
from gridrules.drawing.layout.base_map import base_map_of
from gridrules.drawing.scenes import map_scene
from gridrules.maps.loading import load_map
from gridrules.maps.ridges import links_across

MAP = """
format: 1
cities: {A: {x: 2, y: 2}, B: {x: 8, y: 2}, C: {x: 8, y: 8}, D: {x: 2, y: 8}}
links: [[A, B, 9], [B, C, 5], [C, D, 9], [D, A, 5]]
"""


@pytest.fixture
def map_with(tmp_path):
    def map_with(drawing):
        (tmp_path / "m.yaml").write_text(f"{MAP}drawing: {drawing}\n", "utf-8")
        return load_map(str(tmp_path / "m.yaml"))

    return map_with


def test_a_ridge_is_drawn_between_the_cities_that_it_parts(map_with):
    game_map = map_with("{ridges: [{name: <Alps>, cost: 4, through: [[5, 1], [5, 9]]}]}")
    assert [(link.a, link.b, link.cost) for link in links_across(game_map, *game_map.drawing.ridges)] == [
        ("A", "B", 9),
        ("C", "D", 9),
    ]
    svg = board_svg(map_scene(game_map))
    ridge = svg[svg.index('class="ridge"') : svg.index('class="link"')]
    peaks = [float(x) for x in re.findall(r"translate\((\S+) ", ridge)]
    west, east = (float(re.search(rf'x="(\S+)"[^>]*class="name">{name}<', svg)[1]) for name in "AB")
    assert len(peaks) > 5 and all(west < x < east for x in peaks) and "&lt;Alps&gt;" in ridge


@pytest.mark.parametrize(
    "through", ["[[5, 5], [5, 5]]", "[[900000, 0], [900000, 9]]", "[[-90000000, 5], [90000000, 5]]"]
)
def test_an_odd_ridge_spoils_no_board(map_with, through):
    assert len(board_svg(map_scene(map_with(f"{{ridges: [{{through: {through}}}]}}")))) < 60_000


def test_a_ridge_needs_two_points(map_with):
    with pytest.raises(RulesetError, match=r"m.yaml:5"):
        map_with("{ridges: [{through: [[5, 1]]}]}")


def test_an_empty_polygon_in_an_outline_is_skipped(map_with, tmp_path):
    square = [[[0, 0], [10, 0], [10, 10], [0, 10], [0, 0]]]
    shapes = [{"type": "Polygon", "coordinates": []}, {"type": "MultiPolygon", "coordinates": [[], square]}]
    (tmp_path / "land.geojson").write_text(json.dumps({"type": "GeometryCollection", "geometries": shapes}))
    (land,) = base_map_of(map_with("{outline: land.geojson}")).lands
    assert land.area == 100


def test_a_picture_in_16_bits_of_grey_stays_grey(map_with, tmp_path):
    image = pytest.importorskip("PIL.Image", reason="needs the print extra")
    image.fromarray(np.full((10, 10), 0x8000, np.uint16)).save(tmp_path / "grey.png")
    uri, _ = base_map_of(map_with("{background: grey.png}")).picture
    shown = image.open(io.BytesIO(base64.b64decode(uri.partition(",")[-1])))
    assert shown.getpixel((5, 5)) == pytest.approx((128, 128, 128), abs=2)
