import itertools
import math
import random
import statistics
from collections import Counter
from dataclasses import replace

import networkx as nx
import pytest

from gridrules.mapmaking.proposed_links_and_regions import with_proposed_links, with_proposed_regions
from gridrules.maps.game_map import City, GameMap
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.maps.projection import flat_positions


def proposed(cities):
    bare = GameMap("m", (), tuple(replace(city, region=None) for city in cities), ())
    return with_proposed_regions(with_proposed_links(bare))


def assert_connected_with_its_regions(game_map):
    graph = nx.Graph((link.a, link.b) for link in game_map.links)
    graph.add_nodes_from(city.name for city in game_map.cities)
    assert graph.number_of_edges() == len(game_map.links)
    assert nx.is_connected(graph)
    assert nx.is_planar(graph)
    for region in game_map.regions:
        assert nx.is_connected(graph.subgraph(city.name for city in game_map.cities if city.region == region.name))


def crossings(game_map):
    def parts(a, b, c, d):
        sides = [(b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]) for p in (c, d)]
        return sides[0] * sides[1] < 0

    at = flat_positions(game_map.cities)
    segments = [(at[link.a], at[link.b]) for link in game_map.links]
    return sum(parts(*one, *two) and parts(*two, *one) for one, two in itertools.combinations(segments, 2))


@pytest.mark.parametrize("name", builtin_maps())
def test_the_proposal_for_a_published_board_resembles_it(name):
    published = load_map(name)
    draft = proposed(published.cities)
    assert_connected_with_its_regions(draft)
    assert crossings(draft) == 0
    share = len(draft.cities) / round(len(draft.cities) / 7)
    assert set(Counter(city.region for city in draft.cities).values()) == {math.floor(share), math.ceil(share)}
    assert 9.5 < statistics.fmean(link.cost for link in draft.links) < 11
    least = 0.7 if name in ("russia", "south-africa") else 0.75  # positions say less about the links of these two
    drafted = {frozenset((link.a, link.b)) for link in draft.links}
    assert statistics.fmean(frozenset((link.a, link.b)) in drafted for link in published.links) > least


RANDOM = random.Random(1)
LAYOUTS = {
    "one": [(0, 0)],
    "two": [(0, 0), (1, 1)],
    "a line": [(n, 2 * n) for n in range(21)],
    "one spot": [(5, 5)] * 14,
    "a grid": [(n % 6, n // 6) for n in range(45)],
    "islands": [(n % 3 * 50 + RANDOM.random(), RANDOM.random()) for n in range(42)],
    "420 cities": [(RANDOM.random(), RANDOM.random()) for _ in range(420)],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gets_links_that_never_cross_and_even_regions(layout):
    draft = proposed(City(f"c{n}", x=x, y=y) for n, (x, y) in enumerate(LAYOUTS[layout]))
    assert_connected_with_its_regions(draft)
    assert crossings(draft) == 0
    sizes = Counter(city.region for city in draft.cities).values()
    assert len(sizes) == max(1, round(len(draft.cities) / 7))
    assert max(sizes) - min(sizes) <= 1


def test_the_proposal_is_the_same_every_time():
    assert proposed(load_map("usa").cities) == proposed(load_map("usa").cities)


def test_proposed_links_hold_the_authors_own_regions_together():
    assert_connected_with_its_regions(with_proposed_links(load_map("germany")))


def test_a_map_may_cross_the_date_line():
    draft = proposed(City(name, lat=0, lon=lon) for name, lon in [("a", 178), ("b", 179.5), ("c", -179)])
    assert [(link.a, link.b, link.cost) for link in draft.links] == [("a", "b", 10), ("b", "c", 10)]
