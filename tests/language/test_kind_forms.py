"""The forms and hints that spare a designer from thinking like a programmer."""

import re

import pytest
from writing import with_rule

import gridrules
from gridrules.game.inspection import play_logged, program_for
from gridrules.language.general import GENERAL
from gridrules.model.effects import Announcement
from gridrules.model.entries import ENTRIES

GIVEN = {
    "round": 2,
    "phase": "build",
    "order": ["Ann", "Bob", "Cy"],
    "turn": "Cy",
    "money": {"Ann": 40, "Bob": 40, "Cy": 100},
    "cities": {"Ann": ["Essen", "Duisburg"], "Bob": ["Münster"]},
    "regions": ["west", "north-west", "south-west"],
}


def after(tmp_path, rule, *moves):
    game = with_rule(tmp_path, rule).new_game(["Ann", "Bob", "Cy"], given=GIVEN)
    for move in moves:
        game.play(move)
    return game


def money(game):
    return [game.view(name).money() for name in ("Ann", "Bob", "Cy")]


def problem(tmp_path, rule, **options):
    with pytest.raises(gridrules.RulesetError) as caught:
        program_for(with_rule(tmp_path, rule, **options))
    return caught.value.diagnostics[0]


def test_every_catalogue_entry_declares_a_phrase_with_a_blank_for_each_parameter():
    for entry in (*GENERAL.entries, *ENTRIES):
        assert entry.phrase, f"give `{entry.signature}` a `phrase`"
        blanks = set() if entry.kind in ("event", "guard") else {name for name, _ in entry.parameters}
        assert set(re.findall(r"\{(\w+)\}", entry.phrase)) == blanks, entry.signature


def test_with_least_gives_all_that_tie(tmp_path):
    rule = "on house_built:\n  for poor in players with least player.money:\n    pay(poor, 7)"
    assert money(after(tmp_path, rule, "build Dortmund")) == [47, 47, 90]


def test_with_most_gives_the_one_that_leads(tmp_path):
    rule = "on house_built:\n  pay(first(players with most count(player.cities)), 7)"
    assert money(after(tmp_path, rule, "build Dortmund")) == [47, 40, 90]


@pytest.mark.parametrize(("limit", "paid"), [("", 1), (" for player", 1), (" for city", 2)])
def test_once_runs_the_first_time_for_each_thing(tmp_path, limit, paid):
    rule = f"on house_built:\n  once each game{limit}:\n    pay(first(order), 1)"
    assert money(after(tmp_path, rule, "build Dortmund", "build Kassel"))[0] == 40 + paid


@pytest.mark.parametrize(("period", "paid"), [("turn", 2), ("round", 1)])
def test_once_starts_afresh_in_its_period(tmp_path, period, paid):
    rule = f"on house_built, turn_end:\n  once each {period}:\n    pay(first(order), 1)"
    assert money(after(tmp_path, rule, "build Dortmund", "pass", "pass"))[0] == 40 + paid


def test_the_new_words_are_still_free_as_names(tmp_path):
    rule = "var once: number = 0\nvalue with: number = 3\non house_built:\n  once = once + with\n  pay(player, once)"
    assert money(after(tmp_path, rule, "build Dortmund"))[2] == 93


def test_a_procedure_takes_a_thing_that_may_be_none_and_then_does_nothing(tmp_path):
    rule = "on house_built:\n  give_fuel(last(order), oil, 1)\n  give_fuel(nth(order, 9), oil, 1)"
    game = after(tmp_path, rule, "build Dortmund")
    assert [sum(game.view(name).fuel().values()) for name in ("Ann", "Bob", "Cy")] == [0, 0, 1]


def test_a_question_about_nobody_comes_out_as_none(tmp_path):
    nobody, leader = "network_size(nth(order, 9)) otherwise 5", "network_size(first(order)) otherwise 0"
    rule = f"on house_built:\n  pay(player, ({nobody}) + ({leader}))"
    assert money(after(tmp_path, rule, "build Dortmund"))[2] == 90 + 5 + 2


