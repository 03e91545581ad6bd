"""An answer is a secret if it is a card out of sight that was picked from among hidden ones."""

from __future__ import annotations

from typing import Any

from gridrules.language.compiled import Question
from gridrules.model.effects import without_logging
from gridrules.model.secrecy import MONEY, in_sight, picked_by
from gridrules.model.state import NO_SECRETS, Secrets, State


def secret_of_answer(s: State, question: Question, captured: tuple[Any, ...], answer: Any) -> Secrets:
    """What the answer gives away; nothing, unless it names such a card. `s.secrets_read` are those of the asking."""
    if question.type.name != "plant" or in_sight(s, answer):
        return NO_SECRETS
    outer = s.secrets_read
    without_logging(s, lambda s: question.options(s, *captured))
    read, s.secrets_read = s.secrets_read, outer
    # A list that anybody could write down, such as that of all plants, hides nothing.
    return frozenset([(picked_by(s.decider), answer)]) if any(kind != MONEY for kind, _ in read) else NO_SECRETS
