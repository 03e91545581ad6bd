"""In the browser: what is typed outlives a reload, Back, a refusal and a stopped server, and the page says so."""

import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from workshop.designing import Designer, open_workshop

from gridrules.source.yaml_reader import read_yaml

pytestmark = pytest.mark.slow


@pytest.fixture
def designer(browser, file):
    with open_workshop(file.parent) as url:
        designer = Designer(browser, url)
        yield designer
        designer.page.close()
    assert designer.errors == []


def hold_edits(page):
    """Keeps each edit from the server until the function that this gives is called."""
    held = []
    page.route("**/api/edit", lambda route: held.append(route))

    def release():
        page.wait_for_timeout(100)
        for route in held:
            route.continue_()
        page.unroute("**/api/edit")

    return release


def test_half_a_rule_and_a_refused_plant_are_still_there_after_back_and_a_reload(designer):
    page, footer = designer.page, designer.page.locator("footer")
    words = "In plain words, as the rules sheet will say it"
    designer.press("Cards")
    designer.enter("Number", "13")
    expect(page.get_by_text("There is a plant 13 already")).to_be_visible()
    designer.enter("plants, 4, powers", "many")
    designer.press("Rules")
    designer.press("Write a rule")
    designer.field(words).fill("Half a th")
    page.go_back()
    expect(designer.field("Number")).to_have_value("13")
    page.reload()
    expect(designer.field("plants, 4, powers")).to_have_value("many")
    page.go_forward()
    expect(designer.field(words)).to_have_value("Half a th")
    expect(footer).not_to_contain_text("Saved in")
    designer.press("Not saved yet: 3 things that you typed")
    for _ in range(3):
        page.get_by_role("button", name="Drop it").first.click()
    expect(footer).to_contain_text("Saved in")


def test_an_edit_that_the_stopped_server_never_got_is_kept_and_not_called_saved(browser, file):
    with open_workshop(file.parent) as url:
        designer = Designer(browser, url)
        designer.press("Share")
    page, footer = designer.page, designer.page.locator("footer")
    designer.enter("Name", "Fridays")
    expect(page.get_by_text("nothing is being saved")).to_be_visible()
    expect(footer).to_contain_text("Not saved yet")
    with open_workshop(file.parent, urlsplit(url).port):
        expect(page.get_by_text("nothing is being saved")).to_be_hidden()
        designer.field("Name").press("Enter")
        expect(footer).to_contain_text("Saved in")
        page.close()
    assert (read_yaml(file)["name"], designer.errors) == ("Fridays", [])


def test_what_is_typed_just_before_the_next_click_counts(designer, file, tmp_path):
    page = designer.page
    designer.settle()
    designer.click(designer.place("Flensburg"))
    release = hold_edits(page)
    designer.field("Name").fill("Flensborg")
    page.get_by_role("textbox", name="Kiel").fill("1")
    release()
    expect(page.get_by_role("heading", name="Flensborg")).to_be_visible()
    page.keyboard.type("2\n")
    designer.settle()
    links = designer.page.request.post(
        page.url.split("#")[0] + "api/look", data={"version": None, "screen": "map", "options": {}}
    )
    assert [link["cost"] for link in links.json()["data"]["links"] if "Flensborg" in (link["a"], link["b"])] == [12]

    designer.press("Share")
    designer.field("Name").fill("Fridays")
    with page.expect_download() as download:
        designer.press("Download house-rules.gridrules")
    assert download.value.suggested_filename == "fridays.gridrules"
    assert b"Fridays" in zipfile.ZipFile(download.value.path()).read("ruleset.yaml")


def test_a_region_that_undo_took_away_is_no_longer_the_brush(designer):
    page = designer.page
    designer.press("Paint regions")
    designer.enter("A new region", "Coast")
    designer.click(designer.place("Kiel"))
    expect(page.locator(".region", has_text="Coast")).to_contain_text("1 city")
    designer.press("Undo")
    expect(page.locator(".region", has_text="Coast")).to_have_count(0)
    expect(page.locator(".region[aria-pressed=true]")).to_have_count(1)


def test_a_recipes_figure_and_a_warnings_button_work_on_the_page(designer, file):
    page = designer.page
    designer.press("Rules")
    designer.press("Add Lobbying")
    designer.field("What a look at the top card costs").fill("4")
    expect(page.get_by_text("A look at the top card costs 4.")).to_be_visible()
    designer.press("Add to my variant")
    designer.enter("What a look at the top card costs", "6")
    expect(page.get_by_text("A look at the top card costs 6.")).to_be_visible()
    designer.press("Cards")
    designer.enter("fuels, coal, tokens", "20")
    designer.press("Show 1 mistake")
    designer.press("Make it 24 tokens")
    expect(page.get_by_text("No mistakes found")).to_be_visible()
