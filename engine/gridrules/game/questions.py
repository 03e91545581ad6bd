"""The questions that rules ask. The first in the queue is put; its follow-ups go ahead of the rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.game.moves import PASS, IllegalMove, Move, Option
from gridrules.game.own_actions import OwnActions
from gridrules.game.phases.phase import Handlers, require
from gridrules.language.compiled import Question
from gridrules.model.effects import unheard
from gridrules.model.naming import UnknownName, answers_of, find_answer, worded
from gridrules.model.secrecy import ALL_SEEING, OWN, knows
from gridrules.model.state import NO_SECRETS, State


class Questions:
    def __init__(self, questions: list[Question], own_actions: OwnActions) -> None:
        self._questions, self._own_actions = questions, own_actions

    def current(self, s: State) -> Question:
        return self._questions[s.questions[0][0]]

    def figures(self, s: State, seat: int | None) -> tuple[Any, ...] | None:
        """Those in the question's words, if they can be told to this seat. Whoever is asked always sees them."""
        question, (_, asked, captured, s.secrets_read) = self.current(s), s.questions[0]
        figures: tuple[Any, ...] = question.figures(s, *captured) if question.wording else ()
        may_hear = seat in (asked, ALL_SEEING) or knows(s, seat, s.secrets_read)
        return figures if may_hear else None

    def words(self, s: State, seat: int | None) -> str:
        question = self.current(s)
        return worded(s, question.wording, self.figures(s, seat)) if question.wording else question.prompt

    def _answers(self, s: State) -> dict[str, Any]:
        question = self.current(s)
        return answers_of(s, question.type, question.options(s, *s.questions[0][2]))

    def _refusal(self, s: State, answer: Any) -> str | None:
        guard, question = s.world.guard.choose, self.current(s)
        if question.action:
            return self._own_actions.refusal(s, question.action, (*s.questions[0][2], answer))
        city, plant, fuel = (answer if question.type.name == each else None for each in ("city", "plant", "fuel"))
        return guard(s, s.decider, city, plant, fuel) if guard else None

    def pass_refusal(self, s: State) -> str | None:
        question = self.current(s)
        if question.always_put and not next(self.actions(s), None):
            return None
        if not question.optional:
            return f"{s.names[s.decider]} must choose: {self.words(s, s.decider)}"
        return s.world.guard.decline(s, s.decider) if s.world.guard.decline else None

    def actions(self, s: State) -> Iterator[Option]:
        return (Move("choose", text) for text, answer in self._answers(s).items() if not self._refusal(s, answer))

    def settle(self, s: State) -> bool:
        """Deal with the first question unless a player must, and say whether that was done."""
        question = self.current(s)
        if question.automatic:
            self._answer(s, ())
        elif not (question.always_put or unheard(s, lambda s: next(self.actions(s), None))):
            s.questions = s.questions[1:]
        elif s.decider < s.world.players:
            return False
        else:  # an automatic owner says no if it can, and else takes the first option
            legal = [answer for answer in self._answers(s).values() if not self._refusal(s, answer)]
            self._answer(s, () if question.yes_or_no or not self.pass_refusal(s) else (legal[0],))
        return True

    def options(self, s: State) -> list[Option]:
        return [*self.actions(s)] if self.pass_refusal(s) else [*self.actions(s), PASS]

    def handlers(self) -> Handlers:
        return {"choose": {"choose": (self.check_answer, self._answer), "pass": (self._check_pass, self._answer)}}

    def _check_pass(self, s: State, _: Move) -> tuple[Any, ...]:
        require(self.pass_refusal(s))
        return ()

    def check_answer(self, s: State, move: Move) -> tuple[Any, ...]:
        try:
            answer = find_answer(s, self.current(s).type, self._answers(s), str(move.what))
        except UnknownName as problem:
            raise IllegalMove(f"{move.what} cannot be chosen ({self.words(s, s.decider)}); {problem.help}") from None
        require(self._refusal(s, answer))
        return (answer,)

    def _answer(self, s: State, chosen: tuple[Any, ...]) -> None:
        question, (_, asked, captured, secrets) = self.current(s), s.questions[0]
        s.rule, s.secrets_read = question.rule.name, secrets | {(OWN, asked)} if question.hidden else secrets
        rest, s.questions = s.questions[1:], ()
        if question.action:
            self._own_actions.go_on(s, question.action, (*captured, *chosen))
        elif question.automatic or (chosen and (chosen[0] or not question.yes_or_no)):
            question.answer(s, *captured, *chosen)
        else:
            question.declined(s, *captured)
        s.questions += rest
        s.rule, s.secrets_read = None, NO_SECRETS
