"""Searches for a money pump: a few moves after which a player has the same things, more money, and the turn again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridrules.bots.trials import REFUSALS, Line, actions_of, least_move
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import listen, program_of, state_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.model.effects import Payment

# Moves in a line, not counting the answers to questions; and counting them.
MOST_STEPS, LONGEST_LINE = 3, 8
MOST_POSITIONS = 250
# Of the moves that differ only in their city, fuel or plant, the cheapest few are tried.
MOST_OF_A_VERB, MOST_ANSWERS = 2, 8
# A line is a pump if it pays so many times running. A limit of a few uses, or a rising price, stops it sooner.
REPEATS = 20


class Pump(NamedTuple):
    """`paying_rules` have paid the player along the line, the most generous first."""

    moves: Line
    gain: int
    paying_rules: tuple[str, ...]

    def __str__(self) -> str:
        return ", ".join(f"`{move}`" for move in self.moves)


# Says whether a pump in a game is one that the author means to be there.
PumpTest = Callable[[Game, Pump], bool]


def find_pump(game: Game, is_meant: PumpTest | None = None) -> Pump | None:
    """The shortest pump that a short search finds for the player to move. The game is left as it is."""
    if game.over:
        return None
    seat = state_of(game).decider
    start, money = _holdings(game, seat), state_of(game).money[seat]
    frontier: list[tuple[Line, Game]] = [((), game)]
    for line, position in frontier:  # it grows as it is read
        if line and _holdings(position, seat) == start and state_of(position).money[seat] > money:
            if (pump := _repeated(game, line)) and not (is_meant and is_meant(game, pump)):
                return pump
        elif len(frontier) < MOST_POSITIONS:
            frontier += [((*line, move), after) for move, after in _next_positions(position, line, seat)]
    return None


def _holdings(game: Game, seat: int) -> tuple[object, ...]:
    """All that must come round again. Cards are counted by kind, and variables are left to the test of repeating."""
    s = state_of(game)
    hand = sorted(s.world.kinds.get(card, card) for card in s.hands[seat])
    moment = s.round, s.phase, s.decision, s.decider, bool(s.questions)
    return moment, sorted(s.cities[seat]), s.plants[seat], s.fuel[seat], hand


def _next_positions(game: Game, line: Line, seat: int) -> Iterator[tuple[Move, Game]]:
    s = state_of(game)
    # Without actions, only a rule that undoes a move at once can bring a player back to where they were.
    actions = program_of(game).merged.data.get("actions", {}).values()
    most_steps = MOST_STEPS if any(game.phase in action["during"] for action in actions) else 1
    if len(line) >= LONGEST_LINE or (not s.questions and sum(move.verb != "choose" for move in line) >= most_steps):
        return
    for move in _worth_trying(game, line):
        after = game.copy()
        try:
            after.play(move)
        except (IllegalMove, RuleError):
            continue
        later = state_of(after)
        if not after.over and (later.round, later.phase, later.decider) == (s.round, s.phase, seat):
            yield move, after


def _worth_trying(game: Game, line: Line) -> list[Move]:
    """The actions, a few other moves, and whatever names something that the line has named: that may undo it."""
    moves, view = [least_move(option) for option in game.legal_moves().options], game.view(game.actor)
    named = {str(move.what) for move in line}
    if view.decision == "choose":
        answers = [move for move in moves if move not in REFUSALS]
        some = answers[:: len(answers) // MOST_ANSWERS + 1] + answers[-1:]
        return [move for move in moves if move in some or move in REFUSALS or str(move.what) in named]
    usual = sorted((move for move in moves if move.verb not in ("do", "pass")), key=view.cost)
    if view.decision == "build":
        usual = usual[:MOST_OF_A_VERB] + [move for move in usual[MOST_OF_A_VERB:] if move.what in named]
    return usual + [move for move in moves if move.verb == "do"]


def _repeated(start: Game, line: Line) -> Pump | None:
    game, seat = start.copy(), state_of(start).decider
    holdings, log = _holdings(game, seat), listen(game)
    for _ in range(REPEATS):
        money = state_of(game).money[seat]
        try:
            for move in line:
                game.play(move)
        except (IllegalMove, RuleError):
            return None
        gain = state_of(game).money[seat] - money
        if gain <= 0 or _holdings(game, seat) != holdings:
            return None
    paid = Counter[str]()
    for effect in log:
        if isinstance(effect, Payment) and effect.owner == seat and effect.rule and effect.amount > 0:
            paid[effect.rule] += effect.amount
    return Pump(line, gain, tuple(rule for rule, _ in paid.most_common()))


class PumpProbe:
    """Searches one position of each kind in a round, in the first few rounds that have it, until it finds a `pump`."""

    def __init__(self, rounds_of_a_kind: int, is_meant: PumpTest | None = None) -> None:
        self._rounds_of_a_kind, self._is_meant = rounds_of_a_kind, is_meant
        self._rounds: dict[object, set[int]] = {}
        self.pump: Pump | None = None

    def finds_one(self, game: Game) -> bool:
        s = state_of(game)
        if self.pump or game.over or s.decision == "bid":
            return False
        actions = actions_of(game.view(game.actor)) if program_of(game).compiled.actions else []
        rounds = self._rounds.setdefault((s.step, s.phase, s.decision, bool(s.questions), *actions), set())
        if s.round not in rounds and len(rounds) < self._rounds_of_a_kind:
            rounds.add(s.round)
            self.pump = find_pump(game, self._is_meant)
        return self.pump is not None
