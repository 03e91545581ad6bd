"""Holds a request's fields to the annotations of the function that they are for."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from inspect import signature
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from gridrules.web.common.refusals import Refusal


def checked(function: Callable[..., Any], fields: Mapping[str, Any], given: int = 0) -> Mapping[str, Any]:
    """`given` is how many of its first parameters the caller supplies."""
    names, hints = list(signature(function).parameters)[given:], get_type_hints(function)
    if fields.keys() != set(names) or not all(_fits(fields[name], hints[name]) for name in names):
        raise Refusal(400, f"the request does not suit {function.__name__}({', '.join(names)})")
    return fields


def _fits(value: Any, hint: Any) -> bool:
    kind, inner = get_origin(hint), get_args(hint)
    if kind is UnionType:
        return any(_fits(value, each) for each in inner)
    if kind is dict:
        return isinstance(value, dict) and all(_fits(each, inner[1]) for each in value.values())
    if kind is list:
        return isinstance(value, list) and all(_fits(each, inner[0]) for each in value)
    if kind is tuple:
        return isinstance(value, list) and len(value) == len(inner) and all(map(_fits, value, inner))
    if hint is float:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return hint is Any or type(value) is hint
