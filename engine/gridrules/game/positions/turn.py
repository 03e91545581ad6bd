"""Where a position stands in the game: the round and the phase, who is to move, and what they can do."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from gridrules.game.machine import OVER, Machine
from gridrules.game.moves import Bids, IllegalMove, Move, Option
from gridrules.game.phases.phase import TURN_OPEN, Phase
from gridrules.game.positions.reader import MOVE, Mismatch, Position, Written, note_name
from gridrules.language.runtime import MAX_WORK
from gridrules.language.types import NUMBER
from gridrules.model.played_owners import mover_for
from gridrules.model.state import State
from gridrules.source.diagnostics import error, suggest
from gridrules.source.located import Location, Map

_RANGE_OF_BIDS = re.compile(r"(?P<lowest>(?:offer|bid) .*)\.\.(?P<highest>[0-9]{1,12})")


def read_order(s: State, position: Position) -> tuple[int, ...] | None:
    """Automatic owners that are left out come last."""
    if "order" not in position:
        return None
    written, contenders = Written(position, "order"), s.world.contenders
    order = tuple(owner for owner in written.things(s, "player") if owner in contenders)
    order += tuple(owner for owner in contenders[s.world.players :] if owner not in order)
    if len(order) != len(contenders):
        raise written.impossible("the order must name every player")
    return order


def set_round(s: State, given: Position) -> None:
    """Set the round, with its step and its player order."""
    s.order = read_order(s, given) or s.order
    if "round" in given:
        s.round = Written(given, "round").amount(s, least=1)
    if "step" in given:
        s.step = Written(given, "step").amount(s, least=1)
    if s.step > s.world.steps:
        raise Written(given, "step").impossible(f"this ruleset has no step {s.step}")


def enter_phase(machine: Machine, s: State, given: Position) -> None:
    """Without `turn`, the phase starts from its beginning. With it, the phase is under way."""
    name = given.get("phase")
    if name is None:
        s.pc = machine.round_start
    elif isinstance(name, str) and name in machine.phase_starts:
        s.pc = machine.phase_starts[name]
    else:
        hint = "for set-up, give a `deal` instead" if name == "setup" else suggest(name, machine.phase_starts, "phases")
        raise Written(given, "phase").impossible(f"a position cannot start in the phase '{name}'", hint)
    under_way = [key for key in ("turn", "waiting", "ran") if key in given]
    if not under_way:
        return
    if "turn" not in given or name not in machine.phase_plays:
        message = f"`{under_way[0]}` needs a `turn`, and a `phase` in which players decide"
        raise error("impossible-position", message, Written(given, under_way[0]).key_where)
    s.phase, s.pc = s.world.things["phase"][name], machine.phase_plays[name]
    phase, turn = machine.steps[s.pc], Written(given, "turn")
    assert isinstance(phase, Phase)
    phase.begin(s)
    s.turn = turn.thing(s, "player")
    if "waiting" in given:
        s.waiting = Written(given, "waiting").things(s, "player")
    elif s.turn in s.waiting:
        s.waiting = s.waiting[s.waiting.index(s.turn) :]
    if s.turn not in s.waiting or mover_for(s, s.turn) is None:
        raise turn.impossible(f"it cannot be {s.names[s.turn]}'s turn here")
    s.ran = Written(given, "ran").things(s, "plant") if "ran" in given else ()
    s.stage = TURN_OPEN


def parse_move(text: Any, where: Location) -> Move:
    note_name(MOVE, str(text), where)
    try:
        return Move.parse(str(text))
    except IllegalMove as refusal:
        raise error("bad-move", refusal.reason, where) from None


def compare_legal(machine: Machine, s: State, expected: Written) -> Iterator[Mismatch]:
    written = expected.items("a list of moves, as in [bid 3..50, pass]")
    wanted = _as_texts([_read_option(item) for item in written])
    actual = set() if s.decision == OVER else _as_texts(machine.options(s))
    if wanted != actual:
        what = "legal moves" if wanted.isdisjoint(actual) else "legal moves, leaving out those that agree"
        yield Mismatch(expected.where, what, sorted(wanted - actual), sorted(actual - wanted))


def _read_option(written: Written) -> Option:
    ranged = _RANGE_OF_BIDS.fullmatch(str(written.value))
    move = parse_move(ranged["lowest"] if ranged else written.value, written.where)
    if move.verb not in ("offer", "bid") or move.amount is None:
        return move
    highest = max(int(ranged["highest"]), move.amount) if ranged else move.amount
    return Bids(move.verb, move.what, range(move.amount, highest + 1))


def _as_texts(options: list[Option]) -> set[str]:
    """The options as text, with ranges of bids that touch made one."""
    joined: list[Bids] = []
    ranges = [option for option in options if isinstance(option, Bids)]
    for bids in sorted(ranges, key=lambda bids: (bids.verb, str(bids.what), bids.amounts.start)):
        last = joined[-1] if joined else None
        if last and (last.verb, last.what) == (bids.verb, bids.what) and last.amounts.stop >= bids.amounts.start:
            joined[-1] = last._replace(amounts=range(last.amounts.start, max(last.amounts.stop, bids.amounts.stop)))
        else:
            joined.append(bids)
    return {*map(str, joined), *(str(option) for option in options if isinstance(option, Move))}


def write_legal(machine: Machine, s: State) -> list[str] | None:
    return None if s.decision == OVER else [str(option) for option in machine.options(s)]


def compare_costs(machine: Machine, s: State, expected: Written) -> Iterator[Mismatch]:
    """By move: what it would cost the player whose turn it is."""
    if not isinstance(expected.value, Map):
        raise error("wrong-type", "expected a cost for each move, as in {build CITY: 12}", expected.where)
    for text in expected.value:
        written = Written(expected.value, text)
        move, wanted = parse_move(text, written.key_where), written.thing(s, NUMBER)
        s.work = MAX_WORK
        try:
            actual = "that the game is over" if s.decision == OVER else machine.cost(s, s.decider, move)
        except IllegalMove as refusal:
            actual = f"that it is refused: {refusal.reason}"
        if wanted != actual:
            yield Mismatch(written.where, f"cost of `{move}`", wanted, actual)
