"""A circle of values that runs through an inherited rule is laid at the author's own line."""

import pytest
from writing import with_rule

from gridrules import RulesetError


@pytest.mark.parametrize("rule", ["is_plug = plant in plugs", "is_plug = count(plugs) > 0"])
def test_the_override_that_closes_the_circle_is_named(tmp_path, rule):
    with pytest.raises(RulesetError) as refusal:
        with_rule(tmp_path, rule, extends="recharged/germany")
    assert [(problem.code, problem.where.line) for problem in refusal.value.diagnostics] == [("endless", 7)]
