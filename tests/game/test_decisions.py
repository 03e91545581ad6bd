"""Actions, secret answers, cards and automatic rivals, beyond what the modules' and examples' scenarios show."""

import pickle
from pathlib import Path

import pytest

import gridrules
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.game.inspection import play_logged, state_of
from gridrules.game.narration import Narrator
from gridrules.game.records.reader import read_records
from gridrules.ruleset.checks import examine
from gridrules.ruleset.layers import built_in_ids

ADD_ONS = [
    *("flux-generator", "transformer-station", "supply-contract", "warehouse"),
    *("shortage", "taxes", "fast-bid", "region-draft"),
]
AUCTION = {"round": 2, "phase": "auction", "turn": "Ann", "market": [20, 21, 22, 23, 24, 25, 26, 27]}
HEAD = "format: 1\nextends: classic/germany\n"


def told(account, seat=None):
    return " ".join(sentence.text for sentence in Narrator(account, seat).sentences())


def rule(text):
    return "rules:\n  mine:\n    says: Mine.\n    rule: |\n" + "".join(f"      {line}\n" for line in text.splitlines())


@pytest.fixture
def written(tmp_path):
    def written(text):
        (tmp_path / "mine.yaml").write_text(HEAD + text)
        return tmp_path / "mine.yaml"

    return written


def complaints(path):
    return [(each.code, each.where.line) for each in examine(str(path)).diagnostics]


def test_a_sealed_bid_reaches_no_rival_until_the_last_is_in():
    def heard(first, second):
        game = gridrules.load("classic/germany", ["fast-bid"]).new_game(3, 1, given=AUCTION)
        game.play("offer 20 20")
        lines = [told(play_logged(game, move), seat=2) for move in (first, second)]
        view = game.view("Cy")
        return game, (lines, view.variables, view.question, state_of(view.sample(3)).plain())

    game, seen = heard("choose 31", "choose 22")
    assert seen == heard("choose 20", "pass")[1]
    assert seen[0][0] == 'Ann answers "Your sealed bid for plant 20?" in secret.'
    assert "Ann has bid 31. Bob has bid 22. Ann buys plant 20 for 22" in told(play_logged(game, "pass"))


def test_an_answer_that_is_only_stored_in_a_hidden_variable_is_secret(written):
    text = "hidden var player.n: number = 0\non game_start:\n  for p in players:\n"
    text += '    ask p "N?" for n in [7, 8]:\n      p.n = n'
    account = play_logged(gridrules.load(written(rule(text))).new_game(3, 1), "choose 7")
    assert (told(account, 0), told(account, 1)) == ('Ann says 7 to "N?".', 'Ann answers "N?" in secret.')


def test_a_question_has_its_figures_and_keeps_a_secret_one_for_whoever_is_asked(written):
    ask = 'on game_start:\n  let amount = 12\n  ask first(players) "%s":\n    pay(first(players), amount)'
    game = gridrules.load(written(rule(ask % "Sell for {amount + 1}?"))).new_game(3, 1)
    assert game.view("Ann").question == game.view(None).question == "Sell for 13?"
    game = gridrules.load(written(rule(ask % "Take {top of deck}?"))).new_game(3, 1)
    assert (game.view("Ann").question, game.view("Bob").question) == ("Take plant 13?", "Take \u2026?")
    assert gridrules.load(written(rule(ask % "Smile {:}?"))).new_game(3, 1).view("Ann").question == "Smile {:}?"


def test_a_face_down_card_reaches_no_rival_until_it_is_played():
    def dealt(*cards):
        given = {"round": 2, "phase": "bureaucracy", "turn": "Cy", "waiting": ["Cy"], "piles": {"action_deck": cards}}
        game = gridrules.load("examples/action-cards").new_game(3, 1, given=given)
        account = play_logged(game, "pass")
        view = game.view("Cy")
        return account, (told(account, 2), view.hand("Ann"), view.hand(), view.sample(1).view("Ann").hand())

    account, seen = dealt("strike", "permit", "windfall", "permit_2")
    assert seen == dealt("permit_2", "strike", "windfall", "permit")[1]
    assert seen[1:3] == ((None,), ("windfall",))
    assert "Ann takes Strike. Bob takes 1 face-down card." in told(account, 0)


