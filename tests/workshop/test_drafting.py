"""Drafts to choose from, mountain ridges, and a region drafted again."""

import pytest
from workshop.designing import Designer, open_workshop

from gridrules.maps.loading import load_map
from gridrules.web.common import Refusal

# From north to south, just west of Kassel.
RIDGE = {"name": " The  Wall", "cost": "6", "through": [{"lat": 51.6, "lon": 9.2}, {"lat": 51.2, "lon": 9.2}]}


def costs(game_map):
    return {(link.a, link.b): link.cost for link in game_map.links}


def test_a_ridge_raises_the_links_that_cross_it_until_it_is_removed(bench_with):
    bench = bench_with()
    bench.edit("put_link", {"a": "Dortmund", "b": "Kassel", "cost": "17"})
    copy = bench.files.root / "map.yaml"
    copy.write_text(copy.read_text("utf-8").replace("Kassel, 17]", "Kassel, 17, {old: true}]"), "utf-8")
    bench.follow()
    before = costs(bench.variant.merged.game_map)
    bench.edit("add_ridge", RIDGE)
    game_map = bench.variant.merged.game_map
    raised = {ends: cost - before[ends] for ends, cost in costs(game_map).items() if cost != before[ends]}
    assert raised == {("Dortmund", "Kassel"): 6, ("Kassel", "Osnabrück"): 6}
    assert [ridge.name for ridge in game_map.drawing.ridges] == ["The Wall"] and not bench.problems()
    bench.edit("remove_ridge", {"index": 0})
    assert costs(bench.variant.merged.game_map) == before
    assert "Kassel, 17, {old: true}]" in copy.read_text("utf-8")


@pytest.mark.parametrize(
    ("edit", "fields", "reason"),
    [
        ("add_ridge", RIDGE | {"cost": "steep"}, "a whole number"),
        ("add_ridge", RIDGE | {"through": RIDGE["through"][:1]}, "at least two points"),
        ("remove_ridge", {"index": 3}, "no such ridge"),
        ("redraft_region", {"region": "west"}, "drafted from a country"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(bench_with, edit, fields, reason):
    with pytest.raises(Refusal, match=reason):
        bench_with().edit(edit, fields)


@pytest.mark.slow
def test_a_designer_chooses_a_draft_draws_mountains_and_drafts_a_region_again(browser, tmp_path):
    with open_workshop(tmp_path) as url:
        designer = Designer(browser, url)
        designer.field("Country").fill("Bavaria")
        designer.press("Draft the map")
        assert designer.page.locator("svg.draft").count() == 3
        designer.press("Draft 2")
        first = load_map(str(tmp_path / "map.yaml"))

        designer.press("Draw mountains")
        (west, y), (east, _) = designer.place("Würzburg"), designer.place("Passau")
        designer.click((west - 40, y + 150))
        designer.click((east, y + 160))
        designer.press("Finish the ridge")
        second = load_map(str(tmp_path / "map.yaml"))
        assert len(second.drawing.ridges) == len(first.drawing.ridges) + 1
        assert sum(costs(second).values()) > sum(costs(first).values())

        designer.press("Paint regions")
        designer.press("Draft this region again")
        third = load_map(str(tmp_path / "map.yaml"))
        assert len(third.cities) == 42 and third.cities != second.cities
        assert not designer.errors
