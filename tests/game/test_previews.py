"""What a player is told before a move, and what the log then says. Figures are worked out from the rules by hand."""

import pytest

import gridrules
from gridrules.game.choices import choices, next_argument
from gridrules.game.disclosure import shows_a_secret
from gridrules.game.inspection import play_logged, program_of
from gridrules.game.narration import Narrator
from gridrules.game.previews import Previewer, previewed
from gridrules.game.rules_at_work import says_with_figures

AUCTION = {"round": 2, "phase": "auction", "order": ["Ann", "Bob", "Cy"], "market": [13, 18, 22, 27, 33, 37, 44, 50]}
BUILDING = {"round": 2, "phase": "build", "turn": "Ann", "cities": {"Ann": ["Essen"]}}
TRADING = {"round": 5, "step": 2, "phase": "trade", "turn": "Ann", "plants": {"Ann": [13, 18], "Bob": [4]}}


@pytest.fixture
def game_with(tmp_path):
    def game_with(rule, given, more=""):
        lines = "".join(f"      {line}\n" for line in rule.splitlines())
        text = f"format: 1\nextends: classic/germany\n{more}rules:\n  mine:\n    says: Mine.\n    rule: |\n{lines}"
        (tmp_path / "mine.yaml").write_text(text)
        return gridrules.load(tmp_path / "mine.yaml").new_game(3, 1, given=given)

    return game_with


def game_of(ruleset, given, *modules):
    return gridrules.load(ruleset, modules).new_game(3, 1, given=given)


def preview(game, move):
    return Previewer(game.view(game.turn)).preview(move)


def foretold(game, move):
    return " ".join(preview(game, move)["lines"])


def heard(game, move, seat=None):
    """The log's words for the move, and the rules that it names."""
    narrator = Narrator(play_logged(game, move), seat)
    return " ".join(sentence.text for sentence in narrator.sentences()), [rule.name for rule in narrator.rules()]


def test_an_offer_says_what_winning_would_cost(game_with):
    game = game_with("sale_price = amount - 2", AUCTION)
    assert foretold(game, "offer 13 20") == (
        "If nobody bids more: You buy plant 13 for 18, after a bid of 20. "
        "The sale price is 18 and not 20, by the rule mine."
    )
    assert game.moves == []


def test_a_changed_price_names_its_rule_and_an_unchanged_one_does_not(game_with):
    game = game_with('slot_price = inherited - (4 if city == "Duisburg" else 0)', BUILDING)
    assert preview(game, "build Duisburg") == {
        "lines": ["You build in Duisburg for 6.", "The slot price is 6 and not 10, by the rule mine."],
        "rules": [{"name": "mine", "says": "Mine."}],
        "path": ("Essen", "Duisburg"),
    }
    assert preview(game, "build Düsseldorf")["rules"] == []
    assert heard(game.copy(), "build Düsseldorf") == ("Ann builds in Düsseldorf for 12.", [])
    assert heard(game, "build Duisburg") == ("Ann builds in Duisburg for 6.", ["mine"])


@pytest.mark.parametrize(
    "rule",
    [
        "on house_built:\n  pay(player, 0)",
        "var seen: bool = false\non house_built:\n  seen = false",
        "slot_price = 10",
        "on house_built:\n  move [plant for plant in market if plant.number > 90] to box",
    ],
)
def test_a_rule_that_made_no_difference_is_not_named(game_with, rule):
    assert heard(game_with(rule, BUILDING), "build Duisburg") == ("Ann builds in Duisburg for 10.", [])


def test_what_hangs_on_a_hidden_card_is_not_told_as_sure(game_with):
    rule = "on house_built:\n  pay(player, 3)\n  pay(player, top(deck).number otherwise 0)"
    games = [game_with(rule, BUILDING | {"deck": deck}) for deck in ([20, 21, 22, 23, 24], [24, 23, 22, 21, 20])]
    assert {foretold(game, "build Duisburg") for game in games} == {
        "You build in Duisburg for 10. You receive 3. More may follow, from something that is hidden from you."
    }


def test_a_rule_that_tests_a_secret_is_a_doubt_even_if_it_does_nothing_on_the_guess(game_with):
    game = game_with("on house_built when any(p.money > 900 for p in players):\n  charge(player, 5)", BUILDING)
    assert "hidden from you" in foretold(game, "build Duisburg")


