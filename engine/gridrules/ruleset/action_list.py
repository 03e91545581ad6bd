"""Reads a ruleset's `actions` for the compiler."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from gridrules.language.catalogue import ActionSource, ArgumentSource
from gridrules.language.syntax import Rule
from gridrules.ruleset.components import Reader
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Map, text_origin
from gridrules.source.wording import capitalised, spoken


def read_actions(reader: Reader, taken: Container[str]) -> list[ActionSource]:
    """The actions, with their arguments and limits. `taken` are the names of the engine's own moves."""
    actions, phases, found = reader.section("actions"), reader.section("phases"), []
    for name, action in actions.items():
        where = actions.key_at(name)
        if name in taken:
            reader.problems.append(Diagnostic("duplicate-name", f"'{name}' is a built-in move", where, "rename it"))
        for index, phase in enumerate(reader.required(action, "during", f"the action '{name}'", ())):
            at = action["during"].at(index)
            if reader.known(phase, phases, "phase", at) and phases[phase].get("kind", "automatic") == "automatic":
                hint = "name another phase, or give this one `kind: turns`"
                reader.problems.append(Diagnostic("bad-value", f"nobody has a turn in the phase '{phase}'", at, hint))
        says = " ".join(reader.required(action, "says", f"the action '{name}'", "").split())
        level = reader.merged.level_of(where)
        layer = reader.merged.layer_at(level).id
        rule, takes = Rule(name, says, "", where, layer, level, where), action.get("takes", Map())
        if "player" in takes:
            hint = "choose another name, such as `rival`"
            reader.problems.append(
                Diagnostic("duplicate-name", "`player` is who takes the action", takes.key_at("player"), hint)
            )
        times, _, period = action.get("limit", "").partition(" each ")
        arguments = tuple(_argument(reader, rule, takes, key) for key in takes)
        found.append(ActionSource(rule, arguments, (int(times), period) if period else None))
    return found


def _argument(reader: Reader, action: Rule, takes: Map, name: str) -> ArgumentSource:
    details = takes[name] if isinstance(takes[name], Map) else Map()
    holder, key = (details, "from") if "from" in details else (takes, name)
    text = holder[key] if isinstance(holder[key], str) else reader.required(details, "from", f"'{name}'", "players")
    level = reader.merged.level_of(holder.at(key))
    options = replace(action, text=str(text), origin=text_origin(text, holder.at(key)), level=level)
    prompt = details.get("ask", f"{capitalised(spoken(action.name))}: which {spoken(name)}?")
    return ArgumentSource(name, options, prompt, details.get("hidden", False))
