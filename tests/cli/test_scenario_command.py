import pytest
from conformance.authoring import check, run, scenario, write

MOVES = """
    deal: {order: [Ann, Bob, Cy]}
    play:
    - Ann: offer 3 3
    - Bob: pass
    - Cy: pass
    - Bob: offer 4 4
    - Cy: pass
"""


@pytest.fixture
def game(tmp_path):
    write(tmp_path / "ruleset.yaml", "format: 1\nextends: classic/germany\nplayers: 3\nstart_money: 60\n")
    return write(tmp_path / "game.yaml", scenario("A game", MOVES, "ruleset.yaml"))


def test_a_position_becomes_a_scenario_that_passes_where_it_is_written(game):
    out = game.parent / "scenarios/new.yaml"
    assert run("scenario", game, "--move", 3, "--then", 2, "-o", out).exit_code == 0
    text = out.read_text(encoding="utf-8")
    assert "ruleset: ../ruleset.yaml" in text.replace('"', "") and "money: {Ann: 57, Bob: 60, Cy: 60}" in text
    assert "money: {Bob: 56}" in text.partition("- Cy: pass")[2]
    assert check(out).exit_code == 0


def test_an_existing_file_is_kept_unless_forced(game):
    out = write(game.parent / "mine.yaml", "mine")
    assert run("scenario", game, "-o", out).exit_code == 2 and out.read_text() == "mine"
    assert run("scenario", game, "-o", out, "--force").exit_code == 0 and "given:" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize("arguments", [["--move", 6], ["--move", 4, "--then", 2]])
def test_a_move_past_the_end_is_refused(game, arguments):
    result = run("scenario", game, *arguments)
    assert result.exit_code == 2 and "the record has 5 moves" in result.output
