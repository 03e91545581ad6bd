"""A rename reaches exactly a thing's mentions, and leaves the game the same or changes no file."""

import random
import re

import pytest
from click.testing import CliRunner
from seed import case_seeds
from writing import played, write

import gridrules
from gridrules.cli.main import cli
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios.runner import run_record
from gridrules.conformance.suites import suite_of
from gridrules.editing.index import Symbol
from gridrules.editing.project import Project
from gridrules.editing.renaming import rename, thing_called
from gridrules.game.inspection import program_for
from gridrules.game.records.reader import read_one_record
from gridrules.ruleset.checks import examine
from gridrules.ruleset.former_names import RENAMED_KEYS
from gridrules.ruleset.layers import built_in_names
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA, write_together
from gridrules.source.shared_file import SHARED_SUFFIX, Shared, packed
from gridrules.source.yaml_writer import dump_yaml

GERMANY = (DATA / "maps/germany.yaml").read_text(encoding="utf-8")
ON_GERMANY = "format: 1\nextends: recharged/germany\n"
OWN_MAP = "format: 1\nextends: recharged\nmap: map.yaml\n"
SCENARIO = "format: 1\nruleset: ../ruleset.yaml\nplayers: [Ann, Bob, Cy]\ngiven: {phase: build, turn: Ann}\nplay:\n"


def rule(text, says="Cheap."):
    return f"rules:\n  mine:\n    says: {says}\n    rule: |\n" + "".join(f"      {line}\n" for line in text.split("\n"))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def renamed(folder, kind, old, new):
    project = Project(folder / "ruleset.yaml")
    files, remarks = rename(project, thing_called(project, kind, old), new)
    write_together(files)
    return remarks


def text_of(folder, name="ruleset.yaml"):
    return (folder / name).read_text(encoding="utf-8")


def moves(folder, players=4, seed=1):
    game = played(gridrules.load(folder / "ruleset.yaml"), players, seed)
    return [move for line in game.record()["play"] for move in line.values()]


def verdicts(folder):
    suite = suite_of(FileCache(), str(folder / "ruleset.yaml"))
    return [(case.record.name, case.run(explain=False).status) for case in suite.cases if case.layer.group == "boards"]


def own_scenario_passes(folder):
    record = read_one_record(folder / "scenarios/s.yaml")
    return run_record(record, record.ruleset()) == []


def special_places(board):
    """Each region, and each city that the board's own file mentions."""
    project = Project(f"recharged/{board}", files=[])
    mentioned = (found.symbol for found in project.mentions if found.where.file == str(project.layer.absolute_path))
    cities = sorted({symbol.name for symbol in mentioned if symbol.kind == "city"})
    regions = [region.name for region in program_for(project.ruleset).merged.game_map.regions]
    return [*(("city", name) for name in cities), *(("region", name) for name in regions)]


def check_renaming_of_places(folder, board, places):
    write(folder, "ruleset.yaml", f"format: 1\nextends: recharged/{board}\n")
    counts = gridrules.load(folder / "ruleset.yaml").player_counts
    before = [moves(folder, players) for players in (counts[0], counts[-1])], verdicts(folder)
    old_names = {f"Place{number}": name for number, (_, name) in enumerate(places)}
    # Proving each rename takes a while, so all but the first and the last are written as an author would.
    first, *between, last = [(kind, name, new) for (kind, name), new in zip(places, old_names, strict=True)]
    entries = {key: {name: new for of, name, new in between if of == kind} for kind, key in RENAMED_KEYS.items()}
    write(folder, "ruleset.yaml", text_of(folder) + dump_yaml({"renamed": entries}))
    renamed(folder, *first)
    renamed(folder, *last)
    games = [
        [re.sub(r"Place\d+", lambda found: old_names[found[0]], move) for move in moves(folder, players)]
        for players in (counts[0], counts[-1])
    ]
    assert (games, verdicts(folder)) == before
    world = program_for(gridrules.load(folder / "ruleset.yaml")).world
    assert old_names.keys() <= {*world.things["city"], *world.things["region"]}


@pytest.mark.slow
@pytest.mark.parametrize("board", built_in_names("boards"))
def test_every_special_city_and_region_of_a_published_board_can_be_renamed(tmp_path, board):
    check_renaming_of_places(tmp_path, board, special_places(board))


