"""A playtest for the terminal: its sentences, and the first ruleset's tables without the rows that say nothing."""

from __future__ import annotations

import math
from collections.abc import Container, Iterator

from gridrules.documents.blocks import Banner, Block, Chart, Legend, Paragraph, Table, Verbatim
from gridrules.playtest.report_data import PlaytestReport, by_round, by_subject
from gridrules.playtest.reports import sentences
from gridrules.playtest.reports.report_tables import difference_table, length_table, tables_by_topic, well_attended
from gridrules.playtest.reports.verdict_report import shape_table, text_bars, verdict_sections
from gridrules.playtest.statistics.measures import LEADER
from gridrules.source.wording import counted

MOST_CITIES = 10


def playtest_blocks(report: PlaytestReport, repeat_summary: bool = False) -> Iterator[Block]:
    """Yield the report. On a screen its top scrolls away, so the summary can be repeated at the end."""
    verdict, *details = verdict_sections(report, report["ruleset"])
    yield from [verdict, *details]
    yield Banner(f"Playtest of {report['ruleset']}", sentences.opening(report), report["notice"])
    yield from sentences.summaries(report)
    if report["unfinished"] and not (report["finished"] or report["confusion"]):
        yield Paragraph("To allow more rounds, raise --max-rounds.\n")
    yield Legend([report["ruleset"]], sentences.how_to_read(report["confidence"]))
    yield from (table for table in (difference_table(report), length_table(report)) if table.rows)
    if (shape := shape_table(report)).rows:
        leader = well_attended(report, "place_wins_by_round", LEADER)
        yield shape
        yield Chart("", "How often the leader of each round wins", text_bars("leader_wins", list(leader), leader, 1))
    tables = list(_abridged_tables(report))
    if report["against"] and tables:
        yield Paragraph(f"The tables below are for {report['ruleset']}; --html and --json have both rulesets.\n")
    yield from tables
    yield Paragraph(sentences.how_to_replay(report))
    yield Verbatim(f"  {report['command']}")
    if repeat_summary and tables:
        yield from sentences.summaries(report)
        yield verdict
        yield Paragraph(report["notice"])


def _abridged_tables(report: PlaytestReport) -> Iterator[Block]:
    for topic, table in tables_by_topic(report, [report]).items():
        if topic == "bots" and len(table.rows) == 1 and not by_subject(report, "rival_wins"):
            continue
        if topic == "rules":
            yield _unusual_rules(report, table)
            continue
        if topic == "prices":
            table = _with_rows(table, _rounds_with(report, "fuel_price_by_round", above=-math.inf))
        elif topic == "shortages":
            short = _with_rows(table, _rounds_with(report, "fuel_sold_out_by_round", above=0.005))  # or it reads 0%
            if len(short.rows) < len(table.rows):
                table = short._replace(note=f"{table.note} Rounds with none are left out.")
        elif topic == "cities" and len(table.rows) > MOST_CITIES:
            caption = f"{table.caption} ({MOST_CITIES} of {len(table.rows)})"
            table = table._replace(rows=table.rows[:MOST_CITIES], caption=caption)
        if table.rows:
            yield table


def _with_rows(table: Table, subjects: Container[str]) -> Table:
    return table._replace(rows=[[subject, *cells] for subject, *cells in table.rows if subject in subjects])


def _rounds_with(report: PlaytestReport, measure: str, above: float) -> set[str]:
    """The rounds in which some fuel's figure is above this."""
    return {
        number
        for fuel in by_subject(report, "fuel_bought")
        for number, figure in by_round(report, measure, fuel).items()
        if figure["value"] > above
    }


def _unusual_rules(report: PlaytestReport, table: Table) -> Block:
    sometimes_idle = [rule for rule, fired in by_subject(report, "rule_fired").items() if fired["value"] < 1]
    shown = _with_rows(table, {*report["own_rules"], *sometimes_idle})
    note = table.note
    if usual := len(table.rows) - len(shown.rows):
        note += f" Not listed: {counted(usual, 'built-in rule')} that fired in every game."
    return shown._replace(note=note) if shown.rows else Paragraph(f"{table.caption}. {note}\n")
