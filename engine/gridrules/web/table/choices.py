"""What the person to move can click, and the reason for each thing that they cannot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from gridrules.game.inspection import fired_by, if_known, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, Bids, Move, Option
from gridrules.game.view import View
from gridrules.model.bidding import offerable
from gridrules.model.fleet import Fleet, Unit
from gridrules.model.fuel import token_offer

Choice = dict[str, Any]

# More numbers than this are typed into a field.
_MOST_NUMBER_BUTTONS = 5


def choices(view: View) -> list[Choice]:
    """Each is a `move` or else a `why`, about the thing that `on` names: a city, a plant or a fuel track."""
    options = view.legal_moves().options
    lister = {"offer": _offers, "bid": _bids, "buy": _purchases, "build": _houses, "choose": _answers}
    lister |= dict.fromkeys(("scrap", "dump", "run"), _own_things)
    found = list(lister[view.decision](view, options)) if view.decision in lister else []
    if view.decision in ("offer", "buy", "build", "run", "do") or any(option.verb == "do" for option in options):
        found += _actions(view, options)
    passing = _choice(view, options, PASS)
    if view.decision == "run":
        powered = view.powered()
        passing |= {"powered": powered, "income": view.value("income", view.player, powered)}
        if len(options) > 1 and (most := view.can_power()) > powered:
            passing["forgone"] = {"powered": most, "income": view.value("income", view.player, most)}
    return [*found, passing]


def _choice(view: View, options: list[Option], move: Move, on: tuple[str, Any] | None = None) -> Choice:
    choice = {"verb": move.verb, "what": move.what, "via": move.via, "fuels": move.fuels, "on": on}
    return choice | ({"move": str(move)} if move in options else {"why": view.why_not(move)})


def _figure(price: int | None) -> int | str:
    return "?" if price is None else price


def _amounts(view: View, options: list[Option], least: Move, plant: int | str) -> Choice:
    """The page adds the amount to `move`."""
    choice: Choice = {"verb": least.verb, "what": plant, "on": ("plant", plant)}
    ranges = [option.amounts for option in options if isinstance(option, Bids) and option.what == least.what]
    if not ranges:
        return choice | {"why": view.why_not(least)}
    return choice | {"move": str(least._replace(amount=None)), "amounts": [(each[0], each[-1]) for each in ranges]}


def _offers(view: View, options: list[Option]) -> Iterator[Choice]:
    available, limits = view.available, _rules_behind_available(view)
    for plant in (card for card in view.market if view.card(card).number is not None):
        least = max(view.value("minimum_bid", view.player, plant), 0)
        choice = _amounts(view, options, Move("offer", plant, least), plant)
        yield choice | {"why": limits} if limits and plant not in available else choice


def _rules_behind_available(view: View) -> str:
    """The engine says only that a plant is not on offer; the rules that decide it say why."""
    heard = fired_by(view, offerable)
    rules = (each.site.rule for each in heard if each.site.subject == "available" and not each.secrets)
    return " ".join(dict.fromkeys(rule.says for rule in rules if rule))


def _bids(view: View, options: list[Option]) -> Iterator[Choice]:
    assert view.lot
    raised_by = max(view.value("minimum_raise", view.player, view.lot.plant), 1) if view.lot.leader else 0
    least = view.lot.bid + raised_by
    yield _amounts(view, options, Move("bid", None, least), view.lot.plant)


def _purchases(view: View, options: list[Option]) -> Iterator[Choice]:
    # Several tracks may answer to one move, and only the cheapest of them sells.
    sold: set[Move] = set()
    for number, (track, shown) in enumerate(zip(state_of(view).world.tracks, view.fuel_tracks, strict=True)):
        if shown.source in view.buying_markets:
            continue
        move = Move("buy", shown.fuel, via=shown.via)
        choice, price = (
            _choice(view, options, move, ("track", number)),
            if_known(view, token_offer, state_of(view).turn, track),
        )
        rivals = [each for each in view.fuel_tracks if (each.fuel, each.via) == (shown.fuel, shown.via)]
        if "move" not in choice or len(rivals) == 1:
            choice |= {} if isinstance(price, str) else {"cost": _figure(price)}
        elif isinstance(price, str):
            choice |= {"move": None, "why": price}
        elif move in sold or price != view.known_cost(move):
            choice |= {"move": None, "why": f"{shown.fuel} is bought from another market first"}
        else:
            sold.add(move)
            choice["cost"] = _figure(price)
        yield choice


def _houses(view: View, options: list[Option]) -> Iterator[Choice]:
    builds = [option for option in options if isinstance(option, Move) and option.verb == "build"]
    for move in builds:
        yield _choice(view, options, move, ("city", move.what)) | {
            "cost": _figure(view.known_cost(move)),
            "path": view.path(move),
        }
    open_cities = {move.what for move in builds}
    for city in (city for city in view.houses if city not in open_cities):
        yield _choice(view, options, Move("build", city), ("city", city))


def _answers(view: View, options: list[Option]) -> Iterator[Choice]:
    kind = machine_of(program_of(view)).questions.current(state_of(view)).type.name
    moves = [option for option in options if isinstance(option, Move) and option != PASS]
    if kind == "number" and len(moves) > _MOST_NUMBER_BUTTONS:
        yield {"verb": "choose", "on": None, "move": "choose", "amounts": _runs(int(move.what) for move in moves)}
        return
    for move in moves:
        yield _choice(view, options, move, (kind, move.what) if kind in ("city", "plant") else None)


def _runs(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each run of consecutive numbers."""
    runs: list[tuple[int, int]] = []
    for number in sorted(numbers):
        runs.append((runs.pop()[0] if runs and runs[-1][1] == number - 1 else number, number))
    return runs


