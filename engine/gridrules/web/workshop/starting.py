"""The ways to fill an empty folder with a variant."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from gridrules.editing.yaml_editing import Data
from gridrules.mapmaking import map_file
from gridrules.mapmaking.geography.place_names import suggested_names
from gridrules.mapmaking.spreadsheet_import import import_map
from gridrules.mapmaking.starter_files import players_for
from gridrules.maps.checks import check_map
from gridrules.ruleset.layers import LAYER_FILE, built_in_ids, built_in_layer, built_in_names, editions_newest_first
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.shared_file import is_shared_file, unpacked
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.wording import in_words
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft
from gridrules.web.workshop.map_drafting import country_draft

_HEADING = (
    "# A variant says only how it differs from what it extends. Edit it in the workshop, or in any text editor.\n"
)


def start_screen() -> Data:
    def listed(group: str, names: Iterable[str]) -> list[Data]:
        layers = [built_in_layer(group, name) for name in names]
        return [
            {"id": layer.id, "name": layer.data.get("name", layer.id), "about": layer.data.get("about", "")}
            for layer in layers
        ]

    return {
        "editions": listed("editions", editions_newest_first()),
        "boards": listed("boards", built_in_names("boards")),
        "countries": suggested_names(),
    }


def _ruleset(draft: Draft, name: str, extends: str, **more: str) -> None:
    if extends not in (*built_in_ids(), *built_in_names("editions")):
        raise Refusal(404, f"there is no built-in ruleset called {extends}")
    data = {"format": 1, "name": name.strip() or "My variant", "extends": extends, **more}
    draft.create(LAYER_FILE, (_HEADING + dump_yaml(data)).encode())


def start_from_board(draft: Draft, name: str, edition: str, board: str) -> str:
    _ruleset(draft, name, f"{edition}/{board}")
    return "start the variant"


def start_from_country(draft: Draft, name: str, edition: str, country: str, regions: int, variation: int = 1) -> str:
    drafted = country_draft(country, regions, variation)
    return _start_on(draft, drafted, name.strip() or drafted.game_map.name, edition)


def _start_on(draft: Draft, drafted: map_file.NewMap, name: str, edition: str) -> str:
    draft.create("map.yaml", map_file.map_text(drafted).encode())
    _ruleset(draft, name, edition, map="map.yaml")
    if "cities" in drafted.proposed and (players := players_for(drafted.game_map, edition)):
        draft.change(LAYER_FILE, lambda data: data.update(players=players))
        draft.remarks.append(f"The board is for {players} players.")
    if drafted.proposed:
        draft.remarks.insert(0, f"The {in_words(drafted.proposed)} are drafted for you; change them as you like.")
    # The map shows its own warnings, but not those about how the spreadsheet was read.
    on_map = {warning.code for warning in check_map(drafted.game_map)}
    draft.remarks += drafted.remarks
    draft.remarks += [warning.message for warning in drafted.warnings if warning.code not in on_map]
    return "start the variant"


def start_from_files(draft: Draft, name: str, edition: str, uploads: dict[str, str]) -> str:
    """Start from a shared file, or from spreadsheets of cities and perhaps links. Contents come in base 64."""
    try:
        contents = {file: base64.b64decode(text, validate=True) for file, text in uploads.items()}
    except ValueError:
        raise Refusal(400, "the file did not arrive whole") from None
    if shared := next(filter(is_shared_file, contents), None):
        return unpack(draft, shared, contents[shared])
    if not 1 <= len(contents) <= 2 or any(Path(file).suffix.lower() not in TABLE_SUFFIXES for file in contents):
        raise Refusal(422, "give a spreadsheet of cities (.xlsx or .csv), perhaps with one of links; or a shared file")
    return _start_on(draft, _imported(name.strip() or "My map", contents), name, edition)


def unpack(draft: Draft, name: str, content: bytes) -> str:
    for member, data in unpacked(content, name).files.items():
        draft.create(member, data)
    return f"open {name}"


def _imported(title: str, contents: dict[str, bytes]) -> map_file.NewMap:
    with tempfile.TemporaryDirectory() as folder:
        # The names that came with them are only ever shown, never used as paths.
        paths = {Path(folder, f"{n}{Path(name).suffix.lower()}"): name for n, name in enumerate(contents)}
        for path, name in paths.items():
            path.write_bytes(contents[name])
        attempts = []
        for cities, *links in dict.fromkeys([tuple(paths), tuple(reversed(paths))]):
            try:
                return import_map(title, cities, links[0] if links else None, try_positions=True)
            except RulesetError as problem:
                attempts.append(problem.diagnostics)
        # Whichever was meant as the cities, the other order lacks columns.
        likeliest = min(attempts, key=lambda problems: sum(problem.code == "missing-column" for problem in problems))
        raise RulesetError(_named_as_uploaded(problem, paths) for problem in likeliest)


def _named_as_uploaded(problem: Diagnostic, names: dict[Path, str]) -> Diagnostic:
    file = problem.where.file
    return replace(problem, where=problem.where._replace(file=names.get(Path(file), file)))


EDITS = (start_from_board, start_from_country, start_from_files)
