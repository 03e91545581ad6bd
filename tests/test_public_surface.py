"""All that authors and programs can name is pinned in public_surface.txt.

To pin additions, run this file, slow tests included, with PIN_SURFACE=1. A pinned line may never change or go.
"""

import dataclasses
import inspect
import json
import os
import re
from pathlib import Path

import click
import pytest
import yaml
from released import commands

import gridrules
from gridrules.cli.main import COMMANDS, cli
from gridrules.conformance.inheritance.accepting import RETIRED_SCENARIOS
from gridrules.language.general import GENERAL
from gridrules.language.syntax import keywords
from gridrules.model.entries import ENTRIES
from gridrules.ruleset.layers import built_in_ids, built_in_layer, built_in_names

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests" / "public_surface.txt"
DATA = Path(gridrules.__file__).parents[2]
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
DECLARATION = re.compile(r"^(?:(?:shown )?value|(?:hidden )?var|procedure|event) [^=#\n]*", re.MULTILINE)
CODE = re.compile(r'(?:error|Diagnostic|warning|report)\(\s*"([a-z]+(?:-[a-z]+)*)",')
# What lies under these JSON keys is data, such as players' names, or comes and goes with the bots' choices.
OPAQUE = re.compile(
    r"(\.(seats|record|scores|wins_by_bot|games_by_rounds|incompatible|facts|spaces)|\[\]\.maps|^(\.against)?\.findings"
    r"|\.figures\.(?!finished$)\w+)$"
)


def members(name, thing):
    classes = [each for each in getattr(thing, "__mro__", ()) if each.__module__.startswith("gridrules")]
    keys = [key for each in classes for key in vars(each) if not key.startswith("_")]
    for label, member in {name: thing, **{f"{name}.{key}": getattr(thing, key) for key in keys}}.items():
        yield f"python {label}"
        if inspect.isfunction(member):
            parameters = [each for each in inspect.signature(member).parameters if each != "self"]
            yield from (f"python {label} argument {place} {each}" for place, each in enumerate(parameters, 1))
    # Programs unpack tuples, so the places of their fields are public too.
    yield from (f"python {name} field {place} {each}" for place, each in enumerate(getattr(thing, "_fields", ()), 1))
    if dataclasses.is_dataclass(thing):
        yield from (f"python {name}.{each.name}" for each in dataclasses.fields(thing))


def python_surface():
    for name in gridrules.__all__:
        yield from members(name, getattr(gridrules, name))

    game = gridrules.load("classic/germany").new_game(3, 1)
    game.play("offer 3 3")
    view, moves = game.view(game.turn), game.legal_moves()
    with pytest.raises(gridrules.RulesetError) as bad:
        gridrules.load("classic/atlantis")
    with pytest.raises(gridrules.IllegalMove) as refused:
        game.play("bid 1")
    diagnostic = bad.value.diagnostics[0]
    results = {
        "Standing": game.standings[0],
        "Plant": view.plant(3),
        "Lot": view.lot,
        "FuelTrack": view.fuel_tracks[0],
        "Moves": moves,
        "Bids": next(each for each in moves.options if each.verb == "bid"),
        "Location": diagnostic.where,
    }
    for name, result in results.items():
        yield from members(name, type(result))
    for error in (bad.value, refused.value, gridrules.RuleError(diagnostic, None, None)):
        yield from (f"python {type(error).__name__}.{key}" for key in vars(error) if not key.startswith("_"))


def rl_surface():
    from gridrules import rl

    parameters = inspect.signature(rl.env).parameters
    yield from (f"python rl.env argument {place} {each}" for place, each in enumerate(parameters, 1))


def command_surface():
    for name in COMMANDS:
        yield f"command {name}"
        parameters = cli.get_command(None, name).params
        options = (each for each in parameters if isinstance(each, click.Option))
        yield from (f"command {name} {flag}" for option in options for flag in option.opts)
        arguments = sum(isinstance(each, click.Argument) for each in parameters)
        yield from (f"command {name} argument {place + 1}" for place in range(arguments))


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


def layers():
    yield built_in_layer("base", "base")
    for group in ("editions", "boards", "modules", "examples"):
        yield from (built_in_layer(group, name) for name in built_in_names(group))


def rule_surface():
    yield f"keywords {' '.join(sorted(keywords()))}"
    yield from (f"{entry.kind} {entry.signature}" for entry in [*GENERAL.entries, *ENTRIES])
    yield from (f"ruleset {name}" for name in built_in_ids())
    for layer in layers():
        for part in layer.parts:
            yield from (f"rule {layer.id} {name}" for name in part.get("rules", ()))
            yield from (f"table {layer.id} {name}" for name in part.get("tables", ()))


