"""A diagnostic's fix changes the one thing that is wrong."""

import pytest

from gridrules.editing.applying import applied, fixes_of
from gridrules.ruleset.checks import examine

HEAD = "format: 1\nextends: recharged/germany\n"
RULE = HEAD + "rules:\n  mine:\n    says: Cheap.\n    rule: |\n      {}\n"


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (HEAD + "{}: 60  # more\n", "start_mony", "start_money"),
        (HEAD + "modules: [{}]\n", "fast-bit", "fast-bid"),
        (RULE.format("slot_price = 1 when city == '{}'"), "Esen", "Essen"),
        (RULE.format("income = inherited + player.{}"), "mony", "money"),
        (RULE.format("{} = inherited + 1"), "incme", "income"),
        (HEAD + "rules: {{mine: {{says: Cheap., rule: 'slot_price = 1 when city == \"{}\"'}}}}\n", "Esen", "Essen"),
    ],
)
def test_a_slip_is_mended_in_place(tmp_path, text, wrong, right):
    path = tmp_path / "ruleset.yaml"
    path.write_text(text.format(wrong))
    (fix,) = fixes_of(examine(str(path)).diagnostics[0])
    assert applied(fix.edits) == {path: text.format(right).encode()}


def test_a_warning_can_be_allowed(tmp_path):
    path = tmp_path / "ruleset.yaml"
    path.write_text(RULE.format("value spare: number = 1"))
    (problem,) = examine(str(path)).diagnostics
    path.write_bytes(applied(fixes_of(problem)[-1].edits)[path])
    assert "= 1  # allow: unused\n" in path.read_text()
    assert examine(str(path)).diagnostics == []
