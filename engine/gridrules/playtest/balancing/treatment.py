"""Treats each flaw at its cause, by the smallest turn of one of the author's own figures that ends it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.language.rule_facts import facts
from gridrules.playtest.additions import Addition, additions_of, own_parts
from gridrules.playtest.balancing.parameters import LINKS, Parameter, layer_of, own_table_parameter
from gridrules.playtest.flaws.causes import came_up, share_in
from gridrules.playtest.flaws.experiments import Experiments
from gridrules.playtest.flaws.search import first_pump
from gridrules.playtest.flaws.symptoms import Symptom
from gridrules.playtest.flaws.verdict import Flaw
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.overlay import with_overlay
from gridrules.playtest.statistics.tally import Figures
from gridrules.source.diagnostics import RulesetError
from gridrules.source.wording import capitalised, in_words

PLANTS, TABLES = "plants", "tables"
GAMES_FOR_A_TRY = 100
_SEEDS = 20
# The tries, mildest first: what is added to links or to a plant's number, and the per cent by which a table changes.
_LINK_RISES = (1, 2, 3, 4, 6, 8, 12)
_NUMBER_RISES = (4, 8, 12, 16, 22, 30, 40)
_TABLE_CUTS, _TABLE_RISES = (-15, -30, -45, -60, -70, -80, -90), (25, 50, 100, 200, 400)
# A plant that is moved to later in the game has not been cured if its buyers still win there.
_ALSO_WATCHED = {"plant_early_wins": "plant_wins"}


class Dose(NamedTuple):
    """One try: the keys of a layer, and what they do in words."""

    layer: dict[str, Any]
    words: str


class Remedy(NamedTuple):
    """Ever stronger doses of one change. `kind` and `name` are what `--keep` calls it."""

    kind: str
    name: str
    doses: list[Dose]


class Cure(NamedTuple):
    """A dose that ends a cause's flaws. `result` is a sentence about the figure, if they have one."""

    dose: Dose
    result: str


@dataclass
class Treatment:
    """`ruleset` has the `layer` laid over the original. `untreated` says of each cause that was left why."""

    ruleset: Ruleset
    layer: dict[str, Any] = field(default_factory=dict)
    changes: list[str] = field(default_factory=list)
    # The parameters that were used, which the search for other targets must not turn back.
    fixed: list[str] = field(default_factory=list)
    untreated: list[str] = field(default_factory=list)


