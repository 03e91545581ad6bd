"""run.py mends its own environment, and the file that is double-clicked finds Python or says how to get it."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gridrules.source.diagnostics import RulesetError
from gridrules.source.installation import require_extra

ROOT = Path(__file__).parents[1]
needs_sh = pytest.mark.skipif(os.name == "nt", reason="this system has no sh")


class Clone:
    """A copy of run.py, whose pip and venv only note what they are asked to do."""

    def __init__(self, folder, monkeypatch):
        spec = importlib.util.spec_from_file_location("run", folder / "run.py")
        self.script, self.done, self.pip_works, self.interrupt = importlib.util.module_from_spec(spec), [], True, False
        self.is_online = True
        spec.loader.exec_module(self.script)
        monkeypatch.setattr(self.script.venv, "create", self.create)
        monkeypatch.setattr(os, "environ", dict(os.environ))
        self.script.pip, self.script.run = self.pip, lambda *_: 0

    def create(self, home, **_):
        self.script.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        self.script.PYTHON.touch()
        self.done.append("create")
        self.pip_works = True

    def pip(self, *arguments):
        if arguments[0] == "install":
            if self.interrupt:
                raise KeyboardInterrupt
            if not self.is_online:
                return subprocess.CompletedProcess(arguments, 1)
            self.done.append(arguments[-1])
        return subprocess.CompletedProcess(arguments, int(not self.pip_works))

    def work_for(self, *arguments):
        self.done = []
        assert self.script.main(list(arguments)) == 0
        return self.done


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "clone").mkdir()
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / "clone")
    return tmp_path / "clone"


def test_it_sets_up_once_and_adds_extras_as_they_are_needed(folder, monkeypatch):
    clone = Clone(folder, monkeypatch)
    assert clone.work_for("list") == ["create", "."]
    assert clone.work_for("list") == []
    assert clone.work_for("serve") == [".[web]"]
    assert clone.work_for("--add-extra", "print") == [".[print,web]"]


def test_a_clone_that_has_moved_is_set_up_anew_with_its_extras(folder, monkeypatch):
    Clone(folder, monkeypatch).work_for("serve")
    assert Clone(folder.rename(folder.with_name("moved")), monkeypatch).work_for("list") == ["create", ".[web]"]


@pytest.mark.parametrize(("pip_works", "work"), [(True, ["."]), (False, ["create", "."])])
def test_an_interrupted_set_up_is_finished(folder, monkeypatch, pip_works, work):
    clone = Clone(folder, monkeypatch)
    clone.interrupt = True
    with pytest.raises(SystemExit, match="Run this again"):
        clone.work_for("list")
    clone.interrupt, clone.pip_works = False, pip_works
    assert clone.work_for("list") == work


def test_a_missing_extra_is_asked_of_whatever_started_us(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(RulesetError, match=r"-m pip install .*\[print\]"):
        require_extra("print", "module_of_print", needed_by="this")
    installer = f"import sys; open({str(tmp_path)!r} + '/module_of_' + sys.argv[1] + '.py', 'w')"
    monkeypatch.setenv("GRIDRULES_ADD_EXTRA", json.dumps([sys.executable, "-c", installer]))
    require_extra("print", "module_of_print", needed_by="this")


@needs_sh
@pytest.mark.parametrize(("has_python", "says"), [(True, "['workshop']"), (False, "python.org/downloads")])
def test_the_file_for_macos_opens_the_workshop_or_says_how_to_get_python(tmp_path, has_python, says):
    (programs := tmp_path / "bin").mkdir()
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    if has_python:
        (programs / "python3.12").symlink_to(sys.executable)
    launcher = shutil.copy(ROOT / "Open the workshop (macOS).command", tmp_path)
    (tmp_path / "run.py").write_text("import sys; print(sys.argv[1:])")
    result = subprocess.run([launcher], env={"PATH": str(programs)}, capture_output=True, text=True, check=False)
    assert says in result.stdout


def test_an_extra_that_cannot_be_fetched_leaves_the_rest_working(folder, monkeypatch):
    clone = Clone(folder, monkeypatch)
    clone.work_for("list")
    clone.is_online = False
    with pytest.raises(SystemExit, match="needs the internet"):
        clone.work_for("--add-extra", "print")
    assert clone.work_for("list") == []


def test_it_is_set_up_anew_when_the_python_that_it_was_made_from_has_gone(folder, monkeypatch):
    (old_python := folder / "Python311").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "base_prefix", str(old_python))
        Clone(folder, monkeypatch).work_for("serve")
    assert Clone(folder, monkeypatch).work_for("list") == []
    old_python.rmdir()
    assert Clone(folder, monkeypatch).work_for("list") == ["create", ".[web]"]
