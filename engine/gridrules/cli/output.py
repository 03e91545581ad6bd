"""Printing for every command. Users' text stays text: no markup and no terminal control codes."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from gridrules.source.diagnostics import printable

FAILED = 1
BAD_INPUT = 2

json_option = click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
force_option = click.option("--force", is_flag=True, help="Overwrite files that exist.")


def say(text: object = "") -> None:
    click.echo(printable(text))


def tell(text: object) -> None:
    """On the error stream, so that it stays out of a report."""
    click.echo(printable(text), err=True)


@contextmanager
def progress_bar(doing: str, note: str = "") -> Iterator[Callable[[int, int], object]]:
    """Gives a function to call with how many are done, and of how many. Only a terminal shows the bar."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), f"left{note}")
    # It has no thread to refresh it, since a process with threads is not safe to fork.
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def print_json(report: object) -> None:
    click.echo(json.dumps(report, indent=2))
