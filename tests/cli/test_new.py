import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


@pytest.mark.slow
def test_the_new_variant_passes_the_commands_that_are_suggested():
    check, test, _ = json.loads(run("new", "my map", "--json").stdout)["next"]
    checked, tested = (run(*shlex.split(step)[1:]) for step in (check, test))
    assert (checked.exit_code, "no errors or warnings" in checked.output) == (0, True), checked.output
    assert (tested.exit_code, "1 scenario of its own" in tested.output) == (0, True), tested.output


@pytest.mark.slow
def test_the_settings_in_comments_work_when_the_hash_is_taken_away():
    run("new", "mine")
    path = Path("mine/ruleset.yaml")
    path.write_text(re.sub(r"(?m)^# (?=\w+:( |$)|  start-money)", "", path.read_text("utf-8")), "utf-8")
    rules = gridrules.load(path)
    assert (rules.player_counts, rules.new_game(3).view("Ann").money()) == ((3, 4, 5), 60)
    assert run("check", "mine").exit_code == 0


def test_each_file_names_a_schema_that_lies_beside_it():
    run("new", "mine")
    titles = {}
    for path in Path("mine").rglob("*.yaml"):
        schema = re.match(r"# yaml-language-server: \$schema=(\S+)\n", path.read_text("utf-8"))[1]
        titles[path.name] = json.loads((path.parent / schema).read_text("utf-8"))["title"]
    assert (
        "ruleset" in titles["ruleset.yaml"] and "map" in titles["map.yaml"] and "record" in titles["house-rules.yaml"]
    )


@pytest.mark.parametrize("name", ["08", "true", "Köln #1, {x}", "sub/no"])
def test_the_folder_gives_the_variant_its_name(name):
    assert run("new", name).exit_code == 0
    assert gridrules.load(f"{name}/ruleset.yaml").name == Path(name).name


def test_nothing_is_written_if_any_file_exists_unless_forced():
    Path("mine").mkdir()
    Path("mine/map.yaml").write_text("my work")
    result = run("new", "mine")
    assert (result.exit_code, "--force" in result.output) == (2, True)
    assert [(path.name, path.read_text()) for path in Path("mine").iterdir()] == [("map.yaml", "my work")]
    assert run("new", "mine", "--force").exit_code == 0
    assert "cities:" in Path("mine/map.yaml").read_text("utf-8")


@pytest.mark.parametrize("name", ["", "mine.yaml", "a\nb", "file/below", "x" * 300])
def test_a_name_that_cannot_be_a_folder_is_refused(name):
    Path("file").write_text("")
    assert run("new", name).exit_code == 2
    assert [path.name for path in Path().iterdir()] == ["file"]
