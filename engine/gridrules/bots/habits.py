"""Habits: plain advice that is laid over a bot, to see whether following it beats good play.

A bot with habits is named as in `strong+burst=4+from=3`. It leaves to the bot whatever its habits say nothing about.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from gridrules.bots import trials
from gridrules.bots.pumps import find_pump
from gridrules.bots.strong.estimates import number_value
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import listen, program_of, state_of
from gridrules.game.moves import PASS, IllegalMove, Move
from gridrules.game.view import View
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.model.effects import Payment
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest

if TYPE_CHECKING:
    from gridrules.bots import Bot

# Habits about spending give way to the bot once a network is so near the size that ends the game.
END_IS_NEAR = 3
# How often in a phase a habit takes an action, or goes round a pump.
MOST_USES = 25
MOST_EAGER_BOTS = 6
# A move that a rule rewards is made if the reward covers this part of its price, since it also buys something.
WORTHWHILE_SHARE = 0.5
# The decisions at which a player can set off each event.
_DECISION_OF_EVENT = {
    "house_built": "build",
    "fuel_bought": "buy",
    "plant_run": "run",
    "bid_raised": "bid",
    "plant_offered": "offer",
    "plant_taken": "offer",
    "plant_bought": "offer",
    "plant_scrapped": "offer",
    "opted_out": "offer",
}


class HabitTurn:
    """What a habit goes by during one player's part in one phase."""

    def __init__(self, view: View, bot: Bot, chance: trials.Random) -> None:
        self.bot, self.chance = bot, chance
        self.moment = view.player, view.round, view.phase
        self.houses_before = len(view.cities())
        self.uses = 0
        self.planned: list[Move] = []

    def usual(self, view: View) -> Move:
        move = self.bot.choose(view)
        return Move.parse(move) if isinstance(move, str) else move

    def built(self, view: View) -> int:
        return len(view.cities()) - self.houses_before


def _pass(view: View) -> Move | None:
    return PASS if view.may_pass else None


def _sit_out(view: View, turn: HabitTurn, _: None) -> Move | None:
    return _pass(view)


def _build_every(view: View, turn: HabitTurn, rounds: int) -> Move | None:
    return _pass(view) if view.round % rounds else None


def _at_most(view: View, turn: HabitTurn, houses: int) -> Move | None:
    return _pass(view) if turn.built(view) >= houses else None


def _stay_last(view: View, turn: HabitTurn, _: None) -> Move | None:
    smallest = min((view.network_size(rival) for rival in view.players if rival != view.player), default=0)
    return _pass(view) if view.network_size() + 1 >= smallest else None


def _burst(view: View, turn: HabitTurn, houses: int) -> Move | None:
    missing = houses - turn.built(view)
    if missing <= 0 or not (sample := trials.sample_of(view, turn.chance)):
        return _pass(view)
    try:
        for _ in range(missing):
            if not (house := sample.view(view.player).cheapest_house()):
                return _pass(view)
            sample.play(house)
    except (IllegalMove, RuleError):
        return None
    return view.cheapest_house() if view.cities() else None


def _rush(view: View, turn: HabitTurn, _: None) -> Move | None:
    return view.cheapest_house() if view.cities() else None


def _save(view: View, turn: HabitTurn, money: int) -> Move | None:
    house = view.cheapest_house()
    return _pass(view) if house and (view.money() or 0) - view.cost(house) < money else None


def _start(view: View, turn: HabitTurn, region: str) -> Move | None:
    if view.cities():
        return None
    inside = {city.name for city in program_of(view).merged.game_map.cities if city.region == region}
    houses, links = [move for move in view.legal_moves() if move.verb == "build" and move.what in inside], view.links()
    return min(houses, key=lambda move: view.cost(move) + sum(sorted(links[move.what].values())[:2]), default=None)


def _grab(view: View, turn: HabitTurn, city: str) -> Move | None:
    return None if view.why_not(move := Move("build", city)) else move


def _plant_every(view: View, turn: HabitTurn, rounds: int) -> Move | None:
    return _pass(view) if (view.round - 1) % rounds else None


def _churn(view: View, turn: HabitTurn, _: None) -> Move | None:
    if (usual := turn.usual(view)) != PASS:
        return usual
    return min(filter(None, map(view.least_bid, view.available)), key=view.cost, default=PASS)


def _hoard(view: View, turn: HabitTurn, _: None) -> Move | None:
    if (usual := turn.usual(view)) != PASS:
        return usual
    return view.cheapest_fuel(view.fuel()) or PASS


def _always(view: View, turn: HabitTurn, action: str) -> Move | None:
    if turn.uses >= MOST_USES or view.why_not(move := Move("do", action)):
        return None
    turn.uses += 1
    return move


