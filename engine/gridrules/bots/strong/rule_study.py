"""What a ruleset rewards and when it ends, found by playing made-up positions. No game in play is looked at."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from itertools import islice
from statistics import mean, median
from typing import Any, Final, NamedTuple, TypeVar

from gridrules.bots.simple import SimpleBot
from gridrules.bots.strong.coasting import coast
from gridrules.bots.strong.estimates import number_value
from gridrules.bots.trials import score_of
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.moves import IllegalMove
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError

T = TypeVar("T")
# The made-up player's cities and money, and the round in which they start.
CITIES, MONEY, ROUND = 5, 120, 3
ROUNDS_WATCHED = 2
# A plant that turns out to be special is watched for longer, since what it pays may take time to settle.
ROUNDS_WATCHED_CLOSELY = 6
LONGEST_GAME = 20
PLANTS_COMPARED = 5


class RankingRates(NamedTuple):
    """The points, in the first score of the ranking, for a city powered, for a city, and for one unit of money."""

    powered: float = 1.0
    city: float = 0.0
    money: float = 0.0

    def points(self, powered: float, cities: float, money: float) -> float:
        return self.powered * powered + self.city * cities + self.money * money

    @property
    def city_in_money(self) -> float:
        """The money that ranks as high as one more city, built and powered."""
        return (self.powered + self.city) / self.money if self.money > 0 else math.inf


class Perks(NamedTuple):
    """What owning a plant brings apart from the cities that it powers: money each round, and points at the end."""

    money: float = 0.0
    points: float = 0.0


NO_PERKS: Final = Perks()


class RuleStudy:
    """It depends on nothing but the rules and the number of players, so every bot and game can share it."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._ruleset, self._players = ruleset, players
        self._perks: dict[Any, Perks] = {}
        self._takes_a_place: dict[Any, bool] = {}

    @cached_property
    def _opening(self) -> Game:
        return self._ruleset.new_game(self._players, 0)

    def _position(self, plant: Any = None, cities: int = CITIES, money: int = MONEY, round_number: int = ROUND) -> Game:
        me = self._opening.players[0]
        given: dict[str, Any] = {"round": round_number, "cities": {me: cities}, "money": {me: money}}
        if plant is not None:
            figures = self._opening.view(me).plant(plant)
            given["plants"] = {me: [plant]}
            given["fuel"] = {me: {fuel: min(figures.burns, figures.stores) for fuel in figures.fuels[:1]}}
        return self._ruleset.new_game(self._players, 0, given=given)

    @cached_property
    def automatic_rivals(self) -> tuple[str, ...]:
        def ranked() -> tuple[str, ...]:
            return tuple(sorted({standing.player for standing in self._opening.standings} - {*self._opening.players}))

        return _or_else(ranked, ())

    @cached_property
    def ranking(self) -> RankingRates:
        return _or_else(self._find_ranking, RankingRates())

    def _find_ranking(self) -> RankingRates:
        plain, opening = self._plain_score, self._opening.view(None)
        money = (_score(self._position(money=2 * MONEY)) - plain) / MONEY
        city = (plain - _score(self._position(cities=1))) / (CITIES - 1)
        plants = [card for card in opening.market if opening.card(card).number is not None][:PLANTS_COMPARED]
        rates = [(_score(game) - plain) / power for game in map(self._position, plants) if (power := _can_power(game))]
        return RankingRates(median(rates) if rates else 1.0, city, money)

    @cached_property
    def _plain_score(self) -> int:
        return _score(self._position())

    def takes_a_place(self, plant: Any) -> bool:
        def counts() -> bool:
            me = self._opening.players[0]
            return bool(self._opening.view(me).value("counts_toward_limit", me, plant))

        if plant not in self._takes_a_place:
            self._takes_a_place[plant] = _or_else(counts, True)
        return self._takes_a_place[plant]

    def perks(self, plant: Any) -> Perks:
        if plant not in self._perks:
            self._perks[plant] = _or_else(partial(self._find_perks, plant), NO_PERKS)
        return self._perks[plant]

    def _find_perks(self, plant: Any) -> Perks:
        game = self._position(plant)
        points = _score(game) - self._plain_score - self.ranking.powered * _can_power(game)
        extras = self._extras(game, ROUNDS_WATCHED)
        if extras != self._plain_extras[:ROUNDS_WATCHED]:
            extras = self._extras(self._position(plant), ROUNDS_WATCHED_CLOSELY)
        gains = [own - plain for own, plain in zip(extras, self._plain_extras, strict=False)]
        return Perks(mean(gains or [0]), points)

    @cached_property
    def _plain_extras(self) -> list[int]:
        return self._extras(self._position(), ROUNDS_WATCHED_CLOSELY)

    @cached_property
    def _incomes(self) -> list[int]:
        view = self._position().view(self._opening.players[0])
        return [number_value(view, 0, "income", view.player, powered) for powered in range(view.network_size() + 1)]

    def _extras(self, game: Game, rounds: int) -> list[int]:
        """What each round brings beyond the income of a player with no plants, for as many cities."""
        takings = islice(coast(game, game.players[0]), rounds)
        return [money - self._incomes[min(powered, len(self._incomes) - 1)] for money, powered in takings]

    @cached_property
    def last_round(self) -> float:
        """The round in which the game ends although nobody builds, if there is one."""

        def idle_end(start: int) -> float:
            game = self._position(cities=1, round_number=start)
            for _ in islice(coast(game, game.players[0]), LONGEST_GAME - start):
                pass
            return game.round if game.over else math.inf

        # An end that moves with the start comes from something else, such as the deck.
        return _or_else(lambda: end if (end := idle_end(2)) < math.inf and end == idle_end(3) else math.inf, math.inf)

    @cached_property
    def usual_length(self) -> float:
        """How many rounds games take, if they end neither by a network's size nor in a fixed round."""

        def length(seed: int) -> float:
            game = self._ruleset.new_game(self._players, seed)
            play_out(game, [SimpleBot(seed + seat) for seat in range(self._players)], LONGEST_GAME)
            view = game.view(None)
            largest = max([view.network_size(standing.player) for standing in game.standings])
            return game.round if game.over and largest < number_value(view, largest + 1, "end_cities") else math.inf

        if self.last_round < math.inf:
            return math.inf
        return _or_else(lambda: first if (first := length(0)) == math.inf else (first + length(1)) / 2, math.inf)


study_of = lru_cache(maxsize=16)(RuleStudy)


def _score(game: Game) -> int:
    return score_of(game, game.players[0])


def _can_power(game: Game) -> int:
    return game.view(game.players[0]).can_power()


def _or_else(find: Callable[[], T], default: T) -> T:
    """Gives the default if `find` fails, since the rules never promised to cope with a position that is made up."""
    try:
        return find()
    except (RulesetError, RuleError, IllegalMove, ValueError):
        return default
