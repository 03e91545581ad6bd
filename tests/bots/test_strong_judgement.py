"""Positions in which any experienced player would do the same."""

from functools import cache

import gridrules

load = cache(gridrules.load)
PLAYERS = ["Ann", "Bob", "Cy"]


def turn_of_ann(ruleset="classic/usa", after=(), **given):
    """The game after Ann's turn, and her moves in it."""
    game = load(ruleset).new_game(PLAYERS, 1, given={"order": PLAYERS, **given})
    for move in after:
        game.play(move)
    bot, moves, phase = gridrules.bot("strong"), [], game.phase
    while game.turn == "Ann" and game.phase == phase:
        moves.append(str(bot.choose(game.view("Ann"))))
        game.play(moves[-1])
    return game, moves


def last_builder(rival_plants, rival_fuel):
    """Ann, who can power 15, may reach the 17 cities that end the game. The others have built."""
    return turn_of_ann(
        round=10,
        step=3,
        phase="build",
        turn="Ann",
        money={"Ann": 200},
        cities={"Ann": 15, "Bob": 16, "Cy": 5},
        plants={"Ann": [37, 44, 50], "Bob": rival_plants},
        fuel={"Bob": rival_fuel},
    )[0]


def test_it_ends_the_game_when_it_would_win_even_with_houses_it_cannot_power():
    assert last_builder([30, 36, 38], {"garbage": 6}).winners == ["Ann"]


def test_it_does_not_end_a_game_that_it_would_lose():
    assert not last_builder([30, 36, 38], {"garbage": 6, "coal": 3}).over


def test_once_the_end_is_sure_it_keeps_the_money_that_breaks_ties():
    given = {"money": {"Ann": 300}, "cities": {"Ann": 10, "Bob": 17}, "plants": {"Ann": [44, 50]}}
    game, _ = turn_of_ann(round=10, step=3, phase="build", turn="Ann", **given)
    assert len(game.view(None).cities("Ann")) == 11


def bids_of_ann(market):
    given = {"money": {"Ann": 90, "Bob": 90}, "cities": {"Ann": 5, "Bob": 5}, "plants": {"Ann": [4, 7, 10]}}
    opening = ["offer 26 26", "pass"]  # Bob offers, and Cy drops out
    return turn_of_ann(after=opening, round=4, phase="auction", order=["Bob", "Ann", "Cy"], market=market, **given)[1]


def test_it_fights_for_the_only_good_plant_but_not_for_one_of_several():
    assert bids_of_ann([6, 8, 9, 26, 44, 46, 50, 42])[0].startswith("bid")
    assert bids_of_ann([20, 21, 25, 26, 30, 31, 32, 36]) == ["pass", "offer 25 25"]


def coal_bought(price, rival_plants):
    given = {"money": {"Ann": 120}, "cities": {"Ann": 5}, "plants": {"Ann": [25], "Bob": rival_plants}}
    tokens = {"coal": 3 * (9 - price)}
    return turn_of_ann(round=4, phase="resources", turn="Ann", fuel_market=tokens, **given)[1].count("buy coal")


def test_it_stocks_fuel_that_is_cheap_and_in_demand_but_not_fuel_that_will_get_cheaper():
    assert coal_bought(1, [20, 31, 36]) == 4
    assert coal_bought(6, []) == 2


def test_it_burns_no_more_than_its_cities_need():
    given = {"cities": {"Ann": 4}, "plants": {"Ann": [8, 25]}, "fuel": {"Ann": {"coal": 5}}}
    assert turn_of_ann(round=4, phase="bureaucracy", **given)[1] == ["run 25", "pass"]


def test_a_hybrid_leaves_the_fuel_that_another_plant_needs():
    given = {"cities": {"Ann": 7}, "plants": {"Ann": [15, 21]}, "fuel": {"Ann": {"coal": 2, "oil": 2}}}
    assert set(turn_of_ann(round=4, phase="bureaucracy", **given)[1]) == {"run 15", "run 21 oil oil", "pass"}


def test_it_repays_a_loan_that_would_cost_it_a_city_at_the_end():
    given = {"money": {"Ann": 60}, "cities": {"Ann": 14}, "plants": {"Ann": [37, 44, 50]}, "loans": {"Ann": 1}}
    assert turn_of_ann("examples/easy-credit", round=9, step=3, phase="bureaucracy", **given)[1][-1] == "choose yes"


def test_it_burns_the_fuel_in_hand_although_a_price_cap_stops_it_from_buying_more():
    given = {"money": {"Ann": 20}, "cities": {"Ann": 2}, "plants": {"Ann": [7, 20]}, "fuel": {"Ann": {"coal": 3}}}
    market = {"coal": 13, "oil": 18}  # coal from 4, above the cap; oil from 3
    _, moves = turn_of_ann("classic/india", round=3, phase="resources", turn="Ann", fuel_market=market, **given)
    assert moves == ["pass"]