def merged_layers(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Both layers as one. Where they have the same plant, table or rule, the upper one's keys win."""
    both = under.keys() & over.keys()
    nested = [key for key in both if isinstance(under[key], dict) and isinstance(over[key], dict)]
    return under | over | {key: merged_layers(under[key], over[key]) for key in nested}


def treat(batch: Batch, flaws: Sequence[Flaw], keep: Sequence[str], runner: BatchRunner) -> Treatment:
    original, treatment = batch.rulesets[0], Treatment(batch.rulesets[0])
    for cause in dict.fromkeys(flaw.cause for flaw in flaws):
        own_flaws = [flaw for flaw in flaws if flaw.cause == cause]
        if any(flaw.kind == "failing-rule" for flaw in own_flaws):
            treatment.untreated.append(f"It could not change {cause}: a rule that fails must be mended by hand.")
            continue
        experiments = Experiments(replace(batch, rulesets=(treatment.ruleset,)), runner)
        remedies = list(_remedies(treatment.ruleset, batch.players, own_flaws))
        allowed = [remedy for remedy in remedies if remedy.kind not in keep and remedy.name not in keep]
        for remedy in allowed:
            if cure := _mildest_cure(remedy, own_flaws, experiments):
                treatment.layer = merged_layers(treatment.layer, cure.dose.layer)
                treatment.ruleset = with_overlay(original, treatment.layer, "the changes")
                treatment.changes.append(f"{cure.dose.words} That treats {cause}. {cure.result}".rstrip())
                treatment.fixed.append(remedy.name)
                break
        else:
            treatment.untreated.append(_why_untreated(cause, remedies, allowed))
    return treatment


def _why_untreated(cause: Addition, remedies: Sequence[Remedy], allowed: Sequence[Remedy]) -> str:
    opening = f"It could not change {cause}:"
    if allowed:
        return f"{opening} no figure for {in_words(dict.fromkeys(remedy.name for remedy in allowed))} ends the flaw."
    if remedies:
        return f"{opening} you asked to keep {in_words(dict.fromkeys(remedy.name for remedy in remedies))}."
    if cause.kind == "rule":
        return f"{opening} it reads no table of yours. Change the rule, or move its figure into a table."
    return f"{opening} that has no figure that balance can turn."


def _remedies(ruleset: Ruleset, players: int, flaws: Sequence[Flaw]) -> Iterator[Remedy]:
    for kind, name in dict.fromkeys(thing for flaw in flaws for thing in flaw.involved):
        if kind == "plant":
            yield from _plant_remedies(ruleset, players, name)
        elif kind == "rule":
            yield from _table_remedies(ruleset, players, name)
        elif kind == "region":
            links = Parameter(LINKS, name, {})
            yield Remedy(LINKS, links.name, _doses(ruleset, players, links, _LINK_RISES))


def _doses(ruleset: Ruleset, players: int, parameter: Parameter, levels: Sequence[int]) -> list[Dose]:
    contenders = len(program_for(ruleset, players).world.contenders)
    return [
        Dose(layer_of(ruleset, players, [parameter], (level,)), capitalised(parameter.describe(level, contenders)))
        for level in levels
    ]


def _plant_remedies(ruleset: Ruleset, players: int, name: str) -> Iterator[Remedy]:
    """A higher number makes a plant dearer and later. A plant that is named by its number can only be weakened."""
    plant = program_for(ruleset, players).merged.data[PLANTS][name]

    def remedy(key: str, what: str, figures: Sequence[int]) -> Remedy:
        words = f"The {what} of the plant '{name}' goes from {plant[key]} to "
        doses = [Dose({PLANTS: {name: {key: figure}}}, f"{words}{figure}.") for figure in figures]
        return Remedy(PLANTS, f"{PLANTS}.{name}", doses)

    if "number" in plant and not name.isdecimal():
        yield remedy("number", "number", [plant["number"] + rise for rise in _NUMBER_RISES])
    if plant.get("powers", 0) > 1:
        yield remedy("powers", "output", range(plant["powers"] - 1, 0, -1))


def own_tables(ruleset: Ruleset, players: int) -> list[str]:
    """The tables of numbers that the author has declared."""
    levels, tables = {part.level for part in own_parts(ruleset, players)}, program_for(ruleset, players).merged.tables
    return [name for name, table in tables.items() if table.level in levels and str(table.type) == "number"]


def _table_remedies(ruleset: Ruleset, players: int, rule_name: str) -> Iterator[Remedy]:
    rules = program_for(ruleset, players).merged.rules
    read = {name for rule in rules if rule.name == rule_name for name in facts(rule).reads}
    # A figure may be a gift or a price, so it is tried both ways.
    for levels in (_TABLE_CUTS, _TABLE_RISES):
        for name in filter(read.__contains__, own_tables(ruleset, players)):
            parameter = own_table_parameter(ruleset, name)
            distinct = {repr(parameter.cells(level)): level for level in reversed([0, *levels])}
            if changing := sorted(filter(None, distinct.values()), key=abs):
                yield Remedy(TABLES, name, _doses(ruleset, players, parameter, changing))


def has_own_figures(ruleset: Ruleset, players: int) -> bool:
    return bool(own_tables(ruleset, players)) or any(found.kind == "plant" for found in additions_of(ruleset, players))


def names_to_keep(ruleset: Ruleset, players: int) -> list[str]:
    """What `--keep` may name, of the things that only a treatment changes."""
    plants = [f"{PLANTS}.{name}" for name in program_for(ruleset, players).merged.data[PLANTS]]
    return [PLANTS, TABLES, *plants, *own_tables(ruleset, players)]


def _mildest_cure(remedy: Remedy, flaws: Sequence[Flaw], experiments: Experiments) -> Cure | None:
    """Bisects the doses, since a stronger one is taken to do at least as much."""

    @cache
    def cure_at(place: int) -> Cure | None:
        return _cure_by(remedy.doses[place], flaws, experiments)

    place = bisect_left(range(len(remedy.doses)), True, key=lambda place: bool(cure_at(place)))
    return cure_at(place) if place < len(remedy.doses) and not experiments.runner.stopped else None


def _cure_by(dose: Dose, flaws: Sequence[Flaw], experiments: Experiments) -> Cure | None:
    """Try the dose. It is a cure if it ends all of these flaws."""
    try:
        changed = with_overlay(experiments.ruleset, dose.layer, "the changes")
        program_for(changed, experiments.batch.players)
    except RulesetError:
        return None
    result = ""
    for flaw in flaws:
        if flaw.symptom:
            figures = experiments.measure(flaw.symptom, changed, GAMES_FOR_A_TRY, _SEEDS, f"Treating {flaw.cause}")
            if not _is_within_range(flaw.symptom, figures):
                return None
            result = result or _fall_in_words(flaw.symptom, figures)
        elif first_pump(replace(experiments.batch, rulesets=(changed,))):
            return None
    return Cure(dose, result)


def _is_within_range(symptom: Symptom, figures: Figures) -> bool:
    measure = _ALSO_WATCHED.get(symptom.key.measure, symptom.key.measure)
    later = symptom._replace(key=symptom.key._replace(measure=measure))
    shares = [share_in(figures, watched) for watched in (symptom, later)]
    return all(share is not None and share <= symptom.sound_up_to for share in shares)


def _fall_in_words(symptom: Symptom, figures: Figures) -> str:
    if not came_up(figures, symptom):
        return f"It then hardly came up in {GAMES_FOR_A_TRY} games."
    return f"Its figure fell from {symptom.value:.0%} to {share_in(figures, symptom):.0%} in {GAMES_FOR_A_TRY} games."
