"""The page as a guest meets it, mostly on a phone."""

import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from web.test_browser import at_position

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
FUEL = "{round: 2, phase: resources, order: [C, B, A], plants: {A: [4]}}"
PICK_A_LINK = """\
rules:
  pick:
    says: A builder marks one of the city's links.
    rule: |
      var link.mine: bool = false
      on house_built:
        ask player "Which?" for link in city.links:
          link.mine = true
"""


@pytest.fixture
def join(host, sit, rules):
    """Seats the guest A at a position, past the words on what is special."""

    def join(ruleset, given, **screen):
        club = host(invite=True)
        at_position(club, rules.parent, ruleset, given)
        guest = sit(club.guest("A"), **(screen or PHONE))
        guest.host, guest.welcome = club, guest.page.inner_text("dialog")
        guest.press("To the table")
        return guest

    return join


def test_a_tap_on_a_card_only_reads_it_and_its_action_can_be_cancelled(join):
    guest = join("examples/action-cards", "{round: 3, phase: build, turn: A, hands: {A: [windfall]}}")
    assert "Each player is dealt a secret card" in guest.welcome
    page, revision = guest.page, guest.host.table.revision
    for ending in ("Cancel", "Do it"):
        page.mouse.move(0, 0)
        page.click('[data-key="do play_card"]')
        page.click('#players .plant.open[data-plant="windfall"]')
        guest.sees("#outlook", "You receive 10.")
        assert guest.host.table.revision == revision
        guest.press(ending)
    guest.sees(".purse b", "60")
    assert [str(move) for _, move in guest.game.moves] == ["do play_card windfall"]


def test_regions_and_links_are_marked_and_clicked_where_they_lie(host, sit, rules, edit):
    edit(PICK_A_LINK)
    client = host(modules=["region-draft"])
    client.new("mine.yaml", dict.fromkeys("ABC"), modules=["region-draft"])
    player = sit(client, **PHONE)
    page = player.page
    assert page.locator(".region.open").count() == 6
    page.click('.city[data-city="Kassel"] .name')
    expect(page.locator(".region.selected")).to_have_attribute("data-region", "west")
    player.changing(lambda: player.press("Choose west"))
    player.changing(lambda: at_position(client, rules.parent, "mine.yaml", "{round: 2, phase: build, turn: A}"))
    player.changing(lambda: client.change("move", move="build Flensburg"))
    page.click(".cost.open")
    player.sees("#outlook", 'is now noted as "mine"')
    player.changing(lambda: page.click("[data-key=confirm]"))
    assert {*player.game.moves[-1][1].what.split(" - ")} == {"Flensburg", "Kiel"}


def test_no_click_is_dropped_on_a_slow_link(join, monkeypatch):
    guest = join("recharged/germany", FUEL)
    play = guest.host.table.play

    def slowly(*move):
        time.sleep(0.25)
        play(*move)

    monkeypatch.setattr(guest.host.table, "play", slowly)
    guest.page.dblclick('[data-key="buy coal"]')
    guest.page.click("[data-key=pass]")
    guest.sees("#prompt", "Waiting for B")
    assert [str(move) for _, move in guest.game.moves] == ["buy coal", "buy coal", "pass"]


def test_guests_are_told_of_an_undo_of_who_has_their_seat_and_of_a_pause(join):
    guest = join("recharged/germany", FUEL)
    guest.play("buy coal")
    guest.host.change("undo")
    guest.sees("#toast", "The host took back A's last move.")
    guest.press("Menu")
    guest.changing(lambda: guest.press("Redo"))
    for player in "BCA":
        guest.host.change("hand-over", player=player, bot="simple")
    guest.sees("#prompt", "The game is paused")
    guest.sees("#notices", "Ask the host, who can give it back")
    guest.sees('#players [data-player="B"]', "simple bot")


def test_an_undone_house_leaves_the_board_and_the_host_is_warned_of_a_drawn_card(host, sit, rules):
    client = host()
    at_position(client, rules.parent, "recharged/germany", "{round: 2, phase: build, turn: A}")
    player = sit(client)
    player.play("build Essen")
    assert player.page.locator('[data-city="Essen"] .house').count() == 1
    player.changing(lambda: player.press("Undo"))
    assert player.page.locator("#picture .house").count() == 0
    at_position(client, rules.parent, "recharged/germany", "{round: 2, phase: auction, turn: A, waiting: [A]}")
    player.changing(client.play)
    player.settle()
    player.press("Undo")
    player.sees("dialog", "whoever moves again will know it")
    player.changing(lambda: player.press("Undo anyway"))
    assert player.game.moves == []


def test_a_mine_has_no_button_to_run_it(join):
    guest = join("recharged/australia", "{round: 2, phase: bureaucracy, turn: A, plants: {A: [11, 13]}}")
    assert guest.page.locator("#prompt .options button span").all_inner_texts() == ["Run plant 13"]


def boxes(page, selector):
    return [box for element in page.locator(selector).all() if element.is_visible() and (box := element.bounding_box())]


def test_nothing_covers_anything_on_a_phone(join, edit):
    edit("rules: {short: {says: One round., rule: 'on round_end: end_game()'}}\n")
    guest = join("mine.yaml", FUEL, **PHONE | {"height": 640})
    page = guest.page
    guest.host.change("reveal", revealed=True)
    guest.sees("#news", "looking at the secrets")
    for selector in ("#news, #side", "#players tbody tr"):
        placed = sorted(boxes(page, selector), key=lambda box: box["y"])
        assert all(one["y"] + one["height"] <= other["y"] + 4 for one, other in pairwise(placed))
    assert page.locator(".scale .spaces span:visible").all_inner_texts()[-3:] == ["8", "12", "16"]
    for player in "ABC":
        guest.host.change("hand-over", player=player, bot="simple")
    guest.host.change("bots", span="all")
    guest.press("How it went")
    assert page.evaluate("[dialog.scrollHeight > dialog.clientHeight, dialog.scrollTop]") == [True, 0]


def test_six_long_names_leave_the_fuel_in_its_panel(host, sit, rules):
    names = [f"Maximiliane von Hohenzollern {letter}" for letter in "ABCDEF"]
    held = f"plants: {{{names[0]}: [11, 14, 19]}}, fuel: {{{names[0]}: {{garbage: 6, uranium: 2}}}}"
    text = f"format: 1\nruleset: recharged/germany\nplayers: [{', '.join(names)}]\ngiven: {{round: 2, {held}}}\n"
    (rules.parent / "position.yaml").write_text(text)
    client = host()
    client.change("play-on", file="position.yaml", document=0, at=0)
    page = sit(client, 1280, 800).page
    (panel,) = boxes(page, "#players")
    assert max(box["x"] + box["width"] for box in boxes(page, "#players .held span")) < panel["x"] + panel["width"]


def test_a_browser_that_is_too_old_says_so(client, browser):
    with browser.new_page() as page:
        page.add_init_script("delete AbortSignal.timeout")
        page.goto(client.link)
        expect(page.locator("body")).to_contain_text("This browser is too old for gridrules. Please use Safari 16")
