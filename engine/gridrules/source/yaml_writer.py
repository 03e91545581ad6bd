"""Plain values to YAML that is pleasant to edit, and that our reader and others read back unchanged."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from gridrules.source.yaml_syntax import UNPRINTABLE

_WIDTH = 110
_ITEM_WIDTH = 400  # a list item is one move or one expectation, and reads best as one line
_PLAIN = re.compile(r"[^\W\d_][\w .'/+=<>()&;!-]*(?<! )")
_SENTENCE = re.compile(r"[^\W\d_](?:[\w .,'\"/+=<>()&;!?*%-]|:(?=\S))*(?<! )")
_RESERVED = frozenset({"true", "false", "null", "yes", "no", "on", "off"})  # in YAML 1.1 too
_INTEGER = re.compile("0|[1-9][0-9]{0,17}")
_INVISIBLE = re.compile(f"{UNPRINTABLE.pattern}|[\t\xa0\u2000-\u200f\u202a-\u202f\u2066-\u2069\u3000]")


def dump_yaml(data: object) -> str:
    """A YAML document of mappings, lists, text, finite numbers, booleans and None."""
    lines = _block(data, "") if _is_collection(data) and data else [flow_yaml(data)]
    return "\n".join(lines) + "\n"


def flow_yaml(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, str):
        return _text(str(value), in_flow=True)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(key)}: {flow_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow_yaml, value)) + "]"
    if value is None:
        return "null"
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, float) and math.isfinite(value):
        digits = format(Decimal(repr(round(value, 20))), "f")
        return digits if "." in digits else f"{digits}.0"
    raise TypeError(f"{value!r} cannot be written as YAML")


def _is_collection(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple)


def _children(value: Any) -> Any:
    return value.values() if isinstance(value, Mapping) else value


def _has_paragraph(value: object) -> bool:
    if isinstance(value, str):
        return "\n" in value
    return _is_collection(value) and any(map(_has_paragraph, _children(value)))


def _block(value: Any, indent: str) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _entry(f"{indent}{_key(key)}:", item, indent + "  ", in_list=False)
        return
    for item in value:
        if isinstance(item, Mapping) and item:
            lead = f"{indent}- "
            for key, inner in item.items():
                yield from _entry(f"{lead}{_key(key)}:", inner, indent + "    ", in_list=True)
                lead = f"{indent}  "
        else:
            yield from _entry(f"{indent}-", item, indent + "  ", in_list=True)


def _entry(lead: str, value: Any, indent: str, *, in_list: bool) -> Iterator[str]:
    if isinstance(value, str):
        yield from _paragraph(lead, value, indent) or [f"{lead} {_text(str(value), in_flow=False)}"]
    elif not _is_collection(value) or not value:
        yield f"{lead} {flow_yaml(value)}"
    elif line := _one_line(lead, value, in_list):
        yield line
    else:
        yield lead
        yield from _block(value, indent)


def _one_line(lead: str, value: Any, in_list: bool) -> str:
    is_leaf = not any(map(_is_collection, _children(value)))
    if not (is_leaf or in_list) or _has_paragraph(value):
        return ""
    line = f"{lead} {flow_yaml(value)}"
    roomy = in_list or (not isinstance(value, Mapping) and all(len(str(item)) < 20 for item in value))
    return line if len(line) <= (_ITEM_WIDTH if roomy else _WIDTH) else ""


def _paragraph(lead: str, text: str, indent: str) -> list[str]:
    """The lines of a `|` block, or none if the text is one line or a block cannot hold it."""
    body = text.removesuffix("\n")
    if "\n" not in text or not body or body[0].isspace() or body[-1].isspace() or _INVISIBLE.search(text):
        return []
    return [f"{lead} {'|' if body != text else '|-'}", *(line and indent + line for line in body.split("\n"))]


def _key(key: object) -> str:
    text = str(key)
    return text if _INTEGER.fullmatch(text) else _text(text, in_flow=True)


@lru_cache(maxsize=4096)
def _text(text: str, *, in_flow: bool) -> str:
    plain = (_PLAIN if in_flow else _SENTENCE).fullmatch(text) and text.count("(") == text.count(")")
    if plain and text.lower() not in _RESERVED:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04X}", escaped) + '"'
