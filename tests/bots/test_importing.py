"""Bots by name, and a user's own as module:Class."""

import subprocess
import sys

import pytest

import gridrules

MODULE = """
class Seeded:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        import own_sibling
        return own_sibling.MOVE
class Plain:
    def choose(self, view):
        return "pass"
class Needy(Plain):
    def __init__(self, depth):
        pass
class Broken(Plain):
    def __init__(self):
        1 / 0
class Mute:
    pass
"""
FILES = {
    "own_bots": MODULE,
    "own_sibling": "MOVE = 'bid 7'",
    "own_typo": "\ndef (",
    "own_lacking": "import a_library_nobody_has",
    "own_quitter": "raise SystemExit(3)",
}


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / f"{name}.py").write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    yield
    for name in FILES:
        sys.modules.pop(name, None)


def test_a_class_in_the_working_directory_gets_the_seed_and_can_import_its_neighbours():
    bot = gridrules.bot("own_bots:Seeded", seed=5)
    assert (bot.seed, bot.choose(None)) == (5, "bid 7")


def test_a_class_need_not_take_a_seed():
    assert gridrules.bot("own_bots:Plain", seed=5).choose(None) == "pass"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("strnog", ["did you mean 'strong'"]),
        ("own_bots", ["module:Class"]),
        ("own_bots.py:Plain", ["my_bot:MyBot"]),
        ("own_bots:", ["does not name a bot"]),
        (".own_bots:Plain", ["does not name a bot"]),
        ("own_missing.inner:Plain", ["no module called 'own_missing.inner'"]),
        ("own_bots:Plane", ["no class 'Plane'", "did you mean 'Plain'"]),
        ("own_bots:Needy", ["depth", "`seed`"]),
        ("own_bots:Broken", ["own_bots.py:16", "ZeroDivisionError"]),
        ("own_bots:Mute", ["choose(self, view)"]),
        ("own_typo:Plain", ["own_typo.py:2", "SyntaxError"]),
        ("own_lacking:Plain", ["own_lacking.py:1", "a_library_nobody_has"]),
        ("own_quitter:Plain", ["own_quitter.py:1", "SystemExit"]),
    ],
)
def test_a_bot_that_cannot_be_made_is_explained(name, words):
    with pytest.raises(gridrules.RulesetError) as refusal:
        gridrules.bot(name)
    assert [word for word in words if word not in str(refusal.value)] == []


def test_importing_the_package_loads_neither_the_strong_bot_nor_pettingzoo():
    code = "import sys, gridrules.rl; print({'gridrules.bots.strong', 'pettingzoo', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