TWO_BOXES = """\
on house_built:
  if (top(deck).number otherwise 0) > 30:
    ask player "Open?": pay(player, 10)
  else:
    ask player "Open?": charge(player, 10)"""
TAX = """\
on house_built:
  for p in players:
    if p.money > 80:
      ask player "Open?": charge(p, 10)"""


@pytest.mark.parametrize(
    ("rule", "secrets"),
    [
        (TWO_BOXES, [{"deck": [20, 21]}, {"deck": [40, 21]}]),
        (TAX, [{"money": {"Bob": 90}}, {"money": {"Cy": 90}}]),
    ],
    ids=["two questions read the same", "it is about one turn of a loop"],
)
def test_what_a_question_means_is_not_told_if_a_secret_decided_that(game_with, rule, secrets):
    for secret in secrets:
        game = game_with(rule, BUILDING | secret)
        game.play("build Duisburg")
        assert foretold(game, "choose yes") == "What comes of it depends on something that is hidden from you."
        assert heard(game, "choose yes") == (
            'Ann says yes to "Open?", but nothing is seen to come of it.',
            ["mine"],
        )


def test_whoever_a_loop_asks_is_told_what_follows_for_them(game_with):
    game = game_with(TAX.replace("ask player", "ask p"), BUILDING | {"money": {"Cy": 90}})
    game.play("build Duisburg")
    assert foretold(game, "choose yes") == "You pay 10."


@pytest.mark.parametrize("lots", ["shuffle_order()", "pick n in numbers(1, 100): pay(player, n)"])
def test_lots_are_not_foretold(game_with, lots):
    assert foretold(game_with(f"on house_built:\n  {lots}", BUILDING), "build Duisburg") == (
        "You build in Duisburg for 10. More may follow, from something that is hidden from you."
    )


def test_a_guessed_output_is_not_told_as_sure(game_with):
    given = BUILDING | {"phase": "bureaucracy", "plants": {"Ann": [13]}, "cities": {"Ann": ["Essen", "Duisburg"]}}
    game = game_with("hidden var wind: number = 0\nplant_output = inherited + wind", given)
    assert foretold(game, "run 13") == (
        "The rest depends on something hidden, but may be this: With it you power 1 city."
    )


def test_a_guessed_purse_is_not_told_as_sure_by_the_move_that_opens_it(game_with):
    rule = "var done: bool = false\nmoney_hidden = not done\non house_built:\n  done = true\n"
    game = game_with(f"{rule}  for p in players: charge(p, 9)", BUILDING | {"money": {"Bob": 2}})
    sure, _, _ = foretold(game, "build Duisburg").partition("hidden")
    assert "You pay 9." in sure
    assert "Bob" not in sure


@pytest.mark.parametrize(
    ("showing", "is_secret"),
    [
        ("shown value next_plant: plant or none = top(deck) if done else none", True),
        ("money_hidden = not done", True),
        ("shown value houses_built: number = 1 if done else 0", False),
    ],
)
def test_a_move_shows_a_secret_if_a_rule_then_lays_it_open(game_with, showing, is_secret):
    game = game_with(f"var done: bool = false\non house_built: done = true\n{showing}", BUILDING)
    assert shows_a_secret(play_logged(game, "build Duisburg")) == is_secret


@pytest.mark.parametrize(
    ("bonus", "words"),
    [("6 / round", "Mine. (bonus 3)"), ("6 / (round - 2)", "Mine."), ("top(deck).number otherwise 0", "Mine.")],
)
def test_a_rules_words_leave_out_a_figure_that_is_secret_or_cannot_be_worked_out_yet(game_with, bonus, words):
    table = "tables:\n  bonus: {says: Bonus., values: 1}\n"
    game = game_with(f"bonus = {bonus}\non house_built when round > 2: pay(player, bonus)", BUILDING, table)
    assert says_with_figures(game.view("Ann"), program_of(game).special_rules["mine"]) == words


