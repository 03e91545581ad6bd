"""Finds and reads the files that make a ruleset. Afterwards nothing touches the disk, so a `Stack` travels."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from gridrules.maps.game_map import GameMap
from gridrules.maps.loading import load_map
from gridrules.ruleset.plant_sheets import read_plant_sheet
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest, unknown_name
from gridrules.source.file_kind import SCENARIO_FOLDER, FileKind, kind_of
from gridrules.source.files import DATA, referenced_file
from gridrules.source.located import NOWHERE, Location, Map, within
from gridrules.source.schema import validate
from gridrules.source.shared_file import SHARED_SUFFIX, is_shared_file, opened
from gridrules.source.sheets.spreadsheet import SheetRows, read_table
from gridrules.source.yaml_reader import read_yaml

BUILT_IN = DATA / "rulesets"
LAYER_FILE = "ruleset.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_LAYERS = 32
MAX_VALUES = 10_000
MAX_NAMED_FILES = 64
MAX_SHEET_ROWS = 15_000
_EXTEND_BUILT_IN = "the first of them must extend an edition or a built-in ruleset"
_USE_OF_OTHER_KINDS = {
    FileKind.MAP: "a ruleset says what it `extends`, and names its `map`; `gridrules new` writes one",
    FileKind.RECORD: "a record or a scenario is run with `gridrules test`",
}

# Reads an author's ruleset file; `check` has its own, which leaves out the entries that it knows to be broken.
Read = Callable[[Path], Map]


@dataclass(frozen=True, eq=False)
class Layer:
    """One ruleset file. `group` is its folder among the built-in rulesets, and empty for an author's."""

    id: str
    group: str
    path: Path
    absolute_path: Path
    data: Map
    # If set, its sections and its own tables are read as for this many players, however many play.
    read_for: int | None = None

    @property
    def is_built_in(self) -> bool:
        return bool(self.group)

    @property
    def is_base_or_edition(self) -> bool:
        """Whether it belongs to the game as it is sold, before any board, module or variant."""
        return self.group in ("base", "editions")

    @property
    def parts(self) -> list[Map]:
        """The file's top level, then its sections."""
        return [self.data, *self.data.get("sections", ())]

    @property
    def scenario_folder(self) -> Path:
        return self.path.parent / SCENARIO_FOLDER


@dataclass(eq=False)
class Stack:
    """All that a ruleset was read from. Modules, maps and sheets are filed by where they are named."""

    chain: list[Layer]
    added_modules: list[Layer] = field(default_factory=list)
    edition_option: str | None = None
    modules: dict[Location, Layer] = field(default_factory=dict)
    maps: dict[Location, GameMap] = field(default_factory=dict)
    sheets: dict[Location, SheetRows] = field(default_factory=dict)
    # If given, only these layers' `renamed` shows, as for a scenario that was written before the others.
    naming_layers: frozenset[Path] | None = None

    @property
    def id(self) -> str:
        """The built-in id, or else the path of the author's file."""
        top = self.chain[-1]
        prefixes = {"boards": f"{self.edition}/", "examples": "examples/"}
        return prefixes.get(top.group, "") + top.id if top.is_built_in else str(top.path)

    @property
    def edition(self) -> str | None:
        return next((layer.id for layer in self.chain if layer.group == "editions"), None)

    @property
    def layers(self) -> list[Layer]:
        """Every layer that applies at some player count, in no particular order."""
        found = [*self.chain, *self.modules.values(), *self.added_modules]
        return list({layer.absolute_path: layer for layer in found}.values())

    @property
    def files(self) -> list[Path]:
        named = [str(layer.path) for layer in self.layers]
        named += [file for game_map in self.maps.values() for file in game_map.files]
        named += [rows[0].where.file for rows in self.sheets.values() if rows]
        return [Path(name) for name in dict.fromkeys(named)]


def built_in_names(group: str) -> list[str]:
    return sorted(path.parent.name for path in (BUILT_IN / group).glob(f"*/{LAYER_FILE}"))


