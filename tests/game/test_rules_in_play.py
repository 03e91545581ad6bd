"""What the statements of the rule language do in a game."""

import pytest
from writing import played, variant, with_rule, write

import gridrules

QUIET_AUCTION = {"round": 2, "phase": "auction"}


def texts(game):
    return [str(option) for option in game.legal_moves().options]


def test_follow_up_questions_go_before_those_already_waiting(tmp_path):
    rules = with_rule(
        tmp_path,
        """
        on game_start:
            for player in order:
                ask player "First?":
                    ask player "How much?" for optional amount in [5, 7]:
                        pay(player, amount)
                    else:
                        charge(player, 1)
        """,
    )
    game = rules.new_game(2, 1, deal={"order": ["Bob", "Ann"]})
    game.play("choose yes")
    assert (game.turn, game.view("Bob").question, texts(game)) == ("Bob", "How much?", ["choose 5", "choose 7", "pass"])
    game.play("choose 7")
    game.play("choose yes")
    assert game.phase == "setup"
    game.play("pass")
    assert (game.phase, game.view("Bob").money(), game.view("Ann").money()) == ("auction", 57, 49)


def test_a_question_with_no_options_when_it_is_put_is_skipped(tmp_path):
    rules = with_rule(
        tmp_path,
        """
        var taken: list of number = []
        on game_start:
            for player in order:
                ask player for prize in [1, 2] - taken:
                    taken = taken + [prize]
        """,
    )
    game = rules.new_game(4, 1)
    game.play("choose 2")
    assert texts(game) == ["choose 1"]
    game.play("choose 1")
    assert game.phase == "auction"


def test_a_guard_on_the_amount_splits_the_range_of_bids(tmp_path):
    game = with_rule(tmp_path, "forbid offer when plant.number > 3 or amount == 13").new_game(3, 1)
    assert texts(game) == ["offer 3 3..12", "offer 3 14..50"]
    with pytest.raises(gridrules.IllegalMove, match=r"My rule\."):
        game.play("offer 3 13")


def test_handlers_run_in_layer_order_unless_placed_and_stop_skips_the_rest(tmp_path):
    rules = variant(
        tmp_path,
        """
        rules:
          double: {says: x, rule: "on stock_markets: pay(first(players), first(players).money otherwise 0)"}
          early: {says: x, before: starting-money, rule: "on stock_markets: pay(first(players), 1)"}
          never: {says: x, after: halt, rule: "on stock_markets: pay(first(players), 1000)"}
          halt: {says: x, rule: "on stock_markets: stop"}
        """,
    )
    assert rules.new_game(3, 1).view("Ann").money() == (1 + 50) * 2


def test_variables_are_reset_in_their_scope(tmp_path):
    declared = "".join(f"var {scope}s: number = 0 reset each {scope}\n" for scope in ("turn", "phase", "round"))
    counting = "on turn_start:\n    turns = turns + 1\n    phases = phases + 1\n    rounds = rounds + 1"
    game = with_rule(tmp_path, declared + counting).new_game(3, 1, given={"round": 2})
    for _ in range(4):
        game.play("pass")
    seen = game.view(None).variables
    assert (seen["turns"], seen["phases"], seen["rounds"]) == (1, 2, 5)


def test_an_authors_name_shadows_a_built_in_for_their_rules_alone(tmp_path):
    rules = with_rule(
        tmp_path,
        "value lowest(a: number): number = a\nvalue most_cities: number = 99\nstart_money = lowest(most_cities)",
    )
    game = rules.new_game(3, 1, given={"phase": "build", "turn": "Ann"})
    game.play("pass")
    assert (game.view("Ann").money(), game.over) == (99, False)


def test_links_whose_cost_changes_in_play_are_priced_afresh(tmp_path):
    rules = with_rule(tmp_path, "link_cost = cost * count(player.cities)")
    game = rules.new_game(3, 1, given={"phase": "build", "cities": {"Cy": ["Aachen"]}})
    assert game.view("Cy").cost("build Köln") == 10 + 7
    game.play("build Köln")
    assert game.view("Cy").cost("build Düsseldorf") == 10 + 2 * 4


def test_storage_that_changes_in_play_is_worked_out_afresh(tmp_path):
    rules = with_rule(tmp_path, "plant_storage = inherited + step")
    rooms = [
        rules.new_game(3, 1, given={"step": step, "plants": {"Ann": [4]}}).view("Ann").room("coal") for step in (1, 2)
    ]
    assert rooms == [5, 6]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("pay(player, 1 / (round - 2))", "divides by zero"),
        ("while true: pay(player, 0)", "more than 250,000 steps"),
        ("again()", "set each other off without end"),
        ("while true: pay(player, player.money)", "grew past"),
        ("for n in numbers(1, 99999): pay(player, 1)", "list grew past"),
        ("begin_step(4)", "no step 4"),
    ],
)
def test_a_failing_rule_is_named_and_leaves_the_game_as_it_was(tmp_path, body, cause):
    rules = with_rule(tmp_path, f"on opted_out:\n    pay(player, 5)\n    {body}\nprocedure again(): again()")
    game = rules.new_game(3, 1, given=QUIET_AUCTION)
    before = game._state.position()
    with pytest.raises(gridrules.RuleError, match=cause) as failure:
        game.play("pass")
    assert (failure.value.rule, failure.value.diagnostic.where.line) == ("mine", 10 if body == "again()" else 9)
    assert failure.value.record["play"] == [{"Ann": "pass"}]
    assert (game._state.position(), game.moves) == (before, [])


