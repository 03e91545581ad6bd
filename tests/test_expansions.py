"""The ten expansion boards: what their scenarios cannot state, and that those scenarios notice every line."""

import copy
from dataclasses import replace
from functools import cache

import pytest

import gridrules
from gridrules.bots.seating import seat_bots
from gridrules.conformance.scenarios.discovery import yaml_files
from gridrules.conformance.scenarios.runner import run_record
from gridrules.game.inspection import evaluate, program_of
from gridrules.game.records.reader import read_records
from gridrules.model.network import is_locked_out
from gridrules.ruleset.layers import built_in_layer, built_in_names, read_stack
from gridrules.source.file_kind import kind_of_file

EDITIONS = ("classic", "recharged")
PLAYER_COUNTS = range(2, 7)
SEEDS = range(25)
MAX_ROUNDS = 100
EXPANSIONS = [
    *("china", "korea", "india", "japan", "france"),
    *("italy", "spain-portugal", "brazil", "quebec", "baden-wurttemberg"),
]
PLUGS = set(range(3, 16))
ALL_PLANTS = {*range(3, 41), 42, 44, 46, 50}

load = cache(gridrules.load)


def deals(ruleset):
    """For each count and seed: the count, the opening market, and the deck from the top."""
    for players in PLAYER_COUNTS:
        for seed in SEEDS:
            game = load(ruleset).new_game(players, seed)
            s = game._state
            deck = [s.world.names["plant"][card] for card in s.piles[s.world.things["pile"]["deck"]]]
            yield players, set(game.view(None).market), deck


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("board", "always", "never"),
    [
        ("france", {11}, {13}),
        ("india", set(), {11}),
        ("spain-portugal", set(), {18, 22, 27}),
        ("brazil", {6, 14, 19, 24, 30, 38}, set()),
        ("quebec", {13, 18, 22, 27, 33, 37, 44, 50}, set()),
    ],
)
def test_some_plants_are_always_dealt_and_some_never(edition, board, always, never):
    dealt = [market | set(deck) for _, market, deck in deals(f"{edition}/{board}")]
    assert all(always <= cards for cards in dealt)
    assert ALL_PLANTS - set.union(*dealt) == never


@pytest.mark.parametrize(("board", "top"), [("france", [11]), ("brazil", [13, 14]), ("quebec", [13, 18, 22])])
def test_the_classic_deck_starts_with_fixed_plants(board, top):
    for _, market, deck in deals(f"classic/{board}"):
        assert (market, deck[: len(top)], deck[-1]) == (set(range(3, 11)), top, "step3")


@pytest.mark.parametrize(
    ("board", "fixed", "under_the_plug"), [("france", {11}, []), ("brazil", {6, 14}, []), ("quebec", set(), [18, 22])]
)
def test_the_recharged_market_is_fixed_plants_and_random_plugs(board, fixed, under_the_plug):
    markets = []
    for _, market, deck in deals(f"recharged/{board}"):
        assert len(market) == 8
        assert market | {deck[0]} <= PLUGS
        assert deck[1 : 1 + len(under_the_plug)] == under_the_plug
        markets.append(market)
    assert set.intersection(*markets) == fixed


def test_recharged_france_removes_a_plug_only_with_three_players():
    for players, market, deck in deals("recharged/france"):
        assert len(PLUGS - {13} - market - set(deck)) == (1 if players == 3 else 0)


@pytest.mark.parametrize("edition", EDITIONS)
def test_chinas_deck_is_in_order_up_to_30_and_then_shuffled_in_two_groups(edition):
    middles, ends = set(), set()
    for _, market, deck in deals(f"{edition}/china"):
        low = [*sorted(market), *(card for card in deck if card != "step3" and card <= 30)]
        middle, end = deck[len(low) - len(market) :][:5], deck[len(low) - len(market) + 5 :]
        assert [*sorted(market), *deck] == [*sorted(low), *middle, *end]
        assert set(middle) == {31, 32, 34, 35, "step3"}
        assert set(end) | {46} == {36, 37, 38, 39, 40, 42, 44, 46, 50}
        middles.add(middle[0])
        ends.add(end[0])
    assert (len(middles), len(ends)) == (5, 9)


