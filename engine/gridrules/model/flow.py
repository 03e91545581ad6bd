"""Rounds, steps, turns, questions and the end of the game."""

from __future__ import annotations

from typing import Any

from gridrules.language.catalogue import Fixed
from gridrules.language.compiled import Wording
from gridrules.language.runtime import Failure
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Announcement, Arranged, Milestone, report
from gridrules.model.played_owners import mover_for, played_outsiders
from gridrules.model.state import QueuedQuestion, QueuedSale, State
from gridrules.model.world import OVER_PHASE

# The phase loop keeps the game's ending first, so that rules can jump to it from anywhere.
ENDING = 0
MAX_QUESTIONS = 1000

declare("name", "round: number", "The round, from 1. Set-up counts as round 1.", "s.round", "round", phrase="the round")
declare("name", "step: number", "The step, from 1.", "s.step", "step", phrase="the Step")
declare(
    "name",
    "phase: phase",
    "The phase under way; compare it with a name in quotes.",
    "s.phase",
    "flow",
    phrase="the phase",
)
declare(
    "name",
    "waiting: list of player",
    "Who has yet to finish this phase, next first.",
    "s.waiting",
    "flow",
    phrase="the players who are still to act",
)

declare("event", "game_start", "Set-up is over, and round 1 is about to start.", phrase="the game starts")
declare("event", "round_start", "A round starts.", phrase="a round starts")
declare("event", "round_end", "A round's last phase is over.", phrase="a round ends")
declare(
    "event",
    "phase_start",
    "Any phase starts, before the events that it lists under `before`.",
    phrase="any phase starts",
)
declare("event", "phase_end", "Any phase ends, after the events that it lists under `after`.", phrase="any phase ends")
declare(
    "event",
    "turn_start(player: player)",
    "A player's turn starts; in an auction, their turn to offer.",
    phrase="a player's turn starts",
)
declare("event", "turn_end(player: player)", "A player's turn is over.", phrase="a player's turn ends")
declare(
    "event",
    "automatic_turn(player: player)",
    "An automatic owner's turn to buy, build or power has come.",
    phrase="an automatic owner's turn comes",
)
declare("event", "step_start", "A new step has begun.", phrase="a new Step begins")
declare("event", "game_end", "The game has ended, and the players are about to be ranked.", phrase="the game ends")

declare(
    "value",
    "turn_order: list of player",
    "The player order with any automatic owners in it. By default `order`, and then any others that players play.",
    lambda s: s.order + played_outsiders(s),
    "order",
    phrase="the order of turns",
)
declare(
    "value",
    "phase_order: list of player",
    "Who acts in the phase that is starting, first to last. By default, `turn_order`.",
    "w.value.turn_order(s)",
    "game",
    phrase="the order of play in the phase",
)
declare(
    "value",
    "next_to_act: player or none",
    "Which of `waiting` takes the next turn. By default, the first.",
    "(s.waiting or (None,))[0]",
    "flow",
    phrase="the next player to act",
)
declare(
    "value",
    "turn_over(player: player): bool",
    "Asked after each token, house, run or action. If true, the player goes to the back of `waiting`.",
    Fixed(False),
    phrase="the turn of {player} {ends|does not end} after one move",
)
declare(
    "value",
    "finished(player: player): bool",
    "Asked after each token, house, run or action. If true, the player's phase ends as if they had passed.",
    Fixed(False),
    phrase="{player} {is|is not} done with the phase after one move",
)

declare(
    "guard",
    "choose(player: player, city: city or none, plant: plant or none, fuel: fuel or none)",
    "Answering a question. Whichever of city, plant and fuel the answer is not, is none.",
    phrase="give an answer to a question",
)
declare("guard", "decline(player: player)", "Passing on an optional question.", phrase="pass on a question")
declare(
    "procedure",
    "skip(rule: text)",
    "In an `on` block: the named rule, which comes later, sits out this one event.",
    phrase="the rule {rule} is skipped this time",
)
declare("guard", "end_turn(player: player)", "Passing in a phase of turns.", phrase="pass in a phase of turns")

declare(
    "procedure",
    "later(call: call)",
    "Call a procedure or event once the questions and auctions that this event has queued so far are over.",
    phrase="once the waiting questions are answered, {call}",
)
declare(
    "procedure",
    "announce(words: text)",
    "Put words in everybody's log. Any {figure} in them is made public.",
    phrase="everybody is told {words}",
)
declare(
    "procedure",
    "tell(player: player, words: text)",
    "Put words, with any {figures}, in one player's log.",
    phrase="{player} is secretly told {words}",
)


@implements("procedure", "begin_step(number: number)", phrase="Step {number} begins")
def begin_step(s: State, number: int) -> None:
    """Change the step, and set off `step_start`."""
    if not 1 <= number <= s.world.steps:
        raise Failure(f"there is no step {number}: this ruleset has `steps: {s.world.steps}`")
    s.step = number
    report(s, Milestone("step", number))
    if started := s.world.event.step_start:
        started(s)


@implements("procedure", "end_game()", phrase="the game ends")
def end_game(s: State) -> None:
    """End the game, as soon as the current event and any questions are over."""
    if s.world.names["phase"][s.phase] != OVER_PHASE:
        s.pc, s.decision = ENDING, ""


def announce(s: State, hearer: int | None, wording: Wording, figures: tuple[Any, ...]) -> None:
    """Words for an automatic owner go to whoever plays it."""
    player = None if hearer is None else mover_for(s, hearer)
    report(s, Announcement(hearer if player is None else player, wording, figures))


def ask(s: State, question: int, player: int | None, captured: tuple[Any, ...]) -> None:
    if player is not None:
        if player not in s.world.traders:
            raise Failure(f"{s.names[player]} is not a player, and cannot be asked")
        enqueue(s, question, player, captured)


def enqueue(s: State, question: int, player: int, captured: tuple[Any, ...]) -> None:
    add_to_queue(s, QueuedQuestion(question, player, captured, s.secrets_read))


def add_to_queue(s: State, item: QueuedQuestion | QueuedSale) -> None:
    if s.dealing:
        raise Failure("nobody can be asked during the deal; use a later stage of set-up, or `game_start`")
    if len(s.questions) >= MAX_QUESTIONS:
        raise Failure(f"more than {MAX_QUESTIONS} questions are waiting")
    s.questions += (item,)
    if isinstance(item, QueuedSale):
        report(s, Arranged())
