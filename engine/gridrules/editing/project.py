"""A ruleset with the files of its folder that depend on it: the rulesets that extend it, and their records."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios.discovery import attempt, records_in, yaml_files
from gridrules.editing.applying import is_editable
from gridrules.editing.index import Occurrence, Symbol, mentions_in
from gridrules.editing.record_mentions import mentions_in_record
from gridrules.game.inspection import program_for, stack_of, usual_count
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset, load
from gridrules.ruleset.layers import YAML_SUFFIXES, Layer, editions_newest_first, is_path
from gridrules.ruleset.parts import parts_for
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import names_at
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.file_kind import FileKind, apparent_kind, is_note_on_scenarios, kind_of_file
from gridrules.source.files import referenced_file
from gridrules.source.located import Location
from gridrules.source.yaml_reader import read_yaml

_MAX_FILES = 500


class Project:
    """`files` are those that may depend on the ruleset; without them, all the YAML files of its folder."""

    def __init__(self, ruleset: str | Path, files: Iterable[Path] | None = None) -> None:
        self.ruleset = load(ruleset)
        self.layer: Layer = stack_of(self.ruleset).chain[-1]
        self.folder = self.layer.absolute_path.parent
        listed = _files_in(self.layer.path.parent) if files is None else files
        self.files = [path for path in listed if is_path(path.name) and not is_note_on_scenarios(path.name)]
        self.records: list[tuple[Record, Ruleset]] = []
        # Files that have a mistake, so that nobody knows which ruleset they are for.
        self.unread_records: list[Path] = []
        self._unread: list[Path] = []
        self._modules: list[Path] = []
        self._rulesets = [self.ruleset]
        self._kept_as_they_are = _maps_with_spreadsheets(self.ruleset)
        file_cache = FileCache()
        for path in self.files:
            self._take_in(path, file_cache)

    def _take_in(self, path: Path, file_cache: FileCache) -> None:
        kind = kind_of_file(path)
        if kind is FileKind.UNREADABLE:
            kind = apparent_kind(path)
        if kind is FileKind.MODULE:
            self._modules.append(path)
        elif kind is FileKind.RULESET and path.resolve() != self.layer.absolute_path:
            try:
                self._joins(file_cache.ruleset(str(path)))
            except RulesetError:
                self._unread.append(path)
                self._kept_as_they_are.update(_files_named_by(path))
        elif kind is FileKind.RECORD:
            for record in records_in(path):
                home = attempt(file_cache.home, record)
                if isinstance(record, RulesetError) or isinstance(home, RulesetError):
                    self.unread_records.append(path)
                elif self._joins(home):
                    self.records.append((record, home))

    def _joins(self, ruleset: Ruleset) -> bool:
        """Note the ruleset as one that extends ours, if it does, or else as another user of the folder's files."""
        stack = stack_of(ruleset)
        if all(layer.absolute_path != self.layer.absolute_path for layer in stack.chain):
            self._kept_as_they_are.update(map(os.path.realpath, stack.files))
            return False
        if ruleset not in self._rulesets:
            self._rulesets.append(ruleset)
            self._kept_as_they_are |= _maps_with_spreadsheets(ruleset)
        return True

    def reloaded(self) -> Project:
        return Project(self.layer.path, self.files)

    def may_change(self, file: str) -> bool:
        """Whether the file is this ruleset's to change: in its folder, and shared with no other."""
        real = os.path.realpath(file)
        return is_editable(file) and Path(real).is_relative_to(self.folder) and real not in self._kept_as_they_are

    @cached_property
    def layers(self) -> list[Layer]:
        """Those of the ruleset, and of all that extend it."""
        found = (layer for ruleset in self._rulesets for layer in stack_of(ruleset).layers)
        return list({layer.absolute_path: layer for layer in found}.values())

    @cached_property
    def unread_rulesets(self) -> list[Path]:
        """Rulesets that do not load, and modules that no ruleset uses. Either may be meant to go with this one."""
        in_use = {layer.absolute_path for layer in self.layers}
        unused = [path for path in self._modules if path.resolve() not in in_use and self.may_change(str(path))]
        return self._unread + unused

    @cached_property
    def programs(self) -> list[Program]:
        """One for each way in which the layers combine, by edition and player count."""
        rulesets = list(self._rulesets)
        for edition in editions_newest_first():
            if edition != stack_of(self.ruleset).edition:
                with suppress(RulesetError):  # it need not suit every edition
                    rulesets.append(load(self.layer.path, edition=edition))
        return list(_distinct_programs(rulesets))

    @cached_property
    def mentions(self) -> list[Occurrence]:
        """In the order of the files' names, and of their text."""
        found = [mention for program in self.programs for mention in mentions_in(program)]
        for record, ruleset in self.records:
            with suppress(RulesetError):
                found += mentions_in_record(record, ruleset)
        # One file can be reached by several paths, as a scenario names its ruleset from another folder.
        real = {file: os.path.realpath(file) for file in {mention.where.file for mention in found}}
        by_place: dict[Location, Occurrence] = {}
        for mention in found:
            where = mention.where._replace(file=real[mention.where.file])
            by_place.setdefault(where, mention._replace(where=where))
        return [by_place[where] for where in sorted(by_place)]

    def mentions_of(self, symbol: Symbol) -> list[Occurrence]:
        return [mention for mention in self.mentions if mention.symbol == symbol]

    def label(self, file: str | Path) -> str:
        """The file as its author would call it."""
        path = Path(os.path.realpath(file))
        return (
            path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else str(Location(str(file)))
        )


def _files_in(folder: Path) -> list[Path]:
    files = list(islice(yaml_files(folder), _MAX_FILES + 1))
    if len(files) > _MAX_FILES:
        message = f"this folder holds more than {_MAX_FILES} YAML files, which are too many to search for a name"
        raise error("too-large", message, Location(str(folder)), "give the ruleset and its files a folder of their own")
    return files


def _maps_with_spreadsheets(ruleset: Ruleset) -> set[str]:
    """A map's own file must go on agreeing with its spreadsheets, which are never rewritten."""
    maps = stack_of(ruleset).maps.values()
    return {os.path.realpath(file) for game_map in maps if len(game_map.files) > 1 for file in game_map.files}


def _files_named_by(ruleset: Path) -> Iterator[str]:
    """The maps and modules of a ruleset that does not load."""
    with suppress(RulesetError):
        data = read_yaml(ruleset)
        for way in ("map", "modules", "sections/*/map", "sections/*/modules"):
            for name, where in names_at(data, way.split("/"), data.where):
                with suppress(RulesetError):
                    yield os.path.realpath(referenced_file(str(name), where, YAML_SUFFIXES))


def _distinct_programs(rulesets: Iterable[Ruleset]) -> Iterator[Program]:
    seen: set[object] = set()
    for ruleset in rulesets:
        for players in (usual_count(ruleset), *ruleset.player_counts):  # the usual one is compiled already
            parts = parts_for(stack_of(ruleset), players)
            reading = tuple((part.layer.absolute_path, part.data.where.line) for part in parts)
            if reading not in seen:
                seen.add(reading)
                with suppress(RulesetError):
                    yield program_for(ruleset, players)
