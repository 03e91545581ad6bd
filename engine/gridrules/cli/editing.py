"""The commands that change an author's files, or serve their editor."""

from __future__ import annotations

import click

from gridrules.cli.output import say
from gridrules.editing.project import Project
from gridrules.editing.renaming import rename as renaming_of
from gridrules.editing.renaming import thing_called
from gridrules.ruleset.former_names import RENAMED_KEYS
from gridrules.source.files import write_together
from gridrules.source.installation import require_extra
from gridrules.source.wording import in_words


@click.command()
@click.argument("ruleset")
@click.argument("kind", type=click.Choice(list(RENAMED_KEYS)), metavar="KIND")
@click.argument("old")
@click.argument("new")
def rename(ruleset: str, kind: str, old: str, new: str) -> None:
    """Rename a city, region or fuel, and keep the game the same.

    KIND is city, region or fuel. The name changes in the ruleset, its map, its own modules and its scenarios. If the
    game would not stay the same, no file is changed.
    """
    if kind == "fuel":  # pages show the _ in a fuel's name as a space
        old, new = ("_".join(name.split()) for name in (old, new))
    project = Project(ruleset)
    symbol = thing_called(project, kind, old)
    files, remarks = renaming_of(project, symbol, new)
    write_together(files)
    done = f"Renamed {symbol.name} to {new} in {in_words(map(project.label, files), most=6)}."
    for line in [done if files else f"It is called {new} already.", *remarks]:
        say(line)


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors always add it
def lsp() -> None:
    """Run the language server, for an editor to talk to over standard input and output."""
    require_extra("lsp", "pygls", needed_by="the language server")
    from gridrules.lsp.server import build_server

    build_server().start_io()
