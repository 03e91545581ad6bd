"""Painting a region changes nothing in silence."""

import pytest

from gridrules.web.common import Refusal
from gridrules.web.workshop.workbench import Workbench


@pytest.fixture
def central_europe(file):
    file.write_text("format: 1\nextends: recharged/central-europe\n")
    return Workbench(file.parent)


def regions(bench):
    return {region["name"]: region for region in bench.page("map", {})["data"]["regions"]}


def may_offer_uranium_from(bench, city, zone):
    given = {"phase": "auction", "round": 2, "turn": "Ann", "market": [11, 12, 13, 14, 15, 16, 18, 19]}
    game = bench.variant.ruleset.new_game(3, given=given | {"regions": zone, "cities": {"Ann": [city]}})
    return any(move.what == 11 for move in game.legal_moves())


def test_a_new_region_has_the_inherited_attributes_of_the_one_that_it_was_cut_from(central_europe):
    assert regions(central_europe)["czechia"]["special"] == ["nuclear"]
    central_europe.edit("paint_region", {"cities": ["Brno"], "region": "Moravia"})
    assert "Like czechia, the new region Moravia has: nuclear." in central_europe.remarks
    assert may_offer_uranium_from(central_europe, "Brno", ["Moravia", "czechia", "austria"])
    central_europe.edit("set_attribute", {"kind": "region", "owner": "Moravia", "name": "nuclear", "text": "no"})
    assert not may_offer_uranium_from(central_europe, "Brno", ["Moravia", "czechia", "austria"])


def test_what_a_city_loses_in_another_region_is_named(central_europe):
    central_europe.edit("paint_region", {"cities": ["Brno"], "region": "austria"})
    assert central_europe.remarks == ["In austria, Brno lost nuclear."]


def test_painting_keeps_the_colours_of_the_regions(bench_with):
    bench = bench_with()
    before = {(name, region["colour"]) for name, region in regions(bench).items()}
    bench.edit("paint_region", {"cities": ["Dresden"], "region": "south"})
    assert {(name, region["colour"]) for name, region in regions(bench).items()} == before
    bench.edit("paint_region", {"cities": ["Erfurt"], "region": "Thuringia"})
    assert before < {(name, region["colour"]) for name, region in regions(bench).items()}
    assert len({region["colour"] for region in regions(bench).values()}) == 7


@pytest.mark.parametrize("name", ["lat", "Region", "x", "slots"])
def test_an_attribute_cannot_take_a_word_that_the_map_uses(bench_with, name):
    with pytest.raises(Refusal, match="choose another name"):
        bench_with().edit("set_attribute", {"kind": "city", "owner": "Essen", "name": name, "text": "5"})
