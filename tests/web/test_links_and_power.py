"""Paths, owned links and lit cities at the table."""

import pytest
from web.test_browser import at_position

pytestmark = pytest.mark.slow


def test_a_player_sees_the_path_takes_another_and_then_owns_its_links(host, sit, rules):
    client = host()
    given = "{round: 2, phase: build, turn: A, cities: {A: [Köln], B: [Aachen]}, owner: {Köln - Dortmund: B}}"
    at_position(client, rules.parent, "examples/owned-lines", given)
    player = sit(client)
    page = player.page
    assert page.locator('.cost[data-a="Dortmund"][data-b="Köln"] .link-owner[data-owner="B"]').count() == 1
    page.click('.city[data-city="Münster"] .name')
    player.sees("#prompt", "Köln → Dortmund → Münster")
    page.click('[data-key="another path"]')
    player.sees("#prompt", "Köln → Düsseldorf → Essen → Münster")
    assert page.locator(".link.on-path").count() == 3
    player.changing(lambda: page.click("[data-key=confirm]"))
    assert page.locator('.link-owner[data-owner="A"]').count() == 3


def test_a_link_is_chosen_by_a_click_on_it(host, sit, rules):
    client = host()
    given = "{round: 2, phase: build, turn: A, cities: {A: [Kiel]}, tile: {Flensburg - Kiel: 15, Hamburg - Kiel: 9}}"
    at_position(client, rules.parent, "examples/link-tiles", given)
    player = sit(client)
    player.page.click('[data-key="do upgrade"]')
    player.page.click('.cost.open[data-a="Flensburg"]')
    player.sees("#prompt", "Flensburg - Kiel")
    player.changing(lambda: player.page.click("[data-key=confirm]"))
    player.sees('.cost[data-a="Flensburg"]', "9")


def test_a_dark_city_is_lit_by_a_click(host, sit, rules):
    client = host()
    given = (
        "{round: 2, phase: bureaucracy, turn: A, cities: {A: [Berlin, Magdeburg, Halle, Erfurt]}, plants: {A: [33]}}"
    )
    at_position(client, rules.parent, "examples/city-demand", given)
    player = sit(client)
    page = player.page
    player.play("run 33")
    player.sees("#prompt", "You power 3 of your 4 cities (Magdeburg, Halle and Erfurt), with 1 power to spare")
    page.click('.city[data-city="Berlin"] .name')
    player.sees("body", "You then light Berlin and Magdeburg, and earn 51")
    player.changing(lambda: player.press("Light Berlin"))
    assert page.locator(".city:has(.lit)").evaluate_all("all => all.map(city => city.dataset.city).sort()") == [
        "Berlin",
        "Magdeburg",
    ]
    player.sees("#prompt", "Done: earn 51")
