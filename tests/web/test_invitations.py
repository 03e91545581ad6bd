"""With invitations, a link opens one seat and nothing else."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from web.hosting import Client, first_move

from gridrules.web.table.admission import MAX_OPEN_REQUESTS

NAMES = ["Ann", "Bob", "Cy"]
HOSTS_ROUTES = "bots qr-code reveal deal-again seats hand-over pace menu options new scenario records review play-on"


@pytest.fixture
def club(host):
    return host(invite=True, players=NAMES)


def to_move(club):
    """The clients of the player to move, and of one who is not."""
    turn = club.page()["turn"]
    return club.guest(turn), club.guest(next(name for name in NAMES if name != turn))


def test_a_link_opens_its_own_seat_and_nothing_else(club, games):
    before, (mover, rival), onlooker = club.page(), to_move(club), club.guest()
    assert len({club.key, mover.key, rival.key, onlooker.key}) == 4
    for key in ("", "x" * 32, club.key[:-1], f"{club.key}x"):
        stranger = Client(f"{club.url}#key={key}")
        answers = [stranger.post(f"api/{route}", json={}) for route in ("table", "move", "menu")]
        assert {(each.status_code, each.text) for each in answers} == {
            (403, '{"reason": "this table needs a link from its host"}')
        }
    assert club.get(club.url.removesuffix("join/")).status_code == 403
    for guest in (rival, onlooker):
        assert {guest.post(f"api/{route}", json={}).status_code for route in HOSTS_ROUTES.split()} == {403}
    body = {"version": before["version"], "move": first_move(mover.page())}
    assert [other.post("api/move", json=body).status_code for other in (rival, onlooker, club)] == [403] * 3
    assert mover.post("api/move", json=body | {"version": "old"}).status_code == 409
    assert club.page() == before

    club.change("reveal", revealed=True)
    for guest, own in ((mover, [before["turn"]]), (onlooker, [])):
        page = guest.page()
        assert [owner["name"] for owner in page["owners"] if owner["money"] is not None] == own
        assert (page["secrets"], page["revealed"], "yaml" in json.dumps(page)) == (None, True, False)
    assert rival.page()["choices"] is None
    assert len(mover.ask("move", **body)["log"]) == 1
    assert mover.post("api/move", json=body).status_code == 409
    if os.name == "posix":
        assert [path.stat().st_mode & 0o077 for path in games.glob(".links-*")] == [0]


def test_links_outlast_a_restart_until_the_host_renews_one(club, host):
    old = club.guest("Ann").key
    again = host(invite=True)
    assert (again.key, Client(f"{again.url}#key={old}").page()["you"]) == (club.key, "Ann")
    again.ask("seats", renew="seat Ann")
    assert Client(f"{again.url}#key={old}").post("api/table", json={}).status_code == 403
    assert again.guest("Ann").page()["you"] == "Ann"


def test_guests_hear_of_changed_rules_only_when_they_have_changed(club, host, edit):
    again = host(invite=True, players=4)
    assert "its own players" in again.page()["notice"]["text"]
    assert not again.guest("Ann").page()["replayed"]
    edit("start_money: 60\n")
    assert again.guest("Ann").page()["replayed"]


def test_a_bot_takes_over_an_absent_players_seat_and_gives_it_back(club):
    turn = club.page()["turn"]
    assert [entry["player"] for entry in club.change("hand-over", player=turn, bot="simple")["log"]] == [turn]
    page = club.change("hand-over", player=turn, bot=None)
    assert {owner["seat"] for owner in page["owners"]} == {"person"}


def test_a_guest_is_not_shown_the_authors_files(club, edit):
    edit("rules: {odd: {says: Odd., rule: 'on plant_offered: pay(player, 1 / (round - 1))'}}\n")
    mover, _ = to_move(club)
    page = mover.page()
    refusal = mover.post("api/move", json={"version": page["version"], "move": first_move(page)})
    assert (refusal.status_code, "mine.yaml" in refusal.text + json.dumps(mover.page())) == (422, False)
    assert "mine.yaml" in club.page()["bot_failure"]


def test_a_proxys_address_is_answered_only_when_it_is_named(host):
    club = host(invite=True, players=3, public_url="https://table.example.invalid")
    assert club.link.startswith("http://127.0.0.1")
    assert club.ask("seats")["seats"][0]["link"].startswith("https://table.example.invalid/join/#key=")

    def status(**headers):
        return club.post("api/table", json={}, headers=headers).status_code

    assert status(host="table.example.invalid", origin="https://table.example.invalid") == 200
    assert status(origin="https://table.example.invalid") == 200
    assert status(host="other.example.invalid") == status(origin="https://other.example.invalid") == 403


@pytest.mark.slow
def test_a_flood_from_one_seat_changes_nothing_and_holds_nobody_up(club):
    mover, rival = to_move(club)
    page = mover.page()
    held = {"revision": page["revision"], "wait": True}
    body = {"version": page["version"], "move": first_move(page)}
    requests = [("table", held)] * (MAX_OPEN_REQUESTS + 30) + [("move", body)] * 100
    with ThreadPoolExecutor(MAX_OPEN_REQUESTS + 30) as pool:
        flood = [pool.submit(rival.post, f"api/{route}", json=sent) for route, sent in requests]
        after = mover.ask("move", **body)
        refused = {each.result().status_code for each in flood[-100:]}
    assert refused <= {403, 409, 429}
    assert [entry["player"] for entry in club.page()["log"]] == [page["turn"]] == [after["log"][0]["player"]]


def test_paced_bots_bid_one_at_a_time_and_do_not_get_in_the_hosts_way(host):
    client = host(pace=60)
    page = client.new("classic/germany", {"Ann": "simple", "Bob": "simple", "Cy": "simple", "Di": None}, seed=3)
    assert (page["bots_playing"], page["log"]) == (True, [])
    client.table.set_pace(0)
    assert len(client.page()["log"]) == 1
    assert client.ask("reveal", version=page["version"], revealed=True)["secrets"]
