"""Finds the screen, and the field on it, where something that is written in the files can be changed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gridrules.editing.yaml_editing import Data
from gridrules.maps.game_map import GameMap
from gridrules.ruleset.sections import SECTION_KEYS
from gridrules.source.located import Location, Map
from gridrules.source.wording import spoken
from gridrules.web.workshop.draft import Variant, value_at
from gridrules.web.workshop.variant_files import VariantFiles


def place(title: str, screen: str, **options: Any) -> Data:
    """A button that opens a screen, with something chosen on it."""
    return {"title": title, "screen": screen, "options": options}


def table_place(name: str) -> Data:
    return place(f"Change {spoken(name)}", "figures", table=name)


def file_place(file: str, line: int) -> Data:
    return place("Show it under Files", "files", file=file, line=line)


def place_of_entry(variant: Variant, path: Sequence[str]) -> Data:
    """Where an entry of the variant's own file is changed. Whatever has no field is changed under Files."""
    match path:
        case ["tables", name, *_] | [name, *_] if name in variant.merged.tables and name not in SECTION_KEYS:
            return table_place(name)
        case ["rules", name, *_]:
            return place("Change the rule", "rules", rule=name)
        case ["modules" | "exclude_modules" | "disable" | "players", *_]:
            return place("Go to Rules", "rules")
        case ["plants" | "fuels" | "fuel_markets", *_]:
            return place("Go to Cards", "cards")
        case ["cities", city, *_]:
            return place(f"Show {city}", "map", city=city)
        case ["map" | "slots", *_]:
            return place("Go to Map", "map")
    holder = value_at(variant.own, tuple(path[:-1]))
    return file_place(variant.file, holder.key_at(path[-1]).line if path and isinstance(holder, Map) else 1)


def place_of(variant: Variant | None, files: VariantFiles, where: Location) -> Data | None:
    """None for a place that is not the designer's, such as one in a built-in ruleset."""
    file = files.root / where.file  # a job names its files from within the folder
    if variant and (on_map := _on_map(variant.merged.game_map, file, where.line)):
        return on_map
    if not where.file or not files.holds(file) or files.label(file) not in files.editable_names():
        return None
    if variant and file == variant.stack.chain[-1].path and (path := _path_at(variant.own, where.line)):
        entry = place_of_entry(variant, path)
        return file_place(variant.file, where.line) if entry["screen"] == "files" else entry
    if variant and any(file == layer.path for layer in variant.recipes):
        return place("Change the recipe", "rules", recipe=files.label(file))
    return file_place(files.label(file), where.line)


def _on_map(game_map: GameMap, file: Path, line: int) -> Data | None:
    def is_there(where: Location) -> bool:
        return where.line == line and Path(where.file) == file

    for city in game_map.cities:
        if is_there(city.where):
            return place(f"Show {city.name}", "map", city=city.name)
    for link in game_map.links:
        if is_there(link.where):
            return place("Show the link", "map", link=[link.a, link.b])
    for region in game_map.regions:
        if is_there(region.where):
            return place(f"Show {region.name}", "map", tool="paint", brush=region.name)
    return None


def _path_at(data: Map, line: int) -> list[str]:
    """The section, and the entry of it, in whose lines a line lies."""
    path: list[str] = []
    while isinstance(data, Map) and len(path) < 2:
        if not (keys := [key for key in data if data.key_at(key).line <= line]):
            break
        path.append(keys[-1])
        data = data[keys[-1]]
    return path
