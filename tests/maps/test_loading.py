import pytest

from gridrules.maps.checks import check_map
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.source import limits
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA
from gridrules.source.located import Location

SMALL = """\
format: 1
name: Small
cities:
  Alton: {region: north, lat: 1, lon: 2}
  Brook: {region: north, lat: 2, lon: 2}
  Cove: {region: south, lat: 3, lon: 2}
links:
  - [Alton, Brook, 0]
  - [Brook, Cove, 7]
"""


@pytest.fixture
def load(tmp_path):
    def load(text, **tables):
        for name, content in tables.items():
            (tmp_path / f"{name}.csv").write_text(content, encoding="utf-8")
        (tmp_path / "map.yaml").write_text(text, encoding="utf-8")
        return load_map("map.yaml", Location(str(tmp_path / "ruleset.yaml"), 4))

    return load


def problems(load, *args, **tables):
    with pytest.raises(RulesetError) as caught:
        load(*args, **tables)
    return [(each.code, each.where.line) for each in caught.value.diagnostics]


@pytest.mark.parametrize("name", builtin_maps())
def test_a_built_in_map_fits_the_schema_and_has_no_warnings(name):
    game_map = load_map(name)
    assert game_map == load_map(str(DATA / "maps" / f"{name}.yaml"))
    unusual = {"uk-ireland": 40, "bremen": 25, "manhattan": 83}
    assert len(game_map.cities) == unusual.get(name, 7 * len(game_map.regions))
    assert "GeoNames" in game_map.credit or game_map.cities[0].lat is None
    assert check_map(game_map) == []


@pytest.mark.parametrize("name", ["germny", "recharged/germany"])
def test_a_misnamed_built_in_map_gets_a_hint(name):
    with pytest.raises(RulesetError, match="did you mean 'germany'"):
        load_map(name)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("format: 1", "format: 2", "bad-value", 1),
        ("name:", "nmae:", "unknown-key", 2),
        ("cities:", "citys:", "unknown-key", 3),
        ("links:", "  ALTON: {region: north}\nlinks:", "duplicate-city", 7),
        ("links:", '  "": {region: north}\nlinks:', "bad-name", 7),
        ("links:", '  "\\e[2J": {region: north}\nlinks:', "bad-name", 7),
        ("region: south, ", "", "missing-region", 6),
        ("lat: 3", "lat: 300", "bad-value", 6),
        ("lat: 3", "lat: north", "wrong-type", 6),
        ("lat: 3, ", "", "missing-key", 6),
        ("lat: 3", "lat: 3, size: 1.5", "wrong-type", 6),
        ("lat: 3", "lat: 3, 2nd: 1", "bad-attribute", 6),
        ("2}\n  Cove: {", "2, port: true}\n  Cove: {port: 3, ", "mixed-attribute", 6),
        ("name: Small", "regions: {nroth: {windy: true}}", "unknown-region", 2),
        ("Cove, 7", "Cave, 7", "unknown-city", 9),
        ("Cove, 7", "Brook, 7", "self-link", 9),
        ("Cove, 7", "Alton, 7", "duplicate-link", 9),
        ("Cove, 7", "Cove", "bad-value", 9),
        ("Cove, 7", "Cove, -7", "bad-value", 9),
        ("Cove, 7", "Cove, 7.5", "wrong-type", 9),
        ("Cove, 7", "Cove, true", "wrong-type", 9),
        ("[Brook, Cove, 7]", "Brook, Cove, 7", "wrong-type", 9),
    ],
)
def test_one_slip_in_a_map_is_one_error_at_its_line(load, old, new, code, line):
    assert problems(load, SMALL.replace(old, new)) == [(code, line)]


def test_every_problem_is_reported_in_one_run(load):
    text = SMALL.replace("name:", "nmae:").replace("Cove, 7", "Cave, 7").replace("Brook, 0", "Brook, x")
    assert problems(load, text) == [("unknown-key", 2), ("wrong-type", 8), ("unknown-city", 9)]


