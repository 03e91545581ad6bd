"""Playtests that differ in one thing, a setting or the number of players, set side by side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.report_data import NOTICE, Report, comparison_data, report_of
from gridrules.playtest.running.batch import Batch, label
from gridrules.playtest.running.experiment import Experiment
from gridrules.playtest.running.overlay import overlaid, setting_layer
from gridrules.playtest.running.playing import Row
from gridrules.playtest.statistics.comparison import compare
from gridrules.playtest.statistics.tally import Results
from gridrules.ruleset.layers import SHEET_SUFFIXES
from gridrules.ruleset.merging import MERGED_KEYS
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.wording import counted
from gridrules.source.yaml_reader import plain_value

PLAYERS = "players"
_EXAMPLE = "write a setting and two or more figures, as in start_money=40,50,60 or refill.FUEL=3,4,5"


class Series(NamedTuple):
    """A batch for each value of what is `varied`. `ruleset` is the label of what they all start from."""

    ruleset: str
    varied: str
    batches: dict[Any, Batch]


def by_players(batches: Sequence[Batch]) -> Series:
    return Series(label(batches[0].rulesets[0]), PLAYERS, {batch.players: batch for batch in batches})


def by_setting(batch: Batch, text: str) -> Series:
    """From `SETTING=A,B,C`. Dots lead into a setting, as in `refill.FUEL.step2` or `plants.13.powers`."""
    setting, _, listed = (part.strip() for part in text.partition("="))
    values, keys = [each.strip() for each in listed.split(",")], [key.strip() for key in setting.split(".")]
    if not all([*values, *keys]) or len(set(values)) < max(len(values), 2):
        raise error("bad-value", f"'{text}' is not something to vary", help=_EXAMPLE)
    batches = {
        value: replace(batch, rulesets=(_with_value(batch.rulesets[0], batch.players, keys, value),))
        for value in values
    }
    for each in batches.values():
        each.check()
    return Series(label(batch.rulesets[0]), setting, batches)


def _with_value(ruleset: Ruleset, players: int, keys: Sequence[str], value: str) -> Ruleset:
    merged, name = program_for(ruleset, players).merged, f"{'.'.join(keys)}={value}"
    tables, plants = merged.tables, list(merged.data["plants"])
    if keys[0] not in (known := [*tables, *(key for key in MERGED_KEYS if key != "map")]):
        raise error("unknown-setting", f"there is no setting '{keys[0]}'", help=suggest(keys[0], known, "settings"))
    # In a file, such a key would add a plant.
    if keys[0] == "plants" and keys[1:] and not {keys[1], keys[1].lstrip("0")} & {*plants}:
        raise error("unknown-setting", f"there is no plant '{keys[1]}'", help=suggest(keys[1], plants, "plants"))
    if value.lower().endswith(SHEET_SUFFIXES):
        hint = "name each spreadsheet in a ruleset file, and compare those with --against"
        raise error("bad-value", f"'{value}' is a file, and only figures can be varied", help=hint)
    nested: Any = plain_value(value)
    for key in reversed(keys[1:]):
        nested = {key: nested}
    try:
        layer = setting_layer(ruleset, keys[0], nested) if keys[0] in tables else {keys[0]: nested}
        program_for(varied := overlaid(ruleset, layer, name), players)
    except RulesetError as problem:  # its place is in a file that nobody wrote
        found = (Diagnostic(each.code, f"with {name}: {each.message}", help=each.help) for each in problem.diagnostics)
        raise RulesetError(found) from None
    return varied


def play_series(
    series: Series, experiment: Experiment, on_rows: Callable[[list[Row]], object] = lambda rows: None
) -> dict[Any, Results]:
    """By value. If the experiment is stopped, later values are missing."""
    experiment.total = sum(batch.games * len(batch.rulesets) for batch in series.batches.values())
    played: dict[Any, Results] = {}
    for value, batch in series.batches.items():
        doing = f"Playing with {counted(value, 'player') if series.varied == PLAYERS else f'{series.varied}={value}'}"
        if (results := experiment.play(batch, doing, on_rows)).games or not played:
            played[value] = results
    return played


def series_report(series: Series, played: dict[Any, Results]) -> Report:
    """`effect` compares the last value with the first, as if their games had nothing in common, which errs on the
    safe side."""
    reports = [report_of(series.batches[value], results) for value, results in played.items()]
    first, *others = (results.tallies[0] for results in played.values())
    effect = None
    if series.varied != PLAYERS:
        effect = comparison_data(compare(Results([others[-1], first]))) if others else None
        for report in reports:  # no file holds these rules, so nothing can play them again
            report["command"] = None
            report["failures"] = [{**each, "command": None, "record": None} for each in report["failures"]]
    return {
        "notice": NOTICE,
        "ruleset": series.ruleset,
        "varied": series.varied,
        "values": list(played),
        "values_asked": list(series.batches),
        "effect": effect,
        "reports": reports,
    }
