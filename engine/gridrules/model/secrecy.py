"""What is secret, and from whom. Views, samples and the log all ask here.

Each read of hidden state by a rule is noted in `State.secrets_read` until its handler ends, so every effect and
question carries the secrets that it may depend on. The compiler notes too which hooks could make such a read.
How many cards a pile holds is no secret.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, Final, TypeVar

from gridrules.language.catalogue import Entry, Reads, SecretRead
from gridrules.model.effects import without_logging
from gridrules.model.state import NO_SECRETS, State
from gridrules.model.world import OVER_PHASE, Place, World

T = TypeVar("T")

# A secret is one of these with a number: an owner's money, an owner's hidden variable, card or answer, or one card.
MONEY, OWN, CARD = "money", "own", "card"
UNSEEN = ("unseen", 0)


class Revealed(Enum):
    """In place of a seat: somebody who has had the secrets revealed."""

    EVERYTHING = auto()


ALL_SEEING: Final = Revealed.EVERYTHING
# A player's seat, ALL_SEEING, or None for an onlooker.
Viewer = int | Revealed | None


def money_is_open(s: State) -> bool:
    return s.world.names["phase"][s.phase] == OVER_PHASE or not s.world.value.money_hidden(s)


def knows(s: State, seat: Viewer, secrets: Iterable[tuple[str, int]]) -> bool:
    """Whether the player in this seat, or an onlooker, can see all of these."""
    return isinstance(seat, Revealed) or all(_knows(s, seat, kind, number) for kind, number in secrets)


def _knows(s: State, seat: int | None, kind: str, number: int) -> bool:
    if kind == MONEY:
        return sees_money(s, seat, number)
    if kind == OWN:
        return number == seat
    pickers = [owner for owner in range(len(s.names)) if kind == picked_by(owner)]
    return bool(pickers) and (seat in pickers or in_sight(s, number))


def picked_by(owner: int) -> str:
    """The kind of secret for a card that this owner picked out of sight. All know it while it lies open."""
    return f"picked by {owner}"


def sees_money(s: State, seat: Viewer, owner: int) -> bool:
    """Whether this owner's money can be seen. An automatic owner that trades never hides its own."""
    return seat in (owner, ALL_SEEING) or (owner >= s.world.players and owner in s.world.traders) or money_is_open(s)


def sees_card(s: State, seat: Viewer, card: int, place: Place) -> bool:
    """Whether the card's face can be seen there."""
    if place.kind == "player":
        return card not in s.world.face_down or seat in (place.number, ALL_SEEING)
    return seat is ALL_SEEING or place not in s.world.hidden_places


def in_sight(s: State, card: int) -> bool:
    """Whether everybody can see the card, wherever it is."""
    pile = next((pile for pile, cards in enumerate(s.piles) if card in cards), None)
    if card == s.lot:
        return True
    return card not in s.world.face_down if pile is None else not s.world.hidden_piles[pile]


def secret_read(world: World, entry: Entry, constants: Sequence[Any]) -> SecretRead | None:
    """How to note what a use of the entry reads; None if that is never secret. An unknown argument is None."""
    types = [kind.name for _, kind in entry.parameters]
    if Reads.MONEY in entry.reads:
        return SecretRead(0, _noting(lambda s, owner: (MONEY, owner)), False)
    if Reads.HIDDEN in entry.reads:
        return SecretRead(0, _noting(_own), True) if types == ["player"] else SecretRead(None, _noting(_unseen), True)
    if Reads.HANDS in entry.reads and world.face_down:
        card = constants[-1] if types[-1] == "plant" else None
        if card is None or card in world.face_down:
            return SecretRead(0, _noting(_own if types[0] == "player" else _holder), types == ["player"])
    if Reads.CARDS in entry.reads and "pile" in types:
        place = types.index("pile")
        if constants[place] is None or world.hidden_piles[constants[place]]:
            return SecretRead(place, _noting(_pile_reader({"top": 0, "bottom": -1}.get(entry.name))), place == 0)
    return None


def _own(s: State, owner: int) -> tuple[str, int]:
    return OWN, owner


def _holder(s: State, card: int) -> tuple[str, int] | None:
    if card not in s.world.face_down:
        return None
    return next(((OWN, owner) for owner, hand in enumerate(s.hands) if card in hand), UNSEEN)


def _unseen(s: State, _: Any) -> tuple[str, int]:
    return UNSEEN


def _pile_reader(end: int | None) -> Callable[[State, int], tuple[str, int] | None]:
    def secret(s: State, pile: int) -> tuple[str, int] | None:
        if not (s.world.hidden_piles[pile] and s.piles[pile]):  # all can see that a pile is empty
            return None
        return UNSEEN if end is None else (CARD, s.piles[pile][end])

    return secret


def read_secret(s: State, secret: tuple[str, int]) -> None:
    s.secrets_read |= {secret}
    if s.query_read is not None:
        s.query_read.add(secret)


def keep_power_secrets(s: State, owner: int, query: Callable[[State], object]) -> None:
    """Remember the secrets that the query reads. Its result is stored, and gives them away when it is read."""
    outer, read = (s.secrets_read, s.query_read), set[tuple[str, int]]()
    s.query_read = read
    try:
        without_logging(s, query)
    finally:
        s.secrets_read, s.query_read = outer
    if read:
        s.power_secrets = s.power_secrets | {owner: s.power_secrets.get(owner, NO_SECRETS) | read}


def read_power_secrets(s: State, owner: int) -> None:
    for secret in s.power_secrets.get(owner, NO_SECRETS):
        read_secret(s, secret)


def in_the_open(shown: Callable[..., T]) -> Callable[..., T]:
    """Wrap a value that is shown on purpose, so that what it reads is not noted as secret."""

    def value(s: State, *owner: int) -> T:
        outer, s.query_read = (s.secrets_read, s.query_read), None
        try:
            return shown(s, *owner)
        finally:
            s.secrets_read, s.query_read = outer

    return value


def _noting(secret_of: Callable[[State, Any], tuple[str, int] | None]) -> Callable[[State, Any], Any]:
    """A function that notes the secret behind a thing, and gives the thing back."""

    def note(s: State, passed_on: Any) -> Any:
        if secret := secret_of(s, passed_on):
            read_secret(s, secret)
        return passed_on

    return note


def turn_up(s: State, cards: Sequence[int]) -> None:
    """Everybody has seen these cards, so what follows from having read them is no secret."""
    if s.secrets_read:
        for card in cards:
            s.secrets_read -= {(CARD, card)}
