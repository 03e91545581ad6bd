"""Counters in the workshop's grid."""

import pytest

from gridrules.web.common import Refusal
from gridrules.web.workshop.counter_grid import counter_grid
from gridrules.web.workshop.workbench import Workbench


def rows(bench):
    return {row["labels"][0]: [cell["text"] for cell in row["cells"]] for row in counter_grid(bench.variant)["rows"]}


def test_a_counter_is_added_put_on_sale_and_removed(bench_with, file):
    bench, before = bench_with(), file.read_text()
    bench.edit("set_counters", {"cards": {"Site manager": {"tokens": "4", "prices": ""}, "point": {"tokens": ""}}})
    assert rows(bench) == {"site_manager": ["4", "", "", ""], "point": [""] * 4}
    bench.edit("set_counters", {"cards": {"site_manager": {"prices": "2 at 1-3, 1 at 9"}}})
    assert bench.variant.program.world.counters[0].prices == (1, 1, 2, 2, 3, 3, 9)
    assert rows(bench)["site_manager"] == ["", "2 at 1-3, 1 at 9", "", ""]
    with pytest.raises(Refusal, match="how many cost what"):
        bench.edit("set_counters", {"cards": {"point": {"prices": "cheap"}}})
    for name in ("point", "site_manager"):
        bench.edit("remove_counter", {"name": name})
    assert file.read_text() == before


def test_a_new_track_takes_the_place_of_the_inherited_one(file):
    file.write_text("format: 1\nextends: examples/workers\n")
    bench = Workbench(file.parent)
    bench.edit("set_counters", {"cards": {"worker": {"prices": "9 at 2-3"}}})
    assert bench.variant.program.world.counters[0].prices == (2,) * 9 + (3,) * 9