@cache
def editions_newest_first() -> tuple[str, ...]:
    return tuple(reversed(read_yaml(BUILT_IN / "editions.yaml")["oldest_first"]))


def newest_edition() -> str:
    return editions_newest_first()[0]


def built_in_ids() -> list[str]:
    """Every built-in ruleset that can be played."""
    boards = [f"{edition}/{board}" for edition in built_in_names("editions") for board in built_in_names("boards")]
    return boards + [f"examples/{name}" for name in built_in_names("examples")]


@cache
def built_in_layer(group: str, name: str) -> Layer:
    folder = BUILT_IN / group if name == group else BUILT_IN / group / name
    return _read(folder / LAYER_FILE, name, group)


def _read(path: Path, name: str, group: str, read: Read = read_yaml) -> Layer:
    data = read(path)
    if len(list(islice(within(data), MAX_VALUES + 1))) > MAX_VALUES:
        hint = "keep a map in a file of its own, and large tables in spreadsheets"
        problems = [Diagnostic("too-large", f"a ruleset file may hold at most {MAX_VALUES:,} values", data.where, hint)]
    else:
        problems = validate(data, "ruleset")
    if not problems:
        return Layer(name, group, path, path.resolve(), data)
    if (kind := kind_of(data)) in _USE_OF_OTHER_KINDS:
        raise error("wrong-file-type", f"this is a {kind}, not a ruleset", data.where, _USE_OF_OTHER_KINDS[kind])
    raise RulesetError(problems)


