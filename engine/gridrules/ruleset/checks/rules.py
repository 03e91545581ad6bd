"""Rules that never stop or never end the game, and names that nothing uses or that hide another."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from gridrules.language.catalogue import Entry
from gridrules.language.compiler.symbols import Symbols
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Node, Rule, descendants, parse
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check, uses
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import SECTIONS, Trait
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Put, Remove
from gridrules.source.located import Folded, Location

_DECLARING_KEYS = tuple(section.key for section in SECTIONS if section.thing and Trait.GIVES_NAMES in section.traits)
_NEVER_EMPTY = ("players", "order", "fuels", "sources", "plants", "cities", "regions")
# A `!=` that always holds is as odd as an `==` that never does.
_COMPARISONS = {
    "==": operator.eq,
    "!=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _endless(program: Program, author: Author) -> Iterator[Diagnostic]:
    calls = {(caller, callee): where for caller, callee, where, always in program.compiled.calls if always}
    sorter = TopologicalSorter[Entry]()
    for caller, callee in calls:
        sorter.add(callee, caller)
    try:
        sorter.prepare()
    except CycleError as found:
        _, cycle = found.args
        where = author.first(*sorted((calls[call] for call in pairwise(cycle)), reverse=True))
        message = f"these set each other off for ever: {' -> '.join(entry.name for entry in cycle)}"
        yield Diagnostic("endless", message, where, "put one of the calls under a `when` or an `if` that stops holding")


def _no_end(program: Program, author: Author) -> Iterator[Diagnostic]:
    if not uses(program, "end_game"):
        ending = (rule.name for rule in program.merged.disabled if "end_game" in facts(rule).calls)
        where = author.first(*(author.listed("disable", name) for name in ending), author.key("rules"))
        yield Diagnostic("no-end", "no rule ever ends the game", where, "some rule has to call `end_game()`")


def _stages(program: Program) -> dict[str, Location]:
    """The events that set-up and the round set off."""
    data = program.merged.data
    phases = [data["phases"][phase.name] for phase in program.round]
    lists = [
        data["deal"],
        data["setup"],
        *(phase[key] for phase in phases for key in ("before", "after") if key in phase),
    ]
    return {name: names.at(index) for names in lists for index, name in enumerate(names)}


def _declarations(program: Program, author: Author) -> Iterator[tuple[Entry, Location]]:
    """What the author gave a name to."""
    merged, stages = program.merged, _stages(program)
    for entry in program.compiled.entries:
        places = [program.compiled.declared_at.get(entry)]
        if entry.kind == "value" and entry.name in merged.tables and merged.tables[entry.name].level == entry.level:
            places.append(merged.tables[entry.name].where)
        elif entry.kind == "name":
            places += [
                merged.data[key].key_at(entry.name) for key in _DECLARING_KEYS if entry.name in merged.data.get(key, ())
            ]
        elif entry.kind == "event":
            places.append(stages.get(entry.name))
        where = next(filter(None, places), None)
        if where and author.wrote(where) and entry.level in {part.level for part in author.parts}:
            yield entry, where


def _dormant_names(program: Program) -> set[str]:
    """What the rules in sections that apply elsewhere mention. They may be all that uses a name."""
    active = {id(part.data) for part in program.merged.parts}
    sections = [data for part in program.merged.parts for data in part.layer.parts if id(data) not in active]
    texts = (entry["rule"] for section in sections for entry in section.get("rules", {}).values())
    return {name for text in texts for name in facts(text).names}


def _removal(where: Location) -> tuple[Fix, ...]:
    return (Fix("Remove it", (Remove(where),)),)


def _names(program: Program, author: Author) -> Iterator[Diagnostic]:
    compiled, symbols, dormant = program.compiled, Symbols(program.compiled.entries), _dormant_names(program)
    called = {callee for _, callee, _, _ in compiled.calls}
    for entry, where in _declarations(program, author):
        kind = "table" if entry.name in program.merged.tables and entry not in compiled.declared_at else entry.kind
        names = (entry.name,)
        if hidden := symbols.shadowed(entry):
            advice = "choose another name"
            if hidden.kind == "value":
                advice = f"to change the inherited one, write a rule such as `{entry.name} = ... when ...`"
            message = f"this new '{entry.name}' hides the inherited {hidden.kind} of that name, and does not change it"
            yield warning("shadowed-name", message, where, advice, names=names)
        elif entry.name in dormant or entry in compiled.shown or entry.kind == "name":
            continue
        elif entry.kind == "event" and entry not in compiled.events:
            message, advice = f"no rule handles the event '{entry.name}'", f"a handler starts `on {entry.name}:`"
            yield warning("unused", message, where, advice, names=names)
        elif entry.kind == "event" and entry in compiled.declared_at and entry not in called:
            message, advice = f"no rule sets off the event '{entry.name}'", f"call it, as in `{entry.name}(...)`"
            yield warning("unused", message, where, advice, names=names)
        elif entry not in compiled.mentioned:
            message = f"no rule uses the {kind} '{entry.name}'"
            fixes = _removal(where) if kind == "table" else ()
            yield warning("unused", message, where, "use it, or remove it", names=names, fixes=fixes)


def _hiding_attributes(program: Program, author: Author) -> Iterator[Diagnostic]:
    data, game_map, symbols = program.merged.data, program.merged.game_map, Symbols(program.compiled.entries)
    for entry in symbols.entries:
        if entry.kind != "attribute" or not symbols.shadowed(entry):
            continue
        (_, owner), *_ = entry.parameters
        kind, name = owner.name, entry.name
        holders = [data.get("attributes", {}).get(kind, ()), data.get("city_groups", ())]
        places = [holder.key_at(name) for holder in holders if name in holder]
        on_map = game_map.cities if kind == "city" else game_map.links if kind == "link" else game_map.regions
        places += [place.where for place in on_map if name in place.attributes]
        message = f"this new '{name}' hides the built-in `{kind}.{name}` from your rules, and does not change it"
        yield warning("shadowed-name", message, author.first(*places), "choose another name", names=(name,))


def _nodes(program: Program, kind: str) -> Iterator[tuple[Rule, Node]]:
    return ((rule, node) for rule in program.merged.rules for node in descendants(parse(rule)) if node.kind == kind)


def _stops(nodes: Iterable[Node | None]) -> bool:
    """Whether the code can `stop` its event. In the answer to a question, `stop` only leaves the answer."""
    return any(node.kind == "stop" or (node.kind != "ask" and _stops(node.children)) for node in filter(None, nodes))


def _going_before(author: Author, rule: Rule, other: Rule) -> Iterator[Fix]:
    for part in author.parts:
        if part.data is part.layer.data and part.level == rule.level and rule.name in part.data.get("rules", ()):
            before = Put(rule.where.file, ("rules", rule.name, "before"), [*rule.before, other.name])
            yield Fix("Let this rule go first", (before,))


def _stopped(program: Program, author: Author) -> Iterator[Diagnostic]:
    stoppers: dict[str, list[Rule]] = {}
    for rule, node in _nodes(program, "handler"):
        for event in node.children[0].children:
            earlier = stoppers.setdefault(event.text, [])
            other = next((stopper for stopper in earlier if stopper.level != rule.level), None)
            if other and author.wrote(rule.where):
                message = f"the rule '{other.name}' ({other.where}) can `stop` '{event.text}' before this runs"
                advice = f"to run first, add `before: {other.name}` to this rule"
                where = rule.locate(event.start, event.end)
                fixes = tuple(_going_before(author, rule, other))
                yield warning("skipped-handler", message, where, advice, names=(other.name, event.text), fixes=fixes)
            if _stops(node.children):
                earlier.append(rule)


def _is_name(node: Node, *names: str) -> bool:
    return node.kind == "name" and node.children[0].text in names


def _may_be_empty(options: Node) -> bool:
    return options.kind != "list" and not _is_name(options, *_NEVER_EMPTY)


def _skipped_else(program: Program, author: Author) -> Iterator[Diagnostic]:
    for rule, node in _nodes(program, "ask"):
        source, _, declined = node.children[-3:]
        if source and _may_be_empty(source) and declined and declined.kind == "block" and author.wrote(rule.where):
            message = "with nothing to choose from, this question is skipped, and so is its `else`"
            advice = "to run the `else` then too, write `else or none:`"
            yield warning("skipped-else", message, rule.locate(node.start, node.end), advice)


def _out_of_round(program: Program, author: Author) -> Iterator[Diagnostic]:
    phases, played = program.merged.data["phases"], {phase.name for phase in program.round}
    idle = [name for name in phases if name not in played and author.wrote(phases.key_at(name))]
    for name in idle:
        message = f"the phase '{name}' is never played"
        where = phases.key_at(name)
        yield warning("unused", message, where, "list it under `round`", names=(name,), fixes=_removal(where))
    of_idle_phases = {event for name in idle for key in ("before", "after") for event in phases[name].get(key, ())}
    dropped = program.stages.keys() - _stages(program).keys() - of_idle_phases
    for rule in (rule for rule in program.merged.rules if author.wrote(rule.where)):
        for role, name, start, end in facts(rule).mentions:
            if role == "handles" and name in dropped:
                advice = "list it under `deal`, `setup` or a phase of the round"
                yield warning("unused", f"'{name}' never happens", rule.locate(start, end), advice, names=(name,))


def _step_tests(nodes: list[Node]) -> Iterator[tuple[str, Node]]:
    """Each number or name that `step` is compared with, and how."""
    for node in (node for node in nodes if node.kind in ("compare", "in", "not_in")):
        left, *signs, right = node.children
        if _is_name(left, "step"):
            sign = signs[0].text if signs else "=="
            items = right.children if right.kind == "list" else [right]
            yield from ((sign, item) for item in items if item.kind in ("number", "name"))


def _fixed_number(program: Program, node: Node) -> int | None:
    """The number, or the figure of a table that has only one."""
    text = node.children[0].text
    if node.kind == "number":
        return int(text.lstrip("0") or "0")
    cells = program.merged.tables[text].cells if text in program.merged.tables else ()
    return cells[0].value if len(cells) == 1 and type(cells[0].value) is int else None


def steps_named(program: Program, rule: Rule) -> Iterator[tuple[str, int, Location]]:
    """Each fixed number that the rule compares `step` with: how, the number, and where."""
    nodes = list(descendants(parse(rule)))
    # A rule may have a `step` of its own.
    if any(child and child.text == "step" for node in nodes if node.kind != "name" for child in node.children):
        return
    for sign, item in _step_tests(nodes):
        if (number := _fixed_number(program, item)) is not None:
            yield sign, number, rule.locate(item.start, item.end)


def _odd_steps(program: Program, author: Author) -> Iterator[Diagnostic]:
    steps = range(1, program.world.steps + 1)
    for rule in (rule for rule in program.merged.rules if author.wrote(rule.where)):
        for sign, number, where in steps_named(program, rule):
            if not any(_COMPARISONS[sign](step, number) for step in steps):
                relation = {"<": "below ", "<=": "as low as ", ">": "above ", ">=": "as high as "}.get(sign, "")
                message = f"`step` is never {relation}{number}: it runs from 1 to {steps[-1]}"
                yield warning("odd-step", message, where, "check the number; rounds are counted by `round`")


def _folded(program: Program, author: Author) -> Iterator[Diagnostic]:
    for entry in (entry for part in author.parts for entry in part.data.get("rules", {}).values()):
        if isinstance(entry["rule"], Folded):
            message = "YAML joins the lines of this rule, which may change what it means"
            yield warning("folded-rule", message, entry.key_at("rule"), "write `rule: |`, and the rule below it")


def _doubts(program: Program, author: Author) -> Iterator[Diagnostic]:
    compiled = program.compiled
    yield from (doubt for doubt in compiled.doubts if author.wrote(doubt.where))
    for rule in (action.rule for action in compiled.actions if action.event not in compiled.events):
        message = f"no rule says what the action '{rule.name}' does"
        advice = f"add a rule with `on {rule.name}:`"
        yield warning("idle-action", message, rule.where, advice, names=(rule.name,), fixes=_removal(rule.where))


def _idle_bidders(program: Program, author: Author) -> Iterator[Diagnostic]:
    world, owners = program.world, program.merged.data.get("owners", {})
    if world.hooks["bid_limit"].overridden or world.override.played_by:
        return
    mentioned = {name for rule, _ in world.hooks["bidders"].overrides for name in facts(rule).names}
    for name in owners:
        if world.things["player"][name] in world.contenders or name in mentioned:
            where = author.first(author.rule_using("bidders"), owners.key_at(name))
            message = f"'{name}' is among the bidders, but always drops out"
            advice = "say how far it goes, as in `bid_limit = plant.number + 5`"
            yield warning("idle-bidder", message, where, advice, names=(name,))


CHECKS = (
    Check(_endless),
    Check(_no_end, ("end_game", "modules")),
    Check(_names, ("modules",)),
    Check(_hiding_attributes),
    Check(_stopped),
    Check(_skipped_else),
    Check(_out_of_round, ("deal", "setup", "round", "phases")),
    Check(_odd_steps, ("steps",)),
    Check(_folded),
    Check(_doubts),
    Check(_idle_bidders, ("owners",)),
)