def test_inherited_rules_and_attributes_follow_a_new_name(tmp_path):
    assert {("city", "Wien"), ("region", "czechia")} <= set(special_places("central-europe"))
    check_renaming_of_places(tmp_path, "central-europe", [("city", "Wien"), ("region", "czechia")])


def test_a_region_with_a_number_is_not_the_payment_for_as_many_cities(tmp_path):
    write(tmp_path, "map.yaml", GERMANY.replace("region: west", "region: 3"))
    text = (
        OWN_MAP
        + "payment: {3: 60}\nplants: {3: {powers: 2}}\nattributes: {region: {wet: false}}\nregions:\n  3: {wet: true}\n"
    )
    write(tmp_path, "ruleset.yaml", text)
    renamed(tmp_path, "region", "3", "7")
    assert text_of(tmp_path) == text.replace("  3: {wet", "  7: {wet")
    assert text_of(tmp_path, "map.yaml") == GERMANY.replace("region: west", "region: 7")


def test_words_follow_a_proper_name_and_are_shown_but_a_longer_name_stays(tmp_path):
    write(tmp_path, "map.yaml", GERMANY.replace("Kiel", "York").replace("Essen", "New York"))
    mine = rule('slot_price = 1 when city in ["New York", "York"]  # York', "A house in New York or York costs 1.")
    write(tmp_path, "ruleset.yaml", OWN_MAP + mine)
    remarks = renamed(tmp_path, "city", "York", "Leeds")
    assert text_of(tmp_path) == OWN_MAP + mine.replace('"York"', '"Leeds"').replace("or York", "or Leeds")
    assert remarks == ["These words were changed too: A house in New York or Leeds costs 1."]


def test_words_with_a_common_name_are_only_pointed_out(tmp_path):
    write(tmp_path, "ruleset.yaml", ON_GERMANY + rule('slot_price = 1 when city.region == "east"', "Go east."))
    assert renamed(tmp_path, "region", "east", "Sunrise") == ["Your words still say east: Go east."]
    assert 'says: Go east.\n    rule: |\n      slot_price = 1 when city.region == "Sunrise"' in text_of(tmp_path)


ACTION = "actions:\n  visit: {says: Visit., during: [build], limit: 9 each round, takes: {city: cities, kind: fuels}}\n"
EVERY_FORM = """\
format: 1
ruleset: ../ruleset.yaml
players: [Essen, Bob, Cy]
deal: {regions: [west, east, north-west]}
given: {phase: build, turn: Essen, houses: {CITY: [Bob]}, fuel_market: {FUEL: 9}, seen: {CITY: true}}
play:
  - Essen: do visit CITY FUEL
  - Essen: do visit
  - Essen: choose CITY
  - Essen: choose FUEL
  - refuse: {Essen: build CITY}
    because: CITY
  - expect: {cities: {Bob: [CITY]}, fuel_market: {FUEL: 9}, cost: {build Kiel: 10}}
"""


@pytest.mark.parametrize(("encoding", "spelling"), [("utf-8", "Essen"), ("utf-16", "Essen"), ("utf-8", "essen")])
def test_a_scenario_follows_in_every_place_and_a_player_of_that_name_stays(tmp_path, encoding, spelling):
    write(
        tmp_path, "ruleset.yaml", ON_GERMANY + ACTION + rule("var city.seen: bool = false\non visit: city.seen = true")
    )
    text = EVERY_FORM.replace("because: CITY", "because: Essen").replace("CITY", spelling).replace("FUEL", "coal")
    write(tmp_path, "scenarios/s.yaml", "").write_text(text, encoding=encoding)
    assert own_scenario_passes(tmp_path)
    renamed(tmp_path, "city", "Essen", "Neu Ulm")
    renamed(tmp_path, "fuel", "coal", "lignite")
    assert text_of(tmp_path, "scenarios/s.yaml") == EVERY_FORM.replace("CITY", "Neu Ulm").replace("FUEL", "lignite")
    assert own_scenario_passes(tmp_path)


