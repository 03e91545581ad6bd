"""`gridrules import`: a map file from spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import click

from gridrules.board.game_map import GameMap
from gridrules.board.loading import MAP_SUFFIXES
from gridrules.board.spreadsheet_import import import_map, map_text
from gridrules.cli.options import output_option
from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.source.files import refuse_existing, write_file

_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("cities", type=_FILE)
@click.argument("links", type=_FILE, required=False)
@output_option("MAP.yaml", "The map file to write.")
@click.option("--name", help="The map's title.  [default: the output's file name]")
@click.option("--regions", type=click.IntRange(min=1), metavar="N", help="Propose this many regions.")
@click.option("--region-table", type=_FILE, metavar="FILE", help="A table of the regions' attributes.")
@force_option
@json_option
def command(
    cities: Path,
    links: Path | None,
    output: Path,
    name: str | None,
    regions: int | None,
    region_table: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make a map from spreadsheets (CSV or .xlsx).

    CITIES has the columns city, region, lat and lon (or x and y); further columns become attributes.
    LINKS has from, to and cost, and may be a second sheet of CITIES. Given only cities with positions,
    this proposes links, costs and regions for you to edit.
    """
    if output.suffix.lower() not in MAP_SUFFIXES:
        raise click.BadParameter("a map file's name must end in .yaml", param_hint="-o")
    if not force:
        refuse_existing(output)
    imported = import_map(name or output.stem, cities, links, region_table, regions)
    write_file(output, map_text(imported), overwrite=force)
    game_map = imported.game_map
    counts = {"cities": len(game_map.cities), "regions": len(game_map.regions), "links": len(game_map.links)}
    if as_json:
        warnings = [warning.as_json() for warning in imported.warnings]
        print_json({"file": str(output), **counts, "proposed": imported.proposed, "diagnostics": warnings})
        return
    for warning in imported.warnings:
        click.echo(str(warning), err=True)
    say(f"Wrote {output} ({', '.join(f'{what}: {count}' for what, count in counts.items())}).")
    if imported.proposed:
        say(f"The {' and '.join(imported.proposed)} are proposed from the positions; edit them as you like.")
    for note in _text_columns(game_map):
        say(note)
    say(f"To play on it, write `map: {output.name}` in a ruleset beside it.")


def _text_columns(game_map: GameMap) -> Iterator[str]:
    """An author may take such a column for a test or a number."""
    rows = [("city", each.attributes) for each in game_map.cities]
    rows += [("region", each.attributes) for each in game_map.regions]
    examples: dict[tuple[str, str], str] = {}
    for kind, attributes in rows:
        for name, value in attributes.items():
            if isinstance(value, str):
                examples.setdefault((kind, name), value)
    for (kind, name), value in examples.items():
        test = f'{kind}.{name} == "{value[:40]}"'
        yield f"The column '{name}' is text, not yes/no or whole numbers: a rule tests it as `{test}`."
