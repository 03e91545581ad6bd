"""The commands list, show, diff, sheet and render."""

import json
import xml.etree.ElementTree as ET
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from ruleset_sample import one_edition_each

import gridrules
from gridrules.cli.main import cli
from gridrules.documents.blocks import Bullets, Paragraph, Table
from gridrules.documents.markdown_writer import as_markdown
from gridrules.ruleset.layers import BUILT_IN, built_in_ids, built_in_names

MAP = """format: 1
name: Three
cities: {Aa: {x: 0, y: 0}, Bb: {x: 9, y: 0}, Cc: {x: 4, y: 9}}
links: [[Aa, Bb, 2], [Bb, Cc, 4], [Aa, Cc, COST]]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, code=0):
    result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def report(*arguments):
    return json.loads(run(*arguments, "--json"))


def variant(body, extends="classic/germany", name="mine"):
    Path(f"{name}.yaml").write_text(f"format: 1\nname: Mine\nextends: {extends}\n{body}\n", encoding="utf-8")
    return f"{name}.yaml"


def small_board(name, cost):
    Path(f"{name}-map.yaml").write_text(MAP.replace("COST", str(cost)))
    return variant(f"map: {name}-map.yaml", "classic", name)


def values(shown, name):
    return [(each["players"], each["value"], each["layers"]) for each in shown["values"] if each["name"] == name]


def differences(*arguments):
    return {
        (each["section"], each["name"], *each["case"], tuple(each["players"])): tuple(
            each[side] and each[side]["value"] for side in "ab"
        )
        for each in report("diff", *arguments)["differences"]
    }


def sheet(*arguments, suffix="md"):
    run("sheet", *arguments, "-o", f"sheet.{suffix}", "--force")
    return Path(f"sheet.{suffix}").read_text(encoding="utf-8")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def from_markdown(text):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


ALL = (2, 3, 4, 5, 6)


def test_list_names_everything_that_is_built_in():
    listed = report("list")
    assert [each["id"] for each in listed["rulesets"]] == built_in_ids()
    assert [each["id"] for each in listed["editions"]] == ["classic", "recharged"]
    assert {"id": "usa", "name": "USA", "cities": 42, "links": 87, "regions": 6} in listed["maps"]
    assert all(each["about"] for kind in ("rulesets", "editions", "modules", "bots") for each in listed[kind])
    assert "trust" in run("list", "modules")


def test_show_gives_each_value_with_its_layer_and_player_counts():
    shown = report("show", variant("start_money: 60\nplants: {4: {powers: 2}}"))
    assert values(shown, "start_money") == [([*ALL], 60, ["mine"])]
    assert values(shown, "plant_limit") == [([2], 4, ["classic"]), ([3, 4, 5, 6], 3, ["base"])]
    assert values(shown, "4") == [([*ALL], {"fuel": ["coal"], "burns": 2, "powers": 2}, ["base", "mine"])]
    assert [(each["file"], each["line"]) for each in shown["values"] if each["name"] == "4"] == [("mine.yaml", 5)]


def test_show_credits_a_spreadsheet_to_the_layer_that_names_it():
    Path("plants.csv").write_text("number,fuel,burns,powers\n60,oil,1,9\n")
    top = variant("start_money: 60", variant("plants: plants.csv", name="parent"))
    assert values(report("show", top, "--players", "3"), "60")[0][2] == ["parent"]


def test_show_for_one_player_count():
    assert values(report("show", "classic/germany", "--players", "6"), "end_cities") == [([6], 14, ["base"])]
    assert "not 9" in run("show", "classic/germany", "--players", "9", code=2)


def test_show_passes_on_how_sure_the_facts_are_and_what_is_disabled():
    text = " ".join(run("show", "recharged/china").split())
    assert "From a single source:" in text
    assert "Our own reading:" in text
    assert "trust (2 players)" in text
    assert "bury-highest china" in text.partition("Disabled rules")[2]


def test_show_marks_the_settings_that_no_rule_reads():
    assert report("show", "classic/germany", "--players", "3")["unused"] == []
    mine = variant("disable: [remove-cards]")
    assert report("show", mine, "--players", "3")["unused"] == ["cards_removed"]
    assert "cards_removed 8 classic UNUSED" in " ".join(run("show", mine, "--players", "3").split())


def test_show_ranks_link_costs():
    (costs,) = report("show", small_board("cheap", 3))["link_costs"]
    assert (costs["average"], costs["cheaper"], costs["zones"]) == (3, 0, [])
    (costs,) = report("show", small_board("dear", 93))["link_costs"]
    assert (costs["average"], costs["cheaper"]) == (33, costs["published"])


def test_a_zones_average_is_over_the_links_inside_it():
    ruleset = gridrules.load("classic/benelux")
    game_map = ruleset._program(3).merged.game_map
    zone = report("show", "classic/benelux", "--players", "3")["link_costs"][0]["zones"][0]
    inside = {city.name for city in game_map.cities if city.region in zone["regions"]}
    costs = [link.cost for link in game_map.links if {link.a, link.b} <= inside]
    assert len(zone["regions"]) == 3
    assert zone["average"] == pytest.approx(sum(costs) / len(costs), abs=0.005)


def test_a_ruleset_with_no_zone_can_still_be_shown():
    assert "No game can be set up for 3 players" in run("show", variant("regions_in_play: 9"), "--players", "3")


def test_show_an_edition_or_the_base_alone():
    assert report("show", "classic")["link_costs"] == []
    assert values(report("show", "base"), "start_money")[0][1:] == (50, ["base"])


def test_show_a_module_gives_only_its_own_part():
    shown = report("show", "trust")
    assert shown["players"] == [2]
    assert {layer for each in shown["values"] for layer in each["layers"]} == {"trust"}
    Path("wien.yaml").write_text("format: 1\nname: Wien\ncities: {Wien: {slots: [{price: 5}]}}\n")
    assert values(report("show", "wien.yaml"), "Wien")[0][1] == {"slots": [{"price": 5, "step": 1}]}


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["bury-highest", "discount", "trust-takes-plant", "nuclear-phase-out"])
def test_a_printed_rule_can_be_pasted_and_changes_nothing(rule):
    pasted = variant(run("show", "recharged/germany", "--rule", rule), "recharged/germany")
    assert report("diff", "recharged/germany", pasted)["same"]
    assert report("show", pasted, "--rule", rule)[0]["layer"] == "mine"


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_every_rule_can_be_pasted(edition):
    board, refused = f"{edition}/germany", []
    for rule in gridrules.load(board)._program(2).merged.rules:
        pasted = variant(run("show", board, "--rule", rule.name, "--players", "2"), board)
        result = CliRunner().invoke(cli, ["diff", board, pasted, "--players", "2", "--json"])
        if result.exit_code or not json.loads(result.output)["same"]:
            refused.append((rule.name, result.output[:300]))
    assert refused == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "recharged/germny"], "did you mean 'recharged/germany'?"),
        (["show", "classic/usa", "--rule", "bury-hihgest"], "did you mean 'bury-highest'?"),
        (["show", "missing.yaml"], "no such file"),
        (["show", "recharged/japan", "--module", "default-starting-cities"], "incompatible"),
        (["diff", "classic/usa", "usa"], "name the edition too"),
        (["sheet", "classic/usa", "-o", "a.pdf"], ".html or .md"),
        (["render", "classic", "-o", "a.svg"], "no map"),
        (["render", "classic/usa", "-o", "a.jpg"], ".svg"),
        (["render", "classic/usa", "-o", "a.svg", "--paper", "a4"], "only a PDF"),
        (["render", "classic/usa", "-o", "a.svg", "--move", "3"], "is a ruleset"),
        (["render", "usa", "-o", "a.svg", "--module", "trust"], "is a map"),
        (["render", "cities.csv", "-o", "a.svg"], "gridrules import"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(arguments, message):
    assert message in run(*arguments, code=2)
    assert not list(Path().iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("start_money: 60", {("settings", "start_money", ALL): (50, 60)}),
        ("start_money: 50", {}),
        ("refill: {oil: {4 players: {step 2: 9}}}", {("tables", "refill", "oil", "step 2", (4,)): (4, 9)}),
        ("plant_limit: {step 3: {3-6 players: 4}}", {("tables", "plant_limit", "step 3", (3, 4, 5, 6)): (3, 4)}),
        ("payment: {25+ cities: 160}", {("tables", "payment", "25+ cities", ALL): (150, 160)}),
        ("plants: {50: remove}", {("plants", "50", ALL): ({"powers": 6, "fuel": [], "burns": 0}, None)}),
        ("fuels: {oil: {tokens: 20, colour: '#112233'}}", {("fuels", "oil", ALL): ({"tokens": 24}, {"tokens": 20})}),
        (
            "fuel_markets: {main: {tracks: {oil: {8: 5}}}}",
            {("fuel_markets", "main", "oil", ALL): ({"spaces": {"1-8": 3}}, {"spaces": {"1-7": 3, "8": 5}})},
        ),
        (
            "cities: {Kiel: {slots: [{price: 5}]}}",
            {("cities", "Kiel", ALL): (None, {"slots": [{"price": 5, "step": 1}]})},
        ),
        (
            "rules: {double-storage: {replace: true, says: Other words., rule: 'plant_storage=2*plant.burns'}}",
            {},
        ),
        (
            "rules: {double-storage: {replace: true, says: More., rule: 'plant_storage = 3'}}",
            {("rules", "double-storage", ALL): ("plant_storage = 2 * plant.burns\n", "plant_storage = 3")},
        ),
    ],
)
def test_diff_finds_exactly_what_a_variant_changes(body, expected):
    assert differences("classic/germany", variant(body)) == expected


def test_diff_notices_a_rule_that_only_moved():
    moved = run("show", "classic/germany", "--rule", "money-breaks-ties") + "    before: most-powered-wins"
    order = ["most-powered-wins", "money-breaks-ties"]
    assert differences("classic/germany", variant(moved)) == {("rules", "(order)", ALL): (order, order[::-1])}


def test_diff_lists_links_only_between_related_maps():
    assert differences(small_board("a", 3), small_board("b", 5)) == {("map_links", "Aa", "Cc", ALL): (3, 5)}
    assert list(differences("classic/germany", "classic/usa")) == [("map", "map", ALL)]


@pytest.mark.slow
def test_diff_of_a_ruleset_with_itself_shows_what_the_options_change():
    assert "They play alike" in run("diff", "classic/usa", "classic/usa")
    found = differences("classic/usa", "classic/usa", "--module", "nuclear-phase-out")
    assert list(found) == [("rules", "nuclear-phase-out", ALL)]
    assert differences("classic/usa", "classic/usa", "--edition", "recharged")["settings", "end_cities", (2,)] == (
        21,
        18,
    )


def test_other_player_counts_are_a_difference():
    found = report("diff", "classic/germany", variant("players: 3-4"))
    assert (found["same"], found["differences"], found["b"]["players"]) == (False, [], [3, 4])


def test_the_sheet_says_what_differs_from_the_parent_and_no_more():
    text = sheet(
        variant(
            "start_money: 60\ndisable: [must-buy]\nplants: {4: {powers: 2}}\npayment: {0 cities: 5}\n"
            "city_groups: {ports: {says: Ships call here., cities: [Kiel], slots: [{price: 5}]}}\n"
            "rules: {tip: {says: Everyone earns 1 more., rule: income = inherited + 1}}"
        )
    )
    assert "Play by the rules of Germany (Classic)" in text
    assert "The money that each player starts with: **60** (instead of 50)" in text
    assert "**Tip.** Everyone earns 1 more." in text
    assert "**Must buy.**" in text.partition("Rules that do not apply")[2]
    assert "| 4 | 2 coal, powers 2 | 2 coal, powers 1 |" in text
    assert "**Kiel:** Ships call here. House slots: 5." in text
    assert "| **5** | 22 | 33 |" in text
    assert "Step 3 card" not in text


def test_the_refill_card_is_the_rulebooks():
    card = sheet("classic/germany", "--players", "5").partition("Germany, 5 players")[2]
    assert "| coal | 5 | 7 | 5 |\n| oil | 4 | 5 | 6 |\n| garbage | 3 | 3 | 5 |\n| uranium | 2 | 3 | 2 |" in card


def test_the_refill_card_has_a_row_for_each_track_and_tells_of_rules_that_bend_it():
    korea = sheet("recharged/korea", "--players", "3")
    assert "| south, uranium |" in korea
    assert "north, uranium" not in korea
    assert "plant 39" in sheet("recharged/germany", "--players", "3").partition("Refill cards")[2]
    assert "| oil, round 4+ | 0 | 0 | 0 |" in sheet(variant("refill: {oil: {round 4+: 0}}"), "--players", "3")


def test_the_sheet_gives_the_figures_for_a_player_count_that_the_parent_lacks():
    body = "players: 7\nregions_in_play: 6\nstep_2_cities: 6\nend_cities: 12\ncards_removed: 0\nrefill: 4"
    assert "The network size that starts Step 2: **6**" in sheet(variant(body))


@pytest.mark.parametrize("suffix", ["html", "md"])
def test_an_authors_text_stays_text_on_the_sheet(suffix):
    odd = "<b>x</b> & *a* _b_ `c` [d](e) ~~f~~ | g &amp; \\"
    quoted = json.dumps(odd)
    body = f"about: {quoted}\nrules: {{odd: {{says: {quoted}, rule: income = 1}}}}\n"
    body += f"tables: {{odd: {{says: {quoted}, values: {{step 1: 1, step 2-3: 2}}}}}}"
    text = sheet(variant(body), suffix=suffix)
    page = Page(text) if suffix == "html" else from_markdown(text)
    assert page.text.count(odd) == 3
    assert not page.tags & {"b", "em", "code", "a", "s"}


@pytest.mark.parametrize("text", ["- a", "+ a", "1. a", "12) a", "# a", "> a", "---", "a | b", "    a\n\nb", "![a](b)"])
def test_no_text_starts_a_markdown_block(text):
    page = from_markdown(as_markdown([Paragraph(text), Bullets([[text]]), Table([text], [[text]])]))
    assert page.text.count(" ".join(text.split())) == 4
    assert page.tags == {"p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}


def test_terminal_codes_in_an_authors_text_are_not_printed():
    mine = variant('about: "a\\e[31mb [bold]c"\nrules: {odd: {says: "a\\e[31mb [bold]c", rule: income = 1}}')
    for arguments in (["show", mine], ["diff", "classic/germany", mine]):
        result = CliRunner().invoke(cli, arguments, color=True)
        assert "\x1b[31m" not in result.output
        assert "[bold]c" in result.output


@pytest.mark.parametrize(("command", "file"), [("sheet", "out.html"), ("render", "out.svg")])
def test_a_file_is_overwritten_only_with_force(command, file):
    Path(file).write_text("mine")
    assert "--force" in run(command, "classic/benelux", "-o", file, code=2)
    assert Path(file).read_text() == "mine"
    assert report(command, "classic/benelux", "-o", file, "--force") == {"files": [file]}
    assert "Benelux" in Path(file).read_text(encoding="utf-8")


def drawn(*arguments):
    run("render", *arguments, "-o", "out.svg", "--force")
    return ET.parse("out.svg").getroot()


def houses(root):
    cities = [each for each in root.iter() if each.get("data-city")]
    return sum(each.get("class") == "house" for city in cities for each in city.iter())


def test_render_takes_a_map_file_or_a_built_in_map():
    small_board("a", 3)
    assert [each.get("data-city") for each in drawn("a-map.yaml").iter() if each.get("data-city")] == ["Aa", "Bb", "Cc"]
    assert "Amsterdam" in "".join(drawn("benelux").itertext())


def test_render_draws_a_record_at_any_move():
    game, bot = gridrules.load("classic/benelux").new_game(3, seed=1), gridrules.bot("simple", seed=1)
    while game.round < 3:
        game.play(bot.choose(game.view(game.turn)))
    game.save("game.yaml")
    builds = [number for number, (_, move) in enumerate(game.moves, 1) if move.verb == "build"]
    assert houses(drawn("game.yaml")) == len(builds)
    assert [houses(drawn("game.yaml", "--move", str(move))) for move in (0, builds[0] - 1, builds[0])] == [0, 0, 1]
    assert f"ends after {len(game.moves)}" in run("render", "game.yaml", "-o", "x.svg", "--move", "9999", code=2)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*one_edition_each(), "classic", "recharged", "base"])
def test_every_built_in_ruleset_can_be_described(name):
    assert "start_money" in run("show", name)
    assert "Refill cards" in sheet(name, suffix="html")
    assert report("diff", "classic/germany", name)["same"] == (name == "classic/germany")
    assert "A is classic/germany" in run("diff", "classic/germany", name)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*built_in_names("modules"), *map(str, sorted(BUILT_IN.glob("recipes/*.yaml")))])
def test_every_module_and_recipe_can_be_described(name):
    assert "The module" in run("show", name)
    assert "with the changes below" in sheet(variant("map: germany", "recharged"), "--module", name)


RENAMED = "renamed: {cities: {Wien: Vienna}, regions: {czechia: Bohemia}, fuels: {coal: brown_coal}}"


def test_the_sheet_tells_a_new_name_as_that_and_nothing_more():
    changes, _, _ = sheet(variant(RENAMED, "recharged/central-europe"), "--players", "3").partition("## Refill cards")
    assert changes.partition("with the changes below.")[2].strip().splitlines() == [
        "## New names",
        "",
        "- **Vienna:** the city that a rule or a card may call Wien.",
        "- **Bohemia:** the region that a rule or a card may call czechia.",
        "- **Brown coal:** the fuel that a rule or a card may call coal.",
    ]


def test_the_sheet_compares_a_renamed_thing_with_what_it_was():
    parent = variant(RENAMED, "recharged/central-europe", name="parent")
    text = sheet(variant("renamed: {fuels: {brown_coal: peat}}\nfuels: {peat: {tokens: 30}}", parent), "--players", "3")
    assert "| Peat | 30 tokens | 24 tokens |" in text
    assert "**Peat:** the fuel that a rule or a card may call brown coal." in text
    assert "Vienna" not in text


def test_the_sheet_leaves_a_regions_colour_to_the_board():
    plain = "format: 1\ncities: {Aa: {x: 0, y: 0, region: up}, Bb: {x: 9, y: 0, region: up}}\nlinks: [[Aa, Bb, 2]]\n"
    Path("plain.yaml").write_text(plain)
    Path("painted.yaml").write_text(plain + "regions: {up: {colour: '#b5452f'}}\n")
    parent = variant("map: plain.yaml\nregions_in_play: 1", "classic", name="parent")
    assert "colour" not in sheet(variant("map: painted.yaml", parent), "--players", "3")
