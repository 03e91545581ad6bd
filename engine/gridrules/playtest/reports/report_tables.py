"""The tables of a report, which the terminal and the page share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gridrules.documents import blocks
from gridrules.playtest.report_data import Report
from gridrules.playtest.reports.sentences import sides
from gridrules.playtest.running.batch import FIRST_SAMPLED
from gridrules.playtest.statistics.measures import MEASURES, title, written, written_apart
from gridrules.source.wording import counted

# An estimate as the report holds it: `value`, `low`, `high` and `games`.
Figure = Mapping[str, Any]

MOST_ROUNDS = 20
MOST_ZONES = 20
MOST_CITIES = 10
# Later rounds than so many of the games reach are not shown.
_ENOUGH_GAMES = 0.05


class Column(NamedTuple):
    """`of` is what the figures are about, when the rows are rounds. `counts` shows their number of games."""

    header: str
    measure: str
    of: str = ""
    counts: bool = False

    def figure(self, side: Report, subject: str) -> Figure | None:
        figures = side["figures"][self.measure]
        found: Figure | None = (figures.get(self.of, {}) if self.of else figures).get(subject)
        return found

    def cell(self, side: Report, subject: str) -> tuple[str, str]:
        """The figure, and its interval in brackets."""
        figure = self.figure(side, subject)
        if figure is None:
            return "-", ""
        if self.counts:
            return f"{figure['games']:,}", ""
        return written(self.measure, figure["value"]), interval(self.measure, figure)


class Table(NamedTuple):
    title: str
    note: str
    header: str
    subjects: Sequence[str]
    columns: Sequence[Column]

    @property
    def headers(self) -> list[str]:
        return [self.header, *(column.header for column in self.columns)]


def interval(measure: str, figure: Figure, decimals: int = 0) -> str:
    if figure["low"] is None or figure["low"] == figure["high"]:
        return ""
    low, high = (written(measure, max(figure[end], 0), decimals).rstrip("%") for end in ("low", "high"))
    return f"({low}-{high})"


def figure_text(measure: str, figure: Figure | None, decimals: int = 0) -> str:
    if not figure:
        return "-"
    return f"{written(measure, figure['value'], decimals)} {interval(measure, figure, decimals)}".rstrip()


def tables_of(report: Report) -> dict[str, Table]:
    """By topic. Those with no rows are left out."""
    figures = report["figures"]
    fuels, rounds = list(figures["fuel_bought"]), shown_rounds(report)
    sampled = max((each["games"] for each in figures["rule_fired"].values()), default=0)
    zones = sorted(figures["zone_finished"], key=lambda zone: -figures["zone_finished"][zone]["games"])
    fair = f"A fair share is {1 / report['contenders']:.0%}. Players who tie share the win."

    def table(name: str, note: str, header: str, columns: dict[str, str], subjects: Sequence[str] = ()) -> Table:
        listed = [Column(words, measure) for words, measure in columns.items()]
        return Table(name, note, header, subjects or list(figures[listed[0].measure]), listed)

    def by_round(name: str, note: str, measure: str) -> Table:
        return Table(name, note, "round", rounds, [Column(fuel, measure, fuel) for fuel in fuels])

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
        "prices": by_round("Fuel prices by round", "The cheapest token when buying starts.", "fuel_price_by_round"),
        "shortages": by_round("Shortages by round", "Games in which the fuel sells out.", "fuel_sold_out_by_round"),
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
            sorted(figures["city_built"], key=lambda city: figures["city_built"][city]["value"]),
        ),
        "zones": Table(
            "Zones",
            f"The {MOST_ZONES} most played of {len(zones)}." if len(zones) > MOST_ZONES else "",
            "zone",
            zones[:MOST_ZONES],
            [
                Column("games", "zone_finished", counts=True),
                Column("finished", "zone_finished"),
                Column("rounds", "zone_rounds"),
            ],
        ),
        "rules": table(
            "Rules",
            f"Counted in {counted(sampled, 'game')}: the first {FIRST_SAMPLED}, then one in {report['rule_sample']}. "
            "A rule fires when it acts, gives a value or forbids an option.",
            "rule",
            {"fires in games": "rule_fired", "at moves a game": "rule_moves"},
            sorted(figures["rule_fired"], key=lambda rule: rule not in report["own_rules"]),
        ),
    }
    return {topic: each for topic, each in tables.items() if each.subjects}


def abridged_tables(report: Report) -> Iterator[Table]:
    """For the terminal: the first ruleset's tables, without the rows that say nothing."""
    fired = report["figures"]["rule_fired"]
    for topic, table in tables_of(report).items():
        subjects, heading, note = table.subjects, table.title, table.note
        if topic == "bots" and len(subjects) == 1 and not report["figures"]["rival_wins"]:
            continue
        if topic in ("prices", "shortages"):
            subjects = [number for number in subjects if _has_news(report, table, number)]
            note += " Rounds with none are left out." * (topic == "shortages" and subjects != table.subjects)
        elif topic == "cities" and len(subjects) > MOST_CITIES:
            subjects, heading = subjects[:MOST_CITIES], f"{heading} ({MOST_CITIES} of {len(subjects)})"
        elif topic == "rules":
            subjects = [rule for rule in subjects if rule in report["own_rules"] or fired[rule]["value"] < 1]
            if usual := len(table.subjects) - len(subjects):
                note += f" Not listed: {counted(usual, 'built-in rule')} that fired in every game."
        if subjects or topic == "rules":
            yield table._replace(title=heading, note=note, subjects=subjects)


def _has_news(report: Report, table: Table, number: str) -> bool:
    """Whether the round has a price, or a shortage."""
    cells = (column.cell(report, number)[0] for column in table.columns)
    return any(cell not in ("-", "0%") for cell in cells)


def well_attended(side: Report, rounds: Mapping[str, Figure]) -> dict[str, Figure]:
    return {number: figure for number, figure in rounds.items() if figure["games"] >= _ENOUGH_GAMES * side["games"]}


def shown_rounds(report: Report) -> list[str]:
    reached = {
        int(number)
        for side in sides(report)
        for rounds in side["figures"]["fuel_sold_out_by_round"].values()
        for number in well_attended(side, rounds)
    }
    return [str(number) for number in sorted(reached)[:MOST_ROUNDS]]


def length_table(report: Report) -> blocks.Table:
    rows = []
    for side in sides(report):
        if lengths := list(side["games_by_rounds"]):
            average = f"{written('rounds', side['mean_rounds'])} {interval('rounds', side['figures']['rounds'])}"
            rows.append([side["ruleset"], average, lengths[0], lengths[-1]])
    return blocks.Table(["ruleset", "rounds", "shortest", "longest"], rows, "Game length")


def difference_table(report: Report) -> blocks.Table:
    """In the order of the other tables."""
    order, rows = list(MEASURES), []
    differences = report["comparison"]["differences"] if report["comparison"] else []
    for each in sorted(differences, key=lambda each: order.index(each["measure"])):
        measure, change = each["measure"], each["change"]
        own, other = written_apart(measure, each["value"], each["against"])
        decimals = len(own.rstrip("%").partition(".")[2])
        scale, unit = (100, " points") if MEASURES[measure].is_share else (1, "")
        value, low, high = (f"{change[part] * scale:+.{decimals}f}" for part in ("value", "low", "high"))
        rows.append([title((measure, each["subject"])), own, other, f"{value}{unit} ({low} to {high})"])
    headers = ["figure", *(side["ruleset"] for side in sides(report)), "change"]
    return blocks.Table(headers, rows, "Every difference beyond chance")
