from conformance.authoring import check, scenario, write

import gridrules
from gridrules.conformance.scenarios.trace import traced

TOLLS = """
    format: 1
    extends: classic/germany
    players: 3
    rules:
      toll: {says: Each link costs 100 more., rule: link_cost = cost + 100}
"""


def test_a_trace_holds_set_up_and_each_move_with_the_game_after_it():
    given = {"phase": "resources", "turn": "Ann", "plants": {"Ann": [6]}, "cities": {"Ann": ["Wien"]}}
    game = gridrules.load("classic/central-europe").new_game(3, 1, given=given)
    game.play("buy garbage")
    set_up, purchase = traced(game)
    assert "starting-money" in [firing.name for firing in set_up.fired]
    (wien,) = (firing for firing in purchase.fired if firing.subject == "fuel_price")
    assert (wien.name, wien.result) == ("wien-garbage", 6)  # garbage opens at 7
    assert [each.game.view("Ann").money() for each in (set_up, purchase)] == [50, 44]


def test_a_build_shows_the_links_on_its_path_and_no_others(folder):
    given = {"phase": "build", "turn": "Ann", "money": {"Ann": 500}, "cities": {"Ann": ["Essen"]}}
    game = gridrules.load(write(folder / "tolls.yaml", TOLLS)).new_game(3, 1, given=given)
    game.play("build Dortmund")
    game.play("build Duisburg")
    tolls = [firing.results for move in traced(game) for firing in move.fired if firing.name == "toll"]
    assert tolls == [(104,), (100,)]  # the board prints 4 and 0


def test_a_failure_shows_the_links_on_its_path_too(folder):
    write(folder / "tolls.yaml", TOLLS)
    body = "given: {phase: build, turn: Ann, cities: {Ann: [Essen]}}\nplay:\n- expect: {cost: {build Dortmund: 14}}"
    assert "toll (link_cost = 104)" in check(write(folder / "a.yaml", scenario("Toll", body, "tolls.yaml"))).output


def test_a_guard_is_not_traced_for_a_move_that_nobody_tried():
    game = gridrules.load("classic/germany").new_game(3, 1)
    assert "must-buy" not in [firing.name for move in traced(game) for firing in move.fired]