def test_italy_never_plays_on_the_three_regions_whose_cities_are_no_network():
    split = {"north-west", "north-east", "centre"}
    zones = {
        players: [set(load("classic/italy").new_game(players, seed).view(None).regions) for seed in range(200)]
        for players in (3, 4)
    }
    assert split not in zones[3]
    assert any(zone > split for zone in zones[4])


@pytest.mark.parametrize("edition", EDITIONS)
def test_japan_refuses_default_starting_cities_at_load(edition):
    with pytest.raises(gridrules.RulesetError, match="cannot be used with japan: The board has starting cities"):
        gridrules.load(f"{edition}/japan", modules=["default-starting-cities"])


# No scenario can notice these keys; `incompatible` has the test above.
NOT_RULES = ("format", "name", "about", "facts", "extends", "when", "waive", "incompatible")


def droppable(part, path=()):
    """The path to each key of a ruleset file or section, and to each entry directly under one."""
    for key, value in part.items():
        if key == "sections":
            for index, section in enumerate(value):
                yield from droppable(section, (*path, key, index))
        elif key not in NOT_RULES:
            yield (*path, key)
            if key == "disable" or isinstance(value, dict):
                yield from ((*path, key, entry) for entry in value)


def without(board, path):
    data = holder = copy.deepcopy(built_in_layer("boards", board).data)
    for key in path[:-1]:
        holder = holder[key]
    if isinstance(holder, list):
        holder.remove(path[-1])
    else:
        del holder[path[-1]]
    return data


@cache
def own_scenarios(board):
    folder = built_in_layer("boards", board).scenario_folder
    return [record for path in yaml_files(folder) if kind_of_file(path) == "record" for record in read_records(path)]


def first_broken_scenario(board, data):
    """The name of the first of the board's own scenarios that fails if this is its ruleset file."""

    @cache
    def ruleset(edition, modules):
        stack = read_stack(f"{edition}/{board}", [(module, data.where) for module in modules])
        stack.chain[-1] = replace(stack.chain[-1], data=data)
        return gridrules.Ruleset(stack)

    for edition in EDITIONS:
        for record in own_scenarios(board):
            if record.data.get("when", {}).get("edition", edition) == edition:
                try:
                    if run_record(record, ruleset(edition, tuple(record.data.get("modules", ())))):
                        return record.name
                except gridrules.RulesetError:
                    return record.name
    return None


@pytest.mark.slow
@pytest.mark.parametrize("board", EXPANSIONS)
def test_dropping_any_rule_or_setting_breaks_one_of_the_boards_own_scenarios(board):
    assert first_broken_scenario(board, built_in_layer("boards", board).data) is None
    paths = droppable(built_in_layer("boards", board).data)
    assert [path for path in paths if not first_broken_scenario(board, without(board, path))] == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("board", built_in_names("boards"))
def test_simple_bots_finish_every_game_and_always_have_a_legal_move(edition, board):
    for players in PLAYER_COUNTS:
        for seed in range(20):
            game = load(f"{edition}/{board}").new_game(players, seed)
            bots = dict(zip(game.view(None).players, seat_bots(["simple"] * players, seed), strict=True))
            while not game.over:
                view = game.view(game.turn)
                # Listing them costs more than the game, and any move that is played was legal.
                assert seed > 1 or view.legal_moves(), f"{players} players, seed {seed}: no legal move"
                if game.round > MAX_ROUNDS:
                    known = "lock-out" in program_of(game).merged.known_flaws and evaluate(game, is_locked_out)
                    assert known, f"{players} players, seed {seed}: no end"
                    break
                game.play(bots[game.turn].choose(view))
            else:
                assert game.winners
