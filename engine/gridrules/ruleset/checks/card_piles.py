"""A pile that is used as a list gives only its plants. That is seldom meant where rules put other cards in it."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.language.syntax import Node, Rule, descendants, parse, parse_expression
from gridrules.model.world import STANDARD_PILES
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check
from gridrules.ruleset.program import Program
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Replace

# For each kind of node that gives a name to something: the places of that name and of its source.
_BINDINGS = {"let": (0, 1), "for": (0, 1), "pick": (0, 1), "gather": (1, 2), "ask": (4, 5)}


class _OtherCards:
    """Follows the cards that are not plants through the rules, to the piles that they can be moved to."""

    def __init__(self, program: Program) -> None:
        self.piles = {"box"}
        self._names = set(program.merged.data.get("cards", ()))
        # An action's choices are known by their names in every rule that handles it.
        choices = list(_choices(program))
        trees = [list(descendants(parse(rule))) for rule in program.merged.rules if rule.level > 0]
        known = 0
        while known < len(self.piles):
            known = len(self.piles)
            chosen = {name for name, source in choices if self._may_give_one(source, self._names)}
            for nodes in trees:
                self._follow(nodes, self._names | chosen)

    def _follow(self, nodes: list[Node], names: set[str]) -> None:
        for node in nodes:
            if node.kind in _BINDINGS:
                name, source = (node.children[place] for place in _BINDINGS[node.kind])
                if name and self._may_give_one(source, names):
                    names.add(name.text)
            elif node.kind == "move" and self._may_give_one(node.children[0], names):
                destination = node.children[-1]
                self.piles.add(_pile_in(destination.children[-1] if destination.kind == "of" else destination))

    def _may_give_one(self, node: Node, names: set[str]) -> bool:
        if node.kind == "name":
            return node.word in names
        if node.kind == "attribute":
            return node.children[-1].text in (".hand", ".attached")
        if node.kind in ("call", "of") and node.word in ("cards", "top", "bottom"):
            return _pile_in(node.children[-1]) in self.piles
        if node.kind == "gather":
            result, name, source, *_ = node.children
            return self._may_give_one(result, names | {name.text} if self._may_give_one(source, names) else names)
        return any(self._may_give_one(child, names) for child in node.children if child)


def _choices(program: Program) -> Iterator[tuple[str, Node]]:
    """The name of each choice of each action, with the expression that lists its options."""
    for action in program.merged.data.get("actions", {}).values():
        for name, written in action.get("takes", {}).items():
            yield name, parse_expression(Rule(name, "", str(written["from"] if isinstance(written, dict) else written)))


def _pile_in(node: Node) -> str:
    """The pile's name, if the node is one."""
    if node.kind == "text":
        return node.unquoted
    return node.word if node.kind == "name" else ""


def _piles_as_lists(program: Program, author: Author) -> Iterator[Diagnostic]:
    own_piles = set(program.world.things["pile"]).difference(STANDARD_PILES)
    uses = {rule.place_of(node): _pile_in(node) for rule, node in program.compiled.conversions}
    suspects = {where: pile for where, pile in uses.items() if pile in own_piles and author.wrote(where)}
    holding_others = _OtherCards(program).piles if suspects else set()
    for where, pile in suspects.items():
        if pile in holding_others:
            message = f"as a list, '{pile}' gives only its plants, and not the other cards that rules put there"
            every_card = f"cards({pile})"
            fix = Fix(f"Change it to {every_card}", (Replace(where, every_card),))
            advice = f"for every card, write `{every_card}`"
            yield warning("plants-only", message, where, advice, names=(pile,), fixes=(fix,))


CHECKS = (Check(_piles_as_lists),)
