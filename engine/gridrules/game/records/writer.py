"""Writing a game as a record."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gridrules.game.moves import Move
from gridrules.game.start import Start, spelled_deal
from gridrules.model.state import State
from gridrules.ruleset.layers import Layer, Stack, is_path
from gridrules.ruleset.program import Program
from gridrules.source.files import write_file
from gridrules.source.yaml_writer import dump_yaml

FORMAT = 1


def plain_data(value: Any) -> Any:
    """A copy without the places that loaded data carries."""
    if isinstance(value, Mapping):
        return {key: plain_data(inner) for key, inner in value.items()}
    return [plain_data(item) for item in value] if isinstance(value, list | tuple) else value


def record_of(
    stack: Stack, program: Program, start: Start, state: State | None, moves: Iterable[tuple[str, Move]]
) -> dict[str, Any]:
    """Files are named by absolute paths. Without a state, set-up failed, and the seed stands in for the deal."""

    def named(layer: Layer, built_in_id: str) -> str:
        return built_in_id if layer.group else str(layer.absolute_path)

    record: dict[str, Any] = {"format": FORMAT, "ruleset": named(stack.chain[-1], stack.id)}
    if stack.edition_option and stack.chain[-1].group != "boards":
        record["edition"] = stack.edition_option
    if stack.added_modules:
        record["modules"] = [named(module, module.id) for module in stack.added_modules]
    record |= {"players": list(start.players), "seed": start.seed, "fingerprint": program.fingerprint}
    if deal := (spelled_deal(program, start, state) if state else plain_data(start.deal)):
        record["deal"] = deal
    if start.given is not None:
        record["given"] = plain_data(start.given)
    return record | {"play": [{player: str(move)} for player, move in moves]}


def record_text(record: Mapping[str, Any], folder: Path) -> str:
    """The record as the text of a file in this folder, from which it then names the ruleset's files."""

    def relative(name: str) -> str:
        try:
            return Path(os.path.relpath(name, folder.resolve())).as_posix() if is_path(name) else name
        except ValueError:  # on another drive
            return name

    record = {**record, "ruleset": relative(record["ruleset"])}
    if "modules" in record:
        record["modules"] = [relative(name) for name in record["modules"]]
    return dump_yaml(record)


def save_record(record: Mapping[str, Any], path: Path, *, overwrite: bool) -> None:
    write_file(path, record_text(record, path.parent), overwrite=overwrite)
