"""Undo, redo and seats: whose move goes back, who may ask, and what everybody is told."""

import pytest
from web.test_browser import at_position

from gridrules.web.table import invitations

BUYING = "{round: 2, phase: resources, order: [C, B, A], plants: {A: [4], B: [8], C: [10]}}"
AUCTION = "{round: 2, phase: auction, order: [A, B, C], market: [13, 18, 22, 27, 33, 37, 44, 50]}"


@pytest.fixture
def club(host, rules):
    def club(given=BUYING, ruleset="recharged/germany", **settings):
        client = host(invite=True, **settings)
        at_position(client, rules.parent, ruleset, given)
        return client

    return club


def moves(client):
    return [f"{player}: {move}" for player, move in client.table.seated.game.moves]


def refusal(client, route, **body):
    return client.post(f"api/{route}", json={"version": client.page()["version"], **body}).json()["reason"]


def two_people_move_and_a_bot_takes_over(club):
    club.guest("A").change("move", move="pass")
    club.guest("B").change("move", move="pass")
    club.change("hand-over", player="B", bot="simple")


def test_undo_takes_back_one_move_though_a_bot_has_that_seat_now(club):
    club = club()
    two_people_move_and_a_bot_takes_over(club)
    club.change("undo")
    assert moves(club) == ["A: pass"]
    for guest in (club.guest("C"), club.guest()):
        page = guest.page()
        assert [remark["text"] for remark in page["remarks"]] == [
            "The host gave B's seat to the simple bot.",
            "The host took back B's last move.",
        ]
        assert not page["bots_playing"]
    club.change("redo")
    assert moves(club) == ["A: pass", "B: pass"]
    assert club.guest("A").page()["remarks"][-1]["text"] == "The host restored B's last move."
    assert refusal(club, "redo") == "there is no move to restore"


def test_a_restart_remembers_who_moved_and_the_pace(club, host):
    first = club(pace=1.0)
    two_people_move_and_a_bot_takes_over(first)
    first.change("pace", milliseconds=2000)
    again = host(invite=True, pace=1.0)
    again.change("undo")
    assert (moves(again), again.ask("seats")["pace"]) == (["A: pass"], 2000)
    assert host(invite=True, pace=0.5).ask("seats")["pace"] == 500


def test_a_guest_takes_back_their_own_move_until_somebody_else_moves(club):
    club = club()
    first, second = club.guest("A"), club.guest("B")
    first.change("move", move="pass")
    assert "made no move" in refusal(second, "undo")
    assert "only the host" in refusal(club.guest(), "undo")
    first.change("undo")
    assert (moves(club), second.page()["remarks"][-1]["text"]) == ([], "A took back their last move.")
    assert "no move to restore" in refusal(second, "redo")
    first.change("redo")
    second.change("move", move="buy coal")
    assert "somebody has moved since" in refusal(first, "undo", anyway=True)
    assert moves(club) == ["A: pass", "B: buy coal"]


def test_a_new_move_ends_the_chance_to_redo(club):
    club = club()
    club.guest("A").change("move", move="buy coal")
    assert club.change("undo")["can_redo"]
    club.guest("A").change("move", move="pass")
    assert not club.page()["can_redo"]


@pytest.mark.parametrize(
    ("ruleset", "played"),
    [
        ("recharged/germany", ["offer 13 13", "pass", "pass"]),
        ("recharged/germany\nmodules: [fast-bid]", ["offer 18 18", "choose 19", "choose 18", "choose 20"]),
    ],
    ids=["a card is drawn", "sealed bids are opened"],
)
def test_what_has_shown_a_secret_goes_back_only_if_the_host_insists(club, ruleset, played):
    club = club(AUCTION, ruleset)
    for move in played:
        assert not club.page()["undo_warning"]
        club.guest(club.page()["turn"]).change("move", move=move)
    assert "showed something that was hidden" in refusal(club.guest("C"), "undo", anyway=True)
    assert "will know it" in refusal(club, "undo")
    assert len(moves(club)) == len(played)
    club.change("undo", anyway=True)
    assert club.guest("A").page()["remarks"][-1]["text"].endswith("Something hidden had already been shown.")


def test_an_action_that_is_only_looked_at_changes_nothing_for_anybody(club):
    club = club("{round: 5, step: 2, phase: trade, turn: A, plants: {A: [13, 18]}}", "examples/trading")
    screens = [club, club.guest("A"), club.guest("B"), club.guest()]
    before = [screen.page() for screen in screens]
    assert club.guest("A").change("preview", move="do sell_plant 13")["argument"]["name"] == "buyer"
    assert club.guest("A").change("preview", move="do sell_plant 13 B 20")["preview"]["lines"]
    assert [screen.page() for screen in screens] == before
    for other in (club, club.guest("B"), club.guest()):
        assert other.change("preview", move="do sell_plant 13") == {"why": "it is A's turn"}
    assert [fact for owner in before[1]["owners"] for fact in owner["facts"]] == []  # such as a count of uses


def test_links_for_a_network_have_an_address_that_a_phone_can_find(monkeypatch):
    from ifaddr import IP, Adapter

    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20"]
    adapters = [Adapter(f"net{place}", "", [IP(ip, 24, "")]) for place, ip in enumerate(found)]
    monkeypatch.setattr(invitations.ifaddr, "get_adapters", lambda: adapters)
    assert invitations.network_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_the_hosts_dialog_gives_links_with_that_address_and_as_pictures(club):
    club = club()
    club.table.invitations.address = "http://table.test:8765"
    link = club.ask("seats")["seats"][0]["link"]
    assert link == f"http://table.test:8765/join/#key={club.guest('A').key}"
    assert club.ask("qr-code", link=link)["picture"].startswith("data:image/png;base64,")