def declared_surface():
    """What built-in layers declare, for later layers to read, override, handle or call."""
    for layer in layers():
        for part in layer.parts:
            names = [
                " ".join(found.split()).rstrip(":")
                for rule in part.get("rules", {}).values()
                for found in DECLARATION.findall(re.sub(r"(?m)^(procedure .*?\)):.*", r"\1", rule["rule"]))
            ]
            for name, table in part.get("tables", {}).items():
                if "says" in table:
                    names.append(f"table {name}({', '.join(table.get('by', ()))}): {table.get('type', 'number')}")
            phases = part.get("phases", {}).values()
            stages = [*part.get("deal", ()), *part.get("setup", ())]
            stages += [name for phase in phases for side in ("before", "after") for name in phase.get(side, ())]
            names += [f"stage {name}" for name in stages]
            for key in ("phases", "piles", "cards", "fuels", "fuel_markets", "routes", "owners", "city_groups"):
                names += [f"{key} {name}" for name, entry in part.get(key, {}).items() if entry != "remove"]
            for kind, attributes in part.get("attributes", {}).items():
                names += [f"attribute {kind}.{name}" for name in attributes]
            yield from (f"declared {layer.id} {name}" for name in names)


def map_surface():
    for path in sorted((DATA / "maps").glob("*.yaml")):
        for name, city in yaml.load(path.read_bytes(), LOADER)["cities"].items():
            yield f"city {path.stem} {city.get('region', '-')} {name}"


def scenario_surface():
    """A waiver names an inherited scenario, or its file."""
    for path in sorted((DATA / "rulesets").glob("**/scenarios/*.yaml")):
        layer = path.parents[1].name
        names = [each["name"] for each in yaml.load_all(path.read_bytes(), LOADER) if each and "ruleset" in each]
        if names and layer not in ("recipes", "template"):
            yield f"scenarios {layer} {path.stem}"
            yield from (f"scenario {layer} {name}" for name in names)
    for layer, names in yaml.load(RETIRED_SCENARIOS.read_bytes(), LOADER).items():
        yield from (f"scenario {layer} {name}" for name in names)


def code_surface():
    sources = "".join(path.read_text(encoding="utf-8") for path in sorted((DATA / "engine").rglob("*.py")))
    page = (DATA / "docs" / "diagnostics.md").read_text(encoding="utf-8")
    # A code that is known already may be raised in any way, so long as the engine still spells it.
    known = re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE) + [line[5:] for line in pinned("code ")]
    codes = {*CODE.findall(sources), *(code for code in known if f'"{code}"' in sources)}
    yield from (f"code {code}" for code in sorted(codes))


def json_keys(value, path=""):
    if OPAQUE.search(path):
        return
    if isinstance(value, list):
        for item in value:
            yield from json_keys(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from json_keys(inner, f"{path}.{key}")


def pinned(prefix=""):
    return [line for line in PINNED.read_text(encoding="utf-8").splitlines() if line.startswith(prefix)]


def pin(lines):
    """Add the new lines, each after the one that it follows in `lines`."""
    if not os.environ.get("PIN_SURFACE"):
        return
    kept = pinned()
    place = len(kept)
    for line in lines:
        if line not in kept:
            kept.insert(place, line)
        place = kept.index(line) + 1
    PINNED.write_text("\n".join(kept) + "\n", encoding="utf-8")


def test_the_public_surface_is_as_pinned():
    parts = [python_surface, rl_surface, command_surface, format_surface, rule_surface]
    parts += [declared_surface, map_surface, scenario_surface, code_surface]
    now = dict.fromkeys(line for part in parts for line in part())
    assert [line for line in pinned() if line not in now and not line.startswith("json ")] == []
    rules = pinned("rule ")
    assert [line for line in now if line in rules] == rules
    pin(now)
    kept = set(pinned())
    assert [line for line in now if line not in kept] == [], "pin these with PIN_SURFACE=1"


@pytest.mark.parametrize("name", commands.NAMES)
def test_a_command_keeps_its_json_keys(name):
    now = dict.fromkeys(f"json {name} {key}" for key in json_keys(commands.run(name).data))
    assert [line for line in pinned(f"json {name} ") if line not in now] == []
    pin(now)
    assert bool(pinned(f"json {name} ")) == bool(now), "pin these with PIN_SURFACE=1"
