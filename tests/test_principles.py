"""What the architecture page promises."""

import inspect
import json
import os
import re
from pathlib import Path

import click

import gridrules
from gridrules.cli.main import COMMANDS, cli
from gridrules.language.general import GENERAL
from gridrules.language.syntax import keywords
from gridrules.model.entries import ENTRIES
from gridrules.ruleset.layers import built_in_ids, built_in_layer, built_in_names
from gridrules.source.files import DATA

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests" / "public_surface.txt"


def test_the_engine_names_no_part_of_the_game():
    names = {name for group in ("editions", "boards", "modules") for name in built_in_names(group)}
    names |= {*built_in_layer("base", "base").data["fuels"], "step3", "wien"}
    pattern = re.compile(rf"\b({'|'.join(name.replace('-', '.') for name in names)})\b", re.IGNORECASE)
    sources = [path for suffix in ("py", "js", "html") for path in (ROOT / "engine").rglob(f"*.{suffix}")]
    found = [f"{path.name}: {word}" for path in sources for word in pattern.findall(path.read_text(encoding="utf-8"))]
    assert found == []


def python_surface():
    for name in gridrules.__all__:
        thing = getattr(gridrules, name)
        members = {f"{name}.{key}": getattr(thing, key) for key in vars(thing) if not key.startswith("_")}
        for label, member in {name: thing, **members}.items():
            yield f"python {label}"
            if inspect.isfunction(member):
                parameters = [each for each in inspect.signature(member).parameters if each != "self"]
                yield from (f"python {label} argument {place} {each}" for place, each in enumerate(parameters, 1))


def rl_surface():
    from gridrules import rl

    parameters = inspect.signature(rl.env).parameters
    yield from (f"python rl.env argument {place} {each}" for place, each in enumerate(parameters, 1))


def command_surface():
    for name in COMMANDS:
        yield f"command {name}"
        options = (each for each in cli.get_command(None, name).params if isinstance(each, click.Option))
        yield from (f"command {name} {flag}" for option in options for flag in option.opts)


def format_surface():
    def keys(schema, path):
        for key, inner in schema.get("properties", {}).items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")
        for inner in (schema.get("additionalProperties"), schema.get("items")):
            if isinstance(inner, dict):
                yield from keys(inner, f"{path}.*")

    for path in sorted((DATA / "grammar").glob("*.schema.json")):
        yield from keys(json.loads(path.read_bytes()), f"key {path.name.split('.')[0]}")


def rule_surface():
    yield f"keywords {' '.join(sorted(keywords()))}"
    yield from (f"{entry.kind} {entry.signature}" for entry in [*GENERAL.entries, *ENTRIES])
    yield from (f"ruleset {name}" for name in built_in_ids())
    layers = [built_in_layer("base", "base")]
    layers += [
        built_in_layer(group, name) for group in ("editions", "boards", "modules") for name in built_in_names(group)
    ]
    for layer in layers:
        for part in layer.parts:
            yield from (f"rule {layer.id} {name}" for name in part.get("rules", ()))
            yield from (f"table {layer.id} {name}" for name in part.get("tables", ()))


def test_the_public_surface_is_as_pinned():
    """To pin additions, run this with PIN_SURFACE=1. A pinned line may never change, move or go."""
    now = list(
        dict.fromkeys([*python_surface(), *rl_surface(), *command_surface(), *format_surface(), *rule_surface()])
    )
    pinned = PINNED.read_text(encoding="utf-8").splitlines()
    assert [line for line in pinned if line not in now] == []
    rules = [line for line in pinned if line.startswith("rule ")]
    assert [line for line in now if line in rules] == rules
    if os.environ.get("PIN_SURFACE"):
        PINNED.write_text("\n".join(now) + "\n", encoding="utf-8")
    assert [line for line in now if line not in PINNED.read_text(encoding="utf-8").splitlines()] == []
