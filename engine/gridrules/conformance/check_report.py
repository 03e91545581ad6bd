"""What `check` found in one ruleset, module or map: before play, and then in trial games."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from gridrules.conformance.invariants.trial_games import Trial, trials
from gridrules.game.inspection import with_programs
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.checks import acknowledged_flaws, has_errors
from gridrules.ruleset.checks.file_kinds import Subject
from gridrules.ruleset.merging import NO_MAP
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.shell import command_line
from gridrules.source.wording import counted, in_words


def play_trials(subject: Subject) -> list[Trial]:
    """Plays the trial games, if there is a whole game to play."""
    stack, programs = subject.findings.stack, subject.findings.programs
    if not stack or any(program.merged.game_map is NO_MAP for program in programs):
        return []
    return list(trials(with_programs(Ruleset(stack), programs)))


@dataclass
class CheckReport:
    """`name` and `edition` are as the user gave them."""

    name: str
    edition: str | None
    subject: Subject
    played: list[Trial]

    @property
    def has_bad_input(self) -> bool:
        return has_errors(self.subject.findings.diagnostics)

    @property
    def ok(self) -> bool:
        return not (self.has_bad_input or any(trial.failure for trial in self.played))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """What the files show, then each different failure of a trial game, with the way to see it again."""
        failures: dict[object, Diagnostic] = {}
        for trial in self.played:
            if failure := trial.failure:
                hint = "; ".join(filter(None, [failure.help, f"to see it again: {self._play_command(trial)}"]))
                failures.setdefault((failure.code, failure.where), replace(failure, help=hint))
        return [*self._before_failures, *failures.values()]

    @property
    def _before_failures(self) -> list[Diagnostic]:
        """What the files show, and the first warning from a trial game."""
        warnings = [trial.warning for trial in self.played if trial.warning]
        return [*self.subject.findings.diagnostics, *warnings[:1]]

    def _play_command(self, trial: Trial) -> str:
        words = ["play", self.subject.ruleset or self.name]
        for module in self.subject.modules:
            words += ["--module", module]
        if self.edition:
            words += ["--edition", self.edition]
        return command_line(*words, "--players", trial.players, "--seed", trial.seed, "--bots", trial.bot, "--log")

    @property
    def summary(self) -> str:
        counts = Counter(diagnostic.severity for diagnostic in self._before_failures)
        found = ", ".join(counted(count, severity) for severity, count in sorted(counts.items()))
        what = {"module": f" (a module, checked on {self.subject.ruleset})", "map": " (a map)", "ruleset": ""}
        failed = [trial for trial in self.played if trial.failure]
        players = in_words(list(dict.fromkeys(str(trial.players) for trial in failed or self.played)), most=8)
        if failed:
            verdicts = [found, f"a trial game failed with {players} players"]
        else:
            passed = f"{len(self.played)} trial games passed, with {players} players"
            verdicts = [found or "no errors or warnings", passed if self.played else ""]
        return f"{self.name}{what[self.subject.kind]}: {'; '.join(filter(None, verdicts))}."

    @property
    def notes(self) -> list[str]:
        return [*self._known_flaws(), *self._unread_sections()]

    def _known_flaws(self) -> list[str]:
        return [
            f"Known flaw ({code}): {sign.message}. It is kept because: {reason.strip()}"
            if sign
            else f"The known flaw '{code}' was not found before play; if it is mended, take it off `known_flaws`."
            for code, (reason, sign) in acknowledged_flaws(self.subject.findings.programs).items()
        ]

    def _unread_sections(self) -> list[str]:
        """Names the author's sections whose conditions held at no player count, so that their rules went unread."""
        stack, programs = self.subject.findings.stack, self.subject.findings.programs
        if not stack:
            return []
        read = {id(part.data) for program in programs for part in program.merged.parts}
        own = [part for layer in stack.layers if not layer.is_built_in for part in layer.parts[1:]]
        return [
            f"Not checked: the section at {part.where}, which applies only with "
            + in_words([f"{key} {value}" for key, value in part["when"].items()])
            + "."
            for part in own
            if id(part) not in read
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": self.subject.kind,
            "ruleset": self.subject.ruleset,
            "ok": self.ok,
            "diagnostics": [diagnostic.as_json() for diagnostic in self.diagnostics],
            "notes": self.notes,
            "trials": [
                trial._asdict()
                | {"failure": trial.failure and trial.failure.code, "warning": trial.warning and trial.warning.code}
                for trial in self.played
            ],
        }