def test_a_city_is_renamed_within_the_names_of_links_and_in_paths(tmp_path):
    table = "tables:\n  toll: {says: Toll., by: [link], values: {step 1+: 0, CITY - Münster: {step 1: 1}}}\n"
    mine = rule(
        'var link.used: bool = false\non link_crossed when link != "Dortmund - CITY": link.used = toll(link) > 0'
    )
    play = "  - Ann: build Duisburg\n  - Ann: build Münster via CITY\n  - expect: {used: {Münster - CITY: true}}\n"
    write(tmp_path, "ruleset.yaml", (ON_GERMANY + table + mine).replace("CITY", "Essen"))
    write(tmp_path, "scenarios/s.yaml", (SCENARIO + play).replace("CITY", "Essen"))
    renamed(tmp_path, "city", "Essen", "Neu Ulm")
    assert text_of(tmp_path).startswith((ON_GERMANY + table + mine).replace("CITY", "Neu Ulm"))
    assert text_of(tmp_path, "scenarios/s.yaml") == (SCENARIO + play).replace("CITY", "Neu Ulm")
    assert own_scenario_passes(tmp_path)


def test_own_modules_and_extending_rulesets_follow_but_another_ruleset_keeps_its_files(tmp_path):
    cheap = rule('slot_price = 1 when city == "Essen"')
    write(tmp_path, "ruleset.yaml", ON_GERMANY + "modules: [own.yaml, shared.yaml]\n")
    write(tmp_path, "own.yaml", "format: 1\n" + cheap)
    write(tmp_path, "child.yaml", "format: 1\nextends: ruleset.yaml\n" + cheap.replace("mine", "childs"))
    write(tmp_path, "shared.yaml", "format: 1\n" + cheap.replace("mine", "shared"))
    write(tmp_path, "other.yaml", ON_GERMANY + "modules: [shared.yaml]\n")
    write(tmp_path, "scenarios/other.yaml", SCENARIO.replace("../ruleset", "../other") + "  - Ann: build Essen\n")
    before = contents(tmp_path)
    renamed(tmp_path, "city", "Essen", "Bochum")
    changed = {name for name, content in contents(tmp_path).items() if content != before[name]}
    assert changed == {"ruleset.yaml", "own.yaml", "child.yaml"}
    assert '"Bochum"' in text_of(tmp_path, "own.yaml")


def test_a_map_in_spreadsheets_stays_as_it_is(tmp_path):
    CliRunner().invoke(cli, ["export", "germany", "-o", str(tmp_path)])
    write(tmp_path, "map.yaml", "format: 1\ncities: germany.cities.csv\nlinks: germany.links.csv\n")
    write(tmp_path, "ruleset.yaml", OWN_MAP)
    game = moves(tmp_path)
    renamed(tmp_path, "city", "Essen", "Bochum")
    assert text_of(tmp_path) == OWN_MAP + "renamed:\n  cities: {Essen: Bochum}\n"
    assert moves(tmp_path) == [move.replace("Essen", "Bochum") for move in game]


def test_a_saved_game_goes_on_without_a_warning(tmp_path):
    write(tmp_path, "ruleset.yaml", ON_GERMANY)
    game = played(gridrules.load(tmp_path / "ruleset.yaml"), rounds=3)
    game.save(tmp_path / "game.yaml")
    city = game.view(None).cities("Ann")[0]
    renamed(tmp_path, "city", city, "Elsewhere")
    renamed(tmp_path, "fuel", "coal", "lignite")
    assert gridrules.load_game(tmp_path / "game.yaml").view(None).cities("Ann")[0] == "Elsewhere"
    assert "different rules" not in CliRunner().invoke(cli, ["replay", str(tmp_path / "game.yaml")]).output


def test_renaming_back_restores_the_files(tmp_path):
    write(
        tmp_path, "ruleset.yaml", "format: 1\nextends: recharged/japan\n" + rule('income = 1 when player has "Tokyo"')
    )
    before = contents(tmp_path)
    for old, new in (("Tokyo", "Edo"), ("Edo", "Yedo"), ("Yedo", "Tokyo")):
        renamed(tmp_path, "city", old, new)
    assert contents(tmp_path) == before


