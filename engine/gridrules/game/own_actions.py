"""The actions that a ruleset declares. Whatever arguments a move leaves out are gathered as questions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from gridrules.game.moves import IllegalMove, Move
from gridrules.game.phases.phase import Phase, refuse_if
from gridrules.game.secret_answers import secret_of_answer
from gridrules.language.compiled import Action, Question
from gridrules.language.runtime import changed, metered
from gridrules.model.flow import enqueue
from gridrules.model.naming import UnknownName, answers_of, find_answer, look_up
from gridrules.model.secrecy import OWN
from gridrules.model.state import NO_SECRETS, Secrets, State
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
        """A move for each action that the player could complete. It names no arguments."""
        if s.decision not in self._phases:
            return
        for name, action in self.by_name.items():
            if not (self._unavailable(s, action) or self.refusal(s, action, (s.turn,))):
                yield Move("do", name)

    def _unavailable(self, s: State, action: Action) -> str | None:
        name, uses = action.rule.name, action.uses
        if s.world.names["phase"][s.phase] not in self._during[name]:
            return f"'{spoken(name)}' can only be done during {in_words(self._during[name], joiner='or')}"
        if uses and s.variables[uses.slot].get(s.turn, 0) >= (action.limit or 0):
            return f"'{spoken(name)}' can be done only {counted(action.limit or 0, 'time')} each {uses.reset or 'game'}"
        return None

    def next_question(self, action: Action, chosen: Chosen) -> Question | None:
        left = action.questions[len(chosen) - 1 :]
        return self._compiled.questions[left[0]] if left else None

    def refusal(self, s: State, action: Action, chosen: Chosen, is_allowed: bool = False) -> str | None:
        """Why no further choices can make this a legal move, if none can. With `is_allowed`, the guard has agreed."""
        guard, left = self._compiled.guards.get(action.guard), action.guard.parameters[len(chosen) :]
        # The guard is asked as soon as it has all that it looks at.
        if guard and not is_allowed and guard.uses.isdisjoint(dict(left)):
            if rule := guard.function(s, *chosen, *[None] * len(left)):
                return str(rule.says)
            is_allowed = True
        question, reason = self.next_question(action, chosen), None
        if question is None:
            return None
        for option in metered(s, question.options(s, *chosen)):
            if (refusal := self.refusal(s, action, (*chosen, option), is_allowed)) is None:
                return None
            reason = reason or refusal
        player, (parameter, _) = chosen[0], left[0]
        return reason or f"{s.names[player]} has no {spoken(parameter)} to choose for '{spoken(action.rule.name)}'"

    def check(self, s: State, move: Move) -> tuple[Action, Chosen]:
        name, *words = str(move.what).split()
        try:
            action: Action = look_up(self.by_name, "action", name)
        except UnknownName as problem:
            raise IllegalMove(str(problem)) from None
        refuse_if(self._unavailable(s, action))
        chosen: Chosen = (s.turn,)
        while words:
            if (question := self.next_question(action, chosen)) is None:
                form = " ".join(
                    [action.rule.name, *(parameter.upper() for parameter, _ in action.event.parameters[1:])]
                )
                raise IllegalMove(f"this move is written `do {form}`")
            answer, words = _leading_answer(s, question, chosen, words)
            chosen = (*chosen, answer)
        refuse_if(self.refusal(s, action, chosen))
        return action, chosen

    def apply(self, s: State, checked: tuple[Action, Chosen]) -> None:
        action, chosen = checked
        if uses := action.uses:
            counts = s.variables[uses.slot]
            s.variables[uses.slot] = changed(counts, s.turn, counts.get(s.turn, 0) + 1, 0)
        # What was read in listing the choices is beside the point once they are made.
        s.secrets_read = NO_SECRETS.union(*self.secrets_of(s, action, chosen))
        self._phases[s.decision].moved(s)
        self.go_on(s, action, chosen)

    def secrets_of(self, s: State, action: Action, chosen: Chosen) -> list[Secrets]:
        """For each choice so far, what it would give away if it is a card that others cannot see."""
        questions = [self._compiled.questions[number] for number in action.questions[: len(chosen) - 1]]
        return [secret_of_answer(s, asked, chosen[:place], chosen[place]) for place, asked in enumerate(questions, 1)]

    def go_on(self, s: State, action: Action, chosen: Chosen) -> None:
        """Ask for the next argument or, with all of them in hand, set off the action's event."""
        player, *arguments = chosen
        if any(self._compiled.questions[number].hidden for number in action.questions[: len(arguments)]):
            s.secrets_read |= {(OWN, player)}
        if self.next_question(action, chosen):
            enqueue(s, action.questions[len(arguments)], player, chosen)
        elif event := self._compiled.events.get(action.event):
            event.function(s, *chosen)


def _leading_answer(s: State, question: Question, chosen: Chosen, words: list[str]) -> tuple[Any, list[str]]:
    """The answer that the words start with, and the rest of them. A name can be several words, so the longest wins."""
    answers = answers_of(s, question.type, question.options(s, *chosen))
    for length in range(len(words), 0, -1):
        try:
            return find_answer(s, question.type, answers, " ".join(words[:length])), words[length:]
        except UnknownName as problem:
            hint = problem.help
    raise IllegalMove(f"{words[0]} cannot be chosen ({question.prompt}); {hint}")
