"""Building rules from sentences in the workshop, and seeing them act."""

import contextlib
import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from workshop.designing import Designer, open_workshop
from workshop.sentence_building import FIRST_FOUND, SEARCH, SentenceBuilder, changed, fragment

import gridrules
from gridrules.conformance.scenarios.discovery import records_in
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.sentences.phrases import Fragment
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop import rule_editing
from gridrules.web.workshop.rule_trial import see_rule_act
from gridrules.web.workshop.sentence_editing import what_fits

HOUSE_RULES = yaml.safe_load(Path(__file__).with_name("house_rules.yaml").read_text(encoding="utf-8"))
USUAL = {"round": 2, "order": ["Ann", "Bob", "Cy"], "regions": ["west", "north-west", "north-east"]}
FIRST = [("sentences", 0)]


def as_lines(house_rule):
    actions = {name: {"says": house_rule["wish"], **action} for name, action in house_rule.get("actions", {}).items()}
    rules = {"mine": {"says": house_rule["wish"], "rule": house_rule["rule"]}}
    return dump_yaml({"actions": actions, "rules": rules} if actions else {"rules": rules})


def with_text(text):
    return as_lines({"wish": "Mine.", "rule": text})


def failures(scenario):
    (record,) = records_in(scenario)
    folder = scenario.parent.parent if scenario.parent.name == "scenarios" else scenario.parent
    return [problem.message for problem in problems_with(record, gridrules.load(folder / "ruleset.yaml"))]


def opened(bench, name="mine"):
    return rule_editing.try_rule(bench.draft(), name, bench.variant.own["rules"][name]["rule"])["sentences"]


@pytest.mark.parametrize("house_rule", HOUSE_RULES, ids=lambda house_rule: house_rule["wish"][:40])
def test_a_house_rule_acts_as_it_was_wished(bench_with, file, house_rule):
    bench_with(as_lines(house_rule))
    money = dict.fromkeys(USUAL["order"], 50) | house_rule["given"].get("money", {})
    scenario = {"format": 1, "ruleset": "ruleset.yaml", "players": USUAL["order"], "deal": house_rule.get("deal", {})}
    scenario |= {"given": USUAL | house_rule["given"] | {"money": money}, "play": house_rule["play"]}
    file.with_name("wish.yaml").write_text(dump_yaml(scenario), encoding="utf-8")
    assert failures(file.with_name("wish.yaml")) == []


def test_opening_and_saving_a_rule_leaves_its_file_as_it_was(bench_with, file):
    bench = bench_with(
        """\
actions:
  trade: {says: Trade., during: [build], takes: {rival: {from: "players  - [player]", ask: "With whom?"}}}  # mine
rules:
  mine:
    says: >
      A trade, over
      two lines.
    rule: |
      on trade:
        pay( rival, (size of deck) )

      income = inherited+1
          when step==1
  inline: {says: Short., rule: minimum_raise = 2}
"""
    )
    before = file.read_bytes()
    for name, rule in bench.variant.own["rules"].items():
        bench.edit("put_sentences", {"old": name, "name": name, "says": rule["says"], "sentences": opened(bench, name)})
        bench.edit("put_rule", {"old": name, "name": name, "says": rule["says"], "rule": rule["rule"]})
    assert opened(bench)["blanks"]["sentences"][0]["phrase"] == "action"
    assert file.read_bytes() == before


def test_a_sentence_with_an_empty_blank_is_not_saved_and_says_which(bench_with, file):
    bench, before = bench_with(), file.read_bytes()
    sentences = changed(bench, None, FIRST, fragment=Fragment("raise value income(player, number)"))["sentences"]
    with pytest.raises(Refusal, match="Fill in “a number” in: the income of the player is"):
        bench.edit("put_sentences", {"old": None, "name": "", "says": "", "sentences": sentences})
    assert file.read_bytes() == before


def test_what_no_longer_fits_after_a_change_is_named(bench_with):
    bench = bench_with(with_text("on house_built:\n  pay(player, 1)\n"))
    after = changed(bench, opened(bench), [*FIRST, ("events", 0)], "mine", fragment=Fragment("event round_end()"))
    assert [gap["message"][:31] for gap in after["unfinished"]] == ["“the player” does not fit there"]


