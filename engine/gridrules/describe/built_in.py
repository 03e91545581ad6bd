"""Lists what is built in: rulesets, editions, modules, maps and bots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from gridrules.bots import ABOUT_BOTS
from gridrules.describe.item_text import spans
from gridrules.describe.layer_text import layer_about, layer_name
from gridrules.documents.blocks import Block, Paragraph, Table
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import load
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.layers import Layer, built_in_ids, built_in_layer, built_in_names

Row = dict[str, Any]

# Each kind, with the caption of its table.
KINDS = {
    "rulesets": "Rulesets. EDITION is any of those below.",
    "editions": "Editions, which a new board `extends`",
    "modules": "Modules, added with --module",
    "maps": "Maps, named by a ruleset's `map`",
    "bots": "Bots, named with --bots",
}


def built_in(kind: str) -> list[Row]:
    if kind == "rulesets":
        rulesets = map(load, built_in_ids())
        return [_layer_row(rules.id, stack_of(rules).chain[-1], players=rules.player_counts) for rules in rulesets]
    if kind == "maps":
        return list(map(_map_row, builtin_maps()))
    if kind == "bots":
        return [{"id": name, "about": about} for name, about in ABOUT_BOTS.items()]
    return [_layer_row(name, built_in_layer(kind, name)) for name in built_in_names(kind)]


def built_in_page(found: Mapping[str, list[Row]]) -> Iterator[Block]:
    for kind, entries in found.items():
        rows = _by_board(entries) if kind == "rulesets" else entries
        yield Table([key.capitalize() for key in rows[0]], [list(map(str, row.values())) for row in rows], KINDS[kind])
    if found.keys() & {"rulesets", "editions", "modules"}:
        yield Paragraph("`gridrules show ID` tells more.")


def _layer_row(name: str, layer: Layer, **more: Any) -> Row:
    return {"id": name, "name": layer_name(layer), **more, "about": layer_about(layer)}


def _map_row(name: str) -> Row:
    game_map = load_map(name)
    counts = {"cities": len(game_map.cities), "links": len(game_map.links), "regions": len(game_map.regions)}
    return {"id": name, "name": game_map.name, **counts}


def _by_board(rulesets: list[Row]) -> list[Row]:
    """Gives one row for a board on all its editions."""
    rows = {}
    for ruleset in rulesets:
        folder, _, board = ruleset["id"].partition("/")
        name = f"EDITION/{board}" if folder in built_in_names("editions") else ruleset["id"]
        rows[name] = {"id": name, "players": spans(ruleset["players"]), "about": ruleset["about"]}
    return list(rows.values())
