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


class FactData(TypedDict):
    """A variable or a shown value, with the words of the rule that it belongs to."""

    name: str
    value: Any
    says: str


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
    played_by: str | None
    hand: Sequence[str | None]
    waiting: bool
    facts: list[FactData]


class CounterData(TypedDict):
    """One kind of counter. `stock` says what is left, and `prices` are of those for sale."""

    name: str
    plural: str
    says: str
    colour: str
    stock: str
    prices: Sequence[int]
    owners: dict[str, int]


class RuleData(TypedDict):
    name: str
    says: str
    layer: NotRequired[str]


class LogData(TypedDict):
    """`acts` are the rules that acted, `houses` the city and owner of each new house, `step` a step that began.

    `about` has the owner that each of the `lines` begins with. `purchase` has the figures of one that only buys fuel.
    """

    player: str | None
    round: int
    lines: list[str]
    about: list[str | None]
    purchase: NotRequired[dict[str, Any]]
    acts: list[RuleData]
    houses: NotRequired[list[tuple[str, str]]]
    step: NotRequired[int]


class RemarkData(TypedDict):
    """Something that happened at the table, not in the game, `after` so many moves."""

    text: str
    after: int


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


class SpecialData(TypedDict):
    """What sets the variant apart from its edition, in sentences."""

    about: list[str]
    rules: list[str]
    figures: list[str]


class BoardData(TypedDict):
    """`picture` is the empty board as SVG. Each of the `parts` has groups that replace those of a city or a link."""

    picture: str
    parts: dict[str, str]


class PositionData(TypedDict):
    """`icons` are SVG. `fuels` has each fuel's colour."""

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
    board: BoardData
    # The region of each city.
    regions: dict[str, str | None]
    special: SpecialData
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
    facts: list[FactData]
    goals: list[tuple[str, int]]
    payments: Sequence[int]
    routes: dict[str, str]
    rules: list[RuleData]
    log: list[LogData]
    standings: list[dict[str, Any]] | None
    ending: str | None
    history: HistoryData | None
    secrets: SecretsData | None
