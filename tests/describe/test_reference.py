import json
from functools import cache

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.describe.reference import example_yaml, examples, key_of, topics
from gridrules.language.compiler import statements
from gridrules.language.compiler.compilation import Compiler
from gridrules.language.general import GENERAL
from gridrules.model.entries import ENTRIES
from gridrules.ruleset.layers import BUILT_IN, read_stack
from gridrules.ruleset.merging import merge
from gridrules.ruleset.program import compile_program


def reference(*words):
    return CliRunner().invoke(cli, ["reference", *words])


@cache
def entry_topics():
    return [topic for topic in topics() if topic.group not in ("recipes", "rules")]


def with_example(name, folder):
    """The example exactly as the reference prints it, pasted into an author's file."""
    path = folder / "example.yaml"
    heading = f"format: 1\nname: Example\nextends: {examples()[name].get('edition', 'recharged')}/germany\n"
    path.write_text(heading + example_yaml(name), encoding="utf-8")
    return path


def test_every_entry_of_the_catalogue_is_listed():
    listed = {signature for topic in entry_topics() for signature, _ in topic.signatures}
    bare = {signature.removeprefix("on ").removeprefix("forbid ") for signature in listed}
    assert {entry.signature for entry in (*ENTRIES, *GENERAL.entries)} <= bare


def test_every_entry_has_exactly_one_example():
    illustrated = [key for example in examples().values() for key in example["for"]]
    assert sorted(illustrated) == sorted(topic.key for topic in entry_topics()), "mend grammar/examples.yaml"


@pytest.mark.slow
@pytest.mark.parametrize("name", examples())
def test_an_example_compiles_and_itself_uses_every_form_of_its_entries(name, tmp_path, monkeypatch):
    # `mentioned` alone would also count what the base rules use.
    used, compilers, apply = set(), [], Compiler.apply

    def noting(compiler, frame, entry, *arguments):
        compilers.append(compiler)
        if frame.rule.name == name:
            used.add(entry)
        return apply(compiler, frame, entry, *arguments)

    stack = read_stack(str(with_example(name, tmp_path)))
    monkeypatch.setattr(Compiler, "apply", noting)
    program = compile_program(merge(stack, 3))
    attached = compilers[-1].attached
    used |= {entry for entry in attached if any(rule.name == name for rule, _ in attached[entry])}
    # These take no ordinary arguments, so they are compiled without `apply`.
    special = [form for form in statements._FORMS if f"{form}(" in examples()[name].get("rule", "")]
    used |= {entry for entry in program.compiled.entries if entry.name in special}
    for key in examples()[name]["for"]:
        if "set" in examples()[name]:
            assert "example" in {figure.cell.layer for _, figure in program.lookups[key].grid()}
        else:
            forms = {entry for entry in program.compiled.entries if key_of(entry) == key}
            assert forms
            assert [entry.signature for entry in forms - (used & program.compiled.mentioned)] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", examples())
def test_an_example_survives_seeded_play(name, tmp_path):
    ruleset = gridrules.load(with_example(name, tmp_path))
    counts = ruleset.player_counts
    for players, bot in ((min(counts), "simple"), (min(4, max(counts)), "random")):
        game, chooser = ruleset.new_game(players, seed=players), gridrules.bot(bot, seed=1)
        while not game.over and game.round <= (8 if bot == "random" else 60):
            game.play(chooser.choose(game.view(game.turn)))
        assert game.over or bot == "random"


def test_a_name_gives_its_signature_and_an_example():
    text = reference("fuel_price").output
    assert "fuel_price(player: player, fuel: fuel, source: source, price: number): number" in text
    assert "fuel_price = inherited + 1" in text


@pytest.mark.parametrize(
    ("word", "group"),
    [
        ("start_money", "settings"),
        ("market_update", "stages"),
        ("draw_plant", "procedures"),
        ("card_drawn", "events"),
        ("most_cities", "values"),
        ("Bury Highest", "rules"),
        ("forbid buy", "guards"),
        ("player.money", "attributes"),
    ],
)
def test_what_the_base_declares_is_found_like_the_catalogue(word, group):
    (match,) = json.loads(reference(*word.split(), "--json").output)["matches"]
    assert match["group"] == group
    assert match["example"]


def test_a_stage_names_the_rules_that_handle_it():
    assert "bury-highest, retire-lowest" in reference("market_update").output


def test_any_word_finds_what_speaks_of_it():
    assert "nuclear-phase-out" in reference("uranium").output
    assert "house_built" in reference("events").output
    assert "mark-starting-cities" in reference("ask").output


def test_a_slip_gets_a_suggestion():
    result = reference("fuel_prise")
    assert result.exit_code == 2
    assert "did you mean 'fuel_price'?" in result.output


def test_every_recipe_is_listed_and_printed_whole():
    paths = sorted((BUILT_IN / "recipes").glob("*.yaml"))
    assert paths
    index = " ".join(reference().output.split())
    for path in paths:
        assert path.stem in index
        matches = json.loads(reference(path.stem, "--json").output)["matches"]
        (recipe,) = [match for match in matches if match["group"] == "recipes"]
        assert recipe["example"] == path.read_text(encoding="utf-8")
        assert recipe["forms"][0]["says"]
