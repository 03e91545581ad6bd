"""What only goes wrong on another computer: its shell, its code page, its editor, its disk."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import gridrules
import pytest_gridrules
from gridrules.cli.main import cli
from gridrules.source import shell
from gridrules.source.files import DATA
from gridrules.source.located import within

posix_only = pytest.mark.skipif(os.name != "posix", reason="limits the size of files")


def run(folder, line, before="", **variables):
    code = f"from gridrules.cli.main import main\n{before}\nmain()"
    command = [sys.executable, "-B", "-c", code, *line.split()]
    return subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8")


def run_on_full_disk(folder, line, room=1024):
    return run(folder, line, f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))")


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        ("darwin", "gridrules play 'my map/a.yaml' 'R&D' 'C:\\maps\\' human,simple 4"),
        ("win32", 'gridrules play "my map/a.yaml" "R&D" "C:\\maps\\\\" "human,simple" 4'),
    ],
)
def test_a_command_is_quoted_for_the_users_shell(monkeypatch, platform, line):
    monkeypatch.setattr(shell.sys, "platform", platform)
    assert shell.command_line("play", "my map/a.yaml", "R&D", "C:\\maps\\", "human,simple", 4) == line


def test_nothing_else_quotes_commands():
    sources = Path(gridrules.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(r"shlex\.(join|quote)", path.read_text("utf-8"))] == ["shell.py"]


def test_a_printed_command_has_no_comment_after_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "  gridrules check mine/ruleset.yaml" in CliRunner().invoke(cli, ["new", "mine"]).output.splitlines()


def test_redirected_output_keeps_its_accents(tmp_path):
    assert "Wrote Łódź" in run(tmp_path, "new Łódź", PYTHONIOENCODING="cp1252").stdout


@posix_only
@pytest.mark.parametrize("line", ["new deep/mine", pytest.param("export usa -o tables --xlsx", marks=pytest.mark.slow)])
def test_a_full_disk_is_named_and_nothing_is_left(tmp_path, line):
    result = run_on_full_disk(tmp_path, line, room=2048)
    assert (result.returncode, "Traceback" in result.stderr, list(tmp_path.iterdir())) == (2, False, [])
    assert "make room on the disk" in result.stderr


@posix_only
@pytest.mark.slow
def test_a_ruleset_passes_its_tests_on_a_full_disk(tmp_path):
    run(tmp_path, "new mine")
    result = run_on_full_disk(tmp_path, "test mine/ruleset.yaml --jobs 1")
    assert result.returncode == 0, result.stdout + result.stderr


def test_an_old_pytest_is_offered_no_hook_that_it_would_refuse(monkeypatch):
    monkeypatch.delattr(pytest, "version_tuple")
    assert [name for name in runpy.run_path(pytest_gridrules.__file__) if name.startswith("pytest_")] == []


def test_an_editor_accepts_accents_in_names():
    parts = [part for path in (DATA / "grammar").glob("*.json") for part in within(json.loads(path.read_bytes()))]
    patterns = [part["pattern"] for part in parts if isinstance(part, dict) and "\\w" in str(part.get("pattern"))]
    assert patterns
    for pattern in (re.compile(each, re.ASCII) for each in patterns):
        assert pattern.search("köln_kohle") and pattern.search("Łódź") and not pattern.search("two words")


def test_a_sign_is_still_no_part_of_a_name(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 1\nextends: classic/usa\nrules:\n  5€: {says: x, rule: ''}\n", "utf-8")
    with pytest.raises(gridrules.RulesetError, match="cannot be a key"):
        gridrules.load(tmp_path / "a.yaml")
