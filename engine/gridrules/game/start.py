"""How a game starts: from the seed, a record's `deal`, or a `given` position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gridrules.game.machine import machine_of
from gridrules.game.positions.cards import lay_cards
from gridrules.game.positions.facts import facts_of
from gridrules.game.positions.houses import read_regions
from gridrules.game.positions.turn import read_order
from gridrules.language.types import Type
from gridrules.model.chance import DEALING, RANDOM, SHUFFLES
from gridrules.model.effects import Effect
from gridrules.model.naming import encode
from gridrules.model.playing_zone import set_zone
from gridrules.model.state import State
from gridrules.model.world import BOX, DECK, MARKET
from gridrules.ruleset.program import Program

_STREAMS = (SHUFFLES, RANDOM, DEALING)
_SET_BY_ANY_DEAL = ("order", "zone", "piles", "dealing")


@dataclass(frozen=True)
class Start:
    """All that decides a game's first position. A sampled game starts from a `snapshot` instead."""

    players: tuple[str, ...]
    seed: int
    deal: Mapping[str, Any] = field(default_factory=dict)
    given: Mapping[str, Any] | None = None
    snapshot: dict[str, Any] | None = None


def first_state(program: Program, start: Start, log: list[Effect] | None = None) -> State:
    if start.snapshot:
        return State.from_plain(program.world, start.snapshot)
    machine, s = machine_of(program), dealt_state(program, start, log)
    s.pc = machine.setup_start
    if start.given is not None:
        facts_of(program).apply(s, start.given)
    machine.advance(s)
    return s


def dealt_state(program: Program, start: Start, log: list[Effect] | None = None) -> State:
    """The state after the stages of the deal, with whatever the record dictates in place of their results."""
    deal = start.deal
    s = State.blank(program.world, start.players, start.seed, deal)
    s.log = log
    order, regions = read_order(s, deal), read_regions(s, deal)
    if start.given is not None:
        # A position is easier to write when what it leaves out is predictable.
        order = read_order(s, start.given) or order or s.order
        regions = read_regions(s, start.given) or regions or s.zone.regions
        s.script = {"regions": (), **deal}
    for stage in (None, *program.merged.data["deal"]):
        if handler := stage and program.stages[stage]:
            handler(s)
        if order:
            s.order = order
        if regions and regions != s.zone.regions:
            set_zone(s, regions)
    if deal:
        lay_cards(s, deal)
    s.piles[BOX] = tuple(sorted(s.piles[BOX]))  # a record does not keep their order
    s.dealing = False
    return s


def spelled_deal(program: Program, start: Start, now: State) -> dict[str, Any]:
    """A `deal` from which the game so far replays without a random generator."""
    dealt = dealt_state(program, start)
    names = program.world.names

    def cards(pile: int) -> list[Any]:
        return [names["plant"][card] for card in dealt.piles[pile]]

    deal: dict[str, Any] = {"order": [dealt.names[player] for player in dealt.order]}
    if program.merged.game_map.regions:
        deal["regions"] = [names["region"][region] for region in dealt.zone.regions]
    deal |= {"market": cards(MARKET), "deck": cards(DECK)}
    if piles := {names["pile"][pile]: cards(pile) for pile in names["pile"] if pile > BOX and dealt.piles[pile]}:
        deal["piles"] = piles
    # The keys above say all that the deal did, unless its rules touched something else too.
    before, after = State.blank(program.world, start.players).position(), dealt.position()
    more = any(after[part] != before[part] for part in after if part not in _SET_BY_ANY_DEAL)
    for stream in _STREAMS:
        drawn = [outcome for outcome in now.outcomes if outcome.stream == stream]
        past = [encode(now, Type(outcome.kind, is_list=True), outcome.things) for outcome in drawn]
        outcomes = past + [list(items) for items in start.deal.get(stream, ())[len(past) :]]
        if outcomes and (more or stream != DEALING):
            deal[stream] = outcomes
    return deal
