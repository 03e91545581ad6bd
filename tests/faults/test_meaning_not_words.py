"""`check` and `show` go by what a file means, not by the words that happen to be in it."""

from faults.checking import found, places, rule
from writing import variant, write

from gridrules.describe.set_up import set_up_names
from gridrules.game.inspection import program_for
from gridrules.maps.city_slots import with_slots_left_to_rules
from gridrules.maps.game_map import City, CitySlot, GameMap
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.file_kinds import examine_subject


def test_a_module_that_only_changes_a_city_is_checked_as_a_module(tmp_path):
    text = "format: 1\nname: Dear Essen\nplayers: 4\ncities:\n  Essen: {slots: [{price: 20}]}\n"
    subject = examine_subject(str(write(tmp_path, "dear.yaml", text)))
    assert (subject.kind, subject.ruleset) == ("module", "recharged/germany")
    assert [problem for problem in subject.findings.diagnostics if problem.severity == "error"] == []


def test_a_comment_does_not_take_away_a_citys_slots():
    city = City("Alton", attributes={"slots": "8 14"}, slots=(CitySlot(8), CitySlot(14)))
    game_map = GameMap("Small", cities=(city,))
    assert with_slots_left_to_rules(game_map, ["income = 1  # whatever city.slots says"]) == game_map
    assert with_slots_left_to_rules(game_map, ['slot_price = 1 when city.slots == "8 14"']).cities[0].slots == ()


def test_a_comment_in_a_section_for_another_edition_does_not_use_a_name(tmp_path):
    elsewhere = (
        "sections:\n  - when: {edition: recharged}\n    rules:\n      other: {says: B., rule: 'income = 1 # fee'}"
    )
    assert places(found(tmp_path, rule("value fee: number = 1", more=elsewhere))) == [("warning", "unused", 7)]


def test_a_comment_is_not_blamed_for_the_name_that_it_holds(tmp_path):
    ruleset = variant(tmp_path, rule("# house_limit is lowered below\nhouse_limit = 20"))
    assert Author(program_for(ruleset, 4).merged).rule_using("house_limit").line == 8


def test_a_rule_that_also_ranks_the_players_is_not_told_as_set_up(tmp_path):
    pays = "on game_start: pay(first(order), 1)"
    for text, is_set_up in ((pays, True), (f'{pays}\nrank "Money" by most player.money', False)):
        rules, _ = set_up_names([program_for(variant(tmp_path, rule(text)), 4)])
        assert ("mine" in rules) == is_set_up
