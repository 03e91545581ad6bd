"""A ruleset with the files of its folder that depend on it: the rulesets that extend it, and their records."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios.discovery import records_in, yaml_files
from gridrules.editing.applying import is_editable
from gridrules.editing.index import Occurrence, Symbol, mentions_in
from gridrules.editing.record_mentions import mentions_in_record
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset, load
from gridrules.ruleset.layers import Layer, editions_newest_first
from gridrules.ruleset.parts import parts_for
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import RulesetError
from gridrules.source.file_kind import FileKind, kind_of_file
from gridrules.source.located import Location

_MAX_FILES = 500


class Project:
    """`files` are those that may depend on the ruleset; without them, all the YAML files of its folder."""

    def __init__(self, ruleset: str | Path, files: Iterable[Path] | None = None) -> None:
        self.ruleset = load(ruleset)
        self.layer: Layer = stack_of(self.ruleset).chain[-1]
        self.folder = self.layer.absolute_path.parent
        self.files = list(islice(yaml_files(self.layer.path.parent), _MAX_FILES) if files is None else files)
        self.records: list[tuple[Record, Ruleset]] = []
        self._rulesets = [self.ruleset]
        self._used_by_others: set[str] = set()
        file_cache = FileCache()
        for path in self.files:
            with suppress(RulesetError):  # a broken file is `check`'s to report
                self._take_in(path, file_cache)

    def _take_in(self, path: Path, file_cache: FileCache) -> None:
        kind = kind_of_file(path)
        if kind is FileKind.RULESET and path.resolve() != self.layer.absolute_path:
            self._joins(file_cache.ruleset(str(path)))
        elif kind is FileKind.RECORD:
            for record in records_in(path):
                if isinstance(record, Record) and self._joins(home := file_cache.home(record)):
                    self.records.append((record, home))

    def _joins(self, ruleset: Ruleset) -> bool:
        """Note the ruleset as one that extends ours, if it does, or else as another user of the folder's files."""
        stack = stack_of(ruleset)
        if all(layer.absolute_path != self.layer.absolute_path for layer in stack.chain):
            self._used_by_others.update(map(os.path.realpath, stack.files))
            return False
        if ruleset not in self._rulesets:
            self._rulesets.append(ruleset)
        return True

    def may_change(self, file: str) -> bool:
        """Whether the file is this ruleset's to change: in its folder, and shared with no other."""
        real = os.path.realpath(file)
        return is_editable(file) and Path(real).is_relative_to(self.folder) and real not in self._used_by_others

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


def _distinct_programs(rulesets: Iterable[Ruleset]) -> Iterator[Program]:
    seen: set[object] = set()
    for ruleset in rulesets:
        for players in ruleset.player_counts:
            parts = parts_for(stack_of(ruleset), players)
            reading = tuple((part.layer.absolute_path, part.data.where.line) for part in parts)
            if reading not in seen:
                seen.add(reading)
                with suppress(RulesetError):
                    yield program_for(ruleset, players)
