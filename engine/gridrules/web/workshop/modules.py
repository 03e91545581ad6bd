"""The built-in modules, which a designer switches on and off."""

from __future__ import annotations

from gridrules.editing.yaml_editing import Data
from gridrules.ruleset.layers import built_in_layer, built_in_names
from gridrules.ruleset.parts import layers_for
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, figures_file
from gridrules.web.workshop.mentions import remove_mentions_of_rules
from gridrules.web.workshop.own_changes import forget_accepted


def _in_play(variant: Variant) -> set[str]:
    return {layer.id for players in variant.ruleset.player_counts for layer in layers_for(variant.stack, players)}


def module_list(variant: Variant) -> list[Data]:
    modules = {name: built_in_layer("modules", name).data for name in built_in_names("modules")}
    # One that is only a part of others comes and goes with them.
    parts = {part for data in modules.values() for part in data.get("modules", ())}
    in_play = _in_play(variant)
    return [
        {"name": name, "title": data.get("name", name), "about": data.get("about", ""), "added": name in in_play}
        for name, data in modules.items()
        if name not in parts
    ]


def switch_module(draft: Draft, name: str, on: bool) -> str:
    variant = draft.variant
    if name not in built_in_names("modules"):
        raise Refusal(404, f"there is no module called {name}")
    module = built_in_layer("modules", name).data
    named, excluded = (list(variant.own.get(key, ())) for key in ("modules", "exclude_modules"))
    if on == (name in _in_play(variant)):
        pass  # as after a double click
    elif on and name in excluded:
        draft.put(("exclude_modules",), [other for other in excluded if other != name] or ABSENT)
    elif on:
        draft.put(("modules",), [*named, name])
    elif name in named:
        remove_mentions_of_rules(draft, list(module.get("rules", ())))
        draft.put(("modules",), [other for other in named if other not in (name, figures_file(name))] or ABSENT)
        if figures_file(name) in named:
            draft.write(figures_file(name), None)
        forget_accepted(draft, [name, *module.get("rules", ()), *module.get("actions", ())])
    else:
        draft.put(("exclude_modules",), [*excluded, name])
    return f"{'add' if on else 'remove'} {module.get('name', name)}"


EDITS = (switch_module,)
