"""Finds the line of an author's own file that is behind a problem, even where an inherited rule stumbles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridrules.language.syntax import Rule, declared_names, descendants, parse
from gridrules.ruleset.merging import REMOVE, Merged
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.files import DATA
from gridrules.source.located import Location, Map
from gridrules.source.wording import in_words

_NAMED = re.compile(r"(?<!\w)'([^']+)'|called (\d+)")


def names_in(problem: Diagnostic) -> list[str]:
    """The names that a message is about."""
    return [quoted or number for quoted, number in _NAMED.findall(problem.message)]


class Author:
    """The files that a user can mend: their own, or the topmost layer if all are built in."""

    def __init__(self, merged: Merged) -> None:
        self.merged = merged
        top = [part for part in merged.parts if not part.is_module][-1].layer
        own = [part for part in merged.parts if not part.layer.group]
        self.parts = own or [part for part in merged.parts if part.layer is top]
        self._files = {part.data.where.file for part in self.parts}

    def wrote(self, where: Location) -> bool:
        built_in = any(Path(where.file).is_relative_to(DATA / folder) for folder in ("maps", "rulesets"))
        return where.file in self._files or bool(where.file and not built_in)

    def key(self, *path: str) -> Location | None:
        """Where the author last wrote the key at the end of this path."""
        for part in reversed(self.parts):
            holder: Any = part.data
            for step in path[:-1]:
                holder = holder.get(step) if isinstance(holder, Map) else None
            if isinstance(holder, Map) and path[-1] in holder:
                return holder.key_at(path[-1])
        return None

    def first(self, *places: Location | None) -> Location:
        """The first of the places that is the author's, or else the line that brings in all that they inherit."""
        own = (where for where in places if where and self.wrote(where))
        return next(own, None) or self.key("extends") or self.parts[-1].data.where

    def rule_using(self, name: str) -> Location | None:
        """The last use of a name in the author's rules."""
        for rule in reversed(self.merged.rules):
            if self.wrote(rule.where) and (found := re.search(rf"\b{re.escape(name)}\b", rule.text)):
                return rule.locate(*found.span())
        return None

    def changed(self, name: str) -> tuple[Rule | None, Location] | None:
        """Where the author last gave a value or variable another value: in a rule, or as a setting."""
        for rule in (rule for rule in reversed(self.merged.rules) if self.wrote(rule.where)):
            for node in (node for node in descendants(parse(rule)) if node.kind in ("override", "assign")):
                target = node.children[0]
                if rule.text[target.start : target.end].rpartition(".")[2] == name:
                    return rule, rule.locate(node.start, node.end)
        where = name in self.merged.tables and (self.key(name) or self.key("tables", name))
        return (None, where) if where else None

    def took_away(self, name: str) -> Location | None:
        """Where the author removed, disabled, replaced or excluded whatever had this name."""
        for part in reversed(self.parts):
            for holder in _mappings(part.data):
                if holder.get(name) == REMOVE:
                    return holder.key_at(name)
        for part in self.merged.parts:
            for rule, entry in part.data.get("rules", {}).items():
                if name in declared_names(entry["rule"]) and (where := self._changed(rule)):
                    return where
        return None

    def listed(self, key: str, name: str) -> Location | None:
        lists = (part.data[key] for part in reversed(self.parts) if name in part.data.get(key, ()))
        return next((items.at(items.index(name)) for items in lists), None)

    def _changed(self, rule: str) -> Location | None:
        group = next((each.group for each in self.merged.disabled if each.name == rule), "")
        return (
            self.listed("disable", rule)
            or self.listed("disable", group)
            or (self.key("rules", rule, "replace") and self.key("rules", rule))
        )


def _mappings(data: Map) -> Iterator[Map]:
    yield data
    for inner in data.values():
        if isinstance(inner, Map):
            yield from _mappings(inner)


def pointing_at_author(merged: Merged, problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The problems, with those found in built-in files moved to the line that caused them, and told once."""
    author = Author(merged)
    kept: list[Diagnostic] = []
    broken: dict[Location, list[tuple[Rule, Diagnostic]]] = {}
    for problem in problems:
        if author.wrote(problem.where):
            kept.append(problem)
        elif rule := _rule_at(merged, problem.where):
            line = rule.text.split("\n")[problem.where.line - rule.origin.line]
            broken.setdefault(_cause(author, problem, re.findall(r"\w+", line)), []).append((rule, problem))
        else:
            hint = problem.help
            if problem.code == "unknown-name":
                hint = f"it is named at {problem.where}; undo this, or give that key anew without it"
            kept.append(replace(problem, where=_cause(author, problem, []), help=hint))
    for where, found in broken.items():
        names, first = list(dict.fromkeys(rule.name for rule, _ in found)), found[0][1]
        quoted = in_words([f"'{name}'" for name in names], most=4)
        subject = f"rule {quoted} no longer works" if len(names) == 1 else f"rules {quoted} no longer work"
        hint = f"undo this, replace what needs it (see {first.where}), or add `disable: [{', '.join(names)}]`"
        kept.append(Diagnostic(first.code, f"the inherited {subject}: {first.message}", where, hint))
    return kept


def _rule_at(merged: Merged, where: Location) -> Rule | None:
    for rule in merged.rules:
        if rule.origin.file == where.file and 0 <= where.line - rule.origin.line <= rule.text.rstrip().count("\n"):
            return rule
    return None


def _cause(author: Author, problem: Diagnostic, nearby: list[str]) -> Location:
    names = names_in(problem)
    suspects = [*map(author.took_away, [*names, *nearby]), *(author.listed("modules", name) for name in names)]
    if problem.code == "table-hole":
        words = re.findall(r"[\w-]+", problem.message.partition(" players")[2])
        suspects += [author.key(key, word) for word in words for key in ("fuels", "fuel_markets")]
        suspects += [author.key("steps") if "step" in words else None, author.key("players")]
    if re.search(r"\b(city|region)\b|nothing is called", problem.message):
        suspects.append(author.key("map"))
    return author.first(*suspects, author.key("exclude_modules"))