def test_too_many_cities_are_refused(load):
    cities = "".join(f"  c{number}:\n" for number in range(limits.MAX_CITIES + 1))
    assert problems(load, f"format: 1\nlinks: []\ncities:\n{cities}") == [("too-large", 3)]


def test_names_that_look_like_other_things_stay_names(load):
    game_map = load("format: 1\ncities: {No: , 08: , true: }\nlinks: [[No, 08, 1], [08, true, 2]]")
    assert [(link.a, link.b) for link in game_map.links] == [("No", "08"), ("08", "true")]


TABLES = "format: 1\ncities: cities.csv\nlinks: links.csv\nregions: {north: {windy: yes}}\n"
LINKS = "From;To;Cost\nköln;NO;7,0\n"


def test_a_map_may_name_spreadsheets_whose_extra_columns_become_attributes(load):
    cities = "Name;Region;Latitude;Longitude;Sea port;Tax;Note\n"
    cities += "Köln;North;50,94;6,96;no;08;1\nNo;north;1;2;Yes;;b\n"
    game_map = load(TABLES, cities=cities, links=LINKS)
    assert [(city.name, city.region, city.lat, city.attributes) for city in game_map.cities] == [
        ("Köln", "North", 50.94, {"sea_port": False, "tax": 8, "note": "1"}),
        ("No", "North", 1.0, {"sea_port": True, "note": "b"}),
    ]
    assert game_map.regions[0].attributes == {"windy": True}
    assert [(link.a, link.b, link.cost) for link in game_map.links] == [("Köln", "No", 7)]
    assert [file.rsplit("/", 1)[1] for file in game_map.files] == ["map.yaml", "cities.csv", "links.csv"]


@pytest.mark.parametrize(
    ("cities", "expected"),
    [
        ("city;region;tax\nKöln;north;3\nNo;north;1.200\n", ("bad-number", 3)),
        ("city;region;x;y\nKöln;north;950;1\nNo;north;1,200;1\n", ("bad-number", 3)),
        ("city;region\nKöln;north\nNo;north\n;north\n", ("bad-name", 4)),
        ("city;region\nKöln;north\nNo;north\nKo\u0308ln;north\n", ("duplicate-city", 4)),
        ("city;region;sea port;sea-port\nKöln;north;1;2\nNo;north\n", ("duplicate-column", 1)),
    ],
)
def test_a_slip_in_a_spreadsheet_is_reported_at_its_row(load, cities, expected):
    assert problems(load, TABLES, cities=cities, links=LINKS) == [expected]


def test_a_map_cannot_name_other_kinds_of_file(load, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    assert problems(load, "format: 1\nlinks: []\ncities: diary.txt") == [("wrong-file-type", 3)]


@pytest.mark.parametrize(
    ("old", "new", "code", "subject"),
    [
        ("Aachen, Köln, 7]", "Aachen, Köln, 70]", "odd-link-cost", "Aachen"),
        ("Aachen, Trier, 19]", "Aachen, Trier, 1]", "odd-link-cost", "Trier"),
        ("lat: 51.05, lon: 13.74", "lat: 13.74, lon: 51.05", "odd-position", "Dresden"),
        (", lat: 51.05, lon: 13.74", "", "missing-position", "Dresden"),
        ("Dresden: {region: east", "Dresden: {region: esat", "odd-region", "did you mean 'east'"),
        ("Dresden: {region: east", "Dresden: {region: west", "split-region", "Dresden"),
        ("Dresden: {", "Dresden: {regoin: east, ", "odd-attribute", "'region'"),
        ("Köln", "KÃ¶ln", "garbled-name", "KÃ¶ln"),
        ("\nlinks:", "  Atlantis: {region: east, lat: 51, lon: 12}\nlinks:", "stranded-city", "Atlantis"),
    ],
)
def test_a_likely_typo_in_a_real_map_is_found(load, old, new, code, subject):
    text = (DATA / "maps" / "germany.yaml").read_text(encoding="utf-8")
    (found,) = check_map(load(text.replace(old, new)))
    assert (found.code, found.severity) == (code, "warning")
    assert subject in found.message + found.help
