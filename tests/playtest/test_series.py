"""What `simulate --vary` takes for a setting."""

import pytest
from playtest.playtesting import batch_of

from gridrules.game.inspection import program_for
from gridrules.playtest.series import by_setting
from gridrules.source.diagnostics import RulesetError


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("plants.41.powers=1,2", "there is no plant '41'"), ("plants=a.csv,b.csv", "only figures can be varied")],
)
def test_what_is_no_figure_of_the_ruleset_is_refused(text, complaint):
    with pytest.raises(RulesetError, match=complaint):
        by_setting(batch_of("classic/germany", games=1), text)


def test_a_plant_may_be_named_as_it_is_printed():
    series = by_setting(batch_of("classic/germany", games=1), "plants.04.powers=2,3")
    plants = [program_for(batch.rulesets[0], 4).merged.data["plants"] for batch in series.batches.values()]
    assert [each["4"]["powers"] for each in plants] == [2, 3]
