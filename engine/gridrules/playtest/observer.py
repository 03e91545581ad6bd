"""Watches games of one ruleset, and turns each into readings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from gridrules.game.game import Game
from gridrules.game.inspection import program_for, stack_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.ruleset import Ruleset
from gridrules.model.fuel import printed_price
from gridrules.model.state import State
from gridrules.playtest.measures import WIN, Readings

YES, NO = (1, 1), (0, 1)
WHOLE_BOARD = "the whole board"


class Observer:
    """One game at a time: `new_game`, play it with `on_phase`, then take its `readings`."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        # A copy with its own program, since listening to events changes the program.
        self._ruleset = Ruleset(stack_of(ruleset))
        self.program = program_for(self._ruleset, players)
        self._world = world = self.program.world
        self._buying_phases = {phase.number for phase in self.program.round if phase.kind == "buying"}
        self._tracks = {
            name: tracks
            for fuel, name in world.names["fuel"].items()
            if (tracks := [track for track in world.tracks if track.fuel == fuel])
        }
        self._has_regions = bool(self.program.merged.game_map.regions)
        self._regions = {
            city: world.names["region"][world.finder.region_of[city]] if self._has_regions else WHOLE_BOARD
            for city in world.names["city"]
        }
        self._unsold: Readings = {("plant_sold", plant): NO for plant in world.plants}
        self._game: Game | None = None
        self._sales, self._houses = self._listen("plant_bought"), self._listen("house_built")
        machine_of(self.program).buying.on_purchase = self._note_purchase

    def _listen(self, event: str) -> list[tuple[int, tuple[Any, ...]]]:
        """A list that gets the round and the event's arguments, each time it happens in the game itself."""
        heard: list[tuple[int, tuple[Any, ...]]] = []
        handlers = getattr(self._world.event, event)

        def listener(s: State, *arguments: Any) -> None:
            if self._game and s is state_of(self._game):  # not in a copy that a bot is trying things on
                heard.append((s.round, arguments))
            if handlers:
                handlers(s, *arguments)

        setattr(self._world.event, event, listener)
        return heard

    def _note_purchase(self, s: State, fuel: int, tokens: int, price: int) -> None:
        if self._game and s is state_of(self._game):
            self._bought[fuel] += tokens
            self._paid[fuel] += price

    def new_game(self, seed: int) -> Game:
        self._sales.clear()
        self._houses.clear()
        self._paid, self._bought = [0] * len(self._world.fuels), [0] * len(self._world.fuels)
        self._readings: Readings = self._unsold.copy()
        self.starting_order: tuple[int, ...] = ()
        self._step, self._buying_round = 1, 0
        self._sold_out: dict[str, set[int]] = {fuel: set() for fuel in self._tracks}
        self._buying_rounds: list[int] = []
        self._game = self._ruleset.new_game(self._world.players, seed)
        return self._game

    def on_phase(self, s: State) -> None:
        if not self.starting_order:
            self.starting_order = s.order
        while self._step < s.step:
            self._step += 1
            self._readings["step_round", self._step] = (s.round, 1)
        if self._buying_round:
            if 0 in s.tracks:
                for fuel in self._tracks.keys() - self._prices(s).keys():
                    self._sold_out[fuel].add(self._buying_round)
            self._buying_round = 0
        if s.phase in self._buying_phases:
            self._buying_round = s.round
            if s.round not in self._buying_rounds:
                self._buying_rounds.append(s.round)
                for fuel, price in self._prices(s).items():
                    self._readings["fuel_price_by_round", fuel, s.round] = (price, 1)

    def _prices(self, s: State) -> dict[str, int]:
        """Each fuel's lowest printed price at any source, unless it is sold out."""
        prices: dict[str, int] = {}
        for fuel, tracks in self._tracks.items():
            for track in tracks:
                price = printed_price(s, track)
                if price is not None and (fuel not in prices or price < prices[fuel]):
                    prices[fuel] = price
        return prices

    def zone(self, s: State) -> str:
        names = self._world.names["region"]
        return " + ".join(sorted([names[region] for region in s.zone.regions])) if self._has_regions else ""

    def readings(self, game: Game, bots: Sequence[str], winners: Sequence[str]) -> Readings:
        """What the game showed. One that did not finish counts for everything but length and wins."""
        s, readings = state_of(game), self._readings
        readings["finished",] = YES if game.over else NO
        for step in range(2, self._world.steps + 1):
            readings["step_reached", step] = YES if step <= self._step else NO
        if zone := self.zone(s):
            readings["zone_finished", zone] = readings["finished",]
        self._read_fuel()
        self._read_board(s)
        for _, (_, plant, price) in self._sales:
            readings["plant_sold", plant] = YES
            self._add(("plant_price", plant), price, 1)
        if game.over:
            readings["rounds",] = (s.round, 1)
            if zone:
                readings["zone_rounds", zone] = (s.round, 1)
            self._read_wins(s, bots, [WIN // len(winners) if name in winners else 0 for name in game.players])
        return readings

    def _add(self, key: tuple[Any, ...], amount: int, weight: int) -> None:
        earlier = self._readings.get(key)
        self._readings[key] = (earlier[0] + amount, earlier[1] + weight) if earlier else (amount, weight)

    def _read_fuel(self) -> None:
        readings, world, paid, bought = self._readings, self._world, self._paid, self._bought
        for name, empty in self._sold_out.items():
            fuel = world.things["fuel"][name]
            readings["fuel_bought", name] = (bought[fuel], 1)
            if bought[fuel]:
                readings["fuel_paid", name] = (paid[fuel], bought[fuel])
            if self._buying_rounds:
                readings["fuel_sold_out", name] = (len(empty), len(self._buying_rounds))
            for number in self._buying_rounds:
                readings["fuel_sold_out_by_round", name, number] = YES if number in empty else NO

    def _read_board(self, s: State) -> None:
        readings, names, regions = self._readings, self._world.names["city"], self._regions
        first_built: dict[int, int] = {}
        prices: dict[str, list[int]] = {}
        for number, (_, city, _, _, price) in self._houses:
            first_built.setdefault(city, number)
            prices.setdefault(regions[city], []).append(price)
        for region, paid in prices.items():
            readings["house_price", region] = (sum(paid), len(paid))
        for city, number in first_built.items():
            readings["city_round", names[city]] = (number, 1)
        # Rules can place a house without anybody building it.
        settled = set(first_built).union(*s.cities[: self._world.players])
        for city in s.zone.cities:
            readings["city_built", names[city]] = YES if city in settled else NO
        if self._has_regions:
            starts = [regions[cities[0]] for cities in s.cities[: self._world.players] if cities]
            for region in map(self._world.names["region"].__getitem__, s.zone.regions):
                readings["region_starts", region] = (starts.count(region), self._world.players)

    def _read_wins(self, s: State, bots: Sequence[str], wins: list[int]) -> None:
        for place, seat in enumerate(self.starting_order, 1):
            self._add(("order_wins", place), wins[seat], WIN)
        for seat, won in enumerate(wins):
            self._add(("bot_wins", bots[seat]), won, WIN)
            if self._has_regions and s.cities[seat]:
                self._add(("region_wins", self._regions[s.cities[seat][0]]), won, WIN)
        for _, (seat, plant, _) in self._sales:
            self._add(("plant_wins", plant), wins[seat], WIN)
