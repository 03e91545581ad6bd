"""Writes rules that are well typed and make no sense, from whatever the catalogue has. They may fail in any way."""

import random
import textwrap
from collections import defaultdict

from gridrules.language.types import ANY, BOOL, NUMBER, Type

PLAYER = Type("player")
PIECES = {
    "cards": {"ace": {"says": "Face down.", "copies": 4, "hidden": True}, "badge": {"says": "Face up.", "copies": 3}},
    "piles": {"vault": {"hidden": True}, "tray": {}},
    "counters": {"chip": {"prices": {"1-3": 2}}, "point": {}},
    "actions": {
        "act": {
            "says": "Act.",
            "during": ["auction", "build"],
            "limit": "1 each round",
            "takes": {"rival": "players"},
        },
        "show": {"says": "Show.", "during": ["resources"], "limit": "1 each round", "takes": {"card": "player.hand"}},
    },
}
DECLARATIONS = """\
var tally: number = 0
var chosen: player or none = none
var spot: city or none = none
var player.pet: plant or none = none
var player.marks: number = 0 reset each round
hidden var omen: number = 0
hidden var player.friend: player or none = none
var queue: list of player = []
value firms: list of player = [firm]
on game_start:
    for p in players:
        move first(c for c in cards(box) if c.kind == ace) to p
"""
PROCEDURES = {"visit": {"host": PLAYER, "guests": PLAYER.listed}, "settle": {"payer": PLAYER.maybe, "sum": NUMBER}}
# These take no ordinary arguments, and are written as statements of their own.
SPECIAL = ("skip", "later", "announce", "tell")
DEEPEST = 3


