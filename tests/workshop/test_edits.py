"""What each edit writes, and that nothing of the designer's is lost."""

import base64

import pytest

import gridrules
from gridrules.ruleset.layers import built_in_ids
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.figure_grids import FigureGrid
from gridrules.web.workshop.rule_editing import try_rule
from gridrules.web.workshop.workbench import Workbench


def edit(bench, _name, **fields):
    bench.edit(_name, fields)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def texts(bench, table):
    rows = FigureGrid(bench.variant, table).as_json()["rows"]
    return {" ".join(row["labels"]): [cell["text"] for cell in row["cells"]] for row in rows}


def test_the_first_edit_of_a_built_in_map_copies_it_and_undo_takes_that_back(bench_with, file):
    bench, before = bench_with(), contents(file.parent)
    edit(bench, "put_link", a="Köln", b="Aachen", cost="9")
    after = contents(file.parent)
    assert "  - [Aachen, Köln, 9]\n".encode() in after["map.yaml"]
    assert after["ruleset.yaml"] == before["ruleset.yaml"] + b"map: map.yaml\n"
    bench.travel(forwards=False)
    assert contents(file.parent) == before
    bench.travel(forwards=True)
    assert contents(file.parent) == after


def test_a_renamed_city_is_renamed_in_rules_settings_and_scenarios(bench_with, file):
    scenario = file.parent / "scenarios" / "one.yaml"
    scenario.parent.mkdir()
    head = "format: 1\nruleset: ../ruleset.yaml\nplayers: [Ann, Bob]\ngiven: {phase: build, turn: Ann"
    scenario.write_text(head + ", cities: {Ann: [Essen]}}\n---\n" + head + "}\nplay:\n  - Ann: build Essen  # here\n")
    rule = 'rules:\n  a: {says: Essen is dear., rule: slot_price = 30 when city == "Essen"}\n'
    bench = bench_with("cities:\n  Essen: {slots: [{price: 1}]}\n" + rule)
    edit(bench, "rename_city", city="Essen", name="Bochum")
    assert b"".join(contents(file.parent).values()).count(b"Essen") == 1
    assert bench.variant.own["renamed"] == {"cities": {"Essen": "Bochum"}}
    assert "build Bochum  # here" in scenario.read_text()
    with pytest.raises(Refusal, match="Bochum"):
        edit(bench, "remove_city", city="Bochum")
    assert "Bochum" in bench.variant.program.world.things["city"]


def test_a_table_by_region_follows_regions_that_come_and_go(bench_with, file):
    regions = [region.name for region in bench_with().variant.merged.game_map.regions]
    tolls = {name: 3 if name == "west" else 0 for name in regions}
    bench = bench_with(f"tables:\n  toll: {{says: A toll., by: [region], values: {tolls}}}\n")
    edit(bench, "paint_region", cities=["Essen"], region="Ruhr")
    assert read_yaml(file)["tables"]["toll"]["values"] == tolls | {"Ruhr": 3}
    assert "Ruhr starts with the toll of west" in bench.remarks[0]
    edit(bench, "paint_region", cities=["Essen"], region="Emscher")
    assert read_yaml(file)["tables"]["toll"]["values"] == tolls | {"Emscher": 3}
    edit(bench, "remove_city", city="Essen")
    assert read_yaml(file)["tables"]["toll"]["values"] == tolls


def test_of_two_rulesets_the_one_that_extends_the_other_is_opened(file):
    file.rename(file.with_name("a.yaml"))
    file.with_name("b.yaml").write_text("format: 1\nextends: a.yaml\n")
    assert Workbench(file.parent).file == "b.yaml"


def test_one_figure_is_changed_within_a_range_or_under_a_broader_figure(bench_with):
    bench = bench_with("start_money: {2-4 players: 60}\nrefill: {coal: 5}\n")
    edit(bench, "set_figures", table="start_money", vary=[], cells=[[1, 0, "70"]])
    assert list(texts(bench, "start_money").values()) == [["60"], ["70"], ["60"], ["50"], ["50"]]
    edit(bench, "set_figures", table="refill", vary=[], cells=[[2, 0, "9"], [2, 2, ""]])
    assert texts(bench, "refill")["coal 4 players"] == ["9", "5", "4"]
    assert texts(bench, "refill")["coal 6 players"] == ["5", "5", "5"]


