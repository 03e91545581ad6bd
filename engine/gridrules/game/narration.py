"""Tells a move, and what followed from it, in plain words. It reads only views, so it gives nothing away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gridrules.game.moves import Move, as_move
from gridrules.game.view import View

_PASSES = {
    "offer": "offers no plant this round",
    "bid": "drops out",
    "buy": "has finished buying fuel",
    "build": "has finished building",
    "choose": "declines",
}


def narrate(before: View, move: Move | str, after: View) -> list[str]:
    """The move first, then its consequences. `before` and `after` are an onlooker's views."""
    move = as_move(move)
    return [f"{before.turn} {_action(before, move)}.", *_consequences(before, move, after)]


def _action(view: View, move: Move) -> str:
    via = f" via {move.via}" if move.via else ""
    match move.verb:
        case "offer":
            return f"offers plant {move.what} at {move.amount}"
        case "bid":
            return f"bids {move.amount}"
        case "buy":
            return f"buys {move.amount or 1} {move.what}{via} for {view.cost(move, view.turn)}"
        case "build":
            return f"builds in {move.what}{via} for {view.cost(move, view.turn)}"
        case "run":
            return f"runs plant {move.what}" + (f" on {listed(move.fuels)}" if move.fuels else "")
        case "scrap":
            return f"scraps plant {move.what}"
        case "dump":
            return f"gives up 1 {move.what}"
        case "choose":
            return f'answers {move.what} to "{view.question}"'
    if view.decision != "run":
        return _PASSES[view.decision]
    cities = view.powered(view.turn)
    return f"powers {cities} {'city' if cities == 1 else 'cities'} and earns {view.value('income', view.turn, cities)}"


def _consequences(before: View, move: Move, after: View) -> Iterator[str]:
    owned: set[int | str] = set()
    lot = before.lot
    for owner in after.order:
        owned.update(after.plants(owner))
        for plant in sorted(set(after.plants(owner)) - set(before.plants(owner))):
            if plant == (lot.plant if lot else move.verb == "offer" and move.what):
                price = lot.bid if lot and move.amount is None else move.amount
                yield f"{owner} buys plant {plant} with a bid of {price}."
            else:
                yield f"{owner} takes plant {plant}."
        scrapped = move.what if move.verb == "scrap" else None
        if lost := [plant for plant in before.plants(owner) if plant not in after.plants(owner) and plant != scrapped]:
            yield f"{owner} loses plant {listed(lost)}."
        built = owner == before.turn and move.verb == "build"
        if placed := [city for city in after.cities(owner) if city not in before.cities(owner)][built:]:
            yield f"{owner} gets a house in {listed(placed)}."
        if owner != before.turn or move.verb != "buy":
            had = before.fuel(owner)
            if taken := [f"{now - had[fuel]} {fuel}" for fuel, now in after.fuel(owner).items() if now > had[fuel]]:
                yield f"{owner} takes {listed(taken)}."
    gone = [card for card in before.market if card not in after.market and card not in owned]
    drawn = [card for card in after.market if card not in before.market]
    changes = [f"{verb} {listed(cards)}" for verb, cards in (("loses", gone), ("gains", drawn)) if cards]
    if changes:
        yield f"The plant market {'; it '.join(changes)}."
    if after.step != before.step:
        yield f"Step {after.step} begins."
    if after.turn is None:
        yield "The game is over."
    elif after.round != before.round:
        yield f"Round {after.round} begins. Player order: {', '.join(after.order)}."


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last
