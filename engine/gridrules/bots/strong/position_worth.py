"""What the positions that a choice can lead to are worth, in today's money."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import islice

from gridrules.bots.strong.appraisal import Appraisal
from gridrules.bots.strong.coasting import coast
from gridrules.bots.strong.estimates import burn, number_value
from gridrules.bots.strong.fuel_forecast import demand_of
from gridrules.bots.strong.house_choice import first_city
from gridrules.bots.strong.outlook import Earnings, Outlook
from gridrules.bots.trials import Line, TriedMove, actions_of, assets_of, cheapest_tokens, goods_of, outcomes, score_of
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import program_of
from gridrules.game.moves import IllegalMove
from gridrules.game.view import View

WIN = 1e6
# What money in hand earns in a round, by going into plants and houses sooner.
INTEREST = 0.12
SCORE_FADE = 0.4
# What the average rival's gain counts against the player's own.
ENVY = 0.5
# A card that can be turned into money is counted at this part of it, while so many rounds are left to do it in.
RESALE_SHARE, RESALE_TIME = 0.95, 1.0
MOST_RESALES_TRIED = 9
MOST_ROUNDS_REMEMBERED = 3


class Valuer:
    def __init__(self, outlook: Outlook, view: View, sample: Game) -> None:
        self._outlook, self._before = outlook, sample.view(outlook.me)
        self._later = max(outlook.rounds_left - 1, 0)
        self._growth = 1 + INTEREST * self._later
        self._plants, self._output = view.fleet(), goods_of(view).output
        self._fuel_prices = cheapest_tokens(view)
        self._earnings_by_assets: dict[object, Earnings] = {}
        self._first_cities: dict[object, float] = {}
        outlook.forecasts(view, outlook.tracks(view))

    def worths(self, tried: Sequence[TriedMove]) -> list[float]:
        """Values each outcome. One in which a rule fails is best, since avoiding it would hide it from its author."""
        reference = next((outcome for outcome in tried if outcome.game and not outcome.game.over), None)
        worths = []
        for line, game in tried:
            try:
                worth = self._worth(game) if game else math.inf
                if game and not game.over and reference and reference.game:
                    worth += self._extra_earnings(game, reference.game, (reference.moves, line))
            except RuleError:
                worth = math.inf
            worths.append(worth)
        return worths

    def _extra_earnings(self, game: Game, reference: Game, lines: tuple[Line, Line]) -> float:
        """What the player's cards and variables will bring in one game, beyond those in the other.

        Playing on to find that out is the bot's costliest thought, so it trusts the answer for a few rounds: for
        fewer early in the game, when much changes.
        """
        outlook, choice = self._outlook, (self._before.phase, self._before.question, lines)
        assets, other_assets = (assets_of(position.view(outlook.me)) for position in (game, reference))
        if assets == other_assets:
            return 0
        known = outlook.known_earnings.get(choice)
        if not known or outlook.round > known.round + min(known.round, MOST_ROUNDS_REMEMBERED):
            own, other = self._earnings(game, assets), self._earnings(reference, other_assets)
            known = Earnings(
                outlook.round, own.once - other.once, own.a_round - other.a_round, own.resale - other.resale
            )
            outlook.known_earnings[choice] = known
        resale = RESALE_SHARE * known.resale if self._later > RESALE_TIME else 0
        return (known.once + known.a_round * max(self._later - 1, 0) + resale) / self._growth

    @cached_property
    def _appraisal(self) -> Appraisal:
        return Appraisal(self._outlook, self._before)

    def _worth(self, game: Game) -> float:
        me, price = self._outlook.me, self._outlook.house_price
        view = game.view(me)
        money, cities, plants = view.money() or 0, view.network_size(), view.fleet()
        if game.over:
            return (WIN if me in game.winners else -WIN) + score_of(game, me) * price + money
        worth = money + cities * price + self._tokens(view)
        worth += self._later / self._growth * number_value(view, 0, "income", me, min(cities, self._output))
        if plants != self._plants:
            appraisal = self._appraisal
            worth += (appraisal.worth(appraisal.fleet(plants), 0) - appraisal.as_it_stands) / appraisal.money_weight
        worth += self._points(game, view) - self._next_houses(view) - self._dearer_fuel(view)
        rivals = [goods_of(game.view(name)).wealth for name in game.players if name != me]
        return worth - ENVY * sum(rivals) / max(len(rivals), 1)

    def _tokens(self, view: View) -> float:
        """A token is worth its price if it will be burnt this round, and somewhat less if it has to wait."""
        held, spare = view.fuel(), view.fuel()
        for plant in view.fleet():
            burn(plant, spare)
        later = self._outlook.token_prices
        now = {fuel: max(self._fuel_prices.get(fuel, 0) + 0.5, later[fuel]) for fuel in held}
        return sum([(held[fuel] - spare[fuel]) * now[fuel] + spare[fuel] * later[fuel] * 0.75 for fuel in held])

    def _points(self, game: Game, view: View) -> float:
        """Whatever the ranking counts besides money. It matters as the end comes near, with time to put it right."""
        outlook, ranking = self._outlook, self._outlook.ranking
        points = score_of(game, outlook.me) - ranking.money * (view.money() or 0)
        if outlook.rounds_left > 1:  # there will be another chance to buy fuel
            points -= ranking.powered * view.can_power()
        if ranking.money > 0:
            return points / ranking.money / self._growth
        fade = math.pow(SCORE_FADE, max(self._later - 2.5, 0))
        return points * outlook.cities_a_point * 3 * outlook.house_price * fade / self._growth

    def _next_houses(self, view: View) -> float:
        outlook, prices = self._outlook, view.house_prices()
        if not prices:
            return 10 * outlook.house_price
        if not view.cities():
            # Outcomes that leave the board alike get the same figure, though the search for it is partly chance.
            if (board := tuple(prices.items())) not in self._first_cities:
                self._first_cities[board] = first_city(outlook, view, list(prices), prices).burden
            return self._first_cities[board]
        return min(prices.values()) * max(outlook.houses_for(self._before.money() or 0) / 2, 1)

    def _dearer_fuel(self, view: View) -> float:
        """What a change in the prices of fuel costs the player, less their part in what it costs the rivals."""
        prices, rivals = cheapest_tokens(view), self._outlook.rivals
        if prices == self._fuel_prices:
            return 0
        own, theirs = demand_of(self._plants), demand_of([plant for name in rivals for plant in view.fleet(name)])
        share = ENVY / max(len(rivals), 1)
        rises = {fuel: price - self._fuel_prices.get(fuel, price) for fuel, price in prices.items()}
        return sum([rise * (own.get(fuel, 0) - share * theirs.get(fuel, 0)) for fuel, rise in rises.items()])

    def _earnings(self, game: Game, assets: object) -> Earnings:
        if assets not in self._earnings_by_assets:
            self._earnings_by_assets[assets] = self._coasted_earnings(game, assets)
        return self._earnings_by_assets[assets]

    def _coasted_earnings(self, game: Game, assets: object) -> Earnings:
        """What is left of this round happens once, and the next stands for all that follow."""
        outlook, view, trial = self._outlook, game.view(self._outlook.me), game.copy()
        if (assets, view.step) in outlook.worthless_assets:
            return Earnings(outlook.round)
        resale: dict[str | None, int] = {}
        watch = partial(self._note_resale, resale) if view.hand() and self._later > RESALE_TIME else None
        earned: list[int] = []
        try:
            for money, powered in islice(coast(trial, outlook.me, watch), 2 if self._later else 1):
                earned.append(money - number_value(view, 0, "income", outlook.me, powered))
                is_whole_round = len(earned) == 1 and _starts_round(view)
                if is_whole_round and assets_of(trial.view(outlook.me)) == assets:
                    earned *= 2  # nothing was used up, so the next round will be like it
                    break
        except (IllegalMove, RuleError):  # nobody may ever play like this
            return Earnings(outlook.round)
        if not (any(earned) or resale) and len(earned) > 1:
            outlook.worthless_assets.add((assets, view.step))
        return Earnings(outlook.round, sum(earned[:1]), sum(earned[1:]), sum(resale.values()))

    def _note_resale(self, resale: dict[str | None, int], game: Game) -> None:
        """The most money for which an action would take each card in the player's hand."""
        before = game.view(self._outlook.me)
        if before.actions and (actions := actions_of(before)):
            for _, after in outcomes(game, actions, MOST_RESALES_TRIED, self._outlook.random):
                view = (after or game).view(before.player)
                for card in set(before.hand()) - set(view.hand()):
                    resale[card] = max(resale.get(card, 0), (view.money() or 0) - (before.money() or 0))


def _starts_round(view: View) -> bool:
    """Whether this is the first phase of the round in which players decide anything."""
    return view.phase == next((phase.name for phase in program_of(view).round if phase.kind != "automatic"), None)
