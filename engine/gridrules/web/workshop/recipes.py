"""Recipes: small modules with named figures. A variant holds a copy of each as one file, and lists it in `modules`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from gridrules.editing.yaml_editing import Data
from gridrules.ruleset.checks.rules import steps_named
from gridrules.ruleset.layers import BUILT_IN
from gridrules.ruleset.quoted_figures import QUOTED, with_figures
from gridrules.ruleset.sections import SECTION_KEYS, Trait, keys_with
from gridrules.source.files import read_bytes
from gridrules.source.located import Map
from gridrules.source.wording import capitalised, in_words, spoken
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, shown, typed_list, value_at, whole_number
from gridrules.web.workshop.mentions import project_of, remove_mentions_of_rules
from gridrules.web.workshop.own_changes import drop_entry, forget_accepted
from gridrules.web.workshop.variant_files import RECIPES, VariantFiles

# A number under one of these keys is no figure for the designer to fill in.
_NO_FIGURES = ("format", *keys_with(Trait.PROSE), "rules", "when", "players", "reachable_in_step")
# These keys are left out of a figure's label.
_UNSPOKEN = ("tables", "values", "city_groups", "sections", "slots", "plants")
_NUMBERED_AS = {"slots": "slot", "plants": "plant"}

_Path = tuple[Any, ...]


@cache
def _built_in() -> dict[str, Map]:
    return {path.stem: read_yaml(path) for path in sorted((BUILT_IN / "recipes").glob("*.yaml"))}


def _figure_paths(value: Any, path: _Path = ()) -> Iterator[_Path]:
    """Where a recipe has a number, or a list of cities."""
    if type(value) is int or (path[-1:] == ("cities",) and isinstance(value, list)):
        yield path
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key not in _NO_FIGURES:
                yield from _figure_paths(inner, (*path, key))


def _figures(recipe: Data) -> dict[str, _Path]:
    """Each figure's place in the recipe, by the name that the page knows it by."""
    return {"/".join(map(str, path)): path for path in _figure_paths(recipe)}


def _label(recipe: Data, path: _Path) -> str:
    match path:
        case ("tables", name, "values") if "says" in recipe["tables"][name]:
            return str(recipe["tables"][name]["says"]).removesuffix(".")
        case ("city_groups", _, *within) if len(recipe["city_groups"]) == 1:
            path = tuple(within)
    words = []
    for holder, key in zip((None, *path), path, strict=False):
        if holder in _NUMBERED_AS:
            words.append(f"{_NUMBERED_AS[holder]} {key + 1 if isinstance(key, int) else spoken(key)}")
        elif key not in _UNSPOKEN and not isinstance(key, int):
            words.append(spoken(key))
    return capitalised(", ".join(words))


def _sentences(recipe: Data, variant: Variant) -> list[list[str | Data]]:
    """What its actions and rules say, in pieces: text, or the name of a figure that stands there."""
    figures, sentences = _figures(recipe), []
    for part in (recipe, *recipe.get("sections", ())):
        entries = [*part.get("actions", {}).values(), *part.get("rules", {}).values()]
        for entry in (entry for entry in entries if "says" in entry and not entry.get("plumbing")):
            pieces: list[str | Data] = []
            for place, piece in enumerate(QUOTED.split(" ".join(entry["says"].split()))):
                if place % 2 == 0:
                    pieces.append(piece)
                elif (name := f"tables/{piece}/values") in figures:
                    pieces.append({"figure": name})
                else:
                    pieces.append(with_figures(f"{{{piece}}}", variant.merged.tables))
            sentences.append(pieces)
    return sentences


def _entry(name: str, recipe: Data, variant: Variant, values: dict[_Path, Any]) -> Data:
    return {
        "name": name,
        "title": recipe.get("name", name),
        "about": recipe.get("about", ""),
        "sentences": _sentences(recipe, variant),
        "figures": [
            {"name": key, "label": _label(recipe, path), "text": shown(values.get(path, value_at(recipe, path)))}
            for key, path in _figures(recipe).items()
        ],
    }


def _is_pasted(recipe: Data, variant: Variant) -> bool:
    """Whether its rules stand among the variant's own. An inherited rule's name is no sign: anyone may replace that."""
    own = variant.own.get("rules", ())
    return any(name in own and not rule.get("replace") for name, rule in recipe.get("rules", {}).items())


def _hidden_by(recipe: Data, variant: Variant) -> Iterator[str]:
    """What the variant's own file sets and the recipe sets too, in words."""
    for key in (key for key in recipe if key in variant.own):
        if key not in SECTION_KEYS:
            yield spoken(key)
        elif key in keys_with(Trait.MERGED) and isinstance(recipe[key], dict):
            yield from (f"{spoken(name)} under {spoken(key)}" for name in recipe[key] if name in variant.own[key])


def recipe_lists(variant: Variant, files: VariantFiles) -> Data:
    """The variant's recipes, each named by its file, and those that it could add."""
    added = {layer.id for layer in variant.recipes}
    return {
        "own_recipes": [_entry(files.label(layer.path), layer.data, variant, {}) for layer in variant.recipes],
        "recipes": [
            _entry(name, recipe, variant, _fitted(recipe, variant)) | {"pasted": _is_pasted(recipe, variant)}
            for name, recipe in _built_in().items()
            if name not in added
        ],
    }


