"""A layer that exists only in memory, laid over a loaded ruleset."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Map
from gridrules.source.schema import validate
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.source.yaml_writer import dump_yaml


def with_overlay(ruleset: Ruleset, changes: Mapping[str, Any], name: str) -> Ruleset:
    """The ruleset with `changes` as its last module. They name no other file; diagnostics call them `name`."""
    stack = stack_of(ruleset)
    if any(layer.id == name for layer in stack.added_modules):  # a second layer of one name would be skipped
        name = f"{name} ({len(stack.added_modules) + 1})"
    data = _as_read_from_a_file(changes, name)
    if problems := validate(data, "ruleset"):
        raise RulesetError(problems)
    layer = Layer(name, "", Path(name), Path(name).absolute(), data)
    return Ruleset(replace(stack, added_modules=[*stack.added_modules, layer]))


def setting_layer(ruleset: Ruleset, name: str, values: object) -> dict[str, Any]:
    """The keys that give a table new figures. A built-in setting has a key of its own; an author's table does not."""
    is_declared = any(name in part.get("tables", ()) for layer in stack_of(ruleset).layers for part in layer.parts)
    if is_declared and validate(_as_read_from_a_file({name: 0}, name), "ruleset"):  # the schema has no such key
        return {"tables": {name: {"values": values}}}
    return {name: values}


def _as_read_from_a_file(keys: Mapping[str, Any], name: str) -> Map:
    (data,) = parse_yaml_documents(dump_yaml({"format": 1, **keys}), name)
    return data
