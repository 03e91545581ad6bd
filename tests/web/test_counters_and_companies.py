"""Counters, and a company that a person plays, in the browser."""

import pytest

from gridrules.bots.seated_game import SeatedGame
from gridrules.web.table import game_table


def seated_at(monkeypatch, given):
    def first_game(ruleset, *_):
        return SeatedGame(ruleset.new_game(3, 0, given=given), {"Bob": "simple", "Cy": "simple"})

    monkeypatch.setattr(game_table, "first_game", first_game)


@pytest.mark.slow
def test_a_person_builds_for_a_company_with_its_money(host, sit, monkeypatch):
    seated_at(monkeypatch, {"phase": "build", "counters": {"Ann": {"south_share": 2}}})
    player = sit(host("examples/companies"))
    player.sees("#prompt h1", "Ann for Southern Power")
    player.sees("#prompt .purse", "40")
    player.sees('#players [data-player="Ann"]', "2 Southern shares")
    player.sees('#players [data-player="Northern Light"]', "played by Cy")
    player.sees("#fuel", "8 left, the next costs 8")
    player.play("build Essen")
    player.sees('#players [data-player="Southern Power"] .money', "30")


@pytest.mark.slow
def test_a_worker_shows_on_its_plant(host, sit, monkeypatch):
    seated_at(monkeypatch, {"phase": "resources", "turn": "Ann", "plants": {"Ann": [13, 18]}})
    player = sit(host("examples/workers"))
    player.press("Hire")
    player.page.click('#players .plant.open[data-plant="18"]')
    player.sees("#outlook", "You buy 1 worker for 1.")
    player.press("Do it")
    player.sees('#players [data-plant="18"]', "1 worker")
