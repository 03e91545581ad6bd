"""Bad requests are refused with a reason, and change nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from web.hosting import first_move

JSON = {"content-type": "application/json"}


def on_disk(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_bad_requests_get_a_reason_and_change_nothing(client, rules):
    page, files = client.page(), on_disk(rules.parent)
    now, move = {"version": page["version"]}, first_move(page)
    seats = [{"name": name} for name in ("A", "B", "C")]
    new = now | {"ruleset": "mine.yaml", "seats": seats}
    cases = [
        ("move", now | {"move": "build Essen"}, 422, "cannot build now"),
        ("move", now | {"move": "dance"}, 422, "not a move"),
        ("move", {"version": "old", "move": move}, 409, "moved on"),
        ("move", {"move": move}, 400, "version"),
        ("move", now | {"move": 3}, 400, "string"),
        ("move", now | {"move": move, "player": "Bob"}, 400, "player"),
        ("move", now | {"move": "\ud800"}, 400, "JSON"),
        ("move", now | {"move": "x" * 20_000}, 413, "at most"),
        ("move", [], 400, "object"),
        ("move", b"{", 400, "JSON"),
        ("move", b"\xff\xfe\xfd", 400, "JSON"),
        ("move", b"[" * 15_000, 400, "JSON"),
        ("undo", now, 409, "no move"),
        ("bots", now | {"span": "all"}, 409, "no bot"),
        ("new", new | {"seed": 1.0}, 400, "seed: Input should be a valid integer"),
        ("new", new | {"seed": True}, 400, "seed: Input should be a valid integer"),
        ("new", new | {"seed": 2**53 + 1}, 400, "seed"),
        ("new", new | {"seats": [*seats, {"name": "D", "money": 99}]}, 400, "seats.3.money"),
        ("new", new | {"seats": [*seats, {"name": 4}]}, 400, "seats.3.name"),
        ("new", new | {"regions": "south"}, 400, "regions"),
        ("new", new | {"regions": ["south"] * 3}, 422, "not a zone"),
        ("new", new | {"seats": seats[:1]}, 422, "not 1"),
        ("new", new | {"seats": seats[:1] * 3}, 422, "two players are called 'A'"),
        ("new", new | {"seats": [*seats, {"name": "D", "bot": "my_bots:Clever"}]}, 400, "bot"),
        ("new", new | {"regions": ["north-west", "south", "north-east"]}, 422, "not a zone"),
        ("new", new | {"edition": "third"}, 422, "no edition"),
        ("new", new | {"modules": ["nothing"]}, 404, "no module"),
        ("review", {"file": page["file"], "document": 5, "at": 0}, 404, "no record"),
        ("review", {"file": None, "document": 0, "at": -1}, 400, "at: Input should be greater than or equal to 0"),
    ]
    for route, body, status, reason in cases:
        response = client.post(
            f"api/{route}", content=body if isinstance(body, bytes) else json.dumps(body), headers=JSON
        )
        assert (response.status_code, reason in response.json()["reason"]) == (status, True), response.text
    assert client.post("api/move", content=json.dumps(now | {"move": move})).status_code == 415
    assert client.post("api/move", content=iter([b" " * 9000] * 2), headers=JSON).status_code == 413
    assert client.get("api/undo").status_code in (404, 405)
    assert (client.page(), on_disk(rules.parent)) == (page, files)


def test_two_tabs_cannot_play_the_same_turn_twice(client):
    page = client.page()
    body = {"version": page["version"], "move": first_move(page)}
    with ThreadPoolExecutor(4) as tabs:
        statuses = tabs.map(lambda _: client.post("api/move", json=body).status_code, range(4))
    assert sorted(statuses) == [200, 409, 409, 409]
    assert [entry["player"] for entry in client.page()["log"]].count("Ann") == 1


@pytest.mark.parametrize(("listening", "by_address"), [("127.0.0.1", 403), ("0.0.0.0", 200)])
def test_only_our_own_host_and_origin_are_answered(host, listening, by_address):
    client = host(host=listening)

    def status(**headers):
        return client.post("api/table", json={}, headers=headers).status_code

    assert status(origin=client.url.rstrip("/")) == status(host="localhost:1", origin="http://localhost:1") == 200
    assert status(host="[::1]:1") == 200
    assert status(host="192.0.2.1") == by_address
    for name in ("example.invalid", "localhost.example.invalid", "example.invalid@localhost", ""):
        assert status(host=name) == client.get("/", headers={"host": name}).status_code == 403
    for origin in ("http://example.invalid", "null", "http://127.0.0.1:1"):
        assert status(origin=origin) == 403


def test_a_request_cannot_name_a_file_outside_the_folder(client, rules, tmp_path):
    (tmp_path / "outside.yaml").write_text(rules.read_text())
    (tmp_path / "record.yaml").write_text("format: 1\nruleset: classic/usa\nplayers: [A, B]\n")
    for name in ("outside", "record"):
        (rules.parent / f"link-{name}.yaml").symlink_to(tmp_path / f"{name}.yaml")
    (rules.parent / "above").symlink_to(tmp_path)
    for way in ("../", f"{tmp_path}/", "link-", "above/"):
        asked = [
            ("options", {"ruleset": f"{way}outside.yaml", "players": 3}),
            ("options", {"ruleset": "mine.yaml", "modules": [f"{way}outside.yaml"], "players": 3}),
            ("review", {"file": f"{way}record.yaml", "document": 0, "at": 0}),
        ]
        assert [client.post(f"api/{route}", json=body).status_code for route, body in asked] == [404] * 3
    assert client.get("%2e%2e/app.py").status_code == client.get(client.page()["file"]).status_code == 404


def test_a_record_cannot_seat_a_bot_that_is_not_built_in(client, rules):
    record = "format: 1\nruleset: classic/usa\nplayers: [A, B]\nbots: {A: 'my_bots:Clever', B: simple}\n"
    (rules.parent / "theirs.yaml").write_text(record)
    page = client.change("play-on", file="theirs.yaml", document=0, at=0)
    assert {owner["name"]: owner["seat"] for owner in page["owners"]} == {"A": "person", "B": "simple"}


def test_each_file_is_offered_as_what_it_is(client, rules):
    (rules.parent / "dear.yaml").write_text("format: 1\nname: Dear Essen\ncities:\n  Essen: {slots: [{price: 20}]}\n")
    menu, records = client.ask("menu"), client.ask("records")["files"]
    assert "dear.yaml" in menu["modules"]
    assert "dear.yaml" not in [*menu["rulesets"], *records]
    assert not [name for name in records if name.endswith("survivors.yaml")]