def test_a_blank_offers_only_what_fits_there(bench_with):
    bench = bench_with(with_text("on house_built:\n  give_fuel(player, coal, 1)\n"))
    fitting = what_fits(bench.variant, "mine", fragment(opened(bench)), [*FIRST, ("then", 0), ("fuel", 0)])
    labels = [offer["label"] for offer in fitting["offers"]]
    assert labels[:4] == ["coal", "oil", "garbage", "uranium"]
    assert not {"the player", "the city", "the round"} & set(labels)
    assert fitting["typing"] is None


@pytest.mark.parametrize("effect", ["pay(player, 7)", "end_game()", "for other in players:\n    pay(other, 7)"])
@pytest.mark.parametrize("form", ["if", "once", "ask"])
def test_a_form_that_holds_effects_goes_around_the_one_that_it_is_chosen_on(bench_with, effect, form):
    bench = bench_with(with_text(f"on house_built:\n  {effect}\n"))
    before, address = opened(bench), [*FIRST, ("then", 0)]
    offered = what_fits(bench.variant, "mine", fragment(before), address)["offers"]
    (chosen,) = [offer["fragment"] for offer in offered if offer["fragment"]["phrase"] == form]
    after = changed(bench, before, address, "mine", fragment=fragment(chosen))["sentences"]
    (wrapper,) = after["blanks"]["sentences"][0]["blanks"]["then"]
    assert wrapper["blanks"]["then"] == before["blanks"]["sentences"][0]["blanks"]["then"]


def test_none_is_not_offered_where_it_would_stand_in_a_list(bench_with):
    bench = bench_with(with_text("on turn_end:\n  set_order(players - [player])\n"))
    address = [*FIRST, ("then", 0), ("players", 0), ("player", 0)]
    labels = [offer["label"] for offer in what_fits(bench.variant, "mine", fragment(opened(bench)), address)["offers"]]
    assert "the player" in labels
    assert "none" not in labels


@pytest.mark.parametrize(
    ("typed", "complaint"), [("round", "means something"), ("for", "means something"), ("7up", "letter")]
)
def test_a_new_name_must_be_free(bench_with, typed, complaint):
    bench = bench_with()
    sentences = changed(bench, None, FIRST, fragment=Fragment("keep mark"))["sentences"]
    with pytest.raises(gridrules.RulesetError, match=complaint):
        changed(bench, sentences, [*FIRST, ("name", 0)], typed=typed)


def test_a_new_name_reaches_the_sentences_that_use_it(bench_with):
    bench = bench_with(with_text("var n: number = 0\non turn_end:\n  n = n + 1\n"))
    after = changed(bench, opened(bench), [*FIRST, ("name", 0)], "mine", typed="Turns  so far!")
    assert after["rule"] == "var turns_so_far: number = 0\non turn_end:\n    turns_so_far = turns_so_far + 1\n"


def test_a_new_name_leaves_others_of_the_same_spelling_alone(bench_with):
    text = "on turn_end:\n    let money = player.money\n    pay(player, money)\n"
    other = "on turn_start:\n    let money = 1\n    pay(player, money)\n"
    bench = bench_with(with_text(text + other))
    after = changed(bench, opened(bench), [*FIRST, ("then", 0), ("name", 0)], "mine", typed="cash")
    assert after["rule"] == "on turn_end:\n    let cash = player.money\n    pay(player, cash)\n" + other


def test_words_with_both_kinds_of_quotation_mark_compile(bench_with):
    bench = bench_with(with_text("on turn_end:\n  announce('Say \"go\"')\n"))
    after = changed(bench, opened(bench), [*FIRST, ("then", 0), ("words", 1)], "mine", typed="if it's time")
    assert (after["rule"], after["problems"]) == ('on turn_end:\n    announce("Say ”go” if it\'s time")\n', [])


