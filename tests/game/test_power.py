"""Output, capacity, demand and lit cities. Incomes are from the payment table: 10, 22, 33, 44, 54, 64, 73..."""

import pytest
from writing import with_rule

from gridrules import IllegalMove, RuleError
from gridrules.game.inspection import play_logged, program_of, state_of
from gridrules.game.narration import Narrator
from gridrules.game.positions.facts import facts_of

WEAR = """
    var plant.wear: number = 0
    on plant_run:
        plant.wear = plant.wear + 1
    plant_output = inherited - plant.wear / 3
"""
DEMAND = """
    power_demand = 3 if city == "Berlin" else 2 if city == "Hamburg" else 1
    income = inherited + 100 when "Berlin" in lit_cities(player)
"""
TOWNS = ["Berlin", "Hamburg", "Kiel", "Halle"]


def powering(ruleset, plants, cities=9, fuel=None, **given):
    own = {"plants": plants, "cities": cities, "fuel": fuel or {}, "money": 0}
    position = {"phase": "bureaucracy", "turn": "Ann", "order": ["Ann", "Bob", "Cy"]}
    return ruleset.new_game(3, 1, given=position | {key: {"Ann": value} for key, value in own.items()} | given)


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game.view("Ann")


def test_a_plant_that_may_not_run_does_not_win_the_game(tmp_path):
    ruleset = with_rule(tmp_path, "forbid run when plant burns uranium and step == 3")
    owned = {"cities": {"Ann": 17, "Bob": 5}, "plants": {"Ann": [39], "Bob": [44]}, "fuel": {"Ann": {"uranium": 1}}}
    game = ruleset.new_game(3, 1, given=owned | {"step": 3, "phase": "build", "turn": "Ann", "waiting": ["Ann"]})
    assert after(game, "pass").can_power() == 0
    assert game.winners == ["Bob"]


def test_a_duty_to_power_goes_by_the_plants_that_may_run(tmp_path):
    """Plants 25 and 15 want the same two tokens. Without 25, the best is 15 and 13."""
    rule = "forbid run when plant == 25 or still_possible < can_power(player)"
    view = powering(with_rule(tmp_path, rule), [13, 15, 25], fuel={"coal": 2}).view("Ann")
    assert view.can_power() == 4
    assert list(map(str, view.legal_moves())) == ["run 13", "run 15", "pass"]


@pytest.mark.parametrize(
    ("rule", "most"),
    [
        ("var runs: number = 0\non plant_run:\n    runs = runs + 1\nforbid run when runs >= 2", 5 + 4),
        ("forbid run when power_made(player) >= 4", 3 + 5),
        ("var warm: bool = false\non plant_run:\n    warm = true\nforbid run when plant != 27 and not warm", 12),
    ],
    ids=["two runs at most", "no run after 4 power", "one plant must go first"],
)
def test_can_power_allows_for_what_one_run_does_to_the_next(tmp_path, rule, most):
    game = powering(with_rule(tmp_path, rule), [27, 33, 44], 13, step=3)
    before = state_of(game).position()
    assert game.view("Ann").can_power() == most
    assert state_of(game).position() == before


def test_a_runs_output_is_fixed_when_it_is_made(tmp_path):
    game = powering(with_rule(tmp_path, WEAR), [44], wear={44: 2})
    view = after(game, "run 44")
    assert (view.plant(44).powers, view.powered(), view.can_power()) == (4, 5, 5)
    assert after(game, "pass").money() == 64


@pytest.mark.parametrize(
    ("rule", "moves"),
    [(WEAR.replace("/ 3", ""), ["run 44"]), (DEMAND, ["run 44", "light Berlin"]), (DEMAND, ["run 44", "pass"])],
)
def test_a_position_in_the_middle_of_powering_can_be_written_down(tmp_path, rule, moves):
    game = powering(with_rule(tmp_path, rule), [44], TOWNS)
    after(game, *moves)
    written = facts_of(program_of(game)).write_given(state_of(game))
    again = game.ruleset.new_game(3, 1, given=written)
    assert again.legal_moves() == game.legal_moves()
    for part in ("lit", "spare_power", "power_made"):
        assert state_of(again).position()[part] == state_of(game).position()[part]


def test_any_full_set_of_cities_can_be_chosen(tmp_path):
    game = powering(with_rule(tmp_path, DEMAND), [44], TOWNS)
    assert after(game, "run 44").lit_cities() == ("Kiel", "Halle", "Hamburg")
    assert after(game, "light Berlin").lit_cities() == ("Berlin", "Kiel", "Halle")
    assert after(game, "light Hamburg").lit_cities() == ("Hamburg", "Berlin")
    view = after(game, "pass")
    assert (view.money(), view.lit_cities(), view.demand()) == (133, ("Hamburg", "Berlin"), 7)


