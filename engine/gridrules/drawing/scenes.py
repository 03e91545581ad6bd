"""Scenes from rulesets and games. A view's scene holds only what that view can see."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridrules.describe.item_text import players_text
from gridrules.drawing import Owner, PlayAids, Position, PriceSpace, Scene, ScenePlant, ScenePool, SceneSlot, SceneTrack
from gridrules.drawing.link_marks import Ends, link_attributes, link_variables, lit_houses
from gridrules.drawing.printed_costs import with_lasting_costs
from gridrules.game.belongings import counters_held
from gridrules.game.failures import RuleError
from gridrules.game.inspection import if_known, program_for, program_of, ruleset_of
from gridrules.game.ruleset import Ruleset, load
from gridrules.game.view import View
from gridrules.language.rule_facts import facts
from gridrules.maps.game_map import GameMap
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import RulesetError
from gridrules.source.wording import capitalised, spoken

# A longer table of payments is cut short.
_MOST_PAYMENTS = 40
_LONGEST_TRACK = 48
_MOST_CARD_SPACES = 8


def ruleset_scene(ruleset: Ruleset, players: int | None = None) -> Scene:
    """The empty board with its opening fuel market, for a number of players or else the usual one."""
    view = ruleset.new_game(players, seed=0).view(None)
    views = [view]
    if not players:
        for count in set(ruleset.player_counts) - {len(view.players)}:
            with suppress(RulesetError, RuleError):  # `check` reports a player count that cannot be dealt
                views.append(ruleset.new_game(count, seed=0).view(None))
    views.sort(key=lambda opening: len(opening.players))
    board = replace(_board(view, blank=True), play_aids=_play_aids(views), counter_tracks=list(_counter_tracks(view)))
    return with_lasting_costs(board, view)


def _counter_tracks(view: View) -> Iterator[SceneTrack]:
    for kind in program_of(view).world.counters:
        if spaces := [PriceSpace(price, room) for price, room in Counter(kind.prices).items()]:
            yield SceneTrack(capitalised(kind.plural), kind.name, spaces, kind.colour)


def _play_aids(views: Sequence[View]) -> PlayAids:
    """With room for the opening of each of these games."""
    goals: dict[tuple[int, str], list[int]] = {}
    for view in views:
        program = program_of(view)
        read = {entry.name for entry in program.compiled.mentioned}
        for name, table in program.merged.tables.items():
            if table.reachable_in_step and not table.by and name in read and isinstance(view.value(name), int):
                label = capitalised(spoken(name.removesuffix("_cities")))
                goals.setdefault((view.value(name), label), []).append(len(view.players))
    milestones: dict[int, list[str]] = {}
    for (cities, label), counts in goals.items():
        note = f"{label}\n{players_text(counts)}" if len(counts) < len(views) else label
        milestones.setdefault(cities, []).append(note)
    houses = max(
        min(view.value("house_limit", view.players[0]), len(program_of(view).merged.game_map.cities)) for view in views
    )
    return PlayAids(
        max(len(view.order) for view in views),
        max(1, min(houses, _LONGEST_TRACK)),
        milestones,
        min(max(len(view.available) for view in views), _MOST_CARD_SPACES),
        min(max(len(view.market) - len(view.available) for view in views), _MOST_CARD_SPACES),
    )


def map_scene(game_map: GameMap) -> Scene:
    """A map alone, with the slots that the base ruleset gives a city."""
    base = load("base")
    slots = [SceneSlot(slot["price"], slot.get("step", 1)) for slot in program_for(base).merged.data["slots"]]
    return Scene(game_map.name, game_map, {city.name: slots for city in game_map.cities})


def view_scene(view: View) -> Scene:
    board, program = _board(view), program_of(view)
    marks = _marks(view)
    if lot := view.lot:
        marks["plant"][lot.plant].append(f"{lot.leader} bids {lot.bid}" if lot.leader else f"from {lot.bid}")
    for attached, holder in view.attached.items():
        marks["plant"][holder].append(_card_name(view, attached))

    def card(number: int | str, owner: str | None = None, available: bool = True) -> ScenePlant:
        plant = view.plant(number, owner)
        face = view.card(number)
        note, label = " · ".join(marks["plant"][number]), "" if face.label == str(number) else face.label
        return ScenePlant(number, plant.fuels, plant.burns, plant.powers, available, note, label, face.name)

    everyone = (*view.players, *program.world.automatic_names)
    rivals = [everyone[owner] for owner in program.world.traders]
    owners = [
        Owner(
            name,
            [card(number, name) for number in view.plants(name)],
            view.fuel(name),
            len(view.cities(name)),
            view.money(name) if name in rivals else None,
            [*(_card_name(view, held) for held in view.hand(name)), *counters_held(view, name)],
        )
        for name in everyone
    ]
    link_owners, link_values = link_variables(view)
    offered = view.available
    market = [
        card(number, available=number in offered) for number in view.market if view.card(number).number is not None
    ]
    return replace(
        board,
        notes={city: [*notes, *marks["city"][city]] for city, notes in board.notes.items()},
        zone=view.regions if board.game_map.regions else None,
        step=view.step,
        owners=owners,
        houses=view.houses,
        barred=set(_barred_slots(view)),
        link_owners=link_owners,
        link_notes=_with_link_values(board, link_values),
        lit=set(lit_houses(view)),
        position=Position(_caption(view), market),
    )


def _with_link_values(board: Scene, values: Mapping[Ends, Mapping[str, Any]]) -> dict[Ends, Sequence[str]]:
    """The links' notes, and after them their variables. A number that the link's disc shows is not written twice."""
    notes = dict(board.link_notes)
    for link in board.game_map.links:
        ends = link.a, link.b
        cost = board.link_costs.get(ends, link.cost)
        own = {name: value for name, value in values.get(ends, {}).items() if value is True or value != cost}
        if more := list(_notes(own)):
            notes[ends] = [*notes.get(ends, ()), *more]
    return notes


def _barred_slots(view: View) -> Iterator[tuple[str, int]]:
    world = program_of(view).world
    if is_open := world.override.slot_open:
        for name, owners in view.houses.items():
            city = world.things["city"][name]
            for place, (_, step) in enumerate(world.slots[city]):
                usually_open = owners[place] is None and step <= view.step
                if usually_open and all(if_known(view, is_open, seat, city, step) is False for seat in world.seats):
                    yield name, place


def _card_name(view: View, card: int | str | None) -> str:
    if card is None:
        return "a hidden card"
    printed = view.card(card)
    return str(printed) if printed.number is not None else printed.name or spoken(str(card))


def _board(view: View, *, blank: bool = False) -> Scene:
    """A `blank` one is for a whole game, and so has the fuel spaces that are closed just now too."""
    program = program_of(view)
    world, data = program.world, program.merged.data
    tracks, pools = [], []
    attributes, of_links = _printed_attributes(program), link_attributes(program)
    notes = {city: list(_notes(own)) for city, own in attributes.items()}
    for track, stock in zip(world.tracks, view.fuel_tracks, strict=True):
        if track.is_pool:
            pools.append(ScenePool(spoken(stock.source).capitalize(), stock.fuel, track.prices[0], len(stock.tokens)))
        elif prices := (track.prices if blank else stock.spaces):
            spaces = [PriceSpace(price, room, stock.tokens.count(price)) for price, room in Counter(prices).items()]
            market = f"{spoken(stock.source)} (buys)" if stock.source in view.buying_markets else spoken(stock.source)
            tracks.append(SceneTrack(market, stock.fuel, spaces, data["fuels"][stock.fuel].get("colour")))
    return Scene(
        ruleset_of(view).name,
        program.merged.game_map,
        _slots(view),
        notes,
        tracks,
        pools,
        payments=_payments(view),
        blank=blank,
        link_costs=_link_costs(view),
        printed_notes=notes,
        legend=_legend(program, [*attributes.values(), *of_links.values()]),
        link_notes={ends: written for ends, own in of_links.items() if (written := list(_notes(own)))},
    )


def _notes(attributes: Mapping[str, Any]) -> Iterator[str]:
    for name, value in attributes.items():
        if value is True:
            yield spoken(name)
        elif value is not False and value not in (None, "", []):
            yield f"{spoken(name)} {', '.join(map(str, value)) if isinstance(value, list) else value}"


def _printed_attributes(program: Program) -> dict[str, dict[str, Any]]:
    """The groups and attributes of each city, and of its region, that some rule reads."""
    data, game_map = program.merged.data, program.merged.game_map
    read = {(str(entry.owner), entry.name) for entry in program.compiled.mentioned if entry.kind == "attribute"}

    def notes(kind: str, attributes: Mapping[str, Any]) -> dict[str, Any]:
        return {
            name: value for name, value in attributes.items() if (kind, name) in read and any(_notes({name: value}))
        }

    of_region = {
        region.name: notes("region", {**region.attributes, **data.get("regions", {}).get(region.name, {})})
        for region in game_map.regions
    }
    groups = {name: set(map(str, group["cities"])) for name, group in data.get("city_groups", {}).items()}
    found = {}
    for city in game_map.cities:
        joined = {name: True for name, members in groups.items() if city.name in members}
        own = notes("city", {**city.attributes, **joined, **data.get("cities", {}).get(city.name, {})})
        found[city.name] = own | {
            name: value for name, value in of_region.get(city.region or "", {}).items() if name not in own
        }
    return found


def _legend(program: Program, attributes: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    """A group explains itself, and an attribute is explained by the rules that read it."""
    groups, meanings = program.merged.data.get("city_groups", {}), {}
    for name in dict.fromkeys(name for own in attributes for name in own):
        readers = (rule.says for rule in program.merged.rules if not rule.plumbing and name in facts(rule).attributes)
        meanings[spoken(name)] = groups.get(name, {}).get("says") or " ".join(dict.fromkeys(readers))
    return meanings


def _marks(view: View) -> dict[str, dict[Any, list[str]]]:
    """By kind of thing, the notes that the rules' variables and counters put on each one."""
    marks: dict[str, dict[Any, list[str]]] = defaultdict(lambda: defaultdict(list))
    seen = view.variables
    for key, variable in program_of(view).variables.items():
        name, value = variable.entry.name, seen.get(key)
        if value is None:
            continue
        if variable.owner:
            for thing, own in value.items():
                marks[variable.owner.name][thing] += _notes({name: own or None})
        else:
            for thing in value if isinstance(value, list) else [value]:
                marks[variable.type.name][thing].append(spoken(name))
    for kind, counters in zip(program_of(view).world.counters, view.counters.values(), strict=True):
        for holder, counts in (("plant", counters.plants), ("city", counters.cities)):
            for thing, count in counts.items():
                marks[holder][thing].append(kind.counted(count))
    return marks


