import contextlib
import os
import shutil

import pytest
from web.hosting import PATIENCE, hosted

from gridrules.bots.seated_game import SeatedGame
from gridrules.web.table import game_table as table

RULES = """\
format: 1
name: House rules
extends: recharged/germany
"""
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def rules(tmp_path):
    """An author's ruleset, in a folder of its own."""
    path = tmp_path / "variant" / "mine.yaml"
    path.parent.mkdir()
    path.write_text(RULES)
    return path


@pytest.fixture
def edit(rules):
    """Saves the author's ruleset with these lines added to it."""
    return lambda lines: rules.write_text(RULES + lines)


@pytest.fixture
def games(rules):
    return rules.parent / "games"


@pytest.fixture
def host(rules, games, monkeypatch):
    monkeypatch.chdir(rules.parent)
    with contextlib.ExitStack() as servers:
        yield lambda ruleset=rules, **more: servers.enter_context(hosted(ruleset, games, **more))


@pytest.fixture
def client(host, monkeypatch):
    """Ann against two bots, under the author's ruleset, with a known seed."""
    bots = {"Bob": "simple", "Cy": "simple"}
    monkeypatch.setattr(table, "first_game", lambda ruleset, *_: SeatedGame(ruleset.new_game(3, seed=987654321), bots))
    return host()


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("GRIDRULES_REQUIRE_BROWSER") else pytest.skip
        give_up("the browser tests need Chromium, and none is on the PATH")
    from playwright.sync_api import expect, sync_playwright
    from web.clicking import BROWSER_FLAGS

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=BROWSER_FLAGS)


@pytest.fixture
def sit(browser, host):  # with `host`, so that the pages close before their servers
    """Opens a page on a client's server. No page may log an error, or fetch from anywhere else."""
    from web.clicking import Player

    players = []

    def sit(client, width=1366, height=768, **device):
        page = browser.new_page(viewport={"width": width, "height": height}, **device)
        page.set_default_timeout(PATIENCE * 1000)
        players.append(Player(page, client))
        return players[-1]

    yield sit
    for player in players:
        player.page.close()
    assert [error for player in players for error in player.errors] == []
