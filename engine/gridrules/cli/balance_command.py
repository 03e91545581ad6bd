"""`gridrules balance`: the smallest changes that bring a ruleset to a target."""

from __future__ import annotations

import shutil
import sys
from pathlib import Path
from typing import Any

import click

from gridrules.cli.options import output_option
from gridrules.cli.output import BAD_INPUT, FAILED, force_option, json_option, print_json, print_table, say, tell
from gridrules.cli.playtest_shell import (
    COUNT,
    experiment_on_screen,
    playing_options,
    print_leads,
    require_writable,
    save,
    stopped_status,
    wrapped,
)
from gridrules.game.ruleset import load
from gridrules.playtest.balancing.balancer import Request, balance, refuse_own_file, require_layer_name
from gridrules.playtest.balancing.goals import usual_reference
from gridrules.playtest.report_data import Report
from gridrules.playtest.reports import balance_report
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.source.shared_file import is_shared_file

# A narrower terminal has no room for the table's charts.
_WIDTH_FOR_CHARTS = 130


@click.command("balance")
@click.argument("ruleset")
@output_option("OUT.yaml", "Where to write the changes, as a layer that extends RULESET.")
@click.option(
    "--like",
    metavar="RULESET",
    help=f"Aim for its length, fuel prices and shortages, with no region ahead.  [default: {usual_reference()}]",
)
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="WHAT=FIGURE",
    help="Aim for rounds=10, rounds=9-11, price.FUEL=4.5, shortage.FUEL=10% or regions=even. "
    "Without --like, only for these.",
)
@click.option(
    "--keep",
    multiple=True,
    metavar="SETTING",
    help="Leave it as it is: refill, opening_price, thresholds or links, "
    "or a part, as in refill.FUEL, end_cities or links.REGION.",
)
@click.option("--players", type=int, metavar="N", help="How many play.  [default: 4]")
@click.option(
    "--games",
    type=COUNT,
    default=Request.games,
    show_default=True,
    metavar="K",
    help=f"Games for each of before, after and target: at least {FEWEST_FOR_TEST}. "
    "The search takes up to five times as many.",
)
@playing_options
@force_option
@json_option
def command(ruleset: str, output: Path, html: Path | None, force: bool, as_json: bool, **options: Any) -> None:
    """Search for the smallest changes that bring a ruleset to a target.

    It may change refills, opening prices, thresholds and link costs. RULESET itself is never edited.
    """
    original, like = load(ruleset), options.pop("like")
    shared_file = Path(ruleset) if is_shared_file(ruleset) else None
    require_layer_name(output)
    for path in filter(None, [output, html]):
        refuse_own_file(path, original, shared_file)
    require_writable([output, html], force)
    with experiment_on_screen(options.pop("jobs"), options.pop("scheduler"), "keeps the best so far") as experiment:
        balanced = balance(Request(original, None if like is None else load(like), **options), experiment)
    if not balanced:
        tell("Stopped before any change was found that helps, so nothing is written.")
        sys.exit(stopped_status(experiment))
    report, layer = balanced.report, balanced.text(output, shared_file)
    try:
        print_json(report) if as_json else _print_report(report)
    finally:  # the files are wanted even if a pager has closed the pipe
        saved = save(output, lambda: layer, force, "The new layer")
        if html:
            saved &= save(html, lambda: balance_report.balance_page(report, original.name, layer), force, "The report")
    sys.exit(stopped_status(experiment) or (FAILED * (not report["reached"]) if saved else BAD_INPUT))


def _print_report(report: Report) -> None:
    for line in [*balance_report.opening(report), report["notice"], ""]:
        say(wrapped(line))
    charts = not sys.stdout.isatty() or shutil.get_terminal_size().columns >= _WIDTH_FOR_CHARTS
    print_table(*balance_report.goal_table(report, charts))
    say(wrapped(f"{balance_report.how_to_read(report)}{f' {balance_report.GAUGE_KEY}' * charts}") + "\n")
    print_leads(balance_report.leads(report))
