"""`gridrules check`: everything that can be known before play, and then some trial games."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field, replace
from typing import Any

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, say
from gridrules.conformance.invariants.trial_games import Trial, trials
from gridrules.game.inspection import with_programs
from gridrules.game.ruleset import Ruleset
from gridrules.maps.game_map import Drawing
from gridrules.maps.loading import load_map
from gridrules.ruleset.checks import acknowledged_flaws, has_errors
from gridrules.ruleset.checks.file_kinds import Subject, examine_subject
from gridrules.ruleset.merging import NO_MAP
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.shell import command_line
from gridrules.source.wording import in_words


@click.command("check")
@click.argument("names", metavar="RULESET...", nargs=-1, required=True)
@ruleset_options
@json_option
def command(names: tuple[str, ...], modules: tuple[str, ...], edition: str | None, as_json: bool) -> None:
    """Find every mistake in a ruleset, a module or a map, then play trial games at each player count.

    Exits 2 if a file has an error, and 1 if a trial game fails. Warnings alone do not fail.
    """
    reports = []
    for name in names:
        reports.append(report := Report(name, _with_drawing(name, examine_subject(name, modules, edition)), edition))
        report.play()
        if not as_json:
            for diagnostic in report.diagnostics:
                say(f"{diagnostic}\n")
            say("\n".join([report.summary, *report.notes]))
    status = max(report.status for report in reports)
    if as_json:
        print_json({"ok": not status, "checked": [report.as_json() for report in reports]})
    sys.exit(status)


def _with_drawing(name: str, subject: Subject) -> Subject:
    """With the reason, if there is one, why its map cannot be drawn as the author asks."""
    findings = subject.findings
    maps = [program.merged.game_map for program in findings.programs]
    if subject.kind == "map" and not has_errors(findings.diagnostics):
        maps.append(load_map(name))
    for game_map in {each.where: each for each in maps if each.drawing != Drawing()}.values():
        from gridrules.drawing.layout.base_map import survey  # slow to import

        try:
            survey(game_map)
        except RulesetError as problem:
            findings.diagnostics.extend(problem.diagnostics)
    return subject


@dataclass
class Report:
    name: str
    subject: Subject
    edition: str | None
    played: list[Trial] = field(default_factory=list)

    def play(self) -> None:
        _, stack, programs = self.subject.findings
        if stack and all(program.merged.game_map is not NO_MAP for program in programs):
            ruleset = Ruleset(stack)
            ruleset = with_programs(ruleset, programs)
            self.played = list(trials(ruleset))

    @property
    def status(self) -> int:
        if has_errors(self.subject.findings.diagnostics):
            return BAD_INPUT
        return FAILED if any(trial.failure for trial in self.played) else 0

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """What the files show, then each different failure of a trial game, with the way to see it again."""
        failures: dict[object, Diagnostic] = {}
        for trial in self.played:
            if failure := trial.failure:
                hint = "; ".join(filter(None, [failure.help, f"to see it again: {self._play_command(trial)}"]))
                failures.setdefault((failure.code, failure.where), replace(failure, help=hint))
        return [*self.subject.findings.diagnostics, *failures.values()]

    def _play_command(self, trial: Trial) -> str:
        words = ["play", self.subject.ruleset or self.name]
        words += [word for module in self.subject.modules for word in ("--module", module)]
        words += ["--edition", self.edition] if self.edition else []
        return command_line(*words, "--players", trial.players, "--seed", trial.seed, "--bots", trial.bot, "--log")

    @property
    def summary(self) -> str:
        severities = [each.severity for each in self.subject.findings.diagnostics]
        counts = [(severities.count(severity), severity) for severity in ("error", "warning")]
        found = ", ".join(f"{count} {word}{'s' * (count > 1)}" for count, word in counts if count)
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
        """The conditions of the author's sections that held at no player count, so that their rules went unread."""
        _, stack, programs = self.subject.findings
        read = {id(part.data) for program in programs for part in program.merged.parts}
        own = [part for layer in (stack.layers if stack else ()) if not layer.group for part in layer.parts[1:]]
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
            "ok": not self.status,
            "diagnostics": [each.as_json() for each in self.diagnostics],
            "notes": self.notes,
            "trials": [{**each._asdict(), "failure": each.failure and each.failure.code} for each in self.played],
        }
