"""Each invariant is proved by planting the fault that it is there to find."""

import pytest
from conformance.authoring import check, run, write

import gridrules
from gridrules.conformance.invariants import random_play
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.game import game as game_module
from gridrules.game.game import Game
from gridrules.game.machine import Machine
from gridrules.game.moves import PASS, IllegalMove, Move
from gridrules.game.view import View
from gridrules.model.state import State
from gridrules.model.world import DECK
from gridrules.source.yaml_reader import parse_yaml_documents

SHORT = "format: 1\nextends: classic/germany\nplayers: 3\nstep_2_cities: 2\nend_cities: 4\n"


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return gridrules.load(write(tmp_path_factory.mktemp("short") / "ruleset.yaml", SHORT))


def broken(rules):
    outcome = check_invariants(rules, 3)
    assert outcome.status == "failed"
    return outcome.problems[0], parse_yaml_documents(outcome.record, "record")[0]


def after_builds(monkeypatch, fault):
    play = Machine.play

    def faulty(machine, s, move):
        play(machine, s, move)
        if move.verb == "build":
            fault(s)

    monkeypatch.setattr(Machine, "play", faulty)


def test_sound_rules_hold(rules):
    assert check_invariants(rules, 3, games=2).status == "passed"


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("cards-not-conserved", lambda s: s.piles.__setitem__(DECK, s.piles[DECK][1:])),
        ("cards-not-conserved", lambda s: s.piles.__setitem__(DECK, (s.piles[DECK][1], *s.piles[DECK][1:]))),
        ("tokens-not-conserved", lambda s: s.supply.__setitem__(0, s.supply[0] + 1)),
        ("houses-not-conserved", lambda s: s.cities.__setitem__(s.turn, ())),
        ("negative", lambda s: s.money.__setitem__(s.turn, -1)),
    ],
)
def test_a_piece_that_is_lost_or_made_is_found_and_cut_down_to_one_move(rules, monkeypatch, code, fault):
    after_builds(monkeypatch, fault)
    problem, record = broken(rules)
    assert problem.code == code
    assert len(record["given"]) <= 3
    assert [move.split()[0] for line in record["play"] for move in line.values()] == ["build"]


def test_the_short_record_fails_as_a_scenario_until_the_fault_is_mended(rules, monkeypatch):
    kept = rules._stack.chain[-1].scenario_folder / "found.yaml"
    with monkeypatch.context() as planted:
        after_builds(planted, lambda s: s.supply.__setitem__(0, s.supply[0] + 1))
        write(kept, check_invariants(rules, 3).record)
        assert "there are 25 coal tokens, not 24" in check(kept).output
    assert check(kept).exit_code == 0


def listing(monkeypatch, change):
    options = Machine.options
    monkeypatch.setattr(Machine, "options", lambda machine, s: change(s, options(machine, s)))


def test_a_position_without_a_move_is_found(rules, monkeypatch):
    listing(monkeypatch, lambda s, options: [] if s.decision == "build" else options)
    assert broken(rules)[0].code == "stuck"


def test_a_listed_move_that_is_refused_is_found(rules, monkeypatch):
    listing(monkeypatch, lambda s, options: options if PASS in options else [*options, PASS])
    problem, record = broken(rules)
    assert problem.code == "listed-but-refused" and list(record["play"][-1].values()) == ["pass"]


def test_an_accepted_move_that_is_not_listed_is_found(rules, monkeypatch):
    listing(monkeypatch, lambda s, options: [PASS] if s.decision == "buy" else options)
    problem, record = broken(rules)
    assert problem.code == "unlisted-but-accepted" and "refuse" in record["play"][-1]


def test_a_refusal_that_changes_the_game_is_found(rules, monkeypatch):
    play = Machine.play

    def costly(machine, s, move):
        try:
            play(machine, s, move)
        except IllegalMove:
            s.money[s.turn] -= 1
            raise

    monkeypatch.setattr(Machine, "play", costly)
    assert broken(rules)[0].code == "changed"


def test_a_copy_that_shares_its_state_is_found(rules, monkeypatch):
    copy = State.copy

    def shallow(s):
        new = copy(s)
        new.supply, new.fuel, new.tracks = s.supply, s.fuel, s.tracks
        return new

    monkeypatch.setattr(Game, "copy", lambda game, real=Game.copy: with_state(real(game), shallow(game._state)))
    assert broken(rules)[0].code in ("changed", "listed-but-refused")


def with_state(game, state):
    game._state = state
    return game


def richer(game):
    game._state.money[0] += 1
    return game


@pytest.mark.parametrize(
    ("how", "holder", "name", "spoil"),
    [
        ("copying", Game, "copy", lambda real: lambda game: richer(real(game)) if game.over else real(game)),
        ("taking back", Game, "undo", lambda real: lambda game: (real(game), richer(game))),
        ("saving", Game, "record", lambda real: lambda game: real(game) | {"play": real(game)["play"][:-1]}),
        ("pickling", Game, "__reduce__", lambda real: lambda game: (game_module._replayed, (*real(game)[1][:2], []))),
    ],
)
def test_a_game_that_does_not_come_back_the_same_is_found(rules, monkeypatch, how, holder, name, spoil):
    monkeypatch.setattr(holder, name, spoil(getattr(holder, name)))
    monkeypatch.setattr(random_play._Shrinker, "shortest", lambda _: {"format": 1, "ruleset": "classic/germany"})
    problem, _ = broken(rules)
    assert problem.code == "not-the-same" and problem.message.startswith(how)


@pytest.mark.parametrize(
    ("part", "leak"),
    [
        ("money", lambda view, player=None: view._state.money[view._owner(player)]),
        ("piles", property(lambda view: {"deck": view._state.piles[DECK]})),
        ("sample", lambda view, seed: view._game._branch(view._state.copy())),
    ],
)
def test_a_view_that_leaks_is_found(rules, monkeypatch, part, leak):
    monkeypatch.setattr(View, part, leak)
    problem, _ = broken(rules)
    assert problem.code == "leak" and problem.message.endswith(part)


def test_a_game_that_never_ends_does_not_pass(rules, monkeypatch):
    monkeypatch.setattr(random_play, "MAX_ROUNDS", 1)
    assert check_invariants(rules, 3).problems[0].code == "endless"


def test_a_rule_that_fails_on_a_bid_inside_a_range_is_cut_down_too(folder, monkeypatch):
    monkeypatch.setattr(random_play.SimpleBot, "choose", lambda _, view: Move("offer", 3, 20))
    monkeypatch.setattr(random_play, "_RANDOM_SHARE", 0)
    rule = "rules:\n  odd: {says: Odd., rule: 'on plant_offered: pay(player, 1 / (amount - 20))'}\n"
    problem, record = broken(gridrules.load(write(folder / "ruleset.yaml", SHORT + rule)))
    assert problem.code == "rule-failed" and [list(line.values()) for line in record["play"]] == [["offer 3 20"]]


def test_an_authors_rule_that_fails_in_play_gives_a_short_scenario(folder):
    rule = "rules:\n  share: {says: Income is shared., rule: income = inherited / (round - 2)}\n"
    result = run("test", write(folder / "ruleset.yaml", SHORT + rule), "--jobs", 1)
    assert result.exit_code == 1 and "the rule 'share' failed: it divides by zero" in result.output
    text = result.output[result.output.index("format: 1") :].partition("\n\n")[0]
    assert "round: 2\n  phase: bureaucracy" in text and text.count("\n  - ") == 1
    kept = check(write(folder / "scenarios/found.yaml", text))
    assert kept.exit_code == 1 and "ruleset.yaml:7:" in kept.output
