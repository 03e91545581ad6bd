"""Finding a map by name or path, and reading it from YAML and the spreadsheets that it names."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from gridrules.maps.city_slots import slots_written_as_text
from gridrules.maps.game_map import Drawing, GameMap, Ridge
from gridrules.maps.map_builder import assemble, check_size
from gridrules.maps.spreadsheet_columns import LINK_COLUMNS, MapEntry, TableReader, with_region_colours
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.file_kind import FileKind, kind_of
from gridrules.source.files import DATA, referenced_file
from gridrules.source.located import NOWHERE, Location, Map, Seq
from gridrules.source.schema import validate
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.shell import command_line
from gridrules.source.yaml_reader import read_yaml

MAP_SUFFIXES = (".yaml", ".yml")


def builtin_maps() -> list[str]:
    return sorted(path.stem for path in (DATA / "maps").glob("*.yaml"))


def load_map(name: str, where: Location = NOWHERE) -> GameMap:
    """A built-in map, or a map file relative to `where`. Raises RulesetError with every problem."""
    if name in builtin_maps():
        return built_in_map(name)
    if not Path(name).suffix:
        others = "a map file's name ends in .yaml; the built-in maps are"
        hint = suggest(Path(name).name, builtin_maps(), others)  # a ruleset's id ends in its board
        raise error("unknown-map", f"there is no built-in map called '{name}'", where, hint)
    if Path(name).suffix.lower() in TABLE_SUFFIXES:
        hint = f"make a map of it with `{command_line('import', name, '-o', 'map.yaml')}`"
        raise error("wrong-file-type", f"'{name}' is a spreadsheet, not a map file", where, hint)
    path = referenced_file(name, where, MAP_SUFFIXES)
    data = read_yaml(path)
    kind = kind_of(data)
    # A file that a ruleset names as its map is meant as one, however much it lacks.
    if kind is FileKind.RULESET or (kind is FileKind.MODULE and where == NOWHERE):
        hint = "name the file that lists the cities"
        raise error("wrong-file-type", f"this is a {kind}, not a map", data.where, hint)
    for section in ("regions", "cities", "links"):
        if isinstance(data.get(section), Map | Seq):
            check_size(section, len(data[section]), data.key_at(section))
    return _from_yaml(data, path, validate(data, "map"))


@cache
def built_in_map(name: str) -> GameMap:
    path = DATA / "maps" / f"{name}.yaml"
    return _from_yaml(read_yaml(path), path, [])  # the tests hold these to the schema, which is slow to load


def _from_yaml(data: Map, path: Path, problems: list[Diagnostic]) -> GameMap:
    files, reader = [str(path)], TableReader()

    def section(key: str, kind: type, read: Callable[[Path], list[MapEntry]]) -> list[MapEntry] | None:
        """The entries of a section, or None if it is unusable for a reason that is already reported."""
        value = data.get(key)
        if not isinstance(value, str):
            return _entries(value) if isinstance(value, kind) else None
        try:
            table = referenced_file(value, data.at(key), TABLE_SUFFIXES)
            files.append(str(table))
            return read(table)
        except RulesetError as problem:
            problems.extend(problem.diagnostics)
            return None

    regions = section("regions", Map, reader.regions)
    cities = section("cities", Map, reader.cities)
    links = section("links", Seq, reader.links)
    if cities is None:
        raise RulesetError(problems)
    name, credit = str(data.get("name", path.stem)), str(data.get("credit", ""))
    empty = GameMap(name, credit=credit, files=tuple(dict.fromkeys(files)), where=data.where, notes=(*reader.notes,))
    if not problems and "drawing" in data:
        empty = replace(empty, drawing=_drawing(data["drawing"]))
    game_map = assemble(empty, regions or [], cities, links or [], problems)
    if "cities" in reader.tables:
        return with_region_colours(game_map)
    return replace(game_map, notes=(*game_map.notes, *slots_written_as_text(game_map)))


def _drawing(written: Map) -> Drawing:
    wishes: dict[str, Any] = {key: tuple(value) if isinstance(value, Seq) else value for key, value in written.items()}
    wishes["ridges"] = tuple(
        Ridge(tuple(map(tuple, ridge["through"])), ridge.get("cost", 0), str(ridge.get("name", "")))
        for ridge in written.get("ridges", ())
    )
    return Drawing(**wishes, places={key: written.at(key) for key in written})


def _entries(section: Any) -> list[MapEntry]:
    if isinstance(section, Map):
        return [
            MapEntry(name, fields if isinstance(fields, Map) else Map(section.key_at(name)), section.key_at(name))
            for name, fields in section.items()
        ]
    links = []
    for link in section:
        if isinstance(link, Seq) and len(link) in (3, 4):
            fields = Map(link.where)
            attributes = link[-1] if len(link) == 4 and isinstance(link[-1], Map) else Map()
            for key, value in attributes.items():
                fields.put(key, value, *attributes.places[key])
            for key, value, at in zip(LINK_COLUMNS, link, link.places, strict=False):
                fields.put(key, value, at, at)
            links.append(MapEntry("", fields, link.where))
    return links