def test_an_action_is_gathered_without_a_move_and_then_made_as_one():
    game = game_of("examples/trading", TRADING)
    view, asked = game.view("Ann"), []
    for start in ("do sell_plant", "do sell_plant 13", "do sell_plant 13 Bob"):
        argument = next_argument(view, start)
        asked.append((argument["name"], [choice.get("amounts") or choice["on"] for choice in argument["choices"]]))
    assert asked == [
        ("plant", [("plant", 13), ("plant", 18)]),
        ("buyer", [("player", "Bob"), ("player", "Cy")]),
        ("price", [[(1, 60)]]),
    ]
    assert next_argument(view, "do sell_plant 13 Bob 20") is None
    assert foretold(game, "do sell_plant 13 Bob 20").endswith("You receive 20. Bob buys plant 13 for 20.")
    assert heard(game, "do sell_plant 13 Bob 20")[0] == (
        'Ann takes the action "sell plant", with plant 13, Bob as the buyer and 20 as the price.'
    )


def test_an_action_whose_options_are_secret_is_not_gathered(game_with):
    action = 'actions:\n  peek: {says: Peek., during: [build], takes: {card: "take(deck, 2)"}}\n'
    game = game_with("on peek:\n  move card to box", BUILDING, action)
    assert next_argument(game.view("Ann"), "do peek") is None
    assert shows_a_secret(play_logged(game, "do peek"))


def test_agreeing_to_a_price_that_cannot_be_paid_says_why_before_and_after():
    game = game_of("examples/trading", TRADING | {"money": {"Bob": 12}})
    game.play("do sell_plant 13 Bob 20")
    yes = next(choice for choice in previewed(game.view("Bob")) if choice["what"] == "yes")
    assert yes["does"]["lines"] == [
        "Nothing would come of it. A buyer who agrees and can pay gets the plant, and scraps one if that makes too "
        "many. You have 12."
    ]
    assert heard(game, "choose yes") == (
        'Bob says yes to "Buy Ann\'s plant 13 for 20?", but nothing is seen to come of it.',
        ["plant-deal"],
    )


def test_a_yes_that_only_a_rich_player_is_asked_for_is_heard_in_full(game_with):
    rule = 'on house_built when player.money > 20:\n  ask player "Give?":\n    charge(player, 5)'
    game = game_with(rule, BUILDING)
    game.play("build Duisburg")
    assert heard(game, "choose yes", 1) == ('Ann says yes to "Give?". Ann is charged 5.', ["mine"])


def test_rivals_hear_what_a_card_that_is_played_brings():
    game = game_of("examples/action-cards", BUILDING | {"hands": {"Ann": ["windfall"]}})
    assert foretold(game, "do play_card windfall") == "You put Windfall on the played cards. You receive 10."
    assert heard(game, "do play_card windfall", 1)[0].endswith("Ann receives 10.")


def test_sealed_bids_say_how_the_price_is_set_and_why_a_poor_player_has_no_bid():
    game = game_of("recharged/germany", AUCTION | {"money": {"Cy": 9}}, "fast-bid")
    game.play("offer 18 18")
    assert "second highest bid" in preview(game, "choose 25")["rules"][0]["says"]
    assert not shows_a_secret(play_logged(game, "choose 25"))
    game.play("choose 20")
    assert choices(game.view("Cy"))[0]["why"] == "there is no answer that you can give, with the 9 that you have"
    assert shows_a_secret(play_logged(game.copy(), "pass"))
    words, rules = heard(game, "pass")
    assert "Ann has bid 25. Bob has bid 20." in words
    assert rules == ["fast-bid-winner"]


def test_manhattans_second_purchase_is_named_only_when_it_gives_one():
    given = AUCTION | {"turn": "Cy", "waiting": ["Cy"], "deck": [20, 21, 23], "discount": 13}
    assert heard(game_of("recharged/manhattan", given), "offer 18 18")[1] == []
    game = game_of("recharged/manhattan", given)
    assert heard(game, "offer 13 1")[1] == ["second-purchase"]
    assert heard(game, "pass")[0].startswith("Cy is done with auctions for this round.")


def test_a_connection_by_rule_explains_its_price():
    game = game_of("recharged/australia", {"round": 2, "phase": "build", "turn": "Ann", "money": {"Ann": 99}})
    view = game.view("Ann")
    game.play(f"build {view.zone[0]}")
    far = next(move for move, cost in game.view("Ann").house_prices().items() if cost == 30)
    assert "The route cost is 20" in foretold(game, far)


def test_a_region_is_marked_and_told_in_a_sentence():
    game = gridrules.load("recharged/germany", ["region-draft"]).new_game(3, 1)
    assert ("region", "east") in [choice["on"] for choice in choices(game.view(game.turn))]
    picker = game.turn
    assert heard(game, "choose east") == (f"{picker} chooses the region east.", ["region-draft"])
