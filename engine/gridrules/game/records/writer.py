"""Writing a game as a record."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gridrules.game.moves import Move
from gridrules.game.start import Start, spelled_deal
from gridrules.model.state import State
from gridrules.ruleset.layers import Layer, Stack, is_path
from gridrules.ruleset.program import Program
from gridrules.source.files import relative_path, write_file
from gridrules.source.located import plain_copy
from gridrules.source.yaml_writer import dump_yaml

FORMAT = 1


def record_of(
    stack: Stack, program: Program, start: Start, state: State | None, moves: Iterable[tuple[str, Move]]
) -> dict[str, Any]:
    """A game as plain data, with files named by absolute paths.

    Without a state, set-up failed, and the seed stands in for the deal.
    """

    def named(layer: Layer, built_in_id: str) -> str:
        return built_in_id if layer.is_built_in else str(layer.absolute_path)

    record: dict[str, Any] = {"format": FORMAT, "ruleset": named(stack.chain[-1], stack.id)}
    if stack.edition_option and stack.chain[-1].group != "boards":
        record["edition"] = stack.edition_option
    if stack.added_modules:
        record["modules"] = [named(module, module.id) for module in stack.added_modules]
    record |= {"players": list(start.players), "seed": start.seed, "fingerprint": program.fingerprint}
    if deal := (spelled_deal(program, start, state) if state else plain_copy(start.deal)):
        record["deal"] = deal
    if start.given is not None:
        record["given"] = plain_copy(start.given)
    return record | {"play": [{player: str(move)} for player, move in moves]}


def record_text(record: Mapping[str, Any], folder: Path) -> str:
    """The record as the text of a file in this folder, from which it then names the ruleset's files."""

    def relative(name: str) -> str:
        return relative_path(name, folder) if is_path(name) else name

    record = {**record, "ruleset": relative(record["ruleset"])}
    if "modules" in record:
        record["modules"] = [relative(name) for name in record["modules"]]
    return dump_yaml(record)


def save_record(record: Mapping[str, Any], path: Path, *, overwrite: bool) -> None:
    write_file(path, record_text(record, path.parent), overwrite=overwrite)
