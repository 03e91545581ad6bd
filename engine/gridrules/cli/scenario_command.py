"""`gridrules scenario`: a position of a saved game, written as a scenario."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from gridrules.cli.output import force_option, say
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios.replaying import records_named
from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.records.reader import resume
from gridrules.source.diagnostics import error
from gridrules.source.files import write_file


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--move", type=click.IntRange(0), metavar="N", help="The position after this move [the last].")
@click.option("--then", type=click.IntRange(0), default=0, metavar="K", help="Go on for this many more moves.")
@click.option("--name", metavar="TEXT", help="Of several records in the file, the one with this in its name.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write here instead of printing.")
@force_option
def command(file: Path, move: int | None, then: int, name: str | None, output: Path | None, force: bool) -> None:
    """Turn a position of a saved game into a scenario.

    Its `expect` lines say what the rules do now: check them against what you meant, and trim them.
    `gridrules replay` shows the number of each move.
    """
    record, *others = records_named(file, name)
    if others:
        raise error("bad-value", "this file holds several records", others[0].where, "choose one with --name")
    moves = [line for line in record.lines if line.kind == "move"]
    first = max(len(moves) - then, 0) if move is None else move
    if first + then > len(moves):
        hint = "--move" if first > len(moves) else "--then"
        raise click.BadParameter(f"the record has {len(moves)} moves", param_hint=hint)
    game = resume(replace(record, lines=tuple(moves[: first + then])), FileCache().home(record))
    title = f"{record.name[:1000]}, after move {first}"
    text = scenario_text(game, output.parent if output else Path(), title, then)
    if output:
        write_file(output, text, overwrite=force)
        say(f"Wrote {output}. Its `expect` lines say what the rules do now: check them, and trim them.")
    else:
        say(text.removesuffix("\n"))
