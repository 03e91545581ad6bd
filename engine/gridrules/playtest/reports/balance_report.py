"""What `balance` did, in sentences and a table that the terminal and the page share."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from gridrules.documents.blocks import Banner, Block, Chart, Legend, ReportSection, Table, Verbatim
from gridrules.playtest.balancing.balancer import BalanceReport, GoalData, falls_short
from gridrules.playtest.balancing.goals import PRICE, ROUNDS, SHORTAGE, WINS
from gridrules.playtest.report_data import EstimateData
from gridrules.playtest.reports.charts import target_chart
from gridrules.playtest.reports.report_tables import figure_text, in_section
from gridrules.playtest.reports.sentences import bots_in_words, how_to_read, summary
from gridrules.playtest.reports.verdict_report import effort_sentences
from gridrules.playtest.statistics.measures import MEASURES, FigureKey, written
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.source.wording import capitalised, counted, in_words

When = Literal["before", "after", "like"]

_CAPTIONS = {
    ROUNDS: "Rounds in a game",
    PRICE: "Price paid for a token",
    SHORTAGE: "Rounds in which the fuel sells out",
    WINS: "Wins by first city's region",
}
_MOST_DECIMALS = 3
_GAUGE_CELLS, _GAUGE_CELLS_PER_TOLERANCE = 8, 2


def balance_blocks(report: BalanceReport, gauges: bool) -> Iterator[Block]:
    """The report for a terminal, which ends with the sentences. `gauges` adds a small chart to each row."""
    yield Banner(f"Balancing {report['ruleset']}", _opening(report), report["notice"])
    yield from (table for table in (goal_table(report, gauges), region_table(report)) if table.rows)
    key = " In the chart, [ ] is the target, o is before and * is after." if gauges else ""
    yield Legend(["after", "before"], _how_to_read(report) + key)
    yield from summaries(report)


def balance_page(report: BalanceReport, name: str, layer: str) -> Iterator[Block]:
    """The report for a page, which begins with the sentences. `layer` is the text of the file that was written."""
    yield Banner(f"Balancing {name}", _opening({**report, "ruleset": name}), report["notice"])
    yield from summaries(report)
    yield Legend(["after", "before"], f"The green band is the target. {_how_to_read(report)}")
    for measure, caption in _CAPTIONS.items():
        if goals := {str(goal["subject"] or ""): goal for goal in report["goals"] if goal["measure"] == measure}:
            after = {subject: goal["after"] for subject, goal in goals.items() if goal["after"]}
            before = {subject: goal["before"] for subject, goal in goals.items() if goal["before"]}
            bands = {subject: _band(goal) for subject, goal in goals.items()}
            yield Chart(target_chart(caption, bands, [after, before], MEASURES[measure].is_share), caption)
    yield in_section(goal_table(report))
    if report["regions"]:
        yield in_section(region_table(report))
    yield ReportSection("The new layer", [Verbatim(layer)])


def _opening(report: BalanceReport) -> list[str]:
    aim = f"like {report['like']}" if report["like"] else "to the figures given"
    games_after = report["games"]["after"]
    played = f"{counted(report['games_played'], 'game')} in all, from seed {report['seed']}."
    if report["stopped"]:
        played += f" Stopped early: this is the best so far, unconfirmed, and 'after' is from {games_after} games."
    elif report["searched"]:
        played += (
            f" After {counted(report['trials'], 'trial')}, the result was played {games_after:,} times on fresh seeds."
        )
    lines = [f"Balancing {report['ruleset']} {aim}, played by {bots_in_words(report['bots'])} bots.", played]
    if report["keep"]:
        lines.append(f"Kept as it was: {in_words(report['keep'])}.")
    return lines


def summaries(report: BalanceReport) -> Iterator[ReportSection]:
    if report["flaws"]:
        heading = "Flaws that it had found when it was stopped" if report["stopped"] else "Flaws that still stand"
        yield summary(heading, [*(flaw["text"] for flaw in report["flaws"]), *report["untreated"]])
    elif report["flaws_before"]:
        yield summary("Flaws that the changes end", [flaw["text"] for flaw in report["flaws_before"]])
    yield _what_it_changes(report)
    games = counted(report["games"]["after"], "game")
    shortfalls = [
        _shortfall(goal, bool(report["changes"]), report["too_few_games"])
        for goal in report["goals"]
        if falls_short(goal)
    ]
    if unfinished := report["games"]["unfinished"]:
        shortfalls.append(f"{unfinished} of {games} failed or did not end.")
    if shortfalls:
        heading = "What it had not reached when it was stopped" if report["stopped"] else "What it could not reach"
        yield summary(heading, shortfalls)
    elif report["changes"] and not report["flaws"]:
        doubt = f" in {games}, but that is unconfirmed, as the search was stopped early" if report["stopped"] else ""
        yield summary(
            "How it went", [f"Every figure is {_on_target(report['goals'], 'after')}{doubt}."], _not_tried(report)
        )
    if report["changes"]:
        yield _side_effects(report)


def _what_it_changes(report: BalanceReport) -> ReportSection:
    heading, note = "What it changes", ""
    if report["reached"] and not (report["searched"] or report["changes"]):
        return summary(
            heading, [f"Nothing: it is {_on_target(report['goals'], 'after')} as it is."], _not_tried(report)
        )
    if report["too_few_games"] and not report["changes"]:
        games = counted(report["games"]["before"], "game")
        return summary(heading, [f"Nothing: {games} are too few to tell any miss from luck. Ask for more games."])
    if not report["changes"]:
        return summary(heading, ["No change was found that helps."])
    if len(report["player_counts"]) > 1:
        note = f"Only games of {report['players']} were played. Other player counts are changed to match, untested."
    return summary(heading, report["changes"], note)


def _not_tried(report: BalanceReport) -> str:
    verdict = "No flaw was found." if report["judged"] else "These games give no full verdict on flaws."
    return " ".join([verdict, *effort_sentences([], report["not_tried"])])


def region_table(report: BalanceReport) -> Table:
    rows = [
        [
            region["region"],
            *(figure_text("region_starts", figure) for figure in (region["starts_before"], region["starts_after"])),
            figure_text("house_price", region["house_price_before"]),
            figure_text("house_price", region["house_price_after"]),
        ]
        for region in report["regions"]
    ]
    headers = ["region", "start here, before", "after", "a house costs, before", "after"]
    return Table(headers, rows, "Where players start")


def _side_effects(report: BalanceReport) -> ReportSection:
    heading = "Side effects"
    if effects := [effect["text"] for effect in report["side_effects"]]:
        note = "These are the main ones. Each gives the figure after the changes, and then the one before."
        return summary(heading, effects, note)
    if report["games"]["after"] < FEWEST_FOR_TEST:
        return summary(heading, [f"Too few games to tell: that takes at least {FEWEST_FOR_TEST}."])
    return summary(heading, ["None stands out from chance in these games."])


def _is_outside(goal: GoalData, value: float) -> bool:
    return abs(value - goal["target"]) > goal["tolerance"] + 1e-9


def _is_excused(goal: GoalData, when: When) -> bool:
    """For a goal that is met: whether it is a region whose wins are off target by no more than luck explains."""
    figure = goal[when]
    return goal["measure"] == WINS and figure is not None and _is_outside(goal, figure["value"])


def _on_target(goals: list[GoalData], when: When) -> str:
    return "on target (or within chance of it)" if any(_is_excused(goal, when) for goal in goals) else "on target"


def _name(goal: GoalData) -> str:
    return FigureKey(goal["measure"], goal["subject"]).title


def _band(goal: GoalData) -> tuple[float, float]:
    high = goal["target"] + goal["tolerance"]
    return max(goal["target"] - goal["tolerance"], 0), min(high, 1) if MEASURES[goal["measure"]].is_share else high


def _decimals(goal: GoalData) -> int:
    """How many more than usual it takes for a figure outside the band not to look like one of its ends."""
    values = [figure["value"] for figure in (goal["before"], goal["after"]) if figure]
    outside = [value for value in values if _is_outside(goal, value)]
    for decimals in range(_MOST_DECIMALS):
        ends = {written(goal["measure"], end, decimals) for end in _band(goal)}
        if ends.isdisjoint(written(goal["measure"], value, decimals) for value in outside):
            return decimals
    return _MOST_DECIMALS


def _figure_text(goal: GoalData, when: When) -> str:
    return figure_text(goal["measure"], goal[when], _decimals(goal))


def _band_text(goal: GoalData) -> str:
    return " to ".join(written(goal["measure"], end, _decimals(goal)) for end in _band(goal))


def _may_be_in_band(goal: GoalData, figure: EstimateData) -> bool:
    low, high = _band(goal)
    return figure["low"] is not None and figure["high"] is not None and figure["low"] <= high and figure["high"] >= low


def _shortfall(goal: GoalData, changed: bool, is_unsure: bool) -> str:
    name, after = capitalised(_name(goal)), goal["after"]
    if not after:
        reason = "nobody starts there any more" if goal["measure"] == WINS else "the games gave no figure"
        return f"{name}: {reason}."
    said = [f"{name}: {_figure_text(goal, 'after')}, where {_band_text(goal)} was wanted."]
    if changed and goal["met_before"]:
        said.append(f"It was {_on_target([goal], 'before')} before the changes, at {_figure_text(goal, 'before')}.")
    elif is_unsure or (goal["measure"] != WINS and _may_be_in_band(goal, after)):
        said.append("That is so near that it may be chance.")
    elif goal["dials"]:
        parameters = in_words(goal["dials"], joiner="or")
        said.append(f"No level of {parameters} was found that gets there and suits the rest.")
    elif not goal["kept"]:
        said.append("What moves it most is not something that balance changes.")
    if goal["kept"]:
        said.append(f"You asked to keep {in_words(goal['kept'])}, a main way to move it: try again without that.")
    return " ".join(said)


def goal_table(report: BalanceReport, gauges: bool = False) -> Table:
    headers, rows = ["figure", "before", "after", "target", "near enough", "met"], []
    for goal in report["goals"]:
        before, after = _figure_text(goal, "before"), _figure_text(goal, "after")
        target = (
            _figure_text(goal, "like") if goal["like"] else written(goal["measure"], goal["target"], _decimals(goal))
        )
        row = [_name(goal), before, after, target, _band_text(goal), _verdict(goal)]
        rows.append([*row, _gauge(goal)] if gauges else row)
    return Table([*headers, "chart"] if gauges else headers, rows, "Before, after and target")


def _verdict(goal: GoalData) -> str:
    if goal["met"] is None:
        return "-"
    if not goal["met"]:
        return "NO"
    return "within chance" if _is_excused(goal, "after") else "yes"


def _how_to_read(report: BalanceReport) -> str:
    words = how_to_read(report["confidence"])
    if any(goal["measure"] == WINS for goal in report["goals"]):
        words += " Wins vary a lot by luck: a region that is off by no more than luck explains is 'within chance'."
    return words


def _gauge(goal: GoalData) -> str:
    """A chart in one line, such as `o....[..*..].....`."""
    cells = ["."] * (2 * _GAUGE_CELLS + 1)
    edge = _GAUGE_CELLS_PER_TOLERANCE + 1
    cells[_GAUGE_CELLS - edge], cells[_GAUGE_CELLS + edge] = "[", "]"
    for figure, mark in ((goal["before"], "o"), (goal["after"], "*")):
        if figure:
            away = (figure["value"] - goal["target"]) / goal["tolerance"]
            steps = round(abs(away) * _GAUGE_CELLS_PER_TOLERANCE)
            if abs(away) > 1:  # clear of the bracket
                steps = min(steps + 2, _GAUGE_CELLS)
            cells[_GAUGE_CELLS + (steps if away > 0 else -steps)] = mark
    return "".join(cells)
