"""A report as one HTML page, which holds no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib.resources import files

from gridrules.game.failures import RuleError
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.measures import written
from gridrules.playtest.report import Report
from gridrules.render.board import Heat, Scene, board_svg
from gridrules.render.board.svg import escaped
from gridrules.render.report import sentences
from gridrules.render.report.charts import bar_chart, dot_chart, line_chart
from gridrules.render.report.report_tables import Table, difference_rows, length_rows, tables_of, well_attended
from gridrules.render.scenes import ruleset_scene
from gridrules.source.wording import counted

_SMALL, _HALF, _WIDE = 250 + 190j, 500 + 240j, 1040 + 260j
# A longer table is folded away until it is asked for.
_MOST_OPEN_ROWS = 12


def report_page(report: Report, ruleset: Ruleset) -> str:
    heading = f"Playtest of {ruleset.name}"
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    head = [
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        _text("title", heading),
        _tag("style", style),
    ]
    opening = [_text("h1", heading), *(_text("p", line) for line in sentences.opening(report))]
    body = [
        _tag("header", [*opening, _text("p", report["notice"], "notice")]),
        _tag("main", _sections(report, ruleset)),
    ]
    return f'<!DOCTYPE html>\n<html lang="en">{_tag("head", head)}{_tag("body", body)}</html>\n'


def _tag(name: str, content: str | Iterable[str], style: str = "") -> str:
    """`content` is HTML already."""
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{''.join(content)}</{name}>"


def _text(name: str, words: str, style: str = "") -> str:
    return _tag(name, escaped(words), style) if words else ""


def _section(heading: str, note: str, *parts: str, style: str = "") -> str:
    return _tag("section", [_text("h2", heading), _text("p", note, "note"), *parts], style) + "\n"


def _sections(report: Report, ruleset: Ruleset) -> Iterator[str]:
    for lead in sentences.leads(report):
        lines = _tag("ul", (_text("li", sentence) for sentence in lead.sentences))
        yield _section(lead.heading, "", lines, _text("p", lead.note, "note"), style="wide lead")
    for side in sentences.sides(report):
        for failure in side["failures"]:
            heading = f"{counted(failure['games'], 'game')} of {side['ruleset']} failed"
            yield _section(heading, failure["error"]["message"], _text("code", failure["command"]), style="wide failed")
    names = [side["ruleset"] for side in sentences.sides(report)]
    key = [_text("span", name, style) for name, style in zip(names, ("own", "other"), strict=False)]
    yield _tag("p", [*key, _text("span", sentences.how_to_read(report))], "key wide")
    if rows := [[escaped(cell) for cell in row] for row in difference_rows(report)]:
        grid = _grid(["figure", *names, "change"], rows)
        yield _section("Every difference beyond chance", "", grid, style="wide")
    if report["finished"]:
        yield _length(report)
    for topic, table in tables_of(report).items():
        pictures = _boards(report, ruleset) if topic == "cities" else _charts(report, topic, table)
        content = pictures + _figures(report, table, folded=topic in ("prices", "shortages"))
        content = _tag("div", content, "beside") if topic == "regions" else content
        yield _section(table.title, table.note, content, style="" if topic in ("steps", "order", "bots") else "wide")
    yield _section("Replaying a game", sentences.how_to_replay(report), _text("code", report["command"]), style="wide")


def _grid(headers: Sequence[str], rows: Sequence[Sequence[str]], folded: bool = False) -> str:
    """The cells are HTML already."""
    head = _tag("thead", _tag("tr", (_text("th", header) for header in headers)))
    body = _tag("tbody", (_tag("tr", (_tag("td", cell) for cell in row)) for row in rows))
    grid = _tag("div", _tag("table", [head, body]), "scrolls")
    if folded:
        return _tag("details", [_text("summary", f"The table ({counted(len(rows), 'row')})"), grid])
    return grid


def _figures(report: Report, table: Table, folded: bool) -> str:
    rows = []
    for subject in table.subjects:
        rows.append([escaped(subject)])
        for column in table.columns:
            cells = [column.cell(side, subject) for side in sentences.sides(report)]
            lines = (
                _tag("div", f"{escaped(value)} {_text('small', interval)}", style)
                for (value, interval), style in zip(cells, ("", "other"), strict=False)
            )
            rows[-1].append("".join(lines))
    return _grid(
        [table.header, *(column.header for column in table.columns)], rows, folded or len(rows) > _MOST_OPEN_ROWS
    )


def _length(report: Report) -> str:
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
    chart = bar_chart("Games by their length", "rounds", labels, series, _HALF)
    rows = [[escaped(cell) for cell in row] for row in length_rows(report)]
    return _section("Game length", "", chart, _grid(["ruleset", "rounds", "shortest", "longest"], rows))


def _charts(report: Report, topic: str, table: Table) -> str:
    def series(measure: str) -> list[Report]:
        return [side["figures"][measure] for side in sentences.sides(report)]

    fair = 1 / report["players"]
    wins = {"order": "order_wins", "regions": "region_wins", "bots": "bot_wins"}
    if topic in wins and len(table.subjects) > 1:
        axis = "wins by first city's region" if topic == "regions" else f"wins by {table.header}"
        return dot_chart(table.title, axis, table.subjects, series(wins[topic]), _HALF, fair)
    if topic == "plants":
        prices = dot_chart(table.title, "price by plant", table.subjects, series("plant_price"), _WIDE)
        return prices + dot_chart(
            table.title, "wins by plant bought", table.subjects, series("plant_wins"), _WIDE, fair
        )
    if topic not in ("prices", "shortages"):
        return ""
    by_fuel = {
        column.of: [
            well_attended(side, side["figures"][column.measure].get(column.of, {})) for side in sentences.sides(report)
        ]
        for column in table.columns
    }
    shown = (own[number] for each in by_fuel.values() for own in each for number in table.subjects if number in own)
    is_share = topic == "shortages"
    highest = 1 if is_share else max((figure["value"] for figure in shown), default=1) * 1.05
    charts = (
        _tag("figure", [_text("figcaption", fuel), line_chart(fuel, table.subjects, own, _SMALL, highest, is_share)])
        for fuel, own in by_fuel.items()
    )
    return _tag("div", charts, "multiples")


def _boards(report: Report, ruleset: Ruleset) -> str:
    try:
        scene = replace(ruleset_scene(ruleset, report["players"]), show_tracks=False, show_panels=False)
    except RuleError:
        return ""
    maps = [
        _heat_map(scene, report, "city_built", "Games in which the city is built", low_is_hot=False),
        _heat_map(scene, report, "city_round", "Round of the city's first house", low_is_hot=True),
    ]
    return _tag("div", maps, "boards")


def _heat_map(scene: Scene, report: Report, measure: str, caption: str, low_is_hot: bool) -> str:
    values = {city: figure["value"] for city, figure in report["figures"][measure].items()}
    if not values:
        return ""
    cold, hot = sorted([min(values.values()), max(values.values())], reverse=low_is_hot)
    heat = {city: (value - cold) / (hot - cold) if hot != cold else 1 for city, value in values.items()}
    legend = Heat(heat, caption, written(measure, cold), written(measure, hot))
    words = _text("figcaption", f"{caption}: {legend.low} (pale) to {legend.high} (dark)")
    return _tag("figure", [words, board_svg(replace(scene, heat=legend))])
