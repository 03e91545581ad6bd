import re

import pytest
from checks.broken_files import HABITS, grid_map, on_map, rule, ruleset, write

from gridrules.ruleset.checks.file_kinds import examine_subject


def check(case, folder):
    return examine_subject(write(case, folder)[0]).findings.diagnostics


@pytest.mark.parametrize(("text", "advice"), HABITS)
def test_the_help_shows_what_was_meant(text, advice, tmp_path):
    (found,) = check(rule(text, "players: 4"), tmp_path)
    assert advice in found.help


def test_a_column_of_text_is_called_text(tmp_path):
    map_text = grid_map().replace("A0: {", "A0: {hamn: ja, ").replace("A1: {", "A1: {hamn: nej, ")
    body = "players: 4\nrules:\n  a: {says: A., rule: forbid build when city.hamn}"
    (found,) = check(on_map(map_text, body), tmp_path)
    assert found.message.startswith("this is text,")
    assert '`city.hamn == "ja"`' in found.help


@pytest.mark.parametrize(
    "text",
    [
        "hidden var player.seen: number = 0\non house_built:\n    player.seen = 1",
        "forbid build when step == 3 or step < 2 or step >= 3",
        "on round_end:\n    for step in [4, 5]:\n        if step == 4: shuffle(deck)",
    ],
)
def test_sound_rules_get_no_warning(text, tmp_path):
    assert check(rule(text, "players: 4"), tmp_path) == []


def test_the_lines_offered_for_a_new_player_count_fill_the_holes(tmp_path):
    lines = [re.search("`(.*?)`", each.help)[1] for each in check(ruleset("players: 7"), tmp_path)]
    assert lines and all(re.match(r"\w+: \{7 players: ", line) for line in lines)
    assert "table-hole" not in [each.code for each in check(ruleset("\n".join(["players: 7", *lines])), tmp_path)]
