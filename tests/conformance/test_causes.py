"""What a variant is told about the scenarios that it inherits: figures, superseded rules, causes and accepting."""

import pytest
from conformance.authoring import buying, check, report, scenario, statuses, write

from gridrules import RulesetError
from gridrules.conformance.cases import Outcome
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.inheritance import accepting
from gridrules.conformance.inheritance.causes import Cause
from gridrules.conformance.suites import suite_of
from gridrules.source.located import NOWHERE

PARENT = "format: 1\nextends: classic/germany\nplayers: 3\n"
ACCEPTED = "child/scenarios/ruleset.accepted.yaml"
BUILD = "given: {phase: build, turn: Ann}\nplay:\n- Ann: build Essen\n- expect: {money: {Ann: 40}}"
INCOME = "given: {phase: bureaucracy, turn: Ann}\nplay:\n- Ann: pass\n- expect: {money: {Ann: 60}}"
TAX = "  tax: {says: Coal costs more., rule: fuel_price = inherited + 1 when fuel == coal}\n"
FEE = "  fee:\n    says: A house costs 1 more.\n    rule: |\n      on house_built:\n          charge(player, 1)\n"
PASSING = {"Coal": "passed", "House": "passed", "Income": "passed"}


@pytest.fixture
def child(folder):
    write(folder / "parent/ruleset.yaml", PARENT)
    house = scenario("House", "deal: {regions: [west, east, north-west]}\n" + BUILD)
    write(folder / "parent/scenarios/a.yaml", "---\n".join([buying("Coal", "coal", 49), house]))
    write(folder / "parent/scenarios/b.yaml", scenario("Income", INCOME))
    return lambda text: write(folder / "child/ruleset.yaml", f"format: 1\nextends: ../parent/ruleset.yaml\n{text}")


def causes(*arguments):
    return {each["name"]: each["scenarios"] for each in report(*arguments)["causes"]}


@pytest.mark.parametrize(
    "figures",
    [
        "start_money: 60\npayment: {0: 12}\nslots: [{price: 7}]\nplants: {5: remove}",
        "fuel_markets: {main: {tracks: {coal: {1-2: 0}}}}\ncities: {Essen: {slots: [{price: 30}]}}",
        "fuels: {gas: {tokens: 9}}\nopening_price: {gas: 1}\nrefill: {gas: 1}\nplants: {5: {fuel: gas}}",
    ],
)
def test_changed_figures_fail_nothing(child, figures):
    assert statuses(child(figures)) == PASSING


def test_added_components_and_the_slots_of_one_city_are_listed_as_figures(child):
    added = "plants: {51: {powers: 7}}\nfuel_markets: {main: {tracks: {oil: {9: 3}}}}\n"
    slots = "cities: {Essen: {slots: [{price: 30}]}}\ncity_groups: {dear: {cities: [Kiel], slots: [{price: 40}]}}"
    assert {each["name"]: each["changes"] for each in report(child(added + slots))["figures"]} == {
        "plants": ["51 (new)"],
        "fuel_markets": ["main, tracks, oil, 9 (new)"],
        "slots": ["dear", "Essen"],
    }


def test_a_stray_rule_among_changed_figures_is_named_first_and_the_figures_are_shown(child):
    result = check(child(f"start_money: 60\nrules:\n{FEE}"))
    assert result.exit_code == 1
    assert result.output.startswith("FAILED: your rule `fee` changes 1 inherited scenario [")
    assert "money of Ann: expected 40, found 39" in result.output and "start_money: 50 -> 60" in result.output


def test_a_scenario_about_a_disabled_or_replaced_rule_is_superseded_but_hides_no_stray_rule(child):
    assert statuses(child("disable: [income]")) == PASSING | {"Income": "superseded"}
    replaced = "rules:\n  income: {replace: true, says: All get 5., rule: income = 5}\n"
    assert statuses(child(replaced + FEE)) == PASSING | {"Income": "superseded", "House": "failed"}
    assert "child replaces the rule `income`" in check(child(replaced), "-v").output


def test_a_rule_is_not_blamed_for_the_rule_that_uses_its_value(child):
    rate = "  rate: {says: The rate., rule: 'value rate: number = 1'}\n"
    assert causes(child(f"rules:\n{rate}{TAX.replace('+ 1', '+ rate')}{FEE}")) == {"tax": ["Coal"], "fee": ["House"]}


