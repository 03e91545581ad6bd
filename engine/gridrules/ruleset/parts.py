"""Which layers, and which of their sections, apply at one player count."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridrules.language.runtime import MAX_NUMBER
from gridrules.ruleset.layers import Layer, Stack, built_in_names
from gridrules.ruleset.spans import covers, spans_of
from gridrules.source.diagnostics import Diagnostic, RulesetError, unknown_name
from gridrules.source.located import Location, Map

MAX_PLAYERS = 8


class Part(NamedTuple):
    """A layer's top level or one of its sections. `level` is the layer's place, from 0 for the base."""

    layer: Layer
    level: int
    data: Map
    is_module: bool


def _holds(part: Map, edition: str | None, players: int, modules: set[str]) -> bool:
    when = part.get("when", {})
    return bool(
        when.get("edition", edition) == edition
        and covers(when.get("players", players), players)
        and ("module" not in when or when["module"] in modules)
    )


def layers_for(stack: Stack, players: int) -> list[Layer]:
    """The layers in order. A module follows the layer that includes it, unless a later one excludes it."""
    ordered: list[Layer] = []

    def add(layer: Layer) -> None:
        if all(layer.absolute_path != earlier.absolute_path for earlier in ordered):
            ordered.append(layer)
            for part in layer.parts:
                if _holds(part, stack.edition, layer.read_for or players, set()):
                    excluded = part.get("exclude_modules", ())
                    ordered[:] = [kept for kept in ordered if kept in stack.chain or kept.id not in excluded]
                    for index in range(len(part.get("modules", ()))):
                        add(stack.modules[part["modules"].at(index)])

    for layer in [*stack.chain, *stack.added_modules]:
        add(layer)
    return ordered


def parts_for(stack: Stack, players: int) -> list[Part]:
    layers = layers_for(stack, players)
    modules = {layer.id for layer in layers if layer not in stack.chain}
    return [
        Part(layer, level, part, layer not in stack.chain)
        for level, layer in enumerate(layers)
        for part in layer.parts
        if _holds(part, stack.edition, layer.read_for or players, modules)
    ]


def player_counts(stack: Stack) -> tuple[int, ...]:
    """The counts that can play. The last word of the chain decides, and each module may narrow that."""

    def allowed(players: int) -> bool:
        parts = [part for part in parts_for(stack, players) if "players" in part.data]
        deciding = [part for part in parts if not part.is_module][-1:] + [part for part in parts if part.is_module]
        return all(covers(part.data["players"], part.layer.read_for or players) for part in deciding)

    return tuple(filter(allowed, range(1, MAX_PLAYERS + 1)))


def check_conditions(stack: Stack) -> None:
    """Raise if a condition is misspelt or impossible. It would never hold, and nobody would be told."""
    editions = built_in_names("editions")
    modules = [*built_in_names("modules"), *(layer.id for layer in stack.layers if layer not in stack.chain)]
    problems: list[Diagnostic] = []

    def expect(name: str, known: list[str], kind: str, where: Location) -> None:
        # Another author's module may be named without being loaded, so only a near miss counts for those.
        if name not in known:
            problem = unknown_name(kind, name, known, where, f"{kind}s")
            if kind == "edition" or problem.suggestion:
                problems.append(problem)

    for part in (part for layer in stack.layers for part in layer.parts):
        when = part.get("when", Map())
        for kind, known in (("edition", editions), ("module", modules)):
            if kind in when:
                expect(when[kind], known, kind, when.at(kind))
        for index, name in enumerate(part.get("exclude_modules", ())):
            expect(name, modules, "module", part["exclude_modules"].at(index))
        for name in part.get("incompatible", ()):
            expect(name, modules, "module", part["incompatible"].key_at(name))
        for key in ("modules", "exclude_modules"):
            if key in part and "module" in when:
                message = "a section that depends on a module cannot add or exclude modules"
                problems.append(Diagnostic("misplaced", message, part.key_at(key)))
        problems += [*_impossible_counts(part), *_impossible_counts(when)]
    if not problems and not player_counts(stack):
        limits = [part for layer in stack.layers for part in layer.parts if "players" in part]
        message = "no number of players suits both this ruleset and its modules"
        hint = "; ".join(f"{part.key_at('players')} says {part['players']}" for part in limits[1:])
        own = [part for layer in stack.layers if not layer.is_built_in for part in layer.parts if "players" in part]
        problems.append(Diagnostic("bad-player-count", message, (own or limits)[-1].at("players"), hint))
    if problems:
        raise RulesetError(problems)


def _impossible_counts(holder: Map) -> Iterator[Diagnostic]:
    if "players" not in holder:
        return
    spans = spans_of(holder["players"])
    if not spans or not all(span and span.start > 0 and _last_named(span) <= MAX_PLAYERS for span in spans):
        message = f"a game has from 1 to {MAX_PLAYERS} players"
        yield Diagnostic("bad-player-count", message, holder.at("players"), "write a number, or a range such as 3-6")


def _last_named(span: range) -> int:
    return span.start if span.stop > MAX_NUMBER else span[-1]


def incompatibilities(parts: list[Part]) -> list[Diagnostic]:
    modules = {part.layer.id for part in parts if part.is_module}
    return [
        Diagnostic(
            "incompatible",
            f"the module '{name}' cannot be used with {part.layer.id}: {reason}",
            part.data["incompatible"].key_at(name),
            "leave the module out",
            names=(name,),
            kind="module",
        )
        for part in parts
        for name, reason in part.data.get("incompatible", {}).items()
        if name in modules
    ]
