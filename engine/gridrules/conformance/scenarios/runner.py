"""Runs one record as a test, and finds the rules that led to a failure."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gridrules.conformance.invariants.definitions import pieces_add_up
from gridrules.conformance.scenarios.trace import Firing, firings, latest
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, heard_from_start, program_for, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS, IllegalMove
from gridrules.game.positions.facts import facts_of
from gridrules.game.positions.reader import thing_named
from gridrules.game.positions.turn import parse_move
from gridrules.game.records.reader import Line, Record, play_line, start_in
from gridrules.game.ruleset import Ruleset
from gridrules.model.effects import Effect
from gridrules.model.state import State
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.yaml_writer import flow_yaml

MAX_FIRINGS_SHOWN = 14


def run_record(record: Record, ruleset: Ruleset, warnings: list[Diagnostic] | None = None) -> list[Diagnostic]:
    """Play the record, and give the failures of the first line that does not hold.

    A record that makes no sense raises RulesetError. Lines that hold, but perhaps not for the reason meant, are
    added to `warnings`.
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


def problems_with(record: Record, ruleset: Ruleset) -> tuple[Diagnostic, ...]:
    """Why the record does not pass under these rules, be it that they make nonsense of it. Empty if it passes."""
    try:
        return tuple(run_record(record, ruleset))
    except RulesetError as problem:
        return problem.diagnostics


def _out_of_turn(game: Game, line: Line) -> Iterator[Diagnostic]:
    if line.kind == "refuse" and not line.because and not game.over and line.player != game.turn:
        message = f"`{line.move}` is refused because it is {game.turn}'s turn, not {line.player}'s, so it tests no rule"
        hint = f"let {game.turn} make the move; or, if you meant this, add `because: turn` on the line below"
        yield Diagnostic("out-of-turn", message, line.where, hint, "warning")


def check_line(game: Game, line: Line) -> Iterator[Diagnostic]:
    """Follow the line, and give each way in which it does not hold."""
    if line.facts is not None:
        for where, what, expected, found in evaluate(game, facts_of(program_of(game)).mismatches, line.facts):
            yield Diagnostic("mismatch", f"{what}: expected {flow_yaml(expected)}, found {flow_yaml(found)}", where)
        return
    before = state_of(game).position() if line.kind == "refuse" else None
    try:
        play_line(game, line)
    except IllegalMove as refusal:
        if problem := refusal_problem(game, line, refusal):
            yield problem
        elif state_of(game).position() != before:
            yield Diagnostic("changed", f"`{line.move}` was refused, but it changed the game", line.where)
    else:
        if line.kind == "refuse":
            yield Diagnostic("not-refused", f"expected `{line.move}` to be refused, but it was played", line.where)


def refusal_problem(game: Game, line: Line, refusal: IllegalMove) -> Diagnostic | None:
    """What is wrong with the line's move being refused; None if the line expects just that."""
    if line.because and line.because in refusal.reason:
        return None
    _require_meaning(game, line)
    if line.kind == "move":
        return Diagnostic("refused", f"expected `{line.move}` to be played, but: {refusal.reason}", line.where)
    if line.because:
        message = f"expected a reason with '{line.because}', found '{refusal.reason}'"
        return Diagnostic("wrong-reason", message, line.where)
    return None


def _require_meaning(game: Game, line: Line) -> None:
    """Raise if the move is misspelt. It is then refused whatever the rules are, which proves nothing."""
    s, machine = state_of(game), machine_of(program_of(game))
    # To offer a card that is not a plant, or a sum below zero, is wrong but not misspelt.
    words = ["0" if word in s.world.things["plant"] else word.removeprefix("-") for word in line.move.split()]
    if words and words[0] in machine.own_actions.by_name:
        words.insert(0, "do")
    move = parse_move(" ".join(words), line.where)
    kind = VERBS[move.verb].about
    if move.verb == "choose" and s.questions and machine.questions.current(s).type.name == "city":
        kind = "city"
    if kind and not isinstance(move.what, int):
        thing_named(s, kind, move.what, line.where)
    for fuel in move.fuels:
        thing_named(s, "fuel", fuel, line.where)


def rules_behind_failure(record: Record, ruleset: Ruleset) -> list[Firing]:
    """What fired since the last `expect` that held; and from the start, whatever the author wrote."""
    start, log = start_in(record.data), list[Effect]()
    blank = State.blank(program_for(ruleset, len(start.players)).world, start.players)

    def take_firings() -> list[Firing]:
        heard = firings(ruleset, blank, log)
        log.clear()
        return heard

    fired: list[Firing] = []
    with suppress(RuleError, RulesetError):
        game, after_expect = heard_from_start(ruleset, start, log), False
        for line in record.lines:
            fired += take_firings()
            if line.kind == "move" and after_expect:
                fired, after_expect = [firing for firing in fired if not firing.built_in], False
            if any(check_line(game, line)):
                break
            after_expect = after_expect or line.kind == "expect"
    fired = latest(fired + take_firings())
    if "given" in record.data or not all(firing.in_setup for firing in fired):
        fired = [firing for firing in fired if not (firing.in_setup and firing.built_in)]
    # Where there are too many, the author's own are the last to go.
    kept = sorted(fired, key=lambda firing: not firing.built_in)[-MAX_FIRINGS_SHOWN:]
    return [firing for firing in fired if firing in kept]
