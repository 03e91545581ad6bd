"""Words a move itself, before its consequences: a bid, a pass, an answer or an action."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gridrules.game.moves import PASS, VERBS
from gridrules.language.compiled import Question
from gridrules.model.naming import in_plain_words
from gridrules.model.secrecy import ALL_SEEING, Viewer, knows
from gridrules.model.state import Secrets
from gridrules.source.wording import in_words, spoken

if TYPE_CHECKING:
    from gridrules.game.narration import Account


def move_words(account: Account, seat: Viewer) -> str:
    """What follows the mover's name in a sentence; nothing, if the move's effects say it all."""
    move, before = account.move, account.before
    if before._state.questions:
        return _answer(account, seat)
    if move.verb == "do":
        return _action(account, seat)
    template = VERBS[before.decision].passed if move == PASS else VERBS[move.verb].told
    what = before.card(move.what) if VERBS[move.verb].about == "plant" else move.what
    fuels = f" on {in_words(map(spoken, move.fuels))}" if move.fuels else ""
    return template.format(what=what, amount=move.amount, fuels=fuels)


def _hears_secrets(account: Account, seat: Viewer) -> bool:
    return seat is ALL_SEEING or account.before._state.is_to_move(seat)


def _answer(account: Account, seat: Viewer) -> str:
    move, before = account.move, account.before
    questions = before._machine.questions
    asked, quoted = questions.current(before._state), f'"{before._ask(questions.words, seat)}"'
    if asked.hidden and not _hears_secrets(account, seat):
        return f"answers {quoted} in secret"
    if move == PASS:
        return f"gives no answer to {quoted}"
    (answer,) = before._ask(questions.check_answer, move)
    thing = _thing(account, seat, asked, answer, before._ask(questions.secret_of, answer))
    if asked.action:
        parameter, _ = asked.action.event.parameters[len(before._state.question.captured)]
        return f"chooses {_argument(parameter, asked, thing)}"
    if asked.type.name in ("bool", "number"):
        return f"says {thing} to {quoted}"
    return f"chooses the region {thing}" if asked.type.name == "region" else f"chooses {thing}"


def _action(account: Account, seat: Viewer) -> str:
    before = account.before
    own_actions, questions = before._machine.own_actions, before._machine.program.compiled.questions
    action, chosen = before._ask(own_actions.check, account.move)
    secrets = before._ask(own_actions.secrets_of, action, chosen)
    given = zip(action.event.parameters[1:], action.questions, chosen[1:], secrets, strict=False)
    known = [
        _argument(parameter, questions[number], _thing(account, seat, questions[number], answer, secret))
        for (parameter, _), number, answer, secret in given
        if _hears_secrets(account, seat) or not questions[number].hidden
    ]
    taken = f'takes the action "{spoken(action.rule.name)}"'
    return f"{taken}, with {in_words(known)}" if known else taken


def _argument(parameter: str, asked: Question, thing: str) -> str:
    """Such as "Bob as the buyer". A card, or a thing under the name of its type, needs no more than its own name."""
    return thing if parameter in (asked.type.name, "card") else f"{thing} as the {spoken(parameter)}"


def _thing(account: Account, seat: Viewer, asked: Question, answer: Any, secret: Secrets) -> str:
    is_known = _hears_secrets(account, seat) or account.after._ask(knows, seat, secret)
    return in_plain_words(account.after._state, asked.type, answer) if is_known else "a face-down card"
