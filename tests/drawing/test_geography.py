"""Boards on the real world, and on an author's outline or picture."""

import io
import json
import re
from xml.etree import ElementTree

import pytest
import shapely
from conformance.authoring import run

from gridrules.drawing import board_bytes, board_svg
from gridrules.drawing.board.region_looks import region_looks
from gridrules.drawing.layout.placement import layout_of
from gridrules.drawing.scenes import map_scene
from gridrules.maps.game_map import GameMap, Region
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.source.diagnostics import RulesetError

FLAT = "cities: {A: {x: 10, y: 10}, B: {x: 90, y: 10}, C: {x: 50, y: 70}}\nlinks: [[A, B, 3], [B, C, 4]]\n"
SWISS = (
    "cities: {Bern: {lat: 46.95, lon: 7.45}, Chur: {lat: 46.85, lon: 9.53}, Basel: {lat: 47.56, lon: 7.59},\n"
    "  Sion: {lat: 46.23, lon: 7.36}}\nlinks: [[Bern, Chur, 9], [Bern, Basel, 4], [Bern, Sion, 5]]\n"
)


def polygon(*corners):
    return json.dumps({"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [corners]}})


def png(width, height, mode="RGB"):
    file = io.BytesIO()
    pytest.importorskip("PIL.Image", reason="needs the print extra").new(mode, (width, height)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def scene(tmp_path):
    def make(drawing, cities=FLAT, **files):
        for name, content in files.items():
            (tmp_path / name.replace("_", ".")).write_bytes(content.encode() if isinstance(content, str) else content)
        (tmp_path / "map.yaml").write_text(f"format: 1\ndrawing: {{{drawing}}}\n{cities}", encoding="utf-8")
        return map_scene(load_map(str(tmp_path / "map.yaml")))

    return make


def centres(layout):
    return [shapely.Point(city.centre.real, city.centre.imag) for city in layout.cities]


def size_of(scene):
    return [float(figure) for figure in re.search(r'viewBox="0 0 (\S+) (\S+)"', board_svg(scene)).groups()]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name == "japan" else pytest.mark.slow) for name in builtin_maps()]
)
def test_cities_that_move_apart_stay_on_their_land(name):
    layout = layout_of(map_scene(load_map(name)))
    for place, centre in zip(layout.base_map.places, centres(layout), strict=True):
        for true, drawn in zip(layout.base_map.lands, layout.lands, strict=False):
            if true.contains(shapely.Point(place.real, place.imag)):
                assert drawn.distance(centre) < 4


def test_a_town_on_a_border_does_not_bring_in_the_neighbour(scene):
    swiss = scene("", SWISS)
    assert len(layout_of(swiss).lands) == 1
    assert re.search(r'<path d="M[^"]+" class="neighbours"', board_svg(swiss))
    assert re.search(r'<path d="M[^"]+" class="lakes"', board_svg(swiss))


def test_the_author_names_the_countries_or_asks_for_a_made_up_coast(scene):
    assert len(layout_of(scene("countries: [Switzerland, Austria]", SWISS)).lands) == 2
    assert "Natural Earth" not in board_svg(scene("outline: invented", SWISS))


@pytest.mark.parametrize("cities", [FLAT, SWISS.replace("lon: ", "lon: -2")], ids=["flat", "in mid-ocean"])
def test_an_invented_map_gets_a_drawn_coast(scene, cities):
    layout = layout_of(scene("", cities))
    assert layout.base_map.world is None and all(map(layout.lands[0].contains, centres(layout)))


def test_an_outline_keeps_its_shape(scene):
    (land,) = layout_of(scene("outline: a.geojson", a_geojson=polygon([0, 0], [100, 0], [50, 90]))).lands
    assert land.area / land.envelope.area == pytest.approx(0.5, abs=0.04)


def test_cities_stand_on_their_pixels_of_a_background(scene):
    on_picture = scene("background: a.png", a_png=png(100, 80))
    (image,) = ElementTree.fromstring(board_svg(on_picture)).findall(".//{*}image")
    x, y, width = (float(image.get(key)) for key in ("x", "y", "width"))
    assert image.get("href").startswith("data:image/jpeg;base64,")
    assert (layout_of(on_picture).cities[2].centre - complex(x, y)) * 100 / width == pytest.approx(50 + 70j, abs=1)


def test_the_author_chooses_size_and_orientation(scene):
    assert size_of(scene("size: [60, 40]")) == pytest.approx([600, 400], abs=0.1)
    assert size_of(scene("size: [60, 40], orientation: portrait")) == pytest.approx([400, 600], abs=0.1)
    assert size_of(scene("size: [10, 10]")) == pytest.approx([100, 100], abs=0.1)
    (wide, low), (narrow, tall) = (size_of(scene(f"orientation: {way}")) for way in ("landscape", "portrait"))
    assert wide > low and narrow < tall


