"""What a person at the terminal sees: the table, the map, and the moves that they can type."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gridrules.cli.output import say
from gridrules.describe.item_text import plain_words
from gridrules.documents.blocks import Table
from gridrules.documents.terminal_writer import print_blocks
from gridrules.game.belongings import counter_stocks, counters_held, owner_facts, player_of
from gridrules.game.choices import Choice, choices
from gridrules.game.inspection import evaluate, if_known, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS
from gridrules.game.previews import Previewer
from gridrules.game.view import Plant, View
from gridrules.model.fuel import restock_price, stock
from gridrules.model.world import Track
from gridrules.source.wording import capitalised, spoken


def _print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], title: str) -> None:
    print_blocks([Table(headers, [[str(cell) for cell in row] for row in rows], title)])


def show_table(view: View) -> None:
    say(f"\n== Round {view.round}, step {view.step}: {view.phase} ==\n")
    cards = [_market_row(view, card) for card in view.market]
    _print_table(["plant", "burns", "powers", "bid from"], cards, f"Plant market ({view.deck_size} cards in the deck)")
    several = len({track.source for track in view.fuel_tracks}) > 1
    fuel = [
        [f"{shown.fuel} ({shown.source})" if several else shown.fuel, _prices(view, track)]
        for shown, track in zip(view.fuel_tracks, program_of(view).world.tracks, strict=True)
    ]
    _print_table(["fuel", "what its tokens cost you"], fuel, "Fuel")
    for kind, stock_words in zip(program_of(view).world.counters, counter_stocks(view).values(), strict=True):
        if stock_words:
            say(f"{capitalised(kind.plural)}: {stock_words}.")
    owners = [_owner_row(view, name) for name in view.order]
    headers = ["player", "money", "plants", "fuel", "cities"]
    headers += [header for header in ("cards", "also") if any(row[header] for row in owners)]
    _print_table(headers, [[row[header] for header in headers] for row in owners], "Players")
    in_sight = [*view.market, *(card for name in view.order for card in (*view.plants(name), *view.hand(name)))]
    named = (card for card in map(view.card, filter(None, in_sight)) if card.name and card.says)
    for text in dict.fromkeys(f"{card}: {card.says}" for card in named):
        say(text)


def notes(view: View) -> list[str]:
    """Gives a line for each variable and shown value that is set."""
    program = program_of(view)
    types = {name: variable.type for name, variable in program.variables.items()}
    types |= {entry.name: entry.result for entry in program.compiled.shown if entry.result}
    left_out = {entry.name for entry in program.compiled.shown if entry.parameters}
    left_out |= {action.uses.entry.name for action in program.compiled.actions if action.uses}

    def words(value: object, are_plants: bool) -> str:
        if isinstance(value, dict):
            return ", ".join(
                f"{key}" if inner is True else f"{key} {words(inner, are_plants)}" for key, inner in value.items()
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
        if value and name not in left_out
    ]


def show_map(view: View) -> None:
    rows = [[city, "  ".join(owner or "-" for owner in owners)] for city, owners in view.houses.items()]
    _print_table(["city", "slots"], rows, f"Cities in play ({', '.join(view.regions)})")


class _ChoiceRow(NamedTuple):
    move: str
    cost: int | str
    remark: str


def show_choices(view: View) -> None:
    """Lists the legal moves, cheapest first."""
    view = view.as_actor()
    who = f"{view.player}, you have" if view.player == view.turn else f"{view.turn}, you play {view.player}, which has"
    rows = [row for choice in choices(view) if choice.get("move") for row in _choice_rows(view, choice)]
    rows.sort(key=lambda row: (row.move == "pass", row.cost if isinstance(row.cost, int) else 0))
    columns = [column for column in zip(("move", "cost", ""), *rows, strict=True) if set(column[1:]) != {""}]
    headers, *cells = zip(*columns, strict=True)
    _print_table(headers, cells, f"\n{who} {view.money()}: {_task(view)}")


def _task(view: View) -> str:
    if view.question:
        return view.question
    if (lot := view.lot) and lot.leader:
        return f"{lot.leader} bids {lot.bid} for {view.card(lot.plant)}; {VERBS['bid'].task}"
    if lot:
        return f"{view.card(lot.plant)} is up for auction from {lot.bid}; bid, or pass"
    task = VERBS[view.decision].task
    return f"{task}, or pass to buy none this round" if view.decision == "offer" and view.may_pass else task


def _choice_rows(view: View, choice: Choice) -> Iterator[_ChoiceRow]:
    """Gives one row, or one for each range of amounts."""
    move, cost, remark = choice["move"], choice.get("cost", ""), _remark(view, choice)
    if "amounts" not in choice:
        yield _ChoiceRow(str(move), "hidden" if cost == "?" else cost, remark)
        return
    for low, high in choice["amounts"]:
        yield _ChoiceRow(f"{move} {low}..{high}" if low < high else f"{move} {low}", "", remark)


def _remark(view: View, choice: Choice) -> str:
    match choice["verb"]:
        case "offer" | "bid" | "run" | "scrap":
            return _about(view, choice["what"])
        case "do":
            return choice["says"]
        case "buy":
            return f"room for {view.room(choice['what'])}"
        case "build" if way := view.path(str(choice["move"]))[:-1]:
            return f"from {' - '.join(way)}"
        case "pass" if "income" in choice:
            lit = f" ({', '.join(choice['lit'])})" if choice.get("lit") else ""
            spare = f", with {choice['spare']} power to spare" if choice.get("spare") else ""
            return f"power {choice['powered']}{lit} and earn {choice['income']}{spare}"
        case "choose" | "light" if "amounts" not in choice:
            return " ".join(Previewer(view).preview(str(choice["move"]))["lines"])
    return ""


def _market_row(view: View, card: int | str) -> list[object]:
    printed = view.card(card)
    if printed.number is None:
        return [card, "", "", ""]
    plant, title = view.plant(card), card if str(card) == printed.label else f"{card} ({printed.label})"
    opening = view.value("minimum_bid", view.player, card) if card in view.available else "not yet"
    return [f"{title}{_counters_on(view, card)}", _burns(plant), plant.powers, opening]


def _about(view: View, card: int | str) -> str:
    printed = view.card(card)
    if printed.number is None:
        return printed.says
    plant = view.plant(card)
    return f"burns {_burns(plant)}, powers {plant.powers}"


def _burns(plant: Plant) -> str:
    return f"{plant.burns} {'/'.join(plant.fuels)}" if plant.burns else "nothing"


def _prices(view: View, track: Track) -> str:
    if track.source in program_of(view).world.buying_sources:
        price = evaluate(view, restock_price, track.source, track.fuel)
        return "not for sale; " + ("full, so it buys none" if price is None else f"this market buys at {price}")
    prices = if_known(
        view, machine_of(program_of(view)).buying.prices, state_of(view).names.index(view.player or ""), track
    )
    if prices is None:
        return f"{evaluate(view, stock, track.source, track.fuel)} at a hidden price"
    return ", ".join(f"{len(list(same))} at {price}" for price, same in groupby(prices)) or "none"


def _held(view: View, card: str | None) -> str:
    if card is None:
        return "face down"
    return f"{card}, on {view.attached[card]}" if card in view.attached else card


def _counters_on(view: View, plant: int | str) -> str:
    kinds = zip(program_of(view).world.counters, view.counters.values(), strict=True)
    return "".join(f", {kind.counted(counters.plants[plant])}" for kind, counters in kinds if plant in counters.plants)


def _belongings(view: View, name: str) -> Iterator[str]:
    """Who plays the owner, and its counters and shown values. Variables are told in `notes`, as they change."""
    program = program_of(view)
    if player := player_of(view, name):
        yield f"played by {player}"
    yield from counters_held(view, name)
    for fact, value in owner_facts(view, name).items():
        if value and fact not in program.variables:
            yield spoken(fact) if value is True else f"{spoken(fact)}: {plain_words(value)}"


def _owner_row(view: View, name: str) -> dict[str, object]:
    trades = state_of(view).names.index(name) in program_of(view).world.traders
    money, cities = view.money(name) if trades else view.money(name) or "", view.cities(name)
    plants = (view.plant(number, name) for number in view.plants(name))
    return {
        "player": name,
        "money": "?" if money is None else money,
        "plants": "\n".join(
            f"{plant.number}: {_burns(plant)}, powers {plant.powers}{_counters_on(view, plant.number)}"
            for plant in plants
        ),
        "fuel": "\n".join(f"{count} {fuel}" for fuel, count in view.fuel(name).items() if count),
        "cities": f"{len(cities)}: {', '.join(cities)}" if cities else "0",
        "cards": "\n".join(_held(view, card) for card in view.hand(name)),
        "also": "\n".join(_belongings(view, name)),
    }
