"""The actions that a ruleset declares. Whatever arguments a move leaves out are gathered as questions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from gridrules.game.moves import IllegalMove, Move
from gridrules.game.phases.phase import Phase, require
from gridrules.language.compiled import Action, Question
from gridrules.language.runtime import changed, metered
from gridrules.model.flow import enqueue
from gridrules.model.naming import UnknownName, answers_of, find_answer, look_up
from gridrules.model.secrecy import OWN
from gridrules.model.state import State
from gridrules.ruleset.program import Program
from gridrules.source.wording import counted, in_words, spoken

# The player, and the arguments so far.
Chosen = tuple[Any, ...]


class OwnActions:
    def __init__(self, program: Program, phases: Mapping[str, Phase]) -> None:
        """`phases` are by their verbs."""
        self._compiled, self._phases = program.compiled, phases
        self.by_name = {action.rule.name: action for action in program.compiled.actions}
        self._during = {name: action["during"] for name, action in program.merged.data.get("actions", {}).items()}

    def moves(self, s: State) -> Iterator[Move]:
        """Each action that can be seen through, by its name alone."""
        for name, action in self.by_name.items() if s.decision in self._phases else ():
            if not (self._unavailable(s, action) or self.refusal(s, action, (s.turn,))):
                yield Move("do", name)

    def _unavailable(self, s: State, action: Action) -> str | None:
        name, uses = action.rule.name, action.uses
        if s.world.names["phase"][s.phase] not in self._during[name]:
            return f"'{spoken(name)}' can only be done during {in_words(self._during[name], joiner='or')}"
        if uses and s.variables[uses.slot].get(s.turn, 0) >= (action.limit or 0):
            return f"'{spoken(name)}' can be done only {counted(action.limit or 0, 'time')} each {uses.reset or 'game'}"
        return None

    def _next_question(self, action: Action, chosen: Chosen) -> Question | None:
        left = action.questions[len(chosen) - 1 :]
        return self._compiled.questions[left[0]] if left else None

    def refusal(self, s: State, action: Action, chosen: Chosen) -> str | None:
        """Why no further choices can make this a legal move, if none can."""
        guard, left = self._compiled.guards.get(action.guard), action.guard.parameters[len(chosen) :]
        # The guard is asked as soon as it has all that it looks at.
        ready = guard and guard.uses.isdisjoint(name for name, _ in left)
        if guard and ready and (forbidden := guard.function(s, *chosen, *(None for _ in left))):
            return str(forbidden)
        question, reason = self._next_question(action, chosen), None
        if question is None:
            return None
        for option in metered(s, question.options(s, *chosen)):
            if (refusal := self.refusal(s, action, (*chosen, option))) is None:
                return None
            reason = reason or refusal
        return reason or f"{s.names[chosen[0]]} has no {spoken(left[0][0])} to choose for '{spoken(action.rule.name)}'"

    def check(self, s: State, move: Move) -> tuple[Action, Chosen]:
        name, *words = str(move.what).split()
        try:
            action: Action = look_up(self.by_name, "action", name)
        except UnknownName as problem:
            raise IllegalMove(str(problem)) from None
        require(self._unavailable(s, action))
        chosen: Chosen = (s.turn,)
        while words:
            if (question := self._next_question(action, chosen)) is None:
                form = " ".join([action.rule.name, *(each.upper() for each, _ in action.event.parameters[1:])])
                raise IllegalMove(f"this move is written `do {form}`")
            answers = answers_of(s, question.type, question.options(s, *chosen))
            # A name can have several words, so the longest that fits is taken.
            for length in range(len(words), 0, -1):
                try:
                    chosen, words = (
                        (*chosen, find_answer(s, question.type, answers, " ".join(words[:length]))),
                        words[length:],
                    )
                    break
                except UnknownName as problem:
                    hint = problem.help
            else:
                raise IllegalMove(f"{words[0]} cannot be chosen ({question.prompt}); {hint}")
        require(self.refusal(s, action, chosen))
        return action, chosen

    def apply(self, s: State, checked: tuple[Action, Chosen]) -> None:
        action, chosen = checked
        if uses := action.uses:
            counts = s.variables[uses.slot]
            s.variables[uses.slot] = changed(counts, s.turn, counts.get(s.turn, 0) + 1, 0)
        if (phase := self._phases[s.decision]).may_end_early:
            phase.moved(s)
        self.go_on(s, action, chosen)

    def go_on(self, s: State, action: Action, chosen: Chosen) -> None:
        """Ask for the next argument or, with all of them in hand, set off the action's event."""
        if any(self._compiled.questions[number].hidden for number in action.questions[: len(chosen) - 1]):
            s.secrets_read |= {(OWN, chosen[0])}
        if self._next_question(action, chosen):
            enqueue(s, action.questions[len(chosen) - 1], chosen[0], chosen)
        elif event := self._compiled.events.get(action.event):
            event.function(s, *chosen)