def _never(view: View, turn: HabitTurn, action: str) -> Move | None:
    # A bot gives up on actions for the phase after a few, whether or not they were made.
    moves = (turn.usual(view) for _ in range(trials.MOST_ACTIONS_A_PHASE + 1))
    return next((move for move in moves if move != Move("do", action)), _pass(view))


def _is_asked_by(view: View, rule: str) -> bool:
    return program_of(view).compiled.questions[state_of(view).question.number].rule.name == rule


def _yes(view: View, turn: HabitTurn, rule: str) -> Move | None:
    """Of several answers it takes the largest amount, or the city where a house is cheapest."""
    answers = [move for move in view.legal_moves() if move not in trials.REFUSALS]
    if not (answers and _is_asked_by(view, rule)):
        return None
    if trials.asks_for_a_number(view):
        return max(answers, key=lambda move: int(move.what))
    prices = {move.what: price for move, price in view.house_prices().items()}
    if cities := [move for move in answers if move.what in prices]:
        return min(cities, key=lambda move: prices[move.what])
    return usual if (usual := turn.usual(view)) in answers else answers[int(turn.chance() * len(answers))]


def _no(view: View, turn: HabitTurn, rule: str) -> Move | None:
    refusal = next((move for move in view.legal_moves() if move in trials.REFUSALS), None)
    return refusal if _is_asked_by(view, rule) else None


def decisions_that_set_off(rule: Rule) -> set[str]:
    return {_DECISION_OF_EVENT[event] for event in facts(rule).handles if event in _DECISION_OF_EVENT}


def _chase(view: View, turn: HabitTurn, name: str) -> Move | None:
    rule = next((rule for rule in program_of(view).merged.rules if rule.name == name), None)
    if not rule or view.decision not in decisions_that_set_off(rule):
        return None
    if not (sample := trials.sample_of(view, turn.chance)):
        return None
    usual = turn.usual(view)
    moves = [usual, *map(trials.least_move, view.legal_moves().options)]
    rewards = {move: _reward(sample, move, name) for move in dict.fromkeys(moves)}
    better = [move for move, reward in rewards.items() if reward > rewards[usual]]
    best = max(better, key=lambda move: rewards[move] - WORTHWHILE_SHARE * view.cost(move), default=usual)
    extra_reward, extra_cost = rewards[best] - rewards[usual], view.cost(best) - view.cost(usual)
    return best if extra_reward >= WORTHWHILE_SHARE * extra_cost else usual


def _reward(sample: Game, move: Move, rule: str) -> int:
    """What the rule pays the player for the move, if nobody bids against them."""
    game, seat, player = sample.copy(), state_of(sample).decider, sample.turn
    log = listen(game)
    try:
        game.play(move)
        trials.settle(game, player)
    except (IllegalMove, RuleError):
        return 0
    payments = [effect for effect in log if isinstance(effect, Payment) and effect.rule == rule]
    return sum(payment.amount for payment in payments if payment.owner == seat)


def _pump(view: View, turn: HabitTurn, _: None) -> Move | None:
    if not turn.uses:
        turn.uses = 1
        sample = trials.sample_of(view, turn.chance)
        if sample and (pump := find_pump(sample)):
            turn.planned = [*pump.moves] * MOST_USES
    if turn.planned and view.why_not(turn.planned[0]):
        turn.planned = []
    return turn.planned.pop(0) if turn.planned else None


class Habit(NamedTuple):
    """`move` gives None to leave the choice to the bot. In the `advice`, `{}` is the figure that the habit `takes`."""

    advice: str
    decisions: tuple[str, ...]
    move: Callable[[View, HabitTurn, Any], Move | None]
    takes: Literal["number", "action", "rule", "region", "city"] | None = None
    lasts_to_the_end: bool = False


_ANY = (*trials.OPEN_TO_ACTIONS, "bid", "choose")
HABITS = {
    "no-houses": Habit("build nothing", ("build",), _sit_out),
    "build-every": Habit("build only in one round of every {}", ("build",), _build_every, "number"),
    "at-most": Habit("build no more than {} a round", ("build",), _at_most, "number"),
    "stay-last": Habit("keep fewer cities than anybody else", ("build",), _stay_last),
    "burst": Habit("save up, and build {} houses at once or none", ("build",), _burst, "number"),
    "rush": Habit("build every house that you can pay for", ("build",), _rush),
    "save": Habit("build only if that leaves you {} in hand", ("build",), _save, "number"),
    "start": Habit("build your first house in {}", ("build",), _start, "region"),
    "grab": Habit("build in {} as soon as you can", ("build",), _grab, "city"),
    "no-plants": Habit("buy no plant", ("offer", "bid"), _sit_out),
    "plant-every": Habit("buy a plant only in one round of every {}", ("offer", "bid"), _plant_every, "number"),
    "churn": Habit("buy a plant in every round, if only the cheapest", ("offer",), _churn),
    "hoard": Habit("buy all the fuel that you can store", ("buy",), _hoard),
    "idle": Habit("buy no fuel and run no plant", ("buy", "run"), _sit_out),
    "always": Habit("take the action '{}' whenever you may", trials.OPEN_TO_ACTIONS, _always, "action", True),
    "never": Habit("never take the action '{}'", trials.OPEN_TO_ACTIONS, _never, "action", True),
    "yes": Habit("always say yes when the rule '{}' asks", ("choose",), _yes, "rule", True),
    "no": Habit("always say no when the rule '{}' asks", ("choose",), _no, "rule", True),
    "chase": Habit("make any move for which the rule '{}' pays you half the price or more", _ANY, _chase, "rule"),
    "pump": Habit("repeat any few moves that leave you with the same things and more money", _ANY, _pump, None, True),
}
_TIMINGS = {"from": "from round {}", "until": "up to round {}"}


