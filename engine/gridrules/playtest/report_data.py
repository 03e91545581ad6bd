"""A batch's results as plain data: what `--json` prints, and what the tables and the page are made from.

It holds no timings, so the same batch always gives the same report.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict, cast

from gridrules.bots.habits import Persona
from gridrules.game.inspection import program_for
from gridrules.playtest.flaws.accounts import account_of
from gridrules.playtest.flaws.habit_race import HabitScore
from gridrules.playtest.flaws.verdict import Flaw, Verdict
from gridrules.playtest.running.batch import Batch, label
from gridrules.playtest.statistics.comparison import Comparison, compare, set_beside
from gridrules.playtest.statistics.findings import Finding, findings_of
from gridrules.playtest.statistics.measures import LENGTH, MEASURES, WIN, FigureKey, Subject
from gridrules.playtest.statistics.novelties import never_used, own_rules
from gridrules.playtest.statistics.significance import CONFIDENCE, ERROR_RATE, Estimate, estimate, p_value
from gridrules.playtest.statistics.tally import Figures, Results

NOTICE = "These are bots' games. They show what the rules do to these bots; people may play quite differently."
DECIMALS = 4


class EstimateData(TypedDict):
    value: float
    low: float | None
    high: float | None
    games: int


class FindingData(TypedDict):
    measure: str
    subject: Subject | None
    text: str


class DifferenceData(FindingData):
    value: float
    against: float
    change: EstimateData
    p: float


class ComparisonData(TypedDict):
    compared: int
    findings: list[FindingData]
    differences: list[DifferenceData]


class FailureData(TypedDict):
    games: int
    seed: int
    error: dict[str, Any]
    command: str | None
    record: dict[str, Any] | None


class FlawData(TypedDict):
    """`cause` is an id, and `cause_kind` says of what. Once the `record` is `saved_as` a file, `command` opens it."""

    kind: str
    cause: str
    cause_kind: str
    text: str
    file: str
    line: int
    bot: str | None
    saved_as: str | None
    command: str | None
    record: dict[str, Any] | None


class ConfusionData(TypedDict):
    text: str
    bot: str


class AdditionData(TypedDict):
    kind: str
    id: str
    flaw: bool
    mattered: bool | None
    text: str


class HabitData(TypedDict):
    bot: str
    advice: str
    games: int
    wins: float


class Side(TypedDict):
    """The games of one ruleset. `figures` is nested by the parts of each key: read it with the functions below."""

    ruleset: str
    games: int
    finished: int
    unfinished: int
    failed: int
    mean_rounds: float | None
    wins_by_bot: dict[str, float]
    findings: list[FindingData]
    command: str | None
    own_rules: list[str]
    unused: dict[str, list[Subject]]
    contenders: int
    games_by_rounds: dict[str, int]
    figures: Mapping[str, Mapping[str, object]]
    failures: list[FailureData]


class PlaytestReport(Side):
    """The side of the ruleset under test, with what was played, and the side that it was played against."""

    flaws: list[FlawData]
    confusion: ConfusionData | None
    judged: bool
    tried: list[str]
    not_tried: list[str]
    additions: list[AdditionData]
    habits: list[HabitData]
    notice: str
    players: int
    bots: list[str]
    seed: int
    max_rounds: int
    games_asked: int
    confidence: float
    error_rate: float
    rule_sample: int
    comparison: ComparisonData | None
    against: Side | None


def sides_of(report: PlaytestReport) -> list[Side]:
    return [report, report["against"]] if report["against"] else [report]


def by_subject(side: Side, measure: str) -> Mapping[str, EstimateData]:
    """The figures of a measure that has subjects, and does not go by round."""
    return cast("Mapping[str, EstimateData]", side["figures"][measure])


def by_round(side: Side, measure: str, subject: str) -> Mapping[str, EstimateData]:
    return cast("Mapping[str, EstimateData]", side["figures"][measure].get(subject, {}))


def figure_at(side: Side, key: FigureKey) -> EstimateData | None:
    """The figure of a measure that does not go by round."""
    if MEASURES[key.measure].has_subjects:
        return by_subject(side, key.measure).get(str(key.subject))
    return cast("EstimateData", side["figures"][key.measure]) or None


def report_of(batch: Batch, results: Results, verdict: Verdict) -> PlaytestReport:
    is_paired = len(batch.rulesets) > 1
    comparison = None
    if is_paired:
        own, other = results.tallies
        comparison = comparison_data(compare(own.figures, other.figures, results.products))
    return {
        "flaws": list(map(flaw_data, verdict.flaws)),
        "confusion": {"text": verdict.confusion.text, "bot": verdict.confusion.bot} if verdict.confusion else None,
        "judged": verdict.is_judged,
        "tried": verdict.tried,
        "not_tried": verdict.not_tried,
        "additions": list(_additions(verdict, results.tallies[0].figures, batch.contenders)),
        "habits": list(map(_habit_data, verdict.habits)),
        "notice": NOTICE,
        "players": batch.players,
        "bots": list(batch.bots),
        "seed": batch.seed,
        "max_rounds": batch.max_rounds,
        "games_asked": batch.games,
        "confidence": CONFIDENCE,
        "error_rate": ERROR_RATE,
        "rule_sample": batch.rule_sample,
        "comparison": comparison,
        **_side(batch, results, 0),
        "against": _side(batch, results, 1) if is_paired else None,
    }


def flaw_data(flaw: Flaw) -> FlawData:
    return {
        "kind": flaw.kind,
        "cause": flaw.cause.id,
        "cause_kind": flaw.cause.kind,
        "text": flaw.text,
        "file": flaw.cause.where.file,
        "line": flaw.cause.where.line,
        "bot": flaw.bot or None,
        "saved_as": None,
        "command": None,
        "record": flaw.record,
    }


def _habit_data(score: HabitScore) -> HabitData:
    advice = Persona.parse(score.bot).advice
    return {"bot": score.bot, "advice": advice, "games": score.games, "wins": round(score.wins, DECIMALS)}


def _additions(verdict: Verdict, figures: Figures, contenders: int) -> Iterator[AdditionData]:
    blamed = {thing for flaw in verdict.flaws for thing in flaw.involved}
    for addition in verdict.additions:
        mattered, text = account_of(addition, figures, contenders, verdict.is_judged)
        is_flaw = (addition.kind, addition.id) in blamed
        yield {"kind": addition.kind, "id": addition.id, "flaw": is_flaw, "mattered": mattered, "text": text}


def _side(batch: Batch, results: Results, side: int) -> Side:
    ruleset, tally, games = batch.rulesets[side], results.tallies[side], results.games
    figures, finished, failed = tally.figures, tally.lengths.total(), tally.failed.total()
    program = program_for(ruleset, batch.players)
    contenders = len(program.world.contenders)
    wins = {bot: figures[FigureKey("bot_wins", bot)].y if finished else 0 for bot in batch.bots}
    wins |= {str(key.subject): sums.y for key, sums in figures.items() if key.measure == "rival_wins"}
    unused, remarks = never_used(program, figures)
    findings = [*findings_of(figures, contenders, unused["plants"]), *remarks]
    if len(batch.rulesets) > 1:
        findings = set_beside(findings, figures, results.tallies[1 - side].figures, label(batch.rulesets[1 - side]))
    return {
        "ruleset": label(ruleset),
        "games": games,
        "finished": finished,
        "unfinished": games - finished - failed,
        "failed": failed,
        "mean_rounds": round(figures[LENGTH].ratio, DECIMALS) if LENGTH in figures else None,
        "wins_by_bot": {bot: won / WIN if won % WIN else won // WIN for bot, won in wins.items()},
        "findings": list(map(finding_data, findings)),
        "command": batch.replay_command(ruleset, 0),
        "own_rules": own_rules(program),
        "unused": unused,
        "contenders": contenders,
        "games_by_rounds": {str(rounds): count for rounds, count in sorted(tally.lengths.items())},
        "figures": _nested(figures, all_alike=len(set(batch.bots)) == 1 and contenders == batch.players),
        "failures": [
            {
                "games": tally.failed[failure.cause],
                "seed": batch.game_seed(failure.game),
                "error": failure.diagnostic.as_json(),
                "command": batch.replay_command(ruleset, failure.game),
                "record": failure.record,
            }
            for failure in tally.first_failures
        ],
    }


def _nested(figures: Figures, all_alike: bool) -> dict[str, Any]:
    """Each figure's estimate, under the parts of its key. Bots that are `all_alike` are certain to share the wins."""
    nested: dict[str, Any] = {name: {} for name in MEASURES}
    for key, sums in figures.items():
        figure = estimate(sums, MEASURES[key.measure].is_share)
        if all_alike and key.measure == "bot_wins":
            figure = figure._replace(low=figure.value, high=figure.value)
        place = nested
        for part in key:
            if part is not None:
                place = place.setdefault(str(part), {})
        place.update(estimate_data(figure))
    return nested


def comparison_data(comparison: Comparison) -> ComparisonData:
    return {
        "compared": comparison.compared,
        "findings": list(map(finding_data, comparison.findings)),
        "differences": [
            {
                **finding_data(difference.finding),
                "value": round(difference.value, DECIMALS),
                "against": round(difference.against, DECIMALS),
                "change": estimate_data(difference.change),
                "p": float(f"{p_value(difference.score):.2g}"),
            }
            for difference in comparison.differences
        ],
    }


def finding_data(finding: Finding) -> FindingData:
    return {"measure": finding.measure, "subject": finding.subject, "text": finding.text}


def estimate_data(figure: Estimate) -> EstimateData:
    low, high = (None if end is None else round(end, DECIMALS) for end in (figure.low, figure.high))
    return {"value": round(figure.value, DECIMALS), "low": low, "high": high, "games": figure.games}
