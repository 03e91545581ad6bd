"""Maps from a country's name, and positions from the names of cities."""

import json
import statistics
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import shapely
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.drawing.printing import printed_size
from gridrules.drawing.scenes import ruleset_scene
from gridrules.mapmaking.drafting.country_draft import draft_country
from gridrules.mapmaking.drafting.region_redraft import redrafted
from gridrules.mapmaking.drafting.settlements import settlements_of
from gridrules.mapmaking.geography import gazetteer
from gridrules.mapmaking.geography.gazetteer import Town
from gridrules.mapmaking.geography.place_names import place_named
from gridrules.mapmaking.proposed_links_and_regions import with_proposed_links
from gridrules.mapmaking.spreadsheet_import import import_map
from gridrules.mapmaking.starter_files import players_for
from gridrules.maps.checks import check_map
from gridrules.maps.game_map import City, GameMap
from gridrules.maps.loading import load_map
from gridrules.maps.ridges import links_across
from gridrules.source.diagnostics import RulesetError
from gridrules.source.yaml_reader import read_yaml

ALL_TOWNS = cache(lambda least, read=gazetteer.towns: list(read(least)))
FEW_TOWNS = [
    Town("Paris", "FR", 48.85, 2.35, 2_100_000, []),
    Town("Houston", "US", 29.76, -95.36, 2_300_000, ["HOU"]),
    Town("Dallas", "US", 32.78, -96.81, 1_300_000, []),
    Town("San José", "CR", 9.93, -84.08, 335_000, []),
    Town("Austin", "US", 30.27, -97.74, 960_000, ["Waterloo"]),
    Town("Paris", "US", 33.66, -95.56, 25_000, []),
    Town("Reno", "US", 33.66, -95.46, 3_200, []),
    Town("Reno", "US", 32.94, -97.58, 2_600, []),
]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def few_towns(monkeypatch):
    monkeypatch.setattr(gazetteer, "towns", lambda least: FEW_TOWNS)


@pytest.fixture(scope="module")
def all_towns():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gazetteer, "towns", ALL_TOWNS)
        yield
    ALL_TOWNS.cache_clear()


def run(*words):
    return CliRunner().invoke(cli, words, catch_exceptions=False)


def imported(*names, **options):
    Path("c.csv").write_text("\n".join(["city", *names]), "utf-8")
    return import_map("m", Path("c.csv"), **options)


def test_a_misspelt_country_cell_is_told(few_towns):
    Path("c.csv").write_text("city,country\nHouston,US\nDallas,Amerika\nAustin,US\n")
    told = [each.where.line for each in import_map("m", Path("c.csv")).warnings if "'Amerika'" in each.message]
    assert told == [3]


def test_a_name_means_the_town_among_the_others_and_doubts_are_told(few_towns):
    draft = imported("houston", "Dallas", "Waterloo", "Paris", "Reno", "San Jose")
    assert {city.name: city.lat for city in draft.game_map.cities} == {
        **{"houston": 29.76, "Dallas": 32.78, "Waterloo": 30.27},
        **{"Paris": 33.66, "Reno": 33.66, "San Jose": 9.93},
    }
    doubts = [each.message.split("'")[1] for each in draft.warnings if each.code == "doubtful-position"]
    assert (doubts, "GeoNames" in draft.game_map.credit) == (["Reno", "San Jose"], True)
    assert "Found under another name: Waterloo as Austin." in draft.remarks


def test_a_position_that_is_given_is_kept(few_towns):
    Path("c.csv").write_text("city,lat,lon\nDallas,33,-97\nHouston,,\n")
    assert [city.lat for city in import_map("m", Path("c.csv")).game_map.cities] == [33, 29.76]


def test_an_unknown_name_is_not_guessed(few_towns):
    with pytest.raises(RulesetError, match=r"(?s)c.csv:4:1.*no town called 'Austn'.*did you mean 'Austin'"):
        imported("Houston", "Dallas", "Austn")
    with pytest.raises(RulesetError, match="no town called 'San José' is known in United States"):
        imported("Houston", "Dallas", "San José", countries=["US"])