def test_a_refused_action_changes_nothing_and_a_half_made_one_can_be_saved():
    given = {"step": 2, "phase": "trade", "plants": {"Ann": [13, 20]}}
    game = gridrules.load("examples/trading").new_game(3, 1, given=given)
    before = state_of(game).position()
    for move in (
        "sell_plant 13 Ann 5",
        "do sell_plant 13 Bob 61",
        "do sell_plant 13 Bob 5 6",
        "do sell_fuel",
        "do fly",
    ):
        with pytest.raises(gridrules.IllegalMove):
            game.play(move)
    assert state_of(game).position() == before
    game.play("sell_plant 13")
    for twin in (gridrules.load_game(game.record()), pickle.loads(pickle.dumps(game))):
        assert list(map(str, twin.legal_moves())) == ["choose Bob", "choose Cy"]


def test_an_actions_choices_lead_only_to_what_its_guard_allows(written):
    actions = 'actions:\n  bet: {says: Bet., during: [build], takes: {city: cities, sum: "numbers(1, 9)"}}\n'
    text = 'forbid bet when city not in ["Frankfurt-M", "Kiel"] or sum > 2\non bet:\n  charge(player, sum)'
    game = gridrules.load(written(actions + rule(text))).new_game(3, 1, given={"phase": "build", "turn": "Ann"})
    game.play("do bet")
    assert sorted(move.what for move in game.legal_moves()) == ["Frankfurt-M", "Kiel"]
    game.play("choose Kiel")
    assert [move.what for move in game.legal_moves()] == ["1", "2"]


def test_a_plant_won_out_of_turn_meets_the_limit_and_the_turn_goes_on(written):
    rules = gridrules.load(written(rule("on fuel_bought:\n  auction(lowest(market), 1, [player])")))
    game = rules.new_game(3, 1, given={"phase": "resources", "turn": "Ann", "plants": {"Ann": [11, 12, 13]}})
    game.play("buy coal")
    assert game.view(None).lot == (3, 1, None, ("Ann",))
    game.play("bid 2")
    game.play("scrap 13")
    view = game.view("Ann")
    assert (view.plants(), view.money(), view.decision, view.turn) == ((3, 11, 12), 47, "buy", "Ann")


def test_an_owner_among_the_bidders_bids_by_its_limit(written):
    text = "on game_start:\n  pay(robot, 50)\nbidders = [robot]\nbid_limit = plant.number + 2"
    game = gridrules.load(written("owners: {robot: {says: A robot.}}\n" + rule(text))).new_game(3, 1, given=AUCTION)
    assert told(play_logged(game, "offer 20 20")) == "Ann offers plant 20 at 20. robot bids 21."
    assert "robot drops out. Ann buys plant 20 for 22." in told(play_logged(game, "bid 22"))


def test_a_shared_number_means_the_plant_that_is_in_the_game(written):
    rules = gridrules.load(
        written(
            "plants: {new_4: {number: 4, powers: 2}}\nunused_plants: [new_4]\n"
            + rule("on game_start:\n  swap(4, new_4)")
        )
    )
    game = rules.new_game(3, 1, deal={"order": ["Ann", "Bob", "Cy"]})
    assert game.view(None).market[:3] == (3, "new_4", 5)
    for move in ("offer 4 4", "pass", "pass"):
        game.play(move)
    assert [(plant.number, plant.powers) for plant in game.view("Ann").fleet()] == [("new_4", 2)]


