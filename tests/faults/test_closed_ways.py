"""What a rule closes is closed for everyone who asks, and the refusal gives that rule's words."""

import pytest
from faults.checking import rule
from writing import variant, with_rule

import gridrules

ZONE = ["north-west", "north-east", "west"]


def refusal(folder, text, move, cities):
    variant(folder, text)
    record = {"format": 1, "ruleset": str(folder / "variant.yaml"), "players": ["Ann", "Bob", "Cy"]}
    given = {"phase": "build", "turn": "Cy", "cities": cities}
    game = gridrules.load_game(record | {"deal": {"regions": ZONE}, "given": given})
    with pytest.raises(gridrules.IllegalMove) as caught:
        game.play(move)
    return caught.value.reason


@pytest.mark.parametrize(
    ("text", "city", "words"),
    [
        ('slot_open = false when city == "Essen"', "Essen", "no free slot"),
        ('route_cost = none when city == "Essen"', "Essen", "cannot reach"),
        ('link_cost = none when destination == "Flensburg"', "Flensburg", "cannot reach"),
        ('link_cost = none when destination == "Kiel"', "Flensburg", "cannot reach"),
    ],
)
def test_the_refusal_gives_the_rule_and_keeps_the_words_that_scenarios_quote(tmp_path, text, city, words):
    reason = refusal(tmp_path, rule(text), f"build {city}", {"Cy": ["Hamburg"]})
    assert reason.startswith("The rule mine.") and words in reason


def test_it_is_the_rule_that_closed_this_city(tmp_path):
    later = rule('slot_open = inherited and city != "Kiel"', "kiel").removeprefix("rules:\n")
    text = rule('slot_open = inherited and city != "Essen"', "essen", later)
    assert refusal(tmp_path, text, "build Essen", {}).startswith("The rule essen.")
    assert refusal(tmp_path, text, "build Kiel", {}).startswith("The rule kiel.")


def test_no_rule_is_blamed_for_a_city_that_is_full_anyway(tmp_path):
    text = rule('slot_open = false when city == "Essen" and player == nth(players, 3)')
    reason = refusal(tmp_path, text, "build Essen", {"Ann": ["Essen"]})
    assert reason == "Essen has no free slot in step 1"


@pytest.mark.parametrize(
    ("closing", "allowed"),
    [
        ('none when origin == "Flensburg" or destination == "Flensburg"', False),
        ('none when destination == "Flensburg"', False),
        ('none when destination == "Flensburg" and player == first(players)', True),
        ("0", True),
        ("count(origin.neighbours)", True),
    ],
)
def test_the_trust_does_not_open_across_a_closed_link(tmp_path, closing, allowed):
    with_rule(tmp_path, f"link_cost = {closing}", extends="recharged/germany")
    record = {"format": 1, "ruleset": str(tmp_path / "variant.yaml"), "players": ["Ann", "Bob"]}
    game = gridrules.load_game(record | {"deal": {"regions": ZONE}})
    game.play("choose Kiel")
    moves = list(map(str, game.legal_moves()))
    assert "choose Hamburg" in moves
    assert ("choose Flensburg" in moves) == allowed
