"""What a scenario or a saved game mentions, found by replaying it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from gridrules.conformance.scenarios.runner import check_line
from gridrules.editing.index import MentionReader, Occurrence
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import program_for, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import VERBS, IllegalMove, Move
from gridrules.game.positions.reader import MOVE, noting_names
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.language.compiled import Named
from gridrules.model.naming import UnknownName, look_up
from gridrules.ruleset.sections import names_at
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location, Map, text_origin

# The kind of thing that follows `via`, by verb.
_VIA = {"buy": "source", "build": "route"}
# The comma between the cities of a path is a word of its own.
_WORD = re.compile(r"[^\s,]+|,")


def mentions_in_record(record: Record, ruleset: Ruleset) -> Iterator[Occurrence]:
    """Play goes on past a line that does not hold, so that a failing scenario is read to its end."""
    program = program_for(ruleset, len(record.data["players"]))
    reader, things = MentionReader(program), program.world.things
    for kind, written, where in _names_in(record, ruleset):
        if kind in program.world.names:
            with suppress(UnknownName):
                yield from reader.of_written(Named(kind, look_up(things[kind], kind, written), written), where)
    entries = {name: hook.entry for name, hook in program.values.items()}
    entries |= {name: variable.entry for name, variable in program.variables.items()}
    for path in ("given", "play/*/expect"):
        for key, where in names_at(record.data, path.split("/"), record.where):
            if key in entries:
                yield reader.of_entry(entries[key], where)


def _names_in(record: Record, ruleset: Ruleset) -> list[tuple[str, Any, Location]]:
    """Each name, with the kind of thing that the engine took it for, and its place."""
    found: list[tuple[str, Any, Location]] = []
    with noting_names(found), suppress(RulesetError, RuleError):
        game = record.start(ruleset)
        for line, item in zip(record.lines, record.data.get("play") or (), strict=True):
            if line.kind != "expect":
                found += _names_in_move(game, line.move, item.get("refuse", item).at(line.player))
            start = len(found)
            with suppress(RulesetError):
                list(check_line(game, line))
            noted, found[start:] = found[start:], []
            if line.kind == "expect":
                for kind, written, where in noted:
                    found += _names_in_move(game, written, where) if kind == MOVE else [(kind, written, where)]
        found += _names_in_outcomes(game, record.data.get("deal", Map()))
    return found


def _names_in_outcomes(game: Game, deal: Map) -> Iterator[tuple[str, Any, Location]]:
    """Only the game knows what kind of thing each of the deal's random outcomes is."""
    used = Counter[str]()
    for stream, kind, _ in state_of(game).outcomes:
        for written, where in names_at(deal, (stream, str(used[stream])), deal.where):
            yield kind, written, where
        used[stream] += 1


def _names_in_move(game: Game, text: str, where: Location) -> Iterator[tuple[str, Any, Location]]:
    origin = text_origin(text, where)
    words = list(_WORD.finditer(text))
    things = program_of(game).world.things
    first_unread = 1
    for kind in _kinds_in_move(game, text.split()):
        if span := _find_name(things.get(kind, {}), words, first_unread):
            start, end = words[span.start].start(), words[span.stop - 1].end()
            yield kind, _text_of(words, span), origin._replace(column=origin.column + start, length=end - start)
            first_unread = span.stop
        else:
            first_unread += 1


def _find_name(things: Any, words: list[re.Match[str]], start: int) -> range | None:
    """The words from `start` that name one of the things. As in play, the longest name that fits is taken."""
    for stop in range(len(words), start, -1):
        with suppress(UnknownName):
            look_up(things, "thing", _text_of(words, range(start, stop)))
            return range(start, stop)
    return None


def _text_of(words: list[re.Match[str]], span: range) -> str:
    first, last = words[span.start], words[span.stop - 1]
    return " ".join(first.string[first.start() : last.end()].split())


def _kinds_in_move(game: Game, words: list[str]) -> list[str]:
    """The kind of each part of the move after its first word. It is empty for a part that names nothing."""
    s, machine = state_of(game), machine_of(program_of(game))
    actions = machine.own_actions.by_name
    has_verb = bool(words) and words[0].lower() in VERBS
    try:
        move = Move.parse(" ".join(words if has_verb else ["do", *words]))
        action = look_up(actions, "action", str(move.what).split()[0]) if move.verb == "do" else None
    except (IllegalMove, UnknownName):
        return [VERBS[words[0].lower()].about] if has_verb else []
    if action:
        _, *arguments = (kind.name for kind in action.event.parameter_types)
        return ["", *arguments] if has_verb else arguments
    if move.verb == "choose":
        return [machine.questions.current(s).type.name] if s.questions else []
    kinds = [VERBS[move.verb].about, *("fuel" for _ in move.fuels)]
    if move.amount is not None:
        kinds.append("")
    if not move.via:
        return kinds
    is_path = move.verb == "build" and move.via.casefold() not in map(str.casefold, s.world.things["route"])
    return [*kinds, "", *(["city", ""] * len(move.via.split()) if is_path else [_VIA[move.verb]])]
