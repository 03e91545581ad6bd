"""The effect log: the one account of what a move did. Primitives report to it when the state has a listener.

Every program reports payments and milestones, which is all that statistics need. An instrumented one reports the rest.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from gridrules.language.compiled import Site, Wording
from gridrules.language.runtime import Failure
from gridrules.language.syntax import Rule
from gridrules.model.state import Secrets, State
from gridrules.model.world import Place

T = TypeVar("T")
Purpose = Literal["plant", "fuel", "city", "counter", "income"] | None


@dataclass(slots=True)
class Effect:
    """`rule` is None for what a move does by itself. `secrets` are what had been read in coming to it."""

    rule: str | None = field(init=False)
    secrets: Secrets = field(init=False)


@dataclass(slots=True)
class Payment(Effect):
    """Money from the bank, or to it if below 0. `asked` differs from `amount` if the owner ran out.

    `thing` is the plant, fuel or city paid for, or the cities powered; `printed` has each token's price, the slot's, or
    the winning bid.
    """

    owner: int
    amount: int
    asked: int
    purpose: Purpose
    thing: int
    printed: tuple[int, ...]


@dataclass(slots=True)
class Transfer(Effect):
    """A card, tokens of a fuel, counters, or a house in a city. A house comes from the supply, and goes back there."""

    kind: Literal["plant", "fuel", "city", "counter"]
    thing: int
    count: int
    origin: Place
    destination: Place


@dataclass(slots=True)
class Shortfall(Effect):
    """Fewer tokens or counters were moved than were asked for, as `origin` had no more."""

    kind: Literal["fuel", "counter"]
    thing: int
    asked: int
    moved: int
    origin: Place


@dataclass(slots=True)
class Milestone(Effect):
    """A new round or step with its number, a new player order, a card put up for auction or attached, or the end."""

    kind: Literal["round", "step", "order", "auction", "attached", "end"]
    value: Any = None


@dataclass(slots=True)
class AutomaticBid(Effect):
    """An automatic owner's offer or bid; without an amount, it passes instead."""

    owner: int
    verb: Literal["offer", "bid"]
    plant: int | None
    amount: int | None


@dataclass(slots=True)
class Announcement(Effect):
    """What a rule says on purpose: to one player, or to all."""

    hearer: int | None
    wording: Wording
    figures: tuple[Any, ...]


@dataclass(slots=True)
class Acted(Effect):
    """A rule is about to call a procedure or set a variable."""


@dataclass(slots=True)
class Assigned(Effect):
    """A rule has set a variable. For one that each thing has, `old` and `new` map all things to their values."""

    slot: int
    old: Any
    new: Any


@dataclass(slots=True)
class Overridden(Effect):
    """A rule has given a built-in value another result than the rules before it would have."""

    by: Rule
    subject: str
    arguments: tuple[Any, ...]
    inherited: Any
    result: Any


@dataclass(slots=True)
class Arranged(Effect):
    """A rule has queued a sale, which has no effect of its own yet."""


@dataclass(slots=True)
class LotsDrawn(Effect):
    """A rule leaves something to chance, other than the order of a hidden pile."""


@dataclass(slots=True)
class SecretTested(Effect):
    """A rule has tested a condition after reading a secret, so even what it leaves undone can follow from that."""


@dataclass(slots=True)
class Fired(Effect):
    """A site in the rules has been reached."""

    site: Site
    result: Any
    phase: int


@dataclass(slots=True)
class Crossing(Effect):
    """A link on the way to a house, with its printed cost."""

    origin: int
    destination: int
    printed: int


def report(s: State, effect: Effect) -> None:
    """Add the effect to the log, if there is one. Busy callers test first, so as to make no effect in vain."""
    if s.log is not None:
        effect.rule, effect.secrets = s.rule, s.secrets_read
        s.log.append(effect)


def report_site(site: Site, result: Any, s: State) -> None:
    if s.log is None:
        return
    if site.acts:
        report(s, Fired(site, result, s.phase))
    elif s.secrets_read:
        report(s, SecretTested())
        s.log[-1].rule = site.rule.name if site.rule else None  # a handler's `when` is tested before it runs


def report_override(rule: Rule, subject: str, result: T, earlier: Callable[..., Any], s: State, *arguments: Any) -> T:
    """Give back an override's result, and report it if it differs from that of the `earlier` rules."""
    if s.log is None:
        return result
    work, secrets = s.work, s.secrets_read
    try:
        inherited = without_logging(s, lambda s: earlier(s, *arguments))
    except (Failure, ZeroDivisionError):  # in play, this rule keeps the earlier ones from running
        inherited = None
    if inherited != result:
        report(s, Overridden(rule, subject, arguments, inherited, result))
    s.work, s.secrets_read = work, secrets
    return result


def without_logging(s: State, query: Callable[[State], T]) -> T:
    """Run a query of the engine's own, and keep the rules that it sets off out of the move's log."""
    log, s.log = s.log, None
    try:
        return query(s)
    finally:
        s.log = log
