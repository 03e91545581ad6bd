import subprocess
import sys

import pytest
from shapely import Point

from gridrules import RulesetError
from gridrules.mapmaking.geography.atlas import countries_within, country_named, lakes_within


def test_a_country_is_found_by_name_or_code_and_holds_its_towns():
    sweden = country_named(" sweden")
    assert sweden == country_named("SE") == country_named("swe")
    assert sweden.land.contains(Point(15.21, 59.27))  # Örebro
    assert not sweden.land.contains(Point(10.75, 59.95))  # Oslo


@pytest.mark.parametrize(("typed", "meant"), [("Swedn", "Sweden"), ("Korea", "South Korea"), ("UK", "United Kingdom")])
def test_an_unknown_country_suggests_near_names(typed, meant):
    with pytest.raises(RulesetError, match=f"did you mean .*'{meant}'"):
        country_named(typed)


def test_land_runs_on_across_the_date_line():
    assert countries_within((170, 60, 195, 72))[country_named("RU")].contains(Point(184, 67))  # Chukotka, at 176 west


def test_lakes_are_found():
    assert lakes_within((10, 55, 20, 62)).contains(Point(13.5, 59.0))  # Vänern


def test_playing_a_game_does_not_import_shapely():
    program = "import sys, gridrules; gridrules.load('classic/usa').new_game(3); sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
