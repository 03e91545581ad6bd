"""Reads an author's files without the parts known to be broken, so that one mistake hides no other.

Whatever only follows from leaving a part out is kept from the report.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from gridrules.language.syntax import declared_names
from gridrules.maps.checks import check_map
from gridrules.maps.loading import load_map
from gridrules.ruleset.blame import names_in
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location, Map, Seq, within
from gridrules.source.schema import is_later_format
from gridrules.source.yaml_reader import read_yaml

# Keys whose entries stand alone, so that one can be left out and the rest kept.
_BY_ENTRY = ("rules", "tables")
# When one of these keys is left out, the complaints that this may cause without naming anything in it.
_FALLOUT = {
    "map": r"^unknown-\S+ .*(\b(city|region)\b|nothing is called|varies by)|^table-hole",
    "plants": r"^unknown-\S+ .*\bplant\b|^table-hole|^unknown-name .*\bfuel\b",
    "modules": r"^unknown-",
    "rules": r"^unknown-(name|rule)",
    "disable": r"inherited rule",
    "players": r"^table-hole",
    "steps": r"^table-hole",
    "fuels": r"^table-hole",
    "fuel_markets": r"^table-hole",
}
# Keys that give names to things. If one is not even a mapping, nobody knows which names are missing.
_NAMING = ("owners", "piles", "cards", "routes", "fuels", "fuel_markets", "tables", "attributes", "city_groups")
_PLENTY = 50
_MEANT = re.compile(r"did you mean '([^']+)'")


def is_overwhelming(problems: Sequence[Diagnostic]) -> bool:
    """Whether to look no further: a limit is passed, or there is enough to mend."""
    return len(problems) > _PLENTY or any(each.code in ("too-large", "too-deep") for each in problems)


class Salvage:
    def __init__(self) -> None:
        self.problems: list[Diagnostic] = []
        # Every word of what was left out; and of those, the keys and the names that it gave.
        self.doubtful: set[str] = set()
        self._keys: set[str] = set()
        self._names: set[str] = set()
        self._files: dict[str, Map] = {}

    def read(self, path: Path) -> Map:
        if str(path) not in self._files:
            data = self._files[str(path)] = read_yaml(path)
            for part in () if is_later_format(data) else _parts(data):
                if isinstance(part.get("map"), str):
                    self._check_map(part)
        return self._files[str(path)]

    def _check_map(self, part: Map) -> None:
        try:
            found = check_map(load_map(part["map"], part.at("map")))
            found = [each for each in found if each.code != "stranded-city"]  # that is judged by the rules
        except RulesetError as problem:
            found = list(problem.diagnostics)
            self._drop(part, "map", top=True)
        self.problems += found
        if any(each.severity == "error" for each in found):
            self.doubtful.add("map")

    def follows(self, problem: Diagnostic) -> bool:
        """Whether a problem may be there only because something was left out."""
        names = names_in(problem)
        if problem.code == "unused":
            return "rules" in self._keys or not self.doubtful.isdisjoint(names)
        told = f"{problem.code} {problem.message}"
        if any(re.search(_FALLOUT[key], told) for key in self._keys & _FALLOUT.keys()):
            return True
        return problem.code not in ("wrong-type", "bad-value", "syntax") and not self._names.isdisjoint(names)

    def set_aside(self, problems: Iterable[Diagnostic]) -> bool:
        """Note the problems and leave out the parts that hold them. False if reading again would not help."""
        problems = list(problems)
        self.problems += [each for each in problems if not self.follows(each)]
        if is_overwhelming(problems) or any(map(is_later_format, self._files.values())):
            return False
        # Every part is found before any is dropped, or a problem would be laid on the part above its own.
        broken = [(each, part) for each in problems for part in self._holding(each)]
        for problem, (holder, key, top) in broken:
            self._drop(holder, key, top)
            if top and problem.code == "unknown-key" and problem.where == holder.key_at(key):
                self._lose(*_MEANT.findall(problem.help), top=True)
        unnumbered = [data for data in self._files.values() if data.get("format") != 1]
        for data in unnumbered:
            data["format"] = 1
        return bool(broken or unnumbered) and "extends" not in self._keys

    def _holding(self, problem: Diagnostic) -> Iterator[tuple[Map, str, bool]]:
        """The smallest parts that can be left out to be rid of a problem, and whether each is a whole key."""
        where, data = problem.where, self._files.get(problem.where.file)
        if data is None:
            for part in (part for each in self._files.values() for part in _parts(each)):
                naming = [key for key in part if _names_file(part[key], where)]
                yield from ((part, key, True) for key in naming if key not in _BY_ENTRY)
                tables = part["tables"] if "tables" in naming and isinstance(part["tables"], Map) else Map()
                yield from ((tables, name, False) for name in tables if _names_file(tables[name], where))
        elif not (problem.code == "missing-key" and where == data.where) and (key := _key_above(data, where)):
            part = data
            if key == "sections" and (above := [each for each in _parts(data)[1:] if each.where[:3] <= where[:3]]):
                inner = _key_above(above[-1], where)
                if inner and inner != "when" and "when" in above[-1]:
                    part, key = above[-1], inner
            entry = _key_above(part[key], where) if key in _BY_ENTRY and isinstance(part[key], Map) else None
            yield (part[key], entry, False) if entry else (part, key, True)

    def _drop(self, holder: Map, key: str, top: bool) -> None:
        value = holder.pop(key, None)
        self._lose(key, top=top)
        if top and key in _NAMING and not isinstance(value, Map):
            self._keys.add("rules")
        for inner in within(value):
            if isinstance(inner, Map):
                self._lose(*inner, top=key == "sections")
            elif isinstance(inner, Seq) and key in ("deal", "setup", "phases"):
                self._lose(*map(str, inner), top=False)
            elif isinstance(inner, str):
                self._lose(*declared_names(inner), top=False)
                self.doubtful.update(re.findall(r"\w+", inner))

    def _lose(self, *names: str, top: bool) -> None:
        self.doubtful.update(names)
        self._names.update(names)
        self._keys.update(names if top else ())


def _parts(data: Map) -> list[Map]:
    sections = data["sections"] if isinstance(data.get("sections"), Seq) else []
    return [data, *(section for section in sections if isinstance(section, Map))]


def _key_above(holder: Map, where: Location) -> str | None:
    """The key in whose lines a place lies."""
    return next((key for key in reversed(holder) if holder.key_at(key)[:3] <= where[:3]), None)


def _names_file(value: Any, where: Location) -> bool:
    name = Path(where.file).name
    return isinstance(value, str | Map) and any(
        isinstance(each, str) and name and each.replace("\\", "/").rpartition("/")[2] == name for each in within(value)
    )
