"""The rulings and the known faults of Power Grid engines that no scenario can state."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.bots.seating import seat_bots
from gridrules.cli.main import cli
from gridrules.game.records.reader import read_records
from gridrules.source.file_kind import SURVIVORS_FILE

ROOT = Path(__file__).parents[1]
RULINGS = list(range(1, 31))
BOARDS = ("germany", "usa", "benelux", "central-europe")
ALL_PLANTS = {*range(3, 41), 42, 44, 46, 50}
PLUGS = set(range(3, 16))
SEEDS = range(12)

SMALL_MAP = """\
format: 1
name: Small
cities:
  Alton: {region: north, lat: 1, lon: 2}
  L'Aquila: {region: north, lat: 2, lon: 2}
  Köln: {region: south, lat: 3, lon: 2}
  Dale: {region: south, lat: 4, lon: 2}
links:
  - [Alton, L'Aquila, 0]
  - [L'Aquila, Köln, 7]
  - [Köln, Dale, 3]
"""
ON_SMALL_MAP = "map: map.yaml\nplayers: 3\nregions_in_play: 2\nstep_2_cities: 2\nend_cities: 4\n"

load = cache(gridrules.load)


@pytest.fixture
def variant(tmp_path):
    """Writes a ruleset, with a small map beside it, and gives its path."""

    def write(text, extends="classic/germany", game_map=SMALL_MAP):
        (tmp_path / "map.yaml").write_text(game_map, encoding="utf-8")
        (tmp_path / "ruleset.yaml").write_text(f"format: 1\nextends: {extends}\n{text}", encoding="utf-8")
        return tmp_path / "ruleset.yaml"

    return write


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


def positions(game, bot="simple", seed=0):
    """Has bots finish the game, stopping before each move and at the end."""
    bots = dict(zip(game.players, seat_bots([bot] * len(game.players), seed), strict=True))
    while not game.over:
        yield game
        game.play(bots[game.turn].choose(game.view(game.turn)))
    yield game


@cache
def scenarios():
    files = [path for path in ROOT.glob("rulesets/**/scenarios/*.yaml") if path.name != SURVIVORS_FILE]
    return [record for path in files if ".accepted" not in path.suffixes for record in read_records(path)]


# The rulings


def test_each_ruling_has_a_scenario():
    named = {int(number) for record in scenarios() for number in re.findall(r"\(ruling (\d+)\)", record.name)}
    assert sorted(named) == RULINGS


def test_each_ruling_has_one_line_in_the_manual():
    manual = (ROOT / "docs/rulings.md").read_text(encoding="utf-8")
    assert [int(number) for number in re.findall(r"^\| (\d+) \| \S", manual, re.MULTILINE)] == RULINGS


@pytest.mark.parametrize("board", BOARDS)
def test_each_rulebook_board_has_a_game_recorded_to_its_end(board):
    games = read_records(ROOT / "rulesets/boards" / board / "scenarios/whole-game.yaml")
    assert games
    assert all("given" not in game.data and game.lines[-1].facts["phase"] == "over" for game in games)


def test_a_player_sees_only_their_own_money_ruling_30():
    game = load("recharged/germany").new_game(3, 0, given={"money": {"Ann": 12, "Bob": 34}})
    seen = {viewer: [game.view(viewer).money(each) for each in ("Ann", "Bob")] for viewer in ("Ann", "Bob", None)}
    assert seen == {"Ann": [12, None], "Bob": [None, 34], None: [None, None]}


def test_regions_that_only_meet_outside_the_zone_are_never_drawn_ruling_13(variant):
    ruleset = gridrules.load(
        variant(ON_SMALL_MAP, game_map=SMALL_MAP.replace("Dale: {region: south", "Dale: {region: far"))
    )
    zones = {frozenset(ruleset.new_game(3, seed).view(None).regions) for seed in SEEDS}
    assert zones == {frozenset(["north", "south"]), frozenset(["south", "far"])}


# Tables and maps


def test_a_board_without_fuel_figures_shows_those_it_inherits(variant):
    shown = run("show", variant(ON_SMALL_MAP, extends="classic")).output
    assert re.search(r"garbage +7 +base", shown)
    assert re.search(r"coal, step 2 +5 +base", shown)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("  Dale: {", "  Alton: {region: south, lat: 5, lon: 2}\n  Dale: {", "duplicate-key"),
        ("Dale, 3]", "Dole, 3]", "unknown-city"),
        ("Dale, 3]", "Dale, 3]\n  - [Köln, Dale, 3]", "duplicate-link"),
        ("Dale, 3]", "Dale, 3]\n  - [Dale, Köln, 4]", "duplicate-link"),
    ],
)
def test_a_mistyped_map_does_not_load(variant, old, new, code):
    with pytest.raises(gridrules.RulesetError) as caught:
        gridrules.load(variant(ON_SMALL_MAP, game_map=SMALL_MAP.replace(old, new)))
    assert [problem.code for problem in caught.value.diagnostics] == [code]


def test_links_may_be_free_and_names_may_hold_apostrophes_and_accents(variant):
    given = {"phase": "build", "turn": "Ann", "cities": {"Ann": ["Alton"]}}
    view = gridrules.load(variant(ON_SMALL_MAP)).new_game(3, 0, given=given).view("Ann")
    assert (view.cost("build L'Aquila"), view.cost("build Köln")) == (10, 17)


@pytest.mark.parametrize(
    ("ruleset", "game_map", "code"),
    [
        (ON_SMALL_MAP, SMALL_MAP.replace("  - [Köln, Dale, 3]\n", ""), "stranded-city"),
        (ON_SMALL_MAP, SMALL_MAP.replace("  - [L'Aquila, Köln, 7]\n", ""), "stranded-city"),
        (ON_SMALL_MAP.replace("step_2_cities: 2", "step_2_cities: 5"), SMALL_MAP, "out-of-reach"),
        (ON_SMALL_MAP.replace("end_cities: 4", "end_cities: 5"), SMALL_MAP, "out-of-reach"),
    ],
    ids=["stranded city", "split zone", "Step 2 size", "end size"],
)
def test_a_game_that_would_get_stuck_is_reported_before_play(variant, ruleset, game_map, code):
    result = run("check", variant(ruleset, game_map=game_map))
    assert result.exit_code == 2
    assert f"error[{code}]" in result.output


# The deal


def deals(ruleset, players):
    return [ruleset.new_game(players, seed).record()["deal"] for seed in SEEDS]


@pytest.mark.parametrize(("players", "removed"), [(2, 8), (3, 8), (4, 4), (5, 0), (6, 0)])
def test_every_classic_deal_has_13_on_top_and_the_step_3_card_last(players, removed):
    dealt = deals(load("classic/germany"), players)
    for deal in dealt:
        assert (deal["market"], deal["deck"][0], deal["deck"][-1]) == ([*range(3, 11)], 13, "step3")
        assert len(ALL_PLANTS - {*deal["market"], *deal["deck"]}) == removed
    assert len({tuple(deal["deck"]) for deal in dealt}) == len(SEEDS)
    assert len({frozenset(deal["deck"]) for deal in dealt}) == (len(SEEDS) if removed else 1)


@pytest.mark.parametrize(("players", "plugs", "sockets"), [(2, 1, 5), (3, 2, 6), (4, 1, 3), (5, 0, 0), (6, 0, 0)])
def test_every_recharged_deal_removes_plugs_and_sockets_separately(players, plugs, sockets):
    dealt = deals(load("recharged/germany"), players)
    for deal in dealt:
        missing = ALL_PLANTS - {*deal["market"], *deal["deck"]}
        assert (len(missing & PLUGS), len(missing - PLUGS)) == (plugs, sockets)
        assert len(PLUGS & {*deal["market"], deal["deck"][0]}) == 9
        assert deal["deck"][-1] == "step3"
    assert len({tuple(deal["market"]) for deal in dealt}) > 1


def test_a_variant_of_one_set_up_step_keeps_the_others_and_the_shuffle(variant):
    dealt = deals(gridrules.load(variant("top_plants: [11]\n")), 3)
    assert {(deal["deck"][0], deal["deck"][-1], len(deal["deck"])) for deal in dealt} == {(11, "step3", 27)}
    assert all(deal["deck"][:-1] != sorted(deal["deck"][:-1]) for deal in dealt)


def rules(says, *lines):
    return f"rules:\n  extra:\n    says: {says}\n    rule: |\n" + "".join(f"      {line}\n" for line in lines)


@pytest.mark.parametrize("matches", ["plant.fuel_free", "not plant.fuel_free", "plant.number > 0"])
def test_the_step_3_card_matches_no_plant_filter(variant, matches):
    text = rules("Some plants leave.", "on game_start:", f"    move [plant for plant in deck if {matches}] to box")
    view = gridrules.load(variant(text)).new_game(3, 0, deal={"deck": ["step3"]}).view(None)
    assert view.deck_size == 1


# Variant rules


def test_a_changed_slot_price_is_the_same_when_listed_checked_and_paid(variant):
    ruleset = gridrules.load(variant(rules("Slots cost 5 more.", "slot_price = inherited + 5")))
    given = {"phase": "build", "turn": "Ann", "regions": ["west"], "cities": {"Ann": ["Essen"]}}
    short, enough = (ruleset.new_game(3, 0, given=given | {"money": {"Ann": money}}) for money in (14, 15))
    assert [str(move) for move in short.legal_moves()] == ["pass"]
    with pytest.raises(gridrules.IllegalMove, match="15"):
        short.play("build Duisburg")
    assert [str(move) for move in enough.legal_moves()] == ["build Duisburg", "pass"]
    enough.play("build Duisburg")
    assert enough.view("Ann").money() == 0


def test_a_changed_storage_limit_is_the_same_when_listed_and_checked(variant):
    ruleset = gridrules.load(variant(rules("Plants store one run.", "plant_storage = plant.burns")))
    game = ruleset.new_game(3, 0, given={"phase": "resources", "turn": "Ann", "plants": {"Ann": [4]}})
    game.play("buy coal 2")
    assert [str(move) for move in game.legal_moves()] == ["pass"]
    with pytest.raises(gridrules.IllegalMove, match="no room"):
        game.play("buy coal")


def test_a_right_used_once_stays_used_in_a_saved_game(variant, tmp_path):
    text = rules(
        "Each player's first token is free.",
        "var player.had_free_token: bool = false",
        "fuel_price = 0 when not player.had_free_token",
        "on fuel_bought:",
        "    player.had_free_token = true",
    )
    given = {"phase": "resources", "turn": "Ann", "plants": {"Ann": [3]}}
    game = gridrules.load(variant(text)).new_game(3, 0, given=given)
    assert game.view("Ann").cost("buy oil") == 0
    game.play("buy oil")
    game.save(tmp_path / "game.yaml")
    assert gridrules.load_game(tmp_path / "game.yaml").view("Ann").cost("buy oil") == 3


def test_a_rule_that_redraws_ends_when_no_acceptable_card_is_left(variant):
    text = rules(
        "Drawn coal plants leave.", "on card_drawn when card burns coal:", "    move card to box", "    draw_plant()"
    )
    given = {"round": 2, "phase": "auction", "turn": "Cy", "market": [3, 7], "deck": [20, 25, 31]}
    game = gridrules.load(variant(text)).new_game(3, 0, given=given)
    game.play("offer 3 3")
    assert (game.view(None).market, game.view(None).deck_size) == ((7,), 0)


# State and replay


def test_two_boards_in_one_process_share_no_table():
    games = [load(f"classic/{board}").new_game(4, 0) for board in ("germany", "benelux", "central-europe", "germany")]
    assert [game.view(None).value("refill", "coal", "main") for game in games] == [5, 3, 6, 5]


def test_queries_change_nothing_and_undo_is_exact():
    states = []
    for game in positions(load("recharged/germany").new_game(2, 1)):
        states.append(game._state.plain())
        view = game.view(game.turn)
        for move in [*list(view.legal_moves())[:3], "build Essen", "buy coal 9"]:
            view.why_not(move)
        view.sample(1)
        assert game._state.plain() == states[-1]
        if game.round == 4:
            break
    while game.moves:
        states.pop()
        game.undo()
        assert game._state.plain() == states[-1]


def test_one_seed_fixes_the_deal_and_the_bots_in_any_process(tmp_path, monkeypatch):
    def saved(name, hash_seed, seed):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        command = ["play", "classic/usa", "--bots", "simple", "--seed", seed, "--save", tmp_path / name]
        subprocess.run([sys.executable, "-m", "gridrules", *command], check=True, capture_output=True)
        return (tmp_path / name).read_text(encoding="utf-8")

    assert saved("a.yaml", "1", "5") == saved("b.yaml", "2", "5") != saved("c.yaml", "1", "6")


def test_a_record_from_other_rules_says_so_when_it_diverges(variant, tmp_path):
    game = gridrules.load(variant("start_money: 90\n")).new_game(3, 0)
    game.play("offer 3 80")
    game.save(tmp_path / "game.yaml")
    variant("start_money: 60\n")
    with pytest.raises(gridrules.RulesetError, match="different rules"):
        gridrules.load_game(tmp_path / "game.yaml")


@pytest.mark.parametrize(("ruleset", "players"), [("classic/benelux", 3), ("recharged/usa", 2)])
def test_every_card_and_token_is_in_one_place_after_every_move(ruleset, players):
    for game in positions(load(ruleset).new_game(players, 3)):
        s, view = game._state, game.view(None)
        cards = [s.world.names["plant"][card] for held in (*s.piles, *s.plants) for card in held]
        assert Counter(cards) == Counter([*ALL_PLANTS, "step3"])
        tokens = Counter(view.supply)
        tokens.update({track.fuel: len(track.tokens) for track in view.fuel_tracks if track.source == "main"})
        for owner in view.order:
            tokens.update(view.fuel(owner))
        assert tokens == {"coal": 24, "oil": 24, "garbage": 24, "uranium": 12}
        assert min(*s.money, *s.supply, *(count for held in s.fuel for count in held)) >= 0
