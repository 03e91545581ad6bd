"""Each habit does what its advice says."""

from collections import Counter

import pytest
from playtest.broken_variants import loaded, pump, rules

import gridrules
from gridrules.bots.habits import HABITS, Persona
from gridrules.bots.seating import seat_bots
from gridrules.game.inspection import program_for
from gridrules.game.playout import play_out

ROUNDS = 6
ASKING = 'on round_start:\n    for player in players:\n        ask player "Pay 1?": charge(player, 1)'
BOUNTY = 'on house_built when city == "Kassel": pay(player, 40)'


@pytest.fixture(scope="module")
def ruleset(tmp_path_factory):
    text = "regions_in_play: 6\n" + pump() + rules(toll=ASKING, bounty=BOUNTY).removeprefix("rules:\n")
    return loaded(tmp_path_factory.mktemp("habits"), text)


def moves_of(ruleset, habit, rounds=ROUNDS):
    """Ann's moves, each with its round and the view after it."""
    game, made = ruleset.new_game(3, 1), []

    def play(move):
        player, number = game.turn, game.round
        game.play(move)
        if player == "Ann":
            made.append((number, move, game.view("Ann")))

    play_out(game, seat_bots([f"simple+{habit}", "simple", "simple"], 1), rounds, play=play)
    return made


def by_round(ruleset, habit, *verbs):
    return Counter(number for number, move, _ in moves_of(ruleset, habit) if move.verb in verbs)


def test_habits_about_when_to_build(ruleset):
    assert set(by_round(ruleset, "build-every=3", "build")) == {3, 6}
    assert min(by_round(ruleset, "no-houses+until=3", "build")) == 4
    assert max(by_round(ruleset, "no-houses+from=3", "build")) < 3
    assert set(by_round(ruleset, "at-most=1", "build").values()) == {1}
    assert {houses for number, houses in by_round(ruleset, "burst=3+from=2", "build").items() if number > 1} == {3}


def test_a_habit_of_buying_no_plant_buys_only_the_first_which_it_must(ruleset):
    assert {len(view.plants()) for number, _, view in moves_of(ruleset, "no-plants") if number > 1} == {1}


def test_habits_about_how_far_to_build(ruleset):
    def after_building(habit):
        views = [view for _, move, view in moves_of(ruleset, habit) if move.verb == "build"]
        assert views
        return views

    assert all(view.money() >= 30 for view in after_building("save=30"))
    assert all(view.network_size() < min(map(view.network_size, ["Bob", "Cy"])) for view in after_building("stay-last"))
    assert after_building("start=south")[0].cities()[0] in {
        "Augsburg",
        "Freiburg",
        "Konstanz",
        "München",
        "Passau",
        "Regensburg",
        "Stuttgart",
    }
    assert after_building("chase=bounty")[0].cities() == ("Kassel",)
    assert after_building("grab=Trier")[0].cities() == ("Trier",)


def test_habits_about_plants_and_fuel(ruleset):
    assert set(by_round(ruleset, "plant-every=3", "offer", "bid")) <= {1, 4}
    assert not by_round(ruleset, "idle", "buy", "run")
    (hoarder, *_) = (view for _, move, view in reversed(moves_of(ruleset, "hoard", 1)) if move.verb == "buy")
    assert sum(hoarder.fuel().values()) == hoarder.fleet()[0].stores


def test_habits_about_actions_and_questions(ruleset):
    assert by_round(ruleset, "always=sell", "do") and not by_round(ruleset, "never=sell", "do")
    for habit in ("yes", "no"):
        assert {move.what for _, move, _ in moves_of(ruleset, f"{habit}=toll")} & {"yes", "no"} == {habit}


def test_the_pump_habit_goes_round_a_pump(ruleset):
    *_, (_, _, view) = moves_of(ruleset, "pump", 1)
    assert view.money() > 100


def test_every_habit_has_advice_with_its_figure():
    for name, habit in HABITS.items():
        assert ("7" in Persona.parse(f"strong+{name}=7" if habit.takes else f"strong+{name}").advice) == bool(
            habit.takes
        )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("strong+brust=4", "did you mean 'burst'"),
        ("strong+burst", "written burst=NUMBER"),
        ("strong+burst=0", "written burst=NUMBER"),
        ("strong+rush=2", "written rush"),
        ("strong+", "no habit called"),
        ("strog+rush", "no bot called"),
    ],
)
def test_a_misspelt_habit_is_refused(name, words):
    with pytest.raises(gridrules.RulesetError, match=words):
        gridrules.bot(name)


def test_a_habit_cannot_name_what_the_ruleset_lacks(ruleset):
    with pytest.raises(gridrules.RulesetError, match="did you mean 'sell'"):
        Persona.parse("strong+always=sel").check(program_for(ruleset))
