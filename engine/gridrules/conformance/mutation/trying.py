"""Whether the scenarios would notice a mistake: each mutant is run against those that reach what it changes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gridrules.conformance.cases import Case
from gridrules.conformance.mutation.coverage import CoverageData, Place, ProgramKey, layer_of, place_of
from gridrules.conformance.mutation.mutants import Mutant, component_mutants, rule_mutants, table_mutants
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.game.inspection import program_for, with_programs
from gridrules.ruleset.layers import LAYER_FILE, Layer
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.program import compile_program
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.file_kind import SURVIVORS_FILE
from gridrules.source.located import Location, Map
from gridrules.source.yaml_reader import read_yaml
from gridrules.worker_pool import spread

Fate = Literal["killed", "survived", "not valid"]


class Survivor(NamedTuple):
    """`reasons_file` is where a reason is, or would be, written."""

    mutant: Mutant
    reason: str
    reasons_file: Path


@dataclass
class Mutation:
    """The counts are by layer. Mutants that are not valid rulesets are not counted."""

    killed: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    survivors: list[Survivor] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        survivors = [
            {"name": mutant.name, "file": mutant.where.file, "line": mutant.where.line, "reason": reason}
            for mutant, reason, _ in self.survivors
        ]
        return {"killed": self.killed.total(), "total": self.total.total(), "survivors": survivors}


class _MutantRunner:
    """Tries one mutant. Compiling costs far more than a scenario does, so the likeliest program goes first."""

    def __init__(self, data: CoverageData) -> None:
        # The programs that hold each rule or figure.
        self._holders: dict[Place, list[ProgramKey]] = defaultdict(list)
        self._cases: dict[ProgramKey, list[Case]] = defaultdict(list)
        # How far each scenario goes into a rule. One of the rule's own layer counts double.
        self._depths: dict[Place, Counter[Case]] = defaultdict(Counter)
        # The scenario that caught a mistake in one plant is likely to catch that in the next.
        self._catchers: list[Case] = []
        for case, points in data.reached.items():
            self._cases[case.ruleset, case.players].append(case)
            for point in points:
                is_own = case.layer is not None and case.layer.absolute_path == point.layer
                self._depths[point.owner][case] += 2 if is_own else 1
        for ruleset, players in {**data.programs, **self._cases}:
            program = program_for(ruleset, players)
            cells = [figure.cell for lookup in program.lookups.values() for figure in lookup.figures]
            for where in [*(rule.where for rule in program.merged.rules), *(cell.where for cell in cells)]:
                self._holders[place_of(where)].append((ruleset, players))
            for place in component_mutants(program.merged):
                self._holders[place].append((ruleset, players))

    def __call__(self, mutant: Mutant) -> Fate:
        owners, plan = mutant.row or (mutant.owner,), defaultdict[ProgramKey, list[Case]](list)
        holders = [program for owner in owners for program in self._holders[owner]]
        cases = [case for owner in owners for case, _ in self._depths[owner].most_common()]
        if mutant.everywhere:
            cases += [case for case in reversed(self._catchers) if (case.ruleset, case.players) in holders]
            cases += [case for program in holders for case in self._cases[program]]
        for case in dict.fromkeys(cases):
            plan[case.ruleset, case.players].append(case)
        for (ruleset, players), group in (plan or {holders[0]: []}).items():
            try:
                program = compile_program(mutant.applied(program_for(ruleset, players).merged))
            except RulesetError:
                return "not valid"
            mutated = with_programs(ruleset, [program])
            if catcher := next((case for case in group if problems_with(case.record, mutated)), None):
                if mutant.everywhere:
                    self._catchers.append(catcher)
                return "killed"
        return "survived"


def mutants_of(data: CoverageData, layer: Layer) -> list[Mutant]:
    """Those of the layer's rules, cells and components that are in force somewhere, in the order of the file."""
    live = {point.owner for point in data.sites if point.kind == "cell"}
    found: dict[Place, Iterable[Mutant]] = {}
    for (ruleset, players), layers in data.programs.items():
        merged = program_for(ruleset, players).merged
        for table in merged.tables.values():
            cells = [cell for cell in table.cells if place_of(cell.where) in live and _wrote(layer, merged, cell.where)]
            found |= table_mutants(table, cells)
        if layer.absolute_path not in layers:
            continue
        for rule in merged.rules:
            if _wrote(layer, merged, rule.where):
                found.setdefault(place_of(rule.where), rule_mutants(rule))
        for place, mistakes in component_mutants(merged).items():
            if mistakes and _wrote(layer, merged, mistakes[0].where):
                found.setdefault(place, mistakes)
    mutants, seen = [], Counter[str]()
    for mutant in (mutant for owner in sorted(found) for mutant in found[owner]):
        seen[mutant.name] += 1
        times = seen[mutant.name]
        mutants.append(replace(mutant, name=f"{mutant.name} ({times})") if times > 1 else mutant)
    return mutants


def _wrote(layer: Layer, merged: Merged, where: Location) -> bool:
    return layer_of(merged, where).absolute_path == layer.absolute_path


def mutate(data: CoverageData, jobs: int, on_progress: Callable[[int, int], object] = lambda *_: None) -> Mutation:
    """Try every mutant of the layers under study. `on_progress` hears how many are done, and of how many."""
    reasons = {layer: _reasons(layer.scenario_folder / SURVIVORS_FILE) for layer in data.layers.values()}
    mutants = [(layer, mutant) for layer in reasons for mutant in mutants_of(data, layer)]
    runner = _MutantRunner(data)
    fates = spread(runner, [mutant for _, mutant in mutants], jobs, 4, lambda done: on_progress(done, len(mutants)))
    result = Mutation()
    for (layer, mutant), fate in zip(mutants, fates, strict=True):
        result.total[layer.id] += fate != "not valid"
        result.killed[layer.id] += fate == "killed"
        if fate == "survived":
            reason = " ".join(reasons[layer].get(mutant.name, "").split())
            result.survivors.append(Survivor(mutant, reason, layer.scenario_folder / SURVIVORS_FILE))
    alive, tried = {survivor.mutant.name for survivor in result.survivors}, {mutant.name for _, mutant in mutants}
    for layer, listed in reasons.items():
        # Files that share a folder share its list, so a name unknown here may be another's.
        for name in (name for name in listed if name not in alive and (name in tried or layer.path.name == LAYER_FILE)):
            message = "a scenario now catches this mutant" if name in tried else "there is no such mutant here"
            result.warnings.append(Diagnostic("needless-reason", message, listed.key_at(name), "remove it", "warning"))
    return result


def _reasons(path: Path) -> Map:
    listed = read_yaml(path) if path.exists() else Map()
    for name, reason in listed.items():
        if not (isinstance(reason, str) and reason.strip()):
            hint = "write in words why no scenario can catch this mutant"
            raise error("wrong-type", "a survivor needs a reason", listed.key_at(name), hint)
    return listed
