"""Trying a move on a sample of the game: the one way to learn what an author's question, action or card does."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, Bids, IllegalMove, Move
from gridrules.game.view import View

Random = Callable[[], float]
Line = tuple[Move, ...]
REFUSALS = (PASS, Move("choose", "no"))
OPEN_TO_ACTIONS = ("offer", "buy", "build", "run", "do")
MOST_TRIED = 6
MOST_REPLIES = 12
MOST_STEPS = 5
MOST_PLANTS_LISTED = 10
# A wider range of prices is searched in steps.
MOST_AMOUNTS = 16
# A rule may let an action be taken for ever, and a bot may think that it gains each time.
MOST_ACTIONS_A_PHASE = 6
# The part of its money that the simple bot will spend on something whose worth it cannot tell.
STAKE = 0.4
# In money, for a rough count: a token, a house, and a city's worth of plants.
ROUGH_TOKEN, ROUGH_HOUSE, ROUGH_OUTPUT = 3, 18, 7


class TriedMove(NamedTuple):
    """A move with the player's own further answers, and the game after them. That is None if a rule failed."""

    moves: Line
    game: Game | None


class Goods(NamedTuple):
    """What a player has that is good under any rules."""

    money: int
    tokens: int
    houses: int
    output: int

    @property
    def wealth(self) -> int:
        return self.money + ROUGH_TOKEN * self.tokens + ROUGH_HOUSE * self.houses + ROUGH_OUTPUT * self.output


def goods_of(view: View, player: str | None = None) -> Goods:
    output = sum([plant.powers for plant in view.fleet(player)])
    return Goods(view.money(player) or 0, sum(view.fuel(player).values()), view.network_size(player), output)


def assets_of(view: View) -> tuple[Any, ...]:
    """Lists what the viewer has whose worth only the rules know: cards, counters and most variables."""
    counters = {action.uses.entry.name for action in program_of(view).compiled.actions if action.uses}
    own = [
        (name, repr(by_owner[view.player]))
        for name, by_owner in view.variables.items()
        if name not in counters and type(by_owner) is dict and view.player in by_owner
    ]
    return view.hand(), *view.attached.items(), *own, *_own_counters(view)


def _own_counters(view: View) -> Iterator[tuple[str, Any, int]]:
    """The kind, place and count of those that the viewer holds, or has on their plants or in their cities."""
    for kind, counters in view.counters.items():
        held = [(counters.owners, [view.player]), (counters.plants, view.plants()), (counters.cities, view.cities())]
        yield from ((kind, place, counts[place]) for counts, places in held for place in places if place in counts)


def cheapest_tokens(view: View) -> dict[str, int]:
    """The printed price of each fuel; that of its dearest space if it is sold out."""
    prices: dict[str, int] = {}
    for track in view.fuel_tracks:
        for price in track.tokens[:1] or track.spaces[-1:]:
            prices[track.fuel] = min(price, prices.get(track.fuel, price))
    return prices


def sample_of(view: View, random: Random) -> Game | None:
    try:
        return view.sample(int(random() * 2**31))
    except ValueError:
        return None


def least_move(option: Move | Bids) -> Move:
    return option.at(option.amounts[0]) if isinstance(option, Bids) else option


def actions_of(view: View) -> list[Move]:
    """The ruleset's own actions among the viewer's legal moves, found without listing all the others."""
    if view.decision not in OPEN_TO_ACTIONS or view.player not in (view.turn, view.actor):
        return []
    return evaluate(view, lambda s: list(machine_of(program_of(view)).own_actions.moves(s)))


def asks_for_a_number(view: View) -> bool:
    """Whether the answers to the open question are numbers, and not plants or other things that are spelt so."""
    return machine_of(program_of(view)).questions.current(state_of(view)).type.name == "number"


def are_amounts(moves: Sequence[Move]) -> bool:
    """Whether the answers are evenly spaced numbers, which plants seldom are."""
    answers = [str(move.what) for move in moves if move != PASS]
    if not answers or not all(map(str.isdecimal, answers)):
        return False
    return len(answers) > MOST_PLANTS_LISTED or len({int(b) - int(a) for a, b in pairwise(answers)}) <= 1