def test_an_action_comes_and_goes_with_its_rule(bench_with, file):
    plain = bench_with().variant.own.keys()
    bench = bench_with(as_lines(HOUSE_RULES[1]))
    renamed = changed(bench, opened(bench), [*FIRST, ("name", 0)], "mine", typed="spy")["sentences"]
    bench.edit("put_sentences", {"old": "mine", "name": "mine", "says": "", "sentences": renamed})
    assert list(bench.variant.own["actions"]) == ["spy"]
    assert bench.variant.own["actions"]["spy"]["says"].startswith("While it is their turn to offer a plant")
    bench.edit("remove_rule", {"name": "mine"})
    assert bench.variant.own.keys() == plain


def test_typing_pay_is_read_back_as_a_gift_with_a_caution(bench_with):
    tried = rule_editing.try_rule(bench_with().draft(), None, "on house_built:\n  pay(player, 15)")
    assert "receives 15" in tried["reads_as"]
    assert "write `charge`" in tried["cautions"][0]


def test_the_words_that_people_try_find_something_to_type(bench_with):
    words = rule_editing.completions(bench_with().variant)
    meant = {"fewest": "with least", "look": "tell(", "peek": "tell(", "remember": "var ", "once": "once each"}
    for sought, text in meant.items():
        assert any(text in word["word"] for word in words if sought in f"{word['word']} {word['also']}".split()), sought


@pytest.mark.parametrize(
    ("text", "with_it", "without_it"),
    [
        ("slot_price = inherited + 5", "for 15", "for 10"),
        ("forbid build when round == 1", "not allowed", "builds"),
        ("start_money = 70", "70", "50"),
        ("on plant_bought:\n  ask player:\n    pay(player, 7)", "receives 7", "buys plant"),
    ],
)
def test_a_rule_is_seen_to_act_and_kept_as_a_scenario_that_needs_it(bench_with, file, text, with_it, without_it):
    bench = bench_with(with_text(f"{text}\n"))
    moment = see_rule_act(bench.variant, "mine")
    assert with_it in " ".join([*moment["with"], *(value for _, value, _ in moment["figures"])])
    assert without_it in " ".join([*moment["without"], *(value for _, _, value in moment["figures"])])
    bench.edit("keep_moment", {"name": "mine"})
    (kept,) = file.parent.glob("scenarios/*.yaml")
    assert failures(kept) == []
    bench_with()
    assert failures(kept)


@pytest.mark.parametrize(
    ("effect", "said"),
    [
        ("return_fuel(player, coal, 1)", "but found none, so nothing moved"),
        ("unstock(main, uranium, 5)", "takes 5 uranium from the fuel market, but found only 2"),
    ],
)
def test_seeing_a_rule_act_tells_what_it_could_not_move(bench_with, effect, said):
    bench = bench_with(with_text(f"on plant_bought:\n  {effect}\n  pay(player, 3)\n"))
    (shortfall,) = see_rule_act(bench.variant, "mine")["shortfalls"]
    assert said in shortfall


def test_a_moment_that_would_check_nothing_is_not_kept(bench_with):
    bench = bench_with(with_text('on plant_bought:\n  announce("Sold")\n'))
    assert not see_rule_act(bench.variant, "mine")["can_be_kept"]
    with pytest.raises(Refusal, match="would check nothing"):
        bench.edit("keep_moment", {"name": "mine"})


@pytest.mark.slow
def test_a_rule_that_never_fires_is_said_not_to(bench_with):
    bench = bench_with(with_text("on round_end when round == 99:\n  end_game()\n"))
    assert "never fired" in see_rule_act(bench.variant, "mine")["never"]


def take_step(designer, step):
    if step.startswith("> "):
        name, _, place = step.removeprefix("> ").partition("#")
        designer.page.get_by_role("button", name=name, exact=True).nth(int(place or 0) - 1).press("Enter")
    else:
        designer.page.keyboard.insert_text(step)
        designer.page.keyboard.press("Enter")
    designer.settle()


def assert_saved(file, house_rule):
    saved = yaml.safe_load(file.read_text(encoding="utf-8"))
    actions = saved.get("actions", {})
    assert [rule["rule"] for rule in saved["rules"].values()] == [house_rule["rule"]]
    assert actions == {
        name: {"says": actions[name]["says"], **action} for name, action in house_rule.get("actions", {}).items()
    }


