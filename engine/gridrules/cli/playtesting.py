"""Playtests by bots: `simulate` and `balance`.

Each prints its report before it saves its files, and saves them whatever becomes of the printing. What draws charts
or needs NumPy is slow to import, so it is imported where it is used.
"""

from __future__ import annotations

import itertools
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from gridrules.bots import BUILT_IN_BOTS
from gridrules.cli.options import Command, output_option, ruleset_argument
from gridrules.cli.output import BAD_INPUT, FAILED, force_option, json_option, print_json, progress_bar, tell
from gridrules.documents.blocks import Block
from gridrules.documents.html_writer import report_html
from gridrules.documents.terminal_writer import print_blocks
from gridrules.game.records.writer import record_text
from gridrules.game.ruleset import Ruleset, load
from gridrules.playtest.balancing.goals import USUAL_GAMES, usual_reference
from gridrules.playtest.report_data import FlawData, report_of
from gridrules.playtest.reports.playtest_report import playtest_blocks
from gridrules.playtest.running.batch import Batch, arguments, label, seats_for
from gridrules.playtest.running.batch_runner import BatchRunner, Progress
from gridrules.playtest.running.game_store import games_folder
from gridrules.playtest.running.row_store import RowStore
from gridrules.playtest.series import (
    PLAYERS,
    Playtest,
    Series,
    Varied,
    by_players,
    by_setting,
    play_series,
    series_report,
)
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.playtest.statistics.tally import Results
from gridrules.ruleset.parts import MAX_PLAYERS
from gridrules.ruleset.spans import span_of
from gridrules.source.diagnostics import RulesetError, error, printable
from gridrules.source.files import refuse_existing, write_file
from gridrules.source.located import Location
from gridrules.source.shared_file import is_shared_file
from gridrules.source.shell import command_line
from gridrules.source.wording import counted

INTERRUPTED = 130
MOST_FAILURES_SHOWN = 5
# A narrower terminal has no room for the charts in the table of `balance`.
_WIDTH_FOR_GAUGES = 130
_COUNT, _FILE = click.IntRange(min=1), click.Path(path_type=Path, dir_okay=False)
_FOLDER = click.Path(path_type=Path, file_okay=False)


class _Output(NamedTuple):
    """A report as data for --json, and as blocks for the terminal and for --html."""

    data: object
    terminal_blocks: Iterable[Block]
    page_blocks: Callable[[], Iterable[Block]]

    def print(self, as_json: bool) -> None:
        if as_json:
            print_json(self.data)
        else:
            print_blocks(self.terminal_blocks)

    def page(self) -> str:
        return report_html(self.page_blocks())


def _playing_options(command: Command) -> Command:
    """Adds `seed`, `bots`, `max_rounds`, `jobs`, `scheduler` and `html`."""
    who = f"Who plays: {', '.join(BUILT_IN_BOTS)}, BOT+HABIT or module:Class. The last fills the rest; seats rotate."
    shown: dict[str, Any] = {"show_default": True}
    for option in (
        click.option("--html", type=_FILE, metavar="FILE", help="Write the report as one page, with charts."),
        click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster that has this scheduler."),
        click.option("--jobs", type=_COUNT, metavar="J", help="How many processes play.  [default: one for each core]"),
        click.option("--max-rounds", type=_COUNT, default=50, metavar="R", help="Stop a game after these.", **shown),
        click.option("--bots", default="strong", metavar="NAME,...", help=who, callback=_names, **shown),
        click.option("--seed", type=int, default=0, metavar="S", help="Fixes every game.", **shown),
    ):
        command = option(command)
    return command


