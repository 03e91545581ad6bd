"""A person's seat at the terminal: what they see, and what they can type."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from gridrules.cli.output import print_table, say
from gridrules.game.inspection import evaluate, if_known, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, VERBS, Bids, Move, Option
from gridrules.game.view import Plant, View
from gridrules.model.fuel import restock_price, stock
from gridrules.model.world import Track

HELP = """\
Type a move as it is listed. For a range such as `bid 5..50`, give one amount: `bid 7`.
`buy FUEL 3` buys three tokens. An answer needs no `choose`. Letter case and accents do not matter.
Also: `look` (the table again), `map` (every city), `undo` (your last move), `quit` (save and leave)."""


def show_table(view: View) -> None:
    say(f"\n== Round {view.round}, step {view.step}: {view.phase} ==\n")
    available = view.available
    cards = [
        [_title(view, card), *_plant_cells(view.plant(card)), _opening(view, card) if card in available else "not yet"]
        if view.card(card).number is not None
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
    owners = [_owner(view, name) for name in view.order]
    headers = ["player", "money", "plants", "fuel", "cities", *["cards"] * any(row[-1] for row in owners)]
    print_table(headers, [row[: len(headers)] for row in owners], "Players")
    in_sight = [*view.market, *(card for name in view.order for card in (*view.plants(name), *view.hand(name)))]
    named = (card for card in map(view.card, filter(None, in_sight)) if card.name and card.says)
    for text in dict.fromkeys(f"{card}: {card.says}" for card in named):
        say(text)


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
        if are_plants and isinstance(value, int | str):
            return f"{view.card(value)} ({_about(view, value)})"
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
        task = f"{lot.leader} bids {lot.bid} for {view.card(lot.plant)}; {VERBS['bid'].task}"
        task = task if lot.leader else f"{view.card(lot.plant)} is up for auction from {lot.bid}; bid, or pass"
    else:
        task = VERBS[view.decision].task + ", or pass to buy none this round" * (
            view.decision == "offer" and view.may_pass
        )
    title = f"\n{view.player}, you have {view.money()}: {task}"
    rows = sorted(
        (_option(view, option) for option in _with_ranges(options)),
        key=lambda row: (row[0] == "pass", row[1] if isinstance(row[1], int) else 0),
    )
    used = [column for column in range(3) if any(row[column] != "" for row in rows)]
    headers = ("move", "cost", "")
    print_table([headers[column] for column in used], ([row[column] for column in used] for row in rows), title)


def as_meant(view: View, text: str) -> str:
    """While a question is open, what is not a move is an answer to it."""
    return f"choose {text}" if view.decision == "choose" and text.partition(" ")[0].lower() not in VERBS else text


def _with_ranges(options: list[Option]) -> Iterator[Option]:
    """A run of numbers to choose from becomes one line."""
    for _, run in groupby(
        enumerate(options), lambda each: int(str(each[1].what)) - each[0] if _is_number(each[1]) else str(each)
    ):
        first, *rest = (option for _, option in run)
        yield from [Move("choose", f"{first.what}..{rest[-1].what}")] if len(rest) > 2 else [first, *rest]


def _is_number(option: Option) -> bool:
    return option.verb == "choose" and str(option.what).isdecimal()


def _title(view: View, card: int | str) -> str:
    printed = view.card(card)
    return str(card) if str(card) == printed.label or printed.number is None else f"{card} ({printed.label})"


def _about(view: View, card: int | str) -> str:
    printed = view.card(card)
    return printed.says if printed.number is None else "burns {}, powers {}".format(*_plant_cells(view.plant(card)))


def _option(view: View, option: Option) -> tuple[str, Any, str]:
    if isinstance(option, Bids) or option.verb in ("run", "scrap"):
        number = option.what if option.what is not None or not view.lot else view.lot.plant
        return str(option), "", _about(view, number or 0)
    if option.verb == "do":
        return str(option), "", view.actions[option.what]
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


def _opening(view: View, plant: int | str) -> Any:
    return view.value("minimum_bid", view.player, plant)


def _plant_cells(plant: Plant) -> tuple[str, int]:
    return f"{plant.burns} {'/'.join(plant.fuels)}" if plant.burns else "nothing", plant.powers


def _prices(view: View, track: Track) -> str:
    if track.source in program_of(view).world.buying_sources:
        price = evaluate(view, restock_price, track.source, track.fuel)
        return "not for sale; " + ("full, so it buys none" if price is None else f"this market buys at {price}")
    prices = if_known(view, machine_of(program_of(view)).buying.prices, view.players.index(view.player or ""), track)
    if prices is None:
        return f"{evaluate(view, stock, track.source, track.fuel)} at a hidden price"
    return ", ".join(f"{len(list(same))} at {price}" for price, same in groupby(prices)) or "none"


def _held(view: View, card: str | None) -> str:
    return "face down" if card is None else card + (f", on {view.attached[card]}" if card in view.attached else "")


def _owner(view: View, name: str) -> list[object]:
    competes = state_of(view).names.index(name) in program_of(view).world.contenders
    money, cities = view.money(name) if competes else view.money(name) or "", view.cities(name)
    plants = (view.plant(number, name) for number in view.plants(name))
    return [
        name,
        "?" if money is None else money,
        "\n".join("{}: {}, powers {}".format(plant.number, *_plant_cells(plant)) for plant in plants),
        "\n".join(f"{count} {fuel}" for fuel, count in view.fuel(name).items() if count),
        f"{len(cities)}: {', '.join(cities)}" if cities else "0",
        "\n".join(_held(view, card) for card in view.hand(name)),
    ]
