"""A recipe is one entry: it is added, changed and removed whole, and its words follow its figures."""

import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.blocks import Bullets
from gridrules.ruleset.layers import BUILT_IN, built_in_names
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.workbench import Workbench

RECIPES = sorted(path.stem for path in (BUILT_IN / "recipes").glob("*.yaml"))
# These have a phase, an action, a table, a card, settings and cities between them. The others are slow tests.
QUICK = ("lobbying", "carbon-tax", "short-game", "big-cities")
EVERY_RECIPE = [pytest.param(name, marks=[] if name in QUICK else pytest.mark.slow) for name in RECIPES]


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def rules(bench):
    return bench.page("rules", {})["data"]


def add(bench, name, **figures):
    bench.edit("add_recipe", {"name": name, "figures": {f"tables/{key}/values": text for key, text in figures.items()}})


def set_figure(bench, name, figure, text):
    bench.edit("set_recipe_figure", {"file": f"recipes/{name}.yaml", "figure": figure, "text": text})


def sheet_text(bench):
    lists = [block for block in rules_sheet(bench.variant.ruleset, 4) if isinstance(block, Bullets)]
    return "\n".join(" ".join(line) for block in lists for line in block.items)


def new_text(figure):
    if not figure["text"].isdecimal():
        return "Essen, Kiel"
    is_step = figure["name"].endswith(("_step/values", "/step"))
    return str(int(figure["text"]) + (-1 if is_step else 1))


@pytest.mark.parametrize("name", EVERY_RECIPE)
def test_words_sheet_and_game_follow_each_figure_and_removal_restores_the_files(bench_with, file, name):
    bench, before = bench_with(), contents(file.parent)
    add(bench, name)
    (entry,) = rules(bench)["own_recipes"]
    wanted = {figure["name"]: new_text(figure) for figure in entry["figures"]}
    for figure, text in wanted.items():
        set_figure(bench, name, figure, text)
    (entry,) = rules(bench)["own_recipes"]
    assert {figure["name"]: figure["text"] for figure in entry["figures"]} == wanted

    view, sheet = gridrules.load(file).new_game(4, seed=1).view(None), sheet_text(bench)
    for pieces in entry["sentences"]:
        assert "".join(piece if isinstance(piece, str) else wanted[piece["figure"]] for piece in pieces) in sheet
    for figure, text in wanted.items():
        if table := re.fullmatch(r"tables/(\w+)/values|(\w+)", figure):
            assert view.value(table[1] or table[2]) == int(text)

    bench.edit("remove_recipe", {"file": entry["name"]})
    assert contents(file.parent) == before


@pytest.mark.parametrize("name", RECIPES)
def test_no_figure_of_a_recipe_is_also_written_out(name):
    """A number in its words that is no figure is one that the designer cannot change."""
    recipe = read_yaml(BUILT_IN / "recipes" / f"{name}.yaml")
    figures = {str(table["values"]) for table in recipe.get("tables", {}).values()}
    figures |= {str(value) for key, value in recipe.items() if key != "format" and isinstance(value, int)}
    entries = [entry for key in ("rules", "actions", "cards", "owners") for entry in recipe.get(key, {}).values()]
    texts = [recipe["about"], *(entry.get(key, "") for entry in entries for key in ("says", "rule"))]
    assert figures.isdisjoint(re.findall(r"\b\d+\b", " ".join(texts)))
    for table in recipe.get("tables", ()):
        assert any(table in entry.get("rule", "") for entry in entries)


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_names("modules"))
def test_a_module_with_changed_figures_leaves_nothing_behind(bench_with, file, name):
    bench, before = bench_with(), contents(file.parent)
    was_on = any(module["name"] == name and module["added"] for module in rules(bench)["modules"])
    bench.edit("switch_module", {"name": name, "on": not was_on})
    for grid in rules(bench)["module_grids"]:
        if grid["module"] == name and (text := grid["rows"][0]["cells"][0]["text"]).isdecimal():
            bench.edit("set_figures", {"table": grid["name"], "vary": [], "cells": [[0, 0, str(int(text) + 1)]]})
            changed = bench.page("figures", {"table": grid["name"]})["data"]["grid"]
            assert changed["rows"][0]["cells"][0]["text"] == str(int(text) + 1)
    bench.edit("switch_module", {"name": name, "on": was_on})
    assert contents(file.parent) == before


@pytest.mark.parametrize(
    "text",
    [
        "format: 1\r\nextends: recharged/germany\r\nmodules: [ taxes ]  # ours\r\n",
        "format: 1\nextends: recharged/germany",
        "format: 1\nmodules:\n  - taxes  # ours\nextends: recharged/germany\n",
    ],
)
def test_a_file_in_any_layout_comes_back_byte_for_byte(file, text):
    file.write_bytes(text.encode())
    bench = Workbench(file.parent)
    add(bench, "border-toll")
    bench.edit("remove_recipe", {"file": "recipes/border-toll.yaml"})
    assert file.read_bytes() == text.encode()


def test_a_toll_changed_from_4_to_6_says_6_and_charges_6(bench_with):
    bench = bench_with()
    add(bench, "border-toll", border_toll="4")
    set_figure(bench, "border-toll", "tables/border_toll/values", "6")
    given = {
        "phase": "build",
        "turn": "Ann",
        "regions": ["west", "south-west", "east"],
        "cities": {"Ann": ["Düsseldorf"]},
    }
    game = bench.variant.ruleset.new_game(3, given=given)
    game.play("build Köln")
    assert game.view("Ann").money() == 50 - (10 + 4 + 6)
    assert sheet_text(bench) == "Border toll. A link between two regions costs 6 more."