def test_the_inherited_figure_leaves_nothing_behind(bench_with, file):
    bench, before = bench_with(), file.read_text()
    edit(bench, "set_figures", table="payment", vary=[], cells=[[1, 0, "25"]])
    edit(bench, "set_cards", section="plants", cards={"13": {"fuel": "coal / oil"}})
    assert read_yaml(file)["plants"] == {"13": {"fuel": ["coal", "oil"], "burns": 1}}
    edit(bench, "set_figures", table="payment", vary=[], cells=[[1, 0, "22"]])
    edit(bench, "set_cards", section="plants", cards={"13": {"fuel": ""}})
    assert file.read_text() == before


def test_a_new_fuel_is_whole_and_can_be_taken_away_again(bench_with, file):
    bench, before = bench_with(), file.read_text()
    edit(bench, "add_fuel", name="Peat", like="oil")
    assert texts(bench, "refill")["peat 5 players"] == texts(bench, "refill")["oil 5 players"]
    edit(bench, "set_tracks", market="main", cards={"peat": {"1": "0", "9": "3"}})
    assert read_yaml(file)["fuel_markets"]["main"]["tracks"]["peat"] == {"2-9": 3}
    edit(bench, "include_card", section="fuels", name="peat", included=False)
    assert file.read_text() == before


def test_a_draft_rule_is_judged_without_being_written(bench_with, file):
    bench, before = bench_with(), file.read_text()
    (problem,) = try_rule(bench.draft(), None, "on round_start:\n    pay(playr, 1)")["problems"]
    assert problem["text"][problem["column"] :][: problem["length"]] == "playr"
    assert file.read_text() == before


@pytest.mark.parametrize(
    ("name", "fields", "because"),
    [
        ("set_figures", {"table": "start_money", "vary": [], "cells": [[0, 0, "lots"]]}, "not a number"),
        ("set_figures", {"table": "start_money", "vary": [], "cells": [[0, 0, "1"], [1, 0, "2"]]}, "does not fit"),
        ("set_cards", {"section": "plants", "cards": {"4": {"fuel": "cole"}}}, "coal"),
        ("add_city", {"name": " essen", "region": "west", "position": {}}, "taken"),
        ("move_cities", {"positions": {"Essen": {"lat": 300}}}, "lat"),
        ("put_link", {"a": "Essen", "b": "Kiel", "cost": 3}, "cost: Input should be a valid string"),
        ("save_text", {"file": "../outside.yaml", "text": ""}, "no file"),
        ("start_from_board", {"name": "", "edition": "classic", "board": "usa"}, "already"),
    ],
)
def test_a_bad_edit_is_refused_and_leaves_no_trace(bench_with, file, name, fields, because):
    bench, before = bench_with(), contents(file.parent)
    with pytest.raises(Refusal, match=because):
        bench.edit(name, fields)
    assert (contents(file.parent), bench.history()["undo"]) == (before, None)


def test_neither_an_edit_nor_undo_overwrites_a_newer_outside_edit(bench_with, file):
    bench = bench_with()
    edit(bench, "describe", key="about", text="Mine.")
    seen, outside = bench.version, file.read_text() + "start_money: 70\n"
    file.write_text(outside)
    with pytest.raises(Refusal, match="changed elsewhere"):
        bench.require_current(seen)
    with pytest.raises(Refusal, match="another program"):
        bench.travel(forwards=False)
    assert file.read_text() == outside
    assert texts(bench, "start_money") == {"": ["70"]}


