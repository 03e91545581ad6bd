"""A record told move by move: what happened, the printed prices behind it, and the rules that fired."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.scenarios.runner import check_line, refusal_problem
from gridrules.conformance.scenarios.trace import Firing, traced
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import program_of, stack_of
from gridrules.game.narration import Account, Narrator
from gridrules.game.records.reader import Line, Record, play_line, read_records, replay_lines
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
        return self._asdict() | {"fired": [firing.as_json() for firing in self.fired]}


@dataclass
class Replay:
    """`game` has gone as far as the record could be followed. `problems` are its lines that did not hold."""

    record: Record
    game: Game
    problems: list[Diagnostic]

    def told(self) -> list[Told]:
        set_up, *moves = traced(self.game)
        view = set_up.game.view(None)
        words = [f"Player order: {', '.join(view.order)}.", f"Plant market: {', '.join(map(str, view.market))}."]
        if view.regions:
            words.append(f"Regions: {', '.join(view.regions)}.")
        told = [Told(0, 1, "setup", None, None, words, "", set_up.fired)]
        for number, account, fired, _ in moves:
            assert account
            words = [str(sentence) for sentence in Narrator(account, ALL_SEEING).sentences()]
            before, printed = account.before, _printed_prices(account)
            if printed:
                fired = _price_first(fired, self.game.ruleset)
            told.append(Told(number, before.round, before.phase, before.turn, str(account.move), words, printed, fired))
        return told


def replay(record: Record, ruleset: Ruleset) -> Replay:
    """Follow the record until a move cannot be made. An `expect` that does not hold does not stop it."""
    game, problems = record.start(ruleset), list[Diagnostic]()

    def follow(line: Line) -> None:
        if line.kind == "move":
            play_line(game, line)
            return
        try:
            # A move that ought to be refused must not change the game if it is played.
            problems.extend(check_line(game.copy() if line.kind == "refuse" else game, line))
        except RuleError as failure:
            problems.append(failure.diagnostic)

    if stop := replay_lines(record.lines, follow):
        if isinstance(stop.cause, RuleError):
            problems.append(stop.cause.diagnostic)
        elif refusal := refusal_problem(game, stop.line, stop.cause):
            problems.append(refusal)
    note = record.other_rules_note(game)
    return Replay(record, game, [replace(problem, help=note or problem.help) for problem in problems])


def _price_first(fired: list[Firing], ruleset: Ruleset) -> list[Firing]:
    """Put the rules that changed a value first, and drop the base ruleset's constants, which set no price."""
    base = str(stack_of(ruleset).layers[0].path)
    kept = (firing for firing in fired if firing.kind != "cell" or firing.keys or firing.location.file != base)
    return sorted(kept, key=lambda firing: firing.kind != "override")


def _printed_prices(account: Account) -> str:
    """What the board says that a house or fuel costs, before any rule has changed it."""
    names, parts = program_of(account.after).world.names["city"], list[str]()
    for effect in account.effects:
        if isinstance(effect, Crossing):
            parts.append(f"{effect.printed} from {names[effect.origin]} to {names[effect.destination]}")
        elif isinstance(effect, Payment) and effect.purpose == "city":
            parts += [f"{price} for the slot" for price in effect.printed]
        elif isinstance(effect, Payment) and effect.purpose == "fuel":
            parts += map(str, effect.printed)
    return " + ".join(parts)


def records_named(path: Path, name: str | None) -> list[Record]:
    """The file's records; with a name, the one so called, or else those whose name contains it."""
    records = read_records(path)
    if name is None:
        return records
    found = [record for record in records if record.name == name]
    found = found or [record for record in records if name.casefold() in record.name.casefold()]
    if not found:
        hint = suggest(name, (record.name for record in records), "records")
        raise error("unknown-name", f"there is no record called '{name}' here", Location(str(path)), hint)
    return found
