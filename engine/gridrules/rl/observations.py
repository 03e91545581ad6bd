"""A view as a flat array. The ruleset fixes the layout; every figure in it comes from the view."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridrules.game.inspection import evaluate, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS
from gridrules.game.view import View
from gridrules.language.compiled import Question
from gridrules.language.types import Type
from gridrules.model.naming import encode
from gridrules.model.state import State
from gridrules.ruleset.program import Program

LARGEST = 1e9
# An array has no place for None, so this stands for a figure that is hidden or does not exist.
ABSENT = -1
Part = tuple[str, Sequence[float]]


def _marks(things: Iterable[Any], present: Iterable[Any]) -> list[float]:
    among = set(present)
    return [thing in among for thing in things]


def _figure_types(question: Question) -> list[Type]:
    if question.action:
        return [kind for _, kind in question.action.event.parameters[1:-1]]
    return list(question.wording.types) if question.wording else []


class Observations:
    """Owners are listed from the viewer round the table, with any automatic ones last."""

    def __init__(self, program: Program, opening: View) -> None:
        self._program, world = program, program.world
        self._things = {kind: list(names.values()) for kind, names in world.names.items()}
        # Actions, hands and questions' figures take no room in the layout of a ruleset that has none.
        self._decisions = [
            verb for verb in VERBS if verb not in ("pass", "light") and (verb != "do" or opening.actions)
        ]
        others = [card for card in world.cards.values() if card.number is None]
        self._has_hands = len(others) > 1 or any(card.name for card in others)  # not just the one that brings a step
        self._prompts = list(dict.fromkeys(question.prompt for question in program.compiled.questions))
        self._questions = machine_of(program).questions
        self._most_figures = max((len(_figure_types(asked)) for asked in program.compiled.questions), default=0)
        # A view lists only the things whose variable has changed.
        self._blank = State.blank(world, opening.players)
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, figures in self._parts(opening):
            self.layout[name] = slice(self.size, self.size + len(figures))
            self.size += len(figures)

    def of(self, view: View) -> NDArray[np.float32]:
        figures = [figure for _, part in self._parts(view) for figure in part]
        return np.array(figures, dtype=np.float64).clip(-LARGEST, LARGEST).astype(np.float32)

    def _parts(self, view: View) -> Iterator[Part]:
        seat = view.players.index(view.player or "")
        owners = [*view.players[seat:], *view.players[:seat], *self._program.world.automatic_names]
        yield from self._flow(view, owners)
        yield from self._pieces(view, owners)
        yield from self._counters(view, owners)
        yield from self._variables(view, self._things | {"player": owners})

    def _flow(self, view: View, owners: list[str]) -> Iterator[Part]:
        order, lot, cards = view.order, view.lot, self._things["plant"]
        yield "round", [view.round]
        yield "step", [view.step]
        yield "phase", _marks(self._things["phase"], [view.phase])
        yield "decision", _marks(self._decisions, [view.decision])
        asked = self._questions.current(state_of(view)) if view.decision == "choose" else None
        yield "question", _marks(self._prompts, [asked and asked.prompt])
        if self._most_figures:
            figures = self._question_figures(view, asked, owners) if asked else []
            yield "question_figures", figures + [ABSENT] * (self._most_figures - len(figures))
        yield "turn", _marks(owners, [view.turn])
        if self._program.world.override.played_by:
            yield "actor", _marks(owners, [view.actor])
        yield "order", [order.index(owner) + 1 if owner in order else 0 for owner in owners]
        yield "waiting", _marks(owners, view.waiting)
        yield "lot", _marks(cards, [lot and lot.plant])
        yield "bid", [lot.bid if lot else 0]
        yield "leader", _marks(owners, [lot and lot.leader])
        yield "rivals", _marks(owners, lot.rivals if lot else ())

    def _question_figures(self, view: View, asked: Question, owners: list[str]) -> list[float]:
        """Gives the figures in the question's words or, for whoever is taking an action, their choices so far."""
        s, things = state_of(view), self._things | {"player": owners}
        if asked.action:
            values = s.question.captured[1:] if view.player == view.turn else ()
        else:
            seat = view.players.index(view.player or "")
            values = evaluate(view, lambda s: self._questions.figures(s, seat) or ())

        def figure(kind: Type, value: Any) -> float:
            if kind.is_list or value is None:
                return ABSENT if value is None else len(value)
            return things[kind.name].index(encode(s, kind, value)) if kind.name in things else float(value)

        return list(map(figure, _figure_types(asked), values))

    def _pieces(self, view: View, owners: list[str]) -> Iterator[Part]:
        cards, cities, tracks = self._things["plant"], self._things["city"], view.fuel_tracks
        houses, money = view.houses, [view.money(owner) for owner in owners]
        prices: dict[str, int] = {}
        for move, price in view.as_actor().house_prices().items():
            prices[move.what] = min(price, prices.get(move.what, price))
        yield "money", [ABSENT if amount is None else amount for amount in money]
        yield "fuel", [held for owner in owners for held in view.fuel(owner).values()]
        yield "plants", [mark for owner in owners for mark in _marks(cards, view.plants(owner))]
        if self._has_hands:
            yield "hands", [mark for owner in owners for mark in _marks(cards, view.hand(owner))]
            yield "hand_sizes", [len(view.hand(owner)) for owner in owners]
            yield "attached", _marks(cards, view.attached.values())
        yield "ran", _marks(cards, view.ran)
        yield "available", _marks(cards, view.available)
        yield "deck_size", [view.deck_size]
        yield from ((f"pile:{name}", _marks(cards, pile)) for name, pile in view.piles.items())
        yield "fuel_stock", [len(track.tokens) for track in tracks]
        yield "fuel_price", [track.tokens[0] if track.tokens else ABSENT for track in tracks]
        yield "supply", list(view.supply.values())
        yield "in_play", _marks(cities, houses)
        yield "houses", [mark for owner in owners for mark in _marks(cities, view.cities(owner))]
        yield "house_price", [prices.get(city, ABSENT) for city in cities]
        if self._program.world.has_power_rules:
            yield "demand", [view.demand(owner) for owner in owners]
            yield "lit", [mark for owner in owners for mark in _marks(cities, view.lit_cities(owner))]

    def _counters(self, view: View, owners: list[str]) -> Iterator[Part]:
        for key, counters in view.counters.items():
            supply = ABSENT if counters.supply is None else counters.supply
            yield f"counter:{key}:supply", [supply, counters.prices[0] if counters.prices else ABSENT]
            yield f"counter:{key}:owners", [counters.owners.get(owner, 0) for owner in owners]
            yield f"counter:{key}:plants", [counters.plants.get(plant, 0) for plant in self._things["plant"]]
            yield f"counter:{key}:cities", [counters.cities.get(city, 0) for city in self._things["city"]]

    def _variables(self, view: View, things: dict[str, list[Any]]) -> Iterator[Part]:
        shown = {entry.name: entry for entry in self._program.compiled.shown}
        for name, value in view.variables.items():
            if (entry := shown.get(name)) and entry.result:
                values = [value[owner] for owner in things["player"] if owner in value] if entry.parameters else [value]
                yield f"var:{name}", [figure for held in values for figure in _figures(entry.result, held, things)]
                continue
            variable = self._program.variables[name]
            values = [value]
            if variable.owner:
                initial = encode(self._blank, variable.type, variable.initial)
                values = [value.get(thing, initial) for thing in things[variable.owner.name]]
            yield f"var:{name}", [figure for held in values for figure in _figures(variable.type, held, things)]


def _figures(kind: Type, value: Any, things: dict[str, list[Any]]) -> list[float]:
    if kind.name in things:
        return _marks(things[kind.name], (value or ()) if kind.is_list else [value])
    if kind.is_list:
        return [len(value or ()), sum(value or ())]
    return [value is not None, value or 0] if kind.optional else [value]
