"""The shape of the position that a page gets as JSON. A card's id is a plant's number, or a name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

CardId = int | str


class FaceData(TypedDict):
    """`number` is the card's id. Only a plant has the rest."""

    number: CardId
    fuels: NotRequired[Sequence[str]]
    burns: NotRequired[int]
    powers: NotRequired[int]
    stores: NotRequired[int]


class MarketCardData(FaceData):
    available: bool
    note: str


class CardData(TypedDict):
    label: CardId
    name: str
    says: str
    plant: bool


class LotData(TypedDict):
    plant: CardId
    bid: int
    leader: str | None
    rivals: Sequence[str]
    face: FaceData


class TrackData(TypedDict):
    source: str
    fuel: str
    tokens: Sequence[int]
    spaces: Sequence[int]
    via: str | None
    refill: int
    buys: bool


class OwnerData(TypedDict):
    """`seat` is "person" or a bot's name, and None for an automatic owner. A face-down card in `hand` is None."""

    name: str
    plants: list[dict[str, Any]]
    fuel: Mapping[str, int]
    cities: int
    money: int | None
    held: Sequence[str]
    house: str
    seat: str | None
    hand: Sequence[str | None]
    waiting: bool
    facts: dict[str, Any]


class CounterData(TypedDict):
    """One kind of counter. `stock` says what is left, and `prices` are of those for sale."""

    name: str
    plural: str
    says: str
    colour: str
    stock: str
    prices: Sequence[int]
    owners: dict[str, int]
    plants: dict[CardId, int]


class RuleData(TypedDict):
    name: str
    says: str
    layer: NotRequired[str]


class LogData(TypedDict):
    """`acts` are the rules that acted, `houses` the city and owner of each new house, `step` a step that began."""

    player: str | None
    round: int
    lines: list[str]
    acts: list[RuleData]
    houses: NotRequired[list[tuple[str, str]]]
    step: NotRequired[int]


class PlayerHistoryData(TypedDict):
    """Each list has a figure for each round. `sums` is the money of the whole game, by what it was for."""

    name: str
    cities: list[int]
    capacity: list[int]
    money: list[int]
    sums: dict[str, int]


class HistoryData(TypedDict):
    rounds: list[int]
    players: list[PlayerHistoryData]


class SecretsData(TypedDict):
    seed: str
    piles: dict[str, list[CardId]]


class PositionData(TypedDict):
    """`board` and `icons` are SVG. `fuels` has each fuel's colour."""

    title: str
    you: str | None
    round: int
    step: int | None
    phase: str
    phases: list[str]
    # The owner whose move it is, and the player who makes it.
    turn: str | None
    mover: str | None
    decision: str
    task: str
    question: str | None
    asking_rule: str | None
    secret_question: bool
    lot: LotData | None
    ran: Sequence[CardId]
    board: str
    market: list[MarketCardData]
    cards: dict[CardId, CardData]
    attached: dict[str, CardId]
    counters: list[CounterData]
    deck_size: int
    piles: dict[str, Sequence[CardId]]
    fuels: dict[str, str]
    icons: dict[str, str]
    tracks: list[TrackData]
    owners: list[OwnerData]
    facts: dict[str, Any]
    goals: list[tuple[str, int]]
    payments: Sequence[int]
    routes: dict[str, str]
    rules: list[RuleData]
    log: list[LogData]
    standings: list[dict[str, Any]] | None
    ending: str | None
    history: HistoryData | None
    secrets: SecretsData | None
