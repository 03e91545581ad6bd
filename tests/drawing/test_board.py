"""The picture of a board, measured from the SVG itself."""

import itertools
import math
import os
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gridrules.drawing import (
    Heat,
    Owner,
    Position,
    PriceSpace,
    Scene,
    ScenePlant,
    ScenePool,
    SceneSlot,
    SceneTrack,
    board_svg,
)
from gridrules.drawing.svg import text_width
from gridrules.maps.game_map import City, GameMap, Link, Region
from gridrules.maps.loading import load_map
from gridrules.maps.projection import flat_positions
from gridrules.source.diagnostics import RulesetError

MAPS = sorted(path.stem for path in (Path(__file__).parents[2] / "maps").glob("*.yaml"))
PUBLISHED = [
    pytest.param(name, marks=[] if name in ("benelux", "india", "japan") else pytest.mark.slow) for name in MAPS
]
SLOTS = (SceneSlot(10, 1), SceneSlot(15, 2), SceneSlot(20, 3))
SMALL = GameMap(
    "Small",
    (Region("west"), Region("east")),
    (City("A", "west", x=0, y=0), City("B", "west", x=1, y=0), City("C", "east", x=2, y=1)),
    (Link("B", "A", 4), Link("B", "C", 17)),
)
TRACKS = (
    SceneTrack("north", "coal", [PriceSpace(1, 2, 1), PriceSpace(2, 2, 2)]),
    SceneTrack("south", "peat", [PriceSpace(37, 1, 1)], colour="#123456"),
)


def scene_of(game_map, **more):
    return Scene(game_map.name, game_map, {city.name: SLOTS for city in game_map.cities}, **more)


def draw(game_map=SMALL, **more):
    return ElementTree.fromstring(board_svg(scene_of(game_map, **more)))


def find(root, name):
    return [element for element in root.iter() if name in element.get("class", "").split()]


def words(root):
    return [element.text for element in root.findall(".//{*}text")]


def cities(root):
    return {city.get("data-city"): city for city in find(root, "city")}


