"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def ruleset_options(command: Command) -> Command:
    """Adds `modules` and `edition`, to be passed on to `gridrules.load`."""
    module = click.option("--module", "modules", multiple=True, metavar="M", help="Add a module, by name or path.")
    edition = click.option("--edition", metavar="E", help="Play the board on this edition instead of its own.")
    return module(edition(command))


def parse_players(text: str | None) -> int | list[str] | None:
    """The value of `--players`: a number, or names."""
    if text is None:
        return None
    try:
        return int(text)
    except ValueError:
        if "," not in text:
            raise click.BadParameter("give a number, or names with commas between", param_hint="--players") from None
        return [name.strip() for name in text.split(",")]


def output_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=click.Path(path_type=Path), required=True, metavar=metavar, help=help)
