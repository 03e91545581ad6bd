"""The variant in a folder: its state, its jobs, and the one path that every edit takes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from gridrules.conformance.inheritance.accepted import accepted_file
from gridrules.editing.yaml_editing import Data
from gridrules.game.ruleset import load
from gridrules.ruleset.checks import examine
from gridrules.ruleset.layers import LAYER_FILE
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.encoding import unix_lines
from gridrules.source.file_kind import FileKind, apparent_kind
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.common.json_api import checked_fields
from gridrules.web.table.game_table import GameTable
from gridrules.web.workshop import (
    card_grids,
    counter_grid,
    figure_grids,
    map_drafting,
    map_editing,
    rule_editing,
    rule_library,
    starting,
)
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.job_commands import COMMANDS
from gridrules.web.workshop.jobs import Job
from gridrules.web.workshop.scenario_files import OPENED_SCENARIO, keep_moves, scenario_to_review
from gridrules.web.workshop.screens import SCREENS, files_screen
from gridrules.web.workshop.variant_files import RESULTS, Step, VariantFiles

_ACCEPTED = "accept a change"


def save_text(draft: Draft, file: str, text: str) -> str:
    if file not in draft.files.names():
        raise Refusal(404, f"the folder has no file called {file}")
    windows = b"\r\n" in (draft.read(file) or b"")
    draft.write(file, (unix_lines(text).replace("\n", "\r\n") if windows else text).encode())
    return f"edit {file}"


_EDITORS = (map_editing, map_drafting, figure_grids, card_grids, counter_grid, rule_editing, rule_library, starting)
EDITS: dict[str, Callable[..., str]] = {edit.__name__: edit for module in _EDITORS for edit in module.EDITS}
EDITS["save_text"] = save_text


class Workbench:
    """`variant` is the last version that loaded, and `broken` says why the files no longer do."""

    def __init__(self, folder: Path, file: str | None = None) -> None:
        self.files, self._named, self.file = VariantFiles(folder), file, file
        self.variant: Variant | None = None
        self.broken: tuple[Diagnostic, ...] = ()
        self.version = ""
        self.remarks: list[str] = []
        self._remarks_on: str | None = None
        self.table: GameTable | None = None
        self.jobs: dict[str, Job] = {}
        # While `test --accept` runs: the file that it writes, as it was.
        self._accepting: dict[str, bytes | None] = {}
        self.follow()

    def follow(self) -> None:
        """Catch up with the files, whoever has changed them."""
        used = self._files_used()
        if self.files.version(used) == self.version:
            return
        # Taken before loading, so that a save made meanwhile is seen next time.
        self.version, self.file, self.broken = self.files.version(used), self._ruleset_file(), ()
        try:
            self.variant = Variant(load(self.files.root / self.file), self.file) if self.file else None
        except RulesetError as problem:
            self.broken = problem.diagnostics
        if self._files_used() != used and self.files.version(used) == self.version:
            self.version = self.files.version(self._files_used())

    def _files_used(self) -> set[Path]:
        with_mistakes = {Path(problem.where.file) for problem in self.broken}
        return with_mistakes.union(self.variant.stack.files if self.variant else ())

    def _ruleset_file(self) -> str | None:
        names = [name for name in self.files.names() if "/" not in name]
        known = [name for name in (self._named, self.file, LAYER_FILE) if name in names]
        if known:
            return known[0]
        rulesets = [name for name in names if apparent_kind(self.files.root / name) is FileKind.RULESET]
        parents = set(map(self._parent_of, rulesets))
        return min(rulesets, key=lambda name: name in parents, default=None)

    def _parent_of(self, name: str) -> str | None:
        with suppress(RulesetError):
            return str(read_yaml(self.files.root / name).get("extends")).removeprefix("./")
        return None

    def require_current(self, version: str) -> None:
        self.follow()
        if version != self.version:
            raise Refusal(409, "the files were changed elsewhere just now, so this was not saved. Look, and try again")

    def draft(self) -> Draft:
        return Draft(self.files, None if self.broken else self.variant)

    def edit(self, name: str, fields: Data) -> None:
        # These two need more than the files.
        edits: dict[str, Callable[..., str]] = {"take_balance": self._take_balance, "keep_moves": self._keep_moves}
        edits |= EDITS
        if name not in edits:
            raise Refusal(404, f"there is no edit called {name}")
        arguments = checked_fields(edits[name], json.dumps(fields))
        self.apply(lambda draft: edits[name](draft, **arguments), may_break=name == "save_text")
        if name == "take_balance":
            self.dismiss_job("balance")

    def _take_balance(self, draft: Draft) -> str:
        job = self.jobs.get("balance")
        if not (job and job.state == "done" and job.version == self.version):
            raise Refusal(409, "the variant has changed since that search; search again")
        return figure_grids.take_balance(draft)

    def _keep_moves(self, draft: Draft, name: str, moves: int) -> str:
        if not self.table:
            raise Refusal(409, "play a few moves first")
        return keep_moves(draft, self.table.seated.game, name, moves)

    def apply(self, edit: Callable[[Draft], str], may_break: bool = False) -> None:
        """Make the edit, and take it back if the variant no longer loads, unless it `may_break`."""
        draft = self.draft()
        step = draft.step(edit(draft))
        if not step.after:
            return
        self.files.replace(step.before, step.after)
        self.follow()
        if (problems := self.broken) and not may_break:
            self.files.replace(step.after, step.before)
            self.follow()
            raise Refusal(422, f"that was not saved, because {'. Also, '.join(map(with_help, problems[:3]))}.")
        self.files.remember(step)
        self.remarks = draft.remarks or self.remarks

    def travel(self, forwards: bool) -> None:
        """Redo the next step, or undo the last."""
        steps = self.files.undone if forwards else self.files.done
        if steps and steps[-1].label == _ACCEPTED:
            self.dismiss_job("prove")
        if forwards:
            self.files.redo()
        else:
            self.files.undo()
        self.follow()

    def _for_page(self, diagnostics: Iterable[Diagnostic]) -> list[Data]:
        return [problem.as_json() | {"file": self.files.label(problem.where.file)} for problem in diagnostics]

    def problems(self) -> list[Data]:
        """All that `check` finds without playing. It takes a while, so the page asks once the edits pause."""
        return self._for_page(examine(str(self.files.root / self.file)).diagnostics) if self.file else []

    def page(self, screen: str, options: Data) -> Data:
        variant = self.variant
        if not variant:
            screen = "files" if self.file else "start"
        elif screen not in (*SCREENS, "files"):
            screen = "map"
        if screen != (self._remarks_on or screen):  # they stay until the designer moves on
            self.remarks = []
        self._remarks_on = screen if self.remarks else None
        return {
            "version": self.version,
            "folder": str(self.files.root),
            "name": variant and variant.ruleset.name,
            "remarks": self.remarks,
            "broken": self._for_page(self.broken),
            "screen": screen,
            "data": self._screen_data(screen, options),
        }

    def _screen_data(self, screen: str, options: Data) -> Data:
        if screen == "start":
            return starting.start_screen()
        if screen == "files" or not self.variant:
            with_mistakes = (self.files.label(problem.where.file) for problem in self.broken)
            return files_screen(self.files, self.file, [options.get("file"), *with_mistakes])
        return SCREENS[screen](self.variant, self.files, options)

    def history(self) -> Data:
        done, undone = self.files.done, self.files.undone
        return {"undo": done[-1].label if done else None, "redo": undone[-1].label if undone else None}

    def start_job(self, name: str, fields: Data) -> None:
        if name not in COMMANDS:
            raise Refusal(404, f"there is no job called {name}")
        words = COMMANDS[name](self.draft().variant, **checked_fields(COMMANDS[name], json.dumps(fields)))
        for word in words:
            if word.startswith(f"{RESULTS}/"):
                self.files.path(word)  # refuses a link that leads out of the folder
        self.dismiss_job(name)
        if name == "prove":
            self.files.path(OPENED_SCENARIO).unlink(missing_ok=True)
            accepted = self.files.label(accepted_file(self.draft().variant.stack.chain[-1]))
            self._accepting = {accepted: self.files.read(accepted)} if fields["accept"] else {}
        self.jobs[name] = Job([*words, "--json"], self.files.root, self.version)

    def dismiss_job(self, name: str) -> None:
        """Cancel it if it is running, or else forget its result."""
        if name in self.jobs and self.jobs[name].state == "running":
            self.jobs[name].cancel()
        else:
            self.jobs.pop(name, None)
        self._note_acceptance()

    def _note_acceptance(self) -> None:
        if self._accepting and not ("prove" in self.jobs and self.jobs["prove"].state == "running"):
            before, self._accepting = self._accepting, {}
            if (after := {name: self.files.read(name) for name in before}) != before:
                self.files.remember(Step(_ACCEPTED, before, after))

    def job_states(self) -> Data:
        states = {name: job.as_json() | {"stale": job.version != self.version} for name, job in self.jobs.items()}
        self._note_acceptance()
        return states

    def scenario_to_review(self, file: str, line: int) -> str:
        report = self.jobs["prove"].report if "prove" in self.jobs else None
        if not any((test["file"], test["line"]) == (file, line) for test in (report or {}).get("tests", ())):
            raise Refusal(404, "run the tests again: the last run has no such scenario")
        return scenario_to_review(self.files, self.draft().variant, self.files.root / file, line)

    def close(self) -> None:
        for job in self.jobs.values():
            job.cancel()


def with_help(problem: Diagnostic) -> str:
    return f"{problem.message} ({problem.help})" if problem.help else problem.message
