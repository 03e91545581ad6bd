"""A record told move by move: what happened, the printed prices behind it, and the rules that fired."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.scenarios.runner import check_line
from gridrules.conformance.scenarios.trace import Firing, traced
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import program_of, stack_of
from gridrules.game.narration import Account, Narrator
from gridrules.game.records.reader import Record, read_records
from gridrules.game.ruleset import Ruleset
from gridrules.model.effects import Crossing, Payment
from gridrules.model.secrecy import ALL_SEEING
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
        view = set_up.game.view(None)
        words = [f"Player order: {', '.join(view.order)}.", f"Plant market: {', '.join(map(str, view.market))}."]
        words += [f"Regions: {', '.join(view.regions)}."] if view.regions else []
        told = [Told(0, 1, "setup", None, None, words, "", set_up.fired)]
        for number, account, fired, _ in moves:
            assert account
            words, printed = list(map(str, Narrator(account, ALL_SEEING).sentences())), _printed_prices(account)
            fired, before = _price_first(fired, self.game.ruleset) if printed else fired, account.before
            told.append(Told(number, before.round, before.phase, before.turn, str(account.move), words, printed, fired))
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


def _printed_prices(account: Account) -> str:
    """What the board says that a house or fuel costs, before any rule has changed it."""
    names, parts = program_of(account.after).world.names["city"], list[str]()
    for effect in account.effects:
        if isinstance(effect, Crossing):
            parts.append(f"{effect.printed} from {names[effect.origin]} to {names[effect.destination]}")
        elif isinstance(effect, Payment) and effect.purpose in ("fuel", "city"):
            parts += [f"{price}{' for the slot' * (effect.purpose == 'city')}" for price in effect.printed]
    return " + ".join(parts)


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
