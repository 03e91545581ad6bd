import re
from pathlib import Path

import pytest
from checks.broken_files import ERRORS, HEAD, MARK, WARNINGS, grid_map, on_map, rule, ruleset, with_sheet, write

import gridrules
from gridrules.ruleset.checks.file_kinds import examine_subject
from gridrules.ruleset.layers import BUILT_IN, built_in_ids, built_in_names


def check(case, folder, **options):
    return examine_subject(write(case, folder)[0], **options).findings.diagnostics


def at_one_count(case):
    """Most mistakes do not depend on the player count, and one count is quicker to check than five."""
    plain = isinstance(case, str) and case.startswith(HEAD) and "players" not in case
    return f"{case}\nplayers: 4\n" if plain else case


def cases(listed):
    return pytest.mark.parametrize(("code", "case"), listed, ids=[f"{n}-{code}" for n, (code, _) in enumerate(listed)])


@cases(ERRORS)
def test_broken_file_gives_one_error_at_its_line(code, case, tmp_path):
    name, marked = write(at_one_count(case), tmp_path)
    found = examine_subject(name).findings.diagnostics
    assert [(each.severity, each.code, each.where.file, each.where.line) for each in found] == [
        ("error", code, *marked)
    ]
    assert found[0].help or code == "too-deep"
    assert "^" in str(found[0]) or code == "empty-file"


@pytest.mark.slow
@cases(WARNINGS)
def test_likely_typo_gives_one_warning_at_its_line(code, case, tmp_path):
    name, marked = write(at_one_count(case), tmp_path)
    found = examine_subject(name).findings.diagnostics
    assert [(each.severity, each.code, each.where.file, each.where.line) for each in found] == [
        ("warning", code, *marked)
    ]
    path = Path(marked[0])
    lines = path.read_text("utf-8").split("\n")
    line, comment = lines[marked[1] - 1], f"  # allow: {code}"
    # A comment at the end of its line would cut a folded rule in two.
    lines[marked[1] - 1] = f"{comment}\n{line}" if code == "folded-rule" else line + comment
    path.write_text("\n".join(lines), "utf-8")
    assert examine_subject(name).findings.diagnostics == []


def test_an_error_cannot_be_silenced(tmp_path):
    found = check(ruleset("players: 4\nfuels: {coal: {tokens: 2}}  # allow: token-total"), tmp_path)
    assert [each.code for each in found] == ["token-total"]


def test_one_run_reports_every_kind_of_problem_with_errors_first(tmp_path):
    body = """\
players: 3
start_mony: 60
payment: {5: 46}
fuels: {coal: {tokens: 20}}
plant_limit: many
rules:
  no-words: {rule: income = 1}
  bad-syntax: {says: A., rule: forbid build when step = 1}
  bad-name: {says: B., rule: income = 1 when fuel_fre}"""
    found = check(on_map(grid_map(links="  - [A0, Z9, 3]\n"), body), tmp_path)
    assert [(each.code, each.where.line) for each in found] == [
        *[("unknown-city", 73), ("unknown-key", 5), ("missing-key", 10), ("wrong-type", 8), ("syntax", 11)],
        *[("unknown-name", 12), ("token-total", 7), ("falling-income", 6)],
    ]


def test_a_mistake_at_one_player_count_only_is_found(tmp_path):
    found = check(ruleset("sections:\n  - when: {players: 6}\n    disable: [discuont]"), tmp_path)
    assert [each.code for each in found] == ["unknown-rule"]


def test_what_holds_at_several_counts_is_told_once(tmp_path):
    (found,) = check(on_map(grid_map(regions=4)), tmp_path)
    assert found.message.startswith("with 5 players")
    assert found.message.endswith("(likewise with 6 players)")


def test_a_new_player_count_is_asked_for_each_table_that_lacks_it(tmp_path):
    found = check(ruleset("players: 7"), tmp_path)
    assert {(each.code, each.where.line) for each in found} == {("table-hole", 3)}
    assert {"regions_in_play", "end_cities", "refill"} <= {re.findall("'(.*?)'", each.message)[0] for each in found}


USES_FEE = "  other:\n    says: B.\n    rule: income = fee\n"


@pytest.mark.parametrize(
    "case",
    [
        rule("value fee: number = = 1", USES_FEE),
        ruleset(f"rules:\n  mine:\n    rule: 'value fee: number = 1'\n{USES_FEE}"),
        ruleset(f"tables:\n  fee: {{says: A., value: 1}}\nrules:\n{USES_FEE}"),
        ruleset(f"tabels:\n  fee: {{says: A., values: 1}}\nrules:\n{USES_FEE}"),
        ruleset(f"modules: [fees.yaml]\nrules:\n{USES_FEE}"),
        rule("income = fee +", "tables:\n  fee: {says: A., values: 1}"),
        rule('forbid build when city == "Alton" or city.port', "map: nowhere.yaml"),
        rule("fuel_price = 1 when fuel == gas", "fuels: {gas: {tokens: x}}\nrefill: {gas: 1}\nopening_price: {gas: 1}"),
        on_map(grid_map(size=5), "players: 3\nend_citeis: 12"),
        on_map(grid_map(regions=3), "players: 2 to 3"),
        with_sheet("players: 4\nplants: sheet.csv\ntop_plants: [41]", "number,powers\n41,six\n"),
    ],
)
@pytest.mark.slow
def test_what_only_follows_from_a_mistake_is_not_reported(case, tmp_path):
    assert len(found := check(at_one_count(case), tmp_path)) == 1, found


