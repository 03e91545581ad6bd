"""A series of playtests, in sentences, a table and charts that the terminal and the page share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.documents import blocks
from gridrules.documents.html_pages import html_page
from gridrules.playtest.report_data import Report
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.charts import dot_chart
from gridrules.playtest.reports.report_tables import Figure, figure_text
from gridrules.playtest.reports.sentences import Lead
from gridrules.playtest.series import PLAYERS
from gridrules.playtest.statistics.measures import MEASURES, Key, title, written
from gridrules.source.wording import capitalised, counted, in_words

_TABLED = (
    *("finished", "rounds", "step_round", "fuel_paid", "fuel_sold_out"),
    *("order_wins", "region_wins", "rival_wins", "action_uses", "card_price"),
)
_CHARTED = ("rounds", "fuel_paid")
_MOST_CHARTS, _BAR_WIDTH = 10, 40


def _case(series: Report, value: Any) -> str:
    return counted(value, "player") if series["varied"] == PLAYERS else f"{series['varied']}={value}"


def _cases(series: Report) -> Iterator[tuple[str, Report]]:
    return zip((_case(series, value) for value in series["values"]), series["reports"], strict=True)


def opening(series: Report) -> list[str]:
    first = series["reports"][0]
    bots = " and ".join(dict.fromkeys(first["bots"]))
    lines = [f"{series['ruleset']}, played by {bots} bots, from seed {first['seed']}."]
    if series["values"] != series["values_asked"] or series["reports"][-1]["games"] < first["games_asked"]:
        lines.append("Stopped early.")
    for case, report in _cases(series):
        for side in sentences.sides(report):
            name = f"{case}, {side['ruleset']}" if report["against"] else case
            lines.append(f"{name}: {sentences.endings(side, report['max_rounds'])}.")
    return lines


def leads(series: Report) -> list[Lead]:
    found = []
    if effect := series["effect"]:
        first, last = (_case(series, series["values"][end]) for end in (0, -1))
        found.append(sentences.comparison_lead(series["reports"][-1], effect, last, first))
    unused = {}
    for value, report in zip(series["values"], series["reports"], strict=True):
        for lead in sentences.leads({**report, "ruleset": series["ruleset"]}):
            if lead.heading == sentences.NEVER_USED:
                unused[value] = lead
            else:
                found.append(lead._replace(heading=f"{lead.heading}, with {_case(series, value)}"))
    found += _said_once(series, unused)
    # A note that several leads share is given once, under the last of them.
    return [
        lead._replace(note="") if any(later.note == lead.note for later in found[place + 1 :]) else lead
        for place, lead in enumerate(found)
    ]


def _said_once(series: Report, by_value: dict[Any, Lead]) -> list[Lead]:
    """Each sentence under the values that it holds for, with the most widely shared first."""
    groups: dict[tuple[Any, ...], Lead] = {}
    for sentence, lead in {each: own for own in by_value.values() for each in own.sentences}.items():
        values = tuple(value for value, own in by_value.items() if sentence in own.sentences)
        cases = in_words([_case(series, value) for value in values], joiner="or")
        groups.setdefault(values, Lead(f"{lead.heading}, with {cases}", [], lead.note)).sentences.append(sentence)
    return [groups[values] for values in sorted(groups, key=len, reverse=True)]


def _figure(side: Report, key: Key) -> Figure | None:
    figures = side["figures"][key[0]]
    found: Figure | None = figures.get(str(key[1])) if key[1:] else figures or None
    return found


def _keys(series: Report, measures: tuple[str, ...]) -> list[Key]:
    keys: dict[Key, None] = {}
    for measure in measures:
        for report in series["reports"]:
            figures = report["figures"][measure]
            by_subject = "{it}" in MEASURES[measure].title
            keys |= dict.fromkeys([(measure, each) for each in figures] if by_subject else [(measure,)] * bool(figures))
    return list(keys)


def _moved(series: Report) -> list[Key]:
    """The figures that the leading sentences name."""
    named = series["effect"]["findings"] if series["effect"] else ()
    return [(each["measure"], *[str(each["subject"])] * (each["subject"] is not None)) for each in named]


def figure_table(series: Report) -> blocks.Table:
    rows = [
        [title(key), *(figure_text(key[0], _figure(report, key)) for report in series["reports"])]
        for key in dict.fromkeys([*_keys(series, _TABLED), *_moved(series)])
    ]
    return blocks.Table(["figure", *map(str, series["values"])], rows, f"{series['ruleset']}, by {series['varied']}")


def _charted(series: Report) -> list[Key]:
    usual = _keys(series, _CHARTED)
    return list(dict.fromkeys([*usual[:1], *_moved(series), *usual]))[:_MOST_CHARTS]


def text_charts(series: Report, most: int = 3) -> Iterator[str]:
    """Bars from zero, for the length and the figures that moved most."""
    names = [str(value) for value in series["values"]]
    for key in _charted(series)[: most if _moved(series) else 1]:
        figures = [_figure(report, key) for report in series["reports"]]
        longest = max((figure["value"] for figure in figures if figure), default=0) or 1
        lines = [f"{capitalised(title(key))}, by {series['varied']}"]
        for name, figure in zip(names, figures, strict=True):
            bar = "#" * round(_BAR_WIDTH * figure["value"] / longest) if figure else ""
            number = written(key[0], figure["value"]) if figure else "-"
            lines.append(f" {name:>{max(map(len, names))}}  {bar:<{_BAR_WIDTH}}  {number}")
        yield "\n".join(lines)


def series_page(series: Report, name: str) -> str:
    """One self-contained page."""
    labels, sides = list(map(str, series["values"])), [sentences.sides(report) for report in series["reports"]]
    charts = []
    for key in _charted(series):
        figures = [
            {label: figure for label, side in zip(labels, own, strict=True) if (figure := _figure(side, key))}
            for own in zip(*sides, strict=True)
        ]
        caption, fair = capitalised(title(key)), 0 if MEASURES[key[0]].is_share else None
        charts.append((caption, dot_chart(caption, series["varied"], labels, figures, 500 + 240j, fair)))
    return html_page(
        "experiment",
        title=f"Playtest of {name}, by {series['varied']}",
        opening=opening(series),
        notice=series["notice"],
        leads=leads(series),
        keys=[series["ruleset"], *(side["ruleset"] for side in sides[0][1:])],
        how_to_read=sentences.how_to_read(series["reports"][0]),
        charts=charts,
        table=figure_table(series),
        file="",
    )