def some_of(moves: Sequence[Move], count: int, random: Random) -> list[Move]:
    """Picks moves to try: refusals first, so that they win ties, then the others or a few from all over the list."""
    others = [move for move in moves if move not in REFUSALS]
    if len(others) > count:
        others = [others[int((place + random()) * len(others) / count)] for place in range(count)]
    return [*[move for move in moves if move in REFUSALS], *sorted(others, key=lambda _: random())]


def outcomes(game: Game, moves: Sequence[Move], budget: int, random: Random, so_far: Line = ()) -> list[TriedMove]:
    """Finds about `budget` ways in which these moves can turn out after those `so_far`. Some may be illegal."""
    if so_far and len(moves) > MOST_PLANTS_LISTED and are_amounts(moves):
        return _haggle(game, so_far, [move for move in moves if move != PASS], random)
    found: list[TriedMove] = []
    for move in some_of(moves, budget, random):
        if len(found) <= budget:
            found += _after(game, (*so_far, move), max(round(budget**0.5), 2), random)
    return found


def _after(game: Game, line: Line, budget: int, random: Random) -> list[TriedMove]:
    me, after = game.actor, game.copy()
    try:
        after.play(line[-1])
        if len(line) < MOST_STEPS and _is_unfinished(game.view(me), after.view(me), line[-1]):
            return outcomes(after, list(after.legal_moves()), budget, random, line)
        settle(after, me)
    except IllegalMove:
        return []
    except RuleError:
        return [TriedMove(line, None)]
    return [TriedMove(line, after)]


def played(game: Game, line: Line, me: str | None) -> Game | None:
    """A copy of the game after these moves of the player's, if they can all be made."""
    after = game.copy()
    try:
        for move in line:
            if after.actor != me:
                return None
            after.play(move)
        settle(after, me)
    except (IllegalMove, RuleError):
        return None
    return after


def _haggle(game: Game, so_far: Line, amounts: list[Move], random: Random) -> list[TriedMove]:
    """Tries the least amount, and those on either side of where a rival stops or starts agreeing."""
    me, amounts = game.actor, [*amounts[: -1 : math.ceil(len(amounts) / MOST_AMOUNTS)], amounts[-1]]
    before, tried = goods_of(game.view(me)), dict[int, list[TriedMove]]()

    def is_deal(place: int) -> bool:
        tried[place] = _after(game, (*so_far, amounts[place]), 1, random)
        return any(after and goods_of(after.view(me)) != before for _, after in tried[place])

    at_least = is_deal(0)
    turn = bisect_left(range(len(amounts)), True, 1, key=lambda place: is_deal(place) != at_least)
    return [outcome for place, found in tried.items() if place in (0, turn - 1, turn) for outcome in found]


def _is_unfinished(before: View, after: View, move: Move) -> bool:
    """Whether the player's next question belongs to this move, and is not merely the next of several."""
    if after.actor != before.player or after.decision != "choose" or move in REFUSALS:
        return False
    return move.verb == "do" or (after.question != before.question and goods_of(after) == goods_of(before))


def settle(game: Game, me: str | None) -> None:
    """Play out what a move has set off: nobody else bids, and a rival agrees to what leaves them richer."""
    for _ in range(MOST_REPLIES):
        view = game.view(game.actor)
        if view.decision not in ("choose", "bid", "scrap", "dump"):
            return
        moves = [least_move(option) for option in view.legal_moves().options]
        if view.decision == "scrap":
            move = min(moves, key=lambda move: view.plant(move.what).powers)
        elif view.decision != "choose" or (view.player != me and are_amounts(moves)):
            move = PASS if PASS in moves else moves[0]
        elif len(moves) <= 2 or (view.player == me and len(moves) <= MOST_PLANTS_LISTED):
            wealth = partial(_wealth_after, game, cheapest_tokens(view))
            move = max(sorted(moves, key=lambda move: move not in REFUSALS), key=wealth)
        else:
            return
        game.play(move)