def test_a_variable_is_renamed_where_it_is_meant_and_not_where_a_local_hides_it(tmp_path):
    text = "var player.NAME: number = 0\non house_built:\n    let debt = 2\n    player.NAME = player.NAME + debt"
    scenario = SCENARIO + "  - Ann: build Essen\n  - expect: {NAME: {Ann: 2}}\n"
    write(tmp_path, "ruleset.yaml", ON_GERMANY + rule(text.replace("NAME", "debt")))
    write(tmp_path, "scenarios/s.yaml", scenario.replace("NAME", "debt"))
    project = Project(tmp_path / "ruleset.yaml")
    write_together(rename(project, Symbol("variable", "debt", "player", str(tmp_path / "ruleset.yaml")), "owed").files)
    assert text_of(tmp_path) == ON_GERMANY + rule(text.replace("NAME", "owed"))
    assert text_of(tmp_path, "scenarios/s.yaml") == scenario.replace("NAME", "owed")


@pytest.mark.parametrize(
    ("kind", "old", "new", "reason"),
    [
        ("city", "Essen", "kiel", "that name is taken"),
        ("city", "Essen", "Bremen", "inherited rules know 'Hafen' by that name"),
        ("city", "Essen", " ", "cannot be empty"),
        ("city", "Esen", "Bochum", "there is no city called 'Esen'"),
        ("fuel", "coal", "brown-coal", "one word"),
        ("fuel", "coal", "price", "mistake"),
        ("fuel", "coal", "deck", "mistake"),
    ],
)
def test_a_rename_that_cannot_keep_the_game_is_refused_and_changes_no_file(tmp_path, kind, old, new, reason):
    mine = rule("on fuel_bought when fuel == coal: pay(player, 1)")
    write(tmp_path, "ruleset.yaml", ON_GERMANY + "renamed: {cities: {Bremen: Hafen}}\n" + mine)
    before = contents(tmp_path)
    result = CliRunner().invoke(cli, ["rename", str(tmp_path), kind, old, new])
    assert (result.exit_code, contents(tmp_path)) == (2, before)
    assert reason in result.output


AWKWARD = [
    "3",
    "07",
    "13",
    "Ann",
    "coal",
    "oil",
    "main",
    "Kiel",
    "west",
    "no",
    "true",
    "via",
    "step 2",
    "a, b",
    'O"Neil',
]


FIRST_SEED, *MORE_SEEDS = case_seeds(4)


@pytest.mark.parametrize("seed", [FIRST_SEED, *(pytest.param(seed, marks=pytest.mark.slow) for seed in MORE_SEEDS)])
def test_awkward_names_give_the_same_game_or_a_refusal(tmp_path, seed):
    chance = random.Random(seed)
    write(tmp_path, "map.yaml", GERMANY)
    tolls = "{west: 1, east: 2, north-west: 0, north-east: 0, south-west: 0, south: 0}"
    tables = f"tables:\n  toll: {{says: Toll., by: [region], values: {tolls}}}\n"
    mine = rule('slot_price = inherited + toll(city.region) when city != "Essen"\nfuel_price = 2 when fuel == coal')
    write(tmp_path, "ruleset.yaml", OWN_MAP + "payment: {3: 60}\nplants: {13: {powers: 2}}\n" + tables + mine)
    play = "  - Ann: build Essen\n  - Ann: build Dortmund\n"
    play += "  - expect: {money: {Ann: 25}, cities: {Ann: [Essen, Dortmund]}}\n"  # 10, and then 10 + 1 + 4 for the link
    write(tmp_path, "scenarios/s.yaml", SCENARIO + play)
    names = {
        ("city", 0): "Essen",
        ("city", 1): "Dortmund",
        ("region", 0): "west",
        ("region", 1): "east",
        ("fuel", 0): "coal",
    }

    def game():
        ruleset = gridrules.load(tmp_path / "ruleset.yaml")
        final = played(ruleset, seed=seed).view(None)
        numbers = program_for(ruleset).world.things["city"]
        return [(final.money(player), [numbers[city] for city in final.cities(player)]) for player in final.players]

    original, done = game(), 0
    for _ in range(6):
        thing, new, before = chance.choice(list(names)), chance.choice(AWKWARD), contents(tmp_path)
        try:
            renamed(tmp_path, thing[0], names[thing], new)
        except RulesetError as refusal:
            assert (refusal.diagnostics[0].code, contents(tmp_path)) == ("cannot-rename", before)
        else:
            names[thing], done = new, done + 1
    assert done
    assert game() == original
    assert own_scenario_passes(tmp_path)