def test_telling_nobody_tells_nobody(tmp_path):
    account = play_logged(after(tmp_path, 'on house_built:\n  tell(nth(order, 9), "psst")'), "build Dortmund")
    assert not any(isinstance(effect, Announcement) for effect in account.effects)


@pytest.mark.parametrize(
    "rule",
    [
        "on house_built:\n  if first(order) != none:\n    pay(player, first(order).money / 10)",
        "on house_built when first(order) != none:\n  pay(player, network_size(first(order)) * 2)",
        "on house_built when top of deck != none:\n  pay(player, 4 + 0 * top(deck).number)",
    ],
)
def test_a_test_for_none_covers_the_same_expression_below_it(tmp_path, rule):
    assert money(after(tmp_path, rule, "build Dortmund"))[2] == 94


def test_what_becomes_none_after_its_test_fails_the_rule_in_plain_words(tmp_path):
    rule = "on house_built when lowest(market) != none:\n  move market to box\n  pay(player, lowest(market).number)"
    with pytest.raises(gridrules.RuleError, match="became none after it was tested"):
        after(tmp_path, rule, "build Dortmund")


@pytest.mark.parametrize(
    "rule",
    [
        "on house_built:\n  player.looked = true",
        "on house_built:\n  player.built = player.built + 1",
        "on house_built:\n  latest = city",
        "on house_built:\n  city.guests = players",
    ],
)
def test_the_hint_for_setting_something_new_works_when_pasted(tmp_path, rule):
    line = re.findall("`(.*?)`", problem(tmp_path, rule).help)[-1]
    assert program_for(with_rule(tmp_path, f"{line}\n{rule}"))


@pytest.mark.parametrize(
    ("start", "wrong"),
    [
        ("income = 1 + ", "highest(player.plants).number"),
        ("forbid build when ", "player.money"),
        ("forbid build when ", "player.cities"),
        ("income = ", "player.cities"),
        ("minimum_bid = ", "plant"),
        ("minimum_bid = ", "plant.fuel_free"),
    ],
)
def test_the_hint_for_a_wrong_type_works_when_pasted(tmp_path, start, wrong):
    mended = re.findall("`(.*?)`", problem(tmp_path, start + wrong).help)[0]
    assert program_for(with_rule(tmp_path, start + mended))


@pytest.mark.parametrize(
    ("rule", "hint"),
    [
        ("income = inheritted + 1", "did you mean 'inherited'?"),
        ("income = inherited + 1.", "leave out the full stop"),
        ("var player.looked: ...", "the dots stand for"),
        ("on round_end:\n  pay(first(players with fewest cities), 1)", "`players with least count(player.cities)`"),
        ("on round_end:\n  once a game:\n    shuffle(deck)", "`once each game:`"),
        ("on round_end:\n  once each year:\n    shuffle(deck)", "turn, phase, round, game"),
    ],
)
def test_a_stumble_gets_the_hint_that_mends_it(tmp_path, rule, hint):
    assert hint in problem(tmp_path, rule).help


def test_a_city_typed_without_its_accents_is_suggested(tmp_path):
    assert problem(tmp_path, 'forbid build when city == "Lodz"', extends="classic/central-europe").suggestion == "Łódź"


@pytest.mark.parametrize(
    "lines",
    [
        "if first(order) != none:\n    give_fuel(nth(order, 9), oil, 1)",
        "let rest = order\n  if first(rest) != none:\n    rest = rest - order\n    give_fuel(first(rest), oil, 1)",
    ],
)
def test_a_procedure_does_nothing_for_none_under_a_test_too(tmp_path, lines):
    game = after(tmp_path, f"on house_built:\n  {lines}", "build Dortmund")
    assert [sum(game.view(name).fuel().values()) for name in ("Ann", "Bob", "Cy")] == [0, 0, 0]


def test_a_test_for_none_does_not_cover_another_thing_of_the_same_name(tmp_path):
    rule = "on house_built when first(city.owners) != none:\n  for city in cities:\n"
    assert problem(tmp_path, rule + "    pay(player, first(city.owners).money)").code == "maybe-none"
