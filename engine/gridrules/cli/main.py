"""The `gridrules` command: finds the subcommand, and turns our errors into messages and exit codes."""

from __future__ import annotations

import gc
import io
import pkgutil
import sys
from typing import Any

import click

from gridrules.cli.output import BAD_INPUT, FAILED, tell
from gridrules.game.failures import RuleError
from gridrules.game.inspection import BUILD
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import FULL_DISK, unwritable

# Each command's module and function. A module is imported only when used, so that start-up stays quick.
COMMANDS = {
    "list": "describing:list_built_in",
    "show": "describing:show",
    "diff": "describing:diff",
    "reference": "describing:reference",
    "new": "starting:new",
    "import": "starting:import_spreadsheets",
    "export": "starting:export",
    "rename": "editing:rename",
    "check": "proving:check",
    "test": "proving:test",
    "scenario": "records:scenario",
    "play": "playing:play",
    "replay": "records:replay",
    "render": "printing:render",
    "sheet": "describing:sheet",
    "kit": "printing:kit",
    "simulate": "playtesting:simulate",
    "balance": "playtesting:balance",
    "bench": "playing:bench",
    "serve": "serving:serve",
    "workshop": "serving:workshop",
    "lsp": "editing:lsp",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = pkgutil.resolve_name(f"gridrules.cli.{COMMANDS[cmd_name]}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (RulesetError, RuleError) as problem:
            tell(problem)
            ctx.exit(BAD_INPUT if isinstance(problem, RulesetError) else FAILED)
        except OSError as problem:
            if problem.errno not in FULL_DISK:
                raise
            sys.unraisablehook = lambda _: None  # what a library left open fails again as it is closed
            tell(unwritable(problem.filename or "", problem))  # a temporary file, or our own output
            ctx.exit(BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridrules", message=f"%(prog)s, version %(version)s ({BUILD})")
def cli() -> None:
    """Load, author, test and playtest Power Grid rulesets."""


def main() -> None:
    gc.set_threshold(50_000)  # loading and playing make many small objects, and hardly any cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page that lacks most accents. Nor may one crash a narrow terminal.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    cli(prog_name="gridrules")