def test_an_inherited_entry_that_matches_nothing_is_reported_with_its_fix(tmp_path):
    write(tmp_path, "map.yaml", (DATA / "maps/japan.yaml").read_text(encoding="utf-8").replace("Tokyo", "Edo"))
    path = write(tmp_path, "ruleset.yaml", "format: 1\nextends: recharged/japan\nmap: map.yaml\n")
    (lost,) = (found for found in examine(str(path)).diagnostics if found.code == "lost-place")
    assert (lost.names, lost.where.line) == (("Tokyo",), 3)
    assert lost.fixes[0].edits == ((str(path), ("renamed", "cities", "Tokyo"), "Edo"),)


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("cities: {Esen: X}", "unknown-name"),
        ("cities: {Essen: Kiel}", "duplicate-name"),
        ("fuels: {coal: oil}", "duplicate-name"),
    ],
)
def test_a_wrong_entry_under_renamed_is_an_error_at_its_line(tmp_path, entry, code):
    first = examine(str(write(tmp_path, "ruleset.yaml", f"{ON_GERMANY}renamed:\n  {entry}\n"))).diagnostics[0]
    assert (first.code, first.where.line) == (code, 4)


ESSEN_IS_CHEAP = rule('slot_price = 1 when city == "Essen"', "Essen is cheap.")
MAY_STILL_SAY = "{} may still say Essen, in a part that has a mistake or is not in use."


@pytest.fixture
def own_map(tmp_path):
    write(tmp_path, "map.yaml", GERMANY)
    write(tmp_path, "ruleset.yaml", OWN_MAP)
    return tmp_path


def test_each_changed_file_is_named_once(own_map, monkeypatch):
    write(own_map, "ruleset.yaml", OWN_MAP + ESSEN_IS_CHEAP)
    write(own_map, "the child.yaml", "format: 1\nextends: ruleset.yaml\nabout: Essen again.\n")
    monkeypatch.chdir(own_map)
    result = CliRunner().invoke(cli, ["rename", "ruleset.yaml", "city", "Essen", "Bochum"])
    assert result.output.startswith("Renamed Essen to Bochum in map.yaml, ruleset.yaml and the child.yaml.\n")
    assert text_of(own_map) == OWN_MAP + ESSEN_IS_CHEAP.replace("Essen", "Bochum")


def test_a_module_that_is_not_in_use_goes_on_working(own_map):
    module = write(own_map, "extra.yaml", "format: 1\n" + ESSEN_IS_CHEAP)
    assert renamed(own_map, "city", "Essen", "Bochum") == [MAY_STILL_SAY.format("extra.yaml")]
    game = gridrules.load(own_map / "ruleset.yaml", [module]).new_game(
        3, 1, deal={"regions": ["west", "east", "north-west"]}, given={"phase": "build", "turn": "Ann"}
    )
    game.play("build Bochum")
    assert game.view("Ann").money("Ann") == 49


def test_a_section_that_is_not_in_use_goes_on_working(own_map):
    section = "sections:\n  - {when: {module: extra}, cities: {Essen: {slots: [{price: 1}]}}}\n"
    write(own_map, "ruleset.yaml", OWN_MAP + section)
    write(own_map, "extra.yaml", "format: 1\nstart_money: 60\n")
    assert renamed(own_map, "city", "Essen", "Bochum") == [MAY_STILL_SAY.format("ruleset.yaml")]
    assert text_of(own_map).endswith("renamed:\n  cities: {Essen: Bochum}\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("scenarios/s.yaml", SCENARIO + "  - Ann: build Essen\n bad: [\n"),
        ("scenarios/s.yaml", SCENARIO.replace("turn: Ann", "turn: Anne") + "  - Ann: build Essen\n"),
        ("child.yaml", "format: 1\nextends: ruleset.yaml\n" + rule('1 + = 1 when city == "Essen"')),
    ],
    ids=["not YAML", "cannot start", "does not compile"],
)
def test_a_file_with_a_mistake_that_keeps_the_old_name_is_pointed_out(own_map, name, text):
    write(own_map, name, text)
    write(own_map, "scenarios/elsewhere.yaml", text.replace("Essen", "Kiel"))
    assert renamed(own_map, "city", "Essen", "Bochum") == [MAY_STILL_SAY.format(name)]


