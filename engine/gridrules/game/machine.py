"""The phase loop: runs automatic work until somebody must decide, and hands each move to whoever takes it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import Final

from gridrules.game.moves import PASS, VERBS, Bids, IllegalMove, Move, Option, PartlyPlayed, as_move
from gridrules.game.own_actions import OwnActions
from gridrules.game.phases.auction import Auction
from gridrules.game.phases.building import Building
from gridrules.game.phases.buying import Buying
from gridrules.game.phases.phase import Handler, Handlers, Phase
from gridrules.game.phases.powering import Powering
from gridrules.game.phases.turns import Turns
from gridrules.game.questions import Questions
from gridrules.language.catalogue import Reads
from gridrules.language.runtime import metered
from gridrules.language.syntax import Rule
from gridrules.model.checked_moves import Purchase
from gridrules.model.effects import Milestone, report, without_logging
from gridrules.model.hooks import UnusableValue
from gridrules.model.played_owners import mover_for
from gridrules.model.state import NO_SECRETS, QueuedSale, State
from gridrules.model.world import MARKET, OVER_PHASE
from gridrules.ruleset.program import PhaseEntry, Program

Step = Callable[[State], None]
OVER: Final = "over"
MAX_STEPS: Final = 20_000


class Stuck(UnusableValue):
    """A decision has no legal move. `rule` is the one that forbids passing, if a rule does."""

    def __init__(self, message: str, rule: Rule | None, *names: str) -> None:
        super().__init__(message, *names)
        self.rule = rule


def machine_of(program: Program) -> Machine:
    if program.machine is None:
        program.machine = Machine(program)
    machine: Machine = program.machine
    return machine


class Machine:
    """The whole game as a list of steps, which `State.pc` walks: the ending, set-up, then the round."""

    def __init__(self, program: Program) -> None:
        self.program, self.world = program, program.world
        self.overrides_network_size = self.world.hooks["network_size"].overridden
        # The names of the values that may read a secret.
        self.secret_values = {name for name, hook in program.values.items() if hook.reads & Reads.of("hidden game")}
        event, reset = self.world.event, self._resetting("turn")
        self.auction, self.buying = Auction(self.world, reset), Buying(self.world, reset)
        self.building, self.powering = Building(self.world, reset), Powering(self.world, reset)
        self._kinds: dict[str, Phase] = {
            "auction": self.auction,
            "buying": self.buying,
            "building": self.building,
            "powering": self.powering,
            "turns": Turns(self.world, reset),
        }
        self.own_actions = OwnActions(program, {phase.verb: phase for phase in self._kinds.values()})
        self.questions = Questions(program.compiled.questions, self.own_actions)

        self._phase_of_decision: dict[str, Phase] = {}
        self._handlers: Handlers = {OVER: {}, **self.questions.handlers()}
        for phase in self._kinds.values():
            self._phase_of_decision |= dict.fromkeys(phase.handlers(), phase)
            self._handlers |= phase.handlers()
            self._handlers[phase.verb]["do"] = Handler(self.own_actions.check, self.own_actions.apply)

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

        guards = self.world.guard_hooks
        unguarded = [name for name, verb in VERBS.items() if verb.pass_guard and verb.pass_guard not in guards]
        # The decisions at which passing is always legal, so that nobody can be left without a move.
        self.may_always_pass = {OVER, *unguarded}
        # Where a move leads straight to one of these decisions, `advance` would find nothing to do.
        self._at_rest = {OVER} if event.market_changed or self.world.override.played_by else self.may_always_pass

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
        """Do automatic work until a player must decide, or the game is over."""
        self._work_until_a_decision(s)
        if self.world.override.played_by:
            self._name_the_proxy(s)

    def _name_the_proxy(self, s: State) -> None:
        """Find who decides for an automatic owner. One that loses its player in mid-turn passes when it may."""
        s.proxy = None
        while s.decision != OVER and not self.world.is_player(s.decider):
            s.proxy = mover_for(s, s.decider)
            if s.proxy is not None:
                return
            last = metered(s, self.options(s))[-1]
            move = last.at(last.amounts[0]) if isinstance(last, Bids) else last
            handler = self._handlers[s.decision][move.verb]
            handler.apply(s, handler.check(s, move))
            self._work_until_a_decision(s)

    def _work_until_a_decision(self, s: State) -> None:
        market_changed = self.world.event.market_changed
        for _ in range(MAX_STEPS):
            if market_changed and s.piles[MARKET] != s.market_noted:
                s.market_noted = s.piles[MARKET]
                market_changed(s)
            elif s.questions:
                first = s.questions[0]
                if isinstance(first, QueuedSale):
                    s.questions = s.questions[1:]
                    self.auction.interrupt(s, first)
                elif not self.questions.settle(s):
                    return
            elif s.decision:
                if s.decision not in self.may_always_pass:
                    without_logging(s, self._require_a_move)
                return
            elif s.suspended:
                self.auction.resume(s)
            elif isinstance(step := self.steps[s.pc], Phase):
                step.resume(s)
            else:
                s.pc += 1
                step(s)
        message = f"nobody has had anything to decide for {MAX_STEPS:,} steps of the game"
        if s.questions or s.suspended:
            raise UnusableValue(message, "later", "auction", "acquire")
        raise UnusableValue(message, "phase_order", "turn_order", "market_changed", "bid_limit", "may_buy_again")

    def _require_a_move(self, s: State) -> None:
        phase = self._phase_of_decision[s.decision]
        if (reason := phase.pass_refusal(s)) and not next(chain(phase.actions(s), self.own_actions.moves(s)), None):
            message = f"{s.names[s.turn]} can neither {s.decision} nor pass ({reason})"
            limits = ("plant_limit", "counts_toward_limit") if s.decision == "scrap" else ()
            raise Stuck(message, phase.rule_against_passing(s), s.decision, *limits)

    def options(self, s: State) -> list[Option]:
        if s.questions:
            return self.questions.options(s)
        options = [] if s.decision == OVER else self._phase_of_decision[s.decision].options(s)
        if self.own_actions.by_name:
            before_pass = len(options) - 1 if PASS in options else len(options)
            options[before_pass:before_pass] = self.own_actions.moves(s)
        return options

    def read(self, move: object) -> Move:
        """The Move that a program's move or text stands for. An action's text may leave out its `do`."""
        if isinstance(move, str) and self.own_actions.by_name:
            first_word, _, _ = move.strip().partition(" ")
            if first_word in self.own_actions.by_name:
                return as_move(f"do {move}")
        return as_move(move)

    def play(self, s: State, move: Move) -> None:
        handler = self._handlers["choose" if s.questions else s.decision].get(move.verb)
        if handler is None:
            raise self._out_of_place(s, move)
        s.secrets_read = NO_SECRETS
        checked = handler.check(s, move)
        handler.apply(s, checked)
        if move.amount and isinstance(checked, Purchase) and checked.tokens < move.amount:
            self._buy_the_rest(s, move, checked.tokens, move.amount)
        elif s.decision not in self._at_rest or s.questions:
            self.advance(s)

    def attempt(self, s: State, move: Move) -> None:
        """Raise the refusal that playing the move, or its first token, would. It changes nothing."""
        handler = self._handlers["choose" if s.questions else s.decision].get(move.verb)
        if handler is None:
            raise self._out_of_place(s, move)
        handler.check(s, move)

    def cost(self, s: State, player: int, move: Move) -> int:
        """What the move would cost the player, in any phase and whether or not they can pay."""
        phase = self._phase_of_decision.get(move.verb)
        return phase.cost(s, player, move) if phase else 0

    def _out_of_place(self, s: State, move: Move) -> IllegalMove:
        name = s.names[s.decider]
        if s.questions:
            return IllegalMove(f"{name} must first answer with `choose`: {self.questions.words(s, s.decider)}")
        if s.decision == OVER:
            return IllegalMove("the game is over")
        task = "take an action" if s.decision == "do" else s.decision
        return IllegalMove(f"{name} cannot {move.verb} now: it is time to {task}")

    def _buy_the_rest(self, s: State, move: Move, already: int, wanted: int) -> None:
        """Play the other tokens of a `buy FUEL N` as single moves, with all that rules do between them."""
        player, pc = s.turn, s.pc
        self.advance(s)
        single = move._replace(amount=None)
        for bought in range(already, wanted):
            try:
                if s.turn != player or s.pc != pc or s.questions or s.suspended:
                    raise IllegalMove(f"{s.names[player]} cannot buy any more in this turn")
                self.play(s, single)
            except IllegalMove as refusal:
                raise PartlyPlayed(f"after {bought} of the {wanted}: {refusal.reason}") from None


def _nothing(_: State) -> None:
    pass
