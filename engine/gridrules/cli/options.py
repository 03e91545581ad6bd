"""What several commands share, as decorators: the ruleset that they read, the file that they write, their reply.

`ruleset_argument`, `output_file` and `replies` add their own options, so a command never names those.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from gridrules.cli.output import force_option, json_option, print_json, tell
from gridrules.documents.blocks import Block, Verbatim
from gridrules.documents.terminal_writer import print_blocks
from gridrules.game.ruleset import load
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.files import Content, refuse_existing, write_file
from gridrules.source.shared_file import is_shared_file, opened

Command = TypeVar("Command", bound=Callable[..., Any])
Callback = Callable[..., Any]

PATH = click.Path(path_type=Path)


def ruleset_name(name: str) -> str:
    """The `type` of a parameter that names a ruleset. A shared file stands for the ruleset inside it."""
    return str(opened(Path(name))) if is_shared_file(name) else name


def ruleset_options(command: Command) -> Command:
    """Adds `modules` and `edition`, for a command that loads rulesets itself."""
    module = click.option(
        "--module", "modules", type=ruleset_name, multiple=True, metavar="M", help="Add a module, by name or path."
    )
    edition = click.option("--edition", metavar="E", help="Play the board on this edition instead of its own.")
    return module(edition(command))


def ruleset_argument(command: Callback) -> Callback:
    """Adds RULESET, --module and --edition, and hands the command the loaded `ruleset`."""

    @functools.wraps(command)
    def with_ruleset(ruleset: str, modules: tuple[str, ...], edition: str | None, **others: Any) -> Any:
        return command(ruleset=load(ruleset, modules, edition), **others)

    return click.argument("ruleset", type=ruleset_name)(ruleset_options(with_ruleset))


class OutputFile(NamedTuple):
    path: Path
    force: bool

    def write(self, content: Content) -> None:
        write_file(self.path, content, overwrite=self.force)


def output_option(metavar: str, help: str) -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=PATH, required=True, metavar=metavar, help=help)


def output_file(
    metavar: str, help: str, suffixes: Sequence[str] = (), wrong_suffix: str = ""
) -> Callable[[Callback], Callback]:
    """Adds -o and --force, and hands the command its `output`, an OutputFile.

    A file that exists is refused before any work is done. So is a name that has none of the `suffixes`, if any.
    """

    def decorate(command: Callback) -> Callback:
        @functools.wraps(command)
        def with_output(output: Path, force: bool, **others: Any) -> Any:
            if suffixes and output.suffix.lower() not in suffixes:
                raise click.BadParameter(wrong_suffix, param_hint="-o")
            if not force:
                refuse_existing(output)
            return command(output=OutputFile(output, force), **others)

        return output_option(metavar, help)(force_option(with_output))

    return decorate


class Reply(NamedTuple):
    """What a command has to say: `data` for --json, or else `lines`, and then `problems` on the error stream."""

    data: object
    lines: Iterable[Block | str]
    status: int = 0
    problems: Iterable[Diagnostic] = ()


def print_lines(lines: Iterable[Block | str]) -> None:
    """Prints blocks, among which a plain text stands for a `Verbatim`."""
    print_blocks(Verbatim(line) if isinstance(line, str) else line for line in lines)


def replies(command: Callable[..., Reply]) -> Callback:
    """Adds --json, and prints the Reply that the command returns in the form that was asked for."""

    @functools.wraps(command)
    def with_reply(as_json: bool, **others: Any) -> None:
        reply = command(**others)
        if as_json:
            print_json(reply.data)
        else:
            print_lines(reply.lines)
            for problem in reply.problems:
                tell(problem)
        sys.exit(reply.status)

    return json_option(with_reply)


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
