"""The program that fits the strong bot's weights."""

import json
import runpy
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridrules.bots.strong.weights import Weights

PROGRAM = Path(__file__).parents[2] / "tools" / "fit_strong_weights.py"


@pytest.fixture(scope="module")
def program():
    return runpy.run_path(str(PROGRAM))


def test_weights_move_along_a_nudge_that_gains_and_against_one_that_loses(program):
    still = dict.fromkeys(asdict(Weights()), 0.0)
    moved = program["improved"](Weights(), [still | {"haste": 0.2}, still | {"drift": 0.2}], [0.5, -0.5])
    assert moved.haste > Weights().haste
    assert moved.drift < Weights().drift
    assert moved.discount == Weights().discount


def test_a_short_run_saves_every_weight_and_overwrites_nothing(program, tmp_path):
    short = tmp_path / "short.yaml"
    short.write_text("format: 1\nname: Short\nextends: classic/germany\nend_cities: 4\nstep_2_cities: 2\n")
    options = [str(short), "-o", str(tmp_path / "fitted.json"), "--generations=1", "--nudges=1", "--final-deals=2"]
    assert "of 4 games" in CliRunner().invoke(program["main"], [*options, "--jobs=1"]).output
    assert json.loads((tmp_path / "fitted.json").read_text()).keys() == asdict(Weights()).keys()
    assert "exists already" in CliRunner().invoke(program["main"], options).output
