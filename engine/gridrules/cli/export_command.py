"""`gridrules export`: spreadsheets from a map."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import output_option
from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.mapmaking.spreadsheet_export import map_files
from gridrules.maps.game_map import Drawing
from gridrules.maps.loading import load_map
from gridrules.source.files import write_files


@click.command()
@click.argument("name", metavar="MAP")
@output_option("DIR", "The folder to write to.")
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
    named = map_files(game_map, Path(name).stem, xlsx)
    files = {output / file: content for file, content in named.items()}
    write_files(files, overwrite=force)
    if as_json:
        print_json({"files": [str(path) for path in files], "credit": game_map.credit})
        return
    for path in files:
        say(f"Wrote {path}.")
    if game_map.drawing != Drawing():
        say("The tables do not hold the map's `drawing`; copy that into the map that you import from them.")
    if game_map.credit:
        say(f"Keep this credit with the data: {game_map.credit}")
