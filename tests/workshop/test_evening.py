"""A designer's evening, in the browser alone."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from pypdf import PdfReader
from workshop.designing import Designer, open_workshop

import gridrules
from gridrules.cli.main import cli
from gridrules.source.yaml_reader import read_yaml

COMMENT = "# Played with the neighbours: they want it shorter."


def edit_the_map(designer):
    x, y = designer.place("Passau")
    designer.drag((x, y), (x + 15, y + 15))
    designer.press("Add a city")
    x, y = designer.place("Dresden")
    designer.click((x + 55, y - 15))
    designer.enter("Name of the new city", "Goerlitz")
    expect(designer.page.locator(".city.warned")).to_have_attribute("data-city", "Goerlitz")
    designer.enter("Name", "Görlitz")
    designer.click(designer.place("Dresden"))
    designer.enter("Cost", "9")
    designer.drag(designer.place("Görlitz"), designer.place("Frankfurt-O"))
    designer.enter("Cost", "12")
    designer.page.keyboard.press("Control+z")
    designer.settle()
    designer.press("Redo")
    designer.press("Paint regions")
    designer.page.get_by_role("button", name="north-east").click()
    designer.click(designer.place("Görlitz"))


def add_two_rules(designer):
    designer.press("Add Trade-in")
    designer.press("Add to my variant")
    designer.press("Write a rule")
    designer.press("Type it instead")
    designer.field("In plain words, as the rules sheet will say it").fill("All fuel costs 2 more.")
    rule = designer.page.get_by_role("textbox", name="In the rule language")
    rule.fill("fuel_pri")
    expect(designer.page.get_by_role("option", selected=True)).to_contain_text("fuel_price")
    rule.press("Tab")
    designer.page.keyboard.press("Enter")
    rule.press_sequentially(" = inheritd + 2")
    expect(designer.page.locator(".mistake mark")).to_have_text("inheritd")
    rule.fill(rule.input_value().replace("inheritd", "inherited"))
    expect(designer.page.get_by_text("No mistakes in this rule")).to_be_visible()
    designer.press("Save the rule")


def prove(designer):
    page = designer.page
    designer.press("Run the tests")
    expect(page.get_by_text("Did you mean these changes?")).to_be_visible()
    page.get_by_role("button", name=re.compile("^Open ")).first.click()
    expect(page.frame_locator("iframe").get_by_role("button", name="Play on from here")).to_be_visible()
    designer.press("Back to Prove")
    while (accept := page.get_by_role("button", name=re.compile("^Accept "))).count():
        accept.first.click()
        designer.settle()
        page.wait_for_selector(".outcome")
    expect(page.get_by_text("Your variant holds")).to_be_visible()
    expect(page.get_by_text("trial games went well")).to_be_visible()


@pytest.mark.slow
def test_from_an_empty_folder_to_a_printed_variant(browser, tmp_path):
    folder = tmp_path / "evening"
    folder.mkdir()
    file = folder / "ruleset.yaml"
    with open_workshop(folder) as url:
        designer = Designer(browser, url)
        page = designer.page
        designer.field("Name of your variant").fill("Lusatia <b>")
        designer.press("Germany")
        designer.press("Files")
        text = designer.field("ruleset.yaml")
        text.fill(text.input_value().replace("extends:", f"{COMMENT}\nextends:"))
        designer.press("Save the file")
        designer.press("Map")
        edit_the_map(designer)
        designer.press("Figures")
        designer.press("Refill")
        designer.paste("Refill, coal, 4 players, step 1", "6\t7\t4\r\n6\t7\t5\r\n")
        expect(page.locator("td.own small")).to_have_text(["was 5", "was 6", "was 5"])
        designer.press("Rules")
        add_two_rules(designer)
        designer.press("Play")
        expect(page.frame_locator("iframe").get_by_role("button", name="New game")).to_be_visible()
        designer.enter("What they show", "The opening")
        designer.press("Prove")
        prove(designer)

        designer.press("Playtest")
        designer.field("Games").fill("6")
        designer.press("Run the playtest")
        expect(page.frame_locator("iframe").get_by_role("heading", name="Playtest of Lusatia <b>")).to_be_visible()
        designer.press("Print")
        designer.press("Make the PDF")
        address = page.get_by_role("link", name="Open the PDF").get_attribute("href")
        (tmp_path / "printed.pdf").write_bytes(page.request.get(url + address).body())
        expect(page.get_by_role("img", name="The board as it prints")).to_be_visible()
        designer.press("Share")
        with page.expect_download() as download:
            designer.press("Download lusatia-b.gridrules")
        download.value.save_as(tmp_path / "evening.gridrules")

        file.write_text(file.read_text(encoding="utf-8").replace("Lusatia", "Lausitz"), encoding="utf-8")
        expect(page.get_by_role("heading", name="Lausitz <b>")).to_be_visible()
        page.close()
    assert designer.errors == []

    checked = CliRunner().invoke(cli, ["check", str(file)])
    assert checked.exit_code == 0, checked.output
    assert f"{COMMENT}\nextends:" in file.read_text(encoding="utf-8")
    assert read_yaml(folder / "scenarios" / "the-opening.yaml")["name"] == "The opening"
    own, board = read_yaml(file), read_yaml(folder / "map.yaml")
    assert own["refill"] == {"coal": {"4 players": {"step 1": 6, "step 2": 7}, "5 players": {"step 1": 6}}}
    assert [rule["says"][:14] for rule in own["rules"].values()] == ["All fuel costs"]
    assert own["modules"] == ["recipes/trade-in.yaml"]
    assert board["cities"]["Görlitz"]["region"] == "north-east"
    assert board["cities"]["Passau"]["lon"] > 13.43
    assert board["links"][-2:] == [["Görlitz", "Dresden", 9], ["Görlitz", "Frankfurt-O", 12]]
    assert "Görlitz" in "".join(sheet.extract_text() for sheet in PdfReader(tmp_path / "printed.pdf").pages)
    assert gridrules.load(tmp_path / "evening.gridrules").name == "Lusatia <b>"


@pytest.mark.slow
def test_prove_tells_what_a_rule_would_change_on_another_map(browser, file):
    rule = "{says: Each house costs 2 more., rule: slot_price = inherited + 2}"
    file.write_text(f"format: 1\nextends: recharged\nmap: map.yaml\nrules:\n  dear: {rule}\n")
    file.with_name("map.yaml").write_bytes((gridrules.source.files.DATA / "maps/france.yaml").read_bytes())
    with open_workshop(file.parent) as url:
        designer = Designer(browser, url)
        designer.press("Prove")
        designer.press("Run the tests")
        designer.page.wait_for_selector(".outcome")
        noted = designer.page.locator(".panel", has_text="On another map, it would change")
        expect(noted).to_contain_text("Each house costs 2 more.")
        designer.page.close()
    assert designer.errors == []
