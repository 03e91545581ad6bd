"""A person's seat at the terminal: what they see, and what they can type."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from gridrules.cli.output import print_table, say
from gridrules.game.inspection import evaluate, if_known, program_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, VERBS, Bids, Move, Option
from gridrules.game.view import Plant, View
from gridrules.model.fuel import stock
from gridrules.model.world import Track

HELP = """\
Type a move as it is listed. For a range such as `bid 5..50`, give one amount: `bid 7`.
`buy FUEL 3` buys three tokens. Letter case and accents do not matter.
Also: `look` (the table again), `map` (every city), `undo` (your last move), `quit` (save and leave)."""


def show_table(view: View) -> None:
    say(f"\n== Round {view.round}, step {view.step}: {view.phase} ==\n")
    available = view.available
    cards = [
        [card, *_plant_cells(view.plant(card)), _opening(view, card) if card in available else "not yet"]
        if isinstance(card, int)
        else [card, "", "", ""]
        for card in view.market
    ]
    print_table(["plant", "burns", "powers", "bid from"], cards, f"Plant market ({view.deck_size} cards in the deck)")
    several = len({track.source for track in view.fuel_tracks}) > 1
    fuel = [
        [f"{each.fuel} ({each.source})" if several else each.fuel, _prices(view, track)]
        for each, track in zip(view.fuel_tracks, program_of(view).world.tracks, strict=True)
    ]
    print_table(["fuel", "what its tokens cost you"], fuel, "Fuel")
    print_table(["player", "money", "plants", "fuel", "cities"], [_owner(view, name) for name in view.order], "Players")


def notes(view: View) -> list[str]:
    """A line for each variable and shown value that is set."""
    program = program_of(view)
    types = {name: variable.type for name, variable in program.variables.items()}
    types |= {entry.name: entry.result for entry in program.compiled.shown if entry.result}

    def words(value: object, are_plants: bool) -> str:
        if isinstance(value, dict):
            return ", ".join(
                f"{key}" if each is True else f"{key} {words(each, are_plants)}" for key, each in value.items()
            )
        if isinstance(value, list):
            return ", ".join(words(item, are_plants) for item in value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if are_plants and isinstance(value, int):
            return "plant {} (burns {}, powers {})".format(value, *_plant_cells(view.plant(value)))
        return str(value)

    return [
        f"{name.replace('_', ' ')}: {words(value, types[name].name == 'plant')}"
        for name, value in view.variables.items()
        if value
    ]


def show_map(view: View) -> None:
    rows = [[city, "  ".join(owner or "-" for owner in owners)] for city, owners in view.houses.items()]
    print_table(["city", "slots"], rows, f"Cities in play ({', '.join(view.regions)})")


def show_options(view: View) -> None:
    options, lot = view.legal_moves().options, view.lot
    if view.question:
        task = view.question
    elif lot:
        task = f"{lot.leader} bids {lot.bid} for plant {lot.plant}; {VERBS['bid'].task}"
    else:
        task = VERBS[view.decision].task + ", or pass to buy none this round" * (
            view.decision == "offer" and view.may_pass
        )
    title = f"\n{view.player}, you have {view.money()}: {task}"
    rows = sorted(
        (_option(view, option) for option in options),
        key=lambda row: (row[0] == "pass", row[1] if isinstance(row[1], int) else 0),
    )
    used = [column for column in range(3) if any(row[column] != "" for row in rows)]
    headers = ("move", "cost", "")
    print_table([headers[column] for column in used], ([row[column] for column in used] for row in rows), title)


def _option(view: View, option: Option) -> tuple[str, Any, str]:
    if isinstance(option, Bids) or option.verb in ("run", "scrap"):
        number = option.what if option.what is not None or not view.lot else view.lot.plant
        burns, powers = _plant_cells(view.plant(number or 0))
        return str(option), "", f"burns {burns}, powers {powers}"
    if option.verb == "buy":
        return str(option), _cost(view, option), f"room for {view.room(option.what)}"
    if option.verb == "build":
        path = view.path(option)
        return str(option), _cost(view, option), f"from {' - '.join(path[:-1])}" if path[:-1] else ""
    if option == PASS and view.decision == "run":
        return "pass", "", f"power {view.powered()} and earn {view.value('income', view.player, view.powered())}"
    return str(option), "", ""


def _cost(view: View, move: Move) -> int | str:
    cost = view.known_cost(move)
    return "hidden" if cost is None else cost


def _opening(view: View, plant: int) -> Any:
    return view.value("minimum_bid", view.player, plant)


def _plant_cells(plant: Plant) -> tuple[str, int]:
    return f"{plant.burns} {'/'.join(plant.fuels)}" if plant.burns else "nothing", plant.powers


def _prices(view: View, track: Track) -> str:
    prices = if_known(view, machine_of(program_of(view)).buying.prices, view.players.index(view.player or ""), track)
    if prices is None:
        return f"{evaluate(view, stock, track.source, track.fuel)} at a hidden price"
    return ", ".join(f"{len(list(same))} at {price}" for price, same in groupby(prices)) or "none"


def _owner(view: View, name: str) -> list[object]:
    money, cities = view.money(name) if name in view.players else "", view.cities(name)
    plants = (view.plant(number, name) for number in view.plants(name))
    return [
        name,
        "?" if money is None else money,
        "\n".join("{}: {}, powers {}".format(plant.number, *_plant_cells(plant)) for plant in plants),
        "\n".join(f"{count} {fuel}" for fuel, count in view.fuel(name).items() if count),
        f"{len(cities)}: {', '.join(cities)}" if cities else "0",
    ]
