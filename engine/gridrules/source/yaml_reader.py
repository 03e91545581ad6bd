"""YAML to located values, built straight from the parser's events.

Keys are always text, only true and false are booleans, and only plain decimals are numbers. What YAML
would silently misread is refused, size and depth are bounded, and every failure is a RulesetError.
"""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from gridrules.source import limits
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.encoding import decode, nfc
from gridrules.source.files import read_bytes
from gridrules.source.located import BlockText, Folded, Location, Map, Seq
from gridrules.source.yaml_syntax import QUOTE_IT, prepared, syntax_error, too_deep

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_WORDS = {"": None, "~": None, "null": None} | {
    spelling: word == "true" for word in ("true", "false") for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
_HASH_IN_TEXT = re.compile(r" +#[0-9]")
_HASH_AS_VALUE = re.compile(r" *:? +#[^\s#]+ *$")
_COLON = re.compile(" *:")
_ORDINARY_LENGTH = 200  # of a scalar that is worth remembering
_new = tuple.__new__  # a third of the cost of calling Location, for every value of every file


def read_yaml(path: Path) -> Map:
    """The one mapping that a file holds."""
    return _DocumentBuilder(decode(read_bytes(path), str(path)), str(path)).documents(single=True)[0]


def read_yaml_documents(path: Path) -> list[Map]:
    """The mappings of a file, which `---` lines separate. There is at least one."""
    return parse_yaml_documents(decode(read_bytes(path), str(path)), str(path))


def parse_yaml_documents(text: str, file: str) -> list[Map]:
    """As `read_yaml_documents`, for text that diagnostics will call `file`."""
    if len(text) > limits.MAX_FILE_BYTES:
        message = f"the text is longer than the limit of {limits.MAX_FILE_BYTES // 10**6} MB"
        raise error("too-large", message, Location(file))
    return _DocumentBuilder(text, file).documents(single=False)


def plain_value(text: str) -> bool | int | float | str | None:
    """What `text` means when it is written without quotes."""
    if text in _WORDS:
        return _WORDS[text]
    if len(text) <= limits.MAX_DIGITS and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return nfc(text)


def _height(value: object) -> int:
    if isinstance(value, dict | list):
        return 1 + max(map(_height, value.values() if isinstance(value, dict) else value), default=0)
    return 0


class _DocumentBuilder:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.text = prepared(text, file)
        self.next_event = _Parser(self.text).get_event
        self.problems: list[Diagnostic] = []
        self.anchors: dict[str, tuple[Any, Location, int]] = {}
        self.alias_characters = 0
        self.documents_read = 0
        self.values = 0
        self.value_limit = 0
        # Most scalars recur, and need no second look unless a `#` might have cut one short.
        self.known: dict[str, Any] = {}
        self.has_hash_in_text = re.search(" #[0-9]", self.text) is not None

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, mark: Any) -> str:
        return self.lines[mark.line] if mark.line < len(self.lines) else ""

    def report(self, code: str, message: str, where: Location, help: str = "") -> None:
        self.problems.append(Diagnostic(code, message, where, help))
        if len(self.problems) >= limits.MAX_PROBLEMS:
            raise RulesetError(self.problems)

    def documents(self, *, single: bool) -> list[Map]:
        found: list[Map] = []
        try:
            while event := self.next_event():
                if type(event) is yaml.DocumentStartEvent and (document := self.document()) is not None:
                    found.append(document)
                    if single and len(found) > 1:
                        message = "a second document starts here, but this file can hold only one"
                        raise error("extra-document", message, document.where, "remove the `---` line")
        except yaml.YAMLError as problem:
            self.problems.append(syntax_error(problem, self.lines, self.file))
        except (ValueError, OverflowError):  # from an escape or a directive that names an impossible number
            self.problems.append(Diagnostic("yaml-syntax", "this is not valid YAML", Location(self.file)))
        if self.problems:
            raise RulesetError(self.problems)
        if not found:
            raise error("empty-file", "the file is empty", Location(self.file, 1), "start it with `format: 1`")
        return found

    def document(self) -> Map | None:
        self.anchors.clear()
        self.value_limit = min(self.values + limits.MAX_DOCUMENT_VALUES, limits.MAX_FILE_VALUES)
        value, where = self.node(self.next_event(), 0, False)
        self.documents_read += 1
        if self.documents_read > limits.MAX_DOCUMENTS:
            raise error("too-large", f"a file can hold at most {limits.MAX_DOCUMENTS:,} documents", where)
        if isinstance(value, Map):
            return value
        if value is not None:
            hint = "each setting is a name, a colon, a space and a value, as in `format: 1`"
            self.report("wrong-type", "the file must hold `key: value` lines", where, hint)
        return None

    def node(self, event: Any, depth: int, in_flow: bool) -> tuple[Any, Location]:
        """The value that starts with `event`, and its place."""
        kind, start, end = type(event), event.start_mark, event.end_mark
        line, column = start.line, start.column
        one_line = end.line == line
        where = _new(Location, (self.file, line + 1, column + 1, (one_line and end.column - column) or 1))
        self.values += 1
        if self.values > self.value_limit:
            message = (
                f"there are too many values: the limit is {limits.MAX_DOCUMENT_VALUES:,} "
                f"in a document and {limits.MAX_FILE_VALUES:,} in a file"
            )
            raise error("too-large", message, where)
        if kind is AliasEvent:
            return self.alias(event.anchor, where, depth)
        if event.tag is not None:
            self.report("needs-quotes", "YAML takes text that starts with ! for a type", where, QUOTE_IT)
        expanded = self.alias_characters
        if kind is ScalarEvent:
            value = self.known.get(event.value) if one_line and not event.style else None
            if value is None:
                value = self.scalar(event, where, in_flow)
        elif depth >= limits.MAX_NESTING:
            raise RulesetError([too_deep(where)])
        elif kind is MappingStartEvent:
            value, end = self.mapping(where, depth + 1, event.flow_style)
        else:
            value, end = self.sequence(where, depth + 1, event.flow_style)
        if kind is not ScalarEvent and end.line == line:
            where = value.where = _new(Location, (self.file, line + 1, column + 1, end.column - column))
        if event.anchor is not None:
            size = end.index - start.index + self.alias_characters - expanded
            self.anchors[event.anchor] = value, where, size
        return value, where

    def mapping(self, where: Location, depth: int, flow: bool) -> tuple[Map, Any]:
        result, next_event, node = Map(where), self.next_event, self.node
        places = result.places
        while type(event := next_event()) is not MappingEndEvent:
            key, key_at = node(event, depth, flow)
            value, value_at = node(value_event := next_event(), depth, flow)
            if type(key) is not str:
                if type(event) is not ScalarEvent or not event.value:
                    self.report("bad-key", "a key must be a name or a number", key_at, QUOTE_IT)
                    continue
                key = nfc(event.value)
            if value is None and type(value_event) is ScalarEvent and not value_event.value:
                value_at = key_at
                self.check_empty_value(key, key_at, event.end_mark, flow)
            if key in places:
                message = f"'{key}' is given twice, on lines {places[key][0].line} and {key_at.line}"
                self.report("duplicate-key", message, key_at, "remove or rename one of them")
            elif key == "<<" and not getattr(event, "style", None):
                self.report("merge-key", "merging with << is not supported", key_at, "write the keys out")
            else:
                result[key] = value
                places[key] = key_at, value_at
        return result, event.end_mark

    def sequence(self, where: Location, depth: int, flow: bool) -> tuple[Seq, Any]:
        result, next_event, node = Seq(where), self.next_event, self.node
        places = result.places
        while type(event := next_event()) is not SequenceEndEvent:
            value, at = node(event, depth, flow)
            result.append(value)
            places.append(at)
        return result, event.end_mark

    def alias(self, name: str, where: Location, depth: int) -> tuple[Any, Location]:
        if name not in self.anchors:
            message = f"*{name} must repeat a value that is marked &{name} and ends before it"
            self.report("bad-alias", message, where, f"if it is meant as text, {QUOTE_IT}")
            return None, where
        value, anchored_at, size = self.anchors[name]
        self.alias_characters += size
        if self.alias_characters > limits.MAX_ALIAS_CHARACTERS:
            message = f"the aliases repeat more than the limit of {limits.MAX_ALIAS_CHARACTERS:,} characters"
            raise error("too-large", message, where)
        if depth + _height(value) > limits.MAX_NESTING:
            raise RulesetError([too_deep(where)])
        return value, anchored_at

    def scalar(self, event: Any, where: Location, in_flow: bool) -> Any:
        if not event.style:
            return self.plain(event, where, in_flow)
        text = nfc(event.value)
        if event.style == "|" or (event.style == ">" and self.is_one_line(text, event.start_mark.line + 1)):
            return self.block(text, event.start_mark.line)
        if event.style == ">" and not text:
            self.report("needs-quotes", "YAML takes > for the start of a paragraph", where, QUOTE_IT)
        if not text.isascii() and re.search("[\ud800-\udfff]", text):
            self.report("yaml-syntax", "this escape is not a character", where)
        spread = event.end_mark.line - event.start_mark.line
        if not spread or text.strip().count("\n") >= spread - (event.style == ">"):
            return text
        folded = Folded(text)
        folded.is_paragraph = event.style == ">"
        return folded

    def is_one_line(self, text: str, line: int) -> bool:
        return bool(text) and line < len(self.lines) and nfc(self.lines[line]).strip() == text.strip()

    def block(self, text: str, header: int) -> BlockText:
        block = BlockText(text)
        body = text.lstrip("\n")
        first = header + 1 + len(text) - len(body)
        source = self.lines[first] if body and first < len(self.lines) else ""
        indent = len(source) - len(source.lstrip(" ")) - (len(body) - len(body.lstrip(" ")))
        block.origin = Location(self.file, header + 2, max(indent, 0) + 1)
        return block

    def plain(self, event: Any, where: Location, in_flow: bool) -> Any:
        text, start, end = event.value, event.start_mark, event.end_mark
        value = plain_value(text)
        if not isinstance(value, str):
            if len(text) != 3 or text[0] != "0":
                self.known[text] = value
            elif in_flow and re.fullmatch("[0-9],", self.line(start)[start.column - 2 : start.column]):
                hint = "write a number without separators, and a space after each comma of a list"
                self.report("bad-number", "this comma splits a number in two", where, hint)
            return value
        if _NUMBER.fullmatch(text):
            self.report("bad-number", f"a number can have at most {limits.MAX_DIGITS} digits", where)
        elif self.has_hash_in_text and _HASH_IN_TEXT.match(self.line(end), end.column):
            hint = f"{QUOTE_IT}; if it is a comment, put a space after the #"
            self.report("needs-quotes", "YAML drops the rest of this text, from the #", where, hint)
        elif text.count("(") > text.count(")"):
            if in_flow:
                self.report("needs-quotes", "a comma splits this text inside its brackets", where, QUOTE_IT)
        elif not self.has_hash_in_text and len(text) < _ORDINARY_LENGTH:
            self.known[text] = value
        if end.line == start.line:
            return value
        for number in range(start.line + 1, end.line + 1):
            if (line := self.lines[number]).lstrip().startswith("- "):
                at = Location(self.file, number + 1, line.index("-") + 1)
                message = "this item is indented too far, so YAML joins it to the line above"
                self.report("bad-indent", message, at, "line it up with the other items")
        return Folded(value)

    def check_empty_value(self, key: str, where: Location, key_end: Any, in_flow: bool) -> None:
        line = self.line(key_end)
        if in_flow and not _COLON.match(line, key_end.column):
            hint = (
                f"put a space after the colon: {key.replace(':', ': ', 1)}"
                if ":" in key
                else 'write `key: value`, with "double quotes" round a comma, and a point in decimals'
            )
            self.report("missing-value", f"'{key}' has no value", where, hint)
        elif _HASH_AS_VALUE.match(line, key_end.column):
            message = f"'{key}' has no value, because YAML takes # for the start of a comment"
            self.report("needs-quotes", message, where, 'put the value in "double quotes"')
