"""The report finds faults that were planted, and seldom finds any that were not."""

import random
from dataclasses import replace

import pytest
from playtest.playtesting import batch_of, played, variant

import gridrules
from gridrules.game.inspection import program_for
from gridrules.playtest.running.playing import RulesetGames
from gridrules.playtest.statistics.comparison import compare, set_beside
from gridrules.playtest.statistics.findings import findings_of
from gridrules.playtest.statistics.measures import WIN
from gridrules.playtest.statistics.novelties import never_used
from gridrules.playtest.statistics.significance import ERROR_RATE
from gridrules.playtest.statistics.tally import Tally, products_of, sums_of

HALF_COAL = """rules:
  half-coal:
    says: Coal is refilled at half the rate.
    rule: |
      refill = inherited / 2 when fuel == coal
"""
FREE_SOUTH = """rules:
  free-south:
    says: Links within the south are free.
    rule: |
      link_cost = 0 when origin.region == "south" and destination.region == "south"
"""


def compared(firsts, seconds):
    return compare(Tally(sums_of(firsts)).figures, Tally(sums_of(seconds)).figures, products_of(firsts, seconds))


def changes(report):
    """The leading sentences, by what they are about."""
    return {(finding["measure"], finding["subject"]): finding["text"] for finding in report["comparison"]["findings"]}


@pytest.mark.slow
def test_halved_coal_is_found(tmp_path):
    report, _ = played(batch_of(variant(tmp_path, HALF_COAL), "classic/germany", games=150))
    assert changes(report)["fuel_sold_out", "coal"].startswith("Coal sells out more often")
    assert changes(report)["fuel_paid", "coal"].startswith("Coal is dearer")
    assert report["findings"][0]["text"].startswith("Coal runs short")


@pytest.mark.slow
def test_a_region_with_free_links_is_found(tmp_path):
    report, _ = played(batch_of(variant(tmp_path, FREE_SOUTH), "classic/germany", games=1000))
    assert changes(report)["house_price", "south"].startswith("Building in south is cheaper")
    assert changes(report)["region_wins", "south"].startswith("Players who start in south win more often")


@pytest.mark.slow
def test_equivalent_rulesets_on_independent_seeds_differ_no_more_often_than_stated():
    batch = batch_of("classic/germany", games=2000)
    table = RulesetGames(replace(batch, seed=1), 0)
    pool = [table.play(index).readings for index in range(batch.games)]
    chance, trials, alarms = random.Random(0), 200, 0
    for _ in range(trials):
        games = chance.sample(pool, 400)
        comparison = compared(games[:200], games[200:])
        assert comparison.compared > 150
        alarms += bool(comparison.differences)
    print(f"{alarms} false alarms in {trials} reports")
    assert alarms <= ERROR_RATE * trials


def test_a_fair_board_is_called_unfair_no_more_often_than_stated():
    chance, trials, alarms = random.Random(0), 200, 0
    for _ in range(trials):
        games = []
        for _ in range(60):
            regions, winner = chance.choices("abcdef", k=4), chance.randrange(4)
            games.append({("order_wins", place): (WIN * (place == winner), WIN) for place in range(4)})
            games[-1] |= {
                ("region_wins", name): (WIN * (name == regions[winner]), WIN * regions.count(name)) for name in regions
            }
        alarms += bool(findings_of(Tally(sums_of(games)).figures, 4, []))
    print(f"{alarms} false alarms in {trials} reports")
    assert alarms <= ERROR_RATE * trials


def test_a_favoured_region_and_a_long_zone_are_put_into_words(tmp_path):
    games = [
        {
            ("region_wins", "hills"): (WIN * (number % 2), WIN),
            ("rounds",): (rounds := 10 + number % 2 + 2 * (number < 50), 1),
            ("zone_rounds", "a + b" if number < 50 else "b + c"): (rounds, 1),
            ("city_built", "Nowhere"): (0, 1),
            ("rule_fired", "mine"): (0, 1),
        }
        for number in range(200)
    ]
    figures, rule = Tally(sums_of(games)).figures, "rules:\n  mine: {says: Mine., rule: start_money = 9}\n"
    _, unused = never_used(program_for(gridrules.load(variant(tmp_path, rule))), figures)
    assert [finding.text for finding in [*findings_of(figures, 4), *unused]] == [
        "Players who start in hills win 50% of the time, where 25% would be fair.",
        "Games on the zone a + b are long: 12.5 rounds, where the average is 11.0.",
        "Games on the zone b + c are short: 10.5 rounds, where the average is 11.0.",
        "Nobody ever built in Nowhere.",
        "The rule 'mine' never fired in the 200 games in which rules were counted.",
    ]


def test_a_fuel_that_usually_sells_out_in_rounds_that_most_games_reach_is_named():
    def game(number):
        rounds = range(1, 12 if number < 40 else 10)
        empty = {"coal": {8, 9} if number % 10 else {9}, "oil": {10, 11}, "gas": {9, 8 * (number < 70)}}
        readings = {("fuel_sold_out", fuel): (len(own & {*rounds}), len(rounds)) for fuel, own in empty.items()}
        return readings | {("fuel_sold_out_by_round", f, n): (int(n in empty[f]), 1) for f in empty for n in rounds}

    assert [finding.text for finding in findings_of(Tally(sums_of(map(game, range(100)))).figures, 4)] == [
        "Coal runs short in rounds 8 and 9: it sells out then in 90% to 100% of games."
    ]


def test_regions_of_different_maps_are_not_compared():
    def games(city, price):
        return [{("city_built", city): (1, 1), ("house_price", "north"): (price, 1)}] * 40

    assert compared(games("Kiel", 10), games("Oslo", 20)).compared == 0
    found = compared(games("Kiel", 10), games("Kiel", 20)).findings
    assert [finding.text for finding in found] == ["Building in north is cheaper: 10.0 a house, against 20.0."]


def test_totals_that_follow_the_length_come_last_and_the_largest_of_a_kind_are_named():
    def games(rounds, coal, oil, gas, prices):
        game = {("rounds",): (rounds, 1), ("city_built", "Kiel"): (1, 1)}
        game |= {("fuel_bought", fuel): (tokens, 1) for fuel, tokens in {"coal": coal, "oil": oil, "gas": gas}.items()}
        return [game | {("house_price", region): (price, 1) for region, price in prices.items()}] * 40

    own = games(8, 40, 20, 30, {"east": 19, "south": 16, "west": 18})
    other = games(10, 50, 40, 20, {"east": 20, "south": 20, "west": 20})
    assert [finding.text for finding in compared(own, other).findings] == [
        "Games are shorter: 8.0 rounds, against 10.0.",
        "Players buy more gas: 30.0 tokens a game, against 20.0.",
        "Building in south is cheaper: 16.0 a house, against 20.0.",
        "Building in west is cheaper: 18.0 a house, against 20.0.",
        "Players buy less oil: 20.0 tokens a game, against 40.0. That may only be because games are shorter.",
    ]


def test_a_finding_gives_the_other_rulesets_figure_if_the_map_is_the_same():
    def figures(city, wins):
        games = [{("city_built", city): (1, 1), ("region_wins", "west"): (WIN * (n < wins), WIN)} for n in range(100)]
        return Tally(sums_of(games)).figures

    own = figures("Kiel", 57)
    found = findings_of(own, 4, [])
    assert [finding.text for finding in set_beside(found, own, figures("Kiel", 37), "parent")] == [
        "Players who start in west win 57% of the time, where 25% would be fair. In parent the figure is 37%."
    ]
    assert set_beside(found, own, figures("Oslo", 37), "parent") == found
