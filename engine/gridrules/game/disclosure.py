"""Whether a move has shown anybody something that was hidden from them, which taking it back cannot hide again."""

from __future__ import annotations

from gridrules.game.narration import Account
from gridrules.model.effects import Announcement, Effect, Fired, Transfer
from gridrules.model.secrecy import knows, sees_card
from gridrules.model.state import State


def shows_a_secret(account: Account) -> bool:
    before, after = account.before._state, account.after._state
    if account.after.turn is None or len(after.outcomes) > len(before.outcomes):
        return True
    mover = account.before.players.index(account.before.turn or "")
    if any(account.after._ask(_tells_a_secret, mover, effect) for effect in account.effects):
        return True
    if not after.questions:
        return False
    asked = account.after._game._branch(after.copy()).view(account.after.turn)
    questions = asked._machine.questions
    return asked._if_known(lambda s: [questions.options(s), questions.figures(s, asked._seat)]) is None


def turns_up(s: State, seat: int | None, effect: Effect) -> bool:
    """Whether the effect brings a card into the sight of this seat."""
    if not (isinstance(effect, Transfer) and effect.kind == "plant"):
        return False
    return sees_card(s, seat, effect.thing, effect.destination) and not sees_card(s, seat, effect.thing, effect.origin)


def _tells_a_secret(s: State, mover: int, effect: Effect) -> bool:
    if isinstance(effect, Announcement):
        return not knows(s, effect.hearer, effect.secrets)
    if any(turns_up(s, seat, effect) for seat in s.world.seats):
        return True
    return not isinstance(effect, Fired) and not knows(s, mover, effect.secrets)
