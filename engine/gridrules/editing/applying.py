"""Carries out edits: gives the new content of each file that they touch, and writes nothing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from gridrules.editing.yaml_editing import Data, as_saved, rewritten_yaml, whole_lines
from gridrules.ruleset.layers import is_path
from gridrules.source.allowed_warnings import line_allowing
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.file_kind import FileKind, kind_of
from gridrules.source.files import read_bytes
from gridrules.source.fixes import Allow, Edit, Fix, Put, Remove, Replace
from gridrules.source.located import Location, Map, Seq, text_origin
from gridrules.source.yaml_reader import parse_yaml_documents

_QUOTES = "\"'"


def is_editable(file: str) -> bool:
    """Whether it is an author's YAML file, and not a built-in one or a spreadsheet."""
    return is_path(file) and not Location(file).is_built_in


def applied(edits: Iterable[Edit]) -> dict[Path, bytes]:
    """Raises RulesetError unless every edit can be made."""
    by_file: dict[str, list[Edit]] = defaultdict(list)
    for edit in edits:
        by_file[edit.file if isinstance(edit, Put) else edit.where.file].append(edit)
    return {Path(file): _edited(file, listed) for file, listed in by_file.items()}


def fixes_of(problem: Diagnostic) -> list[Fix]:
    """The problem's own fixes and the one that its suggestion gives, if they can be made in the files as they are."""
    offered = list(problem.fixes)
    if problem.suggestion:
        respelt = Replace(problem.where, problem.suggestion, old=next(iter(problem.names), None))
        offered.insert(0, Fix(f"Change it to '{problem.suggestion}'", (respelt,)))
    return list(filter(_can_be_made, offered))


def _can_be_made(fix: Fix) -> bool:
    try:
        applied(fix.edits)
    except RulesetError:
        return False
    return True


def _edited(file: str, edits: list[Edit]) -> bytes:
    if not is_editable(file):
        raise _cannot_change(Location(file))
    content = read_bytes(Path(file))
    text = whole_lines(content, file)
    if allowed := [edit for edit in edits if isinstance(edit, Allow)]:
        lines = text.split("\n")
        for where, code in allowed:
            if not 0 < where.line <= len(lines):
                raise _cannot_change(where)
            lines[where.line - 1] = line_allowing(lines[where.line - 1], code)
        text = "\n".join(lines)
        content = as_saved(text, content, file)
    written = parse_yaml_documents(text, file)
    rewriter = _Rewriter([edit for edit in edits if isinstance(edit, Replace | Remove)], kind_of(written[0]))
    documents = [rewriter.copy(document, document.where) for document in written]
    if rewriter.unmade:
        raise _cannot_change(min(rewriter.unmade))
    for edit in edits:
        if isinstance(edit, Put):
            _put(documents[0], edit)
    return rewritten_yaml(content, file, documents)


def _put(document: Data, edit: Put) -> None:
    *way, last = edit.path
    holder: Any = document
    try:
        for key in way:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else holder[key]
        holder[last] = edit.value
    except (LookupError, TypeError):
        raise _cannot_change(Location(edit.file)) from None


def _cannot_change(where: Location) -> RulesetError:
    return error("bad-value", "this cannot be changed from here", where, "make this change by hand")


class _Rewriter:
    """Makes plain copies of located data, with replacements and removals."""

    def __init__(self, edits: Sequence[Replace | Remove], kind: FileKind) -> None:
        # An entry goes with the last of its own, but a city is still a city when nothing is said of it.
        self._drops_emptied = kind is not FileKind.MAP
        self._removed = {edit.where for edit in edits if isinstance(edit, Remove)}
        self._replaced = {edit.where: edit for edit in edits if isinstance(edit, Replace)}
        self._by_line: dict[int, list[Replace]] = defaultdict(list)
        for where in sorted(self._replaced, reverse=True):
            self._by_line[where.line].append(self._replaced[where])
        self.unmade = {edit.where for edit in edits}

    def copy(self, value: Any, where: Location) -> Any:
        if isinstance(value, Map):
            return self._mapping(value)
        if isinstance(value, Seq):
            items = [
                (item, self.copy(item, at)) for item, at in zip(value, value.places, strict=True) if self._stays(at)
            ]
            return [new for old, new in items if not self._is_dropped(old, new)]
        edit = self._replaced.get(where)
        if edit and edit.old in (None, str(value)):
            self.unmade.discard(where)
            # A region that was a number, and is one still, needs no quotes.
            is_number = type(value) is int and re.fullmatch("[1-9][0-9]{0,8}", str(edit.new))
            return int(edit.new) if is_number else edit.new
        return self._text(value, where) if isinstance(value, str) else value

    def _mapping(self, mapping: Map) -> Data:
        copied: Data = {}
        for key, (key_at, value_at) in mapping.places.items():
            if not (self._stays(key_at) and self._stays(value_at)):
                continue
            new_key = str(self.copy(key, key_at))
            if new_key in copied:
                raise _cannot_change(key_at)
            value = mapping[key]
            new_value = None if value is None and value_at == key_at else self.copy(value, value_at)
            if not self._is_dropped(value, new_value):
                copied[new_key] = new_value
        return copied

    def _is_dropped(self, old: Any, new: Any) -> bool:
        return self._drops_emptied and new == {} and old != {}

    def _stays(self, where: Location) -> bool:
        if where in self._removed:
            self.unmade.discard(where)
        return where not in self._removed

    def _text(self, text: str, where: Location) -> str:
        """The text with the names inside it replaced, from the right, so that the columns hold."""
        origin, lines = text_origin(text, where), text.split("\n")
        for number, line in enumerate(lines):
            for edit in self._by_line.get(origin.line + number, ()):
                start = edit.where.column - origin.column
                end = start + edit.where.length
                if start >= 0 and end <= len(line) and (name := _respelt(line[start:end], edit)):
                    lines[number] = lines[number][:start] + name + lines[number][end:]
                    self.unmade.discard(edit.where)
        return "\n".join(lines)


def _respelt(written: str, edit: Replace) -> str | None:
    """The new name, written as the old one was: plain, after a dot, or in quotes."""
    new, first = str(edit.new), written[0]
    if first in _QUOTES and written.endswith(first):
        quote = next((mark for mark in (first, *_QUOTES) if mark not in new), first)
        old, spelt = written[1:-1], f"{quote}{new}{quote}"
    else:
        old, spelt = written.removeprefix("."), f".{new}" if first == "." else new
    return spelt if edit.old in (None, old) else None
