"""What the table tells a guest who has not read the variant's rules."""

import pytest
from playwright.sync_api import expect
from web.test_browser import at_position
from web.test_guests import PHONE

import gridrules
from gridrules.game.choices import choices
from gridrules.game.previews import Previewer
from gridrules.web.table.specials import special

BUYING = {"phase": "resources", "turn": "Ann", "plants": {"Ann": [13, 18]}}
NO_WORKER = "A plant without a worker cannot run."


def game_of(ruleset, given, *modules):
    return gridrules.load(ruleset, modules).new_game(3, 1, given=given)


def warning(game):
    return choices(game.view("Ann"))[-1].get("warning")


def test_a_buyer_is_warned_until_every_plant_may_run():
    game = game_of("examples/workers", BUYING)
    assert warning(game) == f"As it is, plant 13 and plant 18 would stay idle. {NO_WORKER}"
    game.play("do hire 13")
    assert warning(game) == f"As it is, plant 18 would stay idle. {NO_WORKER}"
    game.play("do hire 18")
    assert warning(game) is None


def test_a_rule_against_running_the_wrong_plants_brings_no_warning(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "format: 1\nextends: classic/germany\nactions:\n  wave: {says: Wave., during: [resources]}\n"
        "rules:\n  most:\n    says: Power all that you can.\n    rule: |\n"
        "      forbid run when still_possible < can_power(player)\n"
    )
    assert warning(game_of(tmp_path / "mine.yaml", BUYING | {"cities": {"Ann": ["Essen", "Kassel"]}})) is None


def test_the_welcome_says_when_each_action_is_taken():
    rules = special(game_of("examples/action-cards", BUYING).view("Ann"))["rules"]
    assert rules[0] == "Play card, in the resources or build phase: Play one of your action cards."


def test_the_limit_of_an_action_does_not_read_as_a_number_of_cards():
    found = choices(game_of("examples/action-cards", BUYING).view("Ann"))
    assert [choice["uses_left"] for choice in found if choice["verb"] == "do"] == ["1 use left"]


def test_a_sealed_bid_is_foretold_without_its_start_at_0():
    game = game_of("classic/germany", {"phase": "auction", "turn": "Ann"}, "fast-bid")
    game.play("offer 4 4")
    assert Previewer(game.view("Ann")).preview("choose 9")["lines"][0] == 'Your "sealed bid" is now 9.'


@pytest.mark.slow
def test_a_phone_shows_every_rule_of_the_workers_and_the_warning(host, sit, rules):
    club = host(invite=True)
    at_position(club, rules.parent, "examples/workers", "{phase: resources, turn: A, plants: {A: [4]}}")
    guest = sit(club.guest("A"), **PHONE)
    expect(guest.page.locator("dialog").get_by_text("for each hostel")).to_be_in_viewport()
    guest.press("To the table")
    guest.sees("#prompt .task", "plant 4 would stay idle")


@pytest.mark.slow
def test_a_sealed_bidder_sees_what_is_for_sale(host, sit, rules, edit):
    edit("modules: [fast-bid]\n")
    club = host(invite=True)
    at_position(club, rules.parent, "mine.yaml", "{phase: auction, turn: A, market: [4, 5, 6, 7, 8, 9, 10, 11]}")
    guest = sit(club.guest("A"), **PHONE)
    guest.press("To the table")
    guest.page.click('#market [data-plant="4"]')
    guest.page.locator("#players tr").last.scroll_into_view_if_needed()
    guest.press("Offer at 4")
    guest.sees("#prompt .task", "It burns 2 coal and powers 1 city.")
    expect(guest.page.locator('#market [data-plant="4"]')).to_be_in_viewport(ratio=0.9)
