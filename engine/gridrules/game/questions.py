"""The questions that rules ask. The first in the queue is put; its follow-ups go ahead of the rest."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.game.moves import PASS, IllegalMove, Move, Option
from gridrules.game.own_actions import OwnActions
from gridrules.game.phases.phase import Handler, Handlers, refuse_if
from gridrules.game.secret_answers import secret_of_answer
from gridrules.language.compiled import Question
from gridrules.model.effects import without_logging
from gridrules.model.naming import UnknownName, answers_of, find_answer, worded
from gridrules.model.played_owners import mover_for
from gridrules.model.secrecy import OWN, Viewer, knows
from gridrules.model.state import NO_SECRETS, Secrets, State

# The answer alone, or nothing for a pass. An answer itself can be None or False.
Reply = tuple[Any, ...]


class Questions:
    def __init__(self, questions: list[Question], own_actions: OwnActions) -> None:
        self._questions, self._own_actions = questions, own_actions

    def current(self, s: State) -> Question:
        return self._questions[s.question.number]

    def figures(self, s: State, seat: Viewer) -> tuple[Any, ...] | None:
        """The figures in the question's words, if they can be told to this seat. Whoever is asked always sees them."""
        question, queued = self.current(s), s.question
        s.secrets_read = queued.secrets
        figures: tuple[Any, ...] = question.figures(s, *queued.captured) if question.wording else ()
        may_hear = s.is_to_move(seat) or knows(s, seat, s.secrets_read)
        return figures if may_hear else None

    def words(self, s: State, seat: Viewer) -> str:
        question = self.current(s)
        return worded(s, question.wording, self.figures(s, seat)) if question.wording else question.prompt

    def _answers(self, s: State, question: Question) -> dict[str, Any]:
        return answers_of(s, question.type, question.options(s, *s.question.captured))

    def _refusal(self, s: State, question: Question, answer: Any) -> str | None:
        if question.action:
            return self._own_actions.refusal(s, question.action, (*s.question.captured, answer))
        if not (guard := s.world.guard.choose):
            return None
        city, plant, fuel = (answer if question.type.name == kind else None for kind in ("city", "plant", "fuel"))
        rule = guard(s, s.decider, city, plant, fuel)
        return rule.says if rule else None

    def pass_refusal(self, s: State) -> str | None:
        question = self.current(s)
        if question.always_put and not next(self.actions(s), None):
            return None
        if not question.optional:
            return f"{s.names[s.decider]} must choose: {self.words(s, s.decider)}"
        if (guard := s.world.guard.decline) and (rule := guard(s, s.decider)):
            return rule.says
        return None

    def actions(self, s: State) -> Iterator[Option]:
        question = self.current(s)
        answers = self._answers(s, question)
        return (Move("choose", text) for text, answer in answers.items() if not self._refusal(s, question, answer))

    def settle(self, s: State) -> bool:
        """Deal with the first question unless a player must, and say whether that was done."""
        question = self.current(s)
        if question.automatic:
            self._answer(s, ())
        elif not (question.always_put or without_logging(s, lambda s: next(self.actions(s), None))):
            s.questions = s.questions[1:]
        elif mover_for(s, s.decider) is not None:
            return False
        else:  # an automatic owner says no if it can, and else takes the first option
            answers = self._answers(s, question).values()
            legal = [answer for answer in answers if not self._refusal(s, question, answer)]
            self._answer(s, () if question.yes_or_no or not self.pass_refusal(s) else (legal[0],))
        return True

    def options(self, s: State) -> list[Option]:
        return [*self.actions(s)] if self.pass_refusal(s) else [*self.actions(s), PASS]

    def handlers(self) -> Handlers:
        answer, decline = Handler(self.check_answer, self._answer), Handler(self._check_pass, self._answer)
        return {"choose": {"choose": answer, "pass": decline}}

    def _check_pass(self, s: State, _: Move) -> Reply:
        refuse_if(self.pass_refusal(s))
        return ()

    def check_answer(self, s: State, move: Move) -> Reply:
        question = self.current(s)
        try:
            answer = find_answer(s, question.type, self._answers(s, question), str(move.what))
        except UnknownName as problem:
            raise IllegalMove(f"{move.what} cannot be chosen ({self.words(s, s.decider)}); {problem.help}") from None
        refuse_if(self._refusal(s, question, answer))
        return (answer,)

    def secret_of(self, s: State, answer: Any) -> Secrets:
        """What this answer would give away, if it is a card that others cannot see."""
        outer, s.secrets_read = s.secrets_read, s.question.secrets
        secret = secret_of_answer(s, self.current(s), s.question.captured, answer)
        s.secrets_read = outer
        return secret

    def secrets_left(self, s: State) -> Secrets:
        """Those behind the question. All can see that a player is asked, which often leaves none."""
        question = self.current(s)
        is_put = not question.automatic and mover_for(s, s.decider) is not None
        hides_more = question.action or question.uses_secret_local or self.is_ambiguous(question)
        return NO_SECRETS if is_put and not hides_more else s.question.secrets

    def is_ambiguous(self, question: Question) -> bool:
        """Whether it can look the same and mean something else: in a loop, or where its rule asks the same twice."""
        return question.uses_loop_local or any(
            other.prompt == question.prompt and other.where != question.where and not other.automatic
            for other in self._questions
            if other.rule is question.rule
        )

    def _answer(self, s: State, reply: Reply) -> None:
        question, queued = self.current(s), s.question
        s.rule = question.rule.name
        secrets = self.secrets_left(s)
        s.secrets_read = secrets | {(OWN, queued.asked)} if question.hidden else secrets
        if reply:
            s.secrets_read |= self.secret_of(s, *reply)
        rest, s.questions = s.questions[1:], ()
        accepted = any(reply) if question.yes_or_no else bool(reply)
        if question.action:
            self._own_actions.go_on(s, question.action, (*queued.captured, *reply))
        elif question.automatic or accepted:
            question.answer(s, *queued.captured, *reply)
        else:
            question.declined(s, *queued.captured)
        s.questions += rest
        s.rule, s.secrets_read = None, NO_SECRETS
