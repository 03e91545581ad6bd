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
from gridrules.source.schema import validate
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.source.yaml_writer import dump_yaml


def overlaid(ruleset: Ruleset, changes: Mapping[str, Any], name: str) -> Ruleset:
    """The ruleset with `changes` as its last module. They name no other file; diagnostics call them `name`."""
    data = parse_yaml_documents(dump_yaml({"format": 1, **changes}), name)[0]
    if problems := validate(data, "ruleset"):
        raise RulesetError(problems)
    stack, layer = stack_of(ruleset), Layer(name, "", Path(name), Path(name).absolute(), data)
    return Ruleset(replace(stack, added_modules=[*stack.added_modules, layer]))


def setting_layer(ruleset: Ruleset, name: str, values: object) -> dict[str, Any]:
    """What gives a table new figures. Built-in settings have a key of their own, and authors' tables do not."""
    own = any(name in part.get("tables", ()) for layer in stack_of(ruleset).layers for part in layer.parts)
    built_in = own and not validate(parse_yaml_documents(dump_yaml({"format": 1, name: 0}), name)[0], "ruleset")
    return {name: values} if built_in or not own else {"tables": {name: {"values": values}}}
