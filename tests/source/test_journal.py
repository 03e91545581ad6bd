"""An edit of several files is all or nothing, wherever it is killed."""

import os
from pathlib import Path

import pytest

from gridrules.source import journal
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import read_bytes, write_together

OLD = {"a.yaml": b"a", "sub/b.yaml": b"b", "gone.yaml": b"c", "new.yaml": None}
NEW = {"a.yaml": b"A", "sub/b.yaml": b"B", "gone.yaml": None, "new.yaml": b"D"}


@pytest.fixture
def folder(tmp_path):
    write_together({tmp_path / name: content for name, content in OLD.items()})
    return tmp_path


def seen(folder):
    read_bytes(folder / "sub/b.yaml")
    return {name: read_bytes(folder / name) if (folder / name).exists() else None for name in OLD}


def edit_killed_at(folder, step):
    """In a process of its own, which ends without any tidying up just before it moves or deletes that file."""
    if pid := os.fork():
        os.waitpid(pid, 0)
        return
    steps = iter(range(100))

    def fatal(change):
        return lambda *given, **named: os._exit(0) if next(steps) == step else change(*given, **named)

    Path.replace, Path.unlink = fatal(Path.replace), fatal(Path.unlink)
    try:
        write_together({folder / name: content for name, content in NEW.items()})
    finally:
        os._exit(0)


needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")


@needs_fork
@pytest.mark.parametrize("step", range(8))
def test_the_next_reader_sees_all_or_none(folder, step):
    edit_killed_at(folder, step)
    assert seen(folder) == (NEW if step else OLD)


@needs_fork
def test_a_file_that_was_changed_by_hand_meanwhile_is_kept(folder):
    edit_killed_at(folder, 3)
    (folder / "sub/b.yaml").write_bytes(b"mine")
    with pytest.raises(RulesetError, match="has been changed since"):
        seen(folder)
    assert (folder / "sub/b.yaml").read_bytes() == b"mine"


def test_a_file_that_cannot_be_replaced_takes_back_the_others(folder, monkeypatch):
    replace = Path.replace

    def locked(draft, target):
        if Path(target).name == "b.yaml":
            raise PermissionError(13, "Permission denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(RulesetError, match="cannot be written"):
        write_together({folder / name: content for name, content in NEW.items()})
    assert seen(folder) == OLD
    assert not list(folder.rglob(".*"))


@needs_fork
def test_a_reader_takes_no_alarm_while_the_edit_is_still_at_work(folder, monkeypatch):
    edit_killed_at(folder, 1)
    hash_of = journal._hash_of

    def overtaken(path):
        if path.name == "a.yaml":
            next(draft for draft in folder.glob(".*.tmp") if draft.read_bytes() == b"A").replace(path)
        return hash_of(path)

    monkeypatch.setattr(journal, "_hash_of", overtaken)
    assert seen(folder) == NEW
