"""The workshop shows a playtest's flaws first, and takes a treatment into the designer's own file."""

import pytest
from playtest.broken_variants import CHEAP_GIANT, pump
from playwright.sync_api import expect
from workshop.designing import Designer, open_workshop

from gridrules.web.workshop.figure_grids import take_balance
from gridrules.web.workshop.variant_files import PROPOSAL


def test_taking_a_treatment_changes_the_designers_own_plant_and_table(bench_with, file):
    bench = bench_with(CHEAP_GIANT + "tables:\n  refund: {says: A refund., values: 10}\n" + pump(refund="refund"))
    changes = "plants: {giant: {number: 41}}\ntables: {refund: {values: {2-6 players: 6}}}\n"
    (proposal := file.parent / PROPOSAL).parent.mkdir()
    proposal.write_text(f"format: 1\nextends: ../ruleset.yaml\n{changes}")
    bench.apply(take_balance)
    view = bench.variant.ruleset.new_game(4, 0).view("Ann")
    assert (view.card("giant").number, view.plant("giant").powers, view.value("refund")) == (41, 7, 6)


@pytest.mark.slow
def test_a_flaw_leads_to_its_game_and_to_its_rule(browser, file):
    file.write_text(file.read_text() + "end_cities: 5\nstep_2_cities: 3\n" + pump())
    with open_workshop(file.parent) as url:
        designer = Designer(browser, f"{url}#playtest")
        page = designer.page
        designer.field("Games").fill("2")
        designer.press("Run the playtest")
        expect(page.get_by_role("heading", name="The playtest found 1 flaw.")).to_be_visible()
        designer.press("Watch a game that shows it")
        expect(page.frame_locator("iframe").get_by_text("goes round a money pump").first).to_be_attached()
        designer.press("Back to Playtest")
        designer.press("Change the rule")
        expect(page.locator(".sought")).to_have_attribute("data-key", "resale")
        assert not designer.errors
    assert [path.name for path in file.parent.glob("*.yaml")] == ["ruleset.yaml"]