def test_a_map_with_links_is_placed_only_on_request(few_towns):
    Path("l.csv").write_text("from,to,cost\nDallas,Houston,8\n")
    assert imported("Dallas", "Houston", links=Path("l.csv")).game_map.cities[0].lat is None
    assert imported("Dallas", "Houston", links=Path("l.csv"), countries=["US"]).game_map.cities[0].lat == 32.78


@pytest.mark.parametrize(
    ("country", "complaint"),
    [
        ("Sweeden", "did you mean 'Sweden'?"),
        ("Costa Rica", "is too small: it has 1 known town"),
        ("Andorra", "with a second --country"),
    ],
)
def test_a_country_that_cannot_be_drafted_leaves_no_folder(few_towns, country, complaint):
    result = run("new", "mine", "--country", country)
    assert (result.exit_code, complaint in result.stderr, list(Path().iterdir())) == (2, True, [])


def test_without_the_extra_the_way_to_install_it_is_given(monkeypatch):
    monkeypatch.setattr(gazetteer, "is_installed", lambda: False)
    Path("c.csv").write_text("city\nOslo\n")
    for result in (run("new", "mine", "--country", "Norway"), run("import", "c.csv", "-o", "m.yaml")):
        assert (result.exit_code, "[places]" in result.stderr) == (2, True)


def test_links_go_round_a_gulf():
    west = {"Sundsvall": (62.39, 17.31), "Umeå": (63.83, 20.26), "Skellefteå": (64.75, 20.95), "Luleå": (65.58, 22.15)}
    east = {"Kemi": (65.74, 24.56), "Oulu": (65.01, 25.47), "Kokkola": (63.84, 23.13), "Vaasa": (63.1, 21.62)}
    shores = west | east | {"Pori": (61.48, 21.78), "Gävle": (60.67, 17.14)}
    cities = tuple(City(name, lat=lat, lon=lon) for name, (lat, lon) in shores.items())
    links = {frozenset((link.a, link.b)) for link in with_proposed_links(GameMap("m", cities=cities)).links}
    assert {"Luleå", "Kemi"} in links
    assert {"Sundsvall", "Pori"} not in links and {"Gävle", "Pori"} not in links


def test_no_needless_link_runs_through_another_country():
    swiss = {"Geneva": (46.2, 6.15), "Lausanne": (46.52, 6.63), "Montreux": (46.43, 6.91), "Martigny": (46.1, 7.07)}
    cities = tuple(City(name, lat=lat, lon=lon) for name, (lat, lon) in swiss.items())
    links = [{link.a, link.b} for link in with_proposed_links(GameMap("m", cities=cities)).links]
    assert {"Geneva", "Lausanne"} in links and {"Geneva", "Martigny"} not in links


@pytest.mark.slow
@pytest.mark.parametrize(
    ("country", "famous"),
    [
        ("Sweden", {"Stockholm", "Malmö", "Kiruna"}),
        ("Chile", {"Santiago", "Arica", "Punta Arenas"}),
        ("Indonesia", {"Jakarta", "Medan", "Makassar", "Jayapura"}),
        ("Switzerland", {"Zürich", "Geneva", "Lugano"}),
    ],
)
def test_a_draft_passes_check_and_its_own_scenario_with_no_edit(all_towns, country, famous):
    assert run("new", "mine", "--country", country).exit_code == 0
    game_map = load_map("mine/map.yaml")
    assert famous <= {city.name for city in game_map.cities}
    assert list(Counter(city.region for city in game_map.cities).values()) == [7] * 6
    checked, tested = run("check", "mine"), run("test", "mine/scenarios/house-rules.yaml", "--jobs", "1", "--json")
    assert (checked.exit_code, "no errors or warnings; 20 trial games passed" in checked.output) == (0, True)
    assert (tested.exit_code, bool(json.loads(tested.stdout))) == (0, True), tested.output


@pytest.mark.slow
def test_far_off_parts_are_left_out_unless_many_live_there(all_towns):
    assert all(city.lat > 41 for city in draft_country(["France"]).game_map.cities)
    assert all(-125 < city.lon < -66 for city in draft_country(["US"]).game_map.cities)
    assert {"Kuala Lumpur", "Kuching"} <= {city.name for city in draft_country(["Malaysia"]).game_map.cities}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["germany", "usa", "france"])
