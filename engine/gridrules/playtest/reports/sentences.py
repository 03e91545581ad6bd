"""The sentences of a report, which the terminal and the page share."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from gridrules.playtest.report_data import Report
from gridrules.playtest.statistics.novelties import UNUSED_MEASURES
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.source.wording import counted, in_words

# A batch smaller than this misses all but glaring faults.
_FEW_GAMES = 300
NEVER_USED = "What the bots never used"


class Lead(NamedTuple):
    heading: str
    sentences: list[str]
    note: str


def sides(report: Report) -> list[Report]:
    return [report, report["against"]] if report["against"] else [report]


def bots_in_words(seats: list[str]) -> str:
    return in_words(f"{count} {name}" for name, count in Counter(seats).items())


def opening(report: Report) -> list[str]:
    """What was played, and how the games ended."""
    bots = bots_in_words(report["bots"])
    paired = ", both rulesets on the same seeds" if report["against"] else ""
    lines = [f"Played by {bots} bots, from seed {report['seed']}{paired}."]
    if report["games"] < report["games_asked"]:
        lines.append(f"Stopped early, after {report['games']:,} of {counted(report['games_asked'], 'game')}.")
    return lines + [f"{side['ruleset']}: {endings(side, report['max_rounds'])}." for side in sides(report)]


def endings(side: Report, max_rounds: int) -> str:
    ends = [counted(side["games"], "game"), f"{side['finished']:,} finished"]
    if side["mean_rounds"]:
        ends[-1] += f" in {side['mean_rounds']:.1f} rounds on average"
    if side["unfinished"]:
        ends.append(f"{side['unfinished']:,} unfinished after {counted(max_rounds, 'round')}")
    if side["failed"]:
        ends.append(f"{side['failed']:,} failed")
    return ", ".join(ends)


def leads(report: Report) -> list[Lead]:
    note = f"Wins and lengths vary by luck, so only clear gaps are named. {_risk(report)}"
    unused = [each for each in report["findings"] if each["measure"] in UNUSED_MEASURES]
    own = [
        *_mishaps(report, report["max_rounds"]),
        *(each["text"] for each in report["findings"] if each not in unused),
    ]
    found = [Lead(f"What stands out in {report['ruleset']}", own or [_nothing(report, "Nothing stands out")], note)]
    if unused:
        note = "So this report cannot say what these do to a game. Try them at a table, or in a scenario."
        found.append(Lead(NEVER_USED, [each["text"] for each in unused], note))
    if comparison := report["comparison"]:
        found.insert(0, comparison_lead(report, comparison, report["ruleset"], report["against"]["ruleset"]))
    return found


def comparison_lead(report: Report, comparison: Report, own: str, other: str) -> Lead:
    sentences = [each["text"] for each in comparison["findings"]] or [_nothing(report, "No difference stands out")]
    note = (
        f"{len(comparison['differences'])} of {counted(comparison['compared'], 'figure')} compared differ beyond "
        f"chance. {_risk(report)}"
    )
    return Lead(f"What {own} changes from {other}", sentences, note)


def _risk(report: Report) -> str:
    return f"At most 1 report in {1 / report['error_rate']:.0f} names a gap that is only luck."


def _mishaps(side: Report, max_rounds: int) -> list[str]:
    sentences = []
    if side["failed"]:
        rest = "the figures are from the others" if side["failed"] < side["games"] else "no game is left to report on"
        sentences.append(f"{counted(side['failed'], 'game')} failed; {rest}.")
    if side["unfinished"] and not side["finished"]:
        sentences.append(
            f"No game had ended after round {max_rounds}, so there are no lengths or wins to report. If games are "
            "meant to be longer, raise --max-rounds. If not, check that your rules let a game end."
        )
    elif side["unfinished"]:
        games = f"{side['unfinished']:,} of {counted(side['games'], 'game')}"
        sentences.append(f"{games} had not ended after round {max_rounds}; length and wins are from the others.")
    return sentences


def _nothing(report: Report, words: str) -> str:
    games = min(side["games"] - side["failed"] for side in sides(report))
    if games < FEWEST_FOR_TEST:
        return f"Too few games to tell anything from chance: that takes at least {FEWEST_FOR_TEST}."
    return f"{words} from chance{', but so few games show only large effects' * (games < _FEW_GAMES)}."


def how_to_replay(report: Report) -> str:
    """What goes before the report's `command`."""
    seats = ", and its bots sit one seat further on" * (len(set(report["bots"])) > 1)
    return f"Any game can be played again. Each has a seed one higher than the last{seats}. This is the first:"


def how_to_read(report: Report) -> str:
    return f"In brackets: {report['confidence']:.0%} confidence intervals, each taken alone."
