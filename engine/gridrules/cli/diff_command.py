"""`gridrules diff`: what two rulesets do differently."""

from __future__ import annotations

import click

from gridrules.cli.block_printing import print_page
from gridrules.cli.options import ruleset_options
from gridrules.cli.output import json_option, print_json
from gridrules.describe.differences import compare, comparison_json, comparison_page
from gridrules.describe.items import describe, programs_of
from gridrules.game.ruleset import load


@click.command()
@click.argument("a", metavar="A")
@click.argument("b", metavar="B")
@click.option("--players", type=int, metavar="N", help="Compare only the game for this many players.")
@ruleset_options
@json_option
def command(a: str, b: str, players: int | None, modules: tuple[str, ...], edition: str | None, as_json: bool) -> None:
    """Show what two rulesets do differently.

    A and B are built-in ids or paths. --module and --edition apply to both; if A and B are the same
    ruleset, they apply to B alone, so that you see what they change.
    """
    first = load(a) if a == b else load(a, modules, edition)
    rulesets = first, load(b, modules, edition)
    comparison = compare(*describe(*((ruleset, programs_of(ruleset, players)) for ruleset in rulesets)))
    if as_json:
        print_json(comparison_json(comparison))
    else:
        print_page(comparison_page(comparison))
