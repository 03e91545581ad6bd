"""The verdict that a report leads with, and the shape of its games. The terminal and the page share them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gridrules.documents.blocks import Block, Bullets, Note, ReportSection, Strong, Table, Verbatim
from gridrules.playtest.flaws.published import PLAYERS, published, published_wins
from gridrules.playtest.report_data import AdditionData, EstimateData, FlawData, PlaytestReport, figure_at, sides_of
from gridrules.playtest.reports.report_tables import figure_text
from gridrules.playtest.statistics.measures import MEASURES, FigureKey, written
from gridrules.source.shell import quoted
from gridrules.source.wording import capitalised, counted, in_words

MOST_ADDITIONS = 12
_SHAPE = ("lead_changes", "leader_wins", "comebacks", "margin")
_BAR_WIDTH = 40
_AFTER_A_FIX = (
    "After a fix, playtest again. Balancing can look for one if the cause is a plant, a region, "
    "or a rule that reads a table of yours."
)


def verdict_sections(report: PlaytestReport, name: str, case: str = "") -> Iterator[ReportSection]:
    """The flaws, or what was tried in vain; and then what each addition did."""
    flaws, where = report["flaws"], f"{name}, with {case}" if case else name
    told = [block for flaw in flaws for block in _flaw_blocks(flaw)]
    effort = Bullets([[sentence] for sentence in effort_sentences(report["tried"], report["not_tried"])])
    if confusion := report["confusion"]:
        advice = Verbatim(f"      To playtest with those: --bots {confusion['bot']}")
        yield ReportSection(f"No verdict on {where}", [Bullets([[confusion["text"]]]), advice, *told], style="failure")
    elif flaws:
        yield ReportSection(f"{counted(len(flaws), 'flaw')} in {where}", [*told, Note(_AFTER_A_FIX)], style="failure")
    else:
        heading = f"No flaw was found in {where}" if report["judged"] else f"No full verdict on {where}"
        yield ReportSection(heading, [effort, *_odd_shape(report)], style="summary")
    if report["additions"]:
        yield _additions(report, f"What the additions did, with {case}" if case else "What the additions did")
    if confusion or flaws:
        yield ReportSection("The search for flaws", [effort], style="summary")


def _flaw_blocks(flaw: FlawData) -> Iterator[Block]:
    yield Bullets([[flaw["text"]]])
    if flaw["command"]:
        yield Verbatim(f"      To watch it: {flaw['command']}")
    if flaw["bot"]:
        yield Verbatim(f"      To try a fix: --bots {quoted(flaw['bot'] + ',strong')}")


def _odd_shape(report: PlaytestReport) -> Iterator[Block]:
    """The figures of a game's shape that lie outside the published range by more than chance."""
    if not report["judged"] or report["contenders"] != PLAYERS:
        return
    odd = []
    for measure in _SHAPE:
        figure, (least, _, most) = figure_at(report, key := FigureKey(measure)), published(measure)
        if not figure or figure["low"] is None or figure["high"] is None:
            continue
        if figure["low"] > most or figure["high"] < least:
            usual = f"{written(measure, least)} to {written(measure, most)}"
            odd.append(f"{key.title} ({written(measure, figure['value'])}, against {usual})")
    if odd:
        yield Bullets([[f"No flaw by itself, but unlike any published board: {in_words(odd)}."]])


def effort_sentences(tried: Sequence[str], not_tried: Sequence[str]) -> list[str]:
    headed = {"Tried": tried, "Not tried": not_tried}
    return [f"{heading}: {'; '.join(things)}." for heading, things in headed.items() if things]


def _additions(report: PlaytestReport, heading: str) -> ReportSection:
    def judgement(addition: AdditionData) -> str:
        if addition["flaw"]:
            return "a flaw"
        if addition["mattered"] is False:
            return "unused"
        return "no flaw found" if report["judged"] else "not judged"

    ranked = sorted(report["additions"], key=lambda addition: not addition["flaw"])
    shown = max(MOST_ADDITIONS, sum(addition["flaw"] for addition in ranked))
    items = [
        [Strong(f"The {addition['kind']} '{addition['id']}': {judgement(addition)}."), addition["text"]]
        for addition in ranked[:shown]
    ]
    blocks: list[Block] = [Bullets(items)]
    if more := ranked[shown:]:
        blocks.append(Note(f"Not listed: {len(more)} more, none with a flaw."))
    return ReportSection(heading, blocks, style="summary")


def shape_table(report: PlaytestReport) -> Table:
    sides, rows = sides_of(report), []
    for measure in _SHAPE:
        if figure_at(report, key := FigureKey(measure)):
            is_share = MEASURES[measure].is_share
            least, _, most = published_wins(measure, report["contenders"]) if is_share else published(measure)
            figures = [figure_text(measure, figure_at(side, key)) for side in sides]
            rows.append([capitalised(key.title), *figures, f"{written(measure, least)} to {written(measure, most)}"])
    note = (
        "The leader has most cities as a round starts. The margin is over the second player, in the ranking's first "
        "score. The published boards were played by 4 strong bots."
    )
    headers = ["figure", *(side["ruleset"] for side in sides), "published boards"]
    return Table(headers, rows, "The shape of a game", note)


def text_bars(measure: str, labels: Sequence[str], points: Mapping[str, EstimateData], longest: float = 0) -> str:
    """A bar chart for a terminal. A full bar stands for `longest`, or else for the largest figure."""
    longest = longest or max((figure["value"] for figure in points.values()), default=0) or 1
    lines = []
    for label in labels:
        bar, number = "", "-"
        if figure := points.get(label):
            bar, number = "#" * round(_BAR_WIDTH * figure["value"] / longest), written(measure, figure["value"])
        lines.append(f" {label:>{max(map(len, labels))}}  {bar:<{_BAR_WIDTH}}  {number}")
    return "\n".join(lines)


def habit_table(report: PlaytestReport) -> Table:
    rows = [
        [capitalised(habit["advice"]), habit["bot"], str(habit["games"]), f"{habit['wins']:.0%}"]
        for habit in report["habits"]
    ]
    note = (
        f"Each was played by one bot among strong ones, where {1 / report['contenders']:.0%} is fair. A poor habit "
        "drops out after a few games, so only the first rows say much."
    )
    return Table(["habit", "bot", "games", "wins"], rows, "Habits", note)
