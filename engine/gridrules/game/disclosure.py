"""Whether a move has shown anybody something that was hidden from them, which taking it back cannot hide again."""

from __future__ import annotations

from gridrules.game.narration import Account
from gridrules.game.sampling import shown_results
from gridrules.model.effects import Announcement, Effect, Fired, Transfer
from gridrules.model.secrecy import knows, sees_card, sees_money
from gridrules.model.state import State


def shows_a_secret(account: Account) -> bool:
    before, after = account.before._state, account.after._state
    if account.after.turn is None or len(after.outcomes) > len(before.outcomes):
        return True
    mover = account.before.players.index(account.before.turn or "")
    if any(account.after._ask(_tells_a_secret, mover, effect) for effect in account.effects):
        return True
    if opens_purse(account, None, mover) or _changes_a_shown_secret(account):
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


def opens_purse(account: Account, seat: int | None, owner: int) -> bool:
    """Whether the move brings this owner's money into the sight of this seat."""
    return account.after._ask(sees_money, seat, owner) and not account.before._ask(sees_money, seat, owner)


def _changes_a_shown_secret(account: Account) -> bool:
    """A `shown` value tells what it reads on purpose, so no effect is marked with that."""
    compiled = account.after._machine.program.compiled
    values = (compiled.values[entry] for entry in compiled.shown_from_secrets)
    return any(
        account.before._ask(shown_results, value) != account.after._ask(shown_results, value) for value in values
    )


def _tells_a_secret(s: State, mover: int, effect: Effect) -> bool:
    if isinstance(effect, Announcement):
        return not knows(s, effect.hearer, effect.secrets)
    if any(turns_up(s, seat, effect) for seat in s.world.seats):
        return True
    return not isinstance(effect, Fired) and not knows(s, mover, effect.secrets)