def test_the_cities_of_a_published_board_are_found_by_name(all_towns, name):
    published = {city.name: (city.lat, city.lon) for city in load_map(name).cities}
    known = {gazetteer.search_key(town.name) for town in ALL_TOWNS(5000)}
    draft = imported(*(name for name in published if gazetteer.search_key(name) in known))
    assert len(draft.game_map.cities) > 30
    for city in draft.game_map.cities:
        assert gazetteer.kilometres((city.lat, city.lon), published[city.name]) < 30, city.name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("country", "capital", "famous", "districts"),
    [
        ("Philippines", "Manila", {"Cebu City", "Davao", "Iloilo"}, {"Quezon City", "Makati City", "Budta"}),
        ("Italy", "Rome", {"Venice", "Florence", "Rome 2"}, {"Mestre"}),
        ("New Zealand", "Wellington", {"Auckland", "Dunedin"}, {"Waikowhai", "Papatowai"}),
        ("Ukraine", "Kyiv", {"Mariupol", "Odesa", "Lviv"}, {"Obolon", "Pravyi Bereh"}),
        ("Poland", "Warsaw", {"Katowice", "Kraków", "Gdańsk"}, {"Mokotów", "Wola"}),
        ("United Kingdom", "London", {"Manchester", "Glasgow", "Belfast"}, {"Islington", "Salford"}),
        ("Turkey", "Ankara", {"Istanbul"}, {"Çankaya", "Esenyurt"}),
        ("Kenya", "Nairobi", {"Mombasa 2"}, {"Kakamega 2"}),
        ("Somalia", "Mogadishu", {"Hargeysa"}, set()),
        ("Scotland", "Edinburgh", {"Glasgow", "Inverness", "Paisley"}, {"Leith", "Isle of Arran"}),
        ("Texas", "Austin", {"Houston", "El Paso"}, set()),
    ],
)
def test_a_draft_has_the_known_towns_on_its_own_land_and_costs_like_a_published_board(
    all_towns, country, capital, famous, districts
):
    game_map = draft_country([country]).game_map
    cities = {city.name: city for city in game_map.cities}
    assert {capital, *famous} <= cities.keys() and not districts & cities.keys()
    land = place_named(country).land
    assert all(
        land.distance(shapely.Point(city.lon, city.lat)) < 0.3 for city in cities.values() if city.name in famous
    )
    costs = [link.cost for link in game_map.links]
    # The ranges of the published boards.
    assert 0.37 <= statistics.pstdev(costs) / statistics.fmean(costs) <= 0.72
    assert 1 <= sum(cost <= 3 for cost in costs) <= 17
    twins = [link for link in game_map.links if not link.cost]
    assert [link.b for link in twins] == [f"{link.a} 2" for link in twins] and len(twins) == 2
    assert all(cities[link.a].region == cities[link.b].region for link in twins)
    assert not any(region.name.endswith(" area") for region in game_map.regions)


@pytest.mark.slow
def test_a_new_country_bears_its_name_and_has_the_usual_rules(all_towns):
    run("new", "mine", "--country", "holland")
    ruleset = read_yaml(Path("mine/ruleset.yaml"))
    assert (ruleset["name"], "rules" in ruleset) == ("Holland", False)
    assert "#   leader-surcharge:" in Path("mine/ruleset.yaml").read_text("utf-8")


@pytest.mark.slow
def test_a_small_place_gets_a_board_for_fewer_players(all_towns):
    assert "towns enough for 3 regions, not 6" in run("new", "mine", "--country", "Réunion").output
    assert "no errors or warnings; 8 trial games passed, with 2 and 3 players" in run("check", "mine").output


@pytest.mark.slow
def test_a_town_goes_by_its_usual_name(all_towns):
    names = {town.town.name for town in settlements_of((place_named("Philippines"), place_named("Japan")), 42).towns}
    assert {"Tagum", "Valencia", "Cebu City", "Tottori"} <= names
    assert not {"Magugpo Poblacion", "NIA Valencia", "Tottori-shi"} & names


