"""The `gridrules` command: finds the subcommand, and turns our errors into messages and exit codes."""

from __future__ import annotations

import gc
import importlib
import io
import sys
from typing import Any

import click

from gridrules.cli.output import BAD_INPUT, FAILED, tell
from gridrules.game.failures import RuleError
from gridrules.source.diagnostics import RulesetError

# Each lives in the module `NAME_command`, imported only when used, so that start-up stays quick.
COMMANDS = (
    "list",
    "show",
    "diff",
    "reference",
    "new",
    "import",
    "export",
    "check",
    "test",
    "scenario",
    "play",
    "replay",
    "render",
    "sheet",
    "simulate",
    "bench",
    "serve",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"gridrules.cli.{cmd_name}_command").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (RulesetError, RuleError) as problem:
            tell(problem)
            ctx.exit(BAD_INPUT if isinstance(problem, RulesetError) else FAILED)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridrules")
def cli() -> None:
    """Load, author, test and playtest Power Grid rulesets."""


def main() -> None:
    gc.set_threshold(50_000)  # loading and playing make many small objects, and hardly any cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a city's accent must not crash a narrow terminal
    cli(prog_name="gridrules")
