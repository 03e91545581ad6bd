"""Players, their order and their money."""

from __future__ import annotations

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import MAX_NUMBER, Failure, bounded
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Milestone, Payment, Purpose, report
from gridrules.model.state import State

declare("name", "players: list of player", "The players by seat, then any owners that compete.", "w.contenders")
declare("name", "order: list of player", "The players in player order, first to last.", "s.order", "order")
declare("attribute", "money(player: player): number", "What the player holds.", "s.money[player]", "money")
declare("attribute", "automatic(player: player): bool", "Whether this owner is no player.", "player >= w.players")
declare("value", "money_hidden: bool", "Whether players keep their money from each other's sight.", Fixed(True))
declare(
    "value",
    "income(player: player, powered: number): number",
    "What a player is paid for the cities they powered. By default, nothing.",
    Fixed(0),
)
declare("event", "order_set", "The player order has been worked out anew, or drawn by lot.")
declare("event", "income_paid(player: player, powered: number, amount: number)", "A player has been paid.")


@implements("function", "clockwise_from(player: player): list of player")
def clockwise_from(s: State, player: int) -> tuple[int, ...]:
    """The other players by seat, starting on this one's left."""
    return others_clockwise(s.world.contenders, player)


def others_clockwise(seats: tuple[int, ...], player: int) -> tuple[int, ...]:
    place = seats.index(player) if player in seats else len(seats)
    return seats[place + 1 :] + seats[:place]


@implements("procedure", "set_order(players: list of player)")
def set_order(s: State, players: tuple[int, ...]) -> None:
    """Make this the player order, and set off `order_set`. It must hold each player once."""
    if sorted(players) != list(s.world.contenders):
        raise Failure("the player order must hold each player once, and no owner that does not compete")
    s.order = players
    report(s, Milestone("order", players))
    if event := s.world.event.order_set:
        event(s)


@implements("procedure", "swap_places(player: player, other: player)")
def swap_places(s: State, player: int, other: int) -> None:
    """Have two players change places in the player order. This does not set off `order_set`."""
    if player in s.order and other in s.order:
        swapped = {player: other, other: player}
        s.order = tuple([swapped.get(owner, owner) for owner in s.order])
        report(s, Milestone("order", s.order))


@implements("procedure", "pay(player: player or none, amount: number)")
def pay(s: State, player: int | None, amount: int) -> None:
    """Give a player money from the bank."""
    if player is not None:
        change_money(s, player, amount)


def change_money(
    s: State, owner: int, amount: int, purpose: Purpose = None, thing: int = 0, printed: tuple[int, ...] = ()
) -> None:
    """Change an owner's money, but not to below 0. The last three arguments are for the log: see `Payment`."""
    had = s.money[owner]
    s.money[owner] = now = had + amount if had + amount > 0 else 0
    if now > MAX_NUMBER:
        bounded(now)  # raises
    if s.log is not None:
        report(s, Payment(owner, now - had, amount, purpose, thing, printed))


@implements("procedure", "charge(player: player or none, amount: number)")
def charge(s: State, player: int | None, amount: int) -> None:
    """Take money from a player, or all they have if that is less."""
    pay(s, player, -amount)
