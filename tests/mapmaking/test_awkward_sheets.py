"""No cell or sheet is dropped or guessed in silence."""

import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest

import gridrules
from gridrules.game.inspection import program_of
from gridrules.mapmaking.map_file import map_text
from gridrules.mapmaking.spreadsheet_export import map_files
from gridrules.mapmaking.spreadsheet_import import import_map
from gridrules.maps.checks import check_map
from gridrules.maps.loading import load_map
from gridrules.ruleset.checks.file_kinds import examine_subject
from gridrules.source.diagnostics import RulesetError
from gridrules.source.sheets.spreadsheet import read_table

HEADER = ["city", "region", "x", "y", "port"]
CITIES = [HEADER, ["Ayr", "north", 0, 0, True], ["Bude", "north", 4, 0, False], ["Cork", "south", 2, 3, False]]
PAIRS = [["Ayr", "Bude", 4], ["Bude", "Cork", 5]]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def book(merge=(), cells=None, hidden=(), **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for name, value in (cells or {}).items():
        workbook.worksheets[0][name] = value
    for area in merge:
        workbook.worksheets[0].merge_cells(area)
    workbook.save("m.xlsx")
    return Path("m.xlsx")


def rewritten(path, old, new):
    with zipfile.ZipFile(path) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert any(old in data for data in parts.values())
    with zipfile.ZipFile(path, "w") as target:
        for name, data in parts.items():
            target.writestr(name, data.replace(old, new))
    return path


def csv(text, encoding="utf-8", name="m.csv"):
    Path(name).write_bytes(text.encode(encoding))
    return Path(name)


def refusal(*files, **options):
    with pytest.raises(RulesetError) as caught:
        import_map("m", *files, **options)
    return caught.value.diagnostics[0]


def links_of(draft):
    return [[link.a, link.b, link.cost] for link in draft.game_map.links]


def test_a_cell_merged_down_reaches_every_city():
    cities = import_map("m", book(["B2:B4", "E2:E3"], cities=CITIES)).game_map.cities
    assert [(city.region, city.attributes["port"]) for city in cities] == [("north", each) for each in (1, 1, 0)]


def test_a_cell_merged_across_reaches_every_column_but_a_title_does_not():
    rows = [["Refills"], ["fuel", "step 1", "step 2"], ["coal", 4]]
    assert read_table(book(["A1:C1", "B3:C3"], a=rows)) == [{"fuel": "coal", "step 1": "4", "step 2": "4"}]


def test_a_header_may_be_merged_over_two_rows():
    rows = [["City", "Position"], [None, "x", "y"], ["Ayr", 1, 2]]
    assert read_table(book(["A1:A2", "B1:C1"], a=rows), ["city"]) == [{"city": "Ayr", "x": "1", "y": "2"}]


def test_a_merge_of_the_whole_sheet_is_cheap():
    path = rewritten(book(["F1:G1"], {"F1": "note"}, cities=CITIES), b"F1:G1", b"F1:XFD1048576")
    assert len(import_map("m", path).game_map.cities) == 3


@pytest.mark.parametrize(
    ("cell", "value", "complaint"),
    [
        ("E3", "=C3>2", "cell E3 holds a formula whose result was never saved"),
        ("A3", "=C3", "cell A3 holds a formula whose result was never saved"),
        ("A3", "#N/A", "cell A3 holds the error #N/A"),
        ("B4", "#REF!", "cell B4 holds the error #REF!"),
    ],
)
def test_a_cell_without_a_value_is_named_with_its_cause(cell, value, complaint):
    found = refusal(book(cells={cell: value}, cities=CITIES))
    assert (found.code, found.message) == ("bad-cell", complaint)


def test_a_zero_that_a_program_saved_in_place_of_a_result_is_no_result():
    path = rewritten(book(cells={"C3": "=2+2"}, cities=CITIES), b"</f><v />", b"</f><v>0</v>")
    assert "never saved" in refusal(path).message


@pytest.mark.parametrize("value", ["#N/A", "#NV", "#DIV/0!", "#¿NOMBRE?", "Err:502"])
def test_an_error_in_a_csv_file_is_no_name(value):
    found = refusal(csv(f"city,x,y\n#1,0,0\n{value},1,1\n"))
    assert (found.code, found.where.line) == ("bad-cell", 3)


def test_stored_files_open_despite_such_a_cell_and_check_names_it():
    book(cells={"E3": "=C3>2"}, cities=CITIES, links=[["from", "to", "cost"], *PAIRS])
    Path("m.yaml").write_text("format: 1\ncities: m.xlsx\nlinks: m.xlsx\n")
    assert [(each.code, each.severity) for each in check_map(load_map("m.yaml"))] == [("bad-cell", "warning")]
    book(plants=[["number", "powers"], [3, "=1+1"]])
    Path("r.yaml").write_text("format: 1\nextends: classic/usa\nplayers: 3\nplants: m.xlsx\n")
    assert [each.code for each in examine_subject("r.yaml").findings.diagnostics] == ["bad-cell"]


@pytest.mark.parametrize("unused", [[None, None, None, None, False], [None, None, 0, "=C9", False]])
def test_checkboxes_and_formulas_below_the_last_city_are_skipped(unused):
    assert len(import_map("m", book(cities=CITIES + [unused] * 50)).game_map.cities) == 3


def test_a_ticked_box_without_a_city_is_not():
    assert refusal(book(cities=[*CITIES, [None, None, None, None, True]])).code == "bad-name"


@pytest.mark.parametrize("hidden", [(), ("ways",)])
@pytest.mark.parametrize("header", [["from", "to", "cost"], ["City A", "City B", "Cost"], ["Von", "Nach", "Kosten"]])
def test_links_are_found_under_any_header_and_on_a_hidden_sheet(header, hidden):
    draft = import_map("m", book(hidden=hidden, towns=CITIES, ways=[header, *PAIRS]))
    assert (links_of(draft), draft.proposed, draft.warnings) == (PAIRS, [], [])
    said = " ".join(draft.remarks)
    assert ("hidden sheet 'ways'" in said, "'kosten' as cost" in said) == (bool(hidden), header[0] == "Von")


@pytest.mark.parametrize("rows", [[["Von", "Nach", "km", "Preis"], *([*pair, 1] for pair in PAIRS)], PAIRS])
def test_links_that_are_in_doubt_are_not_replaced_by_invented_ones(rows):
    assert "seems to list links" in refusal(book(towns=CITIES, ways=rows)).message


def test_every_sheet_that_is_passed_over_is_named():
    draft = import_map("m", book(hidden=["old"], cities=CITIES, more=CITIES, blank=[], old=[["to do"]]))
    messages = [each.message for each in draft.warnings]
    assert messages == ["the sheet 'more' is not read", "the hidden sheet 'old' is not read"]


def test_a_table_of_links_with_only_a_header_is_pointed_out():
    assert refusal(book(cities=CITIES), csv("from,to,cost\n")).code == "empty-file"
    draft = import_map("m", book(cities=CITIES, links=[["from", "to", "cost"]]))
    assert ([each.code for each in draft.warnings], draft.proposed) == (["empty-file"], ["links"])


def test_a_guessed_encoding_is_noted_and_can_be_given():
    path = csv("city;x;y\nPécs;0;0\nGyőr;3;1\n", "cp1250")
    (note,) = import_map("m", path).warnings
    assert (note.code, note.where.line, "'Gyõr'" in note.message) == ("guessed-encoding", 3, True)
    draft = import_map("m", path, csv("from,to,cost\nPécs,Győr,3\n", name="utf8.csv"), encoding="cp1250")
    assert (links_of(draft), draft.warnings) == ([["Pécs", "Győr", 3]], [])


@pytest.mark.parametrize("encoding", ["klingon", "hex", "ascii", "undefined"])
def test_an_encoding_that_does_not_fit_is_refused(encoding):
    assert refusal(csv("city;x;y\nPécs;0;0\n", "cp1250"), encoding=encoding).code == "bad-encoding"


@pytest.mark.parametrize(("whole", "fraction"), [(0, 1.125), (40, 2.375), (150, 120.125), (3, -1.125)])
def test_a_position_may_have_three_decimals(whole, fraction):
    assert import_map("m", csv(f"city,x,y\nA,{whole},0\nB,{fraction},1\n")).game_map.cities[1].x == fraction


def slots_of(map_file, more=""):
    Path("r.yaml").write_text(f"format: 1\nextends: classic\nplayers: 3\nmap: {map_file}\n{more}")
    program = program_of(gridrules.load("r.yaml").new_game(3))
    return [list(map(tuple, slots)) for slots in program.world.slots], program.fingerprint


SLOTS = "city,x,y,Slots\nA,1,1,10/15/20\nB,5,1,X/15/20\nC,1,5,8 14\nD,5,5,\nE,9,9,10/10@1/20/25\n"
USUAL = [(10, 1), (15, 2), (20, 3)]


def test_a_column_gives_each_city_its_slots():
    expected = [USUAL, [(15, 2), (20, 3)], [(8, 1), (14, 2)], USUAL, [(10, 1), (10, 1), (20, 3), (25, 3)]]
    draft = import_map("m", csv(SLOTS), region_count=3)
    Path("m.yaml").write_text(map_text(draft))
    order = [city.name for city in draft.game_map.cities]
    slots, fingerprint = slots_of("m.yaml")
    assert (slots, draft.remarks) == ([expected["ABCDE".index(name)] for name in order], [])
    for name, content in map_files(load_map("m.yaml"), "out", as_workbook=False).items():
        Path(name).write_bytes(content)
    Path("live.yaml").write_text("format: 1\ncities: out.cities.csv\nlinks: out.links.csv\n")
    assert slots_of("live.yaml")[0] == slots
    own_meaning = "rules:\n  cheap: {says: Cheap., rule: 'slot_price = 1 when city.slots == \"8 14\"'}"
    assert slots_of("live.yaml", own_meaning)[0] == [USUAL] * 5
    Path("m.yaml").write_text(map_text(draft).replace("[8, 14]", "[9, 14]"))
    assert slots_of("m.yaml")[1] != fingerprint


@pytest.mark.parametrize("value", ["2", "X/15/20", "many"])
def test_an_attribute_called_slots_stays_an_attribute(value):
    Path("m.yaml").write_text(f"format: 1\ncities:\n  A: {{slots: {value}}}\nlinks: []\n")
    (city,) = load_map("m.yaml").cities
    assert (city.slots, str(city.attributes["slots"])) == ((), value)
    assert ["[X, 15, 20]" in each.help for each in check_map(load_map("m.yaml"))] == [True] * ("/" in value)


@pytest.mark.parametrize(
    ("value", "hint"),
    [(datetime.date(2020, 10, 15), "a date"), ("14-Aug", "a date"), ("10/15/2020", "a date"), ("10/l5", "prices")],
)
def test_slots_that_cannot_be_read_are_refused(value, hint):
    found = refusal(book(cities=[["city", "x", "y", "slots"], ["A", 0, 0, value], ["B", 1, 1, "X/15/20"]]))
    assert (found.code, found.where.line, hint in found.help) == ("bad-cell", 2, True)


def test_proposed_regions_get_their_cities_colours():
    draft = import_map("m", csv("city,x,y,colour\nA,0,0,red\nB,1,1,\nC,9,0,\nD,10,1,blue\n"), region_count=2)
    assert sorted(region.attributes["colour"] for region in draft.game_map.regions) == ["blue", "red"]


def test_a_column_of_the_cities_gives_the_regions_their_colours():
    rows = "A,n,0,0,#00f\nB,n,1,0,\nC,s,0,1,Red\nD,s,1,1,red\nE,e,2,0,red\nF,e,2,1,green\n"
    draft = import_map("m", csv(f"city,region,x,y,Color\n{rows}"))
    Path("m.yaml").write_text(map_text(draft))
    assert [region.attributes.get("colour") for region in load_map("m.yaml").regions] == ["#00f", "Red", None]
    assert [(each.code, each.where.line) for each in draft.warnings] == [("odd-attribute", 7)]