def is_path(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def _layer_at(name: str, where: Location, read: Read) -> Layer:
    path = referenced_file(name, where, YAML_SUFFIXES) if where.file else Path(name)
    folder = path.resolve().parent
    if path.name == LAYER_FILE and BUILT_IN in (folder.parent, folder.parent.parent):
        return built_in_layer(folder.relative_to(BUILT_IN).parts[0], folder.name)
    return _read(path, folder.name if path.name == LAYER_FILE else path.stem, "", read)


def _find(name: str, where: Location, read: Read) -> tuple[Layer, str | None]:
    """The layer that an id or a path means, and the edition if the id names one."""
    if is_path(name):
        return _layer_at(name, where, read), None
    if is_shared_file(name):
        path = referenced_file(name, where, (SHARED_SUFFIX,)) if where.file else Path(name)
        return _layer_at(str(opened(path)), NOWHERE, read), None
    head, _, tail = name.partition("/")
    editions = built_in_names("editions")
    if name == "base" or name in editions:
        return built_in_layer("base" if name == "base" else "editions", name), None
    if name in built_in_ids():
        return (built_in_layer("boards", tail), head) if head in editions else (built_in_layer(head, tail), None)
    if os.path.isfile(Path(where.file).parent / name / LAYER_FILE):  # noqa: PTH113 (never raises on a bad name)
        return _layer_at(f"{name}/{LAYER_FILE}", where, read), None
    hint = suggest(name, [*built_in_ids(), *editions], "rulesets")
    if name in built_in_names("boards"):
        hint = "name the edition too: " + " or ".join(f"{edition}/{name}" for edition in editions)
    elif name in built_in_names("modules"):
        hint = f"that is a module: add it with `modules: [{name}]`, or with --module"
    elif os.path.isfile(Path(where.file).parent / f"{name}.yaml"):  # noqa: PTH113
        hint = f"did you mean '{name}.yaml'?"
    raise error("unknown-ruleset", f"there is no ruleset called '{name}'", where, hint, names=(name,), kind="ruleset")


def find_module(name: str, where: Location, read: Read = read_yaml) -> Layer:
    if is_path(name):
        layer = _layer_at(name, where, read)
    elif name in built_in_names("modules"):
        layer = built_in_layer("modules", name)
    else:
        known = built_in_names("modules")
        raise RulesetError([unknown_name("module", name, known, where, "modules", "unknown-module")])
    if "extends" in layer.data:
        message = "a module is laid over any ruleset, so it extends none"
        raise error("bad-value", message, layer.data.key_at("extends"), "remove this line")
    return layer


def read_stack(
    name: str,
    modules: Sequence[tuple[str, Location]] = (),
    edition: str | None = None,
    where: Location = NOWHERE,
    read: Read = read_yaml,
) -> Stack:
    """Read a ruleset and all it names. Paths are relative to the file of the place that names them."""
    if edition is not None and edition not in built_in_names("editions"):
        known = built_in_names("editions")
        raise RulesetError([unknown_name("edition", edition, known, where, "editions", "unknown-ruleset")])
    chain = _read_chain(name, where, edition, read)
    stack = Stack(chain, [find_module(*module, read) for module in modules], edition)
    problems: list[Diagnostic] = []
    pending, seen = [*chain, *stack.added_modules], set[Path]()
    while pending:
        layer = pending.pop(0)
        if layer.absolute_path not in seen:
            seen.add(layer.absolute_path)
            if len(seen) > MAX_LAYERS:
                raise _too_many_layers(layer.data.where)
            pending += _read_named_files(stack, layer, problems, read)
    if problems:
        raise RulesetError(problems)
    return stack


def _too_many_layers(where: Location) -> RulesetError:
    return error("too-deep", f"a ruleset may have at most {MAX_LAYERS} layers", where, "merge some of them")


def _read_chain(name: str, where: Location, edition: str | None, read: Read) -> list[Layer]:
    chain: list[Layer] = []
    while True:
        layer, named_edition = _find(name, where, read)
        edition = edition or named_edition
        if edition and layer.group == "editions":
            layer = built_in_layer("editions", edition)
        if any(layer.absolute_path == earlier.absolute_path for earlier in chain):
            files = " -> ".join(str(link.path) for link in [*chain, layer])
            raise error(
                "inheritance-cycle", f"these files extend each other in a circle: {files}", where, _EXTEND_BUILT_IN
            )
        if len(chain) >= MAX_LAYERS:
            raise _too_many_layers(where)
        chain.append(layer)
        if layer.group == "base":
            return chain[::-1]
        if "extends" not in layer.data:
            hint = f"add a line such as `extends: {newest_edition()}`; a module is added with --module"
            raise error("missing-key", "a ruleset needs the key 'extends'", layer.data.where, hint, names=("extends",))
        name, where = layer.data["extends"], layer.data.at("extends")


def _read_named_files(stack: Stack, layer: Layer, problems: list[Diagnostic], read: Read) -> list[Layer]:
    included = []
    for part in layer.parts:
        for kind, name, where in _named_files(part):
            if len(stack.modules) + len(stack.maps) + len(stack.sheets) + len(problems) >= MAX_NAMED_FILES:
                message = f"a ruleset may name at most {MAX_NAMED_FILES} modules, maps and spreadsheets"
                raise RulesetError([*problems, Diagnostic("too-large", message, where)])
            try:
                if kind == "module":
                    stack.modules[where] = find_module(name, where, read)
                    included.append(stack.modules[where])
                elif kind == "map":
                    stack.maps[where] = load_map(name, where)
                else:
                    path = referenced_file(name, where, SHEET_SUFFIXES)
                    stack.sheets[where] = read_plant_sheet(path) if kind == "plants" else read_table(path)
            except RulesetError as problem:
                problems += problem.diagnostics
            if sum(map(len, stack.sheets.values())) > MAX_SHEET_ROWS:
                raise error("too-large", f"the spreadsheets may have at most {MAX_SHEET_ROWS:,} rows in all", where)
    return included


def _named_files(part: Map) -> Iterator[tuple[str, str, Location]]:
    for index, name in enumerate(part.get("modules", ())):
        yield "module", name, part["modules"].at(index)
    if "map" in part:
        yield "map", part["map"], part.at("map")
    holders: list[tuple[Any, str]] = [
        (part, key) for key in part if key not in ("name", "about", "author", "version", "map", "extends")
    ]
    holders += [(table, "values") for table in part.get("tables", {}).values()]
    for holder, key in holders:
        if isinstance(holder.get(key), str) and holder[key].lower().endswith(SHEET_SUFFIXES):
            yield "plants" if key == "plants" else "table", holder[key], holder.at(key)
