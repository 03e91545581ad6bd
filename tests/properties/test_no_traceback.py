"""Whatever a rule does, its author is told its name and line. Nothing else is ever raised."""

import random
from functools import cache

import pytest
from seed import SCALE, case_seeds

import gridrules
from gridrules.conformance.invariants.definitions import pieces_add_up
from gridrules.game.choices import choices
from gridrules.game.failures import UNFORESEEN
from gridrules.game.inspection import play_logged, program_for
from gridrules.game.narration import Narrator
from gridrules.ruleset.checks.file_kinds import examine_subject
from gridrules.source.yaml_reader import read_yaml
from properties.any_rule import DECLARATIONS, PIECES, PROCEDURES, RuleWriter
from properties.cases import written

QUICK, WIDE = 3, 20
RULES, MOVES = 10, 90


def ruleset_data(seed, rules):
    edition = ("classic", "recharged")[seed % 2]
    return {
        "format": 1,
        "extends": f"{edition}/germany",
        "players": 3,
        "regions_in_play": 6,
        "owners": {"firm": {"competes": seed % 3 == 0}},
        **PIECES,
        "rules": {name: {"says": f"Rule {name}.", "rule": f"{text}\n"} for name, text in rules.items()},
    }


def fixed_rules():
    heads = {name: ", ".join(f"{label}: {kind}" for label, kind in takes.items()) for name, takes in PROCEDURES.items()}
    empty = {name: f"procedure {name}({head}):\n    tally = 0" for name, head in heads.items()}
    return {"declarations": DECLARATIONS} | empty


@cache
def entries_of(folder, edition_seed):
    path = written(folder / f"entries-{edition_seed}.yaml", ruleset_data(edition_seed, fixed_rules()))
    return program_for(gridrules.load(path)).compiled.entries


def rule_at(path, where):
    """The rule in whose text this place of the file is."""
    assert where.file == str(path), f"the author is sent to {where}"
    rules = read_yaml(path)["rules"]
    above = [name for name in rules if rules.key_at(name).line <= where.line]
    assert above, "the author is sent to no rule"
    return above[-1]


def play(ruleset, seed):
    """Play as a table does: with the choices listed, and each move told to each seat."""
    game, chance = ruleset.new_game(3, seed), random.Random(seed)
    # `strong` first studies the rules, which costs more than all the rest.
    bots = [gridrules.bot(name, seed) for name in ("simple", "random", "simple" if seed % 10 else "strong")]
    for _ in range(MOVES):
        if game.over:
            break
        view = game.view(game.turn)
        if chance.random() < 0.2:
            assert choices(view) and view.variables is not None and view.order is not None
        account = play_logged(game, chance.choice(bots).choose(view))
        Narrator(account, chance.choice([None, 0, 1, 2])).sentences()
        assert pieces_add_up(game) is None
    assert game.standings


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, marks=[pytest.mark.slow] if n >= QUICK else [])
        for n, seed in enumerate(case_seeds(WIDE * SCALE))
    ],
)
def test_any_rule_plays_or_is_named(seed, tmp_path, tmp_path_factory):
    writer, path = RuleWriter(seed, entries_of(tmp_path_factory.getbasetemp(), seed % 2)), tmp_path / "rules.yaml"
    rules = fixed_rules() | {name: writer.procedure(name) for name in PROCEDURES}
    rules |= {f"rule-{number}": writer.rule() for number in range(RULES)}
    if writer.random.random() < 0.5:
        rules["director"] = "played_by = first(players)"
    # Each rule that is refused, or that fails, is taken out, so that the others get their turn.
    while True:
        try:
            play(gridrules.load(written(path, ruleset_data(seed, rules))), seed)
            break
        except gridrules.RulesetError as refusal:
            blamed = {rule_at(path, problem.where) for problem in refusal.diagnostics}
        except gridrules.RuleError as failure:
            blamed = {rule_at(path, failure.diagnostic.where)}
            assert failure.rule in blamed and UNFORESEEN not in failure.diagnostic.message, str(failure)
        fewer = fixed_rules() | {name: text for name, text in rules.items() if name not in blamed}
        assert fewer != rules, f"only {blamed} is blamed, which is sound"
        rules = fewer
    if seed % 4 == 1:
        examine_subject(str(path))
