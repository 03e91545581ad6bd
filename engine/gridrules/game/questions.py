"""The questions that rules ask. The first in the queue is put; its follow-ups go ahead of the rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.game.moves import PASS, IllegalMove, Move, Option
from gridrules.game.phases.phase import Handlers, require
from gridrules.language.compiled import Question
from gridrules.model.naming import UnknownName, look_up, name_of
from gridrules.model.state import NO_SECRETS, State


class Questions:
    def __init__(self, questions: list[Question]) -> None:
        self._questions = questions

    def current(self, s: State) -> Question:
        return self._questions[s.questions[0][0]]

    def _answers(self, s: State) -> dict[str, Any]:
        """What the rule lists, by the text that chooses each."""
        question = self.current(s)
        listed = question.options(s, *s.questions[0][2])
        if question.type.name == "bool":
            return {"yes" if answer else "no": answer for answer in listed}
        return {str(name_of(s, question.type.name, answer)): answer for answer in listed}

    def _refusal(self, s: State, answer: Any) -> str | None:
        guard, kind = s.world.guard.choose, self.current(s).type.name
        typed = (answer if kind == each else None for each in ("city", "plant", "fuel"))
        return guard(s, s.decider, *typed) if guard else None

    def pass_refusal(self, s: State) -> str | None:
        question = self.current(s)
        if question.always_put and not next(self.actions(s), None):
            return None
        if not question.optional:
            return f"{s.names[s.decider]} must choose: {question.prompt}"
        return s.world.guard.decline(s, s.decider) if s.world.guard.decline else None

    def actions(self, s: State) -> Iterator[Option]:
        return (Move("choose", text) for text, answer in self._answers(s).items() if not self._refusal(s, answer))

    def can_be_put(self, s: State) -> bool:
        return self.current(s).always_put or next(self.actions(s), None) is not None

    def options(self, s: State) -> list[Option]:
        return [*self.actions(s)] if self.pass_refusal(s) else [*self.actions(s), PASS]

    def handlers(self) -> Handlers:
        return {"choose": {"choose": (self._check_answer, self._answer), "pass": (self._check_pass, self._answer)}}

    def _check_pass(self, s: State, _: Move) -> tuple[Any, ...]:
        require(self.pass_refusal(s))
        return ()

    def _check_answer(self, s: State, move: Move) -> tuple[Any, ...]:
        try:
            answer = look_up(self._answers(s), "answer", str(move.what))
        except UnknownName as problem:
            raise IllegalMove(f"{move.what} cannot be chosen ({self.current(s).prompt}); {problem.help}") from None
        require(self._refusal(s, answer))
        return (answer,)

    def _answer(self, s: State, chosen: tuple[Any, ...]) -> None:
        question, (_, _, captured, secrets) = self.current(s), s.questions[0]
        s.rule, s.secrets_read = question.rule.name, secrets
        rest, s.questions = s.questions[1:], ()
        if not chosen or (question.yes_or_no and not chosen[0]):
            question.declined(s, *captured)
        else:
            question.answer(s, *captured, *chosen)
        s.questions += rest
        s.rule, s.secrets_read = None, NO_SECRETS
