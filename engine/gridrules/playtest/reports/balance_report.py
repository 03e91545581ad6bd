"""What `balance` did, in sentences and a table that the terminal and the page share."""

from __future__ import annotations

from gridrules.documents import blocks
from gridrules.documents.html_pages import html_page
from gridrules.playtest.balancing.goals import PRICE, ROUNDS, SHORTAGE, WINS
from gridrules.playtest.report_data import Report
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.charts import target_chart
from gridrules.playtest.reports.report_tables import figure_text
from gridrules.playtest.reports.sentences import Lead
from gridrules.playtest.statistics.measures import MEASURES, title, written
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.source.wording import capitalised, counted, in_words

_CAPTIONS = {
    ROUNDS: "Rounds in a game",
    PRICE: "Price paid for a token",
    SHORTAGE: "Rounds in which the fuel sells out",
    WINS: "Wins by first city's region",
}
_MOST_DECIMALS = 3
_GAUGE_CELLS, _GAUGE_CELLS_PER_TOLERANCE = 8, 2
GAUGE_KEY = "In the chart, [ ] is the target, o is before and * is after."


def opening(report: Report) -> list[str]:
    aim = f"like {report['like']}" if report["like"] else "to the figures given"
    games = report["games"]
    lines = [
        f"Balancing {report['ruleset']} {aim}, played by {sentences.bots_in_words(report['bots'])} bots.",
        f"{counted(report['games_played'], 'game')} in all, from seed {report['seed']}.",
    ]
    if report["stopped"]:
        lines[1] += f" Stopped early: this is the best so far, unconfirmed, and 'after' is from {games['after']} games."
    elif report["searched"]:
        trials = counted(report["trials"], "trial")
        lines[1] += f" After {trials}, the result was played {games['after']:,} times on fresh seeds."
    return lines + [f"Kept as it was: {in_words(report['keep'])}."] * bool(report["keep"])


def leads(report: Report) -> list[Lead]:
    on_target = report["reached"] and not report["searched"]
    nothing = (
        f"Nothing: it is {_on_target(report['goals'], 'after')} as it is."
        if on_target
        else "No change was found that helps."
    )
    note = ""
    if report["changes"] and len(report["player_counts"]) > 1:
        note = f"Only games of {report['players']} were played. Other player counts are changed to match, untested."
    found = [Lead("What it changes", report["changes"] or [nothing], note)]
    shortfalls = [_shortfall(goal, bool(report["changes"])) for goal in report["goals"] if _falls_short(goal)]
    if unfinished := report["games"]["unfinished"]:
        shortfalls.append(f"{unfinished} of {counted(report['games']['after'], 'game')} failed or did not end.")
    if shortfalls:
        heading = "What it had not reached when it was stopped" if report["stopped"] else "What it could not reach"
        found.append(Lead(heading, shortfalls, ""))
    elif report["changes"]:
        games = counted(report["games"]["after"], "game")
        doubt = f" in {games}, but that is unconfirmed, as the search was stopped early" * report["stopped"]
        found.append(Lead("How it went", [f"Every figure is {_on_target(report['goals'], 'after')}{doubt}."], ""))
    return [*found, _side_effects(report)] if report["changes"] else found


def _side_effects(report: Report) -> Lead:
    heading = "Side effects"
    if effects := [each["text"] for each in report["side_effects"]]:
        note = "These are the main ones. Each gives the figure after the changes, and then the one before."
        return Lead(heading, effects, note)
    if report["games"]["after"] < FEWEST_FOR_TEST:
        return Lead(heading, [f"Too few games to tell: that takes at least {FEWEST_FOR_TEST}."], "")
    return Lead(heading, ["None stands out from chance in these games."], "")


def _is_outside(goal: Report, when: str) -> bool:
    return bool(goal[when]) and abs(goal[when]["value"] - goal["target"]) > goal["tolerance"] + 1e-9


def _is_excused(goal: Report, when: str) -> bool:
    """For a goal that is met: whether it is a region whose wins are off target by no more than luck explains."""
    return goal["measure"] == WINS and _is_outside(goal, when)


def _on_target(goals: list[Report], when: str) -> str:
    return "on target" + " (or within chance of it)" * any(_is_excused(goal, when) for goal in goals)


def _falls_short(goal: Report) -> bool:
    """A region where nobody starts has no figure, and is not ahead."""
    return goal["met"] is False or (goal["met"] is None and goal["measure"] != WINS)


def _name(goal: Report) -> str:
    return title((goal["measure"], goal["subject"]))


