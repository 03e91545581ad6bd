"""What a designer can do with a published board's place or fuel after giving it a new name."""

import pytest

from gridrules.web.common import Refusal
from gridrules.web.workshop.own_changes import own_changes
from gridrules.web.workshop.workbench import Workbench


@pytest.fixture
def bench(file):
    renamed = "renamed: {cities: {Wien: Vienna}, regions: {czechia: Bohemia}, fuels: {coal: brown_coal}}"
    file.write_text(f"format: 1\nextends: recharged/central-europe\nplayers: 3\n{renamed}\n", encoding="utf-8")
    return Workbench(file.parent)


@pytest.mark.slow
def test_removing_a_new_name_brings_the_old_one_back_on_a_copied_map(bench):
    bench.edit("put_link", {"a": "Vienna", "b": "Brno", "cost": "9"})
    for change in own_changes(bench.variant):
        if change["title"] in ("The city Wien", "The region czechia"):
            bench.edit("remove_change", {"path": change["path"]})
    regions = {city.name: city.region for city in bench.variant.merged.game_map.cities}
    assert (regions["Wien"], regions["Brno"]) == ("austria", "czechia")
    assert bench.variant.own["renamed"] == {"fuels": {"coal": "brown_coal"}}


def test_a_city_that_an_inherited_rule_needs_is_kept_and_the_refusal_shows_the_way(bench):
    with pytest.raises(Refusal, match="first untick it at the bottom of Rules"):
        bench.edit("remove_city", {"city": "Vienna"})


def test_a_message_spells_a_fuel_as_players_do(bench):
    assert bench.writer().words("brown_coal costs 46") == "brown coal costs 46"


def test_undo_takes_back_what_was_said_of_an_edit(bench):
    bench.edit("paint_region", {"cities": ["Brno"], "region": "Moravia"})
    assert bench.remarks
    bench.travel(forwards=False)
    assert bench.remarks == []
