"""Reads an author's files without the entries known to be broken, so that one mistake hides no other.

Whatever only follows from leaving an entry out is kept from the report.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from gridrules.language.rule_facts import facts
from gridrules.maps.checks import check_map
from gridrules.maps.loading import load_map
from gridrules.ruleset.blame import MAP_KINDS, BrokenInheritedRule
from gridrules.ruleset.lookups import TABLE_KEY
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location, Map, Seq, within
from gridrules.source.schema import is_later_format
from gridrules.source.yaml_reader import read_yaml

# Sections whose entries stand alone, so that one can be left out and the rest kept.
_BY_ENTRY = ("rules", "tables")
# Sections that decide which cases a table must cover.
_TABLE_DIMENSIONS = ("map", "plants", "players", "steps", "fuels", "fuel_markets")
_PLENTY = 50


def is_overwhelming(problems: Sequence[Diagnostic]) -> bool:
    """Whether to look no further: a limit is passed, or there is enough to mend."""
    return len(problems) > _PLENTY or any(problem.code in ("too-large", "too-deep") for problem in problems)


class _Removable(NamedTuple):
    """A key that can be left out: a whole section or setting, or one rule or table."""

    holder: Map
    key: str
    is_section: bool


class ErrorRecovery:
    def __init__(self) -> None:
        self.problems: list[Diagnostic] = []
        # Every name that was mentioned by what is left out.
        self.doubtful: set[str] = set()
        self._lost_sections: set[str] = set()
        self._lost_names: set[str] = set()
        self._files: dict[str, Map] = {}

    def read(self, path: Path) -> Map:
        """A file's data, less what has been left out so far."""
        if str(path) not in self._files:
            data = self._files[str(path)] = read_yaml(path)
            for part in _parts(data):
                if isinstance(part.get("map"), str) and not is_later_format(data):
                    self._check_map(part)
        return self._files[str(path)]

    def _check_map(self, part: Map) -> None:
        try:
            found = check_map(load_map(part["map"], part.at("map")))
            found = [problem for problem in found if problem.code != "stranded-city"]  # that is judged by the rules
        except RulesetError as failure:
            found = list(failure.diagnostics)
            self._drop(_Removable(part, "map", is_section=True))
        self.problems += found
        if any(problem.severity == "error" for problem in found):
            self.doubtful.add("map")

    def is_side_effect(self, problem: Diagnostic) -> bool:
        """Whether a problem may be there only because something was left out."""
        if problem.code == "unused":
            return "rules" in self._lost_sections or not self.doubtful.isdisjoint(problem.names)
        if not self._lost_sections.isdisjoint(_sections_behind(problem)):
            return True
        if problem.code in ("wrong-type", "bad-value", "syntax"):
            return False
        # After its table, a hole names its case, which any broken entry may happen to mention.
        names = problem.names[:1] if problem.code == "table-hole" else problem.names
        return not self._lost_names.isdisjoint(names)

    def set_aside(self, problems: Sequence[Diagnostic]) -> bool:
        """Note the problems and leave out the entries that hold them. False if reading again would not help."""
        self.problems += [problem for problem in problems if not self.is_side_effect(problem)]
        if is_overwhelming(problems) or any(map(is_later_format, self._files.values())):
            return False
        # Every entry is found before any is dropped, or a problem would be laid on the entry above its own.
        broken = [(problem, entry) for problem in problems for entry in self._entries_holding(problem)]
        for problem, entry in broken:
            self._drop(entry)
            is_misspelt = problem.code == "unknown-key" and problem.where == entry.holder.key_at(entry.key)
            if entry.is_section and is_misspelt and problem.suggestion:
                self._lose([problem.suggestion], are_sections=True)
        unnumbered = [data for data in self._files.values() if data.get("format") != 1]
        for data in unnumbered:
            data["format"] = 1
        return bool(broken or unnumbered) and "extends" not in self._lost_sections

    def _entries_holding(self, problem: Diagnostic) -> list[_Removable]:
        """The least that can be left out to be rid of a problem."""
        data = self._files.get(problem.where.file)
        if data is None:
            parts = (part for file in self._files.values() for part in _parts(file))
            return [entry for part in parts for entry in _entries_naming(part, Path(problem.where.file).name)]
        if problem.code == "missing-key" and problem.where == data.where:
            return []
        entry = _entry_around(data, problem.where)
        return [entry] if entry else []

    def _drop(self, entry: _Removable) -> None:
        key, value = entry.key, entry.holder.pop(entry.key, None)
        self._lose([key], are_sections=entry.is_section)
        if entry.is_section and key in keys_with(Trait.GIVES_NAMES) and not isinstance(value, Map):
            self._lost_sections.add("rules")  # as with those, nobody knows which names are missing
        for inner in within(value):
            if isinstance(inner, Map):
                self._lose(list(inner), are_sections=key == "sections")
            elif isinstance(inner, Seq) and key in ("deal", "setup", "phases"):
                self._lose([str(event) for event in inner])
            elif isinstance(inner, str):
                self._lose(list(facts(inner).declares))
                self.doubtful |= facts(inner).names

    def _lose(self, names: Sequence[str], *, are_sections: bool = False) -> None:
        self.doubtful.update(names)
        self._lost_names.update(names)
        if are_sections:
            self._lost_sections.update(names)


