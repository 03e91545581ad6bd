"""A program written against the released API. Each function runs in a scratch folder of its own."""

import copy
import pickle
from pathlib import Path

import pytest

import gridrules

HERE = Path(__file__).parent
POSITION = {
    "round": 2,
    "phase": "resources",
    "turn": "Ann",
    "plants": {"Ann": [5, 13], "Bob": [4]},
    "cities": {"Ann": ["Essen"], "Bob": ["Münster"]},
    "money": {"Ann": 40, "Bob": 31},
    "market": [6, 7, 8, 9, 10, 11, 12, 14],
}


def at(**changes):
    return gridrules.load("classic/germany").new_game(["Ann", "Bob", "Cy"], 1, given=POSITION | changes)


def plays_saves_and_reopens():
    rules = gridrules.load(ruleset="classic/germany", modules=["default-starting-cities"], edition="recharged")
    assert (rules.name, tuple(rules.player_counts)) == ("Germany", (2, 3, 4, 5, 6))
    assert gridrules.load("recharged/usa").id == "recharged/usa"
    game = rules.new_game(players=4, seed=7)
    assert (game.ruleset, list(game.players), game.winners) == (rules, ["Ann", "Bob", "Cy", "Di"], [])
    bot = gridrules.bot(name="simple", seed=1)
    while not game.over:
        game.play(move=bot.choose(game.view(player=game.turn)))
    assert (game.turn, game.phase, game.view(None).decision) == (None, "over", "over")
    rank, player, scores, decided_by = game.standings[0]
    assert (rank, player, list(scores)) == (1, game.winners[0], ["cities powered", "money"])
    assert decided_by in (None, *scores)

    game.undo()
    game.save("game.yaml")
    with pytest.raises(gridrules.RulesetError):
        game.save("game.yaml")
    game.save(path=Path("game.yaml"), overwrite=True)
    twins = [gridrules.load_game("game.yaml"), gridrules.load_game(record=game.record())]
    for twin in (*twins, game.copy(), copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert (twin.moves, twin.legal_moves(), twin.over) == (game.moves, game.legal_moves(), False)
    assert pickle.loads(pickle.dumps(rules)).new_game(4, 7).record()["deal"]["deck"] == game.record()["deal"]["deck"]


def seats_each_bot_and_its_own():
    class Timid:
        def choose(self, view):
            return "pass" if view.may_pass else view.legal_moves()[0]

    game = gridrules.load(HERE / "richer" / "ruleset.yaml").new_game(4, 2)
    bots = dict(zip(game.players, [Timid(), *map(gridrules.bot, ("random", "simple", "strong"))], strict=True))
    while game.round < 3:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    assert {player for player, _ in game.moves} == set(bots)


def reads_a_view():
    game = at()
    view = game.view("Ann")
    assert (view.player, view.players, view.order) == ("Ann", ("Ann", "Bob", "Cy"), ("Ann", "Bob", "Cy"))
    assert (view.round, view.step, view.phase, view.turn, view.waiting) == (2, 1, "resources", "Ann", ("Ann",))
    assert (view.decision, view.question, view.lot, view.ran, view.routes) == ("buy", None, None, (), ())
    assert (view.market, view.available) == (tuple(POSITION["market"]), (6, 7, 8, 9))
    assert (view.piles["market"], "deck" in view.piles, view.deck_size > 0) == (view.market, False, True)
    assert (view.money(), view.money(player="Bob"), game.view(None).money("Ann")) == (40, None, None)
    assert (view.plants(), view.plants(player="Bob"), view.cities(), view.network_size()) == (
        (5, 13),
        (4,),
        ("Essen",),
        1,
    )
    number, fuels, burns, powers, stores = view.plant(number=5, player="Bob")
    assert (number, fuels, burns, powers, stores) == (5, ("coal", "oil"), 2, 1, 4)
    assert view.fleet() == (view.plant(5), view.plant(13))
    source, fuel, tokens, spaces, via = view.fuel_tracks[3]
    assert (source, fuel, tokens, len(spaces), via) == ("main", "uranium", (14, 16), 12, None)
    assert view.supply == {"coal": 0, "oil": 6, "garbage": 18, "uranium": 10}
    assert (view.room(fuel="oil"), view.powered(), view.can_power()) == (4, 0, 1)
    assert (len(view.regions), len(view.zone), view.houses["Essen"]) == (6, 42, ("Ann", None, None))
    assert (view.links()["Essen"]["Duisburg"], view.house_prices()[gridrules.Move("build", "Duisburg")]) == (0, 10)
    assert (view.cost("build Köln"), view.path("build Köln")) == (16, ("Essen", "Düsseldorf", "Köln"))
    assert (view.cost(move="buy coal 4"), view.cost("buy oil", player="Bob")) == (5, 3)
    assert (view.value("income", "Ann", 5), view.value("most_cities"), view.variables["discount"]) == (64, 1, None)
    assert (view.may_pass, view.why_not("buy coal"), type(view.why_not(move="buy garbage"))) == (True, None, str)
    assert str(view.cheapest_fuel(fuels=["oil", "coal"], most=2)) == "buy coal 2"
    assert list(game.view("Bob").legal_moves()) == []

    sample = view.sample(seed=3)
    assert (sample.view("Ann").market, sample.view("Ann").money()) == (view.market, 40)
    sample.play("buy coal 2")
    game.play("buy oil")
    assert view.fuel() == {"coal": 0, "oil": 0, "garbage": 0, "uranium": 0}
    assert pickle.loads(pickle.dumps(view)).money() == 40
    assert str(at(phase="build").view("Ann").cheapest_house(via=None)) == "build Duisburg"
    assert str(at(phase="bureaucracy").view("Ann").first_run(plants=[5, 13])) == "run 13"
    assert "<svg" in game._repr_svg_()


def lists_and_makes_moves():
    game = at(phase="auction")
    moves = game.legal_moves()
    bids = next(option for option in moves.options if option.verb == "offer")
    assert (bids.what, bids.amounts, str(bids.at(amount=9))) == (6, range(6, 41), "offer 6 9")
    assert (len(moves), "offer 9 40" in moves, "offer 9 41" in moves) == (135, True, False)
    assert (moves[-1], moves[:2]) == (list(moves)[-1], list(moves)[:2])
    game.play(game.view("Ann").least_bid(plant=7))
    plant, bid, leader, rivals = game.view(None).lot
    assert (plant, bid, leader, rivals) == (7, 7, "Ann", ("Bob", "Cy"))
    assert game.moves == [("Ann", gridrules.Move(verb="offer", what=7, amount=7))]
    assert gridrules.Move.parse(text="run 5 coal oil").fuels == ("coal", "oil")
    assert gridrules.Move.parse("buy oil 2 via depot") == gridrules.Move("buy", "oil", 2, (), "depot")
    assert gridrules.load("classic/usa").new_game(2, deal={"order": ["Bob", "Ann"]}).turn == "Bob"


def catches_errors():
    game = at()
    with pytest.raises(gridrules.IllegalMove) as refused:
        game.play("buy coal 5")
    assert (type(refused.value.reason), game.moves, game.view("Ann").money()) == (str, [], 40)
    for wrong in (lambda: game.view("Zed"), lambda: game.view("Ann").room("tea"), game.view("Ann").sample(1).record):
        with pytest.raises(ValueError):
            wrong()
    with pytest.raises(TypeError):
        game.ruleset.new_game("Ann")
    for wrong in (lambda: gridrules.bot("nobody"), lambda: game.ruleset.new_game(9)):
        with pytest.raises(gridrules.RulesetError):
            wrong()

    heading = "format: 1\nextends: classic/germany\nrules:\n  mine:\n    says: Mine.\n    rule: |\n      "
    Path("typo.yaml").write_text(heading + "fuel_price = 1 when fuel == cole\n")
    with pytest.raises(gridrules.RulesetError) as bad:
        gridrules.load("typo.yaml")
    first = bad.value.diagnostics[0]
    assert isinstance(first, gridrules.Diagnostic)
    assert (first.code, first.severity, first.where.line, first.where.column) == ("unknown-name", "error", 7, 35)
    assert (Path(first.where.file).name, type(first.message), type(first.help)) == ("typo.yaml", str, str)

    Path("zero.yaml").write_text(heading + "on fuel_bought: pay(player, 1 / (price - 1))\n")
    game = gridrules.load("zero.yaml").new_game(["Ann", "Bob", "Cy"], 1, given=POSITION)
    with pytest.raises(gridrules.RuleError) as failed:
        game.play("buy coal")
    assert (failed.value.rule, failed.value.diagnostic.code, game.moves) == ("mine", "rule-failed", [])
    assert failed.value.record["play"] == [{"Ann": "buy coal"}]


def steps_an_environment():
    from gridrules import rl

    env = rl.env("classic/germany", players=3, max_rounds=2)
    env.reset(seed=1)
    for _ in env.agent_iter():
        observation, _, over, cut_short, _ = env.last()
        assert {"observation", "action_mask"} <= set(observation)
        env.step(None if over or cut_short else int(observation["action_mask"].argmax()))
    assert env.agents == []


PARTS = [
    plays_saves_and_reopens,
    seats_each_bot_and_its_own,
    reads_a_view,
    lists_and_makes_moves,
    catches_errors,
    steps_an_environment,
]