class RuleWriter:
    """`entries` are those of a ruleset that has the PIECES, the DECLARATIONS and the PROCEDURES."""

    def __init__(self, seed, entries):
        self.random, self.names = random.Random(seed), 0
        self.by_kind = defaultdict(list)
        for entry in entries:
            self.by_kind[entry.kind].append(entry)
        readable = ("name", "variable", "attribute", "relation", "function", "value")
        self.readable = [entry for kind in readable for entry in self.by_kind[kind]]
        lists = [entry.result for entry in self.by_kind["name"] if entry.result.is_list]
        self.things = [*dict.fromkeys(kind.item for kind in lists), NUMBER]

    def pick(self, options):
        return self.random.choice(list(options))

    def expression(self, wanted, scope, depth=0):
        """The text of an expression of this type. It is never none unless that is allowed."""
        fitting = [name for name, kind in scope.items() if kind in (wanted, wanted.definite)]
        if fitting and self.random.random() < 0.45:
            return self.pick(fitting)
        if depth >= DEEPEST or self.random.random() < 0.15:
            return self.simplest(wanted, scope)
        if wanted.definite in (NUMBER, BOOL) and self.random.random() < 0.35:
            return self.operation(wanted.definite, scope, depth + 1)
        item = wanted.name if wanted.is_list or wanted.optional else None
        entries = [entry for entry in self.readable if self.bound(entry.result, item).definite == wanted.definite]
        if not entries:
            return self.simplest(wanted, scope)
        entry = self.pick(entries)
        text = self.use(entry, scope, depth + 1, item or self.pick(self.things).name)
        is_doubtful = entry.result.optional and not wanted.optional
        return f"({text} otherwise {self.simplest(wanted, scope)})" if is_doubtful else text

    @staticmethod
    def bound(kind, name):
        return kind._replace(name=name) if kind.name == ANY and name else kind

    def simplest(self, wanted, scope):
        if wanted.definite == NUMBER:
            return self.pick(["0", "1", "2", "3", "7", "(-1)", "round"])
        if wanted.definite == BOOL:
            return self.pick(["true", "false", "(round > 1)"])
        named = [entry.name for entry in self.by_kind["name"] if entry.result == wanted.definite]
        named += [name for name, kind in scope.items() if kind == wanted.definite]
        written = {
            "link": '"Essen - Duisburg"',
            "city": '"Essen"',
            "region": '"west"',
            "plant": "plant(13)",
            "phase": '"build"',
            "route": '"path"',
        }
        if wanted.definite == Type("link").listed:
            return self.pick(["links", "take(path, 9)"])
        if wanted.is_list:
            return self.pick(named or ["numbers(0, 3)" if wanted.name == "number" else "[]"])
        return self.pick([*named, written[wanted.name]] if wanted.name in written else named or ["none"])

    def operation(self, wanted, scope, depth):
        if wanted == NUMBER:
            sides, operators = NUMBER, ["+", "-", "*", "+", "-", "/", "%"]
        elif self.random.random() < 0.5:
            sides, operators = self.pick(self.things).maybe, ["==", "!="]
        else:
            sides, operators = self.pick([(NUMBER, ["<", ">="]), (BOOL, ["and", "or"])])
        return f"({self.expression(sides, scope, depth)} {self.pick(operators)} {self.expression(sides, scope, depth)})"

    def use(self, entry, scope, depth, generic=None):
        arguments = [self.expression(self.bound(kind, generic), scope, depth) for kind in entry.parameter_types]
        if entry.owner:
            return f"{arguments[0]}.{entry.name}"
        if entry.kind == "relation":
            return f"({f' {entry.name} '.join(arguments)})"
        if entry.name.split()[0] == "move":
            what, where = arguments
            return f"move {what} to {entry.name.split()[-1] + ' of ' if ' ' in entry.name else ''}{where}"
        return f"{entry.name}({', '.join(arguments)})" if arguments or entry.kind == "procedure" else entry.name

    def block(self, scope, depth=0):
        scope, lines = dict(scope), []
        for _ in range(self.random.randint(1, 3 - min(depth, 1))):
            forms = [self.call, self.call, self.call, self.assignment, self.telling]
            if depth < DEEPEST:
                forms += [self.test_for_none, self.loop, self.question, self.question]
            lines.append(self.pick(forms)(scope, depth + 1))
        return textwrap.indent("\n".join(lines), "    ")

    def fresh_name(self):
        self.names += 1
        return f"x{self.names}"

    def call(self, scope, depth):
        entry = self.pick(entry for entry in self.by_kind["procedure"] if entry.name not in SPECIAL)
        text = self.use(entry, scope, 1)
        return f"later({text})" if not text.startswith("move ") and self.random.random() < 0.1 else text

    def assignment(self, scope, depth):
        entry = self.pick(self.by_kind["variable"])
        return f"{self.use(entry, scope, 2)} = {self.expression(entry.result, scope, 1)}"

    def telling(self, scope, depth):
        figure = self.expression(self.pick(self.things).maybe, scope, 2)
        figure = "tally" if '"' in figure else figure
        return self.pick(
            [f'announce("It is {{{figure}}}")', f'tell({self.expression(PLAYER, scope, 2)}, "{{{figure}}}")']
        )

    def test_for_none(self, scope, depth):
        """The name that is tested may be a variable, which the block can then change."""
        name, kind = self.pick(
            [("chosen", PLAYER), ("spot", Type("city")), (self.fresh_name(), self.pick(self.things))]
        )
        setting = f"{'let ' if name.startswith('x') else ''}{name} = {self.expression(kind.maybe, scope, 1)}"
        return f"{setting}\nif {name} != none:\n{self.block(scope | {name: kind}, depth)}"

    def loop(self, scope, depth):
        name, kind = self.fresh_name(), self.pick(self.things)
        items = f"take({self.expression(kind.listed, scope, 1)}, 3)"
        return f"{self.pick(['for', 'pick'])} {name} in {items}:\n{self.block(scope | {name: kind}, depth)}"

    def question(self, scope, depth):
        asking = f'ask {self.expression(PLAYER.maybe, scope, 2)} {self.pick(["", "", "hidden "])}"Well?"'
        if self.random.random() < 0.4:
            return f"{asking}:\n{self.block(scope, depth)}\nelse:\n{self.block(scope, depth)}"
        name, kind = self.fresh_name(), self.pick(self.things)
        options = f"{self.pick(['', 'optional '])}{name} in take({self.expression(kind.listed, scope, 1)}, 5)"
        return f"{asking} for {options}:\n{self.block(scope | {name: kind}, depth)}"

    def procedure(self, name):
        parameters = ", ".join(f"{label}: {kind}" for label, kind in PROCEDURES[name].items())
        return f"procedure {name}({parameters}):\n{self.block(PROCEDURES[name], 1)}"

    def rule(self):
        entry = self.pick(self.by_kind[self.pick(["event", "event", "event", "value", "value", "guard"])])
        scope = dict(entry.parameters)
        if entry.implied:
            scope[entry.implied.name] = entry.implied.result
        when = f" when {self.expression(BOOL, scope, 1)}"
        if entry.kind == "guard":
            return f"forbid {entry.name}{when}"
        when = self.pick([when, ""])
        if entry.kind == "value":
            return f"{entry.name} = {self.expression(entry.result, scope | {'inherited': entry.result})}{when}"
        return f"on {entry.name}{when}:\n{self.block(scope)}"
