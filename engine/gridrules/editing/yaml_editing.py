"""Changes the data of a YAML file by rewriting only the characters that differ.

Comments, order, quotes and layout stay byte for byte. Round-trip libraries lay the whole file out anew, and
drop the comment above an entry along with the entry before it.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, chain
from typing import Any, NamedTuple

import yaml
from yaml import MappingNode, ScalarNode, SequenceNode

from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.encoding import decode, nfc, unix_lines
from gridrules.source.located import Location
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.source.yaml_writer import dump_yaml, flow_yaml

Data = dict[str, Any]
_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?! *allow:).*", re.MULTILINE)


class _Splice(NamedTuple):
    """The characters from `start` up to `end` give way to `text`."""

    start: int
    end: int
    text: str


def _as_read(value: Any) -> Any:
    """A plain copy, with its accents composed as the reader composes them."""
    if isinstance(value, dict):
        return {key: _as_read(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_as_read, value))
    return nfc(str(value)) if isinstance(value, str) else value


def edited_yaml(content: bytes, file: str, change: Callable[[Data], object]) -> bytes:
    """The file after `change` has altered each of its documents in place."""
    written = decode(content, file)
    text = unix_lines(written).removesuffix("\n") + "\n"
    old = _as_read(parse_yaml_documents(text, file))
    new = _as_read(old)
    for document in new:
        change(document)
    new = _as_read(new)
    if _same(old, new):
        return content
    editor = _Editor(text)
    roots = [root for root in yaml.compose_all(text.replace("\t", " "), _Loader) if isinstance(root, MappingNode)]
    splices = [splice for triple in zip(roots, old, new, strict=True) for splice in editor.changes(*triple)]
    splices.sort(key=lambda splice: (splice.start, splice.end))  # those at one place stay in their order
    for start, end, replacement in reversed(splices):
        text = text[:start] + replacement + text[end:]
    if not _reads_as(text, file, new):
        hint = "it may use an anchor (&) or an alias (*); make this change in the file's text"
        raise error("bad-value", "this part of the file cannot be changed from here", Location(file), hint)
    mark = "\ufeff" if content.startswith(codecs.BOM_UTF8) else ""
    return (mark + (text.replace("\n", "\r\n") if "\r\n" in written else text)).encode()


def _reads_as(text: str, file: str, documents: list[Data]) -> bool:
    try:
        return _same(_as_read(parse_yaml_documents(text, file)), documents)
    except RulesetError:
        return False


def _same(one: Any, other: Any) -> bool:
    """As `==`, but true is not 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def _leaves(node: Any) -> Iterator[Any]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for child in _children(node):
            yield from _leaves(child)


def _children(node: Any) -> list[Any]:
    """A list's items, or a mapping's keys and values in turn."""
    return list(chain.from_iterable(node.value) if isinstance(node, MappingNode) else node.value)


def _is_block(node: Any) -> bool:
    return node.style in ("|", ">") if isinstance(node, ScalarNode) else not node.flow_style


