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
_AFTER_A_LONE_ITEM = re.compile(r" *,? *(#.*)?\n")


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
    documents = _as_read(parse_yaml_documents(whole_lines(content, file), file))
    for document in documents:
        change(document)
    return rewritten_yaml(content, file, documents)


def rewritten_yaml(content: bytes, file: str, documents: list[Data]) -> bytes:
    """The file with these documents in place of its own."""
    text = whole_lines(content, file)
    old, new = _as_read(parse_yaml_documents(text, file)), _as_read(documents)
    if _same(old, new):
        return content
    editor = _Editor(text)
    roots = [root for root in yaml.compose_all(text.replace("\t", " "), _Loader) if isinstance(root, MappingNode)]
    splices = [splice for triple in zip(roots, old, new, strict=True) for splice in editor.changes(*triple)]
    # An alias gives its anchor's splices again. Those at one place stay in their order.
    splices = sorted(dict.fromkeys(splices), key=lambda splice: (splice.start, splice.end))
    for start, end, replacement in reversed(splices):
        text = text[:start] + replacement + text[end:]
    if not _reads_as(text, file, new):
        hint = "it may use an anchor (&) or an alias (*); make this change in the file's text"
        raise error("bad-value", "this part of the file cannot be changed from here", Location(file), hint)
    return as_saved(text, content, file)


def as_saved(text: str, original: bytes, file: str) -> bytes:
    """The text in UTF-8, with the original's byte order mark, its line ends and its last line break, if any."""
    written = decode(original, file)
    if not written.endswith(("\n", "\r")):
        text = text.removesuffix("\n")
    mark = "\ufeff" if original.startswith(codecs.BOM_UTF8) else ""
    return (mark + (text.replace("\n", "\r\n") if "\r\n" in written else text)).encode()


def whole_lines(content: bytes, file: str) -> str:
    """The text with a line break at its end, without which a `|` block there would read differently."""
    return unix_lines(decode(content, file)).removesuffix("\n") + "\n"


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


def _keeps_its_lines(node: Any, old: Any, new: Any) -> bool:
    """Whether a `|` block can take the new text line for line."""
    if not (isinstance(node, ScalarNode) and node.style == "|" and isinstance(new, str)):
        return False
    return _line_shapes(old) == _line_shapes(new)


def _line_shapes(text: str) -> list[int | None]:
    return [_indent_of(line) if line.strip() else None for line in text.split("\n")]


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def _key_text(key: str) -> str:
    return flow_yaml({key: 0}).removeprefix("{").removesuffix(": 0}")


def _renamed_keys(old: Data, new: Data) -> dict[str, str]:
    """A new key in the place of one that has gone is that key, renamed."""
    if len(old) != len(new):
        return {}
    return {was: now for was, now in zip(old, new, strict=True) if was not in new and now not in old}