def _payments(view: View) -> list[int]:
    last = program_of(view).lookups["payment"].spans("cities")[-1].start
    return [view.value("payment", cities) for cities in range(min(last, _MOST_PAYMENTS) + 1)]


def _slots(view: View) -> dict[str, list[SceneSlot]]:
    """At the rules' prices, if those are the same for every player all through the game."""
    program = program_of(view)
    world, hook = program.world, program.values["slot_price"]
    fixed = hook.overridden and not hook.reads and "player" not in hook.uses

    def price(city: str, printed: int) -> int:
        return view.value("slot_price", view.players[0], city, printed) if fixed else printed

    return {
        name: [SceneSlot(price(name, printed), step) for printed, step in world.slots[city]]
        for city, name in world.names["city"].items()
    }


def _link_costs(view: View) -> dict[tuple[str, str], int | None]:
    """As the viewer would pay them; for an onlooker, as the first seat would."""
    program = program_of(view)
    if program.world.override.link_cost is None:
        return {}
    player, changed = view.player or view.players[0], {}
    for link in program.merged.game_map.links:
        for ends in ((link.a, link.b), (link.b, link.a)):
            cost = view.value("link_cost", player, *ends, link.cost)
            if cost != link.cost:
                changed[ends] = None if cost is None else max(cost, 0)
    return changed


def _caption(view: View) -> str:
    parts = [f"Round {view.round}"]
    if program_of(view).world.steps > 1:
        parts.append(f"Step {view.step}")
    parts += [f"{_card_name(view, card)} in the market" for card in view.market if view.card(card).number is None]
    if (lot := view.lot) and lot.plant not in view.market:
        parts.append(f"{_card_name(view, lot.plant)} at {lot.bid}")
    parts += [spoken(view.phase).capitalize(), f"{view.turn} to move"] if view.turn else ["Game over"]
    return " · ".join(parts)
