"""The tables of a report, which the terminal and the page share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from gridrules.documents.blocks import Block, Details, ReportSection, SectionStyle, Stacked, Table
from gridrules.playtest.report_data import EstimateData, PlaytestReport, Side, by_round, by_subject, figure_at, sides_of
from gridrules.playtest.running.batch import FIRST_SAMPLED
from gridrules.playtest.statistics.measures import LENGTH, MEASURES, FigureKey, written, written_apart
from gridrules.source.wording import counted

MOST_ROUNDS = 20
MOST_ZONES = 20
# Later rounds than so many of the games reach are not shown.
_ENOUGH_GAMES = 0.05


def in_section(
    table: Table, charts: Iterable[Block] = (), style: SectionStyle = "wide", folded: bool = False
) -> ReportSection:
    """Put a table under its charts, in a section that takes over its caption and note."""
    body: Block = Table(table.headers, table.rows)
    if folded:
        body = Details(f"The table ({counted(len(table.rows), 'row')})", [body])
    return ReportSection(table.caption, [*charts, body], table.note, style)


def figure_text(measure: str, figure: EstimateData | None, decimals: int = 0) -> str:
    return " ".join(_value_and_interval(measure, figure, decimals)).rstrip()


def _value_and_interval(measure: str, figure: EstimateData | None, decimals: int = 0) -> tuple[str, str]:
    if not figure:
        return "-", ""
    value = written(measure, figure["value"], decimals)
    if figure["low"] is None or figure["high"] is None or figure["low"] == figure["high"]:
        return value, ""
    low, high = (written(measure, max(end, 0), decimals).rstrip("%") for end in (figure["low"], figure["high"]))
    return value, f"({low}-{high})"


def _cell(measure: str, figures: Iterable[EstimateData | None]) -> Stacked:
    return Stacked.of([_value_and_interval(measure, figure) for figure in figures])


def tables_by_topic(report: PlaytestReport, sides: Sequence[Side]) -> dict[str, Table]:
    """The tables that have any rows. Each cell has a line for each of the `sides`."""

    def table(caption: str, note: str, header: str, columns: dict[str, str], subjects: Iterable[str] = ()) -> Table:
        """`columns` has the measure under each header. By default the rows are the subjects of the first."""
        measures, rows = list(columns.values()), []
        for subject in subjects or by_subject(report, measures[0]):
            cells = [_cell(name, [by_subject(side, name).get(subject) for side in sides]) for name in measures]
            rows.append([subject, *cells])
        return Table([header, *columns], rows, caption, note)

    def by_round_and_fuel(caption: str, note: str, measure: str) -> Table:
        fuels, rows = list(by_subject(report, "fuel_bought")), []
        for number in shown_rounds(report):
            cells = [_cell(measure, [by_round(side, measure, fuel).get(number) for side in sides]) for fuel in fuels]
            rows.append([number, *cells])
        return Table(["round", *fuels], rows, caption, note)

    built, fired = by_subject(report, "city_built"), by_subject(report, "rule_fired")
    sampled = max((figure["games"] for figure in fired.values()), default=0)
    fair = f"A fair share is {1 / report['contenders']:.0%}. Players who tie share the win."
    tables = {
        "steps": table("Steps", "", "step", {"reached": "step_reached", "starts in round": "step_round"}),
        "order": table("Wins by starting order", fair, "place", {"wins": "order_wins"}),
        "bots": table("Wins by bot", "For each seat that the bot took.", "bot", {"wins": "bot_wins"}),
        "rivals": table("Automatic rivals", fair, "rival", {"wins": "rival_wins"}),
        "regions": table(
            "Regions",
            "Of the players in games with the region, how many build there first, and how often those win. "
            "A house's cost does not count what a rule pays back.",
            "region",
            {"start here": "region_starts", "and win": "region_wins", "a house costs": "house_price"},
        ),
        "fuel": table(
            "Fuel",
            "Sold out means that no source has any left when buying ends.",
            "fuel",
            {"bought a game": "fuel_bought", "paid a token": "fuel_paid", "rounds sold out": "fuel_sold_out"},
        ),
        "prices": by_round_and_fuel(
            "Fuel prices by round", "The cheapest token when buying starts.", "fuel_price_by_round"
        ),
        "shortages": by_round_and_fuel(
            "Shortages by round", "Games in which the fuel sells out.", "fuel_sold_out_by_round"
        ),
        "plants": table(
            "Plants",
            "Late plants go to those who can afford them, so a buyer's wins need not be the plant's doing.",
            "plant",
            {"sold in games": "plant_sold", "price": "plant_price", "buyer wins": "plant_wins"},
        ),
        "cards": table(
            "Cards",
            "In play means dealt, drawn or auctioned; picked is of the games in which it could be. Those two are "
            f"counted in {counted(sampled, 'game')}.",
            "card",
            {
                "in play in games": "card_in_play",
                "picked": "card_picked",
                "auctions that sell it": "card_sold",
                "price": "card_price",
                "buyer wins": "card_wins",
            },
        ),
        "actions": table("Actions", "", "action", {"taken in games": "action_taken", "times a game": "action_uses"}),
        "questions": table(
            "Questions",
            f"Of the times that a player could say no, in the {counted(sampled, 'game')} in which rules are counted.",
            "rule",
            {"accepted": "question_accepted"},
        ),
        "cities": table(
            "Cities",
            "Of the games with the city in play; the least built come first.",
            "city",
            {"built in games": "city_built", "first house in round": "city_round"},
            sorted(built, key=lambda city: built[city]["value"]),
        ),
        "zones": _zone_table(report, sides),
        "rules": table(
            "Rules",
            f"Counted in {counted(sampled, 'game')}: the first {FIRST_SAMPLED}, then one in {report['rule_sample']}. "
            "A rule fires when it acts, gives a value or forbids an option.",
            "rule",
            {"fires in games": "rule_fired", "at moves a game": "rule_moves"},
            sorted(fired, key=lambda rule: rule not in report["own_rules"]),
        ),
    }
    return {topic: table for topic, table in tables.items() if table.rows}


def _zone_table(report: PlaytestReport, sides: Sequence[Side]) -> Table:
    played, rows = by_subject(report, "zone_finished"), []
    for zone in sorted(played, key=lambda zone: -played[zone]["games"])[:MOST_ZONES]:
        finished = [by_subject(side, "zone_finished").get(zone) for side in sides]
        rounds = [by_subject(side, "zone_rounds").get(zone) for side in sides]
        games = Stacked.of([(f"{figure['games']:,}" if figure else "-", "") for figure in finished])
        rows.append([zone, games, _cell("zone_finished", finished), _cell("zone_rounds", rounds)])
    note = f"The {MOST_ZONES} most played of {len(played)}." if len(played) > MOST_ZONES else ""
    return Table(["zone", "games", "finished", "rounds"], rows, "Zones", note)


def well_attended(side: Side, measure: str, subject: str) -> Mapping[str, EstimateData]:
    """A subject's figures in the rounds that enough games reach."""
    rounds = by_round(side, measure, subject)
    return {number: figure for number, figure in rounds.items() if figure["games"] >= _ENOUGH_GAMES * side["games"]}