@pytest.mark.parametrize(
    "case",
    [
        rule("procedure refund():\n    if count(deck) == 0:\n        stop\n    move deck to box\n    refund()\n"
             "on game_end:\n    refund()"),
        rule("shown value leader: player or none = first(order)"),
        rule("value fee: number = 1", "sections:\n  - when: {edition: classic}\n    rules:\n"
             "      other: {says: B., rule: income = fee}"),
        rule("slot_open = true", "slots: [{price: 10}, {price: 15, step: 9}, {price: 20, step: 9}]"),
        ruleset("rules:\n  mine:\n    says: A.\n    rule: >\n      income = inherited + 1"),
        ruleset("fuel_markets: {main: {tracks: {uranium: remove}}}\nunused_plants: [11, 17, 23, 28, 34, 39]"),
    ],
)  # fmt: skip
def test_sound_file_that_resembles_a_mistake_is_passed(case, tmp_path):
    assert check(at_one_count(case), tmp_path) == []


def test_loading_also_points_at_the_authors_line_when_an_inherited_rule_stumbles(tmp_path):
    name, marked = write(ruleset(f"piles:\n  deck_top: remove{MARK}"), tmp_path)
    with pytest.raises(gridrules.RulesetError) as caught:
        gridrules.load(name)
    assert [each.where[:2] for each in caught.value.diagnostics] == [marked]


def test_further_columns_of_a_sheet_of_plants_become_attributes(tmp_path):
    files = with_sheet("plants: sheet.csv", "Plant;Fuel;Burns;Powers;Dirty\n04;Coal or oil;3;2;yes\n41;none;0;5;no\n")
    files["variant.yaml"] += "rules:\n  a: {says: A., rule: minimum_bid = 1 when plant.dirty}\n"
    game = gridrules.load(write(files, tmp_path)[0]).new_game(3, given={"market": [3, 4, 5], "phase": "auction"})
    plant = game.view(None).plant(4)
    assert (plant.fuels, plant.burns, plant.powers, game.view(None).plant(41).powers) == (("coal", "oil"), 3, 2, 5)
    game.play("offer 4 1")


def numbered(pattern, count, between=""):
    return between.join(pattern.replace("N", str(number)) for number in range(count))


@pytest.mark.parametrize(
    "case",
    [
        {"variant.yaml": "format: 1\nextends: 0.yaml\n"}
        | {f"{n}.yaml": f"format: 1\nextends: {n + 1}.yaml\n" for n in range(40)},
        ruleset("rules:\n" + numbered("  rN: {says: a, rule: income = 1}\n", 1001)),
        ruleset("rules:\n" + numbered(f"  rN: {{says: a, rule: income = 1{' ' * 15_000}+ 1}}\n", 7)),
        ruleset("payment:\n" + numbered("  N: 1\n", 5001)),
        ruleset("disable: [" + numbered("xN", 10_001, ", ") + "]"),
        ruleset("modules: [" + numbered("trust", 65, ", ") + "]"),
        ruleset("fuels:\n" + numbered("  fN: {tokens: 1}\n", 9)),
        ruleset("fuel_markets: {main: {tracks: {coal: {1-8: 100}}}}"),
        ruleset("fuel_markets: {main: {tracks: {coal: {1-200: 0, 201-400: 0}}}}"),
        ruleset("tables:\n" + numbered("  tN: {says: a, by: [city, plant], values: {Essen: {4: 1}, step 1+: 2}}\n", 5)),
    ],
    ids=range(10),
)
@pytest.mark.slow
def test_past_a_limit_there_is_one_refusal(case, tmp_path):
    (found,) = check(case, tmp_path)
    assert found.code in ("too-large", "too-deep")
    assert found.where.file.startswith(str(tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [*built_in_ids(), "base", *built_in_names("editions"), *built_in_names("modules"), str(BUILT_IN / "template")],
)
def test_built_in_ruleset_has_no_errors_or_warnings(name):
    assert examine_subject(name).findings.diagnostics == []


def test_a_sheet_of_figures_may_have_notes_and_numbers_as_spreadsheets_save_them(tmp_path):
    sheet = "Players;Step;Coal;Remarks\n3,0;1;6;more than usual\n4E+00;1-2;7,00;\n"
    rules = gridrules.load(write(with_sheet("refill: sheet.csv", sheet), tmp_path)[0])
    assert [rules.new_game(count, 1).view(None).value("refill", "coal", "main") for count in (3, 4, 5)] == [6, 7, 5]
