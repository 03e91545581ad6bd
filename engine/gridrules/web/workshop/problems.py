"""Diagnostics as the page shows them: in a designer's words, each with buttons that mend it or lead to its field."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridrules.editing.applying import fixes_of, is_editable
from gridrules.editing.yaml_editing import Data
from gridrules.game.moves import IllegalMove, Move
from gridrules.ruleset.blame import BrokenInheritedRule
from gridrules.ruleset.sections import SECTION_KEYS
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Put
from gridrules.source.located import Location
from gridrules.source.wording import counted, in_words, spoken
from gridrules.web.workshop.advice import ADVICE, IN_FILES, WITH_OWN_HELP
from gridrules.web.workshop.draft import Variant
from gridrules.web.workshop.places import place, place_of, table_place
from gridrules.web.workshop.variant_files import VariantFiles

# References that only a reader of the manual or of the files could follow.
_REFERENCE = re.compile(r" \(rulings? \d[^)]*\)| \((see )?[^()]*\.ya?ml:[\d:]+\)| at \S+\.ya?ml:[\d:]+")
_LOOK_UP = re.compile(r"`gridrules reference[^`]*`")
_FILES = place("Go to Files", "files")
_SWITCH_OFF = "to do without an inherited rule, first untick it at the bottom of Rules"
_MOVE_WORDS = {
    "offer": "offer plant {what} at {amount}",
    "scrap": "scrap plant {what}",
    "run": "run plant {what}",
    "build": "build in {what}",
    "do": "{what}",
}


class ProblemWriter:
    """`offer` keeps a fix, and gives the name by which the page can ask for it.

    While the files do not load, `variant` is the last one that did, and no field but theirs can mend anything.
    """

    def __init__(
        self, variant: Variant | None, files: VariantFiles, offer: Callable[[Fix], str], *, loads: bool
    ) -> None:
        self._variant, self._files, self._offer, self._loads = variant, files, offer, loads

    def without_references(self, text: str) -> str:
        text = text.replace(f"{self._files.root}{os.sep}", "")
        return _LOOK_UP.sub("the manual's reference", _REFERENCE.sub("", text))

    def words(self, text: str) -> str:
        """The text without references, and without names as the files spell them."""
        text = self.without_references(text)
        names = set(SECTION_KEYS)
        if self._variant:
            text = text.replace(f"./{self._variant.file}", self._variant.ruleset.name)
            names.update(self._variant.merged.tables, self._variant.merged.data["fuels"])
        text = re.sub(r"`([^`]*)`", lambda quoted: f"“{_move_words(quoted[1])}”", text)
        return re.sub(r"\w+", lambda word: spoken(word[0]) if word[0] in names else word[0], text)

    def advice(self, problem: Diagnostic) -> str:
        if problem.code in WITH_OWN_HELP:
            return problem.help
        if problem.suggestion:
            return f"did you mean '{problem.suggestion}'?"
        return ADVICE[problem.code].words if problem.code in ADVICE else ""

    def sentence(self, problem: Diagnostic) -> str:
        """For a refusal, which is shown beside the field that it is about."""
        message = self.words(problem.message)
        advice = _SWITCH_OFF if isinstance(problem, BrokenInheritedRule) else self.advice(problem)
        return f"{message} ({advice.removesuffix('.')})" if advice else message

    def listed(self, problems: Iterable[Diagnostic]) -> list[Data]:
        return list(map(self._problem, problems))

    def _problem(self, problem: Diagnostic) -> Data:
        """`in_files` is what the Files screen shows instead: the terminal's words, which speak of the text."""
        own = place_of(self._variant if self._loads else None, self._files, problem.where)
        message = self.words(_without_notation(problem.message) if problem.code == "mismatch" else problem.message)
        written: Data = {"severity": problem.severity, "code": problem.code, "help": self.advice(problem)}
        if own and own["screen"] == "files":
            file, line = own["options"]["file"], own["options"]["line"]
            where = f"{file}, line {line}" if line else file
            written["in_files"] = {"message": f"{where}: {problem.message}", "help": problem.help}
            if problem.code in IN_FILES:
                message = f"there is a {'mistake' if problem.severity == 'error' else 'likely slip'} in {where}"
                written["help"] = ""
        actions = [*self._fixes(problem), *self._places(problem, own)]
        return written | {"message": message, "actions": list({action["title"]: action for action in actions}.values())}

    def _fixes(self, problem: Diagnostic) -> Iterator[Data]:
        # Only a suggestion is tried out first. To try every fix of a map with many warnings would take too long.
        respellings = fixes_of(replace(problem, fixes=()))
        if problem.code in IN_FILES:
            respellings = [fix._replace(title="Correct the spelling") for fix in respellings]
        for fix in [*respellings, *problem.fixes]:
            files = [edit.file if isinstance(edit, Put) else edit.where.file for edit in fix.edits]
            if all(is_editable(file) and self._files.holds(file) for file in files):
                yield {"title": self.words(fix.title), "edit": "apply_fix", "fields": {"fix": self._offer(fix)}}

    def _places(self, problem: Diagnostic, own: Data | None) -> list[Data]:
        if not (self._variant and self._loads):
            return [own or _FILES]
        tables = self._variant.merged.tables
        found = [own] if own else []
        found += [table_place(name) for name in problem.names if name in tables and problem.kind in ("", "table")]
        screens = {known["screen"] for known in found}
        usual = ADVICE[problem.code].places if problem.code in ADVICE else ()
        found += [other for other in usual if other["options"] or other["screen"] not in screens]
        return found or [_FILES]

    def report(self, value: Any, key: str = "") -> Any:
        """What a command's JSON report has under a key, with its diagnostics and its names as the page shows them."""
        match key, value:
            case "problems" | "diagnostics", [{"code": _}, *_]:
                return self._of_a_job([_from_json(written) for written in value])
            case "name" | "scenarios", str():
                return _REFERENCE.sub("", value)
            case "flaws" | "flaws_before", dict():
                return self._flaw(value)
            case "changes" | "untreated", str():
                return self.words(value)
            case _, list():
                return [self.report(item, key) for item in value]
            case _, dict():
                return {inner_key: self.report(inner, inner_key) for inner_key, inner in value.items()}
        return value

    def _flaw(self, flaw: Data) -> Data:
        """As a problem, with the ways to its cause and to the game that shows it."""
        actions = [place_of(self._variant, self._files, Location(flaw["file"], flaw["line"]))]
        if flaw["saved_as"]:
            actions.append(place("Watch a game that shows it", "play", review=flaw["saved_as"], back="playtest"))
        return {"severity": "error", "message": self.words(flaw["text"]), "actions": list(filter(None, actions))}

    def _of_a_job(self, problems: list[Diagnostic]) -> list[Data]:
        """Outcomes that no longer need accepting come by the dozen, and are told as one."""
        needless = [problem for problem in problems if problem.code == "needless-acceptance"]
        listed = self.listed(problem for problem in problems if problem not in needless)
        if places := [[problem.where.line, problem.where.column] for problem in needless]:
            lines = {line for line, _ in places}
            message = f"you accepted a change to {counted(len(lines), 'scenario')}, which your variant no longer makes"
            forget = {"title": "Forget it", "edit": "forget_outcomes", "fields": {"places": places}}
            listed.append({"severity": "warning", "code": needless[0].code, "message": message, "actions": [forget]})
        return listed


def _from_json(written: Data) -> Diagnostic:
    where = Location(written["file"], written["line"], written["column"])
    return Diagnostic(written["code"], written["message"], where, written["help"], written["severity"])


def _without_notation(text: str) -> str:
    """A comparison of two values without the marks of a scenario file: `[bid 2..50]` is “bid 2 to 50”."""
    text = re.sub(r"\boffer (\w+) (?=\d+\.\.)", r"offer plant \1 at ", spoken(text))
    text = re.sub(r"\[\]|\{\}|\bnull\b", "none", re.sub(r"(\d)\.\.(\d)", r"\1 to \2", text))
    return text.translate(str.maketrans("[{]}", "““””"))


def _move_words(text: str) -> str:
    with suppress(IllegalMove):
        move = Move.parse(text)
        if move.verb in _MOVE_WORDS:
            words = _MOVE_WORDS[move.verb].format(what=spoken(str(move.what)), amount=move.amount)
            if move.via:
                return f"{words} by way of {spoken(move.via)}"
            return f"{words} on {in_words(move.fuels)}" if move.fuels else words
    return text
