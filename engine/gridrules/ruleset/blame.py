"""Finds the line of an author's own file that is behind a problem, even where an inherited rule stumbles."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from gridrules.language.rule_facts import Role, facts
from gridrules.language.syntax import Rule
from gridrules.ruleset.merging import REMOVE, Merged
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location, Map, within
from gridrules.source.wording import in_words

# What a diagnostic's `kind` can be if the map is to blame. A "thing" is a quoted text that names nothing.
MAP_KINDS = ("city", "region", "thing")


class BrokenInheritedRule(Diagnostic):
    """A problem in a built-in rule, told at the author's line that caused it."""


class Author:
    """The files that a user can mend: their own, or the topmost layer if all are built in."""

    def __init__(self, merged: Merged) -> None:
        self.merged = merged
        top = [part for part in merged.parts if not part.is_module][-1].layer
        own = [part for part in merged.parts if not part.layer.is_built_in]
        self.parts = own or [part for part in merged.parts if part.layer is top]
        self._files = {part.data.where.file for part in self.parts}

    @property
    def file(self) -> str:
        """The file in which a fix makes a new entry: the last that is no module, if the author has one."""
        return ([part for part in self.parts if not part.is_module] or self.parts)[-1].data.where.file

    def wrote(self, where: Location) -> bool:
        return where.file in self._files or bool(where.file and not where.is_built_in)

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

    def _last_rule_with(self, name: str, matches: Callable[[Role], bool]) -> tuple[Rule, Location] | None:
        """The author's last rule that mentions the name in such a role, and where it first does."""
        for rule in reversed(self.merged.rules):
            if not self.wrote(rule.where):
                continue
            for mention in facts(rule).mentions:
                if mention.name == name and matches(mention.role):
                    return rule, rule.locate(mention.start, mention.end)
        return None

    def user_of(self, name: str) -> tuple[Rule, Location] | None:
        """The author's last rule that uses a name, and where."""
        return self._last_rule_with(name, lambda role: role != "quoted")

    def rule_using(self, name: str) -> Location | None:
        """The last use of a name in the author's rules."""
        _, where = self.user_of(name) or (None, None)
        return where

    def changed(self, name: str) -> tuple[Rule | None, Location] | None:
        """Where the author last gave a value or variable another value: in a rule, or as a setting."""
        if found := self._last_rule_with(name, lambda role: role in ("overrides", "assigns")):
            return found
        where = name in self.merged.tables and (self.key(name) or self.key("tables", name))
        return (None, where) if where else None

    def took_away(self, name: str) -> Location | None:
        """Where the author removed, disabled, replaced or excluded whatever had this name."""
        for part in reversed(self.parts):
            for holder in within(part.data):
                if isinstance(holder, Map) and holder.get(name) == REMOVE:
                    return holder.key_at(name)
        for part in self.merged.parts:
            for rule, entry in part.data.get("rules", {}).items():
                if name in facts(entry["rule"]).declares and (where := self._disabled_or_replaced(rule)):
                    return where
        return None

    def listed(self, key: str, name: str) -> Location | None:
        """Where the author last put the name in the list under this key."""
        lists = (part.data[key] for part in reversed(self.parts) if name in part.data.get(key, ()))
        return next((items.at(items.index(name)) for items in lists), None)

    def _disabled_or_replaced(self, rule: str) -> Location | None:
        group = next((other.group for other in self.merged.disabled if other.name == rule), "")
        return (
            self.listed("disable", rule)
            or self.listed("disable", group)
            or (self.key("rules", rule, "replace") and self.key("rules", rule))
        )


def pointing_at_author(merged: Merged, problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The problems, with those found in built-in files moved to the line that caused them, and told once."""
    author = Author(merged)
    kept: list[Diagnostic] = []
    # By the author's line: the first problem of each inherited rule that it breaks.
    broken: dict[Location, dict[str, Diagnostic]] = {}
    for problem in problems:
        if author.wrote(problem.where):
            kept.append(problem)
        elif rule := _rule_at(merged, problem.where):
            cause = _cause(author, problem, _names_on_line(rule, problem.where.line))
            broken.setdefault(cause, {}).setdefault(rule.name, problem)
        else:
            hint = problem.help
            if problem.code == "unknown-name":
                hint = f"it is named at {problem.where}; undo this, or give that key anew without it"
            kept.append(replace(problem, where=_cause(author, problem, []), help=hint))
    return kept + [_broken_rules(where, by_rule) for where, by_rule in broken.items()]


def _broken_rules(where: Location, by_rule: dict[str, Diagnostic]) -> Diagnostic:
    first = next(iter(by_rule.values()))
    quoted = in_words([f"'{name}'" for name in by_rule], most=4)
    subject = f"rule {quoted} no longer works" if len(by_rule) == 1 else f"rules {quoted} no longer work"
    message = f"the inherited {subject}: {first.message}"
    hint = f"undo this, replace what needs it (see {first.where}), or add `disable: [{', '.join(by_rule)}]`"
    return BrokenInheritedRule(first.code, message, where, hint, names=(*first.names, *by_rule), kind=first.kind)


def _names_on_line(rule: Rule, line: int) -> list[str]:
    return [mention.name for mention in facts(rule).mentions if rule.locate(mention.start, mention.end).line == line]


def _rule_at(merged: Merged, where: Location) -> Rule | None:
    for rule in merged.rules:
        if rule.origin.file == where.file and 0 <= where.line - rule.origin.line <= rule.text.rstrip().count("\n"):
            return rule
    return None


def _cause(author: Author, problem: Diagnostic, nearby: list[str]) -> Location:
    """The author's line that is likeliest to have caused a problem in a built-in file."""
    names = problem.names
    suspects = [*map(author.took_away, [*names, *nearby]), *(author.listed("modules", name) for name in names)]
    if problem.code == "table-hole":
        _, *case = names
        suspects += [author.key(key, name) for name in case for key in ("fuels", "fuel_markets")]
        suspects += [author.key("steps") if "step" in case else None, author.key("players")]
    if problem.code == "endless":  # an override of the author's has closed the circle
        suspects += [where for _, where in filter(None, map(author.changed, names))]
    if problem.kind in MAP_KINDS:
        suspects.append(author.key("map"))
    return author.first(*suspects, author.key("exclude_modules"))
