"""A playtest for a page: its sentences, and every table with its charts, for both rulesets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridrules.documents.blocks import (
    Banner,
    Block,
    Chart,
    Gallery,
    Legend,
    ReportSection,
    SectionStyle,
    Table,
    Verbatim,
)
from gridrules.drawing import Heat, board_svg
from gridrules.drawing.scenes import ruleset_scene
from gridrules.game.failures import RuleError
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.report_data import EstimateData, PlaytestReport, by_subject, sides_of
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.charts import HALF, SMALL, WIDE, bar_chart, dot_chart, line_chart
from gridrules.playtest.reports.report_tables import (
    difference_table,
    in_section,
    length_table,
    tables_by_topic,
    well_attended,
)
from gridrules.playtest.reports.verdict_report import habit_table, shape_table, verdict_sections
from gridrules.playtest.statistics.measures import LAST, LEADER, MEASURES, written
from gridrules.source.wording import counted

_NARROW_TOPICS = ("steps", "order", "bots", "rivals", "actions", "questions")
# By topic: the measure to chart, and the words under the chart.
_WINS = {
    "order": ("order_wins", "wins by place"),
    "bots": ("bot_wins", "wins by bot"),
    "regions": ("region_wins", "wins by first city's region"),
}
_BY_ROUND = {"prices": "fuel_price_by_round", "shortages": "fuel_sold_out_by_round"}
_MOST_ROWS_UNFOLDED = 12


def playtest_page(report: PlaytestReport, ruleset: Ruleset) -> Iterator[Block]:
    report = {**report, "ruleset": ruleset.name}  # a page travels, and a file's name means little elsewhere
    sides = sides_of(report)
    yield Banner(f"Playtest of {ruleset.name}", sentences.opening(report), report["notice"])
    yield from verdict_sections(report, report["ruleset"])
    yield from sentences.summaries(report)
    for side in sides:
        for failure in side["failures"]:
            heading = f"{counted(failure['games'], 'game')} of {side['ruleset']} failed"
            yield ReportSection(heading, [Verbatim(failure["command"] or "")], failure["error"]["message"], "failure")
    yield Legend([side["ruleset"] for side in sides], sentences.how_to_read(report["confidence"]))
    if (shape := shape_table(report)).rows:
        yield in_section(shape, [Gallery(list(_shape_charts(report)), "large")])
    if (habits := habit_table(report)).rows:
        yield in_section(habits, folded=True)
    if (differences := difference_table(report)).rows:
        yield in_section(differences)
    if report["finished"]:
        yield in_section(length_table(report), [_length_chart(report)], "half")
    for topic, table in tables_by_topic(report, sides).items():
        charts = list(_charts(report, ruleset, topic, table))
        style: SectionStyle = "half" if topic in _NARROW_TOPICS else "wide"
        if topic == "regions":
            style = "split"
        # A long table, or one that its charts repeat, is folded away until it is asked for.
        yield in_section(table, charts, style, folded=len(table.rows) > _MOST_ROWS_UNFOLDED or topic in _BY_ROUND)
    yield ReportSection("Replaying a game", [Verbatim(report["command"] or "")], sentences.how_to_replay(report))


def _shape_charts(report: PlaytestReport) -> Iterator[Chart]:
    for place in (LEADER, LAST):
        series = [well_attended(side, "place_wins_by_round", place) for side in sides_of(report)]
        rounds = sorted({number for figures in series for number in figures}, key=int)
        caption = f"How often the {place} of each round wins"
        if rounds:
            yield Chart(line_chart(caption, rounds, series, HALF, highest=1, is_share=True), caption)


def _length_chart(report: PlaytestReport) -> Chart:
    sides, series = sides_of(report), []
    lengths = [int(rounds) for side in sides for rounds in side["games_by_rounds"]]
    labels = [str(rounds) for rounds in range(min(lengths), max(lengths) + 1)]
    if any(side["unfinished"] for side in sides):
        labels.append("more")
    for side in sides:
        counts = {**side["games_by_rounds"], "more": side["unfinished"]}
        shares = {
            rounds: EstimateData(value=games / side["games"], low=None, high=None, games=games)
            for rounds, games in counts.items()
            if games
        }
        series.append(shares)
    return Chart(bar_chart("Games by their length", "rounds", labels, series, HALF))


def _charts(report: PlaytestReport, ruleset: Ruleset, topic: str, table: Table) -> Iterator[Block]:
    subjects, fair = [subject for subject, *_ in table.rows], 1 / report["contenders"]

    def dots(measure: str, axis: str, size: complex) -> Chart:
        series = [by_subject(side, measure) for side in sides_of(report)]
        return Chart(
            dot_chart(table.caption, axis, subjects, series, size, fair if MEASURES[measure].is_share else None)
        )

    if topic in _WINS and len(subjects) > 1:
        yield dots(*_WINS[topic], HALF)
    elif topic == "plants":
        yield dots("plant_price", "price by plant", WIDE)
        yield dots("plant_wins", "wins by plant bought", WIDE)
    elif topic in _BY_ROUND:
        yield Gallery(list(_fuel_charts(report, _BY_ROUND[topic], subjects)), "small")
    elif topic == "cities":
        yield Gallery(list(_heat_maps(report, ruleset)), "large")


def _fuel_charts(report: PlaytestReport, measure: str, rounds: Sequence[str]) -> Iterator[Chart]:
    """A chart for each fuel, all on one scale."""
    by_fuel = {
        fuel: [well_attended(side, measure, fuel) for side in sides_of(report)]
        for fuel in by_subject(report, "fuel_bought")
    }
    is_share = MEASURES[measure].is_share
    shown = [
        own[number]["value"] for series in by_fuel.values() for own in series for number in rounds if number in own
    ]
    highest = 1 if is_share else max(shown, default=1) * 1.05
    for fuel, series in by_fuel.items():
        yield Chart(line_chart(fuel, rounds, series, SMALL, highest, is_share), fuel)


def _heat_maps(report: PlaytestReport, ruleset: Ruleset) -> Iterator[Chart]:
    try:
        scene = replace(ruleset_scene(ruleset, report["players"]), show_tracks=False, show_panels=False)
    except RuleError:
        return
    for measure, caption, low_is_hot in (
        ("city_built", "Games in which the city is built", False),
        ("city_round", "Round of the city's first house", True),
    ):
        if values := {city: figure["value"] for city, figure in by_subject(report, measure).items()}:
            cold, hot = sorted([min(values.values()), max(values.values())], reverse=low_is_hot)
            heat = {city: (value - cold) / (hot - cold) if hot != cold else 1 for city, value in values.items()}
            legend = Heat(heat, caption, written(measure, cold), written(measure, hot))
            yield Chart(
                board_svg(replace(scene, heat=legend)), f"{caption}: {legend.low} (pale) to {legend.high} (dark)"
            )