def _names(context: click.Context, option: click.Parameter, text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _counts(context: click.Context, option: click.Parameter, text: str | None) -> list[int]:
    spans = [span_of(part.strip()) for part in text.split(",")] if text is not None else []
    if not all(span and len(span) <= MAX_PLAYERS for span in spans):
        raise click.BadParameter("write a number, a range such as 3-6, or a list such as 3,5")
    return sorted({count for span in spans for count in span or ()})


@click.command("simulate")
@ruleset_argument
@click.option("--against", metavar="RULESET", help="Play this one too, on the same seeds, and say what differs.")
@click.option("--vary", metavar="SETTING=A,B,C", help="Play with each of these figures, and chart the effect.")
@click.option("--players", metavar="N", callback=_counts, help="How many play; 3-6 plays each count.  [default: 4]")
@click.option("--games", type=_COUNT, default=600, show_default=True, metavar="K", help="Games of each ruleset.")
@_playing_options
@click.option("--no-hunt", is_flag=True, help="Do not search for money pumps and winning habits.")
@click.option("--records", type=_FOLDER, default=".", metavar="DIR", help="For games that fail or show a flaw.")
@click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game.")
@force_option
@json_option
def simulate(
    ruleset: Ruleset,
    against: str | None,
    vary: str | None,
    players: list[int],
    games: int,
    seed: int,
    bots: list[str],
    max_rounds: int,
    jobs: int | None,
    scheduler: str | None,
    html: Path | None,
    no_hunt: bool,
    records: Path,
    csv: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Have bots play many games, hunt for flaws, and report what stands out.

    To see what a variant changed: gridrules simulate my.yaml --against EDITION/BOARD

    --module and --edition apply to RULESET only, so the other one can be the same board without them.
    """
    if vary is not None and (against is not None or len(players) > 1):
        raise click.UsageError("--vary changes one thing at a time, so it takes one player count and no --against")
    _require_writable([csv, html], force)
    with closing(RowStore()) as rows:
        with _runner_on_screen(jobs, scheduler, "reports those so far") as runner:
            rulesets = (ruleset,) if against is None else (ruleset, load(against))
            counts: Sequence[int | None] = players or [None]
            batches = [Batch(rulesets, seats_for(rulesets, count, bots), games, seed, max_rounds) for count in counts]
            for batch in batches:
                batch.check()
            series = by_players(batches) if vary is None else by_setting(batches[0], vary)
            played = play_series(series, runner, not no_hunt, rows.add if csv else lambda more: None)
        if runner.lost and not runner.done:
            sys.exit(BAD_INPUT)
        report = _simulation_report(series, played, ruleset, records)
        try:
            report.print(as_json)
        finally:  # the files are wanted even if a pager has closed the pipe
            saved = not csv or _save(csv, rows.pieces, force, "A row for each game")
            saved &= not html or _save(html, report.page, force, "The report")
    for value, (results, _) in played.items():
        _report_failures(series.batches[value], results, records, can_replay=series.varied == PLAYERS)
    failed = any(tally.failed for results, _ in played.values() for tally in results.tallies)
    sys.exit(_status(runner, saved, failed))


def _simulation_report(series: Series, played: dict[Varied, Playtest], ruleset: Ruleset, records: Path) -> _Output:
    if len(series.batches) > 1:
        from gridrules.playtest.reports.series_report import series_blocks

        data = series_report(series, played)
        _save_flawed_games([flaw for report in data["reports"] for flaw in report["flaws"]], ruleset, records)
        return _Output(data, series_blocks(data, ruleset.name), lambda: series_blocks(data, ruleset.name))
    ((value, playtest),) = played.items()
    report = report_of(series.batches[value], *playtest)
    _save_flawed_games(report["flaws"], ruleset, records)

    def page() -> Iterable[Block]:
        from gridrules.playtest.reports.playtest_page import playtest_page

        return playtest_page(report, ruleset)

    return _Output(report, playtest_blocks(report, repeat_summary=sys.stdout.isatty()), page)


def _save_flawed_games(flaws: Iterable[FlawData], ruleset: Ruleset, folder: Path) -> None:
    """Save the game that shows each flaw, and note in the flaw where it is."""
    for flaw in flaws:
        if flaw["record"]:
            try:
                flaw["saved_as"] = _keep_record(flaw["record"], folder / f"flaw-{flaw['kind']}.yaml").as_posix()
                flaw["command"] = command_line("serve", *arguments(ruleset), "--record", flaw["saved_as"])
            except RulesetError as problem:
                tell(problem)


def _report_failures(batch: Batch, results: Results, folder: Path, can_replay: bool) -> None:
    for ruleset, tally in zip(batch.rulesets, results.tallies, strict=True):
        for failure in tally.first_failures[:MOST_FAILURES_SHOWN]:
            games = counted(tally.failed[failure.cause], "game")
            tell(f"\n{games} of {label(ruleset)} failed like this:\n{failure.diagnostic}")
            if not can_replay:
                tell("To get a record of it, put that figure in a ruleset file, and simulate that.")
                continue
            tell(f"To play it again: {batch.replay_command(ruleset, failure.game)}")
            try:
                path = _keep_record(failure.record, folder / f"failed-{failure.record['seed']}.yaml")
                tell(f"Its record is in {path}.")
            except RulesetError as problem:
                tell(problem)
        if (more := len(tally.failures) - MOST_FAILURES_SHOWN) > 0:
            tell(f"\nGames failed in {counted(more, 'more way')}; --json has them all.")


def _keep_record(record: dict[str, Any], wanted: Path) -> Path:
    """Write a record under the wanted name or a numbered one, which is free or already holds this very record."""
    content = record_text(record, wanted.parent).encode()
    path = next(
        path
        for path in _numbered(wanted)
        if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)
    )
    write_file(path, content, overwrite=True)
    return path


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
    help="Leave it as it is: refill, opening_price, thresholds, links, plants or tables, "
    "or a part, as in refill.FUEL, end_cities or links.REGION.",
)
@click.option("--players", type=int, metavar="N", help="How many play.  [default: 4]")
@click.option(
    "--games",
    type=_COUNT,
    default=USUAL_GAMES,
    show_default=True,
    metavar="K",
    help=f"Games for each of before, after and target: at least {FEWEST_FOR_TEST}. "
    "The search takes up to five times as many.",
)
@_playing_options
@force_option
@json_option
def balance(
    ruleset: str,
    output: Path,
    like: str | None,
    html: Path | None,
    jobs: int | None,
    scheduler: str | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Search for the smallest changes that bring a ruleset to a target.

    It first treats each flaw at its cause: a new plant's figures, a rule's table or a region's links. Then it may
    change refills, opening prices, thresholds and link costs. RULESET itself is never edited.
    """
    from gridrules.playtest.balancing import balancer
    from gridrules.playtest.reports.balance_report import balance_blocks, balance_page

    original = load(ruleset)
    shared_file = Path(ruleset) if is_shared_file(ruleset) else None
    balancer.require_layer_name(output)
    for path in filter(None, [output, html]):
        balancer.refuse_own_file(path, original, shared_file)  # first, since --force would not help
    _require_writable([output, html], force)
    with _runner_on_screen(jobs, scheduler, "keeps the best so far") as runner:
        request = balancer.BalanceRequest(original, None if like is None else load(like), **options)
        balanced = balancer.balance(request, runner)
    if not balanced:
        tell("Stopped before any change was found that helps, so nothing is written.")
        sys.exit(_status(runner))
    data, layer = balanced.report, balanced.text(output, shared_file)
    gauges = not sys.stdout.isatty() or shutil.get_terminal_size().columns >= _WIDTH_FOR_GAUGES
    report = _Output(data, balance_blocks(data, gauges), lambda: balance_page(data, original.name, layer))
    try:
        report.print(as_json)
    finally:  # the files are wanted even if a pager has closed the pipe
        saved = _save(output, lambda: layer, force, "The new layer")
        saved &= not html or _save(html, report.page, force, "The report")
    sys.exit(_status(runner, saved, failed=not data["reached"]))


@contextmanager
def _runner_on_screen(jobs: int | None, scheduler: str | None, on_ctrl_c: str) -> Iterator[BatchRunner]:
    """Give a runner that shows a bar for each stage. Where no bar is shown, a line says when a later one begins."""
    if jobs and scheduler is not None:
        raise click.UsageError("--jobs is for this computer; on a cluster, every worker plays")
    started, stage = time.perf_counter(), ""
    update: Callable[[int, int], object]

    def show(progress: Progress) -> None:
        nonlocal stage, update
        if progress.doing != stage:
            bars.close()
            update = bars.enter_context(progress_bar(printable(progress.doing), f"; Ctrl-C {on_ctrl_c}"))
            if stage and not sys.stderr.isatty():
                tell(f"{progress.doing}, after {counted(progress.done, 'game')}.")
            stage = progress.doing
        update(progress.done, progress.total)

    runner = BatchRunner(jobs, scheduler, show, store=games_folder())
    with redirect_stdout(sys.stderr), ExitStack() as bars:  # what a bot prints must stay out of the report
        yield runner
    games, seconds = runner.done - runner.reused, time.perf_counter() - started
    kept = f" {runner.reused:,} more were kept from earlier runs." if runner.reused else ""
    tell(runner.lost or f"{counted(games, 'game')} in {seconds:.1f} seconds, {games / seconds:,.0f} a second.{kept}\n")


def _status(runner: BatchRunner, saved: bool = True, failed: bool = False) -> int:
    if runner.stopped:
        return BAD_INPUT if runner.lost else INTERRUPTED
    if not saved:
        return BAD_INPUT
    return FAILED if failed else 0


def _require_writable(paths: Iterable[Path | None], force: bool) -> None:
    """Raise if a file could not be written. This comes before the games, so that none is played in vain."""
    named = [path for path in paths if path]
    if len({path.resolve() for path in named}) < len(named):
        raise click.UsageError("two options name the same file")
    for path in named:
        if not force:
            refuse_existing(path)
        folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise error("unwritable-file", f"{folder} is not a folder that can be written to", Location(str(path)))


def _save(path: Path, content: Callable[[], str | Iterable[bytes]], force: bool, what: str) -> bool:
    """Write a file, and return whether it went to `path`.

    A file that another program holds open must not cost the games, so what cannot be written there goes beside it.
    """
    try:
        write_file(path, content(), overwrite=force)
    except RulesetError as problem:
        tell(problem)
        spare = next(spare for spare in _numbered(path) if spare != path and not os.path.lexists(spare))
        with suppress(RulesetError):
            write_file(spare, content(), overwrite=False)
            tell(f"{what} is in {spare} instead. Is {path.name} open in another program?")
        return False
    tell(f"{what} is in {path}.")
    return True


def _numbered(path: Path) -> Iterator[Path]:
    """`out.csv`, `out-2.csv`, `out-3.csv` and so on."""
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{number}")
