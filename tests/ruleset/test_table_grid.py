"""A table is cut into cases, and written back under as few keys as will do."""

from gridrules.ruleset.layers import read_stack
from gridrules.ruleset.merging import merge
from gridrules.ruleset.program import compile_program
from gridrules.ruleset.table_grid import TableGrid

TWO, THREE, FOUR, SIX = (range(count, count + 1) for count in (2, 3, 4, 6))
GRID = TableGrid({"fuel": ["coal", "oil"], "players": [TWO, THREE, FOUR, SIX]})


def test_a_table_that_is_read_and_written_back_says_the_same(tmp_path):
    file = tmp_path / "tax.yaml"
    file.write_text(
        "format: 1\nname: Tax\nextends: classic/germany\n"
        "tables:\n  tax:\n    says: A tax.\n    by: [cities]\n"
        "    values: {0-4 cities: 1, 5+ cities: {3 players: 2, 4 players: 3}}\n"
    )
    stack = read_stack(str(file))
    lookups = [compile_program(merge(stack, players)).lookups["tax"] for players in (3, 4)]
    grid = TableGrid.over(lookups, ["cities", "players"])
    values = {case: figure.value for case, figure in grid.read(*lookups).items()}
    assert grid.as_yaml(values) == {"0-4 cities": 1, "5+ cities": {"3 players": 2, "4 players": 3}}


def test_only_neighbouring_player_counts_share_a_key():
    values = {("coal", TWO): 1, ("coal", THREE): 5, ("coal", FOUR): 5, ("coal", SIX): 5}
    assert GRID.as_yaml(values) == {"coal": {"2 players": 1, "3-4 players": 5, "6 players": 5}}


def test_a_figure_of_none_is_kept_and_a_missing_one_is_left_out():
    assert GRID.as_yaml({("oil", TWO): None}) == {"oil": {"2 players": None}}
    assert GRID.as_yaml({}) == {}
