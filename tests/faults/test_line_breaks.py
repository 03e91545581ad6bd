"""A long line may be broken wherever the break cannot be its end."""

import pytest
from faults.checking import found, places, rule
from writing import with_rule


@pytest.mark.parametrize(
    "text",
    [
        "value extra: number =\n    30\nstart_money = inherited + extra",
        "start_money =\n    inherited +\n    30",
        "start_money = inherited\n    + 40\n    - 10",
        "start_money = 80 when\n    step == 1 and\n    round ==\n    1",
        "start_money = 80  # more\n\n    # but only at first\n    when step == 1",
        "start_money = first(n for n in [1] if n > 1)\n    otherwise 80",
        "on round_end,\n    game_start:\n    for p in players:\n        let n =\n            30\n        pay(p, n)",
    ],
)
def test_a_broken_line_goes_on(tmp_path, text):
    assert with_rule(tmp_path, text).new_game(3, 1).view("Ann").money() == 80


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("income = inherited +\nstart_money = 60", 7),
        ("income = 1 if step == 1\n    else 2", 7),
        ("income = 1\n    if true else 2", 8),
    ],
)
def test_elsewhere_the_hint_shows_brackets(tmp_path, text, line):
    diagnostics = found(tmp_path, rule(text))
    assert places(diagnostics) == [("error", "syntax", line)]
    assert "(round brackets)" in diagnostics[0].help
