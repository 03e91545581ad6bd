"""Runs the tutorial and the cookbook from their Markdown. A block below a line that is only `FILE` is that file."""

import os
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from gridrules.cli.main import cli
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.conformance.suites import suite_of
from gridrules.source.files import DATA

DOCS = Path(__file__).parents[1] / "docs"
RECIPES = DATA / "rulesets" / "recipes"
BLOCK = re.compile(r"(?:^`([^`\n]+)`\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))


def save(path, kind, text):
    if kind == "diff":
        old, new = ("".join(f"{line[1:]}\n" for line in text.splitlines() if line[0] == sign) for sign in "-+")
        text = path.read_text(encoding="utf-8")
        assert old in text
        text = text.replace(old, new) if old else text + new
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def run_session(text):
    """Run each `$` line, and compare its output with the lines below it. Returns each command's exit code."""
    codes = []
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "cd":
            os.chdir(*arguments)
            continue
        result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))
        assert re.fullmatch(pattern, result.output.replace(os.sep, "/"), re.DOTALL), f"{command}\n{result.output}"
        codes.append((arguments[0], result.exit_code))
    return codes


@pytest.mark.slow
def test_tutorial_goes_from_a_spreadsheet_to_a_printed_and_playtested_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    codes = []
    for name, kind, text in blocks("tutorial.md"):
        if kind == "console":
            codes += run_session(text)
        else:
            save(Path(name), kind, text)
    assert codes == [
        *[("new", 0), ("import", 0), ("check", 2), ("check", 0), ("test", 0)],
        *[("render", 0), ("render", 0), ("sheet", 0), ("simulate", 0)],
    ]
    assert Path("board.pdf").read_bytes().startswith(b"%PDF")
    assert "Frosthavn" in Path("board.svg").read_text(encoding="utf-8")
    assert "Nobody may build their first house in the highlands." in Path("rules.html").read_text(encoding="utf-8")


def test_cookbook_shows_every_recipe_and_its_scenario_as_they_ship():
    shipped = {path.relative_to(RECIPES).as_posix(): path.read_text("utf-8") for path in RECIPES.rglob("*.yaml")}
    assert {name: text for name, _, text in blocks("cookbook.md")} == shipped
    recipes = [name for name in shipped if "/" not in name]
    assert len(recipes) >= 12
    assert all(f"scenarios/{name}" in shipped for name in recipes)


@pytest.fixture
def cookbook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, kind, text in blocks("cookbook.md"):
        save(Path(name), kind, text)


@pytest.mark.slow
def test_each_scenario_of_the_cookbook_holds_with_its_recipe_and_fails_without(cookbook):
    scenarios = sorted(Path("scenarios").iterdir())
    result = CliRunner().invoke(cli, ["test", "scenarios"])
    assert (result.exit_code, f"{len(scenarios)} passed" in result.output) == (0, True), result.output
    for path in scenarios:
        path.write_text(re.sub(r"modules: .*\n", "", path.read_text("utf-8")), "utf-8")
    result = CliRunner().invoke(cli, ["test", "scenarios"])
    assert result.exit_code and not re.search(r"\b[1-9]\d* passed", result.output), result.output


@pytest.mark.slow
@pytest.mark.parametrize("recipe", sorted(path.name for path in RECIPES.glob("*.yaml")))
def test_recipe_checks_clean_and_breaks_only_what_it_waives(cookbook, recipe):
    checked = CliRunner().invoke(cli, ["check", recipe])
    assert (checked.exit_code, "no errors or warnings" in checked.output) == (0, True), checked.output
    tested = CliRunner().invoke(cli, ["test", recipe, "--games", "0", "--jobs", "1"])
    assert (tested.exit_code, "needless-waiver" in tested.output) == (0, False), tested.output
    # `check` has played at every player count, so the invariants need only one.
    ruleset = suite_of(FileCache(), recipe).ruleset
    assert check_invariants(ruleset, ruleset.player_counts[0]).problems == ()