def _actions(view: View, options: list[Option]) -> Iterator[Choice]:
    """The ruleset's own actions of this phase."""
    declared = program_of(view).merged.data.get("actions", {})
    for name, says in view.actions.items():
        if view.phase in declared[name]["during"]:
            yield _choice(view, options, Move("do", name)) | {"says": says}


def _own_things(view: View, options: list[Option]) -> Iterator[Choice]:
    """Scrapping, dumping and running."""
    verb = view.decision
    if verb == "dump":
        yield from (_choice(view, options, Move(verb, fuel)) for fuel in view.fuel())
        return
    for number in view.plants():
        plant = view.plant(number)
        # A plant with a choice of fuels has to name some before the engine says what else is wrong.
        fuels = plant.fuels[:1] * plant.burns if verb == "run" and len(plant.fuels) > 1 else ()
        moves = [option for option in options if isinstance(option, Move) and option[:2] == (verb, number)]
        lost = {"lost": _fuel_lost(view, number)} if verb == "scrap" else {}
        for move in moves or [Move(verb, number, None, fuels)]:
            yield _choice(view, options, move, ("plant", number)) | lost


def _fuel_lost(view: View, scrapped: Any) -> dict[str, Any]:
    """How many tokens would not fit in the other plants, and of which fuels they could be."""
    held, fuels = list(view.fuel().values()), list(view.fuel())
    kept = (plant for plant in view.fleet() if plant.number != scrapped)
    units = [
        Unit(place, tuple(map(fuels.index, plant.fuels)), plant.burns, plant.powers, plant.stores)
        for place, plant in enumerate(kept)
    ]
    fleet = Fleet(units, len(fuels), view.value("spare_storage", view.player))
    tokens = fleet.overflow(tuple(held))
    without = ((*held[:fuel], max(held[fuel] - 1, 0), *held[fuel + 1 :]) for fuel in range(len(fuels)))
    return {
        "tokens": tokens,
        "fuels": [fuel for fuel, rest in zip(fuels, without, strict=True) if fleet.overflow(rest) < tokens],
    }
