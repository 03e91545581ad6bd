"""`gridrules list`: what is built in."""

from __future__ import annotations

from typing import Any

import click

from gridrules.bots import ABOUT_BOTS, BUILT_IN_BOTS
from gridrules.cli.output import json_option, print_json, print_table, say
from gridrules.describe.item_text import spans
from gridrules.describe.layer_text import layer_about, layer_name
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import load
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.layers import Layer, built_in_ids, built_in_layer, built_in_names

_NOTES = {
    "rulesets": "Rulesets. EDITION is any of those below.",
    "editions": "Editions, which a new board `extends`",
    "modules": "Modules, added with --module",
    "maps": "Maps, named by a ruleset's `map`",
    "bots": "Bots, named with --bots",
}


@click.command()
@click.argument("kind", type=click.Choice(list(_NOTES)), required=False)
@json_option
def command(kind: str | None, as_json: bool) -> None:
    """List the built-in rulesets, editions, modules, maps and bots."""
    found = {each: _listed(each) for each in ([kind] if kind else _NOTES)}
    if as_json:
        print_json(found)
        return
    for each, entries in found.items():
        rows = _by_board(entries) if each == "rulesets" else entries
        print_table([key.capitalize() for key in rows[0]], [list(row.values()) for row in rows], _NOTES[each])
    if kind in (None, "rulesets", "editions", "modules"):
        say("`gridrules show ID` tells more.")


def _layer(name: str, layer: Layer, **more: Any) -> dict[str, Any]:
    return {"id": name, "name": layer_name(layer), **more, "about": layer_about(layer)}


def _listed(kind: str) -> list[dict[str, Any]]:
    if kind == "rulesets":
        return [
            _layer(each.id, stack_of(each).chain[-1], players=each.player_counts) for each in map(load, built_in_ids())
        ]
    if kind == "maps":
        maps = {name: load_map(name) for name in builtin_maps()}
        return [
            {"id": name, "name": each.name, "cities": len(each.cities), "links": len(each.links)}
            | {"regions": len(each.regions)}
            for name, each in maps.items()
        ]
    if kind == "bots":
        return [{"id": name, "about": ABOUT_BOTS[name]} for name in BUILT_IN_BOTS]
    return [_layer(name, built_in_layer(kind, name)) for name in built_in_names(kind)]


def _by_board(rulesets: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One row for a board on all its editions."""
    rows = {}
    for ruleset in rulesets:
        folder, _, board = ruleset["id"].partition("/")
        name = f"EDITION/{board}" if folder in built_in_names("editions") else ruleset["id"]
        rows[name] = {"id": name, "players": spans(ruleset["players"]), "about": ruleset["about"]}
    return list(rows.values())
