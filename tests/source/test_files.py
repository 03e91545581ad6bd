import os

import pytest

from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import read_bytes, referenced_file, write_file
from gridrules.source.located import Location


def test_writing_makes_folders_and_leaves_only_the_file(tmp_path):
    write_file(tmp_path / "new" / "a.txt", "Köln", overwrite=False)
    assert [(path.name, path.read_bytes()) for path in (tmp_path / "new").iterdir()] == [("a.txt", b"K\xc3\xb6ln")]


def test_a_file_is_replaced_only_on_request_and_keeps_its_permissions(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("mine")
    path.chmod(0o600)
    with pytest.raises(RulesetError, match="--force"):
        write_file(path, "new", overwrite=False)
    assert path.read_text() == "mine"
    write_file(path, "new", overwrite=True)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.txt").write_text("mine")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RulesetError, match="no space left"):
        write_file(tmp_path / "a.txt", "new", overwrite=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_reference_is_relative_to_the_file_that_makes_it(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "map.yaml").touch()
    where = Location(str(tmp_path / "rules" / "ruleset.yaml"), 3)
    assert referenced_file("../map.yaml", where, [".yaml"]) == tmp_path / "map.yaml"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("diary.txt", "wrong-file-type"),
        ("link.yaml", "wrong-file-type"),
        ("folder.yaml", "not-a-file"),
        ("pipe.yaml", "not-a-file"),
        ("absent.yaml", "missing-file"),
        ("loop.yaml", "unreadable-file"),
        ("nul\0.yaml", "unreadable-file"),
    ],
)
def test_a_reference_reaches_only_regular_files_of_its_kind(tmp_path, name, code):
    (tmp_path / "diary.txt").touch()
    (tmp_path / "link.yaml").symlink_to("diary.txt")
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    (tmp_path / "folder.yaml").mkdir()
    os.mkfifo(tmp_path / "pipe.yaml")
    where = Location(str(tmp_path / "ruleset.yaml"), 3)
    with pytest.raises(RulesetError) as caught:
        referenced_file(name, where, [".yaml"])
    assert [(each.code, each.where) for each in caught.value.diagnostics] == [(code, where)]


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "cities.csv").touch()
    with pytest.raises(RulesetError, match=r"did you mean 'cities\.csv'"):
        read_bytes(tmp_path / "citys.csv")
