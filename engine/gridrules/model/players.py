"""Players, their order and their money."""

from __future__ import annotations

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import MAX_NUMBER, Failure, bounded
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Milestone, Payment, Purpose, report
from gridrules.model.state import State

declare(
    "name",
    "players: list of player",
    "The players by seat, then any owners that compete.",
    "w.contenders",
    phrase="the players",
)
declare(
    "name",
    "order: list of player",
    "The players in player order, first to last.",
    "s.order",
    "order",
    phrase="the players in player order",
)
declare(
    "attribute",
    "money(player: player): number",
    "What the player holds.",
    "s.money[player]",
    "money",
    phrase="the money of {player}",
)
declare(
    "attribute",
    "automatic(player: player): bool",
    "Whether this owner is no player.",
    "player >= w.players",
    phrase="{player} {is|is not} an automatic owner",
)
declare(
    "value",
    "money_hidden: bool",
    "Whether players keep their money from each other's sight.",
    Fixed(True),
    phrase="money {is|is not} kept secret",
)
declare(
    "value",
    "income(player: player, powered: number): number",
    "What a player is paid for the cities they powered. By default, nothing.",
    Fixed(0),
    phrase="the income of {player}{? for powering {powered} cities}",
)
declare(
    "event",
    "order_set",
    "The player order has been worked out anew, or drawn by lot.",
    phrase="the player order is worked out",
)
declare(
    "event",
    "income_paid(player: player, powered: number, amount: number)",
    "A player has been paid.",
    phrase="a player is paid their income",
)


@implements(
    "function", "clockwise_from(player: player): list of player", phrase="the other players, clockwise from {player}"
)
def clockwise_from(s: State, player: int) -> tuple[int, ...]:
    """The other players by seat, starting on this one's left."""
    return others_clockwise(s.world.contenders, player)


def others_clockwise(seats: tuple[int, ...], player: int) -> tuple[int, ...]:
    place = seats.index(player) if player in seats else len(seats)
    return seats[place + 1 :] + seats[:place]


@implements("procedure", "set_order(players: list of player)", phrase="the player order becomes {players}")
def set_order(s: State, players: tuple[int, ...]) -> None:
    """Make this the player order, and set off `order_set`. It must hold each player once."""
    if sorted(players) != list(s.world.contenders):
        raise Failure("the player order must hold each player once, and no owner that does not compete")
    s.order = players
    report(s, Milestone("order", players))
    if event := s.world.event.order_set:
        event(s)


@implements(
    "procedure",
    "swap_places(player: player, other: player)",
    phrase="{player} and {other} swap places in the player order",
)
def swap_places(s: State, player: int, other: int) -> None:
    """Have two players change places in the player order. This does not set off `order_set`."""
    if player in s.order and other in s.order:
        swapped = {player: other, other: player}
        s.order = tuple([swapped.get(owner, owner) for owner in s.order])
        report(s, Milestone("order", s.order))


@implements(
    "procedure", "pay(player: player or none, amount: number)", phrase="{player} receives {amount} from the bank"
)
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


@implements("procedure", "charge(player: player or none, amount: number)", phrase="{player} pays {amount} to the bank")
def charge(s: State, player: int | None, amount: int) -> None:
    """Take money from a player, or all they have if that is less."""
    pay(s, player, -amount)


@implements(
    "procedure",
    "transfer_money(payer: player, payee: player, amount: number)",
    "money",  # what the payee gets can tell how little the payer had
    phrase="{payer} pays {amount} to {payee}",
)
def transfer_money(s: State, payer: int, payee: int, amount: int) -> None:
    """One player pays another, or gives all they have if that is less. An amount below 1 moves nothing."""
    if amount > 0 and payer != payee:
        paid = min(amount, s.money[payer])
        change_money(s, payer, -amount)
        change_money(s, payee, paid)