def test_a_broken_file_keeps_the_last_good_version_on_screen(bench_with, file):
    bench, good = bench_with(), file.read_text()
    file.write_text(good + "start_money: [\n")
    bench.follow()
    page = bench.page("map", {})
    assert (len(page["data"]["cities"]), page["broken"][0]["actions"][0]["options"]["file"]) == (42, "ruleset.yaml")
    with pytest.raises(Refusal, match="mend"):
        edit(bench, "describe", key="name", text="Other")
    assert Workbench(file.parent).page("map", {})["screen"] == "files"
    edit(bench, "save_text", file="ruleset.yaml", text=good)
    assert bench.page("map", {})["broken"] == []


def test_a_map_outside_the_folder_is_never_written(bench_with, file, tmp_path):
    outside = tmp_path / "theirs.yaml"
    outside.write_bytes(before := (gridrules.source.files.DATA / "maps/usa.yaml").read_bytes())
    (file.parent / "map.yaml").symlink_to(outside)
    edit(bench_with("map: map.yaml\n"), "put_link", a="Boston", b="New York", cost="1")
    assert (outside.read_bytes(), read_yaml(file)["map"]) == (before, "map-2.yaml")


def test_two_spreadsheets_start_a_variant_in_either_order(tmp_path):
    sheets = {"roads.csv": "from,to,cost\nA,B,3\nB,C,4\n", "towns.csv": "city,x,y\nA,0,0\nB,5,0\nC,9,4\n"}
    uploads = {name: base64.b64encode(text.encode()).decode() for name, text in sheets.items()}
    bench = Workbench(tmp_path / "new")
    edit(bench, "start_from_files", name="Tiny", edition="classic", uploads=uploads)
    assert [link["cost"] for link in bench.page("map", {})["data"]["links"]] == [3, 4]


def every_screen(bench):
    for table in bench.page("figures", {})["data"]["tables"]:
        assert bench.page("figures", {"table": table["name"], "vary": ["players"]})["data"]["grid"]["rows"]
    for screen in ("map", "cards", "rules", "prove", "share", "files"):
        assert bench.page(screen, {})["data"]


@pytest.mark.slow
@pytest.mark.parametrize("parent", [each for each in built_in_ids() if not each.startswith("classic/")])
def test_every_built_in_ruleset_shows_and_can_be_edited(file, parent):
    file.write_text(f"format: 1\nextends: {parent}\n")
    bench = Workbench(file.parent)
    every_screen(bench)
    edit(bench, "set_figures", table="refill", vary=[], cells=[[0, 0, "17"]])
    assert next(iter(texts(bench, "refill").values()))[0] == "17"


def test_a_name_is_taken_whatever_the_shape_of_its_apostrophe(bench_with):
    bench = bench_with()
    edit(bench, "rename_city", city="Essen", name="L'Isle")
    with pytest.raises(Refusal, match="is taken"):
        edit(bench, "rename_city", city="Kiel", name="l\u2019isle")


def test_a_rename_changes_what_a_rule_quotes_and_leaves_its_comments(bench_with):
    rule = 'slot_price = 1 when city == "Essen"  # like "Essen" in real life'
    bench = bench_with(f"rules:\n  cheap:\n    says: Cheap.\n    rule: |\n      {rule}\n")
    edit(bench, "rename_city", city="Essen", name="Bochum")
    assert bench.variant.own["rules"]["cheap"]["rule"].strip() == rule.replace("Essen", "Bochum", 1)


def test_a_figure_for_a_thing_that_a_player_count_lacks_is_locked(bench_with):
    seats = "sections: [{when: {players: 3-6}, plants: {60: {fuel: none, powers: 9}}}]\n"
    bench = bench_with(
        seats + "tables: {bonus: {says: A bonus., by: [plant], values: {2 players: 1, 3-6 players: 2}}}\n"
    )
    grid = FigureGrid(bench.variant, "bonus", ["plant"]).as_json()
    (cells,) = (row["cells"] for row in grid["rows"] if row["labels"] == ["60"])
    assert [(cell["text"], bool(cell["locked"])) for cell in cells[:2]] == [("", True), ("2", False)]
