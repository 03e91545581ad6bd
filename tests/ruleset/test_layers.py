"""How layers combine."""

import contextlib
import pickle

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from writing import variant, write

import gridrules
from gridrules.ruleset.merging import MERGED_KEYS


def value(rules, players, name, *arguments, **position):
    return rules.new_game(players, 1, given=position).view("Ann").value(name, *arguments)


def test_table_keys_nest_in_any_order_and_merge_by_cell(tmp_path):
    rules = variant(tmp_path, "refill: {step 2: {coal: {3-4 players: 9}}, oil: 1, round 5+: {oil: 0}}")
    coal = [value(rules, players, "refill", "coal", "main", step=step) for players, step in ((3, 2), (3, 1), (5, 2))]
    assert coal == [9, 4, 7]
    assert [value(rules, 3, "refill", "oil", "main", round=number) for number in (4, 5)] == [1, 0]


def test_tables_and_plants_can_be_spreadsheets(tmp_path):
    write(tmp_path, "refill.csv", "Players;Step;Coal;Oil\n3;1;8;7\n")
    write(tmp_path, "plants.csv", "number,fuel,burns,powers\n03,Coal|Oil,1,2\n55,none,0,8\n")
    view = variant(tmp_path, "refill: refill.csv\nplants: plants.csv").new_game(3, 1).view("Ann")
    assert [view.value("refill", fuel, "main") for fuel in ("coal", "oil", "garbage")] == [8, 7, 1]
    assert (view.plant(3), view.plant(55)) == ((3, ("coal", "oil"), 1, 2, 2), (55, (), 0, 8, 0))


def test_an_inherited_key_can_be_removed(tmp_path):
    game = variant(tmp_path, "plants: {3: remove, 13: remove}").new_game(5, 1)
    assert game.view(None).market == (4, 5, 6, 7, 8, 9, 10, 11)
    assert game.view(None).deck_size == 33


def test_the_edition_option_swaps_the_edition_under_an_authors_board(tmp_path):
    text = "map: usa\ndisable: [minimum-rule]\nsections:\n  - {when: {edition: classic}, start_money: 60}"
    assert value(variant(tmp_path, text, extends="recharged"), 3, "start_money") == 50
    assert value(variant(tmp_path, text, extends="recharged", edition="classic"), 3, "start_money") == 60


def test_a_later_layer_can_exclude_an_included_module(tmp_path):
    rules = variant(tmp_path, "exclude_modules: [trust]", extends="recharged/germany")
    assert sorted(rules.new_game(2, 1).view(None).order) == ["Ann", "Bob"]


def test_a_module_narrows_the_player_counts():
    assert gridrules.load("classic/usa", ["trust"]).player_counts == (2,)


def test_a_ruleset_pickles_whole_without_its_files(tmp_path):
    write(tmp_path, "parent.yaml", "format: 1\nextends: classic/usa\nstart_money: 70")
    data = pickle.dumps(variant(tmp_path, extends="parent.yaml"))
    for path in tmp_path.iterdir():
        path.unlink()
    assert value(pickle.loads(data), 6, "start_money") == 70


def test_a_record_names_its_ruleset_relative_to_itself(tmp_path):
    variant(tmp_path / "a", "start_money: 70").new_game(3, 1).save(tmp_path / "a" / "games" / "one.yaml")
    (tmp_path / "a").rename(tmp_path / "b")
    assert gridrules.load_game(tmp_path / "b" / "games" / "one.yaml").view("Ann").money() == 70


def test_the_fingerprint_follows_the_rules_but_not_their_wording(tmp_path):
    def fingerprint(says, rule):
        return (
            variant(tmp_path, f"rules: {{mine: {{says: {says}, rule: {rule}}}}}").new_game(3, 1).record()["fingerprint"]
        )

    assert fingerprint("a", "income = 1") == fingerprint("b", "income  =  (1)") != fingerprint("a", "income = 2")


WORDS = ["coal", "main", "remove", "3", "1-8", "step 2", "tracks", "kind", "auction", "says", "rule", "values", "Essen"]
WORDS += ["tokens", "fuel", "slots", "price", "cities", "when", "players", "deck", "market", "by", "name", "hidden"]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2),
    max_leaves=5,
)
KEYS = [
    *MERGED_KEYS,
    "rules",
    "tables",
    "refill",
    "payment",
    "start_money",
    "players",
    "sections",
    "modules",
    "disable",
]


@settings(derandomize=True, deadline=None, max_examples=200, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(KEYS), ANYTHING)
def test_any_file_starts_a_game_or_raises_our_own_error(tmp_path, key, written):
    with contextlib.suppress(gridrules.RulesetError, gridrules.RuleError):
        assert variant(tmp_path, yaml.safe_dump({key: written})).new_game(seed=1).round >= 1
