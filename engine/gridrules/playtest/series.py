"""Playtests that differ in one thing, a setting or the number of players, set side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.flaws.search import verdict_on
from gridrules.playtest.flaws.verdict import Verdict
from gridrules.playtest.report_data import NOTICE, ComparisonData, PlaytestReport, comparison_data, report_of
from gridrules.playtest.running.batch import Batch, label
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.overlay import setting_layer, with_overlay
from gridrules.playtest.running.playing import Row
from gridrules.playtest.statistics.comparison import compare
from gridrules.playtest.statistics.tally import Results
from gridrules.ruleset.layers import SHEET_SUFFIXES
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.wording import counted
from gridrules.source.yaml_reader import plain_value

PLAYERS = "players"
_EXAMPLE = "write a setting and two or more figures, as in start_money=40,50,60 or refill.FUEL=3,4,5"

# A number of players, or a setting's figure as it was typed.
Varied = int | str


class Series(NamedTuple):
    """A batch for each value of what is `varied`. `ruleset` is the label of what they all start from."""

    ruleset: str
    varied: str
    batches: dict[Varied, Batch]


class Playtest(NamedTuple):
    results: Results
    verdict: Verdict


class SeriesReport(TypedDict):
    """There is a report for each of the `values`. `effect` compares the last with the first."""

    notice: str
    ruleset: str
    varied: str
    values: list[Varied]
    values_asked: list[Varied]
    effect: ComparisonData | None
    reports: list[PlaytestReport]


def case_name(varied: str, value: Varied) -> str:
    return counted(int(value), "player") if varied == PLAYERS else f"{varied}={value}"


def by_players(batches: Sequence[Batch]) -> Series:
    return Series(label(batches[0].rulesets[0]), PLAYERS, {batch.players: batch for batch in batches})


def by_setting(batch: Batch, text: str) -> Series:
    """Make a series from `SETTING=A,B,C`. Dots lead into a setting: `refill.FUEL.step2`, `plants.13.powers`."""
    setting, _, listed = (part.strip() for part in text.partition("="))
    values, keys = [value.strip() for value in listed.split(",")], [key.strip() for key in setting.split(".")]
    if not all([*values, *keys]) or len(set(values)) < max(len(values), 2):
        raise error("bad-value", f"'{text}' is not something to vary", help=_EXAMPLE)
    batches: dict[Varied, Batch] = {
        value: replace(batch, rulesets=(_with_value(batch.rulesets[0], batch.players, keys, value),))
        for value in values
    }
    for varied in batches.values():
        varied.check()
    return Series(label(batch.rulesets[0]), setting, batches)


def _with_value(ruleset: Ruleset, players: int, keys: Sequence[str], value: str) -> Ruleset:
    merged, name = program_for(ruleset, players).merged, f"{'.'.join(keys)}={value}"
    setting, *inner_keys = keys
    tables, plants = merged.tables, list(merged.data["plants"])
    if setting not in (known := [*tables, *(key for key in keys_with(Trait.MERGED) if key != "map")]):
        raise error("unknown-setting", f"there is no setting '{setting}'", help=suggest(setting, known, "settings"))
    if setting == "plants" and inner_keys:
        plant = inner_keys[0]
        if plant not in plants and plant.lstrip("0") not in plants:  # in a file, such a key would add a plant
            raise error("unknown-setting", f"there is no plant '{plant}'", help=suggest(plant, plants, "plants"))
    if value.lower().endswith(SHEET_SUFFIXES):
        hint = "name each spreadsheet in a ruleset file, and compare those with --against"
        raise error("bad-value", f"'{value}' is a file, and only figures can be varied", help=hint)
    nested: Any = plain_value(value)
    for key in reversed(inner_keys):
        nested = {key: nested}
    try:
        layer = setting_layer(ruleset, setting, nested) if setting in tables else {setting: nested}
        program_for(varied := with_overlay(ruleset, layer, name), players)
    except RulesetError as problem:  # its place is in a file that nobody wrote
        raise RulesetError(
            Diagnostic(found.code, f"with {name}: {found.message}", help=found.help) for found in problem.diagnostics
        ) from None
    return varied


def play_series(
    series: Series, runner: BatchRunner, hunt: bool, on_rows: Callable[[list[Row]], object]
) -> dict[Varied, Playtest]:
    """Play the batch of each value, and look for flaws. If the runner is stopped, later values are missing."""
    runner.total = sum(batch.games * len(batch.rulesets) for batch in series.batches.values())
    played: dict[Varied, Playtest] = {}
    for value, batch in series.batches.items():
        doing = f"Playing with {case_name(series.varied, value)}"
        if (results := runner.play(batch, doing, on_rows)).games or not played:
            # No file holds a ruleset with a varied figure, so no record could name it.
            verdict = verdict_on(batch, results.tallies[0], runner, hunt, records=series.varied == PLAYERS)
            played[value] = Playtest(results, verdict)
    return played


def series_report(series: Series, played: dict[Varied, Playtest]) -> SeriesReport:
    reports = [report_of(series.batches[value], *playtest) for value, playtest in played.items()]
    first, *others = (results.tallies[0] for results, _ in played.values())
    effect = None
    if series.varied != PLAYERS:
        if others:  # as if their games had nothing in common, which errs on the safe side
            effect = comparison_data(compare(others[-1].figures, first.figures))
        for report in reports:  # no file holds these rules, so nothing can play them again
            report["command"] = None
            for failure in report["failures"]:
                failure["command"] = failure["record"] = None
    return {
        "notice": NOTICE,
        "ruleset": series.ruleset,
        "varied": series.varied,
        "values": list(played),
        "values_asked": list(series.batches),
        "effect": effect,
        "reports": reports,
    }
