"""A position as plain data for the page. Secrets come only from the viewer's view, unless they are revealed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from gridrules.bots.seated_game import SeatedGame
from gridrules.drawing import Scene
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.icons import icon_svg, no_fuel_icon
from gridrules.drawing.scenes import view_scene
from gridrules.game.belongings import counter_stocks, owner_facts, player_of
from gridrules.game.game import Game
from gridrules.game.inspection import program_of, ruleset_of, stack_of, start_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS
from gridrules.game.rules_at_work import says_with_figures
from gridrules.game.view import View
from gridrules.language.rule_facts import facts
from gridrules.model.secrecy import ALL_SEEING
from gridrules.model.world import Card
from gridrules.source.wording import spoken
from gridrules.web.table.page_data import (
    CardData,
    CounterData,
    FaceData,
    FactData,
    LotData,
    MarketCardData,
    OwnerData,
    PositionData,
    SecretsData,
    TrackData,
)
from gridrules.web.table.painter import Painter
from gridrules.web.table.specials import special
from gridrules.web.table.story import history, reason_for_end, told


def position(
    seated: SeatedGame,
    viewer: str | None,
    revealed: bool,
    painter: Painter,
    *,
    own_screen: bool = False,
    end_reveals: bool = True,
) -> PositionData:
    game, view = seated.game, seated.game.view(viewer)
    all_told = revealed or (game.over and end_reveals)
    scene, program = view_scene(view), program_of(game)
    pieces = Pieces(scene)
    # The log stays on a screen that several people share, so they hear only what an onlooker would.
    alone = viewer is not None and (own_screen or len(seated.people) <= 1)
    seat = game.players.index(viewer) if viewer and alone else None
    asking = machine_of(program).questions.current(state_of(game)) if view.question else None
    return {
        "title": game.ruleset.name,
        "you": viewer if alone else None,
        "round": view.round,
        "step": view.step if program.world.steps > 1 else None,
        "phase": view.phase,
        "phases": list(dict.fromkeys(entry.name for entry in program.round if entry.kind != "automatic")),
        "turn": view.actor,
        "mover": view.turn,
        "decision": view.decision,
        "task": VERBS[view.decision].task if view.turn else "",
        "question": view.question,
        "asking_rule": says_with_figures(view, asking.rule) if asking else None,
        "secret_question": bool(asking and asking.hidden),
        "lot": _lot(view),
        "ran": view.ran,
        "board": painter.board(scene),
        "regions": {city.name: city.region for city in scene.game_map.cities},
        "special": special(view),
        "market": list(_market(view, scene)),
        "cards": {card.id: _printed(card) for card in program.world.cards.values()},
        "attached": view.attached,
        "counters": list(_counters(view)),
        "deck_size": view.deck_size,
        "piles": {name: pile for name, pile in view.piles.items() if pile and pile != view.market},
        "fuels": {fuel: pieces.fuel_colour(fuel) for fuel in view.supply},
        "icons": {fuel: icon_svg(pieces.icon(fuel)) for fuel in view.supply} | {"": icon_svg(no_fuel_icon())},
        "tracks": list(_tracks(view)),
        "owners": list(_owners(seated, view, scene, revealed)),
        "facts": _explained(view, _facts(view)),
        "goals": list(_goals(view)),
        "payments": scene.payments,
        "routes": {name: route.get("says", "") for name, route in program.merged.data.get("routes", {}).items()},
        "rules": [
            {"layer": rule.layer, "name": rule.name, "says": rule.says}
            for rule in sorted(program.merged.rules, key=lambda rule: -rule.level)
        ],
        "log": [told(entry, ALL_SEEING if all_told else seat) for entry in seated.log],
        "standings": [standing._asdict() for standing in game.standings] if game.over else None,
        "ending": reason_for_end(seated) if game.over else None,
        "history": history(seated) if game.over and all_told else None,
        "secrets": _secrets(game) if all_told else None,
    }


def _face(view: View, card: int | str) -> FaceData:
    if view.card(card).number is None:
        return FaceData(number=card)
    plant = view.plant(card)
    return FaceData(number=plant.number, fuels=plant.fuels, burns=plant.burns, powers=plant.powers, stores=plant.stores)


def _lot(view: View) -> LotData | None:
    if not (lot := view.lot):
        return None
    return LotData(plant=lot.plant, bid=lot.bid, leader=lot.leader, rivals=lot.rivals, face=_face(view, lot.plant))


def _market(view: View, scene: Scene) -> Iterator[MarketCardData]:
    assert scene.position
    available, on_sale = view.available, view.lot.plant if view.lot else None
    notes = {plant.number: plant.note for plant in scene.position.market if plant.number != on_sale}
    for card in view.market:
        yield {**_face(view, card), "available": card in available, "note": notes.get(card, "")}


def _tracks(view: View) -> Iterator[TrackData]:
    for source, fuel, tokens, spaces, via in view.fuel_tracks:
        refill, buys = view.value("refill", fuel, source), source in view.buying_markets
        yield TrackData(source=source, fuel=fuel, tokens=tokens, spaces=spaces, via=via, refill=refill, buys=buys)


def _counters(view: View) -> Iterator[CounterData]:
    stocks = counter_stocks(view)
    for kind, counters in zip(program_of(view).world.counters, view.counters.values(), strict=True):
        yield CounterData(
            name=kind.name,
            plural=kind.plural,
            says=kind.says,
            colour=kind.colour,
            stock=stocks[kind.key],
            prices=counters.prices,
            owners=counters.owners,
        )


def _printed(card: Card) -> CardData:
    """Every card of the ruleset is described, so that the list tells nothing of where any one is."""
    return {"label": card.label or card.id, "name": card.name, "says": card.says, "plant": card.number is not None}


def _owners(seated: SeatedGame, view: View, scene: Scene, revealed: bool) -> Iterator[OwnerData]:
    game, pieces, order = seated.game, Pieces(scene), view.order
    world = program_of(game).world
    rivals = [state_of(game).names[owner] for owner in world.traders]
    for owner in sorted(scene.owners, key=lambda owner: (*order, owner.name).index(owner.name)):
        plays = owner.name in game.players
        seen = game.view(owner.name) if revealed and plays else view
        if owner.name == view.actor:
            seen = seen.as_actor()
        yield {
            "name": owner.name,
            "plants": [asdict(plant) for plant in owner.plants],
            "fuel": owner.fuel,
            "cities": owner.cities,
            "held": owner.held,
            "house": pieces.house(owner.name, 0j),
            "seat": seated.bots.get(owner.name, "person") if plays else None,
            "played_by": player_of(view, owner.name),
            "money": seen.money(owner.name) if plays or owner.name in rivals else None,
            "hand": seen.hand(owner.name),
            "waiting": owner.name in view.waiting,
            "facts": _explained(view, owner_facts(seen, owner.name)),
        }


def _explained(view: View, values: dict[str, Any]) -> list[FactData]:
    says = {name: rule.says for rule in program_of(view).merged.rules for name in facts(rule).declares}
    return [FactData(name=spoken(name), value=value, says=says.get(name, "")) for name, value in values.items()]


def _facts(view: View) -> dict[str, Any]:
    """The shown values and the game's own variables, but for the built-in rules' bookkeeping."""
    built_in = {str(layer.path) for layer in stack_of(ruleset_of(view)).layers if layer.is_built_in}
    left_out = {
        name
        for name, variable in program_of(view).variables.items()
        if variable.owner or not variable.entry.level or (variable.reset and variable.rule.where.file in built_in)
    }
    left_out |= {entry.name for entry in program_of(view).compiled.shown if entry.parameters}
    return {name: value for name, value in view.variables.items() if name not in left_out}


def _goals(view: View) -> Iterator[tuple[str, int]]:
    """The network sizes that set something off."""
    program = program_of(view)
    read = {entry.name for entry in program.compiled.mentioned}
    for name, table in program.merged.tables.items():
        if table.reachable_in_step and not table.by and name in read:
            yield table.says, view.value(name)


def _secrets(game: Game) -> SecretsData:
    world, piles = program_of(game).world, state_of(game).piles
    return {
        "seed": str(start_of(game).seed),
        "piles": {
            name: [world.names["plant"][card] for card in piles[pile]]
            for pile, name in world.names["pile"].items()
            if world.hidden_piles[pile] and piles[pile]
        },
    }
