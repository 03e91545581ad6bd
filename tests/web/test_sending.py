"""The board is sent once, and after that only what changes."""

import json
import re

from web.test_browser import at_position

import gridrules
from gridrules.drawing.scenes import view_scene
from gridrules.web.table.painter import Painter

BUILDING = "{round: 2, phase: build, turn: A, cities: {A: [Duisburg], B: [Kassel]}}"


def changed(old, change):
    """As `changes.js` does it."""
    if "value" in change:
        return change["value"]
    if isinstance(old, list):
        return list(changed({str(place): item for place, item in enumerate(old[: change["length"]])}, change).values())
    kept = {key: value for key, value in old.items() if key not in map(str, change.get("gone", ()))}
    return kept | {key: changed(old.get(key), inner) for key, inner in change["within"].items()}


def test_changes_add_up_to_the_whole_page_and_a_house_takes_few_bytes(host, rules):
    client = host()
    at_position(client, rules.parent, "recharged/germany", BUILDING)
    parcel = client.ask("table?since=")
    page = changed(None, parcel["change"])
    requests = [("move", {"move": "build Essen"}), ("undo", {}), ("redo", {}), ("move", {"move": "pass"})]
    for route, body in requests:
        parcel = client.ask(f"{route}?since={parcel['id']}", version=page["version"], **body)
        page = changed(page, parcel["change"])
        assert page == client.page()
        assert len(json.dumps(parcel)) < 10_000
    assert client.ask("table?since=forgotten")["change"] == {"value": page}


def test_one_guest_cannot_build_on_the_page_of_another(host):
    club = host(invite=True, players=["Ann", "Bob", "Cy"])
    anns = club.guest("Ann").ask("table?since=")["id"]
    assert club.guest("Bob").ask(f"table?since={anns}")["change"] == {"value": club.guest("Bob").page()}


def test_only_the_cities_and_links_that_look_different_are_drawn_again():
    game = gridrules.load("recharged/manhattan").new_game(5, 1, given={"round": 2, "phase": "build", "turn": "Ann"})
    painter = Painter()
    before = painter.board(view_scene(game.view("Ann")))
    game.play("build M55")
    after = painter.board(view_scene(game.view("Ann")))
    assert after["picture"] is before["picture"]
    new = [part for key, part in after["parts"].items() if before["parts"].get(key) != part]
    assert all('"M55"' in part for part in new)
    assert [re.findall(r'data-owner="(\w+)"', part) for part in new if "data-city" in part] == [["Ann"]]
    assert any('class="cost"' in part for part in new)  # the way out of her own space is free
    assert painter.board(view_scene(game.view("Bob")))["parts"].keys() >= {"M55"}