def _wealth_after(game: Game, prices: dict[str, int], move: Move) -> int:
    player, after = game.actor, game.copy()
    after.play(move)
    view = after.view(player)
    held = view.fuel()
    wealth = goods_of(view).wealth + sum([held[fuel] * (price - ROUGH_TOKEN) for fuel, price in prices.items()])
    if after.actor == player and view.decision == "scrap":
        wealth -= ROUGH_OUTPUT * min([plant.powers for plant in view.fleet()])
    return wealth


def plant_at_stake(view: View, sample: Game, moves: Sequence[Move]) -> Any:
    """If the question is a bid in disguise, the plant that the highest amount would buy. Otherwise None."""
    if not (asks_for_a_number(view) and are_amounts(moves)):
        return None
    game, me = sample.copy(), view.player
    try:
        game.play(max([move for move in moves if move != PASS], key=lambda move: int(move.what)))
        settle(game, me)
    except (IllegalMove, RuleError):
        return None
    return next((plant for plant in game.view(me).plants() if plant in view.market), None)


def sealed_bid(moves: Sequence[Move], most: float | None) -> Move:
    """Bids the highest amount up to `most`. Failing that, or if `most` is None, it passes or bids the lowest."""
    amounts = sorted([move for move in moves if move != PASS], key=lambda move: int(move.what))
    if most is not None and (within := [move for move in amounts if int(move.what) <= most]):
        return within[-1]
    return PASS if PASS in moves else amounts[0]


def score_of(game: Game, player: str | None) -> int:
    """The player's first score in the ranking, turned so that more is better."""
    s, rankings = state_of(game), program_of(game).compiled.rankings
    owner = next((owner for owner in s.world.contenders if s.names[owner] == player), None)
    if owner is None or not rankings:
        return 0
    score: int = evaluate(game, rankings[0].score, owner)
    return score if rankings[0].most else -score


class ActionCount:
    """Keeps a bot from taking actions for ever."""

    def __init__(self) -> None:
        self._phase: object = None
        self._houses = 0
        self._counters: object = None
        self.left = 0

    def allows_another(self, view: View) -> bool:
        s = state_of(view)
        phase, houses = (view.player, s.round, s.phase), len(s.cities[s.decider])
        # A house may have used up a counter that the next one needs, so the count starts again.
        if self._phase != phase or (self._houses != houses and self._counters != s.counters):
            self.left = MOST_ACTIONS_A_PHASE
        self._phase, self._houses, self._counters = phase, houses, s.counters
        return self.left > 0


class _Result(NamedTuple):
    moves: Line
    score: int
    goods: Goods
    assets: tuple[Any, ...]

    def beats(self, other: _Result) -> bool:
        """Better in some way and worse in none."""
        own, theirs = (self.score, *self.goods), (other.score, *other.goods)
        comparable = self.assets == other.assets or other.moves[0] in REFUSALS
        return comparable and own != theirs and all(a >= b for a, b in zip(own, theirs, strict=True))


def fair_line(sample: Game, moves: Sequence[Move], random: Random, usual: Move | None = None) -> Line:
    """Picks at random a move that is not plainly bad, with the answers that follow it; none if `usual` does as well."""
    me, tried = sample.actor, outcomes(sample, moves, MOST_TRIED, random)
    if broken := [line for line, game in tried if game is None]:
        return broken[0]  # steering round a broken rule would hide it from its author
    results = []
    for line, game in [*([TriedMove((usual,), sample)] if usual else []), *tried]:
        assert game
        view = game.view(me)
        results.append(_Result(line, score_of(game, me), goods_of(view), assets_of(view)))
    results = [result for result in results if not any(other.beats(result) for other in results)]
    if not results:
        return ()
    first, richest = results[0], max([result.goods for result in results], key=lambda goods: goods.wealth)

    def is_fair(result: _Result) -> bool:
        may_be_worth_more = result is first or result.assets != first.assets
        return result.goods.wealth >= richest.wealth - (STAKE * richest.money if may_be_worth_more else 0)

    fair = [result.moves for result in results if is_fair(result)]
    line = fair[int(random() * len(fair))]
    return () if line == (usual,) else line
