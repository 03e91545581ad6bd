"""The refill tables against a second transcription, which is kept outside the repository.

Benelux and Central Europe are not on those pages; the games in test_referee.py read their tables.
"""

import re
from pathlib import Path

import pytest

import gridrules
from gridrules.game.inspection import program_for
from gridrules.ruleset.layers import built_in_names

SHARED = Path(__file__).parents[2] / "shared"
# The page gives the base table once, in its opening section.
BOARD_OF = {"At a glance": "germany"}
ROW = re.compile(r"^\| (?:(\w+) )?(\w+) \|((?: \d+ \d+ \d+ \|){5})$", re.MULTILINE)


def rows_by_board():
    sections = re.split(r"^## (.+)\n", (SHARED / "expansions.md").read_text("utf-8"), flags=re.MULTILINE)
    found = {
        BOARD_OF.get(name, name): ROW.findall(text) for name, text in zip(sections[1::2], sections[2::2], strict=True)
    }
    return {board: rows for board, rows in found.items() if rows and board in built_in_names("boards")}


@pytest.mark.skipif(not SHARED.is_dir(), reason="the second source is not beside this checkout")
def test_each_refill_figure_agrees_with_the_second_source():
    tables = rows_by_board()
    assert set(tables) == {"germany", "spain-portugal", "brazil", "quebec", "china", "korea", "india"}
    for board, rows in tables.items():
        ruleset = gridrules.load(f"classic/{board}")
        for market, fuel, cells in rows:
            for players, cell in enumerate(cells.split("|")[:5], 2):
                program = program_for(ruleset, players)
                lookup, things = program.lookups["refill"], program.world.things
                at = {"fuel": things["fuel"][fuel], "source": things["source"][market.lower() or "main"]}
                keys = [tuple((at | {"step": step})[each] for each in lookup.dimensions) for step in (1, 2, 3)]
                found = [lookup.figure(key).value for key in keys]
                assert found == list(map(int, cell.split())), (board, market, fuel, players)