def _matched(old: list[Any], new: list[Any]) -> Iterator[tuple[range, range]]:
    """Stretches of the old list, each with the stretch of the new one that takes its place."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, first, last, new_first, new_last in matcher.get_opcodes():
        yield range(first, last), range(new_first, new_last)


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def changes(self, node: Any, old: Any, new: Any) -> Iterator[_Splice]:
        if _same(old, new):
            return
        if isinstance(node, MappingNode) and isinstance(new, dict) and new and old:
            yield from (self._block_mapping if _is_block(node) else self._flow_mapping)(node, old, new)
        elif isinstance(node, SequenceNode) and isinstance(new, list) and new and old:
            yield from (self._block_list if _is_block(node) else self._flow_list)(node, old, new)
        elif _keeps_its_lines(node, old, new):
            yield from self._block_text(node, old, new)
        else:
            yield from self._rewritten(node, new)

    def _block_text(self, node: Any, old: str, new: str) -> Iterator[_Splice]:
        """Only the lines that differ, at the block's own indentation."""
        lines = zip(old.split("\n"), new.split("\n"), strict=True)
        for number, (was, now) in enumerate(lines, node.start_mark.line + 1):
            if was != now:
                start, end = self.line_starts[number], self.line_starts[number + 1] - 1
                yield _Splice(start + _indent_of(self.text[start:end]) - _indent_of(was), end, now)

    def _rewritten(self, node: Any, new: Any) -> Iterator[_Splice]:
        start, end = self._start(node), self._end(node)
        if comments := self._comments([node], start, end, ""):
            yield _Splice(self._line_start(start), self._line_start(start), comments)
        text = flow_yaml(new)
        if isinstance(node, ScalarNode) and node.style == "'" and isinstance(new, str) and new.isprintable():
            text = "'" + new.replace("'", "''") + "'"
        yield _Splice(start, end, f" {text}" if start == end else text)

    def _flow_mapping(self, node: Any, old: Data, new: Data) -> Iterator[_Splice]:
        renamed = _renamed_keys(old, new)
        kept, splices = [], list[_Splice]()
        for place, (was, (key, value)) in enumerate(zip(old, node.value, strict=True)):
            now = renamed.get(was, was)
            if now != was:
                splices.append(_Splice(self._start(key), self._end(key), _key_text(now)))
            if now in new:
                kept.append(place)
                splices += self.changes(value, old[was], new[now])
        added = [flow_yaml({key: new[key]})[1:-1] for key in new if key not in (*old, *renamed.values())]
        yield from self._flow_items(node, new, kept, {len(old): added}, splices)

    def _flow_list(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
        kept, added, splices = list[int](), dict[int, list[str]](), list[_Splice]()
        for was, now in _matched(old, new):
            if len(was) == len(now):
                kept += was
                for place, new_place in zip(was, now, strict=True):
                    splices += self.changes(node.value[place], old[place], new[new_place])
            else:
                added[was.stop] = [flow_yaml(new[place]) for place in now]
        yield from self._flow_items(node, new, kept, added, splices)

    def _flow_items(
        self, node: Any, new: Any, kept: list[int], added: dict[int, list[str]], within_kept: list[_Splice]
    ) -> Iterator[_Splice]:
        """Drop the items between brackets that are not `kept`, and put the `added` texts before those places."""
        items = [list(item) if isinstance(item, tuple) else [item] for item in node.value]
        spans = [range(self._start(item[0]), self._end(item[-1])) for item in items]
        if not kept:
            yield from self._rewritten(node, new)
        elif all(self._stands_alone(span) for span in spans):
            yield from within_kept
            yield from self._flow_lines(items, spans, kept, added)
        else:
            yield from within_kept
            yield from self._flow_run(node, spans, kept, added)

    def _stands_alone(self, span: range) -> bool:
        before = self.text[self._line_start(span.start) : span.start]
        after = self.text[span.stop : self._line_end(span.stop)]
        return not before.strip() and _AFTER_A_LONE_ITEM.fullmatch(after) is not None

    def _flow_lines(
        self, items: list[list[Any]], spans: list[range], kept: list[int], added: dict[int, list[str]]
    ) -> Iterator[_Splice]:
        """For brackets that hold an item on each line."""
        lines = [range(self._line_start(span.start), self._line_end(span.stop)) for span in spans]
        indent = self.text[lines[0].start : spans[0].start]
        last = len(spans) - 1
        if last in kept and added.get(len(spans)) and not self.text[spans[last].stop :].lstrip(" ").startswith(","):
            yield _Splice(spans[last].stop, spans[last].stop, ",")
        for place, line in enumerate(lines):
            if place not in kept:
                yield _Splice(line.start, line.stop, self._comments(items[place], line.start, line.stop, indent))
        for place, texts in added.items():
            at = lines[place - 1].stop if place else lines[0].start
            yield _Splice(at, at, "".join(f"{indent}{text},\n" for text in texts))

    def _flow_run(
        self, node: Any, spans: list[range], kept: list[int], added: dict[int, list[str]]
    ) -> Iterator[_Splice]:
        """For items that follow each other. Each goes, or comes, with the comma that parts it from a kept one."""
        first = kept[0]
        for place, span in enumerate(spans):
            if place < first:
                yield from self._dropped(node, span.start, spans[place + 1].start)
            elif place not in kept:
                yield from self._dropped(node, spans[place - 1].stop, span.stop)
        for place, texts in added.items():
            if place <= first:
                yield _Splice(spans[first].start, spans[first].start, "".join(f"{text}, " for text in texts))
            else:
                yield _Splice(spans[place - 1].stop, spans[place - 1].stop, "".join(f", {text}" for text in texts))

    def _dropped(self, node: Any, start: int, end: int) -> Iterator[_Splice]:
        """Any comments among the characters move to above the brackets."""
        leaves = [leaf for leaf in _leaves(node) if start <= self._start(leaf) < end]
        if comments := self._comments(leaves, start, end, ""):
            above = self._line_start(self._start(node))
            yield _Splice(above, above, comments)
        yield _Splice(start, end, "")

    def _block_mapping(self, node: Any, old: Data, new: Data) -> Iterator[_Splice]:
        indent = " " * _children(node)[0].start_mark.column
        renamed = _renamed_keys(old, new)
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
        if _same(old, new) or _keeps_its_lines(node, old, new):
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
        for was, now in _matched(old, new):
            if len(was) == len(now):
                for place, new_place in zip(was, now, strict=True):
                    yield from self.changes(node.value[place], old[place], new[new_place])
                continue
            for place in was:
                start, end = starts[place], ends[place]
                yield _Splice(start, end, self._comments([node.value[place]], start, end, indent))
            at = ends[was.stop - 1] if was.stop else starts[0]
            lines = [line for place in now for line in dump_yaml([new[place]]).split("\n")[:-1]]
            yield _Splice(at, at, "".join(f"{indent}{line}\n" for line in lines))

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