def test_turn_is_clockwise(scene):
    a, b, _ = layout_of(scene("turn: 90")).cities
    assert (b.centre - a.centre) / abs(b.centre - a.centre) == pytest.approx(1j, abs=0.1)  # east now points down


ZIGZAG = [[n * 37 % 101, n * 53 % 103] for n in range(3000)]
BAD = {
    "missing": ("outline: a.geojson", {}, "missing-file"),
    "misspelt": ("outline: reel", {}, "bad-value.*'real'"),
    "not json": ("outline: a.geojson", {"a_geojson": "{\n oops"}, r"a.geojson:2:2: error\[bad-outline"),
    "not text": ("outline: a.geojson", {"a_geojson": b"\xff\xfe\xfa"}, "bad-outline"),
    "not geojson": ("outline: a.json", {"a_json": "[1, 2]"}, "bad-outline"),
    "too deep": ("outline: a.json", {"a_json": "[" * 100_000}, "bad-outline"),
    "a point": ("outline: a.json", {"a_json": '{"type": "Point", "coordinates": [1, 2]}'}, "no polygon"),
    "not a number": ("outline: a.json", {"a_json": polygon([0, 0], [1, float("nan")], [1, 1])}, "bad-outline"),
    "a scribble": ("outline: a.json", {"a_json": polygon(*ZIGZAG)}, "crosses itself"),
    "too fine": ("outline: a.json", {"a_json": polygon(*[[1, 1]] * 100_001)}, "the limit is 100,000"),
    "far off": ("outline: a.json", {"a_json": polygon([900, 0], [999, 0], [950, 9])}, "far-outline.*A, B and C"),
    "no positions": ("countries: [Sweden]", {}, "no city lies on Sweden"),
    "unknown country": ("countries: [Swedn]", {}, "did you mean 'Sweden'"),
    "not a picture": ("background: a.png", {"a_png": "text"}, "bad-picture"),
    "cut short": ("background: a.png", {"a_png": lambda: png(100, 80)[:60]}, "bad-picture"),
    "huge": ("background: a.png", {"a_png": lambda: png(7000, 7000, "1")}, "40 million pixels"),
    "too small": ("background: a.png", {"a_png": lambda: png(60, 40)}, "far-outline.*B and C"),
    "upside down": ("background: a.png, covers: [0, 9, 9, 0]", {"a_png": lambda: png(9, 9)}, "left, top"),
    "both": ("background: a.png, outline: real", {}, "not on both"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_drawing_is_refused_for_a_file_but_leaves_the_screen_its_board(scene, case):
    drawing, files, message = BAD[case]
    bad = scene(drawing, **{name: each() if callable(each) else each for name, each in files.items()})
    with pytest.raises(RulesetError, match=f"(?s){message}"):
        board_bytes(bad, ".svg")
    assert board_svg(bad).count('class="city"') == 3


def test_check_reports_a_bad_drawing(scene, tmp_path):
    scene("outline: a.geojson")
    result = run("check", tmp_path / "map.yaml")
    assert result.exit_code == 2 and "there is no file 'a.geojson'" in result.output


def test_render_warns_of_a_small_board_a_bad_colour_and_a_stray_city(scene, tmp_path):
    cities = "".join(f"  c{n}: {{region: a, lat: {46.3 + n / 9}, lon: {7 + n % 3}}}\n" for n in range(8))
    rest = "  Far: {region: a, lat: 7, lon: 46}\nlinks: [[c0, Far, 1]]\nregions: {a: {colour: gren}}\n"
    scene("size: [10, 10]", f"cities:\n{cities}{rest}")
    result = run("render", tmp_path / "map.yaml", "-o", tmp_path / "a.svg")
    assert result.exit_code == 0
    assert re.findall(r"warning\[(.*?)\]", result.output) == ["unknown-colour", "far-city", "small-board"]


@pytest.mark.parametrize("column", ["colour", "color", "region_colour", "region_color"])
def test_a_region_takes_its_colour_from_any_column_that_import_knows(column):
    game_map = GameMap("Map", regions=(Region("North", {column: "#123456"}),))
    assert region_looks(game_map)[0][0] == "#123456"


def test_a_link_bends_round_another_country(scene):
    cities = (
        "cities: {Castro: {lat: -42.48, lon: -73.76}, Natales: {lat: -51.73, lon: -72.51}, Arenas: {lat: -53.16,\n"
        "  lon: -70.91}}\nlinks: [[Castro, Natales, 26], [Natales, Arenas, 9]]\n"
    )
    layout = layout_of(scene("countries: [Chile]", cities))
    argentina, route = layout.fitted.on_board(layout.base_map.abroad), layout.routes[0, 1]

    def length_abroad(*points):
        return shapely.LineString([(point.real, point.imag) for point in points]).intersection(argentina).length

    assert length_abroad(route.start, route.end) > 10
    assert length_abroad(*(route.at(step / 20) for step in range(21))) < 2