def test_a_view_finds_the_least_bid_for_a_card_that_is_no_plant(written):
    text = "cards: {permit: {says: A permit.}}\n" + rule("on game_start:\n  auction(permit, 10)")
    game = gridrules.load(written(text)).new_game(3, 1)
    assert str(game.view(game.turn).least_bid("permit")) == "bid 10"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (rule("hidden var a: number = 1\nvar b: number = 0\non round_end:\n  let c = a\n  b = c"), "shown-secret", 11),
        (rule("var next: plant or none = none\non round_end:\n  next = top of deck"), "shown-secret", 9),
        (
            rule(
                'hidden var a: number = 0\non round_end:\n  ask first(order) "A?" for n in [1, 2]:\n'
                "    a = n\n    pay(first(order), 1)"
            ),
            "shown-secret",
            10,
        ),
        (
            'actions:\n  ship: {says: Ship., during: [build], takes: {worth: {from: "[1, 2]", hidden: true}}}\n'
            + rule("var crate: number = 0\non ship:\n  crate = worth"),
            "shown-secret",
            11,
        ),
        (rule('on round_end:\n  ask first(order) "Take {amuont}?":\n    pay(first(order), 1)'), "not-a-figure", 8),
        ("actions:\n  nap: {says: Nap., during: [build], limit: 1 each turn}\n", "idle-action", 4),
        ("actions:\n  nap: {says: Nap., during: [biuld]}\n", "unknown-name", 4),
        ("actions:\n  nap: {says: Nap., during: [player_order]}\n", "bad-value", 4),
        ("actions:\n  buy: {says: Buy., during: [build]}\n", "duplicate-name", 4),
        (
            "actions:\n  nap:\n    says: Nap.\n    during: [build]\n    takes: {where: player.citys}\n",
            "unknown-name",
            7,
        ),
        ("owners: {robot: {says: A robot.}}\n" + rule("bidders = inherited + [robot]"), "idle-bidder", 8),
        ("plants:\n  tower: {powers: 3}\n", "missing-key", 4),
        (rule('on market_update:\n  skip("bury-highest")'), "unknown-rule", 8),
    ],
)
def test_check_names_the_line(written, text, code, line):
    assert complaints(written(text)) == [(code, line)]


def test_a_module_that_cannot_work_on_a_board_is_refused_with_the_reason():
    with pytest.raises(gridrules.RulesetError, match="shuffled into an ordinary deck"):
        gridrules.load("classic/china", ["taxes"])


def test_a_released_record_is_not_told_of_rules_that_were_only_written_anew():
    games = [record for path in (Path(__file__).parents[1] / "released").rglob("*.yaml") for record in _records(path)]
    built_in = [record for record in games if record.data["ruleset"] in built_in_ids()]
    assert len(built_in) > 5
    assert [each.name for each in built_in if each.other_rules_note(each.start(each.ruleset()))] == []


def _records(path):
    return read_records(path) if "\nfingerprint:" in path.read_text(encoding="utf-8") else []


BOARDS = [name for name in built_in_ids() if not name.startswith("examples/")]


@pytest.mark.slow
@pytest.mark.parametrize("place", range(0, len(BOARDS), 5))
def test_the_add_ons_finish_games_together_on_a_sample_of_boards(place):
    allowed = []
    for module in ADD_ONS:
        try:
            gridrules.load(BOARDS[place], [module])
        except gridrules.RulesetError as refusal:
            assert {each.code for each in refusal.diagnostics} == {"incompatible"}
        else:
            allowed.append(module)
    outcome = check_invariants(gridrules.load(BOARDS[place], allowed), (2, 4, 6)[place % 3], seed=place)
    assert outcome.status == "passed", f"{outcome.reason}\n{outcome.explanation()}"


def test_any_copy_of_a_card_answers_to_the_cards_id():
    given = {"round": 3, "phase": "build", "turn": "Ann", "hands": {"Ann": ["windfall_2", "strike_3"]}}
    game = gridrules.load("examples/action-cards").new_game(3, 1, given=given)
    game.play("play_card windfall")
    assert game.view("Ann").hand() == ("strike_3",)


def test_a_number_out_of_range_is_told_the_range():
    game = gridrules.load("classic/germany", ["fast-bid"]).new_game(3, 1, given=AUCTION)
    game.play("offer 20 20")
    assert game.view("Ann").why_not("choose 250").endswith("choose a number from 20 to 50")
