"""The rules of all layers as one list: replaced, disabled and ordered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush

from gridrules.language.syntax import Rule, parse
from gridrules.ruleset.layers import Stack, built_in_layer, built_in_names
from gridrules.ruleset.parts import Part
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, unknown_name
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import Folded, Location, Map, text_origin

MAX_RULES = 1000
MAX_RULES_LENGTH = 100_000


def _rule(name: str, part: Part, problems: list[Diagnostic]) -> Rule:
    entry: Map = part.data["rules"][name]
    text, at = entry["rule"], entry.at("rule")
    before, after = (entry.get(key, ()) for key in ("before", "after"))
    rule = Rule(
        name,
        " ".join(entry["says"].split()),
        str(text),
        text_origin(text, at),
        part.layer.id,
        part.level,
        part.data["rules"].key_at(name),
        (before,) if isinstance(before, str) else tuple(before),
        (after,) if isinstance(after, str) else tuple(after),
        entry.get("group", ""),
        entry.get("plumbing", False),
    )
    if isinstance(text, Folded) and (text.is_paragraph or not _parses(rule)):
        hint = "write `rule: |`, and the rule on the lines below it"
        problems.append(Diagnostic("joined-lines", "YAML joins the lines of this rule into one", at, hint))
        # Its declarations would be sought in vain, so no other rule is compiled.
        raise RulesetError(problems)
    return rule


def _parses(rule: Rule) -> bool:
    try:
        parse(rule)
    except RulesetError:
        return False
    return True


def _defined_anywhere(stack: Stack) -> Iterator[str]:
    """Rules under any condition, which includes the other editions and the built-in modules."""
    others = (built_in_layer(group, name) for group in ("editions", "modules") for name in built_in_names(group))
    for layers in (stack.layers, others):
        for part in (part for layer in layers for part in layer.parts):
            yield from (name for name, entry in part.get("rules", {}).items() if not entry.get("replace"))
            yield from (entry["group"] for entry in part.get("rules", {}).values() if "group" in entry)


def _refuse_too_many(parts: list[Part]) -> None:
    count = length = 0
    for entries in (part.data.get("rules", {}) for part in parts):
        for name, entry in entries.items():
            count, length = count + 1, length + len(entry["rule"])
            if count > MAX_RULES or length > MAX_RULES_LENGTH:
                message = f"a ruleset may have at most {MAX_RULES:,} rules, of {MAX_RULES_LENGTH:,} characters in all"
                raise error("too-large", message, entries.key_at(name))


def gather_rules(stack: Stack, parts: list[Part], problems: list[Diagnostic]) -> tuple[list[Rule], list[Rule]]:
    """The rules in force in the order that they run, and those that were disabled."""
    _refuse_too_many(parts)
    rules: dict[str, Rule] = {}

    def exists(name: str, where: Location) -> bool:
        if name not in rules and len(problems) < MAX_PROBLEMS and name not in _defined_anywhere(stack):
            problems.append(unknown_name("rule", name, _defined_anywhere(stack), where, "rules", "unknown-rule"))
        return name in rules

    for part in parts:
        for name, entry in part.data.get("rules", {}).items():
            if not entry.get("replace"):
                rule = _rule(name, part, problems)
                if name in rules:
                    message = f"the rule '{name}' is already defined at {rules[name].where}"
                    hint = "add `replace: true` to take its place, or choose another name"
                    problems.append(Diagnostic("duplicate-rule", message, rule.where, hint, names=(name,), kind="rule"))
                rules.setdefault(name, rule)

    def changes(part: Part) -> Iterator[tuple[str, Location, bool]]:
        """Each rule that the part disables or replaces, where it says so, and whether it replaces it."""
        for index, name in enumerate(part.data.get("disable", ())):
            # A group stands for its rules in earlier layers.
            members = [rule.name for rule in rules.values() if rule.group == name and rule.level < part.level]
            meant = members if members and name not in rules else [name]
            yield from ((rule, part.data["disable"].at(index), False) for rule in meant)
        for name, entry in part.data.get("rules", {}).items():
            if entry.get("replace"):
                yield name, part.data["rules"].key_at(name), True

    disabled: set[str] = set()
    changed_by_module: dict[str, Part] = {}
    for part in parts:
        for name, where, replacing in changes(part):
            if not exists(name, where):
                continue
            other = changed_by_module.setdefault(name, part) if part.is_module else part
            if other.layer is not part.layer and (replacing or name not in disabled):
                message = f"the modules '{other.layer.id}' and '{part.layer.id}' both change the rule '{name}'"
                hint, names = "use one of them, or merge them", (other.layer.id, part.layer.id, name)
                problems.append(Diagnostic("module-clash", message, where, hint, names=names, kind="module"))
            if replacing:
                old, new = rules[name], _rule(name, part, problems)
                new = replace(new, group=new.group or old.group)
                rules[name] = new if new.before or new.after else replace(new, before=old.before, after=old.after)
                disabled.discard(name)
            else:
                disabled.add(name)

    edges = [(rule.name, other) for rule in rules.values() for other in rule.before if exists(other, rule.where)]
    edges += [(other, rule.name) for rule in rules.values() for other in rule.after if exists(other, rule.where)]
    ordered = _ordered(rules, edges, problems)
    return [rule for rule in ordered if rule.name not in disabled], [rule for rule in ordered if rule.name in disabled]


def _ordered(rules: dict[str, Rule], edges: list[tuple[str, str]], problems: list[Diagnostic]) -> list[Rule]:
    """File order, except that the rule which asks for a place moves there; the rule it names stays put."""
    sorter = TopologicalSorter[str](dict.fromkeys(rules, ()))
    for earlier, later in edges:
        sorter.add(later, earlier)
    try:
        sorter.prepare()
    except CycleError as cycle:
        _, names = cycle.args
        message = f"each of these rules must come before the next: {' -> '.join(names)}"
        asking = next(rules[name] for name in names if rules[name].before or rules[name].after)
        problems.append(Diagnostic("order-cycle", message, asking.where, "remove one `before` or `after`"))
        return list(rules.values())
    written = {name: place for place, name in enumerate(rules)}
    wanted = dict(written)
    while moved := [(a, b) for a, b in edges if b in rules[a].before and wanted[a] > wanted[b]]:
        for earlier, later in moved:
            wanted[earlier] = min(wanted[earlier], wanted[later])
    ready: list[tuple[int, int, str]] = []
    ordered = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heappush(ready, (wanted[name], written[name], name))
        _, _, name = heappop(ready)
        ordered.append(rules[name])
        sorter.done(name)
    return ordered
