"""Buying fuel and burning it.

The bot buys what pays to burn this round, then what is cheaper now than it will be, or hurts a rival.
"""

from __future__ import annotations

from typing import NamedTuple

from gridrules.bots.strong.estimates import burn, line_ups
from gridrules.bots.strong.fuel_forecast import Forecast, demand_of, on_sale
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.moves import Move
from gridrules.game.view import Plant, View


class Supply(NamedTuple):
    """The move that buys a fuel, and the price of each token in turn."""

    move: Move
    prices: list[int]


Shop = dict[str, Supply]


class Basket(NamedTuple):
    worth: float
    cost: int
    tokens: dict[str, int]
    plants: tuple[Plant, ...]
    shop: Shop


class Buyer:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._to_buy: list[Move] = []
        self._spare_capacity = 0
        # The round, and the tokens in hand, at which the list goes on.
        self._expected: object = None

    def buy(self, view: View) -> Move | None:
        held = sum(view.fuel().values())
        if self._expected != (view.round, held) or (self._to_buy and not _is_legal(view, self._to_buy[-1])):
            buys = [move for move in view.legal_moves() if move.verb == "buy"]
            self._to_buy = self._shopping_list(view, buys)[::-1] if buys else []
        self._expected = (view.round, held + 1) if self._to_buy else None
        return self._to_buy.pop() if self._to_buy else None

    def _shopping_list(self, view: View, buys: list[Move]) -> list[Move]:
        outlook = self._outlook
        tracks = outlook.tracks(view)
        forecasts = outlook.forecasts(view, tracks)
        prices: dict[tuple[str, str | None], list[int]] = {}
        for track, terms in tracks:
            prices[track.fuel, track.via] = sorted(prices.get((track.fuel, track.via), []) + on_sale(track, terms))
        # A rule may tie a buyer to one named market, so each is tried as a whole.
        shops = [
            {move.what: Supply(move, prices[move.what, move.via]) for move in buys if move.via in (via, None)}
            for via in dict.fromkeys([move.via for move in buys])
        ]
        money, cities, held = view.money() or 0, view.network_size(), view.fuel()
        self._spare_capacity = outlook.spare_capacity(view, outlook.me)
        best = max(
            (
                basket
                for plants in line_ups(view.fleet())
                for shop in shops
                if (basket := self._basket(plants, shop, held, money, cities))
            ),
            key=lambda basket: basket.worth,
        )
        scarcest_first = sorted(best.tokens, key=lambda fuel: len(best.shop[fuel].prices))
        needed = [best.shop[fuel].move for fuel in scarcest_first for _ in range(best.tokens[fuel])]
        houses = min(sum([plant.powers for plant in best.plants]) - cities, outlook.houses_for(money - best.cost))
        if outlook.last_round > 0.5:
            houses = max(houses, min(outlook.end - cities, outlook.houses_for(money - best.cost)))
        return needed + self._extras(view, best, money - best.cost, outlook.cost_of_houses(houses), forecasts)

    def _basket(
        self, plants: tuple[Plant, ...], shop: Shop, held: dict[str, int], money: int, cities: int
    ) -> Basket | None:
        """The cheapest way to run these plants, if there is one."""
        outlook, left = self._outlook, dict(held)
        tokens: dict[str, int] = {}
        cost, output = 0, self._spare_capacity
        for plant in plants:
            output += plant.powers
            for _ in range(burn(plant, left)):
                cheapest, choice = money + 1, None
                for fuel in plant.fuels:
                    if fuel in shop:
                        ladder, place = shop[fuel].prices, tokens.get(fuel, 0)
                        if place < len(ladder) and ladder[place] < cheapest:
                            cheapest, choice = ladder[place], fuel
                cost += cheapest
                if choice is None or cost > money:
                    return None
                tokens[choice] = tokens.get(choice, 0) + 1
        powered, last = min(output, cities + outlook.houses_for(money - cost)), outlook.last_round
        used = sum([(held[fuel] - rest) * outlook.token_prices[fuel] for fuel, rest in left.items() if held[fuel]])
        worth = (1 - last) * (outlook.income(powered) - used) - cost
        # A plant with no fuel at the end is a lost game, so a small chance of the end is enough to fuel it.
        if last and outlook.ranking.powered > 0:
            worth += min(3 * last, 1) * min(2 * outlook.final_city, outlook.ranking.city_in_money) * powered
        return Basket(worth, cost, tokens, plants, shop)

    def _extras(
        self, view: View, basket: Basket, money: int, for_houses: int, forecasts: dict[str, Forecast]
    ) -> list[Move]:
        outlook, weights, extras = self._outlook, self._outlook.weights, []
        wanted = demand_of([plant for plant in basket.plants if plant.burns])
        for fuel, burnt in wanted.items():
            if fuel not in basket.shop:
                continue
            (move, ladder), bought = basket.shop[fuel], basket.tokens.get(fuel, 0)
            prices = ladder[bought : view.room(fuel)]
            spare = money - for_houses
            if outlook.last_round > 0.5:
                if sum(prices) > spare or not self._starves_a_rival(view, fuel, len(ladder) - bought, len(prices)):
                    continue
                limit = float(spare)
            else:
                ratio = weights.stock_ratio if outlook.rounds_left > weights.last_stock_at else weights.last_stock_ratio
                later = forecasts[fuel].next_round(bought, int(burnt))
                limit = later / ratio
                if later > forecasts[fuel].dearest and outlook.rounds_left < weights.hoard_at:
                    spare = money
            for price in prices:
                if price > min(limit, spare):
                    break
                spare, money = spare - price, money - price
                extras.append(move)
        return extras

    def _starves_a_rival(self, view: View, fuel: str, on_sale: int, taken: int) -> bool:
        lacking = 0
        for name in view.waiting:
            if name in self._outlook.rivals:
                burnt = sum([plant.burns for plant in view.fleet(name) if plant.fuels == (fuel,)])
                lacking += max(burnt - view.fuel(name)[fuel], 0)
        return on_sale - taken < lacking


def _is_legal(view: View, move: Move) -> bool:
    cheapest = view.cheapest_fuel([move.what])
    return cheapest is not None and (cheapest == move or move in view.legal_moves())


class Operator:
    """Runs the plants that pay for their fuel."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._turn: object = None
        self._plan: list[int | str] = []

    def run(self, view: View) -> Move | None:
        plants = view.plants()
        if self._turn != (view.round, plants) or set(plants).isdisjoint(view.ran):
            self._turn, self._plan = (view.round, plants), self._best_plants(view)
        move = view.first_run(self._plan)
        if move and move.fuels:
            prices = self._outlook.token_prices
            ways = [way for way in view.legal_moves() if way.verb == "run" and way.what == move.what]
            return min(ways, key=lambda way: sum([prices.get(fuel, 0) for fuel in way.fuels]))
        return move

    def _best_plants(self, view: View) -> list[int | str]:
        outlook, cities, held = self._outlook, view.network_size(), view.fuel()

        def profit(plants: tuple[Plant, ...]) -> float:
            left = dict(held)
            for plant in plants:
                if burn(plant, left):
                    return float("-inf")
            # Fuel in hand is paid for, and tokens that are saved may find no use or no room later.
            burnt = sum([(held[fuel] - rest) * outlook.token_prices.get(fuel, 1) for fuel, rest in left.items()])
            return outlook.income(min(sum([plant.powers for plant in plants]), cities)) - burnt / 2

        return [plant.number for plant in max(line_ups(view.fleet()), key=profit)]
