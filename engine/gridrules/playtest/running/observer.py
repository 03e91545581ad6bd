"""Watches games of one ruleset, and turns each into readings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Final

from gridrules.game.game import Game
from gridrules.game.inspection import logged_game, program_for, state_of
from gridrules.game.ruleset import DEFAULT_NAMES, Ruleset
from gridrules.game.standings import Standing
from gridrules.game.start import Start
from gridrules.model.effects import Effect, Milestone, Payment
from gridrules.model.fuel import stock, token_price
from gridrules.model.state import State
from gridrules.model.world import MARKET
from gridrules.playtest.additions import additions_of
from gridrules.playtest.running.race_watcher import DatedPayment, RaceWatcher, favourite, middle_round, win_shares
from gridrules.playtest.statistics.measures import WIN
from gridrules.playtest.statistics.novelties import novel_cards
from gridrules.playtest.statistics.tally import PlainKey, Readings

YES: Final = (1, 1)
NO: Final = (0, 1)
WHOLE_BOARD = "the whole board"


class Observer:
    """One game at a time: `new_game`, play it with `on_phase`, then take its `readings`."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._ruleset = ruleset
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
        self._plants = {plant: world.cards[plant].id for plant in world.plants}
        self._cards = novel_cards(self.program)
        self._actions = [action.rule.name for action in self.program.compiled.actions]
        self.own_rules = [addition.id for addition in additions_of(ruleset, players) if addition.kind == "rule"]
        self._unsold: Readings = {("plant_sold", plant): NO for plant in self._plants.values()}

    def new_game(self, seed: int) -> Game:
        self._readings: Readings = self._unsold.copy()
        self.starting_order: tuple[int, ...] = ()
        self._step, self._buying_round = 1, 0
        self._sold_out: dict[str, set[int]] = {fuel: set() for fuel in self._tracks}
        self._buying_rounds: list[int] = []
        self._log: list[Effect] = []
        game = logged_game(self._ruleset, Start(DEFAULT_NAMES[: self._world.players], seed), self._log)
        # Of the set-up, only what rules paid and charged is of interest.
        self._log[:] = [effect for effect in self._log if type(effect) is Payment and effect.purpose is None]
        self._first_round, self._race = game.round, RaceWatcher(self.own_rules, self._cards)
        self._in_market: set[int] = set()
        return game

    def on_phase(self, s: State) -> None:
        if not self.starting_order:
            self.starting_order = s.order
        self._race.on_phase(s)
        self._in_market.update(s.piles[MARKET])
        while self._step < s.step:
            self._step += 1
            self._readings["step_round", self._step] = (s.round, 1)
        if self._buying_round:
            if 0 in s.tracks:
                for fuel, tracks in self._tracks.items():
                    if not any(stock(s, track.source, track.fuel) for track in tracks):
                        self._sold_out[fuel].add(self._buying_round)
            self._buying_round = 0
        if s.phase in self._buying_phases:
            self._buying_round = s.round
            if s.round not in self._buying_rounds:
                self._buying_rounds.append(s.round)
                for fuel, price in self._prices(s).items():
                    self._readings["fuel_price_by_round", fuel, s.round] = price

    def _prices(self, s: State) -> dict[str, tuple[int, int]]:
        """What each fuel's cheapest token costs, as a sum over the players, unless it is sold out."""
        prices: dict[str, tuple[int, int]] = {}
        buyers = self._world.seats if self._world.override.fuel_price else (0,)
        for fuel, tracks in self._tracks.items():
            cheapest = []
            for seat in buyers:
                if offers := [price for track in tracks if (price := token_price(s, seat, track)) is not None]:
                    cheapest.append(min(offers))
            if cheapest:
                prices[fuel] = sum(cheapest), len(buyers)
        return prices

    def zone(self, s: State) -> str:
        names = self._world.names["region"]
        return " + ".join(sorted([names[region] for region in s.zone.regions])) if self._has_regions else ""

    def readings(self, game: Game, bots: Sequence[str], standings: Sequence[Standing]) -> Readings:
        """What the game showed. One that did not finish counts for everything but length and wins."""
        s, readings = state_of(game), self._readings
        readings["finished",] = YES if game.over else NO
        for step in range(2, self._world.steps + 1):
            readings["step_reached", step] = YES if step <= self._step else NO
        if zone := self.zone(s):
            readings["zone_finished", zone] = readings["finished",]
        self._read_log()
        self._read_fuel()
        self._read_board(s)
        self._read_sales()
        readings.update(self._race.accounts(self._rule_payments))
        takers = self._takers(game)
        for action, seats in takers.items():
            readings["action_taken", action] = YES if seats else NO
            readings["action_uses", action] = (len(seats), 1)
        if game.over:
            readings["rounds",] = (s.round, 1)
            if zone:
                readings["zone_rounds", zone] = (s.round, 1)
            winners = [standing.player for standing in standings if standing.rank == 1]
            wins = win_shares(s, winners)
            self._read_wins(s, bots, wins)
            readings.update(self._race.outcome(s.round, wins, self._rule_payments))
            for action, seats in takers.items():
                if (keenest := favourite(Counter(seats), wins)) is not None:
                    readings["action_wins", action] = (wins[keenest], WIN)
            first_scores = [score for standing in standings[:2] for score in list(standing.scores.values())[:1]]
            if len(first_scores) == 2:
                readings["margin",] = (max(first_scores) - min(first_scores), 1)
        return readings

    def _takers(self, game: Game) -> dict[str, list[int]]:
        """For each action, the seat that took it each time."""
        if not self._actions:
            return {}
        taken = [(move.what, game.players.index(player)) for player, move in game.moves if move.verb == "do"]
        return {action: [seat for name, seat in taken if name == action] for action in self._actions}

    def _add(self, key: PlainKey, amount: int, weight: int) -> None:
        earlier_amount, earlier_weight = self._readings.get(key, (0, 0))
        self._readings[key] = (earlier_amount + amount, earlier_weight + weight)

    def _read_log(self) -> None:
        self._paid, self._bought = [0] * len(self._world.fuels), [0] * len(self._world.fuels)
        self._sales: list[Payment] = []
        self._sale_rounds: list[int] = []
        self._houses: list[tuple[int, Payment]] = []  # each with its round
        self._rule_payments: list[DatedPayment] = []
        self._auctions: list[int] = []
        number, contenders = self._first_round, self._world.contenders
        for effect in self._log:
            if type(effect) is Payment:
                if effect.owner not in contenders:
                    continue
                if effect.purpose == "fuel":
                    self._paid[effect.thing] -= effect.amount
                    self._bought[effect.thing] += len(effect.printed)
                elif effect.purpose == "city":
                    self._houses.append((number, effect))
                elif effect.purpose == "plant":
                    self._sales.append(effect)
                    self._sale_rounds.append(number)
                elif effect.purpose is None and effect.asked and effect.rule in self.own_rules:
                    self._rule_payments.append(DatedPayment(number, effect))
            elif type(effect) is Milestone:
                if effect.kind == "round":
                    number = effect.value
                elif effect.kind == "auction":
                    self._auctions.append(effect.value)

    def _read_sales(self) -> None:
        readings, plants, cards = self._readings, self._plants, self._cards
        for plant in plants.keys() - self._in_market.union(self._auctions, [sale.thing for sale in self._sales]):
            readings["plant_out", plants[plant]] = YES
        for sale in self._sales:
            if sale.thing in plants:
                readings["plant_sold", plants[sale.thing]] = YES
                self._add(("plant_price", plants[sale.thing]), -sale.amount, 1)
            elif sale.thing in cards:
                self._add(("card_price", cards[sale.thing]), -sale.amount, 1)
        if cards:
            sold = Counter([cards.get(sale.thing) for sale in self._sales])
            for kind, auctions in Counter([cards[card] for card in self._auctions if card in cards]).items():
                readings["card_sold", kind] = (min(sold[kind], auctions), auctions)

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
        for number, house in self._houses:
            first_built.setdefault(house.thing, number)
            prices.setdefault(regions[house.thing], []).append(-house.amount)
        for region, paid in prices.items():
            readings["house_price", region] = (sum(paid), len(paid))
        for city, number in first_built.items():
            readings["city_round", names[city]] = (number, 1)
        # Rules can place a house without anybody building it.
        networks = [s.cities[seat] for seat in self._world.contenders]
        settled = set(first_built).union(*networks)
        for city in s.zone.cities:
            readings["city_built", names[city]] = YES if city in settled else NO
        if self._has_regions:
            starts = [regions[cities[0]] for cities in networks if cities]
            for region in map(self._world.names["region"].__getitem__, s.zone.regions):
                readings["region_starts", region] = (starts.count(region), len(networks))

    def _read_wins(self, s: State, bots: Sequence[str], wins: dict[int, int]) -> None:
        for place, seat in enumerate(self.starting_order, 1):
            self._add(("order_wins", place), wins[seat], WIN)
        for seat, won in wins.items():
            self._add(("bot_wins", bots[seat]) if seat < len(bots) else ("rival_wins", s.names[seat]), won, WIN)
            if self._has_regions and s.cities[seat]:
                self._add(("region_wins", self._regions[s.cities[seat][0]]), won, WIN)
        middle = middle_round(s.round)
        for sale, number in zip(self._sales, self._sale_rounds, strict=True):
            if sale.thing in self._plants:
                self._add(("plant_wins", self._plants[sale.thing]), wins[sale.owner], WIN)
                if number <= middle:
                    self._add(("plant_early_wins", self._plants[sale.thing]), wins[sale.owner], WIN)
            elif sale.thing in self._cards:
                self._add(("card_wins", self._cards[sale.thing]), wins[sale.owner], WIN)
