"""A module that only gives a city other slots has the key `cities`, as a map has. No command takes it for one."""

import json

import pytest
from conformance.authoring import run, scenario, statuses, write

MODULE = "format: 1\nname: Dear Kiel\nplayers: 3\ncities:\n  Kiel: {slots: [{price: 25}]}\n"


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path / "dear.yaml", MODULE)


def test_check_and_show_call_it_a_module(module):
    (checked,) = json.loads(run("check", module, "--json").stdout)["checked"]
    assert (checked["kind"], checked["diagnostics"]) == ("module", [])
    assert "The module dear" in run("show", module).output


def test_its_scenarios_are_run(module):
    body = "modules: [../dear.yaml]\ngiven: {phase: build, turn: Ann}\nplay:\n- expect: {cost: {build Kiel: 25}}"
    write(module.parent / "scenarios/kiel.yaml", scenario("Kiel costs 25", body, "classic/germany"))
    assert statuses(module)["Kiel costs 25"] == "passed"


@pytest.mark.parametrize(
    "command", ["render -o a.svg", "sheet -o a.html", "kit -o a.pdf", "balance -o a.yaml", "play", "simulate", "bench"]
)
def test_a_command_that_needs_a_whole_game_says_how_to_add_a_module(module, command):
    refused = run(*command.split(), module)
    assert refused.exit_code == 2
    assert "a module is added with --module" in refused.output


def test_it_can_be_added_to_a_ruleset(module):
    run("sheet", "classic/germany", "--module", module, "-o", "rules.html")
    assert "Kiel" in (module.parent / "rules.html").read_text("utf-8")


def test_export_does_not_read_it_as_a_map(module):
    assert "this is a module, not a map" in run("export", module, "-o", "tables").output