def test_another_ruleset_keeps_its_map_even_while_it_has_a_mistake(own_map):
    write(own_map, "other.yaml", OWN_MAP + "players: many\n")
    renamed(own_map, "city", "Essen", "Bochum")
    assert text_of(own_map, "map.yaml") == GERMANY


def test_an_extending_ruleset_keeps_its_own_name_for_the_city(own_map):
    child = write(own_map, "child.yaml", "format: 1\nextends: ruleset.yaml\nrenamed: {cities: {Essen: Werden}}\n")
    renamed(own_map, "city", "Essen", "Bochum")
    assert "Werden" in program_for(gridrules.load(child)).world.things["city"]


def test_a_map_that_is_partly_in_a_spreadsheet_stays_as_it_is(own_map):
    CliRunner().invoke(cli, ["export", "germany", "-o", str(own_map)])
    half = GERMANY.partition("\nlinks:")[0] + "\nlinks: germany.links.csv\n"
    write(own_map, "map.yaml", half)
    renamed(own_map, "city", "Essen", "Bochum")
    assert (text_of(own_map, "map.yaml"), text_of(own_map)) == (half, OWN_MAP + "renamed:\n  cities: {Essen: Bochum}\n")


def test_a_table_is_renamed_where_words_quote_it(tmp_path):
    text = ON_GERMANY + "tables:\n  NAME: {says: Cost., values: 3}\n" + rule("slot_price = NAME", '"It costs {NAME}."')
    path = write(tmp_path, "ruleset.yaml", text.replace("NAME", "toll"))
    files, remarks = rename(Project(path), Symbol("value", "toll", layer=str(path)), "fee")
    assert (files, remarks) == ({path: text.replace("NAME", "fee").encode()}, [])


def test_a_shared_file_is_refused_and_its_unpacked_copy_is_not_edited(own_map, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(own_map / "cache"))
    shared = own_map / f"board{SHARED_SUFFIX}"
    shared.write_bytes(packed(Shared("ruleset.yaml", contents(own_map)), shared.name))
    result = CliRunner().invoke(cli, ["rename", str(shared), "city", "Essen", "Bochum"])
    assert result.exit_code == 2
    assert "is a shared file" in result.output


def test_a_folder_too_full_to_be_searched_is_refused(own_map, monkeypatch):
    monkeypatch.setattr("gridrules.editing.project._MAX_FILES", 2)
    write(own_map, "scenarios/s.yaml", SCENARIO + "  - Ann: build Essen\n")
    with pytest.raises(RulesetError, match="more than 2 YAML files"):
        renamed(own_map, "city", "Essen", "Bochum")


def test_a_value_is_renamed_where_it_chooses_the_back_of_a_card(tmp_path):
    text = ON_GERMANY + "card_backs: [{name: Big, when: NAME}]\n"
    text += "tables:\n  NAME: {says: Big., by: [plant], type: bool, values: false}\n"
    path = write(tmp_path, "ruleset.yaml", text.replace("NAME", "big"))
    files, _ = rename(Project(path), Symbol("value", "big", layer=str(path)), "large")
    assert files == {path: text.replace("NAME", "large").encode()}


def test_a_file_from_notepad_keeps_the_layout_of_the_rule_that_ends_it(own_map):
    saved = (OWN_MAP + ESSEN_IS_CHEAP).rstrip("\n").replace("\n", "\r\n").encode("utf-8-sig")
    (own_map / "ruleset.yaml").write_bytes(saved)
    renamed(own_map, "city", "Essen", "Bochum")
    assert (own_map / "ruleset.yaml").read_bytes() == saved.replace(b"Essen", b"Bochum")


def test_the_command_takes_a_fuel_of_two_words_as_pages_show_it(tmp_path):
    write(tmp_path, "ruleset.yaml", ON_GERMANY + "renamed: {fuels: {coal: brown_coal}}\n")
    result = CliRunner().invoke(cli, ["rename", str(tmp_path), "fuel", "brown coal", "hard coal"])
    assert result.exit_code == 0, result.output
    assert "{coal: hard_coal}" in (tmp_path / "ruleset.yaml").read_text(encoding="utf-8")