def test_a_recipes_figure_is_the_same_one_under_figures(bench_with):
    bench = bench_with("end_cities: 15\n")
    add(bench, "short-game")
    assert "lies over what you had set for end cities" in bench.remarks[0]
    bench.edit("set_figures", {"table": "end_cities", "vary": [], "cells": [[2, 0, "13"]]})
    assert bench.variant.ruleset.new_game(4).view(None).value("end_cities") == 13
    assert bench.variant.own["end_cities"] == 15


def test_words_follow_a_figure_that_a_later_layer_varies(bench_with, file):
    add(bench_with(), "border-toll")
    later = file.with_name("later.yaml")
    later.write_text("format: 1\nextends: ruleset.yaml\ntables: {border_toll: {values: {step 3: 5}}}\n")
    assert "costs 3 (step 3: 5) more." in Workbench(file.parent, "later.yaml").variant.merged.rules[-1].says


def test_a_plant_that_a_recipe_sets_is_not_changed_in_silence_under_cards(bench_with):
    bench = bench_with()
    add(bench, "new-plants")
    with pytest.raises(Refusal, match="New plants sets this"):
        bench.edit("set_cards", {"section": "plants", "cards": {"50": {"powers": "9"}}})


@pytest.mark.parametrize(
    ("name", "figure", "text", "because"),
    [
        ("demolition", "tables/demolition_step/values", "7", "Steps 1 to 3"),
        ("big-cities", "city_groups/big/slots/3/step", "7", "Steps 1 to 3"),
        ("border-toll", "tables/border_toll/values", "-2", "not a whole number"),
        ("big-cities", "city_groups/big/cities", "Essen, Berlni", "did you mean 'Berlin'"),
    ],
)
def test_a_figure_that_cannot_work_is_refused(bench_with, file, name, figure, text, because):
    bench, before = bench_with(), contents(file.parent)
    with pytest.raises(Refusal, match=because):
        bench.edit("add_recipe", {"name": name, "figures": {figure: text}})
    assert contents(file.parent) == before


def test_a_recipe_fits_itself_to_the_board(file):
    file.write_text("format: 1\nextends: recharged/baden-wurttemberg\n")
    bench = Workbench(file.parent)
    add(bench, "big-cities")
    add(bench, "lobbying")
    data = bench.variant.merged.data
    assert data["round"] == ["lobby", "auction", "player_order", "resources", "build", "bureaucracy"]
    assert (
        len({city.name for city in bench.variant.merged.game_map.cities} & {*data["city_groups"]["big"]["cities"]}) == 2
    )


def test_a_recipe_says_that_it_hides_a_plant_that_the_designer_changed(bench_with):
    bench = bench_with("plants: {50: {powers: 9}}\n")
    add(bench, "new-plants")
    assert "lies over what you had set for 50 under plants" in bench.remarks[0]


def test_a_recipes_file_stays_while_another_ruleset_uses_it(bench_with, file):
    bench = bench_with()
    add(bench, "border-toll")
    other = shutil.copy(file, file.with_name("second.yaml"))
    bench.follow()
    bench.edit("remove_recipe", {"file": "recipes/border-toll.yaml"})
    assert "modules" not in bench.variant.own
    assert gridrules.load(other).new_game(3).view(None).value("border_toll") == 3


def test_a_designers_own_way_to_win_is_not_taken_for_a_pasted_recipe(bench_with):
    own = "rules: {most-powered-wins: {replace: true, says: Mine., rule: 'rank \"cash\" by most player.money'}}\n"
    bench = bench_with(own)
    assert not any(recipe["pasted"] for recipe in rules(bench)["recipes"])
    with pytest.raises(Refusal, match="your own rule most-powered-wins"):
        add(bench, "richest-wins")


def test_a_pasted_recipe_goes_with_a_setting_that_it_no_longer_has(bench_with):
    pasted = "rules: {brisk-market: {says: Brisk., rule: 'minimum_raise = 2'}}\n"
    bench = bench_with("current_market_size: {round 6+: 5}\n" + pasted)
    bench.edit("remove_pasted_recipe", {"name": "wider-market"})
    assert list(bench.variant.own) == ["format", "name", "extends"]


def test_a_double_click_adds_a_module_once(bench_with):
    bench = bench_with()
    for _ in range(2):
        bench.edit("switch_module", {"name": "fast-bid", "on": True})
    assert bench.variant.own["modules"] == ["fast-bid"]


def test_recipes_that_an_earlier_release_pasted_are_listed_and_can_be_removed_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "released/0.2.0/workshop", tmp_path / "old")
    bench = Workbench(folder)
    listed = [change["title"] for change in rules(bench)["changes"]]
    assert listed == ["Map", "Order of the phases", "Phases: lobby", "Actions: peek", "Start money", "Plants: 13"]
    assert [recipe["name"] for recipe in rules(bench)["recipes"] if recipe["pasted"]] == ["border-toll", "lobbying"]
    bench.edit("remove_pasted_recipe", {"name": "lobbying"})
    bench.edit("remove_change", {"path": ["start_money"]})
    assert list(bench.variant.own) == ["format", "name", "extends", "map", "rules", "modules", "plants"]
    assert list(bench.variant.own["rules"]) == ["border-toll", "essen-coal"]


@pytest.mark.slow
def test_the_terminal_tests_a_folder_with_a_recipe_and_quotes_its_figure(bench_with, file):
    add(bench_with(), "border-toll", border_toll="4")
    result = CliRunner().invoke(cli, ["test", str(file.parent), "--games", "0", "--jobs", "1"])
    assert (result.exit_code, "changes (A link between two regions costs 4 more.)" in result.output) == (1, True)