def _band(goal: Report) -> tuple[float, float]:
    high = goal["target"] + goal["tolerance"]
    return max(goal["target"] - goal["tolerance"], 0), min(high, 1) if MEASURES[goal["measure"]].is_share else high


def _decimals(goal: Report) -> int:
    """How many more than usual it takes for a figure outside the band not to look like one of its ends."""
    outside = [goal[when]["value"] for when in ("before", "after") if _is_outside(goal, when)]
    for decimals in range(_MOST_DECIMALS):
        ends = {written(goal["measure"], end, decimals) for end in _band(goal)}
        if ends.isdisjoint(written(goal["measure"], value, decimals) for value in outside):
            return decimals
    return _MOST_DECIMALS


def _figure_text(goal: Report, when: str) -> str:
    return figure_text(goal["measure"], goal[when], _decimals(goal))


def _band_text(goal: Report) -> str:
    return " to ".join(written(goal["measure"], end, _decimals(goal)) for end in _band(goal))


def _shortfall(goal: Report, changed: bool) -> str:
    name, after, (low, high) = capitalised(_name(goal)), goal["after"], _band(goal)
    if not after:
        return f"{name}: the games gave no figure."
    said = [f"{name}: {_figure_text(goal, 'after')}, where {_band_text(goal)} was wanted."]
    if changed and goal["met_before"]:
        said.append(f"It was {_on_target([goal], 'before')} before the changes, at {_figure_text(goal, 'before')}.")
    elif goal["measure"] != WINS and after["low"] is not None and after["low"] <= high and after["high"] >= low:
        said.append("That is so near that it may be chance.")
    elif goal["dials"]:
        said.append(f"No level of {in_words(goal['dials'], joiner='or')} was found that gets there and suits the rest.")
    elif not goal["kept"]:
        said.append("What moves it most is not something that balance changes.")
    if goal["kept"]:
        said.append(f"You asked to keep {in_words(goal['kept'])}, a main way to move it: try again without that.")
    return " ".join(said)


def goal_table(report: Report, gauges: bool = False) -> blocks.Table:
    rows = []
    for goal in report["goals"]:
        before, after, like = (_figure_text(goal, when) for when in ("before", "after", "like"))
        target = like if goal["like"] else written(goal["measure"], goal["target"], _decimals(goal))
        verdict = {True: "within chance" if _is_excused(goal, "after") else "yes", False: "NO", None: "-"}[goal["met"]]
        rows.append([_name(goal), before, after, target, _band_text(goal), verdict, *[_gauge(goal)] * gauges])
    headers = ["figure", "before", "after", "target", "near enough", "met", *["chart"] * gauges]
    return blocks.Table(headers, rows, "Before, after and target")


def how_to_read(report: Report) -> str:
    regions = " Wins vary a lot by luck: a region that is off by no more than luck explains is 'within chance'."
    return sentences.how_to_read(report) + regions * any(goal["measure"] == WINS for goal in report["goals"])


def _gauge(goal: Report) -> str:
    cells = ["."] * (2 * _GAUGE_CELLS + 1)
    edge = _GAUGE_CELLS_PER_TOLERANCE + 1
    cells[_GAUGE_CELLS - edge : _GAUGE_CELLS + edge + 1] = f"[{'.' * (2 * edge - 1)}]"
    for when, mark in (("before", "o"), ("after", "*")):
        if goal[when]:
            away = (goal[when]["value"] - goal["target"]) / goal["tolerance"]
            steps = round(abs(away) * _GAUGE_CELLS_PER_TOLERANCE)
            steps = min(steps + 2, _GAUGE_CELLS) if abs(away) > 1 else steps
            cells[_GAUGE_CELLS + (steps if away > 0 else -steps)] = mark
    return "".join(cells)


def balance_page(report: Report, name: str, layer: str) -> str:
    """One self-contained page. `layer` is the text of the file that was written."""
    charts = []
    for measure, caption in _CAPTIONS.items():
        if goals := {goal["subject"] or "": goal for goal in report["goals"] if goal["measure"] == measure}:
            series = [{each: goal[when] for each, goal in goals.items() if goal[when]} for when in ("after", "before")]
            bands = {each: _band(goal) for each, goal in goals.items()}
            charts.append((caption, target_chart(caption, bands, series, MEASURES[measure].is_share)))
    return html_page(
        "experiment",
        title=f"Balancing {name}",
        opening=opening(report),
        notice=report["notice"],
        leads=leads(report),
        keys=["after", "before"],
        how_to_read=f"The green band is the target. {how_to_read(report)}",
        charts=charts,
        table=goal_table(report),
        file=layer,
    )