def test_a_decision_without_a_legal_move_is_a_rule_error(tmp_path):
    game = with_rule(tmp_path, "forbid end_buying").new_game(3, 1, given={**QUIET_AUCTION, "turn": "Cy"})
    with pytest.raises(gridrules.RuleError, match="can neither buy nor pass") as failure:
        game.play("pass")
    assert (failure.value.rule, game.turn) == ("mine", "Cy")


def test_a_saved_game_replays_its_rulesets_own_chance_without_the_seed(tmp_path):
    rules = with_rule(
        tmp_path,
        """
        var lucky: city or none = none
        on stack_deck:
            pick city in cities:
                lucky = city
        on round_start:
            pick player in players:
                pick amount in numbers(1, 9):
                    pay(player, amount)
        """,
    )
    game = played(rules, rounds=4)
    game.save(tmp_path / "game.yaml")
    text = (tmp_path / "game.yaml").read_text(encoding="utf-8")
    other_seed = write(tmp_path, "other.yaml", text.replace("seed: 1\n", "seed: 99\n"))
    assert "seed: 1\n" in text
    assert gridrules.load_game(other_seed)._state.position() == game._state.position()


def test_hidden_variables_are_seen_only_by_their_owner(tmp_path):
    rules = with_rule(
        tmp_path,
        """
        hidden var secret: number = 0
        hidden var player.goal: number = 0
        on game_start:
            secret = 5
            for player in players:
                player.goal = 3
        """,
    )
    view = rules.new_game(3, 1).view("Bob")
    assert (view.variables["goal"], "secret" in view.variables) == ({"Bob": 3}, False)
    assert view.sample(1).view("Ann").variables["goal"] == {}


@pytest.mark.parametrize("cards", ["plant", "[plant]"])
def test_a_plant_that_a_rule_takes_after_its_run_still_earns_and_leaves_no_fuel_behind(tmp_path, cards):
    rules = with_rule(tmp_path, f"on plant_run: move {cards} to box")
    position = {"phase": "bureaucracy", "plants": {"Ann": [5, 10]}, "fuel": {"Ann": {"coal": 6, "oil": 2}}}
    game = rules.new_game(3, 1, given={**position, "cities": {"Ann": 2}, "money": {"Ann": 0}})
    game.play("run 10")
    assert (sum(game.view("Ann").fuel().values()), game.view("Ann").can_power()) == (4, 2)
    game.play("pass")
    assert (game.view("Ann").plants(), game.view("Ann").money()) == ((5,), 33)


@pytest.mark.parametrize(
    ("payee", "amount", "money"),
    [("last", 3, [7, 13]), ("last", 25, [0, 20]), ("last", -3, [10, 10]), ("first", 25, [10, 10])],
)
def test_one_player_pays_another_only_what_they_have(tmp_path, payee, amount, money):
    rules = with_rule(tmp_path, f"on turn_end:\n  transfer_money(player, {payee}(players), {amount})")
    game = rules.new_game(3, 1, given={"phase": "build", "turn": "Ann", "money": {"Ann": 10, "Cy": 10}})
    game.play("pass")
    assert [game.view(name).money() for name in ("Ann", "Cy")] == money


def test_an_authors_own_transfer_of_money_is_the_one_that_their_rules_call(tmp_path):
    own = "procedure transfer_money(payer: player, payee: player, amount: number):\n  pay(payer, amount)\n"
    rules = with_rule(tmp_path, own + "on turn_end:\n  transfer_money(player, player, 3)")
    game = rules.new_game(3, 1, given={"phase": "build", "turn": "Ann", "money": {"Ann": 10}})
    game.play("pass")
    assert game.view("Ann").money() == 13


@pytest.mark.parametrize(
    ("rule", "phase", "price"),
    [
        ("forbid build when code != 777", "build", 10),
        ("forbid buy when code != 777", "resources", 1),
        ("slot_open = inherited and city in licensed", "build", 10),
    ],
)
def test_a_legal_move_has_a_price_though_only_a_secret_allows_it(tmp_path, rule, phase, price):
    secrets = "hidden var code: number = 0\nhidden var licensed: list of city = []\n"
    ruleset = with_rule(tmp_path, f"{secrets}on game_start:\n    code = 777\n    licensed = cities\n{rule}")
    game = ruleset.new_game(3, 1, given={"phase": phase, "turn": "Ann", "plants": {"Ann": [4]}})
    first, *_ = game.legal_moves()
    assert game.view("Ann").cost(first) == price


def test_several_tokens_have_a_price_though_only_a_secret_allows_them(tmp_path):
    rule = "hidden var code: number = 0\non game_start:\n    code = 777\nforbid buy when code != 777"
    game = with_rule(tmp_path, rule).new_game(3, 1, given={"phase": "resources", "turn": "Ann", "plants": {"Ann": [4]}})
    assert game.view("Ann").cost("buy coal 4") == 1 + 1 + 1 + 2
