"""Each figure against the same games, worked out again through the public API."""

from collections import Counter, defaultdict

import pytest
from playtest.playtesting import SHORT, batch_of, played, variant
from ruleset_sample import one_edition_each

import gridrules
from gridrules.bots.seating import seat_bots


def recount(ruleset, rows):
    """For each figure, every value that goes into its average."""
    values = defaultdict(list)
    region_of = {city.name: city.region for city in ruleset._program(4).merged.game_map.cities}
    for row in rows:
        names = row.bots.split(",")
        game = ruleset.new_game(4, row.seed)
        bots = dict(zip(game.players, seat_bots(names, row.seed), strict=True))
        order, first_cities, buyers, steps, prices = game.view(None).order, {}, [], {}, {}
        while not game.over:
            view, player = game.view(game.turn), game.turn
            move = bots[player].choose(view)
            steps.setdefault(view.step, view.round)
            if view.phase == "resources":
                prices.setdefault(view.round, {each.fuel: each.tokens for each in view.fuel_tracks})
            if move.verb == "buy":
                tokens = move.amount or 1
                values["fuel_paid", move.what] += [view.cost(move) / tokens] * tokens
            if move.verb == "build":
                values["house_price", region_of[move.what]].append(view.cost(move))
                first_cities.setdefault(player, move.what)
            money = {name: game.view(name).money() for name in game.players}
            game.play(move)
            for name in game.players:
                for plant in set(game.view(name).plants()) - set(view.plants(name)):
                    values["plant_price", str(plant)].append(money[name] - game.view(name).money())
                    buyers.append((name, plant))
        won = {name: (name in game.winners) / len(game.winners) for name in game.players}
        values["rounds",].append(game.round)
        values["step_round", "2"].append(steps[2])
        for number, stocks in prices.items():
            for fuel in (fuel for fuel, tokens in stocks.items() if tokens):
                values["fuel_price_by_round", fuel, str(number)].append(min(stocks[fuel]))
        for place, name in enumerate(order, 1):
            values["order_wins", str(place)].append(won[name])
            values["bot_wins", names[game.players.index(name)]].append(won[name])
        for name, city in first_cities.items():
            values["region_wins", region_of[city]].append(won[name])
        for name, plant in buyers:
            values["plant_wins", str(plant)].append(won[name])
        built = {move.what for _, move in game.moves if move.verb == "build"}
        for city in (city for city, region in region_of.items() if region in game.view(None).regions):
            values["city_built", city].append(city in built)
    return values


def test_figures_agree_with_a_recount(tmp_path):
    batch = batch_of(variant(tmp_path, "end_cities: 8\nstep_2_cities: 3\n"), games=5, bots=["random", *["simple"] * 3])
    report, rows = played(batch)
    recounted = recount(batch.rulesets[0], rows)
    assert len(recounted) > 100
    for path, values in recounted.items():
        figure = report["figures"]
        for part in path:
            figure = figure[part]
        assert figure["value"] == pytest.approx(sum(values) / len(values), abs=1e-4), path
    assert sum(report["wins_by_bot"].values()) == pytest.approx(5)
    assert report["games_by_rounds"] == Counter(str(row.rounds) for row in rows)


def test_a_fuel_that_is_never_stocked_is_always_sold_out(tmp_path):
    text = SHORT + "rules:\n  no-oil:\n    says: No oil.\n    rule: |\n      on resources_start:\n"
    report, _ = played(batch_of(variant(tmp_path, text + "          unstock(main, oil, 24)\n"), games=30))
    assert report["figures"]["fuel_sold_out"]["oil"]["value"] == 1
    assert report["figures"]["fuel_sold_out_by_round"]["coal"]["1"]["value"] == 0
    assert "oil" not in report["figures"]["fuel_price_by_round"]
    texts = [each["text"] for each in report["findings"]]
    assert "Oil runs short: it sells out in 100% of rounds, and by round 1 it usually does." in texts
    assert "Nobody ever bought oil." in texts
    assert "Most games never reach Step 3: 0% do." in texts


def test_rules_are_counted_by_move(tmp_path):
    rules = """rules:
  each-round: {says: A gift., rule: "on round_start:\\n    pay(first(order), 1)\\n"}
  never: {says: Too late., rule: "income = 0 when round > 99"}
  no-three: {says: Plant 3 is not for sale., rule: "forbid offer when plant.number == 3"}
"""
    report, rows = played(batch_of(variant(tmp_path, SHORT + rules), games=1))
    moves = {rule: figure["value"] for rule, figure in report["figures"]["rule_moves"].items()}
    assert (moves["each-round"], moves["never"], moves["game-end"]) == (rows[0].rounds, 0, 1)
    assert moves["no-three"] >= 4


def test_what_a_bot_tries_in_a_sample_is_not_counted(tmp_path, monkeypatch):
    class Searching:
        def __init__(self, seed):
            self.simple = gridrules.bot("simple", seed)

        def choose(self, view):
            move = self.simple.choose(view)
            view.sample(1).play(move)
            return move

    path = variant(tmp_path)
    plain, _ = played(batch_of(path, games=1))
    monkeypatch.setitem(gridrules.bots.BUILT_IN_BOTS, "searching", Searching)
    searched, _ = played(batch_of(path, games=1, bots=["searching"] * 4))
    for measure in ("fuel_bought", "plant_price", "house_price", "rule_moves"):
        assert searched["figures"][measure] == plain["figures"][measure]


def test_unfinished_games_are_counted_and_have_no_winner():
    report, rows = played(batch_of("classic/germany", games=3, max_rounds=2))
    assert (report["games"], report["finished"], report["unfinished"], report["mean_rounds"]) == (3, 0, 3, None)
    assert report["wins_by_bot"] == {"simple": 0}
    assert report["figures"]["fuel_price_by_round"]["coal"]["1"]["games"] == 3
    assert {(row.result, row.rounds, row.winners) for row in rows} == {("unfinished", 2, "")}


@pytest.mark.slow
@pytest.mark.parametrize("name", one_edition_each())
def test_every_built_in_ruleset_can_be_playtested(name):
    for players in (min(counts := gridrules.load(name).player_counts), max(counts)):
        report, _ = played(batch_of(name, games=2, bots=["simple"] * players))
        assert (report["games"], report["failures"]) == (2, [])
        assert report["figures"]["plant_price"] and report["figures"]["city_built"]
