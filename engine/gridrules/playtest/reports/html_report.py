"""A report as one HTML page, which holds no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from gridrules.documents.html_pages import html_page
from gridrules.drawing import Heat, board_svg
from gridrules.drawing.scenes import ruleset_scene
from gridrules.game.failures import RuleError
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.report_data import Report
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.charts import bar_chart, dot_chart, line_chart
from gridrules.playtest.reports.report_tables import Table, difference_table, length_table, tables_of, well_attended
from gridrules.playtest.statistics.measures import written
from gridrules.source.wording import counted

_SMALL, _HALF, _WIDE = 250 + 190j, 500 + 240j, 1040 + 260j


# A picture's caption, and its SVG.
Picture = tuple[str, str]


def report_page(report: Report, ruleset: Ruleset) -> str:
    tables = tables_of(report)
    pictures = {topic: _charts(report, topic, table) for topic, table in tables.items()}
    return html_page(
        "report",
        title=f"Playtest of {ruleset.name}",
        report=report,
        sides=sentences.sides(report),
        differences=difference_table(report),
        lengths=length_table(report),
        length_chart=report["finished"] and _length_chart(report),
        tables=tables,
        pictures=pictures | {"cities": _heat_maps(report, ruleset)},
        sentences=sentences,
        counted=counted,
    )


def _length_chart(report: Report) -> str:
    series = [
        {rounds: {"value": games / side["games"]} for rounds, games in side["games_by_rounds"].items()}
        for side in sentences.sides(report)
    ]
    lengths = [int(rounds) for own in series for rounds in own]
    labels = [str(rounds) for rounds in range(min(lengths), max(lengths) + 1)]
    for side, own in zip(sentences.sides(report), series, strict=True):
        if side["unfinished"]:
            own["more"] = {"value": side["unfinished"] / side["games"]}
    labels += ["more"] * any("more" in own for own in series)
    return bar_chart("Games by their length", "rounds", labels, series, _HALF)


def _charts(report: Report, topic: str, table: Table) -> Iterator[Picture]:
    def series(measure: str) -> list[Report]:
        return [side["figures"][measure] for side in sentences.sides(report)]

    fair = 1 / report["contenders"]
    wins = {"order": "order_wins", "regions": "region_wins", "bots": "bot_wins"}
    if topic in wins and len(table.subjects) > 1:
        axis = "wins by first city's region" if topic == "regions" else f"wins by {table.header}"
        yield "", dot_chart(table.title, axis, table.subjects, series(wins[topic]), _HALF, fair)
    elif topic == "plants":
        yield "", dot_chart(table.title, "price by plant", table.subjects, series("plant_price"), _WIDE)
        yield "", dot_chart(table.title, "wins by plant bought", table.subjects, series("plant_wins"), _WIDE, fair)
    elif topic in ("prices", "shortages"):
        yield from _fuel_charts(report, table, is_share=topic == "shortages")


def _fuel_charts(report: Report, table: Table, is_share: bool) -> Iterator[Picture]:
    by_fuel = {
        column.of: [
            well_attended(side, side["figures"][column.measure].get(column.of, {})) for side in sentences.sides(report)
        ]
        for column in table.columns
    }
    shown = (own[number] for each in by_fuel.values() for own in each for number in table.subjects if number in own)
    highest = 1 if is_share else max((figure["value"] for figure in shown), default=1) * 1.05
    for fuel, own in by_fuel.items():
        yield fuel, line_chart(fuel, table.subjects, own, _SMALL, highest, is_share)


def _heat_maps(report: Report, ruleset: Ruleset) -> Iterator[Picture]:
    try:
        scene = replace(ruleset_scene(ruleset, report["players"]), show_tracks=False, show_panels=False)
    except RuleError:
        return
    for measure, caption, low_is_hot in (
        ("city_built", "Games in which the city is built", False),
        ("city_round", "Round of the city's first house", True),
    ):
        if values := {city: figure["value"] for city, figure in report["figures"][measure].items()}:
            cold, hot = sorted([min(values.values()), max(values.values())], reverse=low_is_hot)
            heat = {city: (value - cold) / (hot - cold) if hot != cold else 1 for city, value in values.items()}
            legend = Heat(heat, caption, written(measure, cold), written(measure, hot))
            yield f"{caption}: {legend.low} (pale) to {legend.high} (dark)", board_svg(replace(scene, heat=legend))
