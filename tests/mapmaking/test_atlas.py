import subprocess
import sys

import pytest
from shapely import Point

from gridrules import RulesetError
from gridrules.mapmaking.geography.atlas import countries_within, lakes_within
from gridrules.mapmaking.geography.place_names import place_named, suggested_names, unmistakable_name


def test_a_country_is_found_by_name_or_code_and_holds_its_towns():
    sweden = place_named(" sweden")
    assert sweden == place_named("SE") == place_named("swe")
    assert sweden.land.contains(Point(15.21, 59.27))  # Örebro
    assert not sweden.land.contains(Point(10.75, 59.95))  # Oslo


@pytest.mark.parametrize(("typed", "meant"), [("Swedn", "Sweden"), ("Korea", "South Korea"), ("Bavria", "Bavaria")])
def test_an_unknown_country_suggests_near_names(typed, meant):
    with pytest.raises(RulesetError, match=f"did you mean .*'{meant}'"):
        place_named(typed)


def test_land_runs_on_across_the_date_line():
    assert countries_within((170, 60, 195, 72))[place_named("RU").country].contains(
        Point(184, 67)
    )  # Chukotka, at 176 west


def test_a_part_of_a_country_has_its_small_islands_and_no_others():
    sanday, unst, holy_island = Point(-2.55, 59.25), Point(-0.88, 60.75), Point(-4.63, 53.3)
    scotland = place_named("Scotland").land
    assert [scotland.distance(island) < 0.03 for island in (sanday, unst, holy_island)] == [True, True, False]


def test_lakes_are_found():
    assert lakes_within((10, 55, 20, 62)).contains(Point(13.5, 59.0))  # Vänern


def test_playing_a_game_does_not_import_shapely():
    program = "import sys, gridrules; gridrules.load('classic/usa').new_game(3); sys.exit('shapely' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("Scotland", (-4.25, 55.86), (-1.6, 54.97)),  # Glasgow; Newcastle
        ("england", (-1.6, 54.97), (-3.6, 52.3)),
        ("Wales", (-3.6, 52.3), (-2.24, 53.48)),
        ("Holland", (5.12, 52.09), (4.35, 50.85)),
        ("Deutschland", (13.4, 52.52), (16.37, 48.21)),
        ("Suomi", (23.76, 61.5), (18.07, 59.33)),
        ("UK", (-2.24, 53.48), (-6.3, 53.3)),
        ("Reunion", (55.5, -21.1), (2.35, 48.85)),
        ("Bavaria", (11.58, 48.14), (9.18, 48.78)),
        ("Texas", (-97.74, 30.27), (-97.5, 35.5)),
        ("Georgia", (44.8, 41.7), (-84.4, 33.75)),
        ("Georgia, USA", (-84.4, 33.75), (44.8, 41.7)),
        ("Ukraine", (34.1, 44.95), (38.98, 45.04)),  # Simferopol; Krasnodar
        ("Somalia", (44.06, 9.56), (41.87, 9.6)),  # Hargeisa; Dire Dawa
        ("Somaliland", (44.06, 9.56), (45.3, 2.1)),
    ],
)
def test_a_place_is_found_by_its_everyday_name(name, inside, outside):
    land = place_named(name).land
    assert (land.contains(Point(inside)), land.contains(Point(outside))) == (True, False)


@pytest.mark.parametrize("name", ["Atlantis", "Narnia", "Gondor", "Westeros", "Scandinavia", "", "?!", "x" * 500])
def test_a_name_that_is_like_none_gets_no_suggestion(name):
    with pytest.raises(RulesetError, match="there is no country or province") as problem:
        place_named(name)
    assert "did you mean" not in str(problem.value)


@pytest.mark.parametrize(
    ("name", "inside"),
    [("Republic of Somaliland", (44.06, 9.56)), ("N. Cyprus", (33.6, 35.22)), ("Cyprus No Mans Area", (33, 34.9))],
)
def test_a_name_that_the_release_knew_is_still_found(name, inside):
    assert place_named(name).land.contains(Point(inside)) and name not in suggested_names()


def test_namesakes_must_be_told_apart():
    with pytest.raises(RulesetError, match="'Punjab, Pakistan' or 'Punjab, India'"):
        place_named("Punjab")


def test_every_name_on_offer_is_found_and_can_be_written_in_a_map():
    for name in suggested_names():
        assert place_named(unmistakable_name(place_named(name))) == place_named(name)
