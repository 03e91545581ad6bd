"""Questions, actions and cards, whatever they are: each choice is tried on a sample of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain

from gridrules.bots import trials
from gridrules.bots.idle_plants import waking_lines
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.plant_choice import Bidder
from gridrules.bots.strong.position_worth import Valuer
from gridrules.game.game import Game
from gridrules.game.moves import PASS, Move
from gridrules.game.view import View

MOST_ANSWERS_TRIED = 8
MOST_TRIED_OF_AN_ACTION = 6
LONGEST_REST = 2
# In houses: the most that the bot pays, on a whim, for whatever a card does that a trial cannot show.
CURIOSITY = 0.7
# The part of a card's gain that the bot is ready to bid away.
CARD_BOLDNESS = 0.6


class ActionRests:
    """An action with choices to make is costly to try. So one that did not help is left alone for a round or two."""

    def __init__(self) -> None:
        # By action and phase: how often running it has not helped, and the last round of its rest.
        self._misses: Counter[tuple[Move, str]] = Counter()
        self._until: dict[tuple[Move, str], int] = {}
        self._last_used: dict[tuple[Move, str], int] = {}
        self._card_kinds: set[str] = set()

    def is_over(self, action: Move, view: View) -> bool:
        kinds = {view.card(card).name or card for card in view.hand() if card}
        if not kinds <= self._card_kinds:  # a new card may be just what an action needs
            self._until.clear()
        self._card_kinds = kinds
        return view.round > self._until.get((action, view.phase), 0)

    def note_use(self, action: Move, view: View) -> None:
        self._misses[action, view.phase], self._last_used[action, view.phase] = 0, view.round

    def begin(self, action: Move, view: View) -> None:
        if self._last_used.get(key := (action, view.phase)) != view.round:
            self._misses[key] += 1
            self._until[key] = view.round + min(self._misses[key], LONGEST_REST)


class Chooser:
    def __init__(self, outlook: Outlook, bidder: Bidder) -> None:
        self._outlook, self._bidder = outlook, bidder
        # The answers that are still to come of the line that was tried.
        self._planned: list[Move] = []
        self._actions = trials.ActionCount()
        self._rests = ActionRests()
        # Those that let an idle plant run. They are taken for that alone.
        self._waking_actions: set[Move] = set()
        self._waking_phase: object = None
        self._waking_lines: list[trials.Line] = []
        self._card_limits: dict[tuple[int, str], float] = {}

    def answer(self, view: View) -> Move:
        moves, planned, self._planned = list(view.legal_moves()), self._planned, []
        if planned and planned[0] in moves:
            return self._follow(planned)
        if len(moves) > 1 and (sample := trials.sample_of(view, self._outlook.random)):
            if (plant := trials.plant_at_stake(view, sample, moves)) is not None:
                least = min([int(move.what) for move in moves if move != PASS])
                return trials.sealed_bid(moves, self._bidder.most_for(view, plant, least))
            if tried := trials.outcomes(sample, moves, MOST_ANSWERS_TRIED, self._outlook.random):
                return self._follow(self._best(view, sample, tried))
        return trials.some_of(moves, 1, self._outlook.random)[0]

    def action(self, view: View) -> Move | None:
        """An action that leaves the player better off. Once none does, it looks again only in the next phase."""
        if move := self._waking_move(view):
            return move
        if not self._actions.allows_another(view) or not (actions := trials.actions_of(view)):
            return None
        random = self._outlook.random
        actions = [move for move in actions if move not in self._waking_actions]
        if not self._outlook.last_round:
            actions = [move for move in actions if self._rests.is_over(move, view)]
        if actions and (sample := trials.sample_of(view, random)):
            ways = {move: trials.outcomes(sample, [move], MOST_TRIED_OF_AN_ACTION, random) for move in actions}
            doing_nothing = trials.TriedMove((), sample)
            if line := self._best(view, sample, [doing_nothing, *chain.from_iterable(ways.values())]):
                self._actions.left -= 1
                self._rests.note_use(line[0], view)
                return self._follow(line)
            for move, tried in ways.items():
                if any(len(way.moves) > 1 for way in tried):
                    self._rests.begin(move, view)
        self._actions.left = 0
        return None

    def _waking_move(self, view: View) -> Move | None:
        """The next action that lets an idle plant run. All those of a phase are planned at once, on one sample."""
        if self._waking_phase != (phase := (view.round, view.phase)):
            self._waking_phase = phase
            self._waking_lines = waking_lines(view, partial(self._worth_of_output, view), self._outlook.random)
            self._waking_actions.update(action for action, *_ in self._waking_lines)
        if self._waking_lines and (line := self._waking_lines.pop(0))[0] in trials.actions_of(view):
            return self._follow(line)
        return None

    def _worth_of_output(self, view: View, output: int) -> float:
        """This round's income from so much output, and its part in the ranking if the game may end."""
        outlook = self._outlook
        powered = min(output, view.network_size() + outlook.houses_for(view.money() or 0))
        return outlook.income(powered) + outlook.last_round * outlook.final_city * powered

    def bid_for_card(self, view: View, card: str) -> Move | None:
        if not (bid := view.least_bid(card)):
            return None
        outlook, least = self._outlook, bid.amount or 0
        if (view.round, card) not in self._card_limits:
            gain = CURIOSITY * outlook.house_price * outlook.random() * (1 - outlook.last_round)
            sample = trials.sample_of(view, outlook.random)
            tried = trials.outcomes(sample, [PASS, bid], 2, outlook.random) if sample else []
            worths = Valuer(outlook, view, sample).worths(tried) if sample else []
            without = [worth for worth, (line, _) in zip(worths, tried, strict=True) if line[0] == PASS]
            gain += max(worths[1:]) - without[0] if without and worths[1:] else -least
            self._card_limits[view.round, card] = least + CARD_BOLDNESS * gain
        return bid if least <= self._card_limits[view.round, card] else None

    def _best(self, view: View, sample: Game, tried: Sequence[trials.TriedMove]) -> tuple[Move, ...]:
        worths = Valuer(self._outlook, view, sample).worths(tried)
        return tried[worths.index(max(worths))].moves

    def _follow(self, line: Sequence[Move]) -> Move:
        move, *self._planned = line
        return move