def _fitted(recipe: Data, variant: Variant) -> dict[_Path, Any]:
    """What must differ from the recipe to suit this variant: its cities, and its place in the round."""
    game_map, changes = variant.merged.game_map, dict[_Path, Any]()
    links = Counter(city for link in game_map.links for city in (link.a, link.b))
    for path in _figure_paths(recipe):
        cities = value_at(recipe, path)
        if isinstance(cities, list) and not all(city in links for city in cities):
            changes[path] = [city for city, _ in links.most_common(len(cities))]
    if "round" in recipe:
        phases = list(variant.merged.data["round"])
        for place, phase in reversed(list(enumerate(recipe["round"]))):
            if phase in recipe.get("phases", ()) and phase not in phases:
                later = (phases.index(other) for other in recipe["round"][place + 1 :] if other in phases)
                phases.insert(next(later, len(phases)), phase)
        changes["round",] = phases
    return changes


def _values(recipe: Data, texts: dict[str, str]) -> dict[_Path, Any]:
    figures, values = _figures(recipe), {}
    for name, text in texts.items():
        if name not in figures:
            raise Refusal(404, f"the recipe has no figure called {name}")
        is_list = isinstance(value_at(recipe, figures[name]), list)
        values[figures[name]] = typed_list(text) if is_list else whole_number(text)
    return values


def _write(draft: Draft, file: str, values: dict[_Path, Any]) -> None:
    def put(data: Data) -> None:
        for path, value in values.items():
            put_at(data, path, value)

    def check_steps(variant: Variant) -> None:
        rules = (rule for rule in variant.merged.rules if rule.where.file == str(draft.files.path(file)))
        named = [number for rule in rules for _, number, _ in steps_named(variant.program, rule)]
        named += [value for path, value in values.items() if path[-1] == "step"]
        steps = variant.program.world.steps
        if any(not 1 <= number <= steps and number in values.values() for number in named):
            raise Refusal(422, f"that Step never comes: this game has Steps 1 to {steps}")

    draft.change(file, put)
    draft.checks.append(check_steps)


def add_recipe(draft: Draft, name: str, figures: dict[str, str]) -> str:
    if name not in _built_in():
        raise Refusal(404, f"there is no recipe called {name}")
    recipe, variant = _built_in()[name], draft.variant
    if _is_pasted(recipe, variant) or any(layer.id == name for layer in variant.recipes):
        raise Refusal(422, f"you have {recipe['name']} already; change it under Your rules")
    if taken := [rule for rule in recipe.get("rules", ()) if rule in variant.own.get("rules", ())]:
        raise Refusal(422, f"{recipe['name']} would take the place of your own rule {taken[0]}; remove that first")
    file = draft.files.free_name(f"{RECIPES}/{name}")
    draft.create(file, read_bytes(BUILT_IN / "recipes" / f"{name}.yaml"))
    # Its waivers hold for its own figures only, so Prove asks about what these ones change.
    _write(draft, file, {("waive",): ABSENT} | _fitted(recipe, variant) | _values(recipe, figures))
    draft.put(("modules",), [*variant.own.get("modules", ()), file])
    if hidden := list(_hidden_by(recipe, variant)):
        draft.remarks.append(
            f"{recipe['name']} lies over what you had set for {in_words(hidden)}, until you remove it."
        )
    return f"add {recipe['name']}"


def _added(draft: Draft, file: str) -> Map:
    for layer in draft.variant.recipes:
        if draft.files.label(layer.path) == file:
            return layer.data
    raise Refusal(404, "the variant no longer has that recipe")


def set_recipe_figure(draft: Draft, file: str, figure: str, text: str) -> str:
    recipe = _added(draft, file)
    _write(draft, file, _values(recipe, {figure: text}))
    return f"change {recipe.get('name', file)}"


def remove_recipe(draft: Draft, file: str) -> str:
    """Take it out of `modules`. Its file goes too, unless it is kept elsewhere or another ruleset uses it."""
    recipe, variant = _added(draft, file), draft.variant
    named = variant.own["modules"]
    kept = [name for place, name in enumerate(named) if variant.stack.modules[named.at(place)].data is not recipe]
    remove_mentions_of_rules(draft, list(recipe.get("rules", ())))
    draft.put(("modules",), kept or ABSENT)
    if file.startswith(f"{RECIPES}/") and project_of(draft).may_change(str(draft.files.path(file))):
        draft.write(file, None)
    forget_accepted(draft, [*recipe.get("rules", ()), *recipe.get("actions", ())])
    return f"remove {recipe.get('name', file)}"


def remove_pasted_recipe(draft: Draft, name: str) -> str:
    """Take out of the variant's own file all the entries that the recipe gives a name to."""
    if name not in _built_in():
        raise Refusal(404, f"there is no recipe called {name}")
    recipe = _built_in()[name]
    remove_mentions_of_rules(draft, list(recipe.get("rules", ())))
    for section, entries in recipe.items():
        if section in SECTION_KEYS and section not in keys_with(Trait.PROSE) and isinstance(entries, dict):
            for key in entries:
                drop_entry(draft, [section, key])
    for path in read_yaml(BUILT_IN / "earlier-recipes.yaml").get(name, ()):
        drop_entry(draft, list(path))
    return f"remove {recipe['name']}"


EDITS = (add_recipe, set_recipe_figure, remove_recipe, remove_pasted_recipe)