def box(group):
    (rectangle,) = find(group, "card") or group.findall(".//{*}rect")
    x, y, width, height = (float(rectangle.get(key)) for key in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def centre(group):
    left, top, right, bottom = box(group)
    return complex(left + right, top + bottom) / 2


def text_box(text):
    x, y, size = (float(text.get(key)) for key in ("x", "y", "font-size"))
    half = text_width(text.text, size) / 2
    return x - half, y - 0.9 * size, x + half, y + 0.2 * size


def holds(outer, x, y):
    return outer[0] <= x <= outer[2] and outer[1] <= y <= outer[3]


def overlapping_labels(root):
    boxes = [box(group) for group in find(root, "city") + find(root, "cost")]
    boxes += [text_box(label[0]) for label in find(root, "region-name")]
    return [
        (a, b)
        for a, b in itertools.combinations(boxes, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def points_along(link):
    figures = [float(figure) for figure in re.findall(r"-?[\d.]+", find(link, "line")[0].get("d"))]
    start, control, end = map(complex, figures[::2], figures[1::2])
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in (n / 60 for n in range(61))]


def links_under_cities(root):
    boxes = {name: box(city) for name, city in cities(root).items()}
    return {
        (link.get("data-a"), link.get("data-b"), name)
        for link in find(root, "link")
        for point in points_along(link)
        for name, card in boxes.items()
        if holds(card, point.real, point.imag) and name not in (link.get("data-a"), link.get("data-b"))
    }


def lattice(columns, rows, regions):
    chance = random.Random(1)
    places = list(itertools.product(range(columns), range(rows)))
    towns = [
        City(f"{x}/{y}", f"r{n * regions // len(places)}", x=x + chance.random() / 2, y=y + chance.random() / 2)
        for n, (x, y) in enumerate(places)
    ]
    links = [
        Link(f"{x}/{y}", f"{x + dx}/{y + dy}", chance.randrange(30))
        for (x, y), (dx, dy) in itertools.product(places, [(1, 0), (0, 1), (1, 1)])
        if x + dx < columns and y + dy < rows
    ]
    return GameMap("Lattice", tuple(Region(f"r{n}") for n in range(regions)), tuple(towns), tuple(links))


def unplaced(game_map, keep=0):
    rest = [City(city.name, city.region) for city in game_map.cities[keep:]]
    return replace(game_map, cities=(*game_map.cities[:keep], *rest))


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_map_is_whole_and_nothing_covers_anything(name):
    game_map = load_map(name)
    root = draw(game_map)
    assert list(cities(root)) == [city.name for city in game_map.cities]
    assert len(find(root, "region-name")) == len(game_map.regions)
    assert overlapping_labels(root) == []
    assert links_under_cities(root) == set()
    for city_name, city in cities(root).items():
        (label,) = find(city, "name")
        left, top, right, bottom = text_box(label)
        assert label.text == city_name
        assert holds(box(city), left, top) and holds(box(city), right, bottom)
    for link, line, cost in zip(game_map.links, find(root, "link"), find(root, "cost"), strict=True):
        assert (line.get("data-a"), line.get("data-b"), words(cost)) == (link.a, link.b, [str(link.cost)])
        assert min(abs(point - centre(cost)) for point in points_along(line)) < 3


@pytest.mark.parametrize("name", PUBLISHED)
def test_geography_stays_recognisable(name):
    """Between distant cities, the bearing is the real one, but for a turn of the whole map."""
    game_map = load_map(name)
    drawn = {city_name: centre(city) for city_name, city in cities(draw(game_map)).items()}
    real = {city: complex(*place) for city, place in flat_positions(game_map.cities).items()}
    pairs = [(a, b) for a, b in itertools.combinations(drawn, 2) if abs(drawn[a] - drawn[b]) > 200]
    turns = [(drawn[a] - drawn[b]) / (real[a] - real[b]) for a, b in pairs]
    agreement = sum(turn / abs(turn) for turn in turns) / len(turns)
    assert abs(agreement) > math.cos(math.radians(20))
    assert agreement.real > math.cos(math.radians(55))


@pytest.mark.parametrize(
    ("name", "a", "b"),
    [("benelux", "Brussel", "Bruxelles"), ("india", "Delhi 1", "Delhi 2"), ("india", "Mumbai 1", "Mumbai 2")],
)
def test_twin_cities_stand_side_by_side(name, a, b):
    drawn = cities(draw(load_map(name)))
    apart = centre(drawn[a]) - centre(drawn[b])
    assert abs(apart.imag) < 1 and abs(apart.real) < 90


@pytest.mark.parametrize("keep", [0, 1, 15])
def test_cities_without_positions_are_laid_out(keep):
    root = draw(unplaced(lattice(5, 4, 2), keep))
    assert len(cities(root)) == 20
    assert overlapping_labels(root) == []
    assert links_under_cities(root) == set()


ODD_MAPS = {
    "one city": ([City("a")], []),
    "no links": ([City(name) for name in "abcde"], []),
    "islands": ([City(name) for name in "abcd"], ["ab", "cd"]),
    "one point": ([City(name, x=1, y=1) for name in "abcd"], ["ab", "bc", "cd"]),
    "a line": ([City(name, x=n, y=0) for n, name in enumerate("abcd")], ["ab", "bc", "cd", "ad"]),
    "far outlier": ([City(name, x=1e4**n, y=n) for n, name in enumerate("abcd")], ["ab", "bc", "cd"]),
    "far islands": (
        [City(n, x=ord(n) % 7 + 1e6 * (n > "g"), y=ord(n) % 2) for n in "abcdefghijklmn"],
        ["ab"],
    ),
    "date line": ([City("a", lat=0, lon=179), City("b", lat=1, lon=-179)], ["ab"]),
    "all linked": ([City(name) for name in "abcdefg"], list(itertools.combinations("abcdefg", 2))),
}


@pytest.mark.parametrize("case", ODD_MAPS)
def test_an_odd_map_still_makes_a_board_that_fits_a_table(case):
    towns, links = ODD_MAPS[case]
    root = draw(GameMap(case, (), tuple(towns), tuple(Link(a, b, 1234) for a, b in links)))
    assert len(cities(root)) == len(towns)
    assert overlapping_labels(root) == []
    assert max(map(float, root.get("viewBox").split())) < 1500


def test_a_link_goes_round_the_cities_in_its_way():
    towns, links = ODD_MAPS["a line"]
    assert links_under_cities(draw(GameMap("", (), tuple(towns), tuple(Link(*ends, 1) for ends in links)))) == set()


def test_a_map_without_cities_is_refused():
    with pytest.raises(RulesetError, match="no cities"):
        draw(GameMap("Empty", (), (), ()))


@pytest.mark.slow
def test_a_map_of_420_cities_in_60_regions_has_no_overlap():
    root = draw(lattice(30, 14, 60))
    assert overlapping_labels(root) == []
    assert {f"R{n}" for n in range(60)} <= set(words(root))


def test_the_picture_is_the_same_in_every_process_and_needs_no_extra():
    program = (
        "import sys; sys.modules['PIL'] = sys.modules['scipy'] = sys.modules['typst'] = None\n"
        "from gridrules.maps.game_map import *; from gridrules.drawing import *\n"
        "links = tuple(Link(a, b, 1) for a, b in ['ab', 'bc', 'ca', 'cd', 'de'])\n"
        "m = GameMap('m', (), tuple(map(City, 'abcde')), links)\n"
        "print(board_svg(Scene('t', m, {}, houses={'a': ['x', 'y']})))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


def test_cities_keep_still_through_a_game():
    later = draw(notes={"A": ["marked"]}, houses={"A": ["Ann"]}, zone={"west"}, step=2, tracks=TRACKS)
    assert [box(city) for city in find(later, "city")] == [box(city) for city in find(draw(), "city")]
    assert "marked" in words(cities(later)["A"])


def test_each_city_has_its_own_slots_and_each_takes_a_real_house():
    slots = {"A": [SceneSlot(15, 2)], "B": [SceneSlot(price) for price in (1, 2, 3, 4, 5)]}
    root = ElementTree.fromstring(board_svg(Scene("", SMALL, slots)))
    assert [words(city) for city in find(root, "city")] == [["A", "15", "step 2"], [*"B12345"], ["C"]]
    assert root.get("width") == root.get("viewBox").split()[2] + "mm"
    for slot in find(cities(root)["B"], "slot"):
        left, top, right, bottom = box(slot)
        assert (right - left, bottom - top) == pytest.approx((14, 14))
        assert holds(box(cities(root)["B"]), left, top) and holds(box(cities(root)["B"]), right, bottom)


def test_regions_differ_in_pattern_and_those_outside_the_zone_are_dimmed():
    root = draw(zone={"west"})
    assert len({region[1].get("fill") for region in find(root, "region")}) == 2
    assert [city.get("data-city") for city in find(root, "outside")] == ["C"]
    assert [link.get("opacity") is not None for link in find(root, "link")] == [False, True]


def test_eight_owners_differ_in_colour_shape_and_mark_even_with_one_initial():
    houses = find(draw(owners=[Owner(f"Player {seat}") for seat in range(8)]), "house")
    shapes = [house.find(".//{*}path") for house in houses]
    assert len({shape.get("fill") for shape in shapes}) == len({shape.get("d") for shape in shapes}) == 8
    assert [words(house)[0] for house in houses] == [*"12345678"]


def test_a_house_stands_in_its_slot():
    slots = find(cities(draw(houses={"B": [None, "Ann"]}))["B"], "slot")
    assert [[house.get("data-owner") for house in find(slot, "house")] for slot in slots] == [[], ["Ann"], []]


def test_a_link_shows_its_cost_in_each_direction():
    both, one_way = find(draw(link_costs={("A", "B"): 9, ("C", "B"): None}), "cost")
    turns = [abs(float(re.search(r"\((.*)\)", arrow.get("transform"))[1])) for arrow in both.findall(".//{*}path")]
    # A is west of B: the arrow beside 9 points east, and the other west.
    assert {cost: turn < 90 for cost, turn in zip(words(both), turns, strict=True)} == {"9": True, "4": False}
    assert words(one_way) == ["17"]


def test_tracks_show_the_tokens_present_and_pools_their_price():
    root = draw(tracks=TRACKS, pools=[ScenePool("storage", "coal", 8)])
    assert [token.get("data-fuel") for token in find(root, "token")] == ["coal"] * 3 + ["peat"]
    assert find(root, "token")[-1][0].get("fill") == "#123456"
    assert {"Fuel market: north", "Fuel market: south", "37", "coal at 8"} <= set(words(root))


def test_a_position_shows_its_panels_unless_they_are_switched_off():
    owners = [Owner("Ann", [ScenePlant(4, ["coal"], 2, 1)], {"coal": 3}, 1, 42), Owner("Bot", cities=2)]
    more = {"owners": owners, "tracks": TRACKS, "payments": [10, 22]}
    more["position"] = Position("Round 3", [ScenePlant(13, [], 0, 1)])
    root = draw(**more)
    assert {"Round 3", "1 city · money 42", "2 cities", "3 coal", "22"} <= set(words(root))
    assert [plant.get("data-plant") for plant in find(root, "plant")] == ["13", "4"]
    assert len(find(draw(**more, show_panels=False), "panel")) == len(TRACKS)
    assert find(draw(**more, show_panels=False, show_tracks=False), "panel") == []


def test_a_hotter_city_is_darker_and_the_legend_stays():
    root = draw(heat=Heat({"A": 0, "B": 0.5, "C": 7}, "Built", "never", "always"), show_panels=False)
    light = [sum(bytes.fromhex(card.get("fill")[1:])) for card in find(root, "card")]
    assert light[0] > light[1] > light[2]
    assert {"Built", "never", "always"} <= set(words(root))


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "\"' onload='x", "]]>&amp;", "a\nb\tc", "x" * 5000])
def test_a_name_stays_text(name):
    game_map = GameMap(name, (Region(name),), (City(name, name), City("b", name)), (Link(name, "b", 1),), name)
    root = draw(
        game_map,
        notes={name: [name]},
        houses={name: [name]},
        tracks=[SceneTrack(name, name, [PriceSpace(1, 1, 1)], colour=name[:30] + ")")],
        pools=[ScenePool(name, name, 1, 1)],
        owners=[Owner(name, [ScenePlant(1, [name], 1, 1, note=name)], {name: 1})],
        position=Position(name),
        heat=Heat({name: 1}, name, name, name),
    )
    assert list(cities(root)) == [name, "b"]
    assert root.findall(".//{*}script") == [] and not any("onload" in element.attrib for element in root.iter())
    assert re.fullmatch("#[0-9a-f]{6}", find(root, "token")[0][0].get("fill"))
    assert overlapping_labels(root) == []


def test_characters_that_xml_cannot_hold_are_replaced():
    root = draw(GameMap("\x1b[2J", (), (City("a\x00\x1b\ud800"),), ()))
    assert list(cities(root)) == ["a\ufffd\ufffd\ufffd"]


def test_a_region_has_the_colour_that_it_is_given_or_named_after():
    regions = (Region("White"), Region("Red"), Region("hills", {"colour": "#00f"}), Region("Black Forest"))
    towns = tuple(City(f"c{n}", region.name, x=n, y=n % 2) for n, region in enumerate(regions))
    root = draw(GameMap("", regions, towns))
    white, red, hills, forest = (bytes.fromhex(card.get("fill")[1:]) for card in find(root, "card"))
    assert (white, hills) == (b"\xff\xff\xff", b"\0\0\xff") and red[0] > 3 * max(red[1:]) and max(forest) > 100
    assert find(root, "name")[0].get("fill") != "#ffffff"


def test_long_tags_wrap_and_are_not_cut():
    notes = {name: ["space price 35", "block harbour front east"] for name in "ABC"}
    for city in find(draw(notes=notes, printed_notes=notes), "city"):
        assert " ".join(note.text for note in find(city, "note")) == "space price 35 block harbour front east"