@pytest.mark.slow
@pytest.mark.parametrize(
    ("country", "city", "untrue"),
    [
        ("New Zealand", "New Plymouth", "east"),
        ("New Zealand", "Christchurch", "west"),
        ("US", "Omaha", "east"),
        ("Chile", "Valparaíso", "east"),
    ],
)
def test_a_region_is_not_called_by_a_side_on_which_it_does_not_lie(all_towns, country, city, untrue):
    regions = {city.name: city.region for city in draft_country([country]).game_map.cities}
    assert untrue not in regions[city].lower()


@pytest.mark.slow
@pytest.mark.parametrize("country", ["New Zealand", "Italy"])
def test_a_slanting_land_is_turned_rather_than_take_more_than_12_sheets(all_towns, country):
    run("new", "mine", "--country", country)
    sheets, _ = printed_size(ruleset_scene(gridrules.load("mine/ruleset.yaml")), "a4")
    assert sheets <= 12


@pytest.mark.slow
@pytest.mark.parametrize(("country", "beside"), [("Senegal", "Gambia"), ("Bulgaria", "Romania"), ("India", "Bhutan")])
def test_no_link_of_a_draft_runs_through_a_neighbour(all_towns, country, beside):
    game_map, neighbour = draft_country([country]).game_map, place_named(beside).land.buffer(-0.04)
    at = {city.name: (city.lon, city.lat) for city in game_map.cities}
    ways = [shapely.LineString([at[link.a], at[link.b]]) for link in game_map.links]
    assert all(way.intersection(neighbour).length < 0.08 * way.length for way in ways)


@pytest.mark.slow
def test_a_draft_has_the_great_ranges_and_another_draft_has_other_cities(all_towns):
    first, again, second = (draft_country(["US"], variation=number).game_map for number in (1, 1, 2))
    (rockies,) = (ridge for ridge in first.drawing.ridges if ridge.name == "Rocky Mountains")
    assert links_across(first, rockies) and all(link.cost > rockies.cost for link in links_across(first, rockies))
    assert first == again and first.cities != second.cities


@pytest.mark.slow
def test_a_region_drafted_again_leaves_the_rest_as_it_was(all_towns):
    drafted = draft_country(["Poland"]).game_map
    # Costs of the author's own, which no draft would give.
    before = replace(drafted, links=tuple(replace(link, cost=2 * link.cost) for link in drafted.links))
    region = next(city.region for city in before.cities if city.name == "Warsaw")
    named = next(city.name for city in before.cities if city.region == region and "Warsaw" not in city.name)
    after = redrafted(before, region, [named])
    outside = [city for city in before.cities if city.region != region]
    names = {city.name for city in outside}
    assert [city for city in after.cities if city.region != region] == outside
    both = {city.name for city in before.cities} & {city.name for city in after.cities}
    among_both = [{link for link in side.links if {link.a, link.b} <= both} for side in (before, after)]
    assert both - names - {"Warsaw", "Warsaw 2", named} and among_both[0] == among_both[1]
    old, new = ({city.name for city in side.cities} - names for side in (before, after))
    assert len(new) == 7 and len(new - old) >= 2 and {"Warsaw", "Warsaw 2", named} <= new
    assert not {"stranded-city", "split-region"} & {warning.code for warning in check_map(after)}


@pytest.mark.slow
def test_far_off_islands_give_no_warning_and_an_outpost_borrows_no_towns(all_towns):
    run("new", "mine", "--country", "Tonga")
    assert check_map(load_map("mine/map.yaml")) == []
    with pytest.raises(RulesetError, match="too small: it has 0 known towns"):
        draft_country(["Clipperton Island"])


@pytest.mark.parametrize(
    ("sizes", "edition", "players"),
    [
        ([7] * 3, "recharged", "2-3"),
        ([7] * 4, "classic", "2-4"),
        ([7] * 5, "classic", None),
        ([6, 7, 7, 7, 8], "classic", "3-6"),
    ],
)
def test_a_draft_is_for_those_who_can_finish_a_game_on_it(sizes, edition, players):
    cities = tuple(City(f"{region}-{city}", str(region)) for region, size in enumerate(sizes) for city in range(size))
    assert players_for(GameMap("m", cities=cities), edition) == players
