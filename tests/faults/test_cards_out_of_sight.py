"""Piles of cards that are not plants, and cards that a player picks where the others cannot see them."""

import pytest
from faults.checking import found, places, rule
from writing import variant

from gridrules.editing.applying import applied, fixes_of
from gridrules.game.inspection import play_logged, state_of
from gridrules.game.narration import Narrator

PIECES = """
cards:
  gold: {name: Gold, says: It pays., copies: 2, hidden: true}
  lead: {name: Lead, says: It does not., copies: 2, hidden: true}
piles:
  bin: {hidden: true}
  display: {}
"""
ACTIONS = """
actions:
  go: {says: Go., during: [build], limit: 1 each round}
  drop: {says: Drop a card., during: [build], takes: {card: player.hand}}
"""
DROPPING = "on drop:\n    move card to bin\n"
HANDS = {"phase": "build", "turn": "Ann", "hands": {"Ann": ["gold", "lead"], "Bob": ["gold_2", "lead_2"]}}


@pytest.mark.parametrize(
    "filling",
    [
        "move gold to display",
        "move [gold, lead] to top of display",
        "for card in cards(box):\n        if card.kind == gold:\n            move card to display",
        "move gold to bin\n    move top of bin to display",
    ],
)
def test_a_pile_of_other_cards_that_is_used_as_a_list_is_warned_of(tmp_path, filling):
    text = f"income = inherited + count(display)\non round_end:\n    move display to box\non game_start:\n    {filling}"
    warnings = found(tmp_path, rule(text, more=PIECES))
    assert places(warnings) == [("warning", "plants-only", 7), ("warning", "plants-only", 9)]
    fix, *_ = fixes_of(warnings[0])
    assert b"count(cards(display))" in applied(fix.edits)[tmp_path / "variant.yaml"]


@pytest.mark.parametrize(
    "text",
    [
        "income = inherited + count(cards(display)) + size(display)\non game_start:\n    move gold to display",
        "income = inherited + count(display)\non game_start:\n    move gold to bin\n    move 13 to display",
    ],
)
def test_a_pile_of_plants_and_a_list_of_all_cards_are_not(tmp_path, text):
    assert found(tmp_path, rule(text, more=PIECES)) == []


def game_with(tmp_path, text):
    return variant(tmp_path, rule(text, more=PIECES + ACTIONS + "players: 3\n")).new_game(3, 0, given=HANDS)


def heard(game, *moves):
    """What each seat hears of the last move."""
    *_, account = [play_logged(game, move) for move in moves]
    return [" ".join(map(str, Narrator(account, seat).sentences())) for seat in range(3)]


@pytest.mark.parametrize(
    "moves", [["do go", "choose gold"], ["do drop gold"], ["do drop", "choose gold"]], ids=" then ".join
)
def test_a_card_that_is_picked_from_a_hand_stays_secret(tmp_path, moves):
    asking = 'on go:\n    ask player "Which?" for card in player.hand:\n        move card to bin\n'
    ann, bob, _ = heard(game_with(tmp_path, asking + DROPPING), *moves)
    assert "Gold" in ann
    assert "a face-down card" in bob and "gold" not in bob.lower()


def test_so_does_what_follows_from_it(tmp_path):
    text = "on drop:\n    if card.kind == gold:\n        pay(player, 7)\n    move card to bin"
    with_gold, with_lead = (heard(game_with(tmp_path, text), f"do drop {card}")[1] for card in ("gold", "lead"))
    assert "7" not in with_gold
    assert with_gold == with_lead


def test_a_later_question_and_a_sample_do_not_give_it_away(tmp_path):
    text = 'on drop:\n    ask player "Really drop {card}?":\n        move card to bin'
    seen = []
    for card in ("gold", "lead"):
        game = game_with(tmp_path, text)
        game.play(f"do drop {card}")
        assert game.view("Ann").question == f"Really drop {card.title()}?"
        seen.append((game.view("Bob").question, state_of(game.view("Bob").sample(1)).plain()))
    assert seen[0] == seen[1]


def test_a_card_that_is_then_laid_open_is_named_to_all(tmp_path):
    text = (
        'on go:\n    ask player "Which?" for card in player.hand:\n        pay(player, 7)\n        move card to display'
    )
    _, bob, _ = heard(game_with(tmp_path, text), "do go", "choose gold")
    assert "face-down" not in bob and "Ann receives 7" in bob


def test_a_plant_that_is_picked_from_the_deck_stays_secret_but_one_that_is_only_named_does_not(tmp_path):
    for options, is_secret in (("take(deck, 3)", True), ("plants", False)):
        game = game_with(
            tmp_path, f'on go:\n    ask player "Which?" for p in {options}:\n        move p to top of deck'
        )
        _, bob, _ = heard(game, "do go", "choose 13")
        assert ("plant 13" not in bob) == is_secret