def shown_rounds(report: PlaytestReport) -> list[str]:
    reached = {
        number
        for side in sides_of(report)
        for fuel in by_subject(side, "fuel_bought")
        for number in well_attended(side, "fuel_sold_out_by_round", fuel)
    }
    return sorted(reached, key=int)[:MOST_ROUNDS]


def length_table(report: PlaytestReport) -> Table:
    rows = []
    for side in sides_of(report):
        if lengths := list(side["games_by_rounds"]):
            rows.append([side["ruleset"], figure_text("rounds", figure_at(side, LENGTH)), lengths[0], lengths[-1]])
    return Table(["ruleset", "rounds", "shortest", "longest"], rows, "Game length")


def difference_table(report: PlaytestReport) -> Table:
    """The differences beyond chance, in the order of the other tables."""
    order, rows = list(MEASURES), []
    differences = report["comparison"]["differences"] if report["comparison"] else []
    for difference in sorted(differences, key=lambda difference: order.index(difference["measure"])):
        measure, change = difference["measure"], difference["change"]
        own, other = written_apart(measure, difference["value"], difference["against"])
        _, _, decimals = own.rstrip("%").partition(".")
        scale, unit = (100, " points") if MEASURES[measure].is_share else (1, "")
        # A figure that stands out has had enough games for an interval.
        assert change["low"] is not None and change["high"] is not None
        value, low, high = (
            f"{part * scale:+.{len(decimals)}f}" for part in (change["value"], change["low"], change["high"])
        )
        rows.append([FigureKey(measure, difference["subject"]).title, own, other, f"{value}{unit} ({low} to {high})"])
    headers = ["figure", *(side["ruleset"] for side in sides_of(report)), "change"]
    return Table(headers, rows, "Every difference beyond chance")
