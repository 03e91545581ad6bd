"""`gridrules export`: spreadsheets from a map."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.board.loading import load_map
from gridrules.board.sheet_export import csv_files, workbook_files
from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.source.files import refuse_existing, write_file


@click.command()
@click.argument("name", metavar="MAP")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="DIR",
    help="The folder to write to.",
)
@click.option("--xlsx", is_flag=True, help="Write one Excel workbook instead of CSV files.")
@force_option
@json_option
def command(name: str, output: Path, xlsx: bool, force: bool, as_json: bool) -> None:
    """Write a map as spreadsheets that `import` reads back.

    MAP is the name of a built-in map, or the path of a map file.
    """
    if output.suffix.lower() in (".csv", ".xlsx") and not output.is_dir():
        raise click.BadParameter("name a folder, not a file; add --xlsx for a workbook", param_hint="-o")
    game_map = load_map(name)
    named = (workbook_files if xlsx else csv_files)(game_map, Path(name).stem)
    files = {output / file: content for file, content in named.items()}
    if not force:
        for path in files:  # all of them first, so that a refusal leaves no half-written set
            refuse_existing(path)
    for path, content in files.items():
        write_file(path, content, overwrite=force)
    if as_json:
        print_json({"files": [str(path) for path in files], "credit": game_map.credit})
        return
    for path in files:
        say(f"Wrote {path}.")
    if game_map.credit:
        say(f"Keep this credit with the data: {game_map.credit}")
