"""`gridrules simulate`: a playtest by bots."""

from __future__ import annotations

import itertools
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, force_option, json_option, print_json, print_table, say, tell
from gridrules.cli.playtest_shell import (
    COUNT,
    FILE,
    experiment_on_screen,
    playing_options,
    print_leads,
    require_writable,
    save,
    stopped_status,
    wrapped,
)
from gridrules.game.records.writer import record_text
from gridrules.game.ruleset import Ruleset, load
from gridrules.playtest.report_data import Report, report_of
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.report_tables import abridged_tables, difference_table, length_table
from gridrules.playtest.running.batch import Batch, label, seats_for
from gridrules.playtest.running.row_store import RowStore
from gridrules.playtest.series import PLAYERS, Series, by_players, by_setting, play_series, series_report
from gridrules.playtest.statistics.tally import Results
from gridrules.ruleset.parts import MAX_PLAYERS
from gridrules.ruleset.spans import span_of
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import write_file
from gridrules.source.wording import counted

MOST_FAILURES_SHOWN = 5


def _counts(context: click.Context, option: click.Parameter, text: str | None) -> list[int]:
    spans = [span_of(each.strip()) for each in text.split(",")] if text is not None else []
    if not all(span and len(span) <= MAX_PLAYERS for span in spans):
        raise click.BadParameter("write a number, a range such as 3-6, or a list such as 3,5")
    return sorted({count for span in spans for count in span or ()})


@click.command("simulate")
@click.argument("ruleset")
@click.option("--against", metavar="RULESET", help="Play this one too, on the same seeds, and say what differs.")
@click.option("--vary", metavar="SETTING=A,B,C", help="Play with each of these figures, and chart the effect.")
@click.option("--players", metavar="N", callback=_counts, help="How many play; 3-6 plays each count.  [default: 4]")
@click.option("--games", type=COUNT, default=600, show_default=True, metavar="K", help="Games of each ruleset.")
@playing_options
@click.option("--csv", type=FILE, metavar="FILE", help="Write a row for each game.")
@ruleset_options
@force_option
@json_option
def command(csv: Path | None, html: Path | None, force: bool, as_json: bool, **options: Any) -> None:
    """Have bots play many games, and report what stands out.

    To see what a variant changed: gridrules simulate my.yaml --against EDITION/BOARD

    --module and --edition apply to RULESET only, so the other one can be the same board without them.
    """
    require_writable([csv, html], force)
    with closing(RowStore()) as rows:
        with experiment_on_screen(options["jobs"], options["scheduler"], "reports those so far") as experiment:
            series = _series(options)
            played = play_series(series, experiment, rows.add if csv else lambda more: None)
        if experiment.lost and not experiment.done:
            sys.exit(BAD_INPUT)
        batch, results = next(iter(series.batches.values())), next(iter(played.values()))
        several = len(series.batches) > 1
        report = series_report(series, played) if several else report_of(batch, results)
        try:
            (print_json if as_json else _print_series if several else _print_report)(report)
        finally:  # the files are wanted even if a pager has closed the pipe
            saved = not csv or save(csv, rows.pieces, force, "A row for each game")
            saved &= not html or save(html, lambda: _page(report, batch.rulesets[0], several), force, "The report")
    for value, results in played.items():
        _report_failures(series.batches[value], results, can_replay=series.varied == PLAYERS)
    failed = any(tally.failed for results in played.values() for tally in results.tallies)
    sys.exit(stopped_status(experiment) or (FAILED * failed if saved else BAD_INPUT))


def _series(options: dict[str, Any]) -> Series:
    if options["vary"] is not None and (options["against"] is not None or len(options["players"]) > 1):
        raise click.UsageError("--vary changes one thing at a time, so it takes one player count and no --against")
    rulesets = [load(options["ruleset"], options["modules"], options["edition"])]
    if options["against"] is not None:
        rulesets.append(load(options["against"]))
    batches = []
    for players in options["players"] or [None]:
        seats = seats_for(rulesets, players, options["bots"])
        batches.append(Batch(tuple(rulesets), seats, options["games"], options["seed"], options["max_rounds"]))
        batches[-1].check()
    return by_players(batches) if options["vary"] is None else by_setting(batches[0], options["vary"])


def _page(report: Report, ruleset: Ruleset, several: bool) -> str:
    from gridrules.playtest.reports.html_report import report_page
    from gridrules.playtest.reports.series_report import series_page

    return series_page(report, ruleset.name) if several else report_page(report, ruleset)


def _print_series(series: Report) -> None:
    from gridrules.playtest.reports.series_report import figure_table, leads, opening, text_charts

    for line in [*opening(series), series["notice"], ""]:
        say(wrapped(line))
    print_leads(leads(series))
    say(f"{sentences.how_to_read(series['reports'][0])}\n")
    print_table(*figure_table(series))
    say("\n\n".join(text_charts(series)))


def _print_report(report: Report) -> None:
    for line in [*sentences.opening(report), report["notice"], ""]:
        say(wrapped(line))
    print_leads(sentences.leads(report))
    say(f"{sentences.how_to_read(report)}\n")
    for summary in (difference_table(report), length_table(report)):
        if summary.rows:
            print_table(*summary)
    tables = list(abridged_tables(report))
    if report["against"] and tables:
        say(wrapped(f"The tables below are for {report['ruleset']}; --html and --json have both rulesets.") + "\n")
    for table in tables:
        rows = [[name, *(" ".join(each.cell(report, name)) for each in table.columns)] for name in table.subjects]
        heading = wrapped(f"{table.title}{'. ' * bool(table.note)}{table.note}")
        print_table(table.headers, rows, heading) if rows else say(f"{heading}\n")
    say(wrapped(sentences.how_to_replay(report)))
    say(f"  {report['command']}")
    if sys.stdout.isatty() and tables:  # the top has scrolled away
        say()
        print_leads(sentences.leads(report))
        say(wrapped(report["notice"]))


def _report_failures(batch: Batch, results: Results, can_replay: bool) -> None:
    for ruleset, tally in zip(batch.rulesets, results.tallies, strict=True):
        for failure in tally.first_failures[:MOST_FAILURES_SHOWN]:
            games = counted(tally.failed[failure.cause], "game")
            tell(f"\n{games} of {label(ruleset)} failed like this:\n{failure.diagnostic}")
            if not can_replay:
                tell("To get a record of it, put that figure in a ruleset file, and simulate that.")
                continue
            tell(f"To play it again: {batch.replay_command(ruleset, failure.game)}")
            try:
                tell(f"Its record is in {_keep_record(failure.record)}.")
            except RulesetError as problem:
                tell(problem)
        if (more := len(tally.failures) - MOST_FAILURES_SHOWN) > 0:
            tell(f"\nGames failed in {counted(more, 'more way')}; --json has them all.")


def _keep_record(record: dict[str, Any]) -> Path:
    """In the working directory, under a name that is free or already holds this very record."""
    content = record_text(record, Path()).encode()
    names = (f"failed-{record['seed']}{f'-{copy}' * (copy > 1)}.yaml" for copy in itertools.count(1))
    path = next(each for each in map(Path, names) if not os.path.lexists(each) or _holds(each, content))
    write_file(path, content, overwrite=True)
    return path


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