def _key_text(key: str) -> str:
    return flow_yaml({key: 0}).removeprefix("{").removesuffix(": 0}")


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def changes(self, node: Any, old: Any, new: Any) -> Iterator[_Splice]:
        if _same(old, new):
            return
        if isinstance(node, MappingNode) and isinstance(new, dict) and new:
            yield from (self._block_mapping if _is_block(node) else self._flow_mapping)(node, old, new)
        elif isinstance(node, SequenceNode) and isinstance(new, list) and new and _is_block(node):
            yield from self._block_list(node, old, new)
        elif isinstance(node, SequenceNode) and isinstance(new, list) and len(new) == len(old):
            for triple in zip(node.value, old, new, strict=True):
                yield from self.changes(*triple)
        else:
            yield from self._rewritten(node, new)

    def _rewritten(self, node: Any, new: Any) -> Iterator[_Splice]:
        start, end = self._start(node), self._end(node)
        if comments := self._comments([node], start, end, ""):
            yield _Splice(self._line_start(start), self._line_start(start), comments)
        yield _Splice(start, end, f" {flow_yaml(new)}" if start == end else flow_yaml(new))

    def _flow_mapping(self, node: Any, old: Data, new: Data) -> Iterator[_Splice]:
        if not old or old.keys() - new.keys():
            yield from self._rewritten(node, new)
            return
        for key, (_, value) in zip(old, node.value, strict=True):
            yield from self.changes(value, old[key], new[key])
        if added := {key: value for key, value in new.items() if key not in old}:
            end = self._end(_children(node)[-1])
            yield _Splice(end, end, f", {flow_yaml(added)[1:-1]}")

    def _block_mapping(self, node: Any, old: Data, new: Data) -> Iterator[_Splice]:
        indent = " " * _children(node)[0].start_mark.column
        # A new key in the place of one that has gone is that key, renamed.
        renamed = {was: now for was, now in zip(old, new, strict=False) if was not in new and now not in old}
        renamed = renamed if len(old) == len(new) else {}
        ends = {}
        for was, (key, value) in zip(old, node.value, strict=True):
            now = renamed.get(was, was)
            start, ends[now] = self._start(key), self._line_end(self._end(value))
            if now not in new:
                start = self._line_start(start)
                yield _Splice(start, ends[now], self._comments([key, value], start, ends[now], indent))
            elif self._fits_in_place(value, old[was], new[now]):
                if now != was:
                    yield _Splice(start, self._end(key), _key_text(now))
                yield from self.changes(value, old[was], new[now])
            else:
                comments = self._comments([key, value], start, ends[now], indent)
                yield _Splice(start, ends[now], (comments + self._entry(now, new[now], indent))[len(indent) :])
        at = max(ends.values())
        for key in new:
            at = ends.get(key, at)
            if key not in ends:
                yield _Splice(at, at, self._entry(key, new[key], indent))

    def _fits_in_place(self, node: Any, old: Any, new: Any) -> bool:
        if _same(old, new):
            return True
        if isinstance(new, dict | list):
            return bool(new and old) and type(new) is type(old)
        return not _is_block(node) and not (isinstance(new, str) and "\n" in new)

    def _entry(self, key: str, value: Any, indent: str) -> str:
        return "".join(f"{line and indent}{line}\n" for line in dump_yaml({key: value}).split("\n")[:-1])

    def _block_list(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
        starts = [self._line_start(self.text.rindex("-", 0, self._start(item))) for item in node.value]
        ends = [self._line_end(self._end(item)) for item in node.value]
        indent = " " * (self.text.index("-", starts[0]) - starts[0])
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        for _, first, last, new_first, new_last in matcher.get_opcodes():
            if last - first == new_last - new_first:
                for triple in zip(node.value[first:last], old[first:last], new[new_first:new_last], strict=True):
                    yield from self.changes(*triple)
                continue
            for item, start, end in zip(node.value[first:last], starts[first:last], ends[first:last], strict=True):
                yield _Splice(start, end, self._comments([item], start, end, indent))
            at = ends[last - 1] if last else starts[0]
            for item in new[new_first:new_last]:
                yield _Splice(at, at, "".join(f"{indent}{line}\n" for line in dump_yaml([item]).split("\n")[:-1]))

    def _comments(self, nodes: list[Any], start: int, end: int, indent: str) -> str:
        """The author's words among characters that are about to go, as lines of their own."""
        between, at = [], start
        for leaf in (leaf for node in nodes for leaf in _leaves(node)):
            first = self._start(leaf)
            between.append(self.text[at : self._line_end(first + 1) if _is_block(leaf) else first])
            at = self._end(leaf)
        found = _COMMENT.findall("\n".join([*between, self.text[at:end]]))
        return "".join(f"{indent}{comment}\n" for comment in found)

    def _offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def _start(self, node: Any) -> int:
        return self._offset(node.start_mark)

    def _end(self, node: Any) -> int:
        """Just after the last character; the parser lets a block run on to whatever follows it."""
        if not _is_block(node):
            return self._offset(node.end_mark)
        if isinstance(node, ScalarNode):
            return len(self.text[: self._offset(node.end_mark)].rstrip())
        return self._end(_children(node)[-1])

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self.text.index("\n", offset - 1) + 1
