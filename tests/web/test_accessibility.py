"""axe-core finds no serious fault on the table, or on any screen of the workshop."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.test_browser import at_position
from workshop.designing import Designer, open_workshop

pytestmark = pytest.mark.slow

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# A frame holds the table or a report, which is looked at as a page of its own.
AUDIT = """async (exclude) => {
  const { violations } = await axe.run({ exclude }, { iframes: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 5).map(({ target, any }) => `${id} at ${target}: ${any[0]?.message}`));
}"""
TURNS = {
    "auction": "phase: auction, turn: A",
    "fuel": "phase: resources, turn: A, plants: {A: [4, 13]}, hands: {A: [windfall], B: [permit]}",
    "building": "phase: build, turn: A, cities: {A: [Essen]}",
    "powering": "phase: bureaucracy, turn: A, cities: {A: [Essen]}, plants: {A: [4, 13]}",
}


@pytest.fixture
def audit():
    """Looks at a page as it is now. The test fails at its end, with all that was found."""
    if not AXE.exists():
        give_up = pytest.fail if os.environ.get("GRIDRULES_REQUIRE_BROWSER") else pytest.skip
        give_up("this test needs axe-core: run `npm install`")
    faults = []

    def audit(page, moment, with_board=False):  # the board has most of the elements, and takes most of the time
        page.mouse.move(0, 0)
        page.emulate_media(reduced_motion="reduce")  # a colour that is fading in has no contrast to speak of
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        faults.extend(f"{moment}: {fault}" for fault in page.evaluate(AUDIT, [] if with_board else ["#picture"]))

    yield audit
    assert not faults, "\n".join(faults)


def test_the_table(host, sit, rules, audit):
    club = host(invite=True)
    at_position(club, rules.parent, "examples/action-cards", f"{{round: 3, {TURNS['fuel']}}}")
    guest, host_page = sit(club.guest("A"), 390, 844), sit(club)
    audit(guest.page, "the welcome")
    guest.press("To the table")
    guest.page.click('[data-key="do play_card"]')
    guest.page.click("#players .plant.open")
    guest.sees("#outlook", "You receive")
    audit(guest.page, "an action, on a phone")
    guest.page.set_viewport_size({"width": 1366, "height": 768})
    for moment, given in TURNS.items():
        at_position(club, rules.parent, "examples/action-cards", f"{{round: 3, {given}}}")
        guest.settle()
        audit(guest.page, moment, with_board=moment == "building")
    for tool, closing in (("Seats", "Close"), ("New game", "Cancel"), ("Records", "The game in play")):
        host_page.press(tool)
        expect(host_page.page.locator("dialog")).to_be_visible()
        audit(host_page.page, tool)
        host_page.press(closing)
    host_page.sees("#prompt", "move 0 of")
    audit(host_page.page, "a record")
    club.new("recharged/germany", dict.fromkeys("ABC", "simple"))
    club.change("bots", span="all")
    guest.press("To the table")  # of another ruleset
    guest.settle()
    audit(guest.page, "the end")
    guest.press("How it went")
    audit(guest.page, "how it went")


def test_the_workshop(browser, tmp_path, audit, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with open_workshop(tmp_path / "variant") as url:
        designer = Designer(browser, url)
        page = designer.page
        designer.field("Name of your variant").fill("Mine")
        audit(page, "Start")
        designer.press("Germany")
        expect(page.locator("#steps button").first).to_be_visible()
        for step in page.locator("#steps button").all_inner_texts():
            page.locator("#steps").get_by_role("button", name=step, exact=True).click()
            expect(page.locator("#steps [aria-current]")).to_have_text(step)
            designer.settle()
            audit(page, step)
        designer.press("Rules")
        designer.press("Write a rule")
        audit(page, "a new rule")
        page.close()
