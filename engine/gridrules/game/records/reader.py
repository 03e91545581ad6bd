"""Reading records (saved games, replays and scenarios), and replaying their moves."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.moves import IllegalMove
from gridrules.game.ruleset import Ruleset
from gridrules.game.start import Start
from gridrules.ruleset.layers import is_path, read_stack
from gridrules.source.diagnostics import RulesetError, error, suggest
from gridrules.source.located import NOWHERE, Location, Map
from gridrules.source.schema import validate
from gridrules.source.yaml_reader import parse_yaml_documents, read_yaml_documents
from gridrules.source.yaml_writer import dump_yaml


class Line(NamedTuple):
    """One item of `play`. A move or a refusal has `player` and `move`; an expectation has `facts`."""

    kind: Literal["move", "refuse", "expect"]
    where: Location
    player: str = ""
    move: str = ""
    because: str | None = None
    facts: Map | None = None


@dataclass(frozen=True)
class Record:
    data: Map
    lines: tuple[Line, ...]

    @property
    def where(self) -> Location:
        return self.data.where

    @property
    def name(self) -> str:
        return str(self.data.get("name", Path(self.where.file).stem))

    @property
    def player_count(self) -> int:
        return len(self.data["players"])

    @property
    def moves(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "move"]

    @property
    def modules(self) -> list[tuple[str, Location]]:
        """Each module that it adds, with the place where it is named."""
        return [(name, self.data["modules"].at(index)) for index, name in enumerate(self.data.get("modules", ()))]

    def ruleset(self, loaded: dict[object, Ruleset] | None = None) -> Ruleset:
        """The ruleset that the record names. `loaded` shares them between records."""
        data, loaded = self.data, {} if loaded is None else loaded
        names = (data["ruleset"], *data.get("modules", ()))
        folder = Path(self.where.file).parent if any(map(is_path, names)) else None
        key = (names, data.get("edition"), folder)
        if key not in loaded:
            loaded[key] = Ruleset(read_stack(data["ruleset"], self.modules, data.get("edition"), data.at("ruleset")))
        return loaded[key]

    def start(self, ruleset: Ruleset) -> Game:
        """The game before the first line, under these rules."""
        data = self.data
        return ruleset._start(
            data["players"], data.get("seed", 0), data.get("deal", {}), data.get("given"), data.at("players")
        )

    def other_rules_note(self, game: Game) -> str:
        """A warning if the record was made under other rules than the game's; otherwise empty."""
        made_under = self.data.get("fingerprint")
        if made_under is None or game._program.has_fingerprint(str(made_under)):
            return ""
        return "this record was made under different rules: the ruleset has changed since, or is another one"


def read_records(path: Path) -> list[Record]:
    return [as_record(document) for document in read_yaml_documents(path)]


def as_record(data: Map) -> Record:
    # The schema says little about the lines, and would spend most of its time on them.
    heading = Map(data.where)
    heading.update(data)
    heading.places = data.places
    lines = data.get("play")
    if isinstance(lines, list) and all(isinstance(line, Map) for line in lines):
        del heading["play"]
    if problems := validate(heading, "record"):
        raise RulesetError(problems)
    return Record(data, tuple(_line(line, data["players"]) for line in lines or ()))


def _line(line: Map, players: list[str]) -> Line:
    keys = [key for key in line if key != "because" or "refuse" not in line]
    if len(keys) != 1:
        where = line.key_at(keys[1]) if keys else line.where
        raise error("bad-value", "each item of `play` is one move, `expect` or `refuse`", where, "start it with '- '")
    key = keys[0]
    if key in ("expect", "refuse") and not (isinstance(line[key], Map) and line[key]):
        example = "{turn: NAME}" if key == "expect" else "{NAME: MOVE}"
        raise error("wrong-type", f"`{key}` is written `{key}: {example}`", line.at(key))
    if key == "expect":
        return Line("expect", line.where, facts=line[key])
    holder = line[key] if key == "refuse" else line
    player = next(iter(holder))
    if len(holder) != 1:
        raise error("bad-value", "`refuse` holds one move; `because` goes on the line below it", holder.where)
    if player not in players:
        hint = suggest(player, [*players, "expect", "refuse"], "it can be")
        raise error("unknown-name", f"there is no player called '{player}'", holder.key_at(player), hint)
    if not isinstance(holder[player], str):
        raise error("wrong-type", "a move is text, such as `pass`", holder.at(player))
    because = str(line["because"]) if "because" in line else None
    return Line("refuse" if key == "refuse" else "move", line.where, player, holder[player], because)


def read_one_record(path: Path) -> Record:
    first, *others = read_records(path)
    if others:
        raise error("bad-value", "this file holds several records, but one is needed here", others[0].where)
    return first


def start_in(record: Mapping[str, Any]) -> Start:
    return Start(tuple(record["players"]), record.get("seed", 0), record.get("deal", {}), record.get("given"))


def moves_in(record: Mapping[str, Any]) -> list[Line]:
    """The moves of a record that is held as plain data, such as `Game.record` gives."""
    return [
        Line("move", NOWHERE, player, move)
        for item in record.get("play") or ()
        for player, move in item.items()
        if player in record["players"]
    ]


class Stop(NamedTuple):
    """The move at which a replay ended early. The first move has number 1."""

    number: int
    line: Line
    cause: IllegalMove | RuleError


def replay_lines(lines: Iterable[Line], follow: Callable[[Line], object]) -> Stop | None:
    """Hand each line to `follow`, until one is refused or makes a rule fail. None if all were followed."""
    moves_made = 0
    for line in lines:
        try:
            follow(line)
        except (IllegalMove, RuleError) as cause:
            return Stop(moves_made + 1, line, cause)
        if line.kind == "move":
            moves_made += 1
    return None


def play_line(game: Game, line: Line, play: Callable[[str], object] | None = None) -> None:
    """Make the line's move, with `play` in place of `game.play` if given. A move out of turn is illegal."""
    if not game.over and line.player != game.turn:
        raise IllegalMove(f"it is {game.turn}'s turn, not {line.player}'s")
    (play or game.play)(line.move)


def resume(record: Record, ruleset: Ruleset) -> Game:
    """The game after the record's moves. Its `expect` and `refuse` lines are passed over."""
    game = record.start(ruleset)
    stop = replay_lines(record.moves, lambda line: play_line(game, line))
    if stop is None:
        return game
    if isinstance(stop.cause, RuleError):
        raise stop.cause
    message = f"`{stop.line.move}` is refused: {stop.cause.reason}"
    raise error("illegal-move", message, stop.line.where, record.other_rules_note(game))


def load_game(record: str | os.PathLike[str] | Mapping[str, Any]) -> Game:
    """The game that a record holds, after its last move. Takes a file's path, or what `Game.record` gave.

    Raises RulesetError if it does not replay.
    """
    if isinstance(record, Mapping):
        read = as_record(parse_yaml_documents(dump_yaml(record), "record")[0])
    else:
        read = read_one_record(Path(record))
    return resume(read, read.ruleset())