def test_what_is_accepted_is_pinned_and_a_different_outcome_fails_again(child, folder):
    assert check(child(f"rules:\n{TAX}"), "--accept").exit_code == 0
    assert statuses(child(f"start_money: 70\nrules:\n{TAX}")) == PASSING | {"Coal": "accepted"}
    result = check(child(f"rules:\n{TAX.replace('+ 1', '+ 2')}"))
    assert result.exit_code == 1 and "what was accepted is: money of Ann: expected 49, found 48" in result.output
    third = f"format: 1\nextends: ../child/ruleset.yaml\nrules:\n{TAX.replace('tax', 'levy')}"
    child(f"rules:\n{TAX}")
    assert causes(write(folder / "third/ruleset.yaml", third)) == {"levy": ["Coal"]}


def test_one_group_can_be_accepted_and_its_reason_is_kept_until_it_is_needless(child, folder):
    ruleset, pinned = child(f"rules:\n{TAX}{FEE}"), folder / ACCEPTED
    assert "did you mean 'tax'?" in check(ruleset, "--accept-only", "taxx").output and not pinned.exists()
    assert causes(ruleset, "--accept-only", "tax") == {"fee": ["House"]}
    pinned.write_text(pinned.read_text().replace("Coal costs more.", "My own words."))
    assert check(child(f"rules:\n{TAX.replace('+ 1', '+ 2')}"), "--accept").exit_code == 0
    assert "My own words." in pinned.read_text() and "found 48" not in pinned.read_text()
    assert "warning[needless-acceptance]" in check(child("")).output
    assert "warning" not in check(child(""), "--accept").output


def test_an_own_scenario_cannot_be_accepted_and_a_broken_file_is_left_as_it_is(child, folder):
    write(folder / "child/scenarios/own.yaml", buying("Wrong", "coal", 7))
    assert check(child(""), "--accept").exit_code == 1 and not (folder / ACCEPTED).exists()
    broken = write(folder / ACCEPTED, "format: 1\naccepted: {tax: {reason: Mine.}}\n")
    result = check(child(f"rules:\n{TAX}"), "--accept")
    assert result.exit_code == 2 and "ruleset.accepted.yaml:2" in result.output and "Mine." in broken.read_text()


def test_nothing_is_accepted_into_an_installed_package(monkeypatch):
    written = []
    monkeypatch.setattr(accepting, "_INSTALLED", True)
    monkeypatch.setattr(accepting, "write_accepted", lambda *arguments: written.append(arguments))
    suite = suite_of(FileCache(), "classic/germany")
    failed = Outcome("Coal", NOWHERE, "failed", cause=Cause("tax", "a tax"), difference="it differs")
    with pytest.raises(RulesetError, match="lost at the next upgrade"):
        accepting.accept(suite, [failed])
    assert not written


def test_each_edition_that_a_ruleset_names_is_tested_and_any_other_is_reported(child):
    assert "was not tested on recharged" in check(child("")).output
    found = report(child(f"sections:\n- when: {{edition: recharged}}\n  rules:\n  {TAX}"))
    assert found["editions_left_out"] == []
    assert [each["status"] for each in found["tests"] if each["name"] == "Coal"] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("base", "exit_code", "words"),
    [
        ("extends: recharged/italy", 1, "FAILED: your rule `fee` changes"),
        ("extends: recharged\nmap: italy", 0, "On another map, your rule `fee` would change"),
    ],
)
def test_a_rule_about_building_shows_on_a_map_that_no_inherited_scenario_builds_on(tmp_path, base, exit_code, words):
    result = check(write(tmp_path / "variant.yaml", f"format: 1\n{base}\nplayers: 3\nrules:\n{FEE}"))
    assert (result.exit_code, result.output.startswith(words)) == (exit_code, True), result.output


def test_a_rule_and_an_action_that_need_each_other_are_each_blamed_for_their_own_changes(child, folder):
    running = "given: {phase: bureaucracy, turn: Ann, plants: {Ann: [13]}, cities: {Ann: 1}}\nplay:\n"
    shopping = "given: {phase: resources, turn: Ann, plants: {Ann: [13]}}\nplay:\n- expect: {legal: [pass]}"
    scenarios = [scenario("Power", running + "- expect: {powered: {Ann: 1}}"), scenario("Moves", shopping)]
    write(folder / "parent/scenarios/a.yaml", "---\n".join(scenarios))
    variant = """
actions:
  man: {says: Man a plant., during: [resources], takes: {plant: "[p for p in player.plants if not p.manned]"}}
rules:
  crews:
    says: A plant without a crew powers nothing.
    rule: |
      var plant.manned: bool = false reset each round
      plant_output = 0 when plant.owner != none and not plant.manned
      on man:
          plant.manned = true
"""
    assert causes(child(variant)) == {"crews": ["Power"], "man": ["Moves"]}
