"""The statistics, on made-up games whose truth is known."""

import random

import pytest

from gridrules.playtest.statistics.measures import WIN, written_apart
from gridrules.playtest.statistics.significance import (
    difference,
    estimate,
    fairness_score,
    p_value,
    paired_score,
    part_score,
    standing_out,
)
from gridrules.playtest.statistics.tally import Products, Sums, products_of, sums_of

KEY = ("rounds",)


def sums(readings):
    return Sums(*sums_of({KEY: each} for each in readings)[KEY])


def paired(firsts, seconds):
    products = products_of([{KEY: each} for each in firsts], [{KEY: each} for each in seconds])
    return sums(firsts), sums(seconds), Products(*products[KEY])


def ones(values):
    return [(value, 1) for value in values]


def test_an_average_has_students_interval():
    # The mean is 5.5 and its standard error 0.9574; t for 9 degrees of freedom is 2.262.
    assert estimate(sums(ones(range(1, 11))), False) == pytest.approx((5.5, 3.334, 7.666, 10), abs=0.005)


def test_a_share_that_was_never_seen_has_wilsons_interval():
    assert estimate(sums(ones([0] * 100)), True) == pytest.approx((0, 0, 0.037, 100), abs=0.0005)


def test_too_few_games_give_no_interval():
    assert estimate(sums(ones([9, 11])), False) == (10, None, None, 2)


def test_more_of_the_same_within_a_game_does_not_narrow_the_interval():
    games = [random.Random(seed).random() < 0.3 for seed in range(200)]
    assert estimate(sums([(10 * hit, 10) for hit in games]), True) == pytest.approx(estimate(sums(ones(games)), True))


def test_a_share_that_has_not_varied_yet_is_not_taken_as_certain():
    found = estimate(sums([(WIN, 3 * WIN)] * 50), True)
    assert found.low < 0.3 < found.value < 0.4 < found.high


def test_intervals_cover_the_truth_when_players_share_a_game():
    chance, covered = random.Random(1), 0
    for _ in range(400):
        seats = [chance.randint(1, 3) for _ in range(120)]
        found = estimate(sums([(WIN * (chance.randrange(4) < own), WIN * own) for own in seats]), True)
        covered += found.low <= 0.25 <= found.high
    assert 0.92 <= covered / 400 <= 0.98


def test_pairing_cancels_what_two_games_share():
    luck = [random.Random(seed).randrange(100) for seed in range(50)]
    pairs = paired(ones(each + 1 for each in luck), ones(luck))
    assert difference(*pairs) == (1, 1, 1, 50)
    assert paired_score(*pairs) == pytest.approx(50**0.5)


def test_a_paired_share_is_mcnemars_test():
    firsts, seconds = [1] * 30 + [0] * 10 + [1] * 60, [0] * 30 + [1] * 10 + [1] * 60
    assert paired_score(*paired(ones(firsts), ones(seconds))) ** 2 == pytest.approx((30 - 10) ** 2 / 40)


def test_identical_games_show_no_difference():
    assert paired_score(*paired(ones(range(40)), ones(range(40)))) == 0


def test_fair_wins_are_judged_as_a_binomial():
    wins = sums([(WIN, WIN)] * 35 + [(0, WIN)] * 65)
    assert fairness_score(wins, 4) == pytest.approx((35 - 25 - 0.5) / (100 * 0.25 * 0.75) ** 0.5)
    assert fairness_score(sums([(WIN, 4 * WIN)] * 100), 4) == 0


def test_a_part_is_compared_with_the_rest():
    usual, longer = [9, 11] * 50, [11, 13] * 20
    assert part_score(sums(ones(usual[:40])), sums(ones(usual))) == 0
    assert part_score(sums(ones(longer)), sums(ones(usual + longer))) > 5


def test_holms_method_allows_for_the_number_of_figures():
    assert p_value(1.96) == pytest.approx(0.05, abs=0.0001)
    assert standing_out({"a": 2.1}) == ["a"]
    assert standing_out({"a": 2.1, "b": 0}) == []
    assert standing_out({"a": 2.1, "b": -4}) == ["b", "a"]


def test_two_figures_that_differ_never_read_the_same():
    assert written_apart("rounds", 10.92, 10.88) == ("10.92", "10.88")
    assert written_apart("finished", 0.5, 0.25) == ("50%", "25%")
