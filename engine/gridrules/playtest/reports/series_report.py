"""A series of playtests, in sentences, a table and charts that the terminal and the page share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gridrules.documents.blocks import Banner, Block, Chart, Legend, Note, ReportSection, Table
from gridrules.playtest.report_data import PlaytestReport, by_subject, figure_at, sides_of
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.charts import HALF, dot_chart
from gridrules.playtest.reports.report_tables import figure_text, in_section
from gridrules.playtest.reports.verdict_report import text_bars, verdict_sections
from gridrules.playtest.series import SeriesReport, case_name
from gridrules.playtest.statistics.measures import MEASURES, FigureKey
from gridrules.source.wording import capitalised, in_words

_TABLED = (
    "finished",
    "rounds",
    "lead_changes",
    "leader_wins",
    "comebacks",
    "step_round",
    "fuel_paid",
    "fuel_sold_out",
    "order_wins",
    "region_wins",
    "rival_wins",
    "action_uses",
    "card_price",
)
_CHARTED = ("rounds", "fuel_paid")
_MOST_CHARTS, _MOST_TEXT_CHARTS = 10, 3


def series_blocks(series: SeriesReport, name: str) -> Iterator[Block]:
    first = series["reports"][0]
    for case, report in _cases(series).items():
        yield next(verdict_sections(report, series["ruleset"], case))
    yield Banner(f"Playtest of {name}, by {series['varied']}", _opening(series), series["notice"])
    yield from _with_each_note_once([*_what_stands_out(series), *_never_used(series)])
    names = [series["ruleset"], first["against"]["ruleset"]] if first["against"] else [series["ruleset"]]
    yield Legend(names, sentences.how_to_read(first["confidence"]))
    yield from _charts(series)
    yield in_section(_figure_table(series))


def _cases(series: SeriesReport) -> dict[str, PlaytestReport]:
    """The reports, by names such as `3 players`."""
    names = [case_name(series["varied"], value) for value in series["values"]]
    return dict(zip(names, series["reports"], strict=True))


def _opening(series: SeriesReport) -> list[str]:
    first = series["reports"][0]
    bots = " and ".join(dict.fromkeys(first["bots"]))
    lines = [f"{series['ruleset']}, played by {bots} bots, from seed {first['seed']}."]
    if series["values"] != series["values_asked"] or series["reports"][-1]["games"] < first["games_asked"]:
        lines.append("Stopped early.")
    for case, report in _cases(series).items():
        for side in sides_of(report):
            name = f"{case}, {side['ruleset']}" if report["against"] else case
            lines.append(f"{name}: {sentences.endings(side, report['max_rounds'])}.")
    return lines


def _what_stands_out(series: SeriesReport) -> Iterator[ReportSection]:
    cases = _cases(series)
    if effect := series["effect"]:
        first, *_, last = cases
        yield sentences.comparison_summary(f"What {last} changes from {first}", cases[last], effect)
    for case, report in cases.items():
        yield from sentences.what_stands_out(report, series["ruleset"], case)


def _never_used(series: SeriesReport) -> Iterator[ReportSection]:
    """Each sentence once, under the cases that it holds for, with the most widely shared first."""
    cases_of: dict[str, list[str]] = {}
    for case, report in _cases(series).items():
        for sentence in sentences.never_used_sentences(report):
            cases_of.setdefault(sentence, []).append(case)
    groups: dict[tuple[str, ...], list[str]] = {}
    for sentence, cases in cases_of.items():
        groups.setdefault(tuple(cases), []).append(sentence)
    for group in sorted(groups, key=len, reverse=True):
        yield sentences.never_used_summary(groups[group], in_words(group, joiner="or"))


def _with_each_note_once(sections: Sequence[ReportSection]) -> Iterator[ReportSection]:
    """A note that several sections share is kept under the last of them."""
    for place, section in enumerate(sections):
        later_notes = [block for later in sections[place + 1 :] for block in later.blocks if isinstance(block, Note)]
        yield section._replace(blocks=[block for block in section.blocks if block not in later_notes])


def _keys(series: SeriesReport, measures: Sequence[str]) -> list[FigureKey]:
    """The figures of these measures that any report has."""
    keys = []
    for measure in measures:
        for report in series["reports"]:
            if MEASURES[measure].has_subjects:
                keys += [FigureKey(measure, subject) for subject in by_subject(report, measure)]
            elif figure_at(report, FigureKey(measure)):
                keys.append(FigureKey(measure))
    return list(dict.fromkeys(keys))


def _moved(series: SeriesReport) -> list[FigureKey]:
    """The figures that the leading sentences name. Subjects are text, as they are among a report's figures."""
    named = series["effect"]["findings"] if series["effect"] else []
    return [FigureKey(found["measure"], None if found["subject"] is None else str(found["subject"])) for found in named]


def _figure_table(series: SeriesReport) -> Table:
    rows = [
        [key.title, *(figure_text(key.measure, figure_at(report, key)) for report in series["reports"])]
        for key in dict.fromkeys([*_keys(series, _TABLED), *_moved(series)])
    ]
    return Table(["figure", *map(str, series["values"])], rows, f"{series['ruleset']}, by {series['varied']}")


def _charts(series: SeriesReport) -> Iterator[Chart]:
    """The length, the figures that moved most, and then the prices. Only the first few are also drawn in text."""
    usual, moved = _keys(series, _CHARTED), _moved(series)
    keys = list(dict.fromkeys([*usual[:1], *moved, *usual]))[:_MOST_CHARTS]
    in_text = keys[:_MOST_TEXT_CHARTS] if moved else keys[:1]
    labels = [str(value) for value in series["values"]]
    by_ruleset = list(zip(*map(sides_of, series["reports"]), strict=True))
    for key in keys:
        points = [
            {label: figure for label, side in zip(labels, sides, strict=True) if (figure := figure_at(side, key))}
            for sides in by_ruleset
        ]
        caption = f"{capitalised(key.title)}, by {series['varied']}"
        svg = dot_chart(caption, series["varied"], labels, points, HALF, 0 if MEASURES[key.measure].is_share else None)
        yield Chart(svg, caption, text_bars(key.measure, labels, points[0]) if key in in_text else "")
