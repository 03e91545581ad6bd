"""`gridrules new`: a variant to start from, which plays and passes its tests as it is."""

from __future__ import annotations

import re
from pathlib import Path

import click

from gridrules.cli.output import force_option, json_option, print_json, say
from gridrules.ruleset.layers import BUILT_IN, LAYER_FILE, is_path
from gridrules.source.files import DATA, write_files
from gridrules.source.shell import command_line
from gridrules.source.yaml_writer import flow_yaml

TEMPLATE = BUILT_IN / "template"
SCHEMA_FOLDER = ".schemas"


@click.command("new")
@click.argument("name")
@force_option
@json_option
def command(name: str, force: bool, as_json: bool) -> None:
    """Start a variant in the folder NAME: a commented ruleset, a small map and a scenario."""
    if not name.strip() or not name.isprintable() or is_path(name):
        raise click.BadParameter("name a folder for the variant, such as my-map", param_hint="NAME")
    folder = Path(name)
    files = {folder / path: text for path, text in _files(folder.resolve().name or "My variant").items()}
    write_files(files, overwrite=force)
    ruleset = (folder / LAYER_FILE).as_posix()
    steps = {
        command_line("check", ruleset): "To find mistakes, and play trial games",
        command_line("test", ruleset): "To run your scenarios, and the edition's",
        command_line("play", ruleset, "--bots", "human,simple"): "To play against three bots",
    }
    if as_json:
        print_json({"ruleset": str(folder / LAYER_FILE), "files": list(map(str, files)), "next": list(steps)})
        return
    for path in (path for path in files if path.parent.name != SCHEMA_FOLDER):
        say(f"Wrote {path}")
    say("\nEdit them in any text editor.")
    for step, purpose in steps.items():
        say(f"{purpose}:\n  {step}")  # alone on its line, as neither cmd.exe nor zsh takes a # for a comment


def _files(title: str) -> dict[Path, str]:
    """The template, with copies of the schemas beside it so that editors find them wherever the folder goes."""
    scenarios = sorted(path.relative_to(TEMPLATE) for path in TEMPLATE.glob("scenarios/*.yaml"))
    schemas = {Path(LAYER_FILE): "ruleset", Path("map.yaml"): "map", **dict.fromkeys(scenarios, "record")}
    files = {}
    for path, kind in schemas.items():
        schema = f"{'../' * len(path.parent.parts)}{SCHEMA_FOLDER}/{kind}.schema.json"
        files[path] = f"# yaml-language-server: $schema={schema}\n{(TEMPLATE / path).read_text(encoding='utf-8')}"
    named = f"name: {flow_yaml(title)}"
    files[Path(LAYER_FILE)] = re.sub(r"(?m)^name: .*", lambda _: named, files[Path(LAYER_FILE)], count=1)
    for name in (f"{kind}.schema.json" for kind in schemas.values()):
        files[Path(SCHEMA_FOLDER, name)] = (DATA / "grammar" / name).read_text(encoding="utf-8")
    return files