def test_a_city_is_put_first_only_once_unless_the_player_would_be_stuck(tmp_path):
    moves = ["run 13", "light Halle", "light Kiel"]
    game = powering(with_rule(tmp_path, DEMAND), [13], TOWNS)
    assert list(map(str, after(game, *moves).legal_moves())) == ["pass"]
    with pytest.raises(IllegalMove, match="put first once already"):
        game.play("light Halle")

    rule = 'forbid end_powering when player has "Halle" and "Halle" not in lit_cities(player)'
    game = powering(with_rule(tmp_path, rule), [13], ["Kiel", "Halle"])
    assert after(game, *moves, "light Halle", "pass").money() == 22


def test_nobody_chooses_cities_where_no_rule_tells_them_apart(tmp_path):
    view = after(powering(with_rule(tmp_path, 'power_demand = 3 when city == "Berlin"'), [33], TOWNS), "run 33")
    assert (view.powered(), list(map(str, view.legal_moves()))) == (3, ["pass"])
    assert "makes no difference" in view.why_not("light Berlin")


def test_a_city_in_a_blackout_is_not_lit_and_takes_no_power(tmp_path):
    rule = 'can_light = city != "Kiel"\nincome = 10 * count(lit_cities(player)) + spare_power(player)'
    game = powering(with_rule(tmp_path, rule), [44], TOWNS)
    assert after(game, "run 44").why_not("light Kiel") == "My rule."
    assert after(game, "pass").money() == 30 + 2


def test_what_was_lit_and_left_stays_fixed_after_the_payment(tmp_path):
    rule = """
        var player.bonus: number = 2
        power_capacity = output + player.bonus
        on income_paid:
            player.bonus = 0
        on resupply:
            for player in order:
                pay(player, 100 * count(lit_cities(player)) + 1000 * spare_power(player))
    """
    game = powering(with_rule(tmp_path, rule), [27], TOWNS)
    assert after(game, "run 27", "pass", "pass", "pass").money() == 54 + 400 + 1000


def test_cities_lit_from_a_battery_stay_powered_once_it_is_drained(tmp_path):
    rule = """
        var player.battery: number = 2
        power_capacity = output + player.battery
        on income_paid:
            player.battery = 0
            pay(player, 100 * powered(player))
    """
    view = after(powering(with_rule(tmp_path, rule), [13]), "run 13", "pass")
    assert (view.powered(), view.money()) == (1 + 2, 44 + 300)


@pytest.mark.parametrize(
    "rule",
    [
        "plant_output = inherited + player.boost",
        "plant_output = inherited + player.boost\nvalue made(player: player): number = power_made(player)",
        "power_capacity = output + player.boost\nvalue made(player: player): number = spare_power(player)",
        "power_capacity = output + player.boost\nincome = inherited + 9 * spare_power(player)",
    ],
)
def test_power_that_comes_from_a_secret_is_known_only_to_its_owner(tmp_path, rule):
    ruleset = with_rule(tmp_path, f"hidden var player.boost: number = 0\n{rule}")

    def seen_by_bob(game, move):
        log = list(map(str, Narrator(play_logged(game, move), 1).sentences()))
        view = game.view("Bob")
        made = view.value("made", "Ann") if "made" in rule else None
        return log, view.powered("Ann"), view.lit_cities("Ann"), made, state_of(view.sample(1)).plain()

    plain, boosted = (powering(ruleset, [13], TOWNS, boost={"Ann": boost}) for boost in (0, 5))
    for move in ("run 13", "pass"):
        assert seen_by_bob(plain, move) == seen_by_bob(boosted, move)
        own = boosted.view("Ann")
        assert own.powered() == own.sample(1).view("Ann").powered() == 4


def test_power_that_comes_from_open_money_is_known_to_all(tmp_path):
    rule = "money_hidden = false\nplant_output = inherited + 2 when player.money == 0"
    game = powering(with_rule(tmp_path, rule), [13])
    after(game, "run 13", "pass")
    view = game.view("Bob")
    assert view.powered("Ann") == view.sample(1).view("Bob").powered("Ann") == 1 + 2


def test_cities_that_are_only_counted_take_one_power_each(tmp_path):
    rule = "network_size = inherited + 2\npower_capacity = output + 1"
    assert after(powering(with_rule(tmp_path, rule), [33], TOWNS), "run 33").powered() == 5


def test_a_capacity_that_asks_what_it_powers_names_its_rule(tmp_path):
    game = powering(with_rule(tmp_path, "power_capacity = output + powered(player)"), [33])
    with pytest.raises(RuleError, match="without end: mine"):
        game.play("pass")
