"""`gridrules new`: a variant to start from, which plays and passes its tests as it is."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.mapmaking.starter_files import SCHEMA_FOLDER, starter_files
from gridrules.ruleset.layers import LAYER_FILE, is_path
from gridrules.source.files import write_files
from gridrules.source.shell import command_line


@click.command("new")
@click.argument("name")
@click.option("--country", "countries", multiple=True, help="Draft a map of this real country; may be repeated.")
@click.option("--regions", type=click.IntRange(5, 30), metavar="N", help="Of that map, of 7 cities each.  [default: 6]")
@force_option
@json_option
def command(name: str, countries: tuple[str, ...], regions: int | None, force: bool, as_json: bool) -> None:
    """Start a variant in the folder NAME: a commented ruleset, a map and a scenario.

    The map is a small invented one. With --country it has real cities, and links that follow the land.
    """
    if not name.strip() or not name.isprintable() or is_path(name):
        raise click.BadParameter("name a folder for the variant, such as my-map", param_hint="NAME")
    if regions and not countries:
        raise click.UsageError("--regions is for a map drafted with --country")
    folder, draft = Path(name), None
    if countries:
        from gridrules.mapmaking.country_draft import USUAL_REGIONS, draft_country  # late, as it is slow to import

        draft = draft_country(countries, regions or USUAL_REGIONS)
    files = {folder / path: text for path, text in starter_files(folder.resolve().name or "My variant", draft).items()}
    write_files(files, overwrite=force)
    ruleset = (folder / LAYER_FILE).as_posix()
    steps = {
        command_line("check", ruleset): "To find mistakes, and play trial games",
        command_line("test", ruleset): "To run your scenarios, and the edition's",
        command_line("play", ruleset, "--bots", "human,simple"): "To play against three bots",
    }
    notes = []
    if draft:
        steps[command_line("render", ruleset, "-o", (folder / "board.svg").as_posix())] = "To see the board"
        made = draft.game_map
        size = f"{len(made.cities)} cities in {len(made.regions)} regions, and {len(made.links)} links"
        notes = [f"The map of {made.name} has {size}. It knows nothing of mountains.", *draft.remarks]
    if as_json:
        written = {"ruleset": str(folder / LAYER_FILE), "files": list(map(str, files))}
        print_json({**written, "next": list(steps), "notes": notes})
        return
    for path in (path for path in files if path.parent.name != SCHEMA_FOLDER):
        say(f"Wrote {path}")
    for note in notes:
        say(note)
    say("\nEdit the files in any text editor.")
    for step, purpose in steps.items():
        say(f"{purpose}:\n  {step}")  # alone on its line, as neither cmd.exe nor zsh takes a # for a comment
