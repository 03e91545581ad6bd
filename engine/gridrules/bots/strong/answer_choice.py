"""Answering a rule's question, whatever it is: each answer is tried on a sample of the game."""

from __future__ import annotations

import math

from gridrules.bots.strong.estimates import burn, number
from gridrules.bots.strong.house_choice import first_city
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.moves import PASS, Move
from gridrules.game.view import View

MOST_TRIED = 8
# What money in hand earns in a round, by going into plants and houses sooner.
INTEREST = 0.12
SCORE_FADE = 0.4
REFUSALS = (PASS, Move("choose", "no"))


def answer(outlook: Outlook, view: View) -> Move:
    # Refusals go first, so that they win ties: a question may come back for as long as it is taken up.
    tried = sorted(view.legal_moves(), key=lambda move: (move not in REFUSALS, outlook.random()))[:MOST_TRIED]
    try:
        sample = view.sample(int(outlook.random() * 2**31))
    except ValueError:  # nothing can be tried
        return tried[0]
    outlook.forecasts(view, outlook.tracks(view))

    def worth(move: Move) -> float:
        game = sample.copy()
        try:
            game.play(move)
            return _worth(outlook, game)
        except RuleError:
            # Steering round a broken rule would hide it from its author.
            return math.inf

    return max(tried, key=worth)


def _worth(outlook: Outlook, game: Game) -> float:
    """The player's position, in money."""
    view, me, price = game.view(outlook.me), outlook.me, outlook.house_price
    if game.over:
        return 1e9 if me in game.winners else -1e9
    later, cities = max(outlook.rounds_left - 1, 0), view.network_size()
    plants, held = view.fleet(), view.fuel()
    output = sum([plant.powers for plant in plants])
    worth = (view.money() or 0) * (1 + INTEREST * later)
    worth += later * number(view, 0, "income", me, min(cities, output))
    worth += (cities * price + output * price / 2) * (1 + INTEREST * later)
    # A token is worth its price if it will be burnt this round, and somewhat less if it has to wait.
    spare = dict(held)
    for plant in plants:
        burn(plant, spare)
    tokens = sum([(held[fuel] - spare[fuel] / 4) * outlook.token_prices[fuel] for fuel in held])
    worth += tokens * (1 + INTEREST * later)
    # Whatever else the ranking counts matters as the end comes near, with time left to put it right.
    worth += _score(game, me) * 3 * price * math.pow(SCORE_FADE, max(later - 2.5, 0))
    if prices := view.house_prices():
        worth -= min(prices.values()) if view.cities() else first_city(outlook, view, list(prices), prices)[0]
    else:
        worth -= 10 * price
    return worth


def _score(game: Game, player: str | None) -> int:
    """The player's first score in the ranking, turned so that more is better."""
    scores = {standing.player: next(iter(standing.scores.values()), 0) for standing in game.standings}
    first, *_, last = [*scores.values()] * 2
    return scores[player or ""] * (-1 if first < last else 1)
