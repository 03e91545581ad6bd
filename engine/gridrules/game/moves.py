"""Moves, their text, and lists of them in which a range of bids takes no more room than one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, overload

from gridrules.source.diagnostics import suggest


class IllegalMove(Exception):
    """A move was refused, and nothing changed. `reason` says why."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class PartlyPlayed(IllegalMove):
    """A move of several parts was refused after its first, so the state must be rebuilt."""


class Move(NamedTuple):
    """A move. `str(move)` is its text in a record, and `Move.parse` reads that back.

    `what` is the plant's number or id, or the name of the fuel, city, answer or action.
    `amount` is a bid, or a number of tokens. `fuels` are the tokens for a plant that has a choice.
    `via` is a source, a route, or the cities that a path passes.
    """

    verb: str
    what: Any = None
    amount: int | None = None
    fuels: tuple[str, ...] = ()
    via: str | None = None

    def __str__(self) -> str:
        words = (self.verb, self.what, self.amount, *self.fuels, self.via and f"via {self.via}")
        return " ".join(str(word) for word in words if word is not None)

    @staticmethod
    def parse(text: str) -> Move:
        """The move that the text spells, or IllegalMove."""
        verb, _, rest = " ".join(unicodedata.normalize("NFC", text).split()).partition(" ")
        if verb.lower() not in VERBS:
            raise IllegalMove(f"'{verb[:40]}' is not a move; {suggest(verb, VERBS, 'moves')}")
        verb = verb.lower()
        form, pattern = VERBS[verb].form, VERBS[verb].pattern
        match = re.fullmatch(pattern, rest)
        if not match:
            example = ", as in `offer 4 6`" if verb == "offer" else ""
            raise IllegalMove(f"this move is written `{form}`{example}")
        parts = match.groupdict()
        what = parts.get("plant") or parts.get("what")
        what = int(parts["plant"]) if parts.get("plant", "").isdecimal() else what
        amount = int(parts["amount"]) if parts.get("amount") else None
        return Move(verb, what, amount, tuple(parts.get("fuels", "").split()), parts.get("via"))


class Verb(NamedTuple):
    """All that the parser, the phase loop, the log, the terminal, the page and the RL actions know of a verb.

    `about` is the kind of thing that its `what` names. `told` and `passed` are the log's words for the move and for
    a pass in its place, unless the effects say it all. `amounts` are the values that settle its figures.
    """

    form: str
    pattern: str
    about: str = ""
    task: str = ""
    told: str = ""
    passed: str = ""
    # The guard on passing instead; None if nobody may.
    pass_guard: str | None = None
    amounts: tuple[str, ...] = ()


_PLANT, _AMOUNT, _VIA = r"(?P<plant>[0-9]{1,9}|[^\W\d]\w*)", r"(?P<amount>[0-9]{1,12})", r"(?: via (?P<via>\S+))?"
VERBS = {
    "offer": Verb(
        "offer PLANT BID",
        f"{_PLANT} {_AMOUNT}",
        about="plant",
        task="offer a plant",
        told="offers {what} at {amount}",
        passed="is done with auctions for this round",
        pass_guard="opt_out",
        amounts=("minimum_bid", "sale_price"),
    ),
    "bid": Verb(
        "bid N",
        _AMOUNT,
        task="raise, or pass",
        told="bids {amount}",
        passed="drops out",
        pass_guard="drop_out",
        amounts=("minimum_raise", "sale_price"),
    ),
    "scrap": Verb("scrap PLANT", _PLANT, about="plant", task="scrap a plant, since you are over the limit"),
    "dump": Verb("dump FUEL", r"(?P<what>\S+)", about="fuel", task="give up a token that no longer fits"),
    "buy": Verb(
        "buy FUEL [N] [via SOURCE]",
        rf"(?P<what>\S+)(?: {_AMOUNT})?{_VIA}",
        about="fuel",
        task="buy fuel, and pass when you are done",
        passed="has finished buying fuel",
        pass_guard="end_buying",
        amounts=("fuel_price",),
    ),
    "build": Verb(
        "build CITY [via ROUTE]",
        r"(?P<what>.+?)(?: via (?P<via>(?:(?! via ).)+))?",
        about="city",
        task="build, and pass when you are done",
        passed="has finished building",
        pass_guard="end_building",
        amounts=("slot_price", "link_cost", "route_cost"),
    ),
    "run": Verb(
        "run PLANT [FUEL ...]",
        rf"{_PLANT}(?P<fuels>(?: \S+)*)",
        about="plant",
        task="run plants, and pass to be paid",
        told="runs {what}{fuels}",
        pass_guard="end_powering",
        amounts=("fuel_needed", "plant_output"),
    ),
    "light": Verb("light CITY", r"(?P<what>.+)", about="city", told="lights {what} before other cities"),
    "choose": Verb("choose ANSWER", r"(?P<what>.+)", pass_guard="decline"),
    "do": Verb(
        "do ACTION [CHOICE ...]",
        r"(?P<what>.+)",
        task="take an action",
        passed="passes",
        pass_guard="end_turn",
    ),
    # A pass can end a sale, a round or the game.
    "pass": Verb("pass", "", amounts=("sale_price", "payment", "income", "refill", "finished")),
}
PASS = Move("pass")


_READ: dict[object, Move] = {}
_MAX_REMEMBERED = 20_000


def as_move(move: object) -> Move:
    """Text, or a Move that a program put together, as the Move that its text in a record reads back as."""
    try:
        return _READ[move]
    except (KeyError, TypeError):
        if not isinstance(move, Move | str):
            raise IllegalMove(f"a move is a Move or its text, not {type(move).__name__}") from None
    read = Move.parse(str(move))
    if len(_READ) > _MAX_REMEMBERED:
        _READ.clear()
    _READ[move if isinstance(move, str) else read] = read
    return read


class Bids(NamedTuple):
    """Every `offer` of a plant, or every `bid`, within a range of amounts."""

    verb: str
    what: int | str | None
    amounts: range

    def at(self, amount: int) -> Move:
        return Move(self.verb, self.what, amount)

    def __str__(self) -> str:
        lowest = str(self.at(self.amounts[0]))
        return lowest if len(self.amounts) == 1 else f"{lowest}..{self.amounts[-1]}"


Option = Move | Bids


def _includes(option: Option, move: Move) -> bool:
    if isinstance(option, Bids):
        return move.verb == option.verb and move.what == option.what and move.amount in option.amounts
    return move == as_move(option)


class Moves(Sequence[Move]):
    """The legal moves. `options` holds the same moves with each range of bids as one item."""

    __slots__ = ("options",)

    def __init__(self, options: list[Option]) -> None:
        self.options = options

    def __len__(self) -> int:
        return sum([len(option.amounts) if isinstance(option, Bids) else 1 for option in self.options])

    def __iter__(self) -> Iterator[Move]:
        for option in self.options:
            if isinstance(option, Bids):
                yield from map(option.at, option.amounts)
            else:
                yield option

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        place = index + len(self) if index < 0 else index
        if place >= 0:
            for option in self.options:
                size = len(option.amounts) if isinstance(option, Bids) else 1
                if place < size:
                    return option.at(option.amounts[place]) if isinstance(option, Bids) else option
                place -= size
        raise IndexError("no legal move has that index")

    def __contains__(self, move: object) -> bool:
        try:
            wanted = as_move(move)
        except IllegalMove:
            return False
        return any(_includes(option, wanted) for option in self.options)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Moves):
            return self.options == other.options
        return isinstance(other, list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<Moves: {', '.join(map(str, self.options))}>"
