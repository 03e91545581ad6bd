"""Fresh games from an independent, hard-coded implementation that is kept outside the repository."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridrules.cli.main import cli

REFEREE = Path(__file__).parents[2] / "shared" / "referee.py"
RULESETS = ["classic/germany", "classic/usa", "classic/benelux", "classic/central-europe"]
RULESETS += ["recharged/germany", "recharged/usa"]


@pytest.mark.slow
@pytest.mark.skipif(not REFEREE.exists(), reason="the referee is not beside this checkout")
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_referees_games_replay(tmp_path, ruleset, players):
    batches = [["--style", "sensible"], ["--style", "erratic"]]
    if ruleset.startswith("recharged"):
        batches.append(["--style", "erratic", "--module", "default-starting-cities"])
    for number, batch in enumerate(batches):
        options = ["--ruleset", ruleset, "--players", str(players), "--seed", "1000", "--games", "5", *batch]
        subprocess.run([sys.executable, REFEREE, "generate", *options, "--out", tmp_path / str(number)], check=True)
    result = CliRunner().invoke(cli, ["test", str(tmp_path)])
    assert result.exit_code == 0, result.output
