"""Runs one record as a test, and finds the rules that led to a failure."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gridrules.conformance.invariants.definitions import pieces_add_up
from gridrules.conformance.scenarios.expectations import mismatches, parse_move
from gridrules.conformance.scenarios.trace import Firing, firings, latest
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import heard_from_start, program_for, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS, IllegalMove
from gridrules.game.positions.reader import thing
from gridrules.game.records.reader import Line, Record, play_line
from gridrules.game.ruleset import Ruleset
from gridrules.game.start import Start
from gridrules.model.effects import Effect
from gridrules.model.state import State
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.yaml_writer import flow_yaml

MAX_FIRINGS_SHOWN = 14


def run_record(record: Record, ruleset: Ruleset, warnings: list[Diagnostic] | None = None) -> list[Diagnostic]:
    """The failures of the first line that does not hold. A record that makes no sense raises RulesetError.

    Lines that hold, but perhaps not for the reason meant, are added to `warnings`.
    """
    game, where = None, record.where
    try:
        game = record.start(ruleset)
        for line in record.lines:
            where = line.where
            if failures := list(check_line(game, line)):
                break
            if warnings is not None and "given" in record.data:
                warnings += _out_of_turn(game, line)
        else:
            breach = pieces_add_up(game)
            return [replace(breach.problem, where=where)] if breach else []
    except RuleError as problem:
        failures = [Diagnostic("rule-failed", "a rule failed here", where), problem.diagnostic]
    if game and (note := record.other_rules_note(game)):
        failures[-1] = replace(failures[-1], help=note)
    return failures


def _out_of_turn(game: Game, line: Line) -> Iterator[Diagnostic]:
    if line.kind == "refuse" and not line.because and not game.over and line.player != game.turn:
        message = f"`{line.move}` is refused because it is {game.turn}'s turn, not {line.player}'s, so it tests no rule"
        hint = f"let {game.turn} make the move; or, if you meant this, add `because: turn` on the line below"
        yield Diagnostic("out-of-turn", message, line.where, hint, "warning")


def check_line(game: Game, line: Line) -> Iterator[Diagnostic]:
    if line.facts is not None:
        for where, what, expected, found in mismatches(game, line.facts):
            yield Diagnostic("mismatch", f"{what}: expected {flow_yaml(expected)}, found {flow_yaml(found)}", where)
        return
    before = state_of(game).position() if line.kind == "refuse" else None
    try:
        play_line(game, line)
    except IllegalMove as refusal:
        if not (line.because and line.because in refusal.reason):
            _require_meaning(game, line)
        if line.kind == "move":
            yield Diagnostic("refused", f"expected `{line.move}` to be played, but: {refusal.reason}", line.where)
        elif line.because and line.because not in refusal.reason:
            message = f"expected a reason with '{line.because}', found '{refusal.reason}'"
            yield Diagnostic("wrong-reason", message, line.where)
        elif state_of(game).position() != before:
            yield Diagnostic("changed", f"`{line.move}` was refused, but it changed the game", line.where)
    else:
        if line.kind == "refuse":
            yield Diagnostic("not-refused", f"expected `{line.move}` to be refused, but it was played", line.where)


def _require_meaning(game: Game, line: Line) -> None:
    """A misspelt move is refused whatever the rules are, so its refusal proves nothing."""
    s = state_of(game)
    # To offer a card that is not a plant, or a sum below zero, is wrong but not misspelt.
    words = ["0" if word in s.world.things["plant"] else word.removeprefix("-") for word in line.move.split()]
    words[:0] = ["do"] if words[:1] and words[0] in machine_of(program_of(game)).own_actions.by_name else []
    move = parse_move(" ".join(words), line.where)
    kind = VERBS[move.verb].about
    if move.verb == "choose" and s.questions and machine_of(program_of(game)).questions.current(s).type.name == "city":
        kind = "city"
    if kind and not isinstance(move.what, int):
        thing(s, kind, move.what, line.where)
    for fuel in move.fuels:
        thing(s, "fuel", fuel, line.where)


def rules_behind_failure(record: Record, ruleset: Ruleset) -> list[Firing]:
    """What fired since the last `expect` that held; and from the start, whatever the author wrote."""
    log, earlier, data = list[Effect](), list[Firing](), record.data
    start = Start(tuple(data["players"]), data.get("seed", 0), data.get("deal", {}), data.get("given"))
    blank = State(program_for(ruleset, len(start.players)).world, start.players, 0, {})

    def take() -> list[Firing]:
        heard, log[:] = firings(ruleset, blank, log), []
        return heard

    with suppress(RuleError, RulesetError):
        game = heard_from_start(ruleset, start, log)
        recent, checked = take(), False
        for line in record.lines:
            failed = any(check_line(game, line))
            if line.kind == "move" and checked:
                earlier, recent, checked = latest(earlier + recent), [], False
            recent += take()
            checked |= line.kind == "expect"
            if failed:
                break
        earlier = [each for each in earlier if not each.built_in] + recent
    fired = latest(earlier + take())
    if "given" in record.data or not all(each.in_setup for each in fired):
        fired = [each for each in fired if not (each.in_setup and each.built_in)]
    kept = sorted(fired, key=lambda each: not each.built_in)[-MAX_FIRINGS_SHOWN:]
    return [each for each in fired if each in kept]
