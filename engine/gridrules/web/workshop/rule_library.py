"""Recipes and modules: ready-made rules, which a designer adds by filling in their figures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from gridrules.editing.yaml_editing import Data
from gridrules.language.syntax import Rule, descendants, parse
from gridrules.ruleset.layers import BUILT_IN, built_in_layer, built_in_names
from gridrules.ruleset.parts import layers_for
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.located import plain_copy
from gridrules.source.wording import capitalised, spoken
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, shown, typed, typed_list, value_at
from gridrules.web.workshop.figure_grids import figures_file

_NUMBER = re.compile(r"(?<![\w.])([0-9]+)(?!\w)")
_ABOUT_THE_FILE = ("format", *keys_with(Trait.PROSE))
# A number under one of these keys is no figure for the designer to fill in.
_NO_FIGURES = ("rules", "when", "players", "reachable_in_step")
# These keys are left out of a figure's label.
_UNSPOKEN = ("tables", "values", "city_groups", "sections")
# A recipe adds to these lists, where it replaces any other.
_GATHERED = ("sections", "disable", "modules")

_Path = tuple[Any, ...]


@cache
def _recipes() -> dict[str, Data]:
    return {path.stem: plain_copy(read_yaml(path)) for path in sorted((BUILT_IN / "recipes").glob("*.yaml"))}


def _settings(value: Any, path: _Path) -> Iterator[_Path]:
    """Where a recipe has a number, or a list of cities."""
    if type(value) is int or (path[-1:] == ("cities",) and isinstance(value, list)):
        yield path
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in (*_ABOUT_THE_FILE, *_NO_FIGURES):
                yield from _settings(inner, (*path, key))


def _figures_of(rule: Data) -> list[str]:
    """The figures of a rule are the numbers that both its words and its text have."""
    used = {node.text for node in descendants(parse(Rule("", "", rule["rule"]))) if node.kind == "NUMBER"}
    return [number for number in dict.fromkeys(_NUMBER.findall(rule["says"])) if number in used]


def _label(path: _Path) -> str:
    words = [str(key + 1) if isinstance(key, int) else spoken(key) for key in path if key not in _UNSPOKEN]
    return capitalised(", ".join(words))


def library(variant: Variant) -> Data:
    in_play = {layer.id for players in variant.ruleset.player_counts for layer in layers_for(variant.stack, players)}
    modules = {name: built_in_layer("modules", name).data for name in built_in_names("modules")}
    # One that is only a part of others comes and goes with them.
    parts = {part for data in modules.values() for part in data.get("modules", ())}
    return {
        "recipes": [
            {
                "name": name,
                "title": recipe.get("name", name),
                "about": recipe.get("about", ""),
                "added": any(rule in variant.own.get("rules", ()) for rule in recipe.get("rules", ())),
                "settings": [
                    {"label": _label(path), "text": shown(value_at(recipe, path))} for path in _settings(recipe, ())
                ],
                "rules": [
                    {"name": key, "pieces": _NUMBER.split(rule["says"]), "figures": _figures_of(rule)}
                    for key, rule in recipe.get("rules", {}).items()
                ],
            }
            for name, recipe in _recipes().items()
        ],
        "modules": [
            {"name": name, "title": data.get("name", name), "about": data.get("about", ""), "added": name in in_play}
            for name, data in modules.items()
            if name not in parts
        ],
    }


def add_recipe(draft: Draft, name: str, settings: list[str], numbers: dict[str, dict[str, str]]) -> str:
    """Copy it into the variant's own file, where it can be changed further."""
    if name not in _recipes():
        raise Refusal(404, f"there is no recipe called {name}")
    recipe = plain_copy(_recipes()[name])
    title = recipe.get("name", name)
    for path, text in zip(list(_settings(recipe, ())), settings, strict=False):
        put_at(recipe, path, typed_list(text) if isinstance(value_at(recipe, path), list) else typed(text))
    for key, rule in recipe.get("rules", {}).items():
        if key in draft.variant.own.get("rules", ()):
            raise Refusal(422, f"you have the rule {key} already; change it under Your rules")
        _fill_in(rule, numbers.get(key, {}))
    for action in recipe.get("actions", {}).values():
        _fill_in(action, {old: new for changes in numbers.values() for old, new in changes.items()})
    recipe = {key: value for key, value in recipe.items() if key not in _ABOUT_THE_FILE}
    replaced: list[_Path] = []
    draft.change(draft.variant.file, lambda data: replaced.extend(_lay_over(data, recipe, ())))
    if replaced:
        yours = "; ".join(_label(path).lower() for path in replaced)
        draft.remarks.append(f"{title} has replaced what you had set for {yours}. Undo brings that back.")
    return f"add {title}"


def _fill_in(rule: Data, numbers: dict[str, str]) -> None:
    for text in numbers.values():
        if not _NUMBER.fullmatch(text.strip()):
            raise Refusal(422, f"'{text}' is not a whole number")
    for key in rule.keys() & {"says", "rule"}:
        rule[key] = _NUMBER.sub(lambda found: numbers.get(found.group(), found.group()).strip(), rule[key])


def _lay_over(data: Data, recipe: Data, path: _Path) -> list[_Path]:
    """Merge the recipe into the data, and give the places where the designer had written something else."""
    replaced = []
    for key, value in recipe.items():
        if key in _GATHERED and key in data:
            data[key] += [item for item in value if item not in data[key]]
        elif isinstance(value, dict) and isinstance(data.get(key), dict):
            replaced += _lay_over(data[key], value, (*path, key))
        else:
            if data.get(key, value) != value:
                replaced.append((*path, key))
            data[key] = value
    return replaced


def switch_module(draft: Draft, name: str, on: bool) -> str:
    variant = draft.variant
    if name not in built_in_names("modules"):
        raise Refusal(404, f"there is no module called {name}")
    named, excluded = (list(variant.own.get(key, ())) for key in ("modules", "exclude_modules"))
    if on and name in excluded:
        draft.put(("exclude_modules",), [other for other in excluded if other != name] or ABSENT)
    elif on:
        draft.put(("modules",), [*named, name])
    elif name in named:
        draft.put(("modules",), [other for other in named if other not in (name, figures_file(name))] or ABSENT)
    else:
        draft.put(("exclude_modules",), [*excluded, name])
    return f"{'add' if on else 'remove'} {built_in_layer('modules', name).data.get('name', name)}"


EDITS = (add_recipe, switch_module)
