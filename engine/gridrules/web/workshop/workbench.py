"""The variant in a folder: its state, its jobs, and the one path that every edit takes."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gridrules.conformance.inheritance.accepted import accepted_file
from gridrules.editing.applying import applied
from gridrules.editing.yaml_editing import Data
from gridrules.game.ruleset import load
from gridrules.ruleset.checks import examine, has_errors
from gridrules.ruleset.layers import LAYER_FILE
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.file_kind import FileKind, apparent_kind
from gridrules.source.fixes import Fix
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.common.json_api import checked_fields
from gridrules.web.table.game_table import GameTable
from gridrules.web.workshop import (
    card_grids,
    counter_grid,
    figure_grids,
    file_editing,
    map_drafting,
    map_editing,
    modules,
    own_changes,
    own_scenarios,
    recipes,
    rule_editing,
    rule_trial,
    sentence_editing,
    starting,
)
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.job_commands import COMMANDS
from gridrules.web.workshop.jobs import Job
from gridrules.web.workshop.problems import ProblemWriter
from gridrules.web.workshop.scenario_files import OPENED_SCENARIO, keep_moves, scenario_to_review
from gridrules.web.workshop.screens import SCREENS, ScreenRequest
from gridrules.web.workshop.variant_files import RESULTS, Step, VariantFiles

_ACCEPTED = "accept a change"
_MOST_BROKEN_SHOWN = 3


_EDITORS = (
    map_editing,
    map_drafting,
    rule_trial,
    sentence_editing,
    figure_grids,
    card_grids,
    counter_grid,
    rule_editing,
    modules,
    recipes,
    own_changes,
    own_scenarios,
    file_editing,
    starting,
)
EDITS: dict[str, Callable[..., str]] = {edit.__name__: edit for module in _EDITORS for edit in module.EDITS}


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
        self._accepted_under = ""  # the version of the rules when it began
        # The fixes that the page has been offered, each under a name that starts with its version.
        self._fixes: dict[str, Fix] = {}
        self.follow()

    def follow(self) -> None:
        """Catch up with the files, whoever has changed them."""
        used = self._files_used()
        if self.files.version(used) == self.version:
            return
        # Taken before loading, so that a save made meanwhile is seen next time.
        self.version, self.file, self.broken = self.files.version(used), self._ruleset_file(), ()
        self._fixes = {}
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
        # These need more than the files.
        edits: dict[str, Callable[..., str]] = {
            **EDITS,
            "take_balance": self._take_balance,
            "keep_moves": self._keep_moves,
            "apply_fix": self._apply_fix,
            "forget_outcomes": self._forget_outcomes,
        }
        if name not in edits:
            raise Refusal(404, f"there is no edit called {name}")
        arguments = checked_fields(edits[name], json.dumps(fields))
        may_break = name == "save_text" or (name == "apply_fix" and bool(self.broken))
        self.apply(lambda draft: edits[name](draft, **arguments), may_break)
        if name == "take_balance":
            self.dismiss_job("balance")

    def _take_balance(self, draft: Draft) -> str:
        job = self.jobs.get("balance")
        if not (job and job.state == "done" and job.version == self._rules_version()):
            raise Refusal(409, "the variant has changed since that search; search again")
        return figure_grids.take_balance(draft)

    def _forget_outcomes(self, draft: Draft, places: list[list[int]]) -> str:
        job = self.jobs.get("prove")
        if not (job and job.version == self.version):  # other outcomes may stand in those places by now
            raise Refusal(409, "the variant has changed since those tests; run them again")
        return own_scenarios.forget_outcomes(draft, places)

    def _keep_moves(self, draft: Draft, name: str, moves: int) -> str:
        if not self.table:
            raise Refusal(409, "play a few moves first")
        return keep_moves(draft, self.table.seated.game, name, moves)

    def _apply_fix(self, draft: Draft, fix: str) -> str:
        if fix not in self._fixes:
            raise Refusal(409, "the variant has changed since that was offered. Look, and try again")
        title, edits = self._fixes[fix]
        for path, content in applied(edits).items():
            draft.write(self.files.label(path), content)
        return title

    def apply(self, edit: Callable[[Draft], str], may_break: bool = False) -> None:
        """Make the edit, and take it back if the variant no longer loads, unless it `may_break`."""
        draft = self.draft()
        step = draft.step(edit(draft))
        if not step.after:
            return
        self.files.replace(step.before, step.after)
        self.follow()
        try:
            if self.broken and not may_break:
                reasons = ". Also, ".join(map(self.writer().sentence, self.broken[:3]))
                raise Refusal(422, f"that was not saved, because {reasons}.")
            for check in draft.checks:
                check(self.draft().variant)
        except Refusal:
            self.files.replace(step.after, step.before)
            self.follow()
            raise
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
        self.remarks = []
        self.follow()

    def writer(self) -> ProblemWriter:
        """Puts problems into the page's words, and keeps their fixes until the files change."""
        version, fixes = self.version, self._fixes

        def offer(fix: Fix) -> str:
            name = f"{version} {hash(repr(fix))}"
            fixes[name] = fix
            return name

        return ProblemWriter(self.variant, self.files, offer, loads=not self.broken)

    def problems(self) -> list[Data]:
        """What `check` finds without playing, and the variant's own scenarios that do not hold.

        It takes a while, so the page asks once the edits pause.
        """
        writer, variant = self.writer(), None if self.broken else self.variant
        found = examine(str(self.files.root / self.file)).diagnostics if self.file else []
        if variant and not has_errors(found):
            found += own_scenarios.scenario_problems(variant)
        return writer.listed(found)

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
            "remarks": list(map(self.writer().words, self.remarks)),
            "broken": self.writer().listed(self.broken[:_MOST_BROKEN_SHOWN]),
            "screen": screen,
            "data": self._screen_data(screen, options),
        }

    def _screen_data(self, screen: str, options: Data) -> Data:
        if screen == "start":
            return starting.start_screen()
        if screen == "files" or not self.variant:
            with_mistakes = (self.files.label(problem.where.file) for problem in self.broken)
            return file_editing.files_screen(self.files, self.file, [options.get("file"), *with_mistakes])
        return SCREENS[screen](ScreenRequest(self.variant, self.files, self.writer(), options))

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
            self._accepted_under = self._rules_version()
        version = self.version if name == "prove" else self._rules_version()
        self.jobs[name] = Job([*words, "--json"], self.files.root, version)

    def _rules_version(self) -> str:
        """Changes with the files that the game is made of. Of the jobs, only the tests rest on the scenarios too."""
        return self.files.digest(self._files_used())

    def report(self, name: str) -> Data | None:
        report: Data | None = self.writer().report(self.jobs[name].report) if name in self.jobs else None
        return report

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
                self.follow()
                if "prove" in self.jobs and self._accepted_under == self._rules_version():
                    self.jobs["prove"].version = self.version  # its own change does not outdate it

    def job_states(self) -> Data:
        states = {name: job.as_json() for name, job in self.jobs.items()}
        self._note_acceptance()
        rules_version = self._rules_version() if states else ""
        for name, state in states.items():
            state["stale"] = self.jobs[name].version != (self.version if name == "prove" else rules_version)
            state["problems"] = self.writer().report(state["problems"], "problems")
        return states

    def scenario_to_review(self, file: str, line: int) -> str:
        report = self.jobs["prove"].report if "prove" in self.jobs else None
        was_run = any((test["file"], test["line"]) == (file, line) for test in (report or {}).get("tests", ()))
        if not was_run and file not in self.files.names():
            raise Refusal(404, "run the tests again: the last run has no such scenario")
        return scenario_to_review(self.files, self.draft().variant, self.files.root / file, line)

    def close(self) -> None:
        for job in self.jobs.values():
            job.cancel()