class Persona(NamedTuple):
    """A built-in bot's name, its habits with their figures, and the rounds in which it keeps to them."""

    bot: str
    habits: list[tuple[Habit, Any]]
    timings: dict[str, int]

    @staticmethod
    def parse(name: str) -> Persona:
        bot, *words = name.split("+")
        persona = Persona(bot, [], {})
        for word, _, figure in (word.partition("=") for word in words):
            if word not in HABITS and word not in _TIMINGS:
                raise error("unknown-bot", f"there is no habit called '{word}'", help=suggest(word, HABITS, "habits"))
            takes = HABITS[word].takes if word in HABITS else "number"
            if bool(takes) != bool(figure) or (takes == "number" and not _is_count(figure)):
                form = f"{word}={takes.upper()}" if takes else word
                raise error("unknown-bot", f"'{name}' does not name a bot", help=f"this is written {form}")
            if word in _TIMINGS:
                persona.timings[word] = int(figure)
            else:
                persona.habits.append((HABITS[word], int(figure) if takes == "number" else figure or None))
        return persona

    @property
    def advice(self) -> str:
        """The habits as words that a person could follow."""
        words = ", and ".join(habit.advice.format(figure) for habit, figure in self.habits)
        when = " ".join(_TIMINGS[word].format(number) for word, number in self.timings.items())
        return f"{when}, {words}" if when else words

    def check(self, program: Program) -> None:
        """Raise if a habit names something that the ruleset lacks, since it would quietly do nothing."""
        known: dict[str | None, list[str]] = {
            "action": [action.rule.name for action in program.compiled.actions],
            "rule": [rule.name for rule in program.merged.rules],
            "region": [region.name for region in program.merged.game_map.regions],
            "city": [city.name for city in program.merged.game_map.cities],
        }
        for habit, figure in self.habits:
            if habit.takes in known and figure not in known[habit.takes]:
                hint = suggest(figure, known[habit.takes], "choices")
                raise error("unknown-bot", f"a habit needs the {habit.takes} '{figure}', and there is none", help=hint)


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 7 and int(text) > 0


class HabitBot:
    keeps_views = False

    def __init__(self, persona: Persona, bot: Bot, seed: int) -> None:
        self._persona, self._bot = persona, bot
        self._chance = random.Random(f"habit/{seed}").random
        self._turn: HabitTurn | None = None

    def choose(self, view: View) -> Move | str:
        if view.actor != view.player:  # the habits are for its own moves, and not for those of an owner that it plays
            return self._bot.choose(view)
        if self._turn is None or self._turn.moment != (view.player, view.round, view.phase):
            self._turn = HabitTurn(view, self._bot, self._chance)
        timings = self._persona.timings
        if timings.get("from", view.round) <= view.round <= timings.get("until", view.round):
            for habit, figure in self._persona.habits:
                applies = view.decision in habit.decisions and (habit.lasts_to_the_end or not _end_is_near(view))
                if applies and (move := habit.move(view, self._turn, figure)):
                    return move
        return self._bot.choose(view)


def _end_is_near(view: View) -> bool:
    largest = max(map(view.network_size, view.players))
    return largest + END_IS_NEAR >= number_value(view, largest + END_IS_NEAR + 1, "end_cities")


def eager_bots(program: Program) -> list[str]:
    """Names bots to try when games do not end: quick ones that take an action or accept a question, or all of them."""
    special = program.special_rules
    questions = [question for question in program.compiled.questions if not (question.action or question.automatic)]
    habits = [f"always={action.rule.name}" for action in program.compiled.actions]
    habits += dict.fromkeys(f"yes={question.rule.name}" for question in questions if question.rule.name in special)
    combined = ["+".join(habits)] if len(habits) > 1 else []
    return [f"simple+{habit}" for habit in [*habits[:MOST_EAGER_BOTS], *combined]]
