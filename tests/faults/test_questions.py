"""Questions that leave no loophole."""

import re
from pathlib import Path

from writing import with_rule

MANUAL = (Path(__file__).parents[2] / "docs" / "language.md").read_text("utf-8")


def test_the_manuals_offer_is_made_only_to_those_who_can_pay(tmp_path):
    (example,) = (text for text in re.findall(r"```text\n(.*?)```", MANUAL, re.S) if "spare token" in text)
    for money, asked in ((3, False), (4, True)):
        rules = with_rule(tmp_path, example.replace("round_end", "game_start"), f"start_money: {money}")
        assert ("choose yes" in map(str, rules.new_game(3, 1).legal_moves())) == asked
