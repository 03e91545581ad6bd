import pytest
from web.conftest import browser  # noqa: F401

from gridrules.web.workshop.workbench import Workbench

HAND_WRITTEN = """\
# My own notes.
format: 1
name: House rules   # for Thursdays
extends: recharged/germany
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "variant" / "ruleset.yaml"
    path.parent.mkdir()
    path.write_text(HAND_WRITTEN)
    return path


@pytest.fixture
def bench_with(file):
    """A workbench on the hand-written file, with these lines added to it."""

    def bench_with(lines=""):
        file.write_text(HAND_WRITTEN + lines, encoding="utf-8")
        return Workbench(file.parent)

    return bench_with
