"""Which rules of the board, the modules and the author acted on a move, for the log."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from gridrules.conformance.trace import Tracer, forget_results
from gridrules.game.game import Game
from gridrules.game.inspection import program_for, stack_of, start_of, state_of
from gridrules.game.moves import Move
from gridrules.game.ruleset import Ruleset
from gridrules.game.view import _SECRET
from gridrules.language.compiled import Compiled, Site
from gridrules.language.syntax import Node, Rule, parse
from gridrules.model.state import State
from gridrules.source.located import Location

# Statements that do nothing of themselves.
_STEERING = ("let", "if", "for", "while", "pick")
# The values that settle an amount, by the move that they settle it for. A pass can end a sale, a round or the game.
_AMOUNTS = {
    "offer": ("minimum_bid", "sale_price"),
    "bid": ("minimum_raise", "sale_price"),
    "buy": ("fuel_price",),
    "build": ("slot_price", "link_cost", "route_cost"),
    "run": ("fuel_needed", "plant_output"),
    "pass": ("sale_price", "payment", "income", "refill", "finished"),
}

# A site's rule, kind and place, and for a test the way that it went.
Sign = tuple[str, str, Location, bool]


class Act(NamedTuple):
    """It is `secret` if the mere fact that the rule acted could tell something hidden."""

    name: str
    says: str
    secret: bool


def acts_of(before: Game, move: Move) -> list[Act]:
    """`move` is legal in `before`, which is left as it is."""
    witness = _witness(before.ruleset, len(before.players))
    return witness.acts(before, move) if witness else []


@lru_cache(maxsize=4)
def _witness(ruleset: Ruleset, players: int) -> _Witness | None:
    usual = {layer.id for layer in stack_of(ruleset).layers if layer.group == "editions"}
    rules = [rule for rule in program_for(ruleset, players).merged.rules if rule.level and rule.layer not in usual]
    return _Witness(ruleset, players, rules) if rules else None


class _Witness(Tracer):
    def __init__(self, ruleset: Ruleset, players: int, rules: list[Rule]) -> None:
        super().__init__(ruleset, players)
        self._secrets = _secret_names(self.program.compiled, rules)
        self._names = {rule.name for rule in rules}
        self._signs = dict(each for rule in rules for node in parse(rule) for each in self._declared(rule, node))

    def acts(self, before: Game, move: Move) -> list[Act]:
        state = State.from_plain(self.program.world, state_of(before).plain())
        twin = Game(before.ruleset, self.program, start_of(before), state)
        twin._history = before._history
        forget_results(self.program)
        self._heard.clear()
        self.price_path(twin, move)
        twin.play(move)
        self.drop_look_ahead(twin)
        secret: dict[Rule, bool] = {}
        for site, result, _ in self._heard:
            if site.rule and site.rule.name in self._names and _bears_on(move, site.kind, site.subject):
                sign = site.rule.name, site.kind, site.where, site.kind != "test" or bool(result)
                # Everybody hears a question and its answer.
                if (hidden := False if site.kind == "answer" else self._signs.get(sign)) is not None:
                    secret[site.rule] = hidden and secret.get(site.rule, True)
        acts = [Act(rule.name, rule.says, hidden) for rule, hidden in secret.items()]
        return sorted(acts)  # the order of firing can follow from a hidden card

    def _hear(self, site: Site, result: Any, s: State) -> None:
        if self._on_path or site.subject != "link_cost":
            self._heard.append((site, result, False))

    def _is_secret(self, rule: Rule, *nodes: Node | None) -> bool:
        return any(node and self._secrets & _words(rule.text[node.start : node.end]) for node in nodes)

    def _declared(self, rule: Rule, node: Node) -> Iterator[tuple[Sign, bool]]:
        """The signs that the declaration has acted, each with whether it is secret."""
        if node.kind == "override":
            name, _, when = node.children
            yield _sign(rule, "override", node), self._is_secret(rule, name, when)
        elif node.kind == "handler":
            names, when, block = node.children
            yield from self._block(rule, block, _sign(rule, "handler", names), self._is_secret(rule, names, when))

    def _block(self, rule: Rule, block: Node, entered: Sign, secret: bool) -> Iterator[tuple[Sign, bool]]:
        if any(statement.kind not in _STEERING for statement in block.children):
            yield entered, secret
            return
        for statement in block.children:
            parts = statement.children
            secret = secret or self._is_secret(rule, statement)
            if statement.kind in ("for", "pick"):
                yield from self._block(rule, parts[2], _sign(rule, "loop", parts[1]), secret)
            elif statement.kind in ("if", "while"):
                for test, body in zip(parts[::2], parts[1::2], strict=False):
                    yield from self._block(rule, body, _sign(rule, "test", test), secret)
                if statement.kind == "if" and parts[-1]:
                    yield from self._block(rule, parts[-1], _sign(rule, "test", parts[-3], held=False), secret)


def _sign(rule: Rule, kind: str, node: Node, held: bool = True) -> Sign:
    return rule.name, kind, rule.locate(node.start, node.end), held


def _bears_on(move: Move, kind: str, value: str) -> bool:
    """The engine consults limits and the player order at every turn, so a rule that changes those is not news."""
    return kind != "override" or value in _AMOUNTS.get(move.verb, ())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _secret_names(compiled: Compiled, rules: list[Rule]) -> set[str]:
    """What depends on something hidden, and the values and events to which a rule could hand it on."""
    names = {entry.name for entry in compiled.entries if entry.reads & _SECRET}
    names |= {entry.name for entry, hook in compiled.values.items() if hook.reads & _SECRET}
    carriers = {entry.name for entry in compiled.declared_at if entry.kind in ("value", "event", "procedure")}
    events = {entry.name for entry in compiled.events}
    texts = [_words(rule.text) for rule in rules]
    while True:
        # A rule that can stop an event decides whether the later rules hear of it.
        reached = (words & (carriers | events if "stop" in words else carriers) for words in texts if words & names)
        if not (more := set[str]().union(*reached) - names):
            return names
        names |= more
