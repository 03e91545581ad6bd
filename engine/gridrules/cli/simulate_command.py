"""`gridrules simulate`: a playtest by bots."""

from __future__ import annotations

import itertools
import os
import shutil
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import click

from gridrules.bots import BUILT_IN_BOTS
from gridrules.cli.options import ruleset_options
from gridrules.cli.output import (
    BAD_INPUT,
    FAILED,
    force_option,
    json_option,
    plain,
    print_json,
    print_table,
    progress_bar,
    say,
    tell,
)
from gridrules.game.inspection import program_for, usual_count
from gridrules.game.record_writer import record_text
from gridrules.game.ruleset import Ruleset, load
from gridrules.playtest.batch import Batch, label
from gridrules.playtest.cluster import Cluster
from gridrules.playtest.playing import Row
from gridrules.playtest.report_data import Report, report_of
from gridrules.playtest.scheduling import Abandoned, Run, Workers, local_workers
from gridrules.playtest.tally import Results
from gridrules.render.report import sentences
from gridrules.render.report.report_tables import abridged_tables, difference_table, length_table
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.files import refuse_existing, write_file
from gridrules.source.located import Location
from gridrules.source.spreadsheet import csv_bytes
from gridrules.source.wording import counted

INTERRUPTED = 130
MOST_FAILURES_SHOWN = 5

_COUNT, _FILE = click.IntRange(min=1), click.Path(path_type=Path, dir_okay=False)


@click.command("simulate")
@click.argument("ruleset")
@click.option("--against", metavar="RULESET", help="Play this one too, on the same seeds, and say what differs.")
@click.option("--players", type=int, metavar="N", help="How many play.  [default: 4]")
@click.option("--games", type=_COUNT, default=600, show_default=True, metavar="K", help="Games of each ruleset.")
@click.option("--seed", type=int, default=0, show_default=True, metavar="S", help="Fixes every game of the batch.")
@click.option(
    "--bots",
    default="strong",
    show_default=True,
    metavar="NAME,...",
    help=f"Who plays: {', '.join(BUILT_IN_BOTS)} or module:Class. The last name fills the seats left; seats rotate.",
)
@click.option("--max-rounds", type=_COUNT, default=50, show_default=True, metavar="R", help="Stop a game after these.")
@click.option("--jobs", type=_COUNT, metavar="J", help="How many processes play.  [default: one for each core]")
@click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster that has this scheduler.")
@click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game.")
@click.option("--html", type=_FILE, metavar="FILE", help="Write the report as one page, with charts.")
@ruleset_options
@force_option
@json_option
def command(csv: Path | None, html: Path | None, force: bool, as_json: bool, **options: Any) -> None:
    """Have bots play many games, and report what stands out.

    To see what a variant changed: gridrules simulate my.yaml --against EDITION/BOARD

    --module and --edition apply to RULESET only, so the other one can be the same board without them.
    """
    if options["jobs"] and options["scheduler"] is not None:
        raise click.UsageError("--jobs is for this computer; on a cluster, every worker plays")
    if csv and html and csv.resolve() == html.resolve():
        raise click.UsageError("--csv and --html name the same file")
    for path in filter(None, (csv, html)):
        _require_writable(path, force)
    with tempfile.TemporaryFile() as rows:
        rows.write(csv_bytes([Row._fields]))
        with redirect_stdout(sys.stderr):  # what a bot prints must stay out of the report
            batch = _batch(options)
            address = options["scheduler"]
            workers = local_workers(batch, options["jobs"]) if address is None else Cluster(batch, address)
            results, status = _play(batch, workers, lambda more: csv and rows.write(csv_bytes(more)))
        if not results.games and status == BAD_INPUT:
            sys.exit(status)
        report = report_of(batch, results)
        try:
            print_json(report) if as_json else _print_report(report)
        finally:  # the files are wanted even if a pager has closed the pipe
            if csv:
                rows.seek(0)
                write_file(csv, rows, overwrite=force)
                tell(f"A row for each game is in {csv}.")
            if html:
                from gridrules.render.report.html_report import report_page

                write_file(html, report_page(report, batch.rulesets[0]), overwrite=force)
                tell(f"The report is in {html}.")
    _report_failures(batch, results)
    sys.exit(status or (FAILED if any(tally.failed for tally in results.tallies) else 0))