@pytest.mark.slow
def test_twenty_house_rules_are_built_from_what_the_search_finds_first(browser, bench_with, file):
    with contextlib.closing(browser.new_page()) as page:
        for house_rule in HOUSE_RULES:
            bench = bench_with()
            builder = SentenceBuilder(bench, page)
            for step in house_rule["steps"]:
                builder.take_step(step)
            assert builder.shown.get("problems") == [], house_rule["wish"]
            bench.edit("put_sentences", {"old": None, "name": "", "says": "", "sentences": builder.shown["sentences"]})
            assert_saved(file, house_rule)


EVERYDAY_WORDS = {
    (): {
        "at the end of each round": "When a round ends, …",
        "oil is cheaper": "The price of a fuel token is [a number] less",
        "fuel price never under 1": "The price of a fuel token is at least [a number]",
    },
    (("then", 1),): {
        "gets 5 Elektro": "the player receives [a number] from the bank",
        "pays another player": "the player pays [a number] to [a player]",
        "everyone pays": "for each player, city, plant or fuel …",
    },
    (("tests", 0),): {
        "Hamburg": "the city is …",
        "step 2": "the Step is …",
        "has no coal": "the player has no tokens of [a fuel]",
        "has 5 cities": "the number of cities of the player is …",
    },
}


@pytest.mark.slow
def test_everyday_words_find_what_they_mean(browser, bench_with):
    bench = bench_with(with_text("on house_built:\n  end_game()\n"))
    with contextlib.closing(browser.new_page()) as page:
        for address, meanings in EVERYDAY_WORDS.items():
            fitting = json.dumps(what_fits(bench.variant, "mine", fragment(opened(bench)), [*FIRST, *address]))
            found = {query: page.evaluate(FIRST_FOUND, [SEARCH, fitting, query])["label"] for query in meanings}
            assert found == meanings


@pytest.mark.slow
def test_house_rules_are_built_on_the_page_with_the_keyboard_alone(browser, bench_with, file):
    with open_workshop(file.parent) as url:
        designer = Designer(browser, url)
        designer.press("Rules")
        for house_rule in (house_rule for house_rule in HOUSE_RULES if house_rule.get("on_the_page")):
            designer.press("Write a rule")
            for step in house_rule["steps"]:
                take_step(designer, step)
            assert "No mistakes" in designer.page.locator(".verdict").inner_text(), house_rule["wish"]
            designer.press("Save the rule")
            assert_saved(file, house_rule)
            designer.press("Undo")
        assert designer.errors == []


@pytest.mark.slow
def test_a_city_is_picked_on_the_map_and_the_rule_is_seen_to_act(browser, file):
    with open_workshop(file.parent) as url:
        designer = Designer(browser, url)
        page = designer.page
        designer.press("Rules")
        designer.press("Write a rule")
        expect(page.get_by_text("Saved in")).to_be_visible()
        for step in ["houses cost more", "5", "> Add: a condition", "city is not"]:
            take_step(designer, step)
        expect(page.get_by_role("button", name="Not saved yet")).to_be_visible()
        designer.press("Save the rule")
        expect(page.get_by_role("alert").filter(has_text="Fill in “a city”")).to_be_visible()
        page.locator('[data-place="Berlin"] circle').click()
        designer.settle()
        designer.press("Type it instead")
        text = page.get_by_role("textbox", name="In the rule language")
        expect(text).to_have_value('slot_price = inherited + 5 when city != "Berlin"\n')
        text.fill('on turn_end:\n    announce("<b>bold</b>")\n    for')
        for key in ("ArrowUp", "ArrowDown", "Tab"):
            page.keyboard.press(key)
        expect(text).to_have_value('on turn_end:\n    announce("<b>bold</b>")\n    for')
        text.fill('slot_price = inherited + 5 when city != "Berlin"')
        designer.press("Use sentences instead")
        designer.field("Short name").fill("dear")
        designer.press("Save the rule")
        designer.press("See it act: dear")
        expect(page.get_by_role("row", name="What happens")).to_contain_text("for 15")
        designer.press("That is right")
        assert failures(file.parent / "scenarios" / "dear.yaml") == []
        assert "once each game" in page.request.get(f"{url}manual/language.md").text()
        assert designer.errors == []
