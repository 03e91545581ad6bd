"""The Files screen, where the variant's text is edited as it is."""

from __future__ import annotations

from gridrules.editing.yaml_editing import Data
from gridrules.source.diagnostics import RulesetError
from gridrules.source.encoding import decode, unix_lines
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft
from gridrules.web.workshop.variant_files import VariantFiles


def files_screen(files: VariantFiles, ruleset_file: str | None, wanted: list[str | None]) -> Data:
    """Shows the first of the `wanted` files that is there. It needs no variant that loads."""
    names = sorted(files.editable_names(), key=lambda name: name != ruleset_file)
    name = next((file for file in (*wanted, ruleset_file) if file and file in names), "")
    try:
        text = unix_lines(decode(files.read(name) or b"", name))
    except RulesetError:
        text = None
    return {"names": names, "ruleset_file": ruleset_file, "file": name, "text": text}


def _require_own(draft: Draft, file: str) -> None:
    if file not in draft.files.editable_names():
        raise Refusal(404, f"the folder has no file called {file}")


def save_text(draft: Draft, file: str, text: str) -> str:
    _require_own(draft, file)
    windows = b"\r\n" in (draft.read(file) or b"")
    draft.write(file, (unix_lines(text).replace("\n", "\r\n") if windows else text).encode())
    return f"edit {file}"


def delete_file(draft: Draft, file: str) -> str:
    _require_own(draft, file)
    if draft.files.path(file) in draft.variant.stack.files:
        raise Refusal(422, f"your variant is made of {file}; remove what uses it first")
    draft.write(file, None)
    return f"delete {file}"


EDITS = (save_text, delete_file)
