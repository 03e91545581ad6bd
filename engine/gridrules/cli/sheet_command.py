"""`gridrules sheet`: a variant's rules sheet and refill cards."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import output_option, ruleset_options
from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.blocks import as_html, as_markdown
from gridrules.game.ruleset import load
from gridrules.source.files import write_file

_HTML, _MARKDOWN = (".html", ".htm"), (".md", ".markdown")


@click.command()
@click.argument("name", metavar="RULESET")
@output_option("FILE", "An .html or .md file.")
@click.option("--players", type=int, metavar="N", help="Only what holds for this many players.")
@ruleset_options
@force_option
@json_option
def command(
    name: str,
    output: Path,
    players: int | None,
    modules: tuple[str, ...],
    edition: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Write a variant's rules sheet and refill cards.

    The sheet says how RULESET differs from the ruleset that it extends.
    """
    suffix = output.suffix.lower()
    if suffix not in (*_HTML, *_MARKDOWN):
        raise click.BadParameter("end the name with .html or .md; `gridrules kit` makes a PDF", param_hint="-o")
    ruleset = load(name, modules, edition)
    blocks = rules_sheet(ruleset, players)
    write_file(output, as_html(ruleset.name, blocks) if suffix in _HTML else as_markdown(blocks), overwrite=force)
    if as_json:
        print_json({"files": [str(output)]})
    else:
        say(f"Wrote {output}.")
