"""Rules that change nothing, and instrumented compilation, give the same games move for move."""

import random

import pytest

import gridrules
from gridrules.game import inspection
from properties.cases import Case, cases, one_rule, written

QUICK = ["classic/germany", "open-0", "unseen-2"]
# The most moves that each bot plays. Random games may never end, and strong ones are slow.
MOVES = {"simple": 800, "random": 150, "strong": 120}


def idle_lines(game):
    """A line that changes nothing, for each value, guard and event that an author could name.

    Any handler of `link_crossed` gives players a choice between tied paths, so that event has no such line.
    """
    forms = {"value": "{} = inherited", "guard": "forbid {} when round < 0", "event": "on {}: let x = 1"}
    entries = [entry for entry in inspection.program_of(game).compiled.entries if entry.name != "link_crossed"]
    return sorted({forms[entry.kind].format(entry.name) for entry in entries if entry.kind in forms})


def course(case, ruleset, name):
    game = case.start(ruleset)
    bots = {player: gridrules.bot(name, case.seed + seat) for seat, player in enumerate(game.players)}
    # Where rules read secrets, each look at a view needs a guess, and takes far longer.
    for _ in range(MOVES[name] // (3 if case.kind == "unseen" else 1)):
        if game.over:
            break
        game.play(bots[game.turn].choose(game.view(game.turn)))
    state = inspection.state_of(game)
    ending = [state.money, state.piles, state.plants, state.fuel, state.tracks, state.houses, game.standings]
    return [*(f"{player}: {move}" for player, move in game.moves), *ending]


def with_lines(source, folder, lines, players):
    """Some names exist only for some numbers of players."""
    module = one_rule("idle", "\n".join(lines) + "\n") | {"players": players}
    return gridrules.load(source, [written(folder / "idle.yaml", module)])


@pytest.mark.parametrize("case", cases(QUICK, wide=8))
def test_idle_rules_and_instruments_change_no_game(case, tmp_path):
    source = case.source(tmp_path)
    plain = gridrules.load(source)
    game = case.start(plain)
    lines = idle_lines(game)
    # One line can switch off a shortcut that would hide the effect of another, so try a few alone as well.
    few = random.Random(case.seed).sample(lines, 8)
    variants = {
        "every idle line": with_lines(source, tmp_path, lines, len(game.players)),
        "; ".join(few): with_lines(source, tmp_path, few, len(game.players)),
        "instrumented": inspection.with_programs(plain, [inspection.program_of(game).instrumented]),
    }
    for bot in MOVES:
        expected = course(case, plain, bot)
        for label, ruleset in variants.items():
            assert course(case, ruleset, bot) == expected, f"{bot} bots, with {label}"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic/germany", "recharged/usa"])
def test_no_single_idle_line_changes_a_game(name, tmp_path):
    games = [(Case("built-in", name, seed), bot) for seed, bot in ((2, "simple"), (7, "random"), (12, "strong"))]
    plain = gridrules.load(name)
    expected = [course(case, plain, bot) for case, bot in games]
    game = games[0][0].start(plain)
    lines = idle_lines(game)
    assert {"fuel_price = inherited", "forbid buy when round < 0", "on market_update: let x = 1"} <= set(lines)

    def changes_a_game(line):
        ruleset = with_lines(name, tmp_path, [line], len(game.players))
        return [course(case, ruleset, bot) for case, bot in games] != expected

    assert list(filter(changes_a_game, lines)) == []
