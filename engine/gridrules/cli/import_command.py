"""`gridrules import`: a map file from spreadsheets."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import output_option
from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.mapmaking.map_file import map_text
from gridrules.mapmaking.spreadsheet_import import import_map
from gridrules.maps.loading import MAP_SUFFIXES
from gridrules.source.files import refuse_existing, write_file

_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("cities", type=_FILE)
@click.argument("links", type=_FILE, required=False)
@output_option("MAP.yaml", "The map file to write.")
@click.option("--name", help="The map's title.  [default: the output's file name]")
@click.option("--regions", type=click.IntRange(min=1), metavar="N", help="Propose this many regions.")
@click.option("--region-table", type=_FILE, metavar="FILE", help="A table of the regions' attributes.")
@click.option("--country", "countries", multiple=True, help="Find cities by name in this country; may be repeated.")
@click.option("--encoding", default="", metavar="NAME", help="Of a CSV file that is not UTF-8, such as cp1250.")
@force_option
@json_option
def command(
    cities: Path,
    links: Path | None,
    output: Path,
    name: str | None,
    regions: int | None,
    region_table: Path | None,
    countries: tuple[str, ...],
    encoding: str,
    force: bool,
    as_json: bool,
) -> None:
    """Make a map from spreadsheets (CSV or .xlsx).

    CITIES has the columns city, region, lat and lon (or x and y); further columns become attributes.
    LINKS has from, to and cost, and may be a second sheet of CITIES. Given only cities, this proposes
    links, costs and regions for you to edit, and finds the positions of real ones by name.
    """
    if output.suffix.lower() not in MAP_SUFFIXES:
        raise click.BadParameter("a map file's name must end in .yaml", param_hint="-o")
    if not force:
        refuse_existing(output)
    imported = import_map(
        name or output.stem, cities, links, region_table, regions, countries=countries, encoding=encoding
    )
    write_file(output, map_text(imported), overwrite=force)
    game_map = imported.game_map
    counts = {"cities": len(game_map.cities), "regions": len(game_map.regions), "links": len(game_map.links)}
    if as_json:
        warnings = [warning.as_json() for warning in imported.warnings]
        said = {"proposed": imported.proposed, "diagnostics": warnings, "notes": imported.remarks}
        print_json({"file": str(output), **counts, **said})
        return
    for warning in imported.warnings:
        click.echo(str(warning), err=True)
    say(f"Wrote {output} ({', '.join(f'{what}: {count}' for what, count in counts.items())}).")
    if proposed := [each for each in imported.proposed if each != "positions"]:
        say(f"The {' and '.join(proposed)} are proposed from the positions; edit them as you like.")
    for note in imported.remarks:
        say(note)
    say(f"To play on it, write `map: {output.name}` in a ruleset beside it.")
