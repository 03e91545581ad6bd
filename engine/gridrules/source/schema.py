"""Checking a file against one of our JSON Schemas, with complaints that a non-programmer can act on."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from gridrules.source.diagnostics import Diagnostic, Hint, RulesetError, hint_for, nearest
from gridrules.source.files import DATA
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import Location, Map, Seq
from gridrules.source.wording import in_words
from gridrules.source.yaml_syntax import QUOTE_IT

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of `key: value` entries",
    "null": "null",
}
_ABOUT_KEYS = ("additionalProperties", "unevaluatedProperties", "required", "dependentRequired")
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "multipleOf": "must be a multiple of {}",
    "minLength": "must have at least {} character{}",
    "maxLength": "must have at most {} character{}",
    "minItems": "must have at least {} item{}",
    "maxItems": "must have at most {} item{}",
    "minProperties": "must have at least {} key{}",
    "maxProperties": "must have at most {} key{}",
}


def is_later_format(data: Map) -> bool:
    return isinstance(data.get("format"), int | float) and data["format"] > 1


def validate(data: Map, schema: str) -> list[Diagnostic]:
    """Every way in which `data` departs from grammar/SCHEMA.schema.json, in the order of the file.

    Raises RulesetError for a later format, about which the schema knows nothing.
    """
    if is_later_format(data):
        message = f"this file is in format {data['format']}, so it needs a newer gridrules; this one reads format 1"
        raise RulesetError([Diagnostic("bad-value", message, data.at("format"), "install the latest gridrules")])
    errors = list(islice(_causes(_validator(schema).iter_errors(data)), MAX_PROBLEMS))
    mistyped = {tuple(error.absolute_path) for error in errors if error.validator == "type"}
    found = (
        diagnostic
        for error in errors
        if error.validator == "type" or tuple(error.absolute_path) not in mistyped
        for diagnostic in _explain(error, data)
    )
    return sorted(dict.fromkeys(islice(found, MAX_PROBLEMS)), key=lambda diagnostic: diagnostic.where[:3])


@cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator, ValidationError, validators
    from referencing import Registry

    def pattern(validator: object, regex: str, instance: object, schema: object) -> Iterator[ValidationError]:
        # An editor's `\w` is only ASCII, so for editors the schemas allow all other characters too. Ours needs no help.
        regex = regex.replace(r"|[^\x00-\x7f]", "")
        # Python's `$` also matches before a final line break; JSON Schema's does not.
        if isinstance(instance, str) and not re.search(re.sub(r"(?<!\\)\$$", r"\\Z", regex), instance):
            yield ValidationError("no match")

    schema = json.loads((DATA / "grammar" / f"{name}.schema.json").read_bytes())
    schema.pop("$schema", None)  # or a reference to the root would switch back to the standard validator
    types = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    strict = validators.extend(Draft202012Validator, {"pattern": pattern}, type_checker=types)  # type: ignore[no-untyped-call]
    return strict(schema, registry=Registry())  # an empty registry retrieves nothing


def _causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """The errors, with "matches no alternative" replaced by the errors of the alternative that was meant."""
    for error in errors:
        branches: dict[object, list[ValidationError]] = {}
        for cause in error.context or ():
            branches.setdefault(cause.relative_schema_path[0], []).append(cause)
        fitting = [
            causes
            for causes in branches.values()
            if not any(cause.validator == "type" and not cause.relative_path for cause in causes)
        ]
        fitting.sort(key=len)
        yield from _causes(fitting[0]) if fitting else [error]


class _FaultyValue(NamedTuple):
    """A value in the file: what to call it, its key if it has one, and where that key and the value stand."""

    words: str
    names: tuple[str, ...]
    key_at: Location
    where: Location


def _locate(data: Map, path: Iterable[str | int]) -> _FaultyValue:
    value: Any = data
    subject = _FaultyValue("the file", (), data.where, data.where)
    for step in path:
        words, names, key_at, where = subject
        if isinstance(value, Map | Seq):
            where = value.at(step)  # type: ignore[arg-type]
            key_at = value.key_at(str(step)) if isinstance(value, Map) else where
        if isinstance(step, int):
            subject = _FaultyValue(f"item {step + 1} of {words}", names, key_at, where)
        else:
            subject = _FaultyValue(_shown(step), (step,), key_at, where)
        value = value[step]
    return subject


def _explain(error: ValidationError, data: Map) -> Iterator[Diagnostic]:
    schema: dict[str, Any] = error.schema if isinstance(error.schema, dict) else {}
    subject, value = _locate(data, error.absolute_path), error.instance
    if "propertyNames" in error.absolute_schema_path and isinstance(value, str):
        where = _locate(data, [*error.absolute_path, value]).key_at
        message = f"{_shown(value)} cannot be a key of {subject.words}"
        if error.validator == "enum":
            yield _unknown_key(value, message, where, hint_for(value, schema["enum"]))
        else:
            yield Diagnostic("bad-value", message, where, schema.get("description", ""), names=(value,), kind="key")
    elif error.validator in _ABOUT_KEYS and isinstance(value, Map):
        yield from _key_problems(str(error.validator), value, subject, schema)
    else:
        yield from (replace(found, names=subject.names) for found in _value_problems(error, subject, schema))


def _key_problems(keyword: str, value: Map, subject: _FaultyValue, schema: dict[str, Any]) -> Iterator[Diagnostic]:
    about, known = schema.get("description", ""), schema.get("properties", {})
    if keyword == "required":
        closed = schema.get("additionalProperties") is False
        misspelt = {nearest(key, known) for key in islice(_unknown_keys(value, schema), 20) if closed}
        for key in schema[keyword]:
            if key not in value and key not in misspelt:
                advice = known[key].get("description", about) if isinstance(known.get(key), dict) else about
                message = f"{subject.words} needs the key '{key}'"
                yield Diagnostic("missing-key", message, subject.key_at, advice, names=(key,), kind="key")
    elif keyword == "dependentRequired":
        for key, others in schema[keyword].items():
            for other in others:
                if key in value and other not in value:
                    message = f"'{key}' needs '{other}' beside it"
                    yield Diagnostic("missing-key", message, value.key_at(key), about, names=(other, key), kind="key")
    else:
        for key in _unknown_keys(value, schema):
            hint = hint_for(key, known, "the keys here are") if known else Hint(about)
            yield _unknown_key(key, f"{subject.words} cannot have a key {_shown(key)}", value.key_at(key), hint)


def _unknown_key(key: str, message: str, where: Location, hint: Hint) -> Diagnostic:
    return Diagnostic("unknown-key", message, where, hint.text, names=(key,), kind="key", suggestion=hint.suggestion)


def _value_problems(error: ValidationError, about_value: _FaultyValue, schema: dict[str, Any]) -> Iterator[Diagnostic]:
    keyword, value, about = str(error.validator), error.instance, schema.get("description", "")
    subject, where = about_value.words, about_value.where
    wanted: Any = error.validator_value
    if keyword == "type" or error.context:
        causes = [cause for cause in error.context or [error] if cause.validator == "type"]
        types = [name for cause in causes for name in _listed(cause.validator_value)]
        wanted = in_words(dict.fromkeys(_TYPES[name] for name in types), joiner="or")
        message = f"{subject} must be {wanted}, but is {_shown(value)}"
        yield Diagnostic("wrong-type", message, where, _type_hint(value, types) or about)
    elif keyword in ("enum", "const"):
        choices = [_shown(choice).strip("'") for choice in (wanted if keyword == "enum" else [wanted])]
        if len(choices) == 1:
            yield Diagnostic("bad-value", f"{subject} must be {choices[0]}", where, about)
        else:
            advice, meant = hint_for(value, choices)
            yield Diagnostic("bad-value", f"{subject} cannot be {_shown(value)}", where, advice, suggestion=meant)
    elif keyword in _BOUNDS:
        bound = _BOUNDS[keyword].format(wanted, "" if wanted == 1 else "s")
        yield Diagnostic("bad-value", f"{subject} {bound}", where, about)
    elif keyword == "uniqueItems" and isinstance(value, Seq):
        first: dict[str, int] = {}
        for index, item in enumerate(value):
            if first.setdefault(repr(item), index) != index:
                yield Diagnostic("bad-value", f"{subject} lists {_shown(item)} twice", value.at(index), about)
        if len(first) == len(value):
            yield Diagnostic("bad-value", f"{subject} lists an item twice", where, about)
    elif keyword == "items":
        count = len(schema.get("prefixItems", ()))
        yield Diagnostic("bad-value", f"{subject} must have at most {count} items", where, about)
    else:
        yield Diagnostic("bad-value", f"{subject} cannot be {_shown(value)}", where, about)


def _unknown_keys(value: Map, schema: dict[str, Any]) -> Iterator[str]:
    known, patterns = schema.get("properties", ()), schema.get("patternProperties", ())
    return (key for key in value if key not in known and not any(re.search(pattern, key) for pattern in patterns))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f"'{value}'" if len(value) <= 60 else f"'{value[:57]}...'"
    if isinstance(value, dict | list):
        return _TYPES["object" if isinstance(value, dict) else "array"]
    return "empty" if value is None else str(value).lower()


def _type_hint(value: object, types: list[str]) -> str:
    """The way out of the commonest slips, where the value shows which one it was."""
    if isinstance(value, str):
        if "boolean" in types and value.lower() in ("yes", "no", "on", "off"):
            return f"write {'true' if value.lower() in ('yes', 'on') else 'false'}"
        if {"integer", "number"} & set(types) and re.fullmatch(r"[-+]?[0-9][0-9_,.: ex]*", value):
            return "write plain digits, without quotes or separators"
        if "object" in types and re.match(r"[\w-]+:\S", value):
            return "put a space after the colon"
    elif types == ["string"] and value is not None:
        return QUOTE_IT if isinstance(value, dict | list) else 'put it in "double quotes"'
    return ""
