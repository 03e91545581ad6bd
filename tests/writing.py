"""Small rulesets and games for tests."""

import textwrap

import gridrules
from gridrules.bots.seating import seat_bots
from gridrules.game.playout import play_out


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def variant(folder, text="", extends="classic/germany", name="variant.yaml", **options):
    heading = f"format: 1\nextends: {extends}\n"
    return gridrules.load(write(folder, name, heading + textwrap.dedent(text).lstrip("\n")), **options)


def with_rule(folder, rule, more="", **options):
    """A variant with one rule, `mine`, whose text starts on line 7, column 7."""
    text = textwrap.indent(textwrap.dedent(rule).strip("\n"), " " * 6)
    return variant(folder, f"rules:\n  mine:\n    says: My rule.\n    rule: |\n{text}\n{more}", **options)


def played(ruleset, players=4, seed=1, rounds=100, bot="simple"):
    game = ruleset.new_game(players, seed)
    play_out(game, seat_bots([bot] * players, seed), rounds)
    return game
