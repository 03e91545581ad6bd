"""What chance does at set-up on the later boards, which one scenario cannot state."""

from collections import Counter

import pytest

import gridrules
from gridrules.game.inspection import state_of

EDITIONS = ("classic", "recharged")


def deals(ruleset, players=3):
    loaded = gridrules.load(ruleset)
    return [loaded.new_game(players, seed).record()["deal"] for seed in range(30)]


def test_classic_russia_has_13_on_top_and_10_and_11_among_the_next_five():
    decks = [deal["deck"] for deal in deals("classic/russia")]
    assert {deck[0] for deck in decks} == {13}
    assert {deck.index(plant) for deck in decks for plant in (10, 11)} == {1, 2, 3, 4, 5}


def test_recharged_russia_has_every_plug_in_the_market_or_on_top():
    for deal in deals("recharged/russia"):
        assert {*deal["market"], *deal["deck"][:5]} == set(range(3, 16)) - {6, 14}


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_step_3_card_of_uk_ireland_is_third_from_the_bottom(edition):
    assert {deal["deck"][-3] for deal in deals(f"{edition}/uk-ireland")} == {"step3"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_europe_opens_with_nine_plugs_and_a_socket_on_top(edition):
    for deal in deals(f"{edition}/europe"):
        assert [plant <= 15 for plant in (*deal["market"], deal["deck"][0])] == [True] * 9 + [False]
        assert sum(card <= 15 for card in deal["deck"][:-1]) == 2


@pytest.mark.parametrize("edition", EDITIONS)
def test_manhattan_has_eight_plugs_in_the_market_and_its_last_on_top(edition):
    for deal in deals(f"{edition}/manhattan"):
        assert [plant <= 15 for plant in (*deal["market"], *deal["deck"])] == [True] * 9 + [False] * 26


@pytest.mark.parametrize(("players", "times"), [(2, 2), (4, 1), (5, 0)])
def test_manhattan_has_83_spaces_and_blocks_some_of_each_price(players, times):
    game = gridrules.load("classic/manhattan").new_game(players, 1)
    world = state_of(game).world
    price_of = {name: slot.price for name, (slot,) in zip(world.things["city"], world.slots, strict=True)}
    assert Counter(price_of.values()) == {10: 17, 15: 15, 20: 14, 25: 13, 30: 10, 35: 8, 40: 6}
    blocked = Counter(price_of[city] for city in game.view(None).variables["blocked"])
    assert blocked == Counter([10, 10, 10, 15, 15, 15, 20, 20, 25, 25, 30, 30, 35, 35] * times)
