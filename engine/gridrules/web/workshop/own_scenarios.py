"""The designer's own scenarios: whether each holds, and accepting it again, renaming it and deleting it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from gridrules.conformance.file_cache import FileCache, owner_of
from gridrules.conformance.inheritance.accepted import accepted_file, accepted_text, read_accepted
from gridrules.conformance.scenarios.renewing import renewed
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.editing.yaml_editing import Data, as_saved, rewritten_yaml
from gridrules.game.failures import RuleError
from gridrules.game.records.reader import Record, read_records
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.encoding import decode, unix_lines
from gridrules.source.located import Map, plain_copy
from gridrules.source.wording import in_words, spoken
from gridrules.source.yaml_reader import read_yaml_documents
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.problems import ProblemWriter
from gridrules.web.workshop.variant_files import VariantFiles

_MOST_PLAYED = 200  # after every edit; Prove plays them all


def _ruleset_for(record: Record, variant: Variant, cache: FileCache) -> Ruleset:
    own = variant.stack.chain[-1]
    is_plain = not record.data.keys() & {"modules", "edition", "when"} and owner_of(record, own) == own.absolute_path
    return variant.ruleset if is_plain else cache.home(record)


def _tried(variant: Variant) -> Iterator[tuple[Record | None, tuple[Diagnostic, ...]]]:
    """Each scenario with what is wrong with it. One that cannot be read is None."""
    cache = FileCache()
    for record in islice(cache.scenarios(variant.stack.chain[-1]), _MOST_PLAYED):
        if isinstance(record, RulesetError):
            yield None, record.diagnostics
            continue
        try:
            yield record, problems_with(record, _ruleset_for(record, variant, cache))
        except RulesetError as problem:
            yield record, problem.diagnostics


def scenario_problems(variant: Variant) -> Iterator[Diagnostic]:
    try:
        read_accepted(accepted_file(variant.stack.chain[-1]))
    except RulesetError as problem:
        yield from problem.diagnostics
    for record, problems in _tried(variant):
        if record is None:
            yield from problems
        elif problems:
            yield Diagnostic("failing-scenario", f"your scenario '{record.name}' does not hold")


def scenario_list(variant: Variant, files: VariantFiles, writer: ProblemWriter) -> list[Data]:
    """Those that cannot be read have no `name`."""
    listed = []
    for record, problems in _tried(variant):
        where = record.where if record else problems[0].where
        entry = {"name": record and record.name, "file": files.label(where.file), "line": where.line}
        listed.append(entry | {"problems": writer.listed(problems[:3])})
    return listed


def _documents(draft: Draft, file: str, line: int) -> tuple[list[Map], int]:
    """The scenarios in a file, and the place among them of the one at this line."""
    documents = read_yaml_documents(draft.files.path(file)) if file in draft.files.names() else []
    for place, document in enumerate(documents):
        if document.where.line == line and "ruleset" in document:
            return documents, place
    raise Refusal(404, "that scenario is no longer there")


def _replace(draft: Draft, file: str, documents: list[Map], place: int, new: Data) -> None:
    changed = [new if number == place else plain_copy(old) for number, old in enumerate(documents)]
    draft.write(file, rewritten_yaml(draft.read(file) or b"", str(draft.files.path(file)), changed))


def rename_scenario(draft: Draft, file: str, line: int, name: str) -> str:
    if not name.strip():
        raise Refusal(422, "say what the scenario shows")
    documents, place = _documents(draft, file, line)
    _replace(draft, file, documents, place, plain_copy(documents[place]) | {"name": " ".join(name.split())})
    return "rename a scenario"


def delete_scenario(draft: Draft, file: str, line: int) -> str:
    documents, place = _documents(draft, file, line)
    if len(documents) == 1:
        draft.write(file, None)
        return "delete a scenario"
    content = draft.read(file) or b""
    lines = unix_lines(decode(content, file)).splitlines(keepends=True)
    breaks = [number for number, text in enumerate(lines) if text.startswith("---")]
    start = max((number for number in breaks if number < line), default=0)
    end = min((number for number in breaks if number >= line), default=len(lines))
    del lines[start : end + 1 if place == 0 else end]  # the first takes the break after it, any other the one before
    draft.write(file, as_saved("".join(lines), content, file))
    return "delete a scenario"


def accept_scenario(draft: Draft, file: str, line: int) -> str:
    documents, place = _documents(draft, file, line)
    record = read_records(draft.files.path(file))[place]
    try:
        data, cut_at, now_allowed, left_out = renewed(record, _ruleset_for(record, draft.variant, FileCache()))
    except RuleError:
        raise Refusal(422, "a rule fails in this scenario; change the rule first") from None
    except RulesetError:
        raise Refusal(422, "its position can no longer be set up; delete it, and keep a new one under Play") from None
    if not any("expect" in item or "refuse" in item for item in data["play"]):
        raise Refusal(422, "nothing would be left of it; delete it, and keep a new one under Play")
    _replace(draft, file, documents, place, data)
    if cut_at:
        cut, reason = cut_at
        draft.remarks.append(f"It now ends before {cut.player}'s move `{cut.move}`, because {reason}")
    draft.remarks += [f"It no longer expects `{allowed.move}` to be refused." for allowed in now_allowed]
    if left_out:
        names = in_words(dict.fromkeys(map(spoken, left_out)))
        draft.remarks.append(f"It no longer speaks of {names}, which could not be brought up to date.")
    return "accept a scenario"


def forget_outcomes(draft: Draft, places: list[list[int]]) -> str:
    """Drop the accepted outcomes at these places in their file, each a line and a column."""
    path = accepted_file(draft.variant.stack.chain[-1])
    entries = read_accepted(path)
    kept = [entry for entry in entries if [entry.where.line, entry.where.column] not in places]
    if kept != entries:
        draft.write(draft.files.label(path), accepted_text(kept).encode() if kept else None)
    return "forget what was accepted"


EDITS = (rename_scenario, delete_scenario, accept_scenario)
