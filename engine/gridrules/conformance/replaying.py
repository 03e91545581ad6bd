"""A record told move by move: what happened, the printed prices behind it, and the rules that fired."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.runner import check_line
from gridrules.conformance.trace import Firing, printed_links, traced
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import stack_of, state_of
from gridrules.game.moves import Move
from gridrules.game.narration import narrate
from gridrules.game.record_reader import Record, read_records
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import Diagnostic, error, suggest
from gridrules.source.located import Location


class Told(NamedTuple):
    """Move 0 is set-up. The round and the phase are those in which the move was made."""

    number: int
    round: int
    phase: str
    player: str | None
    move: str | None
    words: list[str]
    printed: str
    fired: list[Firing]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"fired": [each.as_json() for each in self.fired]}


@dataclass
class Replay:
    """`game` has gone as far as the record could be followed. `problems` are its lines that did not hold."""

    record: Record
    game: Game
    problems: list[Diagnostic] = field(default_factory=list)

    def told(self) -> list[Told]:
        set_up, *moves = traced(self.game)
        before, view = set_up.game, set_up.game.view(None)
        words = [f"Player order: {', '.join(view.order)}.", f"Plant market: {', '.join(map(str, view.market))}."]
        words += [f"Regions: {', '.join(view.regions)}."] if view.regions else []
        told = [Told(0, 1, "setup", None, None, words, "", set_up.fired)]
        for number, player, move, fired, after in moves:
            assert move
            words, printed = narrate(before.view(None), move, after.view(None)), _printed_prices(before, move, after)
            if printed:
                fired = _price_first(fired, self.game.ruleset)
            told.append(Told(number, before.round, before.phase, player, str(move), words, printed, fired))
            before = after
        return told


def replay(record: Record, ruleset: Ruleset) -> Replay:
    """Follow the record until a move cannot be made. An `expect` that does not hold does not stop it."""
    result = Replay(record, record.start(ruleset))
    note = record.other_rules_note(result.game)
    for line in record.lines:
        try:
            problems = list(check_line(result.game if line.kind != "refuse" else result.game.copy(), line))
        except RuleError as failure:
            problems = [failure.diagnostic]
        result.problems += [replace(each, help=note or each.help) for each in problems]
        if problems and line.kind == "move":
            break
    return result


def _price_first(fired: list[Firing], ruleset: Ruleset) -> list[Firing]:
    """The rules that changed a value come first. A constant of the base ruleset only let the purchase happen."""
    base = str(stack_of(ruleset).layers[0].path)
    kept = (each for each in fired if each.kind != "cell" or each.keys or each.location.file != base)
    return sorted(kept, key=lambda each: each.kind != "override")


def _printed_prices(before: Game, move: Move, after: Game) -> str:
    """What the board says that a house or fuel costs, before any rule has changed it."""
    if move.verb == "buy":
        had, left = (
            Counter(
                price
                for track in game.view(None).fuel_tracks
                if track.fuel.casefold() == move.what.casefold()
                for price in track.tokens
            )
            for game in (before, after)
        )
        return " + ".join(map(str, sorted((had - left).elements())[: move.amount or 1]))
    if move.verb != "build":
        return ""
    world, player = state_of(before).world, state_of(before).decider
    names, city = world.names["city"], world.things["city"][before.view(before.turn).path(move)[-1]]
    links = [f"{cost} from {names[a]} to {names[b]}" for a, b, cost in printed_links(before, move)]
    slots = zip(world.slots[city], state_of(after).houses[city], strict=True)
    return " + ".join([*links, *(f"{slot.price} for the slot" for slot, owner in slots if owner == player)])


def records_named(path: Path, name: str | None) -> list[Record]:
    """The file's records; with a name, the one so called, or else those whose name contains it."""
    records = read_records(path)
    if name is None:
        return records
    found = [each for each in records if each.name == name]
    found = found or [each for each in records if name.casefold() in each.name.casefold()]
    if not found:
        hint = suggest(name, (each.name for each in records), "records")
        raise error("unknown-name", f"there is no record called '{name}' here", Location(str(path)), hint)
    return found
