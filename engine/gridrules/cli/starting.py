"""The commands that start a variant, or bring a map in and out of spreadsheets: `new`, `import` and `export`."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import PATH, OutputFile, Reply, output_file, output_option, replies
from gridrules.cli.output import force_option
from gridrules.mapmaking.spreadsheet_export import map_files
from gridrules.mapmaking.starter_files import SCHEMA_FOLDER, starter_files
from gridrules.maps.game_map import Drawing
from gridrules.maps.loading import MAP_SUFFIXES, load_map
from gridrules.ruleset.layers import LAYER_FILE, is_path
from gridrules.source.files import write_files
from gridrules.source.shell import command_line


@click.command()
@click.argument("name")
@click.option("--country", "countries", multiple=True, help="Draft a map of this country or province; may be repeated.")
@click.option("--regions", type=click.IntRange(3, 30), metavar="N", help="Of that map, of 7 cities each.  [default: 6]")
@click.option(
    "--draft", "variation", type=click.IntRange(min=1), metavar="N", help="Take another draft: 2, 3 and so on."
)
@force_option
@replies
def new(name: str, countries: tuple[str, ...], regions: int | None, variation: int | None, force: bool) -> Reply:
    """Start a variant in the folder NAME: a commented ruleset, a map and a scenario.

    The map is a small invented one. With --country it has real cities, and links that follow the land.
    """
    if not name.strip() or not name.isprintable() or is_path(name):
        raise click.BadParameter("name a folder for the variant, such as my-map", param_hint="NAME")
    if (regions or variation) and not countries:
        raise click.UsageError(f"{'--regions' if regions else '--draft'} is for a map drafted with --country")
    folder, draft, notes = Path(name), None, []
    title = folder.resolve().name or "My variant"
    ruleset = (folder / LAYER_FILE).as_posix()
    steps = {
        command_line("check", ruleset): "To find mistakes, and play trial games",
        command_line("test", ruleset): "To run your scenarios, and the edition's",
        command_line("play", ruleset, "--bots", "human,simple"): "To play against bots",
    }
    if countries:
        from gridrules.mapmaking.drafting.country_draft import USUAL_REGIONS, draft_country  # slow to import

        draft = draft_country(countries, regions or USUAL_REGIONS, variation or 1)
        made, title = draft.game_map, draft.game_map.name
        size = f"{len(made.cities)} cities in {len(made.regions)} regions, and {len(made.links)} links"
        notes = [f"The map of {made.name} has {size}.", *draft.remarks]
        steps[command_line("render", ruleset, "-o", (folder / "board.svg").as_posix())] = "To see the board"
    files = {folder / path: text for path, text in starter_files(title, draft).items()}
    write_files(files, overwrite=force)
    data = {"ruleset": str(folder / LAYER_FILE), "files": list(map(str, files)), "next": list(steps), "notes": notes}
    lines = [
        *(f"Wrote {path}" for path in files if path.parent.name != SCHEMA_FOLDER),
        *notes,
        "\nEdit the files in any text editor.",
        # A command is alone on its line, as neither cmd.exe nor zsh takes a # for a comment.
        *(f"{purpose}:\n  {step}" for step, purpose in steps.items()),
    ]
    return Reply(data, lines)


@click.command("import")
@click.argument("cities", type=PATH)
@click.argument("links", type=PATH, required=False)
@output_file("MAP.yaml", "The map file to write.", MAP_SUFFIXES, "a map file's name must end in .yaml")
@click.option("--name", help="The map's title.  [default: the output's file name]")
@click.option("--regions", type=click.IntRange(min=1), metavar="N", help="Propose this many regions.")
@click.option("--region-table", type=PATH, metavar="FILE", help="A table of the regions' attributes.")
@click.option("--country", "countries", multiple=True, help="Find cities by name in this country; may be repeated.")
@click.option("--encoding", default="", metavar="NAME", help="Of a CSV file that is not UTF-8, such as cp1250.")
@replies
def import_spreadsheets(
    cities: Path,
    links: Path | None,
    output: OutputFile,
    name: str | None,
    regions: int | None,
    region_table: Path | None,
    countries: tuple[str, ...],
    encoding: str,
) -> Reply:
    """Make a map from spreadsheets (CSV or .xlsx).

    CITIES has the columns city, region, lat and lon (or x and y); further columns become attributes.
    LINKS has from, to and cost, and may be a second sheet of CITIES. Given only cities, this proposes
    links, costs and regions for you to edit, and finds the positions of real ones by name.
    """
    from gridrules.mapmaking.map_file import map_text
    from gridrules.mapmaking.spreadsheet_import import import_map  # slow to import

    title = name or output.path.stem
    imported = import_map(title, cities, links, region_table, regions, countries=countries, encoding=encoding)
    output.write(map_text(imported))
    game_map = imported.game_map
    counts = {"cities": len(game_map.cities), "regions": len(game_map.regions), "links": len(game_map.links)}
    data = {
        "file": str(output.path),
        **counts,
        "proposed": imported.proposed,
        "diagnostics": [warning.as_json() for warning in imported.warnings],
        "notes": imported.remarks,
    }
    lines = [f"Wrote {output.path} ({', '.join(f'{what}: {count}' for what, count in counts.items())})."]
    if proposed := [what for what in imported.proposed if what != "positions"]:
        lines.append(f"The {' and '.join(proposed)} are proposed from the positions; edit them as you like.")
    lines += [*imported.remarks, f"To play on it, write `map: {output.path.name}` in a ruleset beside it."]
    return Reply(data, lines, problems=imported.warnings)


@click.command()
@click.argument("name", metavar="MAP")
@output_option("DIR", "The folder to write to.")
@click.option("--xlsx", is_flag=True, help="Write one Excel workbook instead of CSV files.")
@force_option
@replies
def export(name: str, output: Path, xlsx: bool, force: bool) -> Reply:
    """Write a map as spreadsheets that `import` reads back.

    MAP is the name of a built-in map, or the path of a map file.
    """
    if output.suffix.lower() in (".csv", ".xlsx") and not output.is_dir():
        raise click.BadParameter("name a folder, not a file; add --xlsx for a workbook", param_hint="-o")
    game_map = load_map(name)
    files = {output / file: content for file, content in map_files(game_map, Path(name).stem, xlsx).items()}
    write_files(files, overwrite=force)
    lines = [f"Wrote {path}." for path in files]
    if game_map.drawing != Drawing():
        lines.append("The tables do not hold the map's `drawing`; copy that into the map that you import from them.")
    if game_map.credit:
        lines.append(f"Keep this credit with the data: {game_map.credit}")
    return Reply({"files": list(map(str, files)), "credit": game_map.credit}, lines)