def _require_writable(path: Path, force: bool) -> None:
    """Before the games, so that none is played in vain."""
    if not force:
        refuse_existing(path)
    folder = next(each for each in path.absolute().parents if os.path.lexists(each))
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise error("unwritable-file", f"{folder} is not a folder that can be written to", Location(str(path)))


def _batch(options: dict[str, Any]) -> Batch:
    rulesets = [load(options["ruleset"], options["modules"], options["edition"])]
    if options["against"] is not None:
        rulesets.append(load(options["against"]))
    players = _usual_count(rulesets) if options["players"] is None else options["players"]
    for ruleset in rulesets:
        program_for(ruleset, players)
    bots = [name.strip() for name in options["bots"].split(",")]
    if len(bots) > players:
        raise click.BadParameter(f"{len(bots)} names for {players} seats", param_hint="--bots")
    seats = (*bots, *bots[-1:] * (players - len(bots)))
    batch = Batch(tuple(rulesets), seats, options["games"], options["seed"], options["max_rounds"])
    batch.check()
    return batch


def _usual_count(rulesets: list[Ruleset]) -> int:
    usual = usual_count(rulesets[0])
    shared = [count for count in rulesets[0].player_counts if count in rulesets[-1].player_counts]
    return min(shared, key=lambda count: abs(count - usual), default=usual)


def _play(batch: Batch, workers: Workers, on_rows: Callable[[list[Row]], object]) -> tuple[Results, int]:
    """The games that were played, and the exit status if that is not all of them."""
    started, status, problem = time.perf_counter(), 0, None
    with progress_bar("Playing", "; Ctrl-C reports those so far") as on_progress:
        run = Run(batch, on_rows, lambda done: on_progress(done, batch.games))
        try:
            run.play(workers)
        except KeyboardInterrupt:
            status = INTERRUPTED
        except Abandoned as abandoned:
            status, problem = BAD_INPUT, abandoned
    games, seconds = run.results.games * len(batch.rulesets), time.perf_counter() - started
    tell(problem or f"{counted(games, 'game')} in {seconds:.1f} seconds, {games / seconds:,.0f} a second.\n")
    return run.results, status


def _print_report(report: Report) -> None:
    for line in [*sentences.opening(report), report["notice"], ""]:
        say(_wrapped(line))
    _print_leads(report)
    say(f"{sentences.how_to_read(report)}\n")
    for summary in (difference_table(report), length_table(report)):
        if summary.rows:
            print_table(*summary)
    tables = list(abridged_tables(report))
    if report["against"] and tables:
        say(_wrapped(f"The tables below are for {report['ruleset']}; --html and --json have both rulesets.") + "\n")
    for table in tables:
        rows = [[name, *(" ".join(each.cell(report, name)) for each in table.columns)] for name in table.subjects]
        heading = _wrapped(f"{table.title}{'. ' * bool(table.note)}{table.note}")
        print_table(table.headers, rows, heading) if rows else say(f"{heading}\n")
    say(_wrapped(sentences.how_to_replay(report)))
    say(f"  {report['command']}")
    if sys.stdout.isatty() and tables:  # the top has scrolled away
        say()
        _print_leads(report)
        say(_wrapped(report["notice"]))


def _print_leads(report: Report) -> None:
    for lead in sentences.leads(report):
        click.secho(plain(f"{lead.heading}:"), bold=True)
        for sentence in lead.sentences:
            say(_wrapped(sentence, "  - "))
        say(_wrapped(lead.note, "  ") + "\n")


def _wrapped(text: str, start: str = "") -> str:
    """In a file or a pipe, a sentence stays on one line."""
    if not sys.stdout.isatty():
        return start + text
    width = max(shutil.get_terminal_size().columns - 1, 20)
    return textwrap.fill(text, width, initial_indent=start, subsequent_indent=" " * len(start), break_on_hyphens=False)


def _report_failures(batch: Batch, results: Results) -> None:
    for ruleset, tally in zip(batch.rulesets, results.tallies, strict=True):
        for failure in tally.first_failures[:MOST_FAILURES_SHOWN]:
            games = counted(tally.failed[failure.cause], "game")
            tell(f"\n{games} of {label(ruleset)} failed like this:\n{failure.diagnostic}")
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
