"""Turns any position of a game into a scenario that starts from `given`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, start_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.positions.facts import Fact, facts_of, unless_blank
from gridrules.game.records.reader import moves_in, play_line, replay_lines, start_in
from gridrules.game.records.writer import record_text
from gridrules.language.types import Type
from gridrules.model.chance import RANDOM, SHUFFLES
from gridrules.model.fuel import stock_prices
from gridrules.model.naming import encode
from gridrules.model.state import State
from gridrules.model.world import BOX
from gridrules.source.diagnostics import RulesetError

Data = dict[str, Any]

_HEADING = ("format", "ruleset", "edition", "modules", "players")
# The first `expect` has a line for each key, so that an author can delete whole lines. These share one.
_TOPICS = (
    ("round", "step", "phase", "turn", "order"),
    ("market", "available", "deck_size"),
    ("fuel_market", "fuel_markets", "supply"),
)


def scenario_text(game: Game, folder: Path, name: str, moves: int = 0, ending: Iterable[Data] = ()) -> str:
    """The game's position as a scenario file in this folder, with its `expect` lines filled in.

    It starts `moves` moves back, and further where `given` cannot state that position. The lines of `ending`
    come last.
    """
    positions, facts = positions_of(game), facts_of(program_of(game))
    first = max(len(positions) - 1 - moves, 0)
    record = restarted(positions, first)
    expected = [evaluate(position, facts.write_expected) for position in positions[first:]]
    lead_in = len(record["play"]) - (len(expected) - 1)
    play = record["play"][:lead_in]
    play += [{"expect": line} for line in _first_lines(state_of(positions[first]), facts.expected, expected[0])]
    for move, before, after in zip(record["play"][lead_in:], expected, expected[1:], strict=False):
        play.append(move)
        if changes := _changes(facts.expected, before, after):
            play.append({"expect": changes})
    return record_text({"format": record["format"], "name": name} | record | {"play": [*play, *ending]}, folder)


def _first_lines(s: State, facts: dict[str, Fact], expected: Data) -> list[Data]:
    lines: dict[object, Data] = {}
    for key, value in expected.items():
        line = lines.setdefault(next((topic for topic in _TOPICS if key in topic), key), {})
        if facts[key].in_expect == "unless blank":
            line.update(unless_blank(s, key, facts[key], value))
        elif value != {}:
            line[key] = value
    return [line for line in lines.values() if line]


def _changes(facts: dict[str, Fact], before: Data, after: Data) -> Data:
    changes: Data = {}
    for key, value in after.items():
        if isinstance(value, dict) and key in before:
            # An entry that has become none may not be written at all.
            entries = dict.fromkeys(before[key]) | value if facts[key].type.optional else value
            if changed := {name: entry for name, entry in entries.items() if before[key].get(name) != entry}:
                changes[key] = changed
        elif key not in before or before[key] != value:
            changes[key] = value
    return changes


def positions_of(game: Game) -> list[Game]:
    """The game at its start, and after each move."""
    positions = [Game(game.ruleset, program_of(game), start_of(game))]
    for _, move in game.moves:
        positions.append(positions[-1].copy())
        positions[-1].play(move)
    return positions


def restarted(positions: list[Game], first: int) -> Data:
    """A record that ends as the last position does. It starts at `first`, or as shortly before as it can."""
    game = positions[-1]
    whole = game.record()
    heading = {key: whole[key] for key in _HEADING if key in whole}
    for place in range(first, -1, -1):
        for given in _ways_to_state(positions[place]):
            start = replayed(game, heading | {"given": given})
            if start and _is_same_position(start, positions[place]):
                deal = _chance_since(positions[place], game, start)
                record = heading | ({"deal": deal} if deal else {}) | {"given": given, "play": whole["play"][place:]}
                if (end := replayed(game, record)) and _is_same_position(end, game):
                    return record
    del whole["fingerprint"]
    return whole


def replayed(game: Game, record: Data) -> Game | None:
    """The record, played under the same rules as the game. None if it cannot be."""
    try:
        twin = Game(game.ruleset, program_of(game), start_in(record))
    except (RulesetError, RuleError):
        return None
    return None if replay_lines(moves_in(record), lambda line: play_line(twin, line)) else twin


def position_of(s: State) -> dict[str, Any]:
    """What two equal positions share. `given` gives no order for the box, or for spaces of one price."""
    piles = [sorted(cards) if pile == BOX else cards for pile, cards in enumerate(s.piles)]
    tracks = [stock_prices(s, track.source, track.fuel) for track in s.world.tracks]
    return s.position() | {"piles": piles, "tracks": tracks}


def _is_same_position(one: Game, other: Game) -> bool:
    return position_of(state_of(one)) == position_of(state_of(other))


def _chance_since(then: Game, now: Game, start: Game) -> Data:
    """A `deal` with the random outcomes of the new start, and then those between the two positions."""
    s, later = state_of(start), state_of(now).outcomes[len(state_of(then).outcomes) :]
    deal: Data = {stream: [] for stream in sorted({SHUFFLES, RANDOM} & {stream for stream, _, _ in later})}
    for stream, kind, things in (*s.outcomes, *later):
        if stream in deal:
            deal[stream].append(encode(s, Type(kind).listed, things))
    return deal


def _ways_to_state(game: Game) -> Iterator[Data]:
    """The position as `given`: first briefly, then with each slot, and all that set-up might have left behind."""
    s, program = state_of(game), program_of(game)
    is_interrupted = s.questions or s.lot is not None or s.suspended
    if not (game.over or is_interrupted) and game.phase in machine_of(program).phase_plays:
        yield facts_of(program).write_given(s)
        yield facts_of(program).write_given(s, if_needed=True)
        yield facts_of(program).write_given(s, if_needed=True, blanks=True)
