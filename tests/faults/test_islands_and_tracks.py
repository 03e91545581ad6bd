"""Maps in several parts, zones and tracks that rules change, and flaws that an author keeps."""

import pytest
from click.testing import CliRunner
from faults.checking import found, places, rule
from writing import variant, with_rule, write

import gridrules
from gridrules.cli.main import cli
from gridrules.game.inspection import evaluate
from gridrules.model.network import is_locked_out
from gridrules.model.playing_zone import allowed_zones

ISLANDS = """
    format: 1
    cities:
      Ash: {region: main}
      Bay: {region: main}
      Cove: {region: isle}
      Dune: {region: isle}
    links: [[Ash, Bay, 10], [Cove, Dune, 12]]
"""
SMALL = "map: islands.yaml\nregions_in_play: 2\nstep_2_cities: 2\nend_cities: 3\n"
FERRY = "route_cost = 20 when distance == none"
EMPTY_ONLY = f"{FERRY}\nforbid build when count(city.owners) > 0 and distance(player, city) == none"


def on_islands(folder, text):
    write(folder, "islands.yaml", ISLANDS)
    return found(folder, text + SMALL, extends="classic", players=2)


@pytest.mark.parametrize("text", ["", rule("route_cost = distance")])
def test_an_island_that_no_rule_leads_to_is_an_error(tmp_path, text):
    assert places(on_islands(tmp_path, text)) == [("error", "stranded-city", 5)]


def test_a_rule_that_leads_across_lets_the_zone_span_both_islands(tmp_path):
    assert on_islands(tmp_path, rule(FERRY)) == []
    assert len(gridrules.load(tmp_path / "variant.yaml").new_game(2, 0).view(None).zone) == 4


def test_islands_that_are_each_a_zone_need_no_way_across(tmp_path):
    write(tmp_path, "islands.yaml", ISLANDS)
    text = "map: islands.yaml\nregions_in_play: 1\nstep_2_cities: 1\nend_cities: 2\n"
    assert found(tmp_path, text, extends="classic", players=2) == []


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ('link_cost = none when "Flensburg" in [origin, destination]', ["stranded-city"]),
        ('link_cost = none when "Flensburg" in [origin, destination] and step == 1', []),
        ('link_cost = none when destination == "Flensburg"', []),
        ("zone_connected = true", ["stranded-city"]),
    ],
)
def test_cities_that_a_rule_cuts_off_for_good_get_a_warning(tmp_path, text, codes):
    assert places(found(tmp_path, rule(text), players=3)) == [("warning", code, 7) for code in codes]


def test_check_names_a_lock_out_until_the_author_gives_a_reason(tmp_path):
    assert places(on_islands(tmp_path, rule(EMPTY_ONLY))) == [("warning", "lock-out", 7)]
    assert on_islands(tmp_path, rule(EMPTY_ONLY, more="known_flaws: {lock-out: It is printed so.}\n")) == []
    result = CliRunner().invoke(cli, ["check", str(tmp_path / "variant.yaml")])
    assert result.exit_code == 0
    assert "Known flaw (lock-out)" in result.output
    assert "It is printed so." in result.output


@pytest.mark.parametrize(("cities", "locked"), [(["Cove", "Dune"], True), (["Cove"], False)])
def test_a_game_is_locked_only_when_nobody_can_build(tmp_path, cities, locked):
    on_islands(tmp_path, rule(EMPTY_ONLY))
    given = {"step": 3, "cities": {"Ann": ["Ash", "Bay"], "Bob": cities}}
    game = gridrules.load(tmp_path / "variant.yaml").new_game(["Ann", "Bob"], 0, given=given)
    assert evaluate(game, is_locked_out) == locked


@pytest.mark.parametrize("more", [[], ["--regions", "2"]])
def test_import_takes_a_map_in_parts_with_a_warning(tmp_path, more):
    cities = write(tmp_path, "cities.csv", "city,x,y\nAsh,1,1\nBay,2,1\nCove,5,1\nDune,6,1\n")
    links = write(tmp_path, "links.csv", "from,to,cost\nAsh,Bay,10\nCove,Dune,12\n")
    result = CliRunner().invoke(cli, ["import", str(cities), str(links), "-o", str(tmp_path / "map.yaml"), *more])
    assert result.exit_code == 0
    assert "warning[stranded-city]" in result.output
    assert "Dune" in (tmp_path / "map.yaml").read_text(encoding="utf-8")


def test_any_three_of_australias_five_regions_are_a_zone():
    assert len(evaluate(gridrules.load("classic/australia").new_game(3, 0), allowed_zones)) == 10


def test_a_rule_cannot_take_a_region_with_a_house_out_of_play(tmp_path):
    ruleset = with_rule(tmp_path, 'on round_start:\n    play_on(["east"])')
    with pytest.raises(gridrules.RuleError, match="Essen has a house"):
        ruleset.new_game(["Ann", "Bob", "Cy"], 0, given={"cities": {"Ann": ["Essen"]}})


@pytest.mark.parametrize(("step", "prices"), [(2, range(1, 9)), (3, range(3, 11))])
def test_a_view_shows_the_spaces_that_are_open_now(step, prices):
    view = gridrules.load("classic/australia").new_game(3, 0, given={"step": step}).view(None)
    coal = view.fuel_tracks[0]
    assert coal.spaces == coal.tokens == tuple(sorted([*prices] * 3))
    assert view.buying_markets == ("export",)


def test_a_closed_space_keeps_its_tokens_but_takes_no_more(tmp_path):
    text = rule("space_open = false when round > 1 and price <= 2")
    given = {"round": 2, "phase": "bureaucracy", "turn": "Cy", "fuel_market": {"coal": [2, 8]}}
    game = variant(tmp_path, text + "refill: {coal: 24}").new_game(["Ann", "Bob", "Cy"], 0, given=given)
    game.play("pass")
    coal = game.view(None).fuel_tracks[0]
    assert coal.spaces == coal.tokens == (2, *sorted([*range(3, 9)] * 3))
