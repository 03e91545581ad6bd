"""The workshop's renames and removals reach what a thing's name means, and nothing else."""

import pytest

from gridrules.web.common import Refusal
from gridrules.web.workshop.workbench import Workbench


def bench_on(file, board, lines=""):
    file.write_text(f"format: 1\nextends: recharged/{board}\n{lines}", encoding="utf-8")
    return Workbench(file.parent)


def test_a_renamed_starting_city_is_one_still_when_the_map_is_changed_next(file):
    bench = bench_on(file, "japan")
    bench.edit("rename_city", {"city": "Tokyo", "name": "Edo"})
    bench.edit("put_link", {"a": "Edo", "b": "Osaka", "cost": "30"})
    assert "Tokyo" not in file.with_name("map.yaml").read_text(encoding="utf-8")
    game = bench.variant.ruleset.new_game(6, 1, given={"phase": "build", "turn": "Ann"})
    assert "build Edo" in game.legal_moves()
    assert "lost-place" not in [problem["code"] for problem in bench.problems()]


def test_a_renamed_fuel_keeps_its_inherited_figures(file):
    bench = bench_on(file, "germany", "fuels: {coal: {tokens: 30}}\n")
    bench.edit("rename_fuel", {"fuel": "coal", "name": "Brown coal"})
    assert bench.variant.own["fuels"] == {"brown_coal": {"tokens": 30}}
    assert bench.variant.inherited.data["fuels"]["brown_coal"]["tokens"] == 24


def test_a_new_region_joins_an_inherited_table(file):
    bench = bench_on(file, "northern-europe")
    bench.edit("paint_region", {"cities": ["Oslo", "Bergen"], "region": "fjords"})
    assert bench.variant.own["tables"] == {"regional_plants": {"values": {"fjords": []}}}


def test_a_removed_city_leaves_tables_and_groups_but_a_region_of_its_name_stays(file):
    lines = "renamed: {regions: {west: Essen}}\nattributes: {region: {wet: false}}\nregions: {Essen: {wet: true}}\n"
    more = "city_groups: {big: {says: Big., cities: [%s]}}\n"
    bench = bench_on(file, "germany", lines + more % "Essen, Kiel" + "cities: {Essen: {slots: [{price: 1}]}}\n")
    bench.edit("remove_city", {"city": "Essen"})
    assert file.read_text(encoding="utf-8").endswith(lines + more % "Kiel" + "map: map.yaml\n")


def test_a_removed_rule_takes_its_variable_out_of_scenarios_unless_another_rule_needs_it(file):
    rules = "rules:\n  a: {says: A., rule: 'var debt: number = 0'}\n  b: {says: B., rule: 'income = debt'}\n"
    start = "format: 1\nruleset: ../ruleset.yaml\nplayers: [Ann, Bob]\ngiven: {phase: build, turn: Ann%s}\nplay:\n"
    scenario = file.parent / "scenarios" / "s.yaml"
    scenario.parent.mkdir()
    scenario.write_text(start % ", debt: 2" + "  - expect: {debt: 2}\n  - Ann: pass\n")
    bench = bench_on(file, "germany", rules)
    with pytest.raises(Refusal, match="the rule 'b' needs the variable 'debt'"):
        bench.edit("remove_rule", {"name": "a"})
    bench.edit("remove_rule", {"name": "b"})
    bench.edit("remove_rule", {"name": "a"})
    assert scenario.read_text() == start % "" + "  - Ann: pass\n"


def test_a_city_that_an_action_offers_is_kept_and_the_refusal_names_it(file):
    action = """actions: {visit: {says: V., during: [build], takes: {city: '["Essen", "Kiel"]'}}}\n"""
    bench = bench_on(file, "germany", action + "rules: {a: {says: A., rule: 'on visit: pay(player, 1)'}}\n")
    with pytest.raises(Refusal, match="Essen"):
        bench.edit("remove_city", {"city": "Essen"})
    assert not file.with_name("map.yaml").exists()
