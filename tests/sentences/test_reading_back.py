"""Rules in plain English, and which of them open as sentences."""

from functools import cache

import pytest
from writing import with_rule

import gridrules
from gridrules.game.inspection import program_for
from gridrules.language.syntax import Rule
from gridrules.ruleset.layers import BUILT_IN, built_in_ids, built_in_names
from gridrules.sentences.clauses import checked
from gridrules.sentences.english import read_back
from gridrules.sentences.phrasebook import phrasebook
from gridrules.sentences.stored import as_sentences
from gridrules.sentences.writing import rule_text


@cache
def germany():
    return program_for(gridrules.load("classic/germany"))


def typed(text):
    return Rule("typed", "", text, level=9)


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (
            "on round_end:\n  give_fuel(last(order with least count(player.cities)), coal, 1)",
            "When a round ends, the player with the fewest cities receives 1 coal. "
            "A tie goes to the last in player order.",
        ),
        ("on house_built:\n  pay(player, 15)", "When a player builds a house, the player receives 15 from the bank."),
        ("on house_built:\n  charge(player, 15)", "When a player builds a house, the player pays 15 to the bank."),
        ('slot_price = inherited + 5 when city == "Berlin"', "The price of a house is 5 more when the city is Berlin."),
        (
            "forbid offer when not plant burns uranium and step < 2",
            "A player may not put a plant up for auction when the plant does not burn uranium "
            "and the Step is less than 2.",
        ),
        ("income = (inherited + 1) * 3", "The income of the player is (the usual amount plus 1) times 3."),
        (
            "on turn_end:\n  if step == 1:\n    shuffle(deck)\n  end_game()",
            "When a player's turn ends, (if the Step is 1, the deck is shuffled), and the game ends.",
        ),
        (
            "on turn_end:\n  if step == 1:\n    shuffle(deck)\n    end_game()",
            "When a player's turn ends, if the Step is 1, the deck is shuffled, and the game ends.",
        ),
        ("income = round % 2 + 1", "The income of the player is (the remainder of the round divided by 2) plus 1."),
        ("income = round / 2 + 1", "The income of the player is (half of the round) plus 1."),
        (
            "turn_order = take(order, 1) + players",
            "The order of turns becomes (the first 1 of the players in player order) together with the players.",
        ),
        (
            "income = 1 if step == 1 else 2 when round == 3",
            "The income of the player is (1 if the Step is 1, and otherwise 2) when the round is 3.",
        ),
        (
            "forbid build when not step == 1 and (round == 1 or round == 2 or round == 4)",
            "A player may not build a house when (it is not so that the Step is 1) "
            "and (the round is 1 or the round is 2 or the round is 4).",
        ),
        (
            "on round_start, round_end, step_start:\n  let spare = 3\n  for p in take(order, 1):\n    pay(p, spare)",
            "When a round starts or when a round ends or when a new Step begins, “spare” stands for 3, and for the "
            "first of the players in player order, if there is one, that player receives “spare” from the bank.",
        ),
        ("income = nonsense", ""),
        ("income = (", ""),
    ],
)
def test_a_rule_reads_back_as_what_it_does(text, english):
    assert read_back(germany(), typed(text)) == english


def test_an_authors_own_name_is_not_read_as_the_built_in_one_that_it_hides(tmp_path):
    text = "procedure charge(player: player, amount: number):\n  pay(player, amount)\non turn_end:\n  charge(player, 1)"
    program = program_for(with_rule(tmp_path, text))
    assert "“charge” is carried out" in read_back(program, program.merged.rules[-1])


@pytest.mark.parametrize(
    "text",
    [
        "link_cost = inherited + 3 when inherited != none and step > 1 and round > 2\n",
        "on turn_end:\n    if step == 1:\n        stop\n    elif step == 2:\n        stop\n    else:\n        stop\n",
        "income = inherited - (round - step) + (highest(market).number otherwise 0)\n",
        "income = count(plant for plant in market if plant burns coal or plant.fuel_free)\n",
        "on turn_end:\n    announce('Say \"{player}\", #1')\n",
    ],
)
def test_tidy_text_comes_back_letter_for_letter(text):
    book = phrasebook(germany(), 9)
    assert rule_text(checked(book, as_sentences(book, text))) == text


@pytest.mark.parametrize("text", ["income = 3  # for now\n", "income = nonsense\n", "income = (\n"])
def test_a_rule_stays_text_if_sentences_would_lose_some_of_it(text):
    assert as_sentences(phrasebook(germany(), 9), text) is None


def built_in_rules():
    """Each text once, with a program that has it, by the folder of its file."""
    recipes = sorted((BUILT_IN / "recipes").glob("*.yaml"))
    rulesets = [gridrules.load(name) for name in built_in_ids()]
    rulesets += [
        gridrules.load("recharged/germany", [str(module)]) for module in (*built_in_names("modules"), *recipes)
    ]
    found = {}
    for ruleset in rulesets:
        for players in {2, 4}.intersection(ruleset.player_counts):
            program = program_for(ruleset, players)
            found |= {rule.text: (program, rule) for rule in program.merged.rules}
    return list(found.values())


@pytest.mark.slow
def test_every_built_in_rule_reads_back_and_nearly_all_open_as_sentences():
    rules = built_in_rules()
    assert [rule.name for program, rule in rules if not read_back(program, rule)] == []
    for folder, share in (("recipes", 0.9), ("boards", 0.6)):
        own = [(program, rule) for program, rule in rules if f"/{folder}/" in rule.where.file.replace("\\", "/")]
        opened = [rule for program, rule in own if as_sentences(phrasebook(program, rule.level), rule.text)]
        print(f"{folder}: {len(opened)} of {len(own)} open, of {len(rules)} rules")
        assert len(opened) >= share * len(own) > 10
