"""What a kit's rules tell the players to do with its pieces."""

import gridrules
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.markdown_writer import as_markdown

HILLS = """
format: 1
drawing: {ridges: [{cost: 5, through: [[5, -5], [5, 5]]}]}
cities: {Ayr: {x: 0, y: 0}, Oban: {x: 10, y: 0}}
links: [[Ayr, Oban, 9]]
"""


def kit_rules(folder, lines, extends="recharged/germany"):
    (folder / "v.yaml").write_text(f"format: 1\nname: V\nextends: {extends}\n{lines}", encoding="utf-8")
    markdown = as_markdown(rules_sheet(gridrules.load(folder / "v.yaml"), 3, for_kit=True))
    return markdown.replace("**", "").replace("\\", "")


def test_changed_and_removed_plants_stay_in_the_box_and_printed_ones_join_the_rest(tmp_path):
    rules = kit_rules(tmp_path, "plants: {13: {powers: 2}, 20: remove, 41: {powers: 5}}")
    assert "Leave these boxed plants in the box: 13, 20." in rules
    assert "Add the printed plants" in rules and "sleeves" in rules


def test_a_kit_that_prints_no_plant_asks_for_no_sleeves(tmp_path):
    rules = kit_rules(tmp_path, "plants: {20: remove}")
    assert "in the box: 20." in rules and "sleeves" not in rules and "Mountains" not in rules


def test_players_are_told_that_mountains_add_nothing_to_a_printed_cost(tmp_path):
    (tmp_path / "hills.yaml").write_text(HILLS, encoding="utf-8")
    assert "printed cost already includes them" in kit_rules(tmp_path, "map: hills.yaml", "recharged")
