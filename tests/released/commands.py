"""Each command as a script would call it, on a copy of these files."""

import contextlib
import json
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from gridrules.cli.main import cli

HERE = Path(__file__).parent
RULE = "format: 1\nextends: classic/germany\nplayers: 3\nrules:\n  mine:\n    says: Mine.\n    rule: |\n      {}\n"
SCENARIO = "format: 1\nname: Mine\nruleset: {}\nplayers: [Ann, Bob, Cy]\nplay:\n  - {}\n"
MISTAKES = {
    "typo.yaml": RULE.format("fuel_price = 1 when fuel == cole"),
    "zero.yaml": RULE.format("on round_end: pay(first(order), 1 / (round - 1))"),
    "wrong.yaml": SCENARIO.format("richer/ruleset.yaml", "expect: {money: {Ann: 1}}"),
    "waiver.yaml": "format: 1\nextends: classic/germany\nplayers: 6\nwaive: {No such scenario: None.}\n",
}

# By name: the exit code, and the command line.
QUICK = {
    "list": (0, "list --json"),
    "show": (0, "show classic/germany --players 3 --module modules/early-end.yaml --edition recharged --json"),
    "show-rule": (0, "show richer/ruleset.yaml --rule essen-coal --players 3 --json"),
    "diff": (0, "diff classic/germany richer/ruleset.yaml --players 3 --json"),
    "reference": (0, "reference pay --json"),
    "new": (0, "new mine --json"),
    "import": (
        0,
        "import maps/isle.cities.csv maps/isle.links.csv --region-table maps/isle.regions.csv -o m.yaml --json",
    ),
    "export": (0, "export maps/lakes.yaml -o tables --json"),
    "check-map": (0, "check maps/lakes.yaml maps/isle.yaml --json"),
    "check-typo": (2, "check typo.yaml --json"),
    "test-wrong": (1, "test wrong.yaml --jobs 1 --json"),
    "scenario": (0, "scenario games/with-modules.yaml --move 30 --then 2 -o cut.yaml"),
    "play": (0, "play isle/ruleset.yaml --players 2 --seed 1 --bots simple --save saved.yaml --json"),
    "replay": (0, "replay richer/scenarios/essen.yaml --json"),
    "replay-wrong": (1, "replay wrong.yaml --json"),
    "render": (0, "render games/isle.yaml --move 40 -o board.svg --json"),
    "sheet": (0, "sheet isle/ruleset.yaml --players 2 -o rules.html --json"),
    "simulate": (0, "simulate isle/ruleset.yaml --players 2 --games 2 --bots simple --jobs 1 --csv games.csv --json"),
    "no-ruleset": (2, "play classic/atlantis --json"),
    "no-overwrite": (2, "import maps/isle.cities.csv maps/isle.links.csv -o typo.yaml --json"),
    "no-serve": (2, "serve missing.yaml"),
}
SLOW = {
    "check": (0, "check isle/ruleset.yaml --json"),
    "check-zero": (1, "check zero.yaml --json"),
    "test": (0, "test richer/scenarios/essen.yaml --coverage --jobs 1 --json"),
    "test-mutate": (0, "test richer/ruleset.yaml --games 0 --coverage --mutate --jobs 1 --json"),
    "test-waiver": (2, "test waiver.yaml --games 0 --jobs 1 --json"),
    "replay-game": (0, "replay games/isle.yaml --json"),
    "export-xlsx": (0, "export maps/isle.yaml -o tables --xlsx --json"),
    "import-draft": (0, "import maps/isle.cities.csv --name Draft -o m.yaml --json"),
    "simulate-against": (
        0,
        "simulate classic/germany --module modules/early-end.yaml --against classic/germany --players 3 --games 40"
        " --seed 1 --bots simple --max-rounds 30 --jobs 1 --html report.html --json",
    ),
    "simulate-zero": (1, "simulate zero.yaml --games 2 --bots simple --jobs 1 --json"),
    "balance": (
        0,
        "balance isle/ruleset.yaml -o balanced.yaml --players 2 --target rounds=1-50 --games 30 --bots simple --jobs 1"
        " --json",
    ),
    "bench": (0, "bench classic/germany --players 3 --games 1 --bot simple --json"),
}
RUNS = QUICK | SLOW
NAMES = [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)]


class Run(NamedTuple):
    code: int
    data: object
    output: str
    written: set


@cache
def run(name):
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        shutil.copytree(HERE, scratch, dirs_exist_ok=True)
        for file, text in MISTAKES.items():
            Path(file).write_text(text, encoding="utf-8")
        before = set(Path().rglob("*"))
        result = CliRunner().invoke(cli, RUNS[name][1].split(), catch_exceptions=False)
        written = {path.as_posix() for path in set(Path().rglob("*")) - before}
    data = json.loads(result.stdout) if "--json" in RUNS[name][1] and result.stdout else None
    return Run(result.exit_code, data, result.output, written)
