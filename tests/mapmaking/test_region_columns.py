"""Tables whose regions are under another header, or whose links are listed twice."""

import pytest

from gridrules import RulesetError
from gridrules.mapmaking.spreadsheet_import import import_map

LINKS = "from,to,cost\nAlton,Brook,4\nBrook,Dale,5\nDale,Cove,6\n"


@pytest.fixture
def imported(tmp_path):
    def imported(header, cells, links=LINKS):
        rows = map(",".join, zip(["Alton", "Brook", "Cove", "Dale"], cells, strict=True))
        (tmp_path / "c.csv").write_text("\n".join([f"city,{header}", *rows]), "utf-8")
        (tmp_path / "l.csv").write_text(links, "utf-8")
        return import_map("m", tmp_path / "c.csv", tmp_path / "l.csv")

    return imported


@pytest.mark.parametrize("header", ["area", "Région", "Zone", "REGIÓN", "colour"])
def test_regions_are_read_under_their_other_headers(imported, header):
    draft = imported(header, ["red", "red", "blue", "blue"])
    assert [city.region for city in draft.game_map.cities] == ["red", "red", "blue", "blue"]
    assert draft.warnings == [] and "is read as the regions" in draft.remarks[0]


@pytest.mark.parametrize(("header", "last"), [("Landesteil", "south"), ("area", "")])
def test_a_column_that_only_looks_like_regions_gets_a_warning_that_says_how(imported, header, last):
    draft = imported(header, ["north", "north", "south", last])
    (warning,) = draft.warnings
    assert not draft.game_map.regions and "unless it is called 'region'" in warning.message


@pytest.mark.parametrize(("header", "cells"), [("area", ["12", "40", "7", "33"]), ("port", ["yes", "no", "no", "yes"])])
def test_other_columns_stay_attributes(imported, header, cells):
    draft = imported(header, cells)
    assert (draft.warnings, draft.game_map.regions, header in draft.game_map.cities[0].attributes) == ([], (), True)


def test_a_link_may_be_listed_from_both_ends_at_one_cost(imported):
    assert len(imported("region", "aabb", LINKS + "brook,Alton,4\nCove,Dale,6\n").game_map.links) == 3
    with pytest.raises(RulesetError, match="linked twice, on lines 2 and 5"):
        imported("region", "aabb", LINKS + "Brook,Alton,9\n")


def test_a_link_whose_two_rows_disagree_on_an_attribute_is_not_merged(imported):
    links = "from,to,cost,sea\nAlton,Brook,4,yes\nBrook,Dale,5,no\nDale,Cove,6,no\nBrook,Alton,4,"
    assert imported("region", "aabb", links + "Yes").game_map.links[0].attributes == {"sea": True}
    with pytest.raises(RulesetError, match="linked twice, on lines 2 and 5"):
        imported("region", "aabb", links + "no")


def test_import_says_which_columns_of_links_are_text_and_which_it_leaves_out(imported):
    links = (
        'from,to,cost,sea,toll,2nd try,notes\nAlton,Brook,4,yes,"1,500",a,hm\nBrook,Dale,5,no,3,,\nDale,Cove,6,no,,,'
    )
    left_out, *_, text = imported("region", "aabb", links).remarks
    assert left_out.endswith("it is not imported: '2nd try'.")
    assert text.startswith("The column 'toll' is text") and '`link.toll == "1,500"`' in text
