"""What `simulate` and `balance` share: their options, their progress bar, and how they print and save."""

from __future__ import annotations

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import click

from gridrules.bots import BUILT_IN_BOTS
from gridrules.cli.options import Command
from gridrules.cli.output import BAD_INPUT, plain, progress_bar, say, tell
from gridrules.playtest.reports.sentences import Lead
from gridrules.playtest.running.experiment import Experiment, Progress
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.files import refuse_existing, write_file
from gridrules.source.located import Location
from gridrules.source.wording import counted

INTERRUPTED = 130
COUNT, FILE = click.IntRange(min=1), click.Path(path_type=Path, dir_okay=False)


def playing_options(command: Command) -> Command:
    """Adds `seed`, `bots`, `max_rounds`, `jobs`, `scheduler` and `html`."""
    who = f"Who plays: {', '.join(BUILT_IN_BOTS)} or module:Class. The last name fills the seats left; seats rotate."
    shown: dict[str, Any] = {"show_default": True}
    for option in (
        click.option("--html", type=FILE, metavar="FILE", help="Write the report as one page, with charts."),
        click.option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster that has this scheduler."),
        click.option("--jobs", type=COUNT, metavar="J", help="How many processes play.  [default: one for each core]"),
        click.option("--max-rounds", type=COUNT, default=50, metavar="R", help="Stop a game after these.", **shown),
        click.option("--bots", default="strong", metavar="NAME,...", help=who, callback=_names, **shown),
        click.option("--seed", type=int, default=0, metavar="S", help="Fixes every game.", **shown),
    ):
        command = option(command)
    return command


def _names(context: click.Context, option: click.Parameter, text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


@contextmanager
def experiment_on_screen(jobs: int | None, scheduler: str | None, on_ctrl_c: str) -> Iterator[Experiment]:
    """Each stage has its own bar; where no bar is shown, a line says when a later stage begins."""
    if jobs and scheduler is not None:
        raise click.UsageError("--jobs is for this computer; on a cluster, every worker plays")
    started, stage = time.perf_counter(), ""
    update: Callable[[int, int], object]

    def show(progress: Progress) -> None:
        nonlocal stage, update
        if progress.doing != stage:
            bars.close()
            update = bars.enter_context(progress_bar(plain(progress.doing), f"; Ctrl-C {on_ctrl_c}"))
            if stage and not sys.stderr.isatty():
                tell(f"{progress.doing}, after {counted(progress.done, 'game')}.")
            stage = progress.doing
        update(progress.done, progress.total)

    experiment = Experiment(jobs, scheduler, show)
    with redirect_stdout(sys.stderr), ExitStack() as bars:  # what a bot prints must stay out of the report
        yield experiment
    games, seconds = experiment.done, time.perf_counter() - started
    tell(experiment.lost or f"{counted(games, 'game')} in {seconds:.1f} seconds, {games / seconds:,.0f} a second.\n")


def stopped_status(experiment: Experiment) -> int:
    return BAD_INPUT if experiment.lost else INTERRUPTED * experiment.stopped


def require_writable(paths: Iterable[Path | None], force: bool) -> None:
    """Before the games, so that none is played in vain."""
    named = [path for path in paths if path]
    if len({path.resolve() for path in named}) < len(named):
        raise click.UsageError("two options name the same file")
    for path in named:
        if not force:
            refuse_existing(path)
        folder = next(each for each in path.absolute().parents if os.path.lexists(each))
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise error("unwritable-file", f"{folder} is not a folder that can be written to", Location(str(path)))


def save(path: Path, content: Callable[[], str | Iterable[bytes]], force: bool, what: str) -> bool:
    """Whether it went to `path`. A file that another program holds open must not cost the games that were played,
    so what cannot be written there goes beside it."""
    spares = (path.with_stem(f"{path.stem}-{number}") for number in range(2, sys.maxsize))
    try:
        write_file(path, content(), overwrite=force)
    except RulesetError as problem:
        tell(problem)
        try:
            write_file(spare := next(each for each in spares if not os.path.lexists(each)), content(), overwrite=False)
        except RulesetError:
            return False
        tell(f"{what} is in {spare} instead. Is {path.name} open in another program?")
        return False
    tell(f"{what} is in {path}.")
    return True


def print_leads(leads: Iterable[Lead]) -> None:
    for lead in leads:
        click.secho(plain(f"{lead.heading}:"), bold=True)
        for sentence in lead.sentences:
            say(wrapped(sentence, "  - "))
        say(wrapped(lead.note, "  ") + "\n" if lead.note else "")


def wrapped(text: str, start: str = "") -> str:
    """In a file or a pipe, a sentence stays on one line."""
    if not sys.stdout.isatty():
        return start + text
    width = max(shutil.get_terminal_size().columns - 1, 20)
    return textwrap.fill(text, width, initial_indent=start, subsequent_indent=" " * len(start), break_on_hyphens=False)
