"""The sentences of a report, which the terminal and the page share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from gridrules.documents.blocks import Block, Bullets, Note, ReportSection
from gridrules.playtest.report_data import ComparisonData, PlaytestReport, Side, sides_of
from gridrules.playtest.statistics.novelties import UNUSED_MEASURES
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.source.wording import counted, in_words

# A batch smaller than this misses all but glaring faults.
_FEW_GAMES = 300


def summary(heading: str, sentences: Iterable[str], note: str = "") -> ReportSection:
    blocks: list[Block] = [Bullets([[sentence] for sentence in sentences])]
    if note:
        blocks.append(Note(note))
    return ReportSection(heading, blocks, style="summary")


def bots_in_words(seats: list[str]) -> str:
    return in_words(f"{count} {name}" for name, count in Counter(seats).items())


def opening(report: PlaytestReport) -> list[str]:
    """What was played, and how the games ended."""
    bots = bots_in_words(report["bots"])
    paired = ", both rulesets on the same seeds" if report["against"] else ""
    lines = [f"Played by {bots} bots, from seed {report['seed']}{paired}."]
    if report["games"] < report["games_asked"]:
        lines.append(f"Stopped early, after {report['games']:,} of {counted(report['games_asked'], 'game')}.")
    return lines + [f"{side['ruleset']}: {endings(side, report['max_rounds'])}." for side in sides_of(report)]


def endings(side: Side, max_rounds: int) -> str:
    ends = [counted(side["games"], "game"), f"{side['finished']:,} finished"]
    if side["mean_rounds"]:
        ends[-1] += f" in {side['mean_rounds']:.1f} rounds on average"
    if side["unfinished"]:
        ends.append(f"{side['unfinished']:,} unfinished after {counted(max_rounds, 'round')}")
    if side["failed"]:
        ends.append(f"{side['failed']:,} failed")
    return ", ".join(ends)


def summaries(report: PlaytestReport) -> Iterator[ReportSection]:
    yield from what_stands_out(report, report["ruleset"])
    if unused := never_used_sentences(report):
        yield never_used_summary(unused)


def what_stands_out(report: PlaytestReport, name: str, case: str = "") -> Iterator[ReportSection]:
    """What the ruleset of this name changes from the other, if there is one, and what stands out in its own games."""
    if report["comparison"] and report["against"]:
        heading = f"What {name} changes from {report['against']['ruleset']}"
        yield comparison_summary(_with_case(heading, case), report, report["comparison"])
    sentences = _mishaps(report, report["max_rounds"], is_explained=bool(report["confusion"]))
    sentences += [found["text"] for found in report["findings"] if found["measure"] not in UNUSED_MEASURES]
    note = f"Wins and lengths vary by luck, so only clear gaps are named. {_risk(report)}"
    heading = _with_case(f"What stands out in {name}", case)
    nothing = "No fuel runs short, and no place, region or zone differs"
    yield summary(heading, sentences or [_nothing(report, nothing)], note)


def comparison_summary(heading: str, report: PlaytestReport, comparison: ComparisonData) -> ReportSection:
    sentences = [found["text"] for found in comparison["findings"]] or [_nothing(report, "No difference stands out")]
    note = (
        f"{len(comparison['differences'])} of {counted(comparison['compared'], 'figure')} compared differ beyond "
        f"chance. {_risk(report)}"
    )
    return summary(heading, sentences, note)


def never_used_sentences(report: PlaytestReport) -> list[str]:
    return [found["text"] for found in report["findings"] if found["measure"] in UNUSED_MEASURES]


def never_used_summary(sentences: Iterable[str], case: str = "") -> ReportSection:
    note = "So this report cannot say what these do to a game. Try them at a table, or in a scenario."
    return summary(_with_case("What the bots never used", case), sentences, note)


def _with_case(heading: str, case: str) -> str:
    return f"{heading}, with {case}" if case else heading


def _risk(report: PlaytestReport) -> str:
    return f"At most 1 report in {1 / report['error_rate']:.0f} names a gap that is only luck."


def _mishaps(side: Side, max_rounds: int, is_explained: bool) -> list[str]:
    sentences = []
    if side["failed"]:
        rest = "the figures are from the others" if side["failed"] < side["games"] else "no game is left to report on"
        sentences.append(f"{counted(side['failed'], 'game')} failed; {rest}.")
    if side["unfinished"] and not side["finished"]:
        words = f"No game had ended after round {max_rounds}, so there are no lengths or wins to report."
        advice = "If games are meant to be longer, allow more rounds. If not, check that your rules let a game end."
        sentences.append(words if is_explained else f"{words} {advice}")
    elif side["unfinished"]:
        games = f"{side['unfinished']:,} of {counted(side['games'], 'game')}"
        sentences.append(f"{games} had not ended after round {max_rounds}; length and wins are from the others.")
    return sentences


def _nothing(report: PlaytestReport, words: str) -> str:
    games = min(side["games"] - side["failed"] for side in sides_of(report))
    if games < FEWEST_FOR_TEST:
        return f"Too few games to tell anything from chance: that takes at least {FEWEST_FOR_TEST}."
    if games < _FEW_GAMES:
        return f"{words} from chance, but so few games show only large effects."
    return f"{words} from chance."


def how_to_replay(report: PlaytestReport) -> str:
    """What goes before the report's `command`."""
    seats = ", and its bots sit one seat further on" if len(set(report["bots"])) > 1 else ""
    return f"Any game can be played again. Each has a seed one higher than the last{seats}. This is the first:"


def how_to_read(confidence: float) -> str:
    return f"In brackets: {confidence:.0%} confidence intervals, each taken alone."
