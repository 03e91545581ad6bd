"""The main job, from an installed copy and away from the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
RULESETS = [f"{e}/{b}" for e in ("classic", "recharged") for b in ("germany", "usa", "benelux", "central-europe")]


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_plays_every_rulebook_ruleset(tmp_path, origin):
    source = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT, cwd=tmp_path)
        (source,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "clean", with_pip=True)
    programs = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", source, cwd=tmp_path)
    for ruleset in RULESETS:
        report = run(programs / "gridrules", "play", ruleset, "--players", "4", "--seed", "1", "--json", cwd=tmp_path)
        assert json.loads(report)["winners"]
    run(programs / "gridrules", "test", RULESETS[0], cwd=tmp_path)
