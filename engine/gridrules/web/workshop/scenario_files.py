"""Scenarios on their way to the table, and from it."""

from __future__ import annotations

from pathlib import Path

from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.game import Game
from gridrules.ruleset.layers import is_path
from gridrules.source.file_kind import SCENARIO_FOLDER
from gridrules.source.files import write_file
from gridrules.source.located import plain_copy
from gridrules.source.yaml_reader import read_yaml_documents
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.variant_files import RESULTS, VariantFiles, file_stem

OPENED_SCENARIO = f"{RESULTS}/opened-scenario.yaml"


def scenario_to_review(files: VariantFiles, variant: Variant, path: Path, line: int) -> str:
    """Copies one scenario to where the table finds it, and sets it under the variant's rules."""
    documents = read_yaml_documents(path)
    begun = [document for document in documents if document.where.line <= line]
    record = plain_copy(begun[-1] if begun else documents[0])
    for key in ("when", "edition", "fingerprint"):
        record.pop(key, None)
    record["ruleset"] = f"../{variant.file}"
    if "modules" in record:
        record["modules"] = [str(path.parent / name) if is_path(name) else name for name in record["modules"]]
    write_file(files.path(OPENED_SCENARIO), dump_yaml(record), overwrite=True)
    return OPENED_SCENARIO


def keep_moves(draft: Draft, game: Game, name: str, moves: int) -> str:
    """Save the last moves as a scenario, with what each changed. A position alone would try no rule."""
    if not name.strip() or moves < 1:
        raise Refusal(422, "say what these moves show")
    file = draft.files.free_name(f"{SCENARIO_FOLDER}/{file_stem(name, 'moves')}")
    draft.create(file, scenario_text(game, draft.files.path(SCENARIO_FOLDER), name.strip(), moves).encode())
    draft.remarks = [f"Kept as {file}. Prove will check it from now on."]
    return "keep a scenario"
