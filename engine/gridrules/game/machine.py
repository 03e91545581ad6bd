"""The phase loop: runs automatic work until somebody must decide, and hands each move to whoever takes it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import Final

from gridrules.game.moves import PASS, VERBS, IllegalMove, Move, Option, PartlyPlayed, as_move
from gridrules.game.own_actions import OwnActions
from gridrules.game.phases.auction import Auction
from gridrules.game.phases.building import Building
from gridrules.game.phases.buying import Buying
from gridrules.game.phases.phase import Handlers, Phase
from gridrules.game.phases.powering import Powering
from gridrules.game.phases.turns import Turns
from gridrules.game.questions import Questions
from gridrules.language.runtime import Failure
from gridrules.model.effects import Milestone, report, unheard
from gridrules.model.state import NO_SECRETS, State
from gridrules.model.world import MARKET, OVER_PHASE
from gridrules.ruleset.program import PhaseEntry, Program

Step = Callable[[State], None]
OVER: Final = "over"
MAX_STEPS: Final = 20_000


class Stuck(Failure):
    """A decision has no legal move. `reason` is why passing is not one."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


def machine_of(program: Program) -> Machine:
    if program.machine is None:
        program.machine = Machine(program)
    machine: Machine = program.machine
    return machine


class Machine:
    """The whole game as a list of steps, which `State.pc` walks: the ending, set-up, then the round."""

    def __init__(self, program: Program) -> None:
        self.program, self.world = program, program.world
        self.counts_cities = self.world.hooks["network_size"].overridden
        event, reset = self.world.event, self._resetting("turn")
        self.auction, self.buying = Auction(self.world, reset), Buying(self.world, reset)
        self.building, self.powering = Building(self.world, reset), Powering(self.world, reset)
        self._kinds: dict[str, Phase] = {"auction": self.auction, "buying": self.buying}
        self._kinds |= {"building": self.building, "powering": self.powering, "turns": Turns(self.world, reset)}
        self.own_actions = OwnActions(program, {phase.verb: phase for phase in self._kinds.values()})
        self.questions = Questions(program.compiled.questions, self.own_actions)
        takers: list[Phase | Questions] = [*self._kinds.values(), self.questions]
        self._takers = {decision: taker for taker in takers for decision in taker.handlers()}
        self._handlers: Handlers = {OVER: {}} | {each: taker.handlers()[each] for each, taker in self._takers.items()}
        for phase in self._kinds.values():
            self._handlers[phase.verb]["do"] = (self.own_actions.check, self.own_actions.apply)
        # A phase stays at its step until it moves on; any other step runs once.
        self.steps: list[Step | Phase] = [self._close, event.game_end or _nothing, self._stop]
        self.setup_start = len(self.steps)
        self._add(*map(program.stages.get, program.merged.data["setup"]), event.game_start)
        self.round_start = len(self.steps)
        # For each phase by name, where it starts and, unless it is automatic, where it is played.
        self.phase_starts: dict[str, int] = {}
        self.phase_plays: dict[str, int] = {}
        self._add(self._entering(program.round[0]), self._resetting("round"), event.round_start)
        for entry in program.round:
            self._add_phase(entry)
        self._add(event.round_end, self._next_round)
        # For each step, what to run and where that leaves `pc`.
        self._runs: list[tuple[Step, int]] = [
            (step.resume, pc) if isinstance(step, Phase) else (step, pc + 1) for pc, step in enumerate(self.steps)
        ]
        guards = self.world.guard_hooks
        unguarded = [name for name, verb in VERBS.items() if verb.pass_guard and verb.pass_guard not in guards]
        # The decisions at which passing is always legal, so that nobody can be left without a move.
        self.free = {OVER, *unguarded}
        # The decisions after a move to which there is nothing automatic to do.
        self._at_rest = {OVER} if event.market_changed else self.free

    def _add(self, *steps: Step | Phase | None) -> None:
        self.steps += [step for step in steps if step]

    def _add_phase(self, entry: PhaseEntry) -> None:
        stage, event = self.program.stages.get, self.world.event
        self.phase_starts.setdefault(entry.name, len(self.steps))
        self._add(self._entering(entry), self._resetting("phase"), event.phase_start, *map(stage, entry.before))
        if phase := self._kinds.get(entry.kind):
            self._add(phase.begin)
            self.phase_plays.setdefault(entry.name, len(self.steps))
            self._add(phase)
        self._add(*map(stage, entry.after), event.phase_end)

    def _entering(self, entry: PhaseEntry) -> Step:
        def enter(s: State) -> None:
            s.phase = entry.number

        return enter

    def _resetting(self, scope: str) -> Step | None:
        slots = [variable.slot for variable in self.program.compiled.variables if variable.reset == scope]

        def reset(s: State) -> None:
            for slot in slots:
                s.variables[slot] = s.world.initial_variables[slot]

        return reset if slots else None

    def _next_round(self, s: State) -> None:
        s.round, s.pc = s.round + 1, self.round_start
        report(s, Milestone("round", s.round))

    def _close(self, s: State) -> None:
        s.phase, s.waiting, s.lot, s.rivals = self.world.things["phase"][OVER_PHASE], (), None, ()

    def _stop(self, s: State) -> None:
        s.decision = OVER
        report(s, Milestone("end"))

    def advance(self, s: State) -> None:
        runs, market_changed = self._runs, self.world.event.market_changed
        for _ in range(MAX_STEPS):
            if market_changed and s.piles[MARKET] != s.market_noted:
                s.market_noted = s.piles[MARKET]
                market_changed(s)
            elif s.questions:
                if s.questions[0][0] < 0:
                    self.auction.interrupt(s)
                elif not self.questions.settle(s):
                    return
            elif not s.decision:
                if s.suspended:
                    self.auction.resume(s)
                else:
                    run, s.pc = runs[s.pc]
                    run(s)
            else:
                if s.decision not in self.free:
                    unheard(s, self._require_a_move)
                return
        raise Failure(f"nobody has had anything to decide for {MAX_STEPS:,} steps of the game")

    def _require_a_move(self, s: State) -> None:
        phase = self._takers[s.decision]
        if (reason := phase.pass_refusal(s)) and not next(chain(phase.actions(s), self.own_actions.moves(s)), None):
            raise Stuck(f"{s.names[s.turn]} can neither {s.decision} nor pass ({reason})", reason)

    def options(self, s: State) -> list[Option]:
        if s.questions:
            return self.questions.options(s)
        options = [] if s.decision == OVER else self._takers[s.decision].options(s)
        if self.own_actions.by_name:
            before_pass = len(options) - (options[-1:] == [PASS])
            options[before_pass:before_pass] = self.own_actions.moves(s)
        return options

    def read(self, move: object) -> Move:
        """An action's text may leave out its `do`."""
        if (
            self.own_actions.by_name
            and isinstance(move, str)
            and move.strip().partition(" ")[0] in self.own_actions.by_name
        ):
            return as_move(f"do {move}")
        return as_move(move)

    def play(self, s: State, move: Move) -> None:
        try:
            check, apply = self._handlers["choose" if s.questions else s.decision][move.verb]
        except KeyError:
            raise self._out_of_place(s, move) from None
        s.secrets_read = NO_SECRETS
        if left_to_buy := apply(s, check(s, move)):
            self._buy_the_rest(s, move, left_to_buy)
        elif s.decision not in self._at_rest or s.questions:
            self.advance(s)

    def attempt(self, s: State, move: Move) -> None:
        """Raise the refusal that playing the move, or its first token, would. It changes nothing."""
        handler = self._handlers["choose" if s.questions else s.decision].get(move.verb)
        if handler is None:
            raise self._out_of_place(s, move)
        handler[0](s, move)

    def cost(self, s: State, player: int, move: Move) -> int:
        """What the move would cost the player, in any phase and whether or not they can pay."""
        taker = self._takers.get(move.verb)
        return taker.cost(s, player, move) if isinstance(taker, Phase) else 0

    def _out_of_place(self, s: State, move: Move) -> IllegalMove:
        name = s.names[s.decider]
        if s.questions:
            return IllegalMove(f"{name} must first answer with `choose`: {self.questions.words(s, s.decider)}")
        if s.decision == OVER:
            return IllegalMove("the game is over")
        return IllegalMove(
            f"{name} cannot {move.verb} now: it is time to {'take an action' if s.decision == 'do' else s.decision}"
        )

    def _buy_the_rest(self, s: State, move: Move, left: int) -> None:
        player, pc = s.turn, s.pc
        self.advance(s)
        single, wanted = move._replace(amount=None), move.amount or 0
        for bought in range(wanted - left, wanted):
            try:
                if s.turn != player or s.pc != pc or s.questions or s.suspended:
                    raise IllegalMove(f"{s.names[player]} cannot buy any more in this turn")
                self.play(s, single)
            except IllegalMove as refusal:
                raise PartlyPlayed(f"after {bought} of the {wanted}: {refusal.reason}") from None


def _nothing(_: State) -> None:
    pass