def _sections_behind(problem: Diagnostic) -> Iterator[str]:
    """The sections whose absence can cause this problem, even if it names nothing in them."""
    if isinstance(problem, BrokenInheritedRule):
        yield "disable"
    if problem.code == "table-hole":
        yield from _TABLE_DIMENSIONS
    if problem.code in ("unknown-name", "unknown-rule"):
        yield "rules"
    if problem.code.startswith("unknown-"):
        yield "modules"
        if problem.kind in (*MAP_KINDS, TABLE_KEY):
            yield "map"
        if problem.kind in ("plant", "fuel"):
            yield "plants"


def _parts(data: Map) -> list[Map]:
    """As `Layer.parts`, for a file that may not fit the schema."""
    sections = data["sections"] if isinstance(data.get("sections"), Seq) else []
    return [data, *(section for section in sections if isinstance(section, Map))]


def _entry_around(data: Map, where: Location) -> _Removable | None:
    """The smallest entry of a file in whose lines a place lies."""
    part, key = data, _key_above(data, where)
    if key is None:
        return None
    if key == "sections":
        section = next(part for part in reversed(_parts(data)) if part is data or _starts_by(part.where, where))
        inner = _key_above(section, where)
        if inner and inner != "when" and "when" in section:
            part, key = section, inner
    if key in _BY_ENTRY and isinstance(part[key], Map) and (name := _key_above(part[key], where)):
        return _Removable(part[key], name, is_section=False)
    return _Removable(part, key, is_section=True)


def _key_above(holder: Map, where: Location) -> str | None:
    """The key in whose lines a place lies."""
    return next((key for key in reversed(holder) if _starts_by(holder.key_at(key), where)), None)


def _starts_by(start: Location, where: Location) -> bool:
    return (start.line, start.column) <= (where.line, where.column)


def _entries_naming(part: Map, file_name: str) -> Iterator[_Removable]:
    """The entries that bring in a file of this name, such as a spreadsheet."""
    for key, value in part.items():
        if key == "tables" and isinstance(value, Map):
            naming = (name for name, table in value.items() if _names_file(table, file_name))
            yield from (_Removable(value, name, is_section=False) for name in naming)
        elif key not in _BY_ENTRY and _names_file(value, file_name):
            yield _Removable(part, key, is_section=True)


def _names_file(value: Any, file_name: str) -> bool:
    if not (file_name and isinstance(value, str | Map)):
        return False
    # A Windows path may have either kind of slash.
    return any(isinstance(text, str) and PureWindowsPath(text).name == file_name for text in within(value))
