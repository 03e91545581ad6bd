import pytest

from gridrules.conformance import file_cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An author's working folder. Nothing is inherited from the built-in layers, so each test sees only its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(file_cache, "_built_in_records", lambda _: [])
    return tmp_path
